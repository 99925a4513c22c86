//===- Liveness.cpp - Which instructions and registers of PTX matter ------===//

#include "Liveness.h"
#include "Families/Families.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

bool lower::onlyComputes(const ptx::Instruction &I) {
  return !I.has(Modifier::Cc) &&
         any_of(PureFamilies, [&](Family Find) { return Find(I); });
}

Liveness::Liveness(const ptx::Function &F)
    : Graph(F, /*CallsEndBlocks=*/true), Writers(F.Registers.size()),
      Live(F.Body.size()) {
  for (auto [Index, I] : enumerate(F.Body)) {
    for (ptx::RegisterId Reg : getWrittenRegisters(I))
      Writers[Reg].push_back(Index);
    if (!onlyComputes(I))
      markLive(Index);
  }
  while (!Worklist.empty()) {
    unsigned Reader = Worklist.pop_back_val();
    const ptx::Instruction &I = F.Body[Reader];
    ptx::RegisterList Needed = getReadRegisters(I, F);
    // Where the guard is false, the destinations' old values live on.
    if (I.Guard)
      Needed.append(getWrittenRegisters(I));
    for (ptx::RegisterId Reg : Needed)
      markWriters(Reg, Reader);
  }
}

void Liveness::markLive(unsigned Index) {
  if (!Live[Index]) {
    Live.set(Index);
    Worklist.push_back(Index);
  }
}

/// Walks back from \p Reader along every path, to the last write of \p Reg.
void Liveness::markWriters(ptx::RegisterId Reg, unsigned Reader) {
  SmallVector<std::pair<const ptx::BasicBlock *, unsigned>> Places = {
      {&Graph.blockOf(Reader), Reader}};
  while (!Places.empty()) {
    auto [Block, Before] = Places.pop_back_val();
    const unsigned *Later = lower_bound(Writers[Reg], Before);
    if (Later != Writers[Reg].begin() && Later[-1] >= Block->Start) {
      markLive(Later[-1]);
      continue;
    }
    for (const ptx::BasicBlock *Earlier : Block->Predecessors)
      if (LiveOut.insert({Earlier->Id, Reg}).second)
        Places.emplace_back(Earlier,
                            Earlier->Start + Earlier->Instructions.size());
  }
}
