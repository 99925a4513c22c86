//===- Memory.cpp - Allocating memory of every kind -----------------------===//
//
// It all comes from the C library, in exactly the size that was asked for, so
// that AddressSanitizer knows where it ends.
//
//===----------------------------------------------------------------------===//

#include "Memory.h"
#include "Capture.h"
#include "Limits.h"

#include <cstdlib>
#include <unistd.h>

using namespace ptx2ir::cuda;

namespace {
/// Which function may release it.
enum class Owner { Free, FreeHost, Unregister, None };

struct Allocation {
  size_t Size;
  cudaMemoryType Type;
  Owner By;
  unsigned Flags = 0;

  bool isFromHeap() const { return By == Owner::Free || By == Owner::FreeHost; }
};

class Allocations {
public:
  void add(void *Start, Allocation A) {
    std::scoped_lock Lock(Mutex);
    ByStart.insert_or_assign(static_cast<char *>(Start), A);
  }

  /// Fails if any of it is known already.
  bool addNew(char *Start, Allocation A) {
    std::scoped_lock Lock(Mutex);
    auto Next = ByStart.lower_bound(Start + A.Size);
    if (Next != ByStart.begin() &&
        std::prev(Next)->first + std::prev(Next)->second.Size > Start)
      return false;
    return ByStart.emplace(Start, A).second;
  }

  bool remove(void *Start, Owner By) {
    std::scoped_lock Lock(Mutex);
    auto It = ByStart.find(static_cast<char *>(Start));
    if (It == ByStart.end() || It->second.By != By)
      return false;
    ByStart.erase(It);
    return true;
  }

  /// The part of an allocation from \p Address on.
  std::optional<Allocation> find(const void *Address) {
    std::scoped_lock Lock(Mutex);
    auto It = ByStart.upper_bound(static_cast<const char *>(Address));
    if (It == ByStart.begin())
      return std::nullopt;
    auto [Start, Rest] = *--It;
    size_t Offset = static_cast<const char *>(Address) - Start;
    if (Offset >= Rest.Size)
      return std::nullopt;
    return Allocation{Rest.Size - Offset, Rest.Type, Rest.By, Rest.Flags};
  }

  size_t bytesOnDevice() {
    std::scoped_lock Lock(Mutex);
    size_t Bytes = 0;
    for (const auto &[Start, A] : ByStart)
      Bytes += A.By == Owner::Free ? A.Size : 0;
    return Bytes;
  }

  void reset() {
    std::scoped_lock Lock(Mutex);
    for (const auto &[Start, A] : ByStart)
      if (A.isFromHeap())
        std::free(Start);
    std::erase_if(ByStart, [](const auto &Entry) {
      return Entry.second.By != Owner::None;
    });
  }

private:
  std::mutex Mutex;
  std::map<char *, Allocation, std::less<>> ByStart;
};

/// Freed memory goes straight back, which each of its settings allows.
struct DefaultPool {
  std::mutex Mutex;
  uint64_t ReleaseThreshold = 0;
};
} // namespace

