//===- VectorTest.cpp - The functions of level 1 --------------------------===//

#include "BlasTest.h"

using namespace ptx2ir::test;

namespace {

using VectorTest = BlasTest;

/// More than one piece.
constexpr int N = 700;

constexpr struct {
  cudaDataType Type, Real, Execution;
} Documented[] = {{CUDA_R_16F, CUDA_R_16F, CUDA_R_32F},
                  {CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F},
                  {CUDA_R_32F, CUDA_R_32F, CUDA_R_32F},
                  {CUDA_R_64F, CUDA_R_64F, CUDA_R_64F},
                  {CUDA_C_32F, CUDA_R_32F, CUDA_C_32F},
                  {CUDA_C_64F, CUDA_R_64F, CUDA_C_64F}};

/// A X + B Y, with the values that they have now.
Formula mix(Number A, const Vector &X, Number B, const Vector &Y) {
  return [=, X = X.column(), Y = Y.column()](int I, int, int) {
    return A * X(I) + B * Y(I);
  };
}

TEST_F(VectorTest, ChangesOfEveryType) {
  for (auto [Type, Real, Execution] : Documented) {
    SCOPED_TRACE(Type);
    Vector X(Type, N, 1, 1), Y(Type, N);
    Array Alpha = Array::scalar(Execution, {2, -1});
    Formula NewY = mix(Alpha(), X, 1, Y), NewX = mix(Alpha(), X, 0, Y);
    ASSERT_OK(cublasAxpyEx(Handle, N, Alpha, Execution, X, Type, X.Step, Y,
                           Type, Y.Step, Execution));
    ASSERT_OK(
        cublasScalEx(Handle, N, Alpha, Execution, X, Type, X.Step, Execution));
    ASSERT_OK(cublasSwapEx(Handle, N, X, Type, X.Step, Y, Type, Y.Step));
    EXPECT_TRUE(X.holds(NewY));
    EXPECT_TRUE(Y.holds(NewX));

    Array C = Array::scalar(Type, 2), S = Array::scalar(Type, {3, 1});
    NewX = mix(C(), X, S(), Y);
    NewY = mix(-conj(S()), X, C(), Y);
    ASSERT_OK(cublasRotEx(Handle, N, X, Type, X.Step, Y, Type, Y.Step, C, S,
                          Type, Execution));
    EXPECT_TRUE(Y.holds(NewY));
    ASSERT_OK(cublasCopyEx(Handle, N, X, Type, X.Step, Y, Type, Y.Step));
    EXPECT_TRUE(Y.holds(NewX));
  }
}

TEST_F(VectorTest, ReductionsOfEveryType) {
  for (auto [Type, Real, Execution] : Documented) {
    SCOPED_TRACE(Type);
    Vector X(Type, N, 1, 1), Y(Type, N);
    X.Storage.fill([&](int, int I, int) {
      if (I == 600 || I == 650)
        return Number(-9);
      return I == 520 || I == 699 ? 0 : X(I) + 4.0;
    });
    Number Dot, Conjugated, Sizes, Squares;
    for (int I = 0; I != N; ++I) {
      Dot += X(I) * Y(I);
      Conjugated += conj(X(I)) * Y(I);
      Sizes += std::abs(X(I).real()) + std::abs(X(I).imag());
      Squares += norm(X(I));
    }
    Array Result(Type, 1), RealResult(Real, 1);
    ASSERT_OK(cublasDotEx(Handle, N, X, Type, X.Step, Y, Type, Y.Step, Result,
                          Type, Execution));
    EXPECT_TRUE(Result.holds(constant(Dot)));
    ASSERT_OK(cublasDotcEx(Handle, N, X, Type, X.Step, Y, Type, Y.Step, Result,
                           Type, Execution));
    EXPECT_TRUE(Result.holds(constant(Conjugated)));
    ASSERT_OK(
        cublasAsumEx(Handle, N, X, Type, X.Step, RealResult, Real, Execution));
    EXPECT_TRUE(RealResult.holds(constant(Sizes)));
    ASSERT_OK(
        cublasNrm2Ex(Handle, N, X, Type, X.Step, RealResult, Real, Execution));
    EXPECT_TRUE(RealResult.holds(constant(sqrt(Squares)), 1e-15));

    int Smallest = 0;
    ASSERT_OK(cublasIaminEx(Handle, N, X, Type, X.Step, &Smallest));
    EXPECT_EQ(Smallest, 521);
    X.Storage.fill([&](int, int I, int) { return X(I).real(); });
    int64_t Largest = -1;
    ASSERT_OK(cublasIamaxEx_64(Handle, N, X, Type, X.Step, &Largest));
    EXPECT_EQ(Largest, 601);
  }
}

TEST_F(VectorTest, TypedForms) {
  cuComplex X[] = {{3, -4}, {0, 12}}, Y[] = {{1, 0}, {0, 1}}, I = {0, 1}, Dot;
  float Two = 2, Real;
  int Index;
  ASSERT_OK(cublasScnrm2(Handle, 2, X, 1, &Real));
  EXPECT_EQ(Real, 13);
  ASSERT_OK(cublasScasum(Handle, 2, X, 1, &Real));
  EXPECT_EQ(Real, 19);
  ASSERT_OK(cublasIcamax(Handle, 2, X, 1, &Index));
  EXPECT_EQ(Index, 2);
  ASSERT_OK(cublasIcamin(Handle, 2, X, 1, &Index));
  EXPECT_EQ(Index, 1);
  ASSERT_OK(cublasCdotc(Handle, 2, X, 1, Y, 1, &Dot));
  EXPECT_EQ(Number(Dot.x, Dot.y), Number(15, 4));
  ASSERT_OK(cublasCsscal(Handle, 2, &Two, Y, 1));
  ASSERT_OK(cublasCaxpy(Handle, 2, &I, X, 0, Y, 1));
  ASSERT_OK(cublasCswap(Handle, 1, X, 1, Y + 1, 1));
  ASSERT_OK(cublasCcopy(Handle, 1, X, 1, X + 1, 1));
  // X is (4 + 5i, 4 + 5i), and Y is (6 + 3i, 3 - 4i).
  ASSERT_OK(cublasCdotu(Handle, 2, X, 1, Y, 1, &Dot));
  EXPECT_EQ(Number(Dot.x, Dot.y), Number(4, 5) * Number(9, -1));
}

TEST_F(VectorTest, NormStaysInRange) {
  for (int Exponent : {-1070, -600, 1020}) {
    double X[] = {ldexp(3, Exponent), ldexp(-4, Exponent)}, Norm;
    ASSERT_OK(cublasDnrm2(Handle, 2, X, 1, &Norm));
    EXPECT_EQ(Norm, ldexp(5, Exponent));
  }
  double X[] = {0, INFINITY, NAN}, Norms[3];
  for (int I = 0; I != 3; ++I)
    ASSERT_OK(cublasDnrm2(Handle, I + 1, X, 1, &Norms[I]));
  EXPECT_EQ(Norms[0], 0);
  EXPECT_EQ(Norms[1], INFINITY);
  EXPECT_TRUE(std::isnan(Norms[2]));
}

TEST_F(VectorTest, EmptyVectorsAndWrongArguments) {
  float X[] = {1, 2}, Two = 2;
  for (auto [Length, Step] : {std::pair(0, 1), {-1, 1}, {2, 0}, {2, -1}}) {
    float Norm = 1;
    int Index = 1;
    ASSERT_OK(cublasSscal(Handle, Length, &Two, X, Step));
    ASSERT_OK(cublasSnrm2(Handle, Length, X, Step, &Norm));
    ASSERT_OK(cublasIsamax(Handle, Length, X, Step, &Index));
    EXPECT_EQ(std::tuple(Norm, Index, X[0], X[1]), std::tuple(0, 0, 1, 2));
  }
  EXPECT_EQ(cublasSasum(Handle, 2, X, 1, nullptr), CUBLAS_STATUS_INVALID_VALUE);
  EXPECT_EQ(cublasSaxpy(Handle, 2, &Two, X, 1, X, 0),
            CUBLAS_STATUS_NOT_SUPPORTED);
  EXPECT_EQ(
      cublasScalEx(Handle, 2, &Two, CUDA_R_16F, X, CUDA_R_16F, 1, CUDA_R_16F),
      CUBLAS_STATUS_NOT_SUPPORTED);
}

TEST_F(VectorTest, RotationsZeroTheSecondElement) {
  double A = 3, B = 4, C, S, X = 3, Y = 4;
  ASSERT_OK(cublasDrotg(Handle, &A, &B, &C, &S));
  ASSERT_OK(cublasDrot(Handle, 1, &X, 1, &Y, 1, &C, &S));
  ASSERT_OK(cudaDeviceSynchronize());
  EXPECT_NEAR(A, 5, 1e-14);
  EXPECT_NEAR(X, 5, 1e-14);
  EXPECT_NEAR(Y, 0, 1e-14);

  // Each gives another flag.
  for (auto [First, Second] :
       {std::tuple(3.0, 0.0), {3, 1}, {1, 3}, {1e-9, 2e-9}}) {
    double D1 = First, D2 = 2, X1 = First, Parameters[5];
    ASSERT_OK(cublasDrotmg(Handle, &D1, &D2, &X1, &(Y = Second), Parameters));
    ASSERT_OK(cublasDrotm(Handle, 1, &(X = First), 1, &Y, 1, Parameters));
    ASSERT_OK(cudaDeviceSynchronize());
    EXPECT_NEAR(X / X1, 1, 1e-14);
    EXPECT_NEAR(Y / First, 0, 1e-14);
  }
}

} // namespace
