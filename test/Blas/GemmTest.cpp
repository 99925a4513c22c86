//===- GemmTest.cpp - Products of general matrices ------------------------===//

#include "BlasTest.h"

#include <numeric>

using namespace ptx2ir::test;

namespace {

using GemmTest = BlasTest;
constexpr cublasOperation_t N = CUBLAS_OP_N;

struct Types {
  cublasComputeType_t Compute;
  cudaDataType Scale, Factors, Result;
};
constexpr Types Single = {CUBLAS_COMPUTE_32F, CUDA_R_32F, CUDA_R_32F,
                          CUDA_R_32F};
constexpr Types Documented[] = {
    Single,
    {CUBLAS_COMPUTE_16F, CUDA_R_16F, CUDA_R_16F, CUDA_R_16F},
    {CUBLAS_COMPUTE_32I, CUDA_R_32I, CUDA_R_8I, CUDA_R_32I},
    {CUBLAS_COMPUTE_32F, CUDA_R_32F, CUDA_R_16BF, CUDA_R_16BF},
    {CUBLAS_COMPUTE_32F, CUDA_R_32F, CUDA_R_16F, CUDA_R_16F},
    {CUBLAS_COMPUTE_32F, CUDA_R_32F, CUDA_R_8I, CUDA_R_32F},
    {CUBLAS_COMPUTE_32F_PEDANTIC, CUDA_R_32F, CUDA_R_16BF, CUDA_R_32F},
    {CUBLAS_COMPUTE_32F, CUDA_R_32F, CUDA_R_16F, CUDA_R_32F},
    {CUBLAS_COMPUTE_32F, CUDA_C_32F, CUDA_C_8I, CUDA_C_32F},
    {CUBLAS_COMPUTE_32F_FAST_TF32, CUDA_C_32F, CUDA_C_32F, CUDA_C_32F},
    {CUBLAS_COMPUTE_64F, CUDA_R_64F, CUDA_R_64F, CUDA_R_64F},
    {CUBLAS_COMPUTE_64F, CUDA_C_64F, CUDA_C_64F, CUDA_C_64F}};

struct Problem {
  Problem(Types T, int M, int N, int K, int Batches = 1,
          cublasOperation_t OpA = CUBLAS_OP_N,
          cublasOperation_t OpB = CUBLAS_OP_N)
      : Compute(T.Compute), Alpha(Array::scalar(T.Scale, {2, -1})),
        Beta(Array::scalar(T.Scale, {-3, 2})), A(T.Factors, M, K, Batches, OpA),
        B(T.Factors, K, N, Batches, OpB), C(T.Result, M, N, Batches) {}

  Formula expected() const { return product(Alpha(), A, B, Beta(), C); }

  cublasStatus_t run(cublasHandle_t Handle) const {
    return cublasGemmStridedBatchedEx(
        Handle, A.Op, B.Op, C.Rows, C.Columns, A.Columns, Alpha, A, A.Type,
        A.Leading, A.Stride, B, B.Type, B.Leading, B.Stride, Beta, C, C.Type,
        C.Leading, C.Stride, C.Batches, Compute, CUBLAS_GEMM_DEFAULT);
  }

  void check(cublasHandle_t Handle) const {
    Formula Expected = expected();
    ASSERT_OK(run(Handle));
    EXPECT_TRUE(C.holds(Expected))
        << "types " << A.Type << " and " << C.Type << ", operations " << A.Op
        << " and " << B.Op << ", " << C.Rows << " by " << C.Columns;
  }

