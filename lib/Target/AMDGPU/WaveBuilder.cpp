//===- WaveBuilder.cpp - A warp's operations in terms of its wave's -------===//

#include "WaveBuilder.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/Support/Dim3.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

Value *WaveBuilder::groupsInBlock(unsigned Lanes) {
  if (std::optional<Dim3> Block =
          getLaunchBounds(*GetInsertBlock()->getParent()).RequiredBlock)
    return getInt32(divideCeil(Block->volume(), Lanes));
  Value *Threads = createPrimitive(*this, Primitive::NTidX);
  for (Primitive Extent : {Primitive::NTidY, Primitive::NTidZ})
    Threads = CreateMul(Threads, createPrimitive(*this, Extent));
  return CreateLShr(CreateAdd(Threads, getInt32(Lanes - 1)), Log2_32(Lanes));
}

Value *WaveBuilder::laneInWave() {
  Value *All = getInt32(~0U);
  Value *Low = CreateIntrinsic(Intrinsic::amdgcn_mbcnt_lo, {All, getInt32(0)});
  return WaveSize == WarpSize
             ? Low
             : CreateIntrinsic(Intrinsic::amdgcn_mbcnt_hi, {All, Low});
}

Value *WaveBuilder::readFirstLane(Value *V) {
  return CreateIntrinsic(V->getType(), Intrinsic::amdgcn_readfirstlane, V);
}

Value *WaveBuilder::firstLaneOfWarp() {
  return WaveSize == WarpSize ? getInt32(0) : CreateAnd(laneInWave(), WarpSize);
}

Value *WaveBuilder::ballot(Value *Predicate) {
  return CreateIntrinsic(getIntNTy(WaveSize), Intrinsic::amdgcn_ballot,
                         Predicate);
}

Value *WaveBuilder::warpPart(Value *WaveMask) {
  Value *Shift = CreateZExt(firstLaneOfWarp(), WaveMask->getType());
  return CreateTrunc(CreateLShr(WaveMask, Shift), getInt32Ty());
}

Value *WaveBuilder::readInWarp(Value *V, Value *Lane) {
  Value *ByteIndex = CreateShl(CreateOr(Lane, firstLaneOfWarp()), 2);
  return CreateIntrinsic(Intrinsic::amdgcn_ds_bpermute, {ByteIndex, V});
}

/// The loop visits every running lane of the wave, so that it doesn't diverge.
Value *WaveBuilder::foldMembers(Value *Members, Value *V, Value *Initial,
                                Combiner Combine) {
  Value *Running = ballot(getTrue());
  Type *MaskTy = Running->getType();
  Instruction *Rest = &*GetInsertPoint();
  BasicBlock *Before = GetInsertBlock();
  BasicBlock *After = Before->splitBasicBlock(Rest, "members.done");
  BasicBlock *Body =
      BasicBlock::Create(getContext(), "members", Before->getParent(), After);
  Before->getTerminator()->setSuccessor(0, Body);

  SetInsertPoint(Body);
  PHINode *Left = CreatePHI(MaskTy, 2);
  PHINode *SoFar = CreatePHI(Initial->getType(), 2);
  Value *Lane = CreateBinaryIntrinsic(Intrinsic::cttz, Left, getTrue());
  Value *InWave = CreateShl(ConstantInt::get(MaskTy, 1), Lane);
  Value *Bit = CreateAnd(warpPart(InWave), Members);
  Value *Theirs = CreateIntrinsic(V->getType(), Intrinsic::amdgcn_readlane,
                                  {V, CreateTrunc(Lane, getInt32Ty())});
  Value *Combined = Combine(SoFar, Theirs, Bit);
  Value *Result = CreateSelect(CreateIsNull(Bit), SoFar, Combined);
  Value *StillLeft = CreateXor(Left, InWave);
  CreateCondBr(CreateIsNull(StillLeft), After, Body);

  Left->addIncoming(Running, Before);
  Left->addIncoming(StillLeft, Body);
  SoFar->addIncoming(Initial, Before);
  SoFar->addIncoming(Result, Body);
  SetInsertPoint(Rest);
  return Result;
}

void WaveBuilder::reconverge() {
  CreateIntrinsic(Intrinsic::amdgcn_wave_barrier, {});
}

void WaveBuilder::trapIf(Value *Condition, StringRef Reason) {
  if (Condition == getFalse())
    return;
  Instruction *Rest = &*GetInsertPoint();
  // The wave decides as one, so that the check adds no divergence.
  Value *Any = CreateIsNotNull(ballot(Condition));
  SetInsertPoint(SplitBlockAndInsertIfThen(
      Any, Rest, /*Unreachable=*/true,
      MDBuilder(getContext()).createUnlikelyBranchWeights()));
  CreateIntrinsic(Intrinsic::trap, {})->addAnnotationMetadata(Reason);
  SetInsertPoint(Rest);
}

void WaveBuilder::when(Value *Condition, const Twine &Name,
                       function_ref<void()> Emit) {
  Instruction *Rest = &*GetInsertPoint();
  SetInsertPoint(
      SplitBlockAndInsertIfThen(Condition, Rest, /*Unreachable=*/false));
  GetInsertBlock()->setName(Name);
  Emit();
  SetInsertPoint(Rest);
}

Value *WaveBuilder::choose(Value *Condition, const Twine &Name,
                           function_ref<Value *()> Then,
                           function_ref<Value *()> Else) {
  if (isa<ConstantInt>(Condition))
    return Condition == getTrue() ? Then() : Else();
  Instruction *Rest = &*GetInsertPoint(), *ThenEnd, *ElseEnd;
  SplitBlockAndInsertIfThenElse(Condition, Rest, &ThenEnd, &ElseEnd);
  ThenEnd->getParent()->setName(Name + ".then");
  ElseEnd->getParent()->setName(Name + ".else");
  SetInsertPoint(ThenEnd);
  Value *IfTrue = Then();
  SetInsertPoint(ElseEnd);
  Value *IfFalse = Else();
  SetInsertPoint(Rest);
  if (!IfTrue)
    return nullptr;
  PHINode *Result = CreatePHI(IfTrue->getType(), 2);
  Result->addIncoming(IfTrue, ThenEnd->getParent());
  Result->addIncoming(IfFalse, ElseEnd->getParent());
  return Result;
}

void WaveBuilder::repeatWhile(const Twine &Name, function_ref<Value *()> Body) {
  Instruction *Rest = &*GetInsertPoint();
  BasicBlock *Header = GetInsertBlock()->splitBasicBlock(Rest, Name);
  BasicBlock *After = Header->splitBasicBlock(Rest, Name + ".done");
  Instruction *End = Header->getTerminator();
  SetInsertPoint(End);
  CreateCondBr(Body(), Header, After);
  End->eraseFromParent();
  SetInsertPoint(Rest);
}

void WaveBuilder::fencedBarrier(Intrinsic::ID Barrier, StringRef Scope) {
  SyncScope::ID ID = getContext().getOrInsertSyncScopeID(Scope);
  CreateFence(AtomicOrdering::Release, ID);
  CreateIntrinsic(Barrier, {});
  CreateFence(AtomicOrdering::Acquire, ID);
}

void WaveBuilder::waveBarrier() {
  fencedBarrier(Intrinsic::amdgcn_wave_barrier, "wavefront");
}

void WaveBuilder::workgroupBarrier() {
  fencedBarrier(Intrinsic::amdgcn_s_barrier, "workgroup");
}

} // namespace ptx2ir::amdgpu
