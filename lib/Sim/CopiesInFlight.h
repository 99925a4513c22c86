//===- CopiesInFlight.h - Copies that no thread has waited for ------------===//
//
// A copy stays in flight for as long as the ISA lets it: until its thread waits
// for its group, or some thread sees the end of a phase that tracks it. Until
// then, it is a fault to touch the shared bytes that it writes, or to write
// those that it reads.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_SIM_COPIESINFLIGHT_H
#define PTX2IR_LIB_SIM_COPIESINFLIGHT_H

#include "Thread.h"

#include "ptx2ir/Check/Block.h"

#include "llvm/ADT/DenseMap.h"

#include <deque>

namespace ptx2ir::sim {

/// One phase of the mbarrier at a shared address.
struct Phase {
  uint64_t Barrier = 0;
  uint32_t Number = 0;

  bool parity() const { return Number % 2; }
};

/// A thread commits and waits for each kind of group apart from the others.
using check::GroupKind;

class CopiesInFlight {
public:
  /// Starts the current instruction's copy, in the thread's open group.
  /// \p Parts are its accesses to shared memory.
  void start(Thread &T, llvm::ArrayRef<Access> Parts, GroupKind Kind);
  /// The same for a copy that only \p P tracks.
  void start(Thread &T, llvm::ArrayRef<Access> Parts, Phase P);
  void commit(const Thread &T, GroupKind Kind);
  /// Lands all of the thread's committed groups but the last \p Pending.
  void waitForGroups(Thread &T, GroupKind Kind, uint64_t Pending);

  /// Makes \p P track every copy in the thread's groups of that kind.
  void track(const Thread &T, GroupKind Kind, Phase P);
  /// Lands what the phases before \p Current track.
  void landBefore(Phase Current);

  /// Faults if \p A, which is in shared memory, gets in the way of a copy.
  void check(const Thread &T, const Access &A) const;

private:
  struct Copy {
    const Thread *Who;
    const Instruction *What;
    llvm::SmallVector<Access, 1> Parts;
    /// The address of the mbarrier that counts its bytes, if one does.
    std::optional<uint64_t> Barrier;
    bool HasLanded = false;
  };
  using SharedCopy = std::shared_ptr<Copy>;
  /// Copies with the number of their group or phase, the oldest first.
  using Numbered = std::deque<std::pair<uint64_t, SharedCopy>>;
  struct Queue {
    uint64_t OpenGroup = 0;
    Numbered Copies;
  };

  SharedCopy launch(Thread &T, llvm::ArrayRef<Access> Parts);
  void land(Copy &C);
  llvm::MutableArrayRef<const Copy *> usersOf(const Access &Part);

  llvm::DenseMap<std::pair<const Thread *, GroupKind>, Queue> Queues;
  /// By the address of the mbarrier.
  llvm::DenseMap<uint64_t, Numbered> Tracked;
  /// The last copy in flight that writes each byte, and that reads it, or null.
  SharedTable<const Copy *> Writers, Readers;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_COPIESINFLIGHT_H
