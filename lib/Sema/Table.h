//===- Table.h - The rows of the instruction table, parsed ----------------===//

#ifndef PTX2IR_LIB_SEMA_TABLE_H
#define PTX2IR_LIB_SEMA_TABLE_H

#include "ptx2ir/Sema/Forms.h"

#include "llvm/Support/StringSaver.h"

#include <vector>

namespace ptx2ir::ptx {

/// One of the dotted parts of an instruction's name, after the opcode.
struct Word {
  enum Kind : uint8_t { Modifier, Type, Space, VectorWidth, Shape };

  llvm::StringRef Spelling; ///< Without the dot.
  Kind K = Modifier;
  uint16_t Value = 0; ///< The enumerator, or the width.
  SpaceQualifier Qualifier = SpaceQualifier::None;
  bool IsFromRange = false;
};

std::optional<Word> findWord(llvm::StringRef Spelling);

/// One way to fill a slot.
struct Choice {
  llvm::SmallVector<Word, 2> Words;
  Requirement Needs;

  void append(const Choice &Other);
};

/// A form takes one choice from each slot of its row.
using Slot = std::vector<Choice>;

struct Row {
  Family Fam;
  llvm::SmallVector<Opcode> Opcodes;
  llvm::StringRef Pattern;
  llvm::StringRef Operands;

  /// \p Spellings keeps those of the shapes in a range.
  std::vector<Slot> slots(llvm::StringSaver Spellings) const;
  /// The form that has the words of \p Chosen.
  Form makeForm(Opcode Op, const Choice &Chosen) const;
};

llvm::ArrayRef<Row> tableRows();
llvm::StringRef titleOf(Family Fam);

/// The pattern that `$Name` stands for.
llvm::StringRef findSet(llvm::StringRef Name);

struct Refusal {
  llvm::StringRef Name;
  llvm::StringRef Reason;
};

llvm::ArrayRef<Refusal> tableRefusals();

/// Fills in the operands of \p F, whose name is complete, from a row's text.
void describeOperands(Form &F, llvm::StringRef Text);

} // namespace ptx2ir::ptx

#endif // PTX2IR_LIB_SEMA_TABLE_H
