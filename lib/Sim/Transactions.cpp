//===- Transactions.cpp - What a warp's memory accesses cost --------------===//

#include "Transactions.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

constexpr unsigned SectorBytes = 32;
constexpr unsigned Banks = 32;
constexpr unsigned BankBytes = 4;

using Units = SmallSetVector<uint64_t, 32>;

/// Adds the units of \p UnitBytes that \p A touches, unless they are there.
static void addUnits(Units &Touched, const Access &A, unsigned UnitBytes) {
  for (uint64_t Unit = A.Where.Address / UnitBytes;
       Unit * UnitBytes < A.Where.Address + A.Size; ++Unit)
    Touched.insert(Unit);
}

/// A bank delivers one word in each pass, to any number of lanes.
static unsigned countPasses(const Units &Words) {
  std::array<unsigned, Banks> Demand = {};
  for (uint64_t Word : Words)
    ++Demand[Word % Banks];
  return *max_element(Demand);
}

void countTransactions(ArrayRef<std::pair<unsigned, Access>> Accesses,
                       Statistics &Stats) {
  Units Sectors;
  // Accesses of 8 bytes go a half-warp at a time, and wider ones a quarter.
  std::array<Units, 4> Phases;
  for (const auto &[Lane, A] : Accesses) {
    unsigned PhaseCount = std::clamp<uint64_t>(A.Size / BankBytes, 1, 4);
    if (A.Where.Space == StateSpace::Global)
      addUnits(Sectors, A, SectorBytes);
    if (A.Where.Space == StateSpace::Shared)
      addUnits(Phases[Lane * PhaseCount / Banks], A, BankBytes);
  }
  Stats.GlobalRequests += !Sectors.empty();
  Stats.GlobalTransactions += Sectors.size();

  bool UsesShared = false;
  for (const Units &Words : Phases)
    if (unsigned Passes = countPasses(Words)) {
      UsesShared = true;
      Stats.SharedTransactions += Passes;
      Stats.BankConflicts += Passes - 1;
    }
  Stats.SharedRequests += UsesShared;
}

} // namespace ptx2ir::sim
