// c = a * transpose(b) on halves, for Blackwell. A block of 128 threads
// computes 128 by 128 elements in tensor memory: one thread fetches tiles,
// another multiplies them, and then each stores a row. n and the maps are as
// for gemm_wgmma, and k is not 0.

#include "tma.h"

// sums = a * transpose(b), or += if it `adds`. A row of a is 16 halves.
static __device__ void multiply(unsigned sums, unsigned long long a,
                                unsigned long long b, bool adds) {
  constexpr unsigned long long version = 1ull << 46, swizzle = 2ull << 61;
  constexpr unsigned f32 = 1 << 4, n = tile / 8 << 17, m = tile / 16 << 24;
  asm volatile("{ .reg .pred p;"
               "  setp.ne.b32 p, %4, 0;"
               "  tcgen05.mma.cta_group::1.kind::f16 [%0], %1, %2, %3, p; }"
               :
               : "r"(sums), "l"(a | version | swizzle),
                 "l"(b | version | swizzle), "r"(f32 | n | m), "r"(int(adds))
               : "memory");
}

static __device__ void arriveAfterProducts(Barrier &barrier) {
  asm volatile("tcgen05.commit.cta_group::1.mbarrier::arrive::one"
               ".shared::cluster.b64 [%0];"
               :
               : "r"(sharedAddress(&barrier))
               : "memory");
}

static __device__ void consume(Ring &ring, int k) {
  for (int step = 0; step * depth < k; ++step) {
    int at = step % stages;
    ring.full[at].wait(step / stages);
    asm volatile("tcgen05.fence::after_thread_sync;" ::: "memory");
    for (int column = 0; column < depth; column += 16)
      multiply(ring.sums, ring.a[at].describe(0, column),
               ring.b[at].describe(0, column), step + column != 0);
    arriveAfterProducts(ring.empty[at]);
  }
  arriveAfterProducts(ring.summed);
}

// Four columns of this thread's lane of tensor memory.
static __device__ float4 loadSums(unsigned sums) {
  float4 v;
  asm volatile("tcgen05.ld.sync.aligned.32x32b.x4.b32 {%0,%1,%2,%3}, [%4];"
               "tcgen05.wait::ld.sync.aligned;"
               : "=f"(v.x), "=f"(v.y), "=f"(v.z), "=f"(v.w)
               : "r"(sums + (threadIdx.x / 32 * 32 << 16))
               : "memory");
  return v;
}

static __device__ void syncTensorMemory() {
  asm volatile("tcgen05.fence::before_thread_sync;" ::: "memory");
  __syncthreads();
  asm volatile("tcgen05.fence::after_thread_sync;" ::: "memory");
}

extern "C" __global__ void __launch_bounds__(128)
    gemm_tcgen05(const __grid_constant__ CUtensorMap a,
                 const __grid_constant__ CUtensorMap b, float *c, int n,
                 int k) {
  Ring &ring = Ring::create(/*consumers=*/1);
  if (threadIdx.x == 0)
    ring.summed.init(1);
  if (threadIdx.x / 32 == 1)
    asm volatile("tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 "
                 "[%0], %1;"
                 "tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;"
                 :
                 : "r"(sharedAddress(&ring.sums)), "n"(tile)
                 : "memory");
  syncTensorMemory();

  if (threadIdx.x == 0)
    ring.produce(a, b, k);
  if (threadIdx.x == 32)
    consume(ring, k);
  __syncwarp();
  ring.summed.wait(0);
  syncTensorMemory();

  c += (blockIdx.y * tile + threadIdx.x) * n + blockIdx.x * tile;
#pragma unroll 1
  for (int column = 0; column < tile; column += 4)
    *reinterpret_cast<float4 *>(c + column) = loadSums(ring.sums + column);
  syncTensorMemory();
  if (threadIdx.x / 32 == 1)
    asm volatile("tcgen05.dealloc.cta_group::1.sync.aligned.b32 %0, %1;"
                 :
                 : "r"(ring.sums), "n"(tile)
                 : "memory");
}
