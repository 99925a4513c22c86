//===- HostMemory.h - The host's memory, as segments ----------------------===//

#ifndef PTX2IR_LIB_SIM_HOSTMEMORY_H
#define PTX2IR_LIB_SIM_HOSTMEMORY_H

#include "ptx2ir/Sim/Device.h"

namespace ptx2ir::sim {

inline uint64_t hostAddress(llvm::ArrayRef<uint8_t> Bytes) {
  return reinterpret_cast<uintptr_t>(Bytes.data());
}

/// Joins those that overlap, so that each byte has one segment. Buffers that
/// only touch are joined too, as they may be parts of one array. Variables that
/// touch stay apart, so that an access can't straddle them.
std::vector<HostBuffer> joinHostMemory(llvm::ArrayRef<HostBuffer> Variables,
                                       llvm::ArrayRef<HostBuffer> Buffers);

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_HOSTMEMORY_H
