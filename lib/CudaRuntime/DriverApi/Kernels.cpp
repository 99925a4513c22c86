//===- Kernels.cpp - Functions, their occupancy and launches --------------===//

#include "Driver.h"
#include "Launch.h"
#include "Limits.h"

#include <algorithm>
#include <optional>

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

using namespace ptx2ir::cuda;

static std::optional<int> readAttribute(const cudaFuncAttributes &A,
                                        CUfunction_attribute Which) {
  switch (Which) {
#define ATTRIBUTE(Name, Field)                                                 \
  case CU_FUNC_ATTRIBUTE_##Name:                                               \
    return int(A.Field);
    ATTRIBUTE(MAX_THREADS_PER_BLOCK, maxThreadsPerBlock)
    ATTRIBUTE(SHARED_SIZE_BYTES, sharedSizeBytes)
    ATTRIBUTE(CONST_SIZE_BYTES, constSizeBytes)
    ATTRIBUTE(LOCAL_SIZE_BYTES, localSizeBytes)
    ATTRIBUTE(NUM_REGS, numRegs)
    ATTRIBUTE(PTX_VERSION, ptxVersion)
    ATTRIBUTE(BINARY_VERSION, binaryVersion)
    ATTRIBUTE(CACHE_MODE_CA, cacheModeCA)
    ATTRIBUTE(MAX_DYNAMIC_SHARED_SIZE_BYTES, maxDynamicSharedSizeBytes)
    ATTRIBUTE(PREFERRED_SHARED_MEMORY_CARVEOUT, preferredShmemCarveout)
    ATTRIBUTE(CLUSTER_SIZE_MUST_BE_SET, clusterDimMustBeSet)
    ATTRIBUTE(REQUIRED_CLUSTER_WIDTH, requiredClusterWidth)
    ATTRIBUTE(REQUIRED_CLUSTER_HEIGHT, requiredClusterHeight)
    ATTRIBUTE(REQUIRED_CLUSTER_DEPTH, requiredClusterDepth)
    ATTRIBUTE(NON_PORTABLE_CLUSTER_SIZE_ALLOWED, nonPortableClusterSizeAllowed)
    ATTRIBUTE(CLUSTER_SCHEDULING_POLICY_PREFERENCE,
              clusterSchedulingPolicyPreference)
#undef ATTRIBUTE
  default:
    return std::nullopt;
  }
}

static cudaError_t getAttribute(int *Result, CUfunction_attribute Which,
                                const void *Handle) {
  return withKernel(Handle, [&](const Kernel &K) {
    std::optional<int> Value = readAttribute(attributesOf(K), Which);
    return Value ? give(Result, *Value) : cudaErrorInvalidValue;
  });
}

CUresult cuFuncGetAttribute(int *Result, CUfunction_attribute Which,
                            CUfunction Handle) {
  return delegate(getAttribute, Result, Which, Handle);
}

CUresult cuFuncSetAttribute(CUfunction Handle, CUfunction_attribute Which,
                            int Value) {
  return delegate(cudaFuncSetAttribute, Handle, Which, Value);
}

CUresult cuFuncSetCacheConfig(CUfunction Handle, CUfunc_cache Preference) {
  return delegate(cudaFuncSetCacheConfig, Handle, Preference);
}

CUresult cuFuncSetSharedMemConfig(CUfunction Handle,
                                  CUsharedconfig Preference) {
  return delegate(cudaFuncSetSharedMemConfig, Handle, Preference);
}

CUresult cuFuncGetName(const char **Result, CUfunction Handle) {
  return delegate(cudaFuncGetName, Result, Handle);
}

CUresult cuFuncGetParamInfo(CUfunction Handle, size_t Index, size_t *Offset,
                            size_t *Size) {
  return delegate(cudaFuncGetParamInfo, Handle, Index, Offset, Size);
}

/// The code depends on the shape of block, so there is no more to load yet.
CUresult cuFuncLoad(CUfunction Handle) {
  cudaKernel_t Same;
  return delegate(cudaGetKernel, &Same, Handle);
}

CUresult cuFuncIsLoaded(CUfunctionLoadingState *Result, CUfunction Handle) {
  CUresult Error = cuFuncLoad(Handle);
  return Error ? Error
               : toDriver(give(Result, CU_FUNCTION_LOADING_STATE_LOADED));
}

CUresult cuKernelGetFunction(CUfunction *Result, CUkernel Handle) {
  return delegate(cudaGetFuncBySymbol, Result, Handle);
}

CUresult cuKernelGetAttribute(int *Result, CUfunction_attribute Which,
                              CUkernel Handle, CUdevice Device) {
  return Device ? CUDA_ERROR_INVALID_DEVICE
                : delegateAfterInit(getAttribute, Result, Which, Handle);
}

CUresult cuKernelSetAttribute(CUfunction_attribute Which, int Value,
                              CUkernel Handle, CUdevice Device) {
  return Device ? CUDA_ERROR_INVALID_DEVICE
                : delegateAfterInit(cudaFuncSetAttribute, Handle, Which, Value);
}

CUresult cuKernelSetCacheConfig(CUkernel Handle, CUfunc_cache Preference,
                                CUdevice Device) {
  return Device ? CUDA_ERROR_INVALID_DEVICE
                : delegateAfterInit(cudaFuncSetCacheConfig, Handle, Preference);
}

CUresult cuKernelGetName(const char **Result, CUkernel Handle) {
  return delegateAfterInit(cudaFuncGetName, Result, Handle);
}

