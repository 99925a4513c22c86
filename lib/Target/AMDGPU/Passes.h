//===- Passes.h - The steps from neutral IR to an AMD GPU's ---------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_PASSES_H
#define PTX2IR_LIB_TARGET_AMDGPU_PASSES_H

#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/IR/Module.h"

namespace ptx2ir::amdgpu {

struct Chip;

/// Makes \p M right when \p WaveSize lanes run in lockstep. It reports what
/// can't be, and makes a kernel trap where only run time can tell.
void fitLockstep(llvm::Module &M, unsigned WaveSize, PassRunner &Passes);

/// Puts the matrix instructions of \p Machine, if it has any, in place of the
/// products in \p F that need not be exact. It follows fitLockstep().
void useMatrixCores(llvm::Function &F, const llvm::TargetMachine &Machine,
                    PassRunner &Passes);

/// Turns the 32-bit addresses of constants and kernel parameters into offsets
/// from 64-bit bases. Afterwards nothing uses a kernel's arguments by name.
void lowerWindows(llvm::Module &M, const llvm::DataLayout &Layout,
                  Diagnostics &Diags);

/// Expands atomic sums of floats, and gives the scopes their names here.
void lowerAtomics(llvm::Function &F, Diagnostics &Diags);

/// Replaces the barriers in \p F if it is a kernel. This adds other primitives.
void lowerBarriers(llvm::Function &F, unsigned WaveSize);

/// Makes Primitive::Machine of each dp4a that \p Machine has an instruction
/// for.
void chooseDotProducts(llvm::Module &M, const llvm::TargetMachine &Machine);
/// Replaces that primitive with the instruction.
void expandDotProducts(llvm::Module &M, const llvm::TargetMachine &Machine);

/// Keeps LLVM from the wrong code that it is known to generate. This goes last.
void workRoundCodeGen(llvm::Function &F);
/// Whether the code for \p F may still be wrong if it is generated at -O0.
bool needsOptimizingCodeGen(const llvm::Function &F);

/// Replaces the primitives in \p F with intrinsics, or reports why it can't.
void lowerPrimitives(llvm::Function &F, unsigned WaveSize, Diagnostics &Diags);

/// Replaces each call through a pointer with a choice among direct calls.
void makeCallsDirect(llvm::Module &M);

/// Gives each kernel with recursion or `alloca` room for them, and makes it
/// trap if that runs out. All calls must be direct.
void boundStacks(llvm::Module &M);

/// Makes a lane of a kernel trap before others can wait for it.
void trapInPlace(llvm::Function &F);

/// Puts the symbol `trap N: REASON` before each trap that has a reason as its
/// annotation.
void labelTraps(llvm::Function &F);

/// Moves the traps to a function of their own, if \p Machine needs that.
void outlineTraps(llvm::Module &M, const llvm::TargetMachine &Machine);

/// Reports the kernels whose variables need more LDS than the machine of \p
/// Passes has.
void checkSharedSize(llvm::Module &M, PassRunner &Passes);

/// Reports the kernels whose variables need more scratch memory than \p GPU
/// gives a lane. All calls must be direct.
void checkLocalSize(llvm::Module &M, const Chip &GPU, Diagnostics &Diags);

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_PASSES_H
