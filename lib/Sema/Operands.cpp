//===- Operands.cpp - Scalars, vector elements and addresses --------------===//

#include "Operands.h"

#include "Constants.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx2ir::ptx {

using ast::Expr;
using Result = std::optional<Operand>;

static Operand blank(OperandKind Kind, const OperandForm &Wanted) {
  return {.Kind = Kind,
          .Ty = Wanted.Ty,
          .IsDestination = Wanted.IsDestination,
          .IsUpdated = Wanted.IsUpdated};
}

/// Bits go with anything of their size, and so do packed and narrow formats,
/// which have no registers of their own. Integers and floats do not mix.
static bool canHold(Type Held, const OperandForm &Wanted) {
  auto IsPlainFloat = [](Type Ty) {
    return Ty == Type::F16 || Ty == Type::F32 || Ty == Type::F64;
  };
  if (Held == Type::Pred || Wanted.Ty == Type::Pred)
    return Held == Wanted.Ty;
  if ((isInteger(Held) && IsPlainFloat(Wanted.Ty)) ||
      (IsPlainFloat(Held) && isInteger(Wanted.Ty)))
    return false;
  return bitWidth(Held) == bitWidth(Wanted.Ty) ||
         (Wanted.MayBeWider && bitWidth(Held) > bitWidth(Wanted.Ty) &&
          !(isFloat(Held) && isFloat(Wanted.Ty)));
}

static Result useRegister(FunctionContext &Context, const Expr &Name,
                          const RegisterSymbol &Reg, unsigned Element,
                          const OperandForm &Wanted) {
  if (!canHold(Reg.Ty, Wanted))
    return fail(Context.Diags, Name.location(),
                "'" + Name.Text + "' is a ." + spelling(Reg.Ty) +
                    " register, but this operand has the type ." +
                    spelling(Wanted.Ty));
  Operand Op = blank(OperandKind::Register, Wanted);
  Op.Reg = Context.registerId(Reg, Element);
  return Op;
}

static Result useSpecialRegister(FunctionContext &Context, const Expr &E,
                                 NumberedSpecialRegister Special,
                                 const OperandForm &Wanted) {
  if (Wanted.IsDestination)
    return fail(Context.Diags, E.location(), "a special register is read-only");
  if (isFloat(Wanted.Ty) ||
      (Wanted.Ty == Type::Pred) != (typeOf(Special.Reg) == Type::Pred))
    return fail(Context.Diags, E.location(),
                "this special register cannot be read as ." +
                    spelling(Wanted.Ty));
  Operand Op = blank(OperandKind::Special, Wanted);
  Op.Special = Special.Reg;
  Op.Index = Special.Index;
  return Op;
}

static bool isSpecialVector(FunctionContext &Context, StringRef Name) {
  return std::holds_alternative<std::monostate>(Context.lookup(Name)) &&
         findSpecialRegister((Name + ".x").str());
}

unsigned countElements(FunctionContext &Context, const Expr &E) {
  if (E.K != Expr::Name)
    return E.K == Expr::Braces ? E.NumChildren : 0;
  Symbol Found = Context.lookup(E.Text);
  if (auto *Reg = std::get_if<RegisterSymbol>(&Found))
    return Reg->Decl->Vector.empty() ? 0 : vectorWidth(*Reg->Decl);
  return isSpecialVector(Context, E.Text) ? 4 : 0;
}

Result checkElement(FunctionContext &Context, const Expr &E, unsigned Index,
                    const OperandForm &Wanted) {
  if (E.K == Expr::Braces)
    return checkScalar(Context, E[Index], Wanted);
  Symbol Found = Context.lookup(E.Text);
  if (auto *Reg = std::get_if<RegisterSymbol>(&Found))
    return useRegister(Context, E, *Reg, Index, Wanted);

  // The fourth element of %tid and its kind is zero.
  auto Special =
      findSpecialRegister((E.Text + "." + Twine("xyzx"[Index])).str());
  Result Op = useSpecialRegister(Context, E, *Special, Wanted);
  return Op && Index == 3 ? blank(OperandKind::Immediate, Wanted) : Op;
}

/// `vector.x`
static Result checkMember(FunctionContext &Context, const Expr &E,
                          const OperandForm &Wanted) {
  size_t Index = E.Text.size() == 2 ? StringRef("xyzwrgba").find(E.Text[1])
                                    : StringRef::npos;
  if (Index != StringRef::npos && Index % 4 < countElements(Context, E[0]))
    return checkElement(Context, E[0], Index % 4, Wanted);
  if (!isSpecialVector(Context, E[0].Text) &&
      std::holds_alternative<std::monostate>(Context.resolve(E[0].Text)))
    return std::nullopt;
  return fail(Context.Diags, locationOf(E.Text),
              "'" + E[0].Text + "' has no element '" + E.Text + "'");
}

