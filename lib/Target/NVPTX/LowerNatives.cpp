//===- LowerNatives.cpp - Saying a PTX instruction in LLVM IR -------------===//
//
// An instruction that was kept whole becomes the first of these that exists:
// ordinary IR, an NVVM intrinsic, or inline assembly. The names of intrinsics
// follow those of instructions closely enough to be derived from them.
//
//===----------------------------------------------------------------------===//

#include "Assembly.h"
#include "Passes.h"
#include "ptx2ir/IR/Names.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::nvptx;
using ptx::Form;
using ptx::Modifier;
using ptx::Opcode;
using PtxType = ptx::Type;

/// Whether \p F is a sum or a product that names no rounding.
static bool lacksRounding(const Form &F) {
  return is_contained({Opcode::Add, Opcode::Sub, Opcode::Mul}, F.Op) &&
         isFloat(F.Types.front()) &&
         F.head().modifier(ptx::ModifierGroup::Rounding) == Modifier::None;
}

bool nvptx::mayBeFused(const ptx::Instruction &I) {
  if (I.Op == Opcode::Neg)
    return isFloat(I.type());
  if (I.Op == Opcode::Div)
    return I.has(Modifier::Approx) || I.has(Modifier::Full);
  return is_contained({Opcode::Add, Opcode::Sub, Opcode::Mul}, I.Op) &&
         isFloat(I.type()) &&
         (I.modifier(ptx::ModifierGroup::Rounding) == Modifier::None ||
          I.type() == PtxType::F32x2);
}

//===----------------------------------------------------------------------===//
// Ordinary IR
//===----------------------------------------------------------------------===//

/// Null for the types on which LLVM's arithmetic is not one instruction.
static Type *getNumberType(PtxType Ty, LLVMContext &Ctx) {
  switch (Ty) {
  case PtxType::F16:
    return Type::getHalfTy(Ctx);
  case PtxType::BF16:
    return Type::getBFloatTy(Ctx);
  case PtxType::F32:
    return Type::getFloatTy(Ctx);
  case PtxType::F64:
    return Type::getDoubleTy(Ctx);
  case PtxType::F16x2:
  case PtxType::BF16x2:
    return FixedVectorType::get(getNumberType(elementType(Ty), Ctx), 2);
  default:
    return nullptr;
  }
}

static bool isOrdinaryArithmetic(const Form &F) {
  return is_contained({Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::Mad,
                       Opcode::Fma, Opcode::Div, Opcode::Sqrt},
                      F.Op) &&
         F.Types.size() == 1 && isFloat(F.Types[0]) &&
         F.Types[0] != PtxType::F32x2 &&
         F.Modifiers.size() == F.has(Modifier::Rn);
}

static Value *createArithmetic(IRBuilderBase &B, const Form &F,
                               ArrayRef<Value *> Args) {
  Type *Ty = getNumberType(F.Types[0], B.getContext());
  auto X =
      map_to_vector(Args, [&](Value *V) { return B.CreateBitCast(V, Ty); });
  switch (F.Op) {
  case Opcode::Add:
    return B.CreateFAdd(X[0], X[1]);
  case Opcode::Sub:
    return B.CreateFSub(X[0], X[1]);
  case Opcode::Mul:
    return B.CreateFMul(X[0], X[1]);
  case Opcode::Div:
    return B.CreateFDiv(X[0], X[1]);
  case Opcode::Sqrt:
    return B.CreateUnaryIntrinsic(Intrinsic::sqrt, X[0]);
  default:
    return B.CreateFMA(X[0], X[1], X[2]);
  }
}

/// The `cvt` \p F of \p X, if it only widens or only rounds to an integer.
static Value *createConversion(IRBuilderBase &B, const Form &F, Value *X) {
  static constexpr std::pair<Modifier, Intrinsic::ID> Roundings[] = {
      {Modifier::Rni, Intrinsic::roundeven},
      {Modifier::Rzi, Intrinsic::trunc},
      {Modifier::Rmi, Intrinsic::floor},
      {Modifier::Rpi, Intrinsic::ceil}};
  PtxType To = F.Types[0], From = F.Types[1];
  if (To == From && X->getType()->isFloatingPointTy())
    for (auto [Mod, Round] : Roundings)
      if (equal(F.Modifiers, ArrayRef(Mod)))
        return B.CreateUnaryIntrinsic(Round, X);
  if (!F.Modifiers.empty())
    return nullptr;
  if (To == PtxType::F32 && From == PtxType::F16)
    return B.CreateFPExt(B.CreateBitCast(X, B.getHalfTy()), B.getFloatTy());
  if (To == PtxType::F64 && From == PtxType::F32)
    return B.CreateFPExt(X, B.getDoubleTy());
  return nullptr;
}

