//===- Collective.cpp - Instructions that the lanes of a warp do together -===//

#include "Block.h"
#include "Numbers.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// Operand a of each member, read before any result is written.
static std::array<uint64_t, WarpSize> gather(Warp &W, LaneMask Members) {
  std::array<uint64_t, WarpSize> Values = {};
  for (Thread &T : W.threads(Members))
    Values[T.Lane] = T.bits(1);
  return Values;
}

/// The members whose value is \p Wanted.
static LaneMask lanesWith(ArrayRef<uint64_t> Values, LaneMask Members,
                          uint64_t Wanted) {
  LaneMask Lanes = 0;
  for (auto [Lane, Value] : enumerate(Values))
    if (Value == Wanted)
      Lanes |= laneBit(Lane);
  return Lanes & Members;
}

/// The lane that \p T reads from, unless that is out of range.
static std::optional<int> sourceLane(Thread &T, Modifier Mode) {
  int Lane = T.Lane, B = T.bits(2) & 31;
  int Clamp = T.bits(3) & 31, SegmentMask = T.bits(3) >> 8 & 31;
  int MinLane = Lane & SegmentMask;
  int MaxLane = MinLane | (Clamp & ~SegmentMask);
  int J = Mode == Modifier::Up     ? Lane - B
          : Mode == Modifier::Down ? Lane + B
          : Mode == Modifier::Bfly ? Lane ^ B
                                   : MinLane | (B & ~SegmentMask);
  if (Mode == Modifier::Up ? J >= MaxLane : J <= MaxLane)
    return J;
  return std::nullopt;
}

static void shfl(Warp &W, LaneMask Members, const Instruction &I) {
  std::array Values = gather(W, Members);
  for (Thread &T : W.threads(Members)) {
    std::optional<int> J = sourceLane(T, I.modifier(ModifierGroup::Mode));
    T.result(Values[J.value_or(T.Lane)]);
    T.secondResult(J.has_value());
  }
}

static void vote(Warp &W, LaneMask Members, const Instruction &I) {
  LaneMask Ayes = lanesWith(gather(W, Members), Members, true);
  LaneMask D = I.has(Modifier::All)   ? Ayes == Members
               : I.has(Modifier::Any) ? Ayes != 0
               : I.has(Modifier::Uni) ? Ayes == Members || Ayes == 0
                                      : Ayes;
  for (Thread &T : W.threads(Members))
    T.result(D);
}

static void match(Warp &W, LaneMask Members, const Instruction &I) {
  std::array Values = gather(W, Members);
  for (Thread &T : W.threads(Members)) {
    LaneMask Same = lanesWith(Values, Members, Values[T.Lane]);
    T.result(I.has(Modifier::Any) || Same == Members ? Same : 0);
    T.secondResult(Same == Members);
  }
}

static APInt reduceFloats(Warp &W, LaneMask Members, const Instruction &I) {
  std::optional<APFloat> D;
  for (Thread &T : W.threads(Members)) {
    APFloat A = decode(I.type(), T.operand(1));
    if (I.has(Modifier::Abs))
      A.clearSign();
    D = minOrMax(I.has(Modifier::Min), D.value_or(A), A, I.has(Modifier::NaN));
  }
  return D->bitcastToAPInt();
}

static void redux(Warp &W, LaneMask Members, const Instruction &I) {
  APInt D = W.threads(Members).begin()->operand(1);
  if (isFloat(I.type()))
    D = reduceFloats(W, Members, I);
  else
    for (Thread &T : drop_begin(W.threads(Members)))
      D = reduceIntegers(I.modifier(ModifierGroup::Operation),
                         isSigned(I.type()), D, T.operand(1));
  for (Thread &T : W.threads(Members))
    T.result(D);
}

static void elect(Warp &W, LaneMask Members, const Instruction &) {
  unsigned Leader = countr_zero(Members);
  for (Thread &T : W.threads(Members)) {
    T.result(Leader);
    T.secondResult(T.Lane == Leader);
  }
}

static void activemask(Warp &W, LaneMask Active, const Instruction &) {
  for (Thread &T : W.threads(Active))
    T.result(Active);
}

static void warpSync(Warp &W, LaneMask Members, const Instruction &) {
  // The mask also has the lanes that this has waited for to exit.
  W.orderAccesses(W.threads(Members).begin()->bits(0));
}

Semantics collectiveSemantics(const Instruction &I) {
  auto WithMask = [&](WarpRoutine Routine) {
    return Semantics::synchronized(Routine, &I.Operands.back());
  };
  // The old forms without `.sync` take whichever lanes are active.
  auto MaybeWithMask = [&](WarpRoutine Routine) {
    return I.has(Modifier::Sync) ? WithMask(Routine)
                                 : Semantics::converged(Routine);
  };
  switch (I.Op) {
  case Opcode::Shfl:
    return MaybeWithMask(shfl);
  case Opcode::Vote:
    return MaybeWithMask(vote);
  case Opcode::Match:
    return WithMask(match);
  case Opcode::Redux:
    return WithMask(redux);
  case Opcode::Elect:
    return WithMask(elect);
  case Opcode::BarWarpSync:
    return WithMask(warpSync);
  case Opcode::Activemask:
    return Semantics::converged(activemask);
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
