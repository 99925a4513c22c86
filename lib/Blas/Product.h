//===- Product.h - The one matrix product behind all others ---------------===//
//
// The result is made in tiles, each by one thread, so a large product and a
// batch of small ones divide alike, and the number of threads changes no sum.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_BLAS_PRODUCT_H
#define PTX2IR_LIB_BLAS_PRODUCT_H

#include "Matrix.h"

#include <optional>

namespace ptx2ir::blas {

/// The most rows and columns of a tile.
constexpr int64_t TileSize = 256;

/// A is M by K, and B is K by N.
struct Product {
  Matrix A, B;
  int64_t M, N, K, Batches = 1;

  template <typename T>
  using Consumer = std::function<void(Place, std::span<T>)>;

  /// See Operands.h.
  void noteFactors() const;
  /// Hands each column of each tile to \p Consume, which may change it.
  template <typename T> void run(const Consumer<T> &Consume) const;
};

/// Submits C = Alpha A B + Beta C, in the arithmetic of \p Type.
Status submitUpdate(cublasHandle_t Handle, cudaDataType Type, const Product &P,
                    const Scalar &Alpha, const Scalar &Beta, const Matrix &C);

/// The type of alpha and beta, if cuBLAS has a product of these types.
std::optional<cudaDataType> scaleTypeOf(cublasComputeType_t Compute,
                                        cudaDataType Factors,
                                        cudaDataType Result);

} // namespace ptx2ir::blas

#endif // PTX2IR_LIB_BLAS_PRODUCT_H
