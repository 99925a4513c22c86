//===- GraphNodes.cpp - The driver's functions for each kind of node ------===//
//
// All contexts share their addresses and their queue, so it makes no difference
// which of them a node is to run in.
//
//===----------------------------------------------------------------------===//

#include "Copies.h"
#include "Nodes.h"

using namespace ptx2ir::cuda;

/// As delegateAfterInit(), for a body of our own.
template <typename Function> static CUresult anywhere(Function Body) {
  return afterInit([&] {
    WithoutContext Scope;
    return Body();
  });
}

template <typename Parameters> static Maker launchMaker(const Parameters *P) {
  if (!P)
    return refusal(cudaErrorInvalidValue);
  cudaKernelNodeParams Same = {P->func ? static_cast<void *>(P->func) : P->kern,
                               {P->gridDimX, P->gridDimY, P->gridDimZ},
                               {P->blockDimX, P->blockDimY, P->blockDimZ},
                               P->sharedMemBytes,
                               P->kernelParams,
                               P->extra};
  return [Same](Graph &In, Operation &Work) {
    return kernelMaker(&Same)(In, Work);
  };
}

static Maker copyMaker(const CUDA_MEMCPY3D *P) {
  return maker<Copy>([P](Copy &C) { return makeCopy(P, C); });
}

static Maker fillMaker(const CUDA_MEMSET_NODE_PARAMS *P) {
  return ptx2ir::cuda::fillMaker(counterpart<const cudaMemsetParams *>(P));
}

template <typename Parameters> static Maker accessMaker(const Parameters *P) {
  return maker<ValueAccesses>([P](ValueAccesses &Accesses) {
    return P && !P->flags ? makeValueAccesses(P->paramArray, P->count, Accesses)
                          : cudaErrorInvalidValue;
  });
}

static Maker anyMaker(CUgraphNodeParams *P) {
  switch (P ? P->type : CU_GRAPH_NODE_TYPE_EMPTY) {
  case CU_GRAPH_NODE_TYPE_KERNEL:
    return launchMaker(&P->kernel);
  case CU_GRAPH_NODE_TYPE_MEMCPY:
    return P->memcpy.flags ? refusal(cudaErrorInvalidValue)
                           : copyMaker(&P->memcpy.copyParams);
  case CU_GRAPH_NODE_TYPE_BATCH_MEM_OP:
    return accessMaker(&P->memOp);
  default:
    return ptx2ir::cuda::anyMaker(counterpart<cudaGraphNodeParams *>(P));
  }
}

CUresult cuGraphAddNode_v2(CUgraphNode *Result, CUgraph In,
                           const CUgraphNode *After,
                           const CUgraphEdgeData *Data, size_t Count,
                           CUgraphNodeParams *P) {
  NodeList List = {After, Count, counterpart<const cudaGraphEdgeData *>(Data)};
  CUresult Error =
      anywhere([&] { return addNode(Result, In, List, anyMaker(P)); });
  if (!Error)
    giveResults(*Result, *counterpart<cudaGraphNodeParams *>(P));
  return Error;
}

CUresult cuGraphNodeSetParams(CUgraphNode Handle, CUgraphNodeParams *P) {
  return anywhere([&] { return setNode(Handle, anyMaker(P)); });
}

CUresult cuGraphExecNodeSetParams(CUgraphExec In, CUgraphNode Handle,
                                  CUgraphNodeParams *P) {
  return anywhere([&] { return setExecutableNode(In, Handle, anyMaker(P)); });
}

CUresult cuGraphAddKernelNode(CUgraphNode *Result, CUgraph In,
                              const CUgraphNode *After, size_t Count,
                              const CUDA_KERNEL_NODE_PARAMS *P) {
  return anywhere(
      [&] { return addNode(Result, In, {After, Count}, launchMaker(P)); });
}

CUresult cuGraphKernelNodeSetParams(CUgraphNode Handle,
                                    const CUDA_KERNEL_NODE_PARAMS *P) {
  return anywhere([&] { return setNode(Handle, launchMaker(P)); });
}

CUresult cuGraphExecKernelNodeSetParams(CUgraphExec In, CUgraphNode Handle,
                                        const CUDA_KERNEL_NODE_PARAMS *P) {
  return anywhere(
      [&] { return setExecutableNode(In, Handle, launchMaker(P)); });
}

CUresult cuGraphKernelNodeGetParams(CUgraphNode Handle,
                                    CUDA_KERNEL_NODE_PARAMS *Result) {
  return anywhere([&] {
    cudaKernelNodeParams P;
    if (cudaError_t Error = cudaGraphKernelNodeGetParams(Handle, &P))
      return Error;
    return give(Result,
                CUDA_KERNEL_NODE_PARAMS{
                    static_cast<CUfunction>(P.func), P.gridDim.x, P.gridDim.y,
                    P.gridDim.z, P.blockDim.x, P.blockDim.y, P.blockDim.z,
                    P.sharedMemBytes, P.kernelParams});
  });
}

