//===- Hints.cpp - Removing the project's own metadata --------------------===//

#include "ptx2ir/Transforms/Hints.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

void ptx2ir::stripHints(Function &F) {
  SmallVector<StringRef, 64> Names;
  F.getContext().getMDKindNames(Names);
  auto IsHint = [&](unsigned Kind, MDNode *) {
    return Names[Kind].starts_with("ptx.") || Names[Kind].starts_with("fold.");
  };
  F.eraseMetadataIf(IsHint);
  for (Instruction &I : instructions(F))
    if (I.hasMetadataOtherThanDebugLoc())
      I.eraseMetadataIf(IsHint);
}
