//===- Passes.h - The steps from neutral IR to NVPTX's --------------------===//

#ifndef PTX2IR_LIB_TARGET_NVPTX_PASSES_H
#define PTX2IR_LIB_TARGET_NVPTX_PASSES_H

#include "Chip.h"
#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/IR/IRBuilder.h"

namespace ptx2ir::nvptx {

/// Gives each variable the linkage that it has in \p Source, and an initializer
/// that keeps its layout once all pointers have 64 bits.
void adaptVariables(llvm::Module &M, const ptx::Module &Source,
                    Diagnostics &Diags);

/// Replaces \p Kernel with an entry that has the same name, parameter layout
/// and launch bounds.
llvm::Function *adaptKernel(llvm::Function &Kernel, const ptx::Module &Source);

/// Moves the stack to the generic space, and refuses the accesses that LLVM
/// would weaken or could not compile.
void adaptMemory(llvm::Function &F, const Chip &GPU, Diagnostics &Diags);

/// Keeps LLVM from undoing the order that lockstep gives plain accesses. The
/// PTX gains no instruction.
void fenceAccesses(llvm::Function &F);

/// Makes a native of each operation that is followed by its NaN rule.
void raiseArithmetic(llvm::Function &F);

void lowerPrimitives(llvm::Function &F, const Chip &GPU, Diagnostics &Diags);

/// Replaces the calls that createNative() made for textures and surfaces.
void lowerImages(llvm::Function &F, Chip &GPU);

/// Whether ptxas, by default, may fuse \p I with a neighbour, or across it.
bool mayBeFused(const ptx::Instruction &I);

/// Replaces the calls that createNative() made.
void lowerNatives(llvm::Function &F, Chip &GPU, bool IsRelaxed);

/// Hides from LLVM each operand of \p Operation on which it might fold it, as
/// the hardware's result for a NaN would then be lost.
void hideFoldableOperands(llvm::CallInst &Operation);

/// Rewrites fneg, fabs and copysign on integers. They keep a NaN's payload, and
/// the instructions that LLVM picks for them don't.
void expandSignOperations(llvm::Function &F);

/// Keeps LLVM from turning logic on integers back into those.
void hideSignMasks(llvm::Function &F);

} // namespace ptx2ir::nvptx

#endif // PTX2IR_LIB_TARGET_NVPTX_PASSES_H
