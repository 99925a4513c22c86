//===- RoutinesTest.cpp - The exact routines against APFloat --------------===//

#include "ptx2ir/Builtins/Routines.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>

using namespace llvm;
using namespace ptx2ir;

static constexpr std::pair<Rounding, RoundingMode> Modes[] = {
    {Rounding::Nearest, RoundingMode::NearestTiesToEven},
    {Rounding::Zero, RoundingMode::TowardZero},
    {Rounding::Down, RoundingMode::TowardNegative},
    {Rounding::Up, RoundingMode::TowardPositive},
    {Rounding::Odd, RoundingMode::TowardZero}};

static unsigned trialCount() {
  return std::getenv("PTX2IR_LONG_TESTS") ? 5000000 : 50000;
}

/// Numbers that favour the ends of the range and short significands, which make
/// for overflow, underflow, ties and exact results.
template <typename T> static T pick(std::mt19937_64 &Random) {
  using Bits = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
  constexpr unsigned Fraction = std::numeric_limits<T>::digits - 1;
  constexpr Bits Top = 2 * std::numeric_limits<T>::max_exponent - 1;
  Bits Exponents[] = {0, 0, Top, Top / 4 - 20, Top / 2 - 30, Top - 60};
  Bits Exponent = Random() % (Top + 1);
  if (unsigned Kind = Random() % 8; Kind < 6)
    Exponent = Exponents[Kind] + (Kind == 0 || Kind == 2 ? 0 : Random() % 60);
  Bits Digits = Bits(Random()) << Random() % (Fraction + 8);
  Digits = Random() % 4 ? Digits : ~Digits;
  Digits = (Digits & ((Bits(1) << Fraction) - 1)) >>
           (Random() % 4 ? 0 : Random() % Fraction);
  T Magnitude = std::bit_cast<T>(Exponent << Fraction | Digits);
  return Random() % 2 ? Magnitude : -Magnitude;
}

/// Whether \p Actual is \p Expected, made odd if \p Mode and \p Status say so.
template <typename T>
static testing::AssertionResult isRounded(T Actual, const APFloat &Expected,
                                          APFloat::opStatus Status,
                                          Rounding Mode) {
  APInt Bits = Expected.bitcastToAPInt();
  Bits |= Mode == Rounding::Odd && (Status & APFloat::opInexact);
  APInt ActualBits = APFloat(Actual).bitcastToAPInt();
  if (Expected.isNaN() ? std::isnan(Actual) : ActualBits == Bits)
    return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << toString(ActualBits, 16, false) << " is not "
         << toString(Bits, 16, false) << " in mode " << unsigned(Mode);
}

template <typename T>
static void checkBinary(T (*Routine)(T, T, Rounding),
                        APFloat::opStatus (APFloat::*Reference)(const APFloat &,
                                                                RoundingMode)) {
  std::mt19937_64 Random(1);
  for (unsigned I = 0, Count = trialCount(); I != Count; ++I) {
    T A = pick<T>(Random), B = I % 16 ? pick<T>(Random) : -A;
    for (auto [Mode, ReferenceMode] : Modes) {
      APFloat Expected(A);
      auto Status = (Expected.*Reference)(APFloat(B), ReferenceMode);
      ASSERT_TRUE(isRounded(Routine(A, B, Mode), Expected, Status, Mode))
          << std::hexfloat << A << ", " << B;
    }
  }
}

template <typename T> static void checkFma(T (*Routine)(T, T, T, Rounding)) {
  std::mt19937_64 Random(2);
  for (unsigned I = 0, Count = trialCount(); I != Count; ++I) {
    T A = pick<T>(Random), B = pick<T>(Random);
    T C =
        I % 2 ? pick<T>(Random) : std::ldexp(-A * B, I % 8 ? 0 : I % 250 - 125);
    for (auto [Mode, ReferenceMode] : Modes) {
      APFloat Expected(A);
      auto Status =
          Expected.fusedMultiplyAdd(APFloat(B), APFloat(C), ReferenceMode);
      ASSERT_TRUE(isRounded(Routine(A, B, C, Mode), Expected, Status, Mode))
          << std::hexfloat << A << ", " << B << ", " << C;
    }
  }
}

