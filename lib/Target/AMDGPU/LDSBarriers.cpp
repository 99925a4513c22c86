//===- LDSBarriers.cpp - Barriers that are kept in LDS --------------------===//
//
// A barrier is one word, which one lane of each arriving wave updates:
//
//   63          48 47          32 31                          0
//   | true votes  |    warps     | a bit for each waiting wave |
//
// The arrival that completes it clears the word in the same compare-and-swap,
// so any further one belongs to the barrier's next use. A wave waits until its
// bit is clear. Only that wave sets the bit, so it can't miss its release
// however often others use the barrier meanwhile. For the same reason, the
// count of votes goes to a mailbox for each wave.
//
//===----------------------------------------------------------------------===//

#include "LDSBarriers.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

static constexpr unsigned WarpsShift = 32, VotesShift = 48;
/// What a mailbox holds until the count comes.
static constexpr unsigned NoMail = ~0U;

GlobalVariable *createLDSVariable(Module &M, Type *Ty, const Twine &Name) {
  return new GlobalVariable(M, Ty, /*isConstant=*/false,
                            GlobalValue::InternalLinkage, PoisonValue::get(Ty),
                            Name, nullptr, GlobalValue::NotThreadLocal,
                            AddressSpace::Shared);
}

Value *LDSBarriers::waveIndex() {
  return B.CreateLShr(createPrimitive(B, Primitive::WarpId),
                      Log2_32(B.waveSize() / WarpSize));
}

Value *LDSBarriers::waveBit() {
  return B.CreateShl(B.getInt32(1), waveIndex());
}

Value *LDSBarriers::load(Type *Ty, Value *Pointer) {
  LoadInst *Load = B.CreateLoad(Ty, Pointer);
  Load->setAtomic(AtomicOrdering::Monotonic, Scope);
  return Load;
}

void LDSBarriers::store(Value *V, Value *Pointer) {
  B.CreateStore(V, Pointer)->setAtomic(AtomicOrdering::Monotonic, Scope);
}

/// One lane acts for the wave, after all that the others have done.
void LDSBarriers::inFirstLane(function_ref<void()> Emit) {
  B.CreateFence(AtomicOrdering::Release, Scope);
  B.reconverge();
  Value *Lane = B.laneInWave();
  B.when(B.CreateICmpEQ(Lane, B.readFirstLane(Lane)), "first.lane", Emit);
  B.reconverge();
}

void LDSBarriers::sleepWhile(const Twine &Name, function_ref<Value *()> Test) {
  B.repeatWhile(Name, [&] {
    Value *Repeats = Test();
    B.when(Repeats, "sleep",
           [&] { createPrimitive(B, Primitive::Yield, B.getInt32(0)); });
    return Repeats;
  });
}

/// A wave has exited only once all its lanes have, so they all go to one place.
void LDSBarriers::announceExit() {
  SmallVector<Instruction *> Returns;
  for (BasicBlock &BB : Kernel)
    if (isa<ReturnInst>(BB.getTerminator()))
      Returns.push_back(BB.getTerminator());
  if (Returns.empty())
    return;
  auto *Exit = BasicBlock::Create(B.getContext(), "wave.exit", &Kernel);
  for (Instruction *Return : Returns) {
    B.SetInsertPoint(Return);
    B.CreateBr(Exit);
    Return->eraseFromParent();
  }
  B.SetInsertPoint(Exit);
  B.SetInsertPoint(B.CreateRetVoid());
  inFirstLane([&] {
    B.CreateAtomicRMW(AtomicRMWInst::Or, Exited, waveBit(), MaybeAlign(),
                      AtomicOrdering::Monotonic, Scope);
  });
}

