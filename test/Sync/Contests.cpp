//===- Contests.cpp - Phases in which threads compete ---------------------===//
//
// Who wins depends on the schedule, but the values that are won don't, so they
// go to the tally.
//
//===----------------------------------------------------------------------===//

#include "Phase.h"

#include "llvm/ADT/Sequence.h"

#include <numeric>

using namespace llvm;

namespace ptx2ir::synchro {

static uint32_t total(const Team &T) {
  std::vector Sums = T.sums();
  return std::accumulate(Sums.begin(), Sums.end(), 0U);
}

/// The sum of the squares below \p Count.
static uint32_t sumSquares(unsigned Count) {
  return uint64_t(Count - 1) * Count * (2 * Count - 1) / 6;
}

/// Words: the lock, the next ticket, the holders so far, their total, and the
/// rank of each. All lanes load the count from one address, yet each must keep
/// its own.
Effect writeLock(Phase &P) {
  P.formAnyTeams();
  unsigned Rounds = P.chooseCount("rounds", 2);
  P.allocate(4 + Rounds * P.maxSize());
  P.set("section", R"(
      $fence
      ld$space.v2.u32 {%j, %k}, [%at+8];
      add.u32 %a, %j, 1;
      add.u32 %k, %k, %sum;
      st$space.v2.u32 [%at+8], {%a, %k};
      mad.wide.u32 %slot, %j, 4, %at;
      st$space.u32 [%slot+16], %rank;
      $publish)");
  P.emit(R"(
      mov.b32 %i, 0;
      mov.b64 %cell, %at;
      mov.b32 %new, 0;
    ROUND:)");
  StringRef Try = P.Random.pick({R"(atom$space.cas.b32 %seen, [%cell], 0, 1;
                                    setp.eq.u32 %ok, %seen, 0;)",
                                 R"(atom$space.exch.b32 %seen, [%cell], 1;
                                    setp.eq.u32 %ok, %seen, 0;)",
                                 R"($poll
                                    setp.eq.u32 %ok, %seen, 0;
                                    @%ok atom$space.or.b32 %seen, [%cell], 1;
                                    setp.eq.u32 %ok, %seen, 0;)"});
  if (P.Random.percent(30)) {
    P.emit(R"(atom$space.add.u32 %ticket, [%at+4], 1;
              add.u32 %new, %ticket, 1;)");
    Try = "$poll\nsetp.eq.u32 %ok, %seen, %ticket;";
  }
  P.spin(Try, "$section");
  P.emit(R"(
      mad.wide.u32 %slot, %j, 4, %at;
      ld$space.u32 %a, [%slot+16];
      xor.b32 %a, %a, %rank;
      mad.lo.u32 %v, %j, %j, %a;
      mad.lo.u32 %a, %size, $rounds, -1;
      setp.eq.u32 %p, %j, %a;
      @%p add.u32 %v, %v, %k;
      $tally
      add.u32 %i, %i, 1;
      setp.lt.u32 %p, %i, $rounds;
      @%p bra ROUND;)");
  return P.finish([=](Team &T) {
    T.Tally += sumSquares(Rounds * T.size()) + Rounds * total(T);
  });
}

/// Words: the units taken, the threads inside, and those that have been.
Effect writeSemaphore(Phase &P) {
  P.formAnyTeams();
  P.allocate(3);
  P.chooseCount("units", 3);
  P.emit("mov.b64 %cell, %at;\nmov.b32 %seen, 0;");
  // The second looks like a lock-free retry, as it swaps in every round.
  P.spin(P.Random.pick({R"($poll
                           setp.lt.u32 %ok, %seen, $units;
                           @!%ok bra FULL;
                           add.u32 %new, %seen, 1;
                           atom$space.cas.b32 %a, [%cell], %seen, %new;
                           setp.eq.u32 %ok, %a, %seen;
                         FULL:)",
                        R"(mov.b32 %a, %seen;
                           add.u32 %new, %a, 1;
                           min.u32 %new, %new, $units;
                           atom$space.cas.b32 %seen, [%cell], %a, %new;
                           setp.ne.u32 %ok, %a, %new;
                           setp.eq.and.u32 %ok, %seen, %a, %ok;)"}),
         R"($fence
            atom$space.add.u32 %j, [%at+4], 1;
            atom$space.add.u32 %k, [%at+8], 1;
            red$space.add.u32 [%at+4], -1;
            $fence
            red$space.add.u32 [%cell], -1;)");
  P.emit(R"(setp.lt.u32 %p, %j, $units;
            selp.b32 %v, 1, 0, %p;
            $mix
            mul.lo.u32 %v, %k, %k;
            $tally)");
  return P.finish([](Team &T) {
    T.mix(1);
    T.Tally += sumSquares(T.size());
  });
}

/// Rank 0 takes a unit from each of the others, and gives back any that wasn't
/// there. With several takers that could go on for ever under a fair schedule.
Effect writeCollection(Phase &P) {
  P.formAnyTeams();
  P.allocate(2);
  P.emit(R"(
      setp.ne.u32 %p, %rank, 0;
      @%p bra GIVE;
      mov.b32 %i, 1;
    NEXT:
      setp.eq.u32 %p, %i, %size;
      @%p bra COLLECT;)");
  P.spin(R"(atom$space.add.s32 %seen, [%at], -1;
            setp.gt.s32 %ok, %seen, 0;
            @!%ok red$space.add.s32 [%at], 1;)");
  P.emit(R"(
      add.u32 %i, %i, 1;
      bra NEXT;
    COLLECT:
      $fence
      ld$space.u32 %v, [%at+4];
      $mix
      bra OVER;
    GIVE:
      red$space.add.u32 [%at+4], %sum;
      $fence
      red$space.add.u32 [%at], 1;
    OVER:)");
  return P.finish([](Team &T) { T[0].mix(total(T) - T[0].Sum); });
}

