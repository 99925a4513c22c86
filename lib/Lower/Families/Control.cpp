//===- Control.cpp - Branches, calls and ways to end ----------------------===//

#include "../DeviceCalls.h"
#include "Families.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

static void lowerBra(Emitter &E) {
  E.allow({Modifier::Uni});
  BasicBlock *Target = E.Fn.getLabel(E.I.operand(0).Target);
  if (!E.I.Guard) {
    E.B.CreateBr(Target);
    return;
  }
  BasicBlock *Next = E.Fn.createBlock("next");
  E.B.CreateCondBr(E.read(*E.I.Guard), Target, Next);
  E.B.SetInsertPoint(Next);
}

static void lowerTrap(Emitter &E) {
  E.primitive(Primitive::Trap);
  E.B.CreateUnreachable();
}

static void lowerBrxIdx(Emitter &E) {
  E.allow({Modifier::Uni});
  ArrayRef<Operand> Targets = E.I.operand(1).Elements;
  BasicBlock *OutOfRange = E.Fn.createBlock("brx.invalid");
  SwitchInst *Switch = E.B.CreateSwitch(E.read(0), OutOfRange, Targets.size());
  for (auto [Index, Target] : enumerate(Targets))
    Switch->addCase(E.B.getInt32(Index), E.Fn.getLabel(Target.Target));
  E.B.SetInsertPoint(OutOfRange);
  lowerTrap(E);
}

static Primitive getPrimitiveFor(ptx::SystemCall Call) {
  switch (Call) {
  case ptx::SystemCall::Vprintf:
    return Primitive::Printf;
  case ptx::SystemCall::AssertFail:
    return Primitive::AssertFail;
  case ptx::SystemCall::Malloc:
    return Primitive::Malloc;
  case ptx::SystemCall::Free:
    return Primitive::Free;
  case ptx::SystemCall::None:
    break;
  }
  llvm_unreachable("not a system call");
}

static Value *createCall(Emitter &E, FunctionType *Ty, ArrayRef<Value *> Args) {
  const Operand &Callee = E.I.operand(1);
  if (!Callee.is(OperandKind::Function)) {
    CallInst *Call = E.B.CreateCall(
        Ty, E.B.CreateIntToPtr(E.read(Callee), E.B.getPtrTy()), Args);
    Call->setConvergent();
    Call->setDoesNotThrow();
    return Call;
  }
  if (Callee.Func->System != ptx::SystemCall::None)
    return E.primitive(getPrimitiveFor(Callee.Func->System), Args);
  if (Value *Call =
          callDeviceRuntime(E, *Callee.Func, Args, Ty->getReturnType()))
    return Call;
  return E.B.CreateCall(Ty, E.Fn.Shared.Syms.get(*Callee.Func, E.I.Loc), Args);
}

static void lowerCall(Emitter &E) {
  E.allow({Modifier::Uni});
  FunctionLowering &Fn = E.Fn;
  FunctionType *Ty = getFunctionType(*E.I.Prototype, E.B.getContext());
  Values Args;
  for (auto [Arg, Passed] : zip(E.I.operand(2).Elements, Ty->params()))
    Args.push_back(Arg.is(OperandKind::Variable)
                       ? Fn.loadPassed(*Arg.Var, Passed)
                       : Fn.toPassed(E.read(Arg), Passed));

  SmallVector<Operand, 1> Results;
  for (const Operand &Result : E.I.operand(0).Elements) {
    if (Result.Var && goesByAddress(Result.Var->Size))
      Args.push_back(Fn.loadPassed(*Result.Var, Ty->getParamType(Args.size())));
    else
      Results.push_back(Result);
  }

  Value *Returned = createCall(E, Ty, Args);
  for (auto [Index, Result] : enumerate(Results)) {
    Value *V = Returned->getType()->isStructTy()
                   ? E.B.CreateExtractValue(Returned, Index)
                   : Returned;
    if (Result.is(OperandKind::Variable))
      Fn.storePassed(*Result.Var, V);
    else
      E.write(Result, Fn.fromPassed(V, bitWidth(Result.Ty)));
  }
}

static void lowerRet(Emitter &E) {
  E.allow({Modifier::Uni});
  E.Fn.createReturn();
}

static void lowerExit(Emitter &E) {
  if (E.Fn.Source.IsKernel)
    return E.Fn.createReturn();
  E.primitive(Primitive::Exit);
  E.B.CreateUnreachable();
}

static void lowerNanosleep(Emitter &E) {
  E.primitive(Primitive::Yield, E.read(0));
}

Lowering lower::findControl(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::Bra:
    return lowerBra;
  case Opcode::BrxIdx:
    return lowerBrxIdx;
  case Opcode::Call:
    return lowerCall;
  case Opcode::Ret:
    return lowerRet;
  case Opcode::Exit:
    return lowerExit;
  // With no debugger attached, a breakpoint ends the launch too.
  case Opcode::Brkpt:
  case Opcode::Trap:
    return lowerTrap;
  case Opcode::Nanosleep:
    return lowerNanosleep;
  default:
    return nullptr;
  }
}
