//===- Limits.h - The GPU that programs are told they have ----------------===//
//
// A CPU has few of these limits. They are enforced so that a launch which
// passes here would be accepted by a GPU. Those that vary are in GpuLimits.h.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_LIMITS_H
#define PTX2IR_LIB_CUDARUNTIME_LIMITS_H

#include "ptx2ir/Runtime/GpuLimits.h"
#include "ptx2ir/Runtime/abi.h"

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
constexpr int ImageHeight = 1 << 16, Layers = 2048, CubeLayers = 2046;
/// For a texture in pitched memory.
constexpr int PitchedHeight = 65000;
inline unsigned pitchedRowBytes() {
  return (device().SM >= 60 ? 2 << 20 : 1 << 20) - PitchAlignment;
}
inline unsigned imageWidth() { return device().SM >= 60 ? 1 << 17 : 1 << 16; }
inline unsigned volumeSide() { return device().SM >= 60 ? 1 << 14 : 1 << 12; }
/// Also the side of a mipmap, of what is gathered from, and of a surface of one
/// dimension, and the depth of a volume of half the usual side.
inline unsigned layerSide() { return device().SM >= 60 ? 1 << 15 : 1 << 14; }
inline unsigned linearTexels() { return device().SM >= 60 ? 1 << 28 : 1 << 27; }

} // namespace ptx2ir::cuda::limits

#endif // PTX2IR_LIB_CUDARUNTIME_LIMITS_H
