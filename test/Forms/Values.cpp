//===- Values.cpp - Edge and random operands ------------------------------===//

#include "Values.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/Support/MathExtras.h"

#include <array>
#include <cmath>

using llvm::APFloat;
using llvm::APInt;
using llvm::maskTrailingOnes;
using namespace ptx2ir::ptx;

namespace ptx2ir::forms {

const llvm::fltSemantics *formatOf(Type Ty) {
  switch (Ty) {
  case Type::F16:
    return &APFloat::IEEEhalf();
  case Type::BF16:
    return &APFloat::BFloat();
  case Type::F32:
    return &APFloat::IEEEsingle();
  case Type::F64:
    return &APFloat::IEEEdouble();
  default:
    return nullptr;
  }
}

static uint64_t bitsOf(const APFloat &X) {
  return X.bitcastToAPInt().getZExtValue();
}

static uint64_t encode(const llvm::fltSemantics &Format, double Value) {
  APFloat X(Value);
  bool LosesInfo;
  X.convert(Format, APFloat::rmNearestTiesToEven, &LosesInfo);
  return bitsOf(X);
}

static uint64_t signOf(Type Ty) { return uint64_t(1) << (bitWidth(Ty) - 1); }

static uint64_t floatEdge(Type Ty, unsigned Index) {
  const llvm::fltSemantics &Format = *formatOf(Ty);
  uint64_t Normal = bitsOf(APFloat::getSmallestNormalized(Format));
  uint64_t One = encode(Format, 1), Inf = bitsOf(APFloat::getInf(Format));
  std::array<uint64_t, EdgeCount / 2> Magnitudes = {0,
                                                    1,
                                                    Normal - 1,
                                                    Normal,
                                                    Normal + 1,
                                                    encode(Format, 0.5),
                                                    One - 1,
                                                    One,
                                                    One + 1,
                                                    encode(Format, 2.5),
                                                    encode(Format, 3),
                                                    Inf - Normal,
                                                    Inf - 1,
                                                    Inf,
                                                    Inf + 1,
                                                    signOf(Ty) - 9};
  return Magnitudes[Index / 2] | (Index % 2 ? signOf(Ty) : 0);
}

static uint64_t integerEdge(Type Ty, unsigned Index) {
  uint64_t Sign = signOf(Ty), Ones = ~uint64_t(0);
  std::array<uint64_t, EdgeCount> Edges = {
      0,          1,          2,          7,        8,      15,       16,
      24,         31,         32,         33,       63,     64,       127,
      128,        255,        256,        260,      0x7fff, 0x8000,   0xffff,
      0x800000,   0x80000000, 0xffffffff, Sign - 1, Sign,   Sign + 1, Ones / 3,
      Ones - 128, Ones - 127, Ones - 1,   Ones};
  return Edges[Index];
}

static uint64_t randomFloat(Type Ty, Random &R) {
  const llvm::fltSemantics &Format = *formatOf(Ty);
  unsigned Fraction = APFloat::semanticsPrecision(Format) - 1;
  // Where other types end: the integers, the narrow floats, and f32.
  static constexpr int Limits[] = {7,   8,  15, 16,  31,  32,   63,   64,
                                   127, -6, -9, -14, -24, -126, -133, -149};
  uint64_t Bits = R();
  if (R() % 3 != 0) {
    int Exponent =
        R() % 2 ? Limits[R() % std::size(Limits)] - R() % 2 : R() % 16 - 6;
    Bits = encode(Format, std::ldexp(1, Exponent)) ^
           (Bits & (signOf(Ty) | maskTrailingOnes<uint64_t>(Fraction)));
  }
  // A run of equal bits at the end makes ties, and what just misses them.
  uint64_t Tail = maskTrailingOnes<uint64_t>(R() % (Fraction + 1));
  switch (R() % 4) {
  case 0:
    return Bits | Tail;
  case 1:
    return Bits;
  default:
    return (Bits & ~Tail) | (R() % 4 == 0);
  }
}

static uint64_t randomInteger(Type Ty, Random &R) {
  unsigned Width = bitWidth(Ty);
  uint64_t Bits = R();
  switch (R() % 5) {
  case 0:
    return Bits % 72;
  case 1:
    return llvm::SignExtend64(Bits, 1 + R() % Width);
  case 2:
    return (Bits << R() % Width) + R() % 3 - 1;
  default:
    return Bits;
  }
}

/// A float that is padded to a byte must have zeros above it.
static uint64_t trim(Type Ty, uint64_t Bits) {
  unsigned Width = Ty == Type::E2M3 || Ty == Type::E3M2 ? 6
                   : Ty == Type::E2M1P4                 ? 4
                                                        : bitWidth(Ty);
  return Bits & maskTrailingOnes<uint64_t>(Width);
}

static uint64_t edge(Type Ty, unsigned Index) {
  return formatOf(Ty) ? floatEdge(Ty, Index) : integerEdge(Ty, Index);
}

static uint64_t pickElement(Type Ty, Random &R) {
  if (R() % 5 == 0)
    return edge(Ty, R() % EdgeCount);
  return formatOf(Ty) ? randomFloat(Ty, R) : randomInteger(Ty, R);
}

/// About -(A * B), so that adding it cancels all but the rounding error.
static uint64_t negatedProduct(Type Ty, uint64_t A, uint64_t B) {
  auto Decode = [&](uint64_t Bits) {
    return APFloat(*formatOf(Ty), APInt(bitWidth(Ty), Bits));
  };
  return bitsOf(-(Decode(A) * Decode(B)));
}

static Column makeElements(Type Ty, unsigned Position, unsigned Threads,
                           uint64_t Seed) {
  Column A, B, Values(Threads);
  if (Position == 1 || Position == 2)
    A = makeElements(Ty, 0, Threads, Seed);
  if (Position == 2 && formatOf(Ty))
    B = makeElements(Ty, 1, Threads, Seed);
  Random R(Seed + 0x10000 * Position);
  auto Pick = [&](unsigned Thread) -> uint64_t {
    if (Position == 0 && Threads >= ExhaustiveThreads && bitWidth(Ty) <= 16)
      return Thread;
    if (Ty == Type::Pred)
      return R();
    if (Thread < EdgeThreads)
      return edge(Ty, (Position == 0   ? Thread
                       : Position == 1 ? Thread / EdgeCount
                                       : R()) %
                          EdgeCount);
    if (A.empty() || R() % 4 != 0)
      return pickElement(Ty, R);
    uint64_t Near = B.empty() ? A[Thread] ^ (R() % 3 ? 0 : signOf(Ty))
                              : negatedProduct(Ty, A[Thread], B[Thread]);
    return Near + R() % 3 - 1;
  };
  for (unsigned Thread = 0; Thread != Threads; ++Thread)
    Values[Thread] = trim(Ty, Pick(Thread));
  return Values;
}

uint64_t pickValue(Type Ty, Random &R) {
  Type Element = elementType(Ty);
  uint64_t Value = 0;
  for (unsigned Lane = 0; Lane != laneCount(Ty); ++Lane)
    Value |= trim(Element, pickElement(Element, R)) << Lane * bitWidth(Element);
  return Value;
}

Column makeColumn(Type Ty, unsigned Position, unsigned Threads, uint64_t Seed) {
  Type Element = elementType(Ty);
  Column Values(Threads);
  for (unsigned Lane = 0; Lane != laneCount(Ty); ++Lane) {
    Column Elements = makeElements(Element, Position, Threads, Seed + Lane);
    // The lanes are out of step, so that they differ within a thread.
    for (unsigned Thread = 0; Thread != Threads; ++Thread)
      Values[Thread] |= Elements[(Thread + Lane * 37) % Threads]
                        << Lane * bitWidth(Element);
  }
  return Values;
}

} // namespace ptx2ir::forms
