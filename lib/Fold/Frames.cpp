//===- Frames.cpp - Values that a gang keeps across a pause ---------------===//

#include "Frames.h"
#include "Liveness.h"

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/IR/Names.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace ptx2ir::fold {

namespace {
struct Crossing {
  Instruction *Definition;
  /// The uses that can be reached from a pause without passing the definition.
  SmallVector<Use *> Uses;
  SmallVector<unsigned, 4> LiveAt;
};

/// Computes a value again where it is used, from what is at hand there.
class Recomputer {
public:
  explicit Recomputer(const Stretches &Parts) : Parts(Parts) {}

  void tryToRecompute(const Crossing &C);

private:
  bool plan(Value *V, bool ForVector);

  const Stretches &Parts;
  /// The instructions to copy, operands first.
  SmallSetVector<Instruction *, 16> Steps;
  unsigned Visits = 0;
};
} // namespace

static Crossing findCrossing(Instruction &I, const Stretches &Parts) {
  Crossing C{&I};
  SmallSetVector<BasicBlock *, 16> Live = findLiveIns(I), Resumed;
  for (BasicBlock *BB : Live)
    if (unsigned Index = Parts.startingAt(BB)) {
      C.LiveAt.push_back(Index);
      Resumed.insert(BB);
    }

  for (unsigned Next = 0; Next < Resumed.size(); ++Next)
    for (BasicBlock *After : successors(Resumed[Next]))
      if (Live.contains(After))
        Resumed.insert(After);
  for (Use &U : I.uses())
    if (Resumed.contains(getInsertionPoint(U)->getParent()))
      C.Uses.push_back(&U);
  return C;
}

static SmallVector<Crossing, 0> findCrossings(Function &Gang,
                                              const Stretches &Parts) {
  SmallVector<Crossing, 0> Crossings;
  for (Instruction &I : instructions(Gang))
    if (!isa<AllocaInst>(I))
      if (Crossing C = findCrossing(I, Parts); !C.Uses.empty())
        Crossings.push_back(std::move(C));
  return Crossings;
}

/// Gives each of \p C's uses what \p Make builds, once for each block.
static void rewriteUses(const Crossing &C,
                        function_ref<Value *(IRBuilderBase &)> Make) {
  SmallDenseMap<BasicBlock *, Instruction *, 8> Earliest;
  for (Use *U : C.Uses) {
    Instruction *At = getInsertionPoint(*U);
    Instruction *&First = Earliest[At->getParent()];
    if (!First || At->comesBefore(First))
      First = At;
  }
  SmallDenseMap<BasicBlock *, Value *, 8> Made;
  for (Use *U : C.Uses) {
    BasicBlock *BB = getInsertionPoint(*U)->getParent();
    if (!Made[BB]) {
      IRBuilder<> B(Earliest[BB]);
      Made[BB] = Make(B);
    }
    U->set(Made[BB]);
  }
}

static bool isCheap(const Instruction &I) {
  if (isa<LoadInst>(I))
    return I.hasMetadata(LLVMContext::MD_invariant_load);
  if (isa<BinaryOperator>(I))
    return !I.isIntDivRem() && !I.getType()->isFPOrFPVectorTy();
  return isa<CastInst, ICmpInst, SelectInst, GetElementPtrInst, MinMaxIntrinsic,
             InsertElementInst, ShuffleVectorInst>(I);
}

bool Recomputer::plan(Value *V, bool ForVector) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I || isa<AllocaInst>(I) || Steps.contains(I))
    return true;
  bool IsScalar = !I->getType()->isVectorTy();
  if (IsScalar && Parts.isCommon(I))
    return true;

  size_t Before = Steps.size();
  if (++Visits <= tuning().MaxVisits && isCheap(*I) &&
      all_of(I->operands(), [&](Value *Op) { return plan(Op, !IsScalar); }) &&
      Steps.size() < tuning().MaxRecomputed)
    return Steps.insert(I);
  while (Steps.size() > Before)
    Steps.pop_back();
  // Saving a scalar costs less than saving the vector that is made from it.
  return IsScalar && ForVector;
}

void Recomputer::tryToRecompute(const Crossing &C) {
  Steps.clear();
  Visits = 0;
  if (!plan(C.Definition, false) || Steps.empty())
    return;
  rewriteUses(C, [&](IRBuilderBase &B) {
    SmallDenseMap<Value *, Value *, 16> Copies;
    for (Instruction *Step : Steps) {
      Instruction *Copy = B.Insert(Step->clone());
      for (Use &Op : Copy->operands())
        if (Value *New = Copies.lookup(Op))
          Op = New;
      Copies[Step] = Copy;
    }
    return Copies[C.Definition];
  });
}

static void recompute(Function &Gang, const Stretches &Parts) {
  SmallVector<WeakTrackingVH> Originals;
  for (const Crossing &C : findCrossings(Gang, Parts))
    Originals.emplace_back(C.Definition);
  Recomputer R(Parts);
  for (Value *V : Originals)
    R.tryToRecompute(findCrossing(*cast<Instruction>(V), Parts));
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Originals);
}

static Align getSlotAlignment(const Instruction &I) {
  return std::min(I.getDataLayout().getPrefTypeAlign(I.getType()),
                  Align(CacheLine));
}

