//===- Approx.cpp - The .approx instructions, bit for bit -----------------===//
//
// The GPU's special-function unit reduces its operand to a fixed-point index,
// and evaluates a quadratic whose coefficients depend on the index's top bits.
// It takes a subnormal for zero, so the forms without `.ftz` scale around it.
//
// The sums have up to 41 bits. They are kept in two parts, so that a vector
// unit can do all the work in lanes of 32.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Builtins/Approx.h"
#include "Scalar.h"
#include "ptx2ir/Builtins/ApproxTables.h"

using namespace ptx2ir;
using namespace ptx2ir::scalar;
using approx::Table;

/// It stays a call, so that a target can put its own instructions there.
[[gnu::noinline]] uint32_t approx::square(uint32_t Index) {
  uint32_t High = Index >> 9 & 0xff, Low = Index & 0x1ff;
  // Each term has just one product that is too small, which the shift drops.
  auto Term = [&](uint32_t OfHigh, uint32_t OfLow) {
    return (High & OfHigh) * (Low & OfLow) >> 9;
  };
  return (High * High >> 1) + Term(0x06, 0x180) + Term(0x18, 0x1e0) +
         Term(0x60, 0x1f8) + Term(0x80, 0x1fc);
}

namespace {
/// The integer `High * 512 + Low`, where Low is under 512.
struct Wide {
  uint32_t High, Low;

  uint32_t lowWord() const { return High << 9 | Low; }
};
} // namespace

/// \p Bias plus the quadratic of a row of \p T. The low 17 bits of \p Index are
/// the offset, and those above them pick the row.
template <Table T> static Wide interpolate(uint32_t Index, uint32_t Bias = 0) {
  uint32_t A = readTable(T, 0, Index >> 17);
  uint32_t Slopes = readTable(T, 1, Index >> 17);
  uint32_t B = Slopes >> countBitsOfC(T), C = Slopes % (1 << countBitsOfC(T));
  if constexpr (T == Table::Tanh) {
    B = B * 8 + A % 8;
    A -= A % 8;
    C *= 2;
  }
  constexpr bool Falls = T == Table::Rcp || T == Table::Rsqrt;
  constexpr bool IsConvex = Falls || T == Table::Ex2;
  B = Falls ? -B : B;
  C = IsConvex ? C : -C;

  uint32_t High = Index >> 9 & 0xff, Low = Index & 0x1ff;
  uint32_t LowPart =
      B * Low + C * approx::square(Index) + Bias + approx::LowPartBias;
  return {A + B * High + (LowPart >> 9), LowPart & 0x1ff};
}

/// `Units * Unit + Rest * Unit / 2^RestBits`, rounded toward zero. Each of the
/// two integers is under 2^24, and \p Unit is a power of two.
static float truncate(uint32_t Units, float Unit, uint32_t Rest,
                      int32_t RestBits) {
  float Large = float(int32_t(Units)) * Unit;
  float Small = float(int32_t(Rest)) * (Unit * powerOfTwo(-RestBits));
  float Sum = Large + Small;
  return fromBits(toBits(Sum) - (Sum - Large > Small));
}

/// `X * Unit`, rounded toward zero.
static float truncate(Wide X, float Unit) {
  return truncate(X.High >> 11, Unit * 0x1p20F, X.lowWord() & 0xfffff, 20);
}

//===----------------------------------------------------------------------===//
// Reciprocals and roots
//
// A significand from the tables has its leading bit, which adds one to the
// exponent that it is added to, or two if it has reached 2.
//===----------------------------------------------------------------------===//

static constexpr uint32_t SignBit = 0x80000000, CanonicalNaN = 0x7fffffff;

