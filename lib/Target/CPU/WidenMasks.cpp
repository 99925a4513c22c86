//===- WidenMasks.cpp - Masks on machines without mask registers ----------===//
//
// There a compare gives, and a blend takes, elements of all ones or all zeros.
// LLVM would keep a vector of i1 as bytes, and pack and unpack it around every
// use, so masks are carried as 32-bit elements instead. InstCombine would undo
// that in the user's compiler, so each starts behind a fence.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::cpu {

static bool isMask(const Value *V) {
  return V->getType()->isVectorTy() && V->getType()->isIntOrIntVectorTy(1);
}

static Type *wideType(const Value *V) {
  return V->getType()->getWithNewBitWidth(32);
}

static unsigned lengthOf(const Value *V) {
  return cast<FixedVectorType>(V->getType())->getNumElements();
}

namespace {
class MaskWidener {
public:
  explicit MaskWidener(Function &F) : F(F), B(F.getContext()) {}

  void run();

private:
  Value *hide(Value *V);
  Value *wide(Value *Mask);
  Value *unpack(Value *Bits, const Instruction &Mask);
  Value *widenLogic(Instruction &I);
  void widen(Instruction &Mask);
  void reduce(Instruction &Bits);
  void rewrite(Use &U);
  void keepBlend(StoreInst &Store);

  Function &F;
  IRBuilder<> B;
  DenseMap<Value *, Value *> Wide;
  SmallSetVector<Instruction *, 32> Replaced;
  SmallVector<std::pair<PHINode *, PHINode *>> Phis;
  SmallVector<WeakTrackingVH> MayBeDead;
};
} // namespace

Value *MaskWidener::hide(Value *V) {
  Type *Floats = FixedVectorType::get(
      B.getFloatTy(), V->getType()->getPrimitiveSizeInBits() / 32);
  return B.CreateBitCast(
      B.CreateArithmeticFence(B.CreateBitCast(V, Floats), Floats),
      V->getType());
}

Value *MaskWidener::wide(Value *Mask) {
  if (Value *Known = Wide.lookup(Mask))
    return Known;
  return B.CreateSExt(Mask, wideType(Mask));
}

/// Gives each lane of \p Mask its bit of the integer \p Bits.
Value *MaskWidener::unpack(Value *Bits, const Instruction &Mask) {
  unsigned Length = lengthOf(&Mask);
  Value *All = B.CreateVectorSplat(Length, B.CreateSExt(Bits, B.getInt32Ty()));
  if (ComputeMaxSignificantBits(Bits, F.getDataLayout()) == 1)
    return hide(All);
  SmallVector<uint32_t, 32> Own;
  for (unsigned Lane : seq(Length))
    Own.push_back(1U << Lane);
  Constant *Which = ConstantDataVector::get(B.getContext(), Own);
  return hide(B.CreateSExt(B.CreateICmpEQ(B.CreateAnd(hide(All), Which), Which),
                           All->getType()));
}

/// Returns null unless \p I only moves or combines truth values.
Value *MaskWidener::widenLogic(Instruction &I) {
  Value *X, *Y;
  if (auto *Phi = dyn_cast<PHINode>(&I)) {
    Phis.emplace_back(Phi, B.CreatePHI(wideType(&I), I.getNumOperands()));
    B.SetInsertPoint(I.getParent()->getFirstInsertionPt());
    return hide(Phis.back().second);
  }
  if (isa<SelectInst>(I) && match(&I, m_LogicalOp(m_Value(X), m_Value(Y)))) {
    Value *First = wide(X), *Second = B.CreateFreeze(wide(Y));
    return match(&I, m_LogicalAnd()) ? B.CreateAnd(First, Second)
                                     : B.CreateOr(First, Second);
  }
  if (auto *Select = dyn_cast<SelectInst>(&I)) {
    Value *Condition = Select->getCondition();
    if (isMask(Condition))
      Condition = B.CreateIsNeg(wide(Condition));
    X = wide(Select->getTrueValue());
    return hide(B.CreateSelect(Condition, X, wide(Select->getFalseValue())));
  }
  if (match(&I, m_BitCast(m_Value(X))) && X->getType()->isIntegerTy() &&
      lengthOf(&I) <= 32)
    return unpack(X, I);
  if (!I.isBitwiseLogicOp() &&
      !isa<FreezeInst, ShuffleVectorInst, InsertElementInst>(I))
    return nullptr;
  Instruction *Copy = I.clone();
  for (Use &Op : Copy->operands())
    if (Op->getType()->isIntOrIntVectorTy(1))
      Op = wide(Op);
  Copy->mutateType(wideType(&I));
  B.Insert(Copy);
  return isa<ShuffleVectorInst>(I) ? hide(Copy) : Copy;
}

