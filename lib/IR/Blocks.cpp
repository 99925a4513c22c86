//===- Blocks.cpp - Copying a part of a function --------------------------===//

#include "ptx2ir/IR/Blocks.h"

#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

SmallVector<BasicBlock *> ptx2ir::copyBlocks(ArrayRef<BasicBlock *> Blocks,
                                             StringRef Suffix,
                                             ValueToValueMapTy &Map,
                                             const BasicBlock *Before) {
  SmallVector<BasicBlock *> Copies;
  for (BasicBlock *BB : Blocks) {
    Copies.push_back(CloneBasicBlock(BB, Map, Suffix, BB->getParent()));
    Map[BB] = Copies.back();
  }
  for (BasicBlock *Copy : Copies)
    for (PHINode &Phi : Copy->phis())
      Phi.removeIncomingValueIf(
          [&](unsigned Index) {
            BasicBlock *From = Phi.getIncomingBlock(Index);
            return !Map.count(From) &&
                   !(Copy == Copies.front() && From == Before);
          },
          /*DeletePHIIfEmpty=*/false);
  remapInstructionsInBlocks(Copies, Map);
  return Copies;
}
