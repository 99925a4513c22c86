//===- VectorOperation.cpp - One meaning, applied to every lane -----------===//

#include "VectorOperation.h"

using namespace llvm;

namespace ptx2ir::emu {

static constexpr unsigned IndexedDestination = 3;

/// Adds M0 to \p Op's number, unless that passes the last register.
static bool addIndex(Wave &W, Operand &Op) {
  uint32_t Index = Op.Index + W.readScalar(Operand::scalar(M0));
  if (uint64_t(Index) + Op.Count > W.GPU.machine().NumVGPRs)
    return false;
  Op.Index = Index;
  return true;
}

static void extract(const VectorOperation::Source &From,
                    MutableArrayRef<uint64_t> Values) {
  if (From.Ty.Kind == Type::Flag) {
    for (auto [Lane, Value] : enumerate(Values))
      Value = Value >> Lane & 1;
    return;
  }
  // A meaning ignores the bits above its type's.
  if (From.Start || From.Size < From.Ty.Bits)
    for (uint64_t &Value : Values) {
      Value = Value >> From.Start & maskTrailingOnes<uint64_t>(From.Size);
      if (From.Op.IsSignExtended)
        Value = SignExtend64(Value, From.Size);
      if (From.Widening == From.FromHalf)
        Value = toBits(float(fromBits<Half>(Value)));
      else if (From.Widening == From.FromBrainFloat)
        Value <<= 16;
    }
  uint64_t Sign = uint64_t(1) << (From.Ty.Bits - 1);
  if (From.Op.IsAbsolute)
    for (uint64_t &Value : Values)
      Value &= ~Sign;
  if (From.Op.IsNegated)
    for (uint64_t &Value : Values)
      Value ^= Sign;
}

VectorOperation::Results VectorOperation::compute(Wave &W) const {
  Results R;
  R.Lanes = W.exec();
  LaneValues Values[Meaning::MaxArguments];
  for (auto [Index, From] : enumerate(Sources)) {
    Operand Op = From.Op;
    if ((IndexedOperands | W.IndexedOperands) >> Index & 1 &&
        Op.Kind == Operand::Vector && !addIndex(W, Op))
      Op.Index = 0;
    LaneValues &Into = Values[IsReversed && Index < 2 ? 1 - Index : Index];
    Into = W.read(Op);
    if (Pattern && Index == 0)
      R.Lanes = Pattern->apply(Into, R.Lanes);
    extract(From, MutableArrayRef(Into).take_front(W.Size));
  }
  Meaning::Arguments Arguments;
  size_t Count = Sources.size();
  forEachLane(R.Lanes, [&](unsigned Lane) {
    for (size_t Index = 0; Index < Count; ++Index)
      Arguments[Index] = Values[Index][Lane];
    auto [Value, Flag] = What->Compute(Arguments, Clamps);
    R.Values[Lane] = Value;
    R.Flags |= LaneMask(Flag) << Lane;
  });
  return R;
}

void VectorOperation::write(Wave &W, Results &R) const {
  for (const Operand &Mask : Masks)
    W.writeScalar(Mask, R.Flags);
  auto [Op, Start, Size] = Destination;
  if (Op.Kind == Operand::None)
    return;
  if ((IndexedOperands | W.IndexedOperands) >> IndexedDestination & 1 &&
      !addIndex(W, Op))
    return W.fault("a write past the last register");
  if (Size < 32) {
    LaneValues Old = W.read(Op);
    uint64_t Bits = maskTrailingOnes<uint64_t>(Size);
    forEachLane(R.Lanes, [&](unsigned Lane) {
      uint64_t &Value = R.Values[Lane];
      Value = (Around == Rest::Sign ? SignExtend64(Value, Size) : Value & Bits)
              << Start;
      if (Around == Rest::Kept)
        Value |= Old[Lane] & ~(Bits << Start);
    });
  }
  W.write(Op, R.Values, R.Lanes);
}

} // namespace ptx2ir::emu
