//===- Target.h - From neutral IR to one machine's IR ---------------------===//

#ifndef PTX2IR_TARGET_TARGET_H
#define PTX2IR_TARGET_TARGET_H

#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/VariableSharing.h"
#include "ptx2ir/Support/Dim3.h"

#include "llvm/Support/Error.h"

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace ptx2ir {

class Diagnostics;
class Meter;
class PassRunner;
struct InstrumentOptions;

namespace ptx {
struct Function;
struct Instruction;
struct Module;
} // namespace ptx

enum class SimtMode { Fold, Thread };

struct TargetOptions {
  /// A triple or "generic". Empty means this machine.
  std::string Triple;
  /// Empty means the target's default, or this machine's CPU.
  std::string CPU;
  unsigned OptLevel = 2;
  bool DebugInfo = false;
  bool Relaxed = false;
  /// Fuse multiplies with adds where ptxas does, except in Unfused.
  bool Fmad = false;
  std::set<const ptx::Function *> Unfused;
  /// Whose tensor cores to follow, such as 90, or 0 for the PTX's `.target`.
  unsigned TensorSM = 0;
  SimtMode Simt = SimtMode::Fold;
  /// On a CPU: compile for this block shape alone, and refuse other launches.
  std::optional<Dim3> Block;
  /// The LLVM that is to read the IR as text, or 0 for this one.
  unsigned LLVMVersion = 0;
  /// On a CPU: check accesses with AddressSanitizer. It needs SimtMode::Thread.
  bool SanitizeAddress = false;
  /// On a CPU: ask the launch's observer before each access.
  const InstrumentOptions *Instrument = nullptr;
  /// On a CPU: export a `ptx2ir_module` of this name, instead of each kernel.
  /// That is for the CUDA runtime, which the kernels may then call.
  std::string ModuleTable;
  /// On a CPU, and with a ModuleTable.
  VariableSharing Sharing = VariableSharing::None;
  /// Where to print how each kernel was compiled, if anywhere.
  llvm::raw_ostream *Remarks = nullptr;
  Meter *Progress = nullptr;
  /// For translating. 0 means one for each core.
  unsigned Threads = 0;
  /// For NVPTX: the module whose place the output is to take.
  const ptx::Module *Source = nullptr;
  /// Make remarks even with no stream for them, as messages like any other.
  bool Explain = false;

  bool wantsRemarks() const { return Remarks || Explain; }

  /// Sets Instrument, and all that it needs of the other options.
  void instrumentWith(const InstrumentOptions &How) {
    Instrument = &How;
    Simt = SimtMode::Thread;
    OptLevel = TargetOptions().OptLevel;
    DebugInfo = false;
    Remarks = nullptr;
    Explain = false;
  }
};

class Target {
public:
  /// Fails if the triple or the CPU is unknown.
  static llvm::Expected<std::unique_ptr<Target>>
  create(const TargetOptions &Options);

  virtual ~Target();

  /// Gives the effect of each instruction that the machine itself has and that
  /// is not to be expanded. It is empty unless the machine runs PTX.
  using NativeFinder =
      std::function<std::optional<Effect>(const ptx::Instruction &)>;
  virtual NativeFinder getNativeFinder() { return nullptr; }
  /// Whether it has the primitives that only the CPUs' runtime serves.
  virtual bool hasRuntime() const { return false; }

  /// Lets the target put its own instructions in place of builtins, before a
  /// neutral module is optimized.
  virtual void prepare(llvm::Module &, PassRunner &) {}

  /// Turns the optimized neutral module \p M into this target's final,
  /// optimized IR. What the target can't do is reported to the diagnostics of
  /// \p Passes, which has no machine yet.
  virtual void adapt(llvm::Module &M, PassRunner &Passes) = 0;

  /// The code generator for the adapted IR, or null if there is none.
  virtual llvm::TargetMachine *getMachine() = 0;
};

} // namespace ptx2ir

#endif // PTX2IR_TARGET_TARGET_H