/// Whether \p Phi is dead once its incoming value number \p Side is computed,
/// and neither is live where the other value comes from. The three can then
/// share a slot, so that a loop's new sum needn't wait elsewhere for the loop
/// to repeat.
static bool canShareSlot(PHINode &Phi, unsigned Side, const Stretches &Parts) {
  auto *Next = dyn_cast<Instruction>(Phi.getIncomingValue(Side));
  if (!Next || isa<PHINode>(Next))
    return false;
  BasicBlock *Home = Next->getParent(), *Other = Phi.getIncomingBlock(1 - Side);
  SmallSetVector<BasicBlock *, 16> Live = findLiveIns(Phi);
  auto IsLive = [&](BasicBlock *BB) { return Live.contains(BB); };
  auto ComesAfter = [&](const Use &U) {
    Instruction *At = getInsertionPoint(U);
    return At->getParent() == Home && Next->comesBefore(At);
  };
  return IsLive(Home) && none_of(successors(Home), IsLive) &&
         none_of(Phi.uses(), ComesAfter) && Other != Phi.getParent() &&
         !IsLive(Other) && !findLiveIns(*Next).contains(Other) &&
         findCrossing(*Next, Parts).Uses.empty();
}

static void keepIn(const Crossing &C,
                   function_ref<Value *(IRBuilderBase &)> Address) {
  Instruction *I = C.Definition;
  Align Alignment = getSlotAlignment(*I);
  rewriteUses(C, [&](IRBuilderBase &B) {
    return B.CreateAlignedLoad(I->getType(), Address(B), Alignment);
  });
  IRBuilder<> B(I->getParent(), *I->getInsertionPointAfterDef());
  B.CreateAlignedStore(I, Address(B), Alignment);
}

/// If \p C is a phi that can share its slot, makes it the crossing of its next
/// value, and returns the other one, which is still to be stored.
static Use *shareSlot(Crossing &C, const Stretches &Parts) {
  auto *Phi = dyn_cast<PHINode>(C.Definition);
  if (!Phi || Phi->getNumIncomingValues() != 2 || !Phi->getType()->isVectorTy())
    return nullptr;
  for (unsigned Side : {0, 1}) {
    if (!canShareSlot(*Phi, Side, Parts))
      continue;
    // No block but the next value's own has uses of both.
    C.Definition = cast<Instruction>(Phi->getIncomingValue(Side));
    for (Use &U : C.Definition->uses())
      if (U.getUser() != Phi &&
          getInsertionPoint(U)->getParent() != C.Definition->getParent())
        C.Uses.push_back(&U);
    return &Phi->getOperandUse(1 - Side);
  }
  return nullptr;
}

SmallVector<CommonValue>
saveAcrossPauses(Function &Gang, const Stretches &Parts, unsigned MaxGangs) {
  if (Parts.all().size() == 1)
    return {};
  recompute(Gang, Parts);

  IRBuilder<> Entry(Gang.getEntryBlock().getTerminator());
  SmallVector<CommonValue> Common;
  SmallVector<std::pair<Crossing, uint64_t>, 0> Slots;
  uint64_t FrameSize = 0;
  Align FrameAlign;
  for (Crossing &C : findCrossings(Gang, Parts)) {
    Type *T = C.Definition->getType();
    if (Parts.isCommon(C.Definition)) {
      AllocaInst *Variable = Entry.CreateAlloca(T);
      nameAfter(*Variable, *C.Definition);
      keepIn(C, [&](IRBuilderBase &) { return Variable; });
      Common.push_back({Variable, C.LiveAt});
      continue;
    }
    Align Alignment = getSlotAlignment(*C.Definition);
    FrameAlign = std::max(FrameAlign, Alignment);
    Slots.emplace_back(std::move(C), alignTo(FrameSize, Alignment));
    FrameSize = Slots.back().second + Gang.getDataLayout().getTypeAllocSize(T);
  }

  Type *Frame =
      ArrayType::get(Entry.getInt8Ty(), alignTo(FrameSize, FrameAlign));
  AllocaInst *Frames =
      Entry.CreateAlloca(ArrayType::get(Frame, MaxGangs), nullptr, "frames");
  Frames->setAlignment(FrameAlign);
  auto Locate = [&](IRBuilderBase &B, uint64_t Offset) {
    // InstCombine would split one GEP, and walk all of Frames' uses each time.
    return B.CreateInBoundsPtrAdd(
        B.CreateInBoundsGEP(Frame, Frames, Gang.getArg(GangArgument)),
        B.getInt64(Offset));
  };
  SmallVector<std::pair<Use *, uint64_t>> Starts;
  for (auto &[C, Offset] : Slots) {
    if (Use *Start = shareSlot(C, Parts))
      Starts.emplace_back(Start, Offset);
    keepIn(C, [&](IRBuilderBase &B) { return Locate(B, Offset); });
  }
  // Only now, as a first value may itself come from a slot.
  for (auto [Start, Offset] : Starts) {
    IRBuilder<> B(getInsertionPoint(*Start));
    B.CreateAlignedStore(*Start, Locate(B, Offset),
                         getSlotAlignment(*cast<PHINode>(Start->getUser())));
  }
  return Common;
}

} // namespace ptx2ir::fold
