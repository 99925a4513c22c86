//===- Warp.cpp - Up to 32 threads that share an instruction stream -------===//
//
// Every thread has its own program counter. Each step runs the lanes that are
// furthest behind (see Reconvergence.h). Lanes that seem to loop in wait for
// another thread end the warp's turn. Code may count on lockstep after such a
// wait, so they hold back the other lanes for as long as another warp might end
// it. Then the warp parts: until its lanes meet again, those that wait yield to
// the rest.
//
//===----------------------------------------------------------------------===//

#include "Warp.h"

#include "Cluster.h"
#include "Transactions.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

Warp::Warp(Block &Parent, unsigned Index, unsigned Size)
    : Parent(Parent), Index(Index), Live(maskTrailingOnes<LaneMask>(Size)),
      Runnable(Live) {
  Threads.reserve(Size);
  for (unsigned Lane = 0; Lane != Size; ++Lane)
    Threads.emplace_back(*this, Lane);
}

void Warp::runTurn(uint64_t Steps) {
  IsHolding = IsLagging = false;
  for (; Steps && Runnable && !IsHolding && !IsLagging &&
         !Parent.Parent.mustEnd();
       --Steps) {
    LaneMask Group = furthestBehind();
    if (threads(Group).begin()->isAtLatch())
      beginIteration(Group);
    else
      step(Group);
  }
  if (!Runnable)
    std::swap(Runnable, Yielded);
}

LaneMask Warp::furthestBehind() {
  const Thread *Leader = nullptr;
  LaneMask Group = 0;
  for (const Thread &T : threads(Runnable)) {
    auto Order = Leader ? T.comparePlace(*Leader) : std::strong_ordering::less;
    if (Order < 0) {
      Leader = &T;
      Group = 0;
    }
    if (Order <= 0)
      Group |= laneBit(T.Lane);
  }
  return Group;
}

void Warp::beginIteration(LaneMask Group) {
  Thread::Pace Slowest = Thread::Pace::Works;
  for (Thread &T : threads(Group))
    Slowest = std::max(Slowest, T.beginIteration());
  if (Slowest == Thread::Pace::Works)
    return;
  Grid &G = Parent.Parent;
  G.noteYield();
  if (Slowest == Thread::Pace::Waits && Group != Runnable && Patience) {
    // Memory may go on changing to no purpose, so that only slows the count.
    constexpr unsigned IdleCost = 8;
    Patience -= std::min(Patience, G.wasIdle() ? IdleCost : 1);
    IsHolding = true;
    return;
  }
  Runnable &= ~Group;
  Yielded |= Group;
}

bool Warp::part() {
  if (IsHolding)
    Patience = 0;
  return IsHolding;
}

void Warp::step(LaneMask Group) {
  Grid &G = Parent.Parent;
  Thread &Leader = *threads(Group).begin();
  const Instruction &I = Leader.instruction();
  const Semantics &S = Leader.semantics();
  if (G.Executed++ == G.Opts.MaxInstructions && G.Opts.MaxInstructions)
    return Leader.fault(
        formatv("limit of {0} instructions reached", G.Opts.MaxInstructions));

  LaneMask Active = Group;
  if (I.Guard)
    for (Thread &T : threads(Group))
      if (!T.bits(*I.Guard)) {
        Active &= ~laneBit(T.Lane);
        T.advance();
      }
  if (G.Opts.Trace)
    trace(I, Active);
  if (Active && !BusyRegisters.empty())
    BusyRegisters.check(*threads(Active).begin());
  if (Active)
    execute(S, I, Active);
  // On a GPU, every warp has time to see an mbarrier's phase before such an
  // instruction ends the next, and real kernels count on that.
  IsLagging = Active && (I.has(Modifier::MbarrierCompleteTxBytes) ||
                         I.has(Modifier::MbarrierArriveOne));
  if (G.Opts.Stats)
    count(I, Group);
}

void Warp::execute(const Semantics &S, const Instruction &I, LaneMask Active) {
  LaneMask WasLive = Live;
  switch (S.How) {
  case Semantics::Kind::Sequential:
    for (Thread &T : threads(Active)) {
      S.PerThread(T, I);
      T.advance();
    }
    return;
  case Semantics::Kind::Converged:
    S.PerWarp(*this, Active, I);
    for (Thread &T : threads(Active))
      T.advance();
    return;
  case Semantics::Kind::Synchronized:
    for (Thread &T : threads(Active))
      joinCollective(T, S);
    return completeCollectives();
  case Semantics::Kind::Control:
    for (Thread &T : threads(Active))
      S.PerThread(T, I);
    arriveIfAllWait();
    if (Live != WasLive)
      completeCollectives();
    if (!Live)
      Parent.noteWarpExit();
    return;
  case Semantics::Kind::Unsupported:
    llvm_unreachable("refused when the kernel was loaded");
  }
}

void Warp::exit(Thread &T) {
  Live &= ~laneBit(T.Lane);
  Runnable &= Live;
  if (Parent.Checker)
    Parent.Checker->exit(Index, laneBit(T.Lane));
  Parent.Home.noteExit(T);
  Parent.Parent.noteProgress();
}