namespace ptx2ir::cuda {

size_t totalMemory() {
  return size_t(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

void addVariable(void *Address, size_t Size, cudaMemoryType Type) {
  global<Allocations>().add(Address, {Size, Type, Owner::None});
}

void removeVariable(void *Address) {
  global<Allocations>().remove(Address, Owner::None);
}

std::optional<size_t> bytesFrom(const void *Address) {
  std::optional<Allocation> A = global<Allocations>().find(Address);
  return A ? std::optional(A->Size) : std::nullopt;
}

void resetMemory() { global<Allocations>().reset(); }

} // namespace ptx2ir::cuda

/// A GPU takes allocations from large pages, so programs get away with writing
/// a little past one, as CUTLASS's own tests do. That must not reach the C
/// heap.
static size_t slack() { return __asan_init ? 0 : 4096; }

static cudaError_t allocate(void **Result, Allocation A) {
  return unlessFaulted([&] {
    if (cudaError_t Error = give(Result, nullptr); Error || !A.Size)
      return Error;
    if (A.Size > totalMemory() ||
        posix_memalign(Result, limits::Alignment, A.Size + slack()))
      return cudaErrorMemoryAllocation;
    global<Allocations>().add(*Result, A);
    return cudaSuccess;
  });
}

static cudaError_t release(void *Start, Owner By) {
  return unlessFaulted([&] {
    if (!Start)
      return cudaSuccess;
    if (cudaError_t Error = synchronizeDevice())
      return Error;
    if (!global<Allocations>().remove(Start, By))
      return cudaErrorInvalidValue;
    std::free(Start);
    return cudaSuccess;
  });
}

cudaError_t cudaMalloc(void **Result, size_t Size) {
  return allocate(Result, {Size, cudaMemoryTypeDevice, Owner::Free});
}

cudaError_t cudaMallocManaged(void **Result, size_t Size, unsigned Flags) {
  if (Flags != cudaMemAttachGlobal && Flags != cudaMemAttachHost)
    return report(cudaErrorInvalidValue);
  return allocate(Result, {Size, cudaMemoryTypeManaged, Owner::Free});
}

cudaError_t cudaHostAlloc(void **Result, size_t Size, unsigned Flags) {
  if (Flags & ~(cudaHostAllocPortable | cudaHostAllocMapped |
                cudaHostAllocWriteCombined))
    return report(cudaErrorInvalidValue);
  return allocate(Result, {Size, cudaMemoryTypeHost, Owner::FreeHost, Flags});
}

cudaError_t cudaMallocHost(void **Result, size_t Size) {
  return cudaHostAlloc(Result, Size, cudaHostAllocDefault);
}

cudaError_t cudaMalloc3D(cudaPitchedPtr *Result, cudaExtent Extent) {
  size_t Pitch =
      (Extent.width + limits::Alignment - 1) & -size_t(limits::Alignment);
  if (cudaError_t Error = give(
          Result, cudaPitchedPtr{nullptr, Pitch, Extent.width, Extent.height}))
    return report(Error);
  size_t Size;
  if (Pitch < Extent.width ||
      __builtin_mul_overflow(Pitch, Extent.height, &Size) ||
      __builtin_mul_overflow(Size, Extent.depth, &Size))
    return report(cudaErrorMemoryAllocation);
  return cudaMalloc(&Result->ptr, Size);
}

cudaError_t cudaMallocPitch(void **Result, size_t *Pitch, size_t Width,
                            size_t Height) {
  if (!Result || !Pitch)
    return report(cudaErrorInvalidValue);
  cudaPitchedPtr Memory;
  cudaError_t Error = cudaMalloc3D(&Memory, {Width, Height, 1});
  *Result = Memory.ptr;
  *Pitch = Memory.pitch;
  return Error;
}

cudaError_t cudaFree(void *Start) { return release(Start, Owner::Free); }
cudaError_t cudaFreeHost(void *Start) {
  return release(Start, Owner::FreeHost);
}

cudaError_t cudaMallocAsync(void **Result, size_t Size, cudaStream_t Stream) {
  return withRunningStream(
      Stream, [&](const StreamRef &) { return cudaMalloc(Result, Size); });
}

cudaError_t cudaFreeAsync(void *Start, cudaStream_t Stream) {
  return withRunningStream(Stream, [&](const StreamRef &S) {
    if (Start && !global<Allocations>().remove(Start, Owner::Free))
      return cudaErrorInvalidValue;
    auto Body = [Start] {
      std::free(Start);
      return cudaSuccess;
    };
    global<Queue>().submit(S, {.Body = Body, .RunsAfterFault = true});
    return cudaSuccess;
  });
}

static cudaMemPool_t defaultPool() {
  return reinterpret_cast<cudaMemPool_t>(&global<DefaultPool>());
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *Pool, int Device) {
  return report(Device ? cudaErrorInvalidDevice : give(Pool, defaultPool()));
}

cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *Pool, int Device) {
  return cudaDeviceGetDefaultMemPool(Pool, Device);
}

cudaError_t cudaMallocFromPoolAsync(void **Result, size_t Size,
                                    cudaMemPool_t Pool, cudaStream_t Stream) {
  return Pool == defaultPool() ? cudaMallocAsync(Result, Size, Stream)
                               : report(cudaErrorInvalidValue);
}

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t Pool, size_t) {
  return report(require(Pool == defaultPool()));
}

static cudaError_t withThreshold(cudaMemPool_t Pool, cudaMemPoolAttr Attribute,
                                 void *Value, bool Set) {
  if (Pool != defaultPool() || !Value)
    return cudaErrorInvalidValue;
  if (Attribute != cudaMemPoolAttrReleaseThreshold)
    return cudaErrorNotSupported;
  std::scoped_lock Lock(global<DefaultPool>().Mutex);
  uint64_t *Own = &global<DefaultPool>().ReleaseThreshold,
           *Given = static_cast<uint64_t *>(Value);
  return Set ? give(Own, *Given) : give(Given, *Own);
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t Pool,
                                    cudaMemPoolAttr Attribute, void *Value) {
  return report(withThreshold(Pool, Attribute, Value, /*Set=*/true));
}

cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t Pool,
                                    cudaMemPoolAttr Attribute, void *Value) {
  return report(withThreshold(Pool, Attribute, Value, /*Set=*/false));
}

