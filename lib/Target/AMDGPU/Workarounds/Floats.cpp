//===- Floats.cpp - LLVM's wrong code for floats --------------------------===//

#include "Workarounds.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::amdgpu {

/// LLVM can't generate a fence of a uniform value that is in a vector register.
static void replaceFence(Instruction &I) {
  if (match(&I, m_Intrinsic<Intrinsic::arithmetic_fence>()))
    cast<CallInst>(I).setCalledFunction(Intrinsic::getOrInsertDeclaration(
        I.getModule(), Intrinsic::amdgcn_softwqm, I.getType()));
}

/// A vector of floats that was put together from words is negated as if it were
/// a double, in its last word alone. Clang makes such vectors from scalars. We
/// know of no report of this.
static void hideNegatedValue(Instruction &I) {
  if (I.getOpcode() == Instruction::FNeg)
    hideOperand(I.getOperandUse(0));
}

/// `0 - x` is folded into its user as a negation, which gives -0 for +0. We
/// know of no report of this.
static void hideDifference(Instruction &I) {
  if (I.getOpcode() == Instruction::FSub &&
      !match(I.getOperand(0), m_NonZeroFP()))
    hideResult(I);
}

/// A product that is rounded to 16 bits becomes a v_fma_mix that
/// adds +0, which loses the sign of a zero (llvm-project#214544).
static void hideRoundedValue(Instruction &I) {
  if (isa<FPTruncInst>(I) && I.getType()->getScalarSizeInBits() == 16)
    hideOperand(I.getOperandUse(0));
}

/// `x != C ? y : C` gives x in place of C, even if the comparison
/// failed because x is a NaN (llvm-project#213029). Only a normal C is taken.
static void hideComparedConstant(Instruction &I) {
  if (!isa<FCmpInst>(I))
    return;
  for (Use &U : I.operands())
    if (const APFloat *C; match(U.get(), m_APFloat(C)) && C->isNormal())
      hideOperand(U);
}

/// Before gfx12, a signalling NaN wins a minimum or a maximum. LLVM quiets the
/// operands first, but not when it joins two into a v_min3 or its like. We know
/// of no report of this.
static void quietMinMaxOperands(Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (Call && is_contained({Intrinsic::minimumnum, Intrinsic::maximumnum},
                           Call->getIntrinsicID()))
    for (Use &U : Call->args())
      U = IRBuilder<>(&I).CreateUnaryIntrinsic(Intrinsic::canonicalize, U);
}

/// Where a chip has arithmetic on pairs of floats, a pair is negated by an
/// addition, which quiets a NaN (llvm-project#195585).
static void forgoPairs(Function &F) { forgoFeatures(F, "-packed-fp32-ops"); }

void workRoundFloats(Function &F) {
  applyRules(F, {replaceFence, hideNegatedValue, hideDifference,
                 hideRoundedValue, hideComparedConstant, quietMinMaxOperands});
  forgoPairs(F);
}

} // namespace ptx2ir::amdgpu
