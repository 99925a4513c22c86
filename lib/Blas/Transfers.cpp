//===- Transfers.cpp - Copies to and from the host ------------------------===//

#include "Api.h"

#include <cuda_runtime_api.h>
#include <optional>

using namespace ptx2ir::blas;

/// Without a stream, it waits.
static Status copy(int64_t Rows, int64_t Columns, int64_t Size,
                   const void *From, int64_t FromLeading, void *To,
                   int64_t ToLeading, cudaMemcpyKind Kind,
                   std::optional<cudaStream_t> Stream = std::nullopt) {
  if (Rows < 0 || Columns < 0 || Size <= 0 || FromLeading <= 0 ||
      ToLeading <= 0)
    return Invalid;
  if (!Rows || !Columns)
    return Success;
  if (Columns == 1 || (FromLeading == Rows && ToLeading == Rows)) {
    size_t Bytes = Rows * Columns * Size;
    return (Stream ? cudaMemcpyAsync(To, From, Bytes, Kind, *Stream)
                   : cudaMemcpy(To, From, Bytes, Kind))
               ? CUBLAS_STATUS_MAPPING_ERROR
               : Success;
  }
  size_t ToPitch = ToLeading * Size, FromPitch = FromLeading * Size;
  return (Stream ? cudaMemcpy2DAsync(To, ToPitch, From, FromPitch, Rows * Size,
                                     Columns, Kind, *Stream)
                 : cudaMemcpy2D(To, ToPitch, From, FromPitch, Rows * Size,
                                Columns, Kind))
             ? CUBLAS_STATUS_MAPPING_ERROR
             : Success;
}

/// A vector is a matrix of one row.
#define TRANSFERS(Int, W, Verb, Kind)                                          \
  EXPORT cublas##Verb##Vector##W(Int N, Int Size, const void *X, Int IncX,     \
                                 void *Y, Int IncY) {                          \
    return copy(1, N, Size, X, IncX, Y, IncY, Kind);                           \
  }                                                                            \
  EXPORT cublas##Verb##VectorAsync##W(Int N, Int Size, const void *X,          \
                                      Int IncX, void *Y, Int IncY,             \
                                      cudaStream_t Stream) {                   \
    return copy(1, N, Size, X, IncX, Y, IncY, Kind, Stream);                   \
  }                                                                            \
  EXPORT cublas##Verb##Matrix##W(Int M, Int N, Int Size, const void *A,        \
                                 Int Lda, void *B, Int Ldb) {                  \
    return copy(M, N, Size, A, Lda, B, Ldb, Kind);                             \
  }                                                                            \
  EXPORT cublas##Verb##MatrixAsync##W(Int M, Int N, Int Size, const void *A,   \
                                      Int Lda, void *B, Int Ldb,               \
                                      cudaStream_t Stream) {                   \
    return copy(M, N, Size, A, Lda, B, Ldb, Kind, Stream);                     \
  }
FOR_BOTH_WIDTHS(TRANSFERS, Set, cudaMemcpyHostToDevice)
FOR_BOTH_WIDTHS(TRANSFERS, Get, cudaMemcpyDeviceToHost)
