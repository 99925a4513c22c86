//===- Launch.h - The checks of one launch --------------------------------===//

#ifndef PTX2IR_CHECK_LAUNCH_H
#define PTX2IR_CHECK_LAUNCH_H

#include "ptx2ir/Check/Checker.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <functional>

namespace ptx2ir::check {

/// What threads have released at one place.
struct Channel {
  Clock Known;
  /// Threads that have met have one clock, which need be joined only once.
  Clock LastJoined;
};

/// A barrier that is used again and again. A thread that is slow to leave one
/// phase must not hear of arrivals at the next.
struct Phases {
  /// Every operation is announced, so no phase can go by unseen.
  Phases &at(bool NewParity) {
    if (std::exchange(Parity, NewParity) != NewParity)
      Completed = Open.Known;
    return *this;
  }

  Channel Open;
  Clock Completed;
  bool Parity = false;
};

/// If the checks trace accesses, one host thread must run all its blocks, and
/// other launches wait while it exists, but for pause().
class Launch {
public:
  /// Unless \p IsWatched, this only notes what is written, and reports nothing.
  Launch(Checker &Device, TaskRef Work, bool IsWatched = true);
  Launch(const Launch &) = delete;
  /// Reports what could not be judged until the end.
  ~Launch();

  /// Lets other tasks run, which the kernel may be waiting for.
  void pause();
  /// The other tasks that it may have waited for. What follows this launch is
  /// taken to follow the whole of those.
  Clock heard() const;

  /// Reports what \p Make gives, if this is the first such finding between
  /// those sites.
  void report(Check By, uint32_t Site, llvm::function_ref<Finding()> Make,
              uint32_t OtherSite = Program::NoSite);

  Checker &Device;
  const TaskRef Work;
  /// Those that report in this launch.
  const Checks Wanted;
  /// Says where an address lies, as describePlace() does, or gives "".
  std::function<std::string(uint32_t SharedAddress)> DescribeShared;
  /// The address of the word that a cooperative launch's `grid.sync` counts in.
  uint64_t GridCounter = 0;

private:
  friend class Block;
  friend class Cluster;
  friend class RaceJudge;

  /// The other site is in the task whose first block is \p OtherTask.
  bool isNew(Check By, uint32_t Site, uint32_t OtherSite, uint32_t OtherTask);
  /// The task of a block that isn't this launch's.
  const TaskRef &taskOf(uint32_t Block);

  /// Before sm_70, what the lanes of a warp do is in a fixed order.
  const bool InLockstep;
  std::mutex Mutex;
  llvm::DenseSet<std::tuple<Check, uint32_t, uint32_t, uint32_t>> Reported;
  /// A compare-and-swap loop starts with a plain load, which races with the
  /// other threads' atomics but is only a guess. These are the sites of loads
  /// that a thread was seen to follow with an atomic, and the races that are
  /// dropped if their load turns out to be one.
  llvm::DenseSet<uint32_t> Guesses;
  std::vector<std::pair<uint32_t, Finding>> Doubtful;
  /// When each block last made a strong store to global memory.
  llvm::DenseMap<uint32_t, uint32_t> LatestFlags;
  Phases GridBarrier;
  /// The tasks whose writes it has polled, and whether it has polled where the
  /// host's can't be seen.
  Clock Polled;
  bool PollsHost = false;
  TaskRef LastFound;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_LAUNCH_H
