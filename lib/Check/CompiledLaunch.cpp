//===- CompiledLaunch.cpp - The checks, driven by compiled code -----------===//

#include "CompiledBlock.h"

#include <cstdio>

using namespace llvm;

namespace ptx2ir::check {

CompiledLaunch::CompiledLaunch(Checker &Device, TaskRef Work,
                               const ptx2ir_kernel &Code, bool IsWatched)
    : ptx2ir_observer{CompiledBlock::checkAccess, dispatch,
                      Device.Wanted.tracesAccesses()},
      Run(Device, std::move(Work), IsWatched), Code(Code) {
  if (is_serial)
    Repeats = std::make_unique<RepeatedReads>();
  // All blocks have the same variables, and the first has heard of them.
  Run.DescribeShared = [this](uint32_t Address) {
    return Clusters.front()->Blocks.front()->describeShared(Address);
  };
}

CompiledLaunch::~CompiledLaunch() {
  reportFault();
  if (Workspace)
    Run.Device.removeRegion(Workspace->Start);
}

/// A trap or a failed assertion is the program's own way to fail.
void CompiledLaunch::reportFault() {
  bool IsDeadlock = Fault.Status == PTX2IR_ERROR_DEADLOCK;
  if (!IsDeadlock && Fault.Status != PTX2IR_ERROR_ILLEGAL_ADDRESS &&
      Fault.Status != PTX2IR_ERROR_STACK_OVERFLOW &&
      Fault.Status != PTX2IR_ERROR_ILLEGAL_INSTRUCTION)
    return;
  std::string Problem = IsDeadlock ? "deadlock" : "fault";
  Actor Who = findActor(Run.Work, Fault.Block, Fault.Thread.value_or(0),
                        Fault.Thread ? Fault.Site : Program::NoSite);
  if (!Fault.Thread)
    Who.Thread.reset();
  Run.report(IsDeadlock ? Check::Sync : Check::Memory, Program::NoSite, [&] {
    return Finding{.Problem = Problem,
                   .Message = Problem + ": " + Fault.Message,
                   .Who = Who};
  });
}

/// The runtime gives one to a cooperative launch. It has its size, and then the
/// counter.
void CompiledLaunch::addWorkspace(const ptx2ir_block &Running) {
  uint64_t Start = uint64_t(Running.envreg[1]) << 32 | Running.envreg[2];
  if (!Start)
    return;
  Run.GridCounter = Start + sizeof(uint32_t);
  Workspace =
      Run.Device.addRegion({.Start = Start,
                            .Size = *reinterpret_cast<uint32_t *>(Start),
                            .Name = "the grid's workspace",
                            .StartsWritten = true});
}

CompiledBlock &CompiledLaunch::start(const ptx2ir_block &Running) {
  uint64_t Index = 0;
  unsigned Rank = 0;
  Dim3 Extent = Run.Work->Cluster;
  for (unsigned Axis : {2, 1, 0}) {
    Index = Index * (Running.nctaid[Axis] / Extent[Axis]) +
            Running.ctaid[Axis] / Extent[Axis];
    Rank = Rank * Extent[Axis] + Running.ctaid[Axis] % Extent[Axis];
  }

  std::scoped_lock Lock(Mutex);
  if (Clusters.empty())
    addWorkspace(Running);
  CompiledCluster *&Group = Open[Index];
  if (Group)
    return *Group->Blocks[Rank];
  if (Spare.empty()) {
    auto New = std::make_unique<CompiledCluster>(Run, Running.shared_bytes);
    for (unsigned Member : seq<unsigned>(Extent.volume()))
      New->Blocks.push_back(
          std::make_unique<CompiledBlock>(*this, *New, Member));
    Spare.push_back(Clusters.emplace_back(std::move(New)).get());
  }
  Group = Spare.pop_back_val();
  Group->Index = Index;
  Group->Ended = 0;
  Group->Waiting.end();
  Group->Checked.start(Index);
  return *Group->Blocks[Rank];
}

void CompiledLaunch::finish(CompiledBlock &B) {
  CompiledCluster &Group = B.Group;
  Group.Ended |= 1U << B.Rank;
  if (unsigned(popcount(Group.Ended)) != Group.Blocks.size()) {
    // The others may know places in its shared memory.
    for (const auto &Other : Group.Blocks)
      Other->forgetBounds();
    return;
  }
  std::scoped_lock Lock(Mutex);
  Open.erase(Group.Index);
  Spare.push_back(&Group);
}

void CompiledLaunch::noteFault(const ptx2ir_block &Running, unsigned Thread,
                               const uint64_t *Operands) {
  int None = PTX2IR_SUCCESS;
  if (!Running.observed ||
      !Fault.Status.compare_exchange_strong(None, Operands[0]))
    return;
  const CompiledBlock &B = CompiledBlock::of(&Running);
  std::snprintf(Fault.Message, sizeof Fault.Message, "%s",
                reinterpret_cast<const char *>(Operands[1]));
  Fault.Block =
      Run.Work->FirstBlock + B.Group.Index * B.Group.Blocks.size() + B.Rank;
  // After a signal, the latest site says nothing of where the thread was.
  Fault.Site = Operands[0] == PTX2IR_ERROR_STACK_OVERFLOW
                   ? Program::NoSite
                   : B.latestSite(Thread);
  if (Operands[2])
    Fault.Thread = Thread;
}

uint64_t CompiledLaunch::dispatch(ptx2ir_observer *Observer,
                                  const ptx2ir_block *Running, uint32_t Thread,
                                  uint32_t What, const uint64_t *Operands) {
  auto &Self = *static_cast<CompiledLaunch *>(Observer);
  if (What >= PTX2IR_FIRST_CODE_EVENT)
    return CompiledBlock::of(Running).handle(Thread, Event(What), Operands);
  switch (What) {
  case PTX2IR_BLOCK_STARTS:
    return uintptr_t(Self.start(*Running).start(*Running));
  case PTX2IR_BLOCK_ENDS:
    Self.finish(CompiledBlock::of(Running));
    return 0;
  case PTX2IR_BLOCK_PAUSES:
    Self.Run.pause();
    return 0;
  case PTX2IR_LAUNCH_STOPS:
    Self.noteFault(*Running, Thread, Operands);
    return 0;
  default:
    return CompiledBlock::of(Running).handle(Thread, ptx2ir_event(What),
                                             Operands);
  }
}

} // namespace ptx2ir::check
