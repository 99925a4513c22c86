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

CUresult cuMemsetD8Async(CUdeviceptr Start, uint8_t Value, size_t Count,
                         CUstream S) {
  return repeat(Start, Value, Count, S);
}
CUresult cuMemsetD16Async(CUdeviceptr Start, uint16_t Value, size_t Count,
                          CUstream S) {
  return repeat(Start, Value, Count, S);
}
CUresult cuMemsetD32Async(CUdeviceptr Start, uint32_t Value, size_t Count,
                          CUstream S) {
  return repeat(Start, Value, Count, S);
}
