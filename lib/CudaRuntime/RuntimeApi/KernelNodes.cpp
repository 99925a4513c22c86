//===- KernelNodes.cpp - Kernel nodes and their attributes ----------------===//

#include "Nodes.h"

using namespace ptx2ir::cuda;

cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *Result, cudaGraph_t In,
                                   const cudaGraphNode_t *After, size_t Count,
                                   const cudaKernelNodeParams *P) {
  return addNode(Result, In, {After, Count}, kernelMaker(P));
}

cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t Handle,
                                         const cudaKernelNodeParams *P) {
  return setNode(Handle, kernelMaker(P));
}

cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t In,
                                             cudaGraphNode_t Handle,
                                             const cudaKernelNodeParams *P) {
  return setExecutableNode(In, Handle, kernelMaker(P));
}

cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t Handle,
                                         cudaKernelNodeParams *Result) {
  return Node::with(Handle, [&](Node &N) {
    const auto *Launch = N.as<KernelLaunch>();
    if (!Launch)
      return cudaErrorInvalidValue;
    N.LentParameters = Launch->Parameters;
    N.LentArguments.clear();
    for (ptx2ir_param P : Launch->Function->parameters())
      N.LentArguments.push_back(N.LentParameters.data() + P.offset);
    const Configuration &C = Launch->Given;
    return give(Result, cudaKernelNodeParams{
                            const_cast<void *>(Launch->Handle), C.Grid, C.Block,
                            unsigned(C.SharedBytes), N.LentArguments.data()});
  });
}

/// Runs \p Body with a kernel node and its configuration.
template <typename Function>
static cudaError_t withKernelNode(cudaGraphNode_t Handle, Function Body) {
  return Node::with(Handle, [&](Node &N) {
    const auto *Launch = N.as<KernelLaunch>();
    return Launch ? Body(N, Launch->Given) : cudaErrorInvalidValue;
  });
}

static cudaError_t reconfigure(Node &N, const Configuration &C) {
  KernelLaunch Launch = *N.as<KernelLaunch>();
  Launch.Given = C;
  cudaError_t Error = complete(Launch);
  return Error ? Error : N.Owner->change(N, std::move(Launch));
}

cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t Handle,
                                            cudaKernelNodeAttrID ID,
                                            cudaKernelNodeAttrValue *Result) {
  return withKernelNode(Handle, [&](Node &N, const Configuration &C) {
    cudaKernelNodeAttrValue Value = N.Tuning.get(ID);
    if (ID == cudaLaunchAttributeCooperative)
      Value.cooperative = C.Cooperative;
    else if (ID == cudaLaunchAttributeClusterDimension)
      Value.clusterDim = {C.Cluster.x, C.Cluster.y, C.Cluster.z};
    else if (!isHint(ID) && ID != cudaLaunchAttributeDeviceUpdatableKernelNode)
      return cudaErrorInvalidValue;
    return give(Result, Value);
  });
}

cudaError_t
cudaGraphKernelNodeSetAttribute(cudaGraphNode_t Handle, cudaKernelNodeAttrID ID,
                                const cudaKernelNodeAttrValue *Value) {
  return withKernelNode(Handle, [&](Node &N, Configuration C) {
    if (!Value)
      return cudaErrorInvalidValue;
    switch (ID) {
    case cudaLaunchAttributeCooperative:
      C.Cooperative = Value->cooperative;
      return reconfigure(N, C);
    case cudaLaunchAttributeClusterDimension:
      C.Cluster = {Value->clusterDim.x, Value->clusterDim.y,
                   Value->clusterDim.z};
      return reconfigure(N, C);
    case cudaLaunchAttributeDeviceUpdatableKernelNode:
      return require(!Value->deviceUpdatableKernelNode.deviceUpdatable,
                     cudaErrorNotSupported);
    default:
      if (isHint(ID))
        N.Tuning.set(ID, *Value);
      return require(isHint(ID));
    }
  });
}

cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t To,
                                              cudaGraphNode_t From) {
  return withKernelNode(To, [&](Node &Target, Configuration C) {
    return withKernelNode(From, [&](Node &Source, const Configuration &Theirs) {
      C.Cooperative = Theirs.Cooperative;
      C.Cluster = Theirs.Cluster;
      cudaError_t Error = reconfigure(Target, C);
      if (!Error)
        Target.Tuning = Source.Tuning;
      return Error;
    });
  });
}
