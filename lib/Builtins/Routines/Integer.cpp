//===- Integer.cpp - The longer integer instructions ----------------------===//

#include "Scalar.h"
#include "ptx2ir/Builtins/Routines.h"

using namespace ptx2ir;
using namespace ptx2ir::scalar;

uint32_t integer::permuteBytes(uint32_t A, uint32_t B, uint32_t Selectors) {
  auto Pick = [=](unsigned Place) {
    uint32_t Selector = Selectors >> 4 * Place;
    uint32_t Byte = choose(Selector & 4, B, A) >> 8 * (Selector & 3) & 0xff;
    return choose(Selector & 8, (Byte >> 7) * 0xff, Byte) << 8 * Place;
  };
  return Pick(0) | Pick(1) | Pick(2) | Pick(3);
}

uint32_t integer::dotBytes(uint32_t A, uint32_t B, uint32_t Sum,
                           uint32_t Signed) {
  auto Term = [=](unsigned Place) {
    auto Byte = [=](uint32_t X, bool IsSigned) {
      return choose<int32_t>(IsSigned, int8_t(X >> 8 * Place),
                             uint8_t(X >> 8 * Place));
    };
    return Byte(A, Signed & 1) * Byte(B, Signed & 2);
  };
  return Sum + Term(0) + Term(1) + Term(2) + Term(3);
}

/// How many of the lowest \p Width bits of \p Mask are set.
static uint32_t countBelow(uint32_t Mask, uint32_t Width) {
  return __builtin_popcount(Mask & ((1U << Width) - 1));
}

uint32_t integer::findNthSet(uint32_t Mask, uint32_t Base, int32_t Offset) {
  // Find the wanted bit's rank among the set bits, counting from 0.
  uint32_t Before = countBelow(Mask, Base & 31);
  uint32_t AtBase = Mask >> (Base & 31) & 1;
  uint32_t Rank = choose(Offset > 0, Before - 1, Before + AtBase) + Offset;
  Rank = choose(Offset == 0, choose(AtBase, Before, ~0U), Rank);

  // Then search for the highest place with no more than that many below it.
  uint32_t Place = 0;
  auto Try = [&](uint32_t Stride) {
    Place += choose(countBelow(Mask, Place + Stride) <= Rank, Stride, 0U);
  };
  Try(16), Try(8), Try(4), Try(2), Try(1);
  Place = choose((Base < 32) & (Rank < uint32_t(__builtin_popcount(Mask))),
                 Place, ~0U);
  // A GPU gives this for the one offset that it can't negate.
  return choose(Offset == INT32_MIN, 0U, Place);
}

/// With only every fourth bit of each factor, no carry of an ordinary product
/// gets as far as the next bit that counts.
uint64_t integer::carrylessLow(uint64_t A, uint64_t B) {
  constexpr uint64_t Fourths = 0x1111111111111111;
  auto Bits = [=](unsigned Place) {
    auto Term = [=](unsigned OfA) {
      return (A & Fourths << OfA) * (B & Fourths << (Place - OfA) % 4);
    };
    return (Term(0) ^ Term(1) ^ Term(2) ^ Term(3)) & Fourths << Place;
  };
  return Bits(0) | Bits(1) | Bits(2) | Bits(3);
}

static uint64_t reverse(uint64_t X) {
  auto Swap = [&](unsigned Width, uint64_t Mask) {
    X = (X & Mask) << Width | (X >> Width & Mask);
  };
  Swap(1, 0x5555555555555555);
  Swap(2, 0x3333333333333333);
  Swap(4, 0x0f0f0f0f0f0f0f0f);
  return __builtin_bswap64(X);
}

/// Reversing both factors reverses the 127 bits of their product.
uint64_t integer::carrylessHigh(uint64_t A, uint64_t B) {
  return reverse(carrylessLow(reverse(A), reverse(B))) >> 1;
}
