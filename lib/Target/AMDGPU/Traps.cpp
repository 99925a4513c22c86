//===- Traps.cpp - Keeping gfx11's traps apart from other code ------------===//
//
// On gfx11 LLVM follows a trap with a loop that halts the wave. If the trap
// ends a block with no successors, LLVM 22 then skips the function's later
// blocks as it expands pseudo-instructions. The object writer aborts at those,
// and assembly lacks them (llvm-project pull request 174774). A function that
// only traps has no later blocks.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

void outlineTraps(Module &M, const TargetMachine &Machine) {
  Function *Trap = Intrinsic::getDeclarationIfExists(&M, Intrinsic::trap);
  if (!Trap || Trap->use_empty() ||
      !Machine.getMCSubtargetInfo()->checkFeatures(
          "+priv-enabled-trap2-nop-bug"))
    return;
  Function *Outlined = Function::Create(
      Trap->getFunctionType(), GlobalValue::InternalLinkage, "ptx.halt", M);
  for (Attribute::AttrKind Kind :
       {Attribute::Cold, Attribute::NoInline, Attribute::NoRecurse,
        Attribute::NoReturn, Attribute::NoUnwind})
    Outlined->addFnAttr(Kind);
  Trap->replaceAllUsesWith(Outlined);
  IRBuilder<> B(BasicBlock::Create(M.getContext(), "", Outlined));
  B.CreateCall(Trap);
  B.CreateUnreachable();
}

} // namespace ptx2ir::amdgpu
