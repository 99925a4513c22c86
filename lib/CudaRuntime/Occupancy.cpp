//===- Occupancy.cpp - How many blocks a multiprocessor holds -------------===//

#include "Occupancy.h"
#include "Limits.h"

#include <algorithm>

using namespace ptx2ir;
using namespace ptx2ir::cuda;
using namespace ptx2ir::cuda::limits;

static_assert(std::ranges::all_of(KnownGpus, [](const GpuLimits &Gpu) {
  return Gpu.Threads <= PTX2IR_THREADS_PER_SM &&
         Gpu.Blocks <= PTX2IR_BLOCKS_PER_SM &&
         Gpu.sharedPerSM() <= PTX2IR_SHARED_PER_SM;
}));

static size_t roundUp(size_t Value, size_t Unit) {
  return (Value + Unit - 1) / Unit * Unit;
}

static int warpsIn(unsigned Threads) {
  return int(roundUp(Threads, WarpSize) / WarpSize);
}

//===----------------------------------------------------------------------===//
// Registers
//===----------------------------------------------------------------------===//

/// How many warps of \p K fit in so many \p Registers, which belong in equal
/// shares to \p Schedulers. A warp takes all its own from one of those.
static int warpsThatFit(const Kernel &K, int Registers, int Schedulers) {
  int PerWarp = int(roundUp(size_t(K.Resources.Registers) * WarpSize, 256));
  return Registers / Schedulers / PerWarp * Schedulers;
}

static unsigned threadsThatFit(const Kernel &K) {
  return warpsThatFit(K, device().RegistersPerBlock, /*Schedulers=*/4) *
         WarpSize;
}

unsigned cuda::maxThreads(const Kernel &K) {
  return std::min(K.Outline.max_threads, threadsThatFit(K));
}

//===----------------------------------------------------------------------===//
// Shared memory
//===----------------------------------------------------------------------===//

size_t cuda::staticShared(const Kernel &K) {
  return std::max(K.Outline.declared_shared_bytes, K.Resources.SharedBytes);
}

size_t cuda::maxDynamicShared(const Kernel &K) {
  int Requested = K.MaxDynamicShared;
  return Requested >= 0
             ? Requested
             : std::max(DefaultSharedPerBlock - int(staticShared(K)), 0);
}

static size_t sharedUnit() { return device().SM >= 80 ? 128 : 256; }

/// From sm_70 on, shared memory is carved out of the cache, in one of a few
/// sizes. This is the least of them that has \p Bytes.
static size_t carveOut(size_t Bytes) {
  const GpuLimits &Gpu = device();
  if (Gpu.SM >= 70)
    for (size_t KiB : {0, 8, 16, 32, 64, 100, 132, 164, 196})
      if (KiB << 10 >= Bytes && (Gpu.SM != 75 || KiB >= 32))
        return std::min<size_t>(KiB << 10, Gpu.sharedPerSM());
  return Gpu.sharedPerSM();
}

/// What a multiprocessor has for \p K, unless one block needs more.
static size_t preferredShared(const Kernel &K) {
  int Percent = K.Carveout;
  if (Percent < 0) {
    cudaFuncCache Cache = K.Cache ? K.Cache : currentContext().Cache;
    Percent = Cache == cudaFuncCachePreferL1      ? 0
              : Cache == cudaFuncCachePreferEqual ? 50
                                                  : 100;
  }
  return carveOut(device().sharedPerSM() * Percent / 100);
}

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

int cuda::blocksPerSMIgnoringRegisters(const Kernel &K, unsigned Threads,
                                       size_t SharedBytes) {
  if (!Threads || Threads > BlockThreads || SharedBytes > maxDynamicShared(K))
    return 0;
  const GpuLimits &Gpu = device();
  int Blocks = std::min(Gpu.Blocks, warpsIn(Gpu.Threads) / warpsIn(Threads));
  if (Gpu.Barriers && K.Resources.Barriers)
    Blocks = std::min<int>(Blocks, Gpu.Barriers / K.Resources.Barriers);
  if (size_t Bytes = roundUp(
          Gpu.reservedShared() + staticShared(K) + SharedBytes, sharedUnit()))
    Blocks = std::min(
        Blocks, int(std::max(preferredShared(K), carveOut(Bytes)) / Bytes));
  return Blocks;
}

int cuda::blocksPerSM(const Kernel &K, unsigned Threads, size_t SharedBytes) {
  if (!Threads || Threads > threadsThatFit(K))
    return 0;
  int Warps = warpsThatFit(K, RegistersPerSM, device().SM == 60 ? 2 : 4);
  return std::min(Warps / warpsIn(Threads),
                  blocksPerSMIgnoringRegisters(K, Threads, SharedBytes));
}

cudaError_t cuda::getOccupancy(const Kernel &K, int Threads, size_t SharedBytes,
                               unsigned Flags, int *Blocks) {
  if (Threads <= 0 || Flags & ~cudaOccupancyDisableCachingOverride)
    return cudaErrorInvalidValue;
  return give(Blocks, blocksPerSM(K, Threads, SharedBytes));
}

cudaError_t cuda::getAvailableShared(const Kernel &K, int Blocks, int Threads,
                                     size_t *Bytes) {
  if (Blocks <= 0 || Threads <= 0 || blocksPerSM(K, Threads, 0) < Blocks)
    return cudaErrorInvalidValue;
  size_t All = Blocks == 1 ? device().sharedPerSM()
                           : std::max(preferredShared(K), carveOut(1));
  size_t Share = All / Blocks / sharedUnit() * sharedUnit();
  return give(Bytes, std::min(maxDynamicShared(K), Share - staticShared(K)));
}
