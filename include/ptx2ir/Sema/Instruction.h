//===- Instruction.h - A checked instruction and its operands -------------===//

#ifndef PTX2IR_SEMA_INSTRUCTION_H
#define PTX2IR_SEMA_INSTRUCTION_H

#include "ptx2ir/Sema/Vocabulary.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SMLoc.h"

#include <array>

namespace ptx2ir::ptx {

struct Function;
struct Signature;
struct Variable;

/// An index into Function::Registers.
using RegisterId = uint32_t;

enum class OperandKind : uint8_t {
  /// An optional operand that was left out.
  Absent,
  /// `_`: a destination whose value is dropped.
  Sink,
  /// Reg. It may be wider than Ty (ld, st, cvt): a read takes the low bits, and
  /// a write extends, by sign if Ty is signed and otherwise with zeros.
  Register,
  /// Bits, already converted to Ty and zero-extended.
  Immediate,
  /// Special, numbered Index, truncated or zero-extended to Ty.
  Special,
  /// The address of Var in its own state space, plus Offset, as a Ty. For a
  /// parameter of a `.func`, that space is Local. In a call's list of arguments
  /// or results it stands for the variable's bytes.
  Variable,
  /// The address of Func.
  Function,
  /// `[base+Offset]` in Space, with its Qualifier. The base is Elements[0]: a
  /// Register (whose Ty is its own, of 32 or 64 bits, to be zero-extended), a
  /// Variable (with no offset of its own) or an Immediate 0. A Variable lies in
  /// Space, unless that is Generic: then its generic address is meant.
  Address,
  /// Elements, the lowest first, each of type Ty. From `{a, b}` or the name of
  /// a vector register. Where the ISA has a vector of one, so has this.
  Vector,
  /// `[handle, coordinates]` of a texture or surface. Elements has the 64-bit
  /// handle, then a Vector unless the instruction is a query, and then the
  /// handle of any sampler.
  Image,
  /// `[map, coordinates]` of a tensor copy. Elements has the generic Address of
  /// the map, then a Vector of S32.
  Tensor,
  /// Target, an index into Function::Body.
  Label,
  /// Elements: a call's results or arguments, or the Labels of `brx.idx`.
  List,
};

/// The bytes or half-words that an operand of a video instruction names, from
/// the last digit to the first: `.h32` is {16, 2, {2, 3}}. The SIMD
/// instructions always have one on d, a and b, as defaults are filled in; on d
/// it lists the lanes that are written. Otherwise Count is 1, or 0 for the
/// whole word.
struct Selector {
  uint8_t Bits = 0;
  uint8_t Count = 0;
  std::array<uint8_t, 4> Index = {};
};

struct Operand {
  OperandKind Kind = OperandKind::Absent;
  /// The type that the instruction reads or writes this as, such as U32 for a
  /// shift's count or S64 for the result of `mul.wide.s32`.
  Type Ty = Type::B32;
  /// `!p` on a predicate, or `-a` in `vmad`.
  bool Negated = false;
  /// Whether the instruction writes it.
  bool IsDestination = false;
  /// Whether it reads this destination first, as `wgmma` does its sums.
  bool IsUpdated = false;
  StateSpace Space = StateSpace::Generic;
  SpaceQualifier Qualifier = SpaceQualifier::None;
  SpecialRegister Special = {};
  uint8_t Index = 0;
  Selector Select;
  RegisterId Reg = 0;
  uint32_t Target = 0;
  uint64_t Bits = 0;
  int64_t Offset = 0;
  const Variable *Var = nullptr;
  const Function *Func = nullptr;
  llvm::ArrayRef<Operand> Elements;

  bool is(OperandKind K) const { return Kind == K; }
  bool isPresent() const { return Kind != OperandKind::Absent; }
  /// The base of an Address.
  const Operand &base() const { return Elements.front(); }
};

/// A place in the program that the PTX was compiled from, given by `.loc`.
struct SourcePosition {
  uint32_t File = 0; ///< An index into Module::Files.
  uint32_t Line = 0; ///< 0 if no place is known.
  uint32_t Column = 0;
  /// The call that this code was inlined at, or null.
  const SourcePosition *InlinedAt = nullptr;
};

/// From a word such as `.m16n8k8`. K is 0 in `.m8n8`.
struct MatrixShape {
  unsigned M = 0, N = 0, K = 0;