CUresult cuGraphKernelNodeGetAttribute(CUgraphNode Handle,
                                       CUkernelNodeAttrID ID,
                                       CUkernelNodeAttrValue *Value) {
  return delegateAfterInit(cudaGraphKernelNodeGetAttribute, Handle, ID, Value);
}

CUresult cuGraphKernelNodeSetAttribute(CUgraphNode Handle,
                                       CUkernelNodeAttrID ID,
                                       const CUkernelNodeAttrValue *Value) {
  return delegateAfterInit(cudaGraphKernelNodeSetAttribute, Handle, ID, Value);
}

CUresult cuGraphKernelNodeCopyAttributes(CUgraphNode To, CUgraphNode From) {
  return delegateAfterInit(cudaGraphKernelNodeCopyAttributes, To, From);
}

CUresult cuGraphAddMemcpyNode(CUgraphNode *Result, CUgraph In,
                              const CUgraphNode *After, size_t Count,
                              const CUDA_MEMCPY3D *P, CUcontext) {
  return anywhere(
      [&] { return addNode(Result, In, {After, Count}, copyMaker(P)); });
}

CUresult cuGraphMemcpyNodeSetParams(CUgraphNode Handle,
                                    const CUDA_MEMCPY3D *P) {
  return anywhere([&] { return setNode(Handle, copyMaker(P)); });
}

CUresult cuGraphExecMemcpyNodeSetParams(CUgraphExec In, CUgraphNode Handle,
                                        const CUDA_MEMCPY3D *P, CUcontext) {
  return anywhere([&] { return setExecutableNode(In, Handle, copyMaker(P)); });
}

CUresult cuGraphMemcpyNodeGetParams(CUgraphNode Handle, CUDA_MEMCPY3D *Result) {
  return anywhere(
      [&] { return readNode<Copy>(Handle, Result, driverParametersOf); });
}

CUresult cuGraphAddMemsetNode(CUgraphNode *Result, CUgraph In,
                              const CUgraphNode *After, size_t Count,
                              const CUDA_MEMSET_NODE_PARAMS *P, CUcontext) {
  return anywhere(
      [&] { return addNode(Result, In, {After, Count}, fillMaker(P)); });
}

CUresult cuGraphMemsetNodeSetParams(CUgraphNode Handle,
                                    const CUDA_MEMSET_NODE_PARAMS *P) {
  return anywhere([&] { return setNode(Handle, fillMaker(P)); });
}

CUresult cuGraphExecMemsetNodeSetParams(CUgraphExec In, CUgraphNode Handle,
                                        const CUDA_MEMSET_NODE_PARAMS *P,
                                        CUcontext) {
  return anywhere([&] { return setExecutableNode(In, Handle, fillMaker(P)); });
}

CUresult cuGraphMemsetNodeGetParams(CUgraphNode Handle,
                                    CUDA_MEMSET_NODE_PARAMS *Result) {
  return delegateAfterInit(cudaGraphMemsetNodeGetParams, Handle, Result);
}

CUresult cuGraphAddBatchMemOpNode(CUgraphNode *Result, CUgraph In,
                                  const CUgraphNode *After, size_t Count,
                                  const CUDA_BATCH_MEM_OP_NODE_PARAMS *P) {
  return anywhere(
      [&] { return addNode(Result, In, {After, Count}, accessMaker(P)); });
}

CUresult
cuGraphBatchMemOpNodeSetParams(CUgraphNode Handle,
                               const CUDA_BATCH_MEM_OP_NODE_PARAMS *P) {
  return anywhere([&] { return setNode(Handle, accessMaker(P)); });
}

CUresult
cuGraphExecBatchMemOpNodeSetParams(CUgraphExec In, CUgraphNode Handle,
                                   const CUDA_BATCH_MEM_OP_NODE_PARAMS *P) {
  return anywhere(
      [&] { return setExecutableNode(In, Handle, accessMaker(P)); });
}

CUresult cuGraphBatchMemOpNodeGetParams(CUgraphNode Handle,
                                        CUDA_BATCH_MEM_OP_NODE_PARAMS *Result) {
  auto Describe = [](const ValueAccesses &Work) {
    return CUDA_BATCH_MEM_OP_NODE_PARAMS{
        handleOf(topContext()), unsigned(Work.Steps.size()),
        const_cast<CUstreamBatchMemOpParams *>(Work.Steps.data())};
  };
  return anywhere(
      [&] { return readNode<ValueAccesses>(Handle, Result, Describe); });
}

CUresult cuGraphAddEmptyNode(CUgraphNode *Result, CUgraph In,
                             const CUgraphNode *After, size_t Count) {
  return delegateAfterInit(cudaGraphAddEmptyNode, Result, In, After, Count);
}

