//===- Reductions.cpp - The functions of level 1 that give a number -------===//
//
// All work in double. Each piece has its own result, and those are combined in
// order, so the number of threads changes nothing.
//
//===----------------------------------------------------------------------===//

#include "Operands.h"
#include "Piece.h"

#include <cmath>
#include <numeric>
#include <vector>

using namespace ptx2ir::blas;

/// The result of \p Body for each piece of \p X.
template <typename T, typename Function>
static auto mapPieces(int64_t N, const Matrix &X, Function Body) {
  std::vector<decltype(Body(Place(), std::span<T>()))> Results(
      divideUp(N, PieceSize));
  forEachPiece(N, 1, [&](Place At, size_t Length) {
    Results[At.Row / PieceSize] = Body(At, Piece<T>(X, At, Length));
  });
  return Results;
}

/// Submits \p Body, which takes a zero of the arithmetic's type, and the number
/// of elements.
template <typename Function>
static Status reduce(cublasHandle_t Handle, int64_t N, const Matrix &X,
                     const void *Result, size_t ResultBytes, Function Body) {
  if (!Handle)
    return NoHandle;
  if (!executionTypeOf(X.Type))
    return Unsupported;
  N = std::max<int64_t>(N, 0);
  if (!Result || (N && !X.Base))
    return Invalid;
  return submitForResult(Handle, [=] {
    noteRead(X, N);
    noteResult(Result, ResultBytes);
    isComplex(X.Type) ? Body(std::complex<double>(), N) : Body(0.0, N);
  });
}

static Status dot(cublasHandle_t Handle, int64_t N, Matrix X, const Matrix &Y,
                  void *Result, bool Conjugates) {
  if (Handle && N > 0 && !Y.Base)
    return Invalid;
  X.IsConjugated = Conjugates;
  return reduce(
      Handle, N, X, Result, sizeOf(X.Type), [=]<typename T>(T Zero, int64_t N) {
        noteRead(Y, N);
        std::vector Sums = mapPieces<T>(N, X, [&](Place At, std::span<T> Xs) {
          Piece<T> Ys(Y, At, Xs.size());
          return std::transform_reduce(Xs.begin(), Xs.end(), Ys.begin(), Zero);
        });
        strided(Result, X.Type).set({}, std::reduce(Sums.begin(), Sums.end()));
      });
}

static double sumOfSizes(std::span<const double> Values) {
  return std::transform_reduce(Values.begin(), Values.end(), 0.0, std::plus(),
                               [](double X) { return std::abs(X); });
}

/// A power of two keeps the squares in range, and rounds nothing.
static double euclideanNorm(std::span<const double> Values) {
  double Largest = 0;
  for (double X : Values)
    Largest = std::max(Largest, std::abs(X));
  double Scale = std::ldexp(1, -std::clamp(std::ilogb(Largest), -1000, 1000));
  return std::sqrt(std::transform_reduce(
             Values.begin(), Values.end(), 0.0, std::plus(),
             [=](double X) { return X * Scale * (X * Scale); })) /
         Scale;
}

/// Both norms count the parts of a complex number as two elements, and the norm
/// of the pieces' norms is that of the whole.
static Status norm(cublasHandle_t Handle, int64_t N, const Matrix &X,
                   void *Result, double (*Norm)(std::span<const double>)) {
  return reduce(
      Handle, X.RowStep > 0 ? N : 0, X, Result, sizeOf(realTypeOf(X.Type)),
      [=]<typename T>(T, int64_t N) {
        std::vector Norms = mapPieces<T>(N, X, [&](Place, std::span<T> Xs) {
          return Norm({reinterpret_cast<const double *>(Xs.data()),
                       Xs.size_bytes() / sizeof(double)});
        });
        strided(Result, realTypeOf(X.Type)).set({}, Norm(Norms));
      });
}

namespace {
/// The first of the greatest keys, which is never a NaN.
struct Best {
  double Key = -INFINITY;
  int64_t Index = 0;

  void consider(const Best &Later) {
    if (Later.Key > Key || (Later.Key == Key && !Index))
      *this = Later;
  }
};
} // namespace

