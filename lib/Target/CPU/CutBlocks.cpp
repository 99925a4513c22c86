//===- CutBlocks.cpp - Keeping long blocks quick to compile ---------------===//
//
// LLVM's instruction selection and schedulers take time by the square of the
// size of a block. Every pass from SimplifyCFG on would undo a plain split,
// so a cut is an `asm goto` with no text and no other target. That makes no
// instruction, and lasts through the user's compiler too.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "ptx2ir/Fold/Tuning.h"
#include "ptx2ir/IR/CodeSize.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace ptx2ir::cpu {

/// Shorter ones hardly compile faster, and each cut is in the scheduler's way.
static constexpr unsigned PieceSize = 192;

static void cutBefore(Instruction &I) {
  BasicBlock *First = I.getParent();
  BasicBlock *Rest = First->splitBasicBlock(&I, "cut");
  auto *Signature = FunctionType::get(Type::getVoidTy(I.getContext()), false);
  auto *Cut = CallBrInst::Create(
      InlineAsm::get(Signature, "", "", /*hasSideEffects=*/false), Rest, {},
      {});
  Cut->setMemoryEffects(MemoryEffects::none());
  ReplaceInstWithInst(First->getTerminator(), Cut);
}

void cutLongBlocks(Function &F) {
  SmallVector<Instruction *> Cuts;
  LoopInfo Loops(DominatorTree{F});
  for (BasicBlock &BB : F) {
    // Cuts have cost a tight loop a fifth of its speed. Any gang loop is one,
    // unless its function was huge.
    if (estimateSize(BB) <= tuning().MaxBlockSize * (Loops[&BB] ? 4 : 1))
      continue;
    // From the end, which makes each split cheap, and up to any alloca, which
    // would not be static after a cut.
    unsigned Count = 0;
    for (Instruction &I : reverse(BB)) {
      if (isa<AllocaInst, PHINode>(I))
        break;
      Count += estimateSize(I);
      // Nothing may stand between a tail call and its return.
      if (Count >= PieceSize && !I.isTerminator()) {
        Cuts.push_back(&I);
        Count = 0;
      }
    }
  }
  for (Instruction *I : Cuts)
    cutBefore(*I);
}

} // namespace ptx2ir::cpu
