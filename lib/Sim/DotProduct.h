//===- DotProduct.h - One element of a matrix product ---------------------===//
//
// Every matrix instruction decodes its operands into lines, and then asks this
// for each element of the result.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_SIM_DOTPRODUCT_H
#define PTX2IR_LIB_SIM_DOTPRODUCT_H

#include "Names.h"

#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace ptx2ir::sim {

class Grid;

/// An element, or a product of elements. A double holds each exactly.
struct Term {
  double Value = 0;
  /// What a tensor core aligns it by. A subnormal has the least exponent of its
  /// format, and a product the sum of its factors'.
  int Exponent = 0;

  Term operator*(Term Other) const {
    return {Value * Other.Value, Exponent + Other.Exponent};
  }
};

/// The element whose code is in the low bits of \p Code.
Term decodeElement(Type Ty, uint64_t Code);

/// Whether \p I is of a kind that has two fp4 elements in a byte.
bool packsNibbles(const Instruction &I);

/// How an instruction keeps the elements of one factor.
struct Encoding {
  Encoding(const Instruction &I, Type Ty);

  /// The element in the low Bits of \p Container.
  Term decode(uint64_t Container) const;

  Type Ty;
  /// The room that an element takes in a register or in tensor memory.
  unsigned Bits;
};

/// A row of A, or a column of B.
struct Line {
  llvm::SmallVector<Term, 0> Elements;
  /// For a sparse row, the k of each element.
  llvm::SmallVector<uint8_t, 0> Places;
  /// With block scaling, one for each equal part of the line.
  llvm::SmallVector<Term, 0> Scales;

  void negate();
  /// Makes this a sparse row of elements that take \p Bits each. \p Metadata
  /// has, in its low four bits, those of the chunk that it is asked for.
  void spread(unsigned Bits, llvm::function_ref<uint64_t(unsigned)> Metadata);
};

/// How many stored elements of \p Bits each share four bits of metadata.
inline unsigned storedPerChunk(unsigned Bits) {
  return Bits == 32 ? 1 : Bits == 4 ? 4 : 2;
}

class DotProduct {
public:
  struct Types {
    Type D, A, B, C;
  };

  /// The way in which \p I adds, on the generation that \p G simulates.
  DotProduct(const Grid &G, const Instruction &I, Types Ty);

  /// The bits of \p C plus the products of \p Row and \p Column.
  uint64_t operator()(const Line &Row, const Line &Column, uint64_t C) const;

  /// Whether an integer sum is clamped.
  bool Saturates;
  /// C is first divided by 2 to this power.
  int InputShift = 0;

private:
  enum class Method {
    Integers,
    Doubles,
    /// Volta's shape from sm_80, which ptxas makes f32 arithmetic of.
    Singles,
    Blocks,
    /// `mma` on fp8 from sm_90, which uses the unit for f16.
    Widened,
    /// The kinds with packed fp4.
    Units
  };

  void chooseBlocks(const Instruction &I, unsigned SM);
  uint64_t addIntegers(const Line &Row, const Line &Column, double C) const;
  uint64_t addDoubles(const Line &Row, const Line &Column, double C) const;
  double addFloats(const Line &Row, const Line &Column, double C) const;
  double addBlocks(const Line &Row, const Line &Column, Term C) const;
  double addWidened(const Line &Row, const Line &Column, double C) const;
  double addUnits(const Line &Row, const Line &Column, Term C) const;
  double addBlock(llvm::ArrayRef<Term> Terms, Term C, int Least) const;
  double roundSum(double Sum) const;

  Method How = Method::Blocks;
  Types Ty;
  /// The type of the sum between blocks.
  Type SumType;
  bool IsXor;
  llvm::RoundingMode Mode;
  size_t BlockSize = SIZE_MAX;
  int FractionBits = 25;
  /// The least exponent that a block is aligned to.
  int Floor;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_DOTPRODUCT_H
