//===- ContextTest.cpp - Contexts, and what they own ----------------------===//

#include "CudaTest.h"

using ContextTest = CudaTest;

TEST_F(ContextTest, ResetReleasesWhatThePrimaryOwns) {
  cudaChannelFormatDesc Format = {8, 0, 0, 0, cudaChannelFormatKindSigned};
  cudaArray_t Array;
  ASSERT_OK(cudaMallocArray(&Array, &Format, 4, 4));
  ASSERT_OK(cudaDeviceReset());
  EXPECT_EQ(cudaGetChannelDesc(&Format, Array), cudaErrorInvalidResourceHandle);
}