CUresult cuGraphAddHostNode(CUgraphNode *Result, CUgraph In,
                            const CUgraphNode *After, size_t Count,
                            const CUDA_HOST_NODE_PARAMS *P) {
  return delegateAfterInit(cudaGraphAddHostNode, Result, In, After, Count, P);
}

CUresult cuGraphHostNodeSetParams(CUgraphNode Handle,
                                  const CUDA_HOST_NODE_PARAMS *P) {
  return delegateAfterInit(cudaGraphHostNodeSetParams, Handle, P);
}

CUresult cuGraphExecHostNodeSetParams(CUgraphExec In, CUgraphNode Handle,
                                      const CUDA_HOST_NODE_PARAMS *P) {
  return delegateAfterInit(cudaGraphExecHostNodeSetParams, In, Handle, P);
}

CUresult cuGraphHostNodeGetParams(CUgraphNode Handle,
                                  CUDA_HOST_NODE_PARAMS *Result) {
  return delegateAfterInit(cudaGraphHostNodeGetParams, Handle, Result);
}

CUresult cuGraphAddChildGraphNode(CUgraphNode *Result, CUgraph In,
                                  const CUgraphNode *After, size_t Count,
                                  CUgraph Child) {
  return delegateAfterInit(cudaGraphAddChildGraphNode, Result, In, After, Count,
                           Child);
}

CUresult cuGraphExecChildGraphNodeSetParams(CUgraphExec In, CUgraphNode Handle,
                                            CUgraph Child) {
  return delegateAfterInit(cudaGraphExecChildGraphNodeSetParams, In, Handle,
                           Child);
}

CUresult cuGraphChildGraphNodeGetGraph(CUgraphNode Handle, CUgraph *Result) {
  return delegateAfterInit(cudaGraphChildGraphNodeGetGraph, Handle, Result);
}

CUresult cuGraphAddEventRecordNode(CUgraphNode *Result, CUgraph In,
                                   const CUgraphNode *After, size_t Count,
                                   CUevent E) {
  return delegateAfterInit(cudaGraphAddEventRecordNode, Result, In, After,
                           Count, E);
}

CUresult cuGraphEventRecordNodeSetEvent(CUgraphNode Handle, CUevent E) {
  return delegateAfterInit(cudaGraphEventRecordNodeSetEvent, Handle, E);
}

CUresult cuGraphExecEventRecordNodeSetEvent(CUgraphExec In, CUgraphNode Handle,
                                            CUevent E) {
  return delegateAfterInit(cudaGraphExecEventRecordNodeSetEvent, In, Handle, E);
}

CUresult cuGraphEventRecordNodeGetEvent(CUgraphNode Handle, CUevent *Result) {
  return delegateAfterInit(cudaGraphEventRecordNodeGetEvent, Handle, Result);
}

CUresult cuGraphAddEventWaitNode(CUgraphNode *Result, CUgraph In,
                                 const CUgraphNode *After, size_t Count,
                                 CUevent E) {
  return delegateAfterInit(cudaGraphAddEventWaitNode, Result, In, After, Count,
                           E);
}

CUresult cuGraphEventWaitNodeSetEvent(CUgraphNode Handle, CUevent E) {
  return delegateAfterInit(cudaGraphEventWaitNodeSetEvent, Handle, E);
}

CUresult cuGraphExecEventWaitNodeSetEvent(CUgraphExec In, CUgraphNode Handle,
                                          CUevent E) {
  return delegateAfterInit(cudaGraphExecEventWaitNodeSetEvent, In, Handle, E);
}

CUresult cuGraphEventWaitNodeGetEvent(CUgraphNode Handle, CUevent *Result) {
  return delegateAfterInit(cudaGraphEventWaitNodeGetEvent, Handle, Result);
}

CUresult cuGraphAddMemAllocNode(CUgraphNode *Result, CUgraph In,
                                const CUgraphNode *After, size_t Count,
                                CUDA_MEM_ALLOC_NODE_PARAMS *P) {
  return delegateAfterInit(cudaGraphAddMemAllocNode, Result, In, After, Count,
                           P);
}

CUresult cuGraphMemAllocNodeGetParams(CUgraphNode Handle,
                                      CUDA_MEM_ALLOC_NODE_PARAMS *Result) {
  return delegateAfterInit(cudaGraphMemAllocNodeGetParams, Handle, Result);
}

CUresult cuGraphAddMemFreeNode(CUgraphNode *Result, CUgraph In,
                               const CUgraphNode *After, size_t Count,
                               CUdeviceptr Start) {
  return delegateAfterInit(cudaGraphAddMemFreeNode, Result, In, After, Count,
                           Start);
}

CUresult cuGraphMemFreeNodeGetParams(CUgraphNode Handle, CUdeviceptr *Result) {
  return delegateAfterInit(cudaGraphMemFreeNodeGetParams, Handle, Result);
}
