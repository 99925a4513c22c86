//===- Conversion.cpp - cvt and cvt.pack ----------------------------------===//

#include "Numbers.h"
#include "Thread.h"

#include "ptx2ir/Sema/Ptxas.h"

#include "llvm/ADT/APSInt.h"

#include <cmath>

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// \p A, clamped to the range of \p To.
static APInt clampInteger(const APInt &A, Type From, Type To) {
  unsigned Width = bitWidth(To);
  if (isSigned(From) && A.isNegative())
    return isSigned(To) ? A.sext(64).truncSSat(Width) : APInt(Width, 0);
  APInt Max = APSInt::getMaxValue(Width, !isSigned(To));
  return APInt(Width, A.getLimitedValue(Max.getZExtValue()));
}

static void integerToInteger(Thread &T, const Instruction &I) {
  if (I.has(Modifier::Sat))
    T.result(clampInteger(T.operand(1), I.type(1), I.type(0)));
  else
    T.result(T.extended(1));
}

static void integerToFloat(Thread &T, const Instruction &I) {
  APFloat D(formatOf(I.type(0)));
  D.convertFromAPInt(T.operand(1), isSigned(I.type(1)), roundingOf(I));
  T.result((I.has(Modifier::Sat) ? saturate(D) : D).bitcastToAPInt());
}

static APFloat input(const Instruction &I, const APInt &Bits) {
  APFloat A = decode(I.type(1), Bits);
  // Despite the ISA, the hardware doesn't flush on the way to f16.
  bool Flushes =
      I.has(Modifier::Ftz) && I.type(1) == Type::F32 && I.type(0) != Type::F16;
  if (Flushes && A.isNaN() && I.type(0) == Type::F64)
    return canonicalNaN(A.getSemantics());
  return Flushes ? flush(A) : A;
}

static void floatToInteger(Thread &T, const Instruction &I) {
  APFloat A = input(I, T.operand(1));
  unsigned Width = bitWidth(I.type(0));
  if (A.isNaN())
    return T.result(isDouble(A) || Width == 64 ? APInt::getSignMask(Width)
                                               : APInt(Width, 0));
  // What is out of range comes out clamped.
  APSInt D(Width, !isSigned(I.type(0)));
  bool IsExact;
  A.convertToInteger(D, roundingOf(I), &IsExact);
  T.result(D);
}

/// ue8m0 is an exponent alone, with the bias of f32. 0xff is its NaN.
static APInt toScale(const Instruction &I, const APFloat &A) {
  if (A.isNaN())
    return APInt(8, 0xff);
  int Exponent = A.isZero() ? -127 : std::min(ilogb(A), 128);
  if (I.has(Modifier::Rp) && A.isFiniteNonZero() &&
      A.getExactLog2Abs() == INT_MIN)
    ++Exponent;
  return APInt(8, std::clamp(Exponent + 127, 0,
                             I.has(Modifier::Satfinite) ? 0xfe : 0xff));
}

/// ue5m3 with `.satfinite`, by a search among its numbers.
static APInt toUE5M3(const Instruction &I, const APFloat &A) {
  if (A.isNaN())
    return APInt(8, 0xff);
  auto ValueOf = [](unsigned Code) {
    return decode(Type::UE5M3, APInt(8, Code)).convertToDouble();
  };
  double X = std::min(std::abs(A.convertToDouble()), ValueOf(0xfe));
  unsigned Above = *partition_point(
      seq(0xffU), [&](unsigned Code) { return ValueOf(Code) < X; });
  if (ValueOf(Above) == X || I.has(Modifier::Rp))
    return APInt(8, Above);
  double Middle = (ValueOf(Above - 1) + ValueOf(Above)) / 2;
  bool RoundsUp =
      I.has(Modifier::Rn) && (X > Middle || (X == Middle && Above % 2 == 0));
  return APInt(8, Above - !RoundsUp);
}

/// \p A, divided or multiplied by the scale factor of its element.
static APFloat scaled(Thread &T, const Instruction &I, const APFloat &A,
                      unsigned Index) {
  bool Divides = I.has(Modifier::ScaledN1);
  if (!Divides && !I.has(Modifier::ScaledN2))
    return A;
  const Operand &Given = I.Operands.back();
  APInt Factors(16, Given.isPresent() ? T.bits(Given) : 0x7f7f);
  APFloat Factor =
      decode(Type::UE8M0, Factors.extractBits(8, Divides ? 0 : 8 * Index));
  return Divides ? APFloat(flush(A).convertToDouble()) / Factor
                 : APFloat(A.convertToDouble()) * Factor;
}

