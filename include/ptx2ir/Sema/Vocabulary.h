//===- Vocabulary.h - Types, state spaces, opcodes and modifiers ----------===//

#ifndef PTX2IR_SEMA_VOCABULARY_H
#define PTX2IR_SEMA_VOCABULARY_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>

namespace ptx2ir::ptx {

enum class Type : uint8_t {
#define TYPE(Id, Spelling, Kind, Bits, Element, Lanes) Id,
#include "ptx2ir/Sema/Types.def"
};

/// A packed type has the kind of its elements.
enum class TypeKind : uint8_t { Predicate, Bits, Unsigned, Signed, Float };

TypeKind kindOf(Type Ty);
/// The whole width, of all lanes together.
unsigned bitWidth(Type Ty);
/// The width in bytes, rounded up.
inline unsigned byteSize(Type Ty) { return (bitWidth(Ty) + 7) / 8; }
/// F16 for F16x2, and so on. A type that is not packed is its own element.
Type elementType(Type Ty);
/// 2 for F16x2, and so on. Lane 0 lies in the low bits.
unsigned laneCount(Type Ty);
/// The type of that kind and width that is not packed, which must exist.
Type scalarType(TypeKind Kind, unsigned Bits);

inline bool isFloat(Type Ty) { return kindOf(Ty) == TypeKind::Float; }
inline bool isSigned(Type Ty) { return kindOf(Ty) == TypeKind::Signed; }
inline bool isUnsigned(Type Ty) { return kindOf(Ty) == TypeKind::Unsigned; }
inline bool isInteger(Type Ty) { return isSigned(Ty) || isUnsigned(Ty); }
inline bool isPacked(Type Ty) { return laneCount(Ty) > 1; }

enum class StateSpace : uint8_t {
  Generic,
  Global,
  Shared,
  Const,
  Local,
  Param
};

/// What follows `::` in the name of a state space, as in `.shared::cluster`.
enum class SpaceQualifier : uint8_t { None, Cta, Cluster, Entry, Func };

enum class Opcode : uint8_t {
#define OPCODE(Id, Spelling) Id,
#include "ptx2ir/Sema/Opcodes.def"
};

enum class Modifier : uint16_t {
  None,
#define MODIFIER(Id, Spelling, Group) Id,
#include "ptx2ir/Sema/Modifiers.def"
};

/// Modifiers that are alternatives to each other. A Hint never changes a
/// result.
enum class ModifierGroup : uint8_t {
  Rounding,
  Compare,
  Operation,
  Order,
  Scope,
  Hint,
  Mode,
  Shape,
  Count,
  CtaGroup,
  Kind,
  ScaleSize,
  Packing,
  Field,
  Layout,
  Geometry,
  Query,
  Other
};

ModifierGroup groupOf(Modifier Mod);

enum class SpecialRegister : uint8_t {
#define SPECIAL_REGISTER(Id, Spelling, Type, Count) Id,
#include "ptx2ir/Sema/SpecialRegisters.def"
};

Type typeOf(SpecialRegister Reg);

/// As written in PTX, without a leading dot.
llvm::StringRef spelling(Type Ty);
llvm::StringRef spelling(StateSpace Space);
llvm::StringRef spelling(Opcode Op);
llvm::StringRef spelling(Modifier Mod);
llvm::StringRef spelling(SpecialRegister Reg);

std::optional<Type> findType(llvm::StringRef Spelling);
std::optional<Opcode> findOpcode(llvm::StringRef Spelling);

struct NumberedSpecialRegister {
  SpecialRegister Reg;
  uint8_t Index;
};

/// For a name such as "%tid.x" or "%envreg3".
std::optional<NumberedSpecialRegister>
findSpecialRegister(llvm::StringRef Name);

} // namespace ptx2ir::ptx

#endif // PTX2IR_SEMA_VOCABULARY_H
