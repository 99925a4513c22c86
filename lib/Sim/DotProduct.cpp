//===- DotProduct.cpp - One element of a matrix product -------------------===//
//
// The ISA leaves the order and rounding of floating-point sums open. These are
// the hardware's, as docs/tensor.md gives them. A double holds each product and
// each block's sum exactly.
//
//===----------------------------------------------------------------------===//

#include "DotProduct.h"

#include "Grid.h"
#include "Numbers.h"

#include "llvm/ADT/Sequence.h"

#include <cmath>

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

static APFloat roundTo(Type Ty, double X) {
  return convert(APFloat(X), formatOf(Ty), RoundingMode::NearestTiesToEven);
}

/// \p X, which is a \p Ty, with the exponent that it has as one.
static Term asTerm(Type Ty, double X) {
  int Least = APFloat::semanticsMinExponent(formatOf(Ty));
  return {X, std::isnormal(X) ? std::max(std::ilogb(X), Least) : Least};
}

static Term decodeFloat(Type Ty, uint64_t Code) {
  const fltSemantics &Format = formatOf(Ty);
  unsigned Fraction = APFloat::semanticsPrecision(Format) - 1;
  unsigned Sign = APFloat::getSizeInBits(Format) - 1;
  auto AllOnes = maskTrailingOnes<uint64_t>(Sign - Fraction);
  int Field = int(Code >> Fraction & AllOnes);
  // The formats differ only in what the last exponent means.
  if (uint64_t(Field) == AllOnes)
    return asTerm(Ty, decode(Ty, APInt(64, Code)).convertToDouble());
  int Exponent = std::max(Field - 1, 0) + APFloat::semanticsMinExponent(Format);
  uint64_t Significand = (Code & maskTrailingOnes<uint64_t>(Fraction)) |
                         uint64_t(Field != 0) << Fraction;
  double Value = std::ldexp(double(Significand), Exponent - int(Fraction));
  return {Code >> Sign & 1 ? -Value : Value, Exponent};
}

Term decodeElement(Type Ty, uint64_t Code) {
  Code &= maskTrailingOnes<uint64_t>(bitWidth(Ty));
  switch (Ty) {
  case Type::F64:
    return {std::bit_cast<double>(Code)};
  case Type::TF32:
    return decodeFloat(Ty, Code >> 13);
  case Type::UE4M3:
    return decodeFloat(Type::E4M3, Code & 0x7f);
  case Type::UE8M0:
    return {decode(Ty, APInt(8, Code)).convertToDouble(), int(Code) - 127};
  default:
    if (isFloat(Ty))
      return decodeFloat(Ty, Code);
    return {double(isSigned(Ty) ? SignExtend64(Code, bitWidth(Ty))
                                : int64_t(Code))};
  }
}

bool packsNibbles(const Instruction &I) {
  return I.has(Modifier::KindMxf4) || I.has(Modifier::KindMxf4nvf4);
}

Encoding::Encoding(const Instruction &I, Type Ty)
    : Ty(Ty), Bits(Ty == Type::E2M1 && !packsNibbles(I) ? 8 : bitWidth(Ty)) {}

Term Encoding::decode(uint64_t Container) const {
  // With a byte to itself, an fp4 lies in the middle.
  return decodeElement(Ty, Bits == bitWidth(Ty) ? Container : Container >> 2);
}

void Line::negate() {
  for (Term &Element : Elements)
    Element.Value = -Element.Value;
}

/// A chunk has four slots, and its metadata names the two that are stored. A
/// slot holds an element, a pair of 4-bit ones, or half of a 32-bit one.
void Line::spread(unsigned Bits, function_ref<uint64_t(unsigned)> Metadata) {
  unsigned Stored = storedPerChunk(Bits);
  for (unsigned Index : seq(Elements.size())) {
    unsigned Chunk = Index / Stored, Within = Index % Stored;
    unsigned Slot = Metadata(Chunk) >> 2 * (2 * Within / Stored) & 3;
    Places.push_back(2 * Stored * Chunk + Slot * Stored / 2 +
                     (Bits == 4 ? Within % 2 : 0));
  }
}

