// c = a * transpose(b) on halves, for Hopper. A block of 288 threads computes
// 128 by 128 elements: its last warp fetches tiles, and two warpgroups multiply
// 64 rows each. n is a multiple of 128. Both maps have boxes of 64 by 128
// elements, swizzled over 128 bytes.

#include "tma.h"

#define FOUR(x, i) "+f"(x[i][0]), "+f"(x[i][1]), "+f"(x[i][2]), "+f"(x[i][3])

// c += a * transpose(b), where c is 64 by 64 and a row of a is 16 halves.
static __device__ void multiply(float (&c)[8][4], unsigned long long a,
                                unsigned long long b) {
  constexpr unsigned long long swizzle = 1ull << 62;
  asm volatile("wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 "
               "{%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,"
               "%18,%19,%20,%21,%22,%23,%24,%25,%26,%27,%28,%29,%30,%31}, "
               "%32, %33, 1, 1, 1, 0, 0;"
               : FOUR(c, 0), FOUR(c, 1), FOUR(c, 2), FOUR(c, 3), FOUR(c, 4),
                 FOUR(c, 5), FOUR(c, 6), FOUR(c, 7)
               : "l"(a | swizzle), "l"(b | swizzle)
               : "memory");
}

extern "C" __global__ void __launch_bounds__(288)
    gemm_wgmma(const __grid_constant__ CUtensorMap a,
               const __grid_constant__ CUtensorMap b, float *c, int n, int k) {
  constexpr int consumers = 256;
  Ring &ring = Ring::create(consumers / 32);
  if (threadIdx.x >= consumers) {
    if (threadIdx.x == consumers)
      ring.produce(a, b, k);
    return;
  }

  float sums[2][8][4] = {};
  for (int step = 0; step * depth < k; ++step) {
    int at = step % stages;
    ring.full[at].wait(step / stages);
    asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
    for (int column = 0; column < depth; column += 16)
      for (int half = 0; half < 2; ++half)
        multiply(sums[half],
                 ring.a[at].describe(threadIdx.x / 128 * 64, column),
                 ring.b[at].describe(half * 64, column));
    asm volatile("wgmma.commit_group.sync.aligned;"
                 "wgmma.wait_group.sync.aligned 0;" ::
                     : "memory");
    if (threadIdx.x % 32 == 0)
      ring.empty[at].arrive();
  }

  c += (blockIdx.y * tile + threadIdx.x / 32 * 16) * n + blockIdx.x * tile;
#pragma unroll
  for (int j = 0; j < tile / 8; ++j)
    storeSums(c + 8 * j, n, sums[j / 8][j % 8]);
}
