//===- NativeCalls.cpp - Between an instruction and its native ------------===//
//
// A native's name gives the instruction's forms, and its signature tells which
// of them it has, and which of the optional operands.
//
//===----------------------------------------------------------------------===//

#include "NativeCalls.h"
#include "Symbols.h"
#include "ptx2ir/IR/Neutral.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;
using ptx::Operand;
using ptx::OperandForm;
using ptx::OperandKind;

Type *lower::getNativeType(LLVMContext &Context, ptx::Type Ty) {
  return Ty == ptx::Type::F32   ? Type::getFloatTy(Context)
         : Ty == ptx::Type::F64 ? Type::getDoubleTy(Context)
                                : Type::getIntNTy(Context, bitWidth(Ty));
}

/// An Address counts as one scalar.
static void addScalars(const Operand &Op, OperandList &Scalars) {
  if (Op.is(OperandKind::Vector) || Op.is(OperandKind::Image) ||
      Op.is(OperandKind::Tensor))
    for (const Operand &Part : Op.Elements)
      addScalars(Part, Scalars);
  else if (Op.isPresent())
    Scalars.push_back(&Op);
}

OperandList lower::getNativeSources(const ptx::Instruction &I) {
  OperandList Sources;
  for (const Operand &Op : I.Operands)
    if (!Op.IsDestination || Op.IsUpdated)
      addScalars(Op, Sources);
  return Sources;
}

OperandList lower::getNativeDestinations(const ptx::Instruction &I) {
  OperandList Destinations;
  for (const Operand &Op : I.Operands)
    if (Op.IsDestination &&
        !(Op.is(OperandKind::Sink) && hasMeaningfulSink(I.Op)))
      addScalars(Op, Destinations);
  if (I.SecondDestination)
    Destinations.push_back(I.SecondDestination);
  return Destinations;
}

//===----------------------------------------------------------------------===//
// Finding the form
//===----------------------------------------------------------------------===//

static SmallVector<Type *> getResultTypes(const FunctionType &Signature) {
  Type *Result = Signature.getReturnType();
  if (Result->isStructTy())
    return to_vector(Result->subtypes());
  return SmallVector<Type *>(!Result->isVoidTy(), Result);
}

/// Drops the first \p Count of \p Types, if \p Fits them all.
static bool consume(ArrayRef<Type *> &Types, unsigned Count,
                    function_ref<bool(Type *)> Fits) {
  if (Types.size() < Count || !all_of(Types.take_front(Count), Fits))
    return false;
  Types = Types.drop_front(Count);
  return true;
}

static bool consume(ArrayRef<Type *> &Types, unsigned Count, ptx::Type Ty) {
  return consume(Types, Count, [&](Type *Given) {
    return Given == getNativeType(Given->getContext(), Ty);
  });
}

static bool consumePointer(ArrayRef<Type *> &Types, unsigned Space) {
  return consume(Types, 1, [&](Type *Given) {
    return Given->isPointerTy() && Given->getPointerAddressSpace() == Space;
  });
}

/// A 64-bit operand after a texture's coordinates can only be a sampler.
static bool takesSampler(const ptx::Form &F) {
  return F.Op == ptx::Opcode::Tex || F.Op == ptx::Opcode::Tld4;
}

static bool consumeSource(ArrayRef<Type *> &Types, const ptx::Form &F,
                          const OperandForm &Op) {
  switch (Op.Kind) {
  case OperandKind::Register:
  case OperandKind::Immediate:
  case OperandKind::Vector:
    return consume(Types, std::max(Op.Count, 1U), Op.Ty);
  case OperandKind::Address:
    return consumePointer(Types, getAddressSpace(Op.Space, Op.Qualifier));
  case OperandKind::Tensor:
    return consumePointer(Types, AddressSpace::Generic) &&
           consume(Types, Op.Count, Op.Ty);
  case OperandKind::Image: {
    // A layer is an integer whatever the other coordinates are.
    auto IsWord = [](Type *Ty) {
      return Ty->isIntegerTy(32) || Ty->isFloatTy();
    };
    if (!consume(Types, 1, ptx::Type::B64) || !consume(Types, Op.Count, IsWord))
      return false;
    if (takesSampler(F))
      consume(Types, 1, ptx::Type::B64);
    return true;
  }
  default:
    return false;
  }
}

