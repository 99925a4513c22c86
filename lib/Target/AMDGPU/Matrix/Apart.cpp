//===- Apart.cpp - Products while the other warp may stand elsewhere ------===//

#include "Apart.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/IR/Module.h"

#include <bit>

using namespace llvm;

namespace ptx2ir::amdgpu {

/// \p Args are the words of A, B and C in a row. The result is an array.
static Value *multiply(LaneBuilder &B, const UnitProduct &Plan,
                       ArrayRef<Value *> Args) {
  std::array<Words, 3> Operands;
  for (Operand Which : {OpA, OpB, OpC}) {
    unsigned Count = Plan.layoutOf(Which).Machine.wordCount();
    Operands[Which] = Words(Args.take_front(Count));
    Args = Args.drop_front(Count);
  }
  Words D = Plan.emit(B, Operands);
  Value *Array = PoisonValue::get(ArrayType::get(B.getInt32Ty(), D.size()));
  for (auto [Index, Word] : enumerate(D))
    Array = B.CreateInsertValue(Array, Word, Index);
  return Array;
}

CallInst *callApart(LaneBuilder &B, Cores Kind, ptx2ir_product Form,
                    const std::array<Words, 3> &Operands) {
  UnitProduct Plan(Kind, Form, OtherWarp::Waiting);
  SmallVector<Value *> Args;
  for (const Words &Matrix : Operands)
    Args.append(Matrix);
  Type *Result =
      ArrayType::get(B.getInt32Ty(), Plan.layoutOf(OpD).Machine.wordCount());
  SmallVector<Type *> Parameters(Args.size(), B.getInt32Ty());
  Function *Routine = getOrInsertWarpRoutine(
      *B.GetInsertBlock()->getModule(),
      "apart." + Twine::utohexstr(std::bit_cast<uint64_t>(Form)),
      FunctionType::get(Result, Parameters, /*isVarArg=*/false));
  if (Routine->empty()) {
    Routine->setDoesNotAccessMemory();
    Routine->setWillReturn();
    // Whole-wave mode knows only of VGPRs.
    Routine->addFnAttr("amdgpu-agpr-alloc", "0");
    LaneBuilder Body(B.getContext(), B.waveSize());
    Body.SetInsertPoint(BasicBlock::Create(B.getContext(), "", Routine));
    Body.CreateRet(
        multiply(Body, Plan, Words(make_pointer_range(Routine->args()))));
  }
  return B.CreateCall(Routine, Args);
}

void addShortcut(LaneBuilder &B, Cores Kind, ptx2ir_product Form,
                 CallInst &Call) {
  Function &F = *Call.getFunction();
  B.SetInsertPointPastAllocas(&F);
  Value *Existing = isKernel(F) ? B.ballot(B.getTrue()) : B.getInt64(-1);
  B.SetInsertPoint(&Call);
  Value *Result = B.choose(
      B.CreateICmpEQ(B.ballot(B.getTrue()), Existing), "together",
      [&] {
        return multiply(B, {Kind, Form, OtherWarp::Gone}, Words(Call.args()));
      },
      [&] { return B.Insert(Call.clone()); });
  Call.replaceAllUsesWith(Result);
  Call.eraseFromParent();
}

} // namespace ptx2ir::amdgpu
