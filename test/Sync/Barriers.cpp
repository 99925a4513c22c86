//===- Barriers.cpp - Phases with barriers, collectives and exits ---------===//

#include "Phase.h"

#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace ptx2ir::synchro {

/// Each rank reads the next one's sum, round after round.
Effect writeExchange(Phase &P) {
  P.formMeetingTeams();
  P.allocate(P.maxSize());
  unsigned Rounds = P.chooseCount("rounds", 3);
  bool OnBothSides = P.chooseBothSides();
  P.set("meet", P.meeting(!OnBothSides));
  P.emit(R"(
      mad.wide.u32 %cell, %rank, 4, %at;
      add.u32 %a, %rank, 1;
      rem.u32 %a, %a, %size;
      mad.wide.u32 %slot, %a, 4, %at;
      mov.b32 %i, 0;
    ROUND:)");
  P.emitOnSides(R"(st$space.u32 [%cell], %sum;
                   $meet
                   ld$space.u32 %v, [%slot];
                   $mix)",
                OnBothSides);
  P.emit(R"($meet
            add.u32 %i, %i, 1;
            setp.lt.u32 %p, %i, $rounds;
            @%p bra ROUND;)");
  return P.finish([=](Team &T) {
    for (unsigned Round = 0; Round != Rounds; ++Round)
      T.mixNext();
  });
}

Effect writeBarrierReduction(Phase &P) {
  P.formTeams({Lanes, Warps}, {});
  bool OnBothSides = P.chooseBothSides();
  P.set("barrier", P.chooseBarrier(/*NeedsCount=*/false));
  P.set("bar", P.barrierOpcode(!OnBothSides));
  StringRef Operation = P.set("op", P.Random.pick({"popc", "and", "or"}));
  // About one thread in the block differs from the rest, unless they count.
  uint32_t Odds = P.set("odds", Operation == "popc" ? 3 : P.maxSize() | 1);
  P.set("test", Operation == "or" ? "eq" : "ne");
  P.set("reduce", Operation == "popc" ? "$bar.red.popc.u32 %v, $barrier, %q;"
                                      : R"($bar.red.$op.pred %q, $barrier, %q;
                                           selp.b32 %v, 1, 0, %q;)");
  P.emitOnSides(R"(rem.u32 %a, %sum, $odds;
                   setp.$test.u32 %q, %a, 0;
                   $reduce
                   $mix)",
                OnBothSides);
  return P.finish([=](Team &T) {
    unsigned Rare =
        count_if(T.sums(), [&](uint32_t S) { return S % Odds == 0; });
    T.mix(Operation == "popc"  ? T.size() - Rare
          : Operation == "and" ? Rare == 0
                               : Rare != 0);
  });
}

/// The first warp fills a buffer for the rest, with `bar.arrive` on both sides.
Effect writeHandOver(Phase &P) {
  P.formTeams({Warps}, {.MayReverse = false});
  P.allocate(1);
  unsigned Rounds = P.chooseCount("rounds", 4);
  P.set("full", P.chooseBarrier(/*NeedsCount=*/true));
  P.set("empty", P.chooseBarrier(/*NeedsCount=*/true));
  P.set("bar", P.barrierOpcode(/*IsAligned=*/true));
  // The last barrier keeps a warp from arriving twice if the phase repeats.
  P.emit(R"(
      mov.b32 %i, 0;
      setp.ne.u32 %p, %rank, 0;
      @%p bra CONSUME;
    PRODUCE:
      add.u32 %v, %sum, %i;
      st$space.u32 [%at], %v;
      $bar.arrive $full;
      add.u32 %i, %i, 1;
      $bar.sync $empty;
      setp.lt.u32 %p, %i, $rounds;
      @%p bra PRODUCE;
      bra OVER;
    CONSUME:
      $bar.sync $full;
      ld$space.u32 %v, [%at];
      $bar.arrive $empty;
      $mix
      add.u32 %i, %i, 1;
      setp.lt.u32 %p, %i, $rounds;
      @%p bra CONSUME;
    OVER:
      $bar.sync $full;)");
  return P.finish([=](Team &T) { T.mixItemsOfFirst(Rounds); });
}

/// The lanes of \p T whose sums pass \p Test.
static uint32_t ballot(const Team &T, function_ref<bool(uint32_t)> Test) {
  uint32_t Mask = 0;
  for (const Thread *Member : T.Members)
    Mask |= uint32_t(Test(Member->Sum)) << Member->Place[Lanes];
  return Mask;
}

