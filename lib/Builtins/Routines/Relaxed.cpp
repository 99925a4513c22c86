//===- Relaxed.cpp - The .approx instructions under --relaxed -------------===//
//
// Division and square root are quick enough on a CPU to be exact. The others
// reduce their argument and evaluate a minimax polynomial, all in f32.
//
//===----------------------------------------------------------------------===//

#include "Scalar.h"
#include "ptx2ir/Builtins/Approx.h"

using namespace ptx2ir;
using namespace ptx2ir::scalar;

/// A polynomial in \p X, from its constant term up.
template <typename... Floats>
static float polynomial(float X, float First, Floats... Rest) {
  if constexpr (sizeof...(Rest) == 0)
    return First;
  else
    return fma(polynomial(X, Rest...), X, First);
}

/// Adding this rounds a small float to an integer, and leaves that integer in
/// the low bits of the sum.
static constexpr float IntegerShift = 0x1.8p23F;

float relaxed::rcp(float X) { return 1 / X; }
float relaxed::sqrt(float X) { return __builtin_sqrtf(X); }
float relaxed::rsqrt(float X) { return 1 / __builtin_sqrtf(X); }
float relaxed::divFull(float A, float B) { return A / B; }

float relaxed::div(float A, float B) {
  // The reciprocal of a subnormal could overflow, and that of a huge number is
  // zero by definition.
  float Scale = choose(abs(B) < MinNormal, 0x1p24F, 1.0F);
  float Numerator = choose(abs(B) > 0x1p126F, 0.0F, 1.0F);
  return (A * Scale) * (Numerator / (B * Scale));
}

float relaxed::ex2(float X) {
  X = clamp(X, -151.0F, 129.0F);
  float Shifted = X + IntegerShift;
  float Power =
      polynomial(X - (Shifted - IntegerShift), 1.0F, 0.693147182F, 0.240226477F,
                 0.0555033237F, 0.00961843692F, 0.00133988739F, 0.00015353362F);
  // Scaling in two steps reaches the subnormals and infinity. For a NaN, any
  // exponent will do.
  int32_t Exponent = int16_t(toBits(Shifted));
  int32_t Half = Exponent >> 1;
  return Power * powerOfTwo(Half) * powerOfTwo(Exponent - Half);
}

float relaxed::ex2Flushed(float X) {
  // The ends of this range have the exponents of zero and of infinity.
  X = clamp(X, -127.0F, 128.0F);
  float Whole = __builtin_floorf(X);
  return polynomial(X - Whole, 1.0F, 0.693147044F, 0.240229306F, 0.0554852806F,
                    0.00967545163F, 0.00124678458F, 0.000216129167F) *
         fromBits(toBits(Whole + (IntegerShift + 127)) << 23);
}

float relaxed::lg2(float X) {
  bool IsSubnormal = X < MinNormal;
  uint32_t Bits = toBits(X * choose(IsSubnormal, 0x1p24F, 1.0F));
  // Take the significand from [sqrt(1/2), sqrt(2)).
  int32_t Exponent = int32_t(Bits - toBits(0.707106769F)) >> 23;
  float T = fromBits(Bits - (uint32_t(Exponent) << 23)) - 1;
  float Slope = polynomial(T, 1.44269502F, -0.721347213F, 0.480910271F,
                           -0.360716254F, 0.287939101F, -0.238675684F,
                           0.215212256F, -0.208933815F, 0.129264295F);
  float Result = fma(T, Slope, float(Exponent - choose(IsSubnormal, 24, 0)));
  Result = choose(X == Infinity, Infinity, Result);
  return choose(X > 0, Result, choose(X == 0, -Infinity, QuietNaN));
}

namespace {
/// An angle as a number of half turns and what is left over.
class ReducedAngle {
public:
  explicit ReducedAngle(float X) {
    float Shifted = fma(X, 0.318309873F, IntegerShift);
    float HalfTurns = Shifted - IntegerShift;
    // Both parts of pi are positive, which keeps the sign of a zero.
    Rest = fma(HalfTurns, -1.50995803e-7F, fma(HalfTurns, -3.1415925F, X));
    SignFlip = toBits(Shifted) << 31;
  }

  /// Within a quarter turn of zero, unless the angle is in the millions.
  float rest() const { return Rest; }

  /// The sine or cosine of the angle, given \p Value for its rest.
  float restore(float Value) const {
    return fromBits(toBits(clamp(Value, -1.0F, 1.0F)) ^ SignFlip);
  }

private:
  float Rest;
  uint32_t SignFlip;
};
} // namespace

float relaxed::sin(float X) {
  ReducedAngle Angle(choose(abs(X) < MinNormal, withSignOf(0, X), X));
  float R = Angle.rest();
  return Angle.restore(R * polynomial(R * R, 1.0F, -0.166666597F,
                                      0.00833307859F, -0.000198103255F,
                                      2.60704405e-6F));
}

float relaxed::cos(float X) {
  ReducedAngle Angle(X);
  float R = Angle.rest();
  return Angle.restore(polynomial(R * R, 1.0F, -0.499999285F, 0.0416638851F,
                                  -0.00138550694F, 2.31738086e-5F));
}

float relaxed::tanh(float X) {
  float Magnitude = abs(X);
  float Exp = ex2Flushed(Magnitude * 2.88539004F); // e to the power 2x
  float Result = choose(Magnitude >= 8, 1.0F, (Exp - 1) / (Exp + 1));
  return withSignOf(choose(Magnitude < 0x1p-8F, Magnitude, Result), X);
}

double relaxed::rsqrtDouble(double X) { return 1 / __builtin_sqrt(X); }

/// The upper word of \p Bits as a number, with a subnormal flushed.
static double fromUpperWord(uint64_t Bits) {
  bool IsSubnormal = (Bits & 0x7ff0000000000000) == 0;
  return fromBits(Bits & choose<uint64_t>(IsSubnormal, 0x8000000000000000,
                                          0xffffffff00000000));
}

static double roundToUpperWord(double X) {
  return choose(isNaN(X), fromBits(uint64_t(0x7fffffff00000000)),
                fromUpperWord(toBits(X) + 0x80000000));
}

double relaxed::rcpUpperWord(double X) {
  return roundToUpperWord(1 / fromUpperWord(toBits(X)));
}

double relaxed::rsqrtUpperWord(double X) {
  return roundToUpperWord(rsqrtDouble(fromUpperWord(toBits(X))));
}
