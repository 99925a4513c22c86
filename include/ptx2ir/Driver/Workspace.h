//===- Workspace.h - Running other programs on temporary files ------------===//

#ifndef PTX2IR_DRIVER_WORKSPACE_H
#define PTX2IR_DRIVER_WORKSPACE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace ptx2ir {

/// Temporary files, known by short names. They go when this object does.
class Workspace {
public:
  /// With \p CleanUpOnSignal, as for writeFiles(), they also go when a signal
  /// ends the process.
  explicit Workspace(bool CleanUpOnSignal = true)
      : CleanUpOnSignal(CleanUpOnSignal) {}
  Workspace(const Workspace &) = delete;
  ~Workspace();

  /// The path of the file \p Name, which may not exist yet.
  llvm::Expected<std::string> path(llvm::StringRef Name);
  /// Returns the file's path.
  llvm::Expected<std::string> write(llvm::StringRef Name,
                                    llvm::StringRef Contents);
  llvm::Expected<std::string> read(llvm::StringRef Name);

  struct Finished {
    int ExitCode;
    std::string Output, Errors;
  };
  /// Runs \p Command, with no shell. Fails if it can't start or is killed.
  llvm::Expected<Finished> run(llvm::ArrayRef<std::string> Command);
  /// Runs \p Command followed by `-o` and the path of \p Name, and returns that
  /// path. Fails, with what the command said, unless it exits with 0.
  llvm::Expected<std::string> build(llvm::StringRef Name,
                                    std::vector<std::string> Command);

private:
  bool CleanUpOnSignal;
  llvm::SmallString<64> Directory;
  llvm::StringSet<> Paths;
};

/// The path of ld.lld, from this LLVM if it has one.
llvm::Expected<std::string> findLinker();

} // namespace ptx2ir

#endif // PTX2IR_DRIVER_WORKSPACE_H
