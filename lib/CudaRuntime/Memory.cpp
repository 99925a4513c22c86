//===- Memory.cpp - The memory that CUDA knows of -------------------------===//
//
// Allocations come from the C library, in exactly the size that was asked for,
// so that AddressSanitizer knows where each ends. The checks have arenas
// instead.
//
//===----------------------------------------------------------------------===//

#include "Memory.h"
#include "Checking/Regions.h"
#include "Checks.h"
#include "Limits.h"

#include <algorithm>
#include <cstdlib>
#include <unistd.h>

namespace ptx2ir::cuda {

namespace {
struct Allocations {
  std::mutex Mutex;
  std::map<const char *, AllocationRef> ByStart;
};
} // namespace

static std::atomic<uint64_t> LastId;

Allocation::Allocation(Origin From, cudaMemoryType Type, void *Start,
                       size_t Size)
    : From(From), Type(Type), Start(static_cast<char *>(Start)), Size(Size),
      Id(++LastId), Advised(Size) {}

size_t pageSize() { return sysconf(_SC_PAGESIZE); }

size_t totalMemory() {
  static const size_t Bytes = sysconf(_SC_PHYS_PAGES) * pageSize();
  return Bytes;
}

size_t freeMemory() {
  std::scoped_lock Lock(global<Allocations>().Mutex);
  size_t Used = 0;
  for (const auto &[Start, A] : global<Allocations>().ByStart)
    if (A->Type != cudaMemoryTypeHost && A->From != Origin::Variable)
      Used += A->Size;
  return totalMemory() - std::min(totalMemory(), Used);
}

void *allocateBytes(size_t Size, cudaMemoryType Type) {
  if (Size > totalMemory())
    return nullptr;
  if (isChecking())
    return allocateApart(Size, Type);
  // A GPU takes allocations from large pages, so programs get away with writing
  // a little past one, as CUTLASS's own tests do. That must not reach the C
  // heap.
  size_t Slack = __asan_init ? 0 : 4096;
  void *Start = nullptr;
  return posix_memalign(&Start, limits::Alignment, Size + Slack) ? nullptr
                                                                 : Start;
}

void freeBytes(void *Start, size_t Size, cudaMemoryType Type) {
  if (isChecking())
    freeApart(Start, Size, Type);
  else
    std::free(Start);
}

std::shared_ptr<void> shareBytes(size_t Size, cudaMemoryType Type) {
  void *Start = allocateBytes(Size, Type);
  if (!Start)
    return nullptr;
  return {Start, [Size, Type](void *Freed) {
            noteFreed(Freed);
            freeBytes(Freed, Size, Type);
          }};
}

bool publish(const AllocationRef &A) {
  auto &[Mutex, ByStart] = global<Allocations>();
  std::scoped_lock Lock(Mutex);
  auto Next = ByStart.lower_bound(A->Start + A->Size);
  if (Next != ByStart.begin()) {
    const Allocation &Before = *std::prev(Next)->second;
    // What a program has registered and then freed may be handed out again.
    if (A->From == Origin::Registered && Before.Start + Before.Size > A->Start)
      return false;
  }
  ByStart.insert_or_assign(A->Start, A);
  return true;
}

AllocationRef withdraw(const void *Start,
                       std::initializer_list<Origin> Origins) {
  auto &[Mutex, ByStart] = global<Allocations>();
  std::unique_lock Lock(Mutex);
  auto It = ByStart.find(static_cast<const char *>(Start));
  if (It == ByStart.end() || !std::ranges::count(Origins, It->second->From))
    return nullptr;
  AllocationRef A = std::move(It->second);
  ByStart.erase(It);
  Lock.unlock();
  disown(A.get());
  if (A->From == Origin::Registered)
    noteGone(Start);
  return A;
}

AllocationRef findAllocation(const void *Address) {
  auto &[Mutex, ByStart] = global<Allocations>();
  const char *Byte = static_cast<const char *>(Address);
  std::scoped_lock Lock(Mutex);
  auto It = ByStart.upper_bound(Byte);
  if (It == ByStart.begin())
    return nullptr;
  const AllocationRef &A = std::prev(It)->second;
  return size_t(Byte - A->Start) < A->Size ? A : nullptr;
}

static bool publishInContext(const AllocationRef &A) {
  if (!publish(A))
    return false;
  noteAllocated(*A);
  own(A.get(), [A] { withdraw(A->Start, {A->From}); });
  return true;
}

cudaError_t allocate(void **Result, size_t Size, cudaMemoryType Type,
                     unsigned HostFlags) {
  if (cudaError_t Error = give(Result, nullptr); Error || !Size)
    return Error;
  std::shared_ptr<void> Storage = shareBytes(Size, Type);
  *Result = Storage.get();
  if (!*Result)
    return cudaErrorMemoryAllocation;
  auto A = std::make_shared<Allocation>(
      Type == cudaMemoryTypeHost ? Origin::HostAlloc : Origin::Malloc, Type,
      *Result, Size);
  A->Storage = std::move(Storage);
  A->HostFlags = HostFlags;
  publishInContext(A);
  return cudaSuccess;
}

cudaError_t registerHostMemory(void *Start, size_t Size, unsigned Flags) {
  auto A = std::make_shared<Allocation>(Origin::Registered, cudaMemoryTypeHost,
                                        Start, Size);
  A->HostFlags = Flags;
  return require(publishInContext(A), cudaErrorHostMemoryAlreadyRegistered);
}

void addVariable(void *Address, size_t Size, cudaMemoryType Type) {
  publish(std::make_shared<Allocation>(Origin::Variable, Type, Address, Size));
}

void removeVariable(void *Address) { withdraw(Address, {Origin::Variable}); }

std::optional<size_t> bytesFrom(const void *Address,
                                cudaMemAccessFlags Access) {
  AllocationRef A = findAllocation(Address);
  if (!A)
    return std::nullopt;
  const char *Start = static_cast<const char *>(Address), *End = Start;
  if (A->From != Origin::Mapping)
    return A->Start + A->Size - Start;
  // Mappings that touch make one range.
  for (; A && A->From == Origin::Mapping &&
         (A->DeviceAccess | A->HostAccess) >= Access;
       A = findAllocation(End))
    End = A->Start + A->Size;
  return End - Start;
}

} // namespace ptx2ir::cuda