  cublasComputeType_t Compute;
  Array Alpha, Beta, A, B, C;
};

TEST_F(GemmTest, EveryTypeAndOperation) {
  for (Types T : Documented)
    for (cublasOperation_t OpA : Operations)
      for (cublasOperation_t OpB : Operations)
        for (auto [M, N, K] : {std::tuple(7, 5, 19), {9, 1, 4}, {1, 6, 1}})
          Problem(T, M, N, K, 3, OpA, OpB).check(Handle);
}

TEST_F(GemmTest, SeveralTilesAndSlices) {
  for (Types T : {Single, Documented[2], Documented[3], Documented[11]})
    for (cublasOperation_t Op : {CUBLAS_OP_N, CUBLAS_OP_C}) {
      Problem(T, 259, 257, 2, 1, Op, Op).check(Handle);
      Problem(T, 5, 3, 1100, 2, Op, Op).check(Handle);
      Problem(T, 3, 1, 520, 1, Op).check(Handle);
    }
}

template <typename T>
void checkTypedForms(cublasHandle_t Handle, cudaDataType Type, auto Plain,
                     auto Listed, auto Strided) {
  Problem P({{}, Type, Type, Type}, 4, 3, 2, 2, CUBLAS_OP_C);
  auto &[Compute, Alpha, Beta, A, B, C] = P;
  Formula Expected = P.expected();
  ASSERT_OK(Listed(Handle, A.Op, N, 4, 3, 2, Alpha, A.list<T>(), A.Leading,
                   B.list<T>(), B.Leading, Beta, C.list<T>(), C.Leading, 2));
  EXPECT_TRUE(C.holds(Expected));
  Expected = P.expected();
  ASSERT_OK(Strided(Handle, A.Op, N, 4, 3, 2, Alpha, A, A.Leading, A.Stride, B,
                    B.Leading, B.Stride, Beta, C, C.Leading, C.Stride, 2));
  EXPECT_TRUE(C.holds(Expected));
  Expected = P.expected();
  for (int I = 0; I != 2; ++I)
    ASSERT_OK(Plain(Handle, A.Op, N, 4, 3, 2, Alpha, A.list<T>()[I], A.Leading,
                    B.list<T>()[I], B.Leading, Beta, C.list<T>()[I],
                    C.Leading));
  EXPECT_TRUE(C.holds(Expected));
}

TEST_F(GemmTest, TypedForms) {
  checkTypedForms<float>(Handle, CUDA_R_32F, cublasSgemm, cublasSgemmBatched,
                         cublasSgemmStridedBatched);
  checkTypedForms<__half>(Handle, CUDA_R_16F, cublasHgemm, cublasHgemmBatched,
                          cublasHgemmStridedBatched);
  checkTypedForms<cuDoubleComplex>(Handle, CUDA_C_64F, cublasZgemm_64,
                                   cublasZgemmBatched_64,
                                   cublasZgemmStridedBatched_64);
}

TEST_F(GemmTest, OtherMixedForms) {
  Problem P(Documented[7], 4, 3, 2);
  auto &[Compute, Alpha, Beta, A, B, C] = P;
  Formula Expected = P.expected();
  ASSERT_OK(cublasSgemmEx(Handle, N, N, 4, 3, 2, Alpha, A, A.Type, A.Leading, B,
                          B.Type, B.Leading, Beta, C, C.Type, C.Leading));
  EXPECT_TRUE(C.holds(Expected));
  Expected = P.expected();
  ASSERT_OK(cublasGemmEx(Handle, N, N, 4, 3, 2, Alpha, A, A.Type, A.Leading, B,
                         B.Type, B.Leading, Beta, C, C.Type, C.Leading, Compute,
                         CUBLAS_GEMM_DEFAULT_TENSOR_OP));
  EXPECT_TRUE(C.holds(Expected));
  Expected = P.expected();
  ASSERT_OK(cublasGemmBatchedEx(Handle, N, N, 4, 3, 2, Alpha, A.list(), A.Type,
                                A.Leading, B.list(), B.Type, B.Leading, Beta,
                                C.list(), C.Type, C.Leading, 1, Compute,
                                CUBLAS_GEMM_ALGO3));
  EXPECT_TRUE(C.holds(Expected));
}

TEST_F(GemmTest, IntegerSumsAreExactBeyondFloat) {
  Problem P(Documented[2], 2, 2, 3001);
  P.A.fill(constant(127));
  P.B.fill(constant(-127));
  P.check(Handle);
}

/// Each half or bfloat16 times a factor, which makes ties, subnormals and
/// overflows.
TEST_F(GemmTest, RoundsAsCudaDoes) {
  for (Types T : {Documented[3], Documented[4]})
    for (double Factor : {1.0, 1.5, 0.3125}) {
      Problem P(T, 1 << 16, 1, 1);
      std::iota((uint16_t *)P.A, (uint16_t *)P.A + P.A.Rows, 0);
      P.Alpha.fill(constant(1));
      P.B.fill(constant(Factor));
      P.Beta.fill(constant(0));
      ASSERT_OK(P.run(Handle));
      EXPECT_TRUE(P.C.holds([&](int R, int, int) { return P.A(R) * Factor; }));
    }
}

TEST_F(GemmTest, WhatIsScaledByZeroIsNotRead) {
  Problem P(Single, 4, 3, 2);
  P.Beta.fill(constant(0));
  P.C.fill(constant(NAN));
  P.check(Handle);

  float Zero = 0, Two = 2;
  Array Old = P.C.clone();
  ASSERT_OK(cublasSgemm(Handle, N, N, 4, 3, 2, &Zero, nullptr, 4, nullptr, 2,
                        &Two, P.C, P.C.Leading));
  EXPECT_TRUE(P.C.holds([&](int R, int C, int) { return 2.0 * Old(R, C); }));
  Problem(Single, 4, 3, 0).check(Handle);
}

TEST_F(GemmTest, ChecksArguments) {
  Array X(CUDA_R_32F, 8, 8);
  float One = 1;
  auto Gemm = [&](cublasOperation_t Op, int M, int K, int Lda, int Ldb,
                  int Ldc) {
    return cublasSgemm(Handle, Op, N, M, 2, K, &One, X, Lda, X, Ldb, &One, X,
                       Ldc);
  };
  EXPECT_EQ(Gemm(N, 0, 3, 1, 3, 1), CUBLAS_STATUS_SUCCESS);
  for (cublasStatus_t Result :
       {Gemm(N, -1, 3, 4, 3, 4), Gemm(N, 4, -1, 4, 3, 4),
        Gemm(N, 4, 3, 3, 3, 4), Gemm(CUBLAS_OP_T, 4, 5, 4, 5, 4),
        Gemm(N, 4, 3, 4, 2, 4), Gemm(N, 4, 3, 4, 3, 3), Gemm(N, 0, 3, 0, 3, 1),
        Gemm(CUBLAS_OP_CONJG, 4, 3, 4, 3, 4),
        cublasSgemm(Handle, N, N, 1, 1, 1, nullptr, X, 1, X, 1, &One, X, 1),
        cublasSgemm(Handle, N, N, 1, 1, 1, &One, X, 1, X, 1, &One, nullptr, 1)})
    EXPECT_EQ(Result, CUBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(Problem(Single, 1, 1, 1).run(nullptr),
            CUBLAS_STATUS_NOT_INITIALIZED);

  for (Types T : {Types{CUBLAS_COMPUTE_16F, CUDA_R_16F, CUDA_R_16F, CUDA_R_32F},
                  {CUBLAS_COMPUTE_32F, CUDA_R_32F, CUDA_R_32F, CUDA_R_16F},
                  {CUBLAS_COMPUTE_32F, CUDA_R_32F, CUDA_R_64F, CUDA_R_64F}})
    EXPECT_EQ(Problem(T, 4, 4, 4).run(Handle), CUBLAS_STATUS_NOT_SUPPORTED);
  Problem Misaligned(Documented[2], 4, 4, 4);
  Misaligned.A.Leading = 6;
  EXPECT_EQ(Misaligned.run(Handle), CUBLAS_STATUS_NOT_SUPPORTED);
}

} // namespace
