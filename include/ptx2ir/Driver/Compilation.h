//===- Compilation.h - Inputs, and all that can be made of them -----------===//

#ifndef PTX2IR_DRIVER_COMPILATION_H
#define PTX2IR_DRIVER_COMPILATION_H

#include "ptx2ir/Driver/Options.h"
#include "ptx2ir/Sema/Module.h"
#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace ptx2ir {

struct ReadOptions {
  /// Read only these kernels and what they need, so that an unsupported
  /// instruction in another does no harm. Empty means all.
  std::vector<std::string> Kernels;
  /// Hears of each message as it is made, in this and in later stages.
  MessageHandler Handler;
};

/// Owns its inputs, which are PTX files to link or one file of neutral IR, and
/// runs any stage on them any number of times. It prints nothing. One thread
/// may use it at a time, and different ones share nothing.
///
/// A stage fails with a MessageError if the input is at fault, and with an
/// OptionError if the request is. Any other error is the system's, or says that
/// the target has no such output.
class Compilation {
public:
  struct Place {
    std::string File;
    /// From 1, or 0 if there is no such place.
    unsigned Line = 0, Column = 0;
  };

  /// Checks and links copies of \p Inputs, whose names go into messages.
  static llvm::Expected<Compilation>
  read(llvm::ArrayRef<llvm::MemoryBufferRef> Inputs,
       const ReadOptions &Options = {});
  /// The same for files. The path "-" is standard input.
  static llvm::Expected<Compilation>
  readFiles(llvm::ArrayRef<std::string> Paths, const ReadOptions &Options = {});

  bool isNeutral() const { return IsNeutral; }
  /// The checked module. That of neutral IR has only the names of its kernels
  /// and variables.
  const ptx::Module &source() const { return *Source; }
  /// Where the Loc of an instruction, label, function or variable is.
  Place locate(llvm::SMLoc Loc) const;
  /// Holds the text that source() points into, and the messages.
  Diagnostics &diagnostics() { return *Diags; }
  const Diagnostics &diagnostics() const { return *Diags; }
  /// The warnings and remarks since this was last called, or a stage failed.
  std::vector<Message> takeMessages() { return Diags->takeMessages(); }

  /// What the ptx2ir program would write, from the cache if it can be.
  llvm::Expected<std::string> compile(const CompileOptions &Options = {});
  /// Reports what compile() would, short of generating code.
  llvm::Error check(const CompileOptions &Options = {});

  /// One thread's IR, the same for every target.
  llvm::Expected<std::unique_ptr<llvm::Module>>
  toNeutral(llvm::LLVMContext &Context, const CompileOptions &Options = {});
  /// The target's IR.
  llvm::Expected<std::unique_ptr<llvm::Module>>
  toTarget(llvm::LLVMContext &Context, const CompileOptions &Options = {});
  /// The target's IR from \p Neutral, which is from toNeutral() and may have
  /// been changed since. The result is a new module in the same context.
  llvm::Expected<std::unique_ptr<llvm::Module>>
  toTarget(const llvm::Module &Neutral, const CompileOptions &Options = {});
  /// A file of the kind Options.Emit from \p M, which toNeutral() made if that
  /// is a header or neutral IR, and otherwise toTarget(). This may change \p M.
  llvm::Expected<std::string> emit(llvm::Module &M,
                                   const CompileOptions &Options = {});

private:
  class Job;

  explicit Compilation(const ReadOptions &Options);
  llvm::Error load(llvm::ArrayRef<llvm::MemoryBufferRef> Inputs);

  std::unique_ptr<Diagnostics> Diags;
  std::unique_ptr<ptx::Module> Source;
  std::vector<std::string> Selected;
  bool IsNeutral = false;
};

} // namespace ptx2ir

#endif // PTX2IR_DRIVER_COMPILATION_H
