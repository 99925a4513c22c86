//===- Compile.h - Translating a back end's kernel ------------------------===//

#ifndef PTX2IR_LIB_HARNESS_COMPILE_H
#define PTX2IR_LIB_HARNESS_COMPILE_H

#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Harness/Backend.h"

namespace ptx2ir {

/// Compiles the kernel to an object, with Clang if \p Options name a version of
/// LLVM, and gives that to \p Use. It reports the errors of either.
Outcome buildObject(
    const BackendContext &Context, const TargetOptions &Options,
    llvm::function_ref<llvm::Error(llvm::StringRef Object, Target &)> Use);

/// The kernel's code, or nothing after reporting errors.
std::optional<std::string> compileKernel(const BackendContext &Context,
                                         const TargetOptions &Options,
                                         CodeFormat Format);

} // namespace ptx2ir

#endif // PTX2IR_LIB_HARNESS_COMPILE_H
