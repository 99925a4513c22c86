//===- Generate.cpp - Composing phases into a kernel ----------------------===//

#include "Held.h"
#include "Phase.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::synchro {

namespace {

enum Need : unsigned {
  /// It has polls, fences, collectives or counts, so gangs will be warps.
  ShowsWarps = 1,
  UsesBarriers = 2,
  UsesMbarriers = 4,
  KeepsStep = 8,
  Exits = 16,
};

struct PhaseKind {
  StringRef Name;
  Effect (*Write)(Phase &);
  unsigned Weight, Needs;
};

constexpr PhaseKind PhaseKinds[] = {
    {"lock", writeLock, 6, ShowsWarps},
    {"semaphore", writeSemaphore, 2, ShowsWarps},
    {"collection", writeCollection, 1, ShowsWarps},
    {"queue", writeQueue, 2, ShowsWarps},
    {"hash-insert", writeHashInsert, 2, ShowsWarps},
    {"retry", writeRetry, 2, ShowsWarps},
    {"chain", writeChain, 2, ShowsWarps},
    {"rally", writeRally, 2, ShowsWarps},
    {"solve", writeSolve, 2, ShowsWarps},
    {"counter", writeCounter, 2, ShowsWarps},
    {"look-back", writeLookBack, 2, ShowsWarps},
    {"joint-poll", writeJointPoll, 2, ShowsWarps},
    {"exchange", writeExchange, 3, 0},
    {"barrier-reduction", writeBarrierReduction, 2, UsesBarriers},
    {"hand-over", writeHandOver, 2, ShowsWarps | UsesBarriers},
    {"collective", writeCollective, 2, ShowsWarps},
    {"exits", writeExits, 12, UsesBarriers | Exits},
    {"mbarrier-rounds", writeMbarrierRounds, 2, ShowsWarps | UsesMbarriers},
    {"mbarrier-pipeline", writeMbarrierPipeline, 2, ShowsWarps | UsesMbarriers},
    {"warp-scan", writeWarpScan, 1, ShowsWarps | KeepsStep},
    {"warp-broadcast", writeWarpBroadcast, 3,
     ShowsWarps | UsesBarriers | KeepsStep}};

class Generator {
public:
  Generator(uint64_t Seed, const StringSet<> &Without)
      : W(Seed, Without), Random(W.Random) {}

  Program generate();

private:
  void chooseLaunch();
  bool fits(const PhaseKind &Kind, const Scope &S) const;
  Effect writePhase(const Scope &S, ArrayRef<StringRef> Among = {});
  Effect writeBranch(const Scope &S, unsigned Phases);
  Effect writeLoop(const Scope &S, unsigned Phases);
  Effect writeCode(const Scope &S, unsigned Phases);
  Effect hold(const Scope &S, unsigned Count, StringRef Type,
              function_ref<Effect()> WriteBody);
  Effect stepHeldValues();
  Axis chooseAxis();
  std::string writeKernel(const Scope &Top, StringRef Body);

  Writer W;
  random::Dice &Random;
  std::vector<HeldValue> Held;
  unsigned HeldCount = 0, PhaseCount = 0, LabelCount = 0;
  /// Whether the kernel stays small enough for a gang of two warps.
  bool IsSmall = false;
};

} // namespace

static Effect inOrder(std::vector<Effect> Effects) {
  return [Effects = std::move(Effects)](Host &H, Reach &R) {
    for (const Effect &E : Effects)
      E(H, R);
  };
}

bool Generator::fits(const PhaseKind &Kind, const Scope &S) const {
  // An mbarrier phase takes at most this much for each turn.
  constexpr unsigned MbarrierBytes = 6 << 10, MaxSharedBytes = 48 << 10;
  unsigned Lacking = 0;
  if (W.HidesWarps)
    Lacking |= ShowsWarps;
  if (!W.canUseBarriers(S))
    Lacking |= UsesBarriers;
  if (W.SM < 80 || W.SharedBytes + S.Turns * MbarrierBytes > MaxSharedBytes)
    Lacking |= UsesMbarriers;
  if (!W.allows(Lockstep))
    Lacking |= KeepsStep;
  if (!W.ExitAxis || is_contained(S.IsWhole, false))
    Lacking |= Exits;
  return W.allows(Kind.Name) && !(Kind.Needs & Lacking);
}

