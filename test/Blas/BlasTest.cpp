//===- BlasTest.cpp - What the tests of cuBLAS share ----------------------===//

#include "BlasTest.h"

#include <cstring>
#include <cuda_fp8.h>
#include <random>

namespace ptx2ir::test {

constexpr char Gap = 0x5a;

/// Calls \p Body with a pointer to the real part, and the number of parts.
/// CUDA's headers do the conversions.
template <typename Function>
static auto withParts(cudaDataType Type, void *Address, Function Body) {
  switch (Type) {
  case CUDA_R_8F_E4M3:
    return Body((__nv_fp8_e4m3 *)Address, 1);
  case CUDA_R_8F_E5M2:
    return Body((__nv_fp8_e5m2 *)Address, 1);
  case CUDA_R_16F:
    return Body((__half *)Address, 1);
  case CUDA_R_16BF:
    return Body((__nv_bfloat16 *)Address, 1);
  case CUDA_R_32I:
    return Body((int32_t *)Address, 1);
  case CUDA_R_8I:
  case CUDA_C_8I:
    return Body((int8_t *)Address, Type == CUDA_C_8I ? 2 : 1);
  case CUDA_R_32F:
  case CUDA_C_32F:
    return Body((float *)Address, Type == CUDA_C_32F ? 2 : 1);
  default:
    return Body((double *)Address, Type == CUDA_C_64F ? 2 : 1);
  }
}

static size_t sizeOf(cudaDataType Type) {
  return withParts(Type, nullptr,
                   [](auto *Part, int Count) { return Count * sizeof *Part; });
}

static Number read(cudaDataType Type, void *Address) {
  return withParts(Type, Address, [](auto *Parts, int Count) {
    return Number(double(Parts[0]), Count == 2 ? double(Parts[1]) : 0);
  });
}

static void write(cudaDataType Type, void *Address, Number Value) {
  withParts(Type, Address, [&]<typename T>(T *Parts, int Count) {
    for (int I = 0; I != Count; ++I)
      Parts[I] = T(I ? Value.imag() : Value.real());
  });
}

static std::shared_ptr<char> allocate(size_t Bytes) {
  void *Address = nullptr;
  cudaMallocManaged(&Address, Bytes);
  return {(char *)std::memset(Address, Gap, Bytes), cudaFree};
}

Array::Array(cudaDataType Type, int Rows, int Columns, int Batches,
             cublasOperation_t Op)
    : Type(Type), Rows(Rows), Columns(Columns), Batches(Batches), Op(Op),
      Leading((Op ? Columns : Rows) / 16 * 16 + 16),
      Stride(Leading * (Op ? Rows : Columns) + 16),
      Memory(allocate(Stride * Batches * sizeOf(Type))),
      List(allocate(Batches * sizeof(void *))) {
  for (int I = 0; I != Batches; ++I)
    list()[I] = at(0, 0, I);
  static std::minstd_rand Random;
  fill([](int, int, int) {
    return Number(Random() % 7, Random() % 7) - Number(3, 3);
  });
}

Array Array::scalar(cudaDataType Type, Number Value) {
  Array Result(Type, 1);
  Result.fill(constant(Value));
  return Result;
}

char *Array::at(int Row, int Column, int Batch) const {
  if (Op)
    std::swap(Row, Column);
  return Memory.get() +
         (Row + Column * Leading + Batch * Stride) * sizeOf(Type);
}

Number Array::operator()(int Row, int Column, int Batch) const {
  Number Value = read(Type, at(Row, Column, Batch));
  return Op == CUBLAS_OP_C ? conj(Value) : Value;
}

void Array::fill(const Formula &Value) {
  for (int B = 0; B != Batches; ++B)
    for (int C = 0; C != Columns; ++C)
      for (int R = 0; R != Rows; ++R)
        write(Type, at(R, C, B),
              Op == CUBLAS_OP_C ? conj(Value(R, C, B)) : Value(R, C, B));
}

Array Array::clone() const {
  Array Result(Type, Rows, Columns, Batches, Op);
  Result.fill(*this);
  return Result;
}

testing::AssertionResult Array::holds(const Formula &Expected,
                                      double Tolerance) const {
  if (cudaError_t Error = cudaDeviceSynchronize())
    return testing::AssertionFailure() << cudaGetErrorName(Error);
  Array Wanted = clone();
  Wanted.fill(Expected);
  for (int I = 0; I != Stride * Batches; ++I) {
    Number Got = read(Type, Memory.get() + I * sizeOf(Type));
    Number Want = read(Type, Wanted.Memory.get() + I * sizeOf(Type));
    if (Got != Want && !(abs(Got - Want) <= Tolerance * (1 + abs(Want))) &&
        !(std::isnan(abs(Got)) && std::isnan(abs(Want))))
      return testing::AssertionFailure()
             << "row " << I % Stride % Leading << ", column "
             << I % Stride / Leading << ", batch " << I / Stride << " is "
             << Got << ", not " << Want;
  }
  return testing::AssertionSuccess();
}

Vector::Vector(cudaDataType Type, int Length, int Batches, int Direction)
    : Storage(Type, 1, Length, Batches), Step(Direction * Storage.Leading) {}

Number Vector::operator()(int Index, int, int Batch) const {
  return Storage(0, Step < 0 ? Storage.Columns - 1 - Index : Index, Batch);
}

Array Vector::column() const {
  Array Result(Storage.Type, Storage.Columns, 1, Storage.Batches);
  Result.fill(*this);
  return Result;
}

testing::AssertionResult Vector::holds(const Formula &Expected,
                                       double Tolerance) const {
  return Storage.holds(
      [&](int, int I, int Batch) {
        return Expected(Step < 0 ? Storage.Columns - 1 - I : I, 0, Batch);
      },
      Tolerance);
}

Formula constant(Number Value) {
  return [=](int, int, int) { return Value; };
}

Formula product(Number Alpha, const Array &A, const Array &B, Number Beta,
                const Array &C) {
  return [=, A = A.clone(), B = B.clone(), C = C.clone()](int Row, int Column,
                                                          int Batch) {
    Number Sum;
    for (int K = 0; K != A.Columns; ++K)
      Sum += A(Row, K, Batch) * B(K, Column, Batch);
    return Alpha * Sum + (Beta == 0.0 ? 0 : Beta * C(Row, Column, Batch));
  };
}

} // namespace ptx2ir::test
