//===- Forwarded.cpp - Functions that are one call of OpenBLAS ------------===//
//
// These have the parameters of BLAS's routines of the same names. Their checks
// are made here, since OpenBLAS would only print a complaint, and too late.
//
//===----------------------------------------------------------------------===//

#include "OpenBlas.h"
#include "Operands.h"

using namespace ptx2ir::blas;

namespace {
/// A Scalar that BLAS takes as a \p T, which may be complex.
template <typename T> struct Factor : Scalar {
  Factor(cublasHandle_t Handle, const T *Address) : Scalar(Handle, Address) {}
};

struct Output {
  Matrix Elements;
  int64_t Rows, Columns = 1;
};
} // namespace

template <typename T> static T resolve(T Argument) { return Argument; }
template <typename T> static auto resolve(Factor<T> Argument) {
  using Real = RealOf<T>;
  using Value =
      std::conditional_t<isComplex(TypeOf<T>), std::complex<Real>, Real>;
  return Argument.template get<Value>();
}

template <typename T> static bool isMissing(T) { return false; }
template <typename T> static bool isMissing(Factor<T> F) { return !F; }

template <typename T> static bool fits(T) { return true; }
static bool fits(int64_t Integer) { return fitInt(Integer); }

template <typename T, fortran::Name Name, typename... Ts>
static Status forward(cublasHandle_t Handle, bool IsValid, bool IsEmpty,
                      const Output &Result, Ts... Arguments) {
  if (!Handle)
    return NoHandle;
  if (!IsValid)
    return Invalid;
  if (IsEmpty)
    return Success;
  if (!Result.Elements.Base || (... || isMissing(Arguments)))
    return Invalid;
  if (!(... && fits(Arguments)))
    return Unsupported;
  return submit(Handle->Stream, [=] {
    noteWritten(Result.Elements, Result.Rows, Result.Columns);
    callBlas<T, Name>(resolve(Arguments)...);
  });
}

static bool isValidTriangle(cublasFillMode_t Fill, int64_t N, int64_t Leading) {
  return isValid(Fill) && isValidShape(N, N, Leading);
}

#define TRIANGULAR_VECTOR(Int, W, P, T, Name)                                  \
  EXPORT cublas##P##Name##_v2##W(                                              \
      cublasHandle_t Handle, cublasFillMode_t Fill, cublasOperation_t Op,      \
      cublasDiagType_t Diagonal, Int N, const T *A, Int Lda, T *X, Int IncX) { \
    bool IsValid = isValidTriangle(Fill, N, Lda) && isValid(Op) &&             \
                   isValid(Diagonal) && IncX;                                  \
    return forward<T, #Name>(Handle, IsValid, !N, {vectorAt(X, N, IncX), N},   \
                             Fill, Op, Diagonal, N, A, Lda, X, IncX);          \
  }
FOR_ALL_TYPES(TRIANGULAR_VECTOR, trsv)
FOR_ALL_TYPES(TRIANGULAR_VECTOR, trmv)

/// Sy is sy or he. Alpha of an update by one vector is real in both.
#define SYMMETRIC_VECTOR(Int, W, P, T, Sy)                                     \
  EXPORT cublas##P##Sy##mv_v2##W(cublasHandle_t Handle, cublasFillMode_t Fill, \
                                 Int N, const T *Alpha, const T *A, Int Lda,   \
                                 const T *X, Int IncX, const T *Beta, T *Y,    \
                                 Int IncY) {                                   \
    bool IsValid = isValidTriangle(Fill, N, Lda) && IncX && IncY;              \
    return forward<T, #Sy "mv">(Handle, IsValid, !N,                           \
                                {vectorAt(Y, N, IncY), N}, Fill, N,            \
                                Factor(Handle, Alpha), A, Lda, X, IncX,        \
                                Factor(Handle, Beta), Y, IncY);                \
  }                                                                            \
  EXPORT cublas##P##Sy##r_v2##W(cublasHandle_t Handle, cublasFillMode_t Fill,  \
                                Int N, const RealOf<T> *Alpha, const T *X,     \
                                Int IncX, T *A, Int Lda) {                     \
    bool IsValid = isValidTriangle(Fill, N, Lda) && IncX;                      \
    return forward<T, #Sy "r">(Handle, IsValid, !N, {strided(A, Lda), N, N},   \
                               Fill, N, Factor(Handle, Alpha), X, IncX, A,     \
                               Lda);                                           \
  }                                                                            \
  EXPORT cublas##P##Sy##r2_v2##W(cublasHandle_t Handle, cublasFillMode_t Fill, \
                                 Int N, const T *Alpha, const T *X, Int IncX,  \
                                 const T *Y, Int IncY, T *A, Int Lda) {        \
    bool IsValid = isValidTriangle(Fill, N, Lda) && IncX && IncY;              \
    return forward<T, #Sy "r2">(Handle, IsValid, !N, {strided(A, Lda), N, N},  \
                                Fill, N, Factor(Handle, Alpha), X, IncX, Y,    \
                                IncY, A, Lda);                                 \
  }
