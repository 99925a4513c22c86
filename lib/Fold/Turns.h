//===- Turns.h - Loops in which gangs take turns --------------------------===//

#ifndef PTX2IR_LIB_FOLD_TURNS_H
#define PTX2IR_LIB_FOLD_TURNS_H

#include "LaneAnalysis.h"

namespace ptx2ir::fold {

/// Whether \p L walks through memory in steps of the whole grid, or maps it in
/// steps of a block. Gangs then pause after each iteration, so that memory is
/// read in order.
bool takesTurns(const llvm::Loop &L, const LaneAnalysis &Analysis);

/// Whether one gang of \p Thread may start before another has finished. It is
/// only asked of a function with allocas.
bool mayPause(llvm::Function &Thread);

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_TURNS_H