DotProduct::DotProduct(const Grid &G, const Instruction &I, Types Ty)
    : Saturates(I.has(Modifier::Satfinite)), Ty(Ty),
      SumType(Ty.C == Type::F16 ? Ty.D : Type::F32),
      IsXor(I.has(Modifier::Xor)), Mode(roundingOf(I)),
      Floor(SumType == Type::F32 ? -133 : -21) {
  if (Ty.D == Type::S32) {
    How = Method::Integers;
  } else if (Ty.D == Type::F64) {
    How = Method::Doubles;
  } else if (packsNibbles(I)) {
    How = Method::Units;
    FractionBits = 35;
  } else if (I.Op == Opcode::WgmmaMmaAsync) {
    FractionBits = bitWidth(Ty.A) == 8 ? 13 : 25;
  } else if (I.modifier(ModifierGroup::Kind) == Modifier::None) {
    chooseBlocks(I, G.Opts.TensorSM ? G.Opts.TensorSM : G.Dev.Source.SM);
  }
}

/// For the instructions that several generations have.
void DotProduct::chooseBlocks(const Instruction &I, unsigned SM) {
  if (SM >= 80 && I.shape() == MatrixShape{8, 8, 4}) {
    How = Method::Singles;
    return;
  }
  if (Ty.A != Type::F16)
    SM = std::max(SM, 80U);
  bool IsFp8 = bitWidth(Ty.A) == 8;
  BlockSize = IsFp8 || SM >= 90 ? 16 : SM >= 75 ? 8 : 4;
  if (Ty.A == Type::TF32)
    BlockSize = I.Op == Opcode::WmmaMma ? 4 : BlockSize / 2;
  if (SM >= 90) {
    How = IsFp8 ? Method::Widened : Method::Blocks;
    return;
  }
  FractionBits = IsFp8 ? 13 : SM >= 75 ? 24 : 23;
  Floor = SumType == Type::F32 ? -132 : SM >= 75 ? -20 : -19;
}

/// The element of \p Column that element \p Index of \p Row multiplies.
static Term partnerOf(const Line &Row, size_t Index, const Line &Column) {
  return Column.Elements[Row.Places.empty() ? Index : Row.Places[Index]];
}

uint64_t DotProduct::addIntegers(const Line &Row, const Line &Column,
                                 double C) const {
  auto Sum = int64_t(C);
  for (auto [Index, Element] : enumerate(Row.Elements)) {
    auto A = int64_t(Element.Value);
    auto B = int64_t(partnerOf(Row, Index, Column).Value);
    Sum += IsXor ? A ^ B : A * B;
  }
  return Lo_32(Saturates ? std::clamp<int64_t>(Sum, INT32_MIN, INT32_MAX)
                         : Sum);
}

uint64_t DotProduct::addDoubles(const Line &Row, const Line &Column,
                                double C) const {
  APFloat Sum(C);
  for (auto [Left, Right] : zip_equal(Row.Elements, Column.Elements)) {
    APFloat A(Left.Value), B(Right.Value), Next = A;
    Next.fusedMultiplyAdd(B, Sum, Mode);
    Sum = settleNaN(Next, {&B, &Sum, &A});
  }
  return Sum.bitcastToAPInt().getZExtValue();
}

/// Each product of two halves is exact as a float.
static float addSingles(const Line &Row, const Line &Column, float C) {
  float Sum = 0;
  for (auto [Left, Right] : zip_equal(Row.Elements, Column.Elements))
    Sum += float(Left.Value * Right.Value);
  return Sum + C;
}

/// A zero result is positive, which adding zero sees to.
double DotProduct::roundSum(double Sum) const {
  if (Sum == 0)
    return 0;
  if (SumType == Type::F16)
    return roundTo(Type::F16, Sum).convertToDouble() + 0.0;
  if (std::ilogb(Sum) >= 128)
    return Sum * HUGE_VAL;
  int LastBit = std::max(std::ilogb(Sum) - std::min(FractionBits, 23), -149);
  return std::ldexp(std::trunc(std::ldexp(Sum, -LastBit)), LastBit) + 0.0;
}

