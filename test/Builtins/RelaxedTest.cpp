//===- RelaxedTest.cpp - Relaxed .approx against the ISA's bounds ---------===//
//
// The reference is the C library in double precision. PTX2IR_LONG_TESTS makes
// the sweeps cover every float.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Builtins/Approx.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <numbers>
#include <random>

using namespace ptx2ir;

static constexpr float Infinity = std::numeric_limits<float>::infinity();
static constexpr float MinNormal = std::numeric_limits<float>::min();
static constexpr float Tiniest = std::numeric_limits<float>::denorm_min();

/// The largest \p Error over the floats from \p Low to \p High, or a NaN.
template <typename Measure>
static double worstError(float Low, float High, Measure Error) {
  uint64_t Stride = std::getenv("PTX2IR_LONG_TESTS") ? 1 : 4093;
  double Worst = 0;
  for (uint64_t Bits = 0; Bits <= UINT32_MAX; Bits += Stride) {
    float X = std::bit_cast<float>(uint32_t(Bits));
    if (!(X >= Low && X <= High))
      continue;
    double Next = Error(X);
    if (std::isnan(Next))
      return Next;
    Worst = std::max(Worst, Next);
  }
  return Worst;
}

/// How many floats \p Actual lies from \p Exact, rounded.
static double ulps(float Actual, double Exact) {
  return std::abs(double(std::bit_cast<uint32_t>(Actual)) -
                  std::bit_cast<uint32_t>(float(Exact)));
}

static double relative(double Actual, double Exact) {
  return Actual == Exact ? 0 : std::abs(Actual / Exact - 1);
}

static testing::AssertionResult isExactly(float Actual, float Expected) {
  if (std::bit_cast<uint32_t>(Actual) == std::bit_cast<uint32_t>(Expected))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << Actual << " is not " << Expected;
}

TEST(Relaxed, Reciprocal) {
  EXPECT_LE(worstError(-Infinity, Infinity,
                       [](float X) { return ulps(relaxed::rcp(X), 1.0 / X); }),
            1);
}

TEST(Relaxed, SquareRoots) {
  auto Root = [](float X) {
    return relative(relaxed::sqrt(X), std::sqrt(double(X)));
  };
  auto Inverse = [](float X) {
    return relative(relaxed::rsqrt(X), 1 / std::sqrt(double(X)));
  };
  EXPECT_LE(worstError(0, Infinity, Root), 0x1p-23);
  EXPECT_LE(worstError(0, Infinity, Inverse), std::exp2(-22.9));
  EXPECT_TRUE(isExactly(relaxed::rsqrt(-0.0F), -Infinity));
  EXPECT_TRUE(std::isnan(relaxed::rsqrt(-1)));
}

TEST(Relaxed, Division) {
  std::mt19937 Random(1);
  for (unsigned I = 0; I != 500000; ++I) {
    float A = std::bit_cast<float>(uint32_t(Random()));
    float B = std::bit_cast<float>(uint32_t(Random()));
    if (std::isnan(A / B))
      continue;
    ASSERT_LE(ulps(relaxed::divFull(A, B), double(A) / B), 2) << A << '/' << B;
    if (std::abs(B) >= MinNormal && std::abs(B) <= 0x1p126F)
      ASSERT_LE(ulps(relaxed::div(A, B), double(A) / B), 2) << A << '/' << B;
  }
  EXPECT_TRUE(isExactly(relaxed::div(0x1p127F, -0x1p127F), -0.0F));
  EXPECT_TRUE(std::isnan(relaxed::div(Infinity, 0x1p127F)));
  EXPECT_TRUE(isExactly(relaxed::div(Tiniest, Tiniest), 1));
}

TEST(Relaxed, Exponential) {
  auto Error = [](float X) {
    return ulps(relaxed::ex2(X), std::exp2(double(X)));
  };
  EXPECT_LE(worstError(-Infinity, Infinity, Error), 2);
  for (int Power = -149; Power <= 128; ++Power)
    EXPECT_TRUE(isExactly(relaxed::ex2(Power), std::ldexp(1.0F, Power)));
  EXPECT_TRUE(isExactly(relaxed::ex2(-Infinity), 0));
  EXPECT_TRUE(isExactly(relaxed::ex2(Infinity), Infinity));
}

