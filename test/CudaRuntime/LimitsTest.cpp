//===- LimitsTest.cpp - Each architecture's limits, and occupancy ---------===//

#include "CudaTest.h"

#include "ptx2ir/Runtime/abi.h"

#include <cuda_occupancy.h>

// NOLINTBEGIN(readability-identifier-naming): what ptx2ir-cc's objects call.
extern "C" {
void **ptx2ir_cuda_register(const ptx2ir_module *, uint64_t SM, void *);
void ptx2ir_cuda_describe(void **, const char *Figures);
void ptx2ir_cuda_unregister(const void *);
void __cudaRegisterFunction(void **, const void *Stub, char *, const char *Name,
                            int, uint3 *, uint3 *, dim3 *, dim3 *, int *);
}
// NOLINTEND(readability-identifier-naming)

namespace {
struct Figures {
  int Registers = 32, Barriers = 1, StackBytes = 0, SharedBytes = 0;
};

/// Stands in for a program with one kernel, whose handle is its own address.
class Program {
public:
  explicit Program(unsigned SM, Figures F = {})
      : Text((testing::Message() << "k " << F.Registers << ' ' << F.Barriers
                                 << ' ' << F.StackBytes << ' ' << F.SharedBytes)
                 .GetString()) {
    void **Handle = ptx2ir_cuda_register(&Table, SM, nullptr);
    ptx2ir_cuda_describe(Handle, Text.c_str());
    __cudaRegisterFunction(Handle, this, nullptr, "k", 0, nullptr, nullptr,
                           nullptr, nullptr, nullptr);
    EXPECT_OK(cudaGetDeviceProperties(&Device, 0));
  }
  Program(const Program &) = delete;
  ~Program() { ptx2ir_cuda_unregister(&Table); }

  cudaFuncAttributes attributes() const {
    cudaFuncAttributes A = {};
    EXPECT_OK(cudaFuncGetAttributes(&A, this));
    return A;
  }
  cudaError_t allowShared(size_t Bytes) const {
    return cudaFuncSetAttribute(
        this, cudaFuncAttributeMaxDynamicSharedMemorySize, int(Bytes));
  }
  cudaError_t launch(unsigned Blocks, unsigned Threads,
                     cudaLaunchAttribute Attribute = {}) const {
    cudaLaunchConfig_t C = {Blocks, Threads, 0, nullptr, &Attribute, 1};
    return cudaLaunchKernelExC(&C, this, nullptr);
  }

  cudaDeviceProp Device = {};

private:
  std::string Text;
  ptx2ir_variant Variant = {.run_block = [](const ptx2ir_block *) {}};
  ptx2ir_kernel Kernel = {.abi_version = PTX2IR_ABI_VERSION,
                          .max_threads = 1024,
                          .name = "k",
                          .variants = &Variant,
                          .variant_count = 1};
  const ptx2ir_kernel *Kernels = &Kernel;
  ptx2ir_module Table = {.kernels = &Kernels, .kernel_count = 1};
};

using LimitsTest = CudaTest;
/// These run twice, once with PTX2IR_CHECK=strict.
using KernelRulesTest = CudaTest;
} // namespace

TEST_F(LimitsTest, EachArchitectureHasItsOwn) {
  // From the programming guide's table of compute capabilities.
  const struct {
    int SM, Threads, Blocks;
    size_t KiBPerSM, KiBPerBlock;
  } Rows[] = {{52, 2048, 32, 96, 48},   {70, 2048, 32, 96, 96},
              {75, 1024, 16, 64, 64},   {80, 2048, 32, 164, 163},
              {86, 1536, 16, 100, 99},  {89, 1536, 24, 100, 99},
              {90, 2048, 32, 228, 227}, {120, 1536, 24, 100, 99}};
  for (auto [SM, Threads, Blocks, KiBPerSM, KiBPerBlock] : Rows) {
    SCOPED_TRACE(SM);
    Program P(SM, {.SharedBytes = 16});
    EXPECT_EQ(P.Device.maxThreadsPerMultiProcessor, Threads);
    EXPECT_EQ(P.Device.maxBlocksPerMultiProcessor, Blocks);
    EXPECT_EQ(P.Device.sharedMemPerMultiprocessor, KiBPerSM << 10);
    EXPECT_EQ(P.Device.sharedMemPerBlockOptin, KiBPerBlock << 10);
    EXPECT_OK(P.allowShared((KiBPerBlock << 10) - 16));
    EXPECT_EQ(P.allowShared((KiBPerBlock << 10) - 15),
              SM == 75 ? ifStrict(cudaErrorInvalidValue)
                       : cudaErrorInvalidValue);
    EXPECT_EQ(P.Device.clusterLaunch, SM >= 90);
    EXPECT_EQ(P.launch(2, 1,
                       {.id = cudaLaunchAttributeClusterDimension,
                        .val = {.clusterDim = {2, 1, 1}}}),
              SM >= 90 ? cudaSuccess : cudaErrorInvalidClusterSize);
  }
}

