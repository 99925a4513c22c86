//===- Kernels.h - What a kernel may be launched with ---------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_KERNELS_H
#define PTX2IR_LIB_CUDARUNTIME_KERNELS_H

#include "Modules.h"
#include "Occupancy.h"

#include <functional>

namespace ptx2ir::cuda {

struct Configuration {
  dim3 Grid, Block;
  size_t SharedBytes = 0;
  bool Cooperative = false;
  /// Zeros if none is given.
  dim3 Cluster = {0, 0, 0};
};

inline uint64_t volume(dim3 D) { return uint64_t(D.x) * D.y * D.z; }

/// Whether this attribute of a launch only advises.
bool isHint(cudaLaunchAttributeID ID);
cudaError_t readConfiguration(const cudaLaunchConfig_t *Given,
                              Configuration &C);
ptx2ir_launch_config describeShape(dim3 Grid, dim3 Block,
                                   dim3 Cluster = {0, 0, 0});

cudaError_t withKernel(const void *Handle,
                       const std::function<cudaError_t(Kernel &)> &Body);

cudaFuncAttributes attributesOf(const Kernel &K);
cudaError_t setAttribute(Kernel &K, cudaFuncAttribute Attribute, int Value);

/// The cluster of \p C, or else the one that \p K requires, or else zeros.
dim3 clusterOf(const Kernel &K, const Configuration &C);
cudaError_t checkCluster(const Kernel &K, const Configuration &C);
cudaError_t countResidentClusters(const Kernel &K, Configuration C,
                                  int *Result);
/// In blocks.
int largestCluster(const Kernel &K);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_KERNELS_H
