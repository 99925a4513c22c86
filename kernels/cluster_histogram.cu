// Counts how often each number occurs in `in`. The blocks of a cluster hold 256
// bins each, and add to each other's through distributed shared memory. The
// launch gives the cluster's size, and no number reaches 256 times that.

#include <cooperative_groups.h>

constexpr int binsPerBlock = 256;

extern "C" __global__ void cluster_histogram(const unsigned *in, unsigned *out,
                                             int n) {
  __shared__ unsigned bins[binsPerBlock];
  auto cluster = cooperative_groups::this_cluster();
  for (int i = threadIdx.x; i < binsPerBlock; i += blockDim.x)
    bins[i] = 0;
  cluster.sync();

  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n;
       i += gridDim.x * blockDim.x)
    atomicAdd(cluster.map_shared_rank(&bins[in[i] % binsPerBlock],
                                      in[i] / binsPerBlock),
              1);
  cluster.sync();

  for (int i = threadIdx.x; i < binsPerBlock; i += blockDim.x)
    atomicAdd(&out[cluster.block_rank() * binsPerBlock + i], bins[i]);
}
