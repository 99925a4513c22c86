//===- Warp.h - Up to 32 threads that share an instruction stream ---------===//

#ifndef PTX2IR_LIB_SIM_WARP_H
#define PTX2IR_LIB_SIM_WARP_H

#include "ProductsInFlight.h"
#include "Thread.h"

#include "llvm/ADT/iterator.h"

namespace ptx2ir::sim {

/// Visits the threads of a warp whose bits are set in a mask.
class LaneIterator
    : public llvm::iterator_facade_base<LaneIterator, std::forward_iterator_tag,
                                        Thread> {
public:
  LaneIterator(Thread *Threads, LaneMask Left) : Threads(Threads), Left(Left) {}

  Thread &operator*() const { return Threads[llvm::countr_zero(Left)]; }
  LaneIterator &operator++() {
    Left &= Left - 1;
    return *this;
  }
  bool operator==(const LaneIterator &Other) const {
    return Left == Other.Left;
  }

private:
  Thread *Threads;
  LaneMask Left;
};

class Warp {
public:
  Warp(Block &Parent, unsigned Index, unsigned Size);
  Warp(const Warp &) = delete;

  /// Runs until every lane has exited, waits or has yielded, but for no more
  /// than \p Steps.
  void runTurn(uint64_t Steps);
  /// If lanes that wait are holding back others, lets those run from now on.
  /// Returns whether they were.
  bool part();

  Thread &thread(unsigned Lane) { return Threads[Lane]; }
  llvm::iterator_range<LaneIterator> threads(LaneMask Lanes) {
    return {{Threads.data(), Lanes}, {Threads.data(), 0}};
  }
  /// The lanes that have not exited.
  LaneMask live() const { return Live; }
  /// Those of them that wait for no other thread.
  LaneMask canRun() const { return Runnable | Yielded; }
  llvm::hash_code hashState() const;

  void exit(Thread &T);
  /// Tells the checks that those of \p Lanes that exist have met or exited.
  void orderAccesses(LaneMask Lanes = ~LaneMask(0)) const;
  /// Makes \p T wait at a barrier, which has these operands.
  void waitAtBarrier(Thread &T, unsigned Id, unsigned ThreadCount);
  /// Lets \p T go on from the instruction at which it waits.
  void resume(Thread &T);
  /// Executes the collectives that have nothing more to wait for.
  void completeCollectives();

  Block &Parent;
  const unsigned Index;
  /// What the current instruction has accessed, if statistics are wanted.
  llvm::SmallVector<std::pair<unsigned, Access>, 0> Accesses;
  ProductGroups Groups;
  RegistersInFlight BusyRegisters;

private:
  static constexpr unsigned FullPatience = 1024;

  LaneMask existing() const;
  LaneMask furthestBehind();
  void beginIteration(LaneMask Group);
  void step(LaneMask Group);
  void execute(const Semantics &S, const Instruction &I, LaneMask Active);
  void joinCollective(Thread &T, const Semantics &S);
  void arriveIfAllWait();
  void trace(const Instruction &I, LaneMask Active) const;
  void count(const Instruction &I, LaneMask Group);

  std::vector<Thread> Threads;
  /// A live lane is in one of the other four, or else its warp has arrived at a
  /// barrier.
  LaneMask Live, Runnable, Yielded = 0, AtCollective = 0, AtBarrier = 0;
  /// For a lane that waits, its member mask or its barrier.
  std::array<uint32_t, WarpSize> Awaited = {};
  unsigned BarrierThreads = 0;
  /// Whether the turn ends as the warp has started what a GPU takes a while
  /// for.
  bool IsLagging = false;
  /// For how many more turns lanes that wait may hold back the rest, and
  /// whether the latest turn ended so.
  unsigned Patience = FullPatience;
  bool IsHolding = false;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_WARP_H