/// APFloat has no square root, but a quad holds the square of a double exactly.
template <typename T> static void checkSqrt(T (*Routine)(T, Rounding)) {
  auto Quad = [](T X) {
    APFloat Wide(X);
    bool LosesInfo;
    Wide.convert(APFloat::IEEEquad(), RoundingMode::TowardZero, &LosesInfo);
    return Wide;
  };
  std::mt19937_64 Random(3);
  for (unsigned I = 0, Count = trialCount(); I != Count; ++I) {
    T A = std::abs(pick<T>(Random));
    if (std::isnan(A))
      continue;
    T Down = Routine(A, Rounding::Down), Up = Routine(A, Rounding::Up);
    ASSERT_TRUE(Quad(Down) * Quad(Down) <= Quad(A)) << std::hexfloat << A;
    ASSERT_TRUE(Quad(Up) * Quad(Up) >= Quad(A)) << std::hexfloat << A;
    bool IsExact = Quad(std::sqrt(A)) * Quad(std::sqrt(A)) == Quad(A);
    ASSERT_EQ(Up, IsExact ? Down : std::nextafter(Down, T(INFINITY)));
    ASSERT_EQ(Routine(A, Rounding::Zero), Down);
  }
}

TEST(Rounded, Add) {
  checkBinary(rounded::addF32, &APFloat::add);
  checkBinary(rounded::addF64, &APFloat::add);
}

TEST(Rounded, Multiply) {
  checkBinary(rounded::mulF32, &APFloat::multiply);
  checkBinary(rounded::mulF64, &APFloat::multiply);
}

TEST(Rounded, Divide) {
  checkBinary(rounded::divF32, &APFloat::divide);
  checkBinary(rounded::divF64, &APFloat::divide);
}

TEST(Rounded, Fma) {
  checkFma(rounded::fmaF32);
  checkFma(rounded::fmaF64);
}

TEST(Rounded, FmaOntoLarger) {
  std::mt19937_64 Random(5);
  for (unsigned I = 0, Count = trialCount(); I != Count; ++I) {
    float A = I % 2 ? pick<float>(Random) : float(Random() % 1009) / 1008;
    float B = float(int(Random() % 1025) - 512);
    float C = I % 4 < 2 ? 12582913 : pick<float>(Random);
    if (!(std::abs(double(A) * B) <= std::abs(C) / 2.0 && std::abs(C) >= 1 &&
          std::abs(C) < 0x1p127F))
      continue;
    for (auto [Mode, ReferenceMode] : Modes) {
      APFloat Expected(A);
      auto Status =
          Expected.fusedMultiplyAdd(APFloat(B), APFloat(C), ReferenceMode);
      ASSERT_TRUE(isRounded(rounded::fmaOntoLarger(A, B, C, Mode), Expected,
                            Status, Mode))
          << std::hexfloat << A << ", " << B << ", " << C;
    }
  }
}

static void checkNarrowFma(float (*Routine)(float, float, float),
                           const fltSemantics &Format) {
  constexpr RoundingMode Nearest = RoundingMode::NearestTiesToEven;
  auto Narrow = [&](float X) {
    APFloat Result(X);
    bool LosesInfo;
    Result.convert(Format, Nearest, &LosesInfo);
    return Result;
  };
  std::mt19937_64 Random(6);
  // Short significands make products that are ties.
  auto Pick = [&] {
    return APFloat(Format,
                   APInt(16, Random() & (Random() % 2 ? 0xffff : 0xfff0)));
  };
  for (unsigned I = 0, Count = 20 * trialCount(); I != Count; ++I) {
    APFloat A = Pick(), B = Pick(), C = Pick();
    float X = A.convertToFloat(), Y = B.convertToFloat();
    // An addend whose last place is near the product.
    if (I % 2)
      C = Narrow(std::ldexp(X * Y, int(Random() % 16) - 2) *
                 (float(Random() % 4096) / 1024 - 2));
    APFloat Actual = Narrow(Routine(X, Y, C.convertToFloat()));
    A.fusedMultiplyAdd(B, C, Nearest);
    ASSERT_TRUE(A.isNaN() ? Actual.isNaN() : Actual.bitwiseIsEqual(A))
        << std::hexfloat << X << ", " << Y << ", " << C.convertToFloat();
  }
}

TEST(Rounded, NarrowFma) {
  checkNarrowFma(rounded::fmaOfHalves, APFloat::IEEEhalf());
  checkNarrowFma(rounded::fmaOfBFloats, APFloat::BFloat());
}

TEST(Rounded, SquareRoot) {
  checkSqrt(rounded::sqrtF32);
  checkSqrt(rounded::sqrtF64);
}

namespace {
struct Format {
  const fltSemantics &Semantics;
  uint32_t ExponentBits, FractionBits;

  uint32_t largest() const {
    return APFloat::getLargest(Semantics).bitcastToAPInt().getZExtValue();
  }
};
} // namespace

static std::vector<Format> getFormats() {
  return {{APFloat::IEEEhalf(), 5, 10},    {APFloat::BFloat(), 8, 7},
          {APFloat::FloatTF32(), 8, 10},   {APFloat::Float8E5M2(), 5, 2},
          {APFloat::Float8E4M3FN(), 4, 3}, {APFloat::Float6E3M2FN(), 3, 2},
          {APFloat::Float6E2M3FN(), 2, 3}, {APFloat::Float4E2M1FN(), 2, 1}};
}