Effect Generator::writePhase(const Scope &S, ArrayRef<StringRef> Among) {
  SmallVector<const PhaseKind *> Choices;
  for (const PhaseKind &Kind : PhaseKinds)
    if (fits(Kind, S) && (Among.empty() || is_contained(Among, Kind.Name)))
      Choices.append(Kind.Weight, &Kind);
  if (Choices.empty())
    return inOrder({});
  const PhaseKind &Kind = *Random.pick(Choices);
  W.Result.Features.insert(Kind.Name);
  std::string Name = formatv("phase {0} ({1})", ++PhaseCount, Kind.Name);
  Phase P(W, S, Name);
  std::vector<Effect> Effects = {Kind.Write(P)};

  // A record of the sums shows which phase went wrong.
  if (!IsSmall && Random.percent(60)) {
    unsigned Row = W.addOutput("the sum after " + Name, /*ForEachThread=*/true);
    W.emit(formatv("st.global.u32 [%mine+{0}], %sum;", 4 * Row).str());
    Effects.emplace_back([this, Row](Host &H, Reach &R) {
      for (const Thread &T : H.threads(R))
        H.Output[Row + W.indexInGrid(T)] = T.Sum;
    });
  }
  // Lanes that a wait has parted must be able to meet again.
  if (Among.empty() && Kind.Needs == ShowsWarps && Random.percent(30))
    Effects.push_back(writePhase(S, {"collective", "warp-scan"}));
  return inOrder(std::move(Effects));
}

Axis Generator::chooseAxis() {
  // The rest would keep the whole block from meeting.
  if (W.HidesWarps)
    return Blocks;
  SmallVector<Axis> Choices(2, Lanes);
  for (Axis A : {Warps, Warps, Blocks})
    if (W.extent(A) > 1)
      Choices.push_back(A);
  return Random.pick(Choices);
}

Effect Generator::stepHeldValues() {
  std::vector<Effect> Effects;
  for (const HeldValue &Value : Held)
    if (W.HidesWarps || Random.percent(60))
      Effects.push_back(Value.step());
  return inOrder(std::move(Effects));
}

Effect Generator::writeBranch(const Scope &S, unsigned Phases) {
  Axis A = chooseAxis();
  // The indices below Limit, or else those in a pattern.
  unsigned Limit = Random.pick({0U, 0U, 1U, 1 + Random.below(W.extent(A))});
  uint32_t Taken = Limit ? maskTrailingOnes<uint32_t>(Limit)
                         : Random.pick<uint32_t>({0x55555555, 0xfffffffe,
                                                  uint32_t(Random.bits())});
  unsigned Label = LabelCount++;
  W.emit(Limit ? formatv("setp.lt.u32 %p, {0}, {1};", indexOf(A), Limit).str()
               : formatv("bfe.u32 %a, {0}, {1}, 1;\nsetp.ne.u32 %p, %a, 0;",
                         Taken, indexOf(A))
                     .str());
  auto WriteSide = [&](uint32_t Mask, unsigned Count) -> Effect {
    Scope Inner = S;
    Inner.IsWhole[A] = false;
    Inner.Masks[A] = W.addRegister("b32", "mask");
    W.emit(formatv("and.b32 {0}, {1}, {2};", Inner.Masks[A], S.Masks[A], Mask)
               .str());
    Effect Side = inOrder({writeCode(Inner, Count), stepHeldValues()});
    return [=](Host &H, Reach R) {
      R.Masks[A] &= Mask;
      Side(H, R);
    };
  };
  unsigned Others = Random.below(Phases);
  W.emit(formatv("@!%p bra ELSE{0};", Label).str());
  Effect Then = WriteSide(Taken, Phases - Others);
  W.emit(formatv("bra FI{0};\nELSE{0}:", Label).str());
  Effect Else = WriteSide(~Taken, Others);
  W.emit(formatv("FI{0}:", Label).str());
  return inOrder({Then, Else});
}