LDSBarriers::LDSBarriers(Function &Kernel, WaveBuilder &B, unsigned Ids,
                         bool MayBeForAll)
    : Kernel(Kernel), B(B),
      Scope(B.getContext().getOrInsertSyncScopeID("workgroup")) {
  Module &M = *Kernel.getParent();
  // A cluster's barrier has become number 0 for all, and may be in use while
  // part of the block meets at number 0. So each kind has a word of its own.
  Type *WordsTy = ArrayType::get(B.getInt64Ty(), Ids << unsigned(MayBeForAll));
  Words = createLDSVariable(M, WordsTy, "ptx.barrier.words");
  if (MayBeForAll)
    Exited = createLDSVariable(M, B.getInt32Ty(), "ptx.barrier.exited");

  B.SetInsertPointPastAllocas(&Kernel);
  B.when(B.CreateIsNull(waveIndex()), "barriers.clear", [&] {
    for (GlobalVariable *Variable : {Words, Exited})
      if (Variable)
        B.CreateStore(Constant::getNullValue(Variable->getValueType()),
                      Variable);
  });
  B.workgroupBarrier();
  if (Exited)
    announceExit();
}

Value *LDSBarriers::getMailbox(Value *Wave) {
  if (!Mailboxes)
    Mailboxes = createLDSVariable(
        *Kernel.getParent(),
        ArrayType::get(B.getInt32Ty(), MaxBlockThreads / B.waveSize()),
        "ptx.barrier.mailboxes");
  return B.CreateInBoundsGEP(B.getInt32Ty(), Mailboxes, Wave);
}

/// Gives the votes in \p Word to the waves that wait in it.
void LDSBarriers::deliver(Value *Word) {
  Type *I32 = B.getInt32Ty();
  Value *Votes = B.CreateTrunc(B.CreateLShr(Word, VotesShift), I32);
  Value *Waiting = B.CreateTrunc(Word, I32);
  BasicBlock *Before = B.GetInsertBlock();
  B.repeatWhile("deliver", [&] {
    PHINode *Left = B.CreatePHI(I32, 2);
    store(Votes, getMailbox(B.CreateBinaryIntrinsic(Intrinsic::cttz, Left,
                                                    B.getTrue())));
    Value *StillLeft = B.CreateAnd(Left, B.CreateSub(Left, B.getInt32(1)));
    Left->addIncoming(Waiting, Before);
    Left->addIncoming(StillLeft, B.GetInsertBlock());
    return B.CreateIsNotNull(StillLeft);
  });
}

/// Makes the word \p New, or else releases the waves in that if it
/// \p IsComplete. Returns false, with nothing done, if it is no longer \p Old.
Value *LDSBarriers::update(const Arrival &A, Value *Pointer, Value *Old,
                           Value *New, Value *IsComplete) {
  Value *Swap = B.CreateAtomicCmpXchg(
      Pointer, Old, B.CreateSelect(IsComplete, B.getInt64(0), New),
      MaybeAlign(),
      // A mailbox must be emptied before it is filled.
      A.Predicate ? AtomicOrdering::AcquireRelease : AtomicOrdering::Monotonic,
      AtomicOrdering::Monotonic, Scope);
  Value *HasSwapped = B.CreateExtractValue(Swap, 1);
  if (A.Predicate)
    B.when(B.CreateAnd(HasSwapped, IsComplete), "complete",
           [&] { deliver(New); });
  return HasSwapped;
}

/// What the running lanes add to the word.
Value *LDSBarriers::describe(const Arrival &A) {
  Value *Warps = B.getInt32(1);
  if (B.waveSize() > WarpSize) {
    Value *Halves = B.CreateBitCast(B.ballot(B.getTrue()),
                                    FixedVectorType::get(B.getInt32Ty(), 2));
    Warps = B.CreateAddReduce(
        B.CreateZExt(B.CreateIsNotNull(Halves), Halves->getType()));
  }
  Value *Change = B.getInt64(0);
  auto Add = [&](Value *Field, unsigned Shift) {
    Change = B.CreateOr(B.CreateShl(B.CreateZExt(Field, B.getInt64Ty()), Shift),
                        Change);
  };
  Add(Warps, WarpsShift);
  if (A.Waits)
    Add(waveBit(), 0);
  if (A.Predicate)
    Add(B.CreateUnaryIntrinsic(Intrinsic::ctpop, B.ballot(A.Predicate)),
        VotesShift);
  return Change;
}

