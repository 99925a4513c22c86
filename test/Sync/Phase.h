//===- Phase.h - One use of synchronization, by teams of threads ----------===//
//
// The threads that reach a phase form teams that extend along some of the axes:
// the lanes of each warp, say, or like threads of all blocks. A phase's code
// finds these set:
//
//   %rank, %size   the thread's place in its team, and the team's size
//   %lanes         the member mask of the lanes that came with it
//   %at            the team's own zeroed memory, in the state space `$space`
//
// It may use these, which are written in a different way for each phase:
//
//   $poll          reads [%cell] into %seen
//   $acquire       follows a poll that succeeded
//   $publish       releases, and writes %new to [%cell]
//   $fence         orders the team's accesses
//   $mix           hashes %v into the thread's %sum
//   $tally         adds %v to the phase's word of output, for results that go
//                  to whichever thread wins
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_TEST_SYNC_PHASE_H
#define PTX2IR_TEST_SYNC_PHASE_H

#include "Writer.h"

namespace ptx2ir::synchro {

/// One team's pass through a phase, on the host.
struct Team {
  /// By rank.
  std::vector<Thread *> Members;
  uint32_t &Tally;
  unsigned Turn;

  unsigned size() const { return Members.size(); }
  Thread &operator[](unsigned Rank) const { return *Members[Rank]; }
  std::vector<uint32_t> sums() const;
  void mix(uint32_t Value) const;
  /// Each member mixes in the sum of the next, and the last that of the first.
  void mixNext() const;
  /// The rest mix in the first member's sum plus 0, plus 1, and so on.
  void mixItemsOfFirst(unsigned Items) const;
};
using TeamEffect = std::function<void(Team &)>;

class Phase {
public:
  Phase(Writer &W, const Scope &Around, std::string Name);

  using Axes = llvm::SmallVector<Axis, 3>;
  struct TeamOptions {
    /// Whether ranks may run against the order of the threads.
    bool MayReverse = true;
    /// Whether there may be two teams side by side on the last axis.
    bool MaySplit = true;
  };
  /// \p Along is in the order of AllAxes.
  void formTeams(const Axes &Along, TeamOptions Options);
  /// The same, along any axes up to \p Last.
  void formAnyTeams(Axis Last = Blocks);
  /// The same, for threads that can meet at a barrier or `bar.warp.sync`.
  void formMeetingTeams();
  bool spans(Axis A) const { return llvm::is_contained(Along, A); }
  unsigned maxSize() const;

  /// Sets %at, aligned to 16 bytes, and chooses the ways to access it.
  void allocate(unsigned Words, bool MustBeShared = false);

  /// Emits a loop that repeats \p Try until it sets %ok, and then does \p Then.
  void spin(llvm::StringRef Try, llvm::StringRef Then = "");
  /// Spins until \p Comparison holds between [%cell] and \p Operand.
  void await(llvm::StringRef Comparison, llvm::StringRef Operand);

  bool canUseBarriers() const { return W.canUseBarriers(Around); }
  /// The operands of a barrier for the warps that are here.
  std::string chooseBarrier(bool NeedsCount, bool MayCount = true);
  /// `bar`, or `barrier`.
  llvm::StringRef barrierOpcode(bool IsAligned);
  /// An instruction at which each team meets.
  std::string meeting(bool IsAligned = true);
  /// Emits \p Text, perhaps on both sides of a branch that parts the lanes.
  void emitOnSides(llvm::StringRef Text, bool OnBoth);
  bool chooseBothSides();

  void emit(llvm::StringRef Text) { W.emit(Text); }
  template <typename T> T set(llvm::StringRef Name, T Value) {
    W.set(Name, Value);
    return Value;
  }
  /// Sets \p Name to a disguised number from 1 to \p Max, and returns that.
  unsigned chooseCount(llvm::StringRef Name, unsigned Max);

  /// Ends the phase, in which each team does \p Each.
  Effect finish(TeamEffect Each);

  Writer &W;
  random::Dice &Random;
  const Scope &Around;

private:
  void emitRanks();
  void chooseAccesses(bool IsShared);
  void chooseBackOff();

  std::string Name;
  Axes Along;
  bool IsReversed = false, IsWeak = false;
  /// The indices along the last axis that form teams of their own, if any.
  uint32_t Split = 0;
  unsigned Tally;
};

/// Each of these writes a phase.
Effect writeLock(Phase &P);
Effect writeSemaphore(Phase &P);
Effect writeCollection(Phase &P);
Effect writeQueue(Phase &P);
Effect writeHashInsert(Phase &P);
Effect writeRetry(Phase &P);

Effect writeChain(Phase &P);
Effect writeRally(Phase &P);
Effect writeSolve(Phase &P);
Effect writeCounter(Phase &P);
Effect writeLookBack(Phase &P);
Effect writeJointPoll(Phase &P);

Effect writeExchange(Phase &P);
Effect writeBarrierReduction(Phase &P);
Effect writeHandOver(Phase &P);
Effect writeCollective(Phase &P);
Effect writeExits(Phase &P);

Effect writeMbarrierRounds(Phase &P);
Effect writeMbarrierPipeline(Phase &P);

Effect writeWarpScan(Phase &P);
Effect writeWarpBroadcast(Phase &P);

} // namespace ptx2ir::synchro

#endif // PTX2IR_TEST_SYNC_PHASE_H
