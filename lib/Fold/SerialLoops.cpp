//===- SerialLoops.cpp - Loops that are faster one lane at a time ---------===//
//
// Where each lane walks a row of its own and the rows differ in length, a gang
// gathers what a scalar loop would simply load, with many of its lanes off.
// Such a loop becomes a function for a while, as calls run lane by lane.
//
//===----------------------------------------------------------------------===//

#include "Address.h"
#include "Lockstep.h"
#include "Marks.h"
#include "Prepare.h"
#include "Steps.h"

#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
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

/// The remainder of an unrolled loop costs a lane more in mispredicted branches
/// than it would save.
static void dropShortLoops(Function &Thread,
                           SmallVectorImpl<BasicBlock *> &Headers) {
  TargetLibraryInfoImpl NoLibrary(Thread.getParent()->getTargetTriple());
  TargetLibraryInfo Library(NoLibrary);
  AssumptionCache Assumptions(Thread);
  DominatorTree Dominators(Thread);
  LoopInfo Loops(Dominators);
  ScalarEvolution Evolution(Thread, Library, Assumptions, Dominators, Loops);
  erase_if(Headers, [&](BasicBlock *Header) {
    unsigned Most = Evolution.getSmallConstantMaxTripCount(Loops[Header]);
    return Most && Most <= tuning().MaxShortTrips;
  });
}

SmallVector<Function *> extractSerialLoops(Function &Thread,
                                           const FoldOptions &Options,
                                           PassRunner &Passes) {
  if (Options.Lockstep || !Options.Specialize ||
      LoopInfo(DominatorTree(Thread)).empty())
    return {};
  LaneAnalysis Analysis(Thread, Options);
  const LoopInfo &Nest = Analysis.regions().loops();
  SmallVector<BasicBlock *> Headers;
  for (const Region *R : Analysis.regions().order())
    if (R->Kind == Region::Loop && Analysis.isPartial(*R->Next) &&
        Nest[R->Entry]->isInnermost() &&
        isBetterSerial(*Nest[R->Entry], Analysis))
      Headers.push_back(R->Entry);
  if (Headers.empty())
    return {};
  dropShortLoops(Thread, Headers);

  SmallVector<Function *> Loops;
  for (BasicBlock *Header : Headers) {
    DebugLoc Where = Header->getTerminator()->getDebugLoc();
    if (Function *Loop =
            CodeExtractor(Nest[Header]->getBlocks())
                .extractCodeRegion(CodeExtractorAnalysisCache(Thread))) {
      markSerialLoop(*Loops.emplace_back(Loop));
      cast<CallInst>(Loop->user_back())->setDebugLoc(Where);
    }
  }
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
