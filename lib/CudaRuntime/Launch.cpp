//===- Launch.cpp - A launch of a kernel, as a value ----------------------===//

#include "Launch.h"
#include "Checking/CheckedTask.h"
#include "Events.h"
#include "Limits.h"
#include "Rules.h"
#include "Signals.h"

#include "ptx2ir/Runtime/observer.h"

#include <cuda.h>

#include <cstdio>
#include <cstring>

using namespace ptx2ir;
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

cudaError_t cuda::checkResources(const KernelLaunch &Launch) {
  const Kernel &K = *Launch.Function;
  auto Say = [&](unsigned Amount, const char *What, unsigned Most) {
    return std::string("kernel ") + K.Outline.name + " takes " +
           std::to_string(Amount) + What + std::to_string(Most);
  };
  if (volume(Launch.Given.Block) > maxThreads(K))
    return breakRule(cudaErrorLaunchOutOfResources,
                     Say(K.Resources.Registers,
                         " registers a thread, and its block is larger than ",
                         maxThreads(K)));
  if (K.Resources.StackBytes > limits::StackPerThread)
    return breakRule(cudaErrorInvalidValue,
                     Say(K.Resources.StackBytes,
                         " bytes of stack, and a thread has at most ",
                         limits::StackPerThread));
  return cudaSuccess;
}

static cudaError_t checkResidency(const Kernel &K, const Configuration &C) {
  auto Fits = [&](auto PerSM) {
    return volume(C.Grid) <= uint64_t(ptx2ir_get_multiprocessors()) *
                                 PerSM(K, volume(C.Block), C.SharedBytes);
  };
  if (Fits(blocksPerSM))
    return cudaSuccess;
  if (!Fits(blocksPerSMIgnoringRegisters))
    return cudaErrorCooperativeLaunchTooLarge;
  return breakRule(cudaErrorCooperativeLaunchTooLarge,
                   std::string("a cooperative grid of kernel ") +
                       K.Outline.name + " needs more registers than there are");
}

cudaError_t cuda::checkLaunch(const Kernel &K, const Configuration &C) {
  if (ptx2ir_launch_config Plain = describeShape(C.Grid, C.Block);
      ptx2ir_check_launch(nullptr, &Plain))
    return cudaErrorInvalidConfiguration;
  if (cudaError_t Error = checkCluster(K, C))
    return Error;
  ptx2ir_launch_config Shape = describeShape(C.Grid, C.Block, clusterOf(K, C));
  if (ptx2ir_status Status = ptx2ir_check_launch(&K.Outline, &Shape))
    return Status == PTX2IR_ERROR_INVALID_KERNEL ? refuseKernel()
                                                 : cudaErrorInvalidValue;
  if (C.SharedBytes > maxDynamicShared(K))
    return cudaErrorInvalidValue;
  return C.Cooperative ? checkResidency(K, C) : cudaSuccess;
}

cudaError_t cuda::complete(KernelLaunch &Launch) {
  Kernel &K = *Launch.Function;
  if (cudaError_t Error = checkLaunch(K, Launch.Given))
    return Error;
  Launch.Cluster = clusterOf(K, Launch.Given);
  return K.Owner.findCode(K, Launch.Given.Block, Launch.Code);
}

static cudaError_t readArguments(void **Arguments, KernelLaunch &Launch) {
  for (ptx2ir_param P : Launch.Function->parameters()) {
    if (!Arguments || !*Arguments)
      return cudaErrorInvalidValue;
    std::memcpy(&Launch.Parameters[P.offset], *Arguments++, P.size);
  }
  return cudaSuccess;
}

static cudaError_t readBuffer(void **Extra, KernelLaunch &Launch) {
  const void *Buffer = nullptr;
  const size_t *Size = nullptr;
  for (; uintptr_t(*Extra) != CU_LAUNCH_PARAM_END_AS_INT; Extra += 2) {
    if (uintptr_t(*Extra) == CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT)
      Buffer = Extra[1];
    else if (uintptr_t(*Extra) == CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT)
      Size = static_cast<const size_t *>(Extra[1]);
    else
      return cudaErrorInvalidValue;
  }
  if (Launch.Parameters.empty())
    return cudaSuccess;
  if (!Buffer || !Size || *Size < Launch.Parameters.size())
    return cudaErrorInvalidValue;
  std::memcpy(Launch.Parameters.data(), Buffer, Launch.Parameters.size());
  return cudaSuccess;
}

