__device__ void bump(int *p) { atomicAdd(p, 1); }
__global__ void count(int *out) {
  __shared__ int total;
  total = 0;
  bump(&total);
  out[0] = threadIdx.x;
}
