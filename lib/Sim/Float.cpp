//===- Float.cpp - Floating-point arithmetic in every precision -----------===//

#include "Float.h"
#include "Numbers.h"
#include "Thread.h"

#include <cmath>

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// \p X in \p Format, which only `.rz` can name if it is the narrower.
static APFloat truncateTo(const fltSemantics &Format, const APFloat &X) {
  return convert(X, Format, RoundingMode::TowardZero);
}

void applyArithmetic(Thread &T, const Instruction &I,
                     function_ref<Operation> Compute) {
  bool Flushes = I.has(Modifier::Ftz);
  Type Widest = *max_element(
      I.Types, [](Type A, Type B) { return bitWidth(A) < bitWidth(B); });
  T.elementwise([&](ArrayRef<APInt> Sources) {
    SmallVector<APFloat, 3> X;
    for (auto [Op, Bits] : zip(I.Operands.drop_front(), Sources)) {
      APFloat Value = decode(Op.Ty, Bits);
      if (Op.Ty != Widest)
        Value = truncateTo(formatOf(Widest), Value);
      X.push_back(Flushes ? flush(Value) : Value);
    }
    APFloat D = Compute(I, X);
    if (Widest != I.type())
      D = settleNaN(truncateTo(formatOf(I.type()), D));
    if (Flushes)
      D = flush(D);
    if (I.has(Modifier::Sat))
      D = saturate(D);
    if (I.has(Modifier::Relu))
      D = rectify(D);
    return D.bitcastToAPInt();
  });
}

static APFloat add(const Instruction &I, ArrayRef<APFloat> X) {
  APFloat D = X[0];
  if (I.Op == Opcode::Add)
    D.add(X[1], roundingOf(I));
  else
    D.subtract(X[1], roundingOf(I));
  return settleNaN(D, {&X[1], &X[0]});
}

/// a * b, plus \p C unless that is null, all times 2^Scale, rounded once.
static APFloat scaledProduct(APFloat A, APFloat B, const APFloat *C, int Scale,
                             RoundingMode Mode) {
  APFloat &Lesser = abs(A) < abs(B) ? A : B;
  Lesser = scalbn(Lesser, Scale, Mode);
  if (C)
    A.fusedMultiplyAdd(B, scalbn(*C, Scale, Mode), Mode);
  else
    A.multiply(B, Mode);
  return A;
}

/// The NaN with which a tensor copy fills what is out of bounds, of either
/// sign. The ISA does not give its bits.
static bool isOutOfBounds(const APFloat &X) {
  return abs(X).bitcastToAPInt() == 0x7ff7;
}

APFloat multiply(const Instruction &I, ArrayRef<APFloat> X) {
  if (I.has(Modifier::Oob) && any_of(X.take_front(2), isOutOfBounds))
    return APFloat::getZero(X[0].getSemantics());
  const APFloat *C = X.size() == 3 ? &X[2] : nullptr;
  APFloat D = scaledProduct(X[0], X[1], C, 0, roundingOf(I));
  // `.ftz` judges the result as if exponents had no lower limit. That
  // differs only where IEEE 754 rounds up to the least normal number.
  if (I.has(Modifier::Ftz) && D.isSmallestNormalized() &&
      ilogb(scaledProduct(X[0], X[1], C, 2, roundingOf(I))) < ilogb(D) + 2)
    return APFloat::getZero(D.getSemantics(), D.isNegative());
  return settleNaN(D, {&X[1], &X.back(), &X[0]});
}

void keepFactors(Thread &T, const Instruction &I) {
  SmallVector<APFloat, 2> &Kept = T.Factors[T.counter()];
  Kept.clear();
  applyArithmetic(T, I, [&](const Instruction &, ArrayRef<APFloat> X) {
    if (I.Op == Opcode::Div)
      append_range(Kept, factorsOfQuotient(I, X[0], X[1]));
    else
      append_range(Kept, X);
    return multiply(I, ArrayRef(Kept).take_back(2));
  });
}

void addFused(Thread &T, const Instruction &I) {
  FusedSum Sum = T.routine().FusedSums.at(T.counter());
  ArrayRef<APFloat> Kept = T.Factors.at(Sum.Product);
  applyArithmetic(T, I, [&](const Instruction &, ArrayRef<APFloat> X) {
    APFloat Terms[] = {Kept.consume_front(), Kept.consume_front(),
                       X[2 - Sum.Operand]};
    // A NaN comes through with the sign that it had.
    auto Negate = [](APFloat &Term) {
      if (!Term.isNaN())
        Term.changeSign();
    };
    if (Sum.IsNegated)
      Negate(Terms[0]);
    if (I.Op == Opcode::Sub)
      Negate(Terms[Sum.Operand == 2 ? 0 : 2]);
    return multiply(I, Terms);
  });
}

/// add, sub, mul and fma on four narrow numbers
static void quadArithmetic(Thread &T, const Instruction &I) {
  T.elementwise([&](ArrayRef<APInt> Sources) {
    SmallVector<APFloat, 3> X;
    for (auto [Op, Bits] : zip(I.Operands.drop_front(), Sources))
      X.emplace_back(decode(Op.Ty, Bits).convertToDouble());
    APFloat D = I.Op == Opcode::Mul || I.Op == Opcode::Fma ? X[0] * X[1] : X[0];
    if (I.Op != Opcode::Mul) {
      APFloat::opStatus Status = D.add(
          I.Op == Opcode::Sub ? neg(X[1]) : X.back(), RoundingMode::TowardZero);
      // A last bit that is set stands for all that the sum leaves out.
      if (Status & APFloat::opInexact)
        D = APFloat(D.getSemantics(), D.bitcastToAPInt() | 1);
    }
    const fltSemantics &Format = formatOf(I.type());
    if (I.has(Modifier::Satfinite))
      D = limitToFinite(D, Format);
    return settleNaN(convert(D, Format, roundingOf(I))).bitcastToAPInt();
  });
}

