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

#ifndef PTX2IR_LIB_JIT_PROGRAM_H
#define PTX2IR_LIB_JIT_PROGRAM_H

#include "Outline.h"

#include "ptx2ir/Jit/Bundle.h"
#include "ptx2ir/Jit/LoadedObject.h"
#include "ptx2ir/Runtime/engine.h"

#include "llvm/ADT/StringMap.h"

namespace ptx2ir::jit {

class Program : public ptx2ir_program {
public:
  using FunctionFinder = void *(*)(const char *);

  explicit Program(FunctionFinder FindFunction)
      : ptx2ir_program(), FindFunction(FindFunction) {}

  /// These two are as in ptx2ir_engine.
  bool load(llvm::StringRef Image, llvm::StringRef Name);
  const ptx2ir_kernel *translate(uint32_t Kernel, std::optional<Dim3> Block);

  /// What has been reported since the last call.
  std::string takeMessages() { return std::exchange(Messages, {}); }

private:
  bool read(llvm::StringRef Image, llvm::StringRef Name);
  bool loadCore();
  const ptx2ir_module *loadObject(const TargetOptions &Options,
                                  Translator::Kernels Wanted);

  FunctionFinder FindFunction;
  std::string Messages;
  llvm::raw_string_ostream Log{Messages};
  std::unique_ptr<LinkedBundle> Linked;
  std::deque<Outline> Outlines;
  std::vector<const ptx2ir_kernel *> Descriptors;
  std::vector<uint8_t> IsManaged;
  /// The core's kernels by name, and its variables as the others import them.
  llvm::StringMap<const ptx2ir_kernel *> InCore;
  llvm::StringMap<void *> Exported;
  std::vector<std::unique_ptr<LoadedObject>> Objects;
};

} // namespace ptx2ir::jit

#endif // PTX2IR_LIB_JIT_PROGRAM_H
