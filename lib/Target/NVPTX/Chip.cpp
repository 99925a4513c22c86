//===- Chip.cpp - What an NVIDIA GPU has, and what is left to it ----------===//

#include "Chip.h"

#include "ptx2ir/IR/Neutral.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::nvptx;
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

Chip::Chip(StringRef CPU, const ptx::Module &Source)
    : Name(CPU.empty() ? Source.Target : CPU.str()),
      IsSourceTarget(Name == Source.Target), Choice(Source) {
  StringRef(Name).drop_until(isDigit).consumeInteger(10, SM);
  require(std::max(Source.Version, getFirstVersion(Name, SM)));
  Ceiling = std::max(Version, SM >= 100 ? 87U : SM == 90 ? 80U : 78U);
  // A prefetch that the chip lacks is dropped, and the rest can stay.
  for (const ptx::Function &F : Source.Functions)
    for (const ptx::Instruction &I : F.Body)
      if (std::optional<ptx::Family> Group = getNativeGroup(I);
          Group && I.Op != Opcode::CpAsyncBulkPrefetch &&
          I.Op != Opcode::CpAsyncBulkPrefetchTensor && !has(getForm(I).Needs))
        IncompleteGroups.insert(*Group);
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

ptx::Form Chip::getWrittenForm(const CallInst &Call) {
  std::optional<ptx::Form> Form =
      findNativeForm(getForms(getNativeName(&Call)), *Call.getFunctionType());
  assert(Form && "Lower has made the call, or checked it");
  return std::move(*Form);
}

const ptx::Form &Chip::getForm(const ptx::Instruction &I) {
  unsigned SourceCount = 0;
  for (const ptx::Operand &Op : I.Operands)
    if (Op.isPresent() && !Op.IsDestination)
      SourceCount += Op.is(OperandKind::Vector) ? Op.Elements.size() : 1;
  return getForm(I.Name, SourceCount);
}

std::optional<Effect> Chip::findNative(const ptx::Instruction &I) {
  if (std::optional<ptx::Family> Group = getNativeGroup(I);
      Group && IncompleteGroups.contains(*Group))
    return std::nullopt;
  // A sampler needs `texmode_independent`, which LLVM doesn't write.
  if ((I.Op == Opcode::Tex || I.Op == Opcode::Tld4) &&
      I.operand(1).Elements.size() == 3)
    return std::nullopt;
  std::optional<Effect> Result = Choice.find(I);
  if (!Result || !has(getForm(I).Needs))
    return std::nullopt;
  // The table says 6.0 for all that is older, too. These came with it.
  bool CameWith60 =
      I.Op == Opcode::Shfl || I.Op == Opcode::Fns ||
      (I.Op == Opcode::Neg && bitWidth(elementType(I.type())) == 16);
  if (unsigned Least = getForm(I).Needs.Version; Least > 60 || CameWith60)
    require(Least);
  return Result;
}
