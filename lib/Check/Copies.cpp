//===- Copies.cpp - Asynchronous copies and mbarriers ---------------------===//
//
// A copy is made by an agent of its own, which not even its thread has heard of
// until it waits.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Check/Block.h"

using namespace llvm;

namespace ptx2ir::check {

/// A race with a copy that landed more waits ago than this is missed.
static constexpr size_t MaxLandings = 8;

static unsigned offsetOf(GroupKind Kind) {
  return unsigned(Kind) * MaxBlockThreads;
}

std::optional<uint32_t> Block::Groups::landingOf(uint32_t Time) const {
  for (Landing L : Landings)
    if (Time < L.Before)
      return L.At;
  return std::nullopt;
}

unsigned Block::threadOf(unsigned Agent) const {
  return Agent < FirstSignal ? Agent % MaxBlockThreads
                             : Signalled[Agent - FirstSignal].second;
}

void Block::copyInGroup(unsigned Thread, GroupKind Kind, Access A,
                        uint32_t Address) {
  touchShared(Thread, FirstGroup + offsetOf(Kind) + Thread, A, Address, nullptr,
              nullptr);
}

void Block::commitGroup(unsigned Thread, GroupKind Kind) {
  if (ChecksRaces)
    change(Thread).Copies[unsigned(Kind)].Commits.push_back(step());
}

void Block::waitForGroups(unsigned Thread, GroupKind Kind, unsigned Pending) {
  if (!ChecksRaces)
    return;
  auto &[Commits, Landings] = Threads[Thread].Copies[unsigned(Kind)];
  if (Commits.size() <= Pending)
    return;
  auto *End = Commits.end() - Pending;
  Landings.push_back({End[-1], time()});
  Commits.erase(Commits.begin(), End);
  if (Landings.size() > MaxLandings)
    Landings.erase(Landings.begin())->At = 0;
}

void Block::initMbarrier(uint32_t Address) { Parent.Mbarriers.erase(Address); }

void Block::arriveAtMbarrier(unsigned Thread, uint32_t Address, bool Parity) {
  if (!ChecksRaces)
    return;
  shareFences(Thread / WarpSize, 1U << Thread % WarpSize);
  signal(Thread, Parent.mbarrierAt(Address, Parity).Open);
}

void Block::passMbarrier(unsigned Thread, uint32_t Address, bool Parity) {
  if (ChecksRaces)
    hear(Thread, Parent.mbarrierAt(Address, Parity).Completed);
}

void Block::trackCopies(unsigned Thread, uint32_t Mbarrier, bool Parity) {
  if (!ChecksRaces)
    return;
  Channel &Open = Parent.mbarrierAt(Mbarrier, Parity).Open;
  signal(Thread, Open);
  Open.Known.advance(key(Number, FirstGroup + Thread), Now);
}

void Block::copyForMbarrier(unsigned Thread, Access A, uint32_t Address,
                            uint32_t Mbarrier, bool Parity) {
  size_t Index =
      find_if(Signalled, [&](auto Entry) { return Entry.first == Mbarrier; }) -
      Signalled.begin();
  Index = std::min<size_t>(Index, Record::WholeTask - FirstSignal - 1);
  Signalled.resize(std::max(Signalled.size(), Index + 1));
  Signalled[Index] = {Mbarrier, Thread};
  touchShared(Thread, FirstSignal + Index, A, Address, nullptr, nullptr);
  if (!ChecksRaces)
    return;
  Channel &Open = Parent.mbarrierAt(Mbarrier, Parity).Open;
  signal(Thread, Open);
  Open.Known.advance(key(Number, FirstSignal + Index), Now);
}

} // namespace ptx2ir::check
