//===- GraphUpdate.cpp - What may change in an instantiated graph ---------===//
//
// Nodes are matched as CUDA does it: the exits of the two graphs in the order
// that they were added, and from there each node's dependencies in the order of
// their edges.
//
//===----------------------------------------------------------------------===//

#include "GraphUpdate.h"
#include "Rules.h"

#include <algorithm>

namespace ptx2ir::cuda {

static bool isLinear(cudaExtent Size) {
  return Size.height <= 1 && Size.depth <= 1;
}

static bool keepsShape(const Fill &Old, const Fill &New) {
  if (isLinear(Old.Size) && isLinear(New.Size))
    return true;
  cudaMemsetParams A = parametersOf(Old), B = parametersOf(New);
  return std::tie(A.width, A.height, A.pitch, A.elementSize) ==
         std::tie(B.width, B.height, B.pitch, B.elementSize);
}

static auto placeOf(const Region &R) {
  return std::tie(R.Start, R.RowPitch, R.SlicePitch);
}

/// A copy of one dimension may even change its direction.
static bool keepsShape(const Copy &Old, const Copy &New) {
  if (isLinear(Old.Size) && isLinear(New.Size))
    return !Old.To.Array == !New.To.Array && !Old.From.Array == !New.From.Array;
  return placeOf(Old.Target) == placeOf(New.Target) &&
         placeOf(Old.Source) == placeOf(New.Source) &&
         std::tie(Old.Size.width, Old.Size.height, Old.Size.depth) ==
             std::tie(New.Size.width, New.Size.height, New.Size.depth);
}

/// Whether a GPU can change a node so. Both are of one kind.
static bool isAllowed(const Operation &Old, const Operation &New) {
  if (const auto *Launch = std::get_if<KernelLaunch>(&Old))
    return Launch->Given.Cooperative ==
           std::get<KernelLaunch>(New).Given.Cooperative;
  if (const auto *F = std::get_if<Fill>(&Old))
    return keepsShape(*F, std::get<Fill>(New));
  if (const auto *C = std::get_if<Copy>(&Old))
    return keepsShape(*C, std::get<Copy>(New));
  if (const auto *Choice = std::get_if<Conditional>(&Old)) {
    const auto &Other = std::get<Conditional>(New);
    return Choice->Form == Other.Form &&
           Choice->Bodies.size() == Other.Bodies.size();
  }
  return true;
}

/// A change to one node is more restricted than an update of the whole graph.
static bool isAllowedAlone(const Operation &Old, const Operation &New) {
  if (Old.index() != New.index() || !isAllowed(Old, New))
    return false;
  if (const auto *C = std::get_if<Copy>(&New))
    return !isEmpty(C->Size) && isLinear(C->Size) &&
           isLinear(std::get<Copy>(Old).Size);
  const auto *F = std::get_if<Fill>(&New);
  return !F || !isEmpty(F->Size);
}

/// Whether a node is any work but that of a kernel, a copy, a fill or the host.
/// The others are interchangeable here.
static bool isSpecial(const Operation &Work) {
  CUgraphNodeType Type = nodeTypeOf(Work);
  return Type > CU_GRAPH_NODE_TYPE_HOST && Type != CU_GRAPH_NODE_TYPE_EMPTY;
}

cudaError_t updateNode(Node &Own, Operation Work) {
  if (Work.index() != Own.Work->index() &&
      (isSpecial(*Own.Work) || !std::holds_alternative<KernelLaunch>(Work)))
    return cudaErrorInvalidValue;
  if (!isAllowedAlone(*Own.Work, Work))
    if (cudaError_t Error = breakRule(
            cudaErrorInvalidValue,
            "a node of an executable graph is changed in more than it may be"))
      return Error;
  Own.Work = share(std::move(Work));
  return cudaSuccess;
}

namespace {
class Matching {
public:
  explicit Matching(uint64_t Flags) : Flags(Flags) {}

  bool match(Graph &Own, Graph &From);
  /// Matches nodes by their places, and makes the edges agree.
  void force(Graph &Own, Graph &From);
  void apply();

  cudaGraphExecUpdateResultInfo Failure = {};

private:
  bool fail(cudaGraphExecUpdateResult Result, Node *At = nullptr,
            Node *From = nullptr) {
    Failure = {Result, At ? At->handle() : nullptr,
               From ? From->handle() : nullptr};
    return false;
  }
  bool pair(Node &Own, Node &From);
  bool compare(Node &Own, Node &From);

