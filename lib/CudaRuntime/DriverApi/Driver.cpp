//===- Driver.cpp - The driver's calls that go with tensor maps -----------===//
//
// A program that encodes tensor maps uses a little of the driver API beside the
// runtime's. The two give errors and attributes the same numbers.
//
//===----------------------------------------------------------------------===//

#include "Driver.h"
#include "Copy.h"
#include "Modules.h"

#include <cstdio>
#include <string_view>

using namespace ptx2ir::cuda;

CUresult ptx2ir::cuda::checkContext() {
  if (!isInitialized())
    return CUDA_ERROR_NOT_INITIALIZED;
  if (!topContext())
    return CUDA_ERROR_INVALID_CONTEXT;
  return topContext()->IsActive ? toDriver(stickyError())
                                : CUDA_ERROR_CONTEXT_IS_DESTROYED;
}

CUresult cuInit(unsigned Flags) {
  if (!Flags)
    initialize();
  return toDriver(require(!Flags));
}

CUresult cuDriverGetVersion(int *Version) {
  return toDriver(give(Version, CUDA_VERSION));
}

static const char *findErrorName(CUresult Error) {
#define ERROR(Name)                                                            \
  if (Error == Name)                                                           \
  return #Name
#include "DriverErrorNames.inc"
  ;
#undef ERROR
  return nullptr;
}

CUresult ptx2ir::cuda::toDriver(cudaError_t Error) {
  switch (Error) {
  case cudaSuccess:
    return CUDA_SUCCESS;
  case cudaErrorInvalidSymbol:
    return CUDA_ERROR_NOT_FOUND;
  case cudaErrorInvalidDeviceFunction:
    return CUDA_ERROR_INVALID_HANDLE;
  default:
    // The runtime has more codes for what is wrong with an argument.
    return findErrorName(CUresult(Error)) ? CUresult(Error)
                                          : CUDA_ERROR_INVALID_VALUE;
  }
}

CUresult cuGetErrorName(CUresult Error, const char **Name) {
  return CUresult(require(!give(Name, findErrorName(Error)) && *Name));
}

CUresult cuGetErrorString(CUresult Error, const char **Text) {
  if (CUresult Unknown = cuGetErrorName(Error, Text))
    return Unknown;
  // Where the runtime has only a name, the driver's own is better.
  auto Same = cudaError_t(Error);
  if (std::string_view(cudaGetErrorString(Same)) != cudaGetErrorName(Same))
    *Text = cudaGetErrorString(Same);
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int *Count) { return toDriver(give(Count, 1)); }

CUresult cuDeviceGet(CUdevice *Device, int Ordinal) {
  return CUresult(Ordinal ? cudaErrorInvalidDevice : give(Device, 0));
}

CUresult cuDeviceGetName(char *Name, int Size, CUdevice Device) {
  if (!Name || Size <= 0)
    return CUDA_ERROR_INVALID_VALUE;
  cudaDeviceProp Properties;
  if (CUresult Error = asDriver(
          [&] { return cudaGetDeviceProperties(&Properties, Device); }))
    return Error;
  std::snprintf(Name, Size, "%s", Properties.name);
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *Value, CUdevice_attribute Wanted,
                              CUdevice Device) {
  if (Wanted == CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED && !Device)
    return CUresult(give(Value, programArchitecture() >= 90));
  return asDriver([&] {
    return cudaDeviceGetAttribute(Value, cudaDeviceAttr(Wanted), Device);
  });
}

template <typename T>
static CUresult repeat(CUdeviceptr Start, T Value, size_t Count, Async Stream) {
  if (Start % sizeof(T))
    return CUDA_ERROR_INVALID_VALUE;
  cudaMemsetParams P = {toPointer(Start), 0, Value, sizeof(T), Count, 1};
  return asDriver([&] { return fill(Stream, &P); });
}

/// `--default-stream per-thread` gives the names a suffix.
#define MEMSET(Bits)                                                           \
  extern "C" CUresult cuMemsetD##Bits##Async(                                  \
      CUdeviceptr Start, uint##Bits##_t Value, size_t Count, CUstream S) {     \
    return repeat(Start, Value, Count, S);                                     \
  }                                                                            \
  extern "C" CUresult cuMemsetD##Bits##Async_ptsz(                             \
      CUdeviceptr Start, uint##Bits##_t Value, size_t Count, CUstream S) {     \
    return repeat(Start, Value, Count, S ? S : cudaStreamPerThread);           \
  }
