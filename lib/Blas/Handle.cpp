//===- Handle.cpp - Handles, their settings, versions and statuses --------===//

#include "OpenBlas.h"

#include <cuda_runtime_api.h>

using namespace ptx2ir::blas;

EXPORT cublasCreate_v2(cublasHandle_t *Result) {
  if (!Result)
    return Invalid;
  return loadOpenBlas() ? give(Result, new cublasContext) : NoHandle;
}

/// Work holds no reference to its handle, but programs count on the documented
/// wait.
EXPORT cublasDestroy_v2(cublasHandle_t Handle) {
  if (!Handle)
    return NoHandle;
  delete Handle;
  cudaDeviceSynchronize();
  return Success;
}

// A cublasHandle_t may be used as one of these.
EXPORT cublasLtCreate(cublasLtHandle_t *Result) {
  return cublasCreate_v2(reinterpret_cast<cublasHandle_t *>(Result));
}
EXPORT cublasLtDestroy(cublasLtHandle_t Handle) {
  return cublasDestroy_v2(reinterpret_cast<cublasHandle_t>(Handle));
}

static bool isMathMode(cublasMath_t Mode) {
  unsigned Rest = Mode & ~CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
#if CUBLAS_VERSION >= 120900
  Rest &= ~CUBLAS_FP32_EMULATED_BF16X9_MATH;
#endif
#if CUBLAS_VERSION >= 130100
  Rest &= ~CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH;
#endif
  return Rest <= CUBLAS_TF32_TENSOR_OP_MATH;
}

#define SETTING(Name, Suffix, IsValid)                                         \
  EXPORT cublasGet##Name##Suffix(cublasHandle_t Handle,                        \
                                 decltype(Handle->Name) *Result) {             \
    return Handle ? give(Result, Handle->Name) : NoHandle;                     \
  }                                                                            \
  EXPORT cublasSet##Name##Suffix(cublasHandle_t Handle,                        \
                                 decltype(Handle->Name) Value) {               \
    if (!Handle)                                                               \
      return NoHandle;                                                         \
    return (IsValid) ? give(&Handle->Name, Value) : Invalid;                   \
  }
SETTING(Stream, _v2, true)
SETTING(PointerMode, _v2, unsigned(Value) <= CUBLAS_POINTER_MODE_DEVICE)
SETTING(AtomicsMode, , unsigned(Value) <= CUBLAS_ATOMICS_ALLOWED)
SETTING(MathMode, , isMathMode(Value))
SETTING(SmCountTarget, , Value >= 0)

/// No routine needs one.
EXPORT cublasSetWorkspace_v2(cublasHandle_t Handle, void *Workspace, size_t) {
  if (!Handle)
    return NoHandle;
  return uintptr_t(Workspace) % 256 ? Invalid : Success;
}

/// There is no log to turn on.
EXPORT cublasLoggerConfigure(int IsOn, int, int, const char *) {
  return IsOn ? Unsupported : Success;
}

EXPORT cublasGetVersion_v2(cublasHandle_t, int *Result) {
  return give(Result, CUBLAS_VERSION);
}

EXPORT cublasGetProperty(libraryPropertyType Property, int *Result) {
  switch (Property) {
  case MAJOR_VERSION:
    return give(Result, CUBLAS_VER_MAJOR);
  case MINOR_VERSION:
    return give(Result, CUBLAS_VER_MINOR);
  case PATCH_LEVEL:
    return give(Result, CUBLAS_VER_PATCH);
  }
  return Invalid;
}

EXPORT cublasLtGetProperty(libraryPropertyType Property, int *Result) {
  return cublasGetProperty(Property, Result);
}

size_t cublasLtGetVersion() { return CUBLAS_VERSION; }
size_t cublasGetCudartVersion() { return CUDART_VERSION; }
size_t cublasLtGetCudartVersion() { return CUDART_VERSION; }

static std::pair<const char *, const char *> describe(Status S) {
#define STATUS(Name, Meaning)                                                  \
  case CUBLAS_STATUS_##Name:                                                   \
    return {"CUBLAS_STATUS_" #Name, Meaning};
  switch (S) {
    STATUS(SUCCESS, "success")
    STATUS(NOT_INITIALIZED, "there is no handle")
    STATUS(ALLOC_FAILED, "out of memory")
    STATUS(INVALID_VALUE, "an argument is invalid")
    STATUS(ARCH_MISMATCH, "the device lacks a feature")
    STATUS(MAPPING_ERROR, "a copy to or from the device failed")
    STATUS(EXECUTION_FAILED, "the work could not be run")
    STATUS(INTERNAL_ERROR, "internal error")
    STATUS(NOT_SUPPORTED, "this use of the function is not supported")
    STATUS(LICENSE_ERROR, "a licence is missing")
  }
  return {"unknown status", "unknown status"};
}

const char *cublasGetStatusName(Status S) { return describe(S).first; }
const char *cublasGetStatusString(Status S) { return describe(S).second; }
const char *cublasLtGetStatusName(Status S) { return describe(S).first; }
const char *cublasLtGetStatusString(Status S) { return describe(S).second; }
