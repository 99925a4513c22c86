// Launches with clusters, and what the runtime says of them.

#include "check.h"

#include <cooperative_groups.h>

// Each block stores the size of its cluster, and the next block's number.
__device__ void exchange(int *Out) {
  __shared__ int Number;
  auto Cluster = cooperative_groups::this_cluster();
  Number = blockIdx.x;
  Cluster.sync();
  unsigned Next = (Cluster.block_rank() + 1) % Cluster.num_blocks();
  Out[blockIdx.x] =
      100 * Cluster.num_blocks() + *Cluster.map_shared_rank(&Number, Next);
  Cluster.sync();
}

__global__ void anySize(int *Out) { exchange(Out); }
__global__ void __cluster_dims__(2, 1, 1) inPairs(int *Out) { exchange(Out); }

struct Launch {
  Launch(unsigned Blocks, unsigned Cluster) {
    Attribute.id = cudaLaunchAttributeClusterDimension;
    Attribute.val.clusterDim = {Cluster, 1, 1};
    Config.gridDim = Blocks;
    Config.blockDim = 1;
    Config.attrs = &Attribute;
    Config.numAttrs = 1;
  }

  const cudaLaunchConfig_t *get() const { return &Config; }

  cudaLaunchAttribute Attribute;
  cudaLaunchConfig_t Config = {};
};

int *Out;

cudaError_t run(void (*Kernel)(int *), unsigned Blocks, unsigned Cluster) {
  cudaError_t Error =
      cudaLaunchKernelEx(Launch(Blocks, Cluster).get(), Kernel, Out);
  cudaGetLastError();
  return Error ? Error : cudaDeviceSynchronize();
}

// Captures a launch of `First`, and changes that to 8 blocks of `anySize`.
void runChanged(void (*First)(int *), unsigned Cluster) {
  Launch Captured(4, Cluster);
  Captured.Config.numAttrs = Cluster != 0;
  cudaStream_t &Stream = Captured.Config.stream;
  cudaStreamCreate(&Stream);
  cudaStreamBeginCapture(Stream, cudaStreamCaptureModeGlobal);
  EXPECT(cudaLaunchKernelEx(Captured.get(), First, nullptr) == cudaSuccess);
  cudaGraph_t Graph;
  cudaStreamEndCapture(Stream, &Graph);
  cudaGraphNode_t Node;
  size_t Count = 1;
  cudaGraphGetNodes(Graph, &Node, &Count);
  cudaGraphExec_t Ready;
  cudaGraphInstantiateWithFlags(&Ready, Graph, 0);
  void *Arguments[] = {&Out};
  cudaKernelNodeParams Changed = {(void *)anySize, 8, 1, 0, Arguments};
  EXPECT(cudaGraphExecKernelNodeSetParams(Ready, Node, &Changed) ==
         cudaSuccess);
  cudaGraphLaunch(Ready, Stream);
  EXPECT(cudaDeviceSynchronize() == cudaSuccess);
}

int main() {
  cudaMallocManaged(&Out, 32 * sizeof(int));
  inPairs<<<4, 1>>>(Out);
  EXPECT(cudaDeviceSynchronize() == cudaSuccess);
  EXPECT(Out[0] == 201 && Out[1] == 200 && Out[3] == 202);
  anySize<<<4, 1>>>(Out);
  EXPECT(cudaDeviceSynchronize() == cudaSuccess && Out[3] == 103);
  EXPECT(run(anySize, 8, 4) == cudaSuccess && Out[4] == 405 && Out[7] == 404);
  runChanged(inPairs, 0);
  EXPECT(Out[7] == 206);
  runChanged(anySize, 4);
  EXPECT(Out[7] == 404);

  EXPECT(run(anySize, 6, 4) == cudaErrorInvalidClusterSize);
  EXPECT(run(inPairs, 8, 4) == cudaErrorInvalidClusterSize);
  EXPECT(run(anySize, 32, 16) == cudaErrorInvalidClusterSize);
  int Count = 0;
  cudaOccupancyMaxPotentialClusterSize(&Count, anySize, Launch(1, 1).get());
  EXPECT(Count == 8);
  cudaFuncSetAttribute(anySize, cudaFuncAttributeNonPortableClusterSizeAllowed,
                       1);
  EXPECT(run(anySize, 32, 16) == cudaSuccess && Out[31] == 1616);
  EXPECT(cudaOccupancyMaxActiveClusters(&Count, anySize,
                                        Launch(32, 16).get()) == cudaSuccess);
  EXPECT(Count >= 1);

  cudaFuncAttributes Attributes;
  cudaFuncGetAttributes(&Attributes, inPairs);
  EXPECT(Attributes.requiredClusterWidth == 2);
  EXPECT(cudaFuncSetAttribute(inPairs, cudaFuncAttributeRequiredClusterWidth,
                              4) == cudaErrorNotPermitted);
  cudaDeviceGetAttribute(&Count, cudaDevAttrClusterLaunch, 0);
  EXPECT(Count == 1);
  cudaDeviceGetAttribute(&Count, cudaDevAttrMultiProcessorCount, 0);
  EXPECT(Count >= 16);
  puts("done");
}
