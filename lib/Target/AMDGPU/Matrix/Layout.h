//===- Layout.h - Which lane and register hold which element --------------===//
//
// PTX's layouts and the machine's only rearrange bits: each bit of the number
// of a lane, of a word in the lane, and of an element in the word is one bit of
// a coordinate. So a layout is three lists of those.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_MATRIX_LAYOUT_H
#define PTX2IR_LIB_TARGET_AMDGPU_MATRIX_LAYOUT_H

#include "ptx2ir/Runtime/matrix.h"

#include "llvm/ADT/ArrayRef.h"

#include <vector>

namespace ptx2ir::amdgpu {

/// A place in a product, as a set of these bits.
using Position = unsigned;
/// A lane bit that stands for nothing: lanes that differ in it hold the same.
constexpr Position Repeat = 0;
constexpr Position M0 = 1, M1 = 2, M2 = 4, M3 = 8;
constexpr Position N0 = 1 << 5, N1 = 2 * N0, N2 = 4 * N0, N3 = 8 * N0;
constexpr Position K0 = 1 << 10, K1 = 2 * K0, AnyK = 31 * K0;
/// These choose among separate products: those of an m8n8k4, and of a wave.
constexpr Position Batch = 1 << 15, Warp = 1 << 16;

/// What each bit of a number stands for, the lowest first.
using Bits = std::vector<Position>;

Position deposit(unsigned Number, llvm::ArrayRef<Position> Meanings);
unsigned extract(Position P, llvm::ArrayRef<Position> Meanings);
/// The bits of \p P in rising order, and the reverse.
Bits split(Position P);
inline Position join(llvm::ArrayRef<Position> Meanings) {
  return deposit(~0U, Meanings);
}

struct Layout {
  Bits Elements, Lanes, Words;

  unsigned laneCount() const { return 1 << Lanes.size(); }
  unsigned wordCount() const { return 1 << Words.size(); }
  Position all() const { return join(Elements) | join(Lanes) | join(Words); }
  Position position(unsigned Lane, unsigned Word) const {
    return deposit(Lane, Lanes) | deposit(Word, Words);
  }
  auto operator<=>(const Layout &) const = default;
};

/// Where PTX has a matrix, and where the machine wants it.
struct Relayout {
  Layout Ptx, Machine;

  auto operator<=>(const Relayout &) const = default;
};

enum Operand { OpA, OpB, OpC, OpD };

/// An m8n8k4 is four products. They are taken as the diagonals of two that have
/// 16 rows and columns, so its sums have M3 and no N3.
inline bool isDiagonal(ptx2ir_product Form) { return Form.k == 4; }
inline bool isInteger(ptx2ir_product Form) {
  return Form.d == PTX2IR_NUMBER_S32;
}

/// As the ISA gives it for a dense `mma`. That of `wmma` continues the pattern.
Layout getPtxLayout(ptx2ir_product Form, Operand Which);

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_MATRIX_LAYOUT_H
