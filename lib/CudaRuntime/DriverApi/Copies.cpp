//===- Copies.cpp - Copying and setting memory and arrays -----------------===//

#include "Copies.h"

using namespace ptx2ir::cuda;

/// Of \p Host, \p Device and \p Array, only the one that \p Type names counts.
static std::optional<CopyEnd> toEnd(CUmemorytype Type, const void *Host,
                                    CUdeviceptr Device, CUarray Array,
                                    cudaPos At, size_t Pitch, size_t Rows,
                                    cudaExtent Size) {
  // A pitch or height of 0 stands for that of the copy.
  Pitch = Pitch ? Pitch : At.x + Size.width;
  Rows = Rows ? Rows : At.y + Size.height;
  auto Linear = [&](Side On, const void *Start) {
    return CopyEnd{On, {const_cast<void *>(Start), Pitch, Pitch, Rows}, {}, At};
  };
  switch (Type) {
  case CU_MEMORYTYPE_HOST:
    return Linear(Side::Host, Host);
  case CU_MEMORYTYPE_DEVICE:
    return Linear(Side::Device, toPointer(Device));
  case CU_MEMORYTYPE_UNIFIED:
    return Linear(Side::Either, toPointer(Device));
  case CU_MEMORYTYPE_ARRAY:
    return CopyEnd{Side::Device, {}, counterpart<cudaArray_t>(Array), At};
  default:
    return std::nullopt;
  }
}

cudaError_t ptx2ir::cuda::makeCopy(const CUDA_MEMCPY3D *P, Copy &Result) {
  if (!P || P->dstLOD || P->srcLOD)
    return cudaErrorInvalidValue;
  cudaExtent Size = {P->WidthInBytes, P->Height, P->Depth};
  std::optional<CopyEnd> To = toEnd(
      P->dstMemoryType, P->dstHost, P->dstDevice, P->dstArray,
      {P->dstXInBytes, P->dstY, P->dstZ}, P->dstPitch, P->dstHeight, Size);
  std::optional<CopyEnd> From = toEnd(
      P->srcMemoryType, P->srcHost, P->srcDevice, P->srcArray,
      {P->srcXInBytes, P->srcY, P->srcZ}, P->srcPitch, P->srcHeight, Size);
  return To && From ? makeCopy(*To, *From, Size, Result)
                    : cudaErrorInvalidValue;
}

static CUmemorytype typeOf(const CopyEnd &E) {
  if (E.Array)
    return CU_MEMORYTYPE_ARRAY;
  if (E.On == Side::Either)
    return CU_MEMORYTYPE_UNIFIED;
  return E.On == Side::Host ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
}

CUDA_MEMCPY3D ptx2ir::cuda::driverParametersOf(const Copy &C) {
  CUDA_MEMCPY3D P = {.WidthInBytes = C.Size.width,
                     .Height = C.Size.height,
                     .Depth = C.Size.depth};
#define DESCRIBE(End, Prefix)                                                  \
  P.Prefix##XInBytes = (End).At.x;                                             \
  P.Prefix##Y = (End).At.y;                                                    \
  P.Prefix##Z = (End).At.z;                                                    \
  P.Prefix##MemoryType = typeOf(End);                                          \
  P.Prefix##Host = (End).On == Side::Host ? (End).Linear.ptr : nullptr;        \
  P.Prefix##Device = (End).On == Side::Host ? 0 : toAddress((End).Linear.ptr); \
  P.Prefix##Array =                                                            \
      counterpart<CUarray>(const_cast<cudaArray_t>((End).Array));              \
  P.Prefix##Pitch = (End).Linear.pitch;                                        \
  P.Prefix##Height = (End).Linear.ysize
  DESCRIBE(C.To, dst);
  DESCRIBE(C.From, src);
#undef DESCRIBE
  return P;
}

constexpr Async Now;

static CopyEnd host(const void *Start, size_t Size) {
  return linearEnd(Start, Size, Side::Host);
}

static CopyEnd device(CUdeviceptr Start, size_t Size) {
  return linearEnd(toPointer(Start), Size, Side::Device);
}

static CopyEnd either(CUdeviceptr Start, size_t Size) {
  return linearEnd(toPointer(Start), Size);
}

