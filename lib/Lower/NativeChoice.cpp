//===- NativeChoice.cpp - The instructions that are worth keeping whole ---===//

#include "Families/Families.h"
#include "ptx2ir/Lower/Natives.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace ptx2ir;
using ptx::Modifier;
using ptx::Opcode;
using ptx::OperandKind;

std::optional<ptx::Family> ptx2ir::getNativeGroup(const ptx::Instruction &I) {
  StringRef Name = spelling(I.Op);
  if (Name.starts_with("wmma."))
    return ptx::Family::Wmma;
  if (Name.starts_with("cp.") || Name.starts_with("mbarrier.") ||
      I.has(Modifier::MbarrierCompleteTxBytes) ||
      I.has(Modifier::MbarrierArriveOne) ||
      I.Op == Opcode::ClusterlaunchcontrolQueryCancel ||
      (I.Op == Opcode::Fence &&
       ptx::findForms(I.Name).front().Fam == ptx::Family::Mbarrier))
    return ptx::Family::Mbarrier;
  return std::nullopt;
}

static bool isWideFloat(ptx::Type Ty) {
  return Ty == ptx::Type::F32 || Ty == ptx::Type::F64;
}

/// LLVM drops the order and the scope of an atomicrmw, and loops where an
/// access is not one word or two.
static bool isPlainAtomic(const ptx::Instruction &I) {
  ptx::Type Ty = I.type();
  if (bitWidth(Ty) < 32 || bitWidth(Ty) > 64 || isPacked(Ty) ||
      I.VectorWidth > 1)
    return false;
  // The expansion of this one asks which space the address is in.
  if (isFloat(Ty) && I.space() == ptx::StateSpace::Generic)
    return false;
  return none_of(I.Modifiers, [](Modifier Mod) {
    return is_contained(
        {Modifier::Acquire, Modifier::Release, Modifier::AcqRel, Modifier::Sys},
        Mod);
  });
}

/// LLVM has no atomic vectors, and only recent ISAs have 128-bit integers.
static bool isWideOrderedVector(const ptx::Instruction &I) {
  return I.VectorWidth > 1 && byteSize(I.type()) * I.VectorWidth == 16 &&
         (I.has(Modifier::Relaxed) || I.has(Modifier::Acquire) ||
          I.has(Modifier::Release));
}

/// Whether \p I, which only computes, is better left to the hardware.
static bool isWorthKeeping(const ptx::Instruction &I) {
  using enum Opcode;
  static constexpr Opcode Arithmetic[] = {Add, Sub,  Mad,   Fma, Div,
                                          Rcp, Sqrt, Rsqrt, Sin, Cos,
                                          Lg2, Ex2,  Tanh,  Abs, Neg};
  switch (I.Op) {
  case Prmt:
  case Fns:
  case Dp4a:
  case Createpolicy:
    return true;
  case Bfe:
  case Bfi:
    return !all_of(I.Operands.take_back(2),
                   [](auto &Op) { return Op.is(OperandKind::Immediate); });
  case Set:
  case Setp:
    return I.has(Modifier::Ftz) || isPacked(I.Types.back());
  case Cvt:
    // That is sitofp or uitofp.
    if (isWideFloat(I.type(0)) && !isFloat(I.type(1)) &&
        equal(I.Modifiers, ArrayRef{Modifier::Rn}))
      return false;
    // LLVM has no 8-bit registers.
    return any_of(I.Types, ptx::isFloat) &&
           none_of(I.Types, [](ptx::Type Ty) { return bitWidth(Ty) == 8; });
  case Min:
  case Max:
    // ptxas 13.0 miscompiles the two 16-bit steps that LLVM would make of this.
    return isFloat(I.type()) || (I.has(Modifier::Relu) && isPacked(I.type()));
  case Mul:
    return isFloat(I.type()) ||
           (I.has(Modifier::Hi) && bitWidth(I.type()) == 64);
  default:
    return is_contained(Arithmetic, I.Op) && isFloat(I.type());
  }
}

