//===- Reconvergence.cpp - The order in which diverged lanes run ----------===//

#include "Reconvergence.h"

#include "llvm/ADT/GraphTraits.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::ptx;
using namespace ptx2ir::sim;

namespace {
struct Node {
  const ptx::Instruction *Source;
  SmallVector<Node *, 2> Successors;
  Rank Ranks;
};
} // namespace

// NOLINTBEGIN(readability-identifier-naming): GraphTraits fixes the names.
template <> struct llvm::GraphTraits<Node *> {
  using NodeRef = Node *;
  using ChildIteratorType = Node **;
  static Node *getEntryNode(Node *N) { return N; }
  static Node **child_begin(Node *N) { return N->Successors.begin(); }
  static Node **child_end(Node *N) { return N->Successors.end(); }
};
// NOLINTEND(readability-identifier-naming)

static std::vector<Node> buildGraph(const ptx::Function &F) {
  std::vector<Node> Nodes(F.Body.size());
  for (auto [Index, I] : enumerate(F.Body)) {
    Nodes[Index].Source = &I;
    auto &Successors = Nodes[Index].Successors;
    for (const Operand &Label : reverse(I.labels()))
      Successors.push_back(&Nodes[Label.Target]);
    // What the search visits last ranks first.
    if (I.fallsThrough())
      Successors.push_back(&Nodes[Index + 1]);
  }
  return Nodes;
}

using NodeSet = SmallPtrSet<Node *, 32>;

static bool polls(const Node *N) {
  const ptx::Instruction &I = *N->Source;
  return I.Op == Opcode::Atom ||
         (I.Op == Opcode::Ld &&
          !is_contained({Modifier::None, Modifier::Weak},
                        I.modifier(ModifierGroup::Order)));
}

static bool needsOtherLanes(const Node *N) {
  return is_contained({Opcode::Bar, Opcode::Barrier, Opcode::BarWarpSync,
                       Opcode::Shfl, Opcode::Vote, Opcode::Match, Opcode::Redux,
                       Opcode::Activemask},
                      N->Source->Op);
}

/// A retry loop often has the head of the loop round it. This gives its nodes,
/// or none: the least cycle through the head, if that polls and meets no other
/// lanes.
static NodeSet findRetry(ArrayRef<Node *> Members) {
  Node *Head = Members.back();
  DenseMap<Node *, SmallVector<Node *, 2>> Predecessors;
  for (Node *N : Members)
    for (Node *To : N->Successors)
      Predecessors[To].push_back(N);

  NodeSet Least(Members.begin(), Members.end());
  for (Node *Latch : Predecessors.lookup(Head)) {
    NodeSet Cycle = {Head};
    for (SmallVector<Node *> Work = {Latch}; !Work.empty();)
      if (Node *N = Work.pop_back_val(); Cycle.insert(N).second)
        append_range(Work, Predecessors[N]);
    if (Cycle.size() < Least.size())
      Least = std::move(Cycle);
  }
  if (Least.size() == Members.size() || none_of(Least, polls) ||
      any_of(Least, needsOtherLanes))
    Least.clear();
  return Least;
}

/// Ranks all that \p Entry reaches, and uses up the edges.
static void rankFrom(Node *Entry, uint32_t &Next) {
  std::vector<std::pair<std::vector<Node *>, bool>> Components;
  for (auto It = scc_begin(Entry); !It.isAtEnd(); ++It)
    Components.emplace_back(*It, It.hasCycle());

  for (auto &[Members, IsLoop] : reverse(Components)) {
    Node *Head = Members.back();
    if (!IsLoop) {
      Head->Ranks.Own = Next++;
      continue;
    }
    // Without its back edges and exits, a loop is a smaller case of the same.
    NodeSet Body(Members.begin(), std::prev(Members.end()));
    NodeSet Retry = findRetry(Members);
    SmallVector<Node *> Latches;
    for (Node *N : Members) {
      bool Retries = Retry.contains(N);
      if (!Retries && is_contained(N->Successors, Head))
        Latches.push_back(N);
      erase_if(N->Successors, [&](Node *To) {
        return !Body.contains(To) && !(Retries && To == Head);
      });
    }
    rankFrom(Head, Next);
    if (Retry.empty())
      Head->Ranks.Latch = Next;
    else
      for (Node *Latch : Latches)
        Latch->Ranks.OuterLatch = Next;
    ++Next;
  }
}

std::vector<Rank> ptx2ir::sim::rankInstructions(const ptx::Function &F) {
  std::vector<Node> Nodes = buildGraph(F);
  uint32_t Next = 0;
  rankFrom(&Nodes.front(), Next);
  std::vector<Rank> Ranks;
  for (const Node &N : Nodes)
    Ranks.push_back(N.Ranks);
  return Ranks;
}
