//===- Fragments.h - The part of a matrix that each lane holds ------------===//

#ifndef PTX2IR_LIB_SIM_FRAGMENTS_H
#define PTX2IR_LIB_SIM_FRAGMENTS_H

#include "DotProduct.h"
#include "Warp.h"

#include "llvm/ADT/Sequence.h"

namespace ptx2ir::sim {

/// D is laid out like C.
enum class Role { A, B, C };

struct Coordinates {
  unsigned Row = 0, Column = 0;
  /// Which of the four products of `mma.m8n8k4` on f16, or 0.
  unsigned Product = 0;
};

/// One matrix operand of an instruction, or of `wgmma` a warp's 16 rows. Of a
/// sparse A, it is the stored half.
struct Fragment {
  Fragment(const Instruction &I, Role Which, Type Ty);

  /// Where element \p Index of \p Lane belongs.
  Coordinates locate(unsigned Lane, unsigned Index) const;
  /// The elements that \p T has in \p Registers.
  llvm::SmallVector<llvm::APInt> read(const Thread &T,
                                      const ptx::Operand &Registers) const;
  void write(Thread &T, const ptx::Operand &Registers,
             llvm::ArrayRef<llvm::APInt> Elements) const;
  /// The rows of A or the columns of B, one product after another.
  std::vector<Line> gather(Warp &W, const ptx::Operand &Registers) const;
  /// Makes \p Lines, the rows of this A, sparse. The metadata is operand \p
  /// Index, and the selector follows it.
  void spread(Warp &W, unsigned Index, llvm::MutableArrayRef<Line> Lines) const;
  /// Writes to this D, which is operand 0, the product of \p A and \p B plus
  /// the \p Addends in a fragment like \p C, or else plus zero.
  void multiply(Warp &W, const DotProduct &Dot, llvm::ArrayRef<Line> A,
                llvm::ArrayRef<Line> B, const Fragment &C,
                const ptx::Operand *Addends) const;

  const Instruction &I;
  const Role Which;
  const Encoding Format;
  unsigned Rows, Columns, Products, ElementsPerLane;
};

inline bool isSparse(const Instruction &I) {
  return I.has(ptx::Modifier::Sp) || I.has(ptx::Modifier::SpOrderedMetadata);
}

/// Whether all 32 lanes are \p Members, at one instruction. If not, it faults.
bool checkWholeWarp(Warp &W, LaneMask Members, const Instruction &I);
/// Executes an instruction that only waits for what is here done at once.
inline void meet(Warp &W, LaneMask Members, const Instruction &I) {
  checkWholeWarp(W, Members, I);
}
/// The value of \p Op, which must be the same in all lanes of a whole warp.
uint64_t uniformBits(Warp &W, const ptx::Operand &Op, llvm::StringRef What);

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_FRAGMENTS_H
