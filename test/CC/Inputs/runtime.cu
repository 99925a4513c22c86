// What the CUDA runtime's documentation promises, and its errors.

#include "check.h"

#include <atomic>
#include <cassert>
#include <cooperative_groups.h>
#include <csignal>
#include <cstring>
#include <thread>

__constant__ int Table[4] = {1, 2, 3, 4};
__device__ int Counter = 7;
#ifndef __clang__ // It has no managed variables.
__managed__
#else
__device__
#endif
    int Shared = 5;

__global__ void useSymbols() { Counter += Table[3] + Shared++; }
__global__ void append(int *Digits, int Digit) {
  *Digits = *Digits * 10 + Digit;
}
__global__ void awaitFlag(volatile int *Flag) {
  while (!*Flag) {
  }
}
__global__ void __launch_bounds__(64) bounded() {}
__global__ void trap() { __trap(); }
__global__ void check(int Limit) { assert(threadIdx.x < Limit); }

__global__ void reverseDynamic(int *Data) {
  extern __shared__ int Staged[];
  Staged[threadIdx.x * 400] = Data[threadIdx.x];
  __syncthreads();
  Data[threadIdx.x] = Staged[(blockDim.x - 1 - threadIdx.x) * 400];
}

__global__ void rotate(int *Slots, int *Seen) {
  cooperative_groups::grid_group Grid = cooperative_groups::this_grid();
  int Rank = Grid.thread_rank();
  Slots[Rank] = Rank * Rank;
  Grid.sync();
  Seen[Rank] = Slots[(Rank + 100) % Grid.size()];
}

/// \p Error is returned once, and doesn't stick.
#define FAILS(Error, ...)                                                      \
  EXPECT((__VA_ARGS__) == (Error) && cudaPeekAtLastError() == (Error) &&       \
         cudaGetLastError() == (Error) && cudaGetLastError() == cudaSuccess)
#define LAUNCH_FAILS(Error, ...)                                               \
  FAILS(Error, (__VA_ARGS__, cudaPeekAtLastError()))

static void testOverlappingRows() {
  cudaMemcpy3DParms Copy = {};
  Copy.srcPtr = Copy.dstPtr = {managed<char>(4096), 64, 64, 2};
  Copy.dstPos = {60, 1, 0};
  Copy.extent = {16, 1, 1};
  Copy.kind = cudaMemcpyDefault;
  FAILS(cudaErrorInvalidValue, cudaMemcpy3D(&Copy));
  FAILS(cudaErrorInvalidValue, cudaMemset3D(Copy.dstPtr, 0, {64, 4, 2}));
}