cudaError_t cuda::makeLaunch(const void *Handle, const Configuration &C,
                             void **Arguments, void **Extra,
                             KernelLaunch &Result) {
  KernelLaunch Launch = {.Handle = Handle, .Given = C};
  if (cudaError_t Error = findKernel(Handle, Launch.Function))
    return Error;
  Launch.In = &currentContext();
  Launch.StackBytes = stackLimit();
  Launch.Parameters.resize(Launch.Function->Outline.param_bytes);
  if (cudaError_t Error = complete(Launch))
    return Error;
  if (Arguments && Extra)
    return cudaErrorInvalidValue;
  if (cudaError_t Error =
          Extra ? readBuffer(Extra, Launch) : readArguments(Arguments, Launch))
    return Error;
  Result = std::move(Launch);
  return cudaSuccess;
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

cudaError_t cuda::runGrid(const KernelLaunch &Launch,
                          ptx2ir_device_runtime &Runtime) {
  if (!Launch.Function->Owner.hasCode()) {
    global<Queue>().explainFault(
        "ptx2ir: a graph launches a kernel of a library that was closed\n");
    return cudaErrorLaunchFailure;
  }
  std::vector<void *> Arguments;
  for (ptx2ir_param P : Launch.Function->parameters())
    Arguments.push_back(const_cast<char *>(&Launch.Parameters[P.offset]));
  const Configuration &C = Launch.Given;
  ptx2ir_launch_config Config = describeShape(C.Grid, C.Block, Launch.Cluster);
  Config.shared_bytes = C.SharedBytes;
  Config.args = Arguments.data();
  Config.flags = C.Cooperative ? PTX2IR_LAUNCH_COOPERATIVE : 0;
  // A CPU's frames are larger, so the limit comes on top of the default.
  Config.stack_bytes = ptx2ir_get_stack_bytes() + Launch.StackBytes;
  Config.print_context = Launch.In;
  Config.print = [](void *In, const char *Text, size_t Size) {
    static_cast<Context *>(In)->HasPrinted = true;
    global<Queue>().print({Text, Size});
  };
  catchFaults();
  CheckedTask Checked(Launch);
  ptx2ir_status Status = ptx2ir_launch_observed(Launch.Code, &Config, &Runtime,
                                                Checked.observer());
  if (Status == PTX2IR_SUCCESS)
    return cudaSuccess;
  global<Queue>().explainFault(describeError());
  return toError(Status);
}

static bool launchesBlock() {
  static const char *const Setting = std::getenv("CUDA_LAUNCH_BLOCKING");
  return Setting && !std::strcmp(Setting, "1");
}

cudaError_t cuda::launch(const void *Handle, const Configuration &C,
                         cudaStream_t Stream, void **Arguments, void **Extra) {
  return withStream(Stream, [&](const StreamRef &S) {
    KernelLaunch Launch;
    if (cudaError_t Error = makeLaunch(Handle, C, Arguments, Extra, Launch)) {
      spoilCapture(capturePoint(S));
      return Error;
    }
    if (cudaError_t Error =
            isCapturing(S) ? cudaSuccess : checkResources(Launch))
      return Error;
    if (cudaError_t Error = enqueue(S, std::move(Launch)))
      return Error;
    return launchesBlock() && !isCapturing(S) ? global<Queue>().synchronize(S)
                                              : cudaSuccess;
  });
}

/// CUDA may trigger either kind of event as late as the end of the kernel.
static cudaError_t recordEventOf(const cudaLaunchAttribute &Attribute,
                                 cudaStream_t Stream) {
  cudaEvent_t Handle;
  if (Attribute.id == cudaLaunchAttributeProgrammaticEvent)
    Handle = Attribute.val.programmaticEvent.event;
  else if (Attribute.id == cudaLaunchAttributeLaunchCompletionEvent)
    Handle = Attribute.val.launchCompletionEvent.event;
  else
    return cudaSuccess;
  return withStream(Stream, [&](const StreamRef &S) {
    return withEvent(Handle,
                     [&](const EventRef &E) { return recordEvent(S, E); });
  });
}

cudaError_t cuda::launch(const void *Handle, const cudaLaunchConfig_t *Given,
                         void **Arguments, void **Extra) {
  Configuration C;
  if (cudaError_t Error = readConfiguration(Given, C))
    return report(Error);
  cudaError_t Error = launch(Handle, C, Given->stream, Arguments, Extra);
  for (unsigned I = 0; !Error && I < Given->numAttrs; ++I)
    Error = recordEventOf(Given->attrs[I], Given->stream);
  return Error;
}
