//===- Rounded.cpp - Directed rounding without changing the mode ----------===//
//
// LLVM can't be trusted to keep an operation beside a change of rounding mode.
// So each routine rounds to nearest, finds the sign of what that lost, and
// steps to the neighbouring number if its mode wants that one.
//
// A residual is the exact result less the rounded one, or anything of its sign.
// After an overflow it is an infinity of the other sign. Where an operand is
// infinite it comes out as a NaN, which counts as zero.
//
//===----------------------------------------------------------------------===//

#include "Scalar.h"
#include "ptx2ir/Builtins/Routines.h"

using namespace ptx2ir;
using namespace ptx2ir::scalar;

template <typename T, typename Wide>
static T step(T Nearest, bool Negative, Wide Residual, Rounding Mode) {
  using Bits = decltype(toBits(Nearest));
  Bits Upward = choose<Bits>(Negative, -1, 1);
  Bits Up = toBits(Nearest) + choose<Bits>(Residual > 0, Upward, 0);
  Bits Down = toBits(Nearest) - choose<Bits>(Residual < 0, Upward, 0);
  Bits Truncated =
      toBits(Nearest) - (choose(Negative, -Residual, Residual) < 0);
  Truncated |= (Mode == Rounding::Odd) & ((Residual < 0) | (Residual > 0));
  Bits Result = choose(Mode == Rounding::Up, Up,
                       choose(Mode == Rounding::Down, Down, Truncated));
  return choose(Mode == Rounding::Nearest, Nearest, fromBits(Result));
}

template <typename T, typename Wide>
static T step(T Nearest, Wide Residual, Rounding Mode) {
  return step(Nearest, isNegative(Nearest), Residual, Mode);
}

/// A residual of \p Nearest as `A + B`. Taking it from the larger term is
/// exact. The other way may round, but never to beyond the term that is added
/// back.
template <typename T> static T signOfLoss(T A, T B, T Nearest) {
  return ((A - Nearest) + B) + ((B - Nearest) + A);
}

/// Rounding down, terms that cancel give -0. Negating the terms and their sum
/// has that effect and no other.
template <typename T> static T mirror(T X, Rounding Mode) {
  return choose(Mode == Rounding::Down, -X, X);
}

template <typename T> static T add(T A, T B, Rounding Mode) {
  T Nearest = mirror(mirror(A, Mode) + mirror(B, Mode), Mode);
  return step(Nearest, signOfLoss(A, B, Nearest), Mode);
}

float rounded::addF32(float A, float B, Rounding Mode) {
  return add(A, B, Mode);
}

double rounded::addF64(double A, double B, Rounding Mode) {
  return add(A, B, Mode);
}

float rounded::narrow(double A, Rounding Mode) {
  return step(float(A), A - float(A), Mode);
}

// A double holds the product of two floats exactly, so it holds these residuals
// without underflow.

float rounded::fmaF32(float A, float B, float C, Rounding Mode) {
  float Nearest = mirror(fma(mirror(A, Mode), B, mirror(C, Mode)), Mode);
  double Residual = signOfLoss<double>(double(A) * B, C, Nearest);
  return step(Nearest, float(Residual * 0x1p200), Mode);
}

float rounded::divF32(float A, float B, Rounding Mode) {
  float Nearest = A / B;
  return step(Nearest, (A - double(Nearest) * B) * B, Mode);
}

float rounded::sqrtF32(float A, Rounding Mode) {
  float Nearest = __builtin_sqrtf(A);
  return step(Nearest, A - double(Nearest) * Nearest, Mode);
}

float rounded::fmaOntoLarger(float A, float B, float C, Rounding Mode) {
  float Nearest = fma(A, B, C);
  // The sum has the sign of C, which is mostly a constant.
  return step(Nearest, isNegative(C), fma(A, B, C - Nearest), Mode);
}

float rounded::fmaOfHalves(float A, float B, float C) {
  // The product is exact.
  return add(A * B, C, Rounding::Odd);
}

/// A bfloat is rounded wrongly only from a float that is halfway between two,
/// while the true sum is not. With factors of 8 bits, that takes a product that
/// is the larger term, and then this residual is exact. Elsewhere any step to
/// an odd neighbour is harmless.
float rounded::fmaOfBFloats(float A, float B, float C) {
  float Nearest = fma(A, B, C);
  return step(Nearest, fma(A, B, -Nearest) + C, Rounding::Odd);
}

