//===- Errors.cpp - The last error, and what errors are called ------------===//

#include "Errors.h"
#include "Api.h"

using namespace ptx2ir::cuda;

cudaError_t cudaPeekAtLastError() {
  return stickyError() ? stickyError() : lastError();
}

cudaError_t cudaGetLastError() {
  cudaError_t Error = cudaPeekAtLastError();
  lastError() = cudaSuccess;
  return Error;
}

static const char *orUnknown(const char *Text) {
  return Text ? Text : "unrecognized error code";
}

const char *cudaGetErrorName(cudaError_t Error) {
  return orUnknown(nameOf(Error));
}
const char *cudaGetErrorString(cudaError_t Error) {
  return orUnknown(descriptionOf(Error));
}
