// Makes the mistake that its argument names.

#include <cstdio>
#include <string>

constexpr int Count = 64;

__global__ void number(int *Data, int Last) {
  if (threadIdx.x <= Last)
    Data[threadIdx.x] = threadIdx.x;
}

__global__ void twice(int *Data) { Data[threadIdx.x] *= 2; }

__global__ void reverse(int *Data) {
  __shared__ int Tile[Count];
  Tile[threadIdx.x] = Data[threadIdx.x];
  Data[threadIdx.x] = Tile[Count - 1 - threadIdx.x];
}

__global__ void spread(int *Data) {
  Data[threadIdx.x] = __shfl_sync(0xffff, Data[threadIdx.x], 0);
}

int main(int, char **Arguments) {
  std::string Mistake = Arguments[1] ? Arguments[1] : "";
  cudaStream_t Side;
  cudaStreamCreateWithFlags(&Side, cudaStreamNonBlocking);
  int *Data;
  cudaMalloc(&Data, Count * sizeof(int));

  if (Mistake != "unwritten")
    number<<<1, 128>>>(Data, Mistake == "overrun" ? Count : Count - 1);
  twice<<<1, Count, 0, Mistake == "streams" ? Side : nullptr>>>(Data);
  if (Mistake == "barrier")
    reverse<<<1, Count>>>(Data);
  if (Mistake == "mask")
    spread<<<1, 32>>>(Data);
  cudaDeviceSynchronize();
  if (Mistake == "host")
    std::printf("%d\n", Data[3]);

  if (Mistake != "leak")
    cudaFree(Data);
  if (Mistake == "freed")
    twice<<<1, Count>>>(Data);
  return cudaDeviceSynchronize();
}
