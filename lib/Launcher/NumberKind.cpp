//===- NumberKind.cpp - The type that a parameter is used as --------------===//

#include "ptx2ir/Launcher/Parameters.h"
#include "ptx2ir/Sema/Walk.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::ptx;

static NumberKind classify(ptx::Type Ty) {
  switch (Ty) {
  case ptx::Type::F16:
    return NumberKind::Half;
  case ptx::Type::BF16:
    return NumberKind::BFloat;
  case ptx::Type::F32:
    return NumberKind::Float;
  case ptx::Type::F64:
    return NumberKind::Double;
  default:
    return isInteger(Ty) ? NumberKind::Integer : NumberKind::Unknown;
  }
}

/// The types of the parameters in a C++ name, or nothing for another name.
static std::vector<std::string> demangleParameters(const std::string &Name) {
  ItaniumPartialDemangler Parts;
  if (Parts.partialDemangle(Name.c_str()) || !Parts.isFunction())
    return {};
  std::unique_ptr<char, decltype(&std::free)> List(
      Parts.getFunctionParameters(nullptr, nullptr), std::free);
  std::vector<std::string> Types(1);
  int Depth = 0;
  for (char C : StringRef(List.get()).drop_front().drop_back()) {
    Depth += StringRef("<([{").contains(C) - StringRef(">)]}").contains(C);
    if (C == ',' && !Depth)
      Types.emplace_back();
    else
      Types.back() += C;
  }
  return Types;
}

/// Only these types are declared as mere bits or bytes.
static NumberKind classify(StringRef CxxType) {
  return StringSwitch<NumberKind>(CxxType.trim())
      .Cases({"__half", "_Float16", "c10::Half"}, NumberKind::Half)
      .Cases({"__nv_bfloat16", "std::bfloat16_t", "c10::BFloat16"},
             NumberKind::BFloat)
      .Case("float", NumberKind::Float)
      .Case("double", NumberKind::Double)
      .Cases({"__int128", "unsigned __int128"}, NumberKind::Integer)
      .Default(NumberKind::Unknown);
}

/// Compilers move, shift and widen floats under integer types too.
static bool mayHandleBits(const ptx::Instruction &I) {
  using enum Opcode;
  return is_contained({Mov, Selp, St, Shr, Bfe}, I.Op) ||
         (I.Op == Cvt && isInteger(I.type(0)) && !isSigned(I.type(1)));
}

static bool isRegister(const Operand &Op, RegisterId Reg) {
  return Op.is(OperandKind::Register) && Op.Reg == Reg;
}

/// What \p Op of \p I says of the value in \p Reg.
static NumberKind findUse(const ptx::Instruction &I, const Operand &Op,
                          RegisterId Reg) {
  if (Op.is(OperandKind::Address) && isRegister(Op.base(), Reg))
    return NumberKind::Integer;
  if (Op.IsDestination || !isRegister(Op, Reg) ||
      (isInteger(Op.Ty) && mayHandleBits(I)))
    return NumberKind::Unknown;
  return classify(Op.Ty);
}

static bool loadsWhole(const ptx::Instruction &I, const Parameter &Param) {
  return I.Op == Opcode::Ld && I.operand(0).is(OperandKind::Register) &&
         I.operand(1).base().Var == Param.Var &&
         byteSize(I.type()) == Param.Size;
}

static NumberKind findByUses(const ptx::Function &Kernel,
                             const Parameter &Param) {
  // Each is an instruction, and a register that has the value just before it.
  SetVector<std::pair<uint32_t, RegisterId>> Held;
  SmallSetVector<NumberKind, 2> Kinds;
  for (auto [Index, I] : enumerate(Kernel.Body))
    if (loadsWhole(I, Param))
      Held.insert({Index + 1, I.operand(0).Reg});
  for (size_t Next = 0; Next != Held.size(); ++Next) {
    auto [Index, Reg] = Held[Next];
    const ptx::Instruction &I = Kernel.Body[Index];
    for (const Operand &Op : I.Operands) {
      Kinds.insert(findUse(I, Op, Reg));
      if (is_contained({Opcode::Mov, Opcode::Selp}, I.Op) &&
          !Op.IsDestination && isRegister(Op, Reg) &&
          I.operand(0).is(OperandKind::Register))
        Held.insert({Index + 1, I.operand(0).Reg});
    }
    bool Lasts = I.Guard || !is_contained(getWrittenRegisters(I), Reg);
    if (Lasts && I.fallsThrough())
      Held.insert({Index + 1, Reg});
    for (const Operand &Label : I.labels())
      Held.insert({Label.Target, Reg});
  }
  Kinds.remove(NumberKind::Unknown);
  return Kinds.size() == 1 ? Kinds.front() : NumberKind::Unknown;
}

NumberKind ptx2ir::findNumberKind(const ptx::Function &Kernel,
                                  const Parameter &Param) {
  if (NumberKind Declared = classify(Param.Ty);
      Declared != NumberKind::Unknown && !Param.IsArray)
    return Declared;

  ArrayRef<Parameter> Params = Kernel.Sig.Parameters;
  if (std::vector<std::string> Types = demangleParameters(Kernel.Name);
      Types.size() == Params.size())
    if (NumberKind Named = classify(Types[&Param - Params.data()]);
        Named != NumberKind::Unknown)
      return Named;
  return findByUses(Kernel, Param);
}
