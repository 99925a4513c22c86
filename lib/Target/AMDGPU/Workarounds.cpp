//===- Workarounds.cpp - Working round LLVM's wrong code ------------------===//
//
// Most of these faults are patterns that the code generator matches too
// eagerly. The user's compiler optimizes our IR again, and may make such a
// pattern where there was none, so each operation that could become part of one
// is hidden. test/Emulator/CodeGenFaultsTest.cpp shows when each can go.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "ptx2ir/Support/Dim3.h"

#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::amdgpu {

/// Outside a pixel shader, softwqm is a copy that nothing can see through.
static Value *hide(Value *V, Instruction &Before) {
  IRBuilder<> B(&Before);
  Type *Ty = V->getType();
  if (!Ty->isIntOrIntVectorTy() || Ty->isIntegerTy(16) || Ty->isIntegerTy(32) ||
      Ty->isIntegerTy(64))
    return B.CreateUnaryIntrinsic(Intrinsic::amdgcn_softwqm, V);
  // It must have a type that registers hold, so other integers go word by word.
  unsigned Bits = Ty->getPrimitiveSizeInBits();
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

static void hideOperand(Use &U) {
  U = hide(U, *cast<Instruction>(U.getUser()));
}

/// Hides \p I from all its users, or from those that it may mislead.
static void hideResult(Instruction &I, bool (*IsMisled)(User *) = nullptr) {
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
  for (Use &Term :
       {std::ref(I.getOperandUse(0)), std::ref(I.getOperandUse(1))}) {
    Value *Plain = Term;
    if (isa<Constant>(Plain))
      continue;
    hideOperand(Term);
    // Those that come later can still be the carry itself.
    for (User *Test : Tests)
      if (is_contained(Test->operands(), &I))
        Test->replaceUsesOfWith(Plain, Term);
  }
}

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

/// Sums of products are taken for a v_dot4 when they are none
/// (llvm-project#198412), and v_bitop3 gets wrong tables (#198419, #198556).
/// LLVM looks for neither on a chip that lacks the unsigned v_dot4 and
/// v_bitop3.
static void forgoInstructions(Function &F) {
  StringRef Features = F.getFnAttribute("target-features").getValueAsString();
  F.addFnAttr("target-features", (Features + (Features.empty() ? "" : ",") +
                                  "-dot7-insts,-bitop3-insts")
                                     .str());
}

void workRoundCodeGen(Function &F) {
  for (Instruction *I : to_vector(make_pointer_range(instructions(F))))
    for (auto *WorkRound :
         {replaceFence, hideNegatedValue, hideDifference, hideExtendedSign,
          hideNarrowFactor, hideCarriedTerms, hideThreadIndex,
          hideBranchCondition, hideFrameAddress, hideRoundedValue,
          hideComparedConstant, quietMinMaxOperands, hideDividend})
      WorkRound(*I);
  forgoInstructions(F);
  awaitWriteBacks(F);
  holdLoads(F);
  pinSpills(F);
}

} // namespace ptx2ir::amdgpu
