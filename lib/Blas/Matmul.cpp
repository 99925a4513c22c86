//===- Matmul.cpp - cuBLASLt's product, with its epilogue -----------------===//

#include "Matmul.h"
#include "Operands.h"
#include "Piece.h"

#include <atomic>
#include <cmath>
#include <numbers>
#include <vector>

namespace ptx2ir::blas {

template <typename T>
static void scale(std::span<T> Values, const Matrix &By, Place At) {
  if (!By.Base)
    return;
  Piece<T> Factors(By, At, Values.size());
  for (size_t I = 0; I != Values.size(); ++I)
    Values[I] = Factors[I] == T() ? T() : times(Factors[I], Values[I]);
}

/// GELU is x times this, by the approximation that cuBLASLt documents.
/// \p Slope gets its derivative.
template <typename T> static T geluGate(T X, T &Slope) {
  constexpr T Outer = std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
  constexpr T Cubic = 0.044715;
  // This is (1 + tanh(u)) / 2, without the cancellation.
  T Gate = 1 / (1 + std::exp(-2 * Outer * (X + Cubic * X * X * X)));
  T Spread = Gate * (1 - Gate);
  Slope = Spread ? 2 * Spread * Outer * (1 + 3 * Cubic * X * X) : 0;
  return Gate;
}

template <typename T>
static void noteMaximum(std::span<T> Values, std::atomic<float> &Overall) {
  float Greatest = 0;
  for (T Value : Values)
    Greatest = std::max<float>(Greatest, std::abs(Value));
  for (float Seen = Overall;
       Seen < Greatest && !Overall.compare_exchange_weak(Seen, Greatest);) {
  }
}

namespace {
/// One run of a Matmul.
template <typename T> class Run {
public:
  explicit Run(const Matmul &Call)
      : Call(Call), Alpha(Call.Alpha.get<T>()), Beta(Call.Beta.get<T>()),
        Across(divideUp(Call.Factors.N, TileSize)) {}

  void multiply();

private:
  bool has(uint32_t Steps) const { return Call.Epilogue & Steps; }
  void finishColumn(Place At, std::span<T> Values);
  void applyEpilogue(Place At, std::span<T> Values);
  void saveAux(Place At, std::span<T> Values);
  void applyGradient(Place At, std::span<T> Values) const;
  uint8_t *maskAt(Place At) const {
    return (uint8_t *)Call.Aux.at({At.Row / 8, At.Column, At.Batch});
  }
  void storeRowSums(const Matrix &Terms, int64_t Rows, int64_t Count) const;
  void noteOperands(const Product &P) const;

  const Matmul &Call;
  T Alpha, Beta;
  int64_t Across;
  /// The sums of the rows of D, with a column for each column of tiles.
  std::vector<T> TileSums;
  std::atomic<float> MaxD = 0, MaxAux = 0;
};
} // namespace

template <typename T> void Run<T>::saveAux(Place At, std::span<T> Values) {
  if (has(Relu)) {
    uint8_t *Mask = maskAt(At);
    std::fill_n(Mask, divideUp(Values.size(), 8), 0);
    for (size_t I = 0; I != Values.size(); ++I)
      Mask[I / 8] |= (Values[I] > 0) << I % 8;
    return;
  }
  if (Call.MaxAux)
    noteMaximum(Values, MaxAux);
  Piece<T> Copy(strided(Values.data()), {}, Values.size());
  scale<T>(Copy, Call.ScaleAux, At);
  Call.Aux.store<T>(At, Copy);
}

template <typename T>
void Run<T>::applyGradient(Place At, std::span<T> Values) const {
  if (has(ReluGradient)) {
    const uint8_t *Mask = maskAt(At);
    for (size_t I = 0; I != Values.size(); ++I)
      Values[I] = Mask[I / 8] >> I % 8 & 1 ? Values[I] : 0;
    return;
  }
  Piece<T> Inputs(Call.Aux, At, Values.size());
  for (size_t I = 0; I != Values.size(); ++I) {
    T Slope, Gate = geluGate(Inputs[I], Slope);
    Values[I] *= Gate + Inputs[I] * Slope;
  }
}

template <typename T>
void Run<T>::applyEpilogue(Place At, std::span<T> Values) {
  if (has(AddBias)) {
    Piece<T> Bias(Call.Bias, At, Values.size());
    for (size_t I = 0; I != Values.size(); ++I)
      Values[I] += Bias[I];
  }
  if (has(ReluGradient | GeluGradient))
    applyGradient(At, Values);
  else if (has(UseAux))
    saveAux(At, Values);
  if (has(Relu))
    for (T &Value : Values)
      Value = std::max(Value, T());
  if (T Slope; has(Gelu))
    for (T &Value : Values)
      Value *= geluGate(Value, Slope);
  if (has(SumOfD)) {
    int64_t Column = At.Batch * Across + At.Column / TileSize;
    T *Sums = &TileSums[Column * Call.Factors.M + At.Row];
    for (size_t I = 0; I != Values.size(); ++I)
      Sums[I] += Values[I];
  }
  if (Call.MaxD)
    noteMaximum(Values, MaxD);
}

template <typename T> void Run<T>::finishColumn(Place At, std::span<T> Values) {
  for (T &Value : Values)
    Value = times(Alpha, Value);
  for (const Matrix *By : {&Call.AlphaVector, &Call.ScaleA, &Call.ScaleB})
    scale(Values, *By, At);
  if (Beta != T()) {
    Piece<T> Old(Call.C, At, Values.size());
    for (const Matrix *By : {&Call.BetaVector, &Call.ScaleC})
      scale<T>(Old, *By, At);
    for (size_t I = 0; I != Values.size(); ++I)
      Values[I] += times(Beta, Old[I]);
  }
  if constexpr (!IsComplex<T>)
    applyEpilogue(At, Values);
  scale(Values, Call.ScaleD, At);
  Call.D.store(At, Values);
}

/// The bias's gradient, as a product with a column of ones.
template <typename T>
void Run<T>::storeRowSums(const Matrix &Terms, int64_t Rows,
                          int64_t Count) const {
  const T One = 1;
  Product{Terms, vectorAt(&One, Count, 0), Rows, 1, Count, Call.Factors.Batches}
      .run<T>([&](Place At, std::span<T> Sums) { Call.Bias.store(At, Sums); });
}

template <typename T> void Run<T>::noteOperands(const Product &P) const {
  P.noteFactors();
  if (Beta != T())
    noteRead(Call.C, P.M, P.N, P.Batches);
  noteWritten(Call.D, P.M, P.N, P.Batches);
  if (has(AddBias | WriteBias))
    (has(WriteBias) ? noteWritten : noteRead)(
        Call.Bias, has(SumOfB) ? P.N : P.M, 1, P.Batches);
  if (has(UseAux))
    (has(ReluGradient | GeluGradient) ? noteRead : noteWritten)(
        Call.Aux, has(Relu | ReluGradient) ? divideUp(P.M, 8) : P.M, P.N,
        P.Batches);
  for (const float *Max : {Call.MaxD, Call.MaxAux})
    noteResult(Max, sizeof *Max);
}

template <typename T> void Run<T>::multiply() {
  Product P = Call.Factors;
  if (has(SumOfA))
    storeRowSums(P.A, P.M, P.K);
  if (has(SumOfB))
    storeRowSums(P.B.transposed(), P.N, P.K);
  if (has(SumOfD))
    TileSums.resize(P.M * Across * P.Batches);
  if (Alpha == T())
    P.K = 0;
  noteOperands(P);
  P.run<T>([&](Place At, std::span<T> Values) { finishColumn(At, Values); });
  if (has(SumOfD))
    storeRowSums(strided(TileSums.data(), P.M, P.M * Across), P.M, Across);
  give(Call.MaxD, MaxD);
  give(Call.MaxAux, MaxAux);
}

void Matmul::run() const {
  // Integers are summed exactly, even if they are then scaled as floats.
  bool IsInteger = D.Type == CUDA_R_8I;
  withArithmetic(IsInteger ? CUDA_R_32I : ScaleType,
                 [&]<typename T>(T) { Run<T>(*this).multiply(); });
}

} // namespace ptx2ir::blas
