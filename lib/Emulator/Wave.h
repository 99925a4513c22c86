//===- Wave.h - A wave's registers, and its workgroup ---------------------===//

#ifndef PTX2IR_LIB_EMULATOR_WAVE_H
#define PTX2IR_LIB_EMULATOR_WAVE_H

#include "Device.h"
#include "Scoreboard.h"

namespace ptx2ir::emu {

struct Workgroup {
  Dim3 Id;
  Bytes LDS;
  /// The barrier waits only for the waves that have not ended.
  unsigned LiveWaves = 0, ArrivedWaves = 0;
  uint64_t BarrierPhase = 0;
};

/// Up to 64 bits for each lane.
using LaneValues = std::array<uint64_t, MaxLanes>;

/// Calls \p Visit with each lane of \p Lanes, from the lowest.
template <typename Visitor> void forEachLane(LaneMask Lanes, Visitor Visit) {
  for (; Lanes; Lanes &= Lanes - 1)
    Visit(unsigned(llvm::countr_zero(Lanes)));
}

class Wave {
public:
  /// All that an instruction can see, outside memory.
  struct Registers {
    uint64_t PC;
    std::array<uint32_t, NumScalars> Scalars;
    std::vector<uint32_t> Vectors;

    bool operator==(const Registers &) const = default;
  };

  /// Starts with garbage in its registers and scratch.
  Wave(Device &GPU, Workgroup &Group);

  /// Executes until it ends, polls or must wait, or has had its share of time.
  llvm::Error takeTurn();
  bool hasEnded() const { return HasEnded; }
  bool isAtBarrier() const {
    return AwaitsBarrier && Group.BarrierPhase < AwaitedPhase;
  }

  //===--------------------------------------------------------------------===//
  // For instructions. To touch a register that a load has yet to write is a
  // fault, after which the rest of the instruction may go on harmlessly.

  LaneMask exec() const {
    return llvm::Make_64(State.Scalars[EXEC + 1], State.Scalars[EXEC]) &
           llvm::maskTrailingOnes<LaneMask>(Size);
  }

  /// A constant, or one or two scalar registers.
  uint64_t readScalar(const Operand &Op);
  void writeScalar(const Operand &Op, uint64_t Value);
  /// The same, or one or two vector registers.
  LaneValues read(const Operand &Op);
  void write(const Operand &Op, const LaneValues &Values, LaneMask Lanes,
             Queue Except = NumQueues);
  /// All of \p Op's vector registers, one after another. A load may write them
  /// before an earlier one of its own queue, \p Except, has.
  llvm::MutableArrayRef<uint32_t> vectors(const Operand &Op,
                                          Queue Except = NumQueues);
  llvm::MutableArrayRef<uint32_t> scalars(const Operand &Op);

  void arriveAtBarrier();
  void waitAtBarrier();
  void end();
  /// Notes a read that may be waiting for another wave: if it is the same as
  /// this instruction's last, it ends the turn.
  void notePoll(uint64_t Address);
  void fault(const llvm::Twine &What);

  Device &GPU;
  Workgroup &Group;
  /// Why the next trap comes, if the code object says.
  llvm::StringRef TrapReason;
  const unsigned Size;
  /// During an instruction, State.PC is the address of the next.
  Registers State;
  Scoreboard InFlight;
  /// Each lane's, one after another.
  Bytes Scratch;

  /// Bit N says that M0 is added to the number of source N's register, and bit
  /// 3 that it is added to the destination's.
  unsigned IndexedOperands = 0;
  /// The ticket of the last write-back of the cache.
  uint32_t WriteBack = 0;
  /// The instructions of those turns in which it may have been waiting, as it
  /// slept or read what another wave can write.
  uint64_t WatchfulSteps = 0;
  /// Writes that changed scratch, and readings of the clock.
  uint64_t PrivateChanges = 0;
  uint64_t Barriers = 0;
  bool HasPolled = false;

private:
  void checkArrived(const Operand &Op, Queue Except = NumQueues);
  void completeBarrier();

  bool HasEnded = false, AwaitsBarrier = false, EndsTurn = false,
       IsWatchful = false;
  uint64_t AwaitedPhase = 0;
  llvm::DenseMap<uint64_t, uint64_t> LastReads;
  std::string Problem;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_WAVE_H
