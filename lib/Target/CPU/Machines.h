//===- Machines.h - What differs from one CPU to the next -----------------===//

#ifndef PTX2IR_LIB_TARGET_CPU_MACHINES_H
#define PTX2IR_LIB_TARGET_CPU_MACHINES_H

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/Target/Target.h"

#include "llvm/TargetParser/Triple.h"

namespace ptx2ir::cpu {

llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
createCPUMachine(const llvm::Triple &TT, const TargetOptions &Options);

VectorUnit describeVectorUnit(const llvm::TargetMachine &Machine);

/// Whether the machine converts between half and float itself.
bool hasHalves(const llvm::TargetMachine &Machine);
/// Whether it has atomics of 128 bits.
bool hasWideAtomics(const llvm::TargetMachine &Machine);

/// Makes Primitive::Machine of each call of a builtin that the machine has a
/// shorter way for.
void chooseMachineOperations(llvm::Module &M,
                             const llvm::TargetMachine &Machine);
/// Replaces those, on scalars or vectors, with the machine's intrinsics.
/// \p LLVMVersion is as in TargetOptions.
void expandMachineOperations(llvm::Function &F,
                             const llvm::TargetMachine &Machine,
                             unsigned LLVMVersion);

/// These write the machine into the IR, so that clang needs no flags.
void describeMachineIn(llvm::Module &M, const llvm::TargetMachine &Machine);
void describeMachineIn(llvm::Function &F, const llvm::TargetMachine &Machine);

} // namespace ptx2ir::cpu

#endif // PTX2IR_LIB_TARGET_CPU_MACHINES_H
