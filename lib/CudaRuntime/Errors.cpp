//===- Errors.cpp - The last error, the sticky one, and their names -------===//

#include "Api.h"

#include <atomic>
#include <utility>

using namespace ptx2ir::cuda;

static thread_local cudaError_t LastError;
static std::atomic<cudaError_t> StickyError;

cudaError_t &ptx2ir::cuda::lastError() { return LastError; }

cudaError_t ptx2ir::cuda::report(cudaError_t Result) {
  if (Result != cudaSuccess && Result != cudaErrorNotReady)
    LastError = Result;
  return Result;
}

cudaError_t ptx2ir::cuda::stickyError() { return StickyError; }
void ptx2ir::cuda::setStickyError(cudaError_t Error) { StickyError = Error; }

cudaError_t cudaPeekAtLastError() {
  return stickyError() ? stickyError() : LastError;
}

cudaError_t cudaGetLastError() {
  cudaError_t Error = cudaPeekAtLastError();
  LastError = cudaSuccess;
  return Error;
}

const char *cudaGetErrorName(cudaError_t Error) {
#define ERROR(Name)                                                            \
  if (Error == Name)                                                           \
  return #Name
#include "ErrorNames.inc"
  ;
#undef ERROR
  return "unrecognized error code";
}

const char *cudaGetErrorString(cudaError_t Error) {
  static constexpr std::pair<cudaError_t, const char *> Descriptions[] = {
      {cudaSuccess, "no error"},
      {cudaErrorInvalidValue, "invalid argument"},
      {cudaErrorMemoryAllocation, "out of memory"},
      {cudaErrorInitializationError, "initialization error"},
      {cudaErrorInvalidConfiguration, "invalid configuration argument"},
      {cudaErrorInvalidPitchValue, "invalid pitch argument"},
      {cudaErrorInvalidSymbol, "invalid device symbol"},
      {cudaErrorInvalidChannelDescriptor, "invalid channel descriptor"},
      {cudaErrorInvalidMemcpyDirection, "invalid copy direction"},
      {cudaErrorInvalidFilterSetting,
       "only floating-point results can be filtered"},
      {cudaErrorInvalidNormSetting, "this format can't be read as normalized"},
      {cudaErrorMissingConfiguration, "a kernel was called without <<<...>>>"},
      {cudaErrorInvalidDeviceFunction, "invalid device function"},
      {cudaErrorInvalidDevice, "invalid device ordinal"},
      {cudaErrorUnsupportedLimit, "the device has no such limit"},
      {cudaErrorInvalidResourceHandle, "invalid resource handle"},
      {cudaErrorNotReady, "device not ready"},
      {cudaErrorIllegalAddress, "an illegal memory access was encountered"},
      {cudaErrorLaunchOutOfResources,
       "too many resources requested for launch"},
      {cudaErrorAssert, "device-side assert triggered"},
      {cudaErrorHostMemoryAlreadyRegistered,
       "the memory is already registered"},
      {cudaErrorHostMemoryNotRegistered, "the memory is not registered"},
      {cudaErrorIllegalInstruction, "an illegal instruction was encountered"},
      {cudaErrorLaunchFailure, "unspecified launch failure"},
      {cudaErrorCooperativeLaunchTooLarge,
       "too many blocks in cooperative launch"},
      {cudaErrorNotPermitted, "operation not permitted"},
      {cudaErrorNotSupported, "operation not supported"}};
  for (auto [Code, Description] : Descriptions)
    if (Code == Error)
      return Description;
  // The names of the others say as much.
  return cudaGetErrorName(Error);
}