/// A product below \p Small is scaled, by \p Factor for each operand, so that
/// its residual doesn't underflow.
template <typename T>
static T multiply(T A, T B, Rounding Mode, T Small, T Factor) {
  T Nearest = A * B;
  T Scale = choose(abs(Nearest) < Small, Factor, T(1));
  return step(Nearest, fma(A * Scale, B * Scale, -Nearest * Scale * Scale),
              Mode);
}

float rounded::mulF32(float A, float B, Rounding Mode) {
  return multiply(A, B, Mode, 0x1p-100F, 0x1p75F);
}

double rounded::mulF64(double A, double B, Rounding Mode) {
  return multiply(A, B, Mode, 0x1p-900, 0x1p600);
}

/// A factor that keeps a residual of \p X from underflowing.
static double headroom(double X, double Factor) {
  return choose(abs(X) < 0x1p-900, Factor, 1.0);
}

double rounded::divF64(double A, double B, Rounding Mode) {
  double Nearest = A / B;
  double Scale = headroom(A, 0x1p200);
  double Remainder = fma(-Nearest * Scale, B, A * Scale);
  return step(Nearest, choose(B < 0, -Remainder, Remainder), Mode);
}

double rounded::sqrtF64(double A, Rounding Mode) {
  double Nearest = __builtin_sqrt(A);
  double Scale = headroom(A, 0x1p100);
  double Root = Nearest * Scale;
  return step(Nearest, fma(-Root, Root, A * Scale * Scale), Mode);
}

namespace {
/// A double as a significand in [1, 2) and an exponent. A zero, an infinity or
/// a NaN is its own significand.
struct Split {
  double Significand;
  int64_t Exponent;

  explicit Split(double X) {
    bool IsSubnormal = abs(X) < 0x1p-1022;
    uint64_t Bits = toBits(X * choose(IsSubnormal, 0x1p64, 1.0));
    int64_t Stored = int64_t(Bits >> 52 & 0x7ff) - 1023;
    Significand = choose((X == 0) | (Stored == 1024), X,
                         fromBits(Bits - (uint64_t(Stored) << 52)));
    // Zero lies far below any product.
    Exponent = Stored - choose(X == 0, 4096, choose(IsSubnormal, 64, 0));
  }

  /// The number in units of 2 to the power \p Unit. If it is so small that only
  /// its sign can matter, it is kept from getting smaller.
  double inUnitsOf(int64_t Unit) const {
    int64_t Shift = clamp<int64_t>(Exponent - Unit, -300, 300);
    return Significand * fromBits(uint64_t(Shift + 1023) << 52);
  }
};
} // namespace

/// The residual of `A + B`, which is exact.
static double sumResidual(double A, double B) {
  bool AIsLarger = abs(A) >= abs(B);
  return choose(AIsLarger, B, A) - ((A + B) - choose(AIsLarger, A, B));
}

/// The residual of \p Rounded as `A * B + C`, if nothing overflows or
/// underflows. See Boldo and Muller, "Exact and Approximated Error of the FMA".
static double fmaResidual(double A, double B, double C, double Rounded) {
  double Nearest = fma(A, B, C);
  double Product = A * B, ProductLost = fma(A, B, -Product);
  double Addend = C + ProductLost;
  double Lost =
      (((Product + Addend) - Nearest) + sumResidual(Product, Addend)) +
      sumResidual(C, ProductLost);
  return (Nearest - Rounded) + Lost;
}

double rounded::fmaF64(double A, double B, double C, Rounding Mode) {
  double Nearest = mirror(fma(mirror(A, Mode), B, mirror(C, Mode)), Mode);
  // Work in units of the product. One that is negligible beside C is raised
  // until it is only just so.
  Split X(A), Y(B), Z(C);
  int64_t Unit = atLeast(X.Exponent + Y.Exponent, Z.Exponent - 200);
  return step(Nearest,
              fmaResidual(X.Significand, Y.Significand, Z.inUnitsOf(Unit),
                          Split(Nearest).inUnitsOf(Unit)),
              Mode);
}
