//===- ExpandMbarriers.cpp - An mbarrier as one atomic word ---------------===//
//
// Runtime/mbarrier.h has the word's fields. Every operation on the counts is
// one atomic addition, which a folded warp makes for all of its lanes together.
// Whoever then sees the counts at zero starts the next phase in a second step.
// No arrival can come between the two, since the ISA allows none until a wait
// has seen the phase end.
//
//===----------------------------------------------------------------------===//

#include "Expander.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/Runtime/mbarrier.h"
#include "ptx2ir/Transforms/Expansions.h"

using namespace llvm;
using namespace ptx2ir;

static constexpr unsigned ExpectedShift = PTX2IR_MBARRIER_EXPECTED,
                          PhaseShift = PTX2IR_MBARRIER_PHASE,
                          TransactionShift = PTX2IR_MBARRIER_TRANSACTIONS;
static constexpr uint64_t CountMask = (1 << ExpectedShift) - 1;
static constexpr uint64_t PhaseBit = uint64_t(1) << PhaseShift;
static constexpr uint64_t OutstandingMask = CountMask | ~uint64_t(0)
                                                            << TransactionShift;

namespace {
/// The mbarrier at the first operand of a primitive.
class Mbarrier {
public:
  Mbarrier(Expander &B, unsigned Flags);

  void init(Value *Count);
  /// Adds \p Change to the word, and returns what it was.
  Value *add(Value *Change);
  /// Returns the state.
  Value *arrive(Value *Count, Value *Bytes);
  /// Whether the phase is no longer that of the state \p Awaited.
  Value *hasPassed(Value *Awaited);

private:
  AtomicOrdering unlessRelaxed(AtomicOrdering Ordering) const {
    return Flags & MbarrierFlag::Relaxed ? AtomicOrdering::Monotonic : Ordering;
  }
  Value *load(AtomicOrdering Ordering);
  void endPhaseIfComplete();

  Expander &B;
  unsigned Flags;
  Value *Pointer;
  SyncScope::ID Scope;
};
} // namespace

/// \p Count, moved to the field at \p Shift.
static Value *inField(IRBuilderBase &B, Value *Count, unsigned Shift) {
  Value *Wide = B.CreateZExt(Count, B.getInt64Ty());
  return Shift ? B.CreateShl(Wide, Shift) : Wide;
}

Mbarrier::Mbarrier(Expander &B, unsigned Flags)
    : B(B), Flags(Flags), Pointer(B.arg(0)) {
  bool Crosses = Flags & MbarrierFlag::ClusterScope ||
                 Pointer->getType()->getPointerAddressSpace() ==
                     AddressSpace::SharedCluster;
  Scope = B.getContext().getOrInsertSyncScopeID(Crosses ? "cluster" : "block");
}

void Mbarrier::init(Value *Count) {
  Value *Expected = inField(B, Count, ExpectedShift);
  B.CreateStore(B.CreateOr(Expected, inField(B, Count, 0)), Pointer)
      ->setAtomic(AtomicOrdering::Monotonic, Scope);
}

Value *Mbarrier::load(AtomicOrdering Ordering) {
  LoadInst *Word = B.CreateLoad(B.getInt64Ty(), Pointer, "mbarrier");
  Word->setAtomic(Ordering, Scope);
  return Word;
}

/// This reads the word again, as what an addition returns differs by lane, and
/// a folded warp would have to test a vector.
void Mbarrier::endPhaseIfComplete() {
  Value *Word = load(AtomicOrdering::Monotonic);
  // A barrier that all have dropped from must not seem complete for ever.
  Value *Expected = B.CreateBinaryIntrinsic(
      Intrinsic::umax,
      B.CreateAnd(B.CreateLShr(Word, ExpectedShift), CountMask), B.getInt64(1));
  // After more arrivals than were expected, the phase would never end.
  B.trapIf(B.CreateICmpUGT(B.CreateAnd(Word, CountMask), Expected),
           "mbarrier.excess");
  B.when(B.CreateIsNull(B.CreateAnd(Word, OutstandingMask)),
         "mbarrier.complete", [&] {
           Value *Next = B.CreateXor(Word, B.CreateOr(Expected, PhaseBit));
           B.CreateAtomicCmpXchg(Pointer, Word, Next, MaybeAlign(),
                                 AtomicOrdering::Monotonic,
                                 AtomicOrdering::Monotonic, Scope);
         });
}

Value *Mbarrier::add(Value *Change) {
  Value *Old =
      B.CreateAtomicRMW(AtomicRMWInst::Add, Pointer, Change, MaybeAlign(),
                        unlessRelaxed(AtomicOrdering::Release), Scope);
  endPhaseIfComplete();
  return Old;
}

Value *Mbarrier::arrive(Value *Count, Value *Bytes) {
  Value *Change = inField(B, Bytes, TransactionShift);
  Count = inField(B, Count, 0);
  if (Flags & MbarrierFlag::Drop)
    Change = B.CreateSub(Change, inField(B, Count, ExpectedShift));

  // The phase can't end before this arrival, so it may be read beforehand. Fold
  // then sees that lanes have the same state, and leave their wait together.
  // Only the state from `.noComplete` has to hold the thread's own count.
  bool NeedsOnlyPhase =
      !(Flags & MbarrierFlag::NoComplete) && !B.Call.use_empty();
  Value *Before = NeedsOnlyPhase ? load(AtomicOrdering::Monotonic) : nullptr;
  Value *Old = add(B.CreateSub(Change, Count));
  return NeedsOnlyPhase ? Before : Old;
}

Value *Mbarrier::hasPassed(Value *Awaited) {
  Value *Word = load(unlessRelaxed(AtomicOrdering::Acquire));
  return B.CreateIsNotNull(B.CreateAnd(B.CreateXor(Word, Awaited), PhaseBit));
}

static bool expand(Expander &B, Primitive P) {
  auto Barrier = [&] { return Mbarrier(B, B.constant(B.Call.arg_size() - 1)); };
  Value *Result = nullptr;
  switch (P) {
  case Primitive::MbarrierInit:
    Mbarrier(B, 0).init(B.arg(1));
    break;
  case Primitive::MbarrierInval:
    break;
  case Primitive::MbarrierExpect:
    Barrier().add(inField(B, B.arg(1), TransactionShift));
    break;
  case Primitive::MbarrierComplete:
    Barrier().add(B.CreateNeg(inField(B, B.arg(1), TransactionShift)));
    break;
  case Primitive::MbarrierArrive:
    Result = Barrier().arrive(B.arg(1), B.arg(2));
    break;
  case Primitive::MbarrierTest:
    Result = Barrier().hasPassed(B.arg(1));
    break;
  case Primitive::MbarrierTestParity:
    Result = Barrier().hasPassed(inField(B, B.arg(1), PhaseShift));
    break;
  case Primitive::MbarrierPending:
    Result = B.CreateTrunc(B.CreateAnd(B.arg(0), CountMask), B.getInt32Ty());
    break;
  default:
    return false;
  }
  B.finish(Result);
  return true;
}

bool ptx2ir::expandMbarriers(Function &F) { return expandEach(F, expand); }
