//===- Hints.cpp - Removing the project's own metadata --------------------===//

#include "ptx2ir/Transforms/Hints.h"
#include "ptx2ir/IR/References.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

/// StripDebugInfo() leaves this flag behind.
static void dropDebugVersion(Module &M) {
  NamedMDNode *Flags = M.getModuleFlagsMetadata();
  if (!Flags || M.getNamedMetadata("llvm.dbg.cu"))
    return;
  SmallVector<MDNode *> All(Flags->operands());
  Flags->clearOperands();
  for (MDNode *Flag : All)
    if (!Flag->getOperand(1).equalsStr("Debug Info Version"))
      Flags->addOperand(Flag);
  if (!Flags->getNumOperands())
    Flags->eraseFromParent();
}

void ptx2ir::stripHints(Module &M) {
  SmallVector<StringRef, 64> Names;
  M.getContext().getMDKindNames(Names);
  auto IsHint = [&](unsigned Kind, MDNode *) {
    return Names[Kind].starts_with("ptx.") || Names[Kind].starts_with("fold.");
  };
  for (Function &F : M) {
    F.eraseMetadataIf(IsHint);
    for (Instruction &I : instructions(F))
      if (I.hasMetadataOtherThanDebugLoc())
        I.eraseMetadataIf(IsHint);
  }
  for (GlobalVariable &V : M.globals())
    V.setAttributes(
        V.getAttributes().removeAttribute(M.getContext(), ReferenceAttribute));
  dropDebugVersion(M);
}
