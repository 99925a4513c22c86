//===- Kernels.cpp - Questions about kernels and symbols ------------------===//

#include "Kernels.h"

using namespace ptx2ir::cuda;

cudaError_t cudaGetKernel(cudaKernel_t *Result, const void *Handle) {
  return withKernel(Handle, [&](Kernel &) {
    return give(Result, cudaKernel_t(const_cast<void *>(Handle)));
  });
}

cudaError_t cudaGetFuncBySymbol(cudaFunction_t *Result, const void *Handle) {
  return cudaGetKernel(reinterpret_cast<cudaKernel_t *>(Result), Handle);
}

cudaError_t cudaFuncGetName(const char **Result, const void *Handle) {
  return withKernel(
      Handle, [&](const Kernel &K) { return give(Result, K.Outline.name); });
}

cudaError_t cudaFuncGetParamInfo(const void *Handle, size_t Index,
                                 size_t *Offset, size_t *Size) {
  return withKernel(Handle, [&](const Kernel &K) {
    if (Index >= K.parameters().size())
      return cudaErrorInvalidValue;
    give(Size, K.parameters()[Index].size);
    return give(Offset, K.parameters()[Index].offset);
  });
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *Result,
                                  const void *Handle) {
  return withKernel(
      Handle, [&](const Kernel &K) { return give(Result, attributesOf(K)); });
}

cudaError_t cudaFuncSetAttribute(const void *Handle,
                                 cudaFuncAttribute Attribute, int Value) {
  return withKernel(
      Handle, [&](Kernel &K) { return setAttribute(K, Attribute, Value); });
}

cudaError_t cudaFuncSetCacheConfig(const void *Handle,
                                   cudaFuncCache Preference) {
  return withKernel(Handle, [&](Kernel &K) {
    return Preference <= cudaFuncCachePreferEqual ? give(&K.Cache, Preference)
                                                  : cudaErrorInvalidValue;
  });
}

cudaError_t cudaFuncSetSharedMemConfig(const void *Handle,
                                       cudaSharedMemConfig Preference) {
  return withKernel(Handle, [&](Kernel &) {
    return require(Preference <= cudaSharedMemBankSizeEightByte);
  });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *Blocks, const void *Handle, int Threads, size_t SharedBytes,
    unsigned Flags) {
  return withKernel(Handle, [&](const Kernel &K) {
    return getOccupancy(K, Threads, SharedBytes, Flags, Blocks);
  });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *Blocks,
                                                          const void *Handle,
                                                          int Threads,
                                                          size_t SharedBytes) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      Blocks, Handle, Threads, SharedBytes, cudaOccupancyDefault);
}

cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *Bytes,
                                                      const void *Handle,
                                                      int Blocks, int Threads) {
  return withKernel(Handle, [&](const Kernel &K) {
    return getAvailableShared(K, Blocks, Threads, Bytes);
  });
}

cudaError_t cudaOccupancyMaxActiveClusters(int *Clusters, const void *Handle,
                                           const cudaLaunchConfig_t *Given) {
  return withKernel(Handle, [&](const Kernel &K) {
    Configuration C;
    cudaError_t Error = readConfiguration(Given, C);
    return Error ? Error : countResidentClusters(K, C, Clusters);
  });
}

cudaError_t
cudaOccupancyMaxPotentialClusterSize(int *Blocks, const void *Handle,
                                     const cudaLaunchConfig_t *Given) {
  return withKernel(Handle, [&](const Kernel &K) {
    Configuration C;
    cudaError_t Error = readConfiguration(Given, C);
    return Error ? Error : give(Blocks, largestCluster(K));
  });
}

template <typename T>
static cudaError_t describeSymbol(T *Result, const void *Symbol,
                                  T ptx2ir_variable::*Field) {
  return unlessFaulted([&] {
    const ptx2ir_variable *V;
    cudaError_t Error = findVariable(Symbol, V);
    return Error ? Error : give(Result, V->*Field);
  });
}

cudaError_t cudaGetSymbolAddress(void **Address, const void *Symbol) {
  return describeSymbol(Address, Symbol, &ptx2ir_variable::address);
}

cudaError_t cudaGetSymbolSize(size_t *Size, const void *Symbol) {
  return describeSymbol(Size, Symbol, &ptx2ir_variable::size);
}