//===----------------------------------------------------------------------===//
// Intrinsics
//===----------------------------------------------------------------------===//

/// The modifiers of \p F, each after a dot, as the names of intrinsics have
/// them.
static std::string spellModifiers(const Form &F,
                                  Modifier Omitted = Modifier::None) {
  static constexpr Modifier Trailing[] = {
      Modifier::Ftz,     Modifier::Sat, Modifier::Relu,     Modifier::NaN,
      Modifier::Xorsign, Modifier::Abs, Modifier::Satfinite};
  SmallVector<Modifier> Sorted;
  copy_if(F.Modifiers, std::back_inserter(Sorted),
          [](Modifier Mod) { return !is_contained(Trailing, Mod); });
  copy_if(Trailing, std::back_inserter(Sorted),
          [&](Modifier Mod) { return F.has(Mod); });
  std::string Text;
  for (Modifier Mod : Sorted) {
    std::string Word = spelling(Mod).lower();
    // `.rzi` is `.rz` there.
    if (groupOf(Mod) == ptx::ModifierGroup::Rounding && Word.back() == 'i')
      Word.pop_back();
    if (Mod != Omitted)
      Text += "." + join(split(Word, '_'), ".");
  }
  return Text;
}

static std::string spellType(PtxType Ty) {
  static constexpr std::pair<PtxType, StringLiteral> Short[] = {
      {PtxType::F32, "f"},  {PtxType::F64, "d"},  {PtxType::S32, "i"},
      {PtxType::U32, "ui"}, {PtxType::S64, "ll"}, {PtxType::U64, "ull"}};
  for (auto [Known, Name] : Short)
    if (Known == Ty)
      return Name.str();
  return spelling(Ty).str();
}

static SmallVector<std::string> guessConversionNames(const Form &F) {
  std::string To = spellType(F.Types[0]), From = spellType(F.Types[1]);
  std::string Modifiers = spellModifiers(F);
  if (To == From && F.has(Modifier::Sat))
    return {"saturate" + spellModifiers(F, Modifier::Sat) + "." + To};
  if (isPacked(F.Types[0]) && !isPacked(F.Types[1]))
    From += From;
  // LLVM has f2f16 only from sm_80 on.
  if (To == "f16" && F.Needs.SM < 80)
    To = "h";
  return {From + "2" + To + Modifiers, From + ".to." + To + Modifiers,
          From + ".to." + To + spellModifiers(F, Modifier::Satfinite)};
}

/// What an intrinsic for \p F would be called, after "llvm.nvvm.".
static SmallVector<std::string> guessNames(const Form &F, Type *Result) {
  std::string Stem = spelling(F.Op).str();
  switch (F.Op) {
  case Opcode::Cvt:
    return guessConversionNames(F);
  case Opcode::Shfl:
    return {Stem + spellModifiers(F) +
            (Result->isStructTy() ? ".i32p" : ".i32")};
  case Opcode::Dp4a:
    return {std::string("idp4a") + (isSigned(F.Types[0]) ? ".s" : ".u") +
            (isSigned(F.Types[1]) ? ".s" : ".u")};
  case Opcode::Min:
  case Opcode::Max:
  case Opcode::Abs:
    Stem = "f" + Stem;
    break;
  case Opcode::Mad:
    Stem = "fma";
    break;
  default:
    break;
  }
  if (F.has(Modifier::Hi))
    return {"mulhi." + spellType(F.Types[0])};
  Stem += spellModifiers(F);
  if (F.Types.size() != 1)
    return F.Types.empty() ? SmallVector{Stem} : SmallVector<std::string>();
  return {Stem + "." + spellType(F.Types[0]), Stem};
}

static Value *createIntrinsic(IRBuilderBase &B, const Form &F, Type *Result,
                              SmallVector<Value *> Args) {
  // The member mask comes first.
  if (F.Op == Opcode::Shfl)
    std::rotate(Args.begin(), Args.end() - 1, Args.end());

  for (const std::string &Guess : guessNames(F, Result)) {
    std::string Name = "llvm.nvvm." + Guess;
    Intrinsic::ID ID = Intrinsic::lookupIntrinsicID(Name);
    if (!ID || Intrinsic::getBaseName(ID) != Name)
      continue;
    SmallVector<Type *> Overloads;
    if (Intrinsic::isOverloaded(ID))
      Overloads.push_back(getNumberType(F.Types[0], B.getContext()));
    FunctionType *Signature = Intrinsic::getType(B.getContext(), ID, Overloads);
    if (!equal(Args, Signature->params(), [](Value *Arg, Type *Ty) {
          return CastInst::isBitCastable(Arg->getType(), Ty);
        }))
      continue;
    for (auto [Arg, Ty] : zip_equal(Args, Signature->params()))
      Arg = B.CreateBitCast(Arg, Ty);
    return B.CreateIntrinsic(ID, Overloads, Args);
  }
  return nullptr;
}

