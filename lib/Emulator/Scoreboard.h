//===- Scoreboard.h - What a wave has in flight ---------------------------===//
//
// A memory operation takes effect at once here. On a GPU it takes time, and
// only a wait on its counter shows that it is over, so this keeps what the
// wave's waits have not yet covered.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_EMULATOR_SCOREBOARD_H
#define PTX2IR_LIB_EMULATOR_SCOREBOARD_H

#include "Statement.h"

#include <array>

namespace ptx2ir::emu {

/// The operations of one queue finish in order, but for ScalarLoads.
enum Queue : unsigned { Loads, Stores, LDSAccesses, ScalarLoads, NumQueues };

class Scoreboard {
public:
  explicit Scoreboard(unsigned NumVectors)
      : Due(2 * (NumScalars + NumVectors)) {}

  /// Starts an operation that will write \p Result, and returns its ticket.
  uint32_t issue(Queue Q, const Operand &Result = {}) {
    ++Issued[Q];
    for (unsigned Half : halvesOf(Result))
      Due[Half][Q] = Issued[Q];
    return Issued[Q];
  }

  /// Waits until at most \p Left operations are in flight.
  void wait(Queue Q, unsigned Left) {
    if (Left < Issued[Q] - Done[Q] && (Q != ScalarLoads || !Left))
      Done[Q] = Issued[Q] - Left;
  }

  bool isInFlight(Queue Q, uint32_t Ticket) const { return Ticket > Done[Q]; }

  /// Whether a queue other than \p Except has yet to write some of \p Op.
  bool isAwaited(const Operand &Op, Queue Except = NumQueues) const {
    for (unsigned Half : halvesOf(Op))
      for (Queue Q : {Loads, LDSAccesses, ScalarLoads})
        if (Q != Except && isInFlight(Q, Due[Half][Q]))
          return true;
    return false;
  }

private:
  using Tickets = std::array<uint32_t, NumQueues>;

  static llvm::iota_range<unsigned> halvesOf(const Operand &Op) {
    if (!Op.isRegister())
      return llvm::seq(0U, 0U);
    unsigned First =
        2 * (Op.Index + (Op.Kind == Operand::Vector ? NumScalars : 0)) +
        Op.IsHigh;
    return llvm::seq(First, First + (Op.IsHalf ? 1 : 2 * Op.Count));
  }

  Tickets Issued = {}, Done = {};
  /// The last operation to write each half of each register.
  std::vector<Tickets> Due;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_SCOREBOARD_H