/// In a divergent loop, the threads that go round again are those in a pattern
/// that shifts along one axis.
Effect Generator::writeLoop(const Scope &S, unsigned Phases) {
  unsigned Trips = S.Turns == 1 ? 2 + Random.below(2) : 2;
  Axis A = chooseAxis();
  bool Diverges = Random.percent(40);
  uint32_t Pattern = Random.bits();
  Pattern |= Random.bits();

  Scope Inner = S;
  Inner.Turn = W.addRegister("b32", "turn");
  Inner.Turns *= Trips;
  std::string Trip = W.addRegister("b32", "trip"), Bound = W.disguise(Trips);
  if (Diverges) {
    Inner.WarpsMayLap |= A == Warps && S.Turns > 1;
    Inner.IsWhole[A] = false;
    Inner.Masks[A] = W.addRegister("b32", "mask");
    W.emit("mov.b32 " + Inner.Masks[A] + ", " + S.Masks[A] + ";");
  }
  unsigned Label = LabelCount++;
  W.emit(formatv("mov.b32 {0}, 0;\nLOOP{1}:\nmad.lo.u32 {2}, {3}, {4}, {0};",
                 Trip, Label, Inner.Turn, S.Turn, Trips)
             .str());
  Effect Body = inOrder({writeCode(Inner, Phases), stepHeldValues()});
  W.set("trip", Trip);
  W.set("bound", Bound);
  W.set("pattern", Pattern);
  W.set("mask", Inner.Masks[A]);
  W.set("index", indexOf(A));
  W.emit("add.u32 $trip, $trip, 1;\nsetp.lt.u32 %p, $trip, $bound;");
  if (Diverges)
    W.emit(R"(shr.u32 %a, $pattern, $trip;
              and.b32 $mask, $mask, %a;
              bfe.u32 %a, $mask, $index, 1;
              setp.ne.and.u32 %p, %a, 0, %p;)");
  W.emit(formatv("@%p bra LOOP{0};", Label).str());

  return [=](Host &H, Reach &R) {
    Reach Inside = R;
    for (unsigned Done : seq(Trips)) {
      Inside.Turn = R.Turn * Trips + Done;
      Body(H, Inside);
      if (Diverges)
        Inside.Masks[A] &= Pattern >> (Done + 1);
    }
    if (!Diverges)
      R.Masks = Inside.Masks;
  };
}

Effect Generator::hold(const Scope &S, unsigned Count, StringRef Type,
                       function_ref<Effect()> WriteBody) {
  std::vector<Effect> Effects;
  for (unsigned I = 0; I != Count; ++I)
    Effects.push_back(Held.emplace_back(W, HeldCount++, Type).define(S));
  Effects.push_back(WriteBody());
  for (unsigned I = 0; I != Count; ++I) {
    Effects.push_back(Held.back().check());
    Held.pop_back();
  }
  return inOrder(std::move(Effects));
}

Effect Generator::writeCode(const Scope &S, unsigned Phases) {
  std::vector<Effect> Effects;
  while (Phases) {
    unsigned Count = 1, Choice = Random.below(100);
    Effects.push_back(hold(S, IsSmall ? 0 : Random.below(3), "", [&] {
      if (Choice >= 35 || (Choice < 12 && S.Turns > 3))
        return writePhase(S);
      Count += Random.below(Phases);
      return Choice < 12 ? writeLoop(S, Count) : writeBranch(S, Count);
    }));
    Phases -= Count;
  }
  return inOrder(std::move(Effects));
}

/// At most 4 blocks of 8 warps, which the occupancy functions promise will be
/// resident even with one host thread.
void Generator::chooseLaunch() {
  Program &P = W.Result;
  P.Key = uint32_t(Random.bits()) | 1;
  if (W.HidesWarps)
    P.Block = Random.pick<Dim3>({{64}, {128}, {128}, {192}, {32, 4}, {16, 8}});
  else if (Random.percent(55))
    P.Block = Random.pick<Dim3>(
        {{32}, {64}, {64}, {96}, {128}, {256}, {32, 2}, {16, 4}, {8, 4, 3}});
  else
    P.Block = Random.pick<Dim3>(
        {{1}, {2}, {7}, {16}, {33}, {48}, {65}, {100}, {5, 3, 3}, {11, 7}});
  P.Grid = P.Block.volume() > 128
               ? Dim3{1 + Random.below(2)}
               : Random.pick<Dim3>({{1}, {1}, {2}, {2}, {3}, {4}, {2, 2}});
  W.SM = Random.pick({W.allows(Lockstep) ? 60 : 70, 75, 80, 80, 80, 90, 90});
  if (W.SM < 70)
    P.Features.insert(Lockstep);
  Axis A = Random.pick({Lanes, Warps});
  if (W.allows(ExitOrder) && W.extent(A) > 1 &&
      Random.percent(W.HidesWarps ? 70 : 40))
    W.ExitAxis = A;
}