static bool fits(const ptx::Form &F, ArrayRef<Type *> Results,
                 ArrayRef<Type *> Sources) {
  for (const OperandForm &Op : F.Operands) {
    if (Op.Kind == OperandKind::Absent || Op.Kind == OperandKind::Sink)
      continue;
    if (Op.IsDestination && !consume(Results, std::max(Op.Count, 1U), Op.Ty))
      return false;
    if ((!Op.IsDestination || Op.IsUpdated) && !consumeSource(Sources, F, Op))
      return false;
  }
  bool IsPaired = F.SecondDestination != ptx::Pairing::Never &&
                  consume(Results, 1, ptx::Type::Pred);
  return Results.empty() && Sources.empty() &&
         (IsPaired || F.SecondDestination != ptx::Pairing::Required);
}

std::optional<ptx::Form> ptx2ir::findNativeForm(ArrayRef<ptx::Form> Forms,
                                                const FunctionType &Signature) {
  SmallVector<Type *> Results = getResultTypes(Signature);
  for (const ptx::Form &Whole : Forms) {
    unsigned Optional =
        count_if(Whole.Operands, [](const auto &Op) { return Op.IsOptional; });
    for (unsigned Present : seq(1U << Optional)) {
      ptx::Form F = Whole;
      for (OperandForm &Op : F.Operands)
        if (Op.IsOptional && !(std::exchange(Present, Present >> 1) & 1))
          Op.Kind = OperandKind::Absent;
      if (Results.empty() && hasMeaningfulSink(F.Op))
        F.Operands.front().Kind = OperandKind::Sink;
      if (!Signature.isVarArg() && fits(F, Results, Signature.params()))
        return F;
    }
  }
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// Making the instruction
//===----------------------------------------------------------------------===//

namespace {
/// Makes the operands of a call that fits its form, as Sema shapes them.
class OperandMaker {
public:
  OperandMaker(const CallInst &Call, const ptx::Form &Form,
               ptx::Function &Owner, BumpPtrAllocator &Storage)
      : Args(Call.arg_begin(), Call.arg_end()), Form(Form), Owner(Owner),
        Storage(Storage) {}

  Operand make(const OperandForm &Wanted);
  Operand makeScalar(const OperandForm &Wanted);

  /// The first operand that should be a constant, and is none that it may be.
  StringRef BadConstant;

private:
  Operand makeAddress(const OperandForm &Wanted);
  Operand makeVector(const OperandForm &Wanted);
  Operand makeImage(const OperandForm &Wanted);
  Operand join(OperandKind Kind, const OperandForm &Wanted,
               ArrayRef<Operand> Elements);

  /// Those that have no operand yet.
  ArrayRef<Use> Args;
  const ptx::Form &Form;
  ptx::Function &Owner;
  BumpPtrAllocator &Storage;
};
} // namespace

static Operand blank(OperandKind Kind, const OperandForm &Wanted) {
  return {.Kind = Kind,
          .Ty = Wanted.Ty,
          .IsDestination = Wanted.IsDestination,
          .IsUpdated = Wanted.IsUpdated};
}

static std::optional<uint64_t> getBits(const Value *V) {
  if (const auto *Number = dyn_cast<ConstantFP>(V))
    return Number->getValue().bitcastToAPInt().getZExtValue();
  if (const auto *Number = dyn_cast<ConstantInt>(V))
    return Number->getLimitedValue();
  return std::nullopt;
}

Operand OperandMaker::makeScalar(const OperandForm &Wanted) {
  bool IsRead = !Wanted.IsDestination || Wanted.IsUpdated;
  std::optional<uint64_t> Bits =
      IsRead ? getBits(Args.consume_front()) : std::nullopt;
  if (Wanted.Kind != OperandKind::Immediate) {
    Operand Op = blank(OperandKind::Register, Wanted);
    Op.Reg = Owner.Registers.size();
    Owner.Registers.push_back({"", Wanted.Ty});
    return Op;
  }
  bool IsAllowed =
      Bits && (!Wanted.Limit || *Bits < *Wanted.Limit) &&
      (Wanted.Values.empty() || is_contained(Wanted.Values, *Bits));
  if (!IsAllowed && BadConstant.empty())
    BadConstant = Wanted.Name;
  Operand Op = blank(OperandKind::Immediate, Wanted);
  Op.Bits = Bits.value_or(0);
  return Op;
}

Operand OperandMaker::join(OperandKind Kind, const OperandForm &Wanted,
                           ArrayRef<Operand> Elements) {
  Operand Op = blank(Kind, Wanted);
  Op.Elements = Elements.copy(Storage);
  return Op;
}

Operand OperandMaker::makeAddress(const OperandForm &Wanted) {
  bool IsWide = Wanted.Space == ptx::StateSpace::Generic ||
                Wanted.Space == ptx::StateSpace::Global;
  OperandForm Base{.Ty = IsWide ? ptx::Type::U64 : ptx::Type::U32};
  Operand Op = join(OperandKind::Address, Base, makeScalar(Base));
  Op.Space = Wanted.Space;
  Op.Qualifier = Wanted.Qualifier;
  return Op;
}

Operand OperandMaker::makeVector(const OperandForm &Wanted) {
  SmallVector<Operand, 8> Elements;
  while (Elements.size() != Wanted.Count)
    Elements.push_back(makeScalar(Wanted));
  return join(OperandKind::Vector, Wanted, Elements);
}

Operand OperandMaker::makeImage(const OperandForm &Wanted) {
  SmallVector<Operand, 3> Parts = {makeScalar({.Ty = ptx::Type::B64})};
  if (Wanted.Count)
    Parts.push_back(makeVector(Wanted));
  if (takesSampler(Form) && !Args.empty() &&
      Args.front()->getType()->isIntegerTy(64))
    Parts.push_back(makeScalar({.Ty = ptx::Type::B64}));
  return join(OperandKind::Image, Wanted, Parts);
}

Operand OperandMaker::make(const OperandForm &Wanted) {
  switch (Wanted.Kind) {
  case OperandKind::Absent:
    return {};
  case OperandKind::Sink:
    return blank(OperandKind::Sink, Wanted);
  case OperandKind::Address:
    return makeAddress(Wanted);
  case OperandKind::Vector:
    return makeVector(Wanted);
  case OperandKind::Image:
    return makeImage(Wanted);
  case OperandKind::Tensor:
    return join(OperandKind::Tensor, Wanted,
                {makeAddress({}), makeVector(Wanted)});
  default:
    return makeScalar(Wanted);
  }
}

/// Whether Lower may keep an instruction like \p I. It keeps a `mov` only for
/// the `wgmma` beside it.
static bool mayBeNative(const ptx::Instruction &I) {
  if (I.Op == ptx::Opcode::Mov)
    return I.operand(0).Elements.size() + I.operand(1).Elements.size() == 2;
  return NativeChoice({}).find(I).has_value();
}

std::optional<ptx::Instruction> NativeReader::read(const CallInst &Call,
                                                   SMLoc Loc) {
  StringRef Name = getNativeName(&Call);
  auto [Known, IsNew] = Forms.try_emplace(Call.getCalledOperand());
  std::optional<ptx::Form> &Form = Known->second;
  if (IsNew)
    Form = findNativeForm(ptx::findForms(Name), *Call.getFunctionType());
  if (!Form || !isImplemented(Form->Fam)) {
    Diags.error(Loc, "there is no instruction '" + Name +
                         "' with operands of these types");
    return std::nullopt;
  }

  OperandMaker Maker(Call, *Form, Owner, Storage);
  SmallVector<Operand, 8> Operands;
  for (const OperandForm &Wanted : Form->Operands)
    Operands.push_back(Maker.make(Wanted));
  if (!Maker.BadConstant.empty()) {
    Diags.error(Loc, "the operand '" + Maker.BadConstant + "' of '" + Name +
                         "' must be one of the constants that PTX allows");
    return std::nullopt;
  }

  ptx::Instruction I = Form->head();
  I.Modifiers = I.Modifiers.copy(Storage);
  I.Types = I.Types.copy(Storage);
  I.Spaces = I.Spaces.copy(Storage);
  I.Operands = ArrayRef(Operands).copy(Storage);
  I.Name = Name.copy(Storage);
  I.Loc = Loc;
  if (getNativeDestinations(I).size() !=
      getResultTypes(*Call.getFunctionType()).size())
    I.SecondDestination = new (Storage) Operand(
        Maker.makeScalar({.Ty = ptx::Type::Pred, .IsDestination = true}));
  if (mayBeNative(I))
    return I;
  Diags.error(Loc, "'" + Name + "' is never a native; write it as plain IR");
  return std::nullopt;
}
