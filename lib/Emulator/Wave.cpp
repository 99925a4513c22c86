//===- Wave.cpp - A wave's registers, and its workgroup -------------------===//

#include "Wave.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::emu {

static constexpr unsigned StepsPerTurn = 1 << 12;

static unsigned countVectors(const Chip &Machine) {
  return Machine.NumVGPRs + Machine.NumAGPRs;
}

Wave::Wave(Device &GPU, Workgroup &Group)
    : GPU(GPU), Group(Group), Size(GPU.machine().WaveSize),
      State{GPU.TheKernel.Entry}, InFlight(countVectors(GPU.machine())),
      Scratch(makeGarbage(size_t(GPU.ScratchBytes) * Size)) {
  State.Vectors.resize(size_t(countVectors(GPU.machine())) * Size);
  fillWithGarbage(State.Scalars);
  fillWithGarbage(State.Vectors);
  State.Scalars[SCC] = 1;
  ++Group.LiveWaves;
}

Error Wave::takeTurn() {
  AwaitsBarrier = EndsTurn = HasPolled = IsWatchful = false;
  unsigned Steps = 0;
  for (; Steps < StepsPerTurn && !EndsTurn; ++Steps) {
    uint64_t Address = State.PC;
    Expected<const Instruction &> I = GPU.Code->fetch(Address);
    if (!I)
      return I.takeError();
    State.PC += I->Size;
    I->Execute(*this);
    ++GPU.Steps;
    if (!Problem.empty())
      return make_error<Fault>(
          formatv("{0} in kernel {1}, block ({2}, {3}, {4}), at {5:x}: {6}",
                  Problem, GPU.TheKernel.Name, Group.Id.X, Group.Id.Y,
                  Group.Id.Z, Address - GPU.TheKernel.Base, I->Text));
  }
  if (IsWatchful)
    WatchfulSteps += Steps;
  return Error::success();
}

void Wave::fault(const Twine &What) {
  if (Problem.empty())
    Problem = What.str();
}

void Wave::checkArrived(const Operand &Op, Queue Except) {
  if (InFlight.isAwaited(Op, Except))
    fault("a load's register is used before its wait");
}

MutableArrayRef<uint32_t> Wave::scalars(const Operand &Op) {
  checkArrived(Op);
  return MutableArrayRef(State.Scalars).slice(Op.Index, Op.Count);
}

MutableArrayRef<uint32_t> Wave::vectors(const Operand &Op, Queue Except) {
  checkArrived(Op, Except);
  return MutableArrayRef(State.Vectors).slice(Op.Index * Size, Op.Count * Size);
}

uint64_t Wave::readScalar(const Operand &Op) {
  if (Op.Kind != Operand::Scalar)
    return Op.Value;
  ArrayRef<uint32_t> Words = scalars(Op);
  return Make_64(Op.Count > 1 ? Words[1] : 0, Words[0]);
}

void Wave::writeScalar(const Operand &Op, uint64_t Value) {
  for (uint32_t &Word : scalars(Op)) {
    Word = Value;
    Value >>= 32;
  }
}

LaneValues Wave::read(const Operand &Op) {
  LaneValues Values;
  if (Op.Kind != Operand::Vector) {
    Values.fill(readScalar(Op));
    return Values;
  }
  const uint32_t *Words = vectors(Op).data();
  std::copy_n(Words, Size, Values.begin());
  if (Op.Count > 1)
    for (unsigned Lane : seq(Size))
      Values[Lane] |= uint64_t(Words[Size + Lane]) << 32;
  return Values;
}

void Wave::write(const Operand &Op, const LaneValues &Values, LaneMask Lanes,
                 Queue Except) {
  uint32_t *Words = vectors(Op, Except).data();
  for (unsigned Part : seq(Op.Count))
    forEachLane(Lanes, [&](unsigned Lane) {
      Words[Part * Size + Lane] = Values[Lane] >> 32 * Part;
    });
}

void Wave::completeBarrier() {
  if (Group.ArrivedWaves < Group.LiveWaves)
    return;
  Group.ArrivedWaves = 0;
  ++Group.BarrierPhase;
}

void Wave::arriveAtBarrier() {
  AwaitedPhase = Group.BarrierPhase + 1;
  ++Group.ArrivedWaves;
  completeBarrier();
}

void Wave::waitAtBarrier() {
  AwaitsBarrier = EndsTurn = true;
  ++Barriers;
}

void Wave::end() {
  HasEnded = EndsTurn = true;
  --Group.LiveWaves;
  completeBarrier();
}

void Wave::notePoll(uint64_t Address) {
  IsWatchful = true;
  auto [Last, IsFirst] = LastReads.try_emplace(State.PC, Address);
  if (!IsFirst && std::exchange(Last->second, Address) == Address)
    HasPolled = EndsTurn = true;
}

} // namespace ptx2ir::emu
