//===- Workarounds.cpp - Working round LLVM's wrong code ------------------===//

#include "Workarounds.h"
#include "../Passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// Outside a pixel shader, softwqm is a copy that nothing can see through.
Value *hide(Value *V, Instruction &Before) {
  IRBuilder<> B(&Before);
  Type *Ty = V->getType();
  unsigned Bits = Ty->getPrimitiveSizeInBits();
  if (Ty->isPointerTy() ||
      (is_contained({16U, 32U, 64U}, Ty->getScalarSizeInBits()) &&
       isPowerOf2_32(Bits) && Bits <= 512 &&
       Ty->isVectorTy() == (Bits > Ty->getScalarSizeInBits()))) {
    CallInst *Copy = B.CreateUnaryIntrinsic(Intrinsic::amdgcn_softwqm, V);
    // Or a phi of copies could become the copy of a phi.
    Copy->setCannotMerge();
    return Copy;
  }
  // It must have a type that registers hold, so the others go word by word.
  Type *Padded = B.getIntNTy(alignTo(Bits, 32));
  Value *Words = B.CreateBitCast(
      B.CreateZExt(B.CreateBitCast(V, B.getIntNTy(Bits)), Padded),
      FixedVectorType::get(B.getInt32Ty(), divideCeil(Bits, 32)));
  for (unsigned Index : seq(divideCeil(Bits, 32)))
    Words = B.CreateInsertElement(
        Words, hide(B.CreateExtractElement(Words, Index), Before), Index);
  return B.CreateBitCast(
      B.CreateTrunc(B.CreateBitCast(Words, Padded), B.getIntNTy(Bits)), Ty);
}

void hideOperand(Use &U) { U = hide(U, *cast<Instruction>(U.getUser())); }

void hideResult(Instruction &I, bool (*IsMisled)(User *)) {
  SmallVector<Use *> Uses;
  for (Use &U : I.uses())
    if (!IsMisled || IsMisled(U.getUser()))
      Uses.push_back(&U);
  if (Uses.empty())
    return;
  Value *Copy = hide(&I, *I.getNextNode());
  for (Use *U : Uses)
    U->set(Copy);
}

void forgoFeatures(Function &F, StringRef Removals) {
  StringRef Features = F.getFnAttribute("target-features").getValueAsString();
  F.addFnAttr("target-features",
              (Features + (Features.empty() ? "" : ",") + Removals).str());
}

void applyRules(Function &F, ArrayRef<void (*)(Instruction &)> Rules) {
  for (Instruction *I : to_vector(make_pointer_range(instructions(F))))
    for (auto *Rule : Rules)
      Rule(*I);
}

void workRoundCodeGen(Function &F) {
  workRoundFloats(F);
  workRoundIntegers(F);
  workRoundScalars(F);
  workRoundStructurizer(F);
  workRoundOrdering(F);
  workRoundLoops(F);
}

} // namespace ptx2ir::amdgpu
