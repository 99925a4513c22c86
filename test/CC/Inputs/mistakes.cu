// Mistakes in how a program uses memory and streams. With an argument, each is
// mended. The comments are for FileCheck.

#include "check.h"

#include <cooperative_groups.h>
#include <vector>

static bool Wrong;

template <typename Function> __global__ void run(Function Body) { Body(); }

template <typename Function> static void launch(cudaStream_t S, Function Body) {
  run<<<1, 1, 0, S>>>(Body);
}

/// It is freed only by a global's destructor, which is no leak.
static struct Scratch {
  ~Scratch() { cudaFree(Words); }
  int *Words;
} Spare;

static int *allocate(size_t Count = 4) {
  int *Words;
  OK(cudaMalloc(&Words, Count * sizeof(int)));
  return Words;
}

static cudaStream_t A, B;

static void order(cudaStream_t Earlier, cudaStream_t Later) {
  cudaEvent_t Event;
  OK(cudaEventCreate(&Event));
  OK(cudaEventRecord(Event, Earlier));
  OK(cudaStreamWaitEvent(Later, Event));
  OK(cudaEventDestroy(Event));
}

static void overrunFar() {
  int *First = allocate(), *Second = allocate(4096),
      *Used = Wrong ? First : Second;
  // CHECK: cu:[[#@LINE+3]]:{{.*}} error: out-of-bounds write {{.*}} (offset 8192 in device memory, which has 16 bytes)
  // CHECK: cu:[[#@LINE+2]]{{.*}} called from here, in 'overrunFar'
  // CHECK: note: the memory was allocated here, in 'allocate'
  launch(A, [=] __device__ { Used[2048] = 1; });
  OK(cudaFree(First)), OK(cudaFree(Second));
}

static void useAfterReallocation() {
  int *Old = allocate();
  OK(cudaFree(Old));
  int *New = allocate(), *Used = Wrong ? Old : New;
  // CHECK: cu:[[#@LINE+2]]:{{.*}} error: use after free: write
  // CHECK: cu:[[#@LINE-3]]{{.*}} note: the memory was freed here
  launch(A, [=] __device__ { *Used = 1; });
  OK(cudaFree(New));
}

static void useAfterStreamFree() {
  int *Old, *New;
  OK(cudaMallocAsync(&Old, 4, A));
  launch(A, [=] __device__ { *Old = 1; });
  OK(cudaFreeAsync(Old, A));
  OK(cudaMallocAsync(&New, 4, A));
  int *Used = Wrong ? Old : New;
  // CHECK: cu:[[#@LINE+2]]:{{.*}} error: use after free: write
  // CHECK: cu:[[#@LINE-4]]{{.*}} note: the memory was freed here, by a free on stream
  launch(A, [=] __device__ { *Used = 2; });
  OK(cudaFreeAsync(New, A));
}

static void useBeforeStreamAllocation() {
  int *Word;
  OK(cudaMallocAsync(&Word, 4, A));
  if (!Wrong)
    order(A, B);
  // CHECK: cu:[[#@LINE+1]]:{{.*}} error: race: nothing orders the allocation
  launch(B, [=] __device__ { *Word = 1; });
  OK(cudaFree(Word));
}

static void useAfterGraphFree() {
  cudaGraph_t Graph;
  cudaGraphExec_t Executable;
  int *Word;
  OK(cudaStreamBeginCapture(A, cudaStreamCaptureModeGlobal));
  OK(cudaMallocAsync(&Word, 4, A));
  if (Wrong)
    OK(cudaFreeAsync(Word, A));
  // CHECK: cu:[[#@LINE+1]]:{{.*}} error: use after free: write {{.*}} in a graph
  launch(A, [=] __device__ { *Word = 1; });
  OK(cudaStreamEndCapture(A, &Graph));
  OK(cudaGraphInstantiate(&Executable, Graph));
  OK(cudaGraphLaunch(Executable, A));
  if (!Wrong)
    OK(cudaFreeAsync(Word, A));
}

static void useHostMemory() {
  std::vector<int> Own(4, 7);
  int *Word = Own.data(), *Pinned;
  OK(cudaMallocHost(&Pinned, 4));
  *Pinned = 1;
  OK(cudaHostRegister(Word, 4, 0));
  if (Wrong)
    OK(cudaHostUnregister(Word));
  // CHECK: cu:[[#@LINE+1]]:{{.*}} error: invalid address: write {{.*}} host's own
  launch(A, [=] __device__ { *Word = *Pinned; });
  OK(cudaFreeHost(Pinned));
  if (!Wrong)
    OK(cudaHostUnregister(Word));
}

__device__ int Counter = 5;

static void touchVariable() {
  int *Address, Value;
  OK(cudaGetSymbolAddress((void **)&Address, Counter));
  OK(cudaMemcpyFromSymbol(&Value, Counter, sizeof Value));
  // CHECK: cu:[[#@LINE+1]]: error: host code touches {{.*}} (offset 0 in 'Counter', which has 4 bytes), in 'touchVariable'
  EXPECT((Wrong ? *Address : Value) == 5);
}

static void readCopyOfUnwritten() {
  int *From = allocate(), *To = allocate(), *Out = Spare.Words;
  OK(cudaMemset(To, 0, 16));
  OK(cudaMemset(From, 1, Wrong ? 12 : 16));
  OK(cudaMemcpy(To, From, 16, cudaMemcpyDefault));
  // CHECK: cu:[[#@LINE+1]]:{{.*}} error: {{.*}}unwritten{{.*}} (offset 12 in
  launch(nullptr, [=] __device__ { *Out = To[2] + To[3]; });
  OK(cudaFree(From)), OK(cudaFree(To));
}