void MaskWidener::widen(Instruction &Mask) {
  B.SetInsertPoint(&Mask);
  Value *New = widenLogic(Mask);
  if (New) {
    Replaced.insert(&Mask);
  } else {
    B.SetInsertPoint(Mask.getNextNode());
    New = hide(wide(&Mask));
  }
  Wide[&Mask] = New;
  MayBeDead.emplace_back(New);
}

/// To test for any lane or all, combining registers is cheaper than packing.
void MaskWidener::reduce(Instruction &Bits) {
  constexpr unsigned LanesInRegister = 8;
  for (User *U : make_early_inc_range(Bits.users())) {
    auto *Test = dyn_cast<ICmpInst>(U);
    if (!Test || !Test->isEquality() ||
        !match(Test->getOperand(1), m_CombineOr(m_Zero(), m_AllOnes())))
      continue;
    bool All = match(Test->getOperand(1), m_AllOnes());
    B.SetInsertPoint(Test);
    Value *Lanes = wide(Bits.getOperand(0));
    for (unsigned Half = lengthOf(Lanes) / 2; Half >= LanesInRegister;
         Half /= 2) {
      Value *Low =
          B.CreateShuffleVector(Lanes, createSequentialMask(0, Half, 0));
      Value *High =
          B.CreateShuffleVector(Lanes, createSequentialMask(Half, Half, 0));
      Lanes = All ? B.CreateAnd(Low, High) : B.CreateOr(Low, High);
    }
    Type *Few = B.getIntNTy(lengthOf(Lanes));
    Test->setOperand(0, B.CreateBitCast(B.CreateIsNeg(hide(Lanes)), Few));
    Test->setOperand(1, ConstantInt::getSigned(Few, All ? -1 : 0));
  }
  MayBeDead.emplace_back(&Bits);
}

void MaskWidener::rewrite(Use &U) {
  auto *User = cast<Instruction>(U.getUser());
  auto *Mask = cast<Instruction>(U.get());
  if (Replaced.contains(User))
    return;
  if (isa<BitCastInst>(User) && User->getType()->isIntegerTy() &&
      isPowerOf2_32(lengthOf(Mask)))
    reduce(*User);
  // Instruction selection sees one block. It does well with a compare there,
  // and otherwise each user tests the sign itself.
  if (!Replaced.contains(Mask) && Mask->getParent() == User->getParent())
    return;
  B.SetInsertPoint(User);
  U = B.CreateIsNeg(Wide[Mask]);
}

/// LLVM would make a masked store of a load, a blend and a store. On AMD's
/// cores that takes several times as long.
void MaskWidener::keepBlend(StoreInst &Store) {
  auto *Blend = dyn_cast<SelectInst>(Store.getValueOperand());
  if (!Blend || !isMask(Blend->getCondition()) ||
      Blend->getType()->isPtrOrPtrVectorTy() ||
      Blend->getType()->getScalarSizeInBits() % 32)
    return;
  B.SetInsertPoint(Blend);
  for (Use &Side : drop_begin(Blend->operands()))
    if (isa<LoadInst>(Side) &&
        getLoadStorePointerOperand(Side) == Store.getPointerOperand())
      Side = hide(Side);
}

void MaskWidener::run() {
  SmallVector<Instruction *> Masks;
  SmallVector<Use *> Uses;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *BB)
      if (isMask(&I)) {
        Masks.push_back(&I);
        append_range(Uses, make_pointer_range(I.uses()));
      } else if (auto *Store = dyn_cast<StoreInst>(&I)) {
        keepBlend(*Store);
      }
  for (Instruction *I : Masks)
    widen(*I);
  for (auto [Old, New] : Phis)
    for (auto [V, From] : zip_equal(Old->incoming_values(), Old->blocks()))
      New->addIncoming(wide(V), From);
  for (Use *U : Uses)
    rewrite(*U);

  for (Instruction *I : Replaced) {
    I->replaceAllUsesWith(PoisonValue::get(I->getType()));
    I->eraseFromParent();
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MayBeDead);
}

void widenMasks(Function &F) {
  removeUnreachableBlocks(F);
  MaskWidener(F).run();
}

} // namespace ptx2ir::cpu
