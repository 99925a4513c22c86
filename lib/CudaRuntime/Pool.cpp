//===- Pool.cpp - Pools for stream-ordered allocation ---------------------===//

#include "Pool.h"
#include "Checking/CheckedTask.h"
#include "Checking/Regions.h"
#include "Checks.h"

#include <utility>

namespace ptx2ir::cuda {

namespace {
/// What tells the pools of one place from those of another. There is only one
/// device, and one NUMA node.
using Place = std::pair<cudaMemLocationType, cudaMemAllocationType>;

struct Pools {
  std::mutex Mutex;
  std::map<cudaMemPool_t, PoolRef> ByHandle;
  std::map<Place, PoolRef> Default, Current;

  PoolRef add(const cudaMemPoolProps &Properties) {
    auto P = std::make_shared<Pool>(Properties);
    return ByHandle[P->handle()] = P;
  }
};
} // namespace

static bool isManaged([[maybe_unused]] cudaMemAllocationType Type) {
#if CUDART_VERSION >= 13000
  return Type == cudaMemAllocationTypeManaged;
#else
  return false;
#endif
}

static bool canHavePool(cudaMemLocation Where, cudaMemAllocationType Type) {
  if (Type != cudaMemAllocationTypePinned && !isManaged(Type))
    return false;
  if (Where.type == cudaMemLocationTypeDevice ||
      Where.type == cudaMemLocationTypeHostNuma)
    return Where.id == 0;
  return Where.type == cudaMemLocationTypeHost ||
         (Where.type == cudaMemLocationTypeInvalid && isManaged(Type));
}

static Place placeOf(const Pool &P) {
  return {P.Properties.location.type, P.Properties.allocType};
}

static cudaMemoryType memoryTypeOf(const cudaMemPoolProps &Properties) {
  if (isManaged(Properties.allocType))
    return cudaMemoryTypeManaged;
  return Properties.location.type == cudaMemLocationTypeDevice
             ? cudaMemoryTypeDevice
             : cudaMemoryTypeHost;
}

Pool::Pool(const cudaMemPoolProps &Properties)
    : Properties(Properties), Type(memoryTypeOf(Properties)),
      DeviceAccess(Type == cudaMemoryTypeHost
                       ? cudaMemAccessFlagsProtNone
                       : cudaMemAccessFlagsProtReadWrite) {}

std::shared_ptr<void> Pool::reserve(size_t Size, const Stream &In) {
  std::scoped_lock Lock(Mutex);
  if (Properties.maxSize && !fits(Used.Current, Size, Properties.maxSize))
    return nullptr;
  while (auto Freed = Leaving.extract({Size, In.Id}))
    if (std::shared_ptr<void> Storage = Freed.mapped().lock()) {
      Used.add(Size);
      return Storage;
    }
  void *Start = nullptr;
  if (auto Kept = Spare.extract(Size)) {
    Start = Kept.mapped();
  } else {
    // Blocks of other sizes make way, or they would pile up without end.
    trimLocked(Reserved.Current - std::min<size_t>(Reserved.Current, Size));
    Start = allocateBytes(Size, Type);
    if (!Start)
      return nullptr;
    Reserved.add(Size);
  }
  Used.add(Size);
  return {Start, [Self = shared_from_this(), Size](void *Freed) {
            Self->takeBack(Freed, Size);
          }};
}

cudaError_t Pool::allocate(void **Result, size_t Size, const Stream &In) {
  if (cudaError_t Error = give(Result, nullptr); Error || !Size)
    return Error;
  std::shared_ptr<void> Storage = reserve(Size, In);
  if (!Storage)
    return cudaErrorMemoryAllocation;
  *Result = Storage.get();
  auto A = std::make_shared<Allocation>(Origin::Pool, Type, *Result, Size);
  A->FromPool = shared_from_this();
  A->Storage = std::move(Storage);
  publish(A);
  return cudaSuccess;
}

void Pool::stopUsing(const Allocation &A, const Stream *In) {
  std::scoped_lock Lock(Mutex);
  Used.Current -= A.Size;
  // AddressSanitizer and the checks must see each free to find a use after it.
  if (In && !__asan_init && !isChecking())
    Leaving.emplace(std::pair(A.Size, In->Id), A.Storage);
}

void Pool::takeBack(void *Start, size_t Size) {
  // The pool keeps as much as it would have, but at other addresses.
  if (isChecking()) {
    noteFreed(Start);
    if (void *Fresh = allocateBytes(Size, Type))
      freeBytes(std::exchange(Start, Fresh), Size, Type);
  }
  std::scoped_lock Lock(Mutex);
  // A stream frees in order, so its entry is the first that it has.
  for (auto It = Leaving.lower_bound({Size, 0});
       It != Leaving.end() && It->first.first == Size;)
    It = It->second.expired() ? Leaving.erase(It)
                              : Leaving.upper_bound(It->first);
  Spare.emplace(Size, Start);
  trimLocked(__asan_init ? 0 : ReleaseThreshold);
}

void Pool::trimLocked(size_t Bytes) {
  while (Reserved.Current > Bytes && !Spare.empty()) {
    auto Smallest = Spare.extract(Spare.begin());
    freeBytes(Smallest.mapped(), Smallest.key(), Type);
    Reserved.Current -= Smallest.key();
  }
}

void Pool::trimTo(size_t Bytes) {
  std::scoped_lock Lock(Mutex);
  // Unlike the threshold, this is a size that the pool must not fall below.
  std::erase_if(Spare, [&](const auto &Block) {
    if (Reserved.Current - Block.first < Bytes)
      return false;
    freeBytes(Block.second, Block.first, Type);
    Reserved.Current -= Block.first;
    return true;
  });
}

int *Pool::findReusePolicy(cudaMemPoolAttr Attribute) {
  size_t Index = Attribute - cudaMemPoolReuseFollowEventDependencies;
  return Index < std::size(ReusePolicies) ? &ReusePolicies[Index] : nullptr;
}

cudaError_t Pool::getAttribute(cudaMemPoolAttr Attribute, void *Value) {
  std::scoped_lock Lock(Mutex);
  if (const int *Policy = findReusePolicy(Attribute))
    return give(static_cast<int *>(Value), *Policy);
  auto *Bytes = static_cast<uint64_t *>(Value);
  switch (Attribute) {
  case cudaMemPoolAttrReleaseThreshold:
    return give(Bytes, ReleaseThreshold);
  case cudaMemPoolAttrReservedMemCurrent:
    return give(Bytes, Reserved.Current);
  case cudaMemPoolAttrReservedMemHigh:
    return give(Bytes, Reserved.High);
  case cudaMemPoolAttrUsedMemCurrent:
    return give(Bytes, Used.Current);
  case cudaMemPoolAttrUsedMemHigh:
    return give(Bytes, Used.High);
  default:
    return cudaErrorInvalidValue;
  }
}

cudaError_t Pool::setAttribute(cudaMemPoolAttr Attribute, const void *Value) {
  if (!Value)
    return cudaErrorInvalidValue;
  std::scoped_lock Lock(Mutex);
  if (int *Policy = findReusePolicy(Attribute))
    return give(Policy, *static_cast<const int *>(Value) != 0);
  const auto *Bytes = static_cast<const uint64_t *>(Value);
  // A high-water mark can only be reset, which is written as 0.
  auto Reset = [&](Gauge &G) {
    return *Bytes ? cudaErrorInvalidValue : give(&G.High, G.Current);
  };
  switch (Attribute) {
  case cudaMemPoolAttrReleaseThreshold:
    ReleaseThreshold = *Bytes;
    trimLocked(ReleaseThreshold);
    return cudaSuccess;
  case cudaMemPoolAttrReservedMemHigh:
    return Reset(Reserved);
  case cudaMemPoolAttrUsedMemHigh:
    return Reset(Used);
  default:
    return cudaErrorInvalidValue;
  }
}

cudaError_t Pool::getAccess(cudaMemLocation From,
                            cudaMemAccessFlags *Flags) const {
  if (!canHavePool(From, cudaMemAllocationTypePinned))
    return From.type == cudaMemLocationTypeDevice ? cudaErrorInvalidDevice
                                                  : cudaErrorInvalidValue;
  if (From.type == cudaMemLocationTypeDevice)
    return give(Flags, DeviceAccess);
  return give(Flags, isOnDevice() ? cudaMemAccessFlagsProtNone
                                  : cudaMemAccessFlagsProtReadWrite);
}

cudaError_t Pool::setAccess(cudaMemAccessDesc Access) {
  cudaMemAccessFlags Before = {};
  if (cudaError_t Error = getAccess(Access.location, &Before);
      Error || Before == Access.flags)
    return Error;
  // Only the device's access to the host's memory is a matter of choice.
  if (Type != cudaMemoryTypeHost ||
      Access.location.type != cudaMemLocationTypeDevice ||
      !isAccess(Access.flags))
    return cudaErrorInvalidValue;
  return give(&DeviceAccess, Access.flags);
}

cudaError_t createPool(const cudaMemPoolProps &Properties,
                       cudaMemPool_t *Result) {
  if (!Result || !canHavePool(Properties.location, Properties.allocType))
    return cudaErrorInvalidValue;
  if (Properties.handleTypes != cudaMemHandleTypeNone)
    return Properties.location.type == cudaMemLocationTypeHost
               ? cudaErrorInvalidValue
               : cudaErrorNotSupported;
  std::scoped_lock Lock(global<Pools>().Mutex);
  return give(Result, global<Pools>().add(Properties)->handle());
}

cudaError_t destroyPool(cudaMemPool_t Handle) {
  PoolRef P = findPool(Handle);
  if (!P || P == defaultPool(P->Properties.location, P->Properties.allocType))
    return cudaErrorInvalidValue;
  Pools &All = global<Pools>();
  std::scoped_lock Lock(All.Mutex);
  std::erase_if(All.Current,
                [&](const auto &Entry) { return Entry.second == P; });
  All.ByHandle.erase(Handle);
  uint64_t Nothing = 0;
  return P->setAttribute(cudaMemPoolAttrReleaseThreshold, &Nothing);
}

PoolRef findPool(cudaMemPool_t Handle) {
  Pools &All = global<Pools>();
  std::scoped_lock Lock(All.Mutex);
  auto It = All.ByHandle.find(Handle);
  return It == All.ByHandle.end() ? nullptr : It->second;
}

PoolRef defaultPool(cudaMemLocation Where, cudaMemAllocationType Type) {
  if (!canHavePool(Where, Type))
    return nullptr;
  Pools &All = global<Pools>();
  std::scoped_lock Lock(All.Mutex);
  PoolRef &P = All.Default[{Where.type, Type}];
  if (!P)
    P = All.add({.allocType = Type, .location = Where});
  return P;
}

PoolRef currentPool(cudaMemLocation Where, cudaMemAllocationType Type) {
  PoolRef Default = defaultPool(Where, Type);
  if (!Default)
    return nullptr;
  Pools &All = global<Pools>();
  std::scoped_lock Lock(All.Mutex);
  auto It = All.Current.find(placeOf(*Default));
  return It == All.Current.end() ? Default : It->second;
}

cudaError_t setCurrentPool(cudaMemLocation Where, cudaMemAllocationType Type,
                           cudaMemPool_t Handle) {
  PoolRef P = findPool(Handle);
  if (!P || !canHavePool(Where, Type) || placeOf(*P) != Place(Where.type, Type))
    return cudaErrorInvalidValue;
  std::scoped_lock Lock(global<Pools>().Mutex);
  return give(&global<Pools>().Current[placeOf(*P)], P);
}

AllocationRef withdrawToFree(const void *Start, const Stream *In) {
  AllocationRef A = withdraw(Start, {Origin::Malloc, Origin::Pool});
  if (A && A->FromPool)
    A->FromPool->stopUsing(*A, In);
  return A;
}

cudaError_t run(const Acquire &Work) {
  CheckedTask Checked("an allocation");
  noteAllocated(*Work.Memory);
  return cudaSuccess;
}

cudaError_t run(const Release &Work) {
  CheckedTask Checked("a free");
  Work.Memory->Storage.reset();
  return cudaSuccess;
}

} // namespace ptx2ir::cuda
