//===- Copy.h - Copies and fills, as values -------------------------------===//
//
// Making one checks its arguments and finds its memory, but moves no bytes. It
// can then be given to a stream, or kept in a graph and run many times.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_COPY_H
#define PTX2IR_LIB_CUDARUNTIME_COPY_H

#include "Api.h"

#include <optional>

namespace ptx2ir::cuda {

/// The bytes that work reads or writes, but for how many. Pitches are in bytes.
struct Region {
  char *Start = nullptr;
  size_t RowPitch = 0, SlicePitch = 0;
  /// Keeps an array alive, or bytes that were set aside.
  std::shared_ptr<const void> Holder;
};

/// Where the caller says that memory is.
enum class Side { Host, Device, Either };

/// One end of a copy as it was asked for: an array, or else linear memory.
struct CopyEnd {
  Side On = Side::Either;
  cudaPitchedPtr Linear = {};
  cudaArray_const_t Array = nullptr;
  /// Its x counts bytes, even in an array.
  cudaPos At = {};
  /// Whether a row of the copy may run on into the array's next rows.
  bool RunsOn = false;
};

struct Copy {
  CopyEnd To, From;
  /// Its width counts bytes.
  cudaExtent Size = {};
  Region Target, Source;
  /// Whether the call that asked for it returns only after it.
  bool IsAwaited = false;
};

struct Fill {
  Region Target;
  /// Its width counts bytes.
  cudaExtent Size = {};
  /// The low \p Unit bytes of \p Value are repeated.
  unsigned Value = 0, Unit = 1;
  bool IsAwaited = false;
};

inline bool isEmpty(cudaExtent Size) {
  return !Size.width || !Size.height || !Size.depth;
}

CopyEnd linearEnd(const void *Start, size_t Pitch, Side On = Side::Either);
CopyEnd arrayEnd(cudaArray_const_t Array, size_t X, size_t Y);

/// Sets the sides that \p Kind names.
cudaError_t setDirection(cudaMemcpyKind Kind, CopyEnd &To, CopyEnd &From);

cudaError_t makeCopy(const CopyEnd &To, const CopyEnd &From, cudaExtent Size,
                     Copy &Result);
cudaError_t makeCopy(CopyEnd To, CopyEnd From, cudaExtent Size,
                     cudaMemcpyKind Kind, Copy &Result);
cudaError_t makeCopy(void *To, const void *From, size_t Size,
                     cudaMemcpyKind Kind, Copy &Result);
cudaError_t makeCopy(const cudaMemcpy3DParms *Parameters, Copy &Result);
cudaError_t makeCopyToSymbol(const void *Symbol, const void *From, size_t Size,
                             size_t Offset, cudaMemcpyKind Kind, Copy &Result);
cudaError_t makeCopyFromSymbol(void *To, const void *Symbol, size_t Size,
                               size_t Offset, cudaMemcpyKind Kind,
                               Copy &Result);

cudaError_t makeFill(cudaPitchedPtr Memory, unsigned Value, cudaExtent Size,
                     unsigned Unit, Fill &Result);
cudaError_t makeFill(const cudaMemsetParams *Parameters, Fill &Result);

cudaMemcpy3DParms parametersOf(const Copy &C);
/// These have no depth, so slices count as further rows.
cudaMemsetParams parametersOf(const Fill &F);

/// Reads the source of \p C now, and sets it aside.
void stage(Copy &C);

cudaError_t run(const Copy &C);
cudaError_t run(const Fill &F);

/// The stream of an asynchronous call. A synchronous call has none.
using Async = std::optional<cudaStream_t>;

/// Puts the work in its stream, and waits for it where CUDA does.
cudaError_t issue(Copy C, Async Stream);
cudaError_t issue(const Fill &F, Async Stream);

/// Makes a copy from the arguments of a makeCopy(), and issues it.
template <typename... Types>
cudaError_t copy(Async Stream, const Types &...Arguments) {
  return unlessFaulted([&] {
    Copy C;
    cudaError_t Error = makeCopy(Arguments..., C);
    return Error ? Error : issue(std::move(C), Stream);
  });
}

/// Makes a fill from the arguments of a makeFill(), and issues it.
template <typename... Types>
cudaError_t fill(Async Stream, const Types &...Arguments) {
  return unlessFaulted([&] {
    Fill F;
    cudaError_t Error = makeFill(Arguments..., F);
    return Error ? Error : issue(F, Stream);
  });
}

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_COPY_H