namespace {
/// The bits of a float, or of the upper word of a double.
template <unsigned FractionBits> struct Format {
  static constexpr uint32_t LeastNormal = 1U << FractionBits;
  static constexpr uint32_t Infinite = SignBit - LeastNormal;
  static constexpr uint32_t One = SignBit / 2 - LeastNormal;
  /// The bits that a float has and this lacks.
  static constexpr unsigned Missing = 23 - FractionBits;

  static uint32_t flush(uint32_t Magnitude) {
    return choose(int32_t(Magnitude) < int32_t(LeastNormal), 0U, Magnitude);
  }

  static uint32_t rcp(uint32_t X) {
    uint32_t Exponent = X & Infinite;
    Wide Sum = interpolate<Table::Rcp>(X << (Missing + 1), 2 * 18407);
    uint32_t Result =
        flush(2 * (One - LeastNormal) - Exponent + (Sum.High >> (7 + Missing)));
    Result = choose(Exponent == 0, Infinite, Result) | (X & SignBit);
    return choose((X & ~SignBit) > Infinite, CanonicalNaN, Result);
  }

  /// A root's table has half its rows for even exponents and half for odd.
  static uint32_t rootIndex(uint32_t X) {
    return (X - One) << Missing & 0xffffff;
  }
  static uint32_t halfExponent(uint32_t X) {
    return uint32_t(int32_t(X - One) >> 1) & -LeastNormal;
  }

  /// \p Root, unless \p X is not positive and normal. The roots of +0 and of
  /// +infinity are as given.
  static uint32_t settleRoot(uint32_t X, uint32_t Root, uint32_t OfZero,
                             uint32_t OfInfinity) {
    Root = choose(X == Infinite, OfInfinity, Root);
    Root = choose(X > Infinite, CanonicalNaN, Root);
    return choose((X & Infinite) == 0, OfZero | (X & SignBit), Root);
  }

  static uint32_t rsqrt(uint32_t X) {
    uint32_t Index = rootIndex(X);
    uint32_t Significand =
        choose(Index == 0, 2 * LeastNormal,
               interpolate<Table::Rsqrt>(Index, 32767).High >> (7 + Missing));
    return settleRoot(X, One - 2 * LeastNormal - halfExponent(X) + Significand,
                      Infinite, 0);
  }

  static uint32_t sqrt(uint32_t X) {
    uint32_t Significand =
        interpolate<Table::Sqrt>(rootIndex(X), 32767).High >> (8 + Missing);
    return settleRoot(X, One - LeastNormal + halfExponent(X) + Significand, 0,
                      Infinite);
  }
};

using Single = Format<23>;
using UpperWord = Format<20>;
} // namespace

float approx::ftz::rcp(float X) { return fromBits(Single::rcp(toBits(X))); }
float approx::ftz::sqrt(float X) { return fromBits(Single::sqrt(toBits(X))); }
float approx::ftz::rsqrt(float X) { return fromBits(Single::rsqrt(toBits(X))); }
uint32_t approx::ftz::rcpUpperWord(uint32_t X) { return UpperWord::rcp(X); }
uint32_t approx::ftz::rsqrtUpperWord(uint32_t X) { return UpperWord::rsqrt(X); }

static float ifSubnormal(float X, float Then, float Else) {
  return choose(abs(X) < MinNormal, Then, Else);
}

float approx::rcp(float X) {
  float Scale = ifSubnormal(X, 0x1p24F, choose(abs(X) > 0x1p126F, 0.25F, 1.0F));
  return ftz::rcp(X * Scale) * Scale;
}

float approx::sqrt(float X) {
  return ftz::sqrt(X * ifSubnormal(X, 0x1p24F, 1)) *
         ifSubnormal(X, 0x1p-12F, 1);
}

float approx::rsqrt(float X) {
  return ftz::rsqrt(X * ifSubnormal(X, 0x1p24F, 1)) *
         ifSubnormal(X, 0x1p12F, 1);
}

double approx::rsqrtDouble(double X) {
  bool IsSubnormal = abs(X) < 0x1p-1022;
  X *= choose(IsSubnormal, 0x1p54, 1.0);
  double Seed = fromBits(uint64_t(ftz::rsqrtUpperWord(toBits(X) >> 32)) << 32);
  double Error = fma(-X, Seed * Seed, 1.0);
  double Root = fma(fma(Error, 0.375, 0.5), Seed * Error, Seed);
  return choose((X == 0) | (X == Infinity), Seed,
                Root * choose(IsSubnormal, 0x1p27, 1.0));
}

//===----------------------------------------------------------------------===//
// Exponentials and logarithms
//===----------------------------------------------------------------------===//

