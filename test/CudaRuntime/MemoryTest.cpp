//===- MemoryTest.cpp - Allocations, advice, pools and mappings -----------===//

#include "Gate.h"

#include <array>
#include <dlfcn.h>
#include <unistd.h>

using MemoryTest = CudaTest;

template <typename T>
static T attributeOf(CUdeviceptr Address, CUpointer_attribute Wanted) {
  T Value = {};
  EXPECT_OK(cuPointerGetAttribute(&Value, Wanted, Address));
  return Value;
}

TEST_F(MemoryTest, AnAddressFindsItsAllocation) {
  CUdeviceptr Device = 0, Managed = 0, Start = 0;
  size_t Pitch = 0, Size = 0;
  EXPECT_EQ(cuMemAlloc(&Device, 0), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(cuMemAllocPitch(&Device, &Pitch, 100, 3, 3),
            CUDA_ERROR_INVALID_VALUE);
  ASSERT_OK(cuMemAllocPitch(&Device, &Pitch, 100, 3, 4));
  ASSERT_OK(cuMemAllocManaged(&Managed, 8, CU_MEM_ATTACH_GLOBAL));
  ASSERT_OK(cuMemGetAddressRange(&Start, &Size, Device + 2 * Pitch));
  EXPECT_EQ(Start, Device);
  EXPECT_EQ(Size, 3 * Pitch);
  EXPECT_EQ(cuMemGetAddressRange(&Start, &Size, Device + Size),
            CUDA_ERROR_NOT_FOUND);
  EXPECT_EQ(attributeOf<int>(Device, CU_POINTER_ATTRIBUTE_IS_MANAGED), 0);
  EXPECT_EQ(attributeOf<int>(Managed, CU_POINTER_ATTRIBUTE_IS_MANAGED), 1);
  EXPECT_NE(attributeOf<uint64_t>(Device, CU_POINTER_ATTRIBUTE_BUFFER_ID),
            attributeOf<uint64_t>(Managed, CU_POINTER_ATTRIBUTE_BUFFER_ID));
  void *Host = nullptr;
  EXPECT_EQ(
      cuPointerGetAttribute(&Host, CU_POINTER_ATTRIBUTE_HOST_POINTER, Device),
      CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(cuMemFreeHost(toPointer(Device)), CUDA_ERROR_INVALID_VALUE);
}

TEST_F(MemoryTest, HostMemoryIsKnownWhileItIsRegistered) {
  char Bytes[64] = {};
  CUpointer_attribute Wanted = CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
  unsigned Type = 9;
  void *Result = &Type;
  EXPECT_EQ(cuPointerGetAttribute(&Type, Wanted, toAddress(Bytes)),
            CUDA_ERROR_INVALID_VALUE);
  ASSERT_OK(cuPointerGetAttributes(1, &Wanted, &Result, toAddress(Bytes)));
  EXPECT_EQ(Type, 0U);
  ASSERT_OK(cuMemHostRegister(Bytes, 32, CU_MEMHOSTREGISTER_DEVICEMAP));
  EXPECT_EQ(attributeOf<unsigned>(toAddress(Bytes + 31), Wanted),
            CU_MEMORYTYPE_HOST);
  EXPECT_EQ(cuMemHostRegister(Bytes + 31, 8, 0),
            CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED);
  EXPECT_OK(cuMemHostUnregister(Bytes));
  EXPECT_EQ(cuMemHostUnregister(Bytes), CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED);
}

TEST_F(MemoryTest, AdviceHoldsForARangeIfForAllItsPages) {
  size_t Page = sysconf(_SC_PAGESIZE);
  CUdeviceptr Start = 0;
  ASSERT_OK(cuMemAllocManaged(&Start, 3 * Page, CU_MEM_ATTACH_GLOBAL));
  auto Read = [&](CUmem_range_attribute Wanted, size_t First, size_t Pages) {
    int Value = 99;
    EXPECT_OK(cuMemRangeGetAttribute(&Value, 4, Wanted, Start + First * Page,
                                     Pages * Page));
    return Value;
  };
  CUmemLocation Device = {CU_MEM_LOCATION_TYPE_DEVICE, 0},
                Host = {CU_MEM_LOCATION_TYPE_HOST, 5};
  ASSERT_OK(cuMemAdvise_v2(Start, Page + 1, CU_MEM_ADVISE_SET_READ_MOSTLY, {}));
  EXPECT_EQ(Read(CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, 0, 2), 1);
  EXPECT_EQ(Read(CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, 0, 3), 0);

  ASSERT_OK(cuMemAdvise_v2(Start, 3 * Page,
                           CU_MEM_ADVISE_SET_PREFERRED_LOCATION, Device));
  ASSERT_OK(
      cuMemAdvise_v2(Start, Page, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, Host));
  EXPECT_EQ(Read(CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION, 0, 1),
            CU_DEVICE_CPU);
  EXPECT_EQ(Read(CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION, 1, 2), 0);
  EXPECT_EQ(Read(CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION, 0, 2),
            CU_DEVICE_INVALID);

  EXPECT_EQ(Read(CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION, 0, 3),
            CU_DEVICE_INVALID);
  ASSERT_OK(cuMemPrefetchAsync_v2(Start, 3 * Page, Host, 0, nullptr));
  EXPECT_EQ(Read(CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE, 0, 3),
            CU_MEM_LOCATION_TYPE_HOST);

  ASSERT_OK(cuMemAdvise_v2(Start, Page, CU_MEM_ADVISE_SET_ACCESSED_BY, Device));
  std::array<int, 2> Devices = {};
  auto List = [&](size_t Size) {
    return cuMemRangeGetAttribute(
        Devices.data(), 8, CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY, Start, Size);
  };
  ASSERT_OK(List(Page));
  EXPECT_EQ(Devices, (std::array{0, CU_DEVICE_INVALID}));
  EXPECT_EQ(List(3 * Page + 1), CUDA_ERROR_INVALID_VALUE);
}

namespace {
class PoolTest : public CudaTest {
protected:
  cudaError_t create(size_t MaxSize = 0) {
    Properties.maxSize = MaxSize;
    return cudaMemPoolCreate(&Pool, &Properties);
  }
  uint64_t get(cudaMemPoolAttr Attribute) {
    uint64_t Value = 0;
    EXPECT_OK(cudaMemPoolGetAttribute(Pool, Attribute, &Value));
    return Value;
  }
  cudaError_t set(cudaMemPoolAttr Attribute, uint64_t Value) {
    return cudaMemPoolSetAttribute(Pool, Attribute, &Value);
  }

  cudaMemPoolProps Properties = {.allocType = cudaMemAllocationTypePinned,
                                 .location = {cudaMemLocationTypeDevice, 0}};
  cudaMemPool_t Pool = nullptr;
  void *A = nullptr, *B = nullptr;
};
} // namespace

TEST_F(PoolTest, CountsWhatIsUsedAndReserved) {
  ASSERT_OK(create(/*MaxSize=*/1000));
  ASSERT_OK(cudaMallocFromPoolAsync(&A, 600, Pool, nullptr));
  EXPECT_EQ(cudaMallocFromPoolAsync(&B, 600, Pool, nullptr),
            cudaErrorMemoryAllocation);
  ASSERT_OK(cudaMallocFromPoolAsync(&B, 100, Pool, nullptr));
  {
    Gate Held(nullptr);
    ASSERT_OK(cudaFreeAsync(A, nullptr));
    EXPECT_EQ(get(cudaMemPoolAttrUsedMemCurrent), 100U);
    EXPECT_EQ(get(cudaMemPoolAttrReservedMemCurrent), 700U);
  }
  EXPECT_EQ(get(cudaMemPoolAttrReservedMemCurrent), 100U);
  EXPECT_EQ(get(cudaMemPoolAttrUsedMemHigh), 700U);
  EXPECT_EQ(set(cudaMemPoolAttrUsedMemHigh, 1), cudaErrorInvalidValue);
  EXPECT_EQ(set(cudaMemPoolAttrUsedMemCurrent, 0), cudaErrorInvalidValue);
  ASSERT_OK(set(cudaMemPoolAttrUsedMemHigh, 0));
  EXPECT_EQ(get(cudaMemPoolAttrUsedMemHigh), 100U);

  // Its memory outlasts it.
  ASSERT_OK(cudaMemPoolDestroy(Pool));
  EXPECT_EQ(cudaMemPoolTrimTo(Pool, 0), cudaErrorInvalidValue);
  EXPECT_OK(cudaMemset(B, 0, 100));
  EXPECT_OK(cudaFree(B));
}

TEST_F(PoolTest, KeepsFreedMemoryWithinItsThreshold) {
  if (dlsym(RTLD_DEFAULT, "__asan_init"))
    GTEST_SKIP() << "a pool keeps nothing under AddressSanitizer";
  ASSERT_OK(create());
  ASSERT_OK(set(cudaMemPoolAttrReleaseThreshold, UINT64_MAX));
  for (size_t Size : {500, 500, 800}) {
    ASSERT_OK(cudaMallocFromPoolAsync(&A, Size, Pool, nullptr));
    ASSERT_OK(cudaFreeAsync(A, nullptr));
    ASSERT_OK(cudaStreamSynchronize(nullptr));
    EXPECT_EQ(get(cudaMemPoolAttrReservedMemCurrent), Size);
  }
  ASSERT_OK(cudaMemPoolTrimTo(Pool, 1));
  EXPECT_EQ(get(cudaMemPoolAttrReservedMemCurrent), 800U);
  ASSERT_OK(cudaMemPoolTrimTo(Pool, 0));
  EXPECT_EQ(get(cudaMemPoolAttrReservedMemCurrent), 0U);
  EXPECT_OK(cudaMemPoolDestroy(Pool));
}

TEST_F(PoolTest, OnlyTheStreamThatFreesReusesAtOnce) {
  if (dlsym(RTLD_DEFAULT, "__asan_init"))
    GTEST_SKIP() << "a pool reuses nothing under AddressSanitizer";
  ASSERT_OK(create());
  {
    Gate Held(nullptr);
    ASSERT_OK(cudaMallocFromPoolAsync(&A, 500, Pool, nullptr));
    ASSERT_OK(cudaFreeAsync(A, nullptr));
    ASSERT_OK(cudaMallocFromPoolAsync(&B, 500, Pool, cudaStreamPerThread));
    EXPECT_NE(B, A);
    ASSERT_OK(cudaFreeAsync(B, cudaStreamPerThread));
    ASSERT_OK(cudaMallocFromPoolAsync(&B, 500, Pool, nullptr));
    EXPECT_EQ(B, A);
  }
  ASSERT_OK(cudaDeviceSynchronize());
  EXPECT_EQ(get(cudaMemPoolAttrReservedMemCurrent), 500U);
  EXPECT_OK(cudaFree(B));
  EXPECT_EQ(get(cudaMemPoolAttrReservedMemCurrent), 0U);
  EXPECT_OK(cudaMemPoolDestroy(Pool));
}

TEST_F(PoolTest, CanStandInForTheDefault) {
  cudaMemPool_t Default = nullptr, Current = nullptr;
  ASSERT_OK(cuDeviceGetDefaultMemPool(&Default, 0));
  EXPECT_EQ(cudaMemPoolDestroy(Default), cudaErrorInvalidValue);
  ASSERT_OK(create());
  ASSERT_OK(cudaDeviceSetMemPool(0, Pool));
  ASSERT_OK(cudaMallocAsync(&A, 8, nullptr));
  EXPECT_EQ(attributeOf<CUmemoryPool>(toAddress(A),
                                      CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE),
            Pool);
  ASSERT_OK(cuMemFreeAsync(toAddress(A), nullptr));
  ASSERT_OK(cuMemPoolDestroy(Pool));
  ASSERT_OK(cudaDeviceGetMemPool(&Current, 0));
  EXPECT_EQ(Current, Default);
}

TEST_F(PoolTest, HasAPlaceAndAccess) {
  cudaMemAccessDesc Access = {Properties.location, cudaMemAccessFlagsProtNone};
  ASSERT_OK(create());
  EXPECT_EQ(cudaMemPoolSetAccess(Pool, &Access, 1), cudaErrorInvalidValue);
  ASSERT_OK(cudaMemPoolDestroy(Pool));
  Properties.location.type = cudaMemLocationTypeHostNuma;
  ASSERT_OK(create());
  EXPECT_EQ(cudaDeviceSetMemPool(0, Pool), cudaErrorInvalidValue);
  Access.flags = cudaMemAccessFlagsProtReadWrite;
  ASSERT_OK(cudaMemPoolSetAccess(Pool, &Access, 1));
  cudaMemAccessFlags Flags = {};
  ASSERT_OK(cudaMemPoolGetAccess(&Flags, Pool, &Access.location));
  EXPECT_EQ(Flags, Access.flags);
  ASSERT_OK(cudaMemPoolDestroy(Pool));
  Properties.handleTypes = cudaMemHandleTypePosixFileDescriptor;
  EXPECT_EQ(create(), cudaErrorNotSupported);
}

namespace {
/// Has three granules of addresses, and a block of one.
class MappingTest : public CudaTest {
protected:
  void SetUp() override {
    CudaTest::SetUp();
    ASSERT_OK(cuMemGetAllocationGranularity(&Unit, &Properties,
                                            CU_MEM_ALLOC_GRANULARITY_MINIMUM));
    ASSERT_OK(cuMemAddressReserve(&Start, 3 * Unit, 0, 0, 0));
    ASSERT_OK(cuMemCreate(&Block, Unit, &Properties, 0));
  }
  void TearDown() override {
    EXPECT_OK(cuMemRelease(Block));
    EXPECT_OK(cuMemAddressFree(Start, 3 * Unit));
    CudaTest::TearDown();
  }
  CUresult allow(size_t Granules,
                 CUmemAccess_flags Flags = CU_MEM_ACCESS_FLAGS_PROT_READWRITE) {
    CUmemAccessDesc Access = {Properties.location, Flags};
    return cuMemSetAccess(Start, Granules * Unit, &Access, 1);
  }
  static uint32_t load(CUdeviceptr Address) {
    uint32_t Word = 0;
    EXPECT_OK(cuMemcpyDtoH(&Word, Address, 4));
    return Word;
  }

  CUmemAllocationProp Properties = {CU_MEM_ALLOCATION_TYPE_PINNED,
                                    CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR,
                                    {CU_MEM_LOCATION_TYPE_DEVICE, 0}};
  size_t Unit = 0;
  CUdeviceptr Start = 0;
  CUmemGenericAllocationHandle Block = 0, Other = 0;
};
} // namespace

TEST_F(MappingTest, OneBlockAppearsAtTwoAddresses) {
  ASSERT_OK(cuMemMap(Start, Unit, 0, Block, 0));
  ASSERT_OK(cuMemMap(Start + Unit, Unit, 0, Block, 0));
  ASSERT_OK(allow(2));
  // This crosses from one mapping into the next, and so wraps round.
  ASSERT_OK(cuMemsetD32(Start + Unit - 4, 7, 2));
  EXPECT_EQ(load(Start), 7U);
  EXPECT_EQ(load(Start + 2 * Unit - 4), 7U);
  EXPECT_EQ(cuMemsetD32(Start + 2 * Unit - 4, 7, 2), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(attributeOf<size_t>(Start + Unit, CU_POINTER_ATTRIBUTE_RANGE_SIZE),
            3 * Unit);
  EXPECT_EQ(attributeOf<int>(Start + 2 * Unit, CU_POINTER_ATTRIBUTE_MAPPED), 0);
  EXPECT_OK(cuMemUnmap(Start, 2 * Unit));
}

TEST_F(MappingTest, AMappingKeepsItsBlock) {
  ASSERT_OK(cuMemMap(Start, Unit, 0, Block, 0));
  ASSERT_OK(cuMemRelease(Block));
  EXPECT_EQ(cuMemMap(Start + Unit, Unit, 0, Block, 0),
            CUDA_ERROR_INVALID_VALUE);
  ASSERT_OK(allow(1));
  ASSERT_OK(cuMemsetD32(Start, 9, 1));
  ASSERT_OK(cuMemRetainAllocationHandle(&Other, toPointer(Start + 5)));
  EXPECT_EQ(Other, Block);
  ASSERT_OK(cuMemUnmap(Start, Unit));
  ASSERT_OK(cuMemMap(Start, Unit, 0, Block, 0));
  ASSERT_OK(allow(1));
  EXPECT_EQ(load(Start), 9U);
  EXPECT_OK(cuMemUnmap(Start, Unit));
}

TEST_F(MappingTest, ABlockTravelsAsAFile) {
  int File = -1;
  ASSERT_OK(cuMemExportToShareableHandle(&File, Block,
                                         Properties.requestedHandleTypes, 0));
  ASSERT_OK(cuMemImportFromShareableHandle(&Other, toPointer(File),
                                           Properties.requestedHandleTypes));
  close(File);
  ASSERT_OK(cuMemMap(Start, Unit, 0, Block, 0));
  ASSERT_OK(cuMemMap(Start + Unit, Unit, 0, Other, 0));
  ASSERT_OK(allow(2));
  ASSERT_OK(cuMemsetD32(Start, 3, 1));
  EXPECT_EQ(load(Start + Unit), 3U);
  EXPECT_OK(cuMemRelease(Other));
  EXPECT_OK(cuMemUnmap(Start, 2 * Unit));
}

TEST_F(MappingTest, RefusesWhatBreaksItsRules) {
  constexpr CUresult Invalid = CUDA_ERROR_INVALID_VALUE;
  EXPECT_EQ(cuMemCreate(&Other, Unit / 2, &Properties, 0), Invalid);
  EXPECT_EQ(cuMemMap(Start + 3 * Unit, Unit, 0, Block, 0), Invalid);
  EXPECT_EQ(cuMemMap(Start, 2 * Unit, 0, Block, 0), Invalid);
  ASSERT_OK(cuMemMap(Start, Unit, 0, Block, 0));
  EXPECT_EQ(cuMemMap(Start, Unit, 0, Block, 0), Invalid);
  EXPECT_EQ(cuMemsetD8(Start, 1, 1), Invalid);
  EXPECT_EQ(allow(2), Invalid);
  ASSERT_OK(allow(1, CU_MEM_ACCESS_FLAGS_PROT_READ));
  EXPECT_EQ(load(Start), 0U);
  EXPECT_EQ(cuMemsetD8(Start, 1, 1), Invalid);
  EXPECT_EQ(cuMemFree(Start), Invalid);
  EXPECT_EQ(cuMemAddressFree(Start, 3 * Unit), Invalid);
  EXPECT_EQ(cuMemUnmap(Start, Unit / 2), Invalid);
  EXPECT_OK(cuMemUnmap(Start, Unit));
}