cudaError_t cudaHostRegister(void *Start, size_t Size, unsigned Flags) {
  constexpr unsigned Known = cudaHostRegisterPortable | cudaHostRegisterMapped |
                             cudaHostRegisterIoMemory |
                             cudaHostRegisterReadOnly;
  return unlessFaulted([&] {
    if (!Start || !Size || Size > totalMemory() || Flags & ~Known)
      return cudaErrorInvalidValue;
    return require(global<Allocations>().addNew(
                       static_cast<char *>(Start),
                       {Size, cudaMemoryTypeHost, Owner::Unregister, Flags}),
                   cudaErrorHostMemoryAlreadyRegistered);
  });
}

cudaError_t cudaHostUnregister(void *Start) {
  return unlessFaulted([&] {
    if (cudaError_t Error = synchronizeDevice())
      return Error;
    return require(global<Allocations>().remove(Start, Owner::Unregister),
                   cudaErrorHostMemoryNotRegistered);
  });
}

static std::optional<Allocation> findOfType(const void *Address,
                                            cudaMemoryType Type) {
  std::optional<Allocation> A = global<Allocations>().find(Address);
  return A && A->Type == Type ? A : std::nullopt;
}

cudaError_t cudaHostGetDevicePointer(void **Result, void *Host,
                                     unsigned Flags) {
  return unlessFaulted([&] {
    return findOfType(Host, cudaMemoryTypeHost) && !Flags
               ? give(Result, Host)
               : cudaErrorInvalidValue;
  });
}

cudaError_t cudaHostGetFlags(unsigned *Flags, void *Host) {
  std::optional<Allocation> A = findOfType(Host, cudaMemoryTypeHost);
  return unlessFaulted(
      [&] { return A ? give(Flags, A->Flags) : cudaErrorInvalidValue; });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *Result,
                                     const void *Address) {
  cudaPointerAttributes Attributes = {};
  Attributes.device = cudaInvalidDeviceId;
  if (std::optional<Allocation> A = global<Allocations>().find(Address)) {
    Attributes.type = A->Type;
    Attributes.device = 0;
    Attributes.devicePointer = const_cast<void *>(Address);
  }
  if (Attributes.type != cudaMemoryTypeDevice)
    Attributes.hostPointer = const_cast<void *>(Address);
  return unlessFaulted([&] { return give(Result, Attributes); });
}

cudaError_t cudaMemGetInfo(size_t *Free, size_t *Total) {
  give(Free, totalMemory() - std::min(totalMemory(),
                                      global<Allocations>().bytesOnDevice()));
  give(Total, totalMemory());
  return report(stickyError());
}

// Managed memory is already everywhere, so the rest only check their arguments.

static cudaError_t checkManaged(const void *Start, size_t Size,
                                cudaStream_t Stream) {
  return withStream(Stream, [&](const StreamRef &) {
    std::optional<Allocation> A = global<Allocations>().find(Start);
    // Ordinary host memory may be named too, as kernels can reach it.
    return require(A ? A->Type == cudaMemoryTypeManaged && Size <= A->Size
                     : Start && Size);
  });
}

cudaError_t cudaStreamAttachMemAsync(cudaStream_t Stream, void *Start,
                                     size_t Size, unsigned Flags) {
  if (Flags != cudaMemAttachGlobal && Flags != cudaMemAttachHost &&
      Flags != cudaMemAttachSingle)
    return report(cudaErrorInvalidValue);
  return checkManaged(Start, Size, Stream);
}

#if CUDART_VERSION >= 13000
using Location = cudaMemLocation;
static bool exists(Location L) {
  return L.type != cudaMemLocationTypeDevice || L.id == 0;
}
cudaError_t cudaMemPrefetchAsync(const void *Start, size_t Size, Location To,
                                 unsigned, cudaStream_t Stream) {
#else
using Location = int;
static bool exists(Location L) { return L == 0 || L == cudaCpuDeviceId; }
cudaError_t cudaMemPrefetchAsync(const void *Start, size_t Size, Location To,
                                 cudaStream_t Stream) {
#endif
  return exists(To) ? checkManaged(Start, Size, Stream)
                    : report(cudaErrorInvalidDevice);
}

cudaError_t cudaMemAdvise(const void *Start, size_t Size,
                          cudaMemoryAdvise Advice, Location For) {
  bool NeedsLocation = Advice == cudaMemAdviseSetPreferredLocation ||
                       Advice == cudaMemAdviseSetAccessedBy ||
                       Advice == cudaMemAdviseUnsetAccessedBy;
  if (NeedsLocation && !exists(For))
    return report(cudaErrorInvalidDevice);
  return checkManaged(Start, Size, nullptr);
}
