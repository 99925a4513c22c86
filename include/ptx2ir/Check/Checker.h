//===- Checker.h - The checks' picture of one device ----------------------===//
//
// The checks are told what a program does, by the simulator or by instrumented
// code, and execute nothing themselves. This class has the memory and the
// tasks, and any thread may use it. Launch.h has what happens within a kernel.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_CHECK_CHECKER_H
#define PTX2IR_CHECK_CHECKER_H

#include "ptx2ir/Check/Finding.h"
#include "ptx2ir/Check/Turns.h"

#include <map>

namespace ptx2ir::check {

/// What has been released at each word, and for whom.
using SignalTable = llvm::DenseMap<std::pair<uint64_t, uint32_t>, Clock>;

struct Transfer {
  /// If not, no later task can race with it, which saves memory.
  bool IsRemembered = true;
  /// It stores the values that are there, and so races with no other store.
  bool ChangesNothing = false;
};

class Checker {
public:
  Checker(Checks Wanted, FindingSink &Findings)
      : Wanted(Wanted), Findings(Findings) {}

  /// It replaces any regions that it overlaps.
  RegionRef addRegion(RegionInfo Info);
  /// The region stays known, so that a later use can be explained.
  void freeRegion(uint64_t Start, Actor Freer);
  void removeRegion(uint64_t Start);
  /// The region that has \p Address, freed or not; or else one that is near; or
  /// else null.
  RegionRef findRegion(uint64_t Address) const;
  /// Reports each region that ought to have been freed by now.
  void reportLeaks();
  void reportLeak(const RegionRef &R);

  /// A task that is about to run, after those in \p Before.
  TaskRef addTask(TaskInfo Info, const Clock &Before);
  /// The task that has the block of that number, unless it has been settled.
  TaskRef findTask(uint32_t Block) const;
  /// Says that every task so far has ended, and that all later ones follow
  /// them. Nothing need then be kept of them.
  void settle();
  /// The tasks that the host may know to have ended. All that it asks for from
  /// now on follows them.
  Clock hostKnows() const;
  void tellHost(const Clock &News);

  /// A copy or fill by \p T, which is no launch. Memory in no region is
  /// ignored.
  void read(const TaskRef &T, uint64_t Address, uint64_t Size,
            Transfer How = {});
  void write(const TaskRef &T, uint64_t Address, uint64_t Size,
             Transfer How = {});
  /// Both. Bytes that were unwritten stay so in the copy.
  void copy(const TaskRef &T, uint64_t To, uint64_t From, uint64_t Size,
            Transfer How = {});
  /// Reports an access of \p T's, if it is not within a live region.
  void checkBounds(const TaskRef &T, AccessKind Kind, uint64_t Address,
                   uint64_t Size);

  /// For the thread that runs a launch, when it stores on the kernel's behalf.
  void markWritten(uint64_t Address, uint64_t Size);
  /// For work that isn't checked, and may have written anything.
  void markAllWritten();

  const Checks Wanted;
  FindingSink &Findings;

private:
  friend class Block;
  friend class Launch;

  /// Tasks that each follow the one before, so that a clock needs only one time
  /// for them all.
  struct Chain {
    uint32_t Settled = 0;
    /// Of each of the rest.
    std::vector<uint32_t> FirstBlocks;
  };

  void checkTransfer(const TaskRef &T, AccessKind Kind, uint64_t Address,
                     uint64_t Size, Transfer How);

  /// It guards the regions' shadows and Signals.
  Turns Tracing;
  SignalTable Signals;

  /// It guards the rest.
  mutable std::mutex Mutex;
  std::map<uint64_t, RegionRef> Regions;
  std::vector<TaskRef> Tasks;
  std::vector<Chain> Chains;
  Clock Host;
  uint32_t NextBlock = 1;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_CHECKER_H