//===----------------------------------------------------------------------===//
// Inline assembly
//===----------------------------------------------------------------------===//

static Value *createAssembly(IRBuilderBase &B, const Form &F, CallInst &Call) {
  Assembly Asm(Call.getType(), SmallVector<Value *>(Call.args()));
  unsigned NextResult = 0, NextSource = Asm.ResultCount;
  std::string Text = printInstruction(F, [&](unsigned Index, unsigned) {
    if (F.Operands[Index].Kind == ptx::OperandKind::Immediate)
      Asm.Constraints[NextSource] = "n";
    if (!F.Operands[Index].IsDestination)
      return "$" + utostr(NextSource++);
    if (F.Operands[Index].IsUpdated)
      Asm.Constraints[NextSource++] = utostr(NextResult);
    std::string Operand = "$" + utostr(NextResult++);
    if (F.SecondDestination != ptx::Pairing::Never &&
        NextResult + 1 == Asm.ResultCount)
      Operand += "|$" + utostr(NextResult++);
    return Operand;
  });
  return Asm.call(B, Text, Call);
}

static void lowerPin(CallInst &Pin) {
  IRBuilder<> B(&Pin);
  Assembly Asm(Pin.getType(), Pin.getArgOperand(0));
  Asm.Constraints.back() = "0";
  replaceAndName(Pin, *Asm.call(B, "", Pin));
  Pin.eraseFromParent();
}

//===----------------------------------------------------------------------===//
// Choosing
//===----------------------------------------------------------------------===//

static const Form &getForm(const CallInst &Call, Chip &GPU) {
  return GPU.getForm(getNativeName(&Call), Call.arg_size());
}

/// Whether \p Call is a `neg.f32` whose NaN only arithmetic can see.
static bool isOrdinaryNegation(const CallInst &Call, Chip &GPU) {
  return getNativeName(&Call) == "neg.f32" && Call.doesNotAccessMemory() &&
         all_of(Call.users(), [&](const User *U) {
           return isa<FCmpInst>(U) ||
                  (!getNativeName(U).empty() &&
                   isOrdinaryArithmetic(getForm(*cast<CallInst>(U), GPU)));
         });
}

static Value *lowerCall(CallInst &Call, Form F, bool IsRelaxed) {
  IRBuilder<> B(&Call);
  // Under --fmad it was given effects, and must reach ptxas as it was written.
  if (mayBeFused(F.head()) && !Call.doesNotAccessMemory())
    return createAssembly(B, F, Call);
  if (lacksRounding(F) && IsRelaxed) {
    FastMathFlags Contract;
    Contract.setAllowContract();
    B.setFastMathFlags(Contract);
  } else if (lacksRounding(F)) {
    F.Modifiers.insert(F.Modifiers.begin(), Modifier::Rn);
    F.Name.insert(spelling(F.Op).size(), ".rn");
  }

  SmallVector<Value *> Args(Call.args());
  Value *Result = isOrdinaryArithmetic(F) ? createArithmetic(B, F, Args)
                  : F.Op == Opcode::Cvt   ? createConversion(B, F, Args[0])
                                          : nullptr;
  // The intrinsics for memory have their own ideas of address spaces.
  if (!Result &&
      none_of(Args, [](Value *V) { return V->getType()->isPointerTy(); }))
    Result = createIntrinsic(B, F, Call.getType(), Args);
  if (!Result)
    Result = createAssembly(B, F, Call);
  return B.CreateBitCast(Result, Call.getType());
}

void nvptx::lowerNatives(Function &F, Chip &GPU, bool IsRelaxed) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (getNativeName(&I) == PinName)
      lowerPin(cast<CallInst>(I));

  // What a call needs depends on the calls next to it, so ask while they last.
  SmallVector<std::pair<CallInst *, bool>> Calls;
  for (Instruction &I : instructions(F))
    if (!getNativeName(&I).empty())
      Calls.emplace_back(cast<CallInst>(&I),
                         isOrdinaryNegation(cast<CallInst>(I), GPU));
  for (CallInst *Call : make_first_range(Calls))
    if (!IsRelaxed && Call->doesNotAccessMemory() &&
        is_contained(
            {ptx::Family::Float, ptx::Family::Half, ptx::Family::Convert},
            getForm(*Call, GPU).Fam))
      hideFoldableOperands(*Call);

  for (auto [Call, IsNegation] : Calls) {
    Value *Result =
        IsNegation ? IRBuilder<>(Call).CreateFNeg(Call->getArgOperand(0))
                   : lowerCall(*Call, GPU.getWrittenForm(*Call), IsRelaxed);
    replaceAndName(*Call, *Result);
    Call->eraseFromParent();
  }
}
