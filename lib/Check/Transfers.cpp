//===- Transfers.cpp - Checking the host's copies and fills ---------------===//

#include "Cells.h"
#include "ptx2ir/Check/Checker.h"

using namespace llvm;

namespace ptx2ir::check {

namespace {
/// See addRecord().
struct TransferJudge {
  bool isDead(const Record &Old) const {
    return Old.Block < Work->SettledBelow;
  }
  bool isOrdered(const Record &Old) {
    return Old.Block < Work->OrderedBelow || Work->hasBlock(Old.Block) ||
           taskOf(Old)->isIn(Work->Before);
  }
  void follow(const Record &, const Record &) {}
  unsigned distance(const Record &) const { return 0; }
  Scope meet(const Record &Old, const Record &New);
  const TaskRef &taskOf(const Record &Old) {
    if (!Other || !Other->hasBlock(Old.Block))
      Other = Device.findTask(Old.Block);
    return Other;
  }

  Checker &Device;
  const TaskRef &Work;
  const RegionRef &In;
  uint64_t Address, Size;
  bool ChangesNothing;
  TaskRef Other = nullptr;
  bool HasReported = false;
};
} // namespace

Scope TransferJudge::meet(const Record &Old, const Record &New) {
  // That is how the host signals to a kernel that is running.
  bool WasPolled = Old.IsStrong && !Old.writes();
  bool IsSameStore =
      ChangesNothing && Old.Kind == AccessKind::Write && New.writes();
  if (!WasPolled && !IsSameStore && !std::exchange(HasReported, true))
    Device.Findings.add(describeRace(
        describe(New.Kind, Size, *In, Address), {Work}, Old.Kind,
        findActor(taskOf(Old), Old.Block, Old.Agent, Old.Site), In));
  return New.Within;
}

/// The region that has all these bytes, or null.
static RegionRef findLive(const Checker &Device, uint64_t Address,
                          uint64_t Size) {
  RegionRef R = Device.findRegion(Address);
  return R && !R->IsFreed && R->contains(Address, Size) ? R : nullptr;
}

void Checker::checkBounds(const TaskRef &T, AccessKind Kind, uint64_t Address,
                          uint64_t Size) {
  if (!Wanted.Memory || findLive(*this, Address, Size))
    return;
  RegionRef Near = findRegion(Address);
  StringRef Problem = !Near                           ? "invalid address"
                      : Near->contains(Address, Size) ? "use after free"
                                                      : "out-of-bounds";
  Findings.add({.Problem = Problem.str(),
                .Message = describeProblem(
                    Problem, Near ? describe(Kind, Size, *Near, Address)
                                  : describe(Kind, Size, "global", Address,
                                             describeStray(Address))),
                .Who = {T},
                .Memory = Near});
}

void Checker::checkTransfer(const TaskRef &T, AccessKind Kind, uint64_t Address,
                            uint64_t Size, Transfer How) {
  RegionRef In = findLive(*this, Address, Size);
  if (!In || !Wanted.Race)
    return;
  if (!In->isReadyFor(*T))
    Findings.add(describeEarlyUse(describe(Kind, Size, *In, Address), {T}, In));
  bool MayRace = In->State.hasRecords() && T->OrderedBelow < T->FirstBlock;
  if (!MayRace && !How.IsRemembered)
    return;
  In->State.makeRecords();
  TransferJudge Judge{*this, T, In, Address, Size, How.ChangesNothing};
  Record New = {
      .Block = T->FirstBlock, .Kind = Kind, .Agent = Record::WholeTask};
  for (Word W : Words(Address - In->Start, Size)) {
    Cell C = In->State.cellAt(W.Offset);
    New.Bytes = W.Bytes;
    if (How.IsRemembered) {
      addRecord(C, New, Judge);
      continue;
    }
    for (unsigned Index = 0; Index != C.Count && C[Index].Block; ++Index)
      if (const Record &Old = C[Index]; Old.Bytes & W.Bytes &&
                                        (Old.writes() || New.writes()) &&
                                        !Judge.isOrdered(Old))
        Judge.meet(Old, New);
  }
}

/// The region that has these bytes, if it keeps count of which are written.
static RegionRef findUnwritten(const Checker &Device, uint64_t Address,
                               uint64_t Size) {
  RegionRef R = findLive(Device, Address, Size);
  if (!Device.Wanted.Init || !R || R->StartsWritten)
    return nullptr;
  R->State.makeWrittenBits();
  return R;
}

void Checker::markWritten(uint64_t Address, uint64_t Size) {
  if (RegionRef To = findUnwritten(*this, Address, Size))
    To->State.setWritten(Address - To->Start, Size);
}

void Checker::read(const TaskRef &T, uint64_t Address, uint64_t Size,
                   Transfer How) {
  std::scoped_lock Lock(Tracing);
  checkTransfer(T, AccessKind::Read, Address, Size, How);
}

void Checker::write(const TaskRef &T, uint64_t Address, uint64_t Size,
                    Transfer How) {
  std::scoped_lock Lock(Tracing);
  checkTransfer(T, AccessKind::Write, Address, Size, How);
  markWritten(Address, Size);
}

void Checker::copy(const TaskRef &T, uint64_t To, uint64_t From, uint64_t Size,
                   Transfer How) {
  read(T, From, Size, How);
  std::scoped_lock Lock(Tracing);
  checkTransfer(T, AccessKind::Write, To, Size, How);
  RegionRef Target = findUnwritten(*this, To, Size);
  if (!Target)
    return;
  RegionRef Source = findUnwritten(*this, From, Size);
  To -= Target->Start;
  if (!Source || !Source->State.hasWritten(From - Source->Start, Size, false))
    return Target->State.setWritten(To, Size);
  From -= Source->Start;
  for (uint64_t Byte : seq(Size))
    Target->State.setWritten(To + Byte, 1,
                             Source->State.hasWritten(From + Byte, 1));
}

} // namespace ptx2ir::check
