//===- Races.cpp - Judging a thread's accesses ----------------------------===//

#include "Cells.h"
#include "ptx2ir/Check/Block.h"
#include "ptx2ir/Runtime/abi.h"

#include "llvm/Support/Endian.h"

using namespace llvm;

namespace ptx2ir::check {

static constexpr uint32_t OffsetMask = (1 << PTX2IR_RANK_SHIFT) - 1;

static bool mayPoll(Access A) {
  return A.isStrong() && (!A.writes() || A.Polls);
}

/// One thread's access.
class RaceJudge {
public:
  /// What addRecord() needs. Nearly all accesses need no more than this, which
  /// stays in registers.
  struct Viewpoint {
    explicit Viewpoint(RaceJudge &Judge);

    bool isDead(const Record &Old) const {
      return Old.Block - FirstLive >= LiveBlocks ||
             (Old.Time < DeadBefore && !isCopy(Old));
    }
    /// Of a thread in the same block, without looking at a Clock.
    bool knows(unsigned Other, uint32_t Time) const {
      return Other == Thread || Time < (isInWarp(Other) ? WarpFloor : Floor);
    }
    bool isOrdered(const Record &Old) const {
      if (Old.Block == Number && !isCopy(Old) &&
          (knows(Old.Agent, Old.Time) ||
           (Old.Time < ReadFloor && !Old.writes() && isInWarp(Old.Agent))))
        return true;
      if (Old.Block != Number && !Work.hasBlock(Old.Block))
        return Old.Block < Work.OrderedBelow || Judge.hasHeardOf(Old);
      return HasClocks && Judge.hasHeardOf(Old);
    }
    void follow(const Record &Old, Record New) const {
      if (New.Kind == AccessKind::Update && !Old.writes() &&
          Old.Block == Number && Old.Agent == Thread)
        Judge.Run.Guesses.insert(Old.Site);
    }
    Scope meet(Record &Old, Record New) const {
      Judge.Current = Current;
      Judge.Position = Position;
      return Judge.meet(Old, New);
    }
    /// A Scope, or one more for another task.
    unsigned distance(const Record &Old) const {
      if (Old.Block == Number)
        return unsigned(isInWarp(Old.Agent) ? Scope::Warp : Scope::Block);
      return Judge.B.Parent.hasBlock(Old.Block)
                 ? unsigned(Scope::Cluster)
                 : unsigned(Scope::Device) + !Work.hasBlock(Old.Block);
    }
    bool isInWarp(unsigned Other) const { return (Other ^ Thread) < WarpSize; }

    RaceJudge &Judge;
    const Task &Work;
    const uint32_t Number, Thread, Floor, WarpFloor, ReadFloor;
    const bool HasClocks;
    uint32_t FirstLive, LiveBlocks, DeadBefore = 0;
    Cell Current = {};
    int64_t Position = 0;
  };

  [[gnu::always_inline]] void run(const Shadow &State, uint64_t Offset,
                                  unsigned Agent) {
    Viewpoint View(*this);
    Record New = {.Block = B.Number,
                  .Time = B.time(),
                  .IsStrong = A.isStrong(),
                  .IsMild = In && Stored && !A.isStrong() &&
                            !std::memcmp(Memory, Stored, A.Size),
                  .Within = A.Within,
                  .Kind = A.Kind,
                  .Agent = Agent,
                  .Site = A.Site};
    for (Word W : Words(Offset, A.Size)) {
      View.Position = W.Offset - Offset;
      View.Current = State.cellAt(W.Offset);
      New.Bytes = W.Bytes;
      addRecord(View.Current, New, View);
    }
    if (Signal)
      hearSignal(*Signal);
  }

