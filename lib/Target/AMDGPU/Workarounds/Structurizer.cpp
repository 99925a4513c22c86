//===- Structurizer.cpp - LLVM's wrong code for control flow --------------===//

#include "Workarounds.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// The code generator removes a block that only has phis, and may so leave two
/// loops with one header or one latch. The structurizer then loses values on
/// their back edges (llvm-project#210695), and lanes that have left the inner
/// loop lose their predicates.
static void keepLoopsApart(DominatorTree &Tree, LoopInfo &Loops) {
  for (Loop *Outermost : to_vector(Loops))
    simplifyLoop(Outermost, &Tree, &Loops, nullptr, nullptr, nullptr,
                 /*PreserveLCSSA=*/false);
  for (Loop *L : Loops.getLoopsInPreorder()) {
    auto Keep = [](BasicBlock *Block) {
      IRBuilder<>(Block->getTerminator())
          .CreateIntrinsic(Intrinsic::sideeffect, {})
          ->setCannotMerge();
    };
    BasicBlock *Latch = L->getLoopLatch();
    if (Latch && Latch->getSingleSuccessor() &&
        Loops.getLoopFor(Latch->getSinglePredecessor()) != L)
      Keep(Latch);
    if (BasicBlock *Next = L->getHeader()->getSingleSuccessor();
        Next && Loops.getLoopFor(Next) != L)
      Keep(L->getHeader());
  }
}

/// The structurizer hoists a phi's input if that costs nothing, and then lets
/// it reach the phi by other paths too (llvm-project#183792). A load or a
/// vector may yet be given an extraction, which is such an input.
static void hideFreeInputs(PHINode &Phi, const Loop *L) {
  if (Phi.getType()->isAggregateType())
    return;
  for (BasicBlock *From :
       SmallSetVector<BasicBlock *, 4>(from_range, Phi.blocks())) {
    // No other path leads back to a header.
    if (L && L->getHeader() == Phi.getParent() && L->getLoopLatch() == From)
      continue;
    Value *Input = Phi.getIncomingValueForBlock(From);
    if (!isa<Constant>(Input) &&
        (Phi.getType()->isVectorTy() ||
         !isa<PHINode, BinaryOperator, CmpInst, SelectInst>(Input)))
      Phi.setIncomingValueForBlock(From, hide(Input, *From->getTerminator()));
  }
}

void workRoundStructurizer(Function &F) {
  DominatorTree Tree(F);
  LoopInfo Loops(Tree);
  keepLoopsApart(Tree, Loops);
  for (BasicBlock &Block : F)
    for (PHINode &Phi : Block.phis())
      hideFreeInputs(Phi, Loops.getLoopFor(&Block));
}

} // namespace ptx2ir::amdgpu
