//===- FunctionContext.h - The state of checking one function -------------===//

#ifndef PTX2IR_LIB_SEMA_FUNCTIONCONTEXT_H
#define PTX2IR_LIB_SEMA_FUNCTIONCONTEXT_H

#include "Linker.h"

#include "llvm/ADT/DenseSet.h"

namespace ptx2ir::ptx {

/// The names in scope, and the function that is being built.
class FunctionContext {
public:
  FunctionContext(Module &M, Function &F, Linker &Link, Input &In,
                  Diagnostics &Diags)
      : M(M), F(F), Link(Link), In(In), Diags(Diags) {}

  void enterScope() { Scopes.emplace_back(); }
  void leaveScope() { Scopes.pop_back(); }
  void declare(llvm::StringRef Name, llvm::SMLoc Loc, Symbol Meaning);
  void declareRegisters(RegisterSymbol Reg);

  Symbol lookup(llvm::StringRef Name);
  /// The same, but reports a name that is not declared.
  Symbol resolve(llvm::StringRef Name) {
    return resolve(Name, locationOf(Name));
  }
  Symbol resolve(llvm::StringRef Name, llvm::SMLoc Loc);

  /// Numbers the register, or that element of it, when first asked.
  RegisterId registerId(const RegisterSymbol &Reg, unsigned Element);
  RegisterId addRegister(std::string Name, Type Ty, llvm::SMLoc Loc);
  /// One of the function's own that the input does not declare, of no size yet.
  Variable &addVariable(llvm::StringRef Name, StateSpace Space,
                        llvm::SMLoc Loc);
  /// Completes an instruction that is not in the input.
  Instruction makeInstruction(Instruction Head,
                              llvm::ArrayRef<Operand> Operands);
  /// Appends \p Inst to the body, with a new register of its type as the
  /// destination, and returns that register.
  Operand emitTemporary(Instruction Inst,
                        std::initializer_list<Operand> Sources);
  /// The same for `add Temporary, Reg, Offset`.
  Operand emitSum(Operand Reg, uint64_t Offset, llvm::SMLoc Loc);

  LabelSymbol createLabel();
  /// Puts \p Label before the next instruction.
  void place(LabelSymbol Label, llvm::StringRef Name);

  /// Copies \p Operands into the module. Until finish(), the Target of a Label
  /// is its number.
  llvm::ArrayRef<Operand> keep(llvm::ArrayRef<Operand> Operands);
  void emit(const Instruction &Inst) { Indirect.emit(Inst); }
  /// The same, for an instruction that needs no rewriting.
  void append(Instruction Inst);
  /// Closes the body, which ends at \p End.
  void finish(llvm::SMLoc End);

  Module &M;
  Function &F;
  Linker &Link;
  Input &In;
  Diagnostics &Diags;
  Indirection Indirect{*this};
  SourcePosition Position;
  /// For a file, line and column, where their latest `.loc` was inlined.
  llvm::DenseMap<std::tuple<uint32_t, uint32_t, uint32_t>,
                 const SourcePosition *>
      InlinedAt;
  /// The operand for each `.branchtargets` that has been used.
  llvm::DenseMap<const ast::TargetList *, Operand> BranchTables;

private:
  struct Scope {
    llvm::SmallDenseMap<llvm::StringRef, Symbol, 8> Names;
    /// `%r<N>`, under "%r".
    llvm::SmallDenseMap<llvm::StringRef, RegisterSymbol, 8> Ranges;

    Symbol lookup(llvm::StringRef Name) const;
  };

  std::vector<Scope> Scopes;
  llvm::DenseSet<llvm::StringRef> Undeclared;
  llvm::DenseMap<std::pair<const ast::Variable *, uint64_t>, RegisterId>
      Registers;
  std::vector<uint32_t> LabelTargets;
  std::vector<Operand *> LabelUses;
};

} // namespace ptx2ir::ptx

#endif // PTX2IR_LIB_SEMA_FUNCTIONCONTEXT_H