/// Code for a 32-bit host need not say so in its header.
static std::nullopt_t refuseNarrowAddress(FunctionContext &Context, SMLoc Loc) {
  if (std::exchange(Context.In.ToldOfAddressSize, true))
    return std::nullopt;
  return fail(Context.Diags, Loc,
              Context.Link.isConstGlobal()
                  ? "32-bit addresses are not supported for .global, nor for "
                    ".const beside a '.ptr .const' parameter"
                  : "32-bit addresses are not supported; compile for 64 bits");
}

/// Whether an address in \p Space fits in \p Bits. Those of the small spaces
/// are offsets, and code for sm_1x may keep two of them in 16 bits.
static bool canAddress(StateSpace Space, unsigned Bits) {
  if (Bits == 16)
    return Space == StateSpace::Shared || Space == StateSpace::Const;
  return Bits == 64 || (Bits == 32 && Space != StateSpace::Generic &&
                        Space != StateSpace::Global);
}

static Result takeAddress(FunctionContext &Context, const Expr &Name,
                          const Symbol &Found, const OperandForm &Wanted) {
  Operand Op = blank(OperandKind::Variable, Wanted);
  if (auto *V = std::get_if<VariableSymbol>(&Found)) {
    Op.Var = V->Var;
  } else if (auto *F = std::get_if<Function *>(&Found)) {
    Op.Kind = OperandKind::Function;
    Op.Func = *F;
    (*F)->IsAddressTaken = true;
  }
  if (Wanted.IsDestination || (!Op.Var && !Op.Func))
    return fail(Context.Diags, Name.location(),
                "'" + Name.Text + "' is not a register");
  bool IsHandle = Op.Var && Op.Var->Space == StateSpace::Param &&
                  Op.Var->Reference != ReferenceKind::None;
  bool Fits =
      canAddress(Op.Var && !IsHandle ? Op.Var->Space : StateSpace::Generic,
                 bitWidth(Op.Ty));
  bool IsWord = !isFloat(Op.Ty) && !isPacked(Op.Ty);
  if (IsWord && !Fits && bitWidth(Op.Ty) == 32)
    return refuseNarrowAddress(Context, Name.location());
  if (!IsWord || !Fits)
    return fail(Context.Diags, Name.location(),
                "the address of '" + Name.Text + "' cannot be used as ." +
                    spelling(Op.Ty));
  if (!IsHandle)
    return Op;
  return Context.emitTemporary({.Op = Opcode::Ld,
                                .Types = Op.Ty,
                                .Spaces = StateSpace::Param,
                                .Loc = Name.location()},
                               {{.Kind = OperandKind::Address,
                                 .Ty = Op.Ty,
                                 .Space = StateSpace::Param,
                                 .Elements = Context.keep(Op)}});
}

static Result checkName(FunctionContext &Context, const Expr &E,
                        const OperandForm &Wanted) {
  if (E.Text == "_") {
    if (!Wanted.IsDestination)
      return fail(Context.Diags, E.location(), "'_' can only be a destination");
    if (Wanted.IsUpdated)
      return fail(Context.Diags, E.location(), "'_' cannot be added to");
    return blank(OperandKind::Sink, Wanted);
  }
  Symbol Found = Context.lookup(E.Text);
  auto *Reg = std::get_if<RegisterSymbol>(&Found);
  if (Reg && Reg->Decl->Vector.empty())
    return useRegister(Context, E, *Reg, 0, Wanted);
  if (countElements(Context, E) != 0)
    return fail(Context.Diags, E.location(),
                "'" + E.Text + "' is a vector; name one element, such as .x");
  if (!std::holds_alternative<std::monostate>(Found))
    return takeAddress(Context, E, Found, Wanted);
  if (auto Special = findSpecialRegister(E.Text))
    return useSpecialRegister(Context, E, *Special, Wanted);
  if (E.Text.starts_with("%perctamemory"))
    return fail(Context.Diags, E.location(),
                "'" + E.Text +
                    "': global memory for each block is not supported");
  Context.resolve(E.Text);
  return std::nullopt;
}

