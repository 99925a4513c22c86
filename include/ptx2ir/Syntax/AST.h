//===- AST.h - The syntax tree of a PTX file ------------------------------===//
//
// The tree records what was written and nothing of what it means. Its strings
// are slices of the input, so each is also a location. A directive or a type
// keeps its leading dot.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_SYNTAX_AST_H
#define PTX2IR_SYNTAX_AST_H

#include "ptx2ir/Syntax/Lexer.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Allocator.h"

#include <optional>
#include <variant>
#include <vector>

namespace ptx2ir::ast {

/// An operand, an initializer or a constant. One grammar serves for all, so
/// `p|q` is a Binary and `!p` a Unary.
///
/// Depth is bounded, so a walk may recurse, except from a Binary into a Binary
/// on its left: `1+1+...` is a chain of any length, and takes a loop.
struct Expr {
  enum Kind : uint8_t {
    // Leaves. Text is the token.
    Signed,
    Unsigned,
    Float32,
    Float64,
    Name,
    // Text is the operator, the type of a Cast, or the opening bracket.
    Unary,
    Cast,
    Binary,
    Conditional,
    Member, ///< `%tid.x`; Text is ".x".
    Index,  ///< `array[i]`
    Apply,  ///< `generic(x)` and `0xFF(x)`
    Parens,
    Braces,
    Brackets,
  };

  Kind K = Signed;
  uint16_t Depth = 0;
  uint32_t NumChildren = 0;
  llvm::StringRef Text;
  union {
    uint64_t Value = 0;
    const Expr *Children;
  };

  llvm::ArrayRef<Expr> children() const {
    return {NumChildren ? Children : nullptr, NumChildren};
  }
  const Expr &operator[](unsigned I) const { return children()[I]; }
  bool is(Kind Other, llvm::StringRef Spelling) const {
    return K == Other && Text == Spelling;
  }

  /// Where its first token is.
  llvm::SMLoc location() const {
    const Expr *First = this;
    while (First->K >= Binary && First->K <= Apply)
      First = First->Children;
    return locationOf(First->Text);
  }
};

/// One name of a declaration, in any state space or as a parameter.
struct Variable {
  llvm::StringRef Name;
  llvm::StringRef Linkage;
  llvm::StringRef Space;
  llvm::StringRef Vector;
  llvm::StringRef Type;
  std::optional<uint64_t> Align;
  bool IsManaged = false;
  /// The N of `%r<N>`.
  std::optional<uint64_t> Count;
  /// Each is a Brackets with one expression or none.
  llvm::ArrayRef<Expr> Bounds;
  const Expr *Initializer = nullptr;
  /// `.ptr`, and the state space and alignment after it.
  bool IsPointer = false;
  llvm::StringRef PointeeSpace;
  std::optional<uint64_t> PointeeAlign;
};

/// `.maxntid 256, 1, 1` and the like.
struct Directive {
  llvm::StringRef Name;
  llvm::ArrayRef<uint64_t> Values;
};

/// The head of a function, or a `.callprototype` named by its label.
struct Prototype {
  llvm::StringRef Name;
  llvm::ArrayRef<Variable> Results;
  llvm::ArrayRef<Variable> Parameters;
  llvm::ArrayRef<Directive> Directives;
};

struct Instruction {
  const Expr *Guard = nullptr;
  /// With its modifiers. If they were written apart, this is a joined copy.
  llvm::StringRef Name;
  llvm::SMLoc Loc;
  llvm::ArrayRef<Expr> Operands;
  /// From the guard to just before the semicolon.
  llvm::StringRef Text;
};

struct Label {
  llvm::StringRef Name;
};

struct Place {
  uint64_t File = 0, Line = 0, Column = 0;
};

/// `.loc`
struct Position : Place {
  /// Its Line is 0 unless the code was inlined.
  Place InlinedAt;
};

/// `.branchtargets` or `.calltargets`.
struct TargetList {
  struct Target {
    llvm::StringRef Name;
    std::optional<uint64_t> Count; ///< The N of `L<N>`.
  };

  llvm::StringRef Name;
  bool IsCall = false;
  llvm::ArrayRef<Target> Targets;
};

struct Block;

using Statement =
    std::variant<Instruction, Label, Position, TargetList, const Variable *,
                 const Prototype *, const Block *>;

struct Block {
  llvm::ArrayRef<Statement> Statements;
  llvm::SMLoc End;
};

struct Function {
  llvm::StringRef Linkage;
  bool IsKernel = false;
  Prototype Head;
  const Block *Body = nullptr;
};

struct Alias {
  llvm::StringRef Name;
  llvm::StringRef Aliasee;
};

/// `.file`
struct SourceFile {
  uint64_t Index = 0;
  std::string Path;
};

/// One input. Pragmas and DWARF sections leave no trace.
struct Unit {
  llvm::StringRef Version;
  std::vector<llvm::StringRef> Targets;
  /// Those of `.target` directives within functions.
  std::vector<llvm::StringRef> InnerTargets;
  llvm::StringRef AddressSize;
  std::vector<SourceFile> Files;
  std::vector<Variable> Variables;
  std::vector<Function> Functions;
  std::vector<Alias> Aliases;

  llvm::BumpPtrAllocator Storage;
};

} // namespace ptx2ir::ast

#endif // PTX2IR_SYNTAX_AST_H
