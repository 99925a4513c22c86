//===- VariableUses.cpp - Taking variables out of constant expressions ----===//

#include "ptx2ir/IR/VariableUses.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

static bool usesVariable(const Value *V) {
  const auto *Expression = dyn_cast<ConstantExpr>(V);
  return Expression ? any_of(Expression->operand_values(), usesVariable)
                    : isa<GlobalVariable>(V);
}

/// \p Made has the expressions that stand earlier in \p I's block.
static void exposeOperands(Instruction &I, DenseMap<Value *, Value *> &Made) {
  for (Use &U : I.operands()) {
    auto *Expression = dyn_cast<ConstantExpr>(U.get());
    if (!Expression || !usesVariable(Expression))
      continue;
    if (!Made.contains(Expression)) {
      Instruction *New = Expression->getAsInstruction();
      New->insertBefore(I.getIterator());
      New->setDebugLoc(I.getDebugLoc());
      exposeOperands(*New, Made);
      Made[Expression] = New;
    }
    U.set(Made[Expression]);
  }
}

void ptx2ir::exposeVariableUses(Module &M) {
  // LLVM's own function numbers a block afresh for each use in it, so it is
  // left only the phis and the aggregates.
  for (Function &F : M)
    for (BasicBlock &BB : F) {
      DenseMap<Value *, Value *> Made;
      for (Instruction &I : make_range(BB.getFirstNonPHIIt(), BB.end()))
        exposeOperands(I, Made);
    }
  convertUsersOfConstantsToInstructions(
      SmallVector<Constant *>(make_pointer_range(M.globals())));
}