/// Emits the sum of \p Array and \p Stride times `register+4`. As in ptxas, the
/// product wraps at the register's width and is then zero-extended.
static Result addIndex(FunctionContext &Context, Operand Array, uint64_t Stride,
                       const Expr &E) {
  SMLoc Loc = E.location();
  if (Array.Var->Space == StateSpace::Param &&
      Array.Var->Role != VariableRole::KernelParameter &&
      !Context.Indirect.isUnsized(*Array.Var))
    return fail(Context.Diags, Loc, "this parameter needs a constant index");
  std::optional<Displaced> Parts = splitOffset(E, Context.Diags);
  if (!Parts)
    return std::nullopt;
  Result Index =
      checkScalar(Context, *Parts->Base, {.Ty = Type::U16, .MayBeWider = true});
  if (!Index)
    return std::nullopt;
  if (!Index->is(OperandKind::Register) ||
      !is_contained({32U, 64U}, bitWidth(Context.F.Registers[Index->Reg].Ty)))
    return fail(Context.Diags, Loc,
                "an index must be a constant or a register of 32 or 64 bits");

  unsigned Bits = bitWidth(Context.F.Registers[Index->Reg].Ty);
  Index->Ty = scalarType(TypeKind::Unsigned, Bits);
  auto Constant = [&](uint64_t Value) {
    return Operand{.Kind = OperandKind::Immediate,
                   .Ty = Index->Ty,
                   .Bits = Value & maskTrailingOnes<uint64_t>(Bits)};
  };
  Operand Offset = Context.emitTemporary(
      {.Op = Opcode::Mad,
       .Modifiers = {Modifier::Lo},
       .Types = Index->Ty,
       .Loc = Loc},
      {*Index, Constant(Stride), Constant(Parts->Offset * Stride)});
  Type Wanted = Array.Ty;
  Array.Ty = scalarType(TypeKind::Unsigned, bitWidth(Wanted));
  Offset = Context.emitTemporary(
      {.Op = Opcode::Cvt, .Types = {Array.Ty, Offset.Ty}, .Loc = Loc},
      {Offset});
  Operand Sum = Context.emitTemporary(
      {.Op = Opcode::Add, .Types = Array.Ty, .Loc = Loc}, {Array, Offset});
  Sum.Ty = Wanted;
  return Sum;
}

/// The address of `array[4]` or `array[register+4]`.
static Result checkIndexed(FunctionContext &Context, const Expr &E,
                           const OperandForm &Wanted) {
  Result Op = checkName(Context, E[0], Wanted);
  if (!Op)
    return std::nullopt;
  Symbol Found = Context.lookup(E[0].Text);
  auto *V = std::get_if<VariableSymbol>(&Found);
  if (!V || V->Decl->Bounds.size() != 1)
    return fail(Context.Diags, E.location(),
                "'" + E[0].Text + "' is not an array of one dimension");
  uint64_t Stride = byteSize(V->Var->ElementType) * vectorWidth(*V->Decl);
  if (!isConstant(E[1]))
    return addIndex(Context, *Op, Stride, E[1]);
  std::optional<uint64_t> Index = evaluateInteger(E[1], Context.Diags);
  if (!Index)
    return std::nullopt;
  Op->Offset = *Index * Stride;
  return Op;
}

/// `variable+4`, or `register+4`, which becomes an instruction of its own.
static Result checkSum(FunctionContext &Context, const Expr &E,
                       const OperandForm &Wanted) {
  std::optional<Displaced> Parts = splitOffset(E, Context.Diags);
  Result Op = Parts ? checkScalar(Context, *Parts->Base, Wanted) : std::nullopt;
  if (!Op)
    return std::nullopt;
  if (Op->is(OperandKind::Register) && Wanted.IsBracketed && !Parts->Offset)
    return Op;
  if (Op->is(OperandKind::Variable)) {
    Op->Offset += uint64_t(Parts->Offset);
    return Op;
  }
  if (Op->is(OperandKind::Register) && !isFloat(Op->Ty) && !isPacked(Op->Ty) &&
      is_contained({16U, 32U, 64U}, bitWidth(Context.F.Registers[Op->Reg].Ty)))
    return Context.emitSum(*Op, Parts->Offset, E.location());
  return fail(Context.Diags, locationOf(E.Text),
              "only a variable or an integer register can have an offset");
}

static Result checkConstant(FunctionContext &Context, const Expr &E,
                            const OperandForm &Wanted) {
  std::optional<uint64_t> Bits = evaluateAs(Wanted.Ty, E, Context.Diags);
  if (!Bits)
    return std::nullopt;
  if (Wanted.Limit && *Bits >= *Wanted.Limit)
    return fail(Context.Diags, E.location(),
                "the " + Wanted.Name + " must be less than " +
                    Twine(*Wanted.Limit));
  auto Spell = [&](uint64_t V) {
    return itostr(isSigned(Wanted.Ty) ? SignExtend64(V, bitWidth(Wanted.Ty))
                                      : V);
  };
  if (!Wanted.Values.empty() && !is_contained(Wanted.Values, *Bits))
    return fail(Context.Diags, E.location(),
                "the " + Wanted.Name + " must be " +
                    (Wanted.Values.size() > 1 ? "one of " : "") +
                    join(map_range(Wanted.Values, Spell), ", "));
  Operand Op = blank(OperandKind::Immediate, Wanted);
  Op.Bits = *Bits;
  return Op;
}

