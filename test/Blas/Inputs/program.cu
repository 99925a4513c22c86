// A kernel, a product and a copy are in order only if they share one runtime.
// With an argument, the product is in another stream, and overruns its result.

#include <cstdio>
#include <cublas_v2.h>

__global__ void count(float *Values) { Values[threadIdx.x] = threadIdx.x; }

__global__ void negate(float *Values) { Values[threadIdx.x] *= -1; }

int main(int Count, char **) {
  bool IsWrong = Count > 1;
  float *Values, One = 1, Zero = 0, Square[4];
  cudaStream_t Stream, Other;
  cublasHandle_t Handle;
  if (cudaMalloc(&Values, 8 * sizeof(float)) || cudaStreamCreate(&Stream) ||
      cudaStreamCreate(&Other) || cublasCreate(&Handle) ||
      cublasSetStream(Handle, IsWrong ? Other : Stream))
    return 1;
  count<<<1, 4, 0, Stream>>>(Values);
  if (cublasSgemm(Handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &One, Values, 2,
                  Values, 2, &Zero, Values + 4, 2 + IsWrong))
    return 2;
  negate<<<1, 4, 0, IsWrong ? Other : Stream>>>(Values + 4);
  if (cublasGetVector(4, sizeof(float), Values + 4, 1, Square, 1))
    return 4;
  std::printf("%g %g %g %g\n", Square[0], Square[1], Square[2], Square[3]);
  return cublasDestroy(Handle);
}
