//===- Memory.cpp - Allocating, registering and advising on memory --------===//

#include "Advice.h"
#include "Capture.h"
#include "Driver.h"

#include <bit>

using namespace ptx2ir::cuda;

/// For an argument that only the driver objects to.
static CUresult refuse() {
  return inContext([] { return cudaErrorInvalidValue; });
}

CUresult cuMemGetInfo(size_t *Free, size_t *Total) {
  return delegate(cudaMemGetInfo, Free, Total);
}

CUresult cuMemAlloc(CUdeviceptr *Result, size_t Size) {
  return Size ? delegate(cudaMalloc, Result, Size) : refuse();
}

CUresult cuMemAllocPitch(CUdeviceptr *Result, size_t *Pitch, size_t Width,
                         size_t Height, unsigned Unit) {
  return Width && Height && (Unit == 4 || Unit == 8 || Unit == 16)
             ? delegate(cudaMallocPitch, Result, Pitch, Width, Height)
             : refuse();
}

CUresult cuMemAllocManaged(CUdeviceptr *Result, size_t Size, unsigned Flags) {
  return Size ? delegate(cudaMallocManaged, Result, Size, Flags) : refuse();
}

CUresult cuMemFree(CUdeviceptr Start) { return delegate(cudaFree, Start); }

CUresult cuMemAllocHost(void **Result, size_t Size) {
  return delegate(cudaMallocHost, Result, Size);
}

CUresult cuMemHostAlloc(void **Result, size_t Size, unsigned Flags) {
  return delegate(cudaHostAlloc, Result, Size, Flags);
}

CUresult cuMemFreeHost(void *Start) { return delegate(cudaFreeHost, Start); }

CUresult cuMemHostRegister(void *Start, size_t Size, unsigned Flags) {
  return delegate(cudaHostRegister, Start, Size, Flags);
}

CUresult cuMemHostUnregister(void *Start) {
  return delegate(cudaHostUnregister, Start);
}

CUresult cuMemHostGetDevicePointer(CUdeviceptr *Result, void *Host,
                                   unsigned Flags) {
  return delegate(cudaHostGetDevicePointer, Result, Host, Flags);
}

CUresult cuMemHostGetFlags(unsigned *Flags, void *Host) {
  return delegate(cudaHostGetFlags, Flags, Host);
}

CUresult cuStreamAttachMemAsync(CUstream Stream, CUdeviceptr Start, size_t Size,
                                unsigned Flags) {
  return delegate(cudaStreamAttachMemAsync, Stream, Start, Size, Flags);
}

static CUresult prefetchIn(CUstream Stream, CUdeviceptr Start, size_t Size,
                           cudaMemLocation To) {
  return inContext([&] {
    return withUncapturedStream("cuMemPrefetchAsync", Stream,
                                [&](const StreamRef &) {
                                  return prefetch(toPointer(Start), Size, To);
                                });
  });
}

static CUresult adviseOn(CUdeviceptr Start, size_t Size, CUmem_advise What,
                         cudaMemLocation For) {
  return inContext([&] {
    if (cudaError_t Error = checkSafeDuringCapture("cuMemAdvise"))
      return Error;
    return advise(toPointer(Start), Size, cudaMemoryAdvise(What), For);
  });
}

CUresult cuMemPrefetchAsync_v2(CUdeviceptr Start, size_t Size, CUmemLocation To,
                               unsigned Flags, CUstream Stream) {
  return Flags ? refuse() : prefetchIn(Stream, Start, Size, toRuntime(To));
}

CUresult cuMemAdvise_v2(CUdeviceptr Start, size_t Size, CUmem_advise What,
                        CUmemLocation For) {
  return adviseOn(Start, Size, What, toRuntime(For));
}

CUresult cuMemRangeGetAttribute(void *Result, size_t ResultSize,
                                CUmem_range_attribute Wanted, CUdeviceptr Start,
                                size_t Size) {
  return delegate(cudaMemRangeGetAttribute, Result, ResultSize, Wanted, Start,
                  Size);
}

CUresult cuMemRangeGetAttributes(void **Results, size_t *ResultSizes,
                                 CUmem_range_attribute *Wanted, size_t Count,
                                 CUdeviceptr Start, size_t Size) {
  return delegate(cudaMemRangeGetAttributes, Results, ResultSizes, Wanted,
                  Count, Start, Size);
}

#if CUDA_VERSION < 13000
CUresult cuMemPrefetchAsync(CUdeviceptr Start, size_t Size, CUdevice To,
                            CUstream Stream) {
  return prefetchIn(Stream, Start, Size, locationOf(To));
}

CUresult cuMemAdvise(CUdeviceptr Start, size_t Size, CUmem_advise What,
                     CUdevice For) {
  return adviseOn(Start, Size, What, locationOf(For));
}
#else
CUresult cuMemPrefetchBatchAsync(CUdeviceptr *Starts, size_t *Sizes,
                                 size_t Count, CUmemLocation *Places,
                                 size_t *Firsts, size_t PlaceCount,
                                 unsigned long long Flags, CUstream Stream) {
  return delegate(cudaMemPrefetchBatchAsync, Starts, Sizes, Count, Places,
                  Firsts, PlaceCount, Flags, Stream);
}

CUresult cuMemDiscardBatchAsync(CUdeviceptr *Starts, size_t *Sizes,
                                size_t Count, unsigned long long Flags,
                                CUstream Stream) {
  return delegate(cudaMemDiscardBatchAsync, Starts, Sizes, Count, Flags,
                  Stream);
}

CUresult cuMemDiscardAndPrefetchBatchAsync(CUdeviceptr *Starts, size_t *Sizes,
                                           size_t Count, CUmemLocation *Places,
                                           size_t *Firsts, size_t PlaceCount,
                                           unsigned long long Flags,
                                           CUstream Stream) {
  return delegate(cudaMemDiscardAndPrefetchBatchAsync, Starts, Sizes, Count,
                  Places, Firsts, PlaceCount, Flags, Stream);
}
#endif

CUresult cuIpcGetMemHandle(CUipcMemHandle *Result, CUdeviceptr Start) {
  return delegate(cudaIpcGetMemHandle, Result, Start);
}

CUresult cuIpcGetEventHandle(CUipcEventHandle *Result, CUevent Handle) {
  return delegate(cudaIpcGetEventHandle, Result, Handle);
}

CUresult cuIpcOpenEventHandle(CUevent *Result, CUipcEventHandle Handle) {
  return delegate(cudaIpcOpenEventHandle, Result,
                  std::bit_cast<cudaIpcEventHandle_t>(Handle));
}

CUresult cuIpcOpenMemHandle(CUdeviceptr *Result, CUipcMemHandle Handle,
                            unsigned Flags) {
  return delegate(cudaIpcOpenMemHandle, Result,
                  std::bit_cast<cudaIpcMemHandle_t>(Handle), Flags);
}

CUresult cuIpcCloseMemHandle(CUdeviceptr Start) {
  return delegate(cudaIpcCloseMemHandle, Start);
}
