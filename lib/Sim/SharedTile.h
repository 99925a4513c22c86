//===- SharedTile.h - A matrix in shared memory, from its descriptor ------===//

#ifndef PTX2IR_LIB_SIM_SHAREDTILE_H
#define PTX2IR_LIB_SIM_SHAREDTILE_H

#include "DotProduct.h"
#include "Thread.h"

namespace ptx2ir::sim {

/// The \p Width bits of \p Descriptor from bit \p First up.
inline unsigned fieldOf(uint64_t Descriptor, unsigned First,
                        unsigned Width = 1) {
  return Descriptor >> First & llvm::maskTrailingOnes<uint64_t>(Width);
}

/// An operand of the instruction that a thread is issuing. After a fault, it
/// reads as zeros.
class SharedTile {
public:
  /// The tile is in the shared memory of \p Owner. If \p IsTransposed, it runs
  /// along m or n, and otherwise along k.
  SharedTile(Thread &T, const Block &Owner, uint64_t Descriptor,
             bool IsTransposed);

  /// \p Count rows of A or columns of B from \p First on, of \p Length
  /// elements.
  std::vector<Line> readLines(Encoding Format, unsigned First, unsigned Count,
                              unsigned Length) const;
  /// The \p Count codes of \p Bits each that start a \p Chunk of 16 bytes. A
  /// \p Row is what lies along memory, so if the tile is transposed, it is a k.
  llvm::SmallVector<uint32_t, 16>
  readChunk(unsigned Row, unsigned Chunk, unsigned Count, unsigned Bits) const;

private:
  void decodeTensorMemoryFields();
  void checkSuits(Encoding Format, unsigned Length) const;
  void reject(const llvm::Twine &Why) const;
  uint64_t locate(unsigned Row, unsigned Byte) const;

  Thread &T;
  const Block &Owner;
  const uint64_t Descriptor;
  const bool IsTransposed;
  /// The ISA's start address, and its leading and stride byte offsets.
  const uint64_t Start, Leading, Stride;
  const unsigned BaseOffset;
  /// The swizzle permutes the atoms of each span. With none, the two are equal.
  unsigned Span, AtomBytes = 16;
  /// Whether Leading is the address at which the rows go on.
  bool IsSplit = false;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_SHAREDTILE_H
