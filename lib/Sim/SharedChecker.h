//===- SharedChecker.h - Races and unwritten reads in shared memory -------===//
//
// Two accesses race if they touch the same byte, one writes, they aren't both
// strong or both stores of one value, and neither happens before the other.
// That order is kept with vector clocks, so a race is found whichever way the
// schedule happened to go.
//
// Threads order their accesses through channels: a barrier, `bar.warp.sync`, an
// exit that a barrier or collective waits for, or a location that one writes
// and another reads with strong accesses. Fences are taken for granted there,
// so a lock is never mistaken for a race.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_SIM_SHAREDCHECKER_H
#define PTX2IR_LIB_SIM_SHAREDCHECKER_H

#include "Memory.h"
#include "Names.h"

#include "ptx2ir/Sim/Device.h"

#include <unordered_map>

namespace ptx2ir::sim {

class Thread;

class SharedChecker {
public:
  /// A location's channel is its generic address. None of those is so low.
  static constexpr uint64_t WarpChannel = 0;
  /// Some threads may arrive for the next phase while others have yet to wait.
  static uint64_t clusterChannel(uint64_t Phase) { return 1 + Phase % 2; }
  static uint64_t warpgroupChannel(unsigned Rank, unsigned Group) {
    return 64 * Rank + 8 + Group;
  }
  static uint64_t barrierChannel(unsigned Rank, unsigned Id) {
    return 64 * Rank + 16 + Id;
  }
  static uint64_t exitChannel(unsigned Rank, unsigned Warp) {
    return 64 * Rank + 32 + Warp;
  }

  /// One serves a whole cluster.
  SharedChecker(const Options &Opts, unsigned Blocks, unsigned BlockThreads);

  /// Faults if \p A is wrong. It may be in any space, and is within bounds.
  void check(Thread &T, const Access &A);
  /// These shared bytes have a value from the start.
  void markWritten(uint64_t Address, uint64_t Size);

  /// What \p T has done so far happens before whatever hears \p Channel.
  void signal(const Thread &T, uint64_t Channel);
  void hear(llvm::ArrayRef<Thread *> Hearers, uint64_t Channel);
  /// \p Hearers hear \p Channel, which then starts afresh.
  void complete(llvm::ArrayRef<Thread *> Hearers, uint64_t Channel);

private:
  /// For each thread, the last of its epochs that is known to be over.
  using Clock = std::vector<uint32_t>;
  /// Threads that have met share their clock, which makes a barrier cheap.
  using SharedClock = std::shared_ptr<const Clock>;

  struct ThreadTime {
    uint32_t Epoch = 1;
    SharedClock Known;
  };
  struct ChannelTime {
    Clock Known;
    SharedClock LastJoined;
  };
  struct Event {
    const Thread *Who;
    const Instruction *What;
    uint32_t Epoch;
    bool Writes, IsStrong;
    /// What it wrote to the byte, if it is a store.
    std::optional<uint8_t> Stored;
  };
  struct Byte {
    bool IsWritten = false;
    /// The accesses that a later one could still race with.
    llvm::SmallVector<Event, 1> Events;
  };

  unsigned indexOf(const Thread &T) const;
  bool happensBefore(const Event &E, const Thread &T) const;
  void checkRace(Thread &T, const Access &A, Byte &B,
                 std::optional<uint8_t> Stored);

  const Options &Opts;
  const unsigned BlockThreads;
  std::vector<ThreadTime> Times;
  std::unordered_map<uint64_t, ChannelTime> Channels;
  SharedTable<Byte> Bytes;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_SHAREDCHECKER_H
