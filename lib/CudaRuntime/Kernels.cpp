//===- Kernels.cpp - Kernel attributes and clusters -----------------------===//

#include "Kernels.h"
#include "Limits.h"
#include "Rules.h"

#include <algorithm>
#include <span>

using namespace ptx2ir;
using namespace ptx2ir::cuda;

cudaError_t cuda::withKernel(const void *Handle,
                             const std::function<cudaError_t(Kernel &)> &Body) {
  return unlessFaulted([&] {
    KernelRef K;
    cudaError_t Error = findKernel(Handle, K);
    return Error ? Error : Body(*K);
  });
}

bool cuda::isHint(cudaLaunchAttributeID ID) {
  switch (ID) {
  case cudaLaunchAttributeAccessPolicyWindow:
  case cudaLaunchAttributePriority:
  case cudaLaunchAttributeClusterSchedulingPolicyPreference:
  case cudaLaunchAttributeMemSyncDomainMap:
  case cudaLaunchAttributeMemSyncDomain:
#if CUDART_VERSION >= 12080
  case cudaLaunchAttributePreferredClusterDimension:
  case cudaLaunchAttributePreferredSharedMemoryCarveout:
#endif
#if CUDART_VERSION >= 13000
  case cudaLaunchAttributeNvlinkUtilCentricScheduling:
#endif
    return true;
  default:
    return false;
  }
}

static cudaError_t apply(const cudaLaunchAttribute &Attribute,
                         Configuration &C) {
  switch (Attribute.id) {
  case cudaLaunchAttributeCooperative:
    C.Cooperative = Attribute.val.cooperative;
    return cudaSuccess;
  case cudaLaunchAttributeClusterDimension: {
    auto [X, Y, Z] = Attribute.val.clusterDim;
    C.Cluster = {X, Y, Z};
    return cudaSuccess;
  }
  // launch() records these two, and the others only permit.
  case cudaLaunchAttributeProgrammaticEvent:
  case cudaLaunchAttributeLaunchCompletionEvent:
  case cudaLaunchAttributeIgnore:
  case cudaLaunchAttributeProgrammaticStreamSerialization:
    return cudaSuccess;
  default:
    return require(isHint(Attribute.id), cudaErrorNotSupported);
  }
}

cudaError_t cuda::readConfiguration(const cudaLaunchConfig_t *Given,
                                    Configuration &C) {
  if (!Given || (Given->numAttrs && !Given->attrs))
    return cudaErrorInvalidValue;
  C = {Given->gridDim, Given->blockDim, Given->dynamicSmemBytes};
  for (const cudaLaunchAttribute &Attribute :
       std::span(Given->attrs, Given->numAttrs))
    if (cudaError_t Error = apply(Attribute, C))
      return Error;
  return cudaSuccess;
}

ptx2ir_launch_config cuda::describeShape(dim3 Grid, dim3 Block, dim3 Cluster) {
  return {.size = sizeof(ptx2ir_launch_config),
          .grid = {Grid.x, Grid.y, Grid.z},
          .block = {Block.x, Block.y, Block.z},
          .cluster = {Cluster.x, Cluster.y, Cluster.z}};
}

//===----------------------------------------------------------------------===//
// Clusters
//===----------------------------------------------------------------------===//

static bool hasClusters(const Kernel &K) { return K.Outline.abi_version >= 3; }

static bool needsCluster(const Kernel &K) {
  return hasClusters(K) && K.Outline.flags & PTX2IR_KERNEL_NEEDS_CLUSTER;
}

static dim3 compiledCluster(const Kernel &K) {
  if (!hasClusters(K))
    return {0, 0, 0};
  return {K.Outline.cluster[0], K.Outline.cluster[1], K.Outline.cluster[2]};
}

static dim3 requiredCluster(const Kernel &K) {
  dim3 Compiled = compiledCluster(K);
  return Compiled.x ? Compiled : dim3(K.Cluster[0], K.Cluster[1], K.Cluster[2]);
}

static bool isGiven(dim3 Cluster) {
  return Cluster.x || Cluster.y || Cluster.z;
}

static unsigned maxClusterBlocks(const Kernel &K) {
  if (!hasClusters(K))
    return 1;
  // A module that is newer than the device is taken as it is.
  unsigned Most =
      limitsOf(std::max(programArchitecture(), K.Owner.architecture()))
          .ClusterBlocks;
  if (!K.AllowsLargeClusters)
    Most = std::min<unsigned>(Most, limits::PortableClusterBlocks);
  return K.Outline.max_cluster_blocks
             ? std::min(Most, K.Outline.max_cluster_blocks)
             : Most;
}

dim3 cuda::clusterOf(const Kernel &K, const Configuration &C) {
  return isGiven(C.Cluster) ? C.Cluster : requiredCluster(K);
}

