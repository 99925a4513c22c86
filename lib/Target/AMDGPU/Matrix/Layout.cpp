//===- Layout.cpp - Which lane and register hold which element ------------===//

#include "Layout.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

Position deposit(unsigned Number, ArrayRef<Position> Meanings) {
  Position P = 0;
  for (auto [Index, Bit] : enumerate(Meanings))
    P |= Number >> Index & 1 ? Bit : 0;
  return P;
}

unsigned extract(Position P, ArrayRef<Position> Meanings) {
  unsigned Number = 0;
  for (auto [Index, Bit] : enumerate(Meanings))
    Number |= P & Bit ? 1 << Index : 0;
  return Number;
}

Bits split(Position P) {
  Bits Meanings;
  for (; P; P &= P - 1)
    Meanings.push_back(P & -P);
  return Meanings;
}

/// The bits from \p First on of a coordinate that is below \p End.
static Position span(Position First, Position End) { return End - First; }

static Layout getSumLayout(ptx2ir_product Form, bool IsHalf) {
  if (isDiagonal(Form))
    return IsHalf ? Layout{{N0}, {M0, M1, M3, Batch, M2}, {N1, N2}}
                  : Layout{{}, {M0, N1, M3, Batch, M2}, {N0, M1, N2}};
  Layout L = {{},
              {N1, N2, M0, M1, M2},
              split(span(M3, Form.m * M0) | span(N3, Form.n * N0))};
  Bits &Lowest = IsHalf ? L.Elements : L.Words;
  Lowest.insert(Lowest.begin(), N0);
  return L;
}

static Layout getFactorLayout(ptx2ir_product Form, bool IsA) {
  Position Line = IsA ? M0 : N0;
  if (isDiagonal(Form)) {
    if (IsA ? Form.transposes_a : Form.transposes_b)
      return {{Line}, {K0, K1, 8 * Line, Batch, 4 * Line}, {2 * Line}};
    return {{K0}, {Line, 2 * Line, 8 * Line, Batch, 4 * Line}, {K1}};
  }
  Position Word = (isInteger(Form) ? 4 : 2) * K0;
  Bits Lines = split(span(8 * Line, (IsA ? Form.m : Form.n) * Line));
  Layout L = {split(span(K0, Word)),
              {Word, 2 * Word, Line, 2 * Line, 4 * Line},
              split(span(4 * Word, Form.k * K0))};
  L.Words.insert(IsA ? L.Words.begin() : L.Words.end(), Lines.begin(),
                 Lines.end());
  return L;
}

Layout getPtxLayout(ptx2ir_product Form, Operand Which) {
  if (Which == OpA || Which == OpB)
    return getFactorLayout(Form, Which == OpA);
  return getSumLayout(Form,
                      (Which == OpC ? Form.c : Form.d) == PTX2IR_NUMBER_F16);
}

} // namespace ptx2ir::amdgpu
