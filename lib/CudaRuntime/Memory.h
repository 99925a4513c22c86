//===- Memory.h - The memory that CUDA knows of, and copies of it ---------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_MEMORY_H
#define PTX2IR_LIB_CUDARUNTIME_MEMORY_H

#include "Api.h"

#include <optional>

namespace ptx2ir::cuda {

size_t totalMemory();

void addVariable(void *Address, size_t Size, cudaMemoryType Type);
void removeVariable(void *Address);

/// How many bytes of its allocation remain from \p Address on, or nothing if
/// it is in ordinary host memory.
std::optional<size_t> bytesFrom(const void *Address);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_MEMORY_H
