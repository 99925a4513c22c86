//===- Emitter.cpp - Operands and modifiers -------------------------------===//

#include "Emitter.h"
#include "ptx2ir/IR/Neutral.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

Value *lower::toInteger(IRBuilderBase &B, Value *V) {
  return B.CreateBitCast(V, B.getIntNTy(V->getType()->getScalarSizeInBits()));
}

Values lower::unpack(IRBuilderBase &B, Value *V, unsigned Count) {
  if (Count == 1)
    return {V};
  V = toInteger(B, V);
  unsigned Width = V->getType()->getIntegerBitWidth() / Count;
  Values Parts;
  for (unsigned I : seq(Count))
    Parts.push_back(
        B.CreateTrunc(I ? B.CreateLShr(V, I * Width) : V, B.getIntNTy(Width)));
  return Parts;
}

Value *lower::pack(IRBuilderBase &B, ArrayRef<Value *> Parts) {
  if (Parts.size() == 1)
    return Parts.front();
  unsigned Width = Parts.front()->getType()->getScalarSizeInBits();
  Value *Whole = nullptr;
  for (auto [I, Part] : enumerate(Parts)) {
    Value *Bits =
        B.CreateZExt(toInteger(B, Part), B.getIntNTy(Width * Parts.size()));
    Whole = I ? B.CreateOr(Whole, B.CreateShl(Bits, I * Width)) : Bits;
  }
  return Whole;
}

Value *lower::clampToWidth(IRBuilderBase &B, Value *V, unsigned Width,
                           bool IsSigned) {
  unsigned Wide = V->getType()->getIntegerBitWidth();
  APInt Min = IsSigned ? APInt::getSignedMinValue(Width).sext(Wide)
                       : APInt::getZero(Wide);
  APInt Max = APInt::getLowBitsSet(Wide, Width - IsSigned);
  V = B.CreateBinaryIntrinsic(Intrinsic::smax, V, B.getInt(Min));
  return Max.isNegative()
             ? V
             : B.CreateBinaryIntrinsic(Intrinsic::smin, V, B.getInt(Max));
}

bool Emitter::has(Modifier Mod) {
  if (!I.has(Mod))
    return false;
  Handled.push_back(Mod);
  return true;
}

Modifier Emitter::modifier(ModifierGroup Group) {
  return Handled.emplace_back(I.modifier(Group));
}

void Emitter::allow(std::initializer_list<Modifier> Mods) {
  Handled.append(Mods);
}

void Emitter::when(Value *Condition, function_ref<void()> Emit) {
  BasicBlock *Then = Fn.createBlock("then"), *After = Fn.createBlock("after");
  B.CreateCondBr(Condition, Then, After);
  B.SetInsertPoint(Then);
  Emit();
  B.CreateBr(After);
  B.SetInsertPoint(After);
}

void Emitter::repeatWhile(function_ref<Value *()> Emit) {
  BasicBlock *Loop = Fn.createBlock("repeat"), *After = Fn.createBlock("after");
  B.CreateBr(Loop);
  B.SetInsertPoint(Loop);
  Value *Repeats = Emit();
  B.CreateCondBr(Repeats, Loop, After);
  B.SetInsertPoint(After);
}

void Emitter::refuse(const Twine &Reason) {
  if (std::exchange(IsRefused, true))
    return;
  std::string Why = Reason.str();
  Fn.Shared.Diags.error(I.Loc, "'" + I.Name + "' is not supported" +
                                   (Why.empty() ? "" : ": ") + Why);
}

void Emitter::refuseUnusedModifiers() {
  for (Modifier Mod : I.Modifiers)
    if (groupOf(Mod) != ModifierGroup::Hint && !is_contained(Handled, Mod))
      refuse("'." + spelling(Mod) + "' has no lowering");
}

/// The address of \p Pointer plus \p Offset.
Value *Emitter::readPointer(Value *Pointer, int64_t Offset) {
  Type *Ty = Fn.F.getDataLayout().getIntPtrType(Pointer->getType());
  // Pointers are recovered from instructions, not from constant expressions.
  Value *Address = B.Insert(new PtrToIntInst(Pointer, Ty));
  if (!Offset)
    return Address;
  return B.CreateAdd(Address, B.CreateTrunc(B.getInt64(Offset), Ty));
}

Value *Emitter::readAsWritten(const Operand &Op) {
  IntegerType *Ty = B.getIntNTy(bitWidth(Op.Ty));
  Value *V = nullptr;
  switch (Op.Kind) {
  case OperandKind::Register:
    V = Fn.Regs.read(Op.Reg);
    break;
  case OperandKind::Immediate:
    V = B.getInt64(Op.Bits);
    break;
  case OperandKind::Special:
    V = readSpecial(Op);
    break;
  case OperandKind::Variable:
    V = readPointer(Fn.getVariable(*Op.Var, I.Loc), Op.Offset);
    break;
  case OperandKind::Function:
    if (Constant *F = Fn.Shared.Syms.getAddress(*Op.Func, I.Loc))
      V = readPointer(F, 0);
    break;
  default:
    refuse("it has an operand of an unexpected kind");
  }
  if (!V)
    return Constant::getNullValue(Ty);
  if (V->getType()->getScalarSizeInBits() != Ty->getBitWidth())
    V = B.CreateZExtOrTrunc(toInteger(B, V), Ty);
  return Op.Negated && Op.Ty == ptx::Type::Pred ? B.CreateNot(V) : V;
}

Value *Emitter::read(const Operand &Op) {
  return toInteger(B, readAsWritten(Op));
}

Values Emitter::readLanes(unsigned Index) {
  const Operand &Op = I.operand(Index);
  return unpack(B, readAsWritten(Op), laneCount(Op.Ty));
}

Value *Emitter::readAddress(const Operand &Op) {
  unsigned Space = getAddressSpace(Op.Space, Op.Qualifier);
  // A function keeps its own parameters in local memory.
  if (Op.Space == StateSpace::Param && !Fn.Source.IsKernel &&
      Op.Qualifier != ptx::SpaceQualifier::Entry)
    Space = AddressSpace::Local;

  const DataLayout &DL = Fn.F.getDataLayout();
  Value *Base;
  if (Op.base().is(OperandKind::Variable)) {
    Base = Fn.getVariable(*Op.base().Var, I.Loc);
    if (Space == AddressSpace::Generic || Space == AddressSpace::SharedCluster)
      Base = B.CreateAddrSpaceCast(Base, B.getPtrTy(Space));
  } else {
    Base = B.CreateIntToPtr(
        B.CreateZExtOrTrunc(read(Op.base()), B.getIntPtrTy(DL, Space)),
        B.getPtrTy(Space));
  }
  if (!Op.Offset)
    return Base;
  return B.CreatePtrAdd(Base, B.CreateTrunc(B.getInt64(Op.Offset),
                                            DL.getIndexType(Base->getType())));
}

void Emitter::write(const Operand &Op, Value *V) {
  if (Op.is(OperandKind::Sink))
    return;
  assert(Op.is(OperandKind::Register) && "only a register can be written");
  unsigned Width = Fn.Regs.width(Op.Reg);
  if (V->getType()->getScalarSizeInBits() != Width)
    V = B.CreateIntCast(toInteger(B, V), B.getIntNTy(Width), isSigned(Op.Ty));
  Writes[Op.Reg] = V;
}

void Emitter::writeSecondResult(Value *V) {
  if (I.SecondDestination)
    write(*I.SecondDestination, V);
}
