//===- Copies.cpp - Copying and setting memory and arrays -----------------===//

#include "Copy.h"

using namespace ptx2ir::cuda;

constexpr Async Now;

cudaError_t cudaMemcpy(void *To, const void *From, size_t Size,
                       cudaMemcpyKind Kind) {
  return copy(Now, To, From, Size, Kind);
}

cudaError_t cudaMemcpyAsync(void *To, const void *From, size_t Size,
                            cudaMemcpyKind Kind, cudaStream_t Stream) {
  return copy(Stream, To, From, Size, Kind);
}

cudaError_t cudaMemcpyPeer(void *To, int ToDevice, const void *From,
                           int FromDevice, size_t Size) {
  return ToDevice || FromDevice
             ? report(cudaErrorInvalidDevice)
             : copy(Now, To, From, Size, cudaMemcpyDeviceToDevice);
}

cudaError_t cudaMemcpyPeerAsync(void *To, int ToDevice, const void *From,
                                int FromDevice, size_t Size,
                                cudaStream_t Stream) {
  return ToDevice || FromDevice
             ? report(cudaErrorInvalidDevice)
             : copy(Stream, To, From, Size, cudaMemcpyDeviceToDevice);
}

static cudaError_t copyPlane(Async Stream, const CopyEnd &To,
                             const CopyEnd &From, size_t Width, size_t Height,
                             cudaMemcpyKind Kind) {
  return copy(Stream, To, From, cudaExtent{Width, Height, 1}, Kind);
}

cudaError_t cudaMemcpy2D(void *To, size_t ToPitch, const void *From,
                         size_t FromPitch, size_t Width, size_t Height,
                         cudaMemcpyKind Kind) {
  return copyPlane(Now, linearEnd(To, ToPitch), linearEnd(From, FromPitch),
                   Width, Height, Kind);
}

cudaError_t cudaMemcpy2DAsync(void *To, size_t ToPitch, const void *From,
                              size_t FromPitch, size_t Width, size_t Height,
                              cudaMemcpyKind Kind, cudaStream_t Stream) {
  return copyPlane(Stream, linearEnd(To, ToPitch), linearEnd(From, FromPitch),
                   Width, Height, Kind);
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms *P) { return copy(Now, P); }

cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms *P, cudaStream_t Stream) {
  return copy(Stream, P);
}

static cudaError_t copyPeerVolume(Async Stream,
                                  const cudaMemcpy3DPeerParms *P) {
  if (!P || P->srcDevice || P->dstDevice)
    return report(P ? cudaErrorInvalidDevice : cudaErrorInvalidValue);
  cudaMemcpy3DParms Local = {
      P->srcArray, P->srcPos, P->srcPtr, P->dstArray,
      P->dstPos,   P->dstPtr, P->extent, cudaMemcpyDeviceToDevice};
  return copy(Stream, &Local);
}

cudaError_t cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms *P) {
  return copyPeerVolume(Now, P);
}

cudaError_t cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *P,
                                  cudaStream_t Stream) {
  return copyPeerVolume(Stream, P);
}

cudaError_t cudaMemcpy2DToArray(cudaArray_t To, size_t X, size_t Y,
                                const void *From, size_t Pitch, size_t Width,
                                size_t Height, cudaMemcpyKind Kind) {
  return copyPlane(Now, arrayEnd(To, X, Y), linearEnd(From, Pitch), Width,
                   Height, Kind);
}

cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t To, size_t X, size_t Y,
                                     const void *From, size_t Pitch,
                                     size_t Width, size_t Height,
                                     cudaMemcpyKind Kind, cudaStream_t Stream) {
  return copyPlane(Stream, arrayEnd(To, X, Y), linearEnd(From, Pitch), Width,
                   Height, Kind);
}

cudaError_t cudaMemcpy2DFromArray(void *To, size_t Pitch,
                                  cudaArray_const_t From, size_t X, size_t Y,
                                  size_t Width, size_t Height,
                                  cudaMemcpyKind Kind) {
  return copyPlane(Now, linearEnd(To, Pitch), arrayEnd(From, X, Y), Width,
                   Height, Kind);
}

cudaError_t cudaMemcpy2DFromArrayAsync(void *To, size_t Pitch,
                                       cudaArray_const_t From, size_t X,
                                       size_t Y, size_t Width, size_t Height,
                                       cudaMemcpyKind Kind,
                                       cudaStream_t Stream) {
  return copyPlane(Stream, linearEnd(To, Pitch), arrayEnd(From, X, Y), Width,
                   Height, Kind);
}

cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t To, size_t ToX, size_t ToY,
                                     cudaArray_const_t From, size_t FromX,
                                     size_t FromY, size_t Width, size_t Height,
                                     cudaMemcpyKind Kind) {
  return copyPlane(Now, arrayEnd(To, ToX, ToY), arrayEnd(From, FromX, FromY),
                   Width, Height, Kind);
}

