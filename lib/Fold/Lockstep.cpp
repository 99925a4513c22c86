//===- Lockstep.cpp - What it takes for a warp's lanes to run together ----===//
//
// For each stop, this finds where its bystanders may stand, and chooses the
// cheapest remedy that covers all that they could go on to do. A remedy is
// tested for at run time, so a doubt here costs code and never a result.
//
// Once lanes have parked, the gang is *apart*: any stop may lack the parked
// lanes, so each must be able to park too. That lasts until a stop which
// provably brings all live lanes together again. Until then its parts run one
// after the other, so where the kernel counts on lockstep they get *catch-ups*:
// stops at which all park, for the runtime to resume the earliest.
//
//===----------------------------------------------------------------------===//

#include "Lockstep.h"
#include "Marks.h"

#include "ptx2ir/Analysis/Accesses.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/Reachability.h"
#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Runtime/gangs.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

namespace ptx2ir::fold {

bool isPoll(const Instruction &I) {
  return getPrimitive(&I) == Primitive::Poll;
}

bool isStop(const Instruction &I) {
  return getWaitsFor(&I) != WaitsFor::Nobody || isWarpRoutine(&I) ||
         isPoll(I) || isCatchUp(I);
}

bool isPlainBarrier(const Value *Number, const Value *Threads) {
  const auto *Known = dyn_cast<ConstantInt>(Number);
  return Known && Known->getZExtValue() < PTX2IR_BARRIERS &&
         match(Threads, PatternMatch::m_Zero());
}

/// A bit for each kind of barrier and collective, and otherwise 0. Lanes at two
/// different stops meet only if both are of one kind.
static unsigned getKind(const Instruction &I) {
  constexpr unsigned First = to_underlying(Primitive::Barrier);
  if (isBarrier(I))
    return 1;
  unsigned Bit = isCollective(I) ? to_underlying(*getPrimitive(&I)) - First : 0;
  assert(Bit < 32 && "collectives follow the barriers in Primitives.def");
  return Bit ? 1U << Bit : 0;
}

namespace {
using BlockSet = SmallSetVector<const BasicBlock *, 4>;

/// A block that has stops.
struct Station {
  SmallVector<const Instruction *, 2> Stops;
  /// Where the gang's other lanes may stand while it runs.
  BlockSet Bystanders;
  /// Their prospects, leaving out those that are as good as exited.
  unsigned First = 0, Ever = 0;
  /// The same for the kinds of stop that they may come to.
  unsigned FirstKinds = 0, EverKinds = 0;
};

class Planner {
public:
  Planner(Function &Thread, const LaneAnalysis &Analysis,
          const FoldOptions &Options, LockstepPlan &Plan)
      : Thread(Thread), Analysis(Analysis), Regions(Analysis.regions()),
        Options(Options), Plan(Plan) {}

  void run();

private:
  bool countsOnLockstep(const Instruction &I) const;
  void findStations();
  void findBystanders(const BasicBlock *Branch);
  bool planDrain(const Instruction &Sync, const Station &Here, Stop &S);
  Stop chooseRemedy(const Instruction &I, const Station &Here);
  void chooseRemedies(Station &Here, const Prospects &Kinds);
  bool followParking(const BasicBlock *BB);
  void forEachApart(function_ref<bool(const Instruction &)> IsGoal,
                    function_ref<void(Instruction &)> Visit);
  void findOvertaking();
  void findUnsettled();

