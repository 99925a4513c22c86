//===- NeutralFile.h - Neutral IR that stands without its PTX -------------===//

#ifndef PTX2IR_DRIVER_NEUTRALFILE_H
#define PTX2IR_DRIVER_NEUTRALFILE_H

#include "ptx2ir/Sema/Module.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ptx2ir {

class Diagnostics;

/// The options that a file's natives are still to be lowered with.
struct Arithmetic {
  bool Relaxed = false;
  unsigned TensorSM = 0;
};

/// Notes in \p Neutral, as `!ptx.source`, what a target would ask of \p Source.
void recordSource(const ptx::Module &Source, Arithmetic Rules,
                  llvm::Module &Neutral);
/// Removes that note.
void forgetSource(llvm::Module &Neutral);

struct NeutralFile {
  std::unique_ptr<llvm::Module> IR;
  /// The `.target`, the kernels and the variables, with no bodies or types.
  /// One more function, which is no kernel, has the instructions of the
  /// natives.
  std::unique_ptr<ptx::Module> Outline;
  Arithmetic Rules;
};

/// Reads and checks text or bitcode, or reports errors. Debug locations then
/// point into \p Input, unless \p KeepDebugInfo and it has its own.
std::optional<NeutralFile>
readNeutral(std::unique_ptr<llvm::MemoryBuffer> Input,
            llvm::LLVMContext &Context, bool KeepDebugInfo, Diagnostics &Diags);

} // namespace ptx2ir

#endif // PTX2IR_DRIVER_NEUTRALFILE_H