float approx::ftz::ex2(float X) {
  // The ends of this range have the exponents of zero and of infinity.
  float Limited = choose(X > -127, X, -127.0F);
  Limited = choose(Limited < 128, Limited, 128.0F);
  // A fixed-point number with 23 bits of fraction.
  uint32_t Power = int32_t(Limited * 0x1p23F);
  // Only an integer is negated exactly.
  Power -= atMost(Power % Single::LeastNormal, Power >> 31);
  uint32_t Significand = interpolate<Table::Ex2>(Power, 30690).High >> 6;
  float Result = fromBits(toBits(0.5F) + Significand) *
                 fromBits((Single::One + Power) & -Single::LeastNormal);
  // Only a NaN is not less than its power.
  return choose(Result > X, Result, X);
}

float approx::ex2(float X) {
  bool IsTiny = X < -126;
  float Y = ftz::ex2(X * choose(IsTiny, 0.5F, 1.0F));
  return Y * choose(IsTiny, Y, 1.0F);
}

float approx::ftz::lg2(float X) {
  Wide Fraction = interpolate<Table::Lg2>(toBits(X), 13125);
  // The logarithm in units of 2^-16, and 20 more bits. If it is negative, its
  // magnitude is taken to be its complement.
  uint32_t Exponent = (toBits(X) >> 23) - 127;
  uint32_t Units = (Exponent << 16) + (Fraction.High >> 13);
  uint32_t Flip = int32_t(Units) >> 31;
  float Magnitude = truncate(Units ^ Flip, 0x1p-16F,
                             (Fraction.lowWord() >> 2 ^ Flip) & 0xfffff, 20);
  float Result = fromBits(toBits(Magnitude) | (Flip & SignBit));
  Result = choose(X == 1, 0.0F, choose(X == Infinity, Infinity, Result));
  return ifSubnormal(X, -Infinity, choose(X > 0, Result, QuietNaN));
}

float approx::lg2(float X) {
  return ftz::lg2(X * ifSubnormal(X, 0x1p24F, 1)) - ifSubnormal(X, 24, 0);
}

float approx::tanh(float X) {
  // From 2^-8 to 8, each binade has a run of rows, and so the index is a line
  // for each length of run. All but the last run is as long as any before it.
  int32_t Above = int32_t(toBits(abs(X)) - toBits(0x1p-8F));
  auto Line = [&](unsigned Shift, int32_t Row) {
    return (Above >> Shift) + Row * (1 << 17);
  };
  int32_t Index = atLeast(atLeast(Line(6, 0), Line(5, -3)),
                          atLeast(Line(4, -13), Line(3, -45)));
  Index = atLeast(Index, atMost(Line(2, -117), Line(3, -37)));

  float Result = truncate(interpolate<Table::Tanh>(Index), 0x1p-39F);
  Result = choose(abs(X) >= 0x1p-8F, Result, abs(X));
  return withSignOf(choose(abs(X) >= 8, 1.0F, Result), X);
}

//===----------------------------------------------------------------------===//
// Sine and cosine
//===----------------------------------------------------------------------===//

static constexpr uint32_t QuarterTurn = 1 << 23;

/// \p X, or \p Limit if that is less or X is a NaN. Neither is negative.
static uint32_t limitBits(float X, float Limit) {
  return atMost(toBits(X), toBits(Limit));
}

/// The magnitude of the angle \p X, less its whole turns, in 25 bits.
static uint32_t phaseOf(float X) {
  constexpr float TurnsPerRadian = 0x1.45f306p-3F;
  float Nearest = abs(X) * TurnsPerRadian;
  bool Overshot = fma(abs(X), TurnsPerRadian, -Nearest) < 0;
  // From 2^23 up, every float is a whole number.
  float Turns =
      fromBits(limitBits(fromBits(toBits(Nearest) - Overshot), 0x1p23F));
  return int32_t((Turns - float(int32_t(Turns))) * (4 * QuarterTurn));
}

/// The sine of \p Phase with \p Sign flipped, unless the angle \p X is not
/// finite.
static float sine(float X, uint32_t Phase, uint32_t Sign) {
  uint32_t Index = choose(Phase & QuarterTurn, ~Phase, Phase);
  float Magnitude = truncate(interpolate<Table::Sin>(Index), 0x1p-37F);
  Sign ^= Phase / (2 * QuarterTurn) << 31;
  return choose(abs(X) < Infinity, fromBits(toBits(Magnitude) | Sign),
                QuietNaN);
}

float approx::sin(float X) { return sine(X, phaseOf(X), toBits(X) & SignBit); }
float approx::cos(float X) { return sine(X, phaseOf(X) + QuarterTurn, 0); }
