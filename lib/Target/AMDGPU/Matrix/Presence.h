//===- Presence.h - Which lanes of a wave run a block ---------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_MATRIX_PRESENCE_H
#define PTX2IR_LIB_TARGET_AMDGPU_MATRIX_PRESENCE_H

#include "llvm/ADT/SmallPtrSet.h"

namespace llvm {
class BasicBlock;
class Function;
} // namespace llvm

namespace ptx2ir::amdgpu {

/// For the groups of \p Lanes threads, which are one warp or two.
class Presence {
public:
  Presence(llvm::Function &F, unsigned Lanes);

  /// Whether the threads that a group started with run \p BB all or none.
  bool isTogether(const llvm::BasicBlock *BB) const {
    return !Parted.contains(BB);
  }
  /// Whether some may stand elsewhere, and still need their registers.
  bool hasBystanders(const llvm::BasicBlock *BB) const {
    return Watched.contains(BB);
  }

private:
  llvm::SmallPtrSet<const llvm::BasicBlock *, 16> Parted, Watched;
};

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_MATRIX_PRESENCE_H
