//===- Instructions.h - The families of instructions ----------------------===//
//
// Each family binds a statement to what a wave does for it, or returns null
// and takes no modifier if the statement is not one of its own. Chips rename
// and encode an instruction anew, but what it does is written once.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_EMULATOR_INSTRUCTIONS_H
#define PTX2IR_LIB_EMULATOR_INSTRUCTIONS_H

#include "Statement.h"

#include "llvm/ADT/FunctionExtras.h"

namespace ptx2ir::emu {

class Wave;
using Action = llvm::unique_function<void(Wave &) const>;

/// Branches, waits, barriers and hardware registers.
Action bindControl(Statement &S);
/// What moves data between lanes, or between a lane and a scalar register.
Action bindCrossLane(Statement &S);
/// MFMA and WMMA.
Action bindMatrix(Statement &S);
/// Loads, stores, atomics and cache controls.
Action bindMemoryAccess(Statement &S);
Action bindScalarALU(Statement &S);
/// One statement, or the two of a dual instruction.
Action bindVectorALU(llvm::MutableArrayRef<Statement> Statements);

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_INSTRUCTIONS_H
