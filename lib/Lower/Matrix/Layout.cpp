//===- Layout.cpp - Which lane holds which element of a matrix ------------===//

#include "Layout.h"

using namespace llvm;
using ptx2ir::ptx::Modifier;

namespace ptx2ir::lower {

static Position deposit(unsigned Number, ArrayRef<Position> Bits) {
  Position P = 0;
  for (auto [Index, Bit] : enumerate(Bits))
    P += Number >> Index & 1 ? Bit : 0;
  return P;
}

static unsigned extract(Position P, ArrayRef<Position> Bits) {
  unsigned Number = 0;
  for (auto [Index, Bit] : enumerate(Bits))
    Number |= P & Bit ? 1 << Index : 0;
  return Number;
}

Position Layout::position(unsigned Lane, unsigned Element) const {
  return deposit(Lane, LaneBits) + deposit(Element, ElementBits);
}

unsigned Layout::laneOf(Position P) const { return extract(P, LaneBits); }
unsigned Layout::elementOf(Position P) const { return extract(P, ElementBits); }

bool isSparse(const ptx::Instruction &I) {
  return I.has(Modifier::Sp) || I.has(Modifier::SpOrderedMetadata);
}

static constexpr Position C = OneColumn, R = OneRow, M = OneMatrix;

/// m8n8k4 on f16, in which four groups of eight lanes each have a product.
static Layout getVoltaLayout(const ptx::Instruction &I, Matrix Which,
                             ptx::Type Ty) {
  if (Which == Matrix::Accumulator && Ty == ptx::Type::F32)
    return {{R, 2 * C, M, 2 * M, 4 * R}, {C, 2 * R, 4 * C}};
  if (Which == Matrix::Accumulator)
    return {{R, 2 * R, M, 2 * M, 4 * R}, {C, 2 * C, 4 * C}};
  bool IsB = Which == Matrix::B;
  if (I.modifier(ptx::ModifierGroup::Layout, IsB) ==
      (IsB ? Modifier::Col : Modifier::Row))
    return {{R, 2 * R, M, 2 * M, 4 * R}, {C, 2 * C}};
  return {{C, 2 * C, M, 2 * M, 4 * R}, {R, 2 * R}};
}

/// All others are made of tiles of eight rows. A quad has a row of each tile,
/// and a lane has \p Run adjacent elements of that.
static Layout getTiledLayout(unsigned Rows, unsigned Columns, unsigned Run,
                             bool ColumnsFirst) {
  Layout L = {{Run * C, 2 * Run * C, R, 2 * R, 4 * R}, {}};
  auto Span = [&](Position Unit, unsigned From, unsigned To) {
    for (; From < To; From *= 2)
      L.ElementBits.push_back(From * Unit);
  };
  Span(C, 1, Run);
  if (!ColumnsFirst)
    Span(R, 8, Rows);
  Span(C, 4 * Run, Columns);
  if (ColumnsFirst)
    Span(R, 8, Rows);
  return L;
}

Layout getLayout(const ptx::Instruction &I, Matrix Which, ptx::Type Ty) {
  if (I.shape() == ptx::MatrixShape{8, 8, 4} && Ty != ptx::Type::F64)
    return getVoltaLayout(I, Which, Ty);
  ptx::MatrixShape Shape = I.shape();
  if (Which == Matrix::Accumulator)
    return getTiledLayout(Shape.M, Shape.N, 2, /*ColumnsFirst=*/false);
  unsigned PerRegister = std::max(32 / bitWidth(Ty), 1U);
  if (Which == Matrix::B)
    return getTiledLayout(Shape.N, Shape.K, PerRegister, /*ColumnsFirst=*/true);
  return getTiledLayout(Shape.M, Shape.K >> isSparse(I), PerRegister,
                        /*ColumnsFirst=*/false);
}

Layout getMetadataLayout(unsigned UnitBits) {
  if (UnitBits == 16)
    return {{8 * C, 16 * C, R, 2 * R, 4 * R}, {C, 2 * C, 4 * C, 8 * R}};
  return {{8 * R, 16 * C, R, 2 * R, 4 * R}, {C, 2 * C, 4 * C, 8 * C}};
}

} // namespace ptx2ir::lower
