//===- TensorBox.h - Which bytes a tensor copy moves ----------------------===//

#ifndef PTX2IR_LIB_SIM_TENSORBOX_H
#define PTX2IR_LIB_SIM_TENSORBOX_H

#include "TensorMap.h"

namespace ptx2ir::sim {

/// The elements that take 16 bytes of shared memory. No swizzle splits them.
struct Chunk {
  static constexpr unsigned Size = 16;

  /// Where they lie in the tile, before the swizzle.
  uint64_t Offset = 0;
  /// The global address of the first, and how many bytes from there are within
  /// the tensor.
  uint64_t Address = 0;
  unsigned BytesInside = 0;
};

/// The chunks that the current instruction moves from or to the box at
/// \p Coordinates. After a fault there are none.
std::vector<Chunk> chunksOf(const Thread &T, const TensorMap &Map,
                            const ptx::Operand &Coordinates);

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_TENSORBOX_H