static std::optional<Effect> chooseEffect(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::Atom:
  case Opcode::Red:
    return isPlainAtomic(I) ? std::nullopt : std::optional(Effect::System);
  case Opcode::Ld:
  case Opcode::St:
    return isWideOrderedVector(I) ? std::optional(Effect::System)
                                  : std::nullopt;
  case Opcode::Tex:
  case Opcode::Tld4:
  case Opcode::Istypep:
  case Opcode::Txq:
  case Opcode::Suq:
    return Effect::Opaque;
  case Opcode::Suld:
  case Opcode::Sust:
  case Opcode::Sured:
  case Opcode::Griddepcontrol:
    return Effect::System;
  case Opcode::Shfl:
    return I.has(Modifier::Sync) ? std::optional(Effect::Collective)
                                 : std::nullopt;
  case Opcode::Mma:
  case Opcode::WmmaMma:
  case Opcode::Movmatrix:
    return Effect::Collective;
  case Opcode::Ldmatrix:
  case Opcode::Stmatrix:
  case Opcode::WmmaLoad:
  case Opcode::WmmaStore:
  case Opcode::Setmaxnreg:
    return Effect::Synchronizing;
  default:
    if (StringRef Name = spelling(I.Op);
        Name.starts_with("wgmma.") || Name.starts_with("tcgen05.") ||
        Name.starts_with("tensormap.") || I.has(Modifier::TensormapGeneric) ||
        I.has(Modifier::Tensormap))
      return I.has(Modifier::Sync) ? Effect::Synchronizing : Effect::System;
    if (getNativeGroup(I))
      return Effect::System;
    return isWorthKeeping(I) ? std::optional(Effect::Pure) : std::nullopt;
  }
}

/// Triton takes f16 sums apart, and packs them again, while they are in flight.
/// To ptxas such a `mov` is only another name, but LLVM would make it
/// arithmetic.
void NativeChoice::findRenamings(const ptx::Function &F) {
  DenseSet<ptx::RegisterId> Sums;
  for (const ptx::Instruction &I : F.Body)
    if (I.Op == Opcode::WgmmaMmaAsync)
      for (const ptx::Operand &Op : I.operand(0).Elements)
        Sums.insert(Op.Reg);
  for (const ptx::Instruction &I : F.Body)
    for (unsigned Whole : {0, 1})
      if (I.Op == Opcode::Mov && I.operand(!Whole).Elements.size() == 2 &&
          I.operand(Whole).is(OperandKind::Register) &&
          Sums.contains(I.operand(Whole).Reg))
        Renamings.insert(&I);
}

NativeChoice::NativeChoice(const ptx::Module &Source) {
  for (const ptx::Function &F : Source.Functions)
    findRenamings(F);
}

std::optional<Effect> NativeChoice::find(const ptx::Instruction &I) const {
  return Renamings.contains(&I) ? Effect::Pure : chooseEffect(I);
}

/// Whether \p I is one operation of LLVM's and a NaN rule, which NVPTX can put
/// together again.
static bool isPlainArithmetic(const ptx::Instruction &I) {
  using enum Opcode;
  return is_contained({Add, Sub, Mul, Mad, Fma, Div, Sqrt}, I.Op) &&
         I.Types.size() == 1 && isWideFloat(I.type()) &&
         I.Modifiers.size() == I.has(Modifier::Rn);
}

/// The result of such a division depends on its divisor being a literal, and a
/// call can't tell that from a register whose value is known.
static bool dividesByLiteral(const ptx::Instruction &I) {
  return I.Op == Opcode::Div && lower::findApprox(I) &&
         lower::invertsLiteral(I);
}

std::optional<Effect>
NativeChoice::findForAnyTarget(const ptx::Instruction &I) const {
  return isPlainArithmetic(I) || dividesByLiteral(I) ? std::nullopt : find(I);
}
