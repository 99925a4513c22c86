//===- Program.h - A module whose kernels are translated one by one -------===//
//
// The variables are translated at once, into an object called the core. Each
// kernel then gets an object of its own for each shape of block, which refers
// to those.
//
// A pointer to a function may pass from one kernel to another in memory, and
// how a function is compiled depends on all that might call it. So the kernels
// that use such pointers are in the core too.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_JIT_PROGRAM_H
#define PTX2IR_JIT_PROGRAM_H

#include "ptx2ir/Check/Finding.h"
#include "ptx2ir/Instrument/Instrument.h"
#include "ptx2ir/Jit/Bundle.h"
#include "ptx2ir/Jit/LoadedObject.h"
#include "ptx2ir/Jit/Outline.h"
#include "ptx2ir/Runtime/engine.h"

#include "llvm/ADT/StringMap.h"

namespace ptx2ir::jit {

class Program : public ptx2ir_program {
public:
  using FunctionFinder = void *(*)(const char *);

  /// With \p Checks, its kernels need a check::CompiledLaunch to run.
  explicit Program(FunctionFinder FindFunction,
                   std::optional<check::Checks> Checks = std::nullopt)
      : ptx2ir_program(), FindFunction(FindFunction), Checks(Checks) {}

  /// Fails with a MessageError. \p Handler also hears of later messages.
  llvm::Error load(const Bundle &From, MessageHandler Handler = nullptr);

  LinkedBundle &bundle() const { return *Linked; }
  const ptx::Function &kernel(uint32_t Index) const {
    return *Outlines[Index].Source;
  }
  const Outline &outlineOf(const ptx::Function &Kernel) const {
    return *OutlineOf.at(&Kernel);
  }
  llvm::ArrayRef<ptx2ir_variable> variables() const {
    return {outline.variables, outline.variable_count};
  }

  /// For translate(), with or without changes.
  TargetOptions kernelOptions() const {
    return chooseOptions(VariableSharing::Imports);
  }
  /// Returns null after reporting errors. A kernel that is in the core stays as
  /// it is there, whatever the options.
  const ptx2ir_kernel *translate(const ptx::Function &Kernel,
                                 const TargetOptions &Options);

  /// Null without checks. It may outlive the program.
  const std::shared_ptr<const check::Program> &checked() const {
    return Checked;
  }

private:
  llvm::Error read(const Bundle &From, MessageHandler Handler);
  void prepareChecks();
  TargetOptions chooseOptions(VariableSharing Sharing) const;
  bool loadCore();
  const ptx2ir_module *loadObject(const TargetOptions &Options,
                                  Translator::Kernels Wanted);

  FunctionFinder FindFunction;
  std::optional<check::Checks> Checks;
  std::shared_ptr<LinkedBundle> Linked;
  std::shared_ptr<const check::Program> Checked;
  std::optional<InstrumentOptions> Instrument;
  std::deque<Outline> Outlines;
  llvm::DenseMap<const ptx::Function *, const Outline *> OutlineOf;
  std::vector<const ptx2ir_kernel *> Descriptors;
  std::vector<uint8_t> IsManaged;
  /// The core's kernels by name, and its variables as the others import them.
  llvm::StringMap<const ptx2ir_kernel *> InCore;
  llvm::StringMap<void *> Exported;
  std::vector<std::unique_ptr<LoadedObject>> Objects;
};

} // namespace ptx2ir::jit

#endif // PTX2IR_JIT_PROGRAM_H
