//===- Printer.h - A listing of the checked module ------------------------===//
//
// It shows what Sema made of the text: constants as bits, vector registers as
// their elements, no scopes, and the instructions that Sema added. It is for
// people, and can't be read back.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_SEMA_PRINTER_H
#define PTX2IR_SEMA_PRINTER_H

#include "ptx2ir/Sema/Module.h"

#include "llvm/Support/raw_ostream.h"

namespace ptx2ir::ptx {

void print(llvm::raw_ostream &OS, const Module &M);
/// Registers or labels that share a name get a number, as in `r#3`.
void print(llvm::raw_ostream &OS, const Function &F);
/// \p I is one of \p F. There is no semicolon or newline.
void print(llvm::raw_ostream &OS, const Instruction &I, const Function &F);

} // namespace ptx2ir::ptx

#endif // PTX2IR_SEMA_PRINTER_H
