//===- GpuLimits.h - The limits that differ between NVIDIA's GPUs ---------===//
//
// They are from the table of compute capabilities in CUDA's programming guide,
// and agree with the toolkit's cuda_occupancy.h and with what ptxas accepts.
// The CUDA runtime includes this, so it needs no LLVM.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_RUNTIME_GPULIMITS_H
#define PTX2IR_RUNTIME_GPULIMITS_H

namespace ptx2ir {

/// The shared memory that a block may have without asking for more.
constexpr int DefaultSharedPerBlock = 48 << 10;
constexpr int MaxConstantBytes = 64 << 10;

struct GpuLimits {
  /// Such as 86.
  unsigned SM;
  /// What one multiprocessor holds. Barriers are counted only from sm_90 on.
  int Threads, Blocks, SharedKiB, Barriers;
  int RegistersPerBlock;
  /// The most blocks in a cluster, for a kernel that needn't be portable.
  int ClusterBlocks;

  constexpr int sharedPerSM() const { return SharedKiB << 10; }
  /// What the driver takes of that for each block.
  constexpr int reservedShared() const { return SM >= 80 ? 1 << 10 : 0; }
  /// The most that a block may ask for.
  constexpr int sharedPerBlock() const {
    return SM >= 70 ? sharedPerSM() - reservedShared() : DefaultSharedPerBlock;
  }
};

// clang-format off
constexpr GpuLimits KnownGpus[] = {
  // SM Threads Blocks Shared Barriers Registers Cluster
  { 50,   2048,    32,    64,       0,    65536,      1},
  { 52,   2048,    32,    96,       0,    65536,      1},
  { 53,   2048,    32,    64,       0,    32768,      1},
  { 60,   2048,    32,    64,       0,    65536,      1},
  { 61,   2048,    32,    96,       0,    65536,      1},
  { 62,   2048,    32,    64,       0,    32768,      1},
  { 70,   2048,    32,    96,       0,    65536,      1},
  { 72,   2048,    32,    96,       0,    65536,      1},
  { 75,   1024,    16,    64,       0,    65536,      1},
  { 80,   2048,    32,   164,       0,    65536,      1},
  { 86,   1536,    16,   100,       0,    65536,      1},
  { 87,   1536,    16,   164,       0,    65536,      1},
  { 88,   1536,    16,   100,       0,    65536,      1},
  { 89,   1536,    24,   100,       0,    65536,      1},
  { 90,   2048,    32,   228,      64,    65536,     16},
  {100,   2048,    32,   228,      64,    65536,     16},
  {101,   1536,    24,   228,      24,    65536,      8},
  {103,   2048,    32,   228,      64,    65536,     16},
  {110,   1536,    24,   228,      24,    65536,      8},
  {120,   1536,    24,   100,      24,    65536,      8},
  {121,   1536,    24,   100,      24,    65536,      8}};
// clang-format on

/// Those of the newest GPU up to \p SM, or else of the oldest.
constexpr const GpuLimits &limitsOf(unsigned SM) {
  const GpuLimits *Found = KnownGpus;
  for (const GpuLimits &Gpu : KnownGpus)
    if (Gpu.SM <= SM)
      Found = &Gpu;
  return *Found;
}

} // namespace ptx2ir

#endif // PTX2IR_RUNTIME_GPULIMITS_H
