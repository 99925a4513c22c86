//===- PlainCopy.h - A tensor copy, one element at a time -----------------===//

#ifndef PTX2IR_TEST_TENSOR_PLAINCOPY_H
#define PTX2IR_TEST_TENSOR_PLAINCOPY_H

#include "ptx2ir/Harness/Backend.h"
#include "ptx2ir/tensor_map.h"

namespace ptx2ir::test {

using MapConfig = ptx2ir_tensor_map_config;

unsigned bitsOf(ptx2ir_tensor_type Type);

/// A tiled map. Each stride leaves a gap, which no copy may touch.
MapConfig makeMap(ptx2ir_tensor_type Type, llvm::ArrayRef<uint64_t> Dims,
                  llvm::ArrayRef<uint32_t> Box,
                  ptx2ir_swizzle Swizzle = PTX2IR_SWIZZLE_NONE,
                  ptx2ir_interleave Interleave = PTX2IR_INTERLEAVE_NONE);
Bytes encodeMap(const MapConfig &Map);

struct TensorCopy {
  MapConfig Map;
  std::vector<int32_t> At;
  /// "load", "store", or a reduction such as "add".
  llvm::StringRef Action = "load";
  /// "tile", "rows" for gather4 and scatter4, or one that starts "im2col".
  llvm::StringRef Mode = "tile";
  std::vector<uint16_t> Offsets;
  /// The box's shared address.
  uint32_t Start = 0;

  bool loads() const { return Action == "load"; }
  /// The instruction, without operands.
  std::string name() const;
  size_t tensorBytes() const;
  /// Of shared memory from address 0, with some to spare.
  size_t tileBytes() const;
  /// Does the copy, and returns the bytes that an mbarrier is told of.
  uint32_t apply(llvm::MutableArrayRef<uint8_t> Tensor,
                 llvm::MutableArrayRef<uint8_t> Tile) const;
};

} // namespace ptx2ir::test

#endif // PTX2IR_TEST_TENSOR_PLAINCOPY_H