static CopyEnd runFrom(cudaArray_const_t Array, size_t X, size_t Y) {
  return {.Array = Array, .At = {X, Y, 0}, .RunsOn = true};
}

cudaError_t cudaMemcpyToArray(cudaArray_t To, size_t X, size_t Y,
                              const void *From, size_t Size,
                              cudaMemcpyKind Kind) {
  return copyPlane(Now, runFrom(To, X, Y), linearEnd(From, Size), Size, 1,
                   Kind);
}

cudaError_t cudaMemcpyFromArray(void *To, cudaArray_const_t From, size_t X,
                                size_t Y, size_t Size, cudaMemcpyKind Kind) {
  return copyPlane(Now, linearEnd(To, Size), runFrom(From, X, Y), Size, 1,
                   Kind);
}

cudaError_t cudaMemcpyToArrayAsync(cudaArray_t To, size_t X, size_t Y,
                                   const void *From, size_t Size,
                                   cudaMemcpyKind Kind, cudaStream_t Stream) {
  return copyPlane(Stream, runFrom(To, X, Y), linearEnd(From, Size), Size, 1,
                   Kind);
}

cudaError_t cudaMemcpyFromArrayAsync(void *To, cudaArray_const_t From, size_t X,
                                     size_t Y, size_t Size, cudaMemcpyKind Kind,
                                     cudaStream_t Stream) {
  return copyPlane(Stream, linearEnd(To, Size), runFrom(From, X, Y), Size, 1,
                   Kind);
}

cudaError_t cudaMemcpyArrayToArray(cudaArray_t To, size_t ToX, size_t ToY,
                                   cudaArray_const_t From, size_t FromX,
                                   size_t FromY, size_t Size,
                                   cudaMemcpyKind Kind) {
  return copyPlane(Now, runFrom(To, ToX, ToY), runFrom(From, FromX, FromY),
                   Size, 1, Kind);
}

template <typename Maker, typename... Types>
static cudaError_t copySymbol(Async Stream, Maker Make, Types... Arguments) {
  return unlessFaulted([&] {
    Copy C;
    cudaError_t Error = Make(Arguments..., C);
    return Error ? Error : issue(std::move(C), Stream);
  });
}

cudaError_t cudaMemcpyToSymbol(const void *Symbol, const void *From,
                               size_t Size, size_t Offset,
                               cudaMemcpyKind Kind) {
  return copySymbol(Now, makeCopyToSymbol, Symbol, From, Size, Offset, Kind);
}

cudaError_t cudaMemcpyToSymbolAsync(const void *Symbol, const void *From,
                                    size_t Size, size_t Offset,
                                    cudaMemcpyKind Kind, cudaStream_t Stream) {
  return copySymbol(Stream, makeCopyToSymbol, Symbol, From, Size, Offset, Kind);
}

cudaError_t cudaMemcpyFromSymbol(void *To, const void *Symbol, size_t Size,
                                 size_t Offset, cudaMemcpyKind Kind) {
  return copySymbol(Now, makeCopyFromSymbol, To, Symbol, Size, Offset, Kind);
}

cudaError_t cudaMemcpyFromSymbolAsync(void *To, const void *Symbol, size_t Size,
                                      size_t Offset, cudaMemcpyKind Kind,
                                      cudaStream_t Stream) {
  return copySymbol(Stream, makeCopyFromSymbol, To, Symbol, Size, Offset, Kind);
}

cudaError_t cudaMemset3D(cudaPitchedPtr Memory, int Value, cudaExtent Size) {
  return fill(Now, Memory, Value, Size, 1);
}

cudaError_t cudaMemset3DAsync(cudaPitchedPtr Memory, int Value, cudaExtent Size,
                              cudaStream_t Stream) {
  return fill(Stream, Memory, Value, Size, 1);
}

cudaError_t cudaMemset2D(void *Start, size_t Pitch, int Value, size_t Width,
                         size_t Height) {
  return cudaMemset3D({Start, Pitch}, Value, {Width, Height, 1});
}

cudaError_t cudaMemset2DAsync(void *Start, size_t Pitch, int Value,
                              size_t Width, size_t Height,
                              cudaStream_t Stream) {
  return cudaMemset3DAsync({Start, Pitch}, Value, {Width, Height, 1}, Stream);
}

cudaError_t cudaMemset(void *Start, int Value, size_t Size) {
  return cudaMemset2D(Start, Size, Value, Size, 1);
}

cudaError_t cudaMemsetAsync(void *Start, int Value, size_t Size,
                            cudaStream_t Stream) {
  return cudaMemset2DAsync(Start, Size, Value, Size, 1, Stream);
}
