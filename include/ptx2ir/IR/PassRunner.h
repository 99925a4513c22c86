//===- PassRunner.h - The one set-up of LLVM's pass manager ---------------===//
//
// Whatever changes IR runs through a PassRunner, so that -print-after,
// -verify-each, -time-passes and their kin see all of it. A *pass* needs only
// the IR, and has a row in lib/Passes/Passes.def. A *step* needs more, such as
// a kernel's layout, and is a lambda with a name.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_IR_PASSRUNNER_H
#define PTX2IR_IR_PASSRUNNER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <type_traits>

namespace llvm {
class Function;
class LLVMContext;
class Module;
class TargetMachine;
} // namespace llvm

namespace ptx2ir {

class Diagnostics;
class PassRunner;

/// What a pass is given beside the IR.
struct PassContext {
  PassRunner &Passes;
  /// What stands in brackets after its name: `lanes=16;tiled`.
  llvm::StringRef Parameters;

  bool has(llvm::StringRef Flag) const;
  unsigned get(llvm::StringRef Number, unsigned Default) const;
};

/// A row of Passes.def.
struct RegisteredPass {
  /// \p Parameters lists what the pass takes: `lanes=N;tiled`.
  llvm::StringLiteral Name, Parameters, Summary;
  /// One of the two is null.
  llvm::Error (*OnFunction)(llvm::Function &, const PassContext &);
  llvm::Error (*OnModule)(llvm::Module &, const PassContext &);
};

/// Runs pipelines written as for `opt -passes=`, with no function taken for the
/// C library's. It keeps no analyses, so callers may change the IR in between.
class PassRunner {
public:
  /// Pipelines may name LLVM's passes and those of \p Table, whose failures go
  /// to \p Diags.
  PassRunner(llvm::LLVMContext &Context, llvm::ArrayRef<RegisteredPass> Table,
             Diagnostics &Diags);
  ~PassRunner();

  /// \p Machine supplies the cost model and its own passes. With none, as at
  /// first, the model is neutral IR's: lanes diverge, and space 0 is generic.
  void setMachine(llvm::TargetMachine *Machine);
  llvm::TargetMachine *getMachine() const;
  Diagnostics &getDiagnostics() const;
  llvm::ArrayRef<RegisteredPass> getTable() const;

  void run(llvm::Function &F, llvm::StringRef Pipeline);
  void run(llvm::Module &M, llvm::StringRef Pipeline);
  /// For a user's \p Pipeline. Fails, having run nothing, if it doesn't parse.
  llvm::Error tryToRun(llvm::Module &M, llvm::StringRef Pipeline);
  /// Lists LLVM's passes, as `opt -print-passes` does.
  void printLLVMPasses(llvm::raw_ostream &OS);

  /// Calls \p Body as the pass \p Name on \p IR, a function or a module, and
  /// returns its result. If that is a `Function *`, perhaps in an Expected,
  /// the work goes on in that function and the old one may be gone. An error or
  /// a null function leaves nothing to verify.
  template <typename Unit, typename Callable>
  auto step(llvm::StringLiteral Name, Unit &IR, Callable &&Body) {
    beginStep(Name, IR);
    if constexpr (std::is_void_v<std::invoke_result_t<Callable>>) {
      Body();
      endStep(Name, &IR);
    } else {
      auto Result = Body();
      endStep(Name, getOutcome(IR, Result));
      return Result;
    }
  }

  /// Instruments the functions of \p M that have `sanitize_address`. Their
  /// variables stay on the real stack.
  void sanitizeAddresses(llvm::Module &M);

  /// Runs the pass \p Verifier if isVerifying(). Since the IR is our own, a
  /// failure is a fault of the translator's, and ends the process.
  void verify(llvm::Function &F, llvm::StringRef Verifier);
  void verify(llvm::Module &M, llvm::StringRef Verifier);

  /// Whether to check the project's own invariants: under -verify-each, and in
  /// a build with assertions.
  static bool isVerifying();

private:
  template <typename Unit, typename T> static Unit *getOutcome(Unit &IR, T &) {
    return &IR;
  }
  static llvm::Function *getOutcome(llvm::Function &, llvm::Function *&New) {
    return New;
  }
  template <typename Unit> static Unit *getOutcome(Unit &IR, llvm::Error &E) {
    return E ? nullptr : &IR;
  }
  template <typename Unit, typename T>
  static Unit *getOutcome(Unit &IR, llvm::Expected<T> &Result) {
    return Result ? getOutcome(IR, *Result) : nullptr;
  }

  void beginStep(llvm::StringLiteral Name, const llvm::Function &F);
  void beginStep(llvm::StringLiteral Name, const llvm::Module &M);
  void endStep(llvm::StringLiteral Name, const llvm::Function *F);
  void endStep(llvm::StringLiteral Name, const llvm::Module *M);

  struct State;
  std::unique_ptr<State> S;
};

/// Adds -verify-each and -debug-pass-manager to LLVM's options, which leave
/// them to each tool.
void registerPassOptions();

/// Sets LLVM's options for the whole process, as `-mllvm` does. Call it once.
llvm::Error parseLLVMOptions(llvm::ArrayRef<std::string> Options);
/// Whether it has set any. They print and time from whichever thread they are
/// on, so there should then be only one.
bool hasLLVMOptions();

} // namespace ptx2ir

#endif // PTX2IR_IR_PASSRUNNER_H
