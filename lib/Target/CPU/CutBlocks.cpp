//===- CutBlocks.cpp - Keeping long blocks quick to compile ---------------===//
//
// LLVM's instruction selection and schedulers take time by the square of the
// size of a block. Every pass from SimplifyCFG on would undo a plain split,
// so a cut is an `asm goto` with no text and no other target. That makes no
// instruction, and lasts through the user's compiler too.
//
// InstCombine sinks code to its use in the next block, or in one that returns,
// and would so empty each piece into the last. Therefore cuts come in pairs,
// with an empty block between, and one stands before a return.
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
/// A block in a loop may be this many times as long, since cuts can cost it a
/// fifth of its speed. In a huge function, the loop over gangs is gone by now.
static constexpr unsigned LoopFactor = 4;

/// Leaves \p I at the start of a new block.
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
    if (estimateSize(BB) <=
        tuning().MaxBlockSize * (Loops[&BB] ? LoopFactor : 1))
      continue;
    // Nothing may stand between a tail call and its return.
    Instruction *End = BB.getTerminatingMustTailCall();
    if (!End)
      End = BB.getTerminator();
    if (succ_empty(&BB))
      Cuts.push_back(End);
    // From the end, which makes each split cheap, and up to any alloca, which
    // would not be static after a cut.
    unsigned Count = 0;
    for (Instruction &I : reverse(make_range(BB.begin(), End->getIterator()))) {
      if (isa<AllocaInst, PHINode>(I))
        break;
      Count += estimateSize(I);
      if (Count >= PieceSize) {
        Cuts.push_back(&I);
        Count = 0;
      }
    }
  }
  for (Instruction *I : Cuts) {
    cutBefore(*I);
    cutBefore(*I);
  }
}

} // namespace ptx2ir::cpu
