//===- Graphs.cpp - Graphs as a whole, their edges and their user objects -===//

#include "EdgeData.h"
#include "GraphDot.h"
#include "UserObjects.h"

#include <algorithm>
#include <climits>
#include <fstream>

using namespace ptx2ir::cuda;

cudaError_t cudaGraphCreate(cudaGraph_t *Result, unsigned Flags) {
  return unlessFaulted([&] {
    return Result && !Flags
               ? give(Result, std::make_shared<Graph>()->giveToProgram())
               : cudaErrorInvalidValue;
  });
}

cudaError_t cudaGraphDestroy(cudaGraph_t Handle) {
  return Graph::with(Handle, [](Graph &G) {
    if (G.Captures || !G.belongsToProgram())
      return G.Captures ? cudaErrorIllegalState : cudaErrorInvalidValue;
    G.takeFromProgram();
    return cudaSuccess;
  });
}

cudaError_t cudaGraphClone(cudaGraph_t *Result, cudaGraph_t Handle) {
  return Graph::with(Handle, [&](Graph &G) {
    if (!Result || G.isUnique())
      return Result ? cudaErrorNotSupported : cudaErrorInvalidValue;
    NodeCopies Copies;
    GraphRef Clone = G.copy(&Copies);
    Clone->Clones = std::move(Copies);
    return give(Result, Clone->giveToProgram());
  });
}

cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t *Result,
                                     cudaGraphNode_t Original,
                                     cudaGraph_t Clone) {
  return Graph::with(Clone, [&](Graph &G) {
    Node *N = G.Clones.find(Original);
    return N ? give(Result, N->handle()) : cudaErrorInvalidValue;
  });
}

cudaError_t cudaGraphDebugDotPrint(cudaGraph_t Handle, const char *Path,
                                   unsigned Flags) {
  return Graph::with(Handle, [&](Graph &G) {
    if (!Path)
      return cudaErrorInvalidValue;
    std::ofstream File(Path);
    printDot(G, Flags, File);
    return require(File.flush().good(), cudaErrorOperatingSystem);
  });
}

cudaError_t cudaGraphNodeGetType(cudaGraphNode_t Handle,
                                 cudaGraphNodeType *Type) {
  return Node::with(Handle, [&](Node &N) {
    return give(Type, cudaGraphNodeType(nodeTypeOf(*N.Work)));
  });
}

cudaError_t cudaGraphDestroyNode(cudaGraphNode_t Handle) {
  return Node::with(Handle, [](Node &N) { return N.Owner->remove(N); });
}

/// Gives a list as all these queries do. With no array, the count is that of
/// the list. Otherwise it says how much room there is, and what the list
/// doesn't fill is cleared.
static cudaError_t giveList(const std::vector<Edge> &List,
                            cudaGraphNode_t *Nodes, cudaGraphEdgeData *Data,
                            size_t *Count) {
  if (!Nodes || !Count)
    return Data ? cudaErrorInvalidValue : give(Count, List.size());
  size_t Given = std::min(*Count, List.size());
  if (!Data &&
      std::ranges::any_of(std::span(List).first(Given), isSet, &Edge::Data))
    return cudaErrorLossyQuery;
  for (size_t I = 0; I < *Count; ++I) {
    Nodes[I] = I < Given ? List[I].Other->handle() : nullptr;
    if (Data)
      Data[I] = I < Given ? List[I].Data : cudaGraphEdgeData();
  }
  return give(Count, Given);
}

static cudaError_t giveNodes(cudaGraph_t Handle, bool OnlyRoots,
                             cudaGraphNode_t *Nodes, size_t *Count) {
  return Graph::with(Handle, [&](Graph &G) {
    std::vector<Edge> List;
    for (const NodeRef &N : G.nodes())
      if (!OnlyRoots || N->Dependencies.empty())
        List.push_back({N.get()});
    return giveList(List, Nodes, nullptr, Count);
  });
}

cudaError_t cudaGraphGetNodes(cudaGraph_t Handle, cudaGraphNode_t *Nodes,
                              size_t *Count) {
  return giveNodes(Handle, /*OnlyRoots=*/false, Nodes, Count);
}

cudaError_t cudaGraphGetRootNodes(cudaGraph_t Handle, cudaGraphNode_t *Nodes,
                                  size_t *Count) {
  return giveNodes(Handle, /*OnlyRoots=*/true, Nodes, Count);
}

cudaError_t WITH_EDGE_DATA(cudaGraphGetEdges,
                           v2)(cudaGraph_t Handle, cudaGraphNode_t *From,
                               cudaGraphNode_t *To, cudaGraphEdgeData *Data,
                               size_t *Count) {
  return Graph::with(Handle, [&](Graph &G) {
    if (!Count || !From != !To)
      return cudaErrorInvalidValue;
    std::vector<Edge> Starts, Ends;
    for (const NodeRef &N : G.nodes())
      for (const Edge &E : N->Dependencies) {
        Starts.push_back(E);
        Ends.push_back({N.get()});
      }
    size_t Room = *Count;
    cudaError_t Error = giveList(Starts, From, Data, Count);
    return Error ? Error : giveList(Ends, To, nullptr, &Room);
  });
}

