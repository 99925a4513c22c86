//===- Integer.cpp - Integer and extended-precision arithmetic ------------===//

#include "Thread.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

static void add(Thread &T, const Instruction &I) {
  T.elementwise([&](ArrayRef<APInt> X) {
    if (!I.has(Modifier::Sat))
      return X[0] + X[1];
    return isSigned(I.type()) ? X[0].sadd_sat(X[1]) : X[0].uadd_sat(X[1]);
  });
}

static void sub(Thread &T, const Instruction &I) {
  T.elementwise([&](ArrayRef<APInt> X) {
    if (!I.has(Modifier::Sat))
      return X[0] - X[1];
    return isSigned(I.type()) ? X[0].ssub_sat(X[1]) : X[0].usub_sat(X[1]);
  });
}

/// The part of a * b that `.hi`, `.lo` or `.wide` names.
static APInt product(Thread &T, const Instruction &I) {
  bool Is24 = I.Op == Opcode::Mul24 || I.Op == Opcode::Mad24;
  // An APInt of 128 bits would live on the heap.
  auto Factor = [&](unsigned N) -> unsigned __int128 {
    APInt Value = Is24 ? T.operand(N).trunc(24) : T.operand(N);
    if (isSigned(I.type()))
      return Value.getSExtValue();
    return Value.getZExtValue();
  };
  unsigned __int128 Whole = Factor(1) * Factor(2);
  if (I.has(Modifier::Hi))
    Whole >>= Is24 ? 16 : bitWidth(I.type());
  return APInt(64, uint64_t(Whole)).trunc(bitWidth(I.operand(0).Ty));
}

static void mul(Thread &T, const Instruction &I) { T.result(product(T, I)); }

static void mad(Thread &T, const Instruction &I) {
  APInt P = product(T, I), C = T.operand(3);
  T.result(I.has(Modifier::Sat) ? P.sadd_sat(C) : P + C);
}

static void clmad(Thread &T, const Instruction &I) {
  uint64_t A = T.bits(1);
  unsigned __int128 B = T.bits(2), Product = 0;
  for (unsigned Bit = 0; Bit != 64; ++Bit)
    if (A >> Bit & 1)
      Product ^= B << Bit;
  T.result(uint64_t(Product >> (I.has(Modifier::Hi) ? 64 : 0)) ^ T.bits(3));
}

/// add, sub and mad with `.cc`, and addc, subc and madc. The hardware subtracts
/// by adding the complement, so after a subtraction the flag means "no borrow".
static void carryChain(Thread &T, const Instruction &I) {
  bool Multiplies = I.Op == Opcode::Mad || I.Op == Opcode::Madc;
  bool Subtracts = I.Op == Opcode::Sub || I.Op == Opcode::Subc;
  APInt A = Multiplies ? product(T, I) : T.operand(1);
  APInt B = T.operand(Multiplies ? 3 : 2);
  bool ReadsFlag =
      I.Op == Opcode::Addc || I.Op == Opcode::Subc || I.Op == Opcode::Madc;
  APInt CarryIn(A.getBitWidth(), ReadsFlag ? T.Carry : Subtracts);

  bool First, Second;
  T.result(A.uadd_ov(Subtracts ? ~B : B, First).uadd_ov(CarryIn, Second));
  if (I.has(Modifier::Cc))
    T.Carry = First || Second;
}

static void sad(Thread &T, const Instruction &I) {
  APInt A = T.operand(1), B = T.operand(2);
  T.result(T.operand(3) +
           (isSigned(I.type()) ? APIntOps::abds(A, B) : APIntOps::abdu(A, B)));
}

static void divide(Thread &T, const Instruction &I) {
  APInt A = T.operand(1), B = T.operand(2);
  if (B.isZero())
    T.result(APInt::getAllOnes(A.getBitWidth()));
  else if (I.Op == Opcode::Div)
    T.result(isSigned(I.type()) ? A.sdiv(B) : A.udiv(B));
  else
    T.result(isSigned(I.type()) ? A.srem(B) : A.urem(B));
}

static void absolute(Thread &T, const Instruction &) {
  T.elementwise([](ArrayRef<APInt> X) { return X[0].abs(); });
}

static void negate(Thread &T, const Instruction &) {
  T.elementwise([](ArrayRef<APInt> X) { return -X[0]; });
}

static void minMax(Thread &T, const Instruction &I) {
  T.elementwise([&](ArrayRef<APInt> X) {
    bool Less = isSigned(I.type()) ? X[0].slt(X[1]) : X[0].ult(X[1]);
    APInt D = Less == (I.Op == Opcode::Min) ? X[0] : X[1];
    if (I.has(Modifier::Relu) && D.isNegative())
      D.clearAllBits();
    return D;
  });
}

/// dp4a and dp2a
static void dotProduct(Thread &T, const Instruction &I) {
  auto Part = [&](unsigned N, unsigned Width, unsigned Index) {
    APInt Value = T.operand(N).extractBits(Width, Index * Width);
    return isSigned(I.type(N - 1)) ? Value.sext(32) : Value.zext(32);
  };
  unsigned Terms = I.Op == Opcode::Dp4a ? 4 : 2;
  unsigned FirstByte = I.has(Modifier::Hi) ? 2 : 0;
  APInt D = T.operand(3);
  for (unsigned Index = 0; Index != Terms; ++Index)
    D += Part(1, 32 / Terms, Index) * Part(2, 8, FirstByte + Index);
  T.result(D);
}

Semantics integerSemantics(const Instruction &I) {
  if (I.Types.empty() || isFloat(I.type()))
    return {};
  bool SetsFlag = I.has(Modifier::Cc);
  switch (I.Op) {
  case Opcode::Add:
    return SetsFlag ? carryChain : add;
  case Opcode::Sub:
    return SetsFlag ? carryChain : sub;
  case Opcode::Mul:
  case Opcode::Mul24:
    return mul;
  case Opcode::Mad:
  case Opcode::Mad24:
    return SetsFlag ? carryChain : mad;
  case Opcode::Addc:
  case Opcode::Subc:
  case Opcode::Madc:
    return carryChain;
  case Opcode::Clmad:
    return clmad;
  case Opcode::Sad:
    return sad;
  case Opcode::Div:
  case Opcode::Rem:
    return divide;
  case Opcode::Abs:
    return absolute;
  case Opcode::Neg:
    return negate;
  case Opcode::Min:
  case Opcode::Max:
    return minMax;
  case Opcode::Dp4a:
  case Opcode::Dp2a:
    return dotProduct;
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
