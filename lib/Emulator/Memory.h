//===- Memory.h - Global memory -------------------------------------------===//

#ifndef PTX2IR_LIB_EMULATOR_MEMORY_H
#define PTX2IR_LIB_EMULATOR_MEMORY_H

#include "llvm/ADT/ArrayRef.h"

#include <map>

namespace ptx2ir::emu {

using Bytes = std::vector<uint8_t>;

/// The flat addresses at which LDS and scratch start.
constexpr uint64_t SharedAperture = uint64_t(1) << 60,
                   PrivateAperture = uint64_t(2) << 60;

/// Stands for what an earlier wave left behind. It is the same in every run.
void fillWithGarbage(llvm::MutableArrayRef<uint32_t> Words);
Bytes makeGarbage(size_t Size);

class GlobalMemory {
public:
  /// Addresses that are far from all others.
  uint64_t reserve(uint64_t Size);
  /// Backs reserved addresses with zeros.
  llvm::MutableArrayRef<uint8_t> map(uint64_t Address, uint64_t Size,
                                     bool IsWritable);
  /// Maps \p Contents, padded as a GPU's allocator would, and returns where.
  uint64_t allocate(llvm::ArrayRef<uint8_t> Contents, bool IsWritable);

  /// Null unless all \p Size bytes are mapped, and writable if need be.
  uint8_t *find(uint64_t Address, uint64_t Size, bool ForWriting = false);

private:
  struct Mapping {
    Bytes Data;
    bool IsWritable;
  };
  std::map<uint64_t, Mapping, std::greater<>> Mappings;
  uint64_t NextAddress = uint64_t(1) << 40;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_MEMORY_H