static void compareOccupancy(const Program &P, int Barriers) {
  cudaOccDeviceProp Device = P.Device;
  cudaOccFuncAttributes Kernel = P.attributes();
  Kernel.numBlockBarriers = Barriers;
  cudaOccDeviceState State;
  State.carveoutConfig = P.attributes().preferredShmemCarveout;
  for (int Threads : {1, 33, 96, 160, 256, 384, 416, 640, 800, 1024}) {
    for (size_t Shared : {0, 1, 3000, 7168, 20000, 48000, 70000, 200000}) {
      cudaOccResult Wanted;
      int Blocks = -1;
      ASSERT_OK(cudaOccMaxActiveBlocksPerMultiprocessor(
          &Wanted, &Device, &Kernel, &State, Threads, Shared));
      ASSERT_OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&Blocks, &P,
                                                              Threads, Shared));
      ASSERT_EQ(Blocks, Wanted.activeBlocksPerMultiprocessor)
          << Threads << " threads, " << Shared << " bytes";
      if (!Shared) {
        ASSERT_EQ(Blocks > 0, Threads <= Kernel.maxThreadsPerBlock) << Threads;
      }
    }
    for (int Blocks : {1, 2, 3, 7}) {
      size_t Wanted = 0, Bytes = 0;
      bool Fails = cudaOccAvailableDynamicSMemPerBlock(
          &Wanted, &Device, &Kernel, &State, Blocks, Threads);
      ASSERT_EQ(cudaOccupancyAvailableDynamicSMemPerBlock(&Bytes, &P, Blocks,
                                                          Threads),
                Fails ? cudaErrorInvalidValue : cudaSuccess);
      ASSERT_EQ(Bytes, Wanted) << Blocks << " blocks of " << Threads;
    }
  }
}

TEST_F(LimitsTest, OccupancyIsThatOfNvidiasCalculator) {
  for (unsigned SM : {50, 52, 53, 60, 61,  62,  70,  72,  75,  80, 86,
                      87, 88, 89, 90, 100, 101, 103, 110, 120, 121}) {
    if (SM / 10 > __CUDA_OCC_MAJOR__)
      continue;
    for (Figures F : {Figures{8, 0}, Figures{33, 1, 0, 4004}, Figures{72, 3},
                      Figures{168, 16, 0, 40000}, Figures{255, 1}}) {
      Program P(SM, F);
      for (int Carveout : {-1, 0, 10, 50, 90}) {
        SCOPED_TRACE(testing::Message()
                     << "sm_" << SM << ", " << F.Registers
                     << " registers, carve-out " << Carveout);
        ASSERT_OK(cudaFuncSetAttribute(
            &P, cudaFuncAttributePreferredSharedMemoryCarveout, Carveout));
        ASSERT_NO_FATAL_FAILURE(compareOccupancy(P, F.Barriers));
        ASSERT_OK(
            P.allowShared(P.Device.sharedMemPerBlockOptin - F.SharedBytes));
      }
    }
  }
}

TEST_F(LimitsTest, PreferringTheCacheLeavesRoomForFewerBlocks) {
  Program P(90, {.SharedBytes = 16});
  auto Blocks = [&] {
    int Count = 0;
    EXPECT_OK(
        cudaOccupancyMaxActiveBlocksPerMultiprocessor(&Count, &P, 32, 7000));
    return Count;
  };
  // These are an H100's answers.
  EXPECT_EQ(Blocks(), 28);
  ASSERT_OK(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
  EXPECT_EQ(Blocks(), 1);
  ASSERT_OK(cudaFuncSetCacheConfig(&P, cudaFuncCachePreferEqual));
  EXPECT_EQ(Blocks(), 16);
}

TEST_F(KernelRulesTest, TheDefaultArchitectureMayStandForALaterOne) {
  Program P(75);
  EXPECT_EQ(P.allowShared((64 << 10) + 1), ifStrict(cudaErrorInvalidValue));
  EXPECT_EQ(P.allowShared(227 << 10), ifStrict(cudaErrorInvalidValue));
  EXPECT_EQ(P.allowShared((227 << 10) + 1), cudaErrorInvalidValue);
}

TEST_F(KernelRulesTest, ABlockNeedsRegisters) {
  // 65536 registers serve 16 warps of 128 each.
  Program P(80, {.Registers = 126});
  EXPECT_EQ(P.attributes().numRegs, 126);
  EXPECT_EQ(P.attributes().maxThreadsPerBlock, 512);
  EXPECT_OK(P.launch(1, 512));
  EXPECT_EQ(P.launch(1, 513), ifStrict(cudaErrorLaunchOutOfResources));

  cudaGraph_t Graph;
  cudaGraphNode_t Node;
  cudaGraphExec_t Exec;
  cudaKernelNodeParams Large = {&P, 1, 513};
  ASSERT_OK(cudaGraphCreate(&Graph, 0));
  ASSERT_OK(cudaGraphAddKernelNode(&Node, Graph, nullptr, 0, &Large));
  EXPECT_EQ(cudaGraphInstantiate(&Exec, Graph, 0),
            ifStrict(cudaErrorLaunchOutOfResources));

  cudaLaunchAttribute Cooperative = {.id = cudaLaunchAttributeCooperative,
                                     .val = {.cooperative = 1}};
  unsigned SMs = P.Device.multiProcessorCount;
  EXPECT_OK(P.launch(SMs, 512, Cooperative));
  EXPECT_EQ(P.launch(SMs + 1, 512, Cooperative),
            ifStrict(cudaErrorCooperativeLaunchTooLarge));
  EXPECT_EQ(P.launch(4 * SMs + 1, 512, Cooperative),
            cudaErrorCooperativeLaunchTooLarge);
}

TEST_F(KernelRulesTest, AThreadHasHalfAMebibyteOfStack) {
  Program P(80, {.StackBytes = 600000});
  EXPECT_EQ(P.attributes().localSizeBytes, 600000U);
  EXPECT_EQ(P.launch(1, 1), ifStrict(cudaErrorInvalidValue));
}