static void testMemory() {
  char Host[2][3][4], Back[2][2][2] = {};
  for (int I = 0; I < 24; ++I)
    (&Host[0][0][0])[I] = I;
  cudaPitchedPtr Volume;
  OK(cudaMalloc3D(&Volume, {4, 3, 2}));
  cudaMemcpy3DParms In = {}, Out = {};
  In.srcPtr = {Host, 4, 4, 3};
  In.dstPtr = Out.srcPtr = Volume;
  In.extent = {4, 3, 2};
  In.kind = Out.kind = cudaMemcpyDefault;
  OK(cudaMemcpy3D(&In));
  OK(cudaMemset2D(Volume.ptr, Volume.pitch, 99, 3, 2));
  Out.srcPos = {2, 1, 0};
  Out.dstPtr = {Back, 2, 2, 2};
  Out.extent = {2, 2, 2};
  OK(cudaMemcpy3D(&Out));
  const char Expected[] = {99, 7, 10, 11, 18, 19, 22, 23};
  EXPECT(!std::memcmp(Back, Expected, 8));

  cudaPointerAttributes Is;
  OK(cudaPointerGetAttributes(&Is, (char *)Volume.ptr + 1));
  EXPECT(Is.type == cudaMemoryTypeDevice);
  OK(cudaHostRegister(Host, sizeof Host, 0));
  OK(cudaPointerGetAttributes(&Is, Host));
  EXPECT(Is.type == cudaMemoryTypeHost);
  FAILS(cudaErrorHostMemoryAlreadyRegistered, cudaHostRegister(Host[1], 1, 0));
  OK(cudaHostUnregister(Host));
  FAILS(cudaErrorHostMemoryNotRegistered, cudaHostUnregister(Host));

  void *Small;
  FAILS(cudaErrorMemoryAllocation, cudaMalloc(&Small, ~size_t(0)));
  OK(cudaMalloc(&Small, 8));
  FAILS(cudaErrorInvalidValue, cudaMemcpy(Small, Host, 9, cudaMemcpyDefault));
  FAILS(cudaErrorInvalidValue, cudaMemset(Small, 0, 9));
  FAILS(cudaErrorInvalidValue,
        cudaMemcpy(Back, Host, 8, cudaMemcpyHostToDevice));
  FAILS(cudaErrorInvalidMemcpyDirection,
        cudaMemcpy(Small, Host, 8, cudaMemcpyKind(7)));
  FAILS(cudaErrorInvalidPitchValue,
        cudaMemcpy2D(Small, 2, Host, 4, 4, 2, cudaMemcpyDefault));
  FAILS(cudaErrorInvalidValue, cudaFreeHost(Small));
  OK(cudaFree(Small));
  FAILS(cudaErrorInvalidValue, cudaFree(Small));
  OK(cudaFree(Volume.ptr));
}

static void testSymbols() {
  int Value = 40;
  OK(cudaMemcpyToSymbol(Table, &Value, 4, 12));
  useSymbols<<<1, 1>>>();
  OK(cudaMemcpyFromSymbol(&Value, Counter, 4));
  EXPECT(Value == 7 + 40 + 5);
#ifndef __clang__
  EXPECT(Shared == 6);
#endif
  FAILS(cudaErrorInvalidValue, cudaMemcpyToSymbol(Table, &Value, 4, 13));
  FAILS(cudaErrorInvalidSymbol, cudaMemcpyToSymbol(Value, &Value, 4));
}

static void testStreams() {
  int *Digits = managed<int>(1);
  volatile int *Flag = managed<int>(1);
  cudaStream_t First, Second, Apart;
  cudaEvent_t Event, Unused;
  OK(cudaStreamCreate(&First));
  OK(cudaStreamCreate(&Second));
  OK(cudaStreamCreateWithFlags(&Apart, cudaStreamNonBlocking));
  OK(cudaEventCreate(&Event));
  OK(cudaEventCreate(&Unused));

  // All but the non-blocking stream is held up behind the first kernel.
  awaitFlag<<<1, 1, 0, First>>>(Flag);
  append<<<1, 1, 0, First>>>(Digits, 2);
  OK(cudaEventRecord(Event, First));
  OK(cudaStreamWaitEvent(Second, Event));
  append<<<1, 1, 0, Second>>>(Digits, 3);
  append<<<1, 1>>>(Digits, 4);
  OK(cudaLaunchHostFunc(
      First, [](void *Data) { *(int *)Data = *(int *)Data * 10 + 5; }, Digits));
  append<<<1, 1, 0, Apart>>>(Digits, 1);
  OK(cudaStreamSynchronize(Apart));
  EXPECT(cudaStreamQuery(Second) == cudaErrorNotReady);
  EXPECT(cudaEventQuery(Event) == cudaErrorNotReady);
  OK(cudaGetLastError());
  *Flag = 1;
  OK(cudaDeviceSynchronize());
  EXPECT(*Digits == 12345);

  float Time;
  FAILS(cudaErrorInvalidResourceHandle,
        cudaEventElapsedTime(&Time, Event, Unused));
  OK(cudaStreamDestroy(First));
  FAILS(cudaErrorInvalidResourceHandle, cudaStreamSynchronize(First));
}

