//===- Launches.cpp - Launching kernels -----------------------------------===//

#include "Launch.h"

#include <tuple>

using namespace ptx2ir::cuda;

namespace {
/// What stands between <<< and >>>.
struct PendingCall {
  dim3 Grid, Block;
  size_t SharedBytes = 0;
  cudaStream_t Stream = nullptr;
};
} // namespace

cudaError_t cudaLaunchKernel(const void *Handle, dim3 Grid, dim3 Block,
                             void **Arguments, size_t SharedBytes,
                             cudaStream_t Stream) {
  return launch(Handle, {Grid, Block, SharedBytes}, Stream, Arguments);
}

cudaError_t cudaLaunchCooperativeKernel(const void *Handle, dim3 Grid,
                                        dim3 Block, void **Arguments,
                                        size_t SharedBytes,
                                        cudaStream_t Stream) {
  return launch(Handle, {Grid, Block, SharedBytes, /*Cooperative=*/true},
                Stream, Arguments);
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *Given,
                                const void *Handle, void **Arguments) {
  return launch(Handle, Given, Arguments);
}

/// A launch's arguments may themselves launch kernels, so <<<...>>> nests. This
/// has no destructor, as those of the program's globals may still use it.
constexpr unsigned MaxNesting = 64;
static thread_local PendingCall Nested[MaxNesting];
static thread_local unsigned Nesting;

extern "C" {

unsigned __cudaPushCallConfiguration(dim3 Grid, dim3 Block, size_t SharedBytes,
                                     cudaStream_t Stream) {
  if (Nesting == MaxNesting)
    return report(cudaErrorInvalidConfiguration);
  Nested[Nesting++] = {Grid, Block, SharedBytes, Stream};
  return cudaSuccess;
}

cudaError_t __cudaPopCallConfiguration(dim3 *Grid, dim3 *Block,
                                       size_t *SharedBytes,
                                       cudaStream_t *Stream) {
  if (!Nesting)
    return report(cudaErrorMissingConfiguration);
  const PendingCall &C = Nested[--Nesting];
  std::tie(*Grid, *Block, *SharedBytes, *Stream) =
      std::tie(C.Grid, C.Block, C.SharedBytes, C.Stream);
  return cudaSuccess;
}

cudaError_t __cudaGetKernel(const void **Handle, const void *Stub) {
  return give(Handle, Stub);
}

cudaError_t __cudaLaunchKernel(const void *Handle, dim3 Grid, dim3 Block,
                               void **Arguments, size_t SharedBytes,
                               cudaStream_t Stream) {
  return cudaLaunchKernel(Handle, Grid, Block, Arguments, SharedBytes, Stream);
}

} // extern "C"
