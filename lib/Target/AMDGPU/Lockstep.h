//===- Lockstep.h - The steps of fitLockstep() ----------------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_LOCKSTEP_H
#define PTX2IR_LIB_TARGET_AMDGPU_LOCKSTEP_H

#include "ptx2ir/Analysis/Waits.h"
#include "ptx2ir/Support/Diagnostics.h"

namespace ptx2ir::amdgpu {

// These three run in this order, each on branches that are no switches and
// loops in simple form, and return whether they have changed the control flow.

/// Makes the lanes that are on their way to their exit get there before the
/// rest of their wave goes on to a barrier or collective.
bool orderExits(llvm::Function &F, unsigned WaveSize,
                const WaitAnalysis &Waits);

/// Sees to it that no loop waits for ever for a lane that it holds up, or else
/// reports the loop.
bool releaseWaits(llvm::Function &F, unsigned WaveSize,
                  const WaitAnalysis &Waits, Diagnostics &Diags);

/// Reports each barrier and collective that is likely to be split, and makes
/// the others trap if they are.
bool checkSyncs(llvm::Function &F, unsigned WaveSize, Diagnostics &Diags);

/// Reports \p Problem at \p I, and that lockstep is the cause.
void refuseInLockstep(const llvm::Instruction &I, const llvm::Twine &Problem,
                      unsigned WaveSize, Diagnostics &Diags);

/// Copies \p Blocks, which lead to no others, for the lanes that come to the
/// first from \p Before. Returns the copy of that one. Where the originals
/// return, the copies go to \p End.
llvm::BasicBlock *copyTail(llvm::ArrayRef<llvm::BasicBlock *> Blocks,
                           const llvm::BasicBlock *Before,
                           llvm::BasicBlock *End);

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_LOCKSTEP_H
