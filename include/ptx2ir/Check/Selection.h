//===- Selection.h - Which checks, and of which kernels -------------------===//

#ifndef PTX2IR_CHECK_SELECTION_H
#define PTX2IR_CHECK_SELECTION_H

#include "ptx2ir/Check/Finding.h"

#include "llvm/Support/GlobPattern.h"

namespace ptx2ir::check {

/// Such as "race".
llvm::StringRef nameOf(Check C);

/// Parses names of checks, or `all`, with commas between. The words in \p
/// Others are the caller's business, and are passed over.
llvm::Expected<Checks> parseChecks(llvm::StringRef List,
                                   llvm::ArrayRef<llvm::StringRef> Others = {});

/// The kernels that are to be checked: by default, all.
class KernelFilter {
public:
  /// Each is a list of patterns, parted by commas that are outside brackets. A
  /// pattern is a part of a name, or a glob for the whole. If \p Picked is
  /// empty, all are picked.
  static llvm::Expected<KernelFilter> parse(llvm::StringRef Picked,
                                            llvm::StringRef Skipped);

  /// Patterns are tried on \p MangledName, on its demangled form, and on that
  /// without its result and parameters.
  bool includes(llvm::StringRef MangledName) const;

private:
  struct Pattern {
    /// Glob points into it.
    std::shared_ptr<const std::string> Text;
    llvm::GlobPattern Glob;
  };
  static llvm::Error parseList(llvm::StringRef List,
                               std::vector<Pattern> &Into);

  std::vector<Pattern> Picked, Skipped;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_SELECTION_H
