//===- Regions.cpp - Telling the checks what memory there is --------------===//

#include "Checking/Regions.h"
#include "Checking/Arena.h"
#include "Checking/Backtrace.h"
#include "Checking/CheckedTask.h"
#include "Checks.h"
#include "Queue.h"

namespace ptx2ir::cuda {

namespace {
struct Arenas {
  Arenas() { guardFromHost(OfDevice.addresses()); }
  Arena &operator[](cudaMemoryType Type) {
    return Type == cudaMemoryTypeDevice ? OfDevice : OfBoth;
  }

  Arena OfDevice, OfBoth;
};
} // namespace

static thread_local bool IsLeftover;

void *allocateApart(size_t Size, cudaMemoryType Type) {
  void *Start = global<Arenas>()[Type].allocate(Size);
  renewGuard();
  return Start;
}

void freeApart(void *Start, size_t Size, cudaMemoryType Type) {
  global<Arenas>()[Type].free(Start, Size);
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
  if (A.From == Origin::Mapping)
    return "mapped memory";
  if (A.Type == cudaMemoryTypeManaged)
    return "managed memory";
  return A.Type == cudaMemoryTypeHost ? "pinned memory" : "device memory";
}

void noteAllocated(const Allocation &A) {
  if (A.DeviceAccess == cudaMemAccessFlagsProtNone)
    return noteGone(A.Start);
  uint32_t Flags = PTX2IR_REGION_MUST_BE_FREED;
  // The host writes unseen, and so does another mapping of the same block.
  if (A.Type != cudaMemoryTypeDevice || A.From == Origin::Mapping)
    Flags |= PTX2IR_REGION_STARTS_WRITTEN;
  if (A.DeviceAccess == cudaMemAccessFlagsProtRead ||
      (A.From == Origin::Registered && A.HostFlags & cudaHostRegisterReadOnly))
    Flags |= PTX2IR_REGION_READ_ONLY;
  noteAllocated({A.Start, A.Size, nameOf(A), Flags});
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
