//===- Cluster.cpp - Blocks that run together, and their barrier ----------===//

#include "Cluster.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

Cluster::Cluster(Grid &Parent, uint64_t LinearIndex)
    : Parent(Parent), Index(coordinatesOf(LinearIndex, Parent.Clusters)) {
  for (unsigned Rank : seq<unsigned>(Parent.ClusterExtent.volume()))
    append_range(Warps,
                 make_pointer_range(Blocks.emplace_back(*this, Rank).warps()));
  if (Parent.Checks)
    startChecks(LinearIndex);
}

void Cluster::startChecks(uint64_t LinearIndex) {
  // A block that is alone may have more, which would pass for another's.
  uint64_t SharedBytes = Blocks.front().Shared.top();
  if (Blocks.size() == 1 && SharedBytes > 1 << RankShift)
    Parent.fault(Parent.Code.kernel().Loc,
                 "there is too much shared memory for the checks");
  if (Parent.hasFaulted())
    return;
  Parent.Checks->learnLayout(Blocks.front());
  Checker.emplace(Parent.Checks->launch(), SharedBytes);
  Checker->start(LinearIndex);
  for (Block &B : Blocks) {
    B.Checker = &(*Checker)[B.Rank];
    // Cooperative groups count on finding it zeroed.
    if (Parent.Code.usesReservedShared())
      B.Checker->markWritten(B.sharedBase(), Block::ReservedBytes);
  }
}

Block *Cluster::findBlock(const Thread &T, uint64_t Rank) {
  if (Rank >= Blocks.size())
    T.fault(formatv("trap: a cluster of {0} has no rank {1}",
                    countOf(Blocks.size(), "block"), Rank));
  else if (Blocks[Rank].hasFinished())
    T.fault(formatv("exited block: this reaches {0}, of rank {1}, whose "
                    "threads have all exited",
                    Blocks[Rank].describe(), Rank));
  else
    return &Blocks[Rank];
  return nullptr;
}

SmallVector<unsigned> Cluster::ranksIn(uint64_t Mask) {
  SmallVector<unsigned> Ranks;
  for (; Mask; Mask &= Mask - 1)
    Ranks.push_back(countr_zero(Mask));
  return Ranks;
}

bool Cluster::hasFinished() const {
  return all_of(Blocks, [](const Block &B) { return B.hasFinished(); });
}

bool Cluster::isDeadlocked() const {
  return !hasFinished() &&
         none_of(Warps, [](const Warp *W) { return W->canRun(); });
}

void Cluster::reportDeadlock() {
  // One thread speaks for each place. Those that loop come first, since the
  // rest are probably waiting for them.
  SmallVector<const Thread *> Stuck;
  SmallPtrSet<const Instruction *, 8> Places;
  for (bool Looping : {true, false})
    for (Warp *W : Warps)
      for (const Thread &T : W->threads(Looping ? W->canRun() : W->live()))
        if (Places.insert(&T.instruction()).second)
          Stuck.push_back(&T);

  auto Plight = [](const Thread &T) {
    return T.describe() +
           (T.Parent.canRun() & laneBit(T.Lane)
                ? " loops here, and nothing that it reads can change"
                : " waits here for threads that never arrive");
  };
  if (Parent.hasFaulted())
    return;
  ArrayRef<const Thread *> Others = Stuck;
  if (!reportWrongTransactionCount(*this)) {
    const Thread &First = *Others.consume_front();
    Parent.fault(First.instruction().Loc, "deadlock: " + Plight(First), &First);
  }
  for (const Thread *T : Others)
    Parent.Dev.Diags.note(T->instruction().Loc, Plight(*T));
}

hash_code Cluster::hashState() const {
  hash_code State = hash_combine(Arrivals.size(), Waiting.size());
  for (const Block &B : Blocks)
    State = hash_combine(State, B.hashState());
  return State;
}

void Cluster::reachBarrier(Warp &W) {
  if (W.threads(W.live()).begin()->instruction().has(Modifier::Wait))
    wait(W);
  else
    arrive(W);
}

void Cluster::arrive(Warp &W) {
  auto [Arrival, IsNew] = Arrivals.try_emplace(&W, BarrierPhase);
  if (!IsNew && std::exchange(Arrival->second, BarrierPhase) == BarrierPhase)
    return W.threads(W.live()).begin()->fault(
        "a warp arrives twice before the cluster's barrier completes");
  if (Checker)
    W.Parent.Checker->arriveAtCluster(W.Index);
  for (Thread &T : W.threads(W.live()))
    W.resume(T);
  completeIfReady();
}

void Cluster::wait(Warp &W) {
  auto Arrival = Arrivals.find(&W);
  if (Arrival == Arrivals.end())
    W.threads(W.live()).begin()->fault(
        "deadlock: a warp waits at the cluster's barrier without arriving");
  else if (Arrival->second == BarrierPhase)
    Waiting.push_back(&W);
  else
    release(W);
}

/// No phase completes without \p W, so it has waited for the last that did.
void Cluster::release(Warp &W) {
  Arrivals.erase(&W);
  if (Checker)
    W.Parent.Checker->leaveClusterBarrier(W.Index);
  for (Thread &T : W.threads(W.live()))
    W.resume(T);
}

void Cluster::noteExit(const Thread &T) {
  if (!T.Parent.live() && !Arrivals.empty())
    completeIfReady();
}

void Cluster::completeIfReady() {
  if (any_of(Warps, [&](const Warp *W) {
        return W->live() && Arrivals.lookup_or(W, UINT64_MAX) != BarrierPhase;
      }))
    return;
  ++BarrierPhase;
  if (Checker)
    Checker->completeBarrier();
  for (Warp *W : std::exchange(Waiting, {}))
    release(*W);
}

} // namespace ptx2ir::sim
