//===- Context.cpp - Contexts, and what they own --------------------------===//

#include "Context.h"
#include "Checking/Regions.h"
#include "Checks.h"
#include "Limits.h"
#include "Queue.h"
#include "Rules.h"

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>

namespace ptx2ir::cuda {

namespace {
struct Contexts {
  Contexts() : Primary(All.emplace_back(1)) {}

  std::mutex Mutex;
  std::deque<Context> All;
  Context &Primary;
  unsigned Retains = 0;
  std::atomic<bool> RuntimeRetains = false;
};

struct Possession {
  Context *Owner;
  uint64_t Age;
  std::function<void()> Release;
};

struct Possessions {
  std::mutex Mutex;
  std::unordered_map<const void *, Possession> ByObject;
  uint64_t Count = 0;
};

/// A context that another has been pushed on top of.
struct Covered {
  Context *Itself;
  Covered *Below;
};
} // namespace

static std::atomic<bool> Initialized;
// Plain pointers, since a container would be gone before the program's own
// globals are.
static thread_local Context *Top;
static thread_local Covered *BelowTop;
static thread_local unsigned ScopesWithoutContext;

bool Context::isPrimary() const { return this == &primaryContext(); }

void Context::resetSettings() {
  Flags = 0;
  HasPrinted = HasUsedHeap = false;
  HeapBytes = 0;
  Cache = cudaFuncCachePreferNone;
  Limits[cudaLimitStackSize] = 1 << 10;
  Limits[cudaLimitPrintfFifoSize] = 1 << 20;
  Limits[cudaLimitMallocHeapSize] = 8 << 20;
  Limits[cudaLimitDevRuntimeSyncDepth] = 2;
  Limits[cudaLimitDevRuntimePendingLaunchCount] = 2048;
  Limits[cudaLimitMaxL2FetchGranularity] = 64;
  Limits[cudaLimitPersistingL2CacheSize] = 0;
}

bool Context::areFlags(unsigned Value) {
  return !(Value & ~cudaDeviceMask) &&
         __builtin_popcount(Value & cudaDeviceScheduleMask) <= 1;
}

cudaError_t Context::setFlags(unsigned Value) {
  return areFlags(Value) ? give(&Flags, Value) : cudaErrorInvalidValue;
}

cudaError_t Context::checkChange(cudaLimit Limit, size_t Value) const {
  switch (Limit) {
  case cudaLimitStackSize:
    return require(Value <= limits::StackPerThread);
  case cudaLimitPrintfFifoSize:
    return HasPrinted
               ? breakRule(cudaErrorInvalidValue,
                           "printf's buffer is resized after its first use")
               : cudaSuccess;
  case cudaLimitMallocHeapSize:
    return HasUsedHeap
               ? breakRule(cudaErrorInvalidValue,
                           "the device's heap is resized after its first use")
               : cudaSuccess;
  case cudaLimitDevRuntimeSyncDepth:
    return limits::device().SM >= 90
               ? breakRule(
                     cudaErrorUnsupportedLimit,
                     "cudaLimitDevRuntimeSyncDepth is set on sm_90 or later")
               : cudaSuccess;
  case cudaLimitMaxL2FetchGranularity:
    return Value > 128 ? breakRule(cudaErrorInvalidValue,
                                   "the L2 fetch granularity is set above 128")
                       : cudaSuccess;
  default:
    return require(size_t(Limit) < Limits.size(), cudaErrorUnsupportedLimit);
  }
}

cudaError_t Context::setLimit(cudaLimit Limit, size_t Value) {
  cudaError_t Error = checkChange(Limit, Value);
  return Error ? Error : give(&Limits[Limit], Value);
}

/// A GPU's heap has larger headers, and gaps, so it runs out a little sooner.
bool Context::growHeap(int64_t Bytes) {
  if (!HasUsedHeap)
    HasUsedHeap = true;
  for (int64_t Used = HeapBytes;;) {
    if (Bytes > 0 &&
        std::cmp_greater(Used + Bytes,
                         Limits[cudaLimitMallocHeapSize].load()) &&
        breakRule("NULL from malloc",
                  "kernels allocate more than cudaLimitMallocHeapSize"))
      return false;
    if (HeapBytes.compare_exchange_weak(Used, Used + Bytes))
      return true;
  }
}

cudaError_t Context::getLimit(cudaLimit Limit, size_t *Value) const {
  return size_t(Limit) < Limits.size() ? give(Value, Limits[Limit])
                                       : cudaErrorUnsupportedLimit;
}

size_t stackLimit() {
  size_t Bytes = 0;
  currentContext().getLimit(cudaLimitStackSize, &Bytes);
  return Bytes;
}

bool isInitialized() { return Initialized; }

void initialize() {
  if (Initialized)
    return;
  if (isChecking())
    checker();
  Initialized = true;
}

Context &primaryContext() { return global<Contexts>().Primary; }

Context &createContext() {
  std::scoped_lock Lock(global<Contexts>().Mutex);
  std::deque<Context> &All = global<Contexts>().All;
  Context &C = All.emplace_back(All.size() + 1);
  C.IsActive = true;
  return C;
}

Context *findContext(const void *Handle) {
  std::scoped_lock Lock(global<Contexts>().Mutex);
  for (Context &C : global<Contexts>().All)
    if (&C == Handle)
      return &C;
  return nullptr;
}

static void releasePossessions(const Context &C) {
  FreeingLeftovers Scope;
  std::map<uint64_t, std::function<void()>, std::greater<>> NewestFirst;
  {
    std::scoped_lock Lock(global<Possessions>().Mutex);
    std::erase_if(global<Possessions>().ByObject, [&](const auto &Entry) {
      const Possession &P = Entry.second;
      return P.Owner == &C && NewestFirst.emplace(P.Age, P.Release).second;
    });
  }
  for (const auto &[Age, Release] : NewestFirst)
    Release();
}

static bool isAnyActive() {
  std::scoped_lock Lock(global<Contexts>().Mutex);
  return std::ranges::any_of(global<Contexts>().All, [](const Context &C) {
    return C.IsActive.load();
  });
}

cudaError_t destroyContext(Context &C) {
  bool HasSeenFault = stickyError();
  if (cudaError_t Error = synchronizeDevice();
      Error == cudaErrorNotPermitted || Error == cudaErrorInitializationError)
    return Error;
  releasePossessions(C);
  if (C.isPrimary()) {
    resetCaptures();
    resetModules();
  }
  C.resetSettings();
  C.IsActive = false;
  // A fault that the program hasn't heard of may be another context's.
  if (HasSeenFault || !isAnyActive())
    global<Queue>().clearFault();
  return cudaSuccess;
}

void retainPrimaryContext() {
  std::scoped_lock Lock(global<Contexts>().Mutex);
  ++global<Contexts>().Retains;
  primaryContext().IsActive = true;
}

cudaError_t releasePrimaryContext() {
  Contexts &State = global<Contexts>();
  {
    std::scoped_lock Lock(State.Mutex);
    if (!State.Retains)
      return cudaErrorDeviceUninitialized;
    if (--State.Retains || State.RuntimeRetains)
      return cudaSuccess;
  }
  return destroyContext(State.Primary);
}

Context *topContext() { return Top; }

void pushContext(Context &C) {
  if (Top)
    BelowTop = new Covered{Top, BelowTop};
  Top = &C;
}

void popContext() {
  std::unique_ptr<Covered> Next(BelowTop);
  Top = Next ? Next->Itself : nullptr;
  BelowTop = Next ? Next->Below : nullptr;
}

void activatePrimaryContext() {
  initialize();
  global<Contexts>().RuntimeRetains = true;
  primaryContext().IsActive = true;
}

void bindPrimaryContext() {
  activatePrimaryContext();
  Top = &primaryContext();
}

Context &currentContext() {
  if (ScopesWithoutContext)
    return Top ? *Top : primaryContext();
  if (!Top || (!Top->IsActive && Top->isPrimary()))
    bindPrimaryContext();
  return *Top;
}

WithoutContext::WithoutContext() { ++ScopesWithoutContext; }
WithoutContext::~WithoutContext() { --ScopesWithoutContext; }

cudaError_t enterContext() {
  if (!ScopesWithoutContext && !currentContext().IsActive)
    return cudaErrorContextIsDestroyed;
  return stickyError();
}

void own(const void *Object, std::function<void()> Release) {
  Possessions &State = global<Possessions>();
  Context &Owner = currentContext();
  std::scoped_lock Lock(State.Mutex);
  State.ByObject[Object] = {&Owner, State.Count++, std::move(Release)};
}

void disown(const void *Object) {
  // What the function holds is destroyed after the lock, as it may disown more.
  decltype(Possessions::ByObject)::node_type Removed;
  std::scoped_lock Lock(global<Possessions>().Mutex);
  Removed = global<Possessions>().ByObject.extract(Object);
}

Context *ownerOf(const void *Object) {
  Possessions &State = global<Possessions>();
  std::scoped_lock Lock(State.Mutex);
  auto It = State.ByObject.find(Object);
  return It == State.ByObject.end() ? nullptr : It->second.Owner;
}

} // namespace ptx2ir::cuda
