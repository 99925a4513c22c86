//===- State.h - What the executors of a loaded module share --------------===//

#ifndef PTX2IR_LIB_LAUNCHER_STATE_H
#define PTX2IR_LIB_LAUNCHER_STATE_H

#include "ptx2ir/Jit/Program.h"
#include "ptx2ir/Launcher/LoadedModule.h"

#include <map>
#include <mutex>

namespace ptx2ir {

inline llvm::Error refuseLaunch(const llvm::Twine &Reason) {
  return llvm::make_error<LaunchError>(
      LaunchError::Refused, std::vector{Message{.Text = Reason.str()}});
}

struct LoadedModule::State {
  /// It guards the next three, and is held while a kernel is translated or
  /// simulated. Both of those report to the program's diagnostics.
  std::timed_mutex Work;
  jit::Program Program{ptx2ir_find_function};
  std::shared_ptr<const check::Program> Sites;
  std::optional<sim::Device> Simulator;

  /// What tells one translation of a kernel from another: its block, whether
  /// it is folded, and whether it is instrumented, and fully.
  using Variant = std::tuple<const ptx::Function *, uint32_t, uint32_t,
                             uint32_t, Executor, bool, bool>;
  /// It guards the next two, which a launch needs while others translate.
  std::mutex ResultLock;
  std::map<Variant, const ptx2ir_kernel *> Code;
  std::vector<Message> Untaken;

  const ptx::Module &source() const { return Program.bundle().source(); }
  Diagnostics &diagnostics() const { return Program.bundle().diagnostics(); }

  /// Locks Work, unless the launch is stopped while it waits for that.
  llvm::Expected<std::unique_lock<std::timed_mutex>>
  awaitWork(const LaunchOptions &Options);

  /// Moves the diagnostics' messages to Untaken. The caller holds Work.
  void keepMessages() {
    std::scoped_lock Lock(ResultLock);
    llvm::append_range(Untaken, diagnostics().takeMessages());
  }

  /// The runtime's last error, after \p Findings.
  llvm::Error takeRuntimeError(const ptx::Function &Kernel,
                               std::vector<Message> Findings = {}) const;
  /// Fails if no executor takes such a launch.
  llvm::Error checkShape(const ptx::Function &Kernel,
                         const LaunchOptions &Options) const;

  llvm::Expected<const ptx2ir_kernel *> findCode(const ptx::Function &Kernel,
                                                 const LaunchOptions &Options);
  llvm::Error runCompiled(const ptx::Function &Kernel,
                          llvm::ArrayRef<void *> Arguments,
                          const LaunchOptions &Options);
  llvm::Error runChecked(const ptx::Function &Kernel, const ptx2ir_kernel &Code,
                         const ptx2ir_launch_config &Config,
                         const LaunchOptions &Options);

  void startSimulator();
  llvm::Error simulate(const ptx::Function &Kernel,
                       llvm::ArrayRef<void *> Arguments,
                       const LaunchOptions &Options);
};

} // namespace ptx2ir

#endif // PTX2IR_LIB_LAUNCHER_STATE_H
