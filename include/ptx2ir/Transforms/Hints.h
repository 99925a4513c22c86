//===- Hints.h - Removing the project's own metadata ----------------------===//

#ifndef PTX2IR_TRANSFORMS_HINTS_H
#define PTX2IR_TRANSFORMS_HINTS_H

namespace llvm {
class Module;
} // namespace llvm

namespace ptx2ir {

/// Removes `!ptx.*` and `!fold.*`, which mean nothing to the user's compiler.
void stripHints(llvm::Module &M);

} // namespace ptx2ir

#endif // PTX2IR_TRANSFORMS_HINTS_H
