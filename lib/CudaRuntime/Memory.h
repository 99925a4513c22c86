//===- Memory.h - The memory that CUDA knows of ---------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_MEMORY_H
#define PTX2IR_LIB_CUDARUNTIME_MEMORY_H

#include "Advice.h"

#include <optional>

namespace ptx2ir::cuda {

/// How memory came to be known, which decides what may release it.
enum class Origin {
  /// cudaMalloc() or cudaMallocManaged().
  Malloc,
  HostAlloc,
  Registered,
  Pool,
  /// cuMemMap().
  Mapping,
  /// Another part of the runtime, as for a module's variable.
  Variable
};

class Pool;

struct Allocation {
  Allocation(Origin From, cudaMemoryType Type, void *Start, size_t Size);

  const Origin From;
  const cudaMemoryType Type;
  char *const Start;
  const size_t Size;
  /// No other allocation of the process has had it.
  const uint64_t Id;
  /// Frees the bytes, if they are ours.
  std::shared_ptr<void> Storage;
  std::shared_ptr<Pool> FromPool;
  /// Those of cudaHostAlloc() or cudaHostRegister().
  unsigned HostFlags = 0;
  /// What the device and the host may do. Only a mapping restricts them.
  std::atomic<cudaMemAccessFlags> DeviceAccess =
                                      cudaMemAccessFlagsProtReadWrite,
                                  HostAccess = cudaMemAccessFlagsProtNone;
  /// Whether synchronous copies and fills must wait even so.
  std::atomic<bool> SyncsOperations = false;
  Advice Advised;
};
using AllocationRef = std::shared_ptr<Allocation>;

inline bool isAccess(cudaMemAccessFlags Flags) {
  return Flags == cudaMemAccessFlagsProtNone ||
         Flags == cudaMemAccessFlagsProtRead ||
         Flags == cudaMemAccessFlagsProtReadWrite;
}

size_t pageSize();
size_t totalMemory();
size_t freeMemory();

/// Returns aligned bytes, or null if there is no room.
void *allocateBytes(size_t Size, cudaMemoryType Type);
void freeBytes(void *Start, size_t Size, cudaMemoryType Type);
/// Bytes that are freed with the last pointer to them, or null.
std::shared_ptr<void> shareBytes(size_t Size, cudaMemoryType Type);

/// Makes \p A known. Registered memory is refused if it overlaps any that is.
bool publish(const AllocationRef &A);
/// Forgets the allocation at \p Start, if it has one of \p Origins. Its bytes
/// last as long as the result.
AllocationRef withdraw(const void *Start,
                       std::initializer_list<Origin> Origins);
/// Returns null if \p Address is in ordinary host memory.
AllocationRef findAllocation(const void *Address);

/// These go with the current context.
cudaError_t allocate(void **Result, size_t Size, cudaMemoryType Type,
                     unsigned HostFlags = 0);
cudaError_t registerHostMemory(void *Start, size_t Size, unsigned Flags);

void addVariable(void *Address, size_t Size, cudaMemoryType Type);
void removeVariable(void *Address);

/// How many bytes from \p Address on can be used for \p Access, or nothing if
/// it is in ordinary host memory.
std::optional<size_t>
bytesFrom(const void *Address,
          cudaMemAccessFlags Access = cudaMemAccessFlagsProtRead);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_MEMORY_H
