//===- Images.cpp - Texture and surface instructions, as they were --------===//
//
// LLVM's intrinsics lack offsets, half-precision results and the residency
// predicate, so all of these become inline assembly.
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
using ptx::OperandKind;

/// There are no registers of 8 bits.
static Type *getRegisterType(Type *Ty) {
  return Ty->isIntegerTy(8) ? Type::getInt16Ty(Ty->getContext()) : Ty;
}

static std::string printTemplate(const ptx::Form &F, unsigned Results,
                                 ArrayRef<Value *> Sources) {
  // Each operand's first number, if it is there. An image's handle precedes its
  // coordinates, and only its type tells an offset from a value to compare.
  SmallVector<std::optional<unsigned>> Starts;
  unsigned Next = 0;
  for (const ptx::OperandForm &Op : F.Operands) {
    if (Op.IsDestination) {
      Starts.push_back(0);
    } else if (Op.IsOptional &&
               (Next == Sources.size() ||
                Sources[Next]->getType()->isFloatTy() != isFloat(Op.Ty))) {
      Starts.push_back(std::nullopt);
    } else {
      Starts.push_back(Results + Next);
      Next += Op.Count + (Op.Kind != OperandKind::Vector);
    }
  }
  return printInstruction(F, [&](unsigned Index, unsigned Element) {
    const ptx::OperandForm &Op = F.Operands[Index];
    if (Op.Kind == OperandKind::Image)
      Element = (Element + 1) % (Op.Count + 1);
    std::string Text =
        Starts[Index] ? "$" + utostr(*Starts[Index] + Element) : "";
    if (Op.IsDestination && Element + 1 == Op.Count && Results > Op.Count)
      Text += "|$" + utostr(Op.Count);
    return Text;
  });
}

static void lowerCall(CallInst &Call, const ptx::Form &F) {
  IRBuilder<> B(&Call);
  Type *Wanted = Call.getType();
  Type *Result =
      Wanted->isStructTy()
          ? StructType::get(B.getContext(),
                            map_to_vector(Wanted->subtypes(), getRegisterType))
          : getRegisterType(Wanted);
  SmallVector<Value *> Args;
  for (Value *Arg : Call.args())
    Args.push_back(B.CreateZExt(Arg, getRegisterType(Arg->getType())));
  nvptx::Assembly Asm(Result, Args);
  Value *Wide = Asm.call(B, printTemplate(F, Asm.ResultCount, Args), Call);

  Value *Narrowed = Wide;
  if (Result != Wanted && Wanted->isStructTy()) {
    Narrowed = PoisonValue::get(Wanted);
    for (auto [Index, Ty] : enumerate(Wanted->subtypes()))
      Narrowed = B.CreateInsertValue(
          Narrowed, B.CreateTrunc(B.CreateExtractValue(Wide, Index), Ty),
          Index);
  } else if (Result != Wanted) {
    Narrowed = B.CreateTrunc(Wide, Wanted);
  }
  replaceAndName(Call, *Narrowed);
  Call.eraseFromParent();
}

void nvptx::lowerImages(Function &F, Chip &GPU) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    StringRef Name = getNativeName(&I);
    if (Name.empty() || Name == PinName)
      continue;
    // The name of an image instruction has one form.
    const ptx::Form &Form = GPU.getForm(Name, 0);
    if (Form.Fam == ptx::Family::Texture || Form.Fam == ptx::Family::Surface)
      lowerCall(cast<CallInst>(I), Form);
  }
}
