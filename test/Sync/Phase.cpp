//===- Phase.cpp - Teams, their memory, and the ways to wait --------------===//

#include "Phase.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

using namespace llvm;

namespace ptx2ir::synchro {

std::vector<uint32_t> Team::sums() const {
  std::vector<uint32_t> Sums;
  for (const Thread *T : Members)
    Sums.push_back(T->Sum);
  return Sums;
}

void Team::mix(uint32_t Value) const {
  for (Thread *T : Members)
    T->mix(Value);
}

void Team::mixNext() const {
  std::vector Sums = sums();
  for (auto [Rank, T] : enumerate(Members))
    T->mix(Sums[(Rank + 1) % size()]);
}

void Team::mixItemsOfFirst(unsigned Items) const {
  for (Thread *T : drop_begin(Members))
    for (unsigned Item : seq(Items))
      T->mix(Members[0]->Sum + Item);
}

static std::string maskOf(Axis A) { return indexOf(A).str() + "s"; }

Phase::Phase(Writer &W, const Scope &Around, std::string Name)
    : W(W), Random(W.Random), Around(Around), Name(std::move(Name)),
      Tally(W.addOutput("the tally of " + this->Name, false)) {
  emit("// " + this->Name + "\n{");
  set("tally", "red.global.add.u32 [%out+" + utostr(4 * Tally) + "], %v;");
  set("turn", Around.Turn);
  for (Axis A : AllAxes)
    emit("mov.b32 " + maskOf(A) + ", " + Around.Masks[A] + ";");
}

unsigned Phase::maxSize() const {
  unsigned Size = 1;
  for (Axis A : Along)
    Size *= W.extent(A);
  return Size;
}

/// Only the last warp can lack lanes, and it lacks the last of them, so ranks
/// are dense if they count as though it didn't.
void Phase::emitRanks() {
  for (Axis A : AllAxes) {
    set("index", indexOf(A));
    bool IsDense =
        Around.IsWhole[A] && W.ExitAxis != A && !(Split && A == Along.back());
    if (spans(A))
      emit(IsDense ? "mov.b32 $index_rank, $index;" : R"(
          shl.b32 %a, -1, $index;
          not.b32 %a, %a;
          and.b32 %a, %a, )" + maskOf(A) + R"(;
          popc.b32 $index_rank, %a;)");
  }

  unsigned LastWarp = set("lastWarp", W.extent(Warps) - 1);
  set("lastLanes", maskTrailingOnes<uint32_t>(W.blockSize() - 32 * LastWarp));
  bool IsRagged = LastWarp && W.blockSize() % 32;
  emit(spans(Lanes) ? "mov.b32 %rank, %lane_rank;\npopc.b32 %size, %lanes;"
                    : "mov.b32 %rank, 0;\nmov.b32 %size, 1;");
  // %b is how many of the team would be in the last warp.
  if (IsRagged)
    emit(spans(Lanes) ? "and.b32 %b, %lanes, $lastLanes;\npopc.b32 %b, %b;"
                      : "bfe.u32 %b, $lastLanes, %lane, 1;");
  if (spans(Warps)) {
    emit(R"(mad.lo.u32 %rank, %warp_rank, %size, %rank;
            popc.b32 %a, %warps;)");
    emit(IsRagged ? R"(sub.u32 %b, %b, %size;
                       bfe.u32 %c, %warps, $lastWarp, 1;
                       mul.lo.u32 %size, %size, %a;
                       mad.lo.u32 %size, %b, %c, %size;)"
                  : "mul.lo.u32 %size, %size, %a;");
  } else if (IsRagged) {
    emit(R"(setp.eq.u32 %p, %warp, $lastWarp;
            selp.b32 %size, %b, %size, %p;)");
  }
  if (spans(Blocks))
    emit(R"(mad.lo.u32 %rank, %block_rank, %size, %rank;
            popc.b32 %a, %blocks;
            mul.lo.u32 %size, %size, %a;)");
  if (IsReversed)
    emit("not.b32 %rank, %rank;\nadd.u32 %rank, %rank, %size;");
}

