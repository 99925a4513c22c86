//===- Texel.cpp - The formats of texels, and blends of them --------------===//

#include "Scalar.h"
#include "ptx2ir/Builtins/Routines.h"
#include "ptx2ir/Runtime/image.h"

using namespace ptx2ir;
using namespace ptx2ir::scalar;

static constexpr uint32_t Signed = 1 << PTX2IR_CHANNEL_SIGNED,
                          Float = 1 << PTX2IR_CHANNEL_FLOAT,
                          Unorm = 1 << PTX2IR_CHANNEL_UNORM,
                          Snorm = 1 << PTX2IR_CHANNEL_SNORM,
                          SRGB = 1 << PTX2IR_CHANNEL_SRGB;

/// Kinds are tested by their bits, as comparisons would become a switch.
static bool among(uint32_t Kind, uint32_t Set) {
  return (Set >> (Kind & 31) & 1) != 0;
}

static bool isHalf(uint32_t Bytes, uint32_t Kind) {
  return among(Kind, Float) & (Bytes == 2);
}

static uint32_t spareBits(uint32_t Bytes) { return -8 * Bytes & 31; }

static uint32_t greatestCode(uint32_t Bytes, uint32_t Kind) {
  return ~0U >> spareBits(Bytes) >> among(Kind, Signed | Snorm);
}

//===----------------------------------------------------------------------===//
// Formats
//===----------------------------------------------------------------------===//

uint32_t texture::channelKind(uint32_t Channel, uint32_t Count, uint32_t Kind) {
  bool IsAlpha = (Channel == 3) | ((Channel == 1) & (Count == 2));
  return choose<uint32_t>(IsAlpha & among(Kind, SRGB), PTX2IR_CHANNEL_UNORM,
                          Kind);
}

static uint32_t widenHalf(uint32_t Half) {
  uint32_t Magnitude = Half & 0x7fff;
  uint32_t Bias = choose(Magnitude >= 0x7c00, 224U, 112U) << 23;
  return (Half & 0x8000) << 16 |
         choose(Magnitude < 0x400, toBits(float(int32_t(Magnitude)) * 0x1p-24F),
                (Magnitude << 13) + Bias);
}

uint32_t texture::decode(uint32_t Word, uint32_t Bytes, uint32_t Kind) {
  uint32_t Spare = spareBits(Bytes), Top = Word << Spare;
  uint32_t Integer = choose(among(Kind, Signed | Snorm),
                            uint32_t(int32_t(Top) >> Spare), Top >> Spare);
  float Ratio = float(int32_t(Integer)) / float(greatestCode(Bytes, Kind));
  return choose(among(Kind, Unorm | Snorm | SRGB), toBits(Ratio),
                choose(isHalf(Bytes, Kind), widenHalf(Word), Integer));
}

/// Rounds toward zero. A NaN keeps the top of its payload.
static uint32_t narrowToHalf(uint32_t Bits) {
  uint32_t Magnitude = Bits & 0x7fffffff, Payload = Bits >> 13 & 0x3ff;
  uint32_t Tiny = atMost(Magnitude, toBits(0x1p-14F));
  uint32_t Finite =
      choose(Tiny == Magnitude, uint32_t(int32_t(fromBits(Tiny) * 0x1p24F)),
             atMost((Magnitude >> 13) - (112 << 10), 0x7bffU));
  bool WouldBeInfinite = (Magnitude > toBits(Infinity)) & (Payload == 0);
  return (Bits >> 16 & 0x8000) |
         choose(Magnitude < toBits(Infinity), Finite,
                0x7c00 | Payload | uint32_t(WouldBeInfinite) << 9);
}

uint32_t texture::encode(uint32_t Bits, uint32_t Bytes, uint32_t Kind) {
  uint32_t Most = greatestCode(Bytes, Kind);
  uint32_t Integer =
      choose(among(Kind, Signed),
             uint32_t(clamp(int32_t(Bits), int32_t(~Most), int32_t(Most))),
             atMost(Bits, Most));
  float X = fromBits(Bits), Least = choose(among(Kind, Snorm), -1.0F, 0.0F);
  X = choose(isNaN(X), 0.0F, clamp(X, Least, 1.0F));
  auto Code = uint32_t(int32_t(__builtin_rintf(X * float(Most & 0xffff))));
  return choose(among(Kind, Unorm | Snorm | SRGB), Code,
                choose(isHalf(Bytes, Kind), narrowToHalf(Bits), Integer));
}

