//===- ProductsInFlight.cpp - Products that no thread has waited for ------===//

#include "ProductsInFlight.h"

#include "Warp.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

Product::Product(const Thread &T)
    : Who(&T), What(&T.instruction()), Group(T.Parent.Groups.Committed) {}

bool Product::isInFlight() const {
  return Who && Group >= Who->Parent.Groups.Completed;
}

void Product::reportHazard(const Thread &T, const Twine &Access) const {
  T.fault("product in flight: " + Access, What->Loc,
          "nothing has waited for this instruction of " + Who->describe());
}

/// The registers of \p Op, if it is one or a vector of them.
static auto registersOf(const Operand &Op) {
  return make_filter_range(
      Op.is(OperandKind::Vector) ? Op.Elements : ArrayRef(Op),
      [](const Operand &Part) { return Part.is(OperandKind::Register); });
}

void RegistersInFlight::start(const Thread &T) {
  for (unsigned Index : {1, 0})
    if (const Operand &Op = T.instruction().operand(Index);
        Op.is(OperandKind::Vector))
      for (const Operand &Register : registersOf(Op))
        Uses[{&T.routine(), Register.Reg}] = {Product(T), Index == 0};
}

void RegistersInFlight::releaseBefore(uint64_t Group) {
  DenseMap<Key, Use> Left;
  for (const auto &Entry : Uses)
    if (Entry.second.By.Group >= Group)
      Left.insert(Entry);
  Uses = std::move(Left);
}

/// Compilers copy registers that are in flight, as at the end of a loop, and
/// ptxas makes the two one. So such a `mov` only gives them another name.
bool RegistersInFlight::rename(const Thread &T) {
  const Instruction &I = T.instruction();
  if (I.Op != Opcode::Mov || registersOf(I.operand(1)).empty())
    return false;
  std::optional<Use> Source;
  for (const Operand &From : registersOf(I.operand(1)))
    if (auto It = Uses.find({&T.routine(), From.Reg});
        It != Uses.end() && It->second.IsSum)
      Source = It->second;
  for (const Operand &To : registersOf(I.operand(0))) {
    if (Source)
      Uses[{&T.routine(), To.Reg}] = *Source;
    else
      Uses.erase({&T.routine(), To.Reg});
  }
  return true;
}

void RegistersInFlight::check(const Thread &T, const Operand &Op,
                              bool Writes) const {
  for (const Operand &Element : Op.Elements)
    check(T, Element, Writes && Op.is(OperandKind::Vector));
  if (!Op.is(OperandKind::Register))
    return;
  auto It = Uses.find({&T.routine(), Op.Reg});
  if (It == Uses.end())
    return;
  // Products may add to the same sums, and anything may read a factor.
  const auto &[By, IsSum] = It->second;
  if (IsSum ? Writes && T.instruction().Op == Opcode::WgmmaMmaAsync : !Writes)
    return;
  By.reportHazard(T, Twine(Writes ? "write" : "read") + " of " +
                         (IsSum ? "an accumulator" : "a register of A"));
}

void RegistersInFlight::check(const Thread &T) {
  if (!rename(T))
    for (const Operand &Op : T.instruction().Operands)
      check(T, Op, Op.IsDestination);
}

void ProductsInFlight::noteRead(const Thread &T, uint64_t Address) {
  auto &Products = Readers[Address / ChunkBytes];
  erase_if(Products, [&](const Product &P) {
    return !P.isInFlight() || &P.Who->Parent == &T.Parent;
  });
  Products.emplace_back(T);
}

void ProductsInFlight::check(const Thread &T, const Access &Write) const {
  if (Readers.empty())
    return;
  for (uint64_t Chunk = Write.Where.Address / ChunkBytes;
       Chunk * ChunkBytes < Write.Where.Address + Write.Size; ++Chunk)
    if (auto It = Readers.find(Chunk); It != Readers.end())
      for (const Product &P : It->second)
        if (P.isInFlight())
          return P.reportHazard(T, Write.describe());
}

void ProductsInFlight::track(Warp &W, Phase P) {
  Tracked[P.Barrier].push_back({P.Number, &W.Groups, W.Groups.Committed});
}

void ProductsInFlight::completeBefore(Phase Current) {
  auto It = Tracked.find(Current.Barrier);
  if (It == Tracked.end())
    return;
  for (std::deque<Commit> &Commits = It->second;
       !Commits.empty() && Commits.front().PhaseNumber < Current.Number;
       Commits.pop_front()) {
    uint64_t &Completed = Commits.front().Groups->Completed;
    Completed = std::max(Completed, Commits.front().Committed);
  }
}

} // namespace ptx2ir::sim
