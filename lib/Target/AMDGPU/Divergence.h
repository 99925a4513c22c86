//===- Divergence.h - Where the lanes of a wave may be apart --------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_DIVERGENCE_H
#define PTX2IR_LIB_TARGET_AMDGPU_DIVERGENCE_H

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class BasicBlock;
class Function;
class Instruction;
} // namespace llvm

namespace ptx2ir::amdgpu {

enum class Divergence {
  /// In some launch.
  Possible,
  /// Even if each row of the block fills whole groups of lanes.
  InWholeRows,
  /// Even if, besides, whatever can't be followed through memory or a call is
  /// the same in all of a group's lanes.
  Likely,
};

/// The blocks of the neutral function \p F whose branch may part a group of
/// \p Lanes threads, which is one warp or two.
llvm::SmallVector<const llvm::BasicBlock *>
findDivergentBranches(llvm::Function &F, unsigned Lanes, Divergence Kind);

/// Likewise, the barriers for part of the block whose number or thread count
/// may differ within a group.
llvm::SmallVector<const llvm::Instruction *>
findDivergentBarriers(llvm::Function &F, unsigned Lanes, Divergence Kind);

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_DIVERGENCE_H