TEST(Formats, Encode) {
  constexpr uint32_t NaN = 12345678;
  std::mt19937_64 Random(4);
  for (const Format &To : getFormats()) {
    bool HasInfinity = APFloat::semanticsHasInf(To.Semantics);
    for (unsigned I = 0, Count = trialCount(); I != Count; ++I) {
      float X = pick<float>(Random);
      auto [Mode, ReferenceMode] = Modes[I % 4];
      APFloat Expected(X), Largest = APFloat::getLargest(To.Semantics, X < 0);
      bool LosesInfo;
      if (!HasInfinity && std::abs(X) > std::abs(Largest.convertToFloat()))
        Expected = Largest;
      else if (!std::isnan(X))
        Expected.convert(To.Semantics, ReferenceMode, &LosesInfo);
      ASSERT_EQ(formats::encode(X, To.ExponentBits, To.FractionBits,
                                To.largest(), To.largest() + HasInfinity, NaN,
                                Mode),
                std::isnan(X) ? NaN : Expected.bitcastToAPInt().getZExtValue())
          << std::hexfloat << X << " to " << To.FractionBits << " bits";
    }
  }
}

TEST(Formats, Decode) {
  for (const Format &From : getFormats()) {
    unsigned Width = 1 + From.ExponentBits + From.FractionBits;
    for (uint32_t Code = 0; Width <= 8 && Code != 1U << Width; ++Code) {
      APFloat Expected(
          APFloat(From.Semantics, APInt(Width, Code)).convertToFloat());
      ASSERT_TRUE(isRounded(formats::decode(Code, From.ExponentBits,
                                            From.FractionBits, From.largest()),
                            Expected, APFloat::opOK, Rounding::Nearest));
    }
  }
}

TEST(Formats, StochasticRoundingCarries) {
  auto ToHalf = [](float X, uint32_t Random) {
    return formats::encodeStochastic(X, 5, 10, 0x7c00, 0x7fff, Random);
  };
  // A quarter of the way to the next half.
  EXPECT_EQ(ToHalf(-(1 + 0x1p-12F), 0x17ff), 0xbc00U);
  EXPECT_EQ(ToHalf(-(1 + 0x1p-12F), 0x1800), 0xbc01U);
  EXPECT_EQ(ToHalf(0x1p-26F, 0x17ff), 0U);
  EXPECT_EQ(ToHalf(0x1p-26F, 0x1800), 1U);
  EXPECT_EQ(ToHalf(1, 0xffff), 0x3c00U);
}

TEST(Formats, Scales) {
  for (uint32_t Code = 0; Code != 0xff; ++Code) {
    float Scale = std::ldexp(1.0F, int(Code) - 127);
    EXPECT_EQ(formats::decodeScale(Code), Scale);
    EXPECT_EQ(formats::encodeScale(Scale, 0xff, Rounding::Up), Code);
    EXPECT_EQ(formats::encodeScale(Scale * 1.5F, 0xff, Rounding::Zero), Code);
    EXPECT_EQ(formats::encodeScale(Scale * 1.5F, 0xff, Rounding::Up), Code + 1);
  }
  EXPECT_EQ(formats::encodeScale(INFINITY, 0xfe, Rounding::Zero), 0xfeU);
  EXPECT_EQ(formats::encodeScale(NAN, 0xfe, Rounding::Zero), 0xffU);
}

/// fns, one bit at a time.
static uint32_t walk(uint32_t Mask, int Base, int Offset) {
  if (Offset == 0)
    return Mask >> Base & 1 ? Base : ~0U;
  int Left = std::abs(Offset);
  for (int At = Base; At >= 0 && At < 32; At += Offset > 0 ? 1 : -1)
    if ((Mask >> At & 1) && --Left == 0)
      return At;
  return ~0U;
}

TEST(Integer, FindNthSet) {
  for (uint32_t Mask : {0U, 1U, 0x80000000U, 0xaaaaaaaaU, 0x00f0c301U, ~0U})
    for (int Base = 0; Base != 32; ++Base)
      for (int Offset = -34; Offset <= 34; ++Offset)
        ASSERT_EQ(integer::findNthSet(Mask, Base, Offset),
                  walk(Mask, Base, Offset));
  EXPECT_EQ(integer::findNthSet(~0U, 31, INT32_MAX), ~0U);
  // As on an H100.
  EXPECT_EQ(integer::findNthSet(~0U, 0, INT32_MIN), 0U);
}

TEST(Integer, PermuteBytes) {
  EXPECT_EQ(integer::permuteBytes(0x33221100, 0x77665544, 0x0725), 0x00772255U);
  EXPECT_EQ(integer::permuteBytes(0x00807f00, 0, 0x2a91), 0x80ff007fU);
}
