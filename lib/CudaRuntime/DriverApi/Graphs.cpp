//===- Graphs.cpp - The driver's graphs, but for their kinds of node ------===//

#include "Driver.h"
#include "RuntimeApi/EdgeData.h"

using namespace ptx2ir::cuda;

// A graph belongs to no context, though its executables do.

CUresult cuGraphCreate(CUgraph *Result, unsigned Flags) {
  return delegateAfterInit(cudaGraphCreate, Result, Flags);
}

CUresult cuGraphDestroy(CUgraph Handle) {
  return delegateAfterInit(cudaGraphDestroy, Handle);
}

CUresult cuGraphClone(CUgraph *Result, CUgraph Handle) {
  return delegateAfterInit(cudaGraphClone, Result, Handle);
}

CUresult cuGraphNodeFindInClone(CUgraphNode *Result, CUgraphNode Original,
                                CUgraph Clone) {
  return delegateAfterInit(cudaGraphNodeFindInClone, Result, Original, Clone);
}

CUresult cuGraphDebugDotPrint(CUgraph Handle, const char *Path,
                              unsigned Flags) {
  return delegateAfterInit(cudaGraphDebugDotPrint, Handle, Path, Flags);
}

CUresult cuGraphNodeGetType(CUgraphNode Handle, CUgraphNodeType *Type) {
  return delegateAfterInit(cudaGraphNodeGetType, Handle, Type);
}

CUresult cuGraphDestroyNode(CUgraphNode Handle) {
  return delegateAfterInit(cudaGraphDestroyNode, Handle);
}

CUresult cuGraphGetNodes(CUgraph Handle, CUgraphNode *Nodes, size_t *Count) {
  return delegateAfterInit(cudaGraphGetNodes, Handle, Nodes, Count);
}

CUresult cuGraphGetRootNodes(CUgraph Handle, CUgraphNode *Nodes,
                             size_t *Count) {
  return delegateAfterInit(cudaGraphGetRootNodes, Handle, Nodes, Count);
}

CUresult cuGraphGetEdges_v2(CUgraph Handle, CUgraphNode *From, CUgraphNode *To,
                            CUgraphEdgeData *Data, size_t *Count) {
  return delegateAfterInit(WITH_EDGE_DATA(cudaGraphGetEdges, v2), Handle, From,
                           To, Data, Count);
}

CUresult cuGraphNodeGetDependencies_v2(CUgraphNode Handle, CUgraphNode *Nodes,
                                       CUgraphEdgeData *Data, size_t *Count) {
  return delegateAfterInit(WITH_EDGE_DATA(cudaGraphNodeGetDependencies, v2),
                           Handle, Nodes, Data, Count);
}

CUresult cuGraphNodeGetDependentNodes_v2(CUgraphNode Handle, CUgraphNode *Nodes,
                                         CUgraphEdgeData *Data, size_t *Count) {
  return delegateAfterInit(WITH_EDGE_DATA(cudaGraphNodeGetDependentNodes, v2),
                           Handle, Nodes, Data, Count);
}

CUresult cuGraphAddDependencies_v2(CUgraph Handle, const CUgraphNode *From,
                                   const CUgraphNode *To,
                                   const CUgraphEdgeData *Data, size_t Count) {
  return delegateAfterInit(WITH_EDGE_DATA(cudaGraphAddDependencies, v2), Handle,
                           From, To, Data, Count);
}

CUresult cuGraphRemoveDependencies_v2(CUgraph Handle, const CUgraphNode *From,
                                      const CUgraphNode *To,
                                      const CUgraphEdgeData *Data,
                                      size_t Count) {
  return delegateAfterInit(WITH_EDGE_DATA(cudaGraphRemoveDependencies, v2),
                           Handle, From, To, Data, Count);
}

CUresult cuGraphConditionalHandleCreate(CUgraphConditionalHandle *Result,
                                        CUgraph Handle, CUcontext,
                                        unsigned Default, unsigned Flags) {
  return delegateAfterInit(cudaGraphConditionalHandleCreate, Result, Handle,
                           Default, Flags);
}

CUresult cuUserObjectCreate(CUuserObject *Result, void *Data, CUhostFn Destroy,
                            unsigned Count, unsigned Flags) {
  return delegateAfterInit(cudaUserObjectCreate, Result, Data, Destroy, Count,
                           Flags);
}

CUresult cuUserObjectRetain(CUuserObject Handle, unsigned Count) {
  return delegateAfterInit(cudaUserObjectRetain, Handle, Count);
}

CUresult cuUserObjectRelease(CUuserObject Handle, unsigned Count) {
  return delegateAfterInit(cudaUserObjectRelease, Handle, Count);
}

CUresult cuGraphRetainUserObject(CUgraph In, CUuserObject Handle,
                                 unsigned Count, unsigned Flags) {
  return delegateAfterInit(cudaGraphRetainUserObject, In, Handle, Count, Flags);
}

CUresult cuGraphReleaseUserObject(CUgraph In, CUuserObject Handle,
                                  unsigned Count) {
  return delegateAfterInit(cudaGraphReleaseUserObject, In, Handle, Count);
}

CUresult cuGraphInstantiateWithFlags(CUgraphExec *Result, CUgraph Source,
                                     unsigned long long Flags) {
  return delegate(cudaGraphInstantiateWithFlags, Result, Source, Flags);
}

CUresult cuGraphInstantiateWithParams(CUgraphExec *Result, CUgraph Source,
                                      CUDA_GRAPH_INSTANTIATE_PARAMS *P) {
  return delegate(cudaGraphInstantiateWithParams, Result, Source, P);
}

CUresult cuGraphUpload(CUgraphExec Handle, CUstream In) {
  return delegate(cudaGraphUpload, Handle, In);
}

CUresult cuGraphLaunch(CUgraphExec Handle, CUstream In) {
  return delegate(cudaGraphLaunch, Handle, In);
}

CUresult cuGraphExecDestroy(CUgraphExec Handle) {
  return delegateAfterInit(cudaGraphExecDestroy, Handle);
}

CUresult cuGraphExecGetFlags(CUgraphExec Handle, cuuint64_t *Flags) {
  return delegateAfterInit(cudaGraphExecGetFlags, Handle, Flags);
}

CUresult cuGraphExecUpdate(CUgraphExec Handle, CUgraph From,
                           CUgraphExecUpdateResultInfo *Info) {
  return delegateAfterInit(cudaGraphExecUpdate, Handle, From, Info);
}

CUresult cuGraphNodeSetEnabled(CUgraphExec In, CUgraphNode Handle,
                               unsigned IsEnabled) {
  return delegateAfterInit(cudaGraphNodeSetEnabled, In, Handle, IsEnabled);
}

CUresult cuGraphNodeGetEnabled(CUgraphExec In, CUgraphNode Handle,
                               unsigned *IsEnabled) {
  return delegateAfterInit(cudaGraphNodeGetEnabled, In, Handle, IsEnabled);
}

CUresult cuDeviceGraphMemTrim(CUdevice Device) {
  return delegateAfterInit(cudaDeviceGraphMemTrim, Device);
}

CUresult cuDeviceGetGraphMemAttribute(CUdevice Device,
                                      CUgraphMem_attribute Attribute,
                                      void *Value) {
  return delegateAfterInit(cudaDeviceGetGraphMemAttribute, Device, Attribute,
                           Value);
}

CUresult cuDeviceSetGraphMemAttribute(CUdevice Device,
                                      CUgraphMem_attribute Attribute,
                                      void *Value) {
  return delegateAfterInit(cudaDeviceSetGraphMemAttribute, Device, Attribute,
                           Value);
}
