//===- Chip.h - The machine that a kernel's waves see ---------------------===//

#ifndef PTX2IR_LIB_EMULATOR_CHIP_H
#define PTX2IR_LIB_EMULATOR_CHIP_H

#include "CodeObject.h"

namespace llvm {
class MCSubtargetInfo;
} // namespace llvm

namespace ptx2ir::emu {

constexpr unsigned MaxLanes = 64;
using LaneMask = uint64_t;

/// Where a wave keeps its special registers, after the numbered ones.
enum SpecialRegister : unsigned {
  VCC = 106,
  TTMP0 = 108,
  M0 = 124,
  EXEC = 126,
  FlatScratch = 128,
  SCC = 130,
  NumScalars,
};

/// What differs between processors, and what the descriptor has allotted.
struct Chip {
  Chip(const llvm::MCSubtargetInfo &Features, const Kernel &K);

  /// 9 for gfx942, 11 for gfx1100.
  unsigned Generation;
  unsigned WaveSize;
  uint32_t MaxLDSBytes;

  unsigned NumSGPRs, NumVGPRs;
  /// Accumulation registers follow the VGPRs.
  unsigned NumAGPRs = 0;

  /// v0 holds all three coordinates of a work item.
  bool PacksWorkItemId;
  /// Trap temporaries hold the workgroup's coordinates.
  bool HasArchitectedSGPRs;
  /// The kernel needn't set FLAT_SCRATCH.
  bool HasArchitectedScratch;
  /// A flat address of scratch names a lane.
  bool HasGlobalScratch;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_CHIP_H
