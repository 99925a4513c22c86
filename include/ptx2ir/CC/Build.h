//===- Build.h - Building a whole CUDA program for the CPU ----------------===//

#ifndef PTX2IR_CC_BUILD_H
#define PTX2IR_CC_BUILD_H

#include "ptx2ir/CC/Options.h"

#include <csignal>

namespace ptx2ir::cc {

/// Set for the tools that a build runs, so that it can tell if it is one.
constexpr char NestedVariable[] = "PTX2IR_CC_NESTED";
/// The signals that end a build, unless they are ignored, and leave no files.
constexpr int Interrupts[] = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};

/// What ptx2ir-cc was built and installed with.
struct Installation {
  /// The headers that the CUDA runtime library was compiled against.
  std::string CudaIncludeDir;
  /// Their major version.
  unsigned CudaVersion;
  /// The default compiler for CUDA.
  std::string CudaCompiler;
  /// Empty if the runtime was built without it.
  std::string OpenMPLibrary;
  /// Where the runtime libraries are.
  std::string LibraryDir;

  /// The first architecture that the toolkit compiles for.
  unsigned oldestGpu() const { return CudaVersion >= 13 ? 75 : 50; }
  /// The folder that is laid out like a CUDA toolkit.
  std::string toolkit() const { return LibraryDir + "/ptx2ir-toolkit"; }
};

/// Runs the compilers, the translator and the linker. Each prints its own
/// diagnostics, so the error only says which step failed. Returns the exit code
/// of the program that -run ran, or else 0.
llvm::Expected<int> build(const Options &Opts, const Installation &Installed);

} // namespace ptx2ir::cc

#endif // PTX2IR_CC_BUILD_H
