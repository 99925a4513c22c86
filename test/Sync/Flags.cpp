//===- Flags.cpp - Phases in which threads wait for certain others --------===//

#include "Phase.h"

#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace ptx2ir::synchro {

/// Ends a phase in which each rank, having seen its flag at %cell, takes the
/// sum beside it and passes its own to the next rank, `$step` bytes on.
static Effect passOn(Phase &P) {
  P.emit(R"(ld$space.u32 %v, [%cell+4];
            $mix
            add.u64 %cell, %cell, $step;
            st$space.u32 [%cell+4], %sum;
            add.u32 %new, %rank, 1;
            $publish)");
  return P.finish([](Team &T) {
    for (unsigned Rank : seq(T.size()))
      T[Rank].mix(Rank ? T[Rank - 1].Sum : 0);
  });
}

/// The flag is one counter for the whole team, or a word for each rank.
Effect writeChain(Phase &P) {
  P.formAnyTeams();
  P.allocate(2 * (P.maxSize() + 1));
  P.set("step", P.Random.pick({0U, 8U}));
  P.emit("mad.wide.u32 %cell, %rank, $step, %at;");
  P.await("eq", "%rank");
  return passOn(P);
}

/// Pairs of ranks take turns, so neither can finish before the other starts.
Effect writeRally(Phase &P) {
  P.formAnyTeams();
  P.allocate(P.maxSize() + 1);
  unsigned Strokes = P.chooseCount("strokes", 6);
  P.emit(R"(
      or.b32 %a, %rank, 1;
      setp.ge.u32 %p, %a, %size;
      @%p bra OVER;
      shr.u32 %a, %rank, 1;
      mad.wide.u32 %cell, %a, 8, %at;
      and.b32 %i, %rank, 1;
    STROKE:
      setp.gt.u32 %p, %i, $strokes;
      @%p bra OVER;)");
  P.await("eq", "%i");
  P.emit(R"(
      ld$space.u32 %v, [%cell+4];
      $mix
      st$space.u32 [%cell+4], %sum;
      add.u32 %new, %i, 1;
      $publish
      add.u32 %i, %i, 2;
      bra STROKE;
    OVER:)");
  return P.finish([=](Team &T) {
    for (unsigned Rank = 0; Rank + 1 < T.size(); Rank += 2)
      for (unsigned Stroke : seq(Strokes + 1))
        T[Rank + Stroke % 2].mix(Stroke ? T[Rank + 1 - Stroke % 2].Sum : 0);
  });
}

/// A banded triangular solve. A result is its own flag, and the address moves
/// on only after a success.
Effect writeSolve(Phase &P) {
  P.formAnyTeams();
  P.allocate(P.maxSize());
  unsigned Band = P.chooseCount("band", 5);
  P.emit(R"(sub.s32 %j, %rank, $band;
            max.s32 %j, %j, 0;
            mov.b32 %k, 0;)");
  P.spin(R"(
      setp.eq.u32 %ok, %j, %rank;
      @%ok bra TRIED;
      mad.wide.u32 %cell, %j, 4, %at;
      $poll
      add.u32 %k, %k, %seen;
      min.u32 %a, %seen, 1;
      add.u32 %j, %j, %a;
    TRIED:)",
         R"(mad.wide.u32 %cell, %rank, 4, %at;
            add.u32 %new, %k, %sum;
            or.b32 %new, %new, 1;
            $publish)");
  P.emit("mov.b32 %v, %k;\n$mix");
  return P.finish([=](Team &T) {
    std::vector<uint32_t> Results;
    for (Thread *Member : T.Members) {
      uint32_t Sum = 0;
      for (uint32_t Earlier : ArrayRef(Results).take_back(Band))
        Sum += Earlier;
      Results.push_back((Sum + Member->Sum) | 1);
      Member->mix(Sum);
    }
  });
}

/// A barrier made of a counter, as a grid uses.
Effect writeCounter(Phase &P) {
  P.formAnyTeams();
  P.allocate(1 + P.maxSize());
  P.emit(R"(mad.wide.u32 %slot, %rank, 4, %at;
            st$space.u32 [%slot+4], %sum;
            $fence
            mov.b64 %cell, %at;
            red$space.add.u32 [%cell], 1;)");
  P.await("ge", "%size");
  P.emit(R"(add.u32 %a, %rank, 1;
            rem.u32 %a, %a, %size;
            mad.wide.u32 %slot, %a, 4, %at;
            ld$space.u32 %v, [%slot+4];
            $mix)");
  return P.finish([](Team &T) { T.mixNext(); });
}

/// A scan by decoupled look-back. The low bits of a rank's word are 1 if the
/// rest is its own value, and 2 if it is the sum up to there.
Effect writeLookBack(Phase &P) {
  P.formAnyTeams();
  P.allocate(P.maxSize());
  P.emit(R"(
      mad.wide.u32 %cell, %rank, 4, %at;
      mad.lo.u32 %new, %sum, 4, 1;
      $publish
      mov.b32 %k, 0;
      mov.b32 %j, %rank;
    BACK:
      setp.eq.u32 %p, %j, 0;
      @%p bra KNOWN;
      sub.u32 %j, %j, 1;
      mad.wide.u32 %cell, %j, 4, %at;)");
  P.spin("$poll\nsetp.ne.u32 %ok, %seen, 0;");
  P.emit(R"(
      and.b32 %a, %seen, ~3;
      add.u32 %k, %k, %a;
      and.b32 %a, %seen, 2;
      setp.eq.u32 %p, %a, 0;
      @%p bra BACK;
    KNOWN:
      mad.wide.u32 %cell, %rank, 4, %at;
      mad.lo.u32 %new, %sum, 4, %k;
      or.b32 %new, %new, 2;
      $publish
      mov.b32 %v, %k;
      $mix)");
  return P.finish([](Team &T) {
    uint32_t Before = 0;
    for (Thread *Member : T.Members)
      Member->mix(std::exchange(Before, Before + 4 * Member->Sum));
  });
}

/// A chain of warps or blocks, each of which goes round one loop, with a vote
/// or a barrier in it, until all of its threads have seen their flags.
Effect writeJointPoll(Phase &P) {
  bool OfBlocks = P.canUseBarriers() && P.W.extent(Blocks) > 1;
  P.formTeams({OfBlocks ? Blocks : Warps}, {});
  P.allocate(2 * (P.maxSize() + 1));
  if (OfBlocks) {
    P.set("barrier", P.chooseBarrier(/*NeedsCount=*/false));
    P.set("bar", P.barrierOpcode(/*IsAligned=*/true));
    P.set("agree", "$bar.red.and.pred %ok, $barrier, %p;");
  } else {
    P.set("agree", "vote.sync.all.pred %ok, %p, $members;");
  }
  P.set("step", 8U);
  P.emit("mad.wide.u32 %cell, %rank, $step, %at;");
  P.spin("$poll\nsetp.eq.u32 %p, %seen, %rank;\n$agree");
  P.emit("$acquire");
  return passOn(P);
}

} // namespace ptx2ir::synchro
