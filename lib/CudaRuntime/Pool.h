//===- Pool.h - Pools for stream-ordered allocation -----------------------===//
//
// Memory is *used* from its allocation until a call frees it, and *reserved*
// until the stream has got that far. A pool then keeps it, for a request of the
// same size, if that leaves it within its release threshold. The stream that
// frees it can have it again at once, as its later work comes after the free.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_POOL_H
#define PTX2IR_LIB_CUDARUNTIME_POOL_H

#include "Memory.h"
#include "Streams.h"

namespace ptx2ir::cuda {

/// A pool's address is its handle. It belongs to no context, and lasts until
/// all its memory has been freed.
class Pool : public std::enable_shared_from_this<Pool> {
public:
  explicit Pool(const cudaMemPoolProps &Properties);
  ~Pool() { trimTo(0); }

  cudaMemPool_t handle() { return reinterpret_cast<cudaMemPool_t>(this); }
  bool isOnDevice() const { return Type == cudaMemoryTypeDevice; }

  cudaError_t allocate(void **Result, size_t Size, const Stream &In);
  /// The program has freed \p A, in a stream unless \p In is null.
  void stopUsing(const Allocation &A, const Stream *In);
  void trimTo(size_t Bytes);

  cudaError_t getAttribute(cudaMemPoolAttr Attribute, void *Value);
  cudaError_t setAttribute(cudaMemPoolAttr Attribute, const void *Value);
  cudaError_t getAccess(cudaMemLocation From, cudaMemAccessFlags *Flags) const;
  cudaError_t setAccess(cudaMemAccessDesc Access);

  const cudaMemPoolProps Properties;

private:
  struct Gauge {
    uint64_t Current = 0, High = 0;
    void add(uint64_t Bytes) { High = std::max(High, Current += Bytes); }
  };

  std::shared_ptr<void> reserve(size_t Size, const Stream &In);
  void takeBack(void *Start, size_t Size);
  void trimLocked(size_t Bytes);
  int *findReusePolicy(cudaMemPoolAttr Attribute);

  const cudaMemoryType Type;
  std::atomic<cudaMemAccessFlags> DeviceAccess;

  std::mutex Mutex;
  Gauge Used, Reserved;
  uint64_t ReleaseThreshold = 0;
  /// Another stream reuses only what has been freed in full, which each allows.
  int ReusePolicies[3] = {1, 1, 1};
  std::multimap<size_t, void *> Spare;
  /// What has been freed in a stream that may not have got that far, by its
  /// size and the stream's id.
  std::multimap<std::pair<size_t, uint64_t>, std::weak_ptr<void>> Leaving;
};
using PoolRef = std::shared_ptr<Pool>;

cudaError_t createPool(const cudaMemPoolProps &Properties,
                       cudaMemPool_t *Result);
cudaError_t destroyPool(cudaMemPool_t Handle);
/// Returns null if \p Handle is stale.
PoolRef findPool(cudaMemPool_t Handle);

/// Each location has these for each type of allocation. They return null if
/// there can be no such pool.
PoolRef defaultPool(cudaMemLocation Where, cudaMemAllocationType Type);
PoolRef currentPool(cudaMemLocation Where, cudaMemAllocationType Type);
cudaError_t setCurrentPool(cudaMemLocation Where, cudaMemAllocationType Type,
                           cudaMemPool_t Handle);

/// As withdraw(), for what cudaFree() and cudaFreeAsync() accept.
AllocationRef withdrawToFree(const void *Start, const Stream *In = nullptr);

/// Tells the checks that memory can be used from here on in a stream.
struct Acquire {
  AllocationRef Memory;
};
cudaError_t run(const Acquire &Work);

/// Gives up memory once the work before it in a stream is done.
struct Release {
  AllocationRef Memory;
};
cudaError_t run(const Release &Work);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_POOL_H