  Function &Thread;
  const LaneAnalysis &Analysis;
  const RegionTree &Regions;
  const FoldOptions &Options;
  LockstepPlan &Plan;
  MapVector<const BasicBlock *, Station> Stations;
  /// Whether lanes may meet others that stand at another stop, or at the same
  /// one in another iteration. Once they have, they may do so again wherever
  /// bystanders can ever reach the same kind of stop: those kinds are
  /// Contested. At the rest, members are together however they have been
  /// scheduled.
  bool MayCross = false;
  unsigned Contested = 0;
  /// The same, counting only the stops that may be for the whole warp.
  unsigned WhollyContested = 0;
  /// How many more instructions may be emitted again for drains.
  unsigned DrainBudget = 0;
};
} // namespace

bool Planner::countsOnLockstep(const Instruction &I) const {
  if (getPrimitive(&I) == Primitive::ActiveMask)
    return Options.Lockstep;
  return (Options.Lockstep || I.isVolatile()) && classifyAccess(I);
}

void Planner::findStations() {
  for (const BasicBlock &BB : Thread) {
    // A collective of the lanes that are here needs no others. Any other stop
    // may change which lanes those are.
    SmallPtrSet<const Value *, 2> ActiveMasks;
    for (const Instruction &I : BB)
      if (getPrimitive(&I) == Primitive::ActiveMask) {
        ActiveMasks.insert(&I);
      } else if (isStop(I) &&
                 !(isCollective(I) && ActiveMasks.contains(I.getOperand(0)))) {
        Stations[&BB].Stops.push_back(&I);
        ActiveMasks.clear();
      }
  }
}

void Planner::findBystanders(const BasicBlock *Branch) {
  auto Visit = [&](const Region &R, const Region *Label,
                   const LaneAnalysis::Frontier &Others) {
    auto AddTo = [&](const BasicBlock *BB) {
      if (auto *It = Stations.find(BB); It != Stations.end())
        for (auto [Position, Theirs] : Others)
          if (Theirs != Label)
            It->second.Bystanders.insert(Regions.order()[Position]->Entry);
    };
    if (R.Kind == Region::Block)
      AddTo(R.Entry);
    else if (R.Kind == Region::Repeat)
      for_each(Regions.loops()[R.Entry]->blocks(), AddTo);
  };
  Analysis.walkDivergence(Branch, Visit);
}

/// Fails if the bystanders' code has stops of its own, or is too much to copy.
bool Planner::planDrain(const Instruction &Sync, const Station &Here, Stop &S) {
  if (Here.Ever & (ReachSync | ReachRoutine))
    return false;
  // A drain also runs the lanes that are no members, ahead of those that are.
  auto WouldOvertake = [&](const Instruction &I) {
    return !needsWholeWarp(Sync) && countsOnLockstep(I);
  };
  ReachedBlocks Way;
  for (const BasicBlock *Start : Here.Bystanders)
    for (const BasicBlock *Next : depth_first_ext(Start, Way))
      if (Stations.contains(Next) || any_of(*Next, WouldOvertake))
        return false;

  unsigned Size = 0;
  for (const Region *R : Regions.pendingAt(Regions.regionOf(Sync.getParent())))
    if (Way.contains(R->Entry) && !Plan.Ahead.isAsGoodAsExited(R->Entry)) {
      S.Drained.push_back(R);
      for (unsigned Position : seq(R->Position, R->End))
        if (Regions.order()[Position]->Kind == Region::Block)
          Size += Regions.order()[Position]->Entry->size();
    }
  if (Size > DrainBudget)
    return false;
  DrainBudget -= Size;
  return true;
}

Stop Planner::chooseRemedy(const Instruction &I, const Station &Here) {
  if (isPoll(I)) {
    bool MaySplit = Here.First & WriteMemory;
    return {MaySplit ? Remedy::Park : Remedy::None, MaySplit};
  }
  // A warp routine faults if any lane is missing, even one that has exited.
  if (isWarpRoutine(&I) || isCatchUp(I) || !Here.Ever)
    return {};
  if (Here.FirstKinds & getKind(I)) {
    MayCross = true;
    return {Remedy::Park};
  }
  if (!(Here.First & ReachExit))
    return {Remedy::Fault};
  Stop S{Remedy::Drain};
  return planDrain(I, Here, S) ? S : Stop{Remedy::Park};
}

void Planner::chooseRemedies(Station &Here, const Prospects &Kinds) {
  for (const BasicBlock *Other : Here.Bystanders)
    if (!Plan.Ahead.isAsGoodAsExited(Other)) {
      Here.First |= Plan.Ahead.first(Other);
      Here.Ever |= Plan.Ahead.ever(Other);
      Here.FirstKinds |= Kinds.first(Other);
      Here.EverKinds |= Kinds.ever(Other);
    }
  // Past a stop, its members are here or gone.
  SmallPtrSet<const Value *, 2> Present;
  bool AllPresent = false;
  for (const Instruction *I : Here.Stops) {
    bool IsKnown = AllPresent || (isCollective(*I) &&
                                  !Present.insert(I->getOperand(0)).second);
    Plan.Stops[I] = IsKnown ? Stop() : chooseRemedy(*I, Here);
    AllPresent |= needsWholeWarp(*I);
  }
}

/// Carries the gang's being apart through \p BB. Returns whether that showed
/// anything new.
bool Planner::followParking(const BasicBlock *BB) {
  auto Known = std::tuple(Plan.Apart.size(), Contested, WhollyContested);
  bool IsApart = Plan.Apart.contains(BB);
  if (auto *It = Stations.find(BB); It != Stations.end()) {
    const Station &Here = It->second;
    // The block's latest site, if its members leave it together.
    const Instruction *Gathered = nullptr;
    for (const Instruction *I : Here.Stops) {
      Stop &S = Plan.Stops[I];
      if (!IsApart && S.How != Remedy::Park)
        continue;
      unsigned Crossing = MayCross ? Here.EverKinds & getKind(*I) : 0;
      Contested |= Crossing;
      if (Crossing && (needsWholeWarp(*I) || !isa<Constant>(I->getOperand(0))))
        WhollyContested |= Crossing;
      bool AreTogether =
          !((needsWholeWarp(*I) ? WhollyContested : Contested) & getKind(*I));
      if (Gathered && AreTogether && isCollective(*I) &&
          I->getOperand(0) == Gathered->getOperand(0)) {
        Plan.Stops[Gathered].KeepsMembers = true;
        continue;
      }
      S = {Remedy::Park, S.MaySplit, AreTogether && needsWholeWarp(*I)};
      Plan.Apart.insert_range(Here.Bystanders);
      IsApart = !S.Rejoins;
      Gathered = IsApart && AreTogether && isCollective(*I) ? I : nullptr;
    }
  }
  if (IsApart)
    Plan.Apart.insert_range(successors(BB));
  return std::tuple(Plan.Apart.size(), Contested, WhollyContested) != Known;
}

/// Visits, in each block's order, the instructions that may run while the gang
/// is apart and that are a goal or lead to one.
void Planner::forEachApart(function_ref<bool(const Instruction &)> IsGoal,
                           function_ref<void(Instruction &)> Visit) {
  ReachedBlocks LeadsToGoal;
  for (const BasicBlock &BB : Thread)
    if (any_of(BB, IsGoal))
      addReaching(&BB, LeadsToGoal);

  for (BasicBlock &BB : Thread) {
    // All those beyond the block count as one.
    unsigned GoalsAhead = count_if(BB, IsGoal) +
                          any_of(successors(&BB), [&](const BasicBlock *Next) {
                            return LeadsToGoal.contains(Next);
                          });
    bool IsApart = Plan.Apart.contains(&BB);
    for (Instruction &I : BB) {
      if (Plan.at(I).How == Remedy::Park)
        IsApart = !Plan.at(I).Rejoins;
      if (IsApart && GoalsAhead)
        Visit(I);
      GoalsAhead -= IsGoal(I);
    }
  }
}

/// Lanes must catch up before they count on lockstep. They must also do so
/// before they repeat a loop, or they would seem to be behind those still in
/// it.
void Planner::findOvertaking() {
  SmallPtrSet<const Instruction *, 16> Goals;
  auto Counts = [&](const Instruction &I) { return countsOnLockstep(I); };
  forEachApart(Counts, [&](Instruction &I) {
    if (Counts(I))
      Goals.insert(&I);
  });

  // The block in which lanes have caught up since its latest other site.
  const BasicBlock *CaughtUp = nullptr;
  auto IsGoal = [&](const Instruction &I) { return Goals.contains(&I); };
  forEachApart(IsGoal, [&](Instruction &I) {
    const BasicBlock *BB = I.getParent();
    const Loop *L = Regions.loops()[BB];
    bool Repeats = I.isTerminator() && L && L->isLoopLatch(BB);
    if (Plan.at(I).How == Remedy::Park)
      CaughtUp = isCatchUp(I) ? BB : nullptr;
    else if ((IsGoal(I) || Repeats) && std::exchange(CaughtUp, BB) != BB)
      Plan.Overtaking.push_back(&I);
  });
}

/// Lanes that differ in a uniform value can't share a vector. They must at a
/// stop that rejoins, and had better wherever the kernel may go on in lockstep.
void Planner::findUnsettled() {
  bool Polls = any_of(Plan.Stops, [](const auto &Planned) {
    return isPoll(*Planned.first) && Planned.second.How == Remedy::Park;
  });
  auto Gathers = [&](const Instruction &I) {
    const Stop &S = Plan.at(I);
    return S.Rejoins || S.KeepsMembers || isCatchUp(I) ||
           (Polls && S.How == Remedy::Park && !isPoll(I));
  };
  // Only by a wait or a crossing can a write be ordered between two parts'
  // plain loads. Any other would race with them.
  auto MayDiffer = [&](const Instruction &I) {
    const auto *Load = dyn_cast<LoadInst>(&I);
    if (!Load || !Load->isSimple())
      return I.mayReadFromMemory();
    return (Polls || MayCross || Options.Lockstep) && classifyAccess(I);
  };
  forEachApart(Gathers, [&](Instruction &I) {
    if (MayDiffer(I) && !all_of(I.users(), isVaryingMark) &&
        Analysis.isUniform(&I))
      Plan.Unsettled.push_back(&I);
  });
}

void Planner::run() {
  findStations();
  if (Stations.empty())
    return;
  for (const BasicBlock *Branch : Analysis.divergentBranches())
    findBystanders(Branch);
  DrainBudget = std::max(tuning().MinDrainBudget, Thread.getInstructionCount());
  Prospects Kinds(Thread, Analysis.lanes(), getKind);
  for (Station &Here : make_second_range(Stations))
    chooseRemedies(Here, Kinds);
  if (!Plan.needs(Remedy::Park))
    return;

  SmallVector<const Instruction *> Origins;
  for (const auto &[I, S] : Plan.Stops)
    if (S.How == Remedy::Park && !isPoll(*I))
      Origins.push_back(I);
  for (bool Changed = true; std::exchange(Changed, false);)
    for (const Region *R : Regions.order())
      if (R->Kind == Region::Block)
        Changed |= followParking(R->Entry);
  // A poll splits a gang only when lockstep has had to yield.
  if (any_of(Origins,
             [&](const Instruction *I) { return !Plan.at(*I).Rejoins; }))
    findOvertaking();
  findUnsettled();
}

LockstepPlan::LockstepPlan(Function &Thread, const LaneAnalysis &Analysis,
                           const FoldOptions &Options)
    : Ahead(Thread, Analysis.lanes()) {
  Planner(Thread, Analysis, Options, *this).run();
}

const Stop &LockstepPlan::at(const Instruction &I) const {
  static const Stop Nothing;
  auto It = Stops.find(&I);
  return It == Stops.end() ? Nothing : It->second;
}

bool LockstepPlan::needs(Remedy How) const {
  return any_of(make_second_range(Stops),
                [&](const Stop &S) { return S.How == How; });
}

void LockstepPlan::print(const Function &Thread, raw_ostream &OS) const {
  static constexpr StringLiteral Names[] = {"nothing", "fault", "drain",
                                            "park"};
  OS << "lockstep of " << Thread.getName() << ":\n";
  for (const BasicBlock &BB : Thread) {
    OS << BB.getName() << (Apart.contains(&BB) ? ": apart, " : ": ");
    printProspects(Ahead.first(&BB), OS);
    OS << '\n';
    for (const Instruction &I : BB) {
      if (is_contained(Unsettled, &I))
        OS << "  unsettled:" << I << '\n';
      if (is_contained(Overtaking, &I))
        OS << "  overtaking:" << I << '\n';
      if (!isStop(I))
        continue;
      const Stop &S = at(I);
      OS << "  " << Names[unsigned(S.How)];
      for (const Region *R : S.Drained)
        OS << ' ' << R->Entry->getName();
      OS << (S.MaySplit ? ", may split" : "") << (S.Rejoins ? ", rejoins" : "")
         << (S.KeepsMembers ? ", keeps members" : "") << ':' << I << '\n';
    }
  }
}

ThreadAnalyses::ThreadAnalyses(Function &Thread, const FoldOptions &Options)
    : Lanes(Thread, Options), Plan(Thread, Lanes, Options) {}

std::unique_ptr<ThreadAnalyses> settle(Function &Thread,
                                       const FoldOptions &Options) {
  // A read that now varies may part the lanes in new places.
  for (;;) {
    auto Known = std::make_unique<ThreadAnalyses>(Thread, Options);
    if (Known->Plan.Unsettled.empty() && Known->Plan.Overtaking.empty())
      return Known;
    for_each(make_pointee_range(Known->Plan.Unsettled), markVarying);
    for_each(make_pointee_range(Known->Plan.Overtaking), createCatchUp);
  }
}

} // namespace ptx2ir::fold
