//===- Vectors.cpp - The functions of level 1 that change vectors ---------===//
//
// A function for one type is its Ex form, given that type.
//
//===----------------------------------------------------------------------===//

#include "Operands.h"
#include "Piece.h"

#include <array>
#include <bit>
#include <cstring>

using namespace ptx2ir::blas;

/// Submits \p Body, which changes \p Y, unless the vectors are empty.
static Status change(cublasHandle_t Handle, int64_t N, const Matrix &X,
                     const Matrix &Y, bool ChangesX, bool HasScalars,
                     Work Body) {
  if (!Handle)
    return NoHandle;
  if (N <= 0)
    return Success;
  if (!HasScalars || !X.Base || !Y.Base)
    return Invalid;
  // A GPU's threads would race to write the one element.
  bool Collides = N > 1 && (!Y.RowStep || (ChangesX && !X.RowStep));
  if (X.Type != Y.Type || !sizeOf(X.Type) || Collides)
    return Unsupported;
  return submit(Handle->Stream, [=, Body = std::move(Body)] {
    (ChangesX ? noteWritten : noteRead)(X, N, 1, 1);
    noteWritten(Y, N);
    Body();
  });
}

/// Moves bits, since a conversion could change a NaN.
template <size_t Size>
static void moveElements(char *X, int64_t StepX, char *Y, int64_t StepY,
                         int64_t Count, bool Swaps) {
  for (int64_t I = 0; I != Count; ++I, X += StepX, Y += StepY) {
    char Element[Size];
    std::memcpy(Element, X, Size);
    if (Swaps)
      std::memmove(X, Y, Size);
    std::memcpy(Y, Element, Size);
  }
}

static Status move(cublasHandle_t Handle, int64_t N, const Matrix &X,
                   const Matrix &Y, bool Swaps) {
  return change(Handle, N, X, Y, Swaps, true, [=] {
    static constexpr std::array BySize = {moveElements<1>, moveElements<2>,
                                          moveElements<4>, moveElements<8>,
                                          moveElements<16>};
    int64_t Size = sizeOf(X.Type);
    forEachPiece(N, 1, [&](Place At, size_t Length) {
      BySize[std::countr_zero(size_t(Size))]((char *)X.at(At), X.RowStep * Size,
                                             (char *)Y.at(At), Y.RowStep * Size,
                                             Length, Swaps);
    });
  });
}

static Status scal(cublasHandle_t Handle, int64_t N, const Scalar &Alpha,
                   const Matrix &X) {
  return change(Handle, X.RowStep > 0 ? N : 0, X, X, true, bool(Alpha), [=] {
    withArithmetic(X.Type, [&]<typename T>(T) {
      forEachPiece(N, 1, [&, Factor = Alpha.get<T>()](Place At, size_t Length) {
        Piece<T> Values(X, At, Length);
        for (T &Value : Values)
          Value = times(Factor, Value);
        X.store<T>(At, Values);
      });
    });
  });
}

static Status axpy(cublasHandle_t Handle, int64_t N, const Scalar &Alpha,
                   const Matrix &X, const Matrix &Y) {
  return change(Handle, N, X, Y, false, bool(Alpha), [=] {
    withArithmetic(X.Type, [&]<typename T>(T) {
      T Factor = Alpha.get<T>();
      if (Factor == T())
        return;
      forEachPiece(N, 1, [&, Factor](Place At, size_t Length) {
        Piece<T> Terms(X, At, Length), Sums(Y, At, Length);
        for (size_t I = 0; I != Length; ++I)
          Sums[I] += times(Factor, Terms[I]);
        Y.store<T>(At, Sums);
      });
    });
  });
}

/// Multiplies each pair of elements by \p H, a column-major 2 by 2 matrix.
template <typename T>
static void transform(int64_t N, const Matrix &X, const Matrix &Y,
                      std::array<T, 4> H) {
  forEachPiece(N, 1, [&, H](Place At, size_t Length) {
    Piece<T> Xs(X, At, Length), Ys(Y, At, Length);
    for (size_t I = 0; I != Length; ++I) {
      T Old = Xs[I];
      Xs[I] = times(H[0], Old) + times(H[2], Ys[I]);
      Ys[I] = times(H[1], Old) + times(H[3], Ys[I]);
    }
    X.store<T>(At, Xs);
    Y.store<T>(At, Ys);
  });
}

