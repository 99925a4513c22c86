//===- WidenDivision.cpp - Integer division, for a gang -------------------===//
//
// Few vector units divide integers. But a quotient that is no integer lies at
// least 1/divisor from one, and with operands of up to 49 bits, the errors of a
// few operations on doubles are less than that. If all lanes have the same
// divisor, they only multiply by its reciprocal.
//
//===----------------------------------------------------------------------===//

#include "Widen.h"

using namespace llvm;

namespace ptx2ir::fold {

static constexpr unsigned MaxBits = 49;

namespace {
class Divider {
public:
  Divider(const Site &S, Instruction &I)
      : B(S.B), I(I), Dividend(S.Values.vector(I.getOperand(0))),
        Divisor(S.Values.vector(I.getOperand(1))),
        Shared(S.Values.isUniform(I.getOperand(1))
                   ? S.Values.scalar(I.getOperand(1))
                   : nullptr) {}

  /// For up to 32 bits.
  Value *divideSigned();
  Value *divideUnsigned();
  Value *findLargeOperands();

private:
  Value *number(const Value *Like, double N) {
    return ConstantFP::get(Like->getType()->getWithNewType(B.getDoubleTy()), N);
  }
  Value *unsignedToDouble(Value *V);
  Value *finish(Value *Quotient);

  GangBuilder &B;
  Instruction &I;
  Value *Dividend, *Divisor;
  /// The divisor, if it is uniform.
  Value *Shared;
};
} // namespace

Value *Divider::finish(Value *Quotient) {
  if (is_contained({Instruction::SDiv, Instruction::UDiv}, I.getOpcode()))
    return Quotient;
  return B.CreateSub(Dividend, B.CreateMul(Quotient, Divisor));
}

Value *Divider::divideSigned() {
  Type *Doubles = B.widen(B.getDoubleTy());
  Value *X = B.CreateSIToFP(Dividend, Doubles), *Quotient;
  if (Shared) {
    // A little too much, so that no whole quotient falls short.
    Value *Reciprocal = B.CreateFDiv(number(Shared, 1 + 0x1p-40),
                                     B.CreateSIToFP(Shared, B.getDoubleTy()));
    Quotient = B.CreateFMul(X, B.splat(Reciprocal));
  } else {
    Quotient = B.CreateFDiv(X, B.CreateSIToFP(Divisor, Doubles));
  }
  return finish(B.CreateFPToSI(Quotient, Dividend->getType()));
}

/// AVX2 can't convert 64-bit integers, but can put one in a significand.
Value *Divider::unsignedToDouble(Value *V) {
  Value *Base = number(V, 0x1p52);
  if (V->getType()->getScalarSizeInBits() <= 32)
    return B.CreateUIToFP(V, Base->getType());
  Value *Sum = B.CreateOr(V, B.CreateBitCast(Base, V->getType()));
  return B.CreateFSub(B.CreateBitCast(Sum, Base->getType()), Base);
}

/// With just under half the divisor taken from the dividend, the quotient is
/// the nearest integer. Adding a large number leaves that in the low bits.
Value *Divider::divideUnsigned() {
  Value *Y = unsignedToDouble(Shared ? Shared : Divisor);
  Value *Half = B.CreateFMul(B.CreateFSub(Y, number(Y, 1)), number(Y, 0.5));
  Value *X =
      B.CreateFSub(unsignedToDouble(Dividend), Shared ? B.splat(Half) : Half);
  Value *Quotient =
      Shared ? B.CreateFMul(X, B.splat(B.CreateFDiv(number(Y, 1), Y)))
             : B.CreateFDiv(X, Y);
  Value *Large = number(X, 0x1.8p52);
  Type *Bits = B.widen(B.getInt64Ty());
  Value *Sum = B.CreateBitCast(B.CreateFAdd(Quotient, Large), Bits);
  return finish(B.CreateTrunc(B.CreateSub(Sum, B.CreateBitCast(Large, Bits)),
                              Dividend->getType()));
}

/// To this, a negative number is large.
Value *Divider::findLargeOperands() {
  return B.CreateIsNotNull(
      B.CreateLShr(B.CreateFreeze(B.CreateOr(Dividend, Divisor)), MaxBits));
}

Value *widenDivision(const Site &S, Instruction &I) {
  unsigned Bits = I.getType()->getIntegerBitWidth();
  Divider Lanes(S, I);
  if (Bits <= 32)
    return is_contained({Instruction::SDiv, Instruction::SRem}, I.getOpcode())
               ? Lanes.divideSigned()
               : Lanes.divideUnsigned();
  S.note(I, RemarkKind::LaneByLane,
         "a 64-bit division runs lane by lane, unless its operands are small");
  if (Bits != 64)
    return S.Values.replicate(I, S.Mask);
  return S.B.choose(
      S.B.any(S.B.where(S.Mask, Lanes.findLargeOperands())),
      [&] { return S.Values.replicate(I, S.Mask); },
      [&] { return Lanes.divideUnsigned(); });
}

} // namespace ptx2ir::fold
