//===- ContextTest.cpp - Initialization, contexts, and what they own ------===//

#include "CudaTest.h"

#include <cstdlib>
#include <thread>

using ContextTest = CudaTest;

static CUcontext current() {
  CUcontext Result = nullptr;
  EXPECT_OK(cuCtxGetCurrent(&Result));
  return Result;
}

/// Also makes it current.
static CUcontext create(unsigned Flags = 0) {
  CUcontext Result = nullptr;
#if CUDA_VERSION >= 13000
  EXPECT_OK(cuCtxCreate(&Result, nullptr, Flags, 0));
#else
  EXPECT_OK(cuCtxCreate(&Result, Flags, 0));
#endif
  return Result;
}

static CUcontext ownerOf(CUdeviceptr Address) {
  CUcontext Owner = nullptr;
  cuPointerGetAttribute(&Owner, CU_POINTER_ATTRIBUTE_CONTEXT, Address);
  return Owner;
}

/// Runs \p Body in a process that has not used CUDA yet.
#define EXPECT_AT_START(Body)                                                  \
  GTEST_FLAG_SET(death_test_style, "threadsafe");                              \
  EXPECT_EXIT(((Body)(), std::exit(HasFailure())), testing::ExitedWithCode(0), \
              "^$")

TEST(StartTest, TheDriverNeedsInitAndThenAContext) {
  auto Body = [] {
    int Count = 0;
    CUcontext Primary = nullptr;
    CUdeviceptr Memory = 0;
    EXPECT_OK(cuDriverGetVersion(&Count));
    EXPECT_EQ(cuDeviceGetCount(&Count), CUDA_ERROR_NOT_INITIALIZED);
    EXPECT_EQ(cuCtxGetCurrent(&Primary), CUDA_ERROR_NOT_INITIALIZED);
    EXPECT_EQ(cuMemAlloc(&Memory, 4), CUDA_ERROR_NOT_INITIALIZED);
    EXPECT_EQ(cuInit(1), CUDA_ERROR_INVALID_VALUE);
    EXPECT_OK(cuInit(0));
    EXPECT_EQ(cuMemAlloc(&Memory, 4), CUDA_ERROR_INVALID_CONTEXT);
    EXPECT_EQ(cuMemsetD8Async(Memory, 0, 0, nullptr),
              CUDA_ERROR_INVALID_CONTEXT);
    EXPECT_EQ(cuDevicePrimaryCtxRelease(0), CUDA_ERROR_INVALID_CONTEXT);
    CUmemoryPool Pool = nullptr;
    EXPECT_OK(cuDeviceGetDefaultMemPool(&Pool, 0));
    EXPECT_OK(cuDevicePrimaryCtxRetain(&Primary, 0));
    EXPECT_EQ(current(), nullptr);
  };
  EXPECT_AT_START(Body);
}

TEST(StartTest, TheRuntimeInitializesTheDriver) {
  auto Body = [] {
    int Count = 0;
    EXPECT_OK(cudaGetDeviceCount(&Count));
    EXPECT_EQ(current(), nullptr);
    EXPECT_OK(cudaFree(nullptr));
    CUcontext Primary = nullptr;
    EXPECT_OK(cuDevicePrimaryCtxRetain(&Primary, 0));
    EXPECT_EQ(current(), Primary);
  };
  EXPECT_AT_START(Body);
}