MEMSET(8)
MEMSET(16)
MEMSET(32)

namespace {
struct EntryPoint {
  std::string_view Name;
  /// The first version of CUDA in which it has this signature.
  int Since;
  void *Legacy, *PerThread;
};
} // namespace

static const EntryPoint *findEntryPoint(std::string_view Name) {
#define STREAMED(Name, Since) {#Name, Since, (void *)Name, (void *)Name##_ptsz}
#define PLAIN(Name, Since)                                                     \
  {                                                                            \
    #Name, Since, (void *)Name, (void *)Name                                   \
  }
  static const EntryPoint Table[] = {PLAIN(cuDeviceGet, 2000),
                                     PLAIN(cuDeviceGetAttribute, 2000),
                                     PLAIN(cuDeviceGetCount, 2000),
                                     PLAIN(cuDeviceGetName, 2000),
                                     PLAIN(cuDriverGetVersion, 2020),
                                     PLAIN(cuGetErrorName, 6000),
                                     PLAIN(cuGetErrorString, 6000),
                                     PLAIN(cuGetProcAddress, 12000),
                                     PLAIN(cuInit, 2000),
                                     STREAMED(cuMemsetD8Async, 3020),
                                     STREAMED(cuMemsetD16Async, 3020),
                                     STREAMED(cuMemsetD32Async, 3020),
                                     PLAIN(cuTensorMapEncodeIm2col, 12000),
#if CUDA_VERSION >= 12080
                                     PLAIN(cuTensorMapEncodeIm2colWide, 12080),
#endif
                                     PLAIN(cuTensorMapEncodeTiled, 12000),
                                     PLAIN(cuTensorMapReplaceAddress, 12000)};
#undef PLAIN
#undef STREAMED
  for (const EntryPoint &Entry : Table)
    if (Entry.Name == Name)
      return &Entry;
  return nullptr;
}

/// \p Status has the same numbers in both interfaces, and so have the flags.
template <typename Status>
static cudaError_t lookUp(const char *Name, void **Function, int64_t Version,
                          uint64_t Flags, Status *Found) {
  if (!Name || !Function || Version > CUDART_VERSION ||
      Flags > cudaEnablePerThreadDefaultStream)
    return cudaErrorInvalidValue;
  const EntryPoint *Entry = findEntryPoint(Name);
  auto Result = !Entry ? cudaDriverEntryPointSymbolNotFound
                : Version < Entry->Since
                    ? cudaDriverEntryPointVersionNotSufficent
                    : cudaDriverEntryPointSuccess;
  if (Found)
    *Found = Status(Result);
  if (Result != cudaDriverEntryPointSuccess)
    return give(Function, nullptr);
  return give(Function, Flags == cudaEnablePerThreadDefaultStream
                            ? Entry->PerThread
                            : Entry->Legacy);
}

CUresult cuGetProcAddress(const char *Name, void **Function, int Version,
                          cuuint64_t Flags,
                          CUdriverProcAddressQueryResult *Found) {
  return CUresult(lookUp(Name, Function, Version, Flags, Found));
}

/// \p Default is what flags of 0 mean.
#define GET_ENTRY_POINT(Suffix, Default)                                       \
  extern "C" cudaError_t cudaGetDriverEntryPointByVersion##Suffix(             \
      const char *Name, void **Function, unsigned Version,                     \
      unsigned long long Flags, cudaDriverEntryPointQueryResult *Found) {      \
    return report(                                                             \
        lookUp(Name, Function, Version, Flags ? Flags : (Default), Found));    \
  }                                                                            \
  extern "C" cudaError_t cudaGetDriverEntryPoint##Suffix(                      \
      const char *Name, void **Function, unsigned long long Flags,             \
      cudaDriverEntryPointQueryResult *Found) {                                \
    return cudaGetDriverEntryPointByVersion##Suffix(                           \
        Name, Function, CUDART_VERSION, Flags, Found);                         \
  }
GET_ENTRY_POINT(, cudaEnableLegacyStream)
GET_ENTRY_POINT(_ptsz, cudaEnablePerThreadDefaultStream)
