//===- Driver.cpp - Initializing the driver, and its error codes ----------===//

#include "Driver.h"
#include "Errors.h"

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
    return nameOf(CUresult(Error)) ? CUresult(Error) : CUDA_ERROR_INVALID_VALUE;
  }
}

static CUresult giveText(const char **Result, const char *Text) {
  return toDriver(require(!give(Result, Text) && Text));
}

CUresult cuGetErrorName(CUresult Error, const char **Name) {
  return giveText(Name, nameOf(Error));
}

CUresult cuGetErrorString(CUresult Error, const char **Text) {
  return giveText(Text, descriptionOf(Error));
}
