//===- Mbarrier.cpp - Barriers in shared memory ---------------------------===//

#include "Mbarrier.h"

#include "Cluster.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

constexpr int64_t MaxCount = (1 << 20) - 1;

/// Whether an mbarrier can be at \p Where. If not, it faults.
static bool checkPlace(Thread &T, Pointer Where, AccessKind Kind) {
  // Of another block's mbarrier, a thread can only change the counts.
  Where.IsOwnBlock |= Kind != AccessKind::Update;
  Access A{Where, sizeof(uint64_t), Kind, /*IsStrong=*/true};
  if (Where.Space == StateSpace::Shared)
    return T.access(A, A.Size);
  T.fault("an mbarrier must be in shared memory: " + A.describe());
  return false;
}

Mbarrier *findMbarrier(Thread &T, Pointer Where, AccessKind Kind) {
  if (!checkPlace(T, Where, Kind))
    return nullptr;
  auto Found = T.cluster().Mbarriers.find(Where.Address);
  if (Found != T.cluster().Mbarriers.end())
    return &Found->second;
  T.fault(formatv("no mbarrier is initialized at shared address {0:x}",
                  Where.Address));
  return nullptr;
}

/// Follows every change to the counts.
static void settle(Thread &T, Mbarrier &M) {
  T.grid().noteProgress();
  T.cluster().FailedWaits.clear();
  if (M.Pending < 0 || M.Expected < 0)
    return T.fault("more arrivals than the mbarrier expects");
  if (std::abs(M.Transactions) > MaxCount)
    return T.fault(
        formatv("an mbarrier can't count {0} transactions", M.Transactions));
  if (M.Pending == 0 && M.Transactions == 0) {
    ++M.Current.Number;
    M.Pending = M.Expected;
    M.BroughtBefore = std::exchange(M.Brought, 0);
    M.Waiter = nullptr;
  }
}

/// Whoever sees the open phase end comes after what \p T has done.
static void noteArrival(const Thread &T, const Mbarrier &M) {
  if (check::Block *Checker = T.block().Checker)
    Checker->arriveAtMbarrier(T.linearIndex(), M.Current.Barrier,
                              M.Current.parity());
}

void arriveOn(Thread &T, Mbarrier &M, int64_t Count) {
  noteArrival(T, M);
  M.Pending -= Count;
  settle(T, M);
}

void signalCopy(Thread &T, Pointer Barrier, ArrayRef<Access> Parts,
                int64_t Size) {
  Mbarrier *M = findMbarrier(T, Barrier);
  if (!M)
    return;
  // Only a wait shows that the earlier copies are over. On a GPU this one might
  // overtake them, and end their phase in their place.
  if (M->BroughtBefore && M->SeenPhases != M->Current.Number)
    return T.fault(formatv(
        "wrong transaction count: this copy brings {0} more than the {1} that "
        "the mbarrier at shared address {2:x} expects",
        countOf(Size, "byte"), M->BroughtBefore, Barrier.Address));
  T.cluster().Copies.start(T, Parts, M->Current);
  M->Brought += Size;
  M->Transactions -= Size;
  settle(T, *M);
}

bool reportWrongTransactionCount(Cluster &C) {
  for (const auto &[Address, M] : C.Mbarriers)
    if (M.Waiter && M.Pending == 0 &&
        M.Waiter->Parent.live() & laneBit(M.Waiter->Lane))
      return C.Parent.fault(
          M.WaitLoc,
          formatv("deadlock: wrong transaction count: {0} waits for the "
                  "mbarrier at shared address {1:x}, which expects {2}, but "
                  "copies have brought {3}",
                  M.Waiter->describe(), Address,
                  countOf(M.Transactions + M.Brought, "byte"), M.Brought),
          M.Waiter);
  return false;
}

std::string describeSurplus(const Cluster &C, uint64_t Address) {
  auto Found = C.Mbarriers.find(Address);
  if (Found == C.Mbarriers.end() || Found->second.Transactions >= 0)
    return "";
  return formatv("; its mbarrier has counted {0} more than it expects",
                 countOf(-Found->second.Transactions, "byte"));
}

static void init(Thread &T, const Instruction &I) {
  int64_t Count = T.bits(1);
  if (Count < 1 || Count > MaxCount)
    return T.fault(formatv("an mbarrier can't expect {0} arrivals", Count));
  Pointer Where = T.resolve(I.operand(0));
  if (!checkPlace(T, Where, AccessKind::Write))
    return;
  T.cluster().Copies.landBefore({Where.Address, UINT32_MAX});
  T.cluster().Products.completeBefore({Where.Address, UINT32_MAX});
  T.cluster().Mbarriers[Where.Address] = {{Where.Address, 0}, Count, Count};
  if (check::Block *Checker = T.block().Checker)
    Checker->initMbarrier(Where.Address);
}

