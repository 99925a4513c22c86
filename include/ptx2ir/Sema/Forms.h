//===- Forms.h - The instruction table, form by form ----------------------===//
//
// A row of Instructions.def stands for many forms: one for each choice of
// modifiers and types. Sema checks an instruction against the forms that have
// its name, and tests are generated from the list of them all.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_SEMA_FORMS_H
#define PTX2IR_SEMA_FORMS_H

#include "ptx2ir/Sema/Instruction.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/raw_ostream.h"

#include <optional>
#include <string>

namespace ptx2ir::ptx {

enum class Family : uint8_t {
#define FAMILY(Id, Title, Implemented) Id,
#include "ptx2ir/Sema/Instructions.def"
};

/// Sema refuses the instructions of a family that is not.
bool isImplemented(Family Fam);

/// The oldest target and ISA for which ptxas takes a form. ptx2ir itself takes
/// any form under any `.target` and `.version`.
struct Requirement {
  unsigned SM = 50;
  /// Needs a target such as sm_100a, rather than any from SM on.
  bool IsTargetSpecific = false;
  unsigned Version = 60; ///< 78 for 7.8.

  /// As `.target` and `.version` take them.
  std::string targetName() const;
  std::string versionName() const;
  auto operator<=>(const Requirement &) const = default;
};

struct OperandForm {
  /// From the table: "a", or a role such as "members", "barrier" or "policy".
  llvm::StringRef Name;
  /// Register stands for any scalar, and Immediate for one that must be a
  /// constant. Absent holds the place of one that this form does not take. List
  /// is the labels of `brx.idx`, and Function all the operands of a call. The
  /// rest are as in a checked operand.
  OperandKind Kind = OperandKind::Register;
  /// Of a scalar, or of the elements of a Vector or of coordinates.
  Type Ty = Type::B32;
  /// How many elements or coordinates there are.
  unsigned Count = 0;
  StateSpace Space = StateSpace::Generic;
  SpaceQualifier Qualifier = SpaceQualifier::None;
  bool IsDestination = false;
  bool IsUpdated = false;
  /// An address in tensor memory: a scalar, but written in brackets.
  bool IsBracketed = false;
  bool IsOptional = false;
  bool MayBeWider = false;
  /// By `-`. Any predicate that is read may have a `!`.
  bool MayBeNegated = false;
  /// A video operand's default selector, such as "h10", or "sel" for one of a
  /// scalar instruction, which on a destination is required.
  llvm::StringRef Select;
  /// A constant must be one of Values, if there are any, and below any Limit.
  llvm::SmallVector<uint64_t, 0> Values;
  std::optional<uint64_t> Limit;

  /// The type of register to declare for it, or for each element.
  Type registerType() const;
};

/// Whether the first operand is written `d|p`.
enum class Pairing : uint8_t { Never, Optional, Required };

struct Form {
  /// The whole name, such as "add.rn.ftz.f32".
  std::string Name;
  Opcode Op = {};
  Family Fam = {};
  Requirement Needs;
  uint8_t VectorWidth = 1;
  SpaceQualifier Qualifier = SpaceQualifier::None; ///< Of the first space.
  llvm::SmallVector<Modifier> Modifiers;
  llvm::SmallVector<Type> Types;
  llvm::SmallVector<StateSpace> Spaces;
  MatrixShape Shape;
  llvm::SmallVector<OperandForm, 0> Operands;
  Pairing SecondDestination = Pairing::Never;

  bool has(Modifier Mod) const { return llvm::is_contained(Modifiers, Mod); }
  /// An instruction with no operands, which points into this form.
  Instruction head() const;
};

enum class Coverage : uint8_t {
  /// Every combination of what can change a thread's result. Cache hints,
  /// memory orders, scopes and the shapes of a range are dealt out among these,
  /// so that each of them appears.
  Distinct,
  /// Every combination of everything, which is some ten times as many.
  Exhaustive,
};

/// Visits forms in the table's order, whether or not they are implemented.
void forEachForm(Coverage Extent, llvm::function_ref<void(const Form &)> Visit);

/// The forms that \p Name can be, with its modifiers in any order. Several
/// differ only in their operands.
std::vector<Form> findForms(llvm::StringRef Name);

/// `name a, {b, c}, [d];`. \p Spell gives the text of operand \p Index, or of
/// one \p Element of it, without brackets or braces: a selector is part of the
/// text, as is `|p` on the last element. An Image's handle or a Tensor's map is
/// element Count, and is asked for first. An optional operand with no text is
/// left out.
std::string printInstruction(
    const Form &F,
    llvm::function_ref<std::string(unsigned Index, unsigned Element)> Spell);

/// A block that declares what it needs and holds one valid instance of \p F. It
/// can stand in any kernel, but is not meant to be run.
std::string printExample(const Form &F);

/// Prints docs/instructions.md.
void printInstructionPage(llvm::raw_ostream &OS);

} // namespace ptx2ir::ptx

#endif // PTX2IR_SEMA_FORMS_H
