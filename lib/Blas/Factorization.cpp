//===- Factorization.cpp - Batches of LU factorizations and their uses ----===//
//
// These are meant for small matrices, so each is one thread's. LAPACK can't
// factorize without pivots, as cuBLAS does when given no room for them.
//
//===----------------------------------------------------------------------===//

#include "OpenBlas.h"
#include "Operands.h"

#include <vector>

using namespace ptx2ir::blas;

constexpr int MaxOrderToInvert = 32;

namespace {
/// One matrix of a batch, with N rows.
template <typename T> struct View {
  View(const Matrix &M, int64_t Batch, int N)
      : Data((T *)M.at({.Batch = Batch})), Leading(M.ColumnStep), N(N) {}

  T &operator()(int Row, int Column) const {
    return Data[Row + Column * Leading];
  }

  void swapRows(int First, int Second, int Columns) const {
    for (int Column = 0; Column != Columns; ++Column)
      std::swap((*this)(First, Column), (*this)(Second, Column));
  }

  /// The place, from 1, of the first zero on the diagonal, or else 0.
  int findZero() const {
    for (int I = 0; I != N; ++I)
      if ((*this)(I, I) == T())
        return I + 1;
    return 0;
  }

  T *Data;
  int64_t Leading;
  int N;
};
} // namespace

template <typename T> static void factorize(View<T> A, int *Pivots) {
  auto Size = [](T X) {
    return std::abs(std::real(X)) + std::abs(std::imag(X));
  };
  for (int K = 0; K != A.N; ++K) {
    if (Pivots) {
      int Pivot = K;
      for (int Row = K + 1; Row != A.N; ++Row)
        if (Size(A(Row, K)) > Size(A(Pivot, K)))
          Pivot = Row;
      A.swapRows(K, Pivot, A.N);
      Pivots[K] = Pivot + 1;
    }
    if (A(K, K) == T())
      continue;
    for (int Row = K + 1; Row != A.N; ++Row)
      A(Row, K) /= A(K, K);
    for (int Column = K + 1; Column != A.N; ++Column) {
      T Factor = A(K, Column);
      for (int Row = K + 1; Row != A.N; ++Row)
        A(Row, Column) -= A(Row, K) * Factor;
    }
  }
}

/// Solves op(A) X = B in place, where A is P L U.
template <typename T>
static void solve(cublasOperation_t Op, View<T> LU, const int *Pivots,
                  View<T> B, int Columns) {
  auto Divide = [&](cublasFillMode_t Fill, cublasDiagType_t Diagonal) {
    callBlas<T, "trsm">(CUBLAS_SIDE_LEFT, Fill, Op, Diagonal, LU.N, Columns,
                        T(1), LU.Data, LU.Leading, B.Data, B.Leading);
  };
  if (Op == CUBLAS_OP_N) {
    for (int K = 0; Pivots && K != LU.N; ++K)
      B.swapRows(K, Pivots[K] - 1, Columns);
    Divide(CUBLAS_FILL_MODE_LOWER, CUBLAS_DIAG_UNIT);
    Divide(CUBLAS_FILL_MODE_UPPER, CUBLAS_DIAG_NON_UNIT);
    return;
  }
  Divide(CUBLAS_FILL_MODE_UPPER, CUBLAS_DIAG_NON_UNIT);
  Divide(CUBLAS_FILL_MODE_LOWER, CUBLAS_DIAG_UNIT);
  for (int K = LU.N; Pivots && K--;)
    B.swapRows(K, Pivots[K] - 1, Columns);
}

template <typename T>
static int invert(View<T> LU, const int *Pivots, View<T> Inverse) {
  for (int Column = 0; Column != LU.N; ++Column)
    for (int Row = 0; Row != LU.N; ++Row)
      Inverse(Row, Column) = Row == Column;
  solve(CUBLAS_OP_N, LU, Pivots, Inverse, LU.N);
  return LU.findZero();
}

namespace {
/// What a routine writes for each matrix of the batch.
struct Results {
  /// Those of B.
  int Columns;
  const void *Info = nullptr, *Pivots = nullptr;
};
} // namespace

/// Submits \p Body, which takes a zero of the elements' type and an index in
/// the batch. \p A and \p B have \p N rows.
template <typename Function>
static Status forEachMatrix(cublasHandle_t Handle, int N, const Matrix &A,
                            const Matrix &B, const int *Info, int Batches,
                            Results Written, Function Body) {
  if (!Handle)
    return NoHandle;
  if (N < 0 || Batches < 0 || A.ColumnStep < N || B.ColumnStep < N)
    return Invalid;
  if (!N || !Batches)
    return Success;
  if (!A.Base || !B.Base || !Info)
    return Invalid;
  return submit(Handle->Stream, [=] {
    noteRead(A, N, N, Batches);
    noteWritten(B, N, Written.Columns, Batches);
    noteWritten(strided(Written.Info, CUDA_R_32I), Batches);
    noteWritten(strided(Written.Pivots, CUDA_R_32I, N), N, Batches);
    parallelFor(Batches, double(N) * N * N * Batches, [&](int64_t I) {
      withArithmetic(A.Type, [&](auto Zero) { Body(Zero, I); });
    });
  });
}

