//===- Kernels.h - What a kernel may be launched with ---------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_KERNELS_H
#define PTX2IR_LIB_CUDARUNTIME_KERNELS_H

#include "Modules.h"

#include <functional>

namespace ptx2ir::cuda {

struct Configuration {
  dim3 Grid, Block;
  size_t SharedBytes = 0;
  cudaStream_t Stream = nullptr;
  bool Cooperative = false;
  /// Zeros if none is given.
  dim3 Cluster = {0, 0, 0};
};

inline uint64_t volume(dim3 D) { return uint64_t(D.x) * D.y * D.z; }

cudaError_t readConfiguration(const cudaLaunchConfig_t *Given,
                              Configuration &C);
ptx2ir_launch_config describeShape(const Configuration &C);

cudaError_t withKernel(const void *Stub,
                       const std::function<cudaError_t(Kernel &)> &Body);

size_t maxDynamicShared(const Kernel &K);
int blocksPerSM(const Kernel &K, unsigned Threads, size_t SharedBytes);

/// The cluster of \p C, or else the one that \p K requires, or else zeros.
dim3 clusterOf(const Kernel &K, const Configuration &C);
cudaError_t checkCluster(const Kernel &K, const Configuration &C);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_KERNELS_H
