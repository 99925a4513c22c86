//===- Options.h - A command line in nvcc's dialect -----------------------===//

#ifndef PTX2IR_CC_OPTIONS_H
#define PTX2IR_CC_OPTIONS_H

#include "ptx2ir/Target/Target.h"

#include "llvm/ADT/ArrayRef.h"

#include <vector>

namespace ptx2ir::cc {

using Words = std::vector<std::string>;

/// As with nvcc, a command line that names several does the earliest.
enum class Action {
  Help,
  Version,
  ToolkitRoot,
  ListArchitectures,
  ListCodes,
  // These have an output for each source.
  Dependencies,
  Preprocess,
  Ptx,
  Fatbin,
  Compile,
  // These have one for all inputs.
  DeviceLink,
  Archive,
  Link,
  /// -run on a program that is already built.
  Execute
};

enum class InputKind { Cuda, C, Cxx, File, Library };

struct Input {
  InputKind Kind;
  /// A path, "-" for standard input, or for a Library what follows -l.
  std::string Name;

  bool isSource() const {
    return Kind != InputKind::File && Kind != InputKind::Library;
  }
};

struct Options {
  Action Goal = Action::Link;
  /// In the order given, which matters to the linker.
  std::vector<Input> Inputs;
  /// Empty if each source names its own, which is then in OutputDir.
  std::string Output;
  std::string OutputDir, KeepDir;

  std::string CudaCompiler, HostCompiler, Archiver = "ar";
  /// The one virtual architecture to compile for, such as "80" or "90a".
  std::string Architecture;
  std::string Standard;
  std::optional<unsigned> OptLevel;
  bool HostDebug = false, DeviceDebug = false, LineInfo = false;
  /// -dopt, with which -G leaves device code optimized.
  bool DebugsOptimized = false;
  bool Relocatable = false, Shared = false, PerThreadStreams = false;
  bool SharedRuntime = false, PartialLink = false, NoDeviceLink = false;
  bool DeviceLto = false;
  bool Fmad = true;
  /// Whether to embed the PTX, and translate each kernel at its first launch.
  bool Jit = false;
  /// Whether to do without ptxas's verdict, and whether to print its figures.
  bool SkipsPtxas = false, ShowsResources = false;
  bool Verbose = false, DryRun = false, Keep = false, Run = false;

  Words IncludeDirs, SystemIncludeDirs, ForcedIncludes, LibraryDirs;
  /// -D and -U, one macro each. NvccFlags has them as they were given.
  Words Macros;
  /// -M, -MM, -MD or -MMD, which all the compilers spell alike.
  std::string DependencyKind, DependencyFile;
  /// -MT and -MP.
  Words DependencyFlags;
  Words NvccFlags, HostFlags, LinkerFlags, ArchiverFlags, RunArguments;
  /// What nvcc would give these two.
  Words PtxasFlags, NvlinkFlags;
  /// What nvcc would make of NvccFlags for a compiler that runs without it.
  Words DirectFlags;
  /// The options that came from variables of the environment.
  Words FromEnvironment;
  /// What follows each -mllvm. It is for the translator, not for Clang.
  Words LLVMOptions;

  /// What ptx2ir's own options say. See translation().
  TargetOptions Target;

  /// Whether the command only asks something, and so has no inputs.
  bool isQuestion() const { return Goal < Action::Dependencies; }
  bool isPerSource() const { return !isQuestion() && Goal <= Action::Compile; }
  bool onlyPreprocesses() const {
    return Goal == Action::Dependencies || Goal == Action::Preprocess;
  }
  bool onlyMakesPtx() const {
    return Goal == Action::Ptx || Goal == Action::Fatbin;
  }
  bool optimizesPtx() const { return !DeviceDebug || DebugsOptimized; }
  /// The rule of fusion was measured with ptxas optimizing.
  bool fuses() const { return Fmad && optimizesPtx(); }
  /// How to translate device code, given all the options.
  TargetOptions translation() const;
};

/// \p Arguments leaves out the program's name. The environment adds to them.
llvm::Expected<Options> parseOptions(llvm::ArrayRef<const char *> Arguments);

} // namespace ptx2ir::cc

#endif // PTX2IR_CC_OPTIONS_H
