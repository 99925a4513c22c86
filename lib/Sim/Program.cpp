//===- Program.cpp - A kernel and all that it reaches, ready to run -------===//

#include "Program.h"
#include "Float.h"

#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

Routine::Routine(const Function &F, bool Fuses)
    : Source(F), Ranks(rankInstructions(F)), Offsets(F.Variables.size()) {
  for (const Instruction &I : F.Body)
    Steps.push_back(semanticsOf(I));
  if (Fuses)
    FusedSums = findFusedSums(F);
  for (auto [Index, Sum] : FusedSums) {
    Steps[Sum.Product] = keepFactors;
    Steps[Index] = addFused;
  }
  HasWideRegisters =
      any_of(F.Registers, [](const Register &R) { return R.Ty == Type::B128; });

  // Local variables go last, where running off the end is caught.
  for (StateSpace Space : {StateSpace::Param, StateSpace::Local})
    for (const Variable &V : F.Variables) {
      if (V.Space != Space || V.Role == VariableRole::KernelParameter)
        continue;
      FrameAlign = std::max(FrameAlign, V.Align);
      Offsets[V.Id] = alignTo(FrameSize, std::max<uint64_t>(V.Align, 16));
      FrameSize = Offsets[V.Id] + V.Size;
    }
}

Program::Program(const ptx::Module &M, const Function &Kernel, bool Fuses,
                 Diagnostics &Diags)
    : Kernel(Kernel), Diags(Diags) {
  Functions.insert(&Kernel);
  for (size_t Next = 0; Next != Functions.size(); ++Next) {
    const Function &F = *Functions[Next];
    if (!F.IsDefined)
      continue;
    const Routine &R = Routines.try_emplace(&F, F, Fuses).first->second;
    FrameBytes += R.FrameSize + R.FrameAlign;
    for (auto [I, Step] : zip_equal(F.Body, R.Steps)) {
      if (!Step)
        Diags.error(I.Loc, "the simulator does not support '" + I.Name + "'");
      for (const Operand &Op : I.Operands)
        visit(Op, I.Loc);
      // An earlier launch may have left the address in memory.
      if (I.Op == Opcode::Call && !I.operand(1).Func)
        for (const Function &Callee : M.Functions)
          if (Callee.IsAddressTaken && Callee.IsDefined)
            visit(Callee, I.Loc);
    }
  }
}

const Routine *Program::routine(const Function &F) const {
  auto It = Routines.find(&F);
  return It == Routines.end() ? nullptr : &It->second;
}

void Program::visit(const Operand &Op, SMLoc Loc) {
  if (Op.is(OperandKind::Special))
    UsesReservedShared |= spelling(Op.Special).starts_with("%reserved_smem");
  if (Op.Var)
    visit(*Op.Var, Loc);
  if (Op.Func)
    visit(*Op.Func, Loc);
  for (const Operand &Element : Op.Elements)
    visit(Element, Loc);
}

void Program::visit(const Variable &V, SMLoc Loc) {
  if (V.Space == StateSpace::Local || V.Space == StateSpace::Param ||
      !Variables.insert(&V))
    return;
  if (!V.IsDefined && !V.isDynamicShared())
    Diags.error(Loc, "no input defines variable '" + V.Name + "'");
  for (const Relocation &R : V.Relocations) {
    if (R.Var)
      visit(*R.Var, V.Loc);
    if (R.Func)
      visit(*R.Func, V.Loc);
  }
}

void Program::visit(const Function &F, SMLoc Loc) {
  // Another kernel's address can be taken, but not called.
  if (F.IsKernel || !Functions.insert(&F))
    return;
  if (!F.IsDefined && F.System == SystemCall::None)
    Diags.error(Loc, "no input defines function '" + F.Name + "'");
}

} // namespace ptx2ir::sim
