//===- Piece.h - Going over operands element by element -------------------===//

#ifndef PTX2IR_LIB_BLAS_PIECE_H
#define PTX2IR_LIB_BLAS_PIECE_H

#include "OpenBlas.h"

#include <optional>

namespace ptx2ir::blas {

constexpr int64_t PieceSize = 512;

/// A copy of up to PieceSize elements of a column, in the arithmetic's type.
template <typename T> class Piece : public std::span<T> {
public:
  Piece(const Matrix &Source, Place From, size_t Length)
      : std::span<T>(reinterpret_cast<T *>(Storage), Length) {
    Source.load<T>(From, *this);
  }
  Piece(const Piece &) = delete;

private:
  alignas(T) char Storage[PieceSize * sizeof(T)];
};

/// Calls \p Body with the place and length of each piece of a matrix, on
/// several threads.
inline void forEachPiece(int64_t Rows, int64_t Columns,
                         const std::function<void(Place, size_t)> &Body) {
  int64_t Down = divideUp(Rows, PieceSize);
  parallelFor(Down * Columns, double(Rows) * Columns, [&](int64_t I) {
    int64_t Row = I % Down * PieceSize;
    Body({Row, I / Down}, std::min(PieceSize, Rows - Row));
  });
}

/// What a function of level 1 computes vectors of \p Type in, if it takes them.
inline std::optional<cudaDataType> executionTypeOf(cudaDataType Type) {
  if (Type == CUDA_R_16F || Type == CUDA_R_16BF)
    return CUDA_R_32F;
  if (realTypeOf(Type) == CUDA_R_32F || realTypeOf(Type) == CUDA_R_64F)
    return Type;
  return std::nullopt;
}

} // namespace ptx2ir::blas

#endif // PTX2IR_LIB_BLAS_PIECE_H
