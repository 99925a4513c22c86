//===- Scalars.cpp - LLVM's wrong code for uniform values -----------------===//

#include "../Passes.h"
#include "Workarounds.h"

#include "ptx2ir/Support/Dim3.h"

#include "llvm/Analysis/CFG.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::amdgpu {

/// In a block of known size, `%tid.x & y` is taken for uniform if the low bits
/// of y are zeros, even if y differs by lane. We know of no report of this.
static void hideThreadIndex(Instruction &I) {
  if (!match(&I, m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>()) ||
      !I.getFunction()->hasMetadata("reqd_work_group_size"))
    return;
  // The mask keeps the range known.
  auto *Masked = cast<Instruction>(
      IRBuilder<>(I.getNextNode()).CreateAnd(&I, MaxBlockThreads - 1));
  I.replaceUsesWithIf(Masked, [&](Use &U) { return U.getUser() != Masked; });
  hideOperand(Masked->getOperandUse(0));
}

/// A uniform branch on a comparison that only the vector unit has shares its
/// scalar condition with a later select, and is then simplified so that it sets
/// none (llvm-project#215745). Here it is made to depend on something more.
static void hideBranchCondition(Instruction &I) {
  Value *Condition;
  if (!match(&I, m_Br(m_Value(Condition), m_BasicBlock(), m_BasicBlock())))
    return;
  auto *Test = dyn_cast<ICmpInst>(Condition);
  if (Test ? Test->isEquality() ||
                 Test->getOperand(0)->getType()->isIntegerTy(32)
           : !isa<FCmpInst, IntrinsicInst>(Condition))
    return;
  IRBuilder<> B(&I);
  Value *False = B.CreateIsNotNull(hide(B.getInt32(0), I));
  cast<BranchInst>(I).setCondition(B.CreateXor(Condition, False));
}

/// Outside a kernel, a variable's address is a sum. If a uniform select takes
/// it, the addition overwrites the condition (llvm-project#193498).
static void hideFrameAddress(Instruction &I) {
  if (isa<AllocaInst>(I) &&
      I.getFunction()->getCallingConv() != CallingConv::AMDGPU_KERNEL)
    hideResult(I, [](User *U) {
      return !isa<LifetimeIntrinsic, GetElementPtrInst>(U);
    });
}

static constexpr StringLiteral PinsSpills = "amdgpu-prealloc-sgpr-spill-vgprs";

bool needsOptimizingCodeGen(const Function &F) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  return !BackEdges.empty() && !F.hasFnAttribute(PinsSpills);
}

/// At -O0, scalars that are spilled to the lanes of a vector register can be
/// lost on a loop's back edge (llvm-project#186348), unless that register is
/// set aside. LLVM crashes if it runs out of those, as in a large function.
static void pinSpills(Function &F) {
  constexpr unsigned MostInstructions = 3000;
  if (F.getInstructionCount() <= MostInstructions && needsOptimizingCodeGen(F))
    F.addFnAttr(PinsSpills);
}

void workRoundScalars(Function &F) {
  applyRules(F, {hideThreadIndex, hideBranchCondition, hideFrameAddress});
  pinSpills(F);
}

} // namespace ptx2ir::amdgpu
