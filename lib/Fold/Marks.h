//===- Marks.h - What Fold's steps leave in the IR for one another --------===//

#ifndef PTX2IR_LIB_FOLD_MARKS_H
#define PTX2IR_LIB_FOLD_MARKS_H

#include "llvm/IR/IRBuilder.h"

#include <optional>

namespace ptx2ir::fold {

bool isSharedAccess(const llvm::Instruction &I);
bool isGridExtent(const llvm::Instruction &I);
bool isBlockIndex(const llvm::Instruction &I);
bool isUniformCall(const llvm::Instruction &I);
struct LikelyStep {
  unsigned Step, Run;
};
std::optional<LikelyStep> getLikelyStep(const llvm::Instruction &I);

/// Passes \p I's value to its users through a call that counts as varying.
void markVarying(llvm::Instruction &I);
bool isVaryingMark(const llvm::Value *V);

/// A loop that has been made a function, so as to run lane by lane.
void markSerialLoop(llvm::Function &F);
bool isSerialLoop(const llvm::CallInst &Call);

/// A stop that lets the parts of a split gang that are further behind go first.
void createCatchUp(llvm::Instruction &Before);
bool isCatchUp(const llvm::Instruction &I);

/// Why a gang stops to let the others run.
enum class Pause {
  Barrier, ///< Until the barrier that it has come to is complete.
  Turn,    ///< For one round.
  Blocked, ///< Until the runtime, which knows why, says so.
};

/// The operands of a pause, after its kind. The rest are for barriers.
enum PauseOperand { PauseNumber = 1, PauseThreads, PauseVotes };

/// A pause at a barrier returns the sum of the votes that gangs brought to it,
/// and one after a poll whether the gang is to split.
llvm::CallInst *createPause(llvm::IRBuilderBase &B, Pause Kind,
                            llvm::ArrayRef<llvm::Value *> Operands = {});
std::optional<Pause> getPause(const llvm::Instruction &I);

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_MARKS_H
