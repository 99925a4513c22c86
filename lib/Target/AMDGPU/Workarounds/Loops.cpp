//===- Loops.cpp - LLVM's wrong code for loops ----------------------------===//

#include "Workarounds.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// The loop vectorizer in the user's compiler may miss that a masked index
/// wraps: it takes x[i & 7] for consecutive where i goes up by 9. A GPU's lanes
/// are its vectors already, so no loop is given to it.
static void keepLoopsScalar(Function &F) {
  DominatorTree Tree(F);
  LoopInfo Loops(Tree);
  for (Loop *L : Loops.getLoopsInPreorder())
    addStringMetadataToLoop(L, "llvm.loop.vectorize.enable", 0);
}

/// For a comparison after a loop, the code generator reuses the mask of a like
/// one within it, which has lost the lanes that left before the last round
/// (llvm-project#195270). So the two get different operands.
static void hideLeavingValues(Function &F) {
  for (BasicBlock &Block : F)
    if (Block.getSinglePredecessor())
      FoldSingleEntryPHINodes(&Block);
  CycleInfo Cycles;
  Cycles.compute(F);
  SmallVector<Use *> Leaving;
  for (Instruction &I : instructions(F))
    if (const Cycle *C = Cycles.getCycle(I.getParent());
        C && !I.getType()->isAggregateType())
      for (Use &U : I.uses())
        if (!C->contains(cast<Instruction>(U.getUser())->getParent()))
          Leaving.push_back(&U);
  for (Use *U : Leaving) {
    if (auto *Phi = dyn_cast<PHINode>(U->getUser())) {
      BasicBlock *From = Phi->getIncomingBlock(*U);
      Phi->setIncomingValueForBlock(From, hide(*U, *From->getTerminator()));
    } else {
      hideOperand(*U);
    }
  }
}

void workRoundLoops(Function &F) {
  keepLoopsScalar(F);
  hideLeavingValues(F);
}

} // namespace ptx2ir::amdgpu