TEST(StartTest, TheLastReleaseResetsThePrimaryContext) {
  auto Body = [] {
    CUcontext Primary = nullptr;
    CUdeviceptr Memory = 0;
    auto IsActive = [] {
      unsigned Flags = 0;
      int Active = -1;
      EXPECT_OK(cuDevicePrimaryCtxGetState(0, &Flags, &Active));
      return Active;
    };
    EXPECT_OK(cuInit(0));
    EXPECT_EQ(IsActive(), 0);
    EXPECT_OK(cuDevicePrimaryCtxRetain(&Primary, 0));
    EXPECT_OK(cuDevicePrimaryCtxRetain(&Primary, 0));
    EXPECT_OK(cuCtxSetCurrent(Primary));
    EXPECT_OK(cuMemAlloc(&Memory, 4));
    EXPECT_OK(cuDevicePrimaryCtxRelease(0));
    EXPECT_EQ(ownerOf(Memory), Primary);
    EXPECT_OK(cuDevicePrimaryCtxRelease(0));
    EXPECT_EQ(IsActive(), 0);
    EXPECT_EQ(ownerOf(Memory), nullptr);
    EXPECT_EQ(cuMemAlloc(&Memory, 4), CUDA_ERROR_CONTEXT_IS_DESTROYED);
  };
  EXPECT_AT_START(Body);
}

TEST_F(ContextTest, TheRuntimeKeepsThePrimaryAlive) {
  void *Memory = nullptr;
  CUcontext Primary = nullptr;
  ASSERT_OK(cudaMalloc(&Memory, 4));
  ASSERT_OK(cuDevicePrimaryCtxRetain(&Primary, 0));
  ASSERT_OK(cuDevicePrimaryCtxRelease(0));
  EXPECT_EQ(cuCtxDestroy(Primary), CUDA_ERROR_INVALID_CONTEXT);
  EXPECT_OK(cudaFree(Memory));
}

TEST_F(ContextTest, ContextsStack) {
  CUcontext Primary = current(), A = create(), B = create(), Popped = nullptr;
  EXPECT_EQ(current(), B);
  ASSERT_OK(cuCtxPopCurrent(&Popped));
  EXPECT_EQ(Popped, B);
  EXPECT_EQ(current(), A);
  ASSERT_OK(cuCtxSetCurrent(B));
  ASSERT_OK(cuCtxPushCurrent(A));
  ASSERT_OK(cuCtxDestroy(A));
  EXPECT_EQ(current(), B);
  EXPECT_EQ(cuCtxPushCurrent(A), CUDA_ERROR_INVALID_CONTEXT);
  ASSERT_OK(cuCtxSetCurrent(nullptr));
  EXPECT_EQ(current(), Primary);
  ASSERT_OK(cuCtxDestroy(B));
  EXPECT_EQ(current(), Primary);
  ASSERT_OK(cuCtxPopCurrent(nullptr));
  EXPECT_EQ(cuCtxPopCurrent(nullptr), CUDA_ERROR_INVALID_CONTEXT);
}

TEST_F(ContextTest, EachThreadHasItsOwnStack) {
  CUcontext Mine = create();
  std::thread([&] {
    EXPECT_EQ(current(), nullptr);
    EXPECT_OK(cuCtxDestroy(Mine));
  }).join();
  EXPECT_EQ(current(), Mine);
  EXPECT_EQ(cuCtxSynchronize(), CUDA_ERROR_CONTEXT_IS_DESTROYED);
  EXPECT_EQ(cudaFree(nullptr), cudaErrorContextIsDestroyed);
  EXPECT_OK(cuCtxPopCurrent(nullptr));
}

