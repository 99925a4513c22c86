//===- Mbarrier.h - The state of a barrier in shared memory ---------------===//

#ifndef PTX2IR_LIB_SIM_MBARRIER_H
#define PTX2IR_LIB_SIM_MBARRIER_H

#include "CopiesInFlight.h"

namespace ptx2ir::sim {

/// The object is opaque, so this is kept beside the memory that it occupies.
struct Mbarrier {
  Phase Current;
  int64_t Expected = 0, Pending = 0, Transactions = 0;
  /// How many phases some thread has seen end.
  uint32_t SeenPhases = 0;

  /// The bytes that copies have brought in this phase, and in the last.
  int64_t Brought = 0, BroughtBefore = 0;
  /// The last thread that found this phase unfinished, and where it did.
  const Thread *Waiter = nullptr;
  llvm::SMLoc WaitLoc;
};

/// The valid mbarrier at \p Where, in any block, or null after a fault.
Mbarrier *findMbarrier(Thread &T, Pointer Where,
                       AccessKind Kind = AccessKind::Update);
/// The ISA's arrive-on operation.
void arriveOn(Thread &T, Mbarrier &M, int64_t Count = 1);
/// Has \p Barrier count the \p Size bytes of the current instruction's copy,
/// which stays in flight until the phase is seen to end. \p Parts are the
/// copy's accesses to shared memory.
void signalCopy(Thread &T, Pointer Barrier, llvm::ArrayRef<Access> Parts,
                int64_t Size);

/// If a deadlocked cluster waits for a phase that has all its arrivals, and
/// other bytes than it expects, this faults and returns true.
bool reportWrongTransactionCount(Cluster &C);
/// A clause on the bytes that the mbarrier at \p Address didn't expect, or "".
std::string describeSurplus(const Cluster &C, uint64_t Address);

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_MBARRIER_H
