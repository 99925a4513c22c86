//===- Order.cpp - What orders the threads of a launch --------------------===//

#include "Cells.h"
#include "ptx2ir/Check/Block.h"

using namespace llvm;

namespace ptx2ir::check {

template <typename Function>
static void forEachBit(uint32_t Bits, Function Visit) {
  for (; Bits; Bits &= Bits - 1)
    Visit(countr_zero(Bits));
}

Cluster::Cluster(Launch &Run, uint32_t SharedBytes)
    : Run(Run), Size(Run.Work->Cluster.volume()) {
  while (Blocks.size() != Size)
    Blocks.push_back(std::make_unique<Block>(*this, SharedBytes));
}

void Cluster::start(uint64_t Index) {
  First = Run.Work->FirstBlock + Index * Size;
  Barrier = {};
  Mbarriers.clear();
  Signals.clear();
  Fenced = {};
  for (auto [Rank, B] : enumerate(Blocks))
    B->start(First + Rank);
}

Block::Block(Cluster &Parent, uint32_t SharedBytes)
    : Parent(Parent), Run(Parent.Run), ChecksRaces(Run.Wanted.Race),
      NotesWrites(Run.Device.Wanted.Init), SharedBytes(SharedBytes),
      Shared(SharedBytes, Shadow::Interleaved),
      Warps(divideCeil(Run.Work->Block.volume(), WarpSize)) {
  if (ChecksRaces) {
    Threads.resize(Run.Work->Block.volume());
    Shared.makeRecords();
  }
  if (NotesWrites)
    Shared.makeWrittenBits();
  if (Run.Wanted.Sync)
    Collectives.resize(Warps.size() * WarpSize);
}

/// The records of the block before it stay, and are told by their number.
void Block::start(uint32_t NewNumber) {
  Number = NewNumber;
  Now = Floor = 0;
  HasSeenFlag = false;
  LiveWarps = maskTrailingOnes<uint32_t>(Warps.size());
  fill(Warps, WarpState{.Live = ~0U});
  Warps.back().Live >>= -Run.Work->Block.volume() % WarpSize;
  if (std::exchange(HasThreadState, false))
    fill(Threads, ThreadState());
  Barriers.clear();
  Products.clear();
  Signalled.clear();
  Echoes.clear();
  if (NotesWrites)
    Shared.setWritten(0, SharedBytes, false);
}

//===----------------------------------------------------------------------===//
// Passing clocks on
//===----------------------------------------------------------------------===//

MutableArrayRef<Block::ThreadState> Block::lanesOf(unsigned Warp) {
  return MutableArrayRef(Threads)
      .drop_front(size_t(Warp) * WarpSize)
      .take_front(WarpSize);
}

void Block::relay(ArrayRef<ThreadState> From, Channel &To) const {
  if (!HasThreadState)
    return;
  for (const ThreadState &T : From)
    if (!T.Known.isCopyOf(To.LastJoined))
      To.Known.join(To.LastJoined = T.Known);
}

void Block::signal(unsigned Thread, Channel &To) {
  relay(Threads[Thread], To);
  unsigned Warp = Thread / WarpSize;
  To.Known.advance(key(Number, WholeBlock), Floor);
  To.Known.advance(key(Number, FirstWarp + Warp), Warps[Warp].Floor);
  if (Warps[Warp].ReadFloor > std::max(Floor, Warps[Warp].Floor))
    To.Known.advance(key(Number, FirstReader + Warp), Warps[Warp].ReadFloor);
  To.Known.advance(key(Number, Thread), step());
}

void Block::signalAsWarp(unsigned Warp, Channel &To) {
  shareFences(Warp);
  relay(lanesOf(Warp), To);
  To.Known.advance(key(Number, WholeBlock), Floor);
  To.Known.advance(key(Number, FirstWarp + Warp), step());
}

void Block::hear(unsigned Thread, const Clock &News) {
  if (News.empty())
    return;
  Clock &Known = change(Thread).Known;
  auto *Made = find_if(Joins, [&](const Join &J) {
    return Known.isCopyOf(J.Old) && News.isCopyOf(J.News);
  });
  if (Made == Joins.end()) {
    Made = &Joins[JoinCount++ % Joins.size()];
    *Made = {Known, News, News};
    Made->Result.join(Known);
  }
  Known = Made->Result;
}

void Block::hearAsWarp(unsigned Warp, const Clock &News, uint32_t Lanes) {
  if (!News.empty())
    forEachBit(Warps[Warp].Live & Lanes,
               [&](unsigned Lane) { hear(Warp * WarpSize + Lane, News); });
}

/// Each of these lanes learns what the others have heard of.
void Block::pool(unsigned Warp, uint32_t Lanes) {
  if (!HasThreadState)
    return;
  Channel Meeting;
  for (auto [Lane, T] : enumerate(lanesOf(Warp)))
    if (Lanes >> Lane & 1)
      relay(T, Meeting);
  hearAsWarp(Warp, Meeting.Known, Lanes);
}

//===----------------------------------------------------------------------===//
// Fences and flags
//===----------------------------------------------------------------------===//

static unsigned levelOf(Scope S) {
  return unsigned(S) - unsigned(Scope::Block);
}

Clock Block::snapshot(unsigned Thread, Scope For) {
  Channel Result;
  if (For == Scope::Device)
    Result.Known = Run.Work->Before;
  signal(Thread, Result);
  return Result.Known;
}

void Block::fence(unsigned Thread, Scope Within) {
  if (!ChecksRaces || Within < Scope::Block)
    return;
  ThreadState &T = change(Thread);
  hear(Thread, std::exchange(T.Observed, {}));
  // A wider fence leaves nothing for the narrower ones to add.
  std::fill_n(T.Fenced, levelOf(Within), Clock());
  T.Fenced[levelOf(Within)] = snapshot(Thread, Within);
  T.ReleasedTo.reset();
  if (Within == Scope::Device)
    Warps[Thread / WarpSize].Fencers |= 1U << Thread % WarpSize;
}

/// These lanes meet others. Often all threads make a fence, and then one of
/// them sets the flag.
void Block::shareFences(unsigned Warp, uint32_t Lanes) {
  Lanes &= Warps[Warp].Fencers;
  Warps[Warp].Fencers ^= Lanes;
  forEachBit(Lanes, [&](unsigned Lane) {
    Parent.Fenced.join(lanesOf(Warp)[Lane].Fenced[levelOf(Scope::Device)]);
  });
}

/// Who can hear a release of that scope.
uint32_t Block::domainOf(Scope S) const {
  return S == Scope::Block ? Number : S == Scope::Cluster ? ~Parent.First : 0;
}

/// The scopes of the accesses themselves don't matter here: if either is too
/// narrow, the two race.
void Block::synchronize(unsigned Thread, Access A, uint64_t Address,
                        SignalTable &Signals) {
  static constexpr Scope Scopes[] = {Scope::Block, Scope::Cluster,
                                     Scope::Device};
  // Flags may be set one by one, and read together.
  const Words Flags(Address, A.Size);
  if (A.reads() && !Signals.empty())
    for (Word W : Flags)
      for (Scope S : Scopes)
        if (auto It = Signals.find({W.Offset, domainOf(S)});
            It != Signals.end())
          A.Acquires ? hear(Thread, It->second)
                     : change(Thread).Observed.join(It->second);
  if (!A.writes())
    return;
  auto Release = [&](Scope For, const Clock &News) {
    if (!News.empty())
      for (Word W : Flags)
        Signals[{W.Offset, domainOf(For)}].join(News);
  };
  if (A.Releases)
    Release(A.Within, snapshot(Thread, A.Within));
  // A thread that spins for a lock would join the same clocks on each try.
  if (HasThreadState &&
      std::exchange(Threads[Thread].ReleasedTo, Address) != Address)
    for (auto [S, Fenced] : zip_equal(Scopes, Threads[Thread].Fenced))
      Release(S, Fenced);
  if (&Signals != &Parent.Signals)
    Release(Scope::Device, Parent.Fenced);
}

/// Cooperative groups flip the counter's top bit when all have arrived.
void Block::useGridBarrier(unsigned Thread, Access A, const void *Memory) {
  Phases &P = Run.GridBarrier.at(*static_cast<const int32_t *>(Memory) < 0);
  if (A.writes())
    signal(Thread, P.Open);
  else
    hear(Thread, P.Completed);
}

//===----------------------------------------------------------------------===//
// Barriers and collectives
//===----------------------------------------------------------------------===//

void Block::arrive(unsigned Warp, unsigned Id) {
  Warps[Warp].IsAtBarrier = false;
  if (!ChecksRaces)
    return;
  if (Barriers.size() <= Id)
    Barriers.resize(Id + 1);
  Barriers[Id].Arrivals.emplace_back(Warp, Warps[Warp].Floor = step());
  relay(lanesOf(Warp), Barriers[Id].Heard);
  shareFences(Warp);
}

void Block::completeBarrier(unsigned Id, uint32_t Waiting, bool HasCount) {
  if (!ChecksRaces)
    return;
  Barrier &B = Barriers[Id];
  uint32_t Exited = ~LiveWarps & maskTrailingOnes<uint32_t>(Warps.size());
  uint32_t Unheard = HasCount ? std::exchange(Exited, 0) : 0;
  forEachBit(Exited, [&](unsigned Warp) {
    relay(lanesOf(Warp), B.Heard);
    shareFences(Warp);
  });
  if (Waiting == LiveWarps && !Unheard) {
    Floor = step();
    Echoes.clear();
  } else {
    forEachBit(Exited,
               [&](unsigned Warp) { B.Arrivals.emplace_back(Warp, step()); });
    for (auto [Warp, Time] : B.Arrivals)
      B.Heard.Known.advance(key(Number, FirstWarp + Warp), Time);
  }
  forEachBit(Waiting, [&](unsigned Warp) { hearAsWarp(Warp, B.Heard.Known); });
  B.Arrivals.clear();
  B.Heard = {};
}

void Block::arriveAtCluster(unsigned Warp) {
  Warps[Warp].IsAtBarrier = false;
  if (ChecksRaces)
    signalAsWarp(Warp, Parent.Barrier.Open);
}

void Block::leaveClusterBarrier(unsigned Warp) {
  Warps[Warp].IsAtBarrier = false;
  hearAsWarp(Warp, Parent.Barrier.Completed);
}

/// The lanes \p To hear of all that the lanes \p From have done.
void Block::passOn(unsigned Warp, uint32_t From, uint32_t To) {
  Channel Meeting;
  MutableArrayRef<ThreadState> Lanes = lanesOf(Warp);
  From &= maskTrailingOnes<uint32_t>(Lanes.size());
  forEachBit(From, [&](unsigned Lane) {
    relay(Lanes[Lane], Meeting);
    Meeting.Known.advance(key(Number, Warp * WarpSize + Lane), Now + 1);
  });
  step();
  hearAsWarp(Warp, Meeting.Known, To);
}

void Block::syncWarp(unsigned Warp, uint32_t Members) {
  compareMasks(Warp, Members);
  if (!ChecksRaces)
    return;
  shareFences(Warp, Members);
  if (maskTrailingOnes<uint32_t>(lanesOf(Warp).size()) & ~Members)
    return passOn(Warp, Members, Members);
  Warps[Warp].Floor = step();
  pool(Warp, Members);
}

/// The ISA promises none of this, but cooperative groups count on it. Where
/// only some lanes meet, the reads of all count as over.
void Block::meet(unsigned Warp, uint32_t Members) {
  compareMasks(Warp, Members);
  if (!ChecksRaces)
    return;
  Warps[Warp].ReadFloor = step();
  shareFences(Warp, Members);
  pool(Warp, Members);
  if (uint32_t Exited = Members & ~Warps[Warp].Live)
    passOn(Warp, Exited, Members);
}

void Block::exit(unsigned Warp, uint32_t Lanes) {
  if (Warps[Warp].Live &= ~Lanes)
    return;
  LiveWarps &= ~(1U << Warp);
  if (Parent.Size > 1)
    arriveAtCluster(Warp);
}

static constexpr unsigned WarpsInGroup = 4;

void Block::commitProducts(unsigned Warp) {
  if (!ChecksRaces)
    return;
  Products.resize(divideCeil(Warps.size(), WarpsInGroup));
  signalAsWarp(Warp, Products[Warp / WarpsInGroup]);
}

void Block::waitForProducts(unsigned Warp) {
  if (!Products.empty())
    hearAsWarp(Warp, Products[Warp / WarpsInGroup].Known);
}

} // namespace ptx2ir::check
