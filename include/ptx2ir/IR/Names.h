//===- Names.h - The names of values and blocks ---------------------------===//
//
// LLVM tells two values of one name apart by adding digits, which would make
// the second `r1` pass for `r17`. So while IR is being changed, a name from the
// source ends with a dot, and tidyNames() then numbers the repeats: `r1`,
// `r1.1`. Nothing but a person may depend on these names.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_IR_NAMES_H
#define PTX2IR_IR_NAMES_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Function;
class Value;
} // namespace llvm

namespace ptx2ir {

/// These two name \p V, if it is an instruction or a block with no name yet:
/// after a PTX register, label or variable, or after the value it stands for.
void nameAfterSource(llvm::Value &V, llvm::StringRef Identifier);
void nameAfter(llvm::Value &V, const llvm::Value &Original);

/// Replaces all uses of \p Old with \p New, and names that after it.
void replaceAndName(llvm::Value &Old, llvm::Value &New);

/// Takes the names in \p F for those of a source.
void protectNames(llvm::Function &F);
/// Drops the digits that LLVM has added, and numbers repeated names in order.
void tidyNames(llvm::Function &F);

} // namespace ptx2ir

#endif // PTX2IR_IR_NAMES_H
