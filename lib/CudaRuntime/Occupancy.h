//===- Occupancy.h - How many blocks a multiprocessor holds ---------------===//
//
// These are the answers of the GPU that the program was compiled for. None has
// more room than the scheduler's multiprocessor, so that many blocks do run at
// once.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_OCCUPANCY_H
#define PTX2IR_LIB_CUDARUNTIME_OCCUPANCY_H

#include "Module.h"

namespace ptx2ir::cuda {

size_t staticShared(const Kernel &K);
size_t maxDynamicShared(const Kernel &K);
/// The largest block that there are registers for, within the kernel's bounds.
unsigned maxThreads(const Kernel &K);

/// As on a GPU, this takes no account of the kernel's launch bounds.
int blocksPerSM(const Kernel &K, unsigned Threads, size_t SharedBytes);
/// The same, if the kernel took no registers.
int blocksPerSMIgnoringRegisters(const Kernel &K, unsigned Threads,
                                 size_t SharedBytes);

/// blocksPerSM(), with arguments from the user.
cudaError_t getOccupancy(const Kernel &K, int Threads, size_t SharedBytes,
                         unsigned Flags, int *Blocks);
/// The most dynamic shared memory that leaves room for so many \p Blocks.
cudaError_t getAvailableShared(const Kernel &K, int Blocks, int Threads,
                               size_t *Bytes);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_OCCUPANCY_H
