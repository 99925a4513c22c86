//===- Options.h - A command line in nvcc's dialect -----------------------===//

#ifndef PTX2IR_CC_OPTIONS_H
#define PTX2IR_CC_OPTIONS_H

#include "ptx2ir/Target/Target.h"

#include "llvm/ADT/ArrayRef.h"

#include <vector>

namespace ptx2ir::cc {

using Words = std::vector<std::string>;

enum class Action { Link, Compile, DeviceLink, Archive, Ptx, Help, Version };

enum class InputKind { Cuda, C, Cxx, File, Library };

struct Input {
  InputKind Kind;
  /// A path, or for a Library what follows -l.
  std::string Name;

  bool isSource() const {
    return Kind != InputKind::File && Kind != InputKind::Library;
  }
};

struct Options {
  Action Goal = Action::Link;
  /// In the order given, which matters to the linker.
  std::vector<Input> Inputs;
  std::string Output;

  std::string CudaCompiler, HostCompiler;
  /// The one virtual architecture to compile for, such as "80" or "90a".
  std::string Architecture;
  std::string Standard;
  std::optional<unsigned> OptLevel;
  bool HostDebug = false, DeviceDebug = false, LineInfo = false;
  bool Relocatable = false, Shared = false, PerThreadStreams = false;
  bool Fmad = true;
  /// Whether to embed the PTX, and translate each kernel at its first launch.
  bool Jit = false;
  bool Verbose = false, Keep = false, Run = false;

  Words IncludeDirs, SystemIncludeDirs, ForcedIncludes, LibraryDirs;
  /// -D and -U, one macro each. NvccFlags has them as they were given.
  Words Macros;
  /// -MD and its kin, which all the compilers spell alike.
  Words DependencyFlags;
  Words NvccFlags, HostFlags, LinkerFlags;
  /// What follows each -mllvm. It is for the translator, not for Clang.
  Words LLVMOptions;

  /// What ptx2ir's own options say. See translation().
  TargetOptions Target;

  /// The rule of fusion was measured with ptxas optimizing, which -G turns off.
  bool fuses() const { return Fmad && !DeviceDebug; }
  /// How to translate device code, given all the options.
  TargetOptions translation() const;
};

/// \p Arguments leaves out the program's name. An option that isn't known is an
/// error.
llvm::Expected<Options> parseOptions(llvm::ArrayRef<const char *> Arguments);

} // namespace ptx2ir::cc

#endif // PTX2IR_CC_OPTIONS_H
