//===- SerialLoops.cpp - Loops that are faster one lane at a time ---------===//
//
// Where each lane walks a row of its own and the rows differ in length, a gang
// gathers what a scalar loop would simply load, with many of its lanes off.
// Such a loop becomes a function for a while, as calls run lane by lane.
//
//===----------------------------------------------------------------------===//

#include "Address.h"
#include "Lockstep.h"
#include "Prepare.h"
#include "Steps.h"

#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/CodeExtractor.h"

using namespace llvm;

namespace ptx2ir::fold {

/// Whether it can't matter that a lane runs \p I before its neighbours do.
static bool isPrivate(const Instruction &I) {
  if (!isa<CallInst>(I))
    return !I.isVolatile() && !I.isAtomic() &&
           none_of(I.operands(), IsaPred<AllocaInst>);
  std::optional<Primitive> P = getPrimitive(&I);
  return P ? getEffect(*P) == Effect::Pure : isa<IntrinsicInst>(I);
}

static bool walksRow(const Instruction &I, const Loop &L,
                     const LaneAnalysis &Analysis) {
  Value *Index =
      isa<LoadInst, StoreInst>(I) ? getAddress(I, Analysis).Index : nullptr;
  if (!Index || !Analysis.likelyShape(Index).isVarying())
    return false;
  std::optional<int64_t> Bytes = guessStep(Index, L, Analysis).getConstant();
  return Bytes && *Bytes && AbsoluteValue(*Bytes) <= CacheLine;
}

static bool isBetterSerial(const Loop &L, const LaneAnalysis &Analysis) {
  unsigned Work = 0, Walks = 0;
  for (const BasicBlock *BB : L.blocks())
    for (const Instruction &I : *BB) {
      if (!isPrivate(I))
        return false;
      Work += !isa<PHINode, CastInst>(I);
      Walks += walksRow(I, L, Analysis);
    }
  return Work <= Walks * tuning().MaxWorkPerWalk;
}

using Blocks = SmallSetVector<BasicBlock *, 8>;

/// An unrolled loop and its remainder walk the same rows, which should be read
/// once. Returns the two with what leads to them, entry first, or nothing.
static Blocks findPair(const Loop *First, const Loop &Second,
                       const LaneAnalysis &Analysis) {
  if (!First || First->getParentLoop() != Second.getParentLoop())
    return {};
  const RegionTree &Regions = Analysis.regions();
  Blocks Both;
  Both.insert(Regions.dominators().findNearestCommonDominator(
      First->getHeader(), Second.getHeader()));
  Both.insert(First->getHeader());
  Both.insert(Second.getHeader());
  // The entry's own predecessors are outside, unless it heads the first loop.
  Both.insert_range(First->blocks());
  for (unsigned Next = 1; Next < Both.size(); ++Next)
    Both.insert_range(predecessors(Both[Next]));

  unsigned Extra = 0;
  for (const BasicBlock *BB : Both) {
    if (First->contains(BB) || Second.contains(BB))
      continue;
    if (Regions.loops()[BB] != Second.getParentLoop() ||
        Regions.loops().isLoopHeader(BB) || !all_of(*BB, isPrivate))
      return {};
    Extra += BB->size();
  }
  return Extra <= tuning().MaxSerialExtra ? Both : Blocks();
}

SmallVector<Function *> extractSerialLoops(Function &Thread,
                                           const FoldOptions &Options,
                                           PassRunner &Passes) {
  if (Options.Lockstep || !Options.Specialize ||
      LoopInfo(DominatorTree(Thread)).empty())
    return {};
  LaneAnalysis Analysis(Thread, Options);
  SmallVector<Blocks> Chosen;
  const Loop *Last = nullptr;
  for (const Region *R : Analysis.regions().order()) {
    if (R->Kind != Region::Loop)
      continue;
    const Loop *L = Analysis.regions().loops()[R->Entry];
    if (!L->isInnermost() || !Analysis.isPartial(*R->Next) ||
        !isBetterSerial(*L, Analysis)) {
      Last = nullptr;
    } else if (Blocks Both = findPair(Last, *L, Analysis); !Both.empty()) {
      Chosen.back() = std::move(Both);
      Last = nullptr;
    } else {
      Chosen.emplace_back(from_range, L->blocks());
      Last = L;
    }
  }

  SmallVector<Function *> Loops;
  for (const Blocks &Part : Chosen)
    if (Function *Loop = CodeExtractor(Part.getArrayRef()).extractCodeRegion(
            CodeExtractorAnalysisCache(Thread)))
      Loops.push_back(Loop);
  if (Loops.empty())
    return {};
  for (Instruction &I : make_early_inc_range(instructions(Thread)))
    if (I.isLifetimeStartOrEnd())
      I.eraseFromParent();
  Passes.run(Thread, "lower-switch,loop-simplify,lcssa");
  return Loops;
}

void inlineSerialLoops(ArrayRef<Function *> Loops) {
  for (Function *Loop : Loops) {
    for (User *Call : make_early_inc_range(Loop->users())) {
      InlineFunctionInfo Info;
      InlineFunction(cast<CallInst>(*Call), Info);
    }
    Loop->eraseFromParent();
  }
}

} // namespace ptx2ir::fold
