//===- RaceJudge.cpp - Whether two accesses that meet are a race ----------===//

#include "RaceJudge.h"

#include "llvm/Support/Endian.h"

using namespace llvm;

namespace ptx2ir::check {

bool RaceJudge::hasHeardOf(const Record &Old) {
  const Clock &Known = B.Threads[Thread].Known;
  if (!Run.Work->hasBlock(Old.Block)) {
    const Task &Other = *Run.taskOf(Old.Block);
    if (Other.isIn(Run.Work->Before) || Other.isIn(Known) ||
        (Run.PollsHost && Other.isIn(Run.Device.hostKnows())))
      return true;
  }
  unsigned Agent = Old.Agent;
  uint32_t Time = Old.Time;
  auto Has = [&](unsigned Who) {
    return Time < Known[Block::key(Old.Block, Who)];
  };
  if (isCopy(Old)) {
    if (Has(Agent))
      return true;
    if (Agent >= Block::FirstSignal)
      return false;
    const auto &Copies =
        B.Parent[Old.Block - B.Parent.First].Threads[Agent % MaxBlockThreads];
    std::optional<uint32_t> Landing =
        Copies.Copies[Agent / MaxBlockThreads - 1].landingOf(Time);
    if (!Landing)
      return false;
    Agent %= MaxBlockThreads;
    Time = *Landing;
    if (Old.Block == B.Number && Viewpoint(*this).knows(Agent, Time))
      return true;
  }
  return Has(Agent) || Has(Block::FirstWarp + Agent / WarpSize) ||
         Has(Block::WholeBlock) ||
         (!Old.writes() && Has(Block::FirstReader + Agent / WarpSize));
}

/// Whether the words look like floats, and agree in their first three digits.
/// Triton has every lane store the sum from a butterfly of shuffles, and if
/// that starts with an `fma`, each has rounded in its own way.
static bool differInRounding(const void *A, const void *B) {
  auto [Low, High] =
      std::minmax({support::endian::read32le(A), support::endian::read32le(B)});
  unsigned Exponent = Low >> 23 & 0xff;
  return Exponent >= 64 && Exponent < 192 && High - Low < 1 << 13;
}

/// Memory still has what \p Old stored, or another race has been reported.
bool RaceJudge::storesSameAs(const Record &Old, const Record &New) const {
  if (!Stored || New.Kind != AccessKind::Write || Old.Kind != AccessKind::Write)
    return false;
  const auto *Before = static_cast<const char *>(Memory);
  const auto *After = static_cast<const char *>(Stored);
  unsigned Both = Old.Bytes & New.Bytes;
  if (!In && Old.Site == New.Site && Both == 0xf &&
      differInRounding(Before + Position, After + Position))
    return true;
  return all_of(seq(4), [&](unsigned Byte) {
    return !(Both >> Byte & 1) ||
           Before[Position + Byte] == After[Position + Byte];
  });
}

/// A cell keeps only two of the stores of one value, so the block notes who
/// else has made one. It can where it alone reaches the memory.
void RaceJudge::noteEcho(const Record &Store) const {
  if (In || B.Parent.Size != 1)
    return;
  unsigned Agent = Store.Agent;
  Block::Echo &E = B.Echoes
                       .try_emplace({Agent / WarpSize, Address + Position},
                                    Block::Echo{0, Store.Time})
                       .first->second;
  E.Lanes |= 1U << Agent % WarpSize;
  E.Time = std::min<uint32_t>(E.Time, Store.Time);
}

/// False if the thread surely comes after none of those stores.
bool RaceJudge::mayKnowEcho() const {
  if (In || B.Parent.Size != 1 || !B.Threads[Thread].Known.empty())
    return true;
  auto It = B.Echoes.find({Thread / WarpSize, Address + Position});
  return It != B.Echoes.end() &&
         (It->second.Lanes >> Thread % WarpSize & 1 || Run.InLockstep ||
          It->second.Time < B.Warps[Thread / WarpSize].Floor);
}

/// Scans that work in place count on these, though the ISA promises neither.
bool RaceJudge::isHarmlessBetweenBlocks(const Record &Old,
                                        const Record &New) const {
  if (Old.writes())
    return Old.IsMild && !Old.IsStrong && !New.writes();
  // A block that has sent what it made of its loads has finished them, even if
  // the flag has no fence.
  auto Sent = Run.LatestFlags.find(Old.Block);
  return New.IsMild || (B.HasSeenFlag && Sent != Run.LatestFlags.end() &&
                        Old.Time <= Sent->second);
}

bool RaceJudge::anyInCell(const Record &New,
                          function_ref<bool(const Record &)> Test) {
  return any_of(seq(Current.Count), [&](unsigned Index) {
    const Record &R = Current[Index];
    return R.Bytes & New.Bytes && !Viewpoint(*this).isDead(R) && Test(R);
  });
}

bool RaceJudge::isHarmless(Record &Old, Record &New) {
  Viewpoint View(*this);
  Scope Between = std::min(Scope(View.distance(Old)), Scope::Device);
  if (Old.IsStrong && New.IsStrong &&
      (!In || Between <= std::min<Scope>(Old.Within, New.Within))) {
    Old.IsMild |= Old.writes() && A.reads();
    return true;
  }
  // The thread that takes the last ticket may reset the counter, and one that
  // has polled a flag may use it. It is the latest access that they must
  // follow.
  auto IsOwnPoll = [&](const Record &R) {
    return R.IsStrong && !R.writes() && View.isOrdered(R);
  };
  if (Old.IsStrong && Old.IsMild && !New.IsStrong &&
      (New.writes() || anyInCell(New, IsOwnPoll)))
    return true;
  if (In && Old.Block != B.Number && Run.Work->hasBlock(Old.Block) &&
      isHarmlessBetweenBlocks(Old, New))
    return true;
  // Their values aren't known, and threads often copy the same one.
  if (isCopy(Old) && isCopy(New) && Old.writes() && New.writes())
    return true;
  if (storesSameAs(Old, New)) {
    Between = std::max<Scope>(Between, Old.IsStrong ? Between : Old.Within);
    for (Record *Store : {&Old, &New}) {
      noteEcho(*Store);
      if (!Store->IsStrong)
        Store->Within = std::max<Scope>(Store->Within, Between);
    }
    return true;
  }
  // Each of the threads that store one value may read it back.
  if (!New.writes())
    return !Old.IsStrong && Between <= Old.Within && mayKnowEcho();
  return !Old.writes() && anyInCell(New, [&](const Record &Store) {
    return storesSameAs(Store, New) && !View.isOrdered(Store);
  });
}

/// A multiprocessor keeps its accesses of shared memory in order, so a flag
/// there works with no fence. Nor does a copy by the host have one.
void RaceJudge::hearSignal(const Record &Old) {
  if (Old.Agent == Record::WholeTask)
    return B.hear(Thread, Run.taskOf(Old.Block)->After);
  Block &Writer = B.Parent[Old.Block - B.Parent.First];
  Channel News;
  Writer.relay(Writer.Threads[Writer.threadOf(Old.Agent)], News);
  News.Known.advance(Block::key(Old.Block, Block::WholeBlock), Old.Time + 1);
  B.hear(Thread, News.Known);
}

void RaceJudge::report(const Record &Old) {
  bool IsOwnTask = Run.Work->hasBlock(Old.Block);
  const TaskRef &Other = IsOwnTask ? Run.Work : Run.taskOf(Old.Block);
  if (!Run.isNew(Check::Race, A.Site, Old.Site, Other->FirstBlock))
    return;
  unsigned Agent =
      In ? Old.Agent : B.Parent[Old.Block - B.Parent.First].threadOf(Old.Agent);
  Finding Race =
      describeRace(B.describe(A, In, Address), B.actor(Thread, A.Site),
                   Old.Kind, findActor(Other, Old.Block, Agent, Old.Site),
                   In ? In->shared_from_this() : nullptr);
  if (IsOwnTask && Old.Kind == AccessKind::Update && !A.writes())
    Run.Doubtful.emplace_back(uint32_t(A.Site), std::move(Race));
  else if (IsOwnTask && A.Kind == AccessKind::Update && !Old.writes())
    Run.Doubtful.emplace_back(uint32_t(Old.Site), std::move(Race));
  else
    Run.Device.Findings.add(Race);
}

Scope RaceJudge::meet(Record &Old, Record New) {
  if (In && mayPoll(A) && Old.writes() && !Run.Work->hasBlock(Old.Block))
    Run.Polled.join(Run.taskOf(Old.Block)->After);
  bool PollsCopy =
      Old.Agent == Record::WholeTask && A.isStrong() && !A.writes();
  if (!PollsCopy && !isHarmless(Old, New))
    report(Old);
  else if (PollsCopy || (!In && A.Polls && Old.IsStrong && Old.writes() &&
                         (!Signal || Signal->Time <= Old.Time)))
    Signal = Old;
  B.HasSeenFlag |= In && A.isStrong() && !A.writes() && Old.Block != B.Number;
  return New.Within;
}

} // namespace ptx2ir::check