static void inval(Thread &T, const Instruction &I) {
  Pointer Where = T.resolve(I.operand(0));
  if (checkPlace(T, Where, AccessKind::Write))
    T.cluster().Mbarriers.erase(Where.Address);
}

static void countTransactions(Thread &T, const Instruction &I) {
  Mbarrier *M = findMbarrier(T, T.resolve(I.operand(0)));
  if (!M)
    return;
  if (I.Op == Opcode::MbarrierCompleteTx)
    noteArrival(T, *M);
  int64_t Count = T.bits(1);
  M->Transactions += I.Op == Opcode::MbarrierExpectTx ? Count : -Count;
  settle(T, *M);
}

/// The state that an arrival returns is the pending count above the phase.
static void arrive(Thread &T, const Instruction &I) {
  Pointer Where = T.resolve(I.operand(1));
  // Another block's mbarrier returns no state.
  Where.IsOwnBlock |= !I.operand(0).is(OperandKind::Sink);
  Mbarrier *M = findMbarrier(T, Where);
  if (!M)
    return;
  uint64_t State = Make_64(M->Pending, M->Current.Number);
  int64_t Count = 1;
  if (I.has(Modifier::ExpectTx))
    M->Transactions += T.bits(2);
  else if (I.operand(2).isPresent())
    Count = T.bits(2);
  if (I.Op == Opcode::MbarrierArriveDrop)
    M->Expected -= Count;
  arriveOn(T, *M, Count);
  if (I.has(Modifier::NoComplete) && M->Current.Number != Lo_32(State))
    T.fault("an arrival with '.noComplete' completes the phase");
  T.result(State);
}

static void arriveAfterCopies(Thread &T, const Instruction &I) {
  Pointer Where = T.resolve(I.operand(0));
  Where.IsOwnBlock = true;
  Mbarrier *M = findMbarrier(T, Where);
  if (!M)
    return;
  T.cluster().Copies.track(T, GroupKind::Plain, M->Current);
  arriveOn(T, *M, I.has(Modifier::Noinc));
}

/// A wait that backs off by the clock, as cuda::barrier's does, never repeats a
/// state. It is taken for stuck once all that can run have long been waiting.
static void noteFailedWait(Thread &T, Mbarrier &M) {
  M.Waiter = &T;
  M.WaitLoc = T.instruction().Loc;
  constexpr unsigned Patience = 1024;
  Cluster &C = T.cluster();
  if (++C.FailedWaits[&T] % Patience != 0)
    return;
  for (Warp *W : C.warps())
    for (const Thread &Other : W->threads(W->canRun()))
      if (C.FailedWaits.lookup(&Other) < Patience)
        return;
  reportWrongTransactionCount(C);
}

static void testWait(Thread &T, const Instruction &I) {
  Mbarrier *M = findMbarrier(T, T.resolve(I.operand(1)), AccessKind::Read);
  if (!M)
    return;
  T.notePoll(hash_value(M->Current.Number));
  bool IsComplete = M->Current.Number % 2 != T.bits(2) % 2;
  if (IsComplete) {
    M->SeenPhases = M->Current.Number;
    T.cluster().Copies.landBefore(M->Current);
    T.cluster().Products.completeBefore(M->Current);
    if (check::Block *Checker = T.block().Checker)
      Checker->passMbarrier(T.linearIndex(), M->Current.Barrier,
                            M->Current.parity());
  } else {
    noteFailedWait(T, *M);
  }
  T.result(IsComplete);
}

static void pendingCount(Thread &T, const Instruction &) {
  T.result(Hi_32(T.bits(1)));
}

Semantics mbarrierSemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::MbarrierInit:
    return init;
  case Opcode::MbarrierInval:
    return inval;
  case Opcode::MbarrierExpectTx:
  case Opcode::MbarrierCompleteTx:
    return countTransactions;
  case Opcode::MbarrierArrive:
  case Opcode::MbarrierArriveDrop:
    return arrive;
  case Opcode::CpAsyncMbarrierArrive:
    return arriveAfterCopies;
  case Opcode::MbarrierTestWait:
  case Opcode::MbarrierTryWait:
    return testWait;
  case Opcode::MbarrierPendingCount:
    return pendingCount;
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
