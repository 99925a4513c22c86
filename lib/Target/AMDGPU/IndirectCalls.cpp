//===- IndirectCalls.cpp - Calls through pointers as direct calls ---------===//
//
// A kernel's descriptor says how much stack and which hidden arguments it
// needs, and LLVM works that out from the call graph. For a call through a
// pointer it counts no stack and every argument. But a pointer can only lead to
// a function of this module whose address is taken, and PTX demands that the
// prototypes agree. So each type of call gets a dispatcher, which compares the
// pointer with those functions and calls the one that it finds.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// It takes the arguments of a call of type \p Ty, and then the pointer.
static Function *createDispatcher(Module &M, FunctionType *Ty,
                                  ArrayRef<Function *> Callees) {
  LLVMContext &Context = M.getContext();
  SmallVector<Type *> Parameters(Ty->params());
  Parameters.push_back(PointerType::getUnqual(Context));
  Function *Dispatcher = Function::Create(
      FunctionType::get(Ty->getReturnType(), Parameters, /*isVarArg=*/false),
      GlobalValue::InternalLinkage, "ptx.dispatch", M);
  Dispatcher->setDoesNotThrow();
  SmallVector<Value *> Args(make_pointer_range(Dispatcher->args()));
  Value *Pointer = Args.pop_back_val();

  IRBuilder<> B(BasicBlock::Create(Context, "", Dispatcher));
  for (Function *Callee : Callees) {
    auto *Found = BasicBlock::Create(Context, "found", Dispatcher);
    auto *Next = BasicBlock::Create(Context, "next", Dispatcher);
    B.CreateCondBr(B.CreateICmpEQ(Pointer, Callee), Found, Next);
    B.SetInsertPoint(Found);
    CallInst *Call = B.CreateCall(Callee, Args);
    B.CreateRet(Call->getType()->isVoidTy() ? nullptr : Call);
    B.SetInsertPoint(Next);
  }
  B.CreateIntrinsic(Intrinsic::trap, {})
      ->addAnnotationMetadata(
          "the pointer is to no function of this prototype");
  B.CreateUnreachable();
  return Dispatcher;
}

void makeCallsDirect(Module &M) {
  DenseMap<FunctionType *, SmallVector<Function *>> Callees;
  SmallVector<CallInst *> Calls;
  for (Function &F : M) {
    if (F.hasAddressTaken())
      Callees[F.getFunctionType()].push_back(&F);
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && !Call->getCalledFunction() && !Call->isInlineAsm())
        Calls.push_back(Call);
  }

  DenseMap<FunctionType *, Function *> Dispatchers;
  for (CallInst *Call : Calls) {
    FunctionType *Ty = Call->getFunctionType();
    Function *&Dispatcher = Dispatchers[Ty];
    if (!Dispatcher)
      Dispatcher = createDispatcher(M, Ty, Callees[Ty]);
    SmallVector<Value *> Args(Call->args());
    Args.push_back(Call->getCalledOperand());
    Call->replaceAllUsesWith(IRBuilder<>(Call).CreateCall(Dispatcher, Args));
    Call->eraseFromParent();
  }
}

} // namespace ptx2ir::amdgpu
