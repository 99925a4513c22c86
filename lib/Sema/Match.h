//===- Match.h - From an instruction's name to its forms ------------------===//

#ifndef PTX2IR_LIB_SEMA_MATCH_H
#define PTX2IR_LIB_SEMA_MATCH_H

#include "Table.h"
#include "ptx2ir/Support/Diagnostics.h"
#include "ptx2ir/Syntax/AST.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"

namespace ptx2ir::ptx {

/// Remembers its answers, since a file uses few names many times.
class FormMatcher {
public:
  std::vector<Form> find(llvm::StringRef Name);
  /// The same, remembered.
  llvm::ArrayRef<Form> lookup(llvm::StringRef Name);

  /// The implemented forms that \p Inst can be. If none, reports why.
  llvm::ArrayRef<Form> match(const ast::Instruction &Inst, Diagnostics &Diags);

private:
  llvm::ArrayRef<Slot> slotsOf(const Row &R);
  std::vector<Form> find(Opcode Op, llvm::ArrayRef<llvm::StringRef> Spellings);
  std::vector<llvm::StringRef> vocabularyOf(Opcode Op);
  void explain(const ast::Instruction &Inst, Diagnostics &Diags);
  std::string explainCombination(Opcode Op,
                                 llvm::ArrayRef<llvm::StringRef> Spellings);

  llvm::BumpPtrAllocator Storage;
  llvm::DenseMap<const Row *, std::vector<Slot>> Slots;
  llvm::StringMap<std::vector<Form>> Known;
  llvm::StringSet<> Reported;
};

} // namespace ptx2ir::ptx

#endif // PTX2IR_LIB_SEMA_MATCH_H