FOR_REAL_TYPES(SYMMETRIC_VECTOR, sy)
FOR_COMPLEX_TYPES(SYMMETRIC_VECTOR, he)

/// A complex symmetric update can't conjugate, and a Hermitian one must.
template <typename T, typename Beta>
static bool isValidUpdate(cublasFillMode_t Fill, cublasOperation_t Op,
                          int64_t N, int64_t K, int64_t Lda, int64_t Ldb,
                          int64_t Ldc) {
  cublasOperation_t Wrong = std::is_same_v<T, Beta> ? CUBLAS_OP_C : CUBLAS_OP_T;
  return isValidTriangle(Fill, N, Ldc) && isValidShape(N, K, Lda, Op) &&
         isValidShape(N, K, Ldb, Op) && (!isComplex(TypeOf<T>) || Op != Wrong);
}

/// U is the type of the factors that must be real to keep a matrix Hermitian.
#define SYMMETRIC_MATRIX(Int, W, P, T, Sy, U)                                  \
  EXPORT cublas##P##Sy##mm_v2##W(                                              \
      cublasHandle_t Handle, cublasSideMode_t Side, cublasFillMode_t Fill,     \
      Int M, Int N, const T *Alpha, const T *A, Int Lda, const T *B, Int Ldb,  \
      const T *Beta, T *C, Int Ldc) {                                          \
    bool IsValid =                                                             \
        isValidTriangle(Fill, Side == CUBLAS_SIDE_LEFT ? M : N, Lda) &&        \
        isValid(Side) && isValidShape(M, N, Ldb) && isValidShape(M, N, Ldc);   \
    return forward<T, #Sy "mm">(                                               \
        Handle, IsValid, !M || !N, {strided(C, Ldc), M, N}, Side, Fill, M, N,  \
        Factor(Handle, Alpha), A, Lda, B, Ldb, Factor(Handle, Beta), C, Ldc);  \
  }                                                                            \
  EXPORT cublas##P##Sy##rk_v2##W(cublasHandle_t Handle, cublasFillMode_t Fill, \
                                 cublasOperation_t Op, Int N, Int K,           \
                                 const U *Alpha, const T *A, Int Lda,          \
                                 const U *Beta, T *C, Int Ldc) {               \
    bool IsValid = isValidUpdate<T, U>(Fill, Op, N, K, Lda, Lda, Ldc);         \
    return forward<T, #Sy "rk">(Handle, IsValid, !N, {strided(C, Ldc), N, N},  \
                                Fill, Op, N, K, Factor(Handle, Alpha), A, Lda, \
                                Factor(Handle, Beta), C, Ldc);                 \
  }                                                                            \
  EXPORT cublas##P##Sy##r2k_v2##W(                                             \
      cublasHandle_t Handle, cublasFillMode_t Fill, cublasOperation_t Op,      \
      Int N, Int K, const T *Alpha, const T *A, Int Lda, const T *B, Int Ldb,  \
      const U *Beta, T *C, Int Ldc) {                                          \
    bool IsValid = isValidUpdate<T, U>(Fill, Op, N, K, Lda, Ldb, Ldc);         \
    return forward<T, #Sy "r2k">(Handle, IsValid, !N, {strided(C, Ldc), N, N}, \
                                 Fill, Op, N, K, Factor(Handle, Alpha), A,     \
                                 Lda, B, Ldb, Factor(Handle, Beta), C, Ldc);   \
  }
#define SYMMETRIC(Int, W, P, T) SYMMETRIC_MATRIX(Int, W, P, T, sy, T)
#define HERMITIAN(Int, W, P, T) SYMMETRIC_MATRIX(Int, W, P, T, he, RealOf<T>)
FOR_ALL_TYPES(SYMMETRIC)
FOR_COMPLEX_TYPES(HERMITIAN)
