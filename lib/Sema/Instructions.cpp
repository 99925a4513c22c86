//===- Instructions.cpp - Checking an instruction against its form --------===//

#include "Constants.h"
#include "Operands.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx2ir::ptx {

using ast::Expr;
using Result = std::optional<Operand>;

namespace {

/// What is written for each operand of a form, or null.
using Assignment = SmallVector<const Expr *, 8>;

class InstructionChecker {
public:
  InstructionChecker(FunctionContext &Context, const ast::Instruction &Written)
      : Context(Context), Diags(Context.Diags), Written(Written) {}

  void check(ArrayRef<Form> Forms);

private:
  std::optional<Assignment> assign(const Form &F);
  bool resembles(const Form &F, const Assignment &Given);
  const Form *choose(ArrayRef<Form> Forms, Assignment &Given);
  void reportCount(ArrayRef<Form> Forms);

  bool checkGuard();
  bool checkOperands(const Form &F, Assignment &Given);
  bool splitDestinations(const Form &F, const Expr *&First);
  Result checkOperand(const Expr &E, const OperandForm &Wanted);
  Result checkVector(const Expr &E, const OperandForm &Wanted,
                     function_ref<Type(unsigned)> TypeOf);
  Result checkImage(const Expr &E, const OperandForm &Wanted);
  Result checkTensor(const Expr &E, const OperandForm &Wanted);
  Result checkVideo(const Expr &E, const OperandForm &Wanted);
  StringRef findMisuse() const;

  FunctionContext &Context;
  Diagnostics &Diags;
  const ast::Instruction &Written;
  Instruction Inst;
};

} // namespace

//===----------------------------------------------------------------------===//
// Choosing among forms with the same name
//===----------------------------------------------------------------------===//

static size_t countRequired(const Form &F) {
  return count_if(F.Operands, [](const OperandForm &Op) {
    return !Op.IsOptional && Op.Kind != OperandKind::Absent;
  });
}

static size_t countOptional(const Form &F) {
  return count_if(F.Operands,
                  [](const OperandForm &Op) { return Op.IsOptional; });
}

/// Operands beyond the required ones go to the first optional ones, except that
/// a scalar passes over a vector.
std::optional<Assignment> InstructionChecker::assign(const Form &F) {
  ArrayRef<Expr> Rest = Written.Operands;
  size_t Required = countRequired(F);
  if (Rest.size() < Required)
    return std::nullopt;
  size_t Spare = Rest.size() - Required;
  Assignment Given;
  for (const OperandForm &Op : F.Operands) {
    bool IsGiven = Op.Kind != OperandKind::Absent;
    if (Op.IsOptional) {
      IsGiven = Spare != 0 && (Op.Kind != OperandKind::Vector ||
                               countElements(Context, Rest.front()) != 0);
      Spare -= IsGiven;
    }
    Given.push_back(IsGiven ? &Rest.consume_front() : nullptr);
  }
  return Rest.empty() ? std::optional(Given) : std::nullopt;
}

/// Whether vectors, predicates and addresses in tensor memory are where \p F
/// has them.
bool InstructionChecker::resembles(const Form &F, const Assignment &Given) {
  for (auto [Op, E] : zip_equal(F.Operands, Given)) {
    if (!E || E->K == Expr::Binary)
      continue;
    if (Op.Kind == OperandKind::Register &&
        Op.IsBracketed != (E->K == Expr::Brackets))
      return false;
    if (E->K == Expr::Brackets)
      continue;
    if (std::max(Op.Count, 1U) != std::max(countElements(Context, *E), 1U))
      return false;
    Symbol Found =
        Context.lookup(E->is(Expr::Unary, "!") ? (*E)[0].Text : E->Text);
    auto *Reg = std::get_if<RegisterSymbol>(&Found);
    if (Reg && (Reg->Ty == Type::Pred) != (Op.Ty == Type::Pred))
      return false;
  }
  return true;
}

/// Failing a good fit, the first with the right number of operands will say
/// what is wrong with them.
const Form *InstructionChecker::choose(ArrayRef<Form> Forms,
                                       Assignment &Given) {
  const Form *Chosen = nullptr;
  for (const Form &F : Forms) {
    std::optional<Assignment> Trial = assign(F);
    if (!Trial)
      continue;
    bool Fits = Forms.size() == 1 || resembles(F, *Trial);
    if (Fits || !Chosen) {
      Chosen = &F;
      Given = std::move(*Trial);
    }
    if (Fits)
      break;
  }
  return Chosen;
}

