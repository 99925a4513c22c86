//===- MatrixTest.cpp - The functions on matrices, other than gemm --------===//

#include "BlasTest.h"

using namespace ptx2ir::test;

namespace {

/// Complex numbers show a missing conjugation, and the other types share the
/// code.
constexpr cudaDataType Z = CUDA_C_64F;
using Element = cuDoubleComplex;

struct MatrixTest : BlasTest {
  Array Alpha = Array::scalar(Z, {2, -1}), Beta = Array::scalar(Z, {-3, 2});
};

Array make(int Rows, int Columns, const Formula &Value, int Batches = 1) {
  Array Result(Z, Rows, Columns, Batches);
  Result.fill(Value);
  return Result;
}

Array transpose(const Array &A, bool Conjugates) {
  return make(A.Columns, A.Rows, [&](int R, int C, int) {
    return Conjugates ? conj(A(C, R)) : A(C, R);
  });
}

bool isIn(cublasFillMode_t Fill, int Row, int Column) {
  return Fill == CUBLAS_FILL_MODE_LOWER ? Row >= Column : Row <= Column;
}

Array triangle(const Array &A, cublasFillMode_t Fill, bool HasUnitDiagonal) {
  auto Value = [&](int R, int C, int Batch) -> Number {
    if (R == C && HasUnitDiagonal)
      return 1;
    return (A.Op ? isIn(Fill, C, R) : isIn(Fill, R, C)) ? A(R, C, Batch) : 0;
  };
  return make(A.Rows, A.Rows, Value, A.Batches);
}

Array mirror(const Array &A, cublasFillMode_t Fill, bool IsHermitian) {
  return make(A.Rows, A.Rows, [&](int R, int C, int) -> Number {
    if (R == C && IsHermitian)
      return A(R, C).real();
    if (isIn(Fill, R, C))
      return A(R, C);
    return IsHermitian ? conj(A(C, R)) : A(C, R);
  });
}

/// \p New in the triangle, and what \p Old has now outside it.
Formula within(cublasFillMode_t Fill, const Formula &New, const Array &Old) {
  return [=, Old = Old.clone()](int R, int C, int) {
    return isIn(Fill, R, C) ? New(R, C, 0) : Old(R, C);
  };
}

Array invertible(int N, int Batches, cublasOperation_t Op) {
  Array A(Z, N, N, Batches, Op);
  A.fill([&](int R, int C, int B) { return A(R, C, B) + 9.0 * (R == C); });
  return A;
}

TEST_F(MatrixTest, Gemv) {
  for (cublasOperation_t Op : Operations) {
    Array A(Z, 5, 3, 2, Op);
    Vector X(Z, 3, 2), Y(Z, 5, 2, Op ? 1 : -1);
    int M = Op ? 3 : 5, N = 8 - M;
    Formula Expected = product(Alpha(), A, X.column(), Beta(), Y.column());
    for (int I = 0; I != 2; ++I)
      ASSERT_OK(cublasZgemv(Handle, Op, M, N, Alpha, A.list<Element>()[I],
                            A.Leading, X.Storage.list<Element>()[I], X.Step,
                            Beta, Y.Storage.list<Element>()[I], Y.Step));
    EXPECT_TRUE(Y.holds(Expected));
    Expected = product(Alpha(), A, X.column(), Beta(), Y.column());
    ASSERT_OK(cublasZgemvBatched(Handle, Op, M, N, Alpha, A.list<Element>(),
                                 A.Leading, X.Storage.list<Element>(), X.Step,
                                 Beta, Y.Storage.list<Element>(), Y.Step, 2));
    // With no columns, Y is left alone.
    ASSERT_OK(cublasZgemv(Handle, CUBLAS_OP_N, 5, 0, Alpha, A, 5, X, 1, Beta, Y,
                          Y.Step));
    EXPECT_TRUE(Y.holds(Expected));
    EXPECT_EQ(cublasZgemv(Handle, Op, M, N, Alpha, A, M, X, 0, Beta, Y, 1),
              CUBLAS_STATUS_INVALID_VALUE);
  }
  Array A(CUDA_R_16BF, 5, 3, 2), X(CUDA_R_16BF, 3, 1, 2),
      Y(CUDA_R_32F, 5, 1, 2);
  float Two = 2;
  Formula Expected = product(2, A, X, 2, Y);
  ASSERT_OK(cublasTSSgemvStridedBatched(Handle, A.Op, 5, 3, &Two, A, A.Leading,
                                        A.Stride, X, 1, X.Stride, &Two, Y, 1,
                                        Y.Stride, 2));
  EXPECT_TRUE(Y.holds(Expected));
}

TEST_F(MatrixTest, Ger) {
  for (bool Conjugates : {false, true})
    for (int N : {1, 3}) {
      Array A(Z, 5, N);
      Vector X(Z, 5), Y(Z, N);
      Formula Expected =
          product(Alpha(), X.column(), transpose(Y.column(), Conjugates), 1, A);
      ASSERT_OK((Conjugates ? cublasZgerc : cublasZgeru)(
          Handle, 5, N, Alpha, X, X.Step, Y, Y.Step, A, A.Leading));
      EXPECT_TRUE(A.holds(Expected));
    }
}

TEST_F(MatrixTest, Triangular) {
  for (int Case = 0; Case != 24; ++Case) {
    SCOPED_TRACE(Case);
    cublasSideMode_t Side = Sides[Case & 1];
    cublasFillMode_t Fill = Fills[Case >> 1 & 1];
    auto Diagonal = cublasDiagType_t(Case >> 2 & 1);
    bool IsLeft = Side == CUBLAS_SIDE_LEFT;
    int M = IsLeft ? 3 : 130, N = 133 - M;
    Array A = invertible(3, 2, Operations[Case / 8]);
    Array Full = triangle(A, Fill, Diagonal), X(Z, M, N, 2), C(Z, M, N, 2);
    Formula Product = IsLeft ? product(Alpha(), Full, X, 0, X)
                             : product(Alpha(), X, Full, 0, X);
    for (int I = 0; I != 2; ++I)
      ASSERT_OK(cublasZtrmm(Handle, Side, Fill, A.Op, Diagonal, M, N, Alpha,
                            A.list<Element>()[I], A.Leading,
                            X.list<Element>()[I], X.Leading,
                            C.list<Element>()[I], C.Leading));
    EXPECT_TRUE(C.holds(Product));
    ASSERT_OK(cublasZtrsmBatched(Handle, Side, Fill, A.Op, Diagonal, M, N, Beta,
                                 A.list<Element>(), A.Leading,
                                 C.list<Element>(), C.Leading, 2));
    EXPECT_TRUE(C.holds(
        [&](int R, int K, int B) { return Alpha() * Beta() * X(R, K, B); },
        1e-12));

    Vector V(Z, 3);
    Array Old = V.column();
    ASSERT_OK(
        cublasZtrmv(Handle, Fill, A.Op, Diagonal, 3, A, A.Leading, V, V.Step));
    EXPECT_TRUE(V.holds(product(1, Full, Old, 0, Old)));
    ASSERT_OK(
        cublasZtrsv(Handle, Fill, A.Op, Diagonal, 3, A, A.Leading, V, V.Step));
    EXPECT_TRUE(V.holds(Old, 1e-12));
  }
}

TEST_F(MatrixTest, TrsmByZeroReadsNothing) {
  Array B(CUDA_R_32F, 3, 2);
  B.fill(constant(NAN));
  float Zero = 0;
  auto Trsm = [&](int Lda) {
    return cublasStrsm(Handle, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_LOWER,
                       CUBLAS_OP_N, CUBLAS_DIAG_UNIT, 3, 2, &Zero, nullptr, Lda,
                       B, B.Leading);
  };
  EXPECT_EQ(Trsm(2), CUBLAS_STATUS_INVALID_VALUE);
  ASSERT_OK(Trsm(3));
  EXPECT_TRUE(B.holds(constant(0)));
}

TEST_F(MatrixTest, SymmetricProducts) {
  for (int Case = 0; Case != 8; ++Case) {
    SCOPED_TRACE(Case);
    bool IsLeft = Case & 1, IsHermitian = Case & 2;
    cublasFillMode_t Fill = Fills[Case / 4];
    Array A(Z, IsLeft ? 5 : 3, IsLeft ? 5 : 3), B(Z, 5, 3), C(Z, 5, 3);
    Array Full = mirror(A, Fill, IsHermitian);
    Formula Expected = IsLeft ? product(Alpha(), Full, B, Beta(), C)
                              : product(Alpha(), B, Full, Beta(), C);
    ASSERT_OK((IsHermitian ? cublasZhemm : cublasZsymm)(
        Handle, Sides[!IsLeft], Fill, 5, 3, Alpha, A, A.Leading, B, B.Leading,
        Beta, C, C.Leading));
    EXPECT_TRUE(C.holds(Expected));

    Vector X(Z, A.Rows), Y(Z, A.Rows);
    Expected =
        product(Alpha(), mirror(A, Fill, true), X.column(), Beta(), Y.column());
    ASSERT_OK(cublasZhemv(Handle, Fill, A.Rows, Alpha, A, A.Leading, X, X.Step,
                          Beta, Y, Y.Step));
    EXPECT_TRUE(Y.holds(Expected));
  }
}

TEST_F(MatrixTest, SymmetricUpdates) {
  for (int Case = 0; Case != 8; ++Case) {
    SCOPED_TRACE(Case);
    bool H = Case & 1;
    cublasFillMode_t Fill = Fills[Case / 4];
    cublasOperation_t Op = Case & 2 ? Operations[1 + H] : CUBLAS_OP_N;
    Array A(Z, 4, 3, 1, Op), B(Z, 4, 3, 1, Op);
    Array C = mirror(Array(Z, 4, 4), Fill, H);
    Number RealAlpha = H ? Alpha().real() : Alpha();
    Number RealBeta = H ? Beta().real() : Beta();
    Formula Expected =
        within(Fill, product(RealAlpha, A, transpose(A, H), RealBeta, C), C);
    ASSERT_OK(H ? cublasZherk(Handle, Fill, Op, 4, 3, Alpha, A, A.Leading, Beta,
                              C, C.Leading)
                : cublasZsyrk(Handle, Fill, Op, 4, 3, Alpha, A, A.Leading, Beta,
                              C, C.Leading));
    EXPECT_TRUE(C.holds(Expected));

    Array Half = make(4, 4, product(Alpha(), A, transpose(B, H), RealBeta, C));
    Expected = within(
        Fill, product(H ? conj(Alpha()) : Alpha(), B, transpose(A, H), 1, Half),
        C);
    ASSERT_OK(H ? cublasZher2k(Handle, Fill, Op, 4, 3, Alpha, A, A.Leading, B,
                               B.Leading, Beta, C, C.Leading)
                : cublasZsyr2k(Handle, Fill, Op, 4, 3, Alpha, A, A.Leading, B,
                               B.Leading, Beta, C, C.Leading));
    EXPECT_TRUE(C.holds(Expected));
  }
}

TEST_F(MatrixTest, SymmetricUpdatesByVectors) {
  for (cublasFillMode_t Fill : Fills) {
    Array A = mirror(Array(Z, 4, 4), Fill, true), Old = A.clone();
    Vector X(Z, 4), Y(Z, 4);
    ASSERT_OK(cublasZher(Handle, Fill, 4, Beta, X, X.Step, A, A.Leading));
    ASSERT_OK(cublasZher2(Handle, Fill, 4, Alpha, X, X.Step, Y, Y.Step, A,
                          A.Leading));
    auto Sum = [&](int R, int C, int) {
      return Old(R, C) + Beta().real() * X(R) * conj(X(C)) +
             Alpha() * X(R) * conj(Y(C)) + conj(Alpha() * X(C)) * Y(R);
    };
    EXPECT_TRUE(A.holds(within(Fill, Sum, Old)));
  }
}

TEST_F(MatrixTest, Geam) {
  for (cublasOperation_t Op : Operations) {
    Array A(Z, 600, 3, 1, Op), C(Z, 600, 3), Old = C.clone();
    ASSERT_OK(cublasZgeam(Handle, Op, C.Op, 600, 3, Alpha, A, A.Leading, Beta,
                          C, C.Leading, C, C.Leading));
    EXPECT_TRUE(C.holds([&](int R, int K, int) {
      return Alpha() * A(R, K) + Beta() * Old(R, K);
    }));
    Element Zero = {}, One = {1, 0};
    ASSERT_OK(cublasZgeam(Handle, C.Op, Op, 600, 3, &Zero, nullptr, 600, &One,
                          A, A.Leading, C, C.Leading));
    EXPECT_TRUE(C.holds(A));
    ASSERT_OK(cublasZgeam(Handle, C.Op, C.Op, 600, 3, &Zero, nullptr, 600,
                          &Zero, nullptr, 600, C, C.Leading));
    EXPECT_TRUE(C.holds(constant(0)));
    EXPECT_EQ(cublasZgeam(Handle, CUBLAS_OP_T, Op, 3, 3, Alpha, C, 3, Beta, A,
                          3, C, 3),
              CUBLAS_STATUS_INVALID_VALUE);
  }
}

TEST_F(MatrixTest, Dgmm) {
  for (cublasSideMode_t Side : Sides) {
    bool IsLeft = Side == CUBLAS_SIDE_LEFT;
    Array A(Z, 5, 3), C(Z, 5, 3);
    Vector X(Z, IsLeft ? 5 : 3);
    ASSERT_OK(
        cublasZdgmm(Handle, Side, 5, 3, A, A.Leading, X, X.Step, C, C.Leading));
    EXPECT_TRUE(C.holds(
        [&](int R, int K, int) { return A(R, K) * X(IsLeft ? R : K); }));
  }
}

TEST_F(MatrixTest, FactorizesSolvesAndInverts) {
  constexpr int N = 5;
  for (int Case = 0; Case != 6; ++Case) {
    SCOPED_TRACE(Case);
    int Room[2 * N], *Pivots = Case & 1 ? Room : nullptr, Info[] = {9, 9};
    cublasOperation_t Op = Operations[Case / 2];
    Array A = Pivots ? Array(Z, N, N, 2, Op) : invertible(N, 2, Op);
    Array LU = A.clone(), X(Z, N, 2, 2);
    ASSERT_OK(cublasZgetrfBatched(Handle, N, LU.list<Element>(), LU.Leading,
                                  Pivots, Info, 2));
    Array B = make(N, 2, product(1, A, X, 0, X), 2);
    int HostInfo = 9;
    ASSERT_OK(cublasZgetrsBatched(Handle, Op, N, 2, LU.list<Element>(),
                                  LU.Leading, Pivots, B.list<Element>(),
                                  B.Leading, &HostInfo, 2));
    EXPECT_TRUE(B.holds(X, 1e-11));
    EXPECT_EQ(std::tuple(HostInfo, Info[0], Info[1]), std::tuple(0, 0, 0));

    Array Inverse(Z, N, N, 2, Op), Again(Z, N, N, 2, Op);
    ASSERT_OK(cublasZgetriBatched(Handle, N, LU.list<Element>(), LU.Leading,
                                  Pivots, Inverse.list<Element>(),
                                  Inverse.Leading, Info, 2));
    ASSERT_OK(cublasZmatinvBatched(Handle, N, A.list<Element>(), A.Leading,
                                   Again.list<Element>(), Again.Leading, Info,
                                   2));
    EXPECT_TRUE(Again.holds(Inverse, 1e-11));
    EXPECT_TRUE(make(N, N, product(1, A, Inverse, 0, A), 2)
                    .holds([](int R, int C, int) { return R == C; }, 1e-11));
  }
}

TEST_F(MatrixTest, PivotsAndSingularityCountFromOne) {
  float A[] = {1, 2, 2, 4}, *List = A;
  int Pivots[2], Info;
  ASSERT_OK(cublasSgetrfBatched(Handle, 2, &List, 2, Pivots, &Info, 1));
  ASSERT_OK(cudaDeviceSynchronize());
  EXPECT_EQ(std::tuple(Pivots[0], Pivots[1], Info), std::tuple(2, 2, 2));
  EXPECT_EQ(std::tuple(A[0], A[1], A[2], A[3]), std::tuple(2, 0.5, 4, 0));
}

} // namespace
