//===- BlasTest.h - What the tests of cuBLAS share ------------------------===//
//
// Operands are small integers, so that every sum is exact in any order, and a
// result can be compared for equality with a plain loop's.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_TEST_BLAS_BLASTEST_H
#define PTX2IR_TEST_BLAS_BLASTEST_H

#include "gtest/gtest.h"

#include <complex>
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <functional>
#include <memory>
#include <vector>

#define ASSERT_OK(Call) ASSERT_EQ(int(Call), 0)

namespace ptx2ir::test {

using Number = std::complex<double>;
using Formula = std::function<Number(int Row, int Column, int Batch)>;

constexpr cublasOperation_t Operations[] = {CUBLAS_OP_N, CUBLAS_OP_T,
                                            CUBLAS_OP_C};
constexpr cublasFillMode_t Fills[] = {CUBLAS_FILL_MODE_LOWER,
                                      CUBLAS_FILL_MODE_UPPER};
constexpr cublasSideMode_t Sides[] = {CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT};

/// A batch of column-major matrices in managed memory, with gaps after each
/// column and matrix. A copy shares the memory.
class Array {
public:
  /// Full of integers from -3 to 3. \p Op gives it these sizes.
  Array(cudaDataType Type, int Rows, int Columns = 1, int Batches = 1,
        cublasOperation_t Op = CUBLAS_OP_N);
  static Array scalar(cudaDataType Type, Number Value);

  template <typename T> operator T *() const { return (T *)Memory.get(); }
  template <typename T = void> T **list() const { return (T **)List.get(); }

  /// With the operation applied.
  Number operator()(int Row = 0, int Column = 0, int Batch = 0) const;
  void fill(const Formula &Value);
  Array clone() const;

  /// Waits for the device, compares with \p Expected as rounded to the type,
  /// and checks that the gaps are untouched.
  testing::AssertionResult holds(const Formula &Expected,
                                 double Tolerance = 0) const;

  cudaDataType Type;
  int Rows, Columns, Batches;
  cublasOperation_t Op;
  int Leading, Stride;

private:
  char *at(int Row, int Column, int Batch) const;

  std::shared_ptr<char> Memory, List;
};

/// A vector that runs along the first row of an Array, one way or the other.
struct Vector {
  Vector(cudaDataType Type, int Length, int Batches = 1, int Direction = -1);

  template <typename T> operator T *() const { return Storage; }
  /// As a column.
  Number operator()(int Index, int Column = 0, int Batch = 0) const;
  Array column() const;
  testing::AssertionResult holds(const Formula &Expected,
                                 double Tolerance = 0) const;

  Array Storage;
  int Step;
};

Formula constant(Number Value);
/// Alpha A B + Beta C, with the values that they have now.
Formula product(Number Alpha, const Array &A, const Array &B, Number Beta,
                const Array &C);

class BlasTest : public testing::Test {
protected:
  void SetUp() override { ASSERT_OK(cublasCreate(&Handle)); }
  void TearDown() override { ASSERT_OK(cublasDestroy(Handle)); }

  cublasHandle_t Handle = nullptr;
};

} // namespace ptx2ir::test

#endif // PTX2IR_TEST_BLAS_BLASTEST_H
