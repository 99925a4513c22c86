//===- Elementwise.cpp - Sums of matrices, and scaling by a diagonal ------===//

#include "Operands.h"
#include "Piece.h"

using namespace ptx2ir::blas;

/// Whether \p Operand is elsewhere, or has each element where \p Result does.
static bool canShare(const Matrix &Operand, const Matrix &Result,
                     cublasOperation_t Op = CUBLAS_OP_N) {
  return !Operand.Base || Operand.Base != Result.Base ||
         (Op == CUBLAS_OP_N && Operand.ColumnStep == Result.ColumnStep);
}

/// What has a factor of zero isn't read, nor added: that would lose a zero's
/// sign.
template <typename T>
static void add(int64_t M, int64_t N, T Alpha, const Matrix &A, T Beta,
                const Matrix &B, const Matrix &C) {
  if (Alpha == T() && Beta != T())
    return add(M, N, Beta, B, Alpha, A, C);
  if (Alpha != T())
    noteRead(A, M, N);
  if (Beta != T())
    noteRead(B, M, N);
  noteWritten(C, M, N);
  static const T Zero = 0;
  Matrix First = Alpha == T() ? vectorAt(&Zero, M, 0) : A;
  forEachPiece(M, N, [&, Alpha, Beta](Place At, size_t Length) {
    Piece<T> Sums(First, At, Length);
    for (T &Sum : Sums)
      Sum = times(Alpha, Sum);
    if (Beta != T()) {
      Piece<T> Terms(B, At, Length);
      for (size_t I = 0; I != Length; ++I)
        Sums[I] += times(Beta, Terms[I]);
    }
    C.store<T>(At, Sums);
  });
}

static Status geam(cublasHandle_t Handle, cublasOperation_t OpA,
                   cublasOperation_t OpB, int64_t M, int64_t N,
                   const Scalar &Alpha, const Matrix &A, const Scalar &Beta,
                   const Matrix &B, const Matrix &C) {
  if (!Handle)
    return NoHandle;
  if (!isValidShape(M, N, A.ColumnStep, OpA) ||
      !isValidShape(M, N, B.ColumnStep, OpB) ||
      !isValidShape(M, N, C.ColumnStep) || !canShare(A, C, OpA) ||
      !canShare(B, C, OpB))
    return Invalid;
  if (!M || !N)
    return Success;
  if (!Alpha || !Beta || !C.Base || (Alpha.isKnownNonzero() && !A.Base) ||
      (Beta.isKnownNonzero() && !B.Base))
    return Invalid;
  return submit(Handle->Stream, [=] {
    withArithmetic(C.Type, [&]<typename T>(T) {
      add(M, N, Alpha.get<T>(), A.applying(OpA), Beta.get<T>(), B.applying(OpB),
          C);
    });
  });
}

static Status dgmm(cublasHandle_t Handle, cublasSideMode_t Side, int64_t M,
                   int64_t N, const Matrix &A, const Matrix &X, int64_t IncX,
                   const Matrix &C) {
  if (!Handle)
    return NoHandle;
  if (!isValid(Side) || !isValidShape(M, N, A.ColumnStep) ||
      !isValidShape(M, N, C.ColumnStep) || !canShare(A, C))
    return Invalid;
  if (!M || !N)
    return Success;
  if (!A.Base || !X.Base || !C.Base)
    return Invalid;
  // The vector, repeated across or down.
  Matrix Factors = Side == CUBLAS_SIDE_LEFT ? X.asVector(M, IncX)
                                            : X.asVector(N, IncX).transposed();
  return submit(Handle->Stream, [=] {
    noteRead(A, M, N);
    noteRead(Factors, M, N);
    noteWritten(C, M, N);
    withArithmetic(C.Type, [&]<typename T>(T) {
      forEachPiece(M, N, [&](Place At, size_t Length) {
        Piece<T> Values(A, At, Length), By(Factors, At, Length);
        for (size_t I = 0; I != Length; ++I)
          Values[I] *= By[I];
        C.store<T>(At, Values);
      });
    });
  });
}

#define ELEMENTWISE(Int, W, P, T)                                              \
  EXPORT cublas##P##geam##W(                                                   \
      cublasHandle_t Handle, cublasOperation_t OpA, cublasOperation_t OpB,     \
      Int M, Int N, const T *Alpha, const T *A, Int Lda, const T *Beta,        \
      const T *B, Int Ldb, T *C, Int Ldc) {                                    \
    return geam(Handle, OpA, OpB, M, N, {Handle, Alpha}, strided(A, Lda),      \
                {Handle, Beta}, strided(B, Ldb), strided(C, Ldc));             \
  }                                                                            \
  EXPORT cublas##P##dgmm##W(cublasHandle_t Handle, cublasSideMode_t Side,      \
                            Int M, Int N, const T *A, Int Lda, const T *X,     \
                            Int IncX, T *C, Int Ldc) {                         \
    return dgmm(Handle, Side, M, N, strided(A, Lda), strided(X), IncX,         \
                strided(C, Ldc));                                              \
  }
FOR_ALL_TYPES(ELEMENTWISE)
