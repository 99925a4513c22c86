//===- RaceJudge.h - Comparing an access with the earlier ones ------------===//

#ifndef PTX2IR_LIB_CHECK_RACEJUDGE_H
#define PTX2IR_LIB_CHECK_RACEJUDGE_H

#include "Cells.h"
#include "ptx2ir/Check/Block.h"

#include <cstring>

namespace ptx2ir::check {

inline bool mayPoll(Access A) {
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
      // Between plain reads the answer would only choose which is kept.
      return HasClocks && (Old.writes() || Old.IsStrong || Judge.A.writes()) &&
             Judge.hasHeardOf(Old);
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
  bool anyInCell(const Record &New,
                 llvm::function_ref<bool(const Record &)> Test);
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

} // namespace ptx2ir::check

#endif // PTX2IR_LIB_CHECK_RACEJUDGE_H
