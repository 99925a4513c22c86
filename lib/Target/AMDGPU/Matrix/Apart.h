//===- Apart.h - Products while the other warp may stand elsewhere --------===//
//
// MFMA writes all 64 lanes, whatever EXEC says, and LLVM may keep something
// else in the inactive lanes of a register. Its whole-wave mode saves those,
// but a reload that the register allocator puts within that mode overwrites
// others. So the mode is used only in a function that is too small to spill,
// and only if lanes are in fact missing.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_MATRIX_APART_H
#define PTX2IR_LIB_TARGET_AMDGPU_MATRIX_APART_H

#include "Units.h"

namespace ptx2ir::amdgpu {

/// Calls that function in place of UnitProduct::emit().
llvm::CallInst *callApart(LaneBuilder &B, Cores Kind, ptx2ir_product Form,
                          const std::array<Words, 3> &Operands);

/// Multiplies on the spot instead of making \p Call, where no lane is missing.
/// This splits the block.
void addShortcut(LaneBuilder &B, Cores Kind, ptx2ir_product Form,
                 llvm::CallInst &Call);

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_MATRIX_APART_H
