//===- Liveness.cpp - Which instructions and registers of PTX matter ------===//

#include "Liveness.h"
#include "Families/Families.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

static void addRegisters(const Operand &Op, RegisterList &List) {
  if (Op.is(OperandKind::Register))
    List.push_back(Op.Reg);
  for (const Operand &Element : Op.Elements)
    addRegisters(Element, List);
}

static bool isWritten(const ptx::Instruction &I, const Operand &Op) {
  return Op.IsDestination || (I.Op == Opcode::Call && &Op == I.Operands.data());
}

RegisterList lower::getWrittenRegisters(const ptx::Instruction &I) {
  RegisterList List;
  for (const Operand &Op : I.Operands)
    if (isWritten(I, Op))
      addRegisters(Op, List);
  if (I.SecondDestination)
    addRegisters(*I.SecondDestination, List);
  return List;
}

RegisterList lower::getReadRegisters(const ptx::Instruction &I,
                                     const ptx::Function &F) {
  RegisterList List;
  if (I.Guard)
    List.push_back(I.Guard->Reg);
  for (const Operand &Op : I.Operands)
    if (!isWritten(I, Op) || Op.IsUpdated)
      addRegisters(Op, List);
  if (I.Op == Opcode::Ret)
    for (const ptx::Parameter &Result : F.Sig.Results)
      if (Result.InRegister)
        List.push_back(Result.Reg);
  return List;
}

bool lower::onlyComputes(const ptx::Instruction &I) {
  return !I.has(Modifier::Cc) &&
         any_of(PureFamilies, [&](Family Find) { return Find(I); });
}

Liveness::Liveness(const ptx::Function &F)
    : F(F), Writers(F.Registers.size()), Live(F.Body.size()) {
  findBlocks();
  for (auto [Index, I] : enumerate(F.Body)) {
    for (ptx::RegisterId Reg : getWrittenRegisters(I))
      Writers[Reg].push_back(Index);
    if (!onlyComputes(I))
      markLive(Index);
  }
  while (!Worklist.empty()) {
    unsigned Reader = Worklist.pop_back_val();
    const ptx::Instruction &I = F.Body[Reader];
    RegisterList Needed = getReadRegisters(I, F);
    // Where the guard is false, the destinations' old values live on.
    if (I.Guard)
      Needed.append(getWrittenRegisters(I));
    for (ptx::RegisterId Reg : Needed)
      markWriters(Reg, Reader);
  }
}

static ArrayRef<Operand> getLabels(const ptx::Instruction &I) {
  if (I.Op == Opcode::Bra)
    return I.Operands;
  return I.Op == Opcode::BrxIdx ? I.operand(1).Elements : ArrayRef<Operand>();
}

static bool leaves(const ptx::Instruction &I) {
  using enum Opcode;
  return is_contained({Bra, BrxIdx, Ret, Exit, Trap}, I.Op);
}

void Liveness::findBlocks() {
  BitVector IsStart(F.Body.size() + 1);
  IsStart.set(0);
  for (auto [Index, I] : enumerate(F.Body)) {
    if (leaves(I) || I.Op == Opcode::Call)
      IsStart.set(Index + 1);
    for (const Operand &Label : getLabels(I))
      IsStart.set(Label.Target);
  }
  append_range(Starts, IsStart.set_bits());

  Predecessors.resize(countBlocks());
  for (unsigned Block : seq(countBlocks())) {
    const ptx::Instruction &Last = F.Body[Starts[Block + 1] - 1];
    if (Last.Guard || !leaves(Last))
      Predecessors[Block + 1].push_back(Block);
    for (const Operand &Label : getLabels(Last))
      Predecessors[getBlock(Label.Target)].push_back(Block);
  }
}

unsigned Liveness::getBlock(unsigned Index) const {
  return upper_bound(Starts, Index) - Starts.begin() - 1;
}

void Liveness::markLive(unsigned Index) {
  if (!Live[Index]) {
    Live.set(Index);
    Worklist.push_back(Index);
  }
}

/// Walks back from \p Reader along every path, to the last write of \p Reg.
void Liveness::markWriters(ptx::RegisterId Reg, unsigned Reader) {
  SmallVector<std::pair<unsigned, unsigned>> Places = {
      {getBlock(Reader), Reader}};
  while (!Places.empty()) {
    auto [Block, Before] = Places.pop_back_val();
    const unsigned *Later = lower_bound(Writers[Reg], Before);
    if (Later != Writers[Reg].begin() && Later[-1] >= Starts[Block]) {
      markLive(Later[-1]);
      continue;
    }
    for (unsigned Earlier : Predecessors[Block])
      if (LiveOut.insert({Earlier, Reg}).second)
        Places.emplace_back(Earlier, Starts[Earlier + 1]);
  }
}
