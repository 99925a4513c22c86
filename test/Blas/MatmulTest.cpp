//===- MatmulTest.cpp - cuBLASLt ------------------------------------------===//

#include "BlasTest.h"

using namespace ptx2ir::test;

namespace {

constexpr cudaDataType F32 = CUDA_R_32F;

/// A descriptor whose Array is row-major if it has an operation.
cublasLtMatrixLayoutOpaque_t layoutOf(const Array &A, bool IsTransposed) {
  cublasLtMatrixLayoutOpaque_t L;
  cublasLtMatrixLayoutInit(&L, A.Type, IsTransposed ? A.Columns : A.Rows,
                           IsTransposed ? A.Rows : A.Columns, A.Leading);
  auto Set = [&](cublasLtMatrixLayoutAttribute_t Name, auto Value) {
    ASSERT_OK(cublasLtMatrixLayoutSetAttribute(&L, Name, &Value, sizeof Value));
  };
  Set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, A.Batches);
  Set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, int64_t(A.Stride));
  if (bool(A.Op) != IsTransposed)
    Set(CUBLASLT_MATRIX_LAYOUT_ORDER, CUBLASLT_ORDER_ROW);
  return L;
}

struct MatmulTest : BlasTest {
  MatmulTest() { cublasLtMatmulDescCreate(&Op, CUBLAS_COMPUTE_32F, F32); }
  ~MatmulTest() override { cublasLtMatmulDescDestroy(Op); }

  template <typename T> void set(cublasLtMatmulDescAttributes_t Name, T Value) {
    ASSERT_OK(cublasLtMatmulDescSetAttribute(Op, Name, &Value, sizeof Value));
  }
  void set(cublasLtMatmulDescAttributes_t Name, const Array &Value) {
    set<void *>(Name, Value);
  }

  void setEpilogue(cublasLtEpilogue_t Epilogue, const Array &Bias,
                   const Array &Aux, int64_t PerElement = 1) {
    set(CUBLASLT_MATMUL_DESC_EPILOGUE, Epilogue);
    set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, Bias);
    set(CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, int64_t(Bias.Stride));
    set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, Aux);
    set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, Aux.Leading * PerElement);
    set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE,
        Aux.Stride * PerElement);
  }

  /// Asks for an algorithm, and runs it.
  cublasStatus_t run() {
    auto *Light = cublasLtHandle_t(Handle);
    auto LA = layoutOf(A, Transposes), LB = layoutOf(B, Transposes),
         LC = layoutOf(C, false), LD = layoutOf(D, false);
    cublasLtMatmulPreferenceOpaque_t Preference;
    cublasLtMatmulPreferenceInit(&Preference);
    cublasLtMatmulHeuristicResult_t Found[2];
    int Count = -1;
    cublasStatus_t Result = cublasLtMatmulAlgoGetHeuristic(
        Light, Op, &LA, &LB, &LC, &LD, &Preference, 2, Found, &Count);
    EXPECT_EQ(Count, !Result);
    EXPECT_EQ(cublasLtMatmul(Light, Op, Alpha, A, &LA, B, &LB, Beta, C, &LC, D,
                             &LD, &Found->algo, nullptr, 0, nullptr),
              Result);
    return Result;
  }

  void resize(int M, int N, int K, cudaDataType In = F32,
              cudaDataType Out = F32) {
    A = Array(In, M, K, 2);
    B = Array(In, K, N, 2);
    C = Array(Out, M, N, 2);
    D = C.clone();
  }

  Formula plain() const { return product(Alpha(), A, B, Beta(), C); }

  cublasLtMatmulDesc_t Op = nullptr;
  bool Transposes = false;
  Array Alpha = Array::scalar(F32, 0.25), Beta = Array::scalar(F32, -0.5);
  Array A{F32, 1}, B{F32, 1}, C{F32, 1}, D{F32, 1};
};

Formula rowSums(const Formula &Terms, int Count) {
  return [=](int Row, int, int Batch) {
    Number Sum;
    for (int I = 0; I != Count; ++I)
      Sum += Terms(Row, I, Batch);
    return Sum;
  };
}

double gelu(double X) {
  return X / 2 * (1 + tanh(sqrt(2 / M_PI) * (X + 0.044715 * X * X * X)));
}

