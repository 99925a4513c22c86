//===- PruneNaNRules.cpp - Removing the NaN rules that nothing can see ----===//
//
// A rule only swaps one NaN for another. Arithmetic and compares treat all NaNs
// alike, so a rule matters only if its result can reach something that reads
// bits, such as a store or an integer operation. A backward analysis finds out.
//
// A sum that is stored after a loop would keep its rule in the loop. But saying
// the canonical rule twice changes nothing, so it is first said again where
// such a value leaves a loop. That hides the one inside, which then goes.
//
//===----------------------------------------------------------------------===//

#include "NaNUses.h"
#include "ptx2ir/Builtins/Builtins.h"
#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/Transforms/NaNRules.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownFPClass.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace ptx2ir;

/// If \p I is a rule, the value whose NaNs it replaces. Besides the primitives,
/// `isnan(x) ? some NaN : x` is one; conversions carry payloads that way.
static Value *getRuleInput(const Instruction &I) {
  std::optional<Primitive> P = getPrimitive(&I);
  if (P == Primitive::CanonicalNaN || P == Primitive::PropagateNaN)
    return I.getOperand(0);

  Value *Input, *NaN;
  if (match(&I, m_Select(m_SpecificFCmp(FCmpInst::FCMP_UNO, m_Value(Input),
                                        m_NonNaN()),
                         m_Value(NaN), m_Deferred(Input))) &&
      computeKnownFPClass(NaN, I.getDataLayout()).isKnownAlwaysNaN())
    return Input;
  return nullptr;
}

/// Whether the user of \p U may give that operand's bits as its own result.
static bool isCopied(const Use &U) {
  const User *Copy = U.getUser();
  if (isa<SelectInst>(Copy))
    return U.getOperandNo() != 0;
  if (isa<BitCastInst>(Copy))
    return !Copy->getType()->isVectorTy() && !U->getType()->isVectorTy();
  return isa<PHINode>(Copy);
}

bool ptx2ir::passesNaNsOn(const Use &U) {
  return isCopied(U) || isa<UnaryOperator>(U.getUser()) ||
         match(U.getUser(), m_FAbs(m_Value()));
}

bool ptx2ir::isBlindToNaNs(const Use &U) {
  const auto &I = *cast<Instruction>(U.getUser());
  if (!U->getType()->isFPOrFPVectorTy())
    return false;
  if (const auto *RMW = dyn_cast<AtomicRMWInst>(&I))
    return RMW->getOperation() == AtomicRMWInst::FAdd &&
           !RMW->getType()->isDoubleTy();
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return is_contained(
        {Intrinsic::fma, Intrinsic::sqrt, Intrinsic::minimum,
         Intrinsic::maximum, Intrinsic::minimumnum, Intrinsic::maximumnum,
         Intrinsic::floor, Intrinsic::ceil, Intrinsic::trunc,
         Intrinsic::roundeven, Intrinsic::fptosi_sat, Intrinsic::fptoui_sat},
        Call->getIntrinsicID());
  return isBuiltin(&I) || getPrimitive(&I) == Primitive::Machine ||
         isa<BinaryOperator, FCmpInst, FPExtInst, FPTruncInst, FPToSIInst,
             FPToUIInst>(I);
}

namespace {
/// What the program needs of a value.
enum class Demand : uint8_t {
  Nothing,
  /// The number, or that it is a NaN.
  Number,
  Bits,
};

class DemandAnalysis {
public:
  explicit DemandAnalysis(const Function &F) {
    for (const Instruction &I : instructions(F))
      if (I.isTerminator() || I.mayHaveSideEffects())
        raise(&I, Demand::Bits);
    while (!Worklist.empty()) {
      const Instruction *I = Worklist.pop_back_val();
      const Value *RuleInput = getRuleInput(*I);
      Demand OfUser = of(I);
      for (const Use &U : I->operands())
        raise(U, RuleInput ? demandOfRule(U, RuleInput, OfUser)
                           : demandOfUse(U, OfUser));
    }
  }

  Demand of(const Instruction *I) const { return Demands.lookup(I); }

private:
  static Demand demandOfRule(const Use &U, const Value *Input, Demand OfRule) {
    bool IsPayload = U.get() != Input ||
                     (isa<CallInst>(U.getUser()) && U.getOperandNo() != 0);
    if (!IsPayload)
      return Demand::Number;
    return OfRule == Demand::Bits ? Demand::Bits : Demand::Nothing;
  }

  static Demand demandOfUse(const Use &U, Demand OfUser) {
    if (passesNaNsOn(U))
      return OfUser;
    return U->getType()->isFloatingPointTy() && isBlindToNaNs(U)
               ? Demand::Number
               : Demand::Bits;
  }

