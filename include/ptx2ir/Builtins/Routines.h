//===- Routines.h - The builtins, as C++ sees them ------------------------===//
//
// Arithmetic that is too long to write with IRBuilder. Like those of Approx.h,
// each routine is a pure, branch-free function of scalars, so that it can be
// widened to a warp, and gives the same bits on every target. None tells one
// NaN operand from another, or promises the bits of a floating-point NaN.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_BUILTINS_ROUTINES_H
#define PTX2IR_BUILTINS_ROUTINES_H

#include <stdint.h>

namespace ptx2ir {

enum class Rounding : uint32_t {
  Nearest,
  Zero,
  Down,
  Up,
  /// An inexact result gets an odd significand. It can then be rounded again,
  /// to at least two bits fewer, as if that were the only rounding.
  Odd,
};

/// IEEE arithmetic in any mode, while the machine rounds to nearest.
namespace rounded {
float addF32(float A, float B, Rounding Mode);
float mulF32(float A, float B, Rounding Mode);
float fmaF32(float A, float B, float C, Rounding Mode);
float divF32(float A, float B, Rounding Mode);
float sqrtF32(float A, Rounding Mode);
double addF64(double A, double B, Rounding Mode);
double mulF64(double A, double B, Rounding Mode);
double fmaF64(double A, double B, double C, Rounding Mode);
double divF64(double A, double B, Rounding Mode);
double sqrtF64(double A, Rounding Mode);
float narrow(double A, Rounding Mode);

/// fmaF32, where B is an integer and the product is at most half of C.
float fmaOntoLarger(float A, float B, float C, Rounding Mode);
/// The operands are of a 16-bit format, and the result is a float that rounds
/// to the nearest number of that format as the true one would.
float fmaOfHalves(float A, float B, float C);
float fmaOfBFloats(float A, float B, float C);
} // namespace rounded

/// Formats that are narrower than f32. Each has a sign, \p ExponentBits and
/// \p FractionBits; \p Largest encodes its largest finite number.
namespace formats {
/// \p X, or a zero of its sign if \p Probe is smaller than \p Limit.
float flush(float X, float Probe, float Limit);

/// Rounds \p X, which gives \p NaN if it is one. \p Overflow is the magnitude
/// that takes the place of infinity. \p Mode is not Odd.
uint32_t encode(float X, uint32_t ExponentBits, uint32_t FractionBits,
                uint32_t Largest, uint32_t Overflow, uint32_t NaN,
                Rounding Mode);
/// The same, but adds the low bits of \p Random to the bits that are dropped,
/// and rounds away from zero if that carries.
uint32_t encodeStochastic(float X, uint32_t ExponentBits, uint32_t FractionBits,
                          uint32_t Overflow, uint32_t NaN, uint32_t Random);
/// Magnitudes above \p Largest are NaNs, except for one with no fraction bits
/// set, which is infinity.
float decode(uint32_t Code, uint32_t ExponentBits, uint32_t FractionBits,
             uint32_t Largest);

/// ue8m0, an exponent alone. \p Mode is Zero or Up.
uint32_t encodeScale(float X, uint32_t Overflow, Rounding Mode);
float decodeScale(uint32_t Code);
} // namespace formats

/// The parts of the step in which a tensor core adds a block of products.
namespace tensor {
/// The exponent of \p X, or \p Least if it is subnormal in its own format. That
/// of zero is so low that no product with it counts.
int32_t exponent(float X, int32_t Least);
/// \p X without its exponent(). What is not finite stays so.
float significand(float X, int32_t Exponent);
/// 2 to the power \p Exponent, or 0 or 2^127 if that is not a normal number.
float scale(int32_t Exponent);
/// (Products + Addend) * 2^Exponent, which is infinite from 2^128 up. \p Mode
/// is Zero, or Odd if all 23 \p FractionBits are kept.
float normalize(int32_t Products, int32_t Addend, int32_t Exponent,
                uint32_t FractionBits, Rounding Mode);
} // namespace tensor

/// The steps of a texture lookup. Modes and kinds are those of Runtime/image.h.
namespace texture {
float majorLength(float X, float Y, float Z);
/// The face of a cube that a direction points at, and where on it, from 0 to 1.
/// The direction has been divided by its majorLength().
uint32_t cubeFace(float X, float Y, float Z);
float cubeColumn(float X, float Y, float Z);
float cubeRow(float X, float Y, float Z);

// Levels of detail are in 256ths.
int32_t givenLevel(float Level);
/// A part of a gradient, in an image whose coordinates run across \p Span.
float inTexels(float Step, uint32_t Extent, float Span);
int32_t gradientLevel(float X0, float X1, float X2, float Y0, float Y1,
                      float Y2);
/// Keeps \p Level within the texture's own, and whole unless \p IsLinear.
int32_t limitLevel(int32_t Level, int32_t Least, int32_t Most, uint32_t Last,
                   uint32_t IsLinear);

/// Into how many steps a level of this size cuts a normalized coordinate.
float positionSteps(uint32_t Width, uint32_t Height, uint32_t Depth);
/// The coordinate \p X in texels, as a finite number below 2^31.
double position(float X, uint32_t Extent, float Steps, uint32_t IsNormalized,
                uint32_t Mode);
/// The texel that \p Position is in, or the first of the two it lies between.
int32_t firstTexel(double Position, uint32_t IsLinear);
/// How far it is from \p First to the second of those two, in 256ths.
uint32_t fraction(double Position, int32_t First, uint32_t Extent,
                  uint32_t Mode);
/// The texel that stands in for \p Index, or -1 for the border.
int32_t address(int32_t Index, uint32_t Extent, uint32_t Mode);

/// The kind of one channel of \p Count, which for alpha is never sRGB.
uint32_t channelKind(uint32_t Channel, uint32_t Count, uint32_t Kind);
/// The value of the channel in the low \p Bytes of \p Word, and the reverse.
uint32_t decode(uint32_t Word, uint32_t Bytes, uint32_t Kind);
uint32_t encode(uint32_t Bits, uint32_t Bytes, uint32_t Kind);
/// Decodes a value if it is sRGB.
uint32_t linearize(uint32_t Bits, uint32_t Kind);
/// The power of two that linearize() keeps eight bits from.
uint32_t blockScale(uint32_t Bits);
/// The result for a single value, of tex and of tld4.
uint32_t unfiltered(uint32_t Bits, uint32_t Kind);
uint32_t gathered(uint32_t Bits, uint32_t Bytes, uint32_t Kind);

/// The part of a level's \p Weight, out of 256, for slice \p Z.
uint32_t planeWeight(uint32_t Weight, uint32_t Z, uint32_t ZFraction);
/// The part of \p Weight for \p Corner, which has a bit for each axis.
uint32_t cornerWeight(uint32_t Corner, uint32_t Weight, uint32_t XFraction,
                      uint32_t YFraction);
/// Whether \p Corner would have weight, were weights not rounded.
uint32_t isRead(uint32_t Corner, uint32_t LevelWeight, uint32_t XFraction,
                uint32_t YFraction, uint32_t ZFraction);
/// \p Peak, or the binade of \p Scale if that is greater and has weight.
uint32_t raisePeak(uint32_t Peak, uint32_t Scale, uint32_t Weight);
/// What a value adds to a blend, and the result for the sum of such terms.
double term(uint32_t Bits, uint32_t Weight, uint32_t IsRead, uint32_t Peak,
            uint32_t Bytes, uint32_t Kind);
uint32_t finishBlend(double Sum, uint32_t Bytes, uint32_t Kind);
} // namespace texture

namespace integer {
/// prmt with no mode.
uint32_t permuteBytes(uint32_t A, uint32_t B, uint32_t Selectors);
/// dp4a. Bit 0 of \p Signed is for the bytes of \p A, and bit 1 for \p B's.
uint32_t dotBytes(uint32_t A, uint32_t B, uint32_t Sum, uint32_t Signed);
/// fns.
uint32_t findNthSet(uint32_t Mask, uint32_t Base, int32_t Offset);
/// The halves of the product of clmad.
uint64_t carrylessLow(uint64_t A, uint64_t B);
uint64_t carrylessHigh(uint64_t A, uint64_t B);
} // namespace integer

} // namespace ptx2ir

#endif // PTX2IR_BUILTINS_ROUTINES_H