cudaError_t WITH_EDGE_DATA(cudaGraphNodeGetDependencies,
                           v2)(cudaGraphNode_t Handle, cudaGraphNode_t *Nodes,
                               cudaGraphEdgeData *Data, size_t *Count) {
  return Node::with(Handle, [&](Node &N) {
    return giveList(N.Dependencies, Nodes, Data, Count);
  });
}

cudaError_t WITH_EDGE_DATA(cudaGraphNodeGetDependentNodes,
                           v2)(cudaGraphNode_t Handle, cudaGraphNode_t *Nodes,
                               cudaGraphEdgeData *Data, size_t *Count) {
  return Node::with(Handle, [&](Node &N) {
    return giveList(N.Dependents, Nodes, Data, Count);
  });
}

/// Adds or removes all the edges, or else none.
static cudaError_t changeEdges(cudaGraph_t Handle, const cudaGraphNode_t *From,
                               const cudaGraphNode_t *To,
                               const cudaGraphEdgeData *Data, size_t Count,
                               bool Add) {
  return Graph::with(Handle, [&](Graph &G) {
    std::vector<Edge> Starts, Ends;
    if (G.findNodes(From, Data, Count, Starts) ||
        G.findNodes(To, nullptr, Count, Ends))
      return cudaErrorInvalidValue;
    if (!Add && Count && G.hasMemoryNodes())
      return cudaErrorNotSupported;
    auto Change = [&](size_t I, bool Connect) {
      return Connect ? G.connect(Starts[I], *Ends[I].Other)
                     : G.disconnect(Starts[I], *Ends[I].Other);
    };
    for (size_t I = 0; I < Count; ++I)
      if (cudaError_t Error = Change(I, Add)) {
        while (I--)
          Change(I, !Add);
        return Error;
      }
    return cudaSuccess;
  });
}

cudaError_t WITH_EDGE_DATA(cudaGraphAddDependencies,
                           v2)(cudaGraph_t Handle, const cudaGraphNode_t *From,
                               const cudaGraphNode_t *To,
                               const cudaGraphEdgeData *Data, size_t Count) {
  return changeEdges(Handle, From, To, Data, Count, /*Add=*/true);
}

cudaError_t WITH_EDGE_DATA(cudaGraphRemoveDependencies,
                           v2)(cudaGraph_t Handle, const cudaGraphNode_t *From,
                               const cudaGraphNode_t *To,
                               const cudaGraphEdgeData *Data, size_t Count) {
  return changeEdges(Handle, From, To, Data, Count, /*Add=*/false);
}

cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *Result,
                                             cudaGraph_t Handle,
                                             unsigned Default, unsigned Flags) {
  return Graph::with(Handle, [&](Graph &G) {
    if (!Result || Flags & ~cudaGraphCondAssignDefault)
      return cudaErrorInvalidValue;
    Condition &C =
        *G.Kept.Conditions.emplace_back(std::make_shared<Condition>());
    if (Flags)
      C.Default = Default;
    return give(Result, C.handle());
  });
}

static bool isCount(unsigned Count) { return Count && Count <= INT_MAX; }

template <typename Function>
static cudaError_t withObject(cudaUserObject_t Handle, unsigned Count,
                              Function Body) {
  return isCount(Count) ? UserObject::with(Handle, Body)
                        : report(cudaErrorInvalidValue);
}

cudaError_t cudaUserObjectCreate(cudaUserObject_t *Result, void *Data,
                                 cudaHostFn_t Destroy, unsigned Count,
                                 unsigned Flags) {
  return unlessFaulted([&] {
    if (!Result || !Destroy || !isCount(Count) ||
        Flags != cudaUserObjectNoDestructorSync)
      return cudaErrorInvalidValue;
    auto Object = std::make_shared<UserObject>(Destroy, Data);
    Object->retain(Count);
    return give(Result, Object->handle());
  });
}

cudaError_t cudaUserObjectRetain(cudaUserObject_t Handle, unsigned Count) {
  return withObject(Handle, Count, [&](UserObject &Object) {
    Object.retain(Count);
    return cudaSuccess;
  });
}

cudaError_t cudaUserObjectRelease(cudaUserObject_t Handle, unsigned Count) {
  return withObject(Handle, Count,
                    [&](UserObject &Object) { return Object.release(Count); });
}

cudaError_t cudaGraphRetainUserObject(cudaGraph_t In, cudaUserObject_t Handle,
                                      unsigned Count, unsigned Flags) {
  return Graph::with(In, [&](Graph &G) {
    return withObject(Handle, Count, [&](UserObject &Object) {
      if (Flags & ~cudaGraphUserObjectMove || (Flags && Object.release(Count)))
        return cudaErrorInvalidValue;
      G.Kept.Objects[Object.shared_from_this()] += Count;
      return cudaSuccess;
    });
  });
}

cudaError_t cudaGraphReleaseUserObject(cudaGraph_t In, cudaUserObject_t Handle,
                                       unsigned Count) {
  return Graph::with(In, [&](Graph &G) {
    return withObject(Handle, Count, [&](UserObject &Object) {
      auto It = G.Kept.Objects.find(Object.shared_from_this());
      if (It == G.Kept.Objects.end() || It->second < Count)
        return cudaErrorInvalidValue;
      if (!(It->second -= Count))
        G.Kept.Objects.erase(It);
      return cudaSuccess;
    });
  });
}
