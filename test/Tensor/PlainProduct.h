//===- PlainProduct.h - Matrices, and their product by three loops --------===//

#ifndef PTX2IR_TEST_TENSOR_PLAINPRODUCT_H
#define PTX2IR_TEST_TENSOR_PLAINPRODUCT_H

#include "BlockCase.h"

namespace ptx2ir::test {

struct ProductShape {
  ptx::Type D, A, B;
  unsigned M = 0, N = 0;
  bool IsSparse = false;
  /// How many block scales a line has. With several, fp4 takes half a byte.
  unsigned Scales = 0;
  ptx::Type Scale = ptx::Type::UE8M0;

  /// The bits that a factor's element takes in a register.
  unsigned bits() const;
  /// The elements that are stored of a row of A, and the whole of k.
  unsigned stored() const { return Scales % 3 || !Scales ? 256 / bits() : 96; }
  unsigned depth() const { return stored() << IsSparse; }
};

/// What the elements of a product are.
enum class Values {
  /// Floats are small whole numbers, so that every sum is exact.
  Small,
  /// A has any finite codes, and each column of B picks one of them.
  AnyInA,
  /// Anything at all, so that only the simulator knows the result.
  Awkward
};

/// All matrices hold codes. B is kept by columns.
struct PlainProduct {
  PlainProduct(const ProductShape &Shape, Values Kind, RandomBits &R);
  /// Every row and column is that of \p Case, whose k counts stored elements.
  PlainProduct(const ProductShape &Shape, const DotProduct &Case);

  /// The codes of D.
  Table solve() const;
  /// A line of A or B, as registers or tensor memory hold it.
  Words pack(ptx::Type Ty, llvm::ArrayRef<uint32_t> Line) const;

  /// These give words of a \p Thread in a warpgroup, whose warps have 16 rows
  /// each. The threads that \p Selector doesn't name have other metadata.
  Words fragmentOfA(unsigned Thread) const;
  Words fragmentOfSums(const Table &Sums, unsigned Thread) const;
  uint32_t metadataOf(unsigned Thread, unsigned Selector) const;
  /// A word of the metadata of \p Row. For wide elements it has four chunks of
  /// that row and of the one 8 away, and otherwise eight chunks.
  uint32_t metadataWord(unsigned Row, unsigned Index) const;

  ProductShape Shape;
  Table A, B, C, Metadata, ScalesOfA, ScalesOfB;
  bool NegatesA = false, NegatesB = false, AddsC = true, Saturates = false;
  /// C is divided by 2 to this power.
  unsigned InputShift = 0;

private:
  unsigned placeOf(unsigned Row, unsigned Index) const;

  /// Every element of D, if they are given.
  std::optional<uint32_t> Given;
};

/// Sums that show how a tensor core rounds, from the rules in docs/tensor.md.
struct RoundingSuite {
  ProductShape Shape;
  std::vector<DotProduct> Cases;
};

/// Those for `wgmma` and `tcgen05.mma` on elements of 16 or 32 bits.
std::vector<RoundingSuite> getWideSuites();
/// Those for the kinds of narrower elements, in `tcgen05.mma` and `mma`.
std::vector<RoundingSuite> getNarrowSuites();

} // namespace ptx2ir::test

#endif // PTX2IR_TEST_TENSOR_PLAINPRODUCT_H
