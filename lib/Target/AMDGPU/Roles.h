//===- Roles.h - Waits in a kernel whose warps specialize -----------------===//
//
// Such a kernel branches on the thread's index to give each warp its role. Only
// the block's shape says that this parts no warp, so it can't be proved that
// one role's wait holds up no lane of another. This is the best guess, which
// the kernel has to check as it runs.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_ROLES_H
#define PTX2IR_LIB_TARGET_AMDGPU_ROLES_H

#include "Bystanders.h"

#include "llvm/IR/Dominators.h"

namespace ptx2ir::amdgpu {

/// Whether \p F is a kernel that waits on an mbarrier, or has a barrier for
/// part of the block.
bool hasRoles(const llvm::Function &F);

class Roles {
public:
  Roles(llvm::Function &Kernel, const WaveOrder &Order, unsigned WaveSize);

  /// Whether the lanes that \p L holds up are unlikely to be needed for what
  /// \p Poll awaits.
  bool waitsForOtherWave(const llvm::Instruction &Poll,
                         const llvm::Loop &L) const;

private:
  bool hasOnSide(llvm::BasicBlock *Branch, unsigned Side,
                 bool (*Is)(const llvm::Instruction &)) const;
  bool facesSignal(const llvm::Loop &L) const;

  unsigned WaveSize;
  Bystanders Likely;
  llvm::DominatorTree Dominators;
};

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_ROLES_H
