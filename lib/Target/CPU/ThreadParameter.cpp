//===- ThreadParameter.cpp - Telling a function which thread runs it ------===//

#include "Passes.h"

#include "ptx2ir/IR/Functions.h"
#include "ptx2ir/IR/Neutral.h"

using namespace llvm;

namespace ptx2ir::cpu {

static void addThreadParameter(Function &F) {
  SmallVector<Type *> Parameters = {PointerType::getUnqual(F.getContext())};
  append_range(Parameters, F.getFunctionType()->params());
  changeParameters(F, Parameters, [&](Function &New) {
    for (auto [Old, Same] : zip_equal(F.args(), drop_begin(New.args()))) {
      Old.replaceAllUsesWith(&Same);
      Same.setName(Old.getName());
    }
    New.getArg(0)->setName("thread");
    New.setLinkage(GlobalValue::InternalLinkage);
    // They would no longer hold once the body calls the runtime.
    New.setAttributes({});
    // A large frame must not step over the guard page.
    New.addFnAttr("probe-stack", "inline-asm");
  });
}

void addThreadParameters(Module &M) {
  for (Function &F : make_early_inc_range(M))
    if (!F.isDeclaration() && !isKernel(F))
      addThreadParameter(F);
}

} // namespace ptx2ir::cpu
