//===- DotProducts.cpp - dp4a as one instruction --------------------------===//
//
// LLVM's own search for v_dot4 is turned off, as it gives wrong code. So the
// calls of the builtin become a primitive before they can be inlined, and that
// becomes the instruction at the end.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "ptx2ir/Builtins/Builtins.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// The last operand of the builtin and of the primitive.
enum Signs : unsigned { FirstIsSigned = 1, SecondIsSigned = 2, BothAreSigned };

static bool takesAnySigns(const TargetMachine &Machine) {
  return Machine.getMCSubtargetInfo()->checkFeatures("+dot8-insts");
}

void chooseDotProducts(Module &M, const TargetMachine &Machine) {
  bool TakesAny = takesAnySigns(Machine);
  bool TakesSigned = Machine.getMCSubtargetInfo()->checkFeatures("+dot1-insts");
  auto Builtin = find_if(
      M, [](Function &F) { return getBuiltinName(&F) == "integer.dotBytes"; });
  if (Builtin == M.end())
    return;
  for (User *U : make_early_inc_range(Builtin->users())) {
    auto *Call = cast<CallInst>(U);
    auto *Given = dyn_cast<ConstantInt>(Call->getArgOperand(3));
    if (!Given ||
        !(TakesAny || (TakesSigned && Given->equalsInt(BothAreSigned))))
      continue;
    IRBuilder<> B(Call);
    Call->replaceAllUsesWith(createPrimitive(
        B, Primitive::Machine, SmallVector<Value *>(Call->args())));
    Call->eraseFromParent();
  }
}

void expandDotProducts(Module &M, const TargetMachine &Machine) {
  for (Function &F : M)
    for (auto [Call, P] : collectPrimitiveCalls(F)) {
      if (P != Primitive::Machine)
        continue;
      IRBuilder<> B(Call);
      Value *X = Call->getArgOperand(0), *Y = Call->getArgOperand(1),
            *Sum = Call->getArgOperand(2), *Clamps = B.getFalse();
      uint64_t Given =
          cast<ConstantInt>(Call->getArgOperand(3))->getZExtValue();
      Call->replaceAllUsesWith(
          takesAnySigns(Machine)
              ? B.CreateIntrinsic(Intrinsic::amdgcn_sudot4,
                                  {B.getInt1(Given & FirstIsSigned), X,
                                   B.getInt1(Given & SecondIsSigned), Y, Sum,
                                   Clamps})
              : B.CreateIntrinsic(Intrinsic::amdgcn_sdot4,
                                  {X, Y, Sum, Clamps}));
      Call->eraseFromParent();
    }
}

} // namespace ptx2ir::amdgpu
