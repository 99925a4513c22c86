//===- Pipeline.h - Optimizing neutral IR ---------------------------------===//

#ifndef PTX2IR_TRANSFORMS_PIPELINE_H
#define PTX2IR_TRANSFORMS_PIPELINE_H

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace ptx2ir {

class PassRunner;
struct PassContext;

/// Moves what it can of local memory into registers. A variable may hold the
/// address of another, which can be followed only once the first has moved.
void promoteLocals(llvm::Function &F, const PassContext &Context);

/// LLVM's usual clean-up, less what would break code that counts on lockstep.
void simplifyThread(llvm::Function &F, const PassContext &Context);

/// The first steps of optimizeNeutral(), which inline and recover pointers.
/// Each access to memory that other threads can see is still as the PTX had it.
void exposePointers(llvm::Module &M, PassRunner &Passes);

/// Prepares the neutral module \p M for a target. At every \p OptLevel, each
/// function that reaches a convergent primitive is inlined unless it is
/// recursive or called through a pointer, the others lose `convergent`, and a
/// kernel ends by `ret` rather than Primitive::Exit.
void optimizeNeutral(llvm::Module &M, unsigned OptLevel, PassRunner &Passes);

} // namespace ptx2ir

#endif // PTX2IR_TRANSFORMS_PIPELINE_H