/// A ring that even ranks fill and odd ones empty. Words: the two counters, and
/// for each slot the number of times it has been used and its item.
Effect writeQueue(Phase &P) {
  P.formAnyTeams();
  P.allocate(2 + 2 * P.set("slots", 1 + P.Random.below(4)));
  unsigned Items = P.chooseCount("items", 2);
  P.set("claim", R"(
      mad.wide.u32 %slot, %k, 4, %at;
      atom$space.add.u32 %ticket, [%slot], 1;
      rem.u32 %a, %ticket, $slots;
      mad.wide.u32 %cell, %a, 8, %at;
      add.u64 %cell, %cell, 8;
      div.u32 %ticket, %ticket, $slots;
      mad.lo.u32 %ticket, %ticket, 2, %k;
      add.u32 %new, %ticket, 1;)");
  P.set("put", "add.u32 %v, %sum, %i;\nst$space.u32 [%cell+4], %v;");
  P.set("take", "ld$space.u32 %v, [%cell+4];\nmul.lo.u32 %v, %v, %v;\n$tally");
  P.emit(R"(
      or.b32 %a, %rank, 1;
      setp.ge.u32 %p, %a, %size;
      @%p bra OVER;
      and.b32 %k, %rank, 1;
      mov.b32 %i, 0;
    ITEM:)");
  // The two kinds of thread wait in one loop, or in one each.
  bool WaitTogether = P.Random.percent(40);
  auto Wait = [&](bool Here) {
    if (!Here)
      return;
    P.emit("$claim");
    P.await("eq", "%ticket");
  };
  Wait(WaitTogether);
  P.emit("setp.ne.u32 %p, %k, 0;\n@%p bra TAKE;");
  Wait(!WaitTogether);
  P.emit("$put\nbra PASS;\nTAKE:");
  Wait(!WaitTogether);
  P.emit(R"(
      $take
    PASS:
      $publish
      add.u32 %i, %i, 1;
      setp.lt.u32 %p, %i, $items;
      @%p bra ITEM;
    OVER:)");
  return P.finish([=](Team &T) {
    for (unsigned Rank = 0; Rank + 1 < T.size(); Rank += 2)
      for (uint32_t Item : seq(Items))
        T.Tally += (T[Rank].Sum + Item) * (T[Rank].Sum + Item);
  });
}

/// Open addressing. A slot is its state (empty, being filled or full) and its
/// key. One loop both probes and waits, so its address only sometimes moves.
Effect writeHashInsert(Phase &P) {
  P.formAnyTeams();
  unsigned Keys = P.set("keys", 1 + P.Random.below(7));
  P.allocate(2 * P.set("slots", Keys + P.Random.below(2)));
  P.emit(R"(rem.u32 %k, %rank, $keys;
            mad.lo.u32 %k, %k, 6, 1;
            mul.lo.u32 %j, %k, %k;
            mov.b32 %new, 2;)");
  P.spin(R"(
      rem.u32 %j, %j, $slots;
      mad.wide.u32 %cell, %j, 8, %at;
      atom$space.cas.b32 %seen, [%cell], 0, 1;
      setp.eq.u32 %ok, %seen, 0;
      @%ok bra TRIED;
      setp.eq.u32 %p, %seen, 1;
      @%p bra TRIED;
      $fence
      ld$space.u32 %a, [%cell+4];
      setp.eq.u32 %ok, %a, %k;
      @!%ok add.u32 %j, %j, 1;
    TRIED:)",
         R"(
      setp.ne.u32 %p, %seen, 0;
      @%p bra FOUND;
      st$space.u32 [%cell+4], %k;
      $publish
      mov.b32 %v, %k;
      $tally
    FOUND:)");
  P.emit(R"(mad.wide.u32 %slot, %j, 8, %at;
            ld$space.u32 %v, [%slot+4];
            $mix)");
  return P.finish([=](Team &T) {
    for (unsigned Rank : seq(T.size())) {
      uint32_t Key = Rank % Keys * 6 + 1;
      T[Rank].mix(Key);
      T.Tally += Rank < Keys ? Key : 0;
    }
  });
}

/// A lock-free addition to a word whose low bits count the additions.
Effect writeRetry(Phase &P) {
  P.formAnyTeams();
  P.allocate(1);
  P.emit("mov.b64 %cell, %at;\nmad.lo.u32 %k, %sum, 4096, 1;");
  bool Rereads = P.Random.percent(40);
  P.emit(Rereads ? "" : P.Random.pick({"$poll", "mov.b32 %seen, 0;"}));
  P.set("reread", Rereads ? "$poll" : "");
  P.spin(R"($reread
            mov.b32 %j, %seen;
            add.u32 %new, %j, %k;
            atom$space.cas.b32 %seen, [%cell], %j, %new;
            setp.eq.u32 %ok, %seen, %j;)");
  P.emit(R"(and.b32 %j, %j, 4095;
            mul.lo.u32 %v, %j, %j;
            add.u32 %j, %j, 1;
            setp.eq.u32 %p, %j, %size;
            @%p add.u32 %v, %v, %new;
            $tally)");
  return P.finish([](Team &T) {
    T.Tally += sumSquares(T.size()) + total(T) * 4096 + T.size();
  });
}

} // namespace ptx2ir::synchro
