//===- Walk.cpp - The control and data flow of a checked function ---------===//

#include "ptx2ir/Sema/Walk.h"

#include "llvm/ADT/BitVector.h"

using namespace llvm;

namespace ptx2ir::ptx {

static void addRegisters(const Operand &Op, RegisterList &List) {
  if (Op.is(OperandKind::Register))
    List.push_back(Op.Reg);
  for (const Operand &Element : Op.Elements)
    addRegisters(Element, List);
}

static bool isWritten(const Instruction &I, const Operand &Op) {
  return Op.IsDestination || (I.Op == Opcode::Call && &Op == I.Operands.data());
}

RegisterList getWrittenRegisters(const Instruction &I) {
  RegisterList List;
  for (const Operand &Op : I.Operands)
    if (isWritten(I, Op))
      addRegisters(Op, List);
  if (I.SecondDestination)
    addRegisters(*I.SecondDestination, List);
  return List;
}

RegisterList getReadRegisters(const Instruction &I, const Function &F) {
  RegisterList List;
  if (I.Guard)
    List.push_back(I.Guard->Reg);
  for (const Operand &Op : I.Operands)
    if (!isWritten(I, Op) || Op.IsUpdated)
      addRegisters(Op, List);
  if (I.Op == Opcode::Ret)
    for (const Parameter &Result : F.Sig.Results)
      if (Result.InRegister)
        List.push_back(Result.Reg);
  return List;
}

/// The first instruction of each block, and then the end of the body.
static BitVector findStarts(const Function &F, bool CallsEndBlocks) {
  BitVector Starts(F.Body.size() + 1);
  Starts.set(0).set(F.Body.size());
  for (auto [Index, I] : enumerate(F.Body)) {
    if (I.leaves() || (CallsEndBlocks && I.Op == Opcode::Call))
      Starts.set(Index + 1);
    for (const Operand &Label : I.labels())
      Starts.set(Label.Target);
  }
  return Starts;
}

ControlFlowGraph::ControlFlowGraph(const Function &F, bool CallsEndBlocks) {
  BitVector IsStart = findStarts(F, CallsEndBlocks);
  SmallVector<unsigned> Starts(IsStart.set_bits());
  for (auto [Start, End] : zip(Starts, drop_begin(Starts)))
    Blocks.push_back(
        {size(), Start, ArrayRef(F.Body).slice(Start, End - Start)});
  for (const Label &L : reverse(F.Labels))
    if (IsStart[L.Target])
      Blocks[blockOf(L.Target).Id].Name = L.Name;

  for (BasicBlock &From : Blocks) {
    auto Connect = [&](unsigned Id) {
      BasicBlock &To = Blocks[Id];
      if (!To.Predecessors.empty() && To.Predecessors.back() == &From)
        return;
      To.Predecessors.push_back(&From);
      From.Successors.push_back(&To);
    };
    const Instruction &Last = From.Instructions.back();
    if (Last.fallsThrough() && From.Id + 1 != size())
      Connect(From.Id + 1);
    for (const Operand &Label : Last.labels())
      Connect(blockOf(Label.Target).Id);
  }
}

const BasicBlock &ControlFlowGraph::blockOf(unsigned Index) const {
  return *std::prev(partition_point(
      Blocks, [=](const BasicBlock &B) { return B.Start <= Index; }));
}

} // namespace ptx2ir::ptx