void Phase::formTeams(const Axes &NewAxes, TeamOptions Options) {
  Along = NewAxes;
  IsReversed = Options.MayReverse && Random.percent(50);
  if (Options.MaySplit && !W.HidesWarps && W.extent(Along.back()) > 2 &&
      Random.percent(25))
    Split = Random.pick<uint32_t>({0xaaaaaaaa, 0xffff0003, 0x0ff00ffc});
  emit(formatv("// Teams along {0}{1}{2}", join(map_range(Along, maskOf), " "),
               IsReversed ? ", reversed" : "", Split ? ", split" : "")
           .str());
  if (Split) {
    set("split", Split);
    set("index", indexOf(Along.back()));
    set("mask", maskOf(Along.back()));
    emit(R"(bfe.u32 %side, $split, $index, 1;
            sub.u32 %a, %side, 1;
            xor.b32 %a, %a, $split;
            and.b32 $mask, $mask, %a;)");
  }
  bool HasAllLanes = Around.IsWhole[Lanes] && !(Split && Along.back() == Lanes);
  set("members", HasAllLanes && Random.percent(70) ? "-1" : "%lanes");
  emitRanks();
}

void Phase::formAnyTeams(Axis Last) {
  Axes Chosen;
  for (Axis A : AllAxes)
    if (A <= Last && W.extent(A) > 1 && Random.percent(55))
      Chosen.push_back(A);
  formTeams(Chosen.empty() ? Axes{Lanes} : Chosen, {});
}

void Phase::formMeetingTeams() {
  if (W.HidesWarps || (canUseBarriers() && Random.percent(75)))
    return formTeams(Random.pick<Axes>({{Lanes, Warps}, {Warps}}), {});
  formTeams({Lanes}, {});
}

void Phase::allocate(unsigned Words, bool MustBeShared) {
  // Leaves room for the phases that have no choice, within what lets four
  // blocks be resident.
  constexpr unsigned SharedBudget = 16 << 10;
  unsigned Stride = set("stride", unsigned(alignTo(4 * Words, 16)));
  unsigned Copies = Around.Turns;
  emit("mov.b32 %a, $turn;");
  auto Multiply = [&](unsigned Count, StringRef Index) {
    emit(formatv("mad.lo.u32 %a, %a, {0}, {1};", Count, Index).str());
    Copies *= Count;
  };
  if (Split)
    Multiply(2, "%side");
  for (Axis A : {Warps, Lanes})
    if (!spans(A))
      Multiply(W.extent(A), indexOf(A));

  bool IsShared =
      MustBeShared || (!spans(Blocks) && Random.percent(60) &&
                       W.SharedBytes + Copies * Stride <= SharedBudget);
  if (!IsShared && !spans(Blocks))
    Multiply(W.extent(Blocks), "%block");
  unsigned &Used = IsShared ? W.SharedBytes : W.Result.ScratchBytes;
  set("offset", std::exchange(Used, Used + Copies * Stride));
  emit(IsShared ? "mov.u64 %at, arena;" : "mov.u64 %at, %scratch;");
  emit(R"(mad.wide.u32 %at, %a, $stride, %at;
          add.u64 %at, %at, $offset;)");
  set("space", IsShared ? ".shared" : ".global");
  if (Random.percent(30)) {
    emit("cvta$space.u64 %at, %at;");
    set("space", "");
  }
  chooseAccesses(IsShared);
}

