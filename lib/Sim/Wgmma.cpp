//===- Wgmma.cpp - Matrix products by a warpgroup -------------------------===//
//
// Each warp computes its own 16 rows. The four meet only at a wait, which ends
// once all have committed the groups that it covers. Pipelines count on that:
// they let one thread give up a tile for the whole warpgroup.
//
//===----------------------------------------------------------------------===//

#include "Cluster.h"
#include "Fragments.h"
#include "SharedTile.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

constexpr unsigned WarpsPerGroup = 4;

/// The places of the operands of `wgmma.mma_async`. That for B follows each of
/// the last two.
enum : unsigned {
  Sums = 0,
  FactorA = 1,
  FactorB = 2,
  Metadata = 3,
  AddsSums = 5,
  SignOfA = 6,
  TransposesA = 8
};

/// The warps of the group of \p W, or those of them that the block has.
static auto warpgroupOf(const Warp &W) {
  std::deque<Warp> &Warps = W.Parent.warps();
  size_t First = alignDown(W.Index, WarpsPerGroup);
  return drop_end(drop_begin(Warps, First),
                  Warps.size() - std::min(First + WarpsPerGroup, Warps.size()));
}

static std::vector<Line> readFactor(Warp &W, const Fragment &F) {
  bool IsB = F.Which == Role::B;
  const Operand &Op = F.I.operand(IsB ? FactorB : FactorA);
  std::vector<Line> Lines;
  if (Op.is(OperandKind::Vector)) {
    Lines = F.gather(W, Op);
  } else {
    SharedTile Tile(W.thread(0), W.Parent,
                    uniformBits(W, Op, "a matrix descriptor"),
                    F.I.operand(TransposesA + IsB).Bits);
    Lines = IsB ? Tile.readLines(F.Format, 0, F.Columns, F.Rows)
                : Tile.readLines(F.Format, W.Index % WarpsPerGroup * F.Rows,
                                 F.Rows, F.Columns);
  }
  if (int32_t(F.I.operand(SignOfA + IsB).Bits) < 0)
    for (Line &L : Lines)
      L.negate();
  return Lines;
}

static void multiply(Warp &W, LaneMask Members, const Instruction &I) {
  if (!checkWholeWarp(W, Members, I))
    return;
  Thread &First = W.thread(0);
  if (size_t Count = range_size(warpgroupOf(W)); Count != WarpsPerGroup)
    return First.fault(
        formatv("a warpgroup needs 4 warps, but this one has {0}", Count));

  Fragment Left(I, Role::A, I.type(1)), D(I, Role::C, I.type());
  std::vector<Line> A = readFactor(W, Left);
  std::vector<Line> B = readFactor(W, {I, Role::B, I.type(2)});
  if (isSparse(I))
    Left.spread(W, Metadata, A);
  bool Adds = uniformBits(W, I.operand(AddsSums), "the predicate scale-d");
  DotProduct Dot(First.grid(), I, {I.type(), I.type(1), I.type(2), I.type()});
  D.multiply(W, Dot, A, B, D, Adds ? &I.operand(Sums) : nullptr);
  W.BusyRegisters.start(First);
}

static void commit(Warp &W, LaneMask Members, const Instruction &I) {
  if (!checkWholeWarp(W, Members, I))
    return;
  ++W.Groups.Committed;
  if (check::Block *Checker = W.Parent.Checker)
    Checker->commitProducts(W.Index);
  for (Warp &Other : warpgroupOf(W))
    if (&Other != &W)
      Other.completeCollectives();
}

/// How many groups must be complete after the wait \p I.
static uint64_t awaitedGroups(const Warp &W, const Instruction &I) {
  return W.Groups.Committed - std::min(W.Groups.Committed, I.operand(0).Bits);
}

static bool haveAllCommitted(Warp &W, const Instruction &I) {
  return all_of(warpgroupOf(W), [&](const Warp &Other) {
    return Other.Groups.Committed >= awaitedGroups(W, I);
  });
}

static void wait(Warp &W, LaneMask Members, const Instruction &I) {
  if (!checkWholeWarp(W, Members, I))
    return;
  uint64_t Count = awaitedGroups(W, I);
  for (Warp &Other : warpgroupOf(W))
    Other.Groups.Completed = std::max(Other.Groups.Completed, Count);
  W.BusyRegisters.releaseBefore(Count);
  if (check::Block *Checker = W.Parent.Checker)
    Checker->waitForProducts(W.Index);
}

Semantics wgmmaSemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::WgmmaMmaAsync:
    return Semantics::synchronized(multiply, nullptr);
  case Opcode::WgmmaFence:
    return Semantics::synchronized(meet, nullptr);
  case Opcode::WgmmaCommitGroup:
    return Semantics::synchronized(commit, nullptr);
  case Opcode::WgmmaWaitGroup:
    return Semantics::blocking(wait, haveAllCommitted);
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
