// A kernel, a product and a copy are in order only if they share one runtime.

#include <cstdio>
#include <cublas_v2.h>

__global__ void count(float *Values) { Values[threadIdx.x] = threadIdx.x; }

int main() {
  float *Values, One = 1, Zero = 0, Square[4];
  cudaStream_t Stream;
  cublasHandle_t Handle;
  if (cudaMalloc(&Values, 8 * sizeof(float)) || cudaStreamCreate(&Stream) ||
      cublasCreate(&Handle) || cublasSetStream(Handle, Stream))
    return 1;
  count<<<1, 4, 0, Stream>>>(Values);
  if (cublasSgemm(Handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &One, Values, 2,
                  Values, 2, &Zero, Values + 4, 2) ||
      cublasGetVector(4, sizeof(float), Values + 4, 1, Square, 1))
    return 2;
  std::printf("%g %g %g %g\n", Square[0], Square[1], Square[2], Square[3]);
  return cublasDestroy(Handle);
}
