//===- Chip.cpp - What an NVIDIA GPU has, and what is left to it ----------===//

#include "Chip.h"

#include "ptx2ir/IR/Neutral.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::nvptx;
using ptx::Modifier;
using ptx::Opcode;
using ptx::OperandKind;

/// The ISAs that LLVM writes.
static constexpr unsigned Versions[] = {
    32, 40, 41, 42, 43, 50, 60, 61, 62, 63, 64, 65, 70, 71, 72, 73,
    74, 75, 76, 77, 78, 80, 81, 82, 83, 84, 85, 86, 87, 88, 90};

/// The ISA that introduced the target.
static unsigned getFirstVersion(StringRef Name, unsigned SM) {
  // Each row holds until the next.
  static constexpr std::pair<unsigned, unsigned> Rows[] = {
      {0, 32},   {32, 40},  {35, 32}, {37, 41}, {50, 40},  {52, 41},
      {53, 42},  {60, 50},  {70, 60}, {72, 61}, {75, 63},  {80, 70},
      {86, 71},  {87, 74},  {88, 90}, {89, 78}, {100, 86}, {103, 88},
      {110, 90}, {120, 87}, {121, 88}};
  unsigned BySuffix = Name.ends_with("f") ? 88 : Name.ends_with("a") ? 80 : 0;
  auto *Next = partition_point(Rows, [&](auto Row) { return Row.first <= SM; });
  return std::max(std::prev(Next)->second, BySuffix);
}

/// The ISA that has what \p Call becomes. The source may be older, as the
/// expansion of one instruction can use another.
static unsigned getVersionFor(const CallInst &Call, Primitive P) {
  auto Is = [&](unsigned Index, unsigned Value) {
    return cast<ConstantInt>(Call.getArgOperand(Index))->equalsInt(Value);
  };
  switch (P) {
  case Primitive::DynamicSharedSize:
  case Primitive::TotalSharedSize:
    return 41;
  case Primitive::Barrier:
  case Primitive::BarrierArrive:
  case Primitive::BarrierCount:
    return Is(2, /*IsAligned=*/false) ? 60 : 0;
  case Primitive::Ballot:
  case Primitive::Shuffle:
  case Primitive::WarpSync:
    return 60;
  case Primitive::ActiveMask:
    return 62;
  case Primitive::Yield:
    return 63;
  case Primitive::IsSpace:
    return Is(1, AddressSpace::Param) ? 77 : 0;
  case Primitive::ClusterArrive:
    return Is(1, /*IsRelaxed=*/true) ? 80 : 0;
  default:
    return 0;
  }
}