static Status getrf(cublasHandle_t Handle, int N, const Matrix &A, int *Pivots,
                    int *Info, int Batches) {
  return forEachMatrix(Handle, N, A, A, Info, Batches, {N, Info, Pivots},
                       [=]<typename T>(T, int64_t I) {
                         View<T> LU(A, I, N);
                         factorize(LU, Pivots ? Pivots + I * N : nullptr);
                         Info[I] = LU.findZero();
                       });
}

static Status getrs(cublasHandle_t Handle, cublasOperation_t Op, int N,
                    int Columns, const Matrix &A, const int *Pivots,
                    const Matrix &B, int *Info, int Batches) {
  if (!Handle)
    return NoHandle;
  if (!Info)
    return Invalid;
  // This Info is on the host, and gives the first wrong argument's position.
  for (auto [Position, IsWrong] : {std::pair(1, !isValid(Op)),
                                   {2, N < 0},
                                   {3, Columns < 0},
                                   {5, A.ColumnStep < std::max(N, 1)},
                                   {8, B.ColumnStep < std::max(N, 1)}})
    if ((*Info = IsWrong ? -Position : 0))
      return Invalid;
  return forEachMatrix(
      Handle, N, A, B, Info, Batches, {Columns}, [=]<typename T>(T, int64_t I) {
        solve<T>(Op, {A, I, N}, Pivots ? Pivots + I * N : nullptr, {B, I, N},
                 Columns);
      });
}

static Status getri(cublasHandle_t Handle, int N, const Matrix &A,
                    const int *Pivots, const Matrix &C, int *Info,
                    int Batches) {
  return forEachMatrix(
      Handle, N, A, C, Info, Batches, {N, Info}, [=]<typename T>(T, int64_t I) {
        Info[I] =
            invert<T>({A, I, N}, Pivots ? Pivots + I * N : nullptr, {C, I, N});
      });
}

static Status matinv(cublasHandle_t Handle, int N, const Matrix &A,
                     const Matrix &C, int *Info, int Batches) {
  if (Handle && N > MaxOrderToInvert)
    return Invalid;
  return forEachMatrix(
      Handle, N, A, C, Info, Batches, {N, Info}, [=]<typename T>(T, int64_t I) {
        std::vector<T> Copy(N * N);
        for (int Column = 0; Column != N; ++Column)
          A.load({0, Column, I}, std::span(&Copy[Column * N], N));
        View<T> LU(strided(Copy.data(), N), 0, N);
        int Pivots[MaxOrderToInvert];
        factorize(LU, Pivots);
        Info[I] = invert(LU, Pivots, {C, I, N});
      });
}

#define FACTORIZATION(P, T)                                                    \
  EXPORT cublas##P##getrfBatched(cublasHandle_t Handle, int N, T *const A[],   \
                                 int Lda, int *Pivots, int *Info,              \
                                 int Batches) {                                \
    return getrf(Handle, N, listed(A, Lda), Pivots, Info, Batches);            \
  }                                                                            \
  EXPORT cublas##P##getrsBatched(cublasHandle_t Handle, cublasOperation_t Op,  \
                                 int N, int Columns, const T *const A[],       \
                                 int Lda, const int *Pivots, T *const B[],     \
                                 int Ldb, int *Info, int Batches) {            \
    return getrs(Handle, Op, N, Columns, listed(A, Lda), Pivots,               \
                 listed(B, Ldb), Info, Batches);                               \
  }                                                                            \
  EXPORT cublas##P##getriBatched(                                              \
      cublasHandle_t Handle, int N, const T *const A[], int Lda,               \
      const int *Pivots, T *const C[], int Ldc, int *Info, int Batches) {      \
    return getri(Handle, N, listed(A, Lda), Pivots, listed(C, Ldc), Info,      \
                 Batches);                                                     \
  }                                                                            \
  EXPORT cublas##P##matinvBatched(cublasHandle_t Handle, int N,                \
                                  const T *const A[], int Lda, T *const C[],   \
                                  int Ldc, int *Info, int Batches) {           \
    return matinv(Handle, N, listed(A, Lda), listed(C, Ldc), Info, Batches);   \
  }
FOR_EACH_LETTER(FACTORIZATION)