  bool operator==(const MatrixShape &) const = default;
};

/// An instruction that matches a row of the instruction table.
///
/// Operands are in the order of the ISA's syntax line, and an optional one that
/// was left out is Absent, as is one that only other forms of the opcode have,
/// so each has a fixed place. Two are reshaped:
///
///     call     List of results, callee, List of arguments
///     brx.idx  index, List of Labels
///
/// The callee is a Function, or a Register that holds an address. Results and
/// arguments pair off with those of Prototype, and have their sizes. Each is a
/// `.param` Variable, a Register or an Immediate, wherever the callee keeps it.
///
/// A matrix fragment is a Vector of F32, S32 or F64 if the matrix has that
/// type, and otherwise of B32. An address in tensor memory, `[a+4]`, is a plain
/// scalar of type U32.
struct Instruction {
  Opcode Op = {};
  /// 2, 4 or 8 for `.v2`, `.v4` or `.v8`, otherwise 1.
  uint8_t VectorWidth = 1;
  /// That of the first state space. A second is never `::cluster` or `::entry`.
  SpaceQualifier Qualifier = SpaceQualifier::None;
  /// These three are each in written order. Modifiers holds what is not a type,
  /// a state space, a vector width or a matrix shape.
  llvm::ArrayRef<Modifier> Modifiers;
  llvm::ArrayRef<Type> Types;
  llvm::ArrayRef<StateSpace> Spaces;
  MatrixShape Shape;

  /// The predicate Register of `@p` or `@!p`, or null.
  const Operand *Guard = nullptr;
  llvm::ArrayRef<Operand> Operands;
  /// The `q` of a first operand `p|q`, or null.
  const Operand *SecondDestination = nullptr;
  /// For a call, direct or not, what the callee takes and returns.
  const Signature *Prototype = nullptr;

  /// The whole name as written, such as "ld.global.f32".
  llvm::StringRef Name;
  /// As written, from the guard to just before the semicolon. It is empty for
  /// those that Sema adds, such as a last `ret`.
  llvm::StringRef Text;
  llvm::SMLoc Loc;
  SourcePosition Position;

  bool has(Modifier Mod) const { return llvm::is_contained(Modifiers, Mod); }
  /// The modifier of \p Group, or Modifier::None. \p Skip passes over that
  /// many, as for the second layout of `mma`.
  Modifier modifier(ModifierGroup Group, unsigned Skip = 0) const;
  /// The first number in the modifier of \p Group, or 0 if there is none: 3 for
  /// `.3d`, 16 for `.x16` and 2 for `.cta_group::2`.
  unsigned number(ModifierGroup Group) const;
  MatrixShape shape() const { return Shape; }

  Type type(unsigned I = 0) const { return Types[I]; }
  /// The state space that was written, or Generic.
  StateSpace space(unsigned I = 0) const {
    return I < Spaces.size() ? Spaces[I] : StateSpace::Generic;
  }
  /// Operand \p I, which is Absent beyond the last.
  const Operand &operand(unsigned I) const;

  /// The Labels that it may branch to.
  llvm::ArrayRef<Operand> labels() const {
    return Op == Opcode::BrxIdx ? Operands[1].Elements
                                : Operands.take_front(Op == Opcode::Bra);
  }
  /// Whether control goes elsewhere for good, if any guard holds.
  bool leaves() const {
    using enum Opcode;
    return llvm::is_contained({Bra, BrxIdx, Ret, Exit, Trap}, Op);
  }
  /// Whether the next instruction may run after it.
  bool fallsThrough() const { return Guard || !leaves(); }
};

} // namespace ptx2ir::ptx

#endif // PTX2IR_SEMA_INSTRUCTION_H
