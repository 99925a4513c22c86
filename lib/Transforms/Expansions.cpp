//===- Expansions.cpp - Running the expansions of primitives --------------===//

#include "ptx2ir/Transforms/Expansions.h"
#include "Expander.h"
#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/PassRunner.h"

#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace ptx2ir;

Instruction *Expander::branchTo(Value *Condition, const Twine &Name,
                                bool Rejoins) {
  Instruction *Rest = &*GetInsertPoint();
  Instruction *End = SplitBlockAndInsertIfThen(Condition, Rest, !Rejoins);
  End->getParent()->setName(Name);
  Rest->getParent()->setName(Name + ".after");
  SetInsertPoint(End);
  return Rest;
}

void Expander::when(Value *Condition, const Twine &Name,
                    function_ref<void()> Emit) {
  if (const auto *Known = dyn_cast<ConstantInt>(Condition)) {
    if (Known->isOne())
      Emit();
    return;
  }
  Instruction *Rest = branchTo(Condition, Name, /*Rejoins=*/true);
  Emit();
  SetInsertPoint(Rest);
}

void Expander::trapIf(Value *Condition, const Twine &Name) {
  if (Condition == getFalse())
    return;
  Instruction *Rest = branchTo(Condition, Name, /*Rejoins=*/false);
  createPrimitive(*this, Primitive::Trap);
  SetInsertPoint(Rest);
}

void Expander::finish(Value *Result) {
  if (Result)
    replaceAndName(Call, *Result);
  Call.eraseFromParent();
}

bool ptx2ir::expandEach(Function &F,
                        function_ref<bool(Expander &, Primitive)> Expand) {
  bool Changed = false;
  // Splitting a block is cheap only near its end.
  auto Calls = collectPrimitiveCalls(F);
  for (auto [Call, P] : reverse(Calls)) {
    Expander B(*Call);
    Changed |= Expand(B, P);
  }
  return Changed;
}

void ptx2ir::expandPrimitives(Module &M, unsigned OptLevel, PassRunner &Passes,
                              Clusters Kind, bool KeepsMbarriers) {
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    bool Changed = false;
    if (Kind == Clusters::OfOne)
      Changed = Passes.step("clusters-of-one", F, [&] {
        return makeClustersOfOne(F, Passes.getDiagnostics());
      });
    if (Kind == Clusters::InOneWindow)
      Changed = Passes.step("clusters-in-one-window", F,
                            [&] { return placeClustersInOneWindow(F); });
    Changed |= Passes.step("expand-async-copies", F,
                           [&] { return expandAsyncCopies(F); });
    if (!KeepsMbarriers)
      Changed |= Passes.step("expand-mbarriers", F,
                             [&] { return expandMbarriers(F); });
    // An address that was the cluster's can now be traced to its variable.
    if (Changed && OptLevel != 0)
      Passes.run(F, "promote-locals,simplify-thread,simplify-thread");
  }
}