cudaError_t cuda::checkCluster(const Kernel &K, const Configuration &C) {
  dim3 Cluster = clusterOf(K, C), Required = requiredCluster(K);
  if (!isGiven(Cluster))
    return require(!needsCluster(K), cudaErrorInvalidClusterSize);
  auto Fits = [&](unsigned dim3::*Axis) {
    return Cluster.*Axis && Cluster.*Axis <= maxClusterBlocks(K) &&
           C.Grid.*Axis % Cluster.*Axis == 0 &&
           (!isGiven(Required) || Cluster.*Axis == Required.*Axis);
  };
  return require(Fits(&dim3::x) && Fits(&dim3::y) && Fits(&dim3::z) &&
                     volume(Cluster) <= maxClusterBlocks(K),
                 cudaErrorInvalidClusterSize);
}

cudaError_t cuda::countResidentClusters(const Kernel &K, Configuration C,
                                        int *Result) {
  C.Grid = C.Cluster = clusterOf(K, C);
  if (!isGiven(C.Cluster) || checkCluster(K, C))
    return cudaErrorInvalidClusterSize;
  int Blocks = blocksPerSM(K, volume(C.Block), C.SharedBytes);
  return give(Result, int(uint64_t(Blocks) * ptx2ir_get_multiprocessors() /
                          volume(C.Cluster)));
}

int cuda::largestCluster(const Kernel &K) {
  dim3 Required = requiredCluster(K);
  return int(isGiven(Required) ? volume(Required) : maxClusterBlocks(K));
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

cudaFuncAttributes cuda::attributesOf(const Kernel &K) {
  cudaFuncAttributes A = {};
  A.sharedSizeBytes = staticShared(K);
  A.constSizeBytes = K.Owner.constantBytes();
  A.localSizeBytes = K.Resources.StackBytes;
  A.maxThreadsPerBlock = int(maxThreads(K));
  A.numRegs = int(K.Resources.Registers);
  A.ptxVersion = A.binaryVersion = int(K.Owner.architecture());
  A.maxDynamicSharedSizeBytes = int(maxDynamicShared(K));
  A.preferredShmemCarveout = K.Carveout;
  dim3 Cluster = requiredCluster(K);
  A.requiredClusterWidth = int(Cluster.x);
  A.requiredClusterHeight = int(Cluster.y);
  A.requiredClusterDepth = int(Cluster.z);
  A.clusterDimMustBeSet = needsCluster(K);
  A.clusterSchedulingPolicyPreference = K.ClusterPolicy;
  A.nonPortableClusterSizeAllowed = K.AllowsLargeClusters;
  return A;
}

static cudaError_t set(std::atomic<int> &Attribute, int Value, int Least,
                       int Most) {
  return Value >= Least && Value <= Most ? give(&Attribute, Value)
                                         : cudaErrorInvalidValue;
}

static cudaError_t setMaxDynamicShared(Kernel &K, int Bytes) {
  auto Room = [&](const GpuLimits &Gpu) {
    return Gpu.sharedPerBlock() - int(staticShared(K));
  };
  // A program that names no architecture may be meant for any later GPU.
  constexpr unsigned DefaultSM = 75, RoomiestSM = 90;
  const GpuLimits &Gpu = limits::device();
  if (Gpu.SM != DefaultSM || Bytes <= Room(Gpu) ||
      Bytes > Room(limitsOf(RoomiestSM)))
    return set(K.MaxDynamicShared, Bytes, 0, Room(Gpu));
  if (cudaError_t Error =
          breakRule(cudaErrorInvalidValue,
                    "a kernel asks for more shared memory than sm_75 has"))
    return Error;
  return give(&K.MaxDynamicShared, Bytes);
}

cudaError_t cuda::setAttribute(Kernel &K, cudaFuncAttribute Attribute,
                               int Value) {
  switch (Attribute) {
  case cudaFuncAttributeMaxDynamicSharedMemorySize:
    return setMaxDynamicShared(K, Value);
  case cudaFuncAttributePreferredSharedMemoryCarveout:
    return set(K.Carveout, Value, -1, 100);
  case cudaFuncAttributeNonPortableClusterSizeAllowed:
    return give(&K.AllowsLargeClusters, Value != 0);
  case cudaFuncAttributeClusterSchedulingPolicyPreference:
    return set(K.ClusterPolicy, Value, 0,
               cudaClusterSchedulingPolicyLoadBalancing);
  case cudaFuncAttributeRequiredClusterWidth:
  case cudaFuncAttributeRequiredClusterHeight:
  case cudaFuncAttributeRequiredClusterDepth: {
    int Axis = Attribute - cudaFuncAttributeRequiredClusterWidth;
    if (compiledCluster(K).x)
      return require(unsigned(Value) == K.Outline.cluster[Axis],
                     cudaErrorNotPermitted);
    return set(K.Cluster[Axis], Value, 0, INT_MAX);
  }
  default:
    return cudaErrorInvalidValue;
  }
}
