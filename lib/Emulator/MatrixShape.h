//===- MatrixShape.h - Where a matrix instruction has its elements --------===//

#ifndef PTX2IR_LIB_EMULATOR_MATRIXSHAPE_H
#define PTX2IR_LIB_EMULATOR_MATRIXSHAPE_H

namespace ptx2ir::emu {

/// For each block, D = A * B + C. D has Size rows and columns, and A has Depth
/// columns. Waves have 64 lanes in generation 9, and otherwise 32.
struct MatrixShape {
  unsigned Generation;
  unsigned Size, Depth, Blocks;
  unsigned FactorBits;

  /// Elements count from the low bits of an operand's first register.
  struct Place {
    unsigned Lane, Element;
  };

  /// \p Line is a row of A, or a column of B. Generation 11 wants a copy of
  /// each factor 16 lanes further on.
  Place ofFactor(unsigned Block, unsigned Line, unsigned K) const {
    if (Generation == 11)
      return {Line, K};
    // A lane has a run of adjacent k, and the next run goes to the next lanes.
    unsigned Lines = Size * Blocks,
             Groups = (Generation == 9 ? 64 : 32) / Lines;
    unsigned Run = Generation == 9 ? Depth / Groups : 64 / FactorBits;
    return {K / Run % Groups * Lines + Block * Size + Line,
            K / (Run * Groups) * Run + K % Run};
  }

  /// Of C and D, whose elements have 32 bits.
  Place ofSum(unsigned Block, unsigned Row, unsigned Column) const {
    // A lane has a run of adjacent rows. Runs fill the lanes, then registers.
    unsigned Run = Generation == 9 ? 4 : Generation == 11 ? 1 : 8;
    unsigned Groups = (Generation == 9 ? 64 : 32) / Size;
    unsigned Number = (Block * Size + Row) / Run;
    return {Number % Groups * Size + Column, Number / Groups * Run + Row % Run};
  }
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_MATRIXSHAPE_H