static APFloat quotient(const Instruction &I, const APFloat &A,
                        const APFloat &B) {
  RoundingMode Mode = roundingOf(I);
  APFloat D = A;
  D.divide(B, Mode);
  // As for a product, `.ftz` judges as if exponents had no lower limit.
  if (I.has(Modifier::Ftz) && D.isSmallestNormalized()) {
    APFloat Raised = scalbn(A, 2, Mode);
    Raised.divide(B, Mode);
    if (ilogb(Raised) < ilogb(D) + 2)
      return APFloat::getZero(D.getSemantics(), D.isNegative());
  }
  return settleNaN(D, {&A, &B});
}

static APFloat divide(const Instruction &I, ArrayRef<APFloat> X) {
  return quotient(I, X[0], X[1]);
}

static APFloat reciprocal(const Instruction &I, ArrayRef<APFloat> X) {
  return quotient(I, APFloat::getOne(X[0].getSemantics()), X[0]);
}

static APFloat squareRoot(const Instruction &I, ArrayRef<APFloat> X) {
  const APFloat &A = X[0];
  if (A.isZero() || A.isPosInfinity())
    return A;
  if (A.isNaN() || A.isNegative())
    return settleNaN(APFloat::getNaN(A.getSemantics()), {&A});

  // a = Square * 2^(2 * Half), where the root of Square has some 60 bits.
  int Exponent;
  double Fraction = std::frexp(A.convertToDouble(), &Exponent);
  int Half = (Exponent >> 1) - 60;
  auto Square =
      static_cast<unsigned __int128>(std::ldexp(Fraction, Exponent - 2 * Half));
  unsigned __int128 Root = 0;
  for (uint64_t Bit = uint64_t(1) << 61; Bit; Bit >>= 1)
    if ((Root | Bit) * (Root | Bit) <= Square)
      Root |= Bit;

  // A last bit that is set stands for all that an inexact root leaves out.
  APFloat D(A.getSemantics());
  D.convertFromAPInt(APInt(64, uint64_t(Root) | (Root * Root != Square)),
                     /*IsSigned=*/false, roundingOf(I));
  return scalbn(D, Half, roundingOf(I));
}

static APFloat absOrNeg(const Instruction &I, ArrayRef<APFloat> X) {
  return settleNaN(I.Op == Opcode::Abs ? abs(X[0]) : neg(X[0]), {&X[0]});
}

static APFloat minMax(const Instruction &I, ArrayRef<APFloat> X) {
  auto Input = [&](const APFloat &V) {
    return I.has(Modifier::Abs) ? abs(V) : V;
  };
  APFloat D = Input(X[0]);
  for (const APFloat &Next : X.drop_front())
    D = minOrMax(I.Op == Opcode::Min, D, Input(Next), I.has(Modifier::NaN));
  if (I.has(Modifier::Xorsign) && !D.isNaN() &&
      X[0].isNegative() != X[1].isNegative())
    D.changeSign();
  return D;
}

static void copySign(Thread &T, const Instruction &) {
  APInt D = T.operand(2);
  D.setBitVal(D.getBitWidth() - 1, T.operand(1).isNegative());
  T.result(D);
}

static bool hasProperty(const APFloat &A, Modifier Property) {
  switch (Property) {
  case Modifier::Finite:
    return A.isFinite();
  case Modifier::Infinite:
    return A.isInfinity();
  case Modifier::Number:
    return !A.isNaN();
  case Modifier::Notanumber:
    return A.isNaN();
  case Modifier::Normal:
    return A.isNormal() || A.isZero();
  case Modifier::Subnormal:
    return A.isDenormal();
  default:
    llvm_unreachable("not a property of testp");
  }
}

static void testp(Thread &T, const Instruction &I) {
  T.result(hasProperty(decode(I.type(), T.operand(1)),
                       I.modifier(ModifierGroup::Mode)));
}

Semantics floatSemantics(const Instruction &I) {
  if (I.Types.empty() || !isFloat(I.type()))
    return {};
  if (Semantics S = approxSemantics(I))
    return S;
  if (laneCount(I.type()) == 4 && I.Op != Opcode::Cvt)
    return quadArithmetic;
  switch (I.Op) {
  case Opcode::Add:
  case Opcode::Sub:
    return arithmetic<add>;
  case Opcode::Mul:
  case Opcode::Fma:
  case Opcode::Mad:
    return arithmetic<multiply>;
  case Opcode::Div:
    return arithmetic<divide>;
  case Opcode::Rcp:
    return arithmetic<reciprocal>;
  case Opcode::Sqrt:
    return arithmetic<squareRoot>;
  case Opcode::Abs:
  case Opcode::Neg:
    return arithmetic<absOrNeg>;
  case Opcode::Min:
  case Opcode::Max:
    return arithmetic<minMax>;
  case Opcode::Copysign:
    return copySign;
  case Opcode::Testp:
    return testp;
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
