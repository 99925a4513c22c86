// A ring of stages in shared memory, which tensor copies fill and matrix
// instructions read through descriptors.

#ifndef PTX2IR_KERNELS_TMA_H
#define PTX2IR_KERNELS_TMA_H

#include "tensor.h"

#include <cuda.h>

// A row of a tile is 128 bytes, which is the span of its swizzle.
constexpr int tile = 128, depth = 64, stages = 3;

struct Barrier {
  __device__ void init(int arrivals) {
    asm volatile("mbarrier.init.shared.b64 [%0], %1;"
                 :
                 : "r"(sharedAddress(this)), "r"(arrivals)
                 : "memory");
  }

  // The phase then also waits for that many bytes.
  __device__ void arrive(int bytes = 0) {
    asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;"
                 :
                 : "r"(sharedAddress(this)), "r"(bytes)
                 : "memory");
  }

  __device__ void wait(int phase) {
    for (int ended = 0; !ended;)
      asm volatile("{ .reg .pred p;"
                   "  mbarrier.try_wait.parity.shared.b64 p, [%1], %2;"
                   "  selp.b32 %0, 1, 0, p; }"
                   : "=r"(ended)
                   : "r"(sharedAddress(this)), "r"(phase % 2)
                   : "memory");
  }

  unsigned long long state;
};

struct __align__(1024) Tile {
  __device__ void fetch(const CUtensorMap &map, int row, int column,
                        Barrier &arrived) {
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global"
                 ".mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];"
                 :
                 : "r"(sharedAddress(this)), "l"(&map), "r"(column), "r"(row),
                   "r"(sharedAddress(&arrived))
                 : "memory");
  }

  // The fields of a descriptor that Hopper and Blackwell share: where the
  // matrix starts, and how far it is from eight rows to the next eight.
  __device__ unsigned long long describe(int row, int column) const {
    return (sharedAddress(&elements[row][column]) & 0x3ffff) / 16 |
           8 * sizeof elements[0] / 16 << 32;
  }

  __half elements[tile][depth];
};

// A block needs 97 KiB of dynamic shared memory for this.
struct Ring {
  // All of the block's threads call this.
  static __device__ Ring &create(int consumers) {
    extern __shared__ Ring rings[];
    if (threadIdx.x < stages) {
      rings->full[threadIdx.x].init(1);
      rings->empty[threadIdx.x].init(consumers);
      asm volatile("fence.proxy.async;" ::: "memory");
    }
    __syncthreads();
    return *rings;
  }

  // One thread calls this, to fetch the block's rows of both matrices.
  __device__ void produce(const CUtensorMap &aMap, const CUtensorMap &bMap,
                          int k) {
    for (int step = 0; step * depth < k; ++step) {
      int at = step % stages;
      if (step >= stages)
        empty[at].wait(step / stages - 1);
      full[at].arrive(2 * sizeof(Tile));
      a[at].fetch(aMap, blockIdx.y * tile, step * depth, full[at]);
      b[at].fetch(bMap, blockIdx.x * tile, step * depth, full[at]);
    }
  }

  Tile a[stages], b[stages];
  Barrier full[stages], empty[stages];
  // For a kernel that sums in tensor memory: where, and when it is done.
  unsigned sums;
  Barrier summed;
};

#endif // PTX2IR_KERNELS_TMA_H
