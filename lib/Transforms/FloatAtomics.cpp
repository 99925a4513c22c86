//===- FloatAtomics.cpp - What `atomicrmw fadd` means in neutral IR -------===//

#include "ptx2ir/Transforms/FloatAtomics.h"
#include "ptx2ir/IR/Atomics.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/Transforms/NaNRules.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ptx2ir;

static Value *flush(IRBuilderBase &B, Value *X) {
  Type *Ty = X->getType();
  Value *IsSubnormal =
      B.CreateFCmpOLT(B.CreateUnaryIntrinsic(Intrinsic::fabs, X),
                      ConstantFP::get(Ty, 0x1p-126));
  return B.CreateSelect(IsSubnormal,
                        B.CreateCopySign(ConstantFP::getZero(Ty), X), X);
}

/// A float has more than twice the precision of either 16-bit format, so its
/// sum can be rounded again without harm.
static Value *addHalves(IRBuilderBase &B, Value *X, Value *Y) {
  Type *FloatTy = X->getType()->getWithNewType(B.getFloatTy());
  return B.CreateFPTrunc(
      B.CreateFAdd(B.CreateFPExt(X, FloatTy), B.CreateFPExt(Y, FloatTy)),
      X->getType());
}

static Value *addBFloats(IRBuilderBase &B, Value *X, Value *Y) {
  Type *Ty = X->getType();
  Type *ShortTy = Ty->getWithNewType(B.getInt16Ty());
  Type *IntTy = Ty->getWithNewType(B.getInt32Ty());
  auto Widen = [&](Value *V) {
    Value *Bits = B.CreateZExt(B.CreateBitCast(V, ShortTy), IntTy);
    return B.CreateBitCast(B.CreateShl(Bits, 16),
                           Ty->getWithNewType(B.getFloatTy()));
  };
  Value *Left = Widen(X);
  Value *Sum = B.CreateFAdd(Left, Widen(Y));

  Value *Bits = B.CreateSelect(B.CreateFCmpUNO(Sum, Sum),
                               ConstantInt::get(IntTy, 0x7fff0000),
                               B.CreateBitCast(Sum, IntTy));
  Value *Increment = B.CreateAdd(B.CreateAnd(B.CreateLShr(Bits, 16), 1),
                                 ConstantInt::get(IntTy, 0x7fff));
  Value *Rounded = B.CreateLShr(B.CreateAdd(Bits, Increment), 16);
  return B.CreateBitCast(B.CreateTrunc(Rounded, ShortTy), Ty);
}

/// The adder in a GPU's cache passes a NaN on without quieting it.
static Value *addGlobalDoubles(IRBuilderBase &B, Value *Old, Value *Addend) {
  Value *Sum = expandPropagateNaN(B, B.CreateFAdd(Old, Addend), {});
  for (Value *X : {Old, Addend})
    Sum = B.CreateSelect(B.CreateFCmpUNO(X, X), X, Sum);
  return Sum;
}

Value *ptx2ir::createAtomicSum(IRBuilderBase &B, const AtomicRMWInst &RMW,
                               Value *Old, Value *Addend) {
  Type *Ty = RMW.getType();
  if (Ty->isBFloatTy())
    return addBFloats(B, Old, Addend);
  if (Ty->isHalfTy())
    return expandCanonicalNaN(B, addHalves(B, Old, Addend));
  bool IsGlobal = RMW.getPointerAddressSpace() == AddressSpace::Global;
  if (Ty->isDoubleTy())
    return IsGlobal ? addGlobalDoubles(B, Old, Addend)
                    : expandPropagateNaN(B, B.CreateFAdd(Old, Addend),
                                         {Old, Addend});
  if (!IsGlobal)
    return expandCanonicalNaN(B, B.CreateFAdd(Old, Addend));
  Old = flush(B, Old);
  return expandCanonicalNaN(B, flush(B, B.CreateFAdd(Old, flush(B, Addend))));
}

void ptx2ir::expandFloatAtomics(Function &F) {
  SmallVector<AtomicRMWInst *> Sums;
  for (Instruction &I : instructions(F))
    if (auto *RMW = dyn_cast<AtomicRMWInst>(&I);
        RMW && RMW->getOperation() == AtomicRMWInst::FAdd)
      Sums.push_back(RMW);

  IRBuilder<> B(F.getContext());
  for (AtomicRMWInst *RMW : Sums)
    expandToCmpXchg(B, *RMW, [&](Value *Old) {
      return createAtomicSum(B, *RMW, Old, RMW->getValOperand());
    });
}
