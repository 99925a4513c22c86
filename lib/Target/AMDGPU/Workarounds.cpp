//===- Workarounds.cpp - Working round LLVM's wrong code ------------------===//
//
// Most of these faults are patterns that the code generator matches too
// eagerly. The user's compiler optimizes our IR again, and may make such a
// pattern where there was none, so each operation that could become part of one
// is hidden. test/Emulator/CodeGenFaultsTest.cpp shows when each can go.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::amdgpu {

/// Outside a pixel shader, softwqm is a copy that nothing can see through.
static Value *hide(Value *V, Instruction &Before) {
  return IRBuilder<>(&Before).CreateUnaryIntrinsic(Intrinsic::amdgcn_softwqm,
                                                   V);
}

static void hideOperand(Use &U) {
  U = hide(U, *cast<Instruction>(U.getUser()));
}

static void hideResult(Instruction &I) {
  Value *Copy = hide(&I, *I.getNextNode());
  I.replaceUsesWithIf(Copy, [&](Use &U) { return U.getUser() != Copy; });
}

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

/// On gfx9, a signed shift of 16 bits by 8 is folded into its user, which then
/// sees the sign in all 32 (llvm-project#198491).
static void hideSignedByte(Instruction &I) {
  if (I.getType()->isIntOrIntVectorTy(16) &&
      is_contained<unsigned>(
          {Instruction::AShr, Instruction::SExt, Instruction::SDiv},
          I.getOpcode()))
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

/// Takes the release out of \p Order.
static AtomicOrdering withoutRelease(AtomicOrdering Order) {
  return isAcquireOrStronger(Order) ? AtomicOrdering::Acquire
                                    : AtomicOrdering::Monotonic;
}

/// Returns whether \p I had a release, which it now lacks.
static bool takeRelease(Instruction &I) {
  auto Take = [](auto &Access) {
    AtomicOrdering Order = Access.getOrdering();
    Access.setOrdering(withoutRelease(Order));
    return isReleaseOrStronger(Order);
  };
  if (auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I)) {
    AtomicOrdering Order = Exchange->getSuccessOrdering();
    Exchange->setSuccessOrdering(withoutRelease(Order));
    return isReleaseOrStronger(Order);
  }
  return TypeSwitch<Instruction *, bool>(&I)
      .Case<StoreInst, AtomicRMWInst, FenceInst>(
          [&](auto *Access) { return Take(*Access); })
      .Default(false);
}

/// From gfx90a on, gfx9 begins a release by writing its cache back. LLVM 22
/// doesn't count that as in flight, and drops the wait for it if nothing else
/// is (llvm-project#178316). It keeps a wait that the IR asks for.
static void awaitWriteBacks(Function &F) {
  AMDGPU::IsaVersion Chip =
      AMDGPU::getIsaVersion(F.getFnAttribute("target-cpu").getValueAsString());
  bool IsGfx90a = Chip.Minor == 0 && Chip.Stepping == 10;
  if (Chip.Major != 9 || (Chip.Minor < 4 && !IsGfx90a))
    return;
  // vmcnt(0), with the other counters at their limits.
  constexpr unsigned ForVectorMemory = 0x0f70;
  SyncScope::ID Agent = F.getContext().getOrInsertSyncScopeID("agent");
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I);
    bool WritesBack =
        Scope == SyncScope::System || (Scope == Agent && !IsGfx90a);
    if (!I.isAtomic() || !WritesBack || !takeRelease(I))
      continue;
    IRBuilder<> B(&I);
    B.CreateFence(AtomicOrdering::Release, *Scope);
    B.CreateIntrinsic(Intrinsic::amdgcn_s_waitcnt, B.getInt32(ForVectorMemory));
    if (auto *Fence = dyn_cast<FenceInst>(&I);
        Fence && Fence->getOrdering() == AtomicOrdering::Monotonic)
      Fence->eraseFromParent();
  }
}

/// MachineSink moves a load to a later block unless a store follows it in its
/// own, and takes neither a fence nor a barrier for one (llvm-project#181708).
/// The load then sees what other waves write after the barrier. An empty asm
/// that clobbers memory does count as a store.
static void holdLoads(Function &F) {
  for (Instruction &I : instructions(F)) {
    auto *Fence = dyn_cast<FenceInst>(&I);
    if (!Fence || !isReleaseOrStronger(Fence->getOrdering()))
      continue;
    IRBuilder<> B(Fence);
    CallInst *Store =
        B.CreateCall(InlineAsm::get(FunctionType::get(B.getVoidTy(), false), "",
                                    "~{memory}", /*hasSideEffects=*/true));
    // If it were a store in the IR too, no later load could be a scalar one.
    Store->setOnlyAccessesInaccessibleMemory();
    Store->setDoesNotThrow();
  }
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

void workRoundCodeGen(Function &F) {
  for (Instruction &I : instructions(F))
    for (auto *WorkRound :
         {replaceFence, hideNegatedValue, hideSignedByte, hideRoundedValue,
          hideComparedConstant, quietMinMaxOperands, hideDividend})
      WorkRound(I);
  awaitWriteBacks(F);
  holdLoads(F);
  pinSpills(F);
}

} // namespace ptx2ir::amdgpu
