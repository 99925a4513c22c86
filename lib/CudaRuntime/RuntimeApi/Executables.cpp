//===- Executables.cpp - Executable graphs and their memory ---------------===//

#include "Capture.h"
#include "Executable.h"
#include "GraphMemory.h"

using namespace ptx2ir::cuda;

cudaError_t cudaGraphInstantiate(cudaGraphExec_t *Result, cudaGraph_t Source,
                                 unsigned long long Flags) {
  return Graph::with(Source, [&](Graph &G) {
    Node *Culprit;
    return Executable::instantiate(G, Flags, Result, Culprit);
  });
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *Result,
                                          cudaGraph_t Source,
                                          unsigned long long Flags) {
  return cudaGraphInstantiate(Result, Source, Flags);
}

/// There is nothing to upload, so it only needs a stream that can take work.
static cudaError_t upload(cudaStream_t In) {
  return withRunningStream(In, [](const StreamRef &) { return cudaSuccess; });
}

cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t *Result,
                                           cudaGraph_t Source,
                                           cudaGraphInstantiateParams *P) {
  if (!P)
    return report(cudaErrorInvalidValue);
  Node *Culprit = nullptr;
  cudaError_t Error = Graph::with(Source, [&](Graph &G) {
    constexpr uint64_t Upload = cudaGraphInstantiateFlagUpload;
    if (P->flags & Upload)
      if (cudaError_t Refusal = upload(P->uploadStream))
        return Refusal;
    return Executable::instantiate(G, P->flags & ~Upload, Result, Culprit);
  });
  P->errNode_out = Culprit ? Culprit->handle() : nullptr;
  P->result_out = Culprit ? cudaGraphInstantiateInvalidStructure
                  : Error ? cudaGraphInstantiateError
                          : cudaGraphInstantiateSuccess;
  return Error;
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t Handle) {
  return Executable::with(Handle, [&](Executable &) {
    cudaError_t Error = checkSafeDuringCapture("cudaGraphExecDestroy");
    return Error ? Error : global<Handles<Executable>>().destroy(Handle);
  });
}

cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t Handle,
                                  unsigned long long *Flags) {
  return Executable::with(
      Handle, [&](Executable &E) { return give(Flags, E.flags()); });
}

cudaError_t cudaGraphExecUpdate(cudaGraphExec_t Handle, cudaGraph_t From,
                                cudaGraphExecUpdateResultInfo *Result) {
  cudaGraphExecUpdateResultInfo Info = {cudaGraphExecUpdateError};
  cudaError_t Error = Executable::with(Handle, [&](Executable &E) {
    return Graph::with(From, [&](Graph &G) { return E.update(G, Info); });
  });
  give(Result, Info);
  return Error;
}

/// Runs \p Body with an executable's node of a kind that can be disabled.
template <typename Function>
static cudaError_t withSwitchableNode(cudaGraphExec_t In,
                                      cudaGraphNode_t Handle, Function Body) {
  return Executable::with(In, [&](Executable &E) {
    Node *N;
    if (cudaError_t Error = E.find(Handle, N))
      return Error;
    auto Lock = lockStreams();
    return N->as<KernelLaunch>() || N->as<Copy>() || N->as<Fill>()
               ? Body(*N)
               : cudaErrorInvalidValue;
  });
}

cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t In, cudaGraphNode_t Handle,
                                    unsigned IsEnabled) {
  return withSwitchableNode(
      In, Handle, [&](Node &N) { return give(&N.IsEnabled, IsEnabled != 0); });
}

cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t In, cudaGraphNode_t Handle,
                                    unsigned *IsEnabled) {
  return withSwitchableNode(
      In, Handle, [&](Node &N) { return give(IsEnabled, N.IsEnabled); });
}

cudaError_t cudaGraphUpload(cudaGraphExec_t Handle, cudaStream_t In) {
  return Executable::with(Handle, [&](Executable &) { return upload(In); });
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t Handle, cudaStream_t In) {
  return Executable::with(Handle, [&](Executable &E) {
    return withStream(In, [&](const StreamRef &S) { return E.launch(S); });
  });
}

cudaError_t cudaDeviceGraphMemTrim(int Device) {
  return unlessFaulted([&] {
    if (!Device)
      trimGraphMemory();
    return checkDevice(Device);
  });
}

static bool isHighest(cudaGraphMemAttributeType Attribute) {
  return Attribute == cudaGraphMemAttrUsedMemHigh ||
         Attribute == cudaGraphMemAttrReservedMemHigh;
}

cudaError_t cudaDeviceGetGraphMemAttribute(int Device,
                                           cudaGraphMemAttributeType Attribute,
                                           void *Value) {
  return unlessFaulted([&] {
    if (Device || unsigned(Attribute) > cudaGraphMemAttrReservedMemHigh)
      return Device ? cudaErrorInvalidDevice : cudaErrorInvalidValue;
    return give(static_cast<uint64_t *>(Value), graphMemoryFigure(Attribute));
  });
}

cudaError_t cudaDeviceSetGraphMemAttribute(int Device,
                                           cudaGraphMemAttributeType Attribute,
                                           void *Value) {
  return unlessFaulted([&] {
    if (Device || !isHighest(Attribute) || !Value ||
        *static_cast<uint64_t *>(Value))
      return Device ? cudaErrorInvalidDevice : cudaErrorInvalidValue;
    resetGraphMemoryFigure(Attribute);
    return cudaSuccess;
  });
}
