//===- CutBlocks.cpp - Keeping long blocks quick to compile ---------------===//
//
// LLVM's instruction selection and schedulers take time by the square of the
// accesses in a block. Every pass from SimplifyCFG on would undo a plain split,
// so a cut is an `asm goto` with no text and no other target. That makes no
// instruction, and lasts through the user's compiler too.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace ptx2ir::cpu {

/// Below the first, a block costs milliseconds, and is better left whole.
static constexpr unsigned MaxAccesses = 1024, AccessesInPiece = 256;

/// Roughly how many of the machine's loads and stores \p I becomes.
static unsigned countAccesses(const Instruction &I) {
  constexpr unsigned RegisterBits = 256;
  if (isa<LoadInst, StoreInst>(I))
    return divideCeil(I.getDataLayout().getTypeSizeInBits(getLoadStoreType(&I)),
                      RegisterBits);
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || (Call->getIntrinsicID() != Intrinsic::masked_gather &&
                Call->getIntrinsicID() != Intrinsic::masked_scatter))
    return 0;
  return cast<FixedVectorType>(Call->getArgOperand(0)->getType())
      ->getNumElements();
}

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
  for (BasicBlock &BB : F) {
    if (sum_of(map_range(BB, countAccesses)) <= MaxAccesses)
      continue;
    // From the end, which makes each split cheap, and up to any alloca, which
    // would not be static after a cut.
    unsigned Count = 0;
    for (Instruction &I : reverse(BB)) {
      if (isa<AllocaInst>(I))
        break;
      Count += countAccesses(I);
      if (Count >= AccessesInPiece) {
        Cuts.push_back(&I);
        Count = 0;
      }
    }
  }
  for (Instruction *I : Cuts)
    cutBefore(*I);
}

} // namespace ptx2ir::cpu
