//===- Texture.cpp - Where a texture lookup reads -------------------------===//

#include "Scalar.h"
#include "ptx2ir/Builtins/Routines.h"
#include "ptx2ir/Runtime/image.h"

using namespace ptx2ir;
using namespace ptx2ir::scalar;

//===----------------------------------------------------------------------===//
// Cubes
//===----------------------------------------------------------------------===//

static bool alongZ(float X, float Y, float Z) {
  bool OverX = abs(Z) >= abs(X), OverY = abs(Z) >= abs(Y);
  return OverX & OverY;
}

/// The value for the major axis. A tie goes to the later axis.
template <typename T>
static T byAxis(float X, float Y, float Z, T ForX, T ForY, T ForZ) {
  return choose(alongZ(X, Y, Z), ForZ, choose(abs(Y) >= abs(X), ForY, ForX));
}

/// What this cuts off, position() would too. The rest is exact.
static float project(float Minor) {
  return __builtin_floorf(clamp(Minor, -1.0F, 1.0F) * 0x1p23F) * 0x1p-24F +
         0.5F;
}

uint32_t texture::cubeFace(float X, float Y, float Z) {
  return byAxis(X, Y, Z, 0U, 2U, 4U) + (byAxis(X, Y, Z, X, Y, Z) < 0);
}

float texture::cubeColumn(float X, float Y, float Z) {
  return project(
      byAxis(X, Y, Z, choose(X < 0, Z, -Z), X, choose(Z < 0, -X, X)));
}

float texture::cubeRow(float X, float Y, float Z) {
  return project(byAxis(X, Y, Z, -Y, choose(Y < 0, -Z, Z), -Y));
}

float texture::majorLength(float X, float Y, float Z) {
  return abs(byAxis(X, Y, Z, X, Y, Z));
}

//===----------------------------------------------------------------------===//
// Levels of detail
//===----------------------------------------------------------------------===//

static float zeroIfNaN(float X) { return choose(isNaN(X), 0.0F, X); }

int32_t texture::givenLevel(float Level) {
  return int32_t(clamp(zeroIfNaN(Level) * 256, -0x1p26F, 0x1p26F));
}

static float keepBits(float X, unsigned Count) {
  return fromBits(toBits(zeroIfNaN(X)) & ~0U << (24 - Count));
}

float texture::inTexels(float Step, uint32_t Extent, float Span) {
  return keepBits(keepBits(Step, 10) * (float(Extent) / Span), 10);
}

/// The hardware's estimate, which takes no square root.
static float length(float X, float Y, float Z) {
  float A = abs(keepBits(X, 10)), B = abs(keepBits(Y, 10)),
        C = abs(keepBits(Z, 10));
  float Low = atMost(A, B), High = atLeast(A, B);
  return atLeast(C, High) + clamp(C, Low, High) * 0x1.6p-2F +
         atMost(C, Low) * 0.25F;
}

int32_t texture::gradientLevel(float X0, float X1, float X2, float Y0, float Y1,
                               float Y2) {
  float Side = atLeast(length(X0, X1, X2), length(Y0, Y1, Y2));
  float Diagonal = atLeast(length(X0 + Y0, X1 + Y1, X2 + Y2),
                           length(X0 - Y0, X1 - Y1, X2 - Y2));
  uint32_t Longest =
      toBits(atLeast(atLeast(Side, Diagonal * 0x1.6p-1F), MinNormal));
  // The hardware looks up eight bits, and has about the logarithm of the middle
  // of each step. The exponent of a 256th power is that in 256ths.
  uint32_t Step = Longest & 0x7f8000;
  double Power = fromBits(Step | 0x4000 | toBits(1.0F));
  for (int I = 0; I != 8; ++I)
    Power *= Power;
  int32_t Fraction = int32_t(toBits(Power * 1.3846) >> 52) - 1023;
  return (int32_t(Longest >> 23) - 127) * 256 +
         choose(Step == 0, 0, atMost(Fraction, 255));
}

int32_t texture::limitLevel(int32_t Level, int32_t Least, int32_t Most,
                            uint32_t Last, uint32_t IsLinear) {
  Level = clamp(clamp(Level, Least, Most), 0, int32_t(Last << 8));
  return choose(IsLinear != 0, Level, (Level + 128) & ~255);
}

//===----------------------------------------------------------------------===//
// Coordinates
//===----------------------------------------------------------------------===//

float texture::positionSteps(uint32_t Width, uint32_t Height, uint32_t Depth) {
  uint32_t Longest = atLeast(atLeast(Width, Height), 4 * Depth);
  return powerOfTwo(21 + (Longest > 8192) + (Longest > 65536));
}

double texture::position(float X, uint32_t Extent, float Steps,
                         uint32_t IsNormalized, uint32_t Mode) {
  X = choose(abs(X) >= MinNormal, X, 0.0F);
  // From this limit on all floats are even, and so start a copy of the image.
  float Bounded = clamp(X, -0x1p30F, 0x1p30F);
  float Repeated = Bounded - 2 * __builtin_truncf(Bounded * 0.5F);
  float Near = choose(Mode <= PTX2IR_ADDRESS_MIRROR, Repeated, Bounded);
  double Scaled =
      double(__builtin_floorf(Near * Steps) / Steps) * int32_t(Extent);
  return choose<double>(IsNormalized != 0, clamp(Scaled, -0x1p30, 0x1p30),
                        Bounded);
}

/// The nearest multiple of 1/256, or the greater of two.
static double snap(double Position) {
  return __builtin_floor(Position * 256 + 0.5) * 0x1p-8;
}

static double beyondFloor(double X) { return X - __builtin_floor(X); }

int32_t texture::firstTexel(double Position, uint32_t IsLinear) {
  return int32_t(
      __builtin_floor(choose(IsLinear != 0, snap(Position) - 0.5, Position)));
}

uint32_t texture::fraction(double Position, int32_t First, uint32_t Extent,
                           uint32_t Mode) {
  // Clamping moves the coordinate itself, to the middle of the outer texel.
  bool IsClamped =
      (Mode == PTX2IR_ADDRESS_CLAMP) & (uint32_t(First) >= Extent - 1);
  return choose(IsClamped, 0, int32_t(beyondFloor(snap(Position)) * 256) ^ 128);
}

int32_t texture::address(int32_t Index, uint32_t Extent, uint32_t Mode) {
  // Vectors have no integer division. The half keeps the quotient further from
  // a whole number than rounding can move it.
  uint32_t Period = Extent << (Mode == PTX2IR_ADDRESS_MIRROR);
  double Turns = __builtin_floor((Index + 0.5) * (1.0 / Period));
  uint32_t Phase = uint32_t(Index) - uint32_t(int32_t(Turns)) * Period;
  int32_t Repeated = int32_t(choose(Phase < Extent, Phase, Period - 1 - Phase));

  int32_t Clamped = clamp(Index, 0, int32_t(Extent - 1));
  bool OnBorder = (Mode == PTX2IR_ADDRESS_BORDER) & (Clamped != Index);
  return choose(Mode <= PTX2IR_ADDRESS_MIRROR, Repeated, Clamped) |
         -int32_t(OnBorder);
}
