//===- CudaTest.h - What the tests of the CUDA runtime share --------------===//

#ifndef PTX2IR_TEST_CUDARUNTIME_CUDATEST_H
#define PTX2IR_TEST_CUDARUNTIME_CUDATEST_H

#include <cuda.h>
#include <cuda_runtime_api.h>
#include <gtest/gtest.h>

/// These take a code of either API.
#define ASSERT_OK(Call) ASSERT_EQ(int(Call), 0)
#define EXPECT_OK(Call) EXPECT_EQ(int(Call), 0)

inline void *toPointer(CUdeviceptr Address) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the driver's pointers are such.
  return reinterpret_cast<void *>(Address);
}

inline CUdeviceptr toAddress(const void *Pointer) {
  return reinterpret_cast<CUdeviceptr>(Pointer);
}

/// What a call returns if it breaks a rule that only PTX2IR_CHECK enforces.
inline cudaError_t ifStrict(cudaError_t Error) {
  return std::getenv("PTX2IR_CHECK") ? Error : cudaSuccess;
}

/// Starts with the primary context current, and leaves nothing in it.
class CudaTest : public testing::Test {
protected:
  void SetUp() override { ASSERT_OK(cudaSetDevice(0)); }
  void TearDown() override { EXPECT_OK(cudaDeviceReset()); }
};

#endif // PTX2IR_TEST_CUDARUNTIME_CUDATEST_H
