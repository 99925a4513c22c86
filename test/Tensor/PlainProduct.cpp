//===- PlainProduct.cpp - Matrices, and their product by three loops ------===//

#include "PlainProduct.h"

#include <cmath>

using llvm::ArrayRef;
using llvm::seq;
using namespace ptx2ir::ptx;

namespace ptx2ir::test {

unsigned ProductShape::bits() const {
  return A == Type::E2M1 && Scales <= 1 ? 8 : bitWidth(A);
}

/// The stored elements in a chunk of a sparse row.
static unsigned chunkOf(const ProductShape &Shape) {
  return Shape.bits() == 32 ? 1 : Shape.bits() == 4 ? 4 : 2;
}

static uint32_t anyCode(Type Ty, RandomBits &R) {
  return R() & llvm::maxUIntN(codeBits(Ty));
}

static Table makeAny(unsigned Rows, unsigned Columns, Type Ty, RandomBits &R) {
  return makeTable(Rows, Columns, [&] { return anyCode(Ty, R); });
}

static Table makeFrom(unsigned Rows, unsigned Columns, Type Ty,
                      ArrayRef<double> Choices, RandomBits &R) {
  if (!isFloat(Ty))
    return makeAny(Rows, Columns, Ty, R);
  Words Codes;
  for (double Choice : Choices)
    Codes.push_back(encode(Ty, Choice));
  return makeTable(Rows, Columns, [&] { return Codes[R() % Codes.size()]; });
}

/// Each line has its own range of magnitudes, narrow or wide, so that some sums
/// cancel, some are tiny and a few are not finite.
static Table makeAwkward(unsigned Rows, unsigned Columns, Type Ty,
                         RandomBits &R) {
  unsigned Bits = codeBits(Ty);
  uint32_t Sign = Ty == Type::UE8M0 ? 0 : 1U << (Bits - 1);
  Table Lines = makeAny(Rows, Columns, Ty, R);
  for (Words &Line : Lines) {
    uint32_t Common = anyCode(Ty, R);
    uint32_t Free = Sign | llvm::maskTrailingOnes<uint32_t>(
                               Bits - std::min<unsigned>(R() % 8, Bits));
    for (uint32_t &Code : Line)
      Code = R() % 8 == 0 ? 0 : (Code & Free) | (Common & ~Free);
  }
  return Lines;
}

PlainProduct::PlainProduct(const ProductShape &S, Values Kind, RandomBits &R)
    : Shape(S) {
  constexpr uint32_t Ordered[] = {0b0100, 0b1110, 0b1000,
                                  0b1001, 0b1100, 0b1101};
  Metadata = makeTable(S.M, S.stored() / chunkOf(S),
                       [&] { return Ordered[R() % (S.bits() == 32 ? 2 : 6)]; });
  if (Kind == Values::Awkward) {
    A = makeAwkward(S.M, S.stored(), S.A, R);
    B = makeAwkward(S.N, S.depth(), S.B, R);
    C = makeAwkward(S.M, S.N, S.D, R);
    ScalesOfA = makeAwkward(S.M, S.Scales, S.Scale, R);
    ScalesOfB = makeAwkward(S.N, S.Scales, S.Scale, R);
    return;
  }

  constexpr double Factors[] = {-4, -3, -2, -1, 0, 1, 2, 3, 4};
  constexpr double Scales[] = {0.5, 1, 2, 4, 0.75, 1.5, 3};
  A = makeFrom(S.M, S.stored(), S.A, Factors, R);
  B = makeFrom(S.N, S.depth(), S.B, Factors, R);
  C = makeFrom(S.M, S.N, S.D, {-200, -77, -10, 0, 1, 30, 99, 150}, R);
  auto Held = ArrayRef(Scales).take_front(S.Scale == Type::UE8M0 ? 4 : 7);
  ScalesOfA = makeFrom(S.M, S.Scales, S.Scale, Held, R);
  ScalesOfB = makeFrom(S.N, S.Scales, S.Scale, Held, R);
  // Some integer sums overflow.
  if (S.D == Type::S32)
    for (Words &Row : C)
      Row[R() % S.N] = INT32_MAX + R() % 2000 - 1000;

  if (Kind == Values::AnyInA && isFloat(S.A)) {
    A = makeTable(S.M, S.stored(), [&] {
      uint32_t Code = anyCode(S.A, R);
      return std::isfinite(decode(S.A, Code)) ? Code : 0;
    });
    B.assign(S.N, Words(S.depth()));
    for (Words &Column : B)
      Column[R() % S.depth()] = encode(S.B, 1);
    C.assign(S.M, Words(S.N));
  }
}

PlainProduct::PlainProduct(const ProductShape &S, const DotProduct &Case)
    : Shape(S), C(S.M, Words(S.N, encode(S.D, Case.C))),
      Metadata(S.M, Words(S.stored() / chunkOf(S), 0b1110)),
      Given(std::isnan(Case.D) ? llvm::maxIntN(bitWidth(S.D))
                               : encode(S.D, Case.D)) {
  Words Row(S.stored()), Column(S.depth());
  for (auto [Index, Factors] : Case.Terms) {
    Row.at(Index) = encode(S.A, Factors.first);
    Column[placeOf(0, Index)] = encode(S.B, Factors.second);
  }
  A.assign(S.M, Row);
  B.assign(S.N, Column);
  Row = Column = Words(S.Scales, encode(S.Scale, 1));
  for (auto [Index, Scales] : llvm::enumerate(Case.Scales)) {
    Row.at(Index) = encode(S.Scale, Scales.first);
    Column[Index] = encode(S.Scale, Scales.second);
  }
  ScalesOfA.assign(S.M, Row);
  ScalesOfB.assign(S.N, Column);
}

/// The k of a stored element of A.
unsigned PlainProduct::placeOf(unsigned Row, unsigned Index) const {
  if (!Shape.IsSparse)
    return Index;
  unsigned Stored = chunkOf(Shape), Within = Index % Stored;
  unsigned Code = Metadata[Row][Index / Stored], First = 2 * (Index - Within);
  if (Stored == 1)
    return First + (Code == 0b1110);
  if (Stored == 2)
    return First + (Within == 0 ? Code % 4 : Code / 4);
  return First + (Within < 2 ? Code % 4 : Code / 4) * 2 + Within % 2;
}

static std::vector<double> decodeLine(Type Ty, ArrayRef<uint32_t> Codes,
                                      Type Scale, ArrayRef<uint32_t> Scales) {
  std::vector<double> Line;
  for (auto [K, Code] : llvm::enumerate(Codes))
    Line.push_back(
        decode(Ty, Code) *
        (Scales.empty()
             ? 1
             : decode(Scale, Scales[K * Scales.size() / Codes.size()])));
  return Line;
}

Table PlainProduct::solve() const {
  Table D(Shape.M, Words(Shape.N, Given.value_or(0)));
  if (Given)
    return D;
  std::vector<std::vector<double>> Columns;
  for (auto [Codes, Scales] : llvm::zip_equal(B, ScalesOfB))
    Columns.push_back(decodeLine(Shape.B, Codes, Shape.Scale, Scales));
  for (unsigned I : seq(Shape.M)) {
    std::vector<double> Row(Shape.depth());
    for (auto [Index, Value] :
         llvm::enumerate(decodeLine(Shape.A, A[I], Shape.Scale, ScalesOfA[I])))
      Row[placeOf(I, Index)] = NegatesA != NegatesB ? -Value : Value;
    for (unsigned J : seq(Shape.N)) {
      double Sum = AddsC ? decode(Shape.D, C[I][J]) / (1 << InputShift) : 0;
      for (unsigned K : seq(Row.size()))
        Sum += Row[K] * Columns[J][K];
      if (Saturates)
        Sum = std::clamp<double>(Sum, INT32_MIN, INT32_MAX);
      D[I][J] = encode(Shape.D, Sum);
    }
  }
  return D;
}

Words PlainProduct::pack(Type Ty, ArrayRef<uint32_t> Line) const {
  Words Packed = packBits(Line, Shape.bits());
  // An fp4 is in the middle of a byte that it has to itself.
  if (Ty == Type::E2M1 && Shape.bits() == 8)
    for (uint32_t &Word : Packed)
      Word <<= 2;
  return Packed;
}

static unsigned rowOf(unsigned Thread) {
  return Thread / WarpSize * 16 + Thread % WarpSize / 4;
}

Words PlainProduct::fragmentOfA(unsigned Thread) const {
  Words Upper = pack(Shape.A, A[rowOf(Thread)]);
  Words Lower = pack(Shape.A, A[rowOf(Thread) + 8]);
  unsigned First = Thread % 4;
  return {Upper[First], Lower[First], Upper[First + 4], Lower[First + 4]};
}

Words PlainProduct::fragmentOfSums(const Table &Sums, unsigned Thread) const {
  Words Elements;
  for (unsigned I : seq(Shape.N / 2))
    Elements.push_back(Sums[rowOf(Thread) + I / 2 % 2 * 8]
                           [I / 4 * 8 + Thread % 4 * 2 + I % 2]);
  return packBits(Elements, bitWidth(Shape.D));
}

uint32_t PlainProduct::metadataWord(unsigned Row, unsigned Index) const {
  auto Chunks = [&](unsigned From, size_t Count) {
    return packBits(ArrayRef(Metadata[From]).slice(Count * Index, Count), 4)[0];
  };
  if (Shape.bits() <= 8)
    return Chunks(Row, 8);
  return Chunks(Row & ~8U, 4) | Chunks(Row | 8, 4) << 16;
}

uint32_t PlainProduct::metadataOf(unsigned Thread, unsigned Selector) const {
  unsigned InQuad = Thread % 4;
  if (Shape.bits() <= 8)
    return metadataWord(rowOf(Thread) + InQuad % 2 * 8, InQuad / 2);
  return InQuad / 2 == Selector ? metadataWord(rowOf(Thread), InQuad % 2)
                                : 0x44444444;
}

} // namespace ptx2ir::test
