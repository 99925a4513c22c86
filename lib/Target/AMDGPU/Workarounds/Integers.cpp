//===- Integers.cpp - LLVM's wrong code for integers ----------------------===//

#include "Workarounds.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::amdgpu {

/// Whether the top bytes of \p I may come to be copies of a sign. A sign that
/// fills whole words does no harm.
static bool extendsSign(Instruction &I) {
  unsigned Width = I.getType()->getScalarSizeInBits();
  if (isa<SExtInst>(I))
    return is_contained({8U, 16U, 24U},
                        I.getOperand(0)->getType()->getScalarSizeInBits());
  if (match(&I, m_AShr(m_Value(), m_SpecificInt(Width - 1))) ||
      match(&I, m_AShr(m_Value(), m_SpecificInt(32))))
    return false;
  if (auto *Saturating = dyn_cast<SaturatingInst>(&I))
    return Saturating->isSigned() && Width == 8;
  return I.getOpcode() == Instruction::AShr ||
         I.getOpcode() == Instruction::SDiv;
}

/// Such bytes are taken for zeros when v_perm is matched (llvm-project#198708).
/// Before gfx11, a signed byte or half is also folded into users that extend it
/// another way, or that take it for a float (#198491, #218512). A product or a
/// conversion is safe, and is cheaper if it sees how narrow its operand is.
static void hideExtendedSign(Instruction &I) {
  if (extendsSign(I))
    hideResult(I, [](User *U) {
      return !isa<SIToFPInst>(U) &&
             !(match(U, m_Mul(m_Value(), m_Unless(m_Constant()))) &&
               U->getType()->getScalarSizeInBits() >= 32);
    });
}

/// A 64-bit product of factors that fit 24 bits loses their masks, as v_mul_u24
/// needs none. It may then become a v_mad_u64_u32, which does
/// (llvm-project#198729).
static void hideNarrowFactor(Instruction &I) {
  if (I.getOpcode() != Instruction::Mul || !I.getType()->isIntOrIntVectorTy(64))
    return;
  Use &Factor = I.getOperandUse(0);
  if (computeKnownBits(Factor, I.getDataLayout()).countMaxActiveBits() > 32)
    return;
  IRBuilder<> B(&I);
  Value *Word = B.CreateTrunc(Factor, I.getType()->getWithNewBitWidth(32));
  Factor = B.CreateZExt(hide(Word, I), I.getType());
}

/// Where a word turns out to be all ones only once wider values are split, an
/// `or` with it gives the other operand. We know of no report of this.
static void hideWideOrOperands(Instruction &I) {
  if (I.getOpcode() != Instruction::Or ||
      I.getType()->getPrimitiveSizeInBits() <= 32 ||
      isa<Constant>(I.getOperand(1)))
    return;
  // Words that are being packed are best left in sight.
  bool Packs = cast<PossiblyDisjointInst>(I).isDisjoint();
  for (Use &U : I.operands())
    if (!Packs || computeKnownBits(U, I.getDataLayout()).One.popcount() >= 32)
      hideOperand(U);
}

/// Before gfx906, a uniform xnor of 64 bits that has to move to the vector unit
/// leaves a scalar instruction with a vector operand, and LLVM stops. We know
/// of no report of this.
static void hideComplement(Instruction &I) {
  if (I.getOpcode() != Instruction::Xor || !I.getType()->isIntegerTy(64))
    return;
  for (Use &U : I.operands())
    if (match(U.get(), m_Not(m_Value())) ||
        (match(&I, m_Not(m_Value())) &&
         match(U.get(), m_Xor(m_Value(), m_Value()))))
      hideOperand(U);
}

/// LLVM crashes on a select of a pair of words whose signs were just changed.
/// Clang makes such pairs from scalars. We know of no report of this.
static void hideChangedSign(Instruction &I) {
  if (I.getType()->isIntOrIntVectorTy(32) &&
      (match(&I, m_Xor(m_Value(), m_SignMask())) ||
       match(&I, m_Or(m_Value(), m_SignMask())) ||
       match(&I, m_And(m_Value(), m_MaxSignedValue()))))
    hideResult(I, [](User *U) { return isa<SelectInst, PHINode>(U); });
}

/// The comparisons that LLVM may take for the carry out of \p Sum.
static SmallVector<User *> findCarryTests(Instruction &Sum) {
  SmallVector<User *> Tests;
  Value *First = Sum.getOperand(0);
  bool Increments = match(Sum.getOperand(1), m_One());
  for (User *U : Sum.users())
    if (match(U, m_c_ICmp(m_Specific(&Sum),
                          m_CombineOr(m_Specific(First),
                                      m_Specific(Sum.getOperand(1))))) ||
        (Increments && match(U, m_ICmp(m_Value(), m_Zero()))))
      Tests.push_back(U);
  if (Increments && !isa<Constant>(First))
    for (User *U : First->users())
      if (match(U, m_ICmp(m_Value(), m_AllOnes())))
        Tests.push_back(U);
  erase_if(Tests, [](User *U) { return cast<ICmpInst>(U)->isSigned(); });
  return Tests;
}

/// `(x + y) + 0 + carry` becomes one addition, which carries where only `x + y`
/// did (llvm-project#204362). So a sum whose carry is used must not see how its
/// terms were made.
static void hideCarriedTerms(Instruction &I) {
  unsigned Width = I.getType()->getScalarSizeInBits();
  SmallVector<User *> Tests;
  if (I.getOpcode() == Instruction::Add || I.getOpcode() == Instruction::Sub) {
    Tests = findCarryTests(I);
    if (Width < 32 || (Width <= 64 && Tests.empty()))
      return;
  } else if (!isa<WithOverflowInst>(I) &&
             !(isa<SaturatingInst>(I) && Width > 32)) {
    return;
  }
  for (Use &Term : make_range(I.op_begin(), I.op_begin() + 2)) {
    Value *Plain = Term;
    if (isa<Constant>(Plain))
      continue;
    hideOperand(Term);
    // A test of the sum can still be the carry itself.
    for (User *Test : Tests)
      if (is_contained(Test->operands(), &I))
        Test->replaceUsesOfWith(Plain, Term);
  }
}

/// LLVM divides at the width that the operands are known to fit. With 23 or
/// 24 bits it does so in floats, and can overshoot (llvm-project#201186,
/// #202753), and the least value over -1 gets the wrong sign (#203436,
/// #204469). A constant divisor of 32 bits takes another way.
static void hideDividend(Instruction &I) {
  unsigned Width = I.getType()->getScalarSizeInBits();
  if (I.isIntDivRem() && Width >= 32 &&
      !(Width == 32 && isa<Constant>(I.getOperand(1))))
    hideOperand(I.getOperandUse(0));
}

/// Sums of products are taken for a v_dot4 when they are none
/// (llvm-project#198412), and v_bitop3 gets wrong tables (#198419, #198556).
/// LLVM looks for neither on a chip that lacks the unsigned v_dot4 and
/// v_bitop3.
static void forgoInstructions(Function &F) {
  forgoFeatures(F, "-dot7-insts,-bitop3-insts");
}

void workRoundIntegers(Function &F) {
  applyRules(F,
             {hideExtendedSign, hideNarrowFactor, hideWideOrOperands,
              hideComplement, hideChangedSign, hideCarriedTerms, hideDividend});
  forgoInstructions(F);
}

} // namespace ptx2ir::amdgpu