static Result checkNegated(FunctionContext &Context, const Expr &E,
                           const OperandForm &Wanted) {
  Result Op = checkScalar(Context, E[0], Wanted);
  if (Op)
    Op->Negated = !Op->Negated;
  return Op;
}

Result checkScalar(FunctionContext &Context, const Expr &E,
                   const OperandForm &Wanted) {
  bool IsSource = !Wanted.IsDestination;
  if (IsSource && isConstant(E))
    return checkConstant(Context, E, Wanted);
  if (Wanted.Kind == OperandKind::Immediate)
    return fail(Context.Diags, E.location(),
                "the " + Wanted.Name + " must be a constant");
  if (E.K == Expr::Name)
    return checkName(Context, E, Wanted);
  if (E.K == Expr::Member)
    return checkMember(Context, E, Wanted);
  if (E.K == Expr::Braces && E.NumChildren == 1)
    return checkScalar(Context, E[0], Wanted);
  if (!IsSource)
    return fail(Context.Diags, E.location(), "expected a register to write to");
  if (E.K == Expr::Index)
    return checkIndexed(Context, E, Wanted);
  if (E.is(Expr::Unary, "!") && Wanted.Ty == Type::Pred)
    return checkNegated(Context, E, Wanted);
  if (E.is(Expr::Binary, "+") || E.is(Expr::Binary, "-"))
    return checkSum(Context, E, Wanted);
  return fail(Context.Diags, E.location(), "expected a register or a constant");
}

static Result checkBase(FunctionContext &Context, const Expr &E,
                        StateSpace Space) {
  OperandForm Wanted{.Ty = Type::U64};
  Symbol Found = Context.lookup(E.K == Expr::Member ? E[0].Text : E.Text);
  if (auto *Reg = std::get_if<RegisterSymbol>(&Found)) {
    unsigned Bits = bitWidth(Reg->Ty);
    if (canAddress(Space, Bits))
      Wanted.Ty = scalarType(TypeKind::Unsigned, Bits);
    else if (Bits == 32 && !isFloat(Reg->Ty))
      return refuseNarrowAddress(Context, E.location());
  }

  Result Base = checkScalar(Context, E, Wanted);
  if (Base && Base->Ty == Type::U16)
    return Context.emitTemporary({.Op = Opcode::Cvt,
                                  .Types = {Type::U32, Type::U16},
                                  .Loc = E.location()},
                                 {*Base});
  bool IsIndexed = E.K == Expr::Index;
  if (!Base || (Base->is(OperandKind::Register) && !IsIndexed))
    return Base;
  const Variable *Var =
      IsIndexed ? std::get<VariableSymbol>(Context.lookup(E[0].Text)).Var
                : Base->Var;
  if (!Var)
    return fail(Context.Diags, E.location(),
                "expected a register or a variable");
  if (Space != StateSpace::Generic && Space != Var->Space)
    return fail(Context.Diags, E.location(),
                "'" + Var->Name + "' is in ." + spelling(Var->Space) +
                    ", not in ." + spelling(Space));
  if (Space == StateSpace::Generic && Base->is(OperandKind::Register))
    return Context.emitTemporary({.Op = Opcode::Cvta,
                                  .Types = Base->Ty,
                                  .Spaces = Var->Space,
                                  .Loc = E.location()},
                                 {*Base});
  return Base;
}

Result checkAddress(FunctionContext &Context, const Expr &E, StateSpace Space) {
  bool IsBracketed = E.K == Expr::Brackets && E.NumChildren == 1;
  if (!IsBracketed && E.K != Expr::Index)
    return fail(Context.Diags, E.location(), "expected an address in brackets");
  return checkBareAddress(Context, IsBracketed ? E[0] : E, Space);
}

Result checkBareAddress(FunctionContext &Context, const Expr &E,
                        StateSpace Space) {
  Result Base = Operand{.Kind = OperandKind::Immediate, .Ty = Type::U64};
  std::optional<uint64_t> Offset;
  if (isConstant(E)) {
    Offset = evaluateInteger(E, Context.Diags);
  } else if (std::optional<Displaced> Parts = splitOffset(E, Context.Diags)) {
    Base = checkBase(Context, *Parts->Base, Space);
    Offset = Parts->Offset;
  }
  if (!Base || !Offset)
    return std::nullopt;
  int64_t Total = *Offset + std::exchange(Base->Offset, 0);
  return Operand{.Kind = OperandKind::Address,
                 .Ty = Base->Ty,
                 .Space = Space,
                 .Offset = Total,
                 .Elements = Context.keep(*Base)};
}

} // namespace ptx2ir::ptx
