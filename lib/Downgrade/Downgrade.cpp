//===- Downgrade.cpp - IR that an older LLVM can read ---------------------===//
//
// Each LLVM reads the text of the ones before it, so all versions get what the
// oldest understands. What is lost is only hints, which the reader's own
// optimizer infers again.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"
#include "llvm/IR/ProfDataUtils.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

static constexpr unsigned FirstVersionWithSplat = 18;

/// An old attribute may carry meaning, as `byval` does, so only these go.
static bool isNew(Attribute A) {
  static_assert(LLVM_VERSION_MAJOR == 22, "list what this LLVM has added");
  static constexpr Attribute::AttrKind New[] = {
      Attribute::Captures,
      Attribute::DeadOnReturn,
      Attribute::DeadOnUnwind,
      Attribute::Initializes,
      Attribute::NoCreateUndefOrPoison,
      Attribute::NoDivergenceSource,
      Attribute::NoFPClass,
      Attribute::Range,
      Attribute::Writable};
  // There are new kinds of memory.
  if (A.hasAttribute(Attribute::Memory))
    return !A.getMemoryEffects().doesNotAccessMemory();
  return !A.isStringAttribute() && is_contained(New, A.getKindAsEnum());
}

/// \p Holder is a function or a call.
template <typename T> static void dropNewAttributes(T &Holder) {
  AttributeList All = Holder.getAttributes(), Kept;
  for (unsigned Index : All.indexes())
    for (Attribute A : All.getAttributes(Index))
      if (!isNew(A))
        Kept = Kept.addAttributeAtIndex(Holder.getContext(), Index, A);
  Holder.setAttributes(Kept);
}

static void dropNewFlags(Instruction &I) {
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I)) {
    GEP->setNoWrapFlags(GEP->isInBounds() ? GEPNoWrapFlags::inBounds()
                                          : GEPNoWrapFlags::none());
  } else if (isa<CastInst, ICmpInst, PossiblyDisjointInst>(I)) {
    I.dropPoisonGeneratingFlags();
    if (isa<FPMathOperator>(I))
      I.copyFastMathFlags(FastMathFlags());
  }
}

static void dropNewMetadata(Instruction &I) {
  SmallVector<unsigned> Old = {LLVMContext::MD_alias_scope,
                               LLVMContext::MD_invariant_load,
                               LLVMContext::MD_loop, LLVMContext::MD_noalias,
                               LLVMContext::MD_nontemporal};
  if (!I.getType()->isVectorTy())
    Old.push_back(LLVMContext::MD_range);
  if (hasBranchWeightMD(I) && !hasBranchWeightOrigin(I))
    Old.push_back(LLVMContext::MD_prof);
  I.dropUnknownNonDebugMetadata(Old);
}

/// Constant expressions have flags too, and fewer kinds with each version.
static void expandConstantExpressions(Function &F) {
  SmallVector<Constant *> Expressions;
  for (Instruction &I : instructions(F))
    for (Value *Op : I.operands())
      if (auto *Expression = dyn_cast<ConstantExpr>(Op))
        Expressions.push_back(Expression);
  convertUsersOfConstantsToInstructions(Expressions, &F,
                                        /*RemoveDeadConstants=*/false,
                                        /*IncludeSelf=*/true);
}

/// A vector of equal numbers is always printed as `splat`, so it is computed
/// instead. The reader folds it again.
static void expandSplats(Function &F) {
  IRBuilder<NoFolder> B(&F.getEntryBlock(),
                        F.getEntryBlock().getFirstInsertionPt());
  DenseMap<Constant *, Value *> Expanded;
  for (Instruction &I : instructions(F))
    for (Use &Op : I.operands()) {
      auto *C = dyn_cast<Constant>(Op);
      if (!C || !C->getType()->isVectorTy() || C->isNullValue() ||
          !isa_and_present<ConstantInt, ConstantFP>(C->getSplatValue()))
        continue;
      Value *&Splat = Expanded[C];
      if (!Splat)
        Splat = B.CreateVectorSplat(
            cast<VectorType>(C->getType())->getElementCount(),
            C->getSplatValue());
      Op = Splat;
    }
}

static void downgradeBody(Function &F, unsigned Version) {
  expandConstantExpressions(F);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    dropNewFlags(I);
    dropNewMetadata(I);
    if (auto *Call = dyn_cast<CallInst>(&I))
      dropNewAttributes(*Call);
    if (isa<PtrToAddrInst>(I)) {
      I.replaceAllUsesWith(
          new PtrToIntInst(I.getOperand(0), I.getType(), "", I.getIterator()));
      I.eraseFromParent();
    }
  }
  if (Version < FirstVersionWithSplat)
    expandSplats(F);
}

Error ptx2ir::downgrade(Module &M, const TargetMachine *Machine,
                        unsigned Version) {
  assert(Version >= OldestLLVMVersion);
  if (Machine)
    if (Error E = downgradeProcessor(M, *Machine))
      return E;
  if (Error E = downgradeIntrinsics(M))
    return E;
  for (Function &F : M) {
    dropNewAttributes(F);
    if (!F.isDeclaration())
      downgradeBody(F, Version);
  }
  return Error::success();
}
