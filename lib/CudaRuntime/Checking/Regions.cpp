//===- Regions.cpp - Telling the checks what memory there is --------------===//

#include "Checking/Regions.h"
#include "Checking/Arena.h"
#include "Checking/Backtrace.h"
#include "Checking/CheckedTask.h"
#include "Checks.h"
#include "Queue.h"

#include <algorithm>

namespace ptx2ir::cuda {

namespace {
struct Arenas {
  Arenas() { guardFromHost(OfDevice.addresses()); }
  Arena &operator[](cudaMemoryType Type) {
    return Type == cudaMemoryTypeDevice ? OfDevice : OfBoth;
  }

  std::mutex Mutex;
  Arena OfDevice, OfBoth;
  /// The latest that have been freed from the second, which are closed to the
  /// host. Each splits a mapping, and a process can have only so many.
  std::deque<std::span<char>> Closed;
};
} // namespace

static thread_local bool IsLeftover;

void *allocateApart(size_t Size, cudaMemoryType Type) {
  Arenas &All = global<Arenas>();
  renewGuard();
  std::scoped_lock Lock(All.Mutex);
  void *Start = All[Type].allocate(Size);
  auto Reused = std::ranges::find(All.Closed, Start, &std::span<char>::data);
  if (Reused != All.Closed.end()) {
    stopGuarding(*Reused);
    All.Closed.erase(Reused);
  }
  return Start;
}

void freeApart(void *Start, size_t Size, cudaMemoryType Type) {
  constexpr size_t MaxClosed = 256;
  Arenas &All = global<Arenas>();
  std::scoped_lock Lock(All.Mutex);
  All[Type].free(Start, Size);
  if (Type == cudaMemoryTypeDevice)
    return;
  guardFromHost(All.Closed.emplace_back(static_cast<char *>(Start), Size));
  if (All.Closed.size() > MaxClosed) {
    stopGuarding(All.Closed.front());
    All.Closed.pop_front();
  }
}

bool isApart(const void *Address) {
  Arenas &All = global<Arenas>();
  return All.OfDevice.contains(Address) || All.OfBoth.contains(Address);
}

template <typename Function> static void withActor(Function Body) {
  if (ptx2ir_task *Running = CheckedTask::running())
    Body(ptx2ir_actor{.task = Running});
  else
    Body(ptx2ir_actor{.from = Backtrace()});
}

void noteAllocated(const ptx2ir_region &R) {
  if (isChecking())
    withActor(
        [&](ptx2ir_actor By) { checker()->add_region(checker(), &R, &By); });
}

static const char *nameOf(const Allocation &A) {
  if (A.From == Origin::Registered)
    return "registered memory";
  if (A.Type == cudaMemoryTypeManaged)
    return "managed memory";
  return A.Type == cudaMemoryTypeHost ? "pinned memory" : "device memory";
}

void noteAllocated(const Allocation &A) {
  uint32_t Flags = PTX2IR_REGION_MUST_BE_FREED;
  if (A.Type != cudaMemoryTypeDevice)
    Flags |= PTX2IR_REGION_STARTS_WRITTEN | PTX2IR_REGION_HOST_USES;
  if (A.From == Origin::Registered && A.HostFlags & cudaHostRegisterReadOnly)
    Flags |= PTX2IR_REGION_READ_ONLY;
  noteAllocated({A.Start, A.Size, nameOf(A), Flags});
}

void noteMapped(std::span<char> Range, cudaMemAccessFlags Access) {
  // Another mapping of the same block may have written it.
  uint32_t Flags = PTX2IR_REGION_STARTS_WRITTEN | PTX2IR_REGION_MUST_BE_FREED;
  if (Access == cudaMemAccessFlagsProtRead)
    Flags |= PTX2IR_REGION_READ_ONLY;
  noteAllocated({Range.data(), Range.size(), "mapped memory", Flags});
  if (Access == cudaMemAccessFlagsProtNone)
    noteGone(Range.data());
}

void noteFreed(const void *Start) {
  if (!isChecking())
    return;
  if (IsLeftover)
    checker()->report_leak(checker(), Start);
  withActor(
      [&](ptx2ir_actor By) { checker()->free_region(checker(), Start, By); });
}

void noteProvided(const void *Start, size_t Size, const char *Name,
                  uint32_t Flags) {
  ptx2ir_region R = {Start, Size, Name, Flags | PTX2IR_REGION_STARTS_WRITTEN};
  if (isChecking() && Size)
    checker()->add_region(checker(), &R, /*allocator=*/nullptr);
}

void noteGone(const void *Start) {
  if (!isChecking())
    return;
  if (IsLeftover)
    checker()->report_leak(checker(), Start);
  checker()->remove_region(checker(), Start);
}

void noteWritten(const void *Start, size_t Size) {
  if (isChecking())
    checker()->mark_written(checker(), Start, Size);
}

/// After a kernel's fault, the program had no way to free anything.
FreeingLeftovers::FreeingLeftovers() { IsLeftover = !global<Queue>().fault(); }
FreeingLeftovers::~FreeingLeftovers() { IsLeftover = false; }

} // namespace ptx2ir::cuda
