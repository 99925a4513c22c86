//===- Targets.h - What the targets share ---------------------------------===//

#ifndef PTX2IR_LIB_TARGET_TARGETS_H
#define PTX2IR_LIB_TARGET_TARGETS_H

#include "ptx2ir/Target/Target.h"

#include "llvm/Target/TargetOptions.h"
#include "llvm/TargetParser/Triple.h"

namespace ptx2ir {

llvm::Expected<std::unique_ptr<Target>>
createAMDGPUTarget(const llvm::Triple &TT, const TargetOptions &Options);
llvm::Expected<std::unique_ptr<Target>>
createCPUTarget(const llvm::Triple &TT, const TargetOptions &Options);
llvm::Expected<std::unique_ptr<Target>>
createGenericTarget(const TargetOptions &Options);

/// Reports each kernel whose address is taken, and says if there was none.
bool checkKernelsAreNotCalled(llvm::Module &M, Diagnostics &Diags);

/// Reports the primitives that only CPUs have, and says if there were none.
bool checkNothingIsServed(llvm::Module &M, Diagnostics &Diags);

llvm::Expected<std::unique_ptr<Target>>
createNVPTXTarget(const TargetOptions &Options);

/// A code generator that never fuses a multiply and an add unless the IR allows
/// it. Fails if LLVM doesn't know the triple or the CPU.
llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
createMachine(const llvm::Triple &TT, llvm::StringRef CPU,
              llvm::StringRef Features, unsigned OptLevel,
              llvm::TargetOptions Settings = {});

/// The name for a private function that is made from \p Kernel.
std::string deriveName(const llvm::Function &Kernel, const llvm::Twine &Suffix);

} // namespace ptx2ir

#endif // PTX2IR_LIB_TARGET_TARGETS_H
