//===- Api.h - What all functions of cuBLAS share -------------------------===//
//
// A function checks its arguments at once, and leaves the arithmetic to a host
// function in its stream. That orders it among kernels and copies, and lets a
// graph capture it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_BLAS_API_H
#define PTX2IR_LIB_BLAS_API_H

// The library exports what these declare, and nothing else.
#pragma GCC visibility push(default)
#include <cublasLt.h>
#include <cublas_v2.h>
#pragma GCC visibility pop

#include <algorithm>
#include <functional>

struct cublasContext { // NOLINT(readability-identifier-naming)
  cudaStream_t Stream = nullptr;
  cublasPointerMode_t PointerMode = CUBLAS_POINTER_MODE_HOST;
  // These only permit things, which is no reason to do them.
  cublasAtomicsMode_t AtomicsMode = CUBLAS_ATOMICS_NOT_ALLOWED;
  cublasMath_t MathMode = CUBLAS_DEFAULT_MATH;
  int SmCountTarget = 0;
};

namespace ptx2ir::blas {

using Status = cublasStatus_t;
constexpr Status Success = CUBLAS_STATUS_SUCCESS;
constexpr Status NoHandle = CUBLAS_STATUS_NOT_INITIALIZED;
constexpr Status Invalid = CUBLAS_STATUS_INVALID_VALUE;
constexpr Status Unsupported = CUBLAS_STATUS_NOT_SUPPORTED;

/// It runs once, or at each launch of the graph that captured it.
using Work = std::function<void()>;
Status submit(cudaStream_t Stream, Work Body);

/// For work that writes results through scalar pointers. Those on the host are
/// ready when this returns.
Status submitForResult(cublasHandle_t Handle, Work Body);

/// Gives a result through a pointer from the caller.
template <typename T, typename U> Status give(T *Result, const U &Value) {
  if (!Result)
    return Invalid;
  *Result = Value;
  return Success;
}

inline bool isValid(cublasOperation_t Op) {
  return Op == CUBLAS_OP_N || Op == CUBLAS_OP_T || Op == CUBLAS_OP_C;
}
inline bool isValid(cublasFillMode_t Fill) {
  return Fill == CUBLAS_FILL_MODE_LOWER || Fill == CUBLAS_FILL_MODE_UPPER;
}
inline bool isValid(cublasSideMode_t Side) {
  return Side == CUBLAS_SIDE_LEFT || Side == CUBLAS_SIDE_RIGHT;
}
inline bool isValid(cublasDiagType_t Diagonal) {
  return Diagonal == CUBLAS_DIAG_NON_UNIT || Diagonal == CUBLAS_DIAG_UNIT;
}

/// Whether a matrix can have this leading dimension, if \p Op gives it these
/// sizes.
inline bool isValidShape(int64_t Rows, int64_t Columns, int64_t Leading,
                         cublasOperation_t Op = CUBLAS_OP_N) {
  return isValid(Op) && Rows >= 0 && Columns >= 0 &&
         Leading >= std::max<int64_t>(1, Op == CUBLAS_OP_N ? Rows : Columns);
}

} // namespace ptx2ir::blas

/// Starts the definition of a function. With C's linkage, parameters that
/// differ from the header's are an error and not an overload.
#define EXPORT extern "C" cublasStatus_t

/// Expands a definition for each type of index, with the suffix of its name.
#define FOR_BOTH_WIDTHS(DEFINE, ...)                                           \
  DEFINE(int, __VA_OPT__(, ) __VA_ARGS__)                                      \
  DEFINE(int64_t, _64 __VA_OPT__(, ) __VA_ARGS__)

/// Expands it for each type of element, with the letter in its name.
#define FOR_EACH_LETTER(DEFINE)                                                \
  DEFINE(S, float)                                                             \
  DEFINE(D, double)                                                            \
  DEFINE(C, cuComplex)                                                         \
  DEFINE(Z, cuDoubleComplex)

/// These do both.
#define FOR_REAL_TYPES(DEFINE, ...)                                            \
  FOR_BOTH_WIDTHS(DEFINE, S, float __VA_OPT__(, ) __VA_ARGS__)                 \
  FOR_BOTH_WIDTHS(DEFINE, D, double __VA_OPT__(, ) __VA_ARGS__)
#define FOR_COMPLEX_TYPES(DEFINE, ...)                                         \
  FOR_BOTH_WIDTHS(DEFINE, C, cuComplex __VA_OPT__(, ) __VA_ARGS__)             \
  FOR_BOTH_WIDTHS(DEFINE, Z, cuDoubleComplex __VA_OPT__(, ) __VA_ARGS__)
#define FOR_ALL_TYPES(...)                                                     \
  FOR_REAL_TYPES(__VA_ARGS__) FOR_COMPLEX_TYPES(__VA_ARGS__)

#endif // PTX2IR_LIB_BLAS_API_H
