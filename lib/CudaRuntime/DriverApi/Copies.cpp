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
