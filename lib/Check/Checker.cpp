//===- Checker.cpp - The checks' picture of one device --------------------===//

#include "ptx2ir/Check/Checker.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::check {

/// An address further than this from a region has nothing to do with it, unless
/// the region is larger still.
static constexpr uint64_t Vicinity = 32 << 10;

RegionRef Checker::addRegion(RegionInfo Info) {
  auto New = std::make_shared<Region>(std::move(Info));
  std::scoped_lock Lock(Mutex);
  auto First = Regions.lower_bound(New->Start);
  if (First != Regions.begin() &&
      std::prev(First)->second->contains(New->Start, 1))
    --First;
  Regions.erase(First, Regions.lower_bound(New->Start + New->Size));
  return Regions[New->Start] = New;
}

/// A launch may still be using the old object, which takes the shadow with it.
void Checker::freeRegion(uint64_t Start, Actor Freer) {
  std::scoped_lock Lock(Mutex);
  auto Found = Regions.find(Start);
  if (Found == Regions.end())
    return;
  RegionRef &R = Found->second;
  R = std::make_shared<Region>(RegionInfo(*R));
  R->IsFreed = true;
  R->Freer = std::move(Freer);
}

void Checker::removeRegion(uint64_t Start) {
  std::scoped_lock Lock(Mutex);
  Regions.erase(Start);
}

RegionRef Checker::findRegion(uint64_t Address) const {
  std::scoped_lock Lock(Mutex);
  RegionRef Nearest;
  uint64_t Least = UINT64_MAX;
  auto Consider = [&](const RegionRef &R, uint64_t Distance) {
    if (Distance < Least && Distance <= std::max(R->Size, Vicinity))
      std::tie(Nearest, Least) = std::tie(R, Distance);
  };
  auto Next = Regions.upper_bound(Address);
  if (Next != Regions.begin()) {
    const RegionRef &R = std::prev(Next)->second;
    Consider(R, Address - R->Start - std::min(Address - R->Start, R->Size));
  }
  if (Next != Regions.end())
    Consider(Next->second, Next->first - Address);
  return Nearest;
}

void Checker::reportLeak(const RegionRef &R) {
  if (Wanted.Leak && R->MustBeFreed && !R->IsFreed)
    Findings.add({.By = Check::Leak,
                  .Problem = "leak",
                  .Message = formatv("leak: {0} bytes of {1} were never freed",
                                     R->Size, R->Name),
                  .Who = R->Allocator.value_or(Actor()),
                  .Memory = R});
}

void Checker::reportLeaks() {
  std::unique_lock Lock(Mutex);
  auto All = to_vector(make_second_range(Regions));
  Lock.unlock();
  for (const RegionRef &R : All)
    reportLeak(R);
}

void Checker::markAllWritten() {
  std::scoped_lock Turn(Tracing);
  std::scoped_lock Lock(Mutex);
  for (const RegionRef &R : make_second_range(Regions))
    R->StartsWritten = true;
}

TaskRef Checker::addTask(TaskInfo Info, const Clock &Before) {
  auto New = std::make_shared<Task>(Task{std::move(Info), Before, Before});
  std::scoped_lock Lock(Mutex);
  New->FirstBlock = NextBlock;
  New->Blocks = std::min<uint64_t>(New->Grid.volume(), UINT32_MAX - NextBlock);
  if (!Wanted.Race)
    return New;
  if (New->Blocks != New->Grid.volume())
    reportFatalUsageError("the race check can follow only 2^32 blocks in all");
  NextBlock += New->Blocks;

  New->Chain = Chains.size();
  New->OrderedBelow = New->FirstBlock;
  for (auto [Index, C] : enumerate(Chains)) {
    uint32_t Known = std::max(Before[Index], C.Settled) - C.Settled;
    if (Known < C.FirstBlocks.size())
      New->OrderedBelow = std::min(New->OrderedBelow, C.FirstBlocks[Known]);
    else
      New->Chain = std::min<uint32_t>(New->Chain, Index);
  }
  Chain &Own =
      New->Chain == Chains.size() ? Chains.emplace_back() : Chains[New->Chain];
  New->Time = Own.Settled + Own.FirstBlocks.size();
  New->After.advance(New->Chain, New->Time + 1);
  New->SettledBelow = Tasks.empty() ? New->FirstBlock : Tasks[0]->FirstBlock;
  Own.FirstBlocks.push_back(New->FirstBlock);
  Tasks.push_back(New);
  return New;
}

TaskRef Checker::findTask(uint32_t Block) const {
  std::scoped_lock Lock(Mutex);
  auto Next = partition_point(
      Tasks, [&](const TaskRef &T) { return T->FirstBlock <= Block; });
  return Next == Tasks.begin() ? nullptr : Next[-1];
}

Clock Checker::hostKnows() const {
  std::scoped_lock Lock(Mutex);
  return Host;
}

void Checker::tellHost(const Clock &News) {
  std::scoped_lock Lock(Mutex);
  Host.join(News);
}

void Checker::settle() {
  std::scoped_lock Turn(Tracing);
  std::scoped_lock Lock(Mutex);
  for (Chain &C : Chains)
    C.Settled += std::exchange(C.FirstBlocks, {}).size();
  Tasks.clear();
  Signals.clear();
}

} // namespace ptx2ir::check