  uint64_t Flags;
  /// In each pair, the executable's is first.
  std::vector<std::pair<Graph *, Graph *>> Graphs;
  std::vector<std::pair<Node *, Node *>> Pairs;
  std::unordered_map<Node *, Node *> Partners;
};
} // namespace

static std::vector<Node *> exitsOf(const Graph &G) {
  std::vector<Node *> Exits;
  for (const NodeRef &N : G.nodes())
    if (N->Dependents.empty())
      Exits.push_back(N.get());
  return Exits;
}

/// Fails if either has another partner already.
bool Matching::pair(Node &Own, Node &From) {
  if (auto It = Partners.find(&Own); It != Partners.end())
    return It->second == &From;
  Partners[&Own] = &From;
  Pairs.emplace_back(&Own, &From);
  return Partners.emplace(&From, &Own).second;
}

bool Matching::compare(Node &Own, Node &From) {
  if (Own.Dependencies.size() != From.Dependencies.size())
    return fail(cudaGraphExecUpdateErrorTopologyChanged, &From);
  for (size_t I = 0; I < Own.Dependencies.size(); ++I) {
    const Edge &Ours = Own.Dependencies[I], &Theirs = From.Dependencies[I];
    if (Ours.Data != Theirs.Data || !pair(*Ours.Other, *Theirs.Other))
      return fail(cudaGraphExecUpdateErrorTopologyChanged, &From, Theirs.Other);
  }
  if (Own.Work->index() != From.Work->index())
    return fail(cudaGraphExecUpdateErrorNodeTypeChanged, &From);
  if (!isAllowed(*Own.Work, *From.Work))
    return fail(Own.as<KernelLaunch>()
                    ? cudaGraphExecUpdateErrorAttributesChanged
                    : cudaGraphExecUpdateErrorParametersChanged,
                &From);
  if (Flags & cudaGraphInstantiateFlagUseNodePriority &&
      Own.Tuning.priority() != From.Tuning.priority())
    return fail(cudaGraphExecUpdateErrorAttributesChanged, &From);
  std::span Ours = graphsOf(*Own.Work), Theirs = graphsOf(*From.Work);
  for (size_t I = 0; I < Ours.size(); ++I)
    Graphs.emplace_back(Ours[I].get(), Theirs[I].get());
  return true;
}

bool Matching::match(Graph &Own, Graph &From) {
  Graphs = {{&Own, &From}};
  // Comparing two nodes adds to both lists.
  for (size_t G = 0, N = 0; G < Graphs.size(); ++G) {
    auto [Ours, Theirs] = Graphs[G];
    if (Ours->nodes().size() != Theirs->nodes().size())
      return fail(cudaGraphExecUpdateErrorTopologyChanged);
    std::vector<Node *> OurExits = exitsOf(*Ours),
                        TheirExits = exitsOf(*Theirs);
    if (OurExits.size() != TheirExits.size())
      return fail(cudaGraphExecUpdateErrorTopologyChanged, TheirExits.back());
    for (size_t I = 0; I < OurExits.size(); ++I)
      pair(*OurExits[I], *TheirExits[I]);
    for (; N < Pairs.size(); ++N)
      if (!compare(*Pairs[N].first, *Pairs[N].second))
        return false;
  }
  return true;
}

void Matching::force(Graph &Own, Graph &From) {
  Graphs = {{&Own, &From}};
  Pairs.clear();
  auto Next = From.nodes().begin();
  for (const NodeRef &N : Own.nodes())
    Pairs.emplace_back(N.get(), Next++->get());
  Own.copyEdges(From);
}

void Matching::apply() {
  for (auto [Own, From] : Graphs)
    Own->Kept = From->Kept;
  for (auto [Own, From] : Pairs) {
    Own->Tuning = From->Tuning;
    // An embedded graph stays, and its own nodes are among the pairs.
    if (const auto *Choice = Own->as<Conditional>())
      Own->Work = share(Conditional{From->as<Conditional>()->On, Choice->Form,
                                    Choice->Bodies});
    else if (!Own->as<ChildGraph>())
      Own->Work = From->Work;
  }
}

static bool hasSpecialNodes(const Graph &G) {
  return std::ranges::any_of(
      G.nodes(), [](const NodeRef &N) { return isSpecial(*N->Work); });
}

cudaError_t updateGraph(Graph &Own, Graph &From, uint64_t Flags,
                        cudaGraphExecUpdateResultInfo &Info) {
  Matching M(Flags);
  if (!M.match(Own, From)) {
    if (Own.parent() || Own.nodes().size() != From.nodes().size() ||
        hasSpecialNodes(Own) || hasSpecialNodes(From) ||
        breakRule(cudaErrorGraphExecUpdateFailure,
                  "an executable graph is updated from one that differs in "
                  "its edges, or in more of a node than may change")) {
      Info = M.Failure;
      return cudaErrorGraphExecUpdateFailure;
    }
    M.force(Own, From);
  }
  M.apply();
  Info = {cudaGraphExecUpdateSuccess};
  return cudaSuccess;
}

} // namespace ptx2ir::cuda
