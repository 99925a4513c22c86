//===- Events.h - What instrumented code tells CompiledLaunch -------------===//
//
// Both ends are always from one build, so none of this is a stable interface.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_CHECK_EVENTS_H
#define PTX2IR_CHECK_EVENTS_H

#include "ptx2ir/Runtime/observer.h"
#include "ptx2ir/Sema/Vocabulary.h"

namespace ptx2ir::check {

/// The first operand of Primitive::CheckEvent. The others are in parentheses.
enum class Event : uint32_t {
  /// (site) of what the runtime is about to do for the thread.
  At = PTX2IR_FIRST_CODE_EVENT,
  /// (address, bytes, Id of the ptx::Variable or NoVariable)
  SharedVariable,
  /// (address, bytes)
  LocalVariable,
  /// (site, address, bytes) and (site, address)
  Malloc,
  Free,
  /// (address, Access, offset, the variable's bytes, its Id or NoVariable) The
  /// access strays from its variable. Gives whether to make it even so.
  Stray,
  /// (Scope)
  Fence,
  /// (site, whether it is aligned)
  Barrier,
  /// (site, member mask) Gives the mask to go on with.
  Members,
  /// (result) of Primitive::WgmmaIsDone.
  ProductsAreDone,
  /// (address), and for the last whether the wait is over. That one gives
  /// whether it never will be.
  InitMbarrier,
  ArriveAtMbarrier,
  TrackCopies,
  TestMbarrier,
  /// These give whether to make the copy. (to, its Access, from, bytes to read)
  Copy,
  /// (to, its Access, from, bytes, mbarrier or 0)
  BulkCopy,
  /// (GroupKind), and (GroupKind, groups that may be pending)
  CommitGroup,
  WaitForGroups,
};

/// For dynamic shared memory, and whatever else has no name that a user gave.
constexpr uint32_t NoVariable = ~0U;
/// For the shared memory that the system sets aside.
constexpr uint32_t ReservedVariable = ~1U;

/// An object in which a block has made a valid access. Primitive::CheckBounds
/// gives an array of these, which spares most accesses a call.
struct Bounds {
  bool contains(uint64_t Address, uint64_t Size) const {
    return Address >= Start && Address < End && Size <= End - Address;
  }

  uint64_t Start = 0, End = 0;
};
constexpr unsigned BoundsSlots = 256;

/// The last operand of Primitive::CheckAccess.
struct Route {
  /// Odd slots are for writes.
  static uint8_t slotFor(unsigned Number, bool Writes) {
    return (2 * Number + Writes) % BoundsSlots;
  }

  uint8_t Slot;
  /// As the instruction has it.
  ptx::StateSpace Space;
  /// Whether the operands before this one are what it stores.
  uint16_t HasValue : 1 = false;
  /// Whether it is a plain load that no atomic of its function can follow up.
  /// The checks then need not see each thread make it.
  uint16_t MayBeSkipped : 1 = false;
  /// Whether it is only some bytes of an operand, and so need not be aligned.
  uint16_t IsPiece : 1 = false;
  uint16_t Unused : 13 = 0;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_EVENTS_H