void InstructionChecker::reportCount(ArrayRef<Form> Forms) {
  size_t Least = SIZE_MAX, Most = 0;
  for (const Form &F : Forms) {
    Least = std::min(Least, countRequired(F));
    Most = std::max(Most, countRequired(F) + countOptional(F));
  }
  std::string Range =
      utostr(Least) + (Most == Least ? "" : " to " + utostr(Most));
  Diags.error(Written.Loc, "'" + Written.Name + "' takes " + Range +
                               (Range == "1" ? " operand" : " operands") +
                               ", not " + Twine(Written.Operands.size()));
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

Result InstructionChecker::checkVector(const Expr &E, const OperandForm &Wanted,
                                       function_ref<Type(unsigned)> TypeOf) {
  unsigned Count = countElements(Context, E);
  // Old compilers give four coordinates whatever the geometry.
  bool IsPadded = Wanted.Kind == OperandKind::Image && Count > Wanted.Count &&
                  (Count == 2 || Count == 4);
  if (std::max(Count, 1U) != Wanted.Count && !IsPadded)
    return fail(Diags, E.location(),
                "expected a vector of " + Twine(Wanted.Count) + " elements");
  SmallVector<Operand, 8> Elements;
  OperandForm Element = Wanted;
  // A store of 256 bits may leave elements out, as any load may.
  bool MayHaveGaps = Inst.Op == Opcode::St && E.K == Expr::Braces &&
                     Wanted.Count * byteSize(Wanted.Ty) == 32;
  for (unsigned I = 0; I != Wanted.Count; ++I) {
    Element.Ty = TypeOf(I);
    if (MayHaveGaps && E[I].is(Expr::Name, "_")) {
      Elements.push_back({.Kind = OperandKind::Sink, .Ty = Wanted.Ty});
      continue;
    }
    Result Op = Count ? checkElement(Context, E, I, Element)
                      : checkScalar(Context, E, Element);
    if (!Op)
      return std::nullopt;
    Elements.push_back(*Op);
  }
  return Operand{.Kind = OperandKind::Vector,
                 .Ty = Wanted.Ty,
                 .IsDestination = Wanted.IsDestination,
                 .IsUpdated = Wanted.IsUpdated,
                 .Elements = Context.keep(Elements)};
}

/// A layer is an integer whatever the coordinates are, and padding
/// may be anything.
static Type coordinateType(Modifier Geometry, unsigned Index, Type Ty) {
  if (Index == 0 &&
      is_contained({Modifier::GeomA1d, Modifier::GeomA2d, Modifier::Acube},
                   Geometry))
    return Type::U32;
  return Index == 3 && Geometry != Modifier::Acube ? Type::B32 : Ty;
}

Result InstructionChecker::checkImage(const Expr &E,
                                      const OperandForm &Wanted) {
  bool HasSampler =
      E.NumChildren == 3 && (Inst.Op == Opcode::Tex || Inst.Op == Opcode::Tld4);
  if (E.K != Expr::Brackets ||
      E.NumChildren - HasSampler != (Wanted.Count ? 2 : 1))
    return fail(Diags, E.location(),
                Wanted.Count ? "expected [object, {coordinates}]"
                             : "expected [object]");
  Result Handle = checkScalar(Context, E[0], {.Ty = Type::B64});
  if (!Handle)
    return std::nullopt;
  SmallVector<Operand, 2> Parts = {*Handle};
  if (Wanted.Count) {
    Result Coordinates =
        checkVector(E[1 + HasSampler], Wanted, [&](unsigned I) {
          return coordinateType(Inst.modifier(ModifierGroup::Geometry), I,
                                Wanted.Ty);
        });
    if (!Coordinates)
      return std::nullopt;
    Parts.push_back(*Coordinates);
  }
  if (HasSampler) {
    Result Sampler = checkScalar(Context, E[1], {.Ty = Type::B64});
    if (!Sampler)
      return std::nullopt;
    Parts.push_back(*Sampler);
  }
  return Operand{.Kind = OperandKind::Image,
                 .Ty = Wanted.Ty,
                 .Elements = Context.keep(Parts)};
}

Result InstructionChecker::checkTensor(const Expr &E,
                                       const OperandForm &Wanted) {
  if (E.K != Expr::Brackets || E.NumChildren != 2)
    return fail(Diags, E.location(), "expected [map, {coordinates}]");
  Result Map = checkBareAddress(Context, E[0], StateSpace::Generic);
  Result Coordinates =
      checkVector(E[1], Wanted, [&](unsigned) { return Wanted.Ty; });
  if (!Map || !Coordinates)
    return std::nullopt;
  return Operand{.Kind = OperandKind::Tensor,
                 .Ty = Wanted.Ty,
                 .Elements = Context.keep({*Map, *Coordinates})};
}

/// \p Text is a `b` or an `h`, then digits.
static std::optional<Selector> parseSelector(StringRef Text,
                                             const OperandForm &Wanted) {
  Selector Select{uint8_t(Text.front() == 'b' ? 8 : 16)};
  unsigned Lanes = 32 / Select.Bits;
  bool IsScalar = Wanted.Select == "sel";
  bool IsMask = !IsScalar && Wanted.IsDestination;
  StringRef Digits = Text.drop_front();
  if ((!IsScalar && Text.front() != Wanted.Select.front()) ||
      (IsMask ? Digits.size() > Lanes
              : Digits.size() != (IsScalar ? 1 : Lanes)))
    return std::nullopt;

  // A source of a SIMD instruction picks from both a and b.
  unsigned Limit = IsScalar || IsMask ? Lanes : 2 * Lanes;
  for (char Digit : reverse(Digits)) {
    unsigned Index = hexDigitValue(Digit);
    if (Index >= Limit || (IsMask && Select.Count != 0 &&
                           Index <= Select.Index[Select.Count - 1]))
      return std::nullopt;
    Select.Index[Select.Count++] = Index;
  }
  return Select;
}

/// [-] register [.selector]
Result InstructionChecker::checkVideo(const Expr &E,
                                      const OperandForm &Wanted) {
  bool IsNegated =
      Wanted.MayBeNegated && E.is(Expr::Unary, "-") && !isConstant(E);
  const Expr &Whole = IsNegated ? E[0] : E;
  bool HasSelector = !Wanted.Select.empty() && Whole.K == Expr::Member &&
                     Whole.Text.size() > 2 &&
                     is_contained({'b', 'h'}, Whole.Text[1]);
  Result Op = checkScalar(Context, HasSelector ? Whole[0] : Whole, Wanted);
  if (!Op)
    return std::nullopt;
  Op->Negated = IsNegated;

  StringRef Text = HasSelector ? Whole.Text.drop_front() : Wanted.Select;
  if (Text == "sel" && Wanted.IsDestination)
    return fail(
        Diags, E.location(),
        "with a fourth operand and no second operation, the destination "
        "needs a selector such as .b0");
  if (Text.empty() || Text == "sel")
    return Op;
  std::optional<Selector> Select = parseSelector(Text, Wanted);
  if (!Select)
    return fail(Diags, locationOf(Whole.Text),
                "'" + Whole.Text + "' is not a selector for this operand");
  Op->Select = *Select;
  return Op;
}

Result InstructionChecker::checkOperand(const Expr &E,
                                        const OperandForm &Wanted) {
  switch (Wanted.Kind) {
  case OperandKind::Address: {
    Result Address = checkAddress(Context, E, Wanted.Space);
    if (Address)
      Address->Qualifier = Wanted.Qualifier;
    return Address;
  }
  case OperandKind::Vector:
    return checkVector(E, Wanted, [&](unsigned) { return Wanted.Ty; });
  case OperandKind::Image:
    return checkImage(E, Wanted);
  case OperandKind::Tensor:
    return checkTensor(E, Wanted);
  case OperandKind::Label:
    return checkLabel(Context, E);
  case OperandKind::List:
    return checkBranchTargets(Context, E);
  case OperandKind::Sink:
    if (!E.is(Expr::Name, "_"))
      return fail(Diags, E.location(), "this destination must be '_'");
    [[fallthrough]];
  default:
    if (!Wanted.Select.empty() || Wanted.MayBeNegated)
      return checkVideo(E, Wanted);
    if (Wanted.IsBracketed && (E.K != Expr::Brackets || E.NumChildren != 1))
      return fail(Diags, E.location(), "expected an address in brackets");
    return checkScalar(Context, Wanted.IsBracketed ? E[0] : E, Wanted);
  }
}

/// Checks the `p` of `d|p`, and leaves \p First at the `d`.
bool InstructionChecker::splitDestinations(const Form &F, const Expr *&First) {
  if (!First->is(Expr::Binary, "|")) {
    if (F.SecondDestination == Pairing::Required)
      Diags.error(First->location(), "expected two destinations, as in 'a|b'");
    return F.SecondDestination != Pairing::Required;
  }
  Result Second = checkScalar(Context, (*First)[1],
                              {.Ty = Type::Pred, .IsDestination = true});
  First = &(*First)[0];
  if (Second)
    Inst.SecondDestination = Context.keep(*Second).data();
  return Second.has_value();
}

bool InstructionChecker::checkOperands(const Form &F, Assignment &Given) {
  bool IsValid = F.SecondDestination == Pairing::Never ||
                 splitDestinations(F, Given.front());
  SmallVector<Operand, 8> Operands;
  for (auto [Wanted, E] : zip_equal(F.Operands, Given)) {
    Result Op = E ? checkOperand(*E, Wanted) : Operand();
    IsValid &= Op.has_value();
    Operands.push_back(Op.value_or(Operand()));
  }
  Inst.Operands = Context.keep(Operands);
  return IsValid;
}

bool InstructionChecker::checkGuard() {
  if (!Written.Guard)
    return true;
  Result Guard = checkScalar(Context, *Written.Guard, {.Ty = Type::Pred});
  if (Guard && !Guard->is(OperandKind::Register))
    Guard = fail(Diags, Written.Guard->location(),
                 "a guard must be a predicate register");
  if (Guard)
    Inst.Guard = Context.keep(*Guard).data();
  return Guard.has_value();
}

/// The few rules that span operands, which the table cannot state.
StringRef InstructionChecker::findMisuse() const {
  if (Inst.Op == Opcode::Vmad && Inst.operand(3).Negated &&
      Inst.operand(1).Negated != Inst.operand(2).Negated)
    return "cannot negate both the product and the addend";
  if (Inst.Op == Opcode::St) {
    const Variable *Var = Inst.operand(0).base().Var;
    if (Var && (Var->Role == VariableRole::KernelParameter ||
                Var->Space == StateSpace::Const))
      return "cannot write to a kernel parameter or a .const variable";
  }
  if (const Variable *Var = Inst.operand(1).Var;
      Var && Inst.Op == Opcode::Cvta) {
    bool IsOnStack = Var->Role == VariableRole::FunctionParameter ||
                     Var->Role == VariableRole::FunctionResult;
    if (Inst.has(Modifier::To) ||
        Inst.space() != (IsOnStack ? StateSpace::Local : Var->Space))
      return "does not convert from the state space of this variable";
  }
  return "";
}

void InstructionChecker::check(ArrayRef<Form> Forms) {
  bool IsCall = Forms.front().Op == Opcode::Call;
  Assignment Given;
  const Form *F = IsCall ? &Forms.front() : choose(Forms, Given);
  if (!F)
    return reportCount(Forms);

  Inst = F->head();
  Inst.Name = Written.Name;
  Inst.Text = Written.Text;
  Inst.Loc = Written.Loc;
  bool IsValid = checkGuard();
  IsValid &= IsCall ? checkCall(Context, Written.Operands, Inst)
                    : checkOperands(*F, Given);
  if (!IsValid)
    return;
  if (StringRef Misuse = findMisuse(); !Misuse.empty())
    return Diags.error(Inst.Loc, "'" + Inst.Name + "' " + Misuse);

  // The forms and the syntax tree will be gone before the module is.
  BumpPtrAllocator &Storage = Context.M.Storage;
  Inst.Modifiers = Inst.Modifiers.copy(Storage);
  Inst.Types = Inst.Types.copy(Storage);
  Inst.Spaces = Inst.Spaces.copy(Storage);
  Inst.Name = Inst.Name.copy(Storage);
  Context.emit(Inst);
}

void checkInstruction(FunctionContext &Context, const ast::Instruction &Written,
                      ArrayRef<Form> Forms) {
  InstructionChecker(Context, Written).check(Forms);
}

} // namespace ptx2ir::ptx