TEST(Relaxed, FlushedExponential) {
  auto Error = [](float X) {
    return ulps(relaxed::ex2Flushed(X), X < -126 ? 0 : std::exp2(double(X)));
  };
  EXPECT_LE(worstError(-Infinity, Infinity, Error), 2);
  for (int Power = -126; Power <= 128; ++Power)
    EXPECT_TRUE(isExactly(relaxed::ex2Flushed(Power), std::ldexp(1.0F, Power)));
  EXPECT_TRUE(isExactly(relaxed::ex2Flushed(-126.0001F), 0));
  EXPECT_TRUE(isExactly(relaxed::ex2Flushed(-Tiniest), 1));
  EXPECT_TRUE(std::isnan(relaxed::ex2Flushed(NAN)));
}

TEST(Relaxed, Logarithm) {
  auto Error = [](float X) {
    double Exact = std::log2(double(X));
    return X > 0.5F && X < 2 ? std::abs(relaxed::lg2(X) - Exact)
                             : relative(relaxed::lg2(X), Exact);
  };
  EXPECT_LE(worstError(0, Infinity, Error), 0x1p-22);
  EXPECT_TRUE(isExactly(relaxed::lg2(1), 0));
  EXPECT_TRUE(isExactly(relaxed::lg2(-0.0F), -Infinity));
  EXPECT_TRUE(isExactly(relaxed::lg2(Infinity), Infinity));
  EXPECT_TRUE(std::isnan(relaxed::lg2(-1)));
}

TEST(Relaxed, SineAndCosine) {
  auto Error = [](float X) {
    return std::max(std::abs(relaxed::sin(X) - std::sin(double(X))),
                    std::abs(relaxed::cos(X) - std::cos(double(X))));
  };
  constexpr float Pi = std::numbers::pi_v<float>;
  EXPECT_LE(worstError(-2 * Pi, 2 * Pi, Error), std::exp2(-20.5));
  EXPECT_LE(worstError(-100 * Pi, 100 * Pi, Error), std::exp2(-14.7));

  auto Size = [](float X) {
    return std::abs(relaxed::sin(X)) * std::abs(relaxed::cos(X));
  };
  EXPECT_LE(worstError(-0x1.fffffep127F, 0x1.fffffep127F, Size), 1);
  EXPECT_TRUE(isExactly(relaxed::sin(-Tiniest), -0.0F));
  EXPECT_TRUE(isExactly(relaxed::cos(0), 1));
  EXPECT_TRUE(std::isnan(relaxed::sin(Infinity)));
  EXPECT_TRUE(std::isnan(relaxed::cos(-Infinity)));
}

TEST(Relaxed, HyperbolicTangent) {
  auto Error = [](float X) {
    return relative(relaxed::tanh(X), std::tanh(double(X)));
  };
  EXPECT_LE(worstError(-Infinity, Infinity, Error), 0x1p-11);
  EXPECT_TRUE(isExactly(relaxed::tanh(-Infinity), -1));
  EXPECT_TRUE(isExactly(relaxed::tanh(-Tiniest), -Tiniest));
}

TEST(Relaxed, NaNsStayNaNs) {
  for (auto *Routine :
       {relaxed::rcp, relaxed::sqrt, relaxed::rsqrt, relaxed::ex2, relaxed::lg2,
        relaxed::sin, relaxed::cos, relaxed::tanh})
    for (uint32_t Bits : {0x7f800001U, 0x7fc00000U, 0xffff8123U, 0x7fffffffU})
      EXPECT_TRUE(std::isnan(Routine(std::bit_cast<float>(Bits)))) << Bits;
}

TEST(Relaxed, UpperWord) {
  auto BitsOf = [](double X) { return std::bit_cast<uint64_t>(X); };
  EXPECT_EQ(BitsOf(relaxed::rcpUpperWord(3 + 0x1p-30)), 0x3fd5555500000000U);
  EXPECT_EQ(BitsOf(relaxed::rsqrtUpperWord(2)), 0x3fe6a09e00000000U);
  EXPECT_EQ(BitsOf(relaxed::rsqrtUpperWord(-1)), 0x7fffffff00000000U);
  EXPECT_EQ(relaxed::rcpUpperWord(-0x1p-1030), -double(Infinity));
  EXPECT_EQ(BitsOf(relaxed::rcpUpperWord(-0x1p1023)), BitsOf(-0.0));
}