/// Gives the index, from 1, of the greatest magnitude times \p Sign.
template <typename Int>
static Status extreme(cublasHandle_t Handle, int64_t N, const Matrix &X,
                      Int *Result, double Sign) {
  return reduce(Handle, X.RowStep > 0 ? N : 0, X, Result, sizeof *Result,
                [=]<typename T>(T, int64_t N) {
                  Best Overall;
                  for (Best OfPiece :
                       mapPieces<T>(N, X, [&](Place At, std::span<T> Xs) {
                         Best Found;
                         for (T Value : Xs)
                           Found.consider({Sign * (std::abs(std::real(Value)) +
                                                   std::abs(std::imag(Value))),
                                           ++At.Row});
                         return Found;
                       }))
                    Overall.consider(OfPiece);
                  *Result = N ? std::max<int64_t>(Overall.Index, 1) : 0;
                });
}

#define DOT(Int, W, P, T, Name, Conjugates)                                    \
  EXPORT cublas##P##Name##_v2##W(cublasHandle_t Handle, Int N, const T *X,     \
                                 Int IncX, const T *Y, Int IncY, T *Result) {  \
    return dot(Handle, N, vectorAt(X, N, IncX), vectorAt(Y, N, IncY), Result,  \
               Conjugates);                                                    \
  }
FOR_REAL_TYPES(DOT, dot, false)
FOR_COMPLEX_TYPES(DOT, dotu, false)
FOR_COMPLEX_TYPES(DOT, dotc, true)

#define OF_ONE_VECTOR(Int, W, Name, T, ResultType, Function, Kind)             \
  EXPORT cublas##Name##_v2##W(cublasHandle_t Handle, Int N, const T *X,        \
                              Int IncX, ResultType *Result) {                  \
    return Function(Handle, N, vectorAt(X, N, IncX), Result, Kind);            \
  }
#define TYPED(Int, W, P, Letter, T)                                            \
  OF_ONE_VECTOR(Int, W, P##asum, T, RealOf<T>, norm, sumOfSizes)               \
  OF_ONE_VECTOR(Int, W, P##nrm2, T, RealOf<T>, norm, euclideanNorm)            \
  OF_ONE_VECTOR(Int, W, I##Letter##amax, T, Int, extreme, 1)                   \
  OF_ONE_VECTOR(Int, W, I##Letter##amin, T, Int, extreme, -1)
FOR_BOTH_WIDTHS(TYPED, S, s, float)
FOR_BOTH_WIDTHS(TYPED, D, d, double)
FOR_BOTH_WIDTHS(TYPED, Sc, c, cuComplex)
FOR_BOTH_WIDTHS(TYPED, Dz, z, cuDoubleComplex)

#define DOT_EX(Int, W, Name, Conjugates)                                       \
  EXPORT cublas##Name##Ex##W(cublasHandle_t Handle, Int N, const void *X,      \
                             cudaDataType TypeX, Int IncX, const void *Y,      \
                             cudaDataType TypeY, Int IncY, void *Result,       \
                             cudaDataType Type, cudaDataType Execution) {      \
    if (TypeX != Type || TypeY != Type || Execution != executionTypeOf(Type))  \
      return Unsupported;                                                      \
    return dot(Handle, N, vectorAt(X, Type, N, IncX),                          \
               vectorAt(Y, Type, N, IncY), Result, Conjugates);                \
  }
FOR_BOTH_WIDTHS(DOT_EX, Dot, false)
FOR_BOTH_WIDTHS(DOT_EX, Dotc, true)

#define NORM_EX(Int, W, Name, Norm)                                            \
  EXPORT cublas##Name##Ex##W(cublasHandle_t Handle, Int N, const void *X,      \
                             cudaDataType TypeX, Int IncX, void *Result,       \
                             cudaDataType Type, cudaDataType Execution) {      \
    if (Type != realTypeOf(TypeX) ||                                           \
        realTypeOf(Execution) != executionTypeOf(Type))                        \
      return Unsupported;                                                      \
    return norm(Handle, N, vectorAt(X, TypeX, N, IncX), Result, Norm);         \
  }
FOR_BOTH_WIDTHS(NORM_EX, Asum, sumOfSizes)
FOR_BOTH_WIDTHS(NORM_EX, Nrm2, euclideanNorm)

#define EXTREME_EX(Int, W, Name, Sign)                                         \
  EXPORT cublas##Name##Ex##W(cublasHandle_t Handle, Int N, const void *X,      \
                             cudaDataType TypeX, Int IncX, Int *Result) {      \
    return extreme(Handle, N, vectorAt(X, TypeX, N, IncX), Result, Sign);      \
  }
FOR_BOTH_WIDTHS(EXTREME_EX, Iamax, 1)
FOR_BOTH_WIDTHS(EXTREME_EX, Iamin, -1)
