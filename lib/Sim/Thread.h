//===- Thread.h - One thread: its registers, call stack and view of memory ===//

#ifndef PTX2IR_LIB_SIM_THREAD_H
#define PTX2IR_LIB_SIM_THREAD_H

#include "Memory.h"
#include "Program.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <compare>

namespace ptx2ir::sim {

class Block;
class Cluster;
class Grid;

/// The position of element \p Linear of a grid or block, in which x runs
/// fastest.
Dim3 coordinatesOf(uint64_t Linear, Dim3 Extent);
std::string toString(Dim3 Coordinates);

/// The bytes of an operand or a parameter, the least significant first.
using Bytes = llvm::SmallVector<uint8_t, 64>;

class Thread {
public:
  Thread(Warp &Parent, unsigned Lane);

  Warp &Parent;
  const unsigned Lane;
  /// CC.CF
  bool Carry = false;
  /// The factors of fused products, two for each element. No call comes between
  /// a product and its sums, so one copy serves all frames.
  llvm::DenseMap<uint32_t, llvm::SmallVector<llvm::APFloat, 2>> Factors;

  Block &block() const;
  Cluster &cluster() const;
  Grid &grid() const;
  unsigned linearIndex() const;
  /// Such as "block (1,0,0) thread (33,0,0)".
  std::string describe() const;
  /// Ends the launch at the current instruction. The caller may carry on to the
  /// end of that instruction, to no effect.
  void fault(const llvm::Twine &Message, llvm::SMLoc NoteLoc = {},
             const llvm::Twine &Note = {}) const;

  // Operands (Operands.cpp).

  /// The value of a scalar operand of at most 64 bits, zero-extended.
  uint64_t bits(const ptx::Operand &Op) const;
  void write(const ptx::Operand &Op, uint64_t Value);
  /// These two take any operand, vectors and 128-bit registers included.
  Bytes bytes(const ptx::Operand &Op) const;
  void writeBytes(const ptx::Operand &Op, llvm::ArrayRef<uint8_t> Value);

  /// Operand \p N of the current instruction, in the width of its type.
  llvm::APInt operand(unsigned N) const;
  uint64_t bits(unsigned N) const { return bits(instruction().operand(N)); }
  /// The same, extended as its type says.
  int64_t extended(unsigned N) const;
  /// Writes the destination of the current instruction.
  void result(uint64_t Value) { write(instruction().Operands[0], Value); }
  void result(const llvm::APInt &Value) { result(Value.getZExtValue()); }
  /// Writes the `p` of `d|p`, if the instruction has one.
  void secondResult(bool Value);
  /// Computes each element of a packed destination, or all of a plain one, from
  /// the like elements of the sources.
  void elementwise(
      llvm::function_ref<llvm::APInt(llvm::ArrayRef<llvm::APInt>)> Compute);

  // Memory (Access.cpp).

  Pointer addressOf(const ptx::Variable &V) const;
  /// Where an Address operand points.
  Pointer resolve(const ptx::Operand &Address) const;
  /// The like place in the block of \p Rank, which need not exist.
  Pointer mapToRank(Pointer Shared, uint64_t Rank) const;
  /// The bytes that \p A names, or null after a fault. They must be aligned to
  /// \p Align. Change them only through store().
  uint8_t *access(const Access &A, uint64_t Align);
  void store(const Access &A, uint8_t *To, llvm::ArrayRef<uint8_t> Value);

  /// Local memory is a stack that grows upward. This returns the address of the
  /// new bytes, unless it faults.
  std::optional<uint64_t> allocateStack(uint64_t Size, uint64_t Align);
  uint64_t stackPointer() const { return Stack.size(); }
  void restoreStack(uint64_t Pointer);

  // Control.

  const Instruction &instruction() const { return *Top.Current; }
  /// Those that have led to it, the innermost first.
  std::vector<const Instruction *> calls() const;
  const Routine &routine() const { return *Top.Code; }
  uint32_t counter() const {
    return Top.Current - Top.Code->Source.Body.data();
  }
  const Semantics &semantics() const { return Top.Code->Steps[counter()]; }
  void advance() { jump(counter() + 1); }
  void jump(uint32_t Target);
  /// The bytes of an argument of the current call, and the way to set a result.
  Bytes argument(const ptx::Operand &Op) const;
  void setResult(const ptx::Operand &Op, llvm::ArrayRef<uint8_t> Value);
  /// Enters \p Callee with the arguments of the current call.
  void call(const Routine &Callee);
  /// Returns to the caller, or ends the thread.
  void ret();

  // Scheduling.

  /// A thread that is less is further behind. Equal ones can run together.
  std::strong_ordering comparePlace(const Thread &Other) const;
  /// Whether it has taken a back edge, and waits to go round again.
  bool isAtLatch() const { return Top.Place != Top.Code->Ranks[counter()].Own; }
  enum class Pace {
    Works,
    /// It seems to wait for another thread.
    Waits,
    /// It has gone on for so long that the rest of the warp must have a turn.
    Overdue
  };
  /// Leaves the latch, and says how the loop is getting on.
  Pace beginIteration();
  /// The thread looked at something that another may change, and saw this.
  void notePoll(llvm::hash_code Seen) {
    Polled = llvm::hash_combine(Polled, Seen);
  }
  /// A fence or a sleep, beside which even plain loads are polls.
  void notePause() { HasPaused = true; }
  llvm::hash_code hashState() const;

private:
  struct Frame {
    const Routine *Code = nullptr;
    const Instruction *Current = nullptr;
    /// The rank of Current, or of the latch that leads to it.
    uint32_t Place = 0;
    size_t FirstRegister = 0;
    uint64_t Base = 0, CallerStackPointer = 0;
  };

  bool enter(const Routine &Code);
  uint64_t special(const ptx::Operand &Op) const;
  uint8_t *find(const Access &A);
  Segments *segmentsOf(const Access &A) const;

  Frame Top;
  std::vector<Frame> Callers;
  std::vector<uint64_t> Registers;
  std::vector<uint8_t> Stack;

  uint32_t Iterations = 0;
  /// Hashes of what this iteration polled, or 0, and of where else it loaded.
  size_t Polled = 0, Loaded = 0;
  bool HasPaused = false;
  /// A wait may have other loops in it, so one earlier hash would not do.
  std::array<size_t, 4> EarlierPolls = {};
  size_t LastState = 0;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_THREAD_H
