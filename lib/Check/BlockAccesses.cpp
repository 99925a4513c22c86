//===- BlockAccesses.cpp - A thread's accesses to memory ------------------===//

#include "RaceJudge.h"

using namespace llvm;

namespace ptx2ir::check {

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