LaneMask Warp::existing() const {
  return maskTrailingOnes<LaneMask>(Threads.size());
}

void Warp::orderAccesses(LaneMask Lanes) const {
  if (Parent.Checker)
    Parent.Checker->syncWarp(Index, Lanes & existing());
}

void Warp::resume(Thread &T) {
  Runnable |= laneBit(T.Lane);
  T.advance();
}

void Warp::joinCollective(Thread &T, const Semantics &S) {
  LaneMask Members = S.MemberMask ? T.bits(*S.MemberMask) : ~LaneMask(0);
  if (!(Members & laneBit(T.Lane)))
    T.fault(
        formatv("lane {0} is not in its member mask {1:x8}", T.Lane, Members));
  else if (Parent.Checker)
    Parent.Checker->checkMembers(T.linearIndex(),
                                 Parent.Parent.Checks->siteOf(T), Members);
  Awaited[T.Lane] = Members;
  Runnable &= ~laneBit(T.Lane);
  AtCollective |= laneBit(T.Lane);
}

/// Whether lanes at the two instructions can meet.
static bool haveSameQualifiers(const Instruction &A, const Instruction &B) {
  return &A == &B || (A.Op == B.Op && A.Types == B.Types &&
                      std::ranges::is_permutation(A.Modifiers, B.Modifiers));
}

void Warp::completeCollectives() {
  for (LaneMask Left = AtCollective; Left && !Parent.Parent.hasFaulted();) {
    Thread &First = *threads(Left).begin();
    LaneMask Arrived = 0;
    for (Thread &T : threads(Left))
      if (Awaited[T.Lane] == Awaited[First.Lane] &&
          haveSameQualifiers(T.instruction(), First.instruction()))
        Arrived |= laneBit(T.Lane);
    Left &= ~Arrived;
    if (Arrived != (Awaited[First.Lane] & Live))
      continue;
    if (WarpCondition IsReady = First.semantics().IsReady;
        IsReady && !IsReady(*this, First.instruction()))
      continue;
    if (Parent.Checker)
      Parent.Checker->meet(Index, Awaited[First.Lane] & existing());
    First.semantics().PerWarp(*this, Arrived, First.instruction());
    AtCollective &= ~Arrived;
    if (Arrived == Live)
      Patience = FullPatience;
    for (Thread &T : threads(Arrived))
      resume(T);
  }
}

void Warp::waitAtBarrier(Thread &T, unsigned Id, unsigned ThreadCount) {
  if (const Instruction &I = T.instruction(); Parent.Checker)
    Parent.Checker->reachBarrier(
        T.linearIndex(), Parent.Parent.Checks->siteOf(T),
        I.Op == Opcode::Bar || I.has(Modifier::Aligned));
  Awaited[T.Lane] = Id;
  BarrierThreads = ThreadCount;
  Runnable &= ~laneBit(T.Lane);
  AtBarrier |= laneBit(T.Lane);
}

void Warp::arriveIfAllWait() {
  if (!Live || AtBarrier != Live)
    return;
  unsigned Id = Awaited[countr_zero(Live)];
  if (any_of(threads(Live), [&](Thread &T) { return Awaited[T.Lane] != Id; }))
    return;
  AtBarrier = 0;
  Patience = FullPatience;
  Parent.arrive(*this, Id, BarrierThreads);
}

hash_code Warp::hashState() const {
  hash_code State = hash_combine(Runnable, Yielded, AtCollective, AtBarrier);
  for (const Thread &T : Threads)
    if (Live & laneBit(T.Lane))
      State = hash_combine(State, T.hashState());
  return State;
}

/// The instruction as it was written, on one line and without its guard.
static std::string textOf(const Instruction &I) {
  if (I.Text.empty())
    return I.Name.str();
  SmallVector<StringRef> Words;
  SplitString(I.Text.substr(I.Loc.getPointer() - I.Text.data()), Words);
  return join(Words, " ");
}

void Warp::trace(const Instruction &I, LaneMask Active) const {
  const Grid &G = Parent.Parent;
  *G.Opts.Trace << formatv(
      "{0} warp {1} mask {2:x-8} line {3}: {4}\n", Parent.describe(), Index,
      Active, G.Dev.Diags.sources().FindLineNumber(I.Loc), textOf(I));
}

void Warp::count(const Instruction &I, LaneMask Group) {
  Statistics &Stats = *Parent.Parent.Opts.Stats;
  ++Stats.WarpInstructions;
  Stats.ThreadInstructions += popcount(Group);
  if (I.Op == Opcode::Bra || I.Op == Opcode::BrxIdx) {
    const Thread &First = *threads(Group).begin();
    ++Stats.Branches;
    Stats.DivergentBranches += any_of(threads(Group), [&](const Thread &T) {
      return &T.instruction() != &First.instruction();
    });
  }
  countTransactions(Accesses, Stats);
  Accesses.clear();
}

} // namespace ptx2ir::sim
