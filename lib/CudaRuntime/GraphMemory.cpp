//===- GraphMemory.cpp - The allocations of graphs ------------------------===//

#include "GraphMemory.h"
#include "Capture.h"
#include "Checking/CheckedTask.h"
#include "Checking/Regions.h"
#include "Checks.h"
#include "Memory.h"

#include <sys/mman.h>

namespace ptx2ir::cuda {

namespace {
struct Addresses {
  std::mutex Mutex;
  std::map<const void *, std::weak_ptr<GraphAllocation>> ByStart;
};

/// Guarded by lockStreams().
struct Figures {
  uint64_t Live = 0, Held = 0, MostUsed = 0, MostReserved = 0;
};
} // namespace

/// A kernel may run a little past it, as it may past any allocation.
static size_t mappedSize(const cudaMemAllocNodeParams &P) {
  return P.bytesize + 4096;
}

static void *reserve(const cudaMemAllocNodeParams &P) {
  if (isChecking())
    return allocateApart(P.bytesize, cudaMemoryTypeDevice);
  void *Start = mmap(nullptr, mappedSize(P), PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return Start == MAP_FAILED ? nullptr : Start;
}

static bool isDevice(cudaMemLocation Location) {
  return Location.type == cudaMemLocationTypeDevice && Location.id == 0;
}

cudaError_t GraphAllocation::make(const cudaMemAllocNodeParams &Given,
                                  GraphAllocationRef &Result) {
  if (!Given.bytesize || !isDevice(Given.poolProps.location) ||
      Given.poolProps.allocType != cudaMemAllocationTypePinned ||
      (Given.accessDescCount && !Given.accessDescs))
    return cudaErrorInvalidValue;
  for (cudaMemAccessDesc Access :
       std::span(Given.accessDescs, Given.accessDescCount))
    if (!isDevice(Access.location))
      return cudaErrorInvalidValue;
  if (Given.poolProps.handleTypes != cudaMemHandleTypeNone)
    return cudaErrorNotSupported;
  if (Given.bytesize > totalMemory())
    return cudaErrorMemoryAllocation;

  cudaMemAllocNodeParams P = Given;
  P.dptr = reserve(P);
  if (!P.dptr)
    return cudaErrorMemoryAllocation;
  Result = std::make_shared<GraphAllocation>(P);
  std::scoped_lock Lock(global<Addresses>().Mutex);
  global<Addresses>().ByStart[P.dptr] = Result;
  return cudaSuccess;
}

GraphAllocationRef GraphAllocation::find(const void *Start) {
  std::scoped_lock Lock(global<Addresses>().Mutex);
  auto It = global<Addresses>().ByStart.find(Start);
  return It == global<Addresses>().ByStart.end() ? nullptr : It->second.lock();
}

GraphAllocation::GraphAllocation(const cudaMemAllocNodeParams &Mapped)
    : Parameters(Mapped),
      Accesses(Mapped.accessDescs,
               Mapped.accessDescs + Mapped.accessDescCount) {
  Parameters.accessDescs = Accesses.data();
  // Copies to it are checked when their nodes are made, before it is live.
  addVariable(start(), Parameters.bytesize, cudaMemoryTypeDevice);
}

GraphAllocation::~GraphAllocation() {
  removeVariable(start());
  std::scoped_lock Lock(global<Addresses>().Mutex);
  global<Addresses>().ByStart.erase(start());
  if (isChecking())
    freeApart(start(), Parameters.bytesize, cudaMemoryTypeDevice);
  else
    munmap(start(), mappedSize(Parameters));
}

cudaError_t GraphAllocation::addFreeNode(Graph &G) {
  if (FreedIn.contains(Home) || (Home.lock().get() == &G && !FreedIn.empty()))
    return cudaErrorInvalidValue;
  return require(FreedIn.insert(G.weak_from_this()).second);
}

TaskRef GraphAllocation::begin() {
  if (std::exchange(IsLive, true))
    return LastFree;
  // It outlives its graph, until it is freed or its context goes.
  own(this,
      [Self = shared_from_this()] { freeGraphAllocation(Self, nullptr); });
  Figures &F = global<Figures>();
  F.Live += Parameters.bytesize;
  F.Held = std::max(F.Held, F.Live);
  F.MostUsed = std::max(F.MostUsed, F.Held);
  F.MostReserved = std::max(F.MostReserved, F.Held);
  return LastFree;
}

void GraphAllocation::end(TaskRef Free) {
  LastFree = std::move(Free);
  if (!std::exchange(IsLive, false))
    return;
  global<Figures>().Live -= Parameters.bytesize;
  disown(this);
}

cudaError_t run(const GraphAllocate &Allocate) {
  CheckedTask Checked("an allocation");
  noteAllocated({Allocate.Memory->start(),
                 Allocate.Memory->parameters().bytesize, "device memory",
                 PTX2IR_REGION_MUST_BE_FREED});
  return cudaSuccess;
}

cudaError_t run(const GraphFree &Free) {
  CheckedTask Checked("a free");
  noteFreed(Free.Memory->start());
  // The pages stay unless the system needs them, so a relaunch faults none in.
  madvise(Free.Memory->start(), mappedSize(Free.Memory->parameters()),
          MADV_FREE);
  return cudaSuccess;
}

cudaError_t captureAllocation(const StreamRef &S, size_t Size, void **Result) {
  if (cudaError_t Error = give(Result, nullptr); Error || !Size)
    return Error;
  cudaMemAllocNodeParams P = {.bytesize = Size};
  P.poolProps.allocType = cudaMemAllocationTypePinned;
  P.poolProps.location.type = cudaMemLocationTypeDevice;
  GraphAllocationRef Memory;
  if (cudaError_t Error = GraphAllocation::make(P, Memory))
    return Error;
  cudaError_t Error = enqueue(S, GraphAllocate{Memory});
  return Error ? Error : give(Result, Memory->start());
}

cudaError_t freeGraphAllocation(const GraphAllocationRef &Memory,
                                const StreamRef &S) {
  if (S && isCapturing(S))
    return enqueue(S, GraphFree{Memory});
  auto Lock = lockStreams();
  if (!Memory->isLive())
    return cudaErrorInvalidValue;
  if (S) {
    Lock.unlock();
    return enqueue(S, GraphFree{Memory});
  }
  Memory->end(nullptr);
  return run(GraphFree{Memory});
}

static uint64_t &figure(cudaGraphMemAttributeType Attribute) {
  Figures &F = global<Figures>();
  return Attribute == cudaGraphMemAttrUsedMemHigh       ? F.MostUsed
         : Attribute == cudaGraphMemAttrReservedMemHigh ? F.MostReserved
                                                        : F.Held;
}

uint64_t graphMemoryFigure(cudaGraphMemAttributeType Attribute) {
  auto Lock = lockStreams();
  return figure(Attribute);
}

void resetGraphMemoryFigure(cudaGraphMemAttributeType Attribute) {
  auto Lock = lockStreams();
  figure(Attribute) = global<Figures>().Held;
}

void trimGraphMemory() {
  auto Lock = lockStreams();
  global<Figures>().Held = global<Figures>().Live;
}

} // namespace ptx2ir::cuda