void Phase::chooseAccesses(bool IsShared) {
  bool IsLocal = !spans(Blocks) && Random.percent(70);
  set("scope", IsLocal ? ".cta" : ".gpu");
  set("fence", W.SM >= 70 && Random.percent(50) ? "fence.acq_rel$scope;"
               : IsLocal                        ? "membar.cta;"
                                                : "membar.gl;");
  SmallVector<StringRef> Polls = {
      "ld.volatile$space.u32 %seen, [%cell];",
      "ld.volatile$space.u32 %seen, [%cell];",
      Random.pick({"atom$space.add.u32 %seen, [%cell], 0;",
                   "atom$space.or.b32 %seen, [%cell], %zero;",
                   "atom$space.cas.b32 %seen, [%cell], -1, -1;"})};
  SmallVector<StringRef> Publishes = {
      "$fence\nst.volatile$space.u32 [%cell], %new;",
      "$fence\natom$space.exch.b32 %unused, [%cell], %new;"};
  if (W.SM >= 70) {
    Polls.append({"ld.acquire$scope$space.u32 %seen, [%cell];",
                  "ld.relaxed$scope$space.u32 %seen, [%cell];"});
    Publishes.append({"st.release$scope$space.u32 [%cell], %new;",
                      "$fence\nst.relaxed$scope$space.u32 [%cell], %new;"});
  }
  if (W.allows(WeakPolls) && !W.HidesWarps && Random.percent(20)) {
    IsWeak = true;
    Polls = {"$fence\nld$space.u32 %seen, [%cell];"};
    if (W.SM >= 70)
      Polls.push_back("nanosleep.u32 20;\nld$space.u32 %seen, [%cell];");
    if (!IsShared)
      Polls.append({"ld$space.cv.u32 %seen, [%cell];",
                    "ld$space.cg.u32 %seen, [%cell];"});
    Publishes.push_back("$fence\nst$space.u32 [%cell], %new;\n$fence");
  }
  StringRef Poll = set("poll", Random.pick(Polls));
  set("acquire", Poll.contains("acquire") ? "" : "$fence");
  set("publish", Random.pick(Publishes));
}

/// The number of tries depends on the schedule, so each way of counting them
/// keeps two counts, and mixes in their difference.
void Phase::chooseBackOff() {
  auto Choose = [&](StringRef Before, StringRef Between, StringRef After) {
    set("before", Before);
    set("between", Between);
    set("after", After);
  };
  switch (Random.below(W.SM >= 70 ? 10 : 7)) {
  case 0:
    return Choose("mov.b32 %tries, 0;\nmov.b32 %shadow, %sum;",
                  "add.u32 %tries, %tries, 1;\nadd.u32 %shadow, %shadow, %key;",
                  R"(mad.lo.u32 %v, %tries, %key, %sum;
                     xor.b32 %v, %v, %shadow;
                     add.u32 %sum, %sum, %v;)");
  case 1:
    // Memory changes all the while, though nothing gets anywhere.
    return Choose("mov.b32 %tries, 0;",
                  "add.u32 %tries, %tries, 1;\nmov.b32 %v, 1;\n$tally",
                  "neg.s32 %v, %tries;\n$tally");
  case 2:
    return Choose("mov.b64 %patience, 0;",
                  R"(add.u64 %patience, %patience, 1;
                     setp.gt.u64 %q, %patience, 0xffffffffff;
                     @%q trap;)",
                  "");
  case 7:
    return Choose("", "nanosleep.u32 30;", "");
  case 8:
    return Choose("mov.b32 %tries, 8;", R"(nanosleep.u32 %tries;
                                           shl.b32 %tries, %tries, 1;
                                           min.u32 %tries, %tries, 256;)",
                  "");
  case 9:
    return Choose("", R"(add.u32 %tries, %zero, 2;
                       DOZE:
                         nanosleep.u32 10;
                         sub.u32 %tries, %tries, 1;
                         setp.ne.u32 %q, %tries, 0;
                         @%q bra DOZE;)",
                  "");
  default:
    return Choose("", "", "");
  }
}

void Phase::spin(StringRef Try, StringRef Then) {
  if (IsWeak)
    W.Result.Features.insert(WeakPolls);
  chooseBackOff();
  set("try", "{\n" + Try.str() + "\n}");
  set("then", Then);
  set("loop", Random.pick({R"(SPIN:
                                $try
                                @%ok bra DONE;
                                $between
                                bra SPIN;
                              DONE:
                                $then)",
                           R"(SPIN:
                                $between
                                $try
                                @!%ok bra SPIN;
                                $then)",
                           R"(  $try
                                @%ok bra DONE;
                              SPIN:
                                $between
                                $try
                                @!%ok bra SPIN;
                              DONE:
                                $then)",
                           R"(SPIN:
                                $try
                                @!%ok bra FAILED;
                                $then
                              FAILED:
                                $between
                                @!%ok bra SPIN;)"}));
  // A check that uses %sum must not see what Then mixes in.
  assert(!Then.contains("$mix"));
  emit("{\n$before\n$loop\n$after\n}");
}

