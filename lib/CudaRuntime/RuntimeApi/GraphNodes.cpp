//===- GraphNodes.cpp - The functions for each kind of node ---------------===//

#include "EdgeData.h"
#include "Events.h"
#include "GraphMemory.h"
#include "Nodes.h"

using namespace ptx2ir::cuda;

cudaError_t WITH_EDGE_DATA(cudaGraphAddNode,
                           v2)(cudaGraphNode_t *Result, cudaGraph_t In,
                               const cudaGraphNode_t *After,
                               const cudaGraphEdgeData *Data, size_t Count,
                               cudaGraphNodeParams *P) {
  cudaError_t Error = addNode(Result, In, {After, Count, Data}, anyMaker(P));
  if (!Error)
    giveResults(*Result, *P);
  return Error;
}

cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t Handle,
                                   cudaGraphNodeParams *P) {
  return setNode(Handle, anyMaker(P));
}

cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t In,
                                       cudaGraphNode_t Handle,
                                       cudaGraphNodeParams *P) {
  return setExecutableNode(In, Handle, anyMaker(P));
}

cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *Result, cudaGraph_t In,
                                  const cudaGraphNode_t *After, size_t Count) {
  return addNode(Result, In, {After, Count}, emptyMaker());
}

cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *Result, cudaGraph_t In,
                                   const cudaGraphNode_t *After, size_t Count,
                                   const cudaMemcpy3DParms *P) {
  return addNode(Result, In, {After, Count}, copyMaker(P));
}

cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t Handle,
                                         const cudaMemcpy3DParms *P) {
  return setNode(Handle, copyMaker(P));
}

cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t In,
                                             cudaGraphNode_t Handle,
                                             const cudaMemcpy3DParms *P) {
  return setExecutableNode(In, Handle, copyMaker(P));
}

cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t Handle,
                                         cudaMemcpy3DParms *Result) {
  return readNode<Copy>(Handle, Result,
                        [](const Copy &Work) { return parametersOf(Work); });
}

cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *Result, cudaGraph_t In,
                                     const cudaGraphNode_t *After, size_t Count,
                                     void *To, const void *From, size_t Size,
                                     cudaMemcpyKind Kind) {
  return addNode(Result, In, {After, Count}, copyMaker(To, From, Size, Kind));
}

cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t Handle, void *To,
                                           const void *From, size_t Size,
                                           cudaMemcpyKind Kind) {
  return setNode(Handle, copyMaker(To, From, Size, Kind));
}

cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t In,
                                               cudaGraphNode_t Handle, void *To,
                                               const void *From, size_t Size,
                                               cudaMemcpyKind Kind) {
  return setExecutableNode(In, Handle, copyMaker(To, From, Size, Kind));
}

template <typename Function, typename... Types>
static Maker symbolMaker(Function Make, Types... Arguments) {
  return maker<Copy>([=](Copy &C) { return Make(Arguments..., C); });
}

cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *Result,
                                           cudaGraph_t In,
                                           const cudaGraphNode_t *After,
                                           size_t Count, const void *Symbol,
                                           const void *From, size_t Size,
                                           size_t Offset, cudaMemcpyKind Kind) {
  return addNode(
      Result, In, {After, Count},
      symbolMaker(makeCopyToSymbol, Symbol, From, Size, Offset, Kind));
}

cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t Handle,
                                                 const void *Symbol,
                                                 const void *From, size_t Size,
                                                 size_t Offset,
                                                 cudaMemcpyKind Kind) {
  return setNode(
      Handle, symbolMaker(makeCopyToSymbol, Symbol, From, Size, Offset, Kind));
}

cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(
    cudaGraphExec_t In, cudaGraphNode_t Handle, const void *Symbol,
    const void *From, size_t Size, size_t Offset, cudaMemcpyKind Kind) {
  return setExecutableNode(
      In, Handle,
      symbolMaker(makeCopyToSymbol, Symbol, From, Size, Offset, Kind));
}

cudaError_t
cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *Result, cudaGraph_t In,
                                 const cudaGraphNode_t *After, size_t Count,
                                 void *To, const void *Symbol, size_t Size,
                                 size_t Offset, cudaMemcpyKind Kind) {
  return addNode(
      Result, In, {After, Count},
      symbolMaker(makeCopyFromSymbol, To, Symbol, Size, Offset, Kind));
}

cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t Handle,
                                                   void *To, const void *Symbol,
                                                   size_t Size, size_t Offset,
                                                   cudaMemcpyKind Kind) {
  return setNode(
      Handle, symbolMaker(makeCopyFromSymbol, To, Symbol, Size, Offset, Kind));
}

cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(
    cudaGraphExec_t In, cudaGraphNode_t Handle, void *To, const void *Symbol,
    size_t Size, size_t Offset, cudaMemcpyKind Kind) {
  return setExecutableNode(
      In, Handle,
      symbolMaker(makeCopyFromSymbol, To, Symbol, Size, Offset, Kind));
}

cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *Result, cudaGraph_t In,
                                   const cudaGraphNode_t *After, size_t Count,
                                   const cudaMemsetParams *P) {
  return addNode(Result, In, {After, Count}, fillMaker(P));
}

cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t Handle,
                                         const cudaMemsetParams *P) {
  return setNode(Handle, fillMaker(P));
}

cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t In,
                                             cudaGraphNode_t Handle,
                                             const cudaMemsetParams *P) {
  return setExecutableNode(In, Handle, fillMaker(P));
}

cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t Handle,
                                         cudaMemsetParams *Result) {
  return readNode<Fill>(Handle, Result,
                        [](const Fill &Work) { return parametersOf(Work); });
}

cudaError_t cudaGraphAddHostNode(cudaGraphNode_t *Result, cudaGraph_t In,
                                 const cudaGraphNode_t *After, size_t Count,
                                 const cudaHostNodeParams *P) {
  return addNode(Result, In, {After, Count}, hostMaker(P));
}

cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t Handle,
                                       const cudaHostNodeParams *P) {
  return setNode(Handle, hostMaker(P));
}

cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t In,
                                           cudaGraphNode_t Handle,
                                           const cudaHostNodeParams *P) {
  return setExecutableNode(In, Handle, hostMaker(P));
}

cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t Handle,
                                       cudaHostNodeParams *Result) {
  return readNode<HostCall>(Handle, Result, [](const HostCall &Work) {
    return cudaHostNodeParams{Work.Function, Work.Data};
  });
}

cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t *Result, cudaGraph_t In,
                                       const cudaGraphNode_t *After,
                                       size_t Count, cudaGraph_t Child) {
  return addNode(Result, In, {After, Count}, childMaker(Child));
}

cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t In,
                                                 cudaGraphNode_t Handle,
                                                 cudaGraph_t Child) {
  return setExecutableNode(In, Handle, childMaker(Child));
}

cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t Handle,
                                            cudaGraph_t *Result) {
  return readNode<ChildGraph>(Handle, Result, [](const ChildGraph &Work) {
    return Work.Body->handle();
  });
}

cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t *Result, cudaGraph_t In,
                                        const cudaGraphNode_t *After,
                                        size_t Count, cudaEvent_t E) {
  return addNode(Result, In, {After, Count}, recordMaker(E));
}

cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t Handle,
                                             cudaEvent_t E) {
  return setNode(Handle, recordMaker(E));
}

cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t In,
                                                 cudaGraphNode_t Handle,
                                                 cudaEvent_t E) {
  return setExecutableNode(In, Handle, recordMaker(E));
}

cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t Handle,
                                             cudaEvent_t *Result) {
  return readNode<EventRecord>(Handle, Result, [](const EventRecord &Work) {
    return Work.Of->handle();
  });
}

cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t *Result, cudaGraph_t In,
                                      const cudaGraphNode_t *After,
                                      size_t Count, cudaEvent_t E) {
  return addNode(Result, In, {After, Count}, waitMaker(E));
}

cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t Handle,
                                           cudaEvent_t E) {
  return setNode(Handle, waitMaker(E));
}

cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t In,
                                               cudaGraphNode_t Handle,
                                               cudaEvent_t E) {
  return setExecutableNode(In, Handle, waitMaker(E));
}

cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t Handle,
                                           cudaEvent_t *Result) {
  return readNode<EventWait>(
      Handle, Result, [](const EventWait &Work) { return Work.Of->handle(); });
}

cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t Handle,
                                           cudaMemAllocNodeParams *Result) {
  return readNode<GraphAllocate>(Handle, Result, [](const GraphAllocate &Work) {
    return Work.Memory->parameters();
  });
}

cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *Result, cudaGraph_t In,
                                     const cudaGraphNode_t *After, size_t Count,
                                     cudaMemAllocNodeParams *P) {
  cudaError_t Error = addNode(Result, In, {After, Count}, allocationMaker(P));
  if (!Error)
    P->dptr = Node::find(*Result)->as<GraphAllocate>()->Memory->start();
  return Error;
}

cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *Result, cudaGraph_t In,
                                    const cudaGraphNode_t *After, size_t Count,
                                    void *Start) {
  return addNode(Result, In, {After, Count}, freeMaker(Start));
}

cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t Handle,
                                          void *Result) {
  return readNode<GraphFree>(
      Handle, static_cast<void **>(Result),
      [](const GraphFree &Work) { return Work.Memory->start(); });
}
