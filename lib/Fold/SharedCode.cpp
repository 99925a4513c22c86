//===- SharedCode.cpp - One copy of a long sequence -----------------------===//
//
// A gather or a scatter is dozens of instructions, and each access that tests
// its addresses has one to fall back on. In a large kernel those take LLVM
// longer than all the code that usually runs, unless they are calls.
//
//===----------------------------------------------------------------------===//

#include "GangBuilder.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace ptx2ir::fold {

static bool isMask(const Value *V) {
  return V->getType()->isVectorTy() && V->getType()->isIntOrIntVectorTy(1);
}

/// Such as `v32i32`.
static void spell(raw_ostream &OS, Type *T) {
  if (auto *Vector = dyn_cast<FixedVectorType>(T))
    OS << 'v' << Vector->getNumElements();
  OS << *T->getScalarType();
}

/// The passes that take halves and bfloats away don't change signatures.
static Type *withoutHalves(Type *T) {
  return T->getScalarType()->is16bitFPTy()
             ? T->getWithNewType(Type::getInt16Ty(T->getContext()))
             : T;
}

Value *GangBuilder::callShared(
    const Twine &Name, MemoryEffects Effects, Type *Result,
    ArrayRef<Value *> Operands,
    function_ref<Value *(GangBuilder &, ArrayRef<Value *>)> Body) {
  std::string FullName;
  raw_string_ostream OS(FullName);
  spell(OS << "ptx2ir." << Name << '.', Result);
  SmallVector<Value *, 4> Arguments;
  SmallVector<Type *, 4> Types;
  for (Value *Operand : Operands) {
    spell(OS << '.', Operand->getType());
    if (isMask(Operand) && isFull(Operand))
      OS << ".full";
    Arguments.push_back(
        isMask(Operand)
            ? bitsOf(Operand)
            : CreateBitCast(Operand, withoutHalves(Operand->getType())));
    Types.push_back(Arguments.back()->getType());
  }

  Module &M = *BB->getModule();
  if (Function *Known = M.getFunction(FullName))
    return CreateBitCast(CreateCall(Known, Arguments), Result);
  Function *F =
      Function::Create(FunctionType::get(withoutHalves(Result), Types, false),
                       GlobalValue::InternalLinkage, FullName, M);
  F->addFnAttr(Attribute::NoInline);
  F->setDoesNotThrow();
  F->setWillReturn();
  F->setMemoryEffects(Effects);
  GangBuilder Inner(BasicBlock::Create(Context, "entry", F), Lanes);
  SmallVector<Value *, 4> Parameters;
  for (auto [Operand, Parameter] : zip_equal(Operands, F->args())) {
    if (Parameter.getType()->isPointerTy())
      Parameter.addAttr(
          Attribute::getWithCaptureInfo(Context, CaptureComponents::Address));
    Parameters.push_back(
        isMask(Operand) && isFull(Operand)
            ? Operand
            : Inner.CreateBitCast(&Parameter, Operand->getType()));
  }
  if (Value *Returned = Body(Inner, Parameters))
    Inner.CreateRet(Inner.CreateBitCast(Returned, F->getReturnType()));
  else
    Inner.CreateRetVoid();
  return CreateBitCast(CreateCall(F, Arguments), Result);
}

} // namespace ptx2ir::fold
