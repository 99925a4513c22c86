//===- Compile.h - Translating a back end's kernel ------------------------===//

#ifndef PTX2IR_LIB_HARNESS_COMPILE_H
#define PTX2IR_LIB_HARNESS_COMPILE_H

#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Harness/Backend.h"

namespace ptx2ir {

/// Compiles the kernel, and gives its code to \p Use. Returns false after
/// reporting the errors of either.
bool compileKernel(
    const BackendContext &Context, const TargetOptions &Options,
    CodeFormat Format,
    llvm::function_ref<llvm::Error(llvm::StringRef Code, Target &)> Use);

/// The same for an object, which Clang generates if \p Options name a version
/// of LLVM.
Outcome buildObject(
    const BackendContext &Context, const TargetOptions &Options,
    llvm::function_ref<llvm::Error(llvm::StringRef Object, Target &)> Use);

/// The kernel's code, or nothing after reporting errors.
std::optional<std::string> compileKernel(const BackendContext &Context,
                                         const TargetOptions &Options,
                                         CodeFormat Format);

} // namespace ptx2ir

#endif // PTX2IR_LIB_HARNESS_COMPILE_H