static Status rot(cublasHandle_t Handle, int64_t N, const Matrix &X,
                  const Matrix &Y, const Scalar &Cosine, const Scalar &Sine) {
  return change(Handle, N, X, Y, true, Cosine && Sine, [=] {
    withArithmetic(X.Type, [&]<typename T>(T) {
      T C = Cosine.get<T>(), S = Sine.get<T>();
      transform<T>(N, X, Y, {C, -conjugate(S), S, C});
    });
  });
}

template <typename T>
static Status rotm(cublasHandle_t Handle, int64_t N, const Matrix &X,
                   const Matrix &Y, const T *Parameters) {
  std::array<Scalar, 5> P;
  for (size_t I = 0; Parameters && I != P.size(); ++I)
    P[I] = {Handle, &Parameters[I]};
  return change(Handle, N, X, Y, true, Parameters, [=] {
    auto Get = [&](int I) { return P[I].get<T>(); };
    // The first is a flag, which says which of the others are implied.
    if (Get(0) == 0)
      transform<T>(N, X, Y, {1, Get(2), Get(3), 1});
    else if (Get(0) > 0)
      transform<T>(N, X, Y, {Get(1), -1, 1, Get(4)});
    else if (Get(0) != -2)
      transform<T>(N, X, Y, {Get(1), Get(2), Get(3), Get(4)});
  });
}

/// For a routine on nothing but scalars, which needn't wait for the stream if
/// they are the host's. The last points to \p LastCount of them.
template <typename T, fortran::Name Name, typename... Ts>
static Status onScalars(cublasHandle_t Handle, size_t LastCount,
                        Ts *...Scalars) {
  if (!Handle)
    return NoHandle;
  if ((... || !Scalars))
    return Invalid;
  Work Body = [=] {
    (..., noteResult(std::is_const_v<Ts> ? nullptr : Scalars, sizeof(Ts)));
    noteResult(std::get<sizeof...(Ts) - 1>(std::tuple(Scalars...)),
               LastCount * sizeof(T));
    callBlas<T, Name>(Scalars...);
  };
  if (Handle->PointerMode == CUBLAS_POINTER_MODE_DEVICE)
    return submit(Handle->Stream, Body);
  Body();
  return Success;
}

#define XY vectorAt(X, N, IncX), vectorAt(Y, N, IncY)

#define TYPED(Int, W, P, T)                                                    \
  EXPORT cublas##P##copy_v2##W(cublasHandle_t Handle, Int N, const T *X,       \
                               Int IncX, T *Y, Int IncY) {                     \
    return move(Handle, N, XY, false);                                         \
  }                                                                            \
  EXPORT cublas##P##swap_v2##W(cublasHandle_t Handle, Int N, T *X, Int IncX,   \
                               T *Y, Int IncY) {                               \
    return move(Handle, N, XY, true);                                          \
  }                                                                            \
  EXPORT cublas##P##axpy_v2##W(cublasHandle_t Handle, Int N, const T *Alpha,   \
                               const T *X, Int IncX, T *Y, Int IncY) {         \
    return axpy(Handle, N, {Handle, Alpha}, XY);                               \
  }
FOR_ALL_TYPES(TYPED)

#define SCALED(Int, W, P, T, Factor)                                           \
  EXPORT cublas##P##scal_v2##W(cublasHandle_t Handle, Int N,                   \
                               const Factor *Alpha, T *X, Int IncX) {          \
    return scal(Handle, N, {Handle, Alpha}, vectorAt(X, N, IncX));             \
  }                                                                            \
  EXPORT cublas##P##rot_v2##W(cublasHandle_t Handle, Int N, T *X, Int IncX,    \
                              T *Y, Int IncY, const RealOf<T> *C,              \
                              const Factor *S) {                               \
    return rot(Handle, N, XY, {Handle, C}, {Handle, S});                       \
  }