Effect writeCollective(Phase &P) {
  struct Collective {
    unsigned SM;
    const char *Text;
    uint32_t (*Result)(const Team &, uint32_t Own);
  };
  static constexpr Collective Collectives[] = {
      {60, R"(brev.b32 %a, %lanes;
              clz.b32 %a, %a;
              shfl.sync.idx.b32 %v, %sum, %a, 31, $members;)",
       [](const Team &T, uint32_t) { return T[0].Sum; }},
      {60, R"(setp.lt.s32 %q, %sum, 0;
              vote.sync.ballot.b32 %v, %q, $members;)",
       [](const Team &T, uint32_t) {
         return ballot(T, [](uint32_t Sum) { return Sum >> 31; });
       }},
      {70, R"(shr.u32 %a, %sum, 30;
              match.any.sync.b32 %v, %a, $members;)",
       [](const Team &T, uint32_t Own) {
         return ballot(T, [&](uint32_t Sum) { return Sum >> 30 == Own >> 30; });
       }},
      {80, "redux.sync.max.u32 %v, %sum, $members;",
       [](const Team &T, uint32_t) { return std::ranges::max(T.sums()); }}};

  P.formTeams({Lanes}, {.MayReverse = false});
  const Collective &C = Collectives[P.Random.below(count_if(
      Collectives, [&](const Collective &C) { return C.SM <= P.W.SM; }))];
  P.emitOnSides(std::string(C.Text) + "\n$mix", P.chooseBothSides());
  return P.finish([&C](Team &T) {
    std::vector<uint32_t> Results;
    for (uint32_t Own : T.sums())
      Results.push_back(C.Result(T, Own));
    for (auto [Member, Result] : zip_equal(T.Members, Results))
      Member->mix(Result);
  });
}

/// In each round a lane or a warp writes one record, reads another and exits.
/// That releases the rest, who read the first and overwrite the second.
Effect writeExits(Phase &P) {
  Writer &W = P.W;
  Axis A = *W.ExitAxis;
  W.Result.Features.insert(ExitOrder);
  P.formTeams({A}, {.MayReverse = false, .MaySplit = false});
  unsigned Extent = W.extent(A);
  unsigned Rounds = P.chooseCount("rounds", std::min(Extent - 1, 5U));
  P.allocate(8 * Rounds);
  uint32_t Step = P.set("step", P.Random.pick({1U, -1U}));
  uint32_t First = P.set("first", P.Random.percent(40) ? P.Random.below(Extent)
                                  : Step == 1          ? 0
                                                       : Extent - 1);
  bool IsVector = P.Random.percent(50);
  P.set("type", IsVector ? ".v2.u32" : ".u32");
  P.set("loaded", IsVector ? "{%a, %v}" : "%v");
  P.set("own", IsVector ? "{%zero, %sum}" : "%sum");
  P.set("spoiled", IsVector ? "{%key, %key}" : "%key");
  if (A == Lanes && !W.HidesWarps && P.Random.percent(60)) {
    P.set("meet", P.Random.pick({"bar.warp.sync -1;",
                                 "shfl.sync.bfly.b32 %sum, %sum, 0, 31, -1;",
                                 "vote.sync.any.pred %q, %p, -1;\n"
                                 "@%q mov.b32 %sum, 0;"}));
  } else {
    // A count would be wrong once a whole warp had gone.
    P.set("barrier", P.chooseBarrier(/*NeedsCount=*/false,
                                     A == Lanes && W.blockSize() % 32 == 0));
    P.set("meet", P.barrierOpcode(A == Warps).str() + ".sync $barrier;");
  }
  P.set("index", indexOf(A));
  P.set("mask", P.Around.Masks[A]);
  P.set("farewell", R"(st$space$type [%cell], $own;
                       ld$space$type $loaded, [%cell+16];
                       $mix
                       $leave)");
  P.set("leave",
        P.Random.pick({"bra END;", "$report\nexit;", "$report\nret;"}));
  bool IsInline = P.Random.percent(50);
  P.set("inside",
        IsInline ? "@!%p bra STAY;\n$farewell\nSTAY:" : "@%p bra GO;");
  P.set("outside", IsInline ? "" : "bra OVER;\nGO:\n$farewell\nOVER:");
  P.emit(R"(
      mov.b32 %i, 0;
    ROUND:
      mad.lo.u32 %j, $turn, $rounds, %i;
      mad.lo.u32 %j, %j, $step, $first;
      mad.wide.u32 %cell, %i, 32, %at;
      setp.eq.u32 %p, $index, %j;
      $inside
      $meet
      ld$space$type $loaded, [%cell];
      st$space$type [%cell+16], $spoiled;
      $mix
      shl.b32 %a, 1, %j;
      not.b32 %a, %a;
      and.b32 $mask, $mask, %a;
      add.u32 %i, %i, 1;
      setp.lt.u32 %p, %i, $rounds;
      @%p bra ROUND;
      $outside)");

  auto Leaver = [=](unsigned Turn, unsigned Round) {
    return First + Step * (Turn * Rounds + Round);
  };
  Effect Teams = P.finish([=](Team &T) {
    for (unsigned Round : seq(Rounds)) {
      uint32_t Left = 0;
      auto Found = find_if(T.Members, [&](const Thread *Member) {
        return Member->Place[A] == Leaver(T.Turn, Round);
      });
      if (Found != T.Members.end()) {
        Left = (*Found)->Sum;
        (*Found)->mix(0);
        T.Members.erase(Found);
      }
      T.mix(Left);
    }
  });
  return [=](Host &H, Reach &R) {
    Teams(H, R);
    for (unsigned Round : seq(Rounds))
      if (uint32_t Index = Leaver(R.Turn, Round); Index < 32)
        R.Masks[A] &= ~(1U << Index);
  };
}

} // namespace ptx2ir::synchro
