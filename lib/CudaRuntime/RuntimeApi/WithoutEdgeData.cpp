//===- WithoutEdgeData.cpp - CUDA 12's functions that take no edge data ---===//
//
// In CUDA 13, these names are those of the functions that do.
//
//===----------------------------------------------------------------------===//

#include "Api.h"

#include <cuda.h>

#if CUDART_VERSION < 13000

/// Defines a function of both APIs. Its later version takes the data as well.
#define FORWARD(Name, Later, Parameters, Arguments)                            \
  cudaError_t cuda##Name Parameters { return cuda##Name##_##Later Arguments; } \
  CUresult cu##Name Parameters { return cu##Name##_##Later Arguments; }

FORWARD(GraphGetEdges, v2,
        (CUgraph G, CUgraphNode *From, CUgraphNode *To, size_t *Count),
        (G, From, To, nullptr, Count))
FORWARD(GraphNodeGetDependencies, v2,
        (CUgraphNode N, CUgraphNode *Nodes, size_t *Count),
        (N, Nodes, nullptr, Count))
FORWARD(GraphNodeGetDependentNodes, v2,
        (CUgraphNode N, CUgraphNode *Nodes, size_t *Count),
        (N, Nodes, nullptr, Count))
FORWARD(GraphAddDependencies, v2,
        (CUgraph G, const CUgraphNode *From, const CUgraphNode *To,
         size_t Count),
        (G, From, To, nullptr, Count))
FORWARD(GraphRemoveDependencies, v2,
        (CUgraph G, const CUgraphNode *From, const CUgraphNode *To,
         size_t Count),
        (G, From, To, nullptr, Count))
FORWARD(StreamUpdateCaptureDependencies, v2,
        (CUstream S, CUgraphNode *Nodes, size_t Count, unsigned Flags),
        (S, Nodes, nullptr, Count, Flags))

cudaError_t cudaGraphAddNode(cudaGraphNode_t *Result, cudaGraph_t In,
                             const cudaGraphNode_t *After, size_t Count,
                             cudaGraphNodeParams *P) {
  return cudaGraphAddNode_v2(Result, In, After, nullptr, Count, P);
}

CUresult cuGraphAddNode(CUgraphNode *Result, CUgraph In,
                        const CUgraphNode *After, size_t Count,
                        CUgraphNodeParams *P) {
  return cuGraphAddNode_v2(Result, In, After, nullptr, Count, P);
}

cudaError_t cudaStreamGetCaptureInfo(cudaStream_t S,
                                     cudaStreamCaptureStatus *Status,
                                     unsigned long long *Id, cudaGraph_t *Into,
                                     const cudaGraphNode_t **Follows,
                                     size_t *Count) {
  return cudaStreamGetCaptureInfo_v3(S, Status, Id, Into, Follows, nullptr,
                                     Count);
}

CUresult cuStreamGetCaptureInfo(CUstream S, CUstreamCaptureStatus *Status,
                                cuuint64_t *Id, CUgraph *Into,
                                const CUgraphNode **Follows, size_t *Count) {
  return cuStreamGetCaptureInfo_v3(S, Status, Id, Into, Follows, nullptr,
                                   Count);
}

#endif
