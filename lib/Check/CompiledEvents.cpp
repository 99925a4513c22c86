//===- CompiledEvents.cpp - All else that a compiled block does -----------===//

#include "CompiledBlock.h"

#include "ptx2ir/Runtime/mbarrier.h"

#include <bit>

using namespace llvm;
using ptx2ir::ptx::StateSpace;

namespace ptx2ir::check {

static constexpr unsigned BulkAlignment = 16;

CompiledBlock::CompiledBlock(CompiledLaunch &Parent, CompiledCluster &Group,
                             unsigned Rank)
    : Group(Group), Rank(Rank), Run(Parent.Run), Checked(Group.Checked[Rank]),
      HiddenRank(Parent.Code.flags & PTX2IR_KERNEL_SEES_CLUSTER
                     ? 0
                     : Rank << PTX2IR_RANK_SHIFT),
      Repeats(Parent.Repeats.get()),
      Sites(Run.Work->Block.volume(), Program::NoSite) {}

static bool parityAt(uint64_t Mbarrier) {
  return *reinterpret_cast<const uint64_t *>(Mbarrier) >>
             PTX2IR_MBARRIER_PHASE &
         1;
}

bool CompiledBlock::copyPart(unsigned Thread, Access A, uint64_t Address,
                             unsigned Alignment, Transfer As,
                             const void *Stored) {
  if (!A.Size)
    return true;
  Route Via = {Route::slotFor(A.Site, A.writes()), StateSpace::Generic};
  const Object *Found = find(Thread, A, Address, Via, Alignment);
  if (!Found)
    return goesAhead();
  if (Found->In)
    Checked.accessGlobal(Thread, A, *Found->In, Address,
                         reinterpret_cast<const void *>(Address), Stored);
  if (Found->Space != StateSpace::Shared)
    return true;
  // An mbarrier that is out of bounds is reported when it is signalled.
  if (As.Mbarrier && findShared(As.Mbarrier))
    Checked.copyForMbarrier(Thread, A, toShared(Address), toShared(As.Mbarrier),
                            parityAt(As.Mbarrier));
  else
    Checked.copyInGroup(Thread, As.Kind, A, toShared(Address));
  return true;
}

bool CompiledBlock::copy(unsigned Thread, Event What,
                         const uint64_t *Operands) {
  uint64_t To = Operands[0], From = Operands[2];
  auto Write = std::bit_cast<Access>(Operands[1]);
  Access Read = {.Site = Write.Site, .Size = uint32_t(Operands[3])};
  Transfer As = {GroupKind::Plain};
  unsigned Alignment = Write.Size;
  if (What == Event::BulkCopy) {
    As = {GroupKind::Bulk, Operands[4]};
    Alignment = BulkAlignment;
    Write.Size = Read.Size;
  }
  Read.Size = std::min(Read.Size, Write.Size);
  return copyPart(Thread, Read, From, Alignment, As) &&
         copyPart(Thread, Write, To, Alignment, As,
                  reinterpret_cast<const void *>(From));
}

bool CompiledBlock::copyTensor(unsigned Thread, bool IsBox,
                               const uint64_t *Operands) {
  Access A = {.Site = Sites[Thread], .Size = uint32_t(Operands[1])};
  if (IsBox == (Operands[2] == PTX2IR_TO_SHARED))
    A.Kind = AccessKind::Write;
  if (!IsBox && Operands[2] == PTX2IR_REDUCING_GLOBAL) {
    A.Kind = AccessKind::Update;
    A.Within = Scope::Device;
  }
  return copyPart(Thread, A, Operands[0], /*Alignment=*/1,
                  {GroupKind::Bulk, Operands[3]});
}

/// Its word has passed checkAccess().
void CompiledBlock::useMbarrier(unsigned Thread, Event What, uint64_t Address) {
  if (!findShared(Address))
    return;
  uint32_t Shared = toShared(Address);
  if (What == Event::InitMbarrier)
    Checked.initMbarrier(Shared);
  else if (What == Event::ArriveAtMbarrier)
    Checked.arriveAtMbarrier(Thread, Shared, parityAt(Address));
  else if (What == Event::TrackCopies)
    Checked.trackCopies(Thread, Shared, parityAt(Address));
  else
    Checked.passMbarrier(Thread, Shared, parityAt(Address));
}

/// Time in which other clusters run counts as one tick at most.
bool Standstill::goesOn() {
  using namespace std::chrono;
  constexpr unsigned FailuresPerLook = 256, MaxTicks = 20;
  if (!Failures++)
    Ticks = 0;
  if (Failures % FailuresPerLook || steady_clock::now() - LatestTick < 100ms)
    return false;
  LatestTick = steady_clock::now();
  return ++Ticks >= MaxTicks;
}

bool CompiledBlock::failsForGood(unsigned Thread, uint64_t Mbarrier) {
  if (!Run.Wanted.Sync || !Group.Waiting.goesOn())
    return false;
  Run.report(Check::Sync, Sites[Thread], [&] {
    return Finding{.Problem = "deadlock",
                   .Message = "deadlock: it waits at an mbarrier (" +
                              describeShared(toShared(Mbarrier)) +
                              ") for arrivals or bytes that will never come",
                   .Who = Checked.actor(Thread, Sites[Thread])};
  });
  return true;
}

uint64_t CompiledBlock::handle(unsigned Thread, ptx2ir_event What,
                               const uint64_t *Operands) {
  unsigned Warp = Thread / WarpSize;
  // The most frequent events order nothing that comes after them.
  if (!(What == PTX2IR_WARP_ARRIVES && Operands[1]) &&
      What != PTX2IR_WARP_EXITS && !(What == PTX2IR_LANES_MEET && !Operands[2]))
    startPeriod();
  switch (What) {
  case PTX2IR_WARP_EXITS:
    Checked.exit(Warp, ~0U);
    break;
  case PTX2IR_LANES_MEET:
    Checked.exit(Warp, ~Operands[1]);
    Operands[2] ? Checked.syncWarp(Warp, Operands[0])
                : Checked.meet(Warp, Operands[0]);
    break;
  case PTX2IR_WARP_ARRIVES:
    Checked.arrive(Warp, Operands[0]);
    break;
  case PTX2IR_BARRIER_COMPLETES:
    Checked.completeBarrier(Operands[0], Operands[1], Operands[2]);
    break;
  case PTX2IR_WARP_ARRIVES_AT_CLUSTER:
    Checked.arriveAtCluster(Warp);
    break;
  case PTX2IR_CLUSTER_BARRIER_COMPLETES:
    Group.Checked.completeBarrier();
    break;
  case PTX2IR_WARP_LEAVES_CLUSTER_BARRIER:
    Checked.leaveClusterBarrier(Warp);
    break;
  case PTX2IR_TILE_IS_READ:
    Checked.accessShared(Thread,
                         {.Site = Sites[Thread], .Size = uint32_t(Operands[1])},
                         toShared(Operands[0]), nullptr, nullptr);
    break;
  case PTX2IR_WARP_MULTIPLIES:
    Checked.commitProducts(Warp);
    break;
  case PTX2IR_ROW_IS_COPIED:
  case PTX2IR_BOX_IS_COPIED:
    return copyTensor(Thread, What == PTX2IR_BOX_IS_COPIED, Operands);
  case PTX2IR_HEAP_BLOCK_IS_TAKEN:
    if (Operands[0])
      Run.Device.addRegion({.Start = Operands[0],
                            .Size = Operands[1],
                            .Name = "memory from a kernel's malloc",
                            .Allocator = Checked.actor(Thread, Sites[Thread]),
                            .MustBeFreed = Run.Wanted.Leak});
    break;
  case PTX2IR_HEAP_BLOCK_IS_FREED:
    Run.Device.freeRegion(Operands[0], Checked.actor(Thread, Sites[Thread]));
    break;
  default:
    llvm_unreachable("CompiledLaunch handles this event");
  }
  return 0;
}

uint64_t CompiledBlock::handle(unsigned Thread, Event What,
                               const uint64_t *Operands) {
  switch (What) {
  case Event::At:
    Sites[Thread] = Operands[0];
    break;
  case Event::SharedVariable:
    addShared(Operands[0], Operands[1], Operands[2]);
    break;
  case Event::LocalVariable:
    addLocal(Operands[0], Operands[1]);
    break;
  case Event::Malloc:
    Sites[Thread] = Operands[0];
    return handle(Thread, PTX2IR_HEAP_BLOCK_IS_TAKEN, Operands + 1);
  case Event::Free:
    startPeriod();
    Sites[Thread] = Operands[0];
    return handle(Thread, PTX2IR_HEAP_BLOCK_IS_FREED, Operands + 1);
  case Event::Stray:
    stray(Thread, std::bit_cast<Access>(Operands[1]), Operands[0], Operands[2],
          Operands[3], Operands[4]);
    return goesAhead();
  case Event::Fence:
    startPeriod();
    Checked.fence(Thread, Scope(Operands[0]));
    break;
  case Event::Barrier:
    Checked.reachBarrier(Thread, Sites[Thread] = Operands[0], Operands[1]);
    break;
  case Event::Members:
    // By itself, the lane can't keep the members waiting.
    return Checked.checkMembers(Thread, Sites[Thread] = Operands[0],
                                Operands[1]) ||
                   !Run.Wanted.Sync
               ? Operands[1]
               : 1U << Thread % WarpSize;
  case Event::ProductsAreDone:
    if (Operands[0])
      Checked.waitForProducts(Thread / WarpSize);
    break;
  case Event::TestMbarrier:
    if (!Operands[1])
      return failsForGood(Thread, Operands[0]);
    [[fallthrough]];
  case Event::InitMbarrier:
  case Event::ArriveAtMbarrier:
  case Event::TrackCopies:
    useMbarrier(Thread, What, Operands[0]);
    break;
  case Event::Copy:
  case Event::BulkCopy:
    return copy(Thread, What, Operands);
  case Event::CommitGroup:
    Checked.commitGroup(Thread, GroupKind(Operands[0]));
    break;
  case Event::WaitForGroups:
    Checked.waitForGroups(Thread, GroupKind(Operands[0]), Operands[1]);
    break;
  }
  return 0;
}

} // namespace ptx2ir::check
