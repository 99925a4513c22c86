//===- Limits.h - The GPU that programs are told they have ----------------===//
//
// A CPU has few of these limits. They are enforced so that a launch which
// passes here would be accepted by a GPU. Those that vary are in GpuLimits.h.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_LIMITS_H
#define PTX2IR_LIB_CUDARUNTIME_LIMITS_H

#include "ptx2ir/Runtime/abi.h"
#include "ptx2ir/Support/GpuLimits.h"

#include <climits>

namespace ptx2ir::cuda::limits {

/// Those of the program's architecture.
const GpuLimits &device();

constexpr int WarpSize = 32;
constexpr int BlockThreads = PTX2IR_MAX_BLOCK_THREADS,
              BlockZ = PTX2IR_MAX_BLOCK_Z;
constexpr int GridX = PTX2IR_MAX_GRID_X, GridYZ = PTX2IR_MAX_GRID_YZ;
constexpr int PortableClusterBlocks = 8;
constexpr int RegistersPerSM = 65536;
constexpr unsigned StackPerThread = 512 << 10;

constexpr int Alignment = 512, PitchAlignment = 32;
constexpr int ImageWidth = 1 << 17, ImageHeight = 1 << 16;
constexpr int VolumeSide = 1 << 14, LayerSide = 1 << 15, Layers = 2048;
constexpr int LinearTexels = 1 << 28;

} // namespace ptx2ir::cuda::limits

#endif // PTX2IR_LIB_CUDARUNTIME_LIMITS_H
