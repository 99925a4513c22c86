//===- Emulator.cpp - Scheduling workgroups and their waves ---------------===//
//
// Workgroups run one after another, unless a wave polls memory: then the next
// one starts beside it, in case that is what it waits for.
//
// CodeObject, Device and Hostcall are the loader and the runtime. Decoder turns
// machine code into assembly text, whose syntax is public, and Statement turns
// that into operands. The *Meanings files say what an operation computes for
// one lane, once for all chips and encodings, and a file for each family of
// instructions binds those to a Wave. To add arithmetic, add a line to a table
// of meanings: the function's signature gives its operands' types.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Emulator/Emulator.h"
#include "Wave.h"

#include <list>

using namespace llvm;

namespace ptx2ir::emu {

static constexpr size_t MaxResidentGroups = 64;
/// How many instructions a wave may spend watching memory that never changes.
static constexpr uint64_t Patience = 1 << 24;
/// Fewer turns than this are not worth a copy of the registers.
static constexpr uint64_t FirstSnapshot = 16;

namespace {
/// A wave, and whether it gets anywhere. While memory doesn't change, one whose
/// registers come round again is in an endless loop. Brent's method finds that
/// with a snapshot at each power of two.
class WatchedWave : public Wave {
public:
  using Wave::Wave;

  void observe();
  bool isStuck() const {
    return ChangesSeen == GPU.Changes &&
           (Repeats || WatchfulSteps - StepsAtChange > Patience);
  }
  bool passesBarriers() const { return Barriers != BarriersAtSnapshot; }

private:
  uint64_t ChangesSeen = 0, StepsAtChange = 0, Turns = 0;
  Registers Snapshot;
  uint64_t BarriersAtSnapshot = 0, PrivateChangesAtSnapshot = 0;
  bool Repeats = false;
};

class ResidentGroup {
public:
  ResidentGroup(Device &GPU, uint64_t Index);

  /// Gives each wave that can go on a turn.
  Error run();
  bool hasEnded() const { return Waves.empty(); }
  bool isStuck() const;
  bool mayBeWaiting() const { return HasPolled || isStuck(); }

  /// Whether a wave has polled since the last group started. One that polls
  /// between barriers does so only in some of its turns.
  bool HasPolled = false;

private:
  Workgroup Group;
  std::list<WatchedWave> Waves;
};
} // namespace

void WatchedWave::observe() {
  if (std::exchange(ChangesSeen, GPU.Changes) != GPU.Changes) {
    StepsAtChange = WatchfulSteps;
    Turns = 0;
    Repeats = false;
  }
  if (Repeats || ++Turns < FirstSnapshot)
    return;
  if (isPowerOf2_64(Turns)) {
    Snapshot = State;
    BarriersAtSnapshot = Barriers;
    PrivateChangesAtSnapshot = PrivateChanges;
  } else {
    Repeats = PrivateChanges == PrivateChangesAtSnapshot && State == Snapshot;
  }
}

ResidentGroup::ResidentGroup(Device &GPU, uint64_t Index) {
  Dim3 Grid = GPU.Work.Grid;
  Group = {{uint32_t(Index % Grid.X), uint32_t(Index / Grid.X % Grid.Y),
            uint32_t(Index / Grid.X / Grid.Y)},
           makeGarbage(alignTo(GPU.LDSBytes, 4))};
  for (unsigned First = 0; First < GPU.Work.Group.volume();
       First += GPU.machine().WaveSize)
    GPU.start(Waves.emplace_back(GPU, Group), First);
}

Error ResidentGroup::run() {
  for (WatchedWave &W : Waves) {
    if (W.isAtBarrier())
      continue;
    if (Error E = W.takeTurn())
      return E;
    W.observe();
    HasPolled |= W.HasPolled;
  }
  Waves.remove_if(std::mem_fn(&Wave::hasEnded));
  return Error::success();
}

/// A wave at the barrier goes on if the loops of the others pass it too.
bool ResidentGroup::isStuck() const {
  bool BarrierIsStuck = any_of(Waves, [](const WatchedWave &W) {
    return W.isStuck() && !W.passesBarriers();
  });
  return all_of(Waves, [&](const WatchedWave &W) {
    return W.isStuck() || (W.isAtBarrier() && BarrierIsStuck);
  });
}

/// A thread whose assertion fails writes a line to standard error, and traps.
static Error addAssertion(Error E, StringRef Errors) {
  if (Errors.empty() || !E.isA<Fault>())
    return E;
  return make_error<Fault>(toString(std::move(E)) + "\n" +
                           Errors.split('\n').first);
}

Expected<uint64_t> run(StringRef CodeObject, StringRef Kernel,
                       const Dispatch &Work) {
  Device GPU(Work);
  if (Error E = GPU.load(CodeObject, Kernel))
    return E;

  std::list<ResidentGroup> Resident;
  for (uint64_t Next = 0; Next < Work.Grid.volume() || !Resident.empty();) {
    if (Next < Work.Grid.volume() && Resident.size() < MaxResidentGroups &&
        all_of(Resident, std::mem_fn(&ResidentGroup::mayBeWaiting))) {
      for (ResidentGroup &Group : Resident)
        Group.HasPolled = false;
      Resident.emplace_back(GPU, Next++);
    } else if (all_of(Resident, std::mem_fn(&ResidentGroup::isStuck))) {
      return make_error<Fault>("deadlock in kernel " + Kernel +
                               ": its waves run on without changing memory");
    }
    for (ResidentGroup &Group : Resident)
      if (Error E = Group.run())
        return addAssertion(std::move(E), GPU.Host.Printer.Errors);
    Resident.remove_if(std::mem_fn(&ResidentGroup::hasEnded));
    Expected<bool> HasServed = GPU.Host.serve();
    if (!HasServed)
      return HasServed.takeError();
    GPU.Changes += *HasServed;
  }
  if (Error E = GPU.Host.checkIdle())
    return E;
  GPU.unload();
  return GPU.Steps;
}

} // namespace ptx2ir::emu
