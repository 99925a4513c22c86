//===- HideFromCodeGen.cpp - Working round inexact instruction selection --===//
//
// For a few patterns, LLVM 22 picks an instruction that differs from the IR in
// a NaN or in the sign of a zero. It can't match through llvm.arithmetic.fence,
// which makes no instruction.
//
// The user's compiler optimizes our IR again, and may make such a pattern where
// there was none. So this doesn't look for the patterns. It fences each
// operation that could become part of one.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Transforms/HideFromCodeGen.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static Value *hide(IRBuilderBase &B, Value *V) {
  // Some vector instructions can take a scalar, which saves registers.
  auto *Ty = dyn_cast<VectorType>(V->getType());
  if (Ty && isa<Constant>(V))
    if (Constant *Element = cast<Constant>(V)->getSplatValue())
      return B.CreateVectorSplat(Ty->getElementCount(), hide(B, Element));
  return B.CreateArithmeticFence(V, V->getType());
}

static void hideOperand(Use &U) {
  IRBuilder<> B(cast<Instruction>(U.getUser()));
  U = hide(B, U);
}

static void hideResult(Instruction &I) {
  IRBuilder<> B(I.getNextNode());
  Value *Fence = hide(B, &I);
  I.replaceUsesWithIf(Fence, [&](Use &U) { return U.getUser() != Fence; });
}

/// With AVX-512, there is a short way for a scalar minimum or maximum of which
/// one operand is known to be no NaN. It misses a signalling NaN, and lets a
/// quiet one win a minimumnum. A vector is made scalar if only its first
/// element is used.
static void hideMinMax(Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || !is_contained({Intrinsic::minimum, Intrinsic::maximum,
                              Intrinsic::minimumnum, Intrinsic::maximumnum},
                             Call->getIntrinsicID()))
    return;
  // Seeing a constant saves up to four instructions of five. So a vector
  // operation that has one is only kept from being made scalar.
  if (I.getType()->isVectorTy() && any_of(Call->args(), IsaPred<Constant>))
    hideResult(I);
  else
    for_each(Call->args(), hideOperand);
}

/// `x < C ? x : C` with a constant C becomes the machine's minimum, and
/// likewise the maximum. Only on x86 are the two the same. Other machines order
/// -0 before +0, and AArch64 also lets a signalling NaN win.
static void hideBound(Instruction &I, bool OnlyZero) {
  if (!isa<FCmpInst>(I) || cast<FCmpInst>(I).isCommutative())
    return;
  for (Use &U : I.operands())
    if (isa<Constant>(U) && !(OnlyZero && match(U.get(), m_NonZeroFP())))
      hideOperand(U);
}

/// On AArch64, a scalar `-(a * b + c)` becomes an fnmadd. That negates the
/// terms and not their sum, so it gives +0 where they cancel.
static void hideFusedSum(Instruction &I) {
  if (!I.getType()->isVectorTy() && match(&I, m_Intrinsic<Intrinsic::fma>()))
    hideResult(I);
}

/// Clang recognizes the upper half of a 64-bit product in the four products
/// that make it up, and puts a vector of i128 there, which no machine has.
static void hidePartialProduct(Instruction &I) {
  if (!I.getType()->isVectorTy() || !I.getType()->isIntOrIntVectorTy(64) ||
      !match(&I, m_LShr(m_Mul(m_Value(), m_Value()), m_SpecificInt(32))) ||
      none_of(I.users(),
              [](User *U) { return match(U, m_Add(m_Value(), m_Value())); }))
    return;
  IRBuilder<> B(&I);
  Value *Doubles = B.CreateBitCast(
      I.getOperand(0), I.getType()->getWithNewType(B.getDoubleTy()));
  I.setOperand(0, B.CreateBitCast(hide(B, Doubles), I.getType()));
}

void ptx2ir::hideFromCodeGen(Function &F) {
  const Triple &TT = F.getParent()->getTargetTriple();
  bool MayBeX86 = TT.empty() || TT.isX86();
  bool MayBeAArch64 = TT.empty() || TT.isAArch64();
  for (Instruction &I : instructions(F)) {
    hidePartialProduct(I);
    if (MayBeX86)
      hideMinMax(I);
    if (!TT.isX86())
      hideBound(I, /*OnlyZero=*/!MayBeAArch64);
    if (MayBeAArch64)
      hideFusedSum(I);
  }
}
