//===- FunctionContext.cpp - The state of checking one function -----------===//

#include "FunctionContext.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx2ir::ptx {

constexpr unsigned MaxVectorWidth = 8;
/// A register's name is only for people, and may be repeated a million times.
constexpr size_t MaxRegisterName = 100;

Symbol FunctionContext::Scope::lookup(StringRef Name) const {
  if (auto It = Names.find(Name); It != Names.end())
    return It->second;
  if (Ranges.empty())
    return {};
  // A range's own name may end in digits, so try each place to cut.
  constexpr size_t MaxDigits = 10;
  size_t Digits = Name.size() - Name.rtrim("0123456789").size();
  for (Digits = std::min(Digits, MaxDigits); Digits != 0; --Digits) {
    auto It = Ranges.find(Name.drop_back(Digits));
    if (It == Ranges.end())
      continue;
    RegisterSymbol Reg = It->second;
    if (to_integer(Name.take_back(Digits), Reg.Number, 10) &&
        Reg.Number < *Reg.Decl->Count)
      return Reg;
  }
  return {};
}

void FunctionContext::declare(StringRef Name, SMLoc Loc, Symbol Meaning) {
  if (!Scopes.back().Names.try_emplace(Name, Meaning).second)
    Diags.error(Loc, "'" + Name + "' is already declared in this scope");
}

void FunctionContext::declareRegisters(RegisterSymbol Reg) {
  const ast::Variable &Decl = *Reg.Decl;
  SMLoc Loc = locationOf(Decl.Name);
  if (!Decl.Count)
    declare(Decl.Name, Loc, Reg);
  else if (!Scopes.back().Ranges.try_emplace(Decl.Name, Reg).second)
    Diags.error(Loc, "'" + Decl.Name + "' is already declared in this scope");
  if (Decl.Count > limits::RegistersInDeclaration)
    Diags.error(Loc, "the number of registers exceeds the limit of " +
                         Twine(limits::RegistersInDeclaration));
  if (Decl.Initializer)
    Diags.error(Decl.Initializer->location(),
                "a register cannot be initialized");
}

Symbol FunctionContext::lookup(StringRef Name) {
  for (const Scope &S : reverse(Scopes))
    if (Symbol Found = S.lookup(Name);
        !std::holds_alternative<std::monostate>(Found))
      return Found;
  return Link.lookup(In, Name);
}

Symbol FunctionContext::resolve(StringRef Name, SMLoc Loc) {
  Symbol Found = lookup(Name);
  if (std::holds_alternative<std::monostate>(Found) &&
      (Name.data() != Loc.getPointer() || Undeclared.insert(Name).second))
    Diags.error(Loc, "'" + Name + "' is not declared");
  return Found;
}

RegisterId FunctionContext::addRegister(std::string Name, Type Ty, SMLoc Loc) {
  if (F.Registers.size() == limits::RegistersInUse)
    Diags.error(Loc, "the number of registers in use exceeds the limit of " +
                         Twine(limits::RegistersInUse));
  F.Registers.push_back({std::move(Name), Ty});
  return F.Registers.size() - 1;
}

Variable &FunctionContext::addVariable(StringRef Name, StateSpace Space,
                                       SMLoc Loc) {
  return F.Variables.emplace_back(Variable{.Name = Name.str(),
                                           .Id = unsigned(F.Variables.size()),
                                           .Space = Space,
                                           .Parent = &F,
                                           .Loc = Loc});
}

RegisterId FunctionContext::registerId(const RegisterSymbol &Reg,
                                       unsigned Element) {
  auto [It, IsNew] =
      Registers.try_emplace({Reg.Decl, Reg.Number * MaxVectorWidth + Element});
  if (IsNew) {
    std::string Name = Reg.Decl->Name.take_front(MaxRegisterName).str();
    if (Reg.Decl->Count)
      Name += utostr(Reg.Number);
    if (!Reg.Decl->Vector.empty())
      Name += {'.', "xyzw4567"[Element]};
    It->second =
        addRegister(std::move(Name), Reg.Ty, locationOf(Reg.Decl->Name));
    if (Reg.IsAtModuleScope)
      Indirect.keepInFrame(It->second, *Reg.Decl, It->first.second);
  }
  return It->second;
}

Instruction FunctionContext::makeInstruction(Instruction Head,
                                             ArrayRef<Operand> Operands) {
  Head.Operands = keep(Operands);
  Head.Modifiers = Head.Modifiers.copy(M.Storage);
  Head.Types = Head.Types.copy(M.Storage);
  Head.Spaces = Head.Spaces.copy(M.Storage);
  Head.Name = spelling(Head.Op);
  return Head;
}

Operand FunctionContext::emitTemporary(Instruction Inst,
                                       std::initializer_list<Operand> Sources) {
  Operand Result{.Kind = OperandKind::Register,
                 .Ty = Inst.type(),
                 .Reg = addRegister("%temporary", Inst.type(), Inst.Loc)};
  SmallVector<Operand, 4> Operands = {Result};
  Operands.front().IsDestination = true;
  Operands.append(Sources);
  emit(makeInstruction(Inst, Operands));
  return Result;
}

Operand FunctionContext::emitSum(Operand Reg, uint64_t Offset, SMLoc Loc) {
  unsigned Bits = bitWidth(F.Registers[Reg.Reg].Ty);
  Operand Sum = Reg;
  Reg.Ty = scalarType(TypeKind::Unsigned, Bits);
  Operand Addend{.Kind = OperandKind::Immediate,
                 .Ty = Reg.Ty,
                 .Bits = Offset & maskTrailingOnes<uint64_t>(Bits)};
  Sum.Reg = emitTemporary({.Op = Opcode::Add, .Types = Reg.Ty, .Loc = Loc},
                          {Reg, Addend})
                .Reg;
  return Sum;
}

LabelSymbol FunctionContext::createLabel() {
  LabelTargets.push_back(0);
  return {unsigned(LabelTargets.size() - 1)};
}

void FunctionContext::place(LabelSymbol Label, StringRef Name) {
  uint32_t Target = LabelTargets[Label.Number] = F.Body.size();
  F.Labels.push_back({Name, Target, locationOf(Name)});
}

ArrayRef<Operand> FunctionContext::keep(ArrayRef<Operand> Operands) {
  MutableArrayRef<Operand> Kept = Operands.copy(M.Storage);
  for (Operand &Op : Kept)
    if (Op.is(OperandKind::Label))
      LabelUses.push_back(&Op);
  return Kept;
}

void FunctionContext::append(Instruction Inst) {
  Inst.Position = Position;
  F.Body.push_back(Inst);
}

void FunctionContext::finish(SMLoc End) {
  bool Returns = !F.Body.empty() && F.Body.back().Op == Opcode::Ret &&
                 !F.Body.back().Guard;
  if (!Returns || is_contained(LabelTargets, F.Body.size()))
    emit({.Op = Opcode::Ret, .Name = "ret", .Loc = End});
  for (Operand *Use : LabelUses)
    Use->Target = LabelTargets[Use->Target];
}

} // namespace ptx2ir::ptx
