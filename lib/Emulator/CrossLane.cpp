//===- CrossLane.cpp - Moving data between lanes --------------------------===//

#include "Meaning.h"
#include "Wave.h"

using namespace llvm;

namespace ptx2ir::emu {

static Operand word(const Operand &Op) {
  return Type::of<uint32_t>().convert(Op);
}

static Action bindReadLane(Statement &S) {
  return
      [To = S[0], From = S[1], Which = S[2], IsFirst = S.size() == 2](Wave &W) {
        unsigned Lane = IsFirst ? countr_zero(W.exec()) : W.readScalar(Which);
        W.writeScalar(To, W.read(From)[Lane % W.Size]);
      };
}

static Action bindWriteLane(Statement &S) {
  return [To = S[0], From = word(S[1]), Which = S[2]](Wave &W) {
    W.vectors(To)[W.readScalar(Which) % W.Size] = W.readScalar(From);
  };
}

/// Counts the bits of half a mask that are below each lane.
static Action bindCountBelow(Statement &S) {
  unsigned Start = S.Mnemonic.contains("_hi_") ? 32 : 0;
  return [To = S[0], Mask = word(S[1]), Base = word(S[2]), Start](Wave &W) {
    LaneValues Masks = W.read(Mask), Sums = W.read(Base);
    for (unsigned Lane : seq(W.Size))
      Sums[Lane] += popcount(
          uint32_t(Masks[Lane] & maskTrailingOnes<LaneMask>(Lane) >> Start));
    W.write(To, Sums, W.exec());
  };
}

static Action bindSwap(Statement &S) {
  return [A = S[0], B = S[1]](Wave &W) {
    unsigned Size = A.IsHalf ? 16 : 32;
    uint32_t *First = W.vectors(A).data(), *Second = W.vectors(B).data();
    forEachLane(W.exec(), [&](unsigned Lane) {
      uint32_t Difference =
          (First[Lane] >> 16 * A.IsHigh ^ Second[Lane] >> 16 * B.IsHigh) &
          maskTrailingOnes<uint32_t>(Size);
      First[Lane] ^= Difference << 16 * A.IsHigh;
      Second[Lane] ^= Difference << 16 * B.IsHigh;
    });
  };
}

/// Each lane reads within its row of 16, or the other row of its pair.
static Action bindPermuteRows(Statement &S) {
  unsigned Across = S.Mnemonic.contains("x16") ? 16 : 0;
  unsigned Flags = S.takeBits("op_sel");
  bool ReadsInactiveLanes = Flags & 1, ReadsZero = Flags & 2;
  return [=, To = S[0], From = S[1], Low = word(S[2]),
          High = word(S[3])](Wave &W) {
    uint64_t Picks = Make_64(W.readScalar(High), W.readScalar(Low));
    LaneValues Before = W.read(From), After;
    LaneMask Written = 0;
    forEachLane(W.exec(), [&](unsigned Lane) {
      unsigned Source =
          (Lane / 16 * 16 ^ Across) + (Picks >> Lane % 16 * 4 & 15);
      bool Exists = ReadsInactiveLanes || W.exec() >> Source & 1;
      After[Lane] = Exists ? Before[Source] : 0;
      Written |= LaneMask(Exists || ReadsZero) << Lane;
    });
    W.write(To, After, Written);
  };
}

/// This goes through the LDS unit, so it counts as an access. An inactive lane
/// gives 0.
static Action bindBackwardPermute(Statement &S) {
  uint32_t Offset = S.takeNumber("offset").value_or(0);
  return [To = S[0], Address = S[1], From = S[2], Offset](Wave &W) {
    LaneValues Addresses = W.read(Address), Before = W.read(From);
    uint32_t *After = W.vectors(To, LDSAccesses).data();
    forEachLane(W.exec(), [&](unsigned Lane) {
      unsigned Source = (Addresses[Lane] + Offset) / 4 % W.Size;
      After[Lane] = W.exec() >> Source & 1 ? Before[Source] : 0;
    });
    W.InFlight.issue(LDSAccesses, To);
  };
}

Action bindCrossLane(Statement &S) {
  static const StringMap<Action (*)(Statement &)> Binders = {
      {"v_readlane_b32", bindReadLane},
      {"v_readfirstlane_b32", bindReadLane},
      {"v_writelane_b32", bindWriteLane},
      {"v_mbcnt_lo_u32_b32", bindCountBelow},
      {"v_mbcnt_hi_u32_b32", bindCountBelow},
      {"v_swap_b16", bindSwap},
      {"v_swap_b32", bindSwap},
      {"v_permlane16_b32", bindPermuteRows},
      {"v_permlanex16_b32", bindPermuteRows},
      {"ds_bpermute_b32", bindBackwardPermute}};
  auto *Bind = Binders.lookup(S.Mnemonic);
  return Bind ? Bind(S) : nullptr;
}

} // namespace ptx2ir::emu
