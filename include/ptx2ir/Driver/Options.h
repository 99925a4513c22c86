//===- Options.h - What to make of a compilation's inputs -----------------===//

#ifndef PTX2IR_DRIVER_OPTIONS_H
#define PTX2IR_DRIVER_OPTIONS_H

#include "ptx2ir/Driver/Cache.h"
#include "ptx2ir/Target/Target.h"

#include <vector>

namespace ptx2ir {

/// The request is at fault, and not the input: the programs then exit with 2.
class OptionError : public llvm::ErrorInfo<OptionError, llvm::StringError> {
public:
  static char ID;

  explicit OptionError(const llvm::Twine &Text)
      : ErrorInfo(Text, std::make_error_code(std::errc::invalid_argument)) {}
};

/// `ll`, `bc`, `asm`, `obj`, `header`, `neutral` and `neutral-bc`.
enum class OutputKind {
  Text,
  Bitcode,
  Assembly,
  Object,
  Header,
  NeutralText,
  NeutralBitcode
};

bool isBinary(OutputKind Kind);

struct CompileOptions {
  TargetOptions Target;
  /// Only these and what they need, named as for findKernel(). Empty means all.
  std::vector<std::string> Kernels;
  OutputKind Emit = OutputKind::Text;
  /// Where Compilation::compile() keeps its results. By default, nowhere.
  Cache Store;

  /// Does what `--NAME=VALUE` does for the ptx2ir program. The names are
  /// `emit`, `kernel`, which adds one, and those of setOption().
  llvm::Error set(llvm::StringRef Name, llvm::StringRef Value);
  /// Fails if a value is out of range, or two don't go together.
  llvm::Error check() const;
};

/// Sets `target`, `mcpu`, `opt` (-O), `debug` (-g), `fmad`, `relaxed`,
/// `tensor-cores`, `simt`, `block`, `llvm-version`, `remarks` or `jobs`. A flag
/// takes `true` or `false`.
llvm::Error setOption(TargetOptions &Options, llvm::StringRef Name,
                      llvm::StringRef Value);

/// These read the value of the option \p Name: X[,Y[,Z]], and a decimal number.
llvm::Error parseExtent(llvm::StringRef Name, llvm::StringRef Value,
                        Dim3 &Into);
llvm::Error parseNumber(llvm::StringRef Name, llvm::StringRef Value,
                        unsigned Min, unsigned Max, unsigned &Into);

} // namespace ptx2ir

#endif // PTX2IR_DRIVER_OPTIONS_H
