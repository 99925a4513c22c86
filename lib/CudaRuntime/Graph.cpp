//===- Graph.cpp - Graphs, their nodes and their edges --------------------===//

#include "Graph.h"
#include "GraphMemory.h"
#include "Rules.h"

#include <algorithm>
#include <cstring>
#include <queue>
#include <set>

namespace ptx2ir::cuda {

bool operator==(const cudaGraphEdgeData &A, const cudaGraphEdgeData &B) {
  return !std::memcmp(&A, &B, sizeof A);
}

NodeRef Node::find(cudaGraphNode_t Handle) {
  NodeRef N = Named::find(Handle);
  return N && N->Owner ? N : nullptr;
}

Node *NodeCopies::find(const void *Original) const {
  auto It = Pairs.find(Original);
  Node *Copy = It == Pairs.end() ? nullptr : It->second.second.get();
  return Copy && Copy->Owner ? Copy : nullptr;
}

std::span<const GraphRef> graphsOf(const Operation &Work) {
  if (const auto *Child = std::get_if<ChildGraph>(&Work))
    return {&Child->Body, 1};
  if (const auto *Choice = std::get_if<Conditional>(&Work))
    return Choice->Bodies;
  return {};
}

static void detach(Node &N) {
  N.Owner = nullptr;
  N.Work = nullptr;
}

Graph::~Graph() {
  for (const NodeRef &N : Nodes)
    detach(*N);
}

cudaError_t Graph::findNodes(const cudaGraphNode_t *Given,
                             const cudaGraphEdgeData *Data, size_t Count,
                             std::vector<Edge> &Result) const {
  for (size_t I = 0; I < Count; ++I) {
    NodeRef N = Given ? Node::find(Given[I]) : nullptr;
    if (!N || N->Owner != this)
      return cudaErrorInvalidValue;
    Result.push_back({N.get(), Data ? Data[I] : cudaGraphEdgeData()});
  }
  return cudaSuccess;
}

/// Only kernels have ports, and only between two is an edge programmatic.
static bool isValid(const Edge &From, const Operation &To) {
  cudaGraphEdgeData Allowed = {};
  if (From.Other->as<KernelLaunch>()) {
    if (From.Data.from_port <= cudaGraphKernelNodePortLaunchCompletion)
      Allowed.from_port = From.Data.from_port;
    if (From.Data.type && std::holds_alternative<KernelLaunch>(To))
      Allowed.type = cudaGraphDependencyTypeProgrammatic;
  }
  return From.Data == Allowed;
}

static void link(const Edge &From, Node &To) {
  From.Other->Dependents.push_back({&To, From.Data});
  To.Dependencies.push_back(From);
}

static bool leadsTo(const std::vector<Edge> &Edges, const Node &N) {
  return std::ranges::find(Edges, &N, &Edge::Other) != Edges.end();
}

static void unlink(std::vector<Edge> &Edges, const Node &N) {
  Edges.erase(std::ranges::find(Edges, &N, &Edge::Other));
}

static bool hasDuplicates(std::span<const Edge> Edges) {
  std::set<Node *> Seen;
  return Edges.size() > 1 && !std::ranges::all_of(Edges, [&](const Edge &E) {
           return Seen.insert(E.Other).second;
         });
}

/// Whether \p Work may be in the body of a conditional node. A GPU takes no
/// host calls there, but here a library's kernels may be such.
static bool suitsBody(const Operation &Work) {
  switch (nodeTypeOf(Work)) {
  case CU_GRAPH_NODE_TYPE_KERNEL:
  case CU_GRAPH_NODE_TYPE_MEMCPY:
  case CU_GRAPH_NODE_TYPE_MEMSET:
  case CU_GRAPH_NODE_TYPE_HOST:
  case CU_GRAPH_NODE_TYPE_EMPTY:
  case CU_GRAPH_NODE_TYPE_CONDITIONAL:
    return true;
  case CU_GRAPH_NODE_TYPE_GRAPH:
    return std::ranges::all_of(
        std::get<ChildGraph>(Work).Body->nodes(),
        [](const NodeRef &N) { return suitsBody(*N->Work); });
  default:
    return false;
  }
}

static bool usesGraphMemory(const Operation &Work) {
  const auto *Child = std::get_if<ChildGraph>(&Work);
  return Child ? Child->Body->hasMemoryNodes()
               : std::holds_alternative<GraphAllocate>(Work) ||
                     std::holds_alternative<GraphFree>(Work);
}

cudaError_t Graph::checkPlace(const Operation &Work) const {
  if (parent() && usesGraphMemory(Work))
    return cudaErrorNotSupported;
  for (const Graph *G = this; G; G = G->parent().get()) {
    if (G->IsBody && !suitsBody(Work))
      return cudaErrorNotSupported;
    // A graph can be moved into another, but not into itself.
    if (const auto *Child = std::get_if<ChildGraph>(&Work);
        Child && Child->Body.get() == G)
      return cudaErrorInvalidValue;
  }
  return cudaSuccess;
}

void Graph::adopt(const Operation &Work) {
  HasMemoryNodes |= usesGraphMemory(Work);
  for (const GraphRef &Embedded : graphsOf(Work)) {
    Embedded->Self = nullptr;
    Embedded->Parent = weak_from_this();
    Embedded->IsBody = std::holds_alternative<Conditional>(Work);
  }
}

Node &Graph::append(OperationRef Work) {
  Node &N = *Nodes.emplace_back(std::make_shared<Node>());
  N.Owner = this;
  N.Place = std::prev(Nodes.end());
  N.Work = std::move(Work);
  adopt(*N.Work);
  return N;
}

cudaError_t Graph::add(Operation Work, std::span<const Edge> After,
                       Node *&Result) {
  if (!std::ranges::all_of(After,
                           [&](const Edge &E) { return isValid(E, Work); }))
    return cudaErrorInvalidValue;
  if (hasDuplicates(After))
    if (cudaError_t Error = breakRule(cudaErrorInvalidValue,
                                      "a node is given one dependency twice"))
      return Error;
  if (cudaError_t Error = checkPlace(Work))
    return Error;
  if (const auto *Allocate = std::get_if<GraphAllocate>(&Work))
    Allocate->Memory->setHome(*this);
  if (const auto *Free = std::get_if<GraphFree>(&Work))
    if (cudaError_t Error = Free->Memory->addFreeNode(*this))
      return Error;

  Result = &append(share(std::move(Work)));
  for (const Edge &E : After)
    if (E.Other->Dependents.empty() ||
        E.Other->Dependents.back().Other != Result)
      link(E, *Result);
  return cudaSuccess;
}

cudaError_t Graph::change(Node &N, Operation Work) {
  if (Work.index() != N.Work->index())
    return cudaErrorInvalidValue;
  if (usesGraphMemory(Work) || usesGraphMemory(*N.Work))
    return cudaErrorNotSupported;
  if (cudaError_t Error = checkPlace(Work))
    return Error;
  N.Work = share(std::move(Work));
  adopt(*N.Work);
  return cudaSuccess;
}

cudaError_t Graph::remove(Node &N) {
  if (HasMemoryNodes || Captures)
    return HasMemoryNodes ? cudaErrorNotSupported : cudaErrorIllegalState;
  for (const Edge &E : std::exchange(N.Dependencies, {}))
    unlink(E.Other->Dependents, N);
  for (const Edge &E : std::exchange(N.Dependents, {}))
    unlink(E.Other->Dependencies, N);
  detach(N);
  Nodes.erase(N.Place);
  return cudaSuccess;
}

cudaError_t Graph::connect(Edge From, Node &To) {
  // Either end may have thousands of edges, but seldom both.
  bool Exists = From.Other->Dependents.size() < To.Dependencies.size()
                    ? leadsTo(From.Other->Dependents, To)
                    : leadsTo(To.Dependencies, *From.Other);
  if (Exists || From.Other == &To || !isValid(From, *To.Work))
    return cudaErrorInvalidValue;
  link(From, To);
  return cudaSuccess;
}

cudaError_t Graph::disconnect(Edge From, Node &To) {
  auto It = std::ranges::find(To.Dependencies, From.Other, &Edge::Other);
  if (It == To.Dependencies.end() || It->Data != From.Data)
    return cudaErrorInvalidValue;
  To.Dependencies.erase(It);
  unlink(From.Other->Dependents, To);
  return cudaSuccess;
}

void Graph::copyEdges(const Graph &Other) {
  std::unordered_map<const Node *, Node *> Own;
  auto Next = Nodes.begin();
  for (const NodeRef &N : Other.Nodes)
    Own[N.get()] = Next++->get();
  auto Translate = [&](std::vector<Edge> Edges) {
    for (Edge &E : Edges)
      E.Other = Own[E.Other];
    return Edges;
  };
  for (auto [Theirs, N] : Own) {
    N->Dependencies = Translate(Theirs->Dependencies);
    N->Dependents = Translate(Theirs->Dependents);
  }
}

Node *Graph::sort() {
  // Until the order is known, Index is a node's place in the list.
  std::vector<Node *> Listed;
  std::vector<size_t> Waiting;
  std::priority_queue<size_t, std::vector<size_t>, std::greater<>> Ready;
  for (const NodeRef &N : Nodes) {
    N->Index = Listed.size();
    Listed.push_back(N.get());
    Waiting.push_back(N->Dependencies.size());
    if (N->Dependencies.empty())
      Ready.push(N->Index);
  }
  Order.clear();
  while (!Ready.empty()) {
    Order.push_back(Listed[Ready.top()]);
    Ready.pop();
    for (const Edge &E : Order.back()->Dependents)
      if (!--Waiting[E.Other->Index])
        Ready.push(E.Other->Index);
  }
  for (Node *N : Listed)
    if (Waiting[N->Index])
      return N;
  for (size_t I = 0; I < Order.size(); ++I)
    Order[I]->Index = I;
  return nullptr;
}

static OperationRef copyWork(const OperationRef &Work, NodeCopies *Copies) {
  if (const auto *Child = std::get_if<ChildGraph>(Work.get()))
    return share(ChildGraph{Child->Body->copy(Copies)});
  const auto *Choice = std::get_if<Conditional>(Work.get());
  if (!Choice)
    return Work;
  Conditional Copy = {Choice->On, Choice->Form};
  for (const GraphRef &Body : Choice->Bodies)
    Copy.Bodies.push_back(Body->copy(Copies));
  return share(std::move(Copy));
}

GraphRef Graph::copy(NodeCopies *Copies) const {
  auto Result = std::make_shared<Graph>();
  Result->Kept = Kept;
  for (const NodeRef &N : Nodes) {
    Node &Copy = Result->append(copyWork(N->Work, Copies));
    Copy.Tuning = N->Tuning;
    Copy.IsEnabled = N->IsEnabled;
    if (Copies)
      Copies->add(N, *Copy.Place);
  }
  Result->copyEdges(*this);
  return Result;
}

void Graph::forEachGraph(const std::function<void(Graph &)> &Body) {
  Body(*this);
  for (const NodeRef &N : Nodes)
    for (const GraphRef &Embedded : graphsOf(*N->Work))
      Embedded->forEachGraph(Body);
}

bool Graph::hasConditionalNodes() {
  bool Found = false;
  forEachGraph([&](Graph &G) { Found |= &G != this && G.IsBody; });
  return Found;
}

} // namespace ptx2ir::cuda