CUresult cuKernelGetParamInfo(CUkernel Handle, size_t Index, size_t *Offset,
                              size_t *Size) {
  return delegateAfterInit(cudaFuncGetParamInfo, Handle, Index, Offset, Size);
}

//===----------------------------------------------------------------------===//
// Launches
//===----------------------------------------------------------------------===//

/// Runs \p Body with the same in the runtime API's terms.
template <typename Function>
static CUresult withConfiguration(const CUlaunchConfig *C, Function Body) {
  return inContext([&] {
    if (!C)
      return cudaErrorInvalidValue;
    cudaLaunchConfig_t Same = {{C->gridDimX, C->gridDimY, C->gridDimZ},
                               {C->blockDimX, C->blockDimY, C->blockDimZ},
                               C->sharedMemBytes,
                               C->hStream,
                               counterpart<cudaLaunchAttribute *>(C->attrs),
                               C->numAttrs};
    return Body(&Same);
  });
}

CUresult cuLaunchKernel(CUfunction Handle, unsigned GridX, unsigned GridY,
                        unsigned GridZ, unsigned BlockX, unsigned BlockY,
                        unsigned BlockZ, unsigned SharedBytes, CUstream Stream,
                        void **Arguments, void **Extra) {
  Configuration C = {
      {GridX, GridY, GridZ}, {BlockX, BlockY, BlockZ}, SharedBytes};
  return inContext([&] { return launch(Handle, C, Stream, Arguments, Extra); });
}

CUresult cuLaunchCooperativeKernel(CUfunction Handle, unsigned GridX,
                                   unsigned GridY, unsigned GridZ,
                                   unsigned BlockX, unsigned BlockY,
                                   unsigned BlockZ, unsigned SharedBytes,
                                   CUstream Stream, void **Arguments) {
  return delegate(cudaLaunchCooperativeKernel, Handle,
                  dim3(GridX, GridY, GridZ), dim3(BlockX, BlockY, BlockZ),
                  Arguments, SharedBytes, Stream);
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *Given, CUfunction Handle,
                          void **Arguments, void **Extra) {
  return withConfiguration(Given, [&](const cudaLaunchConfig_t *C) {
    return launch(Handle, C, Arguments, Extra);
  });
}

//===----------------------------------------------------------------------===//
// Occupancy
//===----------------------------------------------------------------------===//

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *Blocks, CUfunction Handle, int Threads, size_t SharedBytes,
    unsigned Flags) {
  return delegate(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
                  Blocks, Handle, Threads, SharedBytes, Flags);
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *Blocks,
                                                     CUfunction Handle,
                                                     int Threads,
                                                     size_t SharedBytes) {
  return delegate(cudaOccupancyMaxActiveBlocksPerMultiprocessor, Blocks, Handle,
                  Threads, SharedBytes);
}

CUresult cuOccupancyAvailableDynamicSMemPerBlock(size_t *Bytes,
                                                 CUfunction Handle, int Blocks,
                                                 int Threads) {
  return delegate(cudaOccupancyAvailableDynamicSMemPerBlock, Bytes, Handle,
                  Blocks, Threads);
}

CUresult cuOccupancyMaxActiveClusters(int *Clusters, CUfunction Handle,
                                      const CUlaunchConfig *Given) {
  return withConfiguration(Given, [&](const cudaLaunchConfig_t *C) {
    return cudaOccupancyMaxActiveClusters(Clusters, Handle, C);
  });
}

CUresult cuOccupancyMaxPotentialClusterSize(int *Blocks, CUfunction Handle,
                                            const CUlaunchConfig *Given) {
  return withConfiguration(Given, [&](const cudaLaunchConfig_t *C) {
    return cudaOccupancyMaxPotentialClusterSize(Blocks, Handle, C);
  });
}

CUresult cuOccupancyMaxPotentialBlockSizeWithFlags(
    int *GridSize, int *BlockSize, CUfunction Handle,
    CUoccupancyB2DSize SharedBytesFor, size_t SharedBytes, int Limit,
    unsigned Flags) {
  auto Choose = [&](const Kernel &K) {
    if (!GridSize || !BlockSize || Limit < 0)
      return cudaErrorInvalidValue;
    int Most = std::min<int>(Limit ? Limit : INT_MAX, maxThreads(K));
    int BestThreads = 0, BestBlocks = 0;
    // Of the sizes that keep the most threads resident, the largest wins.
    for (int Threads = Most; Threads > 0;
         Threads = (Threads - 1) / limits::WarpSize * limits::WarpSize) {
      int Blocks;
      if (cudaError_t Error = getOccupancy(
              K, Threads,
              SharedBytesFor ? SharedBytesFor(Threads) : SharedBytes, Flags,
              &Blocks))
        return Error;
      if (Blocks * Threads > BestBlocks * BestThreads)
        std::tie(BestThreads, BestBlocks) = std::pair(Threads, Blocks);
    }
    *GridSize = BestBlocks * int(ptx2ir_get_multiprocessors());
    return give(BlockSize, BestThreads);
  };
  return inContext([&] { return withKernel(Handle, Choose); });
}

CUresult cuOccupancyMaxPotentialBlockSize(int *GridSize, int *BlockSize,
                                          CUfunction Handle,
                                          CUoccupancyB2DSize SharedBytesFor,
                                          size_t SharedBytes, int Limit) {
  return cuOccupancyMaxPotentialBlockSizeWithFlags(GridSize, BlockSize, Handle,
                                                   SharedBytesFor, SharedBytes,
                                                   Limit, CU_OCCUPANCY_DEFAULT);
}
