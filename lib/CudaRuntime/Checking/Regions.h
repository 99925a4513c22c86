//===- Regions.h - Telling the checks what memory there is ----------------===//
//
// Memory is allocated and freed by the task that this thread is running, or
// else by the host's present call.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHECKING_REGIONS_H
#define PTX2IR_LIB_CUDARUNTIME_CHECKING_REGIONS_H

#include "Memory.h"

#include "ptx2ir/Runtime/checks.h"

#include <span>

namespace ptx2ir::cuda {

/// What allocateBytes() and freeBytes() do if isChecking().
void *allocateApart(size_t Size, cudaMemoryType Type);
void freeApart(void *Start, size_t Size, cudaMemoryType Type);
/// Whether \p Address could be in such bytes, and so in no others.
bool isApart(const void *Address);

void noteAllocated(const ptx2ir_region &R);
void noteAllocated(const Allocation &A);
/// It replaces any regions that it overlaps, even if it allows no access.
void noteMapped(std::span<char> Range, cudaMemAccessFlags Access);
/// For bytes from allocateBytes(), whose addresses nothing else can get.
void noteFreed(const void *Start);

/// For memory that the program didn't allocate. It starts with a value.
void noteProvided(const void *Start, size_t Size, const char *Name,
                  uint32_t Flags = 0);
/// For addresses that may now come to be the host's.
void noteGone(const void *Start);

/// For what the runtime stores on behalf of the kernel that is calling it.
void noteWritten(const void *Start, size_t Size);

/// While one of these lasts, what this thread frees is what the program has
/// left behind, and so has leaked.
class FreeingLeftovers {
public:
  FreeingLeftovers();
  FreeingLeftovers(const FreeingLeftovers &) = delete;
  ~FreeingLeftovers();
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHECKING_REGIONS_H