std::string Generator::writeKernel(const Scope &Top, StringRef Body) {
  const Program &P = W.Result;
  W.set("declarations", W.Declarations);
  W.set("bytes", std::max(W.SharedBytes, 16U));
  W.set("threads", W.blockSize());
  W.emit(R"(
      .shared .align 16 .b8 arena[$bytes];
      .reg .pred %p, %q, %ok;
      .reg .b32 %key, %zero, %thread, %lane, %warp, %block, %sum;
      .reg .b32 %lanes, %warps, %blocks, %lane_rank, %warp_rank, %block_rank;
      .reg .b32 %side, %rank, %size, %seen, %new, %ticket, %tries, %shadow;
      .reg .b32 %a, %b, %c, %i, %j, %k, %v, %unused;
      .reg .b64 %out, %mine, %scratch, %at, %cell, %slot, %state, %patience;
      $declarations
      ld.param.u64 %out, [out];
      ld.param.u64 %scratch, [scratch];
      cvta.to.global.u64 %out, %out;
      cvta.to.global.u64 %scratch, %scratch;
      ld.param.u32 %key, [key];
      ld.param.u32 %zero, [zero];
      mov.u32 %thread, %tid.x;
      mov.u32 %block, %ctaid.x;)");
  auto AddDimension = [&](StringRef Index, StringRef Special, unsigned Stride) {
    W.emit(formatv("mov.u32 %a, {0};\nmad.lo.u32 {1}, %a, {2}, {1};", Special,
                   Index, Stride)
               .str());
  };
  if (P.Block.Y > 1)
    AddDimension("%thread", "%tid.y", P.Block.X);
  if (P.Block.Z > 1)
    AddDimension("%thread", "%tid.z", P.Block.X * P.Block.Y);
  if (P.Grid.Y > 1)
    AddDimension("%block", "%ctaid.y", P.Grid.X);
  W.emit(
      Random.pick({"mov.u32 %lane, %laneid;", "and.b32 %lane, %thread, 31;"}));
  W.emit(R"(shr.u32 %warp, %thread, 5;
            mad.lo.u32 %a, %block, $threads, %thread;
            mad.wide.u32 %mine, %a, 4, %out;
            mad.lo.u32 %sum, %a, 2654435761, %key;)");
  for (Axis A : AllAxes)
    W.emit(formatv("mov.b32 {0}, {1};", Top.Masks[A],
                   maskTrailingOnes<uint32_t>(W.extent(A)))
               .str());
  if (W.SharedBytes)
    W.emit(R"(
        shl.b32 %i, %thread, 2;
        mov.u32 %j, arena;
      CLEAR:
        setp.lt.u32 %p, %i, $bytes;
        add.u32 %a, %j, %i;
        @%p st.shared.u32 [%a], 0;
        add.u32 %i, %i, 4 * $threads;
        @%p bra CLEAR;
        bar.sync 0;)");
  return formatv(R"(.version 8.0
.target sm_{0}
.address_size 64

.visible .entry synchronize(.param .u64 out, .param .u64 scratch,
                            .param .u32 key, .param .u32 zero)
{{
{1}{2}}
)",
                 W.SM, W.takeText(), Body);
}

Program Generator::generate() {
  // Gangs are narrower than a warp if a loop carries many values, and wider in
  // a small kernel whose loops carry few.
  W.HidesWarps = Random.percent(20);
  IsSmall = W.HidesWarps && Random.percent(55);
  chooseLaunch();
  W.addOutput("the final sum", /*ForEachThread=*/true);
  W.set("mix", "mad.lo.u32 %sum, %sum, 16777619, %v;");
  W.set("report", "st.global.u32 [%mine], %sum;");
  Scope Top;
  Reach All;
  for (Axis A : AllAxes) {
    Top.Masks[A] = W.addRegister("b32", "mask");
    All.Masks[A] = maskTrailingOnes<uint32_t>(W.extent(A));
  }

  unsigned Phases = 1 + Random.below(W.HidesWarps ? 2 : 4);
  Effect Run =
      W.HidesWarps && !IsSmall
          ? hold(Top, 10, "f64", [&] { return writeLoop(Top, Phases); })
          : hold(Top, IsSmall ? 0 : Random.below(4), "",
                 [&] { return writeCode(Top, Phases); });
  W.emit("END:\n$report\nret;");
  Program &P = W.Result;
  P.Text = writeKernel(Top, W.takeText());

  Host H;
  H.Output.resize(P.Meanings.size());
  for (unsigned Block : seq(W.extent(Blocks)))
    for (unsigned Index : seq(W.blockSize())) {
      Thread &T = H.Threads.emplace_back();
      T.Place = {Index % 32, Index / 32, Block};
      T.Sum = W.indexInGrid(T) * 2654435761U + P.Key;
      T.Held.resize(HeldCount);
    }
  Run(H, All);
  for (const Thread &T : H.Threads)
    H.Output[W.indexInGrid(T)] = T.Sum;
  P.Expected = std::move(H.Output);
  return std::move(P);
}

std::vector<StringRef> getFeatures() {
  std::vector<StringRef> Names = {Lockstep, WeakPolls, ExitOrder, BothSides};
  for (const PhaseKind &Kind : PhaseKinds)
    Names.push_back(Kind.Name);
  return Names;
}

Program generate(uint64_t Seed, const StringSet<> &Without) {
  return Generator(Seed, Without).generate();
}

} // namespace ptx2ir::synchro
