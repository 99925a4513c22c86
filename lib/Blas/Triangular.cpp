//===- Triangular.cpp - Solving and multiplying with a triangular matrix --===//

#include "OpenBlas.h"
#include "Operands.h"

using namespace ptx2ir::blas;

/// How many of the independent vectors a thread takes at a time.
constexpr int64_t StripSize = 128;

namespace {
/// C = Alpha op(A) B, or with the inverse of op(A), or with A on the right.
struct TriangularCall {
  cublasSideMode_t Side;
  cublasFillMode_t Fill;
  cublasOperation_t Op;
  cublasDiagType_t Diagonal;
  int64_t M, N;
  Scalar Alpha;
  Matrix A, B, C;
  int64_t Batches;
  bool Solves;

  bool isLeft() const { return Side == CUBLAS_SIDE_LEFT; }
  template <typename T> void runStrip(int64_t First, int64_t Batch) const;
  Status submitTo(cublasHandle_t Handle) const;
};
} // namespace

template <typename T>
void TriangularCall::runStrip(int64_t First, int64_t Batch) const {
  Place Corner = {isLeft() ? 0 : First, isLeft() ? First : 0, Batch};
  int64_t Rows = isLeft() ? M : std::min(StripSize, M - First);
  int64_t Columns = isLeft() ? std::min(StripSize, N - First) : N;
  T Factor = Alpha.get<T>();
  // BLAS works in place.
  for (Place P = Corner; P.Column != Corner.Column + Columns; ++P.Column) {
    T *Column = static_cast<T *>(C.at(P));
    if (Factor == T())
      std::fill_n(Column, Rows, T());
    else if (B.Base != C.Base)
      B.load(P, std::span(Column, Rows));
  }
  if (Factor == T())
    return;
  auto With = [&](auto... Arguments) {
    Solves ? callBlas<T, "trsm">(Arguments...)
           : callBlas<T, "trmm">(Arguments...);
  };
  With(Side, Fill, Op, Diagonal, Rows, Columns, Factor, A.at({.Batch = Batch}),
       A.ColumnStep, C.at(Corner), C.ColumnStep);
}

Status TriangularCall::submitTo(cublasHandle_t Handle) const {
  if (!Handle)
    return NoHandle;
  int64_t Order = isLeft() ? M : N;
  if (!isValid(Side) || !isValid(Fill) || !isValid(Diagonal) || Batches < 0 ||
      !isValidShape(Order, Order, A.ColumnStep, Op) ||
      !isValidShape(M, N, B.ColumnStep) || !isValidShape(M, N, C.ColumnStep))
    return Invalid;
  if (!M || !N || !Batches)
    return Success;
  if (!Alpha || !C.Base || (Alpha.isKnownNonzero() && (!A.Base || !B.Base)))
    return Invalid;
  if (!fitInt(A.ColumnStep, C.ColumnStep))
    return Unsupported;
  int64_t Strips = divideUp(isLeft() ? N : M, StripSize);
  return submit(Handle->Stream, [*this, Order, Strips] {
    if (Alpha.get<std::complex<double>>() != 0.0)
      noteRead(B, M, N, Batches);
    noteWritten(C, M, N, Batches);
    parallelFor(Strips * Batches, double(M) * N * Order * Batches,
                [&](int64_t I) {
                  withArithmetic(A.Type, [&]<typename T>(T) {
                    runStrip<T>(I % Strips * StripSize, I / Strips);
                  });
                });
  });
}

#define SHAPE_PARAMETERS(Int, T)                                               \
  cublasHandle_t Handle, cublasSideMode_t Side, cublasFillMode_t Fill,         \
      cublasOperation_t Op, cublasDiagType_t Diagonal, Int M, Int N,           \
      const T *Alpha
#define SUBMIT(...)                                                            \
  TriangularCall{Side, Fill, Op, Diagonal, M, N, {Handle, Alpha}, __VA_ARGS__} \
      .submitTo(Handle)

#define TRIANGULAR(Int, W, P, T)                                               \
  EXPORT cublas##P##trsm_v2##W(SHAPE_PARAMETERS(Int, T), const T *A, Int Lda,  \
                               T *B, Int Ldb) {                                \
    return SUBMIT(strided(A, Lda), strided(B, Ldb), strided(B, Ldb), 1, true); \
  }                                                                            \
  EXPORT cublas##P##trsmBatched##W(SHAPE_PARAMETERS(Int, T),                   \
                                   const T *const A[], Int Lda, T *const B[],  \
                                   Int Ldb, Int Batches) {                     \
    return SUBMIT(listed(A, Lda), listed(B, Ldb), listed(B, Ldb), Batches,     \
                  true);                                                       \
  }                                                                            \
  EXPORT cublas##P##trmm_v2##W(SHAPE_PARAMETERS(Int, T), const T *A, Int Lda,  \
                               const T *B, Int Ldb, T *C, Int Ldc) {           \
    return SUBMIT(strided(A, Lda), strided(B, Ldb), strided(C, Ldc), 1,        \
                  false);                                                      \
  }
FOR_ALL_TYPES(TRIANGULAR)