void LDSBarriers::arrive(const Arrival &A, Value *Pointer, Value *Change) {
  B.repeatWhile("arrive", [&] {
    Value *Old = load(B.getInt64Ty(), Pointer);
    Value *New = B.CreateAdd(Old, Change);
    Value *Warps = B.CreateAnd(
        B.CreateTrunc(B.CreateLShr(New, WarpsShift), B.getInt32Ty()),
        maskTrailingOnes<uint32_t>(VotesShift - WarpsShift));
    if (B.waveSize() > WarpSize)
      B.trapIf(B.CreateICmpUGT(Warps, A.Warps),
               "a barrier would release only one of the wave's two warps");
    return B.CreateNot(
        update(A, Pointer, Old, New, B.CreateICmpUGE(Warps, A.Warps)));
  });
}

/// The waves that wait see to it that exits complete a barrier for all.
void LDSBarriers::wait(const Arrival &A, Value *Pointer) {
  sleepWhile("wait", [&] {
    Value *Word = load(B.getInt64Ty(), Pointer);
    Value *Waiting = B.CreateTrunc(Word, B.getInt32Ty());
    Value *IsHeld = B.CreateIsNotNull(B.CreateAnd(Waiting, waveBit()));
    if (!Exited)
      return IsHeld;
    B.when(B.CreateAnd(IsHeld, A.IsForAll), "for.all", [&] {
      Value *Known = B.CreateUnaryIntrinsic(
          Intrinsic::ctpop, B.CreateOr(Waiting, load(B.getInt32Ty(), Exited)));
      B.when(B.CreateICmpEQ(Known, B.groupsInBlock(B.waveSize())),
             "rest.exited", [&] {
               // What they did before they exited comes before the release.
               B.CreateFence(AtomicOrdering::AcquireRelease, Scope);
               update(A, Pointer, Word, Word, B.getTrue());
             });
    });
    return IsHeld;
  });
}

Value *LDSBarriers::meet(const Arrival &A) {
  Type *I32 = B.getInt32Ty();
  auto AmongWaves = [&]() -> Value * {
    Value *Index =
        Exited ? B.CreateOr(B.CreateShl(A.Id, 1), B.CreateZExt(A.IsForAll, I32))
               : A.Id;
    Value *Pointer = B.CreateInBoundsGEP(B.getInt64Ty(), Words, Index);
    Value *Mailbox = A.Predicate ? getMailbox(waveIndex()) : nullptr;
    Value *Change = describe(A);
    inFirstLane([&] {
      if (Mailbox)
        store(B.getInt32(NoMail), Mailbox);
      arrive(A, Pointer, Change);
      if (A.Waits)
        wait(A, Pointer);
      if (Mailbox)
        sleepWhile("collect", [&] {
          return B.CreateICmpEQ(load(I32, Mailbox), B.getInt32(NoMail));
        });
    });
    if (A.Waits)
      B.CreateFence(AtomicOrdering::Acquire, Scope);
    return Mailbox ? load(I32, Mailbox) : nullptr;
  };
  if (B.waveSize() == WarpSize)
    return AmongWaves();

  // Each of the wave's two warps completes such a barrier by itself.
  auto WithinWarps = [&]() -> Value * {
    B.waveBarrier();
    return A.Predicate
               ? B.CreateUnaryIntrinsic(Intrinsic::ctpop,
                                        B.warpPart(B.ballot(A.Predicate)))
               : nullptr;
  };
  return B.choose(B.CreateICmpEQ(A.Warps, B.getInt32(1)), "one.warp",
                  WithinWarps, AmongWaves);
}

} // namespace ptx2ir::amdgpu
