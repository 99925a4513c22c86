//===- Managed.cpp - Advice on managed memory, and prefetches -------------===//

#include "Advice.h"
#include "Capture.h"

using namespace ptx2ir::cuda;

cudaError_t cudaStreamAttachMemAsync(cudaStream_t Stream, void *Start,
                                     size_t Size, unsigned Flags) {
  return withUncapturedStream(
      "cudaStreamAttachMemAsync", Stream, [&](const StreamRef &) {
        if (Flags != cudaMemAttachGlobal && Flags != cudaMemAttachHost &&
            Flags != cudaMemAttachSingle)
          return cudaErrorInvalidValue;
        return checkManaged(Start, Size);
      });
}

#if CUDART_VERSION < 13000
cudaError_t cudaMemPrefetchAsync(const void *Start, size_t Size, int Device,
                                 cudaStream_t Stream) {
  return cudaMemPrefetchAsync_v2(Start, Size, locationOf(Device), 0, Stream);
}

cudaError_t cudaMemAdvise(const void *Start, size_t Size, cudaMemoryAdvise What,
                          int Device) {
  return cudaMemAdvise_v2(Start, Size, What, locationOf(Device));
}

// CUDA 13 gave the plain names to these versions.
#define cudaMemPrefetchAsync cudaMemPrefetchAsync_v2
#define cudaMemAdvise cudaMemAdvise_v2
#endif

cudaError_t cudaMemPrefetchAsync(const void *Start, size_t Size,
                                 cudaMemLocation To, unsigned,
                                 cudaStream_t Stream) {
  return withUncapturedStream(
      "cudaMemPrefetchAsync", Stream,
      [&](const StreamRef &) { return prefetch(Start, Size, To); });
}

cudaError_t cudaMemAdvise(const void *Start, size_t Size, cudaMemoryAdvise What,
                          cudaMemLocation For) {
  return outsideCapture("cudaMemAdvise",
                        [&] { return advise(Start, Size, What, For); });
}

cudaError_t cudaMemRangeGetAttribute(void *Result, size_t ResultSize,
                                     cudaMemRangeAttribute Wanted,
                                     const void *Start, size_t Size) {
  return unlessFaulted([&] {
    return getRangeAttribute(Result, ResultSize, Wanted, Start, Size);
  });
}

cudaError_t cudaMemRangeGetAttributes(void **Results, size_t *ResultSizes,
                                      cudaMemRangeAttribute *Wanted,
                                      size_t Count, const void *Start,
                                      size_t Size) {
  return unlessFaulted([&] {
    cudaError_t Error = require(Results && ResultSizes && Wanted && Count);
    for (size_t I = 0; I < Count && !Error; ++I)
      Error =
          getRangeAttribute(Results[I], ResultSizes[I], Wanted[I], Start, Size);
    return Error;
  });
}