static void copyBeforeKernelEnds() {
  int *Word = Spare.Words, Value;
  launch(A, [=] __device__ { *Word = 9; });
  if (!Wrong)
    order(A, nullptr);
  // CHECK: cu:[[#@LINE+2]]:{{.*}} error: race: read {{.*}} a copy on the default stream
  // CHECK: cu:[[#@LINE-4]]:{{.*}} note: nothing orders it after this write
  OK(cudaMemcpy(&Value, Word, sizeof Value, cudaMemcpyDeviceToHost));
}

/// The host passes one stream's signal on to the other.
static void signalThroughHost() {
  int *Word = Spare.Words;
  volatile int *Flags = managed<int>(2);
  bool Waits = !Wrong;
  launch(B, [=] __device__ {
    while (Waits && !Flags[1])
      ;
  });
  launch(B, [=] __device__ { ++*Word; });
  // CHECK: cu:[[#@LINE+2]]:{{.*}} error: race: write
  launch(A, [=] __device__ {
    *Word = 3;
    __threadfence_system();
    Flags[0] = 1;
  });
  while (!Flags[0])
    ;
  Flags[1] = 1;
  OK(cudaFree((void *)Flags));
}

/// A copy passes on what comes before it in its stream.
static void signalByCopy() {
  int *Word = Spare.Words, One = 1;
  volatile int *Flag = allocate();
  OK(cudaMemset((void *)Flag, 0, sizeof One));
  OK(cudaDeviceSynchronize());
  launch(Wrong ? B : nullptr, [=] __device__ { *Word = 5; });
  launch(A, [=] __device__ {
    while (!*Flag)
      ;
  });
  // CHECK: cu:[[#@LINE+1]]:{{.*}} error: race: write
  launch(A, [=] __device__ { *Word = 6; });
  OK(cudaMemcpy((void *)Flag, &One, sizeof One, cudaMemcpyDefault));
  OK(cudaFree((void *)Flag));
}

// CHECK: cu:[[#@LINE+1]]:{{.*}} error: race: {{.*}} on a stream of its parent's
__global__ void increment(int **Where) { ++**Where; }
__global__ void release(int **Where) { cudaFree(*Where); }

__global__ void parent(int **Where, bool Parts) {
  cudaMalloc(Where, sizeof(int));
  **Where = 0;
  increment<<<1, 1>>>(Where);
  increment<<<1, 1, 0, Parts ? cudaStreamFireAndForget : nullptr>>>(Where);
  release<<<1, 1, 0, cudaStreamTailLaunch>>>(Where);
}

static void launchSiblings() {
  int *Where = allocate();
  parent<<<1, 1>>>((int **)Where, Wrong);
  OK(cudaFree(Where));
}

__device__ int Left[4], Right[4];

static void overrunVariable() {
  int *First, *Second;
  OK(cudaGetSymbolAddress((void **)&First, Left));
  OK(cudaGetSymbolAddress((void **)&Second, Right));
  int *Used = (First < Second ? First : Second) + 3 + Wrong;
  // CHECK: cu:[[#@LINE+1]]:{{.*}} error: out-of-bounds write {{.*}} (offset 16 in '{{Left|Right}}'
  launch(A, [=] __device__ { *Used = 1; });
}

__constant__ int Factor;

static void replaceConstant() {
  static const int Next = 2;
  int *Out = Spare.Words;
  launch(A, [=] __device__ { *Out = Factor; });
  // CHECK: cu:[[#@LINE+1]]:{{.*}} error: race: write {{.*}} in 'Factor'
  OK(cudaMemcpyToSymbolAsync(Factor, &Next, 4, 0, cudaMemcpyDefault,
                             Wrong ? B : A));
}

__global__ void swapTwice(int *Words, bool Waits) {
  auto Grid = cooperative_groups::this_grid();
  Words[blockIdx.x] = 1;
  Grid.sync();
  int Other = Words[blockIdx.x ^ 1];
  if (Waits)
    Grid.sync();
  // CHECK: error: race: {{.*}} of 'swapTwice
  Words[blockIdx.x] = Other + 1;
  Grid.sync();
}

static void skipGridBarrier() {
  bool Waits = !Wrong;
  void *Arguments[] = {&Spare.Words, &Waits};
  OK(cudaLaunchCooperativeKernel(swapTwice, 2, 1, Arguments));
}

// CHECK: error: leak: 20 bytes of device memory were never freed, in 'allocate'
// CHECK: cu:[[#@LINE+2]]{{.*}} note: called from here, in 'leak'
// CHECK: the checks found 16 errors
static void leak() { Wrong ? allocate(5) : nullptr; }

int main(int Count, char **) {
  Wrong = Count == 1;
  Spare.Words = allocate();
  OK(cudaStreamCreateWithFlags(&A, cudaStreamNonBlocking));
  OK(cudaStreamCreateWithFlags(&B, cudaStreamNonBlocking));
  for (auto *Case :
       {overrunFar, useAfterReallocation, useAfterStreamFree,
        useBeforeStreamAllocation, useAfterGraphFree, useHostMemory,
        touchVariable, readCopyOfUnwritten, copyBeforeKernelEnds,
        signalThroughHost, signalByCopy, launchSiblings, overrunVariable,
        replaceConstant, skipGridBarrier, leak}) {
    Case();
    OK(cudaDeviceSynchronize());
  }
  std::puts(Failures ? "failed" : "finished");
}