/// The terms are aligned to an exponent of at least \p Least.
double DotProduct::addBlock(ArrayRef<Term> Terms, Term C, int Least) const {
  double Plain = C.Value;
  int Largest = C.Value != 0 ? std::max(Least, C.Exponent) : Least;
  for (Term Product : Terms) {
    Plain += Product.Value;
    if (Product.Value != 0)
      Largest = std::max(Largest, Product.Exponent);
  }
  if (!std::isfinite(Plain))
    return Plain;

  // Counted in the last bit that is kept, a term is cut by making it whole.
  double Scale = std::ldexp(1.0, FractionBits - Largest);
  auto Sum = int64_t(C.Value * Scale);
  for (Term Product : Terms)
    Sum += int64_t(Product.Value * Scale);
  return roundSum(double(Sum) / Scale);
}

double DotProduct::addBlocks(const Line &Row, const Line &Column,
                             Term C) const {
  Term Scale = Row.Scales.empty() ? Term{1} : Row.Scales[0] * Column.Scales[0];
  SmallVector<Term, 32> Terms(Row.Elements.size());
  for (auto [Index, Product] : enumerate(Terms))
    Product = Row.Elements[Index] * partnerOf(Row, Index, Column) * Scale;
  for (ArrayRef<Term> Left = Terms; !Left.empty();) {
    ArrayRef<Term> Block = Left.take_front(BlockSize);
    C = asTerm(SumType, addBlock(Block, C, Floor));
    Left = Left.drop_front(Block.size());
  }
  return C.Value;
}

double DotProduct::addWidened(const Line &Row, const Line &Column,
                              double C) const {
  SmallVector<Term, 16> Halves[2];
  for (auto [Index, Element] : enumerate(Row.Elements))
    Halves[Index % 4 >= 2].push_back(
        asTerm(Type::F16, Element.Value) *
        asTerm(Type::F16, partnerOf(Row, Index, Column).Value));
  Term Sum;
  for (ArrayRef<Term> Half : Halves)
    Sum = asTerm(SumType, addBlock(Half, Sum, Floor));
  return (roundTo(SumType, Sum.Value) + roundTo(SumType, C)).convertToDouble();
}

/// Each unit of products is added exactly, and has its scales' exponent.
double DotProduct::addUnits(const Line &Row, const Line &Column, Term C) const {
  constexpr size_t UnitSize = 16;
  SmallVector<Term, 6> Units(Row.Elements.size() / UnitSize);
  int Least = Floor;
  for (auto [Number, Unit] : enumerate(Units)) {
    size_t Part = Number * Row.Scales.size() / Units.size();
    Term Scale = Row.Scales[Part] * Column.Scales[Part];
    for (size_t Index : seq(Number * UnitSize, (Number + 1) * UnitSize)) {
      Term Product = Row.Elements[Index] * partnerOf(Row, Index, Column);
      Unit.Value += Product.Value;
      // It counts even if its products cancel, or a scale is zero.
      if (Product.Value != 0)
        Least = std::max(Least, Scale.Exponent);
    }
    Unit = Unit * Scale;
  }
  return addBlock(Units, C, Least);
}

double DotProduct::addFloats(const Line &Row, const Line &Column,
                             double C) const {
  if (How == Method::Singles)
    return addSingles(Row, Column, float(C));
  if (How == Method::Widened)
    return addWidened(Row, Column, C);
  Term Start =
      asTerm(SumType, C) * Term{std::ldexp(1.0, -InputShift), -InputShift};
  return How == Method::Units ? addUnits(Row, Column, Start)
                              : addBlocks(Row, Column, Start);
}

uint64_t DotProduct::operator()(const Line &Row, const Line &Column,
                                uint64_t C) const {
  double Start = decodeElement(Ty.C, C).Value;
  if (How == Method::Integers)
    return addIntegers(Row, Column, Start);
  if (How == Method::Doubles)
    return addDoubles(Row, Column, Start);
  double Sum = addFloats(Row, Column, Start);
  if (Ty.D == Type::F32 && !std::isnan(Sum))
    return std::bit_cast<uint32_t>(float(Sum));
  return settleNaN(roundTo(Ty.D, Sum)).bitcastToAPInt().getZExtValue();
}

} // namespace ptx2ir::sim