TEST_F(MatmulTest, OrdersAndTranspositions) {
  for (int Case = 0; Case != 16; ++Case) {
    SCOPED_TRACE(Case);
    Transposes = Case & 8;
    set(CUBLASLT_MATMUL_DESC_TRANSA, Operations[Transposes]);
    set(CUBLASLT_MATMUL_DESC_TRANSB, Operations[Transposes]);
    A = Array(CUDA_R_16BF, 5, 4, 2, Operations[Case & 1]);
    B = Array(CUDA_R_16BF, 4, 3, 2, Operations[Case >> 1 & 1]);
    C = Array(F32, 5, 3, 2, Operations[Case >> 2 & 1]);
    D = Case % 3 ? C.clone() : C;
    Formula Expected = plain();
    ASSERT_OK(run());
    EXPECT_TRUE(D.holds(Expected));
  }
}

TEST_F(MatmulTest, CMayRepeatAColumnOrGoUnread) {
  resize(5, 3, 4);
  C.Leading = 0;
  ASSERT_OK(run());
  EXPECT_TRUE(D.holds(plain()));
  C.fill(constant(NAN));
  Beta.fill(constant(0));
  ASSERT_OK(run());
  EXPECT_TRUE(D.holds(plain()));
}

TEST_F(MatmulTest, FactorsForEachRow) {
  resize(5, 3, 4);
  Alpha = Array(F32, 5);
  Beta = Array(F32, 5);
  set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE_VECTOR);
  ASSERT_OK(run());
  Formula Product = product(1, A, B, 0, C);
  EXPECT_TRUE(D.holds([&](int R, int K, int I) {
    return Alpha(R) * Product(R, K, I) + Beta(R) * C(R, K, I);
  }));
}

TEST_F(MatmulTest, BytesRoundAndSaturate) {
  resize(8, 8, 64, CUDA_R_8I, CUDA_R_8I);
  Alpha.fill(constant(3.25));
  set(CUBLASLT_MATMUL_DESC_COMPUTE_TYPE, CUBLAS_COMPUTE_32I);
  ASSERT_OK(run());
  EXPECT_TRUE(D.holds([Exact = plain()](int R, int K, int I) {
    return std::clamp(rint(Exact(R, K, I).real()), -128.0, 127.0);
  }));
}

TEST_F(MatmulTest, ReluAndItsGradient) {
  for (auto [M, N] : {std::pair(259, 2), {3, 259}}) {
    resize(M, N, 2);
    Array Bias(F32, M, 1, 2), Mask(CUDA_R_8I, M / 8 + 1, N, 2);
    setEpilogue(CUBLASLT_EPILOGUE_RELU_AUX_BIAS, Bias, Mask, 8);
    ASSERT_OK(run());
    Formula Plain = plain();
    EXPECT_TRUE(D.holds([&](int R, int K, int I) {
      return std::max((Plain(R, K, I) + Bias(R, 0, I)).real(), 0.0);
    }));

    Formula Gradient = [&, Out = D.clone()](int R, int K, int I) {
      return Out(R, K, I) != 0.0 ? Plain(R, K, I) : 0;
    };
    setEpilogue(CUBLASLT_EPILOGUE_DRELU_BGRAD, Bias, Mask, 8);
    ASSERT_OK(run());
    EXPECT_TRUE(D.holds(Gradient));
    EXPECT_TRUE(Bias.holds(rowSums(Gradient, N)));
  }
}

TEST_F(MatmulTest, GeluAndItsGradient) {
  resize(9, 7, 4);
  Array Bias(F32, 9, 1, 2), Aux(F32, 9, 7, 2);
  setEpilogue(CUBLASLT_EPILOGUE_GELU_AUX_BIAS, Bias, Aux);
  ASSERT_OK(run());
  Formula Plain = plain();
  EXPECT_TRUE(Aux.holds(
      [&](int R, int K, int I) { return Plain(R, K, I) + Bias(R, 0, I); }));
  EXPECT_TRUE(D.holds(
      [&](int R, int K, int I) { return gelu(Aux(R, K, I).real()); }, 1e-6));

  Formula Gradient = [&](int R, int K, int I) {
    double X = Aux(R, K, I).real(), H = 1e-5;
    return Plain(R, K, I) * (gelu(X + H) - gelu(X - H)) / (2 * H);
  };
  setEpilogue(CUBLASLT_EPILOGUE_DGELU_BGRAD, Bias, Aux);
  ASSERT_OK(run());
  EXPECT_TRUE(D.holds(Gradient, 1e-5));
  EXPECT_TRUE(Bias.holds(rowSums(Gradient, 7), 1e-4));
}

