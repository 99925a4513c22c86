//===- Copy.cpp - Copies and fills, as values -----------------------------===//

#include "Copy.h"
#include "Arrays.h"
#include "Capture.h"
#include "Checking/CheckedTask.h"
#include "Checks.h"
#include "Memory.h"
#include "Modules.h"

#include <cstring>

namespace ptx2ir::cuda {

/// From ordinary host memory, a copy this small is set aside and not awaited.
constexpr size_t MaxStagedBytes = 64 << 10;

CopyEnd linearEnd(const void *Start, size_t Pitch, Side On) {
  return {On, {const_cast<void *>(Start), Pitch, Pitch, 0}};
}

CopyEnd arrayEnd(cudaArray_const_t Array, size_t X, size_t Y) {
  return {.Array = Array, .At = {X, Y, 0}};
}

cudaError_t setDirection(cudaMemcpyKind Kind, CopyEnd &To, CopyEnd &From) {
  if (Kind == cudaMemcpyDefault)
    return cudaSuccess;
  auto DeviceIf = [&](cudaMemcpyKind WithHost) {
    return Kind == WithHost || Kind == cudaMemcpyDeviceToDevice ? Side::Device
                                                                : Side::Host;
  };
  To.On = DeviceIf(cudaMemcpyHostToDevice);
  From.On = DeviceIf(cudaMemcpyDeviceToHost);
  return require(unsigned(Kind) < cudaMemcpyDefault,
                 cudaErrorInvalidMemcpyDirection);
}

static cudaMemcpyKind directionOf(const Copy &C) {
  if (C.To.On == Side::Either || C.From.On == Side::Either)
    return cudaMemcpyDefault;
  if (C.From.On == Side::Host)
    return C.To.On == Side::Host ? cudaMemcpyHostToHost
                                 : cudaMemcpyHostToDevice;
  return C.To.On == Side::Host ? cudaMemcpyDeviceToHost
                               : cudaMemcpyDeviceToDevice;
}

static Region regionAt(void *Start, cudaPos At, size_t Pitch, size_t Rows) {
  return {static_cast<char *>(Start) + At.x + (At.y + At.z * Rows) * Pitch,
          Pitch, Pitch * Rows};
}

static cudaError_t locateInArray(const CopyEnd &E, cudaExtent Size,
                                 Region &Result) {
  std::shared_ptr<Array> A = global<Handles<Array>>().find(E.Array);
  if (!A)
    return cudaErrorInvalidResourceHandle;
  size_t Pitch = A->Image.row_bytes;
  if (E.Linear.ptr || !fits(E.At.y, Size.height, A->rows()) ||
      !fits(E.At.z, Size.depth, A->slices()) || (E.RunsOn && E.At.x >= Pitch) ||
      !fits(E.At.x, Size.width, Pitch * (E.RunsOn ? A->rows() - E.At.y : 1)))
    return cudaErrorInvalidValue;
  Result = regionAt(A->Data.get(), E.At, Pitch, A->rows());
  Result.Holder = std::move(A);
  return require(E.On != Side::Host, cudaErrorInvalidMemcpyDirection);
}

static cudaError_t locate(const CopyEnd &E, cudaExtent Size, bool Writes,
                          Region &Result) {
  if (E.Array)
    return locateInArray(E, Size, Result);
  if (isEmpty(Size))
    return cudaSuccess;
  if (!E.Linear.ptr || (E.At.x && !fits(E.At.x, Size.width, E.Linear.pitch)) ||
      (Size.depth > 1 && !fits(E.At.y, Size.height, E.Linear.ysize)))
    return cudaErrorInvalidValue;
  // NVIDIA's own samples give a pitch of 0 for a single row.
  bool NeedsPitch = Size.height > 1 || Size.depth > 1 || E.At.y || E.At.z;
  if (Size.width > E.Linear.pitch && (NeedsPitch || E.Linear.pitch))
    return cudaErrorInvalidPitchValue;
  Result = regionAt(E.Linear.ptr, E.At, E.Linear.pitch, E.Linear.ysize);
  std::optional<size_t> Room =
      bytesFrom(Result.Start, Writes ? cudaMemAccessFlagsProtReadWrite
                                     : cudaMemAccessFlagsProtRead);
  if (!Room)
    return require(E.On != Side::Device);
  using Wide = unsigned __int128;
  Wide Rows = Wide(Size.height - 1) * Result.RowPitch,
       Slices = Wide(Size.depth - 1) * Result.SlicePitch;
  return require(Rows <= *Room && Slices <= *Room &&
                 Rows + Slices + Size.width <= *Room);
}

cudaError_t makeCopy(const CopyEnd &To, const CopyEnd &From, cudaExtent Size,
                     Copy &Result) {
  Copy C = {To, From, Size};
  if (cudaError_t Error = locate(To, Size, /*Writes=*/true, C.Target))
    return Error;
  if (cudaError_t Error = locate(From, Size, /*Writes=*/false, C.Source))
    return Error;
  return give(&Result, C);
}

cudaError_t makeCopy(CopyEnd To, CopyEnd From, cudaExtent Size,
                     cudaMemcpyKind Kind, Copy &Result) {
  cudaError_t Error = setDirection(Kind, To, From);
  return Error ? Error : makeCopy(To, From, Size, Result);
}

cudaError_t makeCopy(void *To, const void *From, size_t Size,
                     cudaMemcpyKind Kind, Copy &Result) {
  return makeCopy(linearEnd(To, Size), linearEnd(From, Size), {Size, 1, 1},
                  Kind, Result);
}

// In cudaMemcpy3DParms, an array's position counts texels, and so does the
// width if there is an array.

cudaError_t makeCopy(const cudaMemcpy3DParms *P, Copy &Result) {
  if (!P)
    return cudaErrorInvalidValue;
  CopyEnd To = {Side::Either, P->dstPtr, P->dstArray, P->dstPos},
          From = {Side::Either, P->srcPtr, P->srcArray, P->srcPos};
  size_t Unit = 0;
  for (CopyEnd *E : {&To, &From})
    if (std::shared_ptr<Array> A = global<Handles<Array>>().find(E->Array)) {
      if ((Unit && Unit != A->texelBytes()) ||
          !fits(E->At.x, P->extent.width, A->Extent.width))
        return cudaErrorInvalidValue;
      Unit = A->texelBytes();
      E->At.x *= Unit;
    }
  cudaExtent Size = P->extent;
  Size.width *= Unit ? Unit : 1;
  return makeCopy(To, From, Size, P->kind, Result);
}

cudaMemcpy3DParms parametersOf(const Copy &C) {
  cudaMemcpy3DParms P = {.extent = C.Size, .kind = directionOf(C)};
  auto Describe = [&](const CopyEnd &E, cudaArray_t &Handle, cudaPos &At,
                      cudaPitchedPtr &Linear) {
    Handle = const_cast<cudaArray_t>(E.Array);
    At = E.At;
    Linear = E.Linear;
    if (std::shared_ptr<Array> A = global<Handles<Array>>().find(Handle)) {
      At.x /= A->texelBytes();
      P.extent.width = C.Size.width / A->texelBytes();
    }
  };
  Describe(C.To, P.dstArray, P.dstPos, P.dstPtr);
  Describe(C.From, P.srcArray, P.srcPos, P.srcPtr);
  return P;
}

/// \p WithHost is the copy's direction if its other end is on the host.
static cudaError_t locateSymbol(const void *Symbol, size_t Size, size_t Offset,
                                cudaMemcpyKind Kind, cudaMemcpyKind WithHost,
                                void *&Result) {
  const ptx2ir_variable *V;
  if (cudaError_t Error = findVariable(Symbol, V))
    return Error;
  if (!fits(Offset, Size, V->size))
    return cudaErrorInvalidValue;
  Result = static_cast<char *>(V->address) + Offset;
  return require(Kind == WithHost || Kind == cudaMemcpyDeviceToDevice ||
                     Kind == cudaMemcpyDefault,
                 cudaErrorInvalidMemcpyDirection);
}

cudaError_t makeCopyToSymbol(const void *Symbol, const void *From, size_t Size,
                             size_t Offset, cudaMemcpyKind Kind, Copy &Result) {
  void *To = nullptr;
  cudaError_t Error =
      locateSymbol(Symbol, Size, Offset, Kind, cudaMemcpyHostToDevice, To);
  return Error ? Error : makeCopy(To, From, Size, Kind, Result);
}

cudaError_t makeCopyFromSymbol(void *To, const void *Symbol, size_t Size,
                               size_t Offset, cudaMemcpyKind Kind,
                               Copy &Result) {
  void *From = nullptr;
  cudaError_t Error =
      locateSymbol(Symbol, Size, Offset, Kind, cudaMemcpyDeviceToHost, From);
  return Error ? Error : makeCopy(To, From, Size, Kind, Result);
}

cudaError_t makeFill(cudaPitchedPtr Memory, unsigned Value, cudaExtent Size,
                     unsigned Unit, Fill &Result) {
  Fill F = {{}, Size, Value & (~0U >> (32 - 8 * Unit)), Unit};
  return locate({Side::Device, Memory}, Size, /*Writes=*/true, F.Target)
             ? cudaErrorInvalidValue
             : give(&Result, F);
}

cudaError_t makeFill(const cudaMemsetParams *P, Fill &Result) {
  unsigned Unit = P ? P->elementSize : 0;
  if ((Unit != 1 && Unit != 2 && Unit != 4) || P->width > SIZE_MAX / Unit)
    return cudaErrorInvalidValue;
  size_t Width = P->width * Unit;
  return makeFill({P->dst, P->height == 1 ? Width : P->pitch}, P->value,
                  {Width, P->height, 1}, Unit, Result);
}

cudaMemsetParams parametersOf(const Fill &F) {
  return {.dst = F.Target.Start,
          .pitch = F.Target.RowPitch,
          .value = F.Value,
          .elementSize = F.Unit,
          .width = F.Size.width / F.Unit,
          .height = F.Size.height * F.Size.depth};
}

template <typename Function>
static void forEachRow(cudaExtent Size, Function Body) {
  if (!isEmpty(Size))
    for (size_t Z = 0; Z < Size.depth; ++Z)
      for (size_t Y = 0; Y < Size.height; ++Y)
        Body(Y, Z);
}

static char *row(const Region &R, size_t Y, size_t Z) {
  return R.Start + Y * R.RowPitch + Z * R.SlicePitch;
}

cudaError_t run(const Copy &C) {
  CheckedTask Checked("a copy");
  forEachRow(C.Size, [&](size_t Y, size_t Z) {
    char *To = row(C.Target, Y, Z), *From = row(C.Source, Y, Z);
    Checked.copy(To, From, C.Size.width, C.IsAwaited);
    std::memmove(To, From, C.Size.width);
  });
  return cudaSuccess;
}

template <typename T> static void repeat(char *Row, size_t Size, T Value) {
  for (size_t X = 0; X < Size; X += sizeof(T))
    std::memcpy(Row + X, &Value, sizeof(T));
}

cudaError_t run(const Fill &F) {
  CheckedTask Checked("a fill");
  forEachRow(F.Size, [&](size_t Y, size_t Z) {
    char *Row = row(F.Target, Y, Z);
    Checked.fill(Row, F.Value, F.Unit, F.Size.width, F.IsAwaited);
    if (F.Unit == 1)
      std::memset(Row, int(F.Value), F.Size.width);
    else if (F.Unit == 2)
      repeat<uint16_t>(Row, F.Size.width, F.Value);
    else
      repeat<uint32_t>(Row, F.Size.width, F.Value);
  });
  return cudaSuccess;
}

static cudaError_t inStream(Async Stream, const StreamUser &Body) {
  return Stream ? withStream(*Stream, Body) : withRunningStream(nullptr, Body);
}

namespace {
/// Whether a call returns only once its work is done: no, or yes as on a GPU,
/// or yes although a GPU needn't.
enum class Waits { No, Yes, OnlyHere };
} // namespace

/// Runs \p Work in its turn: later in \p S, or here once \p S is idle.
template <typename T>
static cudaError_t perform(const StreamRef &S, Waits Call, T Work) {
  if (isEmpty(Work.Size))
    return cudaSuccess;
  if (Call == Waits::No)
    return enqueue(S, std::move(Work));
  Work.IsAwaited = Call == Waits::Yes;
  if (isChecking())
    return global<Queue>().complete(S, share(Work), Work.IsAwaited);
  cudaError_t Error = global<Queue>().synchronize(S);
  return Error ? Error : run(Work);
}

static bool isPageable(const Region &R) {
  return !R.Holder && !bytesFrom(R.Start);
}

void stage(Copy &C) {
  size_t Slice = C.Size.width * C.Size.height;
  auto Saved = std::make_shared<std::vector<char>>(Slice * C.Size.depth);
  Region Staged = {Saved->data(), C.Size.width, Slice, Saved};
  run(Copy{.Size = C.Size, .Target = Staged, .Source = C.Source});
  C.Source = Staged;
}

/// For a synchronous call. On a GPU, one that uses only the device's memory
/// returns at once. That is worth doing here if the stream is busy, and if the
/// memory is cudaMalloc()'s, where the host has no business looking.
static Waits waitsFor(const StreamRef &S, const Region &To,
                      const Region &From) {
  bool Lags = true;
  for (const Region *R : {&To, &From}) {
    AllocationRef A = findAllocation(R->Start);
    if (!A || A->Type != cudaMemoryTypeDevice || A->SyncsOperations ||
        currentContext().flags() & cudaDeviceSyncMemops)
      return Waits::Yes;
    Lags &= A->From == Origin::Malloc;
  }
  return Lags && !global<Queue>().isIdle(S) ? Waits::No : Waits::OnlyHere;
}

cudaError_t issue(Copy C, Async Stream) {
  return inStream(Stream, [&](const StreamRef &S) {
    if (!Stream)
      return perform(S, waitsFor(S, C.Target, C.Source), C);
    // A graph reads and writes even ordinary memory when it is launched.
    if (isCapturing(S))
      return perform(S, Waits::No, C);
    if (isPageable(C.Target))
      return perform(S, Waits::Yes, C);
    if (isPageable(C.Source) &&
        C.Size.width * C.Size.height * C.Size.depth <= MaxStagedBytes)
      stage(C);
    return perform(S, isPageable(C.Source) ? Waits::OnlyHere : Waits::No, C);
  });
}

cudaError_t issue(const Fill &F, Async Stream) {
  return inStream(Stream, [&](const StreamRef &S) {
    return perform(S, Stream ? Waits::No : waitsFor(S, F.Target, F.Target), F);
  });
}

} // namespace ptx2ir::cuda