TEST_F(ContextTest, WhatAContextOwnsGoesWithIt) {
  CUdeviceptr Kept = 0, Lost = 0, Pooled = 0;
  ASSERT_OK(cuMemAlloc(&Kept, 4));
  CUcontext Primary = current(), Own = create();
  // The runtime API works in the current context too.
  ASSERT_OK(cudaMalloc(reinterpret_cast<void **>(&Lost), 4));
  EXPECT_EQ(ownerOf(Lost), Own);
  ASSERT_OK(cuMemAllocAsync(&Pooled, 4, nullptr));
  CUDA_ARRAY_DESCRIPTOR Shape = {4, 4, CU_AD_FORMAT_FLOAT, 1};
  CUarray Array = nullptr;
  ASSERT_OK(cuArrayCreate(&Array, &Shape));
  ASSERT_OK(cudaDeviceReset());
  EXPECT_EQ(ownerOf(Lost), Own);

  ASSERT_OK(cuCtxDestroy(Own));
  EXPECT_EQ(ownerOf(Kept), Primary);
  EXPECT_EQ(cuMemFree(Lost), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(cuArrayGetDescriptor(&Shape, Array), CUDA_ERROR_INVALID_HANDLE);
  ASSERT_OK(cudaDeviceReset());
  EXPECT_EQ(ownerOf(Kept), nullptr);
  EXPECT_OK(cudaFree(toPointer(Pooled)));
}

TEST_F(ContextTest, DestroyingAnotherContextLosesNoFault) {
  CUmodule Module = nullptr;
  CUfunction Kernel = nullptr;
  ASSERT_OK(cuModuleLoadData(&Module,
                             ".version 7.0\n.target sm_75\n.address_size 64\n"
                             ".entry k() { trap; }"));
  ASSERT_OK(cuModuleGetFunction(&Kernel, Module, "k"));
  ASSERT_OK(
      cuLaunchKernel(Kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, nullptr));
  ASSERT_OK(cuCtxDestroy(create()));
  EXPECT_NE(cuCtxSynchronize(), CUDA_SUCCESS);
  ASSERT_OK(cudaDeviceReset());
  EXPECT_OK(cudaDeviceSynchronize());
}

TEST_F(ContextTest, SettingsBelongToAContext) {
  ASSERT_OK(cudaDeviceSetLimit(cudaLimitStackSize, 4096));
  CUcontext Own = create(CU_CTX_SCHED_YIELD);
  size_t Bytes = 0;
  unsigned Flags = 0;
  ASSERT_OK(cuCtxGetLimit(&Bytes, CU_LIMIT_STACK_SIZE));
  EXPECT_EQ(Bytes, 1024U);
  ASSERT_OK(cuCtxGetFlags(&Flags));
  EXPECT_EQ(Flags, CU_CTX_SCHED_YIELD);
  EXPECT_EQ(cuCtxSetFlags(CU_CTX_SCHED_MASK), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(cuCtxSetLimit(CU_LIMIT_MAX, 1), CUDA_ERROR_UNSUPPORTED_LIMIT);
  unsigned long long Id = 0, OtherId = 0;
  ASSERT_OK(cuCtxGetId(Own, &Id));
  ASSERT_OK(cuCtxDestroy(Own));
  ASSERT_OK(cuCtxGetId(nullptr, &OtherId));
  EXPECT_NE(Id, OtherId);
  ASSERT_OK(cuCtxGetLimit(&Bytes, CU_LIMIT_STACK_SIZE));
  EXPECT_EQ(Bytes, 4096U);
}

TEST_F(ContextTest, HintsSucceed) {
  for (cudaLimit Limit :
       {cudaLimitPersistingL2CacheSize, cudaLimitDevRuntimeSyncDepth,
        cudaLimitDevRuntimePendingLaunchCount}) {
    size_t Value = 0;
    ASSERT_OK(cudaDeviceSetLimit(Limit, 7));
    ASSERT_OK(cudaDeviceGetLimit(&Value, Limit));
    EXPECT_EQ(Value, 7U);
  }
  EXPECT_OK(cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeEightByte));
  EXPECT_OK(cuCtxResetPersistingL2Cache());
  ASSERT_OK(cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_L1));
  cudaFuncCache Preference = {};
  ASSERT_OK(cudaDeviceGetCacheConfig(&Preference));
  EXPECT_EQ(Preference, cudaFuncCachePreferL1);
}

TEST_F(ContextTest, TheDriverLeavesTheLastErrorAlone) {
  EXPECT_EQ(cuMemFree(4), CUDA_ERROR_INVALID_VALUE);
  EXPECT_OK(cudaPeekAtLastError());
  EXPECT_EQ(cudaSetDevice(1), cudaErrorInvalidDevice);
  EXPECT_EQ(cuMemFree(4), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidDevice);
}
