// Kernels that launch kernels. The orders are those of the programming guide's
// chapter on dynamic parallelism.

#include "check.h"

#include <cstring>

struct Log {
  int Count, Entries[16];

  bool is(std::initializer_list<int> Wanted) const {
    return Count == int(Wanted.size()) &&
           !std::memcmp(Entries, Wanted.begin(), Count * sizeof(int));
  }
};

__global__ void note(Log *L, int Value) {
  L->Entries[atomicAdd(&L->Count, 1)] = Value;
}

__global__ void noteWithChild(Log *L, int Value) {
  L->Entries[atomicAdd(&L->Count, 1)] = Value;
  note<<<1, 1, 0, cudaStreamFireAndForget>>>(L, Value + 1);
}

__global__ void order(Log *L) {
  noteWithChild<<<1, 1, 0, cudaStreamTailLaunch>>>(L, 5);
  note<<<1, 1, 0, cudaStreamTailLaunch>>>(L, 7);
  cudaStream_t S;
  cudaEvent_t E;
  cudaStreamCreateWithFlags(&S, cudaStreamNonBlocking);
  cudaEventCreateWithFlags(&E, cudaEventDisableTiming);
  noteWithChild<<<1, 1>>>(L, 1);
  cudaEventRecord(E);
  cudaStreamWaitEvent(S, E, 0);
  noteWithChild<<<1, 1, 0, S>>>(L, 3);
  cudaEventDestroy(E);
  cudaStreamDestroy(S);
}

static void testOrder() {
  Log *L = managed<Log>(1);
  order<<<1, 1>>>(L);
  note<<<1, 1>>>(L, 8);
  OK(cudaDeviceSynchronize());
  EXPECT(L->is({1, 2, 3, 4, 5, 6, 7, 8}));
}

__global__ void countDown(int *Count, int Left) {
  ++*Count;
  if (Left > 1)
    countDown<<<1, 1, 0, cudaStreamTailLaunch>>>(Count, Left - 1);
}

struct alignas(16) Wide {
  double Scale;
  char Extra;
};

__global__ void fillRow(char Tag, Wide W, int *Row) {
  extern __shared__ int Shared[];
  Shared[threadIdx.x] = int(W.Scale) * threadIdx.x + W.Extra + Tag;
  __syncthreads();
  Row[threadIdx.x] = Shared[blockDim.x - 1 - threadIdx.x];
}

/// Each lane asks for another shape.
__global__ void fillRows(int *Rows) {
  unsigned Width = threadIdx.x + 1;
  fillRow<<<1, Width, Width * sizeof(int)>>>(threadIdx.x, {3, 100},
                                             Rows + 40 * threadIdx.x);
}

static void testParameters() {
  int *Count = managed<int>(1), *Rows = managed<int>(40 * 40);
  countDown<<<1, 1>>>(Count, 20000);
  fillRows<<<1, 40>>>(Rows);
  OK(cudaDeviceSynchronize());
  EXPECT(*Count == 20000);
  for (int Y = 0; Y < 40; ++Y)
    for (int X = 0; X < 40; ++X)
      EXPECT(Rows[40 * Y + X] == (X <= Y ? 3 * (Y - X) + 100 + Y : 0));
}

__global__ void release(void *Block) { cudaFree(Block); }

__global__ void useMemory(int *Out) {
  int *Block;
  cudaMalloc(&Block, 64);
  cudaMemsetAsync(Block, 1, 64);
  cudaMemcpyAsync(Out, Block, 8, cudaMemcpyDeviceToDevice);
  release<<<1, 1>>>(Block);
  cudaFuncAttributes A;
  cudaFuncGetAttributes(&A, note);
  Out[2] = A.maxThreadsPerBlock;
  cudaDeviceGetAttribute(Out + 3, cudaDevAttrWarpSize, 0);
}

/// The last error belongs to each thread.
__global__ void misconfigure(int *Out) {
  release<<<1, threadIdx.x ? 2000 : 1>>>(nullptr);
  Out += 3 * threadIdx.x;
  Out[0] = cudaPeekAtLastError();
  Out[1] = cudaGetLastError();
  Out[2] = cudaGetLastError();
}

static void testCalls() {
  int *Out = managed<int>(10);
  useMemory<<<1, 1>>>(Out);
  misconfigure<<<1, 2>>>(Out + 4);
  OK(cudaDeviceSynchronize());
  const int Bad = cudaErrorInvalidConfiguration,
            Wanted[] = {0x01010101, 0x01010101, 1024, 32, 0, 0, 0, Bad, Bad, 0};
  EXPECT(!std::memcmp(Out, Wanted, sizeof Wanted));
}

__global__ void pollForChild(Log *L) {
  note<<<1, 1, 0, cudaStreamFireAndForget>>>(L, 1);
  while (!*static_cast<volatile int *>(L->Entries))
    ;
}

__global__ void launchFault() { note<<<1, 1>>>(nullptr, 0); }

int main() {
  testOrder();
  testParameters();
  testCalls();
  pollForChild<<<1, 1>>>(managed<Log>(1));
  OK(cudaDeviceSynchronize());
  launchFault<<<1, 1>>>();
  EXPECT(cudaDeviceSynchronize() == cudaErrorIllegalAddress);
  return Failures;
}
