//===- KernelCompiler.h - One neutral kernel's entries on a CPU -----------===//

#ifndef PTX2IR_LIB_TARGET_CPU_KERNELCOMPILER_H
#define PTX2IR_LIB_TARGET_CPU_KERNELCOMPILER_H

#include "Descriptor.h"
#include "Passes.h"

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/Target/Target.h"

namespace ptx2ir::cpu {

/// What all kernels of a module are compiled with.
struct ModuleContext {
  const TargetOptions &Options;
  const llvm::TargetMachine &Machine;
  PassRunner &Passes;
  const Layout &Variables;
  const BlockingFunctions &Blocking;
  /// See numberSites().
  unsigned &LastSite;
};

/// Leaves \p Kernel as it is. The entries are not yet optimized.
CompiledKernel compileKernel(llvm::Function &Kernel,
                             const ModuleContext &Context);

/// Makes the function that runs a block from a copy of a neutral kernel, which
/// \p Thread describes, or says why it can't. The copy is erased.
llvm::Expected<llvm::Function *> compileFolded(const Environment &Thread,
                                               const FoldOptions &Options,
                                               PassRunner &Passes);

/// Makes the neutral function that \p Env describes run as one thread's.
void compilePerThread(const Environment &Env, const ModuleContext &Context);

/// Lowers the neutral body of the function that \p Env describes.
void lowerBody(const Environment &Env, PassRunner &Passes);

/// Makes a thread function for Fold call its warp routines as Fold asks. They
/// are new functions, which the caller erases when it is done with \p Thread.
llvm::SmallVector<llvm::Function *> copyWarpRoutines(const Environment &Thread,
                                                     PassRunner &Passes);

} // namespace ptx2ir::cpu

#endif // PTX2IR_LIB_TARGET_CPU_KERNELCOMPILER_H