static int32_t codeOfSRGB(uint32_t Bits) {
  float X = fromBits(Bits);
  return int32_t(choose(X > 0, atMost(X, 1.0F), 0.0F) * 255.0 + 0.5);
}

/// Each block of eight codes shares the exponent of its last value, or -8.
static int32_t blockExponent(int32_t Code) {
  constexpr uint32_t BlocksThatRaiseIt = 0x80821154;
  return __builtin_popcount(BlocksThatRaiseIt << (31 - (Code >> 3))) - 8;
}

/// \p X to the power 2.4, for an \p X from 0.05 to 1.
static float raiseToGamma(float X) {
  // Newton's method for the fifth root of the square, from X^0.375.
  float Root = __builtin_sqrtf(X);
  Root = __builtin_sqrtf(Root * __builtin_sqrtf(Root));
  for (int I = 0; I != 3; ++I)
    Root = 0.8F * Root + 0.2F * (X * X) / (Root * Root * (Root * Root));
  return X * X * Root;
}

uint32_t texture::linearize(uint32_t Bits, uint32_t Kind) {
  int32_t Code = codeOfSRGB(Bits), Last = blockExponent(Code) - 7;
  float X = float(Code) / 255;
  float Linear =
      choose(X <= 0.04045F, X / 12.92F, raiseToGamma((X + 0.055F) / 1.055F));
  float Steps = __builtin_floorf(Linear * powerOfTwo(-Last) + 0.5F);
  // The hardware's table leaves the curve in two places.
  Steps += float(int32_t(Code == 10) - int32_t(Code == 15));
  return choose(among(Kind, SRGB), toBits(Steps * powerOfTwo(Last)), Bits);
}

uint32_t texture::blockScale(uint32_t Bits) {
  return toBits(powerOfTwo(blockExponent(codeOfSRGB(Bits))));
}

uint32_t texture::unfiltered(uint32_t Bits, uint32_t Kind) {
  return choose(among(Kind, Snorm) & (fromBits(Bits) < -1), toBits(-1.0F),
                Bits);
}

//===----------------------------------------------------------------------===//
// Blends
//===----------------------------------------------------------------------===//

/// \p Fraction 256ths of \p Weight, with halves rounded up.
static uint32_t share(uint32_t Weight, uint32_t Fraction) {
  return (Weight * Fraction + 128) >> 8;
}

uint32_t texture::planeWeight(uint32_t Weight, uint32_t Z, uint32_t ZFraction) {
  uint32_t First = share(Weight, 256 - ZFraction);
  return choose(Z != 0, Weight - First, First);
}

uint32_t texture::cornerWeight(uint32_t Corner, uint32_t Weight,
                               uint32_t XFraction, uint32_t YFraction) {
  // Rounding favours the two corners on the main diagonal.
  bool IsRight = Corner & 1, IsLower = Corner & 2;
  uint32_t Right = share(Weight, XFraction);
  uint32_t Column = choose(IsRight, Right, Weight - Right);
  uint32_t Main = share(Column, choose(IsRight, YFraction, 256 - YFraction));
  return choose(IsRight == IsLower, Main, Column - Main);
}

uint32_t texture::isRead(uint32_t Corner, uint32_t LevelWeight,
                         uint32_t XFraction, uint32_t YFraction,
                         uint32_t ZFraction) {
  uint32_t Reached =
      (XFraction != 0) | (YFraction != 0) << 1 | (ZFraction != 0) << 2;
  return (LevelWeight != 0) & ((Corner & ~Reached) == 0);
}

uint32_t texture::raisePeak(uint32_t Peak, uint32_t Scale, uint32_t Weight) {
  return atLeast(Peak, choose(Weight != 0, Scale & toBits(Infinity), 0U));
}

