//===- Stretches.h - A gang's code between its pauses ---------------------===//

#ifndef PTX2IR_LIB_FOLD_STRETCHES_H
#define PTX2IR_LIB_FOLD_STRETCHES_H

#include "Marks.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace ptx2ir::fold {

/// What a gang can run from its start, or from a pause, until the next pause.
/// Stretches may overlap.
struct Stretch {
  llvm::BasicBlock *Start;
  /// The pause before Start. The first stretch has none.
  llvm::CallInst *After = nullptr;
  /// Whether the pause's result is used. It is then read from outcome().
  bool ReadsOutcome = false;
  llvm::SmallSetVector<llvm::BasicBlock *, 8> Blocks;
};

/// Cuts a gang function at its pauses, and finds whether its gangs go *in
/// step*: all that have not finished always stand at the same barrier.
class Stretches {
public:
  /// Leaves only the allocas in \p Gang's entry block, and each pause last
  /// before the edge into a stretch.
  explicit Stretches(llvm::Function &Gang);

  llvm::ArrayRef<Stretch> all() const { return All; }
  /// The stretch that starts at \p BB, or that follows its pause, or else 0.
  unsigned startingAt(const llvm::BasicBlock *BB) const {
    return Starts.lookup(BB);
  }
  unsigned following(const llvm::BasicBlock *BB) const {
    return Stops.lookup(BB);
  }

  llvm::AllocaInst *outcome() const { return Outcome; }

  /// Whether gangs do more than take turns and meet at one barrier, so that the
  /// runtime must keep track of them unless they go in step.
  bool needsRuntime() const;
  bool inStep() const { return InStep; }
  /// Whether some gangs may finish while others go on to a barrier.
  bool mayFinishEarly() const { return MayFinishEarly; }
  /// Whether all gangs have the same \p V when they stand at a barrier.
  bool isCommon(const llvm::Value *V) const { return Common.contains(V); }

private:
  void cut(llvm::Function &Gang);
  bool isCompact() const;
  bool compareGangs(llvm::Function &Gang);

  llvm::SmallVector<Stretch, 0> All;
  llvm::DenseMap<const llvm::BasicBlock *, unsigned> Starts, Stops;
  llvm::SmallPtrSet<const llvm::Value *, 32> Common;
  llvm::AllocaInst *Outcome = nullptr;
  bool Arrives = false, InStep = false, MayFinishEarly = false;
};

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_STRETCHES_H
