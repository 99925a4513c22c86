//===- Matrix.h - Operands of any type and layout -------------------------===//
//
// Arithmetic is done in float, double or their complex types. An operand is
// converted on the way in and out, a part of a column at a time, so that no
// routine is written for each mixture of types.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_BLAS_MATRIX_H
#define PTX2IR_LIB_BLAS_MATRIX_H

#include "Api.h"

#include <complex>
#include <span>

namespace ptx2ir::blas {

template <typename T> constexpr bool IsComplex = false;
template <typename T> constexpr bool IsComplex<std::complex<T>> = true;

template <typename T> T conjugate(T X) {
  if constexpr (IsComplex<T>)
    return std::conj(X);
  else
    return X;
}

/// A factor that is real must not make a NaN of an infinite \p X.
template <typename T> T times(T Factor, T X) {
  if constexpr (IsComplex<T>)
    if (Factor.imag() == 0)
      return Factor.real() * X;
  return Factor * X;
}

constexpr cudaDataType typeOf(const float *) { return CUDA_R_32F; }
constexpr cudaDataType typeOf(const double *) { return CUDA_R_64F; }
constexpr cudaDataType typeOf(const __half *) { return CUDA_R_16F; }
constexpr cudaDataType typeOf(const __nv_bfloat16 *) { return CUDA_R_16BF; }
constexpr cudaDataType typeOf(const cuComplex *) { return CUDA_C_32F; }
constexpr cudaDataType typeOf(const cuDoubleComplex *) { return CUDA_C_64F; }
constexpr cudaDataType typeOf(const std::complex<float> *) {
  return CUDA_C_32F;
}
constexpr cudaDataType typeOf(const std::complex<double> *) {
  return CUDA_C_64F;
}
template <typename T> constexpr cudaDataType TypeOf = typeOf((T *)nullptr);

/// Zero for a type that no routine takes.
size_t sizeOf(cudaDataType Type);

constexpr bool isComplex(cudaDataType Type) {
  return Type == CUDA_C_8I || Type == CUDA_C_32F || Type == CUDA_C_64F;
}

/// The type of the parts of a complex float or double, or else \p Type.
constexpr cudaDataType realTypeOf(cudaDataType Type) {
  if (Type == CUDA_C_32F)
    return CUDA_R_32F;
  return Type == CUDA_C_64F ? CUDA_R_64F : Type;
}

template <typename T>
using RealOf =
    std::conditional_t<realTypeOf(TypeOf<T>) == CUDA_R_64F, double, float>;

/// Calls \p Body with a zero of the type that does the arithmetic of \p Type.
/// Sums of 32-bit integers are exact in double.
template <typename Function>
auto withArithmetic(cudaDataType Type, const Function &Body) {
  if (Type == CUDA_C_64F)
    return Body(std::complex<double>());
  if (Type == CUDA_C_32F)
    return Body(std::complex<float>());
  return Type == CUDA_R_64F || Type == CUDA_R_32I ? Body(0.0) : Body(0.0f);
}

struct Place {
  int64_t Row = 0, Column = 0, Batch = 0;
};

/// A batch of matrices. A vector is a column, and a step of 0 repeats.
struct Matrix {
  const void *Base = nullptr;
  cudaDataType Type = CUDA_R_32F;
  /// In elements.
  int64_t RowStep = 1, ColumnStep = 0, BatchStep = 0;
  /// Base is a list of pointers, which earlier work may have yet to write.
  bool IsListed = false;
  /// Base, or each pointer in the list, is this many elements before the first.
  int64_t Offset = 0;
  bool IsConjugated = false;

  Matrix transposed() const;
  Matrix applying(cublasOperation_t Op) const;
  /// The first column as BLAS's vector, which runs backwards from its last
  /// element if \p Step is negative.
  Matrix asVector(int64_t Length, int64_t Step) const;

  void *at(Place P) const;
  /// These go down a column.
  template <typename T> void load(Place From, std::span<T> Values) const;
  template <typename T> void store(Place To, std::span<T> Values) const;

  template <typename T> T get(Place From = {}) const {
    T Value;
    load(From, std::span(&Value, 1));
    return Value;
  }
  template <typename T> void set(Place To, T Value) const {
    store(To, std::span(&Value, 1));
  }
};

/// Column-major matrices, \p Stride elements apart.
inline Matrix strided(const void *Base, cudaDataType Type, int64_t Leading = 0,
                      int64_t Stride = 0) {
  return {Base, Type, 1, Leading, Stride};
}
template <typename T>
Matrix strided(const T *Base, int64_t Leading = 0, int64_t Stride = 0) {
  return strided(Base, TypeOf<T>, Leading, Stride);
}

inline Matrix vectorAt(const void *Base, cudaDataType Type, int64_t Length,
                       int64_t Step) {
  return strided(Base, Type).asVector(Length, Step);
}
template <typename T>
Matrix vectorAt(const T *Base, int64_t Length, int64_t Step) {
  return vectorAt(Base, TypeOf<T>, Length, Step);
}

/// Column-major matrices in a list of pointers.
inline Matrix listed(const void *List, cudaDataType Type, int64_t Leading) {
  return {List, Type, 1, Leading, 0, true};
}
template <typename T> Matrix listed(T *const *List, int64_t Leading = 0) {
  return listed(List, TypeOf<T>, Leading);
}

/// A factor such as alpha. One on the host is copied at once, and one on the
/// device is read by the work.
class Scalar {
public:
  Scalar() = default;
  Scalar(const void *Address, cudaDataType Type, bool IsOnHost);
  Scalar(cublasHandle_t Handle, const void *Address, cudaDataType Type)
      : Scalar(Address, Type,
               Handle && Handle->PointerMode == CUBLAS_POINTER_MODE_HOST) {}
  template <typename T>
  Scalar(cublasHandle_t Handle, const T *Address)
      : Scalar(Handle, Address, TypeOf<T>) {}
  static Scalar constant(float Value) { return {&Value, CUDA_R_32F, true}; }

  explicit operator bool() const { return Address || IsCopied; }
  bool isKnownNonzero() const {
    return IsCopied && get<std::complex<double>>() != 0.0;
  }

  template <typename T> T get() const {
    return strided(IsCopied ? Copy : Address, Type).get<T>();
  }

private:
  const void *Address = nullptr;
  cudaDataType Type = CUDA_R_32F;
  bool IsCopied = false;
  alignas(double) char Copy[sizeof(cuDoubleComplex)] = {};
};

} // namespace ptx2ir::blas

#endif // PTX2IR_LIB_BLAS_MATRIX_H
