//===- Integer.cpp - Integer arithmetic -----------------------------------===//

#include "Families.h"
#include "ptx2ir/Builtins/Builtins.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

static bool isSigned(const Emitter &E) { return isSigned(E.I.type()); }

/// Writes the result of \p Compute on each lane of the two sources.
static void lowerLanes(Emitter &E,
                       function_ref<Value *(Value *, Value *)> Compute) {
  Values Lanes = E.readLanes(1), Others = E.readLanes(2);
  for (auto [X, Y] : zip_equal(Lanes, Others))
    X = Compute(toInteger(E.B, X), toInteger(E.B, Y));
  E.writeResult(pack(E.B, Lanes));
}

/// The sum that ends each of the add and mad instructions.
static Value *addTerms(Emitter &E, Value *X, Value *Y, Value *CarryIn) {
  IRBuilderBase &B = E.B;
  if (E.has(Modifier::Sat))
    return B.CreateBinaryIntrinsic(
        isSigned(E) ? Intrinsic::sadd_sat : Intrinsic::uadd_sat, X, Y);
  Value *Partial = B.CreateAdd(X, Y);
  Value *Sum = Partial;
  if (CarryIn)
    Sum = B.CreateAdd(Partial, B.CreateZExt(CarryIn, X->getType()));
  if (E.has(Modifier::Cc))
    E.writeCarry(
        B.CreateOr(B.CreateICmpULT(Partial, X), B.CreateICmpULT(Sum, Partial)));
  return Sum;
}

static void lowerAdd(Emitter &E) {
  Value *Carry = E.I.Op == Opcode::Addc ? E.readCarry() : nullptr;
  lowerLanes(E, [&](Value *X, Value *Y) { return addTerms(E, X, Y, Carry); });
}

// After a subtraction, the flag says that nothing was borrowed.
static void lowerSub(Emitter &E) {
  lowerLanes(E, [&](Value *X, Value *Y) {
    if (E.I.Op == Opcode::Subc)
      return addTerms(E, X, E.B.CreateNot(Y), E.readCarry());
    if (E.has(Modifier::Sat))
      return E.B.CreateBinaryIntrinsic(
          isSigned(E) ? Intrinsic::ssub_sat : Intrinsic::usub_sat, X, Y);
    if (E.has(Modifier::Cc))
      E.writeCarry(E.B.CreateICmpUGE(X, Y));
    return E.B.CreateSub(X, Y);
  });
}

/// The upper half of a 64-bit product, from the products of 32-bit halves:
/// vector units have those, and no 128-bit type.
static Value *multiplyHigh64(IRBuilderBase &B, Value *X, Value *Y,
                             bool IsSigned) {
  auto Low = [&](Value *V) { return B.CreateAnd(V, 0xffffffff); };
  auto High = [&](Value *V) { return B.CreateLShr(V, 32); };
  Value *XLow = Low(X), *XHigh = High(X), *YLow = Low(Y), *YHigh = High(Y);
  Value *Lowest = High(B.CreateMul(XLow, YLow));
  Value *First = B.CreateAdd(B.CreateMul(XHigh, YLow), Lowest);
  Value *Second = B.CreateMul(XLow, YHigh);
  Second = B.CreateAdd(Second, Low(First));
  Value *Result = B.CreateMul(XHigh, YHigh);
  Result = B.CreateAdd(Result, High(First));
  Result = B.CreateAdd(Result, High(Second));
  if (!IsSigned)
    return Result;
  Result = B.CreateSub(Result, B.CreateAnd(B.CreateAShr(X, 63), Y));
  return B.CreateSub(Result, B.CreateAnd(B.CreateAShr(Y, 63), X));
}

/// The `.lo`, `.hi` or `.wide` product of operands 1 and 2.
static Value *multiply(Emitter &E) {
  IRBuilderBase &B = E.B;
  Value *X = E.read(1), *Y = E.read(2);
  Type *Ty = X->getType();
  unsigned Width = Ty->getIntegerBitWidth();
  bool Is24 = E.I.Op == Opcode::Mul24 || E.I.Op == Opcode::Mad24;
  if (Is24) {
    for (Value **V : {&X, &Y})
      *V = B.CreateIntCast(B.CreateTrunc(*V, B.getIntNTy(24)), Ty, isSigned(E));
  }

  if (E.has(Modifier::Lo))
    return B.CreateMul(X, Y);
  if (Width == 64 && E.has(Modifier::Hi))
    return multiplyHigh64(B, X, Y, isSigned(E));
  X = B.CreateIntCast(X, B.getIntNTy(2 * Width), isSigned(E));
  Value *Wide = B.CreateMul(X, B.CreateIntCast(Y, X->getType(), isSigned(E)));
  if (E.has(Modifier::Wide))
    return Wide;
  E.allow({Modifier::Hi});
  return B.CreateTrunc(B.CreateLShr(Wide, Is24 ? 16 : Width), Ty);
}

static void lowerMul(Emitter &E) { E.writeResult(multiply(E)); }

static void lowerMad(Emitter &E) {
  Value *Product = multiply(E);
  Value *Carry = E.I.Op == Opcode::Madc ? E.readCarry() : nullptr;
  E.writeResult(addTerms(E, Product, E.read(3), Carry));
}

