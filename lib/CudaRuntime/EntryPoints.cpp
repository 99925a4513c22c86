//===- EntryPoints.cpp - Finding the driver's functions by name -----------===//
//
// A name stands for another function in each version of CUDA that changed it.
// cudaTypedefs.h gives the type of each, and we answer with ours of that type,
// so that no caller gets one with other parameters than it expects.
//
//===----------------------------------------------------------------------===//

#include "DriverApi/Driver.h"
#include "Undeclared.h"

#include <cudaTypedefs.h>

#include <string_view>

using namespace ptx2ir::cuda;

namespace {
/// Its address stands for the type.
template <typename T> char TypeTag;

struct Signature {
  std::string_view Name;
  int Since;
  const char *Type;
};

struct EntryPoint {
  std::string_view Name;
  const char *Type;
  void *Legacy, *PerThread;
};
} // namespace

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#define DECLARE_TWIN(Symbol, Suffix)                                           \
  extern "C" decltype(Symbol) Symbol##_##Suffix;
#define STREAMED(Name, Suffix, Count) DECLARE_TWIN(Name, Suffix)
#include "Functions.def"

static const Signature Signatures[] = {
#define SIGNATURE(Name, Since) {#Name, Since, &TypeTag<PFN_##Name##_v##Since>},
#include "DriverSignatures.inc"
#undef SIGNATURE
};

#define TWIN(Symbol, Suffix) Symbol##_##Suffix
#define ENTRY(Text, Symbol, Twin)                                              \
  {Text, &TypeTag<decltype(&(Symbol))>, (void *)(Symbol), (void *)(Twin)},
static const EntryPoint EntryPoints[] = {
#define FUNCTION(Name) ENTRY(#Name, Name, Name)
#define STREAMED(Name, Suffix, Count) ENTRY(#Name, Name, TWIN(Name, Suffix))
#include "Functions.def"
};

static cudaDriverEntryPointQueryResult
findEntryPoint(std::string_view Name, int64_t Version,
               const EntryPoint *&Result) {
  const Signature *Wanted = nullptr;
  bool IsKnown = false;
  for (const Signature &S : Signatures) {
    if (S.Name != Name)
      continue;
    IsKnown = true;
    if (S.Since <= Version && (!Wanted || S.Since > Wanted->Since))
      Wanted = &S;
  }
  for (const EntryPoint &Entry : EntryPoints) {
    if (!IsKnown || Entry.Name.substr(0, Entry.Name.find('_')) != Name)
      continue;
    if (!Wanted)
      return cudaDriverEntryPointVersionNotSufficent;
    if (Entry.Type == Wanted->Type) {
      Result = &Entry;
      return cudaDriverEntryPointSuccess;
    }
  }
  return cudaDriverEntryPointSymbolNotFound;
}

/// \p Status has the same numbers in both interfaces, and so have the flags.
template <typename Status>
static cudaError_t lookUp(const char *Name, void **Function, int64_t Version,
                          uint64_t Flags, Status *Found) {
  if (!Name || !Function || Version > CUDART_VERSION ||
      Flags > cudaEnablePerThreadDefaultStream)
    return cudaErrorInvalidValue;
  const EntryPoint *Entry = nullptr;
  cudaDriverEntryPointQueryResult Result = findEntryPoint(Name, Version, Entry);
  if (Found)
    *Found = Status(Result);
  if (!Entry)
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
        lookUp(Name, Function, Version, Flags ? Flags : int(Default), Found)); \
  }                                                                            \
  extern "C" cudaError_t cudaGetDriverEntryPoint##Suffix(                      \
      const char *Name, void **Function, unsigned long long Flags,             \
      cudaDriverEntryPointQueryResult *Found) {                                \
    return cudaGetDriverEntryPointByVersion##Suffix(                           \
        Name, Function, CUDART_VERSION, Flags, Found);                         \
  }
GET_ENTRY_POINT(, cudaEnableLegacyStream)
GET_ENTRY_POINT(_ptsz, cudaEnablePerThreadDefaultStream)
