//===- ExpandNaNRules.cpp - The NaN primitives in plain IR ----------------===//
//
// A rule becomes `isnan(r) ? the right NaN : r`. To LLVM, an operation may give
// any NaN, so where it can tell that r is a NaN anyway, it may take the select
// for needless: LLVM 22 generates `x < 0 ? NaN : sqrt(x)` as `sqrt(x)`. What r
// will turn out to be isn't known here, as the user's compiler optimizes again.
// So r always goes through a fence, which makes no instruction. The select then
// chooses between plain bits, which LLVM must keep.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/Transforms/NaNRules.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace ptx2ir;

static Value *hideOperation(IRBuilderBase &B, Value *Result) {
  // Neither a constant nor a bfloat comes from one.
  if (isa<Constant>(Result) || Result->getType()->getScalarType()->isBFloatTy())
    return Result;
  return B.CreateArithmeticFence(Result, Result->getType());
}

Value *ptx2ir::expandCanonicalNaN(IRBuilderBase &B, Value *Result) {
  Result = hideOperation(B, Result);
  Type *Ty = Result->getType();
  unsigned Width = Ty->getScalarSizeInBits();
  Type *IntTy = Ty->getWithNewType(B.getIntNTy(Width));
  Constant *NaN = ConstantInt::get(IntTy, APInt::getSignedMaxValue(Width));
  if (Width > 16)
    return B.CreateSelect(B.CreateFCmpUNO(Result, Result),
                          B.CreateBitCast(NaN, Ty), Result);

  // Few machines can compare 16-bit floats.
  Value *Bits = B.CreateBitCast(Result, IntTy);
  Value *Infinity = B.CreateBitCast(ConstantFP::getInfinity(Ty), IntTy);
  Value *IsNaN = B.CreateICmpUGT(B.CreateAnd(Bits, NaN), Infinity);
  return B.CreateBitCast(B.CreateSelect(IsNaN, NaN, Bits), Ty);
}

Value *ptx2ir::expandPropagateNaN(IRBuilderBase &B, Value *Result,
                                  ArrayRef<Value *> Sources) {
  constexpr uint64_t InvalidResult = 0xfff8000000000000;
  constexpr uint64_t QuietBit = uint64_t(1) << 51;
  Result = hideOperation(B, Result);
  Type *Ty = Result->getType();
  Type *IntTy = Ty->getWithNewType(B.getInt64Ty());

  Value *NaN = ConstantInt::get(IntTy, InvalidResult);
  for (Value *Source : reverse(Sources))
    if (!match(Source, PatternMatch::m_NonNaN()))
      NaN = B.CreateSelect(B.CreateFCmpUNO(Source, Source),
                           B.CreateBitCast(Source, IntTy), NaN);
  return B.CreateSelect(B.CreateFCmpUNO(Result, Result),
                        B.CreateBitCast(B.CreateOr(NaN, QuietBit), Ty), Result);
}

void ptx2ir::expandNaNRules(Function &F) {
  for (auto [Call, P] : collectPrimitiveCalls(F)) {
    if (P != Primitive::CanonicalNaN && P != Primitive::PropagateNaN)
      continue;
    IRBuilder<> B(Call);
    SmallVector<Value *> Args(Call->args());
    Value *Result =
        P == Primitive::CanonicalNaN
            ? expandCanonicalNaN(B, Args[0])
            : expandPropagateNaN(B, Args[0], ArrayRef(Args).drop_front());
    replaceAndName(*Call, *Result);
    Call->eraseFromParent();
  }
}