FOR_BOTH_WIDTHS(SCALED, S, float, float)
FOR_BOTH_WIDTHS(SCALED, D, double, double)
FOR_BOTH_WIDTHS(SCALED, C, cuComplex, cuComplex)
FOR_BOTH_WIDTHS(SCALED, Z, cuDoubleComplex, cuDoubleComplex)
FOR_BOTH_WIDTHS(SCALED, Cs, cuComplex, float)
FOR_BOTH_WIDTHS(SCALED, Zd, cuDoubleComplex, double)

#define ROTM(Int, W, P, T)                                                     \
  EXPORT cublas##P##rotm_v2##W(cublasHandle_t Handle, Int N, T *X, Int IncX,   \
                               T *Y, Int IncY, const T *Parameters) {          \
    return rotm(Handle, N, XY, Parameters);                                    \
  }
FOR_REAL_TYPES(ROTM)

#define ROTG(P, T)                                                             \
  EXPORT cublas##P##rotg_v2(cublasHandle_t Handle, T *A, T *B, RealOf<T> *C,   \
                            T *S) {                                            \
    return onScalars<T, "rotg">(Handle, 1, A, B, C, S);                        \
  }
FOR_EACH_LETTER(ROTG)

#define ROTMG(P, T)                                                            \
  EXPORT cublas##P##rotmg_v2(cublasHandle_t Handle, T *D1, T *D2, T *X1,       \
                             const T *Y1, T *Parameters) {                     \
    return onScalars<T, "rotmg">(Handle, 5, D1, D2, X1, Y1, Parameters);       \
  }
ROTMG(S, float)
ROTMG(D, double)

#define XY_EX vectorAt(X, TypeX, N, IncX), vectorAt(Y, TypeY, N, IncY)

#define EX(Int, W)                                                             \
  EXPORT cublasCopyEx##W(cublasHandle_t Handle, Int N, const void *X,          \
                         cudaDataType TypeX, Int IncX, void *Y,                \
                         cudaDataType TypeY, Int IncY) {                       \
    return move(Handle, N, XY_EX, false);                                      \
  }                                                                            \
  EXPORT cublasSwapEx##W(cublasHandle_t Handle, Int N, void *X,                \
                         cudaDataType TypeX, Int IncX, void *Y,                \
                         cudaDataType TypeY, Int IncY) {                       \
    return move(Handle, N, XY_EX, true);                                       \
  }                                                                            \
  EXPORT cublasScalEx##W(cublasHandle_t Handle, Int N, const void *Alpha,      \
                         cudaDataType Type, void *X, cudaDataType TypeX,       \
                         Int IncX, cudaDataType Execution) {                   \
    if (Execution != executionTypeOf(TypeX) || Type != Execution)              \
      return Unsupported;                                                      \
    return scal(Handle, N, {Handle, Alpha, Type},                              \
                vectorAt(X, TypeX, N, IncX));                                  \
  }                                                                            \
  EXPORT cublasAxpyEx##W(cublasHandle_t Handle, Int N, const void *Alpha,      \
                         cudaDataType Type, const void *X, cudaDataType TypeX, \
                         Int IncX, void *Y, cudaDataType TypeY, Int IncY,      \
                         cudaDataType Execution) {                             \
    if (Execution != executionTypeOf(TypeX) || Type != Execution)              \
      return Unsupported;                                                      \
    return axpy(Handle, N, {Handle, Alpha, Type}, XY_EX);                      \
  }                                                                            \
  EXPORT cublasRotEx##W(                                                       \
      cublasHandle_t Handle, Int N, void *X, cudaDataType TypeX, Int IncX,     \
      void *Y, cudaDataType TypeY, Int IncY, const void *C, const void *S,     \
      cudaDataType Type, cudaDataType Execution) {                             \
    if (Execution != executionTypeOf(TypeX) ||                                 \
        (Type != TypeX && Type != realTypeOf(TypeX)))                          \
      return Unsupported;                                                      \
    return rot(Handle, N, XY_EX, {Handle, C, realTypeOf(Type)},                \
               {Handle, S, Type});                                             \
  }
FOR_BOTH_WIDTHS(EX)