  Block &B;
  Launch &Run;
  const unsigned Thread;
  const Access A;
  /// Null in shared memory.
  Region *const In;
  const uint64_t Address;
  const void *const Memory, *const Stored;
  /// The word that is being judged, and where it starts in the access.
  Cell Current;
  int64_t Position;
  /// A write that the access has polled. It is heard only afterwards, as the
  /// poll might have come first.
  std::optional<Record> Signal;

private:
  static bool isCopy(const Record &R) { return R.Agent >= Block::FirstGroup; }
  Scope meet(Record &Old, Record New);
  bool hasHeardOf(const Record &Old);
  bool storesSameAs(const Record &Old, const Record &New) const;
  void noteEcho(const Record &Store) const;
  bool mayKnowEcho() const;
  bool isHarmlessBetweenBlocks(const Record &Old, const Record &New) const;
  bool anyInCell(const Record &New, function_ref<bool(const Record &)> Test);
  bool isHarmless(Record &Old, Record &New);
  void hearSignal(const Record &Old);
  void report(const Record &Old);
};

[[gnu::always_inline]] inline RaceJudge::Viewpoint::Viewpoint(RaceJudge &Judge)
    : Judge(Judge), Work(*Judge.Run.Work), Number(Judge.B.Number),
      Thread(Judge.Thread), Floor(Judge.B.Floor),
      WarpFloor(Judge.Run.InLockstep
                    ? UINT32_MAX
                    : std::max(Floor, Judge.B.Warps[Thread / WarpSize].Floor)),
      ReadFloor(Judge.B.Warps[Thread / WarpSize].ReadFloor),
      HasClocks(Judge.B.HasThreadState) {
  const Cluster &Parent = Judge.B.Parent;
  FirstLive = Judge.In ? Work.SettledBelow : Parent.First;
  LiveBlocks = Judge.In ? -FirstLive : Parent.Size;
  if (!Judge.In && Parent.Size == 1)
    DeadBefore = Floor;
}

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
  return Has(Block::FirstWarp + Agent / WarpSize) || Has(Agent) ||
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

std::string Block::describe(Access A, const Region *In,
                            uint64_t Address) const {
  if (In)
    return check::describe(A.Kind, A.Size, *In, Address);
  return check::describe(A.Kind, A.Size, "shared", Address,
                         Run.DescribeShared ? Run.DescribeShared(Address) : "");
}

/// CUB's merges fetch a key from beyond their tile, and then drop it.
static bool isPartOfCub(const Actor &Who) {
  StringRef Kernel = Who.Work->Kernel->Name;
  return Kernel.contains("_ZN3cub") || Kernel.contains("_ZN6thrust") ||
         (Who.At && Who.At->Position.Line &&
          StringRef(Who.Work->Code->Source.Files[Who.At->Position.File])
              .contains("/cub/"));
}

void Block::reportUnwritten(unsigned Thread, Access A, Region *In,
                            uint64_t Address) {
  if (!Run.isNew(Check::Init, A.Site, Program::NoSite, 0))
    return;
  Actor Who = actor(Thread, A.Site);
  if (!In && isPartOfCub(Who))
    return;
  std::string Problem =
      In ? "unwritten global memory" : "unwritten shared memory";
  Run.Device.Findings.add({.By = Check::Init,
                           .Problem = Problem,
                           .Message = Problem + ": " + describe(A, In, Address),
                           .Who = std::move(Who),
                           .Memory = In ? In->shared_from_this() : nullptr});
}

/// Returns false if \p A reads only what was never written. A wide load may
/// take in a structure's padding.
[[gnu::always_inline]] static inline bool noteWritten(Shadow &State, Access A,
                                                      uint64_t Offset) {
  bool IsFine = !A.reads() || A.Replaces || State.hasWritten(Offset, A.Size);
  if (A.writes())
    State.setWritten(Offset, A.Size);
  return IsFine;
}

void Block::markWritten(uint32_t Address, uint32_t Size) {
  if (NotesWrites)
    Parent[Address >> PTX2IR_RANK_SHIFT].Shared.setWritten(Address & OffsetMask,
                                                           Size);
}

/// A thread that has heard from nobody can't know that another block has
/// started.
void Block::reportEarlyVisit(unsigned Thread, Access A, uint32_t Address) {
  Run.report(Check::Race, A.Site, [&] {
    return Finding{
        .Problem = "race",
        .Message =
            "race: nothing orders the start of the other block before this " +
            describe(A, nullptr, Address),
        .Who = actor(Thread, A.Site)};
  });
}

void Block::touchShared(unsigned Thread, unsigned Agent, Access A,
                        uint32_t Address, const void *Memory,
                        const void *Stored) {
  Block &Owner = Parent[Address >> PTX2IR_RANK_SHIFT];
  if (&Owner != this && ChecksRaces && Threads[Thread].Known.empty())
    reportEarlyVisit(Thread, A, Address);
  Shadow &State = Owner.Shared;
  uint32_t Offset = Address & OffsetMask;
  if (NotesWrites && !noteWritten(State, A, Offset))
    reportUnwritten(Thread, A, nullptr, Address);
  if (ChecksRaces)
    RaceJudge{*this, Run, Thread, A, nullptr, Address, Memory, Stored}.run(
        State, Offset, Agent);
}

void Block::accessShared(unsigned Thread, Access A, uint32_t Address,
                         const void *Memory, const void *Stored) {
  touchShared(Thread, Thread, A, Address, Memory, Stored);
  if (!ChecksRaces || !A.isStrong())
    return;
  // Sums are too many to count each as a flag.
  if (A.writes() && (!A.reads() || A.Polls))
    step();
  synchronize(Thread, A, Address, Parent.Signals);
}

void Block::accessGlobal(unsigned Thread, Access A, Region &In,
                         uint64_t Address, const void *Memory,
                         const void *Stored) {
  uint64_t Offset = Address - In.Start;
  if (NotesWrites && !In.StartsWritten) {
    In.State.makeWrittenBits();
    if (!noteWritten(In.State, A, Offset))
      reportUnwritten(Thread, A, &In, Address);
  }
  if (!ChecksRaces)
    return;
  In.State.makeRecords();
  RaceJudge{*this, Run, Thread, A, &In, Address, Memory, Stored}.run(
      In.State, Offset, Thread);
  if (!A.isStrong())
    return;
  if (Address == Run.GridCounter)
    return useGridBarrier(Thread, A, Memory);
  if (!A.reads())
    Run.LatestFlags[Number] = time();
  if (In.HostUses) {
    Run.PollsHost |= mayPoll(A);
    // The host may be waiting for this flag, and then goes on unseen.
    bool IsFenced = !ArrayRef(Threads[Thread].Fenced).back().empty() ||
                    !Parent.Fenced.empty();
    if (A.writes() && (A.Releases || IsFenced))
      Run.Device.tellHost(Run.Work->After);
  }
  synchronize(Thread, A, Address, Run.Device.Signals);
}

} // namespace ptx2ir::check
