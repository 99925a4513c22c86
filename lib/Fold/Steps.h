//===- Steps.h - How an address moves from one use to the next ------------===//
//
// Unlike scalar evolution this ignores overflow, so it is only good for hints.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_FOLD_STEPS_H
#define PTX2IR_LIB_FOLD_STEPS_H

#include "LaneAnalysis.h"

namespace ptx2ir::fold {

/// A constant times some uniform values.
struct StepTerm {
  uint64_t Factor;
  llvm::SmallVector<llvm::Value *, 2> Values;
};

/// A sum of terms. It is empty if nothing is known.
struct Step : llvm::SmallVector<StepTerm, 2> {
  std::optional<int64_t> getConstant() const;
};

/// How much \p V grows in each iteration of \p L.
Step guessStep(llvm::Value *V, const llvm::Loop &L,
               const LaneAnalysis &Analysis);

/// How much greater \p V is in the next block of the grid.
Step guessBlockStep(llvm::Value *V, const LaneAnalysis &Analysis);

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_STEPS_H
