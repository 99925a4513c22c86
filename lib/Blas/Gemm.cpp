//===- Gemm.cpp - The functions that multiply general matrices ------------===//

#include "Product.h"

using namespace ptx2ir::blas;

/// Alpha and beta have \p Type.
static Status gemm(cublasHandle_t Handle, cublasOperation_t OpA,
                   cublasOperation_t OpB, int64_t M, int64_t N, int64_t K,
                   cudaDataType Type, const void *Alpha, const Matrix &A,
                   const Matrix &B, const void *Beta, const Matrix &C,
                   int64_t Batches) {
  if (!Handle)
    return NoHandle;
  if (!isValidShape(M, K, A.ColumnStep, OpA) ||
      !isValidShape(K, N, B.ColumnStep, OpB) ||
      !isValidShape(M, N, C.ColumnStep) || Batches < 0)
    return Invalid;
  return submitUpdate(Handle, Type,
                      {A.applying(OpA), B.applying(OpB), M, N, K, Batches},
                      {Handle, Alpha, Type}, {Handle, Beta, Type}, C);
}

static bool isKnown(cublasGemmAlgo_t Algorithm) {
#if CUBLAS_VERSION >= 130000
  if (Algorithm == CUBLAS_GEMM_AUTOTUNE)
    return true;
#endif
  return (Algorithm >= CUBLAS_GEMM_DEFAULT &&
          Algorithm <= CUBLAS_GEMM_ALGO23) ||
         (Algorithm >= CUBLAS_GEMM_DEFAULT_TENSOR_OP &&
          Algorithm <= CUBLAS_GEMM_ALGO15_TENSOR_OP);
}

/// A product of integers needs each column of its factors to start a word.
static bool hasWholeWords(const Matrix &Factor) {
  return Factor.ColumnStep % 4 == 0 && uintptr_t(Factor.Base) % 4 == 0;
}

static Status gemmEx(cublasHandle_t Handle, cublasOperation_t OpA,
                     cublasOperation_t OpB, int64_t M, int64_t N, int64_t K,
                     const void *Alpha, const Matrix &A, const Matrix &B,
                     const void *Beta, const Matrix &C, int64_t Batches,
                     cublasComputeType_t Compute,
                     cublasGemmAlgo_t Algorithm = CUBLAS_GEMM_DEFAULT) {
  if (!Handle)
    return NoHandle;
  if (!isKnown(Algorithm))
    return Invalid;
  std::optional<cudaDataType> Type = scaleTypeOf(Compute, A.Type, C.Type);
  if (!Type || A.Type != B.Type ||
      (Type == CUDA_R_32I && !(hasWholeWords(A) && hasWholeWords(B))))
    return Unsupported;
  return gemm(Handle, OpA, OpB, M, N, K, *Type, Alpha, A, B, Beta, C, Batches);
}

// The parameters that all forms start with.
#define SHAPE_PARAMETERS(Int)                                                  \
  cublasHandle_t Handle, cublasOperation_t OpA, cublasOperation_t OpB, Int M,  \
      Int N, Int K
#define SHAPE Handle, OpA, OpB, M, N, K

#define GEMM(Int, W, P, T, Name)                                               \
  EXPORT cublas##P##Name##W(SHAPE_PARAMETERS(Int), const T *Alpha, const T *A, \
                            Int Lda, const T *B, Int Ldb, const T *Beta, T *C, \
                            Int Ldc) {                                         \
    return gemm(SHAPE, TypeOf<T>, Alpha, strided(A, Lda), strided(B, Ldb),     \
                Beta, strided(C, Ldc), 1);                                     \
  }
FOR_ALL_TYPES(GEMM, gemm_v2)
FOR_COMPLEX_TYPES(GEMM, gemm3m)
FOR_BOTH_WIDTHS(GEMM, H, __half, gemm)