  void raise(const Value *V, Demand To) {
    const auto *I = dyn_cast<Instruction>(V);
    if (!I || Demands[I] >= To)
      return;
    Demands[I] = To;
    Worklist.push_back(I);
  }

  DenseMap<const Instruction *, Demand> Demands;
  SmallVector<const Instruction *> Worklist;
};
} // namespace

static bool removeUnseenRules(Function &F) {
  DemandAnalysis Demands(F);
  SmallVector<Instruction *> Rules;
  for (Instruction &I : instructions(F))
    if (Value *Input = getRuleInput(I))
      if (Demands.of(&I) != Demand::Bits ||
          isKnownNeverNaN(Input, F.getDataLayout()))
        Rules.push_back(&I);

  for (Instruction *Rule : Rules)
    replaceAndName(*Rule, *Rule->getOperand(isa<SelectInst>(Rule) ? 2 : 0));
  SmallVector<WeakTrackingVH> Dead(Rules.begin(), Rules.end());
  RecursivelyDeleteTriviallyDeadInstructions(Dead);
  return !Rules.empty();
}

/// The type of the canonical rule that could apply to bits of type \p Ty.
static Type *getRuleType(Type *Ty) {
  return Ty->getScalarSizeInBits() == 16 ? Type::getHalfTy(Ty->getContext())
                                         : Type::getFloatTy(Ty->getContext());
}

static bool isConstantNumber(Value *V) {
  if (!isa<ConstantInt, ConstantFP>(V))
    return false;
  return match(
      ConstantExpr::getBitCast(cast<Constant>(V), getRuleType(V->getType())),
      m_NonNaN());
}

/// The canonical rules, and the copies of nothing but those and constants.
static DenseSet<Value *> findCanonicalValues(Function &F) {
  SetVector<Value *> Reached;
  for (auto [Call, P] : collectPrimitiveCalls(F))
    if (P == Primitive::CanonicalNaN)
      Reached.insert(Call);
  for (unsigned I = 0; I != Reached.size(); ++I)
    for (Use &U : Reached[I]->uses())
      if (isCopied(U))
        Reached.insert(U.getUser());

  DenseSet<Value *> Canonical(Reached.begin(), Reached.end());
  SmallVector<Value *> Worklist(Reached.getArrayRef());
  while (!Worklist.empty()) {
    auto *V = cast<User>(Worklist.pop_back_val());
    auto IsForeign = [&](const Use &U) {
      return isCopied(U) && !Canonical.contains(U) && !isConstantNumber(U);
    };
    if (Canonical.contains(V) && any_of(V->operands(), IsForeign)) {
      Canonical.erase(V);
      append_range(Worklist, V->users());
    }
  }
  return Canonical;
}

static void restateRule(PHINode &Phi) {
  SmallVector<Use *> Uses(make_pointer_range(Phi.uses()));
  IRBuilder<> B(&*Phi.getParent()->getFirstInsertionPt());
  Value *Rule =
      createPrimitive(B, Primitive::CanonicalNaN,
                      B.CreateBitCast(&Phi, getRuleType(Phi.getType())));
  Value *Result = B.CreateBitCast(Rule, Phi.getType());
  nameAfter(*Result, Phi);
  for (Use *U : Uses)
    U->set(Result);
}

static bool restateRulesAfterLoops(Function &F) {
  DominatorTree DT(F);
  LoopInfo LI(DT);
  SetVector<Loop *> Loops;
  for (auto [Call, P] : collectPrimitiveCalls(F))
    if (P == Primitive::CanonicalNaN)
      for (Loop *L = LI.getLoopFor(Call->getParent()); L;
           L = L->getParentLoop())
        Loops.insert(L);

  // Make each value leave through a phi that merges nothing from outside.
  for (Loop *L : Loops)
    formDedicatedExitBlocks(L, &DT, &LI, nullptr, /*PreserveLCSSA=*/false);
  SetVector<BasicBlock *> Exits;
  for (Loop *L : Loops) {
    if (L->isOutermost())
      formLCSSARecursively(*L, DT, &LI, nullptr);
    SmallVector<BasicBlock *> Blocks;
    L->getExitBlocks(Blocks);
    Exits.insert_range(Blocks);
  }

  DenseSet<Value *> Canonical = findCanonicalValues(F);
  for (BasicBlock *Exit : Exits)
    for (PHINode &Phi : Exit->phis())
      if (Canonical.contains(&Phi))
        restateRule(Phi);
  return !Loops.empty();
}

bool ptx2ir::pruneNaNRules(Function &F) {
  // Removing first would spoil the values that are known to be canonical.
  bool Changed = restateRulesAfterLoops(F);
  return removeUnseenRules(F) || Changed;
}
