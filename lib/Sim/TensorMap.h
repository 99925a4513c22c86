//===- TensorMap.h - What the bytes of a tensor map say -------------------===//

#ifndef PTX2IR_LIB_SIM_TENSORMAP_H
#define PTX2IR_LIB_SIM_TENSORMAP_H

#include "Thread.h"

#include "ptx2ir/tensor_map.h"

namespace ptx2ir::sim {

/// A number for each dimension of a tensor, the innermost first.
using PerDimension = std::array<int64_t, PTX2IR_MAX_RANK>;

struct TensorMap {
  ptx2ir_map_kind Kind = PTX2IR_MAP_TILED;
  ptx2ir_tensor_type Element = PTX2IR_TENSOR_U8;
  unsigned Rank = 0;
  uint64_t Address = 0;
  /// Strides are in bytes, and the first is not used.
  PerDimension Sizes = {}, Strides = {};
  /// Of an im2col map, the box has only the channels and the pixels.
  PerDimension Box = {}, Steps = {};
  /// For W, H and D.
  PerDimension LowerCorner = {}, UpperCorner = {};
  /// With an interleave, dimension 0 counts slices of so many bytes.
  unsigned SliceBytes = 0;
  /// The bytes that a swizzle permutes, or 0, and those that it keeps together.
  unsigned SwizzleSpan = 0, SwizzleAtom = 16;
  bool FlipsHalves = false, FillsWithNaN = false;

  /// Those of an element in global memory.
  unsigned elementBits() const;
  /// Whether 16 elements of 4 or 6 bits take 16 bytes of shared memory.
  bool isPadded() const {
    return Element == PTX2IR_TENSOR_B4_PADDED ||
           Element == PTX2IR_TENSOR_B6_PADDED;
  }
  /// The shared bytes that a row of the box fills.
  uint64_t rowBytes() const;
  /// How far a tile reaches along \p D. An interleave puts the slices of a
  /// pixel's channels just inside N (NC/8DHWC8), and a copy takes only one.
  int64_t side(unsigned D) const;
};

/// The map at \p Where, if it is valid for the current instruction, which is a
/// tensor copy. Otherwise this faults.
std::optional<TensorMap> readTensorMap(Thread &T, Pointer Where);

/// Whether a tensor copy or reduction writes to the tensor.
inline bool isTensorStore(const Instruction &I) {
  return I.has(ptx::Modifier::BulkGroup);
}

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_TENSORMAP_H
