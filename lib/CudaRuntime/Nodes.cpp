//===- Nodes.cpp - Adding, reading and changing nodes, for both APIs ------===//

#include "Nodes.h"
#include "Events.h"
#include "Executable.h"
#include "GraphMemory.h"

#include <algorithm>

namespace ptx2ir::cuda {

cudaError_t addNode(cudaGraphNode_t *Result, cudaGraph_t In, NodeList After,
                    const Maker &Make) {
  return Graph::with(In, [&](Graph &G) {
    std::vector<Edge> Edges;
    if (!Result || G.findNodes(After.Nodes, After.Data, After.Count, Edges))
      return cudaErrorInvalidValue;
    Operation Work;
    if (cudaError_t Error = Make(G, Work))
      return Error;
    Node *Added;
    cudaError_t Error = G.add(std::move(Work), Edges, Added);
    return Error ? Error : give(Result, Added->handle());
  });
}

static bool canChange(const Node &N) {
  return !N.as<GraphAllocate>() && !N.as<GraphFree>() && !N.as<Conditional>();
}

cudaError_t setNode(cudaGraphNode_t Handle, const Maker &Make) {
  return Node::with(Handle, [&](Node &N) {
    if (!canChange(N))
      return cudaErrorNotSupported;
    Operation Work = *N.Work;
    cudaError_t Error = Make(*N.Owner, Work);
    return Error ? Error : N.Owner->change(N, std::move(Work));
  });
}

cudaError_t setExecutableNode(cudaGraphExec_t In, cudaGraphNode_t Original,
                              const Maker &Make) {
  return Executable::with(In, [&](Executable &E) {
    Node *N;
    if (cudaError_t Error = E.find(Original, N))
      return Error;
    if (!canChange(*N))
      return cudaErrorNotSupported;
    Operation Work = *N->Work;
    cudaError_t Error = Make(*N->Owner, Work);
    return Error ? Error : E.change(*N, std::move(Work));
  });
}

Maker emptyMaker() {
  return maker<Empty>([](Empty &) { return cudaSuccess; });
}

Maker refusal(cudaError_t Error) {
  return [=](Graph &, Operation &) { return Error; };
}

Maker kernelMaker(const cudaKernelNodeParams *P) {
  return [P](Graph &, Operation &Work) {
    if (!P)
      return cudaErrorInvalidValue;
    const auto *Old = std::get_if<KernelLaunch>(&Work);
    Configuration C = Old ? Old->Given : Configuration();
    // A node keeps even the cluster that its earlier kernel required.
    if (KernelRef K; Old && !findKernel(P->func, K) && !clusterOf(*K, {}).x)
      C.Cluster = Old->Cluster;
    C.Grid = P->gridDim;
    C.Block = P->blockDim;
    C.SharedBytes = P->sharedMemBytes;
    return makeLaunch(P->func, C, P->kernelParams, P->extra,
                      Work.emplace<KernelLaunch>());
  };
}

Maker fillMaker(const cudaMemsetParams *P) {
  return maker<Fill>([P](Fill &F) { return makeFill(P, F); });
}

Maker hostMaker(const cudaHostNodeParams *P) {
  return maker<HostCall>([P](HostCall &Call) {
    return P && P->fn ? give(&Call, HostCall{P->fn, P->userData})
                      : cudaErrorInvalidValue;
  });
}

Maker childMaker(cudaGraph_t Handle, bool Move) {
  return maker<ChildGraph>([=](ChildGraph &Child) {
    GraphRef G = Graph::find(Handle);
    if (!G || (Move && (!G->belongsToProgram() || !G->Instance.expired())))
      return cudaErrorInvalidValue;
    if (Move ? G->hasConditionalNodes() : G->isUnique())
      return cudaErrorNotSupported;
    Child.Body = Move ? G : G->copy();
    return cudaSuccess;
  });
}

template <typename Kind> static Maker eventMaker(cudaEvent_t Handle) {
  return maker<Kind>([=](Kind &Use) {
    Use.Of = global<Handles<Event>>().find(Handle);
    return require(Use.Of != nullptr);
  });
}

Maker recordMaker(cudaEvent_t Handle) {
  return eventMaker<EventRecord>(Handle);
}
Maker waitMaker(cudaEvent_t Handle) { return eventMaker<EventWait>(Handle); }

Maker allocationMaker(const cudaMemAllocNodeParams *P) {
  return maker<GraphAllocate>([P](GraphAllocate &Allocate) {
    return P ? GraphAllocation::make(*P, Allocate.Memory)
             : cudaErrorInvalidValue;
  });
}

Maker freeMaker(void *Start) {
  return maker<GraphFree>([Start](GraphFree &Free) {
    Free.Memory = GraphAllocation::find(Start);
    return require(Free.Memory != nullptr);
  });
}

/// The condition may belong to \p In, or to a graph that it is embedded in.
static std::shared_ptr<Condition>
findCondition(const Graph *In, cudaGraphConditionalHandle Handle) {
  for (; In; In = In->parent().get()) {
    const auto &Own = In->Kept.Conditions;
    auto It = std::find_if(Own.rbegin(), Own.rend(), [&](const auto &C) {
      return C->handle() == Handle;
    });
    if (It != Own.rend())
      return *It;
  }
  return nullptr;
}

static cudaError_t makeConditional(const cudaConditionalNodeParams &P,
                                   const Graph &In, Conditional &Result) {
  constexpr unsigned MaxBodies[] = {/*If=*/2, /*While=*/1, /*Switch=*/~0u};
  Result.On = findCondition(&In, P.handle);
  if (!Result.On || unsigned(P.type) > Conditional::Switch || !P.size ||
      P.size > MaxBodies[P.type])
    return cudaErrorInvalidValue;
  Result.Form = Conditional::Forms(P.type);
  for (unsigned I = 0; I < P.size; ++I)
    Result.BodyHandles.push_back(
        Result.Bodies.emplace_back(std::make_shared<Graph>())->handle());
  return cudaSuccess;
}

/// The members of the union are later versions of the structures that the
/// functions for each kind take, and begin with the same fields.
template <typename T, typename Later> static const T *earlier(const Later &P) {
  static_assert(sizeof(T) <= sizeof(Later));
  return reinterpret_cast<const T *>(&P);
}

Maker anyMaker(const cudaGraphNodeParams *P) {
  if (!P)
    return refusal(cudaErrorInvalidValue);
  switch (P->type) {
  case cudaGraphNodeTypeEmpty:
    return emptyMaker();
  case cudaGraphNodeTypeKernel:
    return kernelMaker(earlier<cudaKernelNodeParams>(P->kernel));
  case cudaGraphNodeTypeMemcpy:
    return P->memcpy.flags ? refusal(cudaErrorInvalidValue)
                           : copyMaker(&P->memcpy.copyParams);
  case cudaGraphNodeTypeMemset:
    return fillMaker(earlier<cudaMemsetParams>(P->memset));
  case cudaGraphNodeTypeHost:
    return hostMaker(earlier<cudaHostNodeParams>(P->host));
  case cudaGraphNodeTypeGraph:
#if CUDART_VERSION >= 12090
    if (P->graph.ownership == cudaGraphChildGraphOwnershipMove)
      return childMaker(P->graph.graph, /*Move=*/true);
    if (P->graph.ownership != cudaGraphChildGraphOwnershipClone)
      return refusal(cudaErrorInvalidValue);
#endif
    return childMaker(P->graph.graph);
  case cudaGraphNodeTypeWaitEvent:
    return waitMaker(P->eventWait.event);
  case cudaGraphNodeTypeEventRecord:
    return recordMaker(P->eventRecord.event);
  case cudaGraphNodeTypeMemAlloc:
    return allocationMaker(earlier<cudaMemAllocNodeParams>(P->alloc));
  case cudaGraphNodeTypeMemFree:
    return freeMaker(P->free.dptr);
  case cudaGraphNodeTypeConditional:
    return [P](Graph &In, Operation &Work) {
      return makeConditional(P->conditional, In, Work.emplace<Conditional>());
    };
  case cudaGraphNodeTypeExtSemaphoreSignal:
  case cudaGraphNodeTypeExtSemaphoreWait:
    return refusal(cudaErrorNotSupported);
  default:
    return refusal(cudaErrorInvalidValue);
  }
}

void giveResults(cudaGraphNode_t Added, cudaGraphNodeParams &P) {
  NodeRef N = Node::find(Added);
  if (const auto *Allocate = N->as<GraphAllocate>())
    P.alloc.dptr = Allocate->Memory->start();
  else if (const auto *Choice = N->as<Conditional>())
    P.conditional.phGraph_out =
        const_cast<cudaGraph_t *>(Choice->BodyHandles.data());
}

} // namespace ptx2ir::cuda
