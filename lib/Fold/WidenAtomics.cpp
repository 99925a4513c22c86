//===- WidenAtomics.cpp - Atomic and volatile accesses, for a gang --------===//

#include "Widen.h"

#include "ptx2ir/Transforms/FloatAtomics.h"

#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace ptx2ir::fold {

/// Applies the lanes' operands in turn to the bits \p Start, and returns the
/// final value and what each lane found.
static std::pair<Value *, Value *>
applyInTurn(const Site &S, AtomicRMWInst &RMW, Value *Start) {
  GangBuilder &B = S.B;
  Type *T = RMW.getType();
  // The back end may convert a 16-bit float that crosses from block to block.
  Type *Bits = Start->getType();
  AllocaInst *Running = B.scratch(Bits);
  B.CreateStore(Start, Running);
  Value *Found = B.forEachLane(
      S.Mask, S.Values.vector(RMW.getValOperand()),
      RMW.use_empty() ? B.getVoidTy() : T, [&](ArrayRef<Value *> Operand) {
        Value *Old = B.CreateBitCast(B.CreateLoad(Bits, Running), T);
        Value *New =
            RMW.getOperation() == AtomicRMWInst::FAdd
                ? createAtomicSum(B, RMW, Old, Operand[0])
                : buildAtomicRMWValue(RMW.getOperation(), B, Old, Operand[0]);
        B.CreateStore(B.CreateBitCast(New, Bits), Running);
        return Old;
      });
  return {B.CreateLoad(Bits, Running), Found};
}

/// The lanes' sum goes to memory in one step, and a scan tells each its place.
static Value *addAsOne(const Site &S, AtomicRMWInst &RMW) {
  GangBuilder &B = S.B;
  Value *Addends = S.Values.vector(RMW.getValOperand());
  Value *Zero = Constant::getNullValue(Addends->getType());
  Addends = B.blend(S.Mask, Addends, Zero);
  Value *Total = B.CreateAddReduce(Addends);
  Value *Old = B.CreateAtomicRMW(
      AtomicRMWInst::Add, S.Values.scalar(RMW.getPointerOperand()), Total,
      RMW.getAlign(), RMW.getOrdering(), RMW.getSyncScopeID());

  Value *Sums = Addends;
  for (unsigned Distance = 1; Distance < B.lanes(); Distance *= 2) {
    SmallVector<int, 32> Earlier;
    for (unsigned Lane : seq(B.lanes()))
      Earlier.push_back(Lane < Distance ? B.lanes() : Lane - Distance);
    Sums = B.CreateAdd(Sums, B.CreateShuffleVector(Sums, Zero, Earlier));
  }
  Value *Before = B.CreateSub(Sums, Addends);
  return B.CreateAdd(B.splat(Old), Before);
}

/// One compare-and-swap serves all lanes.
static Value *swapAsOne(const Site &S, AtomicRMWInst &RMW) {
  GangBuilder &B = S.B;
  Value *Address = S.Values.scalar(RMW.getPointerOperand());
  Type *Bits = B.getIntNTy(RMW.getType()->getPrimitiveSizeInBits());
  BasicBlock *Retry = B.createBlock("retry");
  B.CreateBr(Retry);
  B.SetInsertPoint(Retry);
  LoadInst *Old = B.CreateAlignedLoad(Bits, Address, RMW.getAlign());
  Old->setAtomic(AtomicOrdering::Monotonic, RMW.getSyncScopeID());
  auto [New, Found] = applyInTurn(S, RMW, Old);
  Value *Swap = B.CreateAtomicCmpXchg(
      Address, Old, New, RMW.getAlign(), RMW.getOrdering(),
      AtomicOrdering::Monotonic, RMW.getSyncScopeID());
  BasicBlock *Done = B.createBlock("swapped");
  B.CreateCondBr(B.CreateExtractValue(Swap, 1), Done, Retry);
  B.SetInsertPoint(Done);
  return Found;
}

/// A locked instruction waits for its line, so the lanes' misses would not
/// overlap.
static void prefetchTargets(const Site &S, Instruction &I) {
  if (!isa<AtomicRMWInst, AtomicCmpXchgInst>(I) ||
      getAtomicSyncScopeID(&I) == SyncScope::SingleThread ||
      !S.Values.shape(I.getOperand(0)).isVarying())
    return;
  S.B.forEachLane(S.Mask, S.Values.vector(I.getOperand(0)), S.B.getVoidTy(),
                  [&](ArrayRef<Value *> Pointer) {
                    prefetchLine(S.B, Pointer.front(), /*ToWrite=*/true);
                    return nullptr;
                  });
}

void widenAtomic(const Site &S, Instruction &I) {
  auto *RMW = dyn_cast<AtomicRMWInst>(&I);
  prefetchTargets(S, I);
  Value *Result;
  // After one lane's compare-and-swap, the same again would change nothing.
  bool OnceWillDo = !RMW && (!isa<AtomicCmpXchgInst>(I) || I.use_empty());
  if (OnceWillDo &&
      all_of(I.operands(), [&](Value *Op) { return S.Values.isUniform(Op); }))
    Result = S.Values.copy(I, [&](Value *Op) { return S.Values.scalar(Op); });
  else if (!RMW || !S.Values.isUniform(RMW->getPointerOperand()))
    Result = S.Values.replicate(I, S.Mask);
  else if (RMW->getOperation() == AtomicRMWInst::Add)
    Result = addAsOne(S, *RMW);
  else
    Result = swapAsOne(S, *RMW);
  S.Values.define(&I, {Result});
}

} // namespace ptx2ir::fold