static CopyEnd array(CUarray Array, size_t Offset) {
  return {Side::Device,
          {},
          counterpart<cudaArray_t>(Array),
          {Offset, 0, 0},
          /*RunsOn=*/true};
}

static CUresult copyRow(Async Stream, const CopyEnd &To, const CopyEnd &From,
                        size_t Size) {
  return inContext(
      [&] { return copy(Stream, To, From, cudaExtent{Size, 1, 1}); });
}

CUresult cuMemcpy(CUdeviceptr To, CUdeviceptr From, size_t Size) {
  return copyRow(Now, either(To, Size), either(From, Size), Size);
}

CUresult cuMemcpyAsync(CUdeviceptr To, CUdeviceptr From, size_t Size,
                       CUstream Stream) {
  return copyRow(Stream, either(To, Size), either(From, Size), Size);
}

CUresult cuMemcpyHtoD(CUdeviceptr To, const void *From, size_t Size) {
  return copyRow(Now, device(To, Size), host(From, Size), Size);
}

CUresult cuMemcpyHtoDAsync(CUdeviceptr To, const void *From, size_t Size,
                           CUstream Stream) {
  return copyRow(Stream, device(To, Size), host(From, Size), Size);
}

CUresult cuMemcpyDtoH(void *To, CUdeviceptr From, size_t Size) {
  return copyRow(Now, host(To, Size), device(From, Size), Size);
}

CUresult cuMemcpyDtoHAsync(void *To, CUdeviceptr From, size_t Size,
                           CUstream Stream) {
  return copyRow(Stream, host(To, Size), device(From, Size), Size);
}

CUresult cuMemcpyDtoD(CUdeviceptr To, CUdeviceptr From, size_t Size) {
  return copyRow(Now, device(To, Size), device(From, Size), Size);
}

CUresult cuMemcpyDtoDAsync(CUdeviceptr To, CUdeviceptr From, size_t Size,
                           CUstream Stream) {
  return copyRow(Stream, device(To, Size), device(From, Size), Size);
}

// All contexts have the same addresses.

CUresult cuMemcpyPeer(CUdeviceptr To, CUcontext, CUdeviceptr From, CUcontext,
                      size_t Size) {
  return cuMemcpyDtoD(To, From, Size);
}

CUresult cuMemcpyPeerAsync(CUdeviceptr To, CUcontext, CUdeviceptr From,
                           CUcontext, size_t Size, CUstream Stream) {
  return cuMemcpyDtoDAsync(To, From, Size, Stream);
}

CUresult cuMemcpyDtoA(CUarray To, size_t Offset, CUdeviceptr From,
                      size_t Size) {
  return copyRow(Now, array(To, Offset), device(From, Size), Size);
}

CUresult cuMemcpyAtoD(CUdeviceptr To, CUarray From, size_t Offset,
                      size_t Size) {
  return copyRow(Now, device(To, Size), array(From, Offset), Size);
}

CUresult cuMemcpyHtoA(CUarray To, size_t Offset, const void *From,
                      size_t Size) {
  return copyRow(Now, array(To, Offset), host(From, Size), Size);
}

CUresult cuMemcpyHtoAAsync(CUarray To, size_t Offset, const void *From,
                           size_t Size, CUstream Stream) {
  return copyRow(Stream, array(To, Offset), host(From, Size), Size);
}

CUresult cuMemcpyAtoH(void *To, CUarray From, size_t Offset, size_t Size) {
  return copyRow(Now, host(To, Size), array(From, Offset), Size);
}

CUresult cuMemcpyAtoHAsync(void *To, CUarray From, size_t Offset, size_t Size,
                           CUstream Stream) {
  return copyRow(Stream, host(To, Size), array(From, Offset), Size);
}

CUresult cuMemcpyAtoA(CUarray To, size_t ToOffset, CUarray From,
                      size_t FromOffset, size_t Size) {
  return copyRow(Now, array(To, ToOffset), array(From, FromOffset), Size);
}

static CUresult copyVolume(Async Stream, const CUDA_MEMCPY3D *P) {
  return inContext([&] { return copy(Stream, P); });
}

CUresult cuMemcpy3D(const CUDA_MEMCPY3D *P) { return copyVolume(Now, P); }

CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D *P, CUstream Stream) {
  return copyVolume(Stream, P);
}

// A peer copy has its contexts where the other has reserved fields.

