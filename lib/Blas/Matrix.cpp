//===- Matrix.cpp - Operands of any type and layout -----------------------===//

#include "Matrix.h"
#include "SmallFloat.h"

#include <cmath>
#include <cstring>

namespace ptx2ir::blas {

namespace {
struct ComplexByte {
  int8_t Real, Imaginary;
};
} // namespace

/// Calls \p Body with \p Address as a pointer to elements of \p Type.
template <typename Function>
static void withElements(void *Address, cudaDataType Type, Function Body) {
  switch (Type) {
  case CUDA_R_8I:
    return Body(static_cast<int8_t *>(Address));
  case CUDA_C_8I:
    return Body(static_cast<ComplexByte *>(Address));
  case CUDA_R_32I:
    return Body(static_cast<int32_t *>(Address));
  case CUDA_R_8F_E4M3:
    return Body(static_cast<E4M3 *>(Address));
  case CUDA_R_8F_E5M2:
    return Body(static_cast<E5M2 *>(Address));
  case CUDA_R_16F:
    return Body(static_cast<Half *>(Address));
  case CUDA_R_16BF:
    return Body(static_cast<BFloat *>(Address));
  case CUDA_R_32F:
    return Body(static_cast<float *>(Address));
  case CUDA_R_64F:
    return Body(static_cast<double *>(Address));
  case CUDA_C_32F:
    return Body(static_cast<std::complex<float> *>(Address));
  case CUDA_C_64F:
    return Body(static_cast<std::complex<double> *>(Address));
  default:
    return;
  }
}

size_t sizeOf(cudaDataType Type) {
  size_t Size = 0;
  withElements(nullptr, Type, [&](auto *Element) { Size = sizeof *Element; });
  return Size;
}

template <typename To, typename From> static To convert(From X) {
  if constexpr (std::is_same_v<To, From>)
    return X;
  else if constexpr (std::is_same_v<From, ComplexByte>)
    return convert<To>(std::complex<float>(X.Real, X.Imaginary));
  else if constexpr (IsComplex<From> && !IsComplex<To>)
    return convert<To>(X.real());
  else if constexpr (std::is_class_v<From> && !IsComplex<From>)
    return To(float(X));
  else if constexpr (std::is_same_v<To, int8_t>)
    return X == X ? std::lrint(std::clamp<From>(X, INT8_MIN, INT8_MAX)) : 0;
  else if constexpr (std::is_same_v<To, int32_t>)
    return int32_t(std::llrint(X)); // It wraps, as a sum of integers would.
  else
    return To(X);
}

Matrix Matrix::transposed() const {
  Matrix Result = *this;
  std::swap(Result.RowStep, Result.ColumnStep);
  return Result;
}

Matrix Matrix::applying(cublasOperation_t Op) const {
  Matrix Result = Op == CUBLAS_OP_N ? *this : transposed();
  Result.IsConjugated ^= Op == CUBLAS_OP_C && isComplex(Type);
  return Result;
}

Matrix Matrix::asVector(int64_t Length, int64_t Step) const {
  Matrix Result = *this;
  Result.RowStep = Step;
  Result.Offset = Step < 0 ? (1 - Length) * Step : 0;
  return Result;
}

void *Matrix::at(Place P) const {
  const void *First =
      IsListed ? static_cast<const void *const *>(Base)[P.Batch] : Base;
  int64_t Index =
      Offset + P.Row * RowStep + P.Column * ColumnStep + P.Batch * BatchStep;
  return (char *)First + Index * int64_t(sizeOf(Type));
}

template <typename T> void Matrix::load(Place From, std::span<T> Values) const {
  withElements(at(From), Type, [=, Step = RowStep](const auto *Elements) {
    for (int64_t I = 0, End = Values.size(); I != End; ++I)
      Values[I] = convert<T>(Elements[I * Step]);
  });
  if (IsConjugated)
    for (T &Value : Values)
      Value = conjugate(Value);
}

template <typename T> void Matrix::store(Place To, std::span<T> Values) const {
  withElements(at(To), Type, [=, Step = RowStep]<typename E>(E *Elements) {
    // No routine has a result of that type.
    if constexpr (!std::is_same_v<E, ComplexByte>)
      for (int64_t I = 0, End = Values.size(); I != End; ++I)
        Elements[I * Step] = convert<E>(Values[I]);
  });
}

#define INSTANTIATE(T)                                                         \
  template void Matrix::load(Place, std::span<T>) const;                       \
  template void Matrix::store(Place, std::span<T>) const;
INSTANTIATE(float)
INSTANTIATE(double)
INSTANTIATE(std::complex<float>)
INSTANTIATE(std::complex<double>)

Scalar::Scalar(const void *Address, cudaDataType Type, bool IsOnHost)
    : Address(Address), Type(Type), IsCopied(Address && IsOnHost) {
  if (IsCopied)
    std::memcpy(Copy, Address, sizeOf(Type));
}

} // namespace ptx2ir::blas
