//===- SmallFloat.h - Floating-point formats narrower than float ----------===//

#ifndef PTX2IR_LIB_BLAS_SMALLFLOAT_H
#define PTX2IR_LIB_BLAS_SMALLFLOAT_H

#include <algorithm>
#include <bit>
#include <cstdint>

namespace ptx2ir::blas {

/// Rounds to nearest even. The formats of 8 bits saturate, as cuBLASLt's
/// results do. There are selects and no branches, so that loops vectorize.
template <typename Word, int ExponentBits, bool HasInfinity = true>
class SmallFloat {
public:
  explicit SmallFloat(float Value) {
    uint32_t Wide = bitsOf(Value), Size = Wide & ~(1u << 31);
    uint32_t Normal =
        (Size - Rebias + (1u << (Dropped - 1)) - 1 + (Size >> Dropped & 1)) >>
        Dropped;
    // The sum's last place is a subnormal's, so the addition does the rounding.
    uint32_t Subnormal = bitsOf(floatOf(Size) + floatOf(Rounder)) - Rounder;
    uint32_t Rounded = Rebias && Size < MinNormal ? Subnormal : Normal;
    uint32_t Limit = sizeof(Word) == 1 ? FirstSpecial - 1 : FirstSpecial;
    Bits = (Wide >> 31 << SignBit) |
           (Size > Infinity ? SizeMask : std::min(Rounded, Limit));
  }

  explicit operator float() const {
    uint32_t Size = Bits & SizeMask, Normal = (Size << Dropped) + Rebias;
    uint32_t Subnormal =
        bitsOf(floatOf(Normal + (1u << 23)) - floatOf(MinNormal));
    uint32_t Finite = Rebias && Normal < MinNormal ? Subnormal : Normal;
    return floatOf(
        uint32_t(Bits) >> SignBit << 31 |
        (Size >= FirstSpecial ? Size << Dropped | Infinity : Finite));
  }

private:
  static uint32_t bitsOf(float X) { return std::bit_cast<uint32_t>(X); }
  static float floatOf(uint32_t X) { return std::bit_cast<float>(X); }

  static constexpr int SignBit = 8 * sizeof(Word) - 1;
  static constexpr int FractionBits = SignBit - ExponentBits;
  static constexpr int Dropped = 23 - FractionBits;
  static constexpr uint32_t SizeMask = (1u << SignBit) - 1;
  /// Infinity, or the one NaN.
  static constexpr uint32_t FirstSpecial =
      HasInfinity ? SizeMask >> FractionBits << FractionBits : SizeMask;
  // These are bits of a float.
  static constexpr uint32_t Infinity = 0xffu << 23;
  static constexpr uint32_t Rebias = (128u - (1u << (ExponentBits - 1))) << 23;
  static constexpr uint32_t MinNormal = Rebias + (1u << 23);
  static constexpr uint32_t Rounder = MinNormal + (Dropped << 23);

  Word Bits;
};

using Half = SmallFloat<uint16_t, 5>;
using BFloat = SmallFloat<uint16_t, 8>;
using E5M2 = SmallFloat<uint8_t, 5>;
using E4M3 = SmallFloat<uint8_t, 4, false>;

} // namespace ptx2ir::blas

#endif // PTX2IR_LIB_BLAS_SMALLFLOAT_H
