//===- Passes.h - The steps from a neutral function to a CPU's ------------===//

#ifndef PTX2IR_LIB_TARGET_CPU_PASSES_H
#define PTX2IR_LIB_TARGET_CPU_PASSES_H

#include "Blocking.h"
#include "Environment.h"

namespace ptx2ir {
struct PassContext;
} // namespace ptx2ir

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace ptx2ir::cpu {

/// Adds the runtime's calls for lockstep to \p F, which is neutral but takes
/// its thread first, and lowers its polls, sleeps and activemasks. Sites are
/// numbered on from \p LastSite, as no two in a module may be alike.
void numberSites(llvm::Function &F, const BlockingFunctions &Blocking,
                 unsigned &LastSite);

/// Makes each function but the kernels take a `ptx2ir_thread *` first. Its
/// calls lack that argument until lowerPrimitives().
void addThreadParameters(llvm::Module &M);

/// Replaces primitives with reads of the environment and calls to the runtime,
/// but for those that Fold or numberSites() takes, and passes the thread on to
/// callees.
void lowerPrimitives(const Environment &Env);

/// Shows a debugger threadIdx, blockIdx, blockDim and gridDim in a function
/// that runs one thread.
void addDebugVariables(const Environment &Env);

/// Gives atomics and fences the two scopes that a CPU has.
void assignScopes(llvm::Function &F);
/// Expands the atomics that need no lock, and those that need a loop.
void expandAtomics(llvm::Function &F);
/// Makes each 128-bit atomic a plain access under one of the runtime's locks.
void lockWideAtomics(llvm::Function &F);

/// Rounds vectors toward zero, or to integers, with other operations.
void expandVectorTruncations(llvm::Function &F);

/// Moves the code of each function that is too large to compile quickly to
/// several new ones.
void cutHugeFunctions(llvm::Module &M, const PassContext &Context);
/// Cuts up the blocks that are too long to compile quickly.
void cutLongBlocks(llvm::Function &F);

/// Drops the NaN rule of each conversion in the neutral \p F that the machine
/// does that way itself.
void leaveConvertedNaNs(llvm::Function &F, const llvm::TargetMachine &Machine);

/// Makes the minima and maxima that ignore NaNs quicker, where it can.
void simplifyExtrema(llvm::Function &F, const llvm::TargetMachine &Machine);

/// Carries masks as vectors of i32.
void widenMasks(llvm::Function &F);

} // namespace ptx2ir::cpu

#endif // PTX2IR_LIB_TARGET_CPU_PASSES_H