TEST_F(MatmulTest, BiasGradientsOfTheFactors) {
  resize(5, 3, 4, CUDA_R_16F, CUDA_R_16F);
  Array OfA(CUDA_R_16F, 5, 1, 2), OfB(F32, 3, 1, 2);
  setEpilogue(CUBLASLT_EPILOGUE_BGRADA, OfA, OfA);
  ASSERT_OK(run());
  EXPECT_TRUE(OfA.holds(rowSums(A, 4)));
  setEpilogue(CUBLASLT_EPILOGUE_BGRADB, OfB, OfB);
  set(CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, F32);
  ASSERT_OK(run());
  EXPECT_TRUE(
      OfB.holds(rowSums([&](int R, int K, int I) { return B(K, R, I); }, 4)));
  EXPECT_TRUE(D.holds(plain()));
}

TEST_F(MatmulTest, EveryValueOfEightBits) {
  Array ScaleA = Array::scalar(F32, 2), ScaleB = Array::scalar(F32, 0.5),
        ScaleC = Array::scalar(F32, 0x1p-9), ScaleD = Array::scalar(F32, 3),
        Max(F32, 1);
  set(CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, ScaleA);
  set(CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, ScaleB);
  set(CUBLASLT_MATMUL_DESC_C_SCALE_POINTER, ScaleC);
  set(CUBLASLT_MATMUL_DESC_D_SCALE_POINTER, ScaleD);
  set(CUBLASLT_MATMUL_DESC_AMAX_D_POINTER, Max);
  for (cudaDataType Type : {CUDA_R_8F_E4M3, CUDA_R_8F_E5M2}) {
    resize(256, 16, 1, CUDA_R_8F_E4M3, CUDA_R_16F);
    A = Array(Type, 256, 1, 2);
    D = Array(Type, 256, 16, 2);
    for (int I = 0; I != 256; ++I)
      A.list<uint8_t>()[0][I] = I;
    ASSERT_OK(run());
    double Greatest = 0;
    EXPECT_TRUE(D.holds([&](int R, int K, int I) {
      double Value = 0.25 * A(R, 0, I).real() * B(0, K, I).real() -
                     0x1p-10 * C(R, K, I).real();
      Greatest = std::max(Greatest, std::abs(Value));
      return 3 * float(Value);
    }));
    EXPECT_TRUE(Max.holds(constant(Greatest)));
  }
}

TEST_F(MatmulTest, RefusesWhatItCannotDo) {
  auto Gives = [&](cublasStatus_t Expected, auto Name, auto Wrong, auto Right) {
    set(Name, Wrong);
    EXPECT_EQ(run(), Expected) << Name;
    set(Name, Right);
  };
  constexpr auto Invalid = CUBLAS_STATUS_INVALID_VALUE;
  constexpr auto Unsupported = CUBLAS_STATUS_NOT_SUPPORTED;
  resize(5, 3, 4);
  Gives(Invalid, CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_T, CUBLAS_OP_N);
  Gives(Unsupported, CUBLASLT_MATMUL_DESC_TRANSC, CUBLAS_OP_T, CUBLAS_OP_N);
  Gives(Unsupported, CUBLASLT_MATMUL_DESC_FILL_MODE, CUBLAS_FILL_MODE_LOWER,
        CUBLAS_FILL_MODE_FULL);
  Gives(Unsupported, CUBLASLT_MATMUL_DESC_SCALE_TYPE, CUDA_R_16F, F32);
  Gives(Invalid, CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, Alpha, nullptr);
  // The second has no leading dimension for its auxiliary matrix.
  for (int Epilogue : {CUBLASLT_EPILOGUE_RELU | CUBLASLT_EPILOGUE_GELU,
                       int(CUBLASLT_EPILOGUE_GELU_AUX)})
    Gives(Invalid, CUBLASLT_MATMUL_DESC_EPILOGUE, Epilogue,
          CUBLASLT_EPILOGUE_DEFAULT);
  ASSERT_OK(run());
}

TEST_F(MatmulTest, AttributesHaveSizes) {
  constexpr auto Name = CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD;
  int64_t Value = 0;
  size_t Size = 0;
  set(Name, int64_t(24));
  ASSERT_OK(cublasLtMatmulDescGetAttribute(Op, Name, nullptr, 0, &Size));
  ASSERT_OK(cublasLtMatmulDescGetAttribute(Op, Name, &Value, Size, nullptr));
  EXPECT_EQ(Value, 24);
  EXPECT_EQ(cublasLtMatmulDescSetAttribute(Op, Name, &Value, 4),
            CUBLAS_STATUS_INVALID_VALUE);
}

} // namespace
