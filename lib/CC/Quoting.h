//===- Quoting.h - How nvcc splits text into words ------------------------===//
//
// nvcc has several ways, which builds rely on. In all of them, double quotes or
// a backslash hide a separator, and single quotes are ordinary characters.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CC_QUOTING_H
#define PTX2IR_LIB_CC_QUOTING_H

#include "ptx2ir/CC/Options.h"

namespace ptx2ir::cc {

/// A list of macros, in which quotes stay.
Words splitMacros(llvm::StringRef List);
/// A list of paths or other names, in which they don't.
Words splitNames(llvm::StringRef List);
/// The value of -Xlinker, in which spaces separate too.
Words splitLinkerFlags(llvm::StringRef List);
/// The value of -Xcompiler and its kin. nvcc splits the list, and then gives it
/// to a shell, which takes off another layer of quotes.
Words splitForShell(llvm::StringRef List);
/// What a shell makes of \p Text, short of expanding anything.
Words splitLikeShell(llvm::StringRef Text);

/// The arguments in the text of an --options-file.
Words splitOptionsFile(llvm::StringRef Text);
/// The arguments in NVCC_APPEND_FLAGS, which keep their quotes and backslashes.
Words splitVariable(llvm::StringRef Text);

} // namespace ptx2ir::cc

#endif // PTX2IR_LIB_CC_QUOTING_H