CUresult cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER *P) {
  return copyVolume(Now, counterpart<const CUDA_MEMCPY3D *>(P));
}

CUresult cuMemcpy3DPeerAsync(const CUDA_MEMCPY3D_PEER *P, CUstream Stream) {
  return copyVolume(Stream, counterpart<const CUDA_MEMCPY3D *>(P));
}

static CUresult copyPlane(Async Stream, const CUDA_MEMCPY2D *P) {
  if (!P)
    return copyVolume(Stream, nullptr);
  CUDA_MEMCPY3D Volume = {.srcXInBytes = P->srcXInBytes,
                          .srcY = P->srcY,
                          .srcMemoryType = P->srcMemoryType,
                          .srcHost = P->srcHost,
                          .srcDevice = P->srcDevice,
                          .srcArray = P->srcArray,
                          .srcPitch = P->srcPitch,
                          .dstXInBytes = P->dstXInBytes,
                          .dstY = P->dstY,
                          .dstMemoryType = P->dstMemoryType,
                          .dstHost = P->dstHost,
                          .dstDevice = P->dstDevice,
                          .dstArray = P->dstArray,
                          .dstPitch = P->dstPitch,
                          .WidthInBytes = P->WidthInBytes,
                          .Height = P->Height,
                          .Depth = 1};
  return copyVolume(Stream, &Volume);
}

CUresult cuMemcpy2D(const CUDA_MEMCPY2D *P) { return copyPlane(Now, P); }
CUresult cuMemcpy2DUnaligned(const CUDA_MEMCPY2D *P) {
  return copyPlane(Now, P);
}

CUresult cuMemcpy2DAsync(const CUDA_MEMCPY2D *P, CUstream Stream) {
  return copyPlane(Stream, P);
}

#if CUDA_VERSION >= 13000
CUresult cuMemcpyBatchAsync(CUdeviceptr *To, CUdeviceptr *From, size_t *Sizes,
                            size_t Count, CUmemcpyAttributes *Settings,
                            size_t *Firsts, size_t SettingCount,
                            CUstream Stream) {
  return delegate(cudaMemcpyBatchAsync, To, From, Sizes, Count, Settings,
                  Firsts, SettingCount, Stream);
}

CUresult cuMemcpy3DBatchAsync(size_t Count, CUDA_MEMCPY3D_BATCH_OP *List,
                              unsigned long long Flags, CUstream Stream) {
  return delegate(cudaMemcpy3DBatchAsync, Count, List, Flags, Stream);
}
#endif

template <typename T>
static cudaError_t repeat(Async Stream, CUdeviceptr Start, T Value,
                          size_t Width, size_t Height = 1, size_t Pitch = 0) {
  if (Start % sizeof(T) || (Height > 1 && Pitch % sizeof(T)))
    return cudaErrorInvalidValue;
  cudaMemsetParams P = {toPointer(Start), Pitch, Value,
                        sizeof(T),        Width, Height};
  return fill(Stream, &P);
}

#define MEMSETS(Bits)                                                          \
  CUresult cuMemsetD##Bits##_v2(CUdeviceptr Start, uint##Bits##_t Value,       \
                                size_t Count) {                                \
    return inContext([&] { return repeat(Now, Start, Value, Count); });        \
  }                                                                            \
  CUresult cuMemsetD##Bits##Async(CUdeviceptr Start, uint##Bits##_t Value,     \
                                  size_t Count, CUstream Stream) {             \
    return inContext([&] { return repeat(Stream, Start, Value, Count); });     \
  }                                                                            \
  CUresult cuMemsetD2D##Bits##_v2(CUdeviceptr Start, size_t Pitch,             \
                                  uint##Bits##_t Value, size_t Width,          \
                                  size_t Height) {                             \
    return inContext(                                                          \
        [&] { return repeat(Now, Start, Value, Width, Height, Pitch); });      \
  }                                                                            \
  CUresult cuMemsetD2D##Bits##Async(CUdeviceptr Start, size_t Pitch,           \
                                    uint##Bits##_t Value, size_t Width,        \
                                    size_t Height, CUstream Stream) {          \
    return inContext(                                                          \
        [&] { return repeat(Stream, Start, Value, Width, Height, Pitch); });   \
  }
MEMSETS(8)
MEMSETS(16)
MEMSETS(32)
