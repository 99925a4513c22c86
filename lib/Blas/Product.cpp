//===- Product.cpp - The one matrix product behind all others -------------===//

#include "Product.h"
#include "Operands.h"
#include "Piece.h"

#include <memory>

namespace ptx2ir::blas {

static_assert(TileSize <= PieceSize);

/// The most terms of a sum that are converted at once.
constexpr int64_t SliceDepth = 512;

namespace {
/// A part of a factor, as BLAS takes it. It is a copy only if it has to be.
template <typename T> struct Panel {
  Panel(const Matrix &Whole, Place From, int64_t Height, int64_t Width);

  const T *Data;
  cublasOperation_t Op = CUBLAS_OP_N;
  /// As it is stored.
  int64_t Rows, Columns, Leading;
  std::unique_ptr<T[]> Copy;
};
} // namespace

template <typename T>
Panel<T>::Panel(const Matrix &Whole, Place From, int64_t Height, int64_t Width)
    : Rows(Height), Columns(Width) {
  Matrix Stored = Whole;
  if (Whole.RowStep != 1 && Whole.ColumnStep == 1) {
    Op = Whole.IsConjugated ? CUBLAS_OP_C : CUBLAS_OP_T;
    Stored = Whole.applying(Op);
    std::swap(From.Row, From.Column);
    std::swap(Rows, Columns);
  }
  Leading = Columns == 1 ? Rows : Stored.ColumnStep;
  if (Stored.Type == TypeOf<T> && Stored.RowStep == 1 && !Stored.IsConjugated &&
      Leading >= Rows && fitInt(Leading)) {
    Data = static_cast<const T *>(Stored.at(From));
    return;
  }
  Copy = std::make_unique_for_overwrite<T[]>(Rows * Columns);
  Data = Copy.get();
  Leading = Rows;
  for (int64_t I = 0; I != Columns; ++I, ++From.Column)
    Stored.load(From, std::span(&Copy[I * Rows], Rows));
}

template <typename T>
static void multiplyTile(const Product &P, Place Corner, int64_t Rows,
                         int64_t Columns, T *Sums) {
  if (!P.K)
    std::fill_n(Sums, Rows * Columns, T());
  for (int64_t K = 0; K < P.K; K += SliceDepth) {
    int64_t Depth = std::min(SliceDepth, P.K - K);
    Panel<T> A(P.A, {Corner.Row, K, Corner.Batch}, Rows, Depth);
    Panel<T> B(P.B, {K, Corner.Column, Corner.Batch}, Depth, Columns);
    // gemm would copy all of A for the sake of one column. Some versions of
    // gemv keep a NaN when beta is 0.
    if (Columns == 1 && B.Op == CUBLAS_OP_N) {
      if (!K)
        std::fill_n(Sums, Rows, T());
      callBlas<T, "gemv">(A.Op, A.Rows, A.Columns, T(1), A.Data, A.Leading,
                          B.Data, 1, T(1), Sums, 1);
    } else {
      callBlas<T, "gemm">(A.Op, B.Op, Rows, Columns, Depth, T(1), A.Data,
                          A.Leading, B.Data, B.Leading, T(K != 0), Sums, Rows);
    }
  }
}

void Product::noteFactors() const {
  noteRead(A, M, K, Batches);
  noteRead(B, K, N, Batches);
}

template <typename T> void Product::run(const Consumer<T> &Consume) const {
  int64_t Down = divideUp(M, TileSize), Across = divideUp(N, TileSize);
  double Cost = double(M) * N * (K + 1) * Batches;
  parallelFor(Down * Across * Batches, Cost, [&](int64_t Tile) {
    Place Corner = {Tile % Down * TileSize, Tile / Down % Across * TileSize,
                    Tile / Down / Across};
    int64_t Rows = std::min(TileSize, M - Corner.Row);
    int64_t Columns = std::min(TileSize, N - Corner.Column);
    auto Sums = std::make_unique_for_overwrite<T[]>(Rows * Columns);
    multiplyTile(*this, Corner, Rows, Columns, Sums.get());
    for (int64_t I = 0; I != Columns; ++I, ++Corner.Column)
      Consume(Corner, std::span(&Sums[I * Rows], Rows));
  });
}

template void Product::run(const Consumer<float> &) const;
template void Product::run(const Consumer<double> &) const;
template void Product::run(const Consumer<std::complex<float>> &) const;
template void Product::run(const Consumer<std::complex<double>> &) const;

/// What has a factor of zero isn't read, so it may be unset, or hold a NaN.
template <typename T>
static void update(Product P, T Alpha, T Beta, const Matrix &C) {
  if (Alpha == T())
    P.K = 0;
  if (!P.K && Beta == T(1))
    return;
  P.noteFactors();
  noteWritten(C, P.M, P.N, P.Batches);
  P.run<T>([&](Place At, std::span<T> Sums) {
    if (P.K && Alpha != T(1))
      for (T &Sum : Sums)
        Sum = times(Alpha, Sum);
    if (Beta != T()) {
      Piece<T> Old(C, At, Sums.size());
      for (size_t I = 0; I != Sums.size(); ++I)
        Sums[I] += times(Beta, Old[I]);
    }
    C.store(At, Sums);
  });
}

Status submitUpdate(cublasHandle_t Handle, cudaDataType Type, const Product &P,
                    const Scalar &Alpha, const Scalar &Beta, const Matrix &C) {
  if (!P.M || !P.N || !P.Batches)
    return Success;
  if (!Alpha || !Beta || !C.Base ||
      (P.K && Alpha.isKnownNonzero() && (!P.A.Base || !P.B.Base)))
    return Invalid;
  return submit(Handle->Stream, [=] {
    withArithmetic(Type, [&]<typename T>(T) {
      update(P, Alpha.get<T>(), Beta.get<T>(), C);
    });
  });
}

/// The variants of a compute type permit shortcuts, or forbid them, and none is
/// taken here.
static std::optional<cudaDataType> precisionOf(cublasComputeType_t Compute) {
  switch (Compute) {
  case CUBLAS_COMPUTE_16F:
  case CUBLAS_COMPUTE_16F_PEDANTIC:
    return CUDA_R_16F;
  case CUBLAS_COMPUTE_32F:
  case CUBLAS_COMPUTE_32F_PEDANTIC:
  case CUBLAS_COMPUTE_32F_FAST_16F:
  case CUBLAS_COMPUTE_32F_FAST_16BF:
  case CUBLAS_COMPUTE_32F_FAST_TF32:
#if CUBLAS_VERSION >= 120900
  case CUBLAS_COMPUTE_32F_EMULATED_16BFX9:
#endif
    return CUDA_R_32F;
  case CUBLAS_COMPUTE_64F:
  case CUBLAS_COMPUTE_64F_PEDANTIC:
#if CUBLAS_VERSION >= 130100
  case CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT:
#endif
    return CUDA_R_64F;
  case CUBLAS_COMPUTE_32I:
  case CUBLAS_COMPUTE_32I_PEDANTIC:
    return CUDA_R_32I;
  default:
    return std::nullopt;
  }
}

std::optional<cudaDataType> scaleTypeOf(cublasComputeType_t Compute,
                                        cudaDataType Factors,
                                        cudaDataType Result) {
  static constexpr struct {
    cudaDataType Precision, Scale, Factors, Result;
  } Table[] = {{CUDA_R_16F, CUDA_R_16F, CUDA_R_16F, CUDA_R_16F},
               {CUDA_R_32I, CUDA_R_32I, CUDA_R_8I, CUDA_R_32I},
               {CUDA_R_32F, CUDA_R_32F, CUDA_R_16BF, CUDA_R_16BF},
               {CUDA_R_32F, CUDA_R_32F, CUDA_R_16F, CUDA_R_16F},
               {CUDA_R_32F, CUDA_R_32F, CUDA_R_8I, CUDA_R_32F},
               {CUDA_R_32F, CUDA_R_32F, CUDA_R_16BF, CUDA_R_32F},
               {CUDA_R_32F, CUDA_R_32F, CUDA_R_16F, CUDA_R_32F},
               {CUDA_R_32F, CUDA_R_32F, CUDA_R_32F, CUDA_R_32F},
               {CUDA_R_32F, CUDA_C_32F, CUDA_C_8I, CUDA_C_32F},
               {CUDA_R_32F, CUDA_C_32F, CUDA_C_32F, CUDA_C_32F},
               {CUDA_R_64F, CUDA_R_64F, CUDA_R_64F, CUDA_R_64F},
               {CUDA_R_64F, CUDA_C_64F, CUDA_C_64F, CUDA_C_64F}};
  for (const auto &Row : Table)
    if (Row.Precision == precisionOf(Compute) && Row.Factors == Factors &&
        Row.Result == Result)
      return Row.Scale;
  return std::nullopt;
}

} // namespace ptx2ir::blas
