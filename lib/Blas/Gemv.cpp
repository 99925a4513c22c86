//===- Gemv.cpp - Products of general matrices and vectors ----------------===//

#include "Product.h"

using namespace ptx2ir::blas;

static Status gemv(cublasHandle_t Handle, cublasOperation_t Op, int64_t M,
                   int64_t N, const Scalar &Alpha, const Matrix &A,
                   const Matrix &X, int64_t IncX, const Scalar &Beta,
                   const Matrix &Y, int64_t IncY, int64_t Batches) {
  if (!Handle)
    return NoHandle;
  if (!isValid(Op) || !isValidShape(M, N, A.ColumnStep) || !IncX || !IncY ||
      Batches < 0)
    return Invalid;
  // Unlike gemm, it doesn't scale the result when the sums are empty.
  if (!M || !N)
    return Success;
  if (Op != CUBLAS_OP_N)
    std::swap(M, N);
  return submitUpdate(Handle, Y.Type,
                      {A.applying(Op), X.asVector(N, IncX), M, 1, N, Batches},
                      Alpha, Beta, Y.asVector(M, IncY));
}

/// A += Alpha X op(Y).
static Status ger(cublasHandle_t Handle, int64_t M, int64_t N,
                  const Scalar &Alpha, const Matrix &X, const Matrix &Y,
                  cublasOperation_t Op, const Matrix &A) {
  if (!Handle)
    return NoHandle;
  if (!isValidShape(M, N, A.ColumnStep) || !X.RowStep || !Y.RowStep)
    return Invalid;
  return submitUpdate(Handle, A.Type, {X, Y.applying(Op), M, N, 1}, Alpha,
                      Scalar::constant(1), A);
}

// The parameters that all forms start with.
#define SHAPE_PARAMETERS(Int, T)                                               \
  cublasHandle_t Handle, cublasOperation_t Op, Int M, Int N, const T *Alpha
#define SHAPE Handle, Op, M, N, Scalar(Handle, Alpha)

#define GEMV(Int, W, P, T)                                                     \
  EXPORT cublas##P##gemv_v2##W(SHAPE_PARAMETERS(Int, T), const T *A, Int Lda,  \
                               const T *X, Int IncX, const T *Beta, T *Y,      \
                               Int IncY) {                                     \
    return gemv(SHAPE, strided(A, Lda), strided(X), IncX, {Handle, Beta},      \
                strided(Y), IncY, 1);                                          \
  }                                                                            \
  BATCHED_GEMV(Int, W, P, T, T, T)

#define BATCHED_GEMV(Int, W, P, In, T, Out)                                    \
  EXPORT cublas##P##gemvBatched##W(                                            \
      SHAPE_PARAMETERS(Int, T), const In *const A[], Int Lda,                  \
      const In *const X[], Int IncX, const T *Beta, Out *const Y[], Int IncY,  \
      Int Batches) {                                                           \
    return gemv(SHAPE, listed(A, Lda), listed(X), IncX, {Handle, Beta},        \
                listed(Y), IncY, Batches);                                     \
  }                                                                            \
  EXPORT cublas##P##gemvStridedBatched##W(                                     \
      SHAPE_PARAMETERS(Int, T), const In *A, Int Lda, long long StrideA,       \
      const In *X, Int IncX, long long StrideX, const T *Beta, Out *Y,         \
      Int IncY, long long StrideY, Int Batches) {                              \
    return gemv(SHAPE, strided(A, Lda, StrideA), strided(X, 0, StrideX), IncX, \
                {Handle, Beta}, strided(Y, 0, StrideY), IncY, Batches);        \
  }
FOR_ALL_TYPES(GEMV)
FOR_BOTH_WIDTHS(BATCHED_GEMV, HSH, __half, float, __half)
FOR_BOTH_WIDTHS(BATCHED_GEMV, HSS, __half, float, float)
FOR_BOTH_WIDTHS(BATCHED_GEMV, TST, __nv_bfloat16, float, __nv_bfloat16)
FOR_BOTH_WIDTHS(BATCHED_GEMV, TSS, __nv_bfloat16, float, float)

#define GER(Int, W, P, T, Name, Op)                                            \
  EXPORT cublas##P##Name##_v2##W(cublasHandle_t Handle, Int M, Int N,          \
                                 const T *Alpha, const T *X, Int IncX,         \
                                 const T *Y, Int IncY, T *A, Int Lda) {        \
    return ger(Handle, M, N, {Handle, Alpha}, vectorAt(X, M, IncX),            \
               vectorAt(Y, N, IncY), Op, strided(A, Lda));                     \
  }
FOR_REAL_TYPES(GER, ger, CUBLAS_OP_T)
FOR_COMPLEX_TYPES(GER, geru, CUBLAS_OP_T)
FOR_COMPLEX_TYPES(GER, gerc, CUBLAS_OP_C)
