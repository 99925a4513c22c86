//===- Arrays.cpp - Arrays and mipmaps ------------------------------------===//

#include "Arrays.h"
#include "Capture.h"
#include "Queue.h"

using namespace ptx2ir::cuda;

cudaChannelFormatDesc cudaCreateChannelDesc(int X, int Y, int Z, int W,
                                            cudaChannelFormatKind Kind) {
  return {X, Y, Z, W, Kind};
}

cudaError_t cudaMalloc3DArray(cudaArray_t *Result,
                              const cudaChannelFormatDesc *Format,
                              cudaExtent Extent, unsigned Flags) {
  return outsideCapture("cudaMallocArray", [&] {
    if (!Format)
      return cudaErrorInvalidValue;
    return createArray(Result, *Format, Extent, Flags);
  });
}

cudaError_t cudaMallocArray(cudaArray_t *Result,
                            const cudaChannelFormatDesc *Format, size_t Width,
                            size_t Height, unsigned Flags) {
  return cudaMalloc3DArray(Result, Format, {Width, Height, 0}, Flags);
}

cudaError_t cudaFreeArray(cudaArray_t Handle) {
  return unlessFaulted([&] {
    std::shared_ptr<Array> A = global<Handles<Array>>().find(Handle);
    if (cudaError_t Error =
            A ? checkSafeDuringCapture("cudaFreeArray") : cudaSuccess)
      return Error;
    if (A && A->IsLevel)
      return cudaErrorInvalidValue;
    cudaError_t Error = synchronizeDevice();
    return Error || !Handle ? Error : global<Handles<Array>>().destroy(Handle);
  });
}

cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t *Result,
                                     const cudaChannelFormatDesc *Format,
                                     cudaExtent Extent, unsigned Count,
                                     unsigned Flags) {
  return outsideCapture("cudaMallocMipmappedArray", [&] {
    if (!Result || !Format)
      return cudaErrorInvalidValue;
    return createMipmap(Result, *Format, Extent, Count, Flags);
  });
}

cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t *Result,
                                       cudaMipmappedArray_const_t Handle,
                                       unsigned Level) {
  return unlessFaulted([&] {
    std::shared_ptr<Mipmap> Whole = global<Handles<Mipmap>>().find(Handle);
    if (!Whole)
      return cudaErrorInvalidResourceHandle;
    return Level < Whole->Arrays.size() ? give(Result, Whole->Arrays[Level])
                                        : cudaErrorInvalidValue;
  });
}

cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t Handle) {
  return unlessFaulted([&] {
    if (cudaError_t Error = synchronizeDevice(); Error || !Handle)
      return Error;
    if (std::shared_ptr<Mipmap> Whole = global<Handles<Mipmap>>().find(Handle))
      for (cudaArray_t Level : Whole->Arrays)
        global<Handles<Array>>().destroy(Level);
    return global<Handles<Mipmap>>().destroy(Handle);
  });
}

static cudaError_t
withArray(cudaArray_const_t Handle,
          const std::function<cudaError_t(const Array &)> &Body) {
  return unlessFaulted([&] {
    std::shared_ptr<Array> A = global<Handles<Array>>().find(Handle);
    return A ? Body(*A) : cudaErrorInvalidResourceHandle;
  });
}

cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc *Format,
                               cudaArray_const_t Handle) {
  return withArray(Handle,
                   [&](const Array &A) { return give(Format, A.Format); });
}

cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc *Format, cudaExtent *Extent,
                             unsigned *Flags, cudaArray_t Handle) {
  return withArray(Handle, [&](const Array &A) {
    give(Format, A.Format);
    give(Extent, A.Extent);
    give(Flags, A.Flags);
    return cudaSuccess;
  });
}
