//===- Runner.h - Running compilers and linkers ---------------------------===//

#ifndef PTX2IR_LIB_CC_RUNNER_H
#define PTX2IR_LIB_CC_RUNNER_H

#include "ptx2ir/CC/Options.h"
#include "ptx2ir/Driver/Workspace.h"

namespace ptx2ir::cc {

/// Runs programs with no shell, on our own streams, one at a time.
///
/// Their temporary files go in the workspace. Workspace can only remove the
/// files that it named when a signal comes, so while a Runner lives, an
/// interrupt is passed to the running program and removes the whole folder.
class Runner {
public:
  /// \p Directory is that of the workspace.
  Runner(const Options &Opts, std::string Directory);
  Runner(const Runner &) = delete;
  ~Runner();

  llvm::Error run(const Words &Command) const;
  /// For the user's own program, which gets our environment unchanged. Returns
  /// its exit code.
  llvm::Expected<int> runResult(const Words &Command) const;

  struct Outcome {
    bool Succeeded = false;
    /// From both its streams.
    std::string Output;
  };
  /// Runs \p Command with its output in the file \p Log. This prints nothing,
  /// so another thread may call it.
  Outcome capture(const Words &Command, const std::string &Log) const;
  /// Prints \p Command, under -v.
  void show(const Words &Command) const;

private:
  llvm::Expected<int> execute(const Words &Command, const Words *Env,
                              llvm::StringRef Log = "") const;

  const Options &Opts;
  std::string Directory;
  Words Environment;
};

} // namespace ptx2ir::cc

#endif // PTX2IR_LIB_CC_RUNNER_H