static uint32_t flushSubnormal(uint32_t Bits) {
  return choose((Bits & toBits(Infinity)) != 0, Bits, Bits & 0x80000000);
}

static double widePowerOfTwo(int32_t N) {
  return fromBits(uint64_t(uint32_t(N + 1023)) << 52);
}

static double roundHalfAway(double X) {
  return __builtin_trunc(X + __builtin_copysign(0.5, X));
}

/// Normalized integers count as their codes. Each product is exact, and so is
/// the sum of a plane's.
double texture::term(uint32_t Bits, uint32_t Weight, uint32_t IsRead,
                     uint32_t Peak, uint32_t Bytes, uint32_t Kind) {
  double X = fromBits(flushSubnormal(Bits));
  int32_t Last = int32_t(Peak >> 23) - 127 -
                 choose(among(Kind, SRGB), 7, choose(Bytes == 2, 14, 27));
  bool IsCode = among(Kind, Unorm | Snorm);
  double Scale =
      choose(IsCode, double(greatestCode(Bytes, Kind)), widePowerOfTwo(-Last));
  double Steps = __builtin_trunc(
      X * Scale + __builtin_copysign(choose(IsCode, 0.5, 0.0), X));
  double Unit = choose(IsCode, 1.0, widePowerOfTwo(Last));
  // A texel that is not finite spoils the blend even with no weight.
  bool Spoils = (IsRead != 0) & !(abs(X) < Infinity);
  return choose((Weight != 0) | Spoils,
                Steps * Unit * atLeast(int32_t(Weight), 1), -0.0);
}

/// A blend of codes has 16 bits.
static float finishCodes(double Sum, uint32_t Bytes, uint32_t Kind) {
  bool IsSigned = among(Kind, Snorm), IsByte = Bytes == 1;
  double Plain =
      __builtin_floor((choose(IsByte, 257.0, 1.0) * Sum + 128) / 256);
  double OfSignedBytes =
      Sum + __builtin_floor((257 * __builtin_floor(Sum / 16) + 1024) / 2048);
  float Ratio = float(choose(IsSigned & IsByte, OfSignedBytes, Plain)) /
                choose(IsSigned, 32767.0F, 65535.0F);
  return choose(IsSigned, atLeast(Ratio, -1.0F), Ratio);
}

static float finishFloats(double Sum, bool AsHalf) {
  double X = Sum / 256;
  int32_t Exponent = clamp(int32_t(toBits(X) >> 52 & 0x7ff) - 1023, -200, 200);
  int32_t Last = choose(AsHalf, atLeast(Exponent, -14) - 10, Exponent - 23);
  X = roundHalfAway(X * widePowerOfTwo(-Last)) * widePowerOfTwo(Last);
  return float(choose(abs(X) < MinNormal, __builtin_copysign(0.0, X), X));
}

static uint32_t getNaN(uint32_t Bytes, uint32_t Kind) {
  return choose(isHalf(Bytes, Kind), 0x7fffe000U, 0x7fffffffU);
}

uint32_t texture::finishBlend(double Sum, uint32_t Bytes, uint32_t Kind) {
  float Result =
      choose(among(Kind, Unorm | Snorm), finishCodes(Sum, Bytes, Kind),
             finishFloats(Sum, Bytes != 4));
  return choose(isNaN(Sum), getNaN(Bytes, Kind), toBits(Result));
}

uint32_t texture::gathered(uint32_t Bits, uint32_t Bytes, uint32_t Kind) {
  float X = fromBits(Bits);
  bool IsSignedByte = among(Kind, Snorm) & (Bytes == 1);
  uint32_t Value = choose(
      IsSignedByte,
      toBits(finishCodes(256 * roundHalfAway(X * 127.0), Bytes, Kind)),
      choose(among(Kind, Float), flushSubnormal(Bits), unfiltered(Bits, Kind)));
  return choose((IsSignedByte | among(Kind, Float)) & isNaN(X),
                getNaN(Bytes, Kind), Value);
}
