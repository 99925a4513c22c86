//===- EarlierVersions.cpp - Functions as CUDA 12 has them ----------------===//
//
// Most of these lack only the data of edges. CUDA 13 gives their names to the
// versions that take it. The driver's keep their symbols, as a program may load
// that library whichever headers it was built with.
//
//===----------------------------------------------------------------------===//

#include "Undeclared.h"

#undef cuEventElapsedTime
#undef cuGraphAddDependencies
#undef cuGraphAddNode
#undef cuGraphGetEdges
#undef cuGraphNodeGetDependencies
#undef cuGraphNodeGetDependentNodes
#undef cuGraphRemoveDependencies
#undef cuStreamUpdateCaptureDependencies

#define IN_DRIVER(Name, Parameters, Arguments)                                 \
  extern "C" CUresult cu##Name Parameters { return cu##Name##_v2 Arguments; }

#if CUDART_VERSION >= 13000
#define IN_RUNTIME(Name, Parameters, Arguments)
#else
#define IN_RUNTIME(Name, Parameters, Arguments)                                \
  cudaError_t cuda##Name Parameters { return cuda##Name##_v2 Arguments; }
#endif

#define IN_BOTH(...) IN_DRIVER(__VA_ARGS__) IN_RUNTIME(__VA_ARGS__)

IN_BOTH(GraphGetEdges,
        (CUgraph G, CUgraphNode *From, CUgraphNode *To, size_t *Count),
        (G, From, To, nullptr, Count))
IN_BOTH(GraphNodeGetDependencies,
        (CUgraphNode N, CUgraphNode *Nodes, size_t *Count),
        (N, Nodes, nullptr, Count))
IN_BOTH(GraphNodeGetDependentNodes,
        (CUgraphNode N, CUgraphNode *Nodes, size_t *Count),
        (N, Nodes, nullptr, Count))
IN_BOTH(GraphAddDependencies,
        (CUgraph G, const CUgraphNode *From, const CUgraphNode *To,
         size_t Count),
        (G, From, To, nullptr, Count))
IN_BOTH(GraphRemoveDependencies,
        (CUgraph G, const CUgraphNode *From, const CUgraphNode *To,
         size_t Count),
        (G, From, To, nullptr, Count))
IN_BOTH(StreamUpdateCaptureDependencies,
        (CUstream S, CUgraphNode *Nodes, size_t Count, unsigned Flags),
        (S, Nodes, nullptr, Count, Flags))
IN_DRIVER(GraphAddNode,
          (CUgraphNode * Result, CUgraph In, const CUgraphNode *After,
           size_t Count, CUgraphNodeParams *P),
          (Result, In, After, nullptr, Count, P))
IN_RUNTIME(GraphAddNode,
           (CUgraphNode * Result, CUgraph In, const CUgraphNode *After,
            size_t Count, cudaGraphNodeParams *P),
           (Result, In, After, nullptr, Count, P))

#if CUDA_VERSION >= 12080
IN_DRIVER(EventElapsedTime, (float *Milliseconds, CUevent Start, CUevent End),
          (Milliseconds, Start, End))
#endif

CUresult cuStreamGetCaptureInfo_v2(CUstream S, CUstreamCaptureStatus *Status,
                                   cuuint64_t *Id, CUgraph *Into,
                                   const CUgraphNode **Follows, size_t *Count) {
  return cuStreamGetCaptureInfo_v3(S, Status, Id, Into, Follows, nullptr,
                                   Count);
}

#if CUDART_VERSION < 13000
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t S,
                                     cudaStreamCaptureStatus *Status,
                                     unsigned long long *Id, cudaGraph_t *Into,
                                     const cudaGraphNode_t **Follows,
                                     size_t *Count) {
  return cudaStreamGetCaptureInfo_v3(S, Status, Id, Into, Follows, nullptr,
                                     Count);
}
#endif