void Phase::await(StringRef Comparison, StringRef Operand) {
  spin(formatv("$poll\nsetp.{0}.u32 %ok, %seen, {1};", Comparison, Operand)
           .str());
  emit("$acquire");
}

std::string Phase::chooseBarrier(bool NeedsCount, bool MayCount) {
  if (W.HidesWarps)
    return "0";
  bool IsSplit = Split && Along.back() == Warps;
  NeedsCount |= IsSplit || !Around.IsWhole[Warps];
  if (!NeedsCount && (!MayCount || Random.percent(50)))
    return Random.percent(80) ? "0" : W.disguise(W.NextBarrier++);

  std::string Number = utostr(W.NextBarrier);
  if (IsSplit || Random.percent(30)) {
    std::string Register = W.addRegister("b32", "barrier");
    emit(formatv("add.u32 {0}, {1}, {2};", Register,
                 IsSplit ? "%side" : "%zero", Number)
             .str());
    Number = Register;
  }
  W.NextBarrier += 1 + IsSplit;
  // The last warp doesn't count once all of its lanes have exited.
  std::string Count = set("count", W.addRegister("b32", "count"));
  emit(R"(and.b32 %a, %lanes, $lastLanes;
          setp.eq.u32 %p, %a, 0;
          selp.b32 %a, ~(1 << $lastWarp), -1, %p;
          and.b32 %a, %a, %warps;
          popc.b32 %a, %a;
          shl.b32 $count, %a, 5;)");
  return Number + ", " + Count;
}

StringRef Phase::barrierOpcode(bool IsAligned) {
  return IsAligned && Random.percent(65) ? "bar" : "barrier";
}

std::string Phase::meeting(bool IsAligned) {
  if (!spans(Warps))
    return "bar.warp.sync $members;";
  std::string Operands = chooseBarrier(/*NeedsCount=*/false);
  return barrierOpcode(IsAligned).str() + ".sync " + Operands + ";";
}

bool Phase::chooseBothSides() {
  bool OnBoth = W.SM >= 70 && Random.percent(35) && W.allows(BothSides);
  if (OnBoth)
    W.Result.Features.insert(BothSides);
  return OnBoth;
}

/// The sides differ, or LLVM would merge them, but come to the same.
void Phase::emitOnSides(StringRef Text, bool OnBoth) {
  if (!OnBoth)
    return emit(Text);
  set("side", Text);
  set("pattern", Random.pick<uint32_t>({1, 0x55555555, 0xffff, 0x7ffffffe}));
  emit(R"({
      bfe.u32 %a, $pattern, %lane, 1;
      setp.ne.u32 %p, %a, 0;
      @%p bra OTHER;
      add.u32 %sum, %sum, %zero;
      $side
      xor.b32 %sum, %sum, %zero;
      bra JOIN;
    OTHER:
      or.b32 %sum, %sum, %zero;
      $side
      sub.u32 %sum, %sum, %zero;
    JOIN:
    })");
}

unsigned Phase::chooseCount(StringRef Name, unsigned Max) {
  unsigned Count = 1 + Random.below(Max);
  set(Name, W.disguise(Count));
  return Count;
}

Effect Phase::finish(TeamEffect Each) {
  emit("}");
  return [Each = std::move(Each), Along = Along, IsReversed = IsReversed,
          Split = Split, Tally = Tally](Host &H, Reach &R) {
    std::map<std::array<unsigned, 3>, std::vector<Thread *>> Teams;
    for (Thread &T : H.threads(R)) {
      std::array Key = T.Place;
      for (Axis A : Along)
        Key[A] = A == Along.back() && (Split >> T.Place[A] & 1);
      Teams[Key].push_back(&T);
    }
    for (auto &[Key, Members] : Teams) {
      if (IsReversed)
        std::ranges::reverse(Members);
      Team T{Members, H.Output[Tally], R.Turn};
      Each(T);
    }
  };
}

} // namespace ptx2ir::synchro
