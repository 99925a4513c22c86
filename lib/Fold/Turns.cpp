//===- Turns.cpp - Loops in which gangs take turns ------------------------===//

#include "Turns.h"
#include "Address.h"
#include "Lockstep.h"
#include "Marks.h"
#include "Steps.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace ptx2ir::fold {

static bool pauses(const Instruction &I) { return isBarrier(I) || isPoll(I); }

/// Whether \p L only maps one stretch of memory to another, a block's width at
/// a time, in a function where a turn costs little.
static bool mapsArray(const Loop &L, const LaneAnalysis &Analysis) {
  auto IsLongStore = [&](const Instruction &I) {
    Address A = isa<StoreInst>(I) ? getAddress(I, Analysis) : Address();
    if (!A.Index || A.Window || Analysis.shape(A.Index).groups() != 1 ||
        Analysis.shape(A.Index).offset(1) != int64_t(sizeOf(I)))
      return false;
    return guessStep(A.Index, L, Analysis).getConstant() >=
           int64_t(tuning().MinStepToTakeTurns);
  };
  return none_of(L.getHeader()->phis(),
                 [&](const PHINode &Phi) {
                   return Analysis.shape(&Phi).isVarying();
                 }) &&
         any_of(
             L.blocks(),
             [&](const BasicBlock *BB) { return any_of(*BB, IsLongStore); }) &&
         none_of(instructions(L.getHeader()->getParent()),
                 [](const Instruction &I) {
                   return isStop(I) || isa<AllocaInst>(I);
                 });
}

bool takesTurns(const Loop &L, const LaneAnalysis &Analysis) {
  auto Has = [](const Loop &Around, bool (*Is)(const Instruction &)) {
    return any_of(Around.blocks(),
                  [&](const BasicBlock *BB) { return any_of(*BB, Is); });
  };
  // The runtime would take such turns in a waiting loop for progress.
  if (!L.isInnermost() || Has(L, isBarrier) ||
      Has(*L.getOutermostLoop(), isPoll))
    return false;
  SmallSetVector<const Instruction *, 16> Sources;
  for (const PHINode &Phi : L.getHeader()->phis())
    if (!Analysis.shape(&Phi).isVarying() && !Analysis.isUniform(&Phi))
      if (const auto *Next = dyn_cast<Instruction>(
              Phi.getIncomingValueForBlock(L.getLoopLatch())))
        Sources.insert(Next);
  for (unsigned Index = 0; Index < Sources.size(); ++Index)
    if (isa<BinaryOperator, CastInst>(Sources[Index]))
      for (const Value *Op : Sources[Index]->operands())
        if (const auto *I = dyn_cast<Instruction>(Op))
          Sources.insert(I);
  return any_of(Sources,
                [](const Instruction *I) { return isGridExtent(*I); }) ||
         mapsArray(L, Analysis);
}

bool mayPause(Function &Thread) {
  return any_of(instructions(Thread), pauses) ||
         (any_of(instructions(Thread), isGridExtent) &&
          !LoopInfo(DominatorTree(Thread)).empty());
}

} // namespace ptx2ir::fold
