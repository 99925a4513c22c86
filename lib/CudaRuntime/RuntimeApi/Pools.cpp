//===- Pools.cpp - Stream-ordered allocation ------------------------------===//

#include "Capture.h"
#include "Checks.h"
#include "GraphMemory.h"
#include "Pool.h"

using namespace ptx2ir::cuda;

constexpr cudaMemLocation OnDevice = {cudaMemLocationTypeDevice, 0};
constexpr cudaMemAllocationType Pinned = cudaMemAllocationTypePinned;

template <typename Function>
static cudaError_t withPool(cudaMemPool_t Handle, Function Body) {
  PoolRef P = findPool(Handle);
  return report(P ? Body(*P) : cudaErrorInvalidValue);
}

static cudaError_t givePool(cudaMemPool_t *Result, const PoolRef &P) {
  return report(P ? give(Result, P->handle()) : cudaErrorInvalidValue);
}

cudaError_t cudaMallocFromPoolAsync(void **Result, size_t Size,
                                    cudaMemPool_t Handle, cudaStream_t Stream) {
  return withPool(Handle, [&](Pool &P) {
    return withStream(Stream, [&](const StreamRef &S) {
      if (P.isOnDevice() && isCapturing(S))
        return captureAllocation(S, Size, Result);
      if (cudaError_t Error = checkOutsideGraph("cudaMallocAsync", S))
        return Error;
      cudaError_t Error = P.allocate(Result, Size, *S);
      return !Error && Size && isChecking()
                 ? enqueue(S, Acquire{findAllocation(*Result)})
                 : Error;
    });
  });
}

cudaError_t cudaMallocAsync(void **Result, size_t Size, cudaStream_t Stream) {
  return cudaMallocFromPoolAsync(
      Result, Size, currentPool(OnDevice, Pinned)->handle(), Stream);
}

cudaError_t cudaFreeAsync(void *Start, cudaStream_t Stream) {
  return withStream(Stream, [&](const StreamRef &S) {
    if (!Start)
      return isCapturing(S) ? cudaSuccess
                            : checkSafeDuringCapture("cudaFreeAsync");
    if (GraphAllocationRef Memory = GraphAllocation::find(Start))
      return freeGraphAllocation(Memory, S);
    // A graph can free only what a graph has allocated.
    if (isCapturing(S))
      return cudaErrorInvalidValue;
    if (cudaError_t Error = checkOutsideGraph("cudaFreeAsync", S))
      return Error;
    AllocationRef A = withdrawToFree(Start, S.get());
    return A ? enqueue(S, Release{A}) : cudaErrorInvalidValue;
  });
}

cudaError_t cudaMemPoolCreate(cudaMemPool_t *Result,
                              const cudaMemPoolProps *Properties) {
  return report(Properties ? createPool(*Properties, Result)
                           : cudaErrorInvalidValue);
}

cudaError_t cudaMemPoolDestroy(cudaMemPool_t Handle) {
  return report(destroyPool(Handle));
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *Result, int Device) {
  return Device ? report(cudaErrorInvalidDevice)
                : givePool(Result, defaultPool(OnDevice, Pinned));
}

cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *Result, int Device) {
  return Device ? report(cudaErrorInvalidDevice)
                : givePool(Result, currentPool(OnDevice, Pinned));
}

cudaError_t cudaDeviceSetMemPool(int Device, cudaMemPool_t Handle) {
  return report(Device ? cudaErrorInvalidDevice
                       : setCurrentPool(OnDevice, Pinned, Handle));
}

#if CUDART_VERSION >= 13000
cudaError_t cudaMemGetDefaultMemPool(cudaMemPool_t *Result,
                                     cudaMemLocation *Where,
                                     cudaMemAllocationType Type) {
  return givePool(Result, Where ? defaultPool(*Where, Type) : nullptr);
}

cudaError_t cudaMemGetMemPool(cudaMemPool_t *Result, cudaMemLocation *Where,
                              cudaMemAllocationType Type) {
  return givePool(Result, Where ? currentPool(*Where, Type) : nullptr);
}

cudaError_t cudaMemSetMemPool(cudaMemLocation *Where,
                              cudaMemAllocationType Type,
                              cudaMemPool_t Handle) {
  return report(Where ? setCurrentPool(*Where, Type, Handle)
                      : cudaErrorInvalidValue);
}
#endif

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t Handle, size_t Bytes) {
  return withPool(Handle, [&](Pool &P) {
    if (cudaError_t Error = checkSafeDuringCapture("cudaMemPoolTrimTo"))
      return Error;
    P.trimTo(Bytes);
    return cudaSuccess;
  });
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t Handle,
                                    cudaMemPoolAttr Attribute, void *Value) {
  return withPool(Handle,
                  [&](Pool &P) { return P.setAttribute(Attribute, Value); });
}

cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t Handle,
                                    cudaMemPoolAttr Attribute, void *Value) {
  return withPool(Handle,
                  [&](Pool &P) { return P.getAttribute(Attribute, Value); });
}

cudaError_t cudaMemPoolSetAccess(cudaMemPool_t Handle,
                                 const cudaMemAccessDesc *List, size_t Count) {
  return withPool(Handle, [&](Pool &P) {
    cudaError_t Error = require(List || !Count);
    for (size_t I = 0; I < Count && !Error; ++I)
      Error = P.setAccess(List[I]);
    return Error;
  });
}

cudaError_t cudaMemPoolGetAccess(cudaMemAccessFlags *Flags,
                                 cudaMemPool_t Handle, cudaMemLocation *From) {
  return withPool(Handle, [&](Pool &P) {
    return From ? P.getAccess(*From, Flags) : cudaErrorInvalidValue;
  });
}