static void lowerClmad(Emitter &E) {
  E.allow({Modifier::Lo});
  Value *Product = createBuiltin(E.B,
                                 E.has(Modifier::Hi) ? "integer.carrylessHigh"
                                                     : "integer.carrylessLow",
                                 E.B.getInt64Ty(), {E.read(1), E.read(2)});
  E.writeResult(E.B.CreateXor(Product, E.read(3)));
}

static void lowerSad(Emitter &E) {
  IRBuilderBase &B = E.B;
  Value *X = E.read(1), *Y = E.read(2);
  Value *Max = B.CreateBinaryIntrinsic(
      isSigned(E) ? Intrinsic::smax : Intrinsic::umax, X, Y);
  Value *Min = B.CreateBinaryIntrinsic(
      isSigned(E) ? Intrinsic::smin : Intrinsic::umin, X, Y);
  E.writeResult(B.CreateAdd(B.CreateSub(Max, Min), E.read(3)));
}

static void lowerDivRem(Emitter &E) {
  IRBuilderBase &B = E.B;
  Value *X = E.read(1), *Y = E.read(2);
  unsigned Width = X->getType()->getIntegerBitWidth();
  Value *IsZero = B.CreateIsNull(Y);
  // Dividing by -1 may trap too. Testing the divisor alone keeps it the same in
  // all lanes, if it was.
  Value *Negates = isSigned(E)
                       ? B.CreateICmpEQ(Y, B.getInt(APInt::getAllOnes(Width)))
                       : B.getFalse();
  Y = B.CreateSelect(B.CreateOr(IsZero, Negates), B.getIntN(Width, 1), Y);
  Value *Dividend = X;
  if (isSigned(E) && E.I.Op == Opcode::Div)
    Dividend = B.CreateSelect(Negates, B.CreateNeg(X), X);

  Instruction::BinaryOps Op =
      E.I.Op == Opcode::Div
          ? (isSigned(E) ? Instruction::SDiv : Instruction::UDiv)
          : (isSigned(E) ? Instruction::SRem : Instruction::URem);
  Value *Result = B.CreateBinOp(Op, Dividend, Y);
  E.writeResult(
      B.CreateSelect(IsZero, Constant::getAllOnesValue(X->getType()), Result));
}

static void lowerAbs(Emitter &E) {
  E.writeResult(
      E.B.CreateBinaryIntrinsic(Intrinsic::abs, E.read(1), E.B.getFalse()));
}

static void lowerNeg(Emitter &E) {
  Values Lanes = E.readLanes(1);
  for (Value *&X : Lanes)
    X = E.B.CreateNeg(toInteger(E.B, X));
  E.writeResult(pack(E.B, Lanes));
}

static void lowerMinMax(Emitter &E) {
  Intrinsic::ID Pick = E.I.Op == Opcode::Min
                           ? (isSigned(E) ? Intrinsic::smin : Intrinsic::umin)
                           : (isSigned(E) ? Intrinsic::smax : Intrinsic::umax);
  lowerLanes(E, [&](Value *X, Value *Y) {
    Value *Result = E.B.CreateBinaryIntrinsic(Pick, X, Y);
    if (!E.has(Modifier::Relu))
      return Result;
    return E.B.CreateBinaryIntrinsic(Intrinsic::smax, Result,
                                     Constant::getNullValue(X->getType()));
  });
}

static void lowerDp4a(Emitter &E) {
  unsigned Signed = isSigned(E.I.type(0)) + 2 * isSigned(E.I.type(1));
  E.writeResult(
      createBuiltin(E.B, "integer.dotBytes", E.B.getInt32Ty(),
                    {E.read(1), E.read(2), E.read(3), E.B.getInt32(Signed)}));
}

static void lowerDp2a(Emitter &E) {
  IRBuilderBase &B = E.B;
  Values Left = unpack(B, E.read(1), 2);
  Values Right = unpack(B, E.read(2), 4);
  E.allow({Modifier::Lo});
  Value *Sum = E.read(3);
  for (auto [X, Y] :
       zip(Left, drop_begin(Right, E.has(Modifier::Hi) ? 2 : 0))) {
    X = B.CreateIntCast(X, Sum->getType(), isSigned(E.I.type(0)));
    Y = B.CreateIntCast(Y, Sum->getType(), isSigned(E.I.type(1)));
    Sum = B.CreateAdd(Sum, B.CreateMul(X, Y));
  }
  E.writeResult(Sum);
}

Lowering lower::findInteger(const ptx::Instruction &I) {
  if (I.Types.empty() || isFloat(I.type()))
    return nullptr;
  switch (I.Op) {
  case Opcode::Add:
  case Opcode::Addc:
    return lowerAdd;
  case Opcode::Sub:
  case Opcode::Subc:
    return lowerSub;
  case Opcode::Mul:
  case Opcode::Mul24:
    return lowerMul;
  case Opcode::Mad:
  case Opcode::Mad24:
  case Opcode::Madc:
    return lowerMad;
  case Opcode::Clmad:
    return lowerClmad;
  case Opcode::Sad:
    return lowerSad;
  case Opcode::Div:
  case Opcode::Rem:
    return lowerDivRem;
  case Opcode::Abs:
    return lowerAbs;
  case Opcode::Neg:
    return lowerNeg;
  case Opcode::Min:
  case Opcode::Max:
    return lowerMinMax;
  case Opcode::Dp2a:
    return lowerDp2a;
  case Opcode::Dp4a:
    return lowerDp4a;
  default:
    return nullptr;
  }
}
