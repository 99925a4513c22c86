//===- Graphs.cpp - Building graphs, and launching them -------------------===//
//
// A node is made by capturing the call that does the same in a stream, so both
// check their arguments alike. As in CUDA, a graph isn't thread-safe.
//
//===----------------------------------------------------------------------===//

#include "Capture.h"
#include "Copy.h"
#include "Launch.h"

#include <algorithm>
#include <span>

using namespace ptx2ir::cuda;

namespace {
struct Executable {
  /// The nodes that it was made from, which name the bodies.
  Graph Nodes;
  std::vector<TaskBody> Bodies;
  /// One launch follows another, whatever their streams.
  TaskRef LastLaunch;

  void takeBodies(const Graph &From) {
    Bodies.clear();
    for (const std::shared_ptr<Node> &N : From)
      Bodies.push_back(N->Body);
  }
};
} // namespace

using StreamCall = std::function<cudaError_t(cudaStream_t)>;

void ptx2ir::cuda::resetGraphs() {
  global<Handles<Graph>>().clear();
  global<Handles<Executable>>().clear();
}

template <typename T, typename Function>
static cudaError_t with(const void *Handle, Function Body) {
  return unlessFaulted([&] {
    std::shared_ptr<T> Object = global<Handles<T>>().find(Handle);
    return Object ? Body(*Object) : cudaErrorInvalidValue;
  });
}

static cudaGraphNode_t handleOf(const std::shared_ptr<Node> &N) {
  return reinterpret_cast<cudaGraphNode_t>(N.get());
}

/// Returns the size of \p G if \p Handle isn't in it.
static size_t indexOf(const Graph &G, cudaGraphNode_t Handle) {
  return std::ranges::find(G, Handle, handleOf) - G.begin();
}

static cudaError_t captureBody(const StreamCall &Call, TaskBody &Result) {
  cudaStream_t Handle;
  if (cudaError_t Error =
          cudaStreamCreateWithFlags(&Handle, cudaStreamNonBlocking))
    return Error;
  cudaError_t Error = withStream(Handle, [&](const StreamRef &S) {
    beginCapture(S);
    cudaError_t Refusal = Call(Handle);
    Graph Nodes;
    endCapture(S, Nodes);
    if (!Nodes.empty())
      Result = Nodes.front()->Body;
    return Refusal;
  });
  cudaStreamDestroy(Handle);
  return Error;
}

static cudaError_t launchNode(const cudaKernelNodeParams *P, cudaStream_t S) {
  return P ? launch(P->func, {P->gridDim, P->blockDim, P->sharedMemBytes}, S,
                    P->kernelParams, P->extra)
           : cudaErrorInvalidValue;
}

static cudaError_t addNode(cudaGraphNode_t *Result, cudaGraph_t Handle,
                           const cudaGraphNode_t *After, size_t Count,
                           const StreamCall &Call) {
  return with<Graph>(Handle, [&](Graph &G) {
    if (!Result || (Count && !After))
      return cudaErrorInvalidValue;
    for (cudaGraphNode_t Earlier : std::span(After, Count))
      if (indexOf(G, Earlier) == G.size())
        return cudaErrorInvalidValue;
    auto Added = std::make_shared<Node>();
    if (cudaError_t Error = captureBody(Call, Added->Body))
      return Error;
    return give(Result, handleOf(G.emplace_back(Added)));
  });
}

cudaError_t cudaGraphCreate(cudaGraph_t *Result, unsigned Flags) {
  return unlessFaulted([&] {
    return Flags ? cudaErrorInvalidValue
                 : global<Handles<Graph>>().create(Result, {});
  });
}

cudaError_t cudaGraphClone(cudaGraph_t *Result, cudaGraph_t Handle) {
  return with<Graph>(Handle, [&](Graph G) {
    for (std::shared_ptr<Node> &N : G)
      N = std::make_shared<Node>(*N);
    return global<Handles<Graph>>().create(Result, std::move(G));
  });
}

cudaError_t cudaGraphDestroy(cudaGraph_t Handle) {
  return with<Graph>(Handle, [&](Graph &) {
    return global<Handles<Graph>>().destroy(Handle);
  });
}

cudaError_t cudaGraphGetNodes(cudaGraph_t Handle, cudaGraphNode_t *Nodes,
                              size_t *Count) {
  return with<Graph>(Handle, [&](const Graph &G) {
    if (!Nodes || !Count)
      return give(Count, G.size());
    for (size_t I = 0; I < *Count; ++I)
      Nodes[I] = I < G.size() ? handleOf(G[I]) : nullptr;
    return give(Count, std::min(*Count, G.size()));
  });
}

cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *Result, cudaGraph_t Handle,
                                  const cudaGraphNode_t *After, size_t Count) {
  return addNode(Result, Handle, After, Count,
                 [](cudaStream_t) { return cudaSuccess; });
}

cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *Result, cudaGraph_t Handle,
                                   const cudaGraphNode_t *After, size_t Count,
                                   const cudaKernelNodeParams *P) {
  return addNode(Result, Handle, After, Count,
                 [&](cudaStream_t S) { return launchNode(P, S); });
}

cudaError_t cudaGraphAddHostNode(cudaGraphNode_t *Result, cudaGraph_t Handle,
                                 const cudaGraphNode_t *After, size_t Count,
                                 const cudaHostNodeParams *P) {
  return addNode(Result, Handle, After, Count, [&](cudaStream_t S) {
    return P ? cudaLaunchHostFunc(S, P->fn, P->userData)
             : cudaErrorInvalidValue;
  });
}

cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *Result, cudaGraph_t Handle,
                                   const cudaGraphNode_t *After, size_t Count,
                                   const cudaMemcpy3DParms *P) {
  return addNode(Result, Handle, After, Count,
                 [&](cudaStream_t S) { return cudaMemcpy3DAsync(P, S); });
}

cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *Result,
                                     cudaGraph_t Handle,
                                     const cudaGraphNode_t *After, size_t Count,
                                     void *To, const void *From, size_t Size,
                                     cudaMemcpyKind Kind) {
  return addNode(Result, Handle, After, Count, [&](cudaStream_t S) {
    return cudaMemcpyAsync(To, From, Size, Kind, S);
  });
}

cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *Result, cudaGraph_t Handle,
                                   const cudaGraphNode_t *After, size_t Count,
                                   const cudaMemsetParams *P) {
  return addNode(Result, Handle, After, Count,
                 [&](cudaStream_t S) { return fill(S, P); });
}

cudaError_t cudaGraphInstantiate(cudaGraphExec_t *Result, cudaGraph_t Handle,
                                 unsigned long long Flags) {
  return with<Graph>(Handle, [&](const Graph &G) {
    if (Flags & ~uint64_t(cudaGraphInstantiateFlagAutoFreeOnLaunch |
                          cudaGraphInstantiateFlagUseNodePriority))
      return cudaErrorNotSupported;
    Executable E = {G};
    E.takeBodies(G);
    return global<Handles<Executable>>().create(Result, std::move(E));
  });
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *Result,
                                          cudaGraph_t Handle,
                                          unsigned long long Flags) {
  return cudaGraphInstantiate(Result, Handle, Flags);
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t Handle) {
  return with<Executable>(Handle, [&](Executable &) {
    return global<Handles<Executable>>().destroy(Handle);
  });
}

cudaError_t cudaGraphExecUpdate(cudaGraphExec_t Handle, cudaGraph_t From,
                                cudaGraphExecUpdateResultInfo *Info) {
  return with<Executable>(Handle, [&](Executable &E) {
    return with<Graph>(From, [&](const Graph &G) {
      bool Matches = G.size() == E.Nodes.size();
      if (Matches)
        E.takeBodies(G);
      give(Info, cudaGraphExecUpdateResultInfo{
                     Matches ? cudaGraphExecUpdateSuccess
                             : cudaGraphExecUpdateErrorTopologyChanged});
      return require(Matches, cudaErrorGraphExecUpdateFailure);
    });
  });
}

cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t Handle,
                                             cudaGraphNode_t Changed,
                                             const cudaKernelNodeParams *P) {
  return with<Executable>(Handle, [&](Executable &E) {
    size_t I = indexOf(E.Nodes, Changed);
    if (I == E.Nodes.size())
      return cudaErrorInvalidValue;
    TaskBody &Body = E.Bodies[I];
    return captureBody([&](cudaStream_t S) { return launchNode(P, S); }, Body);
  });
}

cudaError_t cudaGraphUpload(cudaGraphExec_t Handle, cudaStream_t In) {
  return with<Executable>(Handle, [&](Executable &) {
    return withRunningStream(In, [](const StreamRef &) { return cudaSuccess; });
  });
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t Handle, cudaStream_t In) {
  return with<Executable>(Handle, [&](Executable &E) {
    return withRunningStream(In, [&](const StreamRef &S) {
      for (const TaskBody &Body : E.Bodies)
        E.LastLaunch = global<Queue>().submit(S, {Body, {E.LastLaunch}});
      return cudaSuccess;
    });
  });
}
