//===- RaiseArithmetic.cpp - An operation and its NaN rule as one ---------===//
//
// Neutral IR from a file has `add.f32` as an fadd and a NaN rule. The hardware
// follows the rule by itself, so the pair becomes that instruction again, and
// costs no compare and select.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "ptx2ir/IR/Names.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace ptx2ir;

/// The opcode of the instruction that computes \p I, or "".
static StringRef findOpcode(const Instruction &I) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->getIntrinsicID() == Intrinsic::fma    ? "fma"
           : Call->getIntrinsicID() == Intrinsic::sqrt ? "sqrt"
                                                       : "";
  switch (I.getOpcode()) {
  case Instruction::FAdd:
    return "add";
  case Instruction::FSub:
    return "sub";
  case Instruction::FMul:
    return "mul";
  case Instruction::FDiv:
    return "div";
  default:
    return "";
  }
}

/// Orders the \p Operands of \p Operation so that the hardware prefers their
/// NaNs as \p Rule does. Returns false if no order will do.
static bool followPriority(const CallInst &Rule, const Instruction &Operation,
                           MutableArrayRef<Value *> Operands) {
  auto Agrees = [&] {
    // But in a division, the first operand's NaN comes through last.
    SmallVector<Value *> Priority(Operands);
    if (Operation.getOpcode() != Instruction::FDiv)
      std::rotate(Priority.begin(), Priority.begin() + 1, Priority.end());
    Priority.resize(3, ConstantFP::getZero(Rule.getType()));
    return equal(Priority, drop_begin(Rule.args()));
  };
  if (!Agrees() && Operation.isCommutative())
    std::swap(Operands[0], Operands[1]);
  return Agrees();
}

static void raise(CallInst &Rule) {
  Type *Ty = Rule.getType();
  auto *Operation = dyn_cast<Instruction>(Rule.getArgOperand(0));
  StringRef Opcode = Operation ? findOpcode(*Operation) : "";
  if (Opcode.empty() || Ty->is16bitFPTy())
    return;
  SmallVector<Value *> Operands(
      drop_end(Operation->operand_values(), isa<CallInst>(Operation)));
  if (Ty->isDoubleTy() && !followPriority(Rule, *Operation, Operands))
    return;

  IRBuilder<> B(Operation);
  Value *Native = createNative(
      B, (Opcode + (Ty->isFloatTy() ? ".rn.f32" : ".rn.f64")).str(),
      Effect::Pure, Ty, Operands);
  for (Instruction *Old : {cast<Instruction>(&Rule), Operation}) {
    replaceAndName(*Old, *Native);
    Old->eraseFromParent();
  }
}

void nvptx::raiseArithmetic(Function &F) {
  for (auto [Call, P] : collectPrimitiveCalls(F))
    if (P == Primitive::CanonicalNaN || P == Primitive::PropagateNaN)
      raise(*Call);
}
