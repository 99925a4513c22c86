//===- Launch.cpp - Launching kernels -------------------------------------===//

#include "Launch.h"
#include "Capture.h"
#include "Kernels.h"
#include "Signals.h"

#include <cstdio>
#include <cstring>
#include <span>

using namespace ptx2ir::cuda;

static std::string describeError() {
  char Message[4096];
  ptx2ir_describe_last_error(Message, sizeof Message);
  return std::string("ptx2ir: ") + Message + "\n";
}

/// No error code says that the runtime is too old for a kernel.
static cudaError_t refuseKernel() {
  std::fputs(describeError().c_str(), stderr);
  return cudaErrorInvalidKernelImage;
}

static cudaError_t check(const Kernel &K, const Configuration &C) {
  ptx2ir_launch_config Shape = describeShape(C);
  if (ptx2ir_launch_config Plain = describeShape({C.Grid, C.Block});
      ptx2ir_check_launch(nullptr, &Plain))
    return cudaErrorInvalidConfiguration;
  if (cudaError_t Error = checkCluster(K, C))
    return Error;
  if (ptx2ir_status Status = ptx2ir_check_launch(&K.Code, &Shape))
    return Status == PTX2IR_ERROR_INVALID_KERNEL ? refuseKernel()
                                                 : cudaErrorInvalidValue;
  if (C.SharedBytes > maxDynamicShared(K))
    return cudaErrorInvalidValue;
  if (!C.Cooperative)
    return cudaSuccess;
  uint64_t Resident = uint64_t(ptx2ir_get_multiprocessors()) *
                      blocksPerSM(K, volume(C.Block), C.SharedBytes);
  return require(volume(C.Grid) <= Resident,
                 cudaErrorCooperativeLaunchTooLarge);
}

static cudaError_t toError(ptx2ir_status Status) {
  switch (Status) {
  case PTX2IR_ERROR_ASSERT:
    return cudaErrorAssert;
  case PTX2IR_ERROR_ILLEGAL_ADDRESS:
  case PTX2IR_ERROR_STACK_OVERFLOW:
    return cudaErrorIllegalAddress;
  case PTX2IR_ERROR_ILLEGAL_INSTRUCTION:
    return cudaErrorIllegalInstruction;
  case PTX2IR_ERROR_OUT_OF_MEMORY:
    return cudaErrorLaunchOutOfResources;
  default:
    return cudaErrorLaunchFailure;
  }
}

static cudaError_t run(const ptx2ir_kernel &Code, const Configuration &C,
                       char *Parameters) {
  std::vector<void *> Arguments;
  for (ptx2ir_param P : std::span(Code.params, Code.param_count))
    Arguments.push_back(Parameters + P.offset);
  ptx2ir_launch_config Config = describeShape(C);
  Config.shared_bytes = C.SharedBytes;
  Config.args = Arguments.data();
  Config.flags = C.Cooperative ? PTX2IR_LAUNCH_COOPERATIVE : 0;
  // A CPU's frames are larger, so the limit comes on top of the default.
  Config.stack_bytes = ptx2ir_get_stack_bytes() + stackLimit();
  Config.print = [](void *, const char *Text, size_t Size) {
    global<Queue>().print({Text, Size});
  };
  catchFaults();
  ptx2ir_status Status = ptx2ir_launch_ex(&Code, &Config);
  if (Status == PTX2IR_SUCCESS)
    return cudaSuccess;
  global<Queue>().explainFault(describeError());
  return toError(Status);
}

static bool launchesBlock() {
  static const char *const Setting = std::getenv("CUDA_LAUNCH_BLOCKING");
  return Setting && !std::strcmp(Setting, "1");
}

namespace {
struct KernelCall {
  cudaError_t operator()() { return run(Code, Complete, Parameters.data()); }

  const ptx2ir_kernel &Code;
  /// The second also has the cluster that the kernel requires.
  Configuration Given, Complete;
  std::vector<char> Parameters;
};
} // namespace

static cudaError_t submit(KernelCall Call, void **Arguments,
                          const StreamRef &S) {
  const ptx2ir_kernel &Code = Call.Code;
  Call.Parameters.resize(Code.param_bytes);
  for (uint32_t I = 0; I < Code.param_count; ++I) {
    if (!Arguments || !Arguments[I])
      return cudaErrorInvalidValue;
    std::memcpy(&Call.Parameters[Code.params[I].offset], Arguments[I],
                Code.params[I].size);
  }
  if (cudaError_t Error = enqueue(S, std::move(Call)))
    return Error;
  return launchesBlock() && !isCapturing(S) ? global<Queue>().synchronize(S)
                                            : cudaSuccess;
}

static cudaError_t launch(const void *Stub, const Configuration &Given,
                          void **Arguments) {
  return withKernel(Stub, [&](const Kernel &K) {
    Configuration C = Given;
    C.Cluster = clusterOf(K, C);
    return withStream(C.Stream, [&](const StreamRef &S) {
      cudaError_t Error = check(K, C);
      return Error ? Error : submit({K.Code, Given, C}, Arguments, S);
    });
  });
}

cudaError_t ptx2ir::cuda::launchNode(const cudaKernelNodeParams *P,
                                     const TaskBody &Replaced,
                                     cudaStream_t Stream) {
  if (!P || P->extra)
    return P ? cudaErrorNotSupported : cudaErrorInvalidValue;
  Configuration C = {P->gridDim, P->blockDim, P->sharedMemBytes, Stream};
  if (const auto *Earlier = Replaced.target<KernelCall>()) {
    C.Cooperative = Earlier->Given.Cooperative;
    C.Cluster = Earlier->Given.Cluster;
  }
  return launch(P->func, C, P->kernelParams);
}

cudaError_t cudaLaunchKernel(const void *Stub, dim3 Grid, dim3 Block,
                             void **Arguments, size_t SharedBytes,
                             cudaStream_t Stream) {
  return launch(Stub, {Grid, Block, SharedBytes, Stream}, Arguments);
}

cudaError_t cudaLaunchCooperativeKernel(const void *Stub, dim3 Grid, dim3 Block,
                                        void **Arguments, size_t SharedBytes,
                                        cudaStream_t Stream) {
  return launch(Stub, {Grid, Block, SharedBytes, Stream, true}, Arguments);
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *Given,
                                const void *Stub, void **Arguments) {
  Configuration C;
  if (cudaError_t Error = readConfiguration(Given, C))
    return report(Error);
  return launch(Stub, C, Arguments);
}

/// A launch's arguments may themselves launch kernels, so <<<...>>> nests. This
/// has no destructor, as those of the program's globals may still use it.
constexpr unsigned MaxNesting = 64;
static thread_local Configuration Nested[MaxNesting];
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
  const Configuration &C = Nested[--Nesting];
  std::tie(*Grid, *Block, *SharedBytes, *Stream) =
      std::tie(C.Grid, C.Block, C.SharedBytes, C.Stream);
  return cudaSuccess;
}

/// A kernel's handle is its stub's address, which CUDA accepts in the same
/// places.
cudaError_t __cudaGetKernel(const void **Handle, const void *Stub) {
  return give(Handle, Stub);
}

cudaError_t __cudaLaunchKernel(const void *Handle, dim3 Grid, dim3 Block,
                               void **Arguments, size_t SharedBytes,
                               cudaStream_t Stream) {
  return cudaLaunchKernel(Handle, Grid, Block, Arguments, SharedBytes, Stream);
}

} // extern "C"
