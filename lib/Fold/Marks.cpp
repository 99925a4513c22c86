//===- Marks.cpp - What Fold's steps leave in the IR for one another ------===//

#include "Marks.h"

#include "ptx2ir/Fold/Fold.h"

#include "llvm/IR/Module.h"

using namespace llvm;

static constexpr StringLiteral SharedMark = "fold.shared";
static constexpr StringLiteral GridMark = "fold.grid";
static constexpr StringLiteral BlockMark = "fold.block";
static constexpr StringLiteral StepMark = "fold.step";
static constexpr StringLiteral UniformMark = "fold.uniform";
static constexpr StringLiteral SerialMark = "fold.serial";
static constexpr StringLiteral PauseName = "fold.pause";
static constexpr StringLiteral CatchUpName = "fold.catch.up";
static constexpr StringLiteral VaryingPrefix = "fold.varying.";

void ptx2ir::markSharedAccess(Instruction &I) {
  I.setMetadata(SharedMark, MDNode::get(I.getContext(), {}));
}

void ptx2ir::markGridExtent(Instruction &I) {
  I.setMetadata(GridMark, MDNode::get(I.getContext(), {}));
}

void ptx2ir::markBlockIndex(Instruction &I) {
  I.setMetadata(BlockMark, MDNode::get(I.getContext(), {}));
}

void ptx2ir::markUniformCall(Instruction &I) {
  I.setMetadata(UniformMark, MDNode::get(I.getContext(), {}));
}

void ptx2ir::markLikelyStep(Instruction &I, unsigned Step, unsigned Run) {
  IRBuilder<> B(I.getContext());
  Metadata *Operands[] = {ConstantAsMetadata::get(B.getInt32(Step)),
                          ConstantAsMetadata::get(B.getInt32(Run))};
  I.setMetadata(StepMark, MDNode::get(I.getContext(), Operands));
}

namespace ptx2ir::fold {

bool isSharedAccess(const Instruction &I) { return I.hasMetadata(SharedMark); }
bool isGridExtent(const Instruction &I) { return I.hasMetadata(GridMark); }
bool isBlockIndex(const Instruction &I) { return I.hasMetadata(BlockMark); }
bool isUniformCall(const Instruction &I) { return I.hasMetadata(UniformMark); }

std::optional<LikelyStep> getLikelyStep(const Instruction &I) {
  MDNode *Mark = I.getMetadata(StepMark);
  if (!Mark)
    return std::nullopt;
  auto Operand = [&](unsigned Index) -> unsigned {
    return mdconst::extract<ConstantInt>(Mark->getOperand(Index))
        ->getZExtValue();
  };
  return LikelyStep{Operand(0), Operand(1)};
}

void markVarying(Instruction &I) {
  std::string Name;
  raw_string_ostream(Name) << VaryingPrefix << *I.getType();
  IRBuilder<> B(I.getNextNode());
  CallInst *Mark = B.CreateCall(
      I.getModule()->getOrInsertFunction(Name, I.getType(), I.getType()), &I);
  Mark->setDoesNotAccessMemory();
  I.replaceUsesWithIf(Mark, [&](Use &U) { return U.getUser() != Mark; });
}

bool isVaryingMark(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  return Call && Call->getCalledOperand()->getName().starts_with(VaryingPrefix);
}

void markSerialLoop(Function &F) { F.addFnAttr(SerialMark); }
bool isSerialLoop(const CallInst &Call) { return Call.hasFnAttr(SerialMark); }

void createCatchUp(Instruction &Before) {
  IRBuilder<> B(&Before);
  B.CreateCall(
       Before.getModule()->getOrInsertFunction(CatchUpName, B.getVoidTy()))
      ->setOnlyAccessesInaccessibleMemory();
}

bool isCatchUp(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->getCalledOperand()->getName() == CatchUpName;
}

CallInst *createPause(IRBuilderBase &B, Pause Kind,
                      ArrayRef<Value *> Operands) {
  Type *I32 = B.getInt32Ty();
  FunctionCallee Callee = B.GetInsertBlock()->getModule()->getOrInsertFunction(
      PauseName, I32, I32, I32, I32, I32);
  SmallVector<Value *, 4> Arguments = {B.getInt32(unsigned(Kind))};
  append_range(Arguments, Operands);
  Arguments.resize(PauseVotes + 1, B.getInt32(0));
  CallInst *Call = B.CreateCall(Callee, Arguments);
  Call->setConvergent();
  Call->setCannotMerge();
  return Call;
}

std::optional<Pause> getPause(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || Call->getCalledOperand()->getName() != PauseName)
    return std::nullopt;
  return Pause(cast<ConstantInt>(Call->getArgOperand(0))->getZExtValue());
}

} // namespace ptx2ir::fold