static void testLaunches() {
  FAILS(cudaErrorInvalidDevice, cudaSetDevice(1));
  LAUNCH_FAILS(cudaErrorInvalidConfiguration, useSymbols<<<0, 1>>>());
  LAUNCH_FAILS(cudaErrorInvalidConfiguration, useSymbols<<<1, 1025>>>());
  LAUNCH_FAILS(cudaErrorInvalidValue, bounded<<<1, 65>>>());
  FAILS(cudaErrorInvalidDeviceFunction,
        cudaLaunchKernel((void *)testMemory, 1, 1, nullptr, 0, nullptr));
  cudaSetDevice(1);
  std::thread([] { OK(cudaGetLastError()); }).join();
  EXPECT(!std::strcmp(cudaGetErrorName(cudaGetLastError()),
                      "cudaErrorInvalidDevice"));

  // More than 48 KiB of shared memory has to be asked for.
  int *Data = managed<int>(256), *Seen = managed<int>(256);
  Data[1] = 8;
  LAUNCH_FAILS(cudaErrorInvalidValue, reverseDynamic<<<1, 32, 51200>>>(Data));
  OK(cudaFuncSetAttribute(reverseDynamic,
                          cudaFuncAttributeMaxDynamicSharedMemorySize, 51200));
  reverseDynamic<<<1, 32, 51200>>>(Data);
  OK(cudaDeviceSynchronize());
  EXPECT(Data[30] == 8 && Data[1] == 0);

  void *Arguments[] = {&Data, &Seen};
  OK(cudaLaunchCooperativeKernel((void *)rotate, 4, 64, Arguments));
  OK(cudaDeviceSynchronize());
  for (int I = 0; I < 256; ++I)
    EXPECT(Seen[I] == (I + 100) % 256 * ((I + 100) % 256));
  int Blocks, SMs;
  OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&Blocks, rotate, 64, 0));
  OK(cudaDeviceGetAttribute(&SMs, cudaDevAttrMultiProcessorCount, 0));
  FAILS(cudaErrorCooperativeLaunchTooLarge,
        cudaLaunchCooperativeKernel((void *)rotate, Blocks * SMs + 1, 64,
                                    Arguments));
}

static void expectSticky(cudaError_t Error) {
  static std::atomic<cudaError_t> Told;
  OK(cudaStreamAddCallback(
      nullptr, [](cudaStream_t, cudaError_t Status, void *) { Told = Status; },
      nullptr, 0));
  void *Memory;
  EXPECT(cudaDeviceSynchronize() == Error && Told == Error);
  EXPECT(cudaGetLastError() == Error && cudaMalloc(&Memory, 1) == Error);
  OK(cudaDeviceReset());
  int Value = 0;
  OK(cudaMemcpyFromSymbol(&Value, Counter, 4));
  EXPECT(Value == 7);
}

__global__ void overrun(char *Bytes) { Bytes[threadIdx.x] = -1; }

// It must not damage the C heap.
static void testSmallOverruns() {
  char *Buffers[64];
  for (char *&Buffer : Buffers) {
    OK(cudaMalloc(&Buffer, 100));
    overrun<<<1, 1024>>>(Buffer);
    OK(cudaDeviceSynchronize());
  }
  for (char *Buffer : Buffers)
    OK(cudaFree(Buffer));
}

int main() {
  testMemory();
  testSmallOverruns();
  testOverlappingRows();
  testSymbols();
  testStreams();
  testLaunches();
  // As a test framework does, when it restores what it found at the start.
  std::signal(SIGSEGV, SIG_DFL);
  append<<<1, 1>>>(nullptr, 1);
  expectSticky(cudaErrorIllegalAddress);
  trap<<<1, 1>>>();
  expectSticky(cudaErrorLaunchFailure);
  check<<<1, 4>>>(3);
  expectSticky(cudaErrorAssert);
  return Failures != 0;
}