#define BATCHED_GEMM(Int, W, P, T, Name)                                       \
  EXPORT cublas##P##Name##Batched##W(                                          \
      SHAPE_PARAMETERS(Int), const T *Alpha, const T *const A[], Int Lda,      \
      const T *const B[], Int Ldb, const T *Beta, T *const C[], Int Ldc,       \
      Int Batches) {                                                           \
    return gemm(SHAPE, TypeOf<T>, Alpha, listed(A, Lda), listed(B, Ldb), Beta, \
                listed(C, Ldc), Batches);                                      \
  }                                                                            \
  EXPORT cublas##P##Name##StridedBatched##W(                                   \
      SHAPE_PARAMETERS(Int), const T *Alpha, const T *A, Int Lda,              \
      long long StrideA, const T *B, Int Ldb, long long StrideB,               \
      const T *Beta, T *C, Int Ldc, long long StrideC, Int Batches) {          \
    return gemm(SHAPE, TypeOf<T>, Alpha, strided(A, Lda, StrideA),             \
                strided(B, Ldb, StrideB), Beta, strided(C, Ldc, StrideC),      \
                Batches);                                                      \
  }
FOR_ALL_TYPES(BATCHED_GEMM, gemm)
FOR_BOTH_WIDTHS(BATCHED_GEMM, C, cuComplex, gemm3m)
FOR_BOTH_WIDTHS(BATCHED_GEMM, H, __half, gemm)

#define SINGLE_GEMM_EX(Int, W, Name, T)                                        \
  EXPORT cublas##Name##W(SHAPE_PARAMETERS(Int), const T *Alpha, const void *A, \
                         cudaDataType TypeA, Int Lda, const void *B,           \
                         cudaDataType TypeB, Int Ldb, const T *Beta, void *C,  \
                         cudaDataType TypeC, Int Ldc) {                        \
    if (isComplex(TypeC) != isComplex(TypeOf<T>))                              \
      return Unsupported;                                                      \
    return gemmEx(SHAPE, Alpha, strided(A, TypeA, Lda),                        \
                  strided(B, TypeB, Ldb), Beta, strided(C, TypeC, Ldc), 1,     \
                  CUBLAS_COMPUTE_32F);                                         \
  }
FOR_BOTH_WIDTHS(SINGLE_GEMM_EX, SgemmEx, float)
FOR_BOTH_WIDTHS(SINGLE_GEMM_EX, CgemmEx, cuComplex)
FOR_BOTH_WIDTHS(SINGLE_GEMM_EX, Cgemm3mEx, cuComplex)

#define GEMM_EX(Int, W)                                                        \
  EXPORT cublasGemmEx##W(                                                      \
      SHAPE_PARAMETERS(Int), const void *Alpha, const void *A,                 \
      cudaDataType TypeA, Int Lda, const void *B, cudaDataType TypeB, Int Ldb, \
      const void *Beta, void *C, cudaDataType TypeC, Int Ldc,                  \
      cublasComputeType_t Compute, cublasGemmAlgo_t Algorithm) {               \
    return gemmEx(SHAPE, Alpha, strided(A, TypeA, Lda),                        \
                  strided(B, TypeB, Ldb), Beta, strided(C, TypeC, Ldc), 1,     \
                  Compute, Algorithm);                                         \
  }                                                                            \
  EXPORT cublasGemmBatchedEx##W(                                               \
      SHAPE_PARAMETERS(Int), const void *Alpha, const void *const A[],         \
      cudaDataType TypeA, Int Lda, const void *const B[], cudaDataType TypeB,  \
      Int Ldb, const void *Beta, void *const C[], cudaDataType TypeC, Int Ldc, \
      Int Batches, cublasComputeType_t Compute, cublasGemmAlgo_t Algorithm) {  \
    return gemmEx(SHAPE, Alpha, listed(A, TypeA, Lda), listed(B, TypeB, Ldb),  \
                  Beta, listed(C, TypeC, Ldc), Batches, Compute, Algorithm);   \
  }                                                                            \
  EXPORT cublasGemmStridedBatchedEx##W(                                        \
      SHAPE_PARAMETERS(Int), const void *Alpha, const void *A,                 \
      cudaDataType TypeA, Int Lda, long long StrideA, const void *B,           \
      cudaDataType TypeB, Int Ldb, long long StrideB, const void *Beta,        \
      void *C, cudaDataType TypeC, Int Ldc, long long StrideC, Int Batches,    \
      cublasComputeType_t Compute, cublasGemmAlgo_t Algorithm) {               \
    return gemmEx(SHAPE, Alpha, strided(A, TypeA, Lda, StrideA),               \
                  strided(B, TypeB, Ldb, StrideB), Beta,                       \
                  strided(C, TypeC, Ldc, StrideC), Batches, Compute,           \
                  Algorithm);                                                  \
  }
FOR_BOTH_WIDTHS(GEMM_EX)
