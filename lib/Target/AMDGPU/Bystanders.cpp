//===- Bystanders.cpp - What the lanes that stand still could go on to do -===//
//
// From each divergent branch we follow the parties of lanes in the order in
// which they run, until only one is left. LLVM may run the sides of a branch in
// either order, so a party also counts as standing in each block that it has
// passed, unless that block leads to the one that is running.
//
//===----------------------------------------------------------------------===//

#include "Bystanders.h"
#include "Barriers.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/ADT/SparseBitVector.h"
#include "llvm/IR/Constant.h"

#include <map>

using namespace llvm;

namespace ptx2ir::amdgpu {

bool Bystanders::mayWriteFrom(const BasicBlock *BB) const {
  // A warp routine may store, and needs only the lanes of its own warp.
  return Ahead.first(BB) &
         (WriteMemory | (Lanes > WarpSize ? ReachRoutine : 0U));
}

/// Whether lanes at the collectives \p A and \p B name the same members. A mask
/// that each lane computes for itself may well name only its side of a branch.
static bool mustMeet(const Instruction &A, const Instruction &B) {
  const Value *Mask = A.getOperand(0);
  return getPrimitive(&A) == getPrimitive(&B) && Mask == B.getOperand(0) &&
         (isa<Constant>(Mask) || getPrimitive(Mask) == Primitive::Ballot ||
          getPrimitive(Mask) == Primitive::ActiveMask);
}

/// Follows the lanes that one branch parts.
class Bystanders::Walk {
public:
  Walk(Bystanders &Result, const WaveOrder &Order)
      : Result(Result), Order(Order) {}

  void run(const BasicBlock *Branch);

private:
  /// Lanes at a block, or at a whole loop if the block is its header.
  struct Stop {
    const BasicBlock *Block;
    /// The lanes of one party are never at two stops at once.
    unsigned Party;
    /// The members of Passed that lead here.
    SparseBitVector<> Behind;
  };

  void arrive(const BasicBlock *From, const Stop &Next);
  bool areApart() const;
  SmallVector<const Instruction *> collectivesAt(const Stop &S) const;
  ArrayRef<const BasicBlock *> blocksOf(const Stop &S) const;
  void noteBystanders(const Stop &Running);
  void leave(Stop Running);

  Bystanders &Result;
  const WaveOrder &Order;
  std::map<WaveOrder::Position, Stop> Waiting;
  SmallVector<Stop, 0> Passed;
  unsigned Parties = 0;
};

void Bystanders::Walk::arrive(const BasicBlock *From, const Stop &Next) {
  if (Result.Ahead.isAsGoodAsExited(Next.Block) && succ_empty(Next.Block))
    return;
  auto [There, IsFirst] =
      Waiting.try_emplace(Order.after(From, Next.Block), Next);
  if (IsFirst)
    return;
  There->second.Behind |= Next.Behind;
  if (There->second.Party != Next.Party)
    There->second.Party = Parties++;
}

bool Bystanders::Walk::areApart() const {
  // Lanes that have gone ahead to the end may, in fact, not have started.
  return any_of(make_second_range(Waiting), [&](const Stop &S) {
    return S.Party != Waiting.begin()->second.Party ||
           any_of(enumerate(Passed), [&](const auto &Earlier) {
             const auto &[Index, Other] = Earlier;
             return Other.Party != S.Party &&
                    !Result.Ahead.isAsGoodAsExited(Other.Block) &&
                    !S.Behind.test(Index);
           });
  });
}

ArrayRef<const BasicBlock *> Bystanders::Walk::blocksOf(const Stop &S) const {
  if (Order.loops().isLoopHeader(S.Block))
    return Order.loops()[S.Block]->getBlocks();
  return S.Block;
}

SmallVector<const Instruction *>
Bystanders::Walk::collectivesAt(const Stop &S) const {
  SmallVector<const Instruction *> Found;
  if (Result.ahead(S.Block) & ReachCollective)
    for (const BasicBlock *BB : blocksOf(S))
      for (const Instruction &I : *BB)
        if (isCollective(I))
          Found.push_back(&I);
  return Found;
}

void Bystanders::Walk::noteBystanders(const Stop &Running) {
  unsigned Others = 0;
  bool HasWriters = false;
  auto Note = [&](const Stop &Other) {
    Others |= Result.ahead(Other.Block);
    HasWriters |= Result.mayWriteFrom(Other.Block);
  };
  for (const Stop &Other : make_second_range(Waiting))
    if (Other.Party != Running.Party)
      Note(Other);

  SmallVector<const Instruction *> Own = collectivesAt(Running);
  for (auto [Index, Other] : enumerate(Passed)) {
    if (Other.Party == Running.Party || Running.Behind.test(Index))
      continue;
    Note(Other);
    for (const Instruction *Mine : Own)
      for (const Instruction *Theirs : collectivesAt(Other))
        if (mustMeet(*Mine, *Theirs))
          Result.Mirrored.insert(Mine);
  }
  for (const BasicBlock *BB : blocksOf(Running)) {
    Result.Around[BB] |= Others;
    if (HasWriters)
      Result.HoldingWriters.insert(BB);
  }
}

void Bystanders::Walk::leave(Stop Running) {
  Running.Behind.set(Passed.size());
  const Loop *Whole = Order.loops().isLoopHeader(Running.Block)
                          ? Order.loops()[Running.Block]
                          : nullptr;
  for (const BasicBlock *BB : blocksOf(Running))
    for (const BasicBlock *Next : successors(BB))
      if (!Whole || !Whole->contains(Next))
        arrive(BB, {Next, Running.Party, Running.Behind});
  Passed.push_back({Running.Block, Running.Party});
}

void Bystanders::Walk::run(const BasicBlock *Branch) {
  for (const BasicBlock *Side : successors(Branch))
    arrive(Branch, {Side, Parties++});
  while (areApart()) {
    Stop Running = std::move(Waiting.extract(Waiting.begin()).mapped());
    noteBystanders(Running);
    leave(std::move(Running));
  }
}

/// One of a wave's two warps needs no help from the other to arrive at a
/// barrier for part of the block. That may release a third, as a write would.
static unsigned getProspectsOfTwoWarps(const Instruction &I) {
  return getProspects(I) | (isPartialBarrier(I) ? WriteShared : 0U);
}

Bystanders::Bystanders(Function &Kernel, const WaveOrder &Order, unsigned Lanes,
                       Divergence Kind)
    : Lanes(Lanes),
      Ahead(Kernel, Lanes,
            Lanes > WarpSize ? getProspectsOfTwoWarps : getProspects) {
  for (const BasicBlock *Branch : findDivergentBranches(Kernel, Lanes, Kind)) {
    Divergent.insert(Branch);
    Walk(*this, Order).run(Branch);
  }
}

} // namespace ptx2ir::amdgpu