/// `.rs`: away from zero if adding \p Random to the leading bits that are
/// dropped makes a carry.
static APFloat roundStochastically(const APFloat &A, const fltSemantics &Format,
                                   const APInt &Random) {
  APFloat D = convert(A, Format, RoundingMode::TowardZero);
  if (!A.isFinite())
    return D;
  int Precision = APFloat::semanticsPrecision(Format);
  int RandomBits = APFloat::semanticsPrecision(A.getSemantics()) - Precision;
  int LastPlace =
      std::max<int>(ilogb(D), APFloat::semanticsMinExponent(Format)) -
      Precision + 1;
  double Dropped = std::abs(A.convertToDouble() - D.convertToDouble());
  if (std::floor(std::ldexp(Dropped, RandomBits - LastPlace)) +
          Random.trunc(RandomBits).getZExtValue() >=
      1 << RandomBits)
    D.next(/*nextDown=*/D.isNegative());
  return D;
}

static APInt convertNaN(const Instruction &I, const APFloat &A) {
  Type To = elementType(I.type(0)), From = elementType(I.type(1));
  APInt Bits = A.bitcastToAPInt();
  if (From == Type::BF16 && To == Type::F32 && !I.has(Modifier::Ftz))
    return Bits.concat(APInt(16, 0));
  // `.rna` only drops the low bits, which may be all that made it a NaN.
  // `.satfinite` then takes a step down, as it does from infinity.
  if (I.has(Modifier::Rna))
    return Bits.extractBits(19, 13) - I.has(Modifier::Satfinite);
  if (To == Type::F64 || From == Type::F64)
    return convert(A.makeQuiet(), formatOf(To), roundingOf(I)).bitcastToAPInt();
  // In a format with no NaN, these are the bits of the greatest number.
  return canonicalNaN(formatOf(To)).bitcastToAPInt();
}

/// Converts one element, and gives its bits with no padding.
static APInt convertFloat(const Instruction &I, APFloat A,
                          const APInt &Random) {
  Type To = elementType(I.type(0));
  if (To == Type::UE5M3)
    return toUE5M3(I, A);
  if (To == Type::UE8M0)
    return toScale(I, A);
  if (A.isNaN() && !I.has(Modifier::Sat))
    return convertNaN(I, A);

  const fltSemantics &Format = formatOf(To);
  if (I.has(Modifier::Satfinite))
    A = limitToFinite(A, Format);
  if (is_contained({Modifier::Rni, Modifier::Rzi, Modifier::Rmi, Modifier::Rpi},
                   I.modifier(ModifierGroup::Rounding)))
    A.roundToIntegral(roundingOf(I));
  APFloat D = I.has(Modifier::Rs) ? roundStochastically(A, Format, Random)
                                  : convert(A, Format, roundingOf(I));
  // `.ftz` judges as if exponents had no lower limit. For twice the number,
  // they don't.
  if (I.has(Modifier::Ftz) && To == Type::F32 &&
      abs(convert(APFloat(2 * A.convertToDouble()), Format, roundingOf(I))) <
          APFloat(0x1p-125F))
    D = APFloat::getZero(Format, D.isNegative());
  if (I.has(Modifier::Sat))
    D = saturate(D);
  if (I.has(Modifier::Pzo) && D.isZero())
    D.clearSign();
  return (I.has(Modifier::Relu) ? rectify(D) : D).bitcastToAPInt();
}

static void floatToFloat(Thread &T, const Instruction &I) {
  Type To = I.type(0), From = I.type(1);
  unsigned Count = laneCount(To);
  auto Element = [&](const APInt &Packed, unsigned Index) {
    unsigned Width = Packed.getBitWidth() / Count;
    return Packed.extractBits(Width, Index * Width);
  };
  APInt Random = I.has(Modifier::Rs) ? T.operand(3) : APInt(32, 0);
  APInt D(bitWidth(To), 0);
  for (unsigned Index = 0; Index != Count; ++Index) {
    // Of separate operands, the first goes highest.
    APInt Bits = isPacked(From) ? Element(T.operand(1), Index)
                                : T.operand(Count - Index);
    APFloat A = scaled(T, I, input(I, Bits), Index);
    D.insertBits(convertFloat(I, A, Element(Random, Index)),
                 To == Type::TF32 ? 13 : Index * bitWidth(To) / Count);
  }
  T.result(D);
}

static void copy(Thread &T, const Instruction &) { T.result(T.operand(1)); }

static void pack(Thread &T, const Instruction &I) {
  auto Narrow = [&](unsigned N) {
    return clampInteger(T.operand(N), I.type(1), I.type(0));
  };
  T.result(APInt(32, T.bits(3)).concat(Narrow(1)).concat(Narrow(2)).trunc(32));
}

Semantics conversionSemantics(const Instruction &I) {
  if (I.Op == Opcode::CvtPack)
    return pack;
  // The ISA doesn't say which random bits round which of four values.
  if (I.Op != Opcode::Cvt || laneCount(I.type(0)) == 4)
    return {};
  if (isPlainCopy(I))
    return copy;
  if (isFloat(I.type(1)))
    return isFloat(I.type(0)) ? floatToFloat : floatToInteger;
  return isFloat(I.type(0)) ? integerToFloat : integerToInteger;
}

} // namespace ptx2ir::sim
