//===- Bits.cpp - Logic, shifts, bit fields and byte permutations ---------===//

#include "Thread.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

constexpr uint32_t NotFound = 0xffffffff;

static void bitAnd(Thread &T, const Instruction &) {
  T.result(T.bits(1) & T.bits(2));
}

static void bitOr(Thread &T, const Instruction &) {
  T.result(T.bits(1) | T.bits(2));
}

static void bitXor(Thread &T, const Instruction &) {
  T.result(T.bits(1) ^ T.bits(2));
}

static void bitNot(Thread &T, const Instruction &) { T.result(~T.bits(1)); }

static void cnot(Thread &T, const Instruction &) { T.result(T.bits(1) == 0); }

static void lop3(Thread &T, const Instruction &I) {
  APInt A = T.operand(1), B = T.operand(2), C = T.operand(3), D(32, 0);
  uint64_t Table = T.bits(4);
  bool Q = T.bits(5);
  for (unsigned Bit = 0; Bit != 32; ++Bit)
    D.setBitVal(Bit, Table >> (A[Bit] * 4 + B[Bit] * 2 + C[Bit]) & 1);
  T.result(D);
  T.secondResult(I.has(Modifier::And) ? !D.isZero() && Q : !D.isZero() || Q);
}

static void shift(Thread &T, const Instruction &I) {
  APInt A = T.operand(1);
  unsigned Count = T.operand(2).getLimitedValue(A.getBitWidth());
  if (I.Op == Opcode::Shl)
    T.result(A.shl(Count));
  else
    T.result(isSigned(I.type()) ? A.ashr(Count) : A.lshr(Count));
}

/// A bit count as `.clamp` or `.wrap` limits it.
static unsigned limitedCount(const Instruction &I, uint64_t Count) {
  return I.has(Modifier::Clamp) ? std::min<uint64_t>(Count, 32) : Count & 31;
}

static void shf(Thread &T, const Instruction &I) {
  APInt Both = T.operand(2).concat(T.operand(1));
  unsigned Count = limitedCount(I, T.bits(3));
  T.result(Both.extractBits(32, I.has(Modifier::L) ? 32 - Count : Count));
}

static void popc(Thread &T, const Instruction &) {
  T.result(T.operand(1).popcount());
}

static void clz(Thread &T, const Instruction &) {
  T.result(T.operand(1).countl_zero());
}

static void brev(Thread &T, const Instruction &) {
  T.result(T.operand(1).reverseBits());
}

static void bfind(Thread &T, const Instruction &I) {
  APInt A = T.operand(1);
  if (isSigned(I.type()) && A.isNegative())
    A.flipAllBits();
  if (A.isZero())
    T.result(NotFound);
  else
    T.result(I.has(Modifier::Shiftamt) ? A.countl_zero() : A.logBase2());
}

static void fns(Thread &T, const Instruction &) {
  APInt Mask = T.operand(1);
  uint32_t Position = T.bits(2);
  int64_t Offset = T.operand(3).getSExtValue();
  if (Offset == INT32_MIN)
    return T.result(0);
  if (Offset == 0)
    return T.result(Position < 32 && Mask[Position] ? Position : NotFound);
  for (int64_t Left = std::abs(Offset); Position < 32;
       Position += Offset > 0 ? 1 : -1)
    if (Mask[Position] && --Left == 0)
      return T.result(Position);
  T.result(NotFound);
}

/// The position or length of a bit field. The hardware keeps only 8 bits of it,
/// as the ISA says, unless the field is in a 64-bit value.
static uint64_t fieldBound(Thread &T, const Instruction &I, unsigned N) {
  return bitWidth(I.type()) == 64 ? T.bits(N) : T.bits(N) & 0xff;
}

static void bfe(Thread &T, const Instruction &I) {
  APInt A = T.operand(1), D = A;
  uint64_t Msb = A.getBitWidth() - 1;
  uint64_t Position = fieldBound(T, I, 2), Length = fieldBound(T, I, 3);
  bool Sign = isSigned(I.type()) && Length != 0 &&
              A[std::min(Position + Length - 1, Msb)];
  for (unsigned Bit = 0; Bit <= Msb; ++Bit)
    D.setBitVal(Bit, Bit < Length && Position + Bit <= Msb ? A[Position + Bit]
                                                           : Sign);
  T.result(D);
}

static void bfi(Thread &T, const Instruction &I) {
  APInt A = T.operand(1), F = T.operand(2);
  uint64_t Position = fieldBound(T, I, 3), Length = fieldBound(T, I, 4);
  for (unsigned Bit = 0; Bit < Length && Position + Bit < F.getBitWidth();
       ++Bit)
    F.setBitVal(Position + Bit, A[Bit]);
  T.result(F);
}

static void szext(Thread &T, const Instruction &I) {
  unsigned Width = limitedCount(I, T.bits(2));
  if (Width == 0)
    return T.result(0);
  APInt Low = T.operand(1).trunc(Width);
  T.result(isSigned(I.type()) ? Low.sext(32) : Low.zext(32));
}

static void bmsk(Thread &T, const Instruction &I) {
  APInt Ones = APInt::getLowBitsSet(32, limitedCount(I, T.bits(2)));
  T.result(Ones.shl(limitedCount(I, T.bits(1))));
}

/// The selector of the generic form that does what \p Mode does.
static unsigned selectorOf(Modifier Mode, unsigned C) {
  auto Row = [&](std::array<unsigned, 4> Rows) { return Rows[C & 3]; };
  switch (Mode) {
  case Modifier::F4e:
    return Row({0x3210, 0x4321, 0x5432, 0x6543});
  case Modifier::B4e:
    return Row({0x5670, 0x6701, 0x7012, 0x0123});
  case Modifier::Rc8:
    return Row({0x0000, 0x1111, 0x2222, 0x3333});
  case Modifier::Ecl:
    return Row({0x3210, 0x3211, 0x3222, 0x3333});
  case Modifier::Ecr:
    return Row({0x0000, 0x1110, 0x2210, 0x3210});
  case Modifier::Rc16:
    return Row({0x1010, 0x3232, 0x1010, 0x3232});
  default:
    return C;
  }
}

static void prmt(Thread &T, const Instruction &I) {
  APInt Source = T.operand(2).concat(T.operand(1)), D(32, 0);
  unsigned Selector = selectorOf(I.modifier(ModifierGroup::Mode), T.bits(3));
  for (unsigned Index = 0; Index != 4; ++Index, Selector >>= 4) {
    APInt Byte = Source.extractBits(8, 8 * (Selector & 7));
    D.insertBits(Selector & 8 ? Byte.ashr(7) : Byte, 8 * Index);
  }
  T.result(D);
}

Semantics bitSemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::And:
    return bitAnd;
  case Opcode::Or:
    return bitOr;
  case Opcode::Xor:
    return bitXor;
  case Opcode::Not:
    return bitNot;
  case Opcode::Cnot:
    return cnot;
  case Opcode::Lop3:
    return lop3;
  case Opcode::Shl:
  case Opcode::Shr:
    return shift;
  case Opcode::Shf:
    return shf;
  case Opcode::Popc:
    return popc;
  case Opcode::Clz:
    return clz;
  case Opcode::Brev:
    return brev;
  case Opcode::Bfind:
    return bfind;
  case Opcode::Fns:
    return fns;
  case Opcode::Bfe:
    return bfe;
  case Opcode::Bfi:
    return bfi;
  case Opcode::Szext:
    return szext;
  case Opcode::Bmsk:
    return bmsk;
  case Opcode::Prmt:
    return prmt;
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