/// Only the hardware knows what is in a `wmma` fragment or an mbarrier, and
/// which copies are in flight. So of each of these groups, a module keeps
/// either all instructions or none.
static std::optional<ptx::Family> getGroup(const ptx::Instruction &I) {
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

Chip::Chip(StringRef CPU, const ptx::Module &Source)
    : Name(CPU.empty() ? Source.Target : CPU.str()),
      IsSourceTarget(Name == Source.Target) {
  StringRef(Name).drop_until(isDigit).consumeInteger(10, SM);
  require(std::max(Source.Version, getFirstVersion(Name, SM)));
  Ceiling = std::max(Version, SM >= 100 ? 87U : SM == 90 ? 80U : 78U);
  // A prefetch that the chip lacks is dropped, and the rest can stay.
  for (const ptx::Function &F : Source.Functions)
    for (const ptx::Instruction &I : F.Body)
      if (std::optional<ptx::Family> Group = getGroup(I);
          Group && I.Op != Opcode::CpAsyncBulkPrefetch &&
          I.Op != Opcode::CpAsyncBulkPrefetchTensor && !has(getForm(I).Needs))
        IncompleteGroups.insert(*Group);
  for (const ptx::Function &F : Source.Functions)
    findRenamings(F);
}

/// Triton takes f16 sums apart, and packs them again, while they are in flight.
/// To ptxas such a `mov` is only another name, but LLVM would make it
/// arithmetic.
void Chip::findRenamings(const ptx::Function &F) {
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

void Chip::require(unsigned Least) {
  Least = std::clamp(Least, Version, ArrayRef(Versions).back());
  Version = *lower_bound(Versions, Least);
}

void Chip::requireFor(Function &F) {
  for (auto [Call, P] : collectPrimitiveCalls(F))
    require(getVersionFor(*Call, P));
  for (const Instruction &I : instructions(F)) {
    if (const auto *Alloca = dyn_cast<AllocaInst>(&I);
        Alloca && !Alloca->isStaticAlloca())
      require(73);
    if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(&I);
        Cast && (Cast->getSrcAddressSpace() == AddressSpace::Param ||
                 Cast->getDestAddressSpace() == AddressSpace::Param))
      require(77);
  }
}

bool Chip::has(const ptx::Requirement &Needs) const {
  // The table doesn't say which other targets share such a feature.
  if (Needs.IsTargetSpecific && (isDigit(Name.back()) || !IsSourceTarget))
    return false;
  return Needs.SM <= std::max(SM, ptx::Requirement().SM) &&
         Needs.Version <= Ceiling;
}

ArrayRef<ptx::Form> Chip::getForms(StringRef Instruction) {
  auto [It, IsNew] = Forms.try_emplace(Instruction);
  if (IsNew)
    It->second = ptx::findForms(Instruction);
  return It->second;
}

static unsigned countSources(const ptx::OperandForm &Op) {
  if ((Op.IsDestination && !Op.IsUpdated) || Op.Kind == OperandKind::Absent)
    return 0;
  return std::max(Op.Count, 1U) + (Op.Kind == OperandKind::Tensor);
}

const ptx::Form &Chip::getForm(StringRef Instruction, unsigned SourceCount) {
  for (const ptx::Form &F : getForms(Instruction))
    if (sum_of(map_range(F.Operands, countSources)) >= SourceCount)
      return F;
  llvm_unreachable("Lower made the call of one of these forms");
}

static bool fits(const ptx::Form &F, const FunctionType &Signature) {
  // A `mov` may take a register apart.
  if (F.Op == Opcode::Mov &&
      F.Operands.front().Count !=
          Signature.getReturnType()->getNumContainedTypes())
    return false;
  ArrayRef<Type *> Sources = Signature.params();
  for (const ptx::OperandForm &Op : F.Operands) {
    unsigned Count = countSources(Op);
    // Only its width tells an address in tensor memory from a descriptor.
    if (Count > Sources.size() ||
        (Count && F.Op == Opcode::Tcgen05Mma &&
         !Sources.front()->isIntegerTy(bitWidth(Op.Ty))))
      return false;
    Sources = Sources.drop_front(Count);
  }
  return Sources.empty();
}

ptx::Form Chip::getWrittenForm(const CallInst &Call) {
  for (const ptx::Form &Whole : getForms(getNativeName(&Call))) {
    unsigned Optional =
        count_if(Whole.Operands, [](const auto &Op) { return Op.IsOptional; });
    for (unsigned Present : seq(1U << Optional)) {
      ptx::Form F = Whole;
      for (ptx::OperandForm &Op : F.Operands)
        if (Op.IsOptional && !(std::exchange(Present, Present >> 1) & 1))
          Op.Kind = OperandKind::Absent;
      if (fits(F, *Call.getFunctionType()))
        return F;
    }
  }
  llvm_unreachable("Lower made the call of one of these forms");
}

const ptx::Form &Chip::getForm(const ptx::Instruction &I) {
  unsigned SourceCount = 0;
  for (const ptx::Operand &Op : I.Operands)
    if (Op.isPresent() && !Op.IsDestination)
      SourceCount += Op.is(OperandKind::Vector) ? Op.Elements.size() : 1;
  return getForm(I.Name, SourceCount);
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
    // A sampler needs `texmode_independent`, which LLVM doesn't write.
    return I.operand(1).Elements.size() == 3 ? std::nullopt
                                             : std::optional(Effect::Opaque);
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
    if (getGroup(I))
      return Effect::System;
    return isWorthKeeping(I) ? std::optional(Effect::Pure) : std::nullopt;
  }
}

std::optional<Effect> Chip::findNative(const ptx::Instruction &I) {
  if (std::optional<ptx::Family> Group = getGroup(I);
      Group && IncompleteGroups.contains(*Group))
    return std::nullopt;
  if (Renamings.contains(&I))
    return Effect::Pure;
  std::optional<Effect> Result = chooseEffect(I);
  if (!Result || !has(getForm(I).Needs))
    return std::nullopt;
  // The table says 6.0 for all that is older, too. These came with it.
  bool CameWith60 = I.Op == Opcode::Shfl || I.Op == Opcode::Fns ||
                    (I.Op == Opcode::Neg && !isWideFloat(I.type()));
  if (unsigned Least = getForm(I).Needs.Version; Least > 60 || CameWith60)
    require(Least);
  return Result;
}
