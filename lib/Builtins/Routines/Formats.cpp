//===- Formats.cpp - Between f32 and the narrower formats -----------------===//

#include "Scalar.h"
#include "ptx2ir/Builtins/Routines.h"

using namespace ptx2ir;
using namespace ptx2ir::scalar;

float formats::flush(float X, float Probe, float Limit) {
  return choose(abs(Probe) < Limit, withSignOf(0, X), X);
}

/// The f32 exponent field of the format's smallest normal number.
static uint32_t minExponent(uint32_t ExponentBits) {
  return 129 - (1U << (ExponentBits - 1));
}

namespace {
/// A magnitude in a narrow format, followed by Extra further fraction bits. A
/// carry out of the fraction makes the next exponent, as it should.
struct Unrounded {
  uint32_t Bits;
  uint32_t Extra;

  Unrounded(float X, uint32_t ExponentBits, uint32_t FractionBits) {
    uint32_t Magnitude = toBits(abs(X));
    uint32_t Min = minExponent(ExponentBits);
    uint32_t Exponent = clamp(Magnitude >> 23, 1U, Min);
    Bits = Magnitude - ((Exponent - 1) << 23);
    Extra = 23 - FractionBits + (Min - Exponent);
  }
};
} // namespace

static uint32_t addSign(float X, uint32_t Magnitude, uint32_t SignBit,
                        uint32_t NaN) {
  return choose(isNaN(X), NaN, Magnitude | uint32_t(isNegative(X)) << SignBit);
}

uint32_t formats::encode(float X, uint32_t ExponentBits, uint32_t FractionBits,
                         uint32_t Largest, uint32_t Overflow, uint32_t NaN,
                         Rounding Mode) {
  Unrounded Value(X, ExponentBits, FractionBits);
  uint32_t Extra = atMost(Value.Extra, 31U);
  uint32_t Dropped = (1U << Extra) - 1;
  bool Nearest = Mode == Rounding::Nearest;
  bool Away = Mode == choose(isNegative(X), Rounding::Down, Rounding::Up);
  uint32_t Increment = choose(Nearest, Dropped / 2 + (Value.Bits >> Extra & 1),
                              choose(Away, Dropped, 0U));
  uint32_t Limit =
      choose(Nearest | Away | (abs(X) == Infinity), Overflow, Largest);
  uint32_t Code = addSign(X, atMost((Value.Bits + Increment) >> Extra, Limit),
                          ExponentBits + FractionBits, NaN);
  // With a float's exponents, a carry reaches infinity by itself, and stops
  // short of the sign.
  bool IsTruncatedFloat = (ExponentBits == 8) & (Overflow == Largest + 1);
  return choose(IsTruncatedFloat,
                choose(isNaN(X), NaN, (toBits(X) + Increment) >> Extra), Code);
}

uint32_t formats::encodeStochastic(float X, uint32_t ExponentBits,
                                   uint32_t FractionBits, uint32_t Overflow,
                                   uint32_t NaN, uint32_t Random) {
  // The random bits lie just below the result's last, even for a subnormal.
  uint32_t RandomBits = 23 - FractionBits;
  Unrounded Value(X, ExponentBits, FractionBits);
  uint32_t Sum = (Value.Bits >> atMost(Value.Extra - RandomBits, 31U)) +
                 (Random & ((1U << RandomBits) - 1));
  return addSign(X, atMost(Sum >> RandomBits, Overflow),
                 ExponentBits + FractionBits, NaN);
}

float formats::decode(uint32_t Code, uint32_t ExponentBits,
                      uint32_t FractionBits, uint32_t Largest) {
  uint32_t SignBit = ExponentBits + FractionBits;
  uint32_t Magnitude = Code & ((1U << SignBit) - 1);
  uint32_t Fraction = Code & ((1U << FractionBits) - 1);
  uint32_t Min = minExponent(ExponentBits);

  float Normal =
      fromBits((Magnitude << (23 - FractionBits)) + ((Min - 1) << 23));
  float Subnormal =
      float(int32_t(Fraction)) * powerOfTwo(int32_t(Min - FractionBits) - 127);
  float Result =
      choose(Magnitude > Largest, choose(Fraction == 0, Infinity, QuietNaN),
             choose(Magnitude == Fraction, Subnormal, Normal));
  return fromBits(toBits(Result) | Code >> SignBit << 31);
}

/// The scale with the code 0, which is subnormal as an f32.
static constexpr float SmallestScale = 0x1p-127F;

uint32_t formats::encodeScale(float X, uint32_t Overflow, Rounding Mode) {
  bool Away = (Mode == Rounding::Up) & (abs(X) > SmallestScale);
  uint32_t Code = (toBits(abs(X)) + choose(Away, 0x7fffffU, 0U)) >> 23;
  return choose(isNaN(X), 0xffU, atMost(Code, Overflow));
}

float formats::decodeScale(uint32_t Code) {
  return choose(Code == 0xff, QuietNaN,
                choose(Code == 0, SmallestScale, fromBits(Code << 23)));
}
