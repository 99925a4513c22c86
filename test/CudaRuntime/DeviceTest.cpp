//===- DeviceTest.cpp - The device's identity, errors and entry points ----===//

// With this, the headers name the per-thread twin of whatever should have one.
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include "CudaTest.h"
#include "Undeclared.h"

#include <cstring>
#include <string_view>

using DeviceTest = CudaTest;

TEST_F(DeviceTest, BothApisDescribeOneDevice) {
  cudaDeviceProp Properties;
  ASSERT_OK(cudaGetDeviceProperties(&Properties, 0));
  CUuuid Uuid = {};
  size_t Bytes = 0;
  CUdevprop Old = {};
  ASSERT_OK(cuDeviceGetUuid(&Uuid, 0));
  ASSERT_OK(cuDeviceTotalMem(&Bytes, 0));
  ASSERT_OK(cuDeviceGetProperties(&Old, 0));
  EXPECT_EQ(std::memcmp(&Uuid, &Properties.uuid, sizeof(Uuid)), 0);
  EXPECT_NE(Uuid.bytes[0], 0);
  EXPECT_EQ(Bytes, Properties.totalGlobalMem);
  EXPECT_EQ(Old.SIMDWidth, 32);
  EXPECT_EQ(cuDeviceTotalMem(&Bytes, 1), CUDA_ERROR_INVALID_DEVICE);

  int Value = 0;
  for (int Number = 1; Number < CU_DEVICE_ATTRIBUTE_MAX; ++Number)
    EXPECT_OK(cuDeviceGetAttribute(&Value, CUdevice_attribute(Number), 0));
  EXPECT_EQ(cuDeviceGetAttribute(&Value, CU_DEVICE_ATTRIBUTE_MAX, 0),
            CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(
      cudaDeviceGetP2PAttribute(&Value, cudaDevP2PAttrAccessSupported, 0, 0),
      cudaErrorInvalidDevice);
}

TEST_F(DeviceTest, ItsBusIdFindsIt) {
  char Id[16];
  int Device = -1;
  ASSERT_OK(cuDeviceGetPCIBusId(Id, sizeof(Id), 0));
  for (const char *Text : {static_cast<const char *>(Id), "0:0:0", "00:00.0"}) {
    EXPECT_OK(cudaDeviceGetByPCIBusId(&Device, Text));
    EXPECT_EQ(std::exchange(Device, -1), 0);
  }
  EXPECT_EQ(cudaDeviceGetByPCIBusId(&Device, "0000:3b:00.0"),
            cudaErrorInvalidDevice);
  EXPECT_EQ(cudaDeviceGetByPCIBusId(&Device, "first"), cudaErrorInvalidValue);
  ASSERT_OK(cudaDeviceGetPCIBusId(Id, 5, 0));
  EXPECT_STREQ(Id, "0000");
}

TEST_F(DeviceTest, EveryErrorHasADescription) {
  int Codes = 0;
  // The codes that are described are those of CUDA 13.0.
  for (int Code = 0; Code < 1000 && CUDA_VERSION <= 13000; ++Code) {
    const char *Name = nullptr, *Text = nullptr;
    if (!cuGetErrorName(CUresult(Code), &Name)) {
      ++Codes;
      ASSERT_OK(cuGetErrorString(CUresult(Code), &Text));
      EXPECT_TRUE(std::strchr(Text, ' ')) << Name;
    }
    EXPECT_TRUE(std::strchr(cudaGetErrorString(cudaError_t(Code)), ' '))
        << Code;
  }
  EXPECT_TRUE(Codes > 80 || CUDA_VERSION > 13000);
}

TEST_F(DeviceTest, NothingIsSharedWithOpenGlOrProcesses) {
  cudaGraphicsResource_t Resource = nullptr;
  EXPECT_EQ(cudaGraphicsGLRegisterBuffer(&Resource, 1, 0),
            cudaErrorNotSupported);
  EXPECT_EQ(cudaGraphicsMapResources(1, &Resource),
            cudaErrorInvalidResourceHandle);
  CUdeviceptr Memory = 0;
  CUipcMemHandle Handle;
  ASSERT_OK(cuMemAlloc(&Memory, 4));
  EXPECT_EQ(cuIpcGetMemHandle(&Handle, Memory), CUDA_ERROR_NOT_SUPPORTED);
}

static void *find(const char *Name, int Version, cuuint64_t Flags) {
  void *Function = nullptr;
  EXPECT_OK(cuGetProcAddress(Name, &Function, Version, Flags, nullptr));
  return Function;
}

TEST_F(DeviceTest, EntryPointsHaveTheTypeOfTheirVersion) {
  EXPECT_EQ(find("cuCtxCreate", 10000, 0), (void *)cuCtxCreate_v2);
  EXPECT_EQ(find("cuCtxCreate", 12000, 0), (void *)cuCtxCreate_v3);
  EXPECT_EQ(find("cuCtxSynchronize", 12000, 0), (void *)cuCtxSynchronize);
#if CUDA_VERSION >= 13000
  EXPECT_EQ(find("cuCtxSynchronize", 13000, 0), (void *)cuCtxSynchronize_v2);
#endif
  // It then had one parameter fewer, a version that we lack.
  EXPECT_EQ(find("cuGetProcAddress", 11030, 0), nullptr);
  EXPECT_EQ(find("cudaMalloc", 12000, 0), nullptr);
  EXPECT_EQ(find("cuMemcpy", 12000, 0), (void *)cuMemcpy);
  EXPECT_NE(find("cuMemcpy", 12000, CU_GET_PROC_ADDRESS_LEGACY_STREAM),
            (void *)cuMemcpy);
}

// This links only if the table gives a twin to each function that needs one.
TEST_F(DeviceTest, EveryDriverFunctionIsAnEntryPoint) {
  const std::pair<std::string_view, void *> Functions[] = {
#define FUNCTION(Name) {#Name, (void *)(Name)},
#define STREAMED(Name, Suffix, Count) {#Name, (void *)(Name)},
#include "Functions.def"
  };
  for (auto [Symbol, Address] : Functions) {
    std::string Name(Symbol.substr(0, Symbol.find('_')));
    if (!Name.starts_with("cuda") && !Name.starts_with("cuProfiler")) {
      EXPECT_TRUE(find(Name.c_str(), CUDA_VERSION, 0)) << Name;
    }
  }
}
