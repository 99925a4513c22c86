//===- Linearize.cpp - From a thread's function to a gang's ---------------===//
//
// Regions are emitted in the order of the RegionTree, each under a test of
// whether any lane has come to it. Taking an edge only records that in the
// target's *inbox*: a mask if the target is partial and otherwise a flag, and
// the values for its phis. Inboxes are variables, so promoting them builds the
// SSA form, and jump threading turns the flags back into the uniform branches
// that they came from. The effect is that of Moll and Hack, "Partial
// Control-Flow Linearization" (PLDI 2018), with every mask known to be
// non-empty.
//
// All that leaves a region passes through inboxes, so a region can be emitted
// again: for the common case that all lanes are on, or to drain it early.
//
//===----------------------------------------------------------------------===//

#include "Linearize.h"
#include "Address.h"
#include "Marks.h"
#include "Stops.h"
#include "Turns.h"

#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

namespace ptx2ir::fold {

namespace {
struct Inbox {
  AllocaInst *Flag = nullptr;
  AllocaInst *Mask = nullptr;
};

/// Running totals over the regions in order.
struct Tally {
  unsigned Instructions = 0, Barriers = 0, ParkingSites = 0, Beneficiaries = 0;
};

struct Masks {
  /// The lanes that are running.
  Value *Active;
  /// The lanes that would be, had none parked. This is often a constant, and is
  /// right again once the gang has rejoined.
  Value *Unsplit;

  Masks(Value *Both) : Active(Both), Unsplit(Both) {}
  Masks(Value *Active, Value *Unsplit) : Active(Active), Unsplit(Unsplit) {}
};

class Linearizer {
public:
  Linearizer(Function &Thread, Function &Gang, const LaneAnalysis &Analysis,
             const LockstepPlan &Plan, const FoldOptions &Options);

  Error run();

private:
  bool isPartial(const Region &R) const {
    return (Analysis.isPartial(R) && !R.Unavoidable) || Drained.contains(&R);
  }
  bool isApart(const Region &R) const { return Plan.Apart.contains(R.Entry); }
  bool followsParking(const Region &R) const;
  bool hasOwnMask(const Region &R) const {
    return isPartial(R) || (isApart(R) && followsParking(R));
  }
  Masks inherit(const Region &R, Value *Own, Masks Outer) const;
  AllocaInst *createVariable(Type *T);
  Value *load(AllocaInst *Variable);
  ArrayRef<AllocaInst *> variablesOf(PHINode &Phi);

  void clearInbox(const Region &R);
  Value *isReached(const Region &R);
  void takeEdge(BasicBlock *From, BasicBlock *To, Value *Mask,
                Value *Condition);

  bool claimSecondCopy(unsigned First, unsigned End);
  void specialize(unsigned First, unsigned End, Masks M,
                  function_ref<void(Masks)> Emit, Constant *Fixed = nullptr);
  void emitIfReached(const Region &R, Masks Outer);
  void emit(const Region &R, Masks M);
  void emitLoop(const Region &R, Masks M);
  void emitIterations(const Region &R, Masks M, bool WhileFull);
  void emitBlock(const Region &R, Masks &M);
  void emitInstructions(const Region &R, Masks &M);
  void emitRun(const Site &S, Run Instructions);
  Value *emitStop(const Region &R, const Site &S, CallInst &Call);

  Function &Thread, &Gang;
  const LaneAnalysis &Analysis;
  const RegionTree &Regions;
  const LockstepPlan &Plan;
  const FoldOptions &Options;
  GangBuilder B;
  WideValues Values;

  SmallVector<AllocaInst *> Variables;
  SmallVector<Inbox, 0> Inboxes;
  DenseMap<PHINode *, SmallVector<AllocaInst *, 1>> PhiVariables;
  std::optional<StopEmitter> Stops;
  SmallPtrSet<const Region *, 4> Drained;
  SmallPtrSet<const Loop *, 4> Turning;
  /// Where the region that is being emitted ends, once lanes may park in it.
  BasicBlock *RegionEnd = nullptr;

  SmallVector<Tally, 0> Tallies;
  /// How many more instructions may be emitted twice.
  unsigned Budget = 0;
  bool Compact = false;
  /// Set where some lane is known to be off.
  bool KnownPartial = false;
};
} // namespace

static GangBuilder::Sharing chooseSharing(const Function &Thread,
                                          const LaneAnalysis &Analysis,
                                          const FoldOptions &Options) {
  unsigned Accesses = 0, Gathers = 0;
  for (const Instruction &I : instructions(Thread)) {
    Value *Index =
        isa<LoadInst, StoreInst>(I) ? getAddress(I, Analysis).Index : nullptr;
    if (!Index || Analysis.isUniform(Index))
      continue;
    ++Accesses;
    Gathers += isSparse(I, Analysis) || Analysis.likelyShape(Index).isVarying();
  }
  if (Options.Rare || Gathers > tuning().MaxGathersToInline)
    return GangBuilder::Sharing::Everywhere;
  return Accesses > tuning().MaxAccessesToInline
             ? GangBuilder::Sharing::WhereUnlikely
             : GangBuilder::Sharing::Nowhere;
}

Linearizer::Linearizer(Function &Thread, Function &Gang,
                       const LaneAnalysis &Analysis, const LockstepPlan &Plan,
                       const FoldOptions &Options)
    : Thread(Thread), Gang(Gang), Analysis(Analysis),
      Regions(Analysis.regions()), Plan(Plan), Options(Options),
      B(BasicBlock::Create(Gang.getContext(), "entry", &Gang), Options.Lanes),
      Values(B, Analysis), Inboxes(Regions.order().size()) {
  Tally Sum;
  for (const Region *R : Regions.order()) {
    Tallies.push_back(Sum);
    if (R->Kind == Region::Block)
      for (const Instruction &I : *R->Entry) {
        ++Sum.Instructions;
        Sum.Barriers += isBarrier(I);
        Sum.ParkingSites += Plan.at(I).How == Remedy::Park;
        Drained.insert_range(Plan.at(I).Drained);
        Sum.Beneficiaries += prefersFullMask(I, Analysis, Options.Unit);
      }
  }
  Tallies.push_back(Sum);
  for (const Loop *L : Regions.loops().getLoopsInPreorder())
    if (takesTurns(*L, Analysis))
      Turning.insert(L);
  Compact = countSparse(Thread, Analysis) > tuning().MaxUnrolledSparse;
  B.setSharing(chooseSharing(Thread, Analysis, Options));
  if (Options.Specialize && !Compact)
    Budget = std::min(std::max(2 * Sum.Instructions, tuning().MinCopyBudget),
                      tuning().MaxCopyBudget);
}

/// Whether lanes that pass \p R's parent may park before they come to \p R.
bool Linearizer::followsParking(const Region &R) const {
  unsigned First = R.Parent->Position + 1;
  return Tallies[First].ParkingSites != Tallies[R.Position].ParkingSites;
}

/// \p Own is the mask in \p R's inbox, if it has one.
Masks Linearizer::inherit(const Region &R, Value *Own, Masks Outer) const {
  Value *Unsplit = isPartial(R) ? Own : Outer.Unsplit;
  return {Own ? Own : isApart(R) ? Outer.Active : Unsplit, Unsplit};
}

AllocaInst *Linearizer::createVariable(Type *T) {
  return Variables.emplace_back(B.createVariable(T));
}

Value *Linearizer::load(AllocaInst *Variable) {
  return B.CreateLoad(Variable->getAllocatedType(), Variable);
}

ArrayRef<AllocaInst *> Linearizer::variablesOf(PHINode &Phi) {
  SmallVector<AllocaInst *, 1> &Parts = PhiVariables[&Phi];
  if (Parts.empty())
    for (Type *T : Values.partTypes(&Phi))
      nameAfter(*Parts.emplace_back(createVariable(T)), Phi);
  return Parts;
}

void Linearizer::clearInbox(const Region &R) {
  Inbox &Box = Inboxes[R.Position];
  if (!Box.Flag) {
    Box.Flag = createVariable(B.getInt1Ty());
    Box.Flag->setName(R.Entry->getName() + ".reached");
    if (hasOwnMask(R)) {
      Box.Mask = createVariable(B.maskType());
      Box.Mask->setName(R.Entry->getName() + ".mask");
    }
  }
  B.CreateStore(B.getFalse(), Box.Flag);
  if (Box.Mask)
    B.CreateStore(Constant::getNullValue(B.maskType()), Box.Mask);
  // Otherwise stale values would stay live around any enclosing loop.
  for (PHINode &Phi : R.Entry->phis())
    for (AllocaInst *Part : variablesOf(Phi))
      B.CreateStore(PoisonValue::get(Part->getAllocatedType()), Part);
}

Value *Linearizer::isReached(const Region &R) {
  if (R.Unavoidable && !Drained.contains(&R) && !followsParking(R))
    return B.getTrue();
  // With one way in, the flag costs no more, and jump threading can follow it.
  const Inbox &Box = Inboxes[R.Position];
  bool OneWayIn = R.Kind != Region::Block || R.Entry->getSinglePredecessor();
  return Box.Mask && !OneWayIn ? B.any(load(Box.Mask)) : load(Box.Flag);
}

/// \p Condition is a scalar or a vector.
void Linearizer::takeEdge(BasicBlock *From, BasicBlock *To, Value *Mask,
                          Value *Condition) {
  bool Divergent = Condition->getType()->isVectorTy();
  Value *Lanes = Divergent
                     ? B.where(Mask, Condition)
                     : B.CreateSelect(Condition, Mask,
                                      Constant::getNullValue(B.maskType()));
  const Inbox &Box = Inboxes[Regions.target(From, To).Position];
  Value *Taken = Divergent ? B.any(Lanes) : Condition;
  B.CreateStore(B.CreateOr(load(Box.Flag), Taken), Box.Flag);
  if (Box.Mask)
    B.CreateStore(B.CreateOr(load(Box.Mask), Lanes), Box.Mask);

  // Unless the target is a join, the last edge that runs is the one taken.
  for (PHINode &Phi : To->phis()) {
    WideValues::Parts Parts =
        Values.parts(Phi.getIncomingValueForBlock(From), Values.shape(&Phi));
    for (auto [Part, Variable] : zip_equal(Parts, variablesOf(Phi)))
      B.CreateStore(Analysis.isJoin(To) ? B.blend(Lanes, Part, load(Variable))
                                        : Part,
                    Variable);
  }

  if (!Plan.Ahead.isAsGoodAsExited(From) && Plan.Ahead.isAsGoodAsExited(To))
    Stops->retire(Lanes);
}

/// Decides whether the regions at [First, End) get a copy with all lanes on.
bool Linearizer::claimSecondCopy(unsigned First, unsigned End) {
  const Tally &Before = Tallies[First], &After = Tallies[End];
  unsigned Size = After.Instructions - Before.Instructions;
  // Gangs that stop at different copies of a barrier are slower to schedule,
  // and lanes that park at different copies of a site could never rejoin.
  if (KnownPartial || Size > Budget || After.Barriers != Before.Barriers ||
      After.ParkingSites != Before.ParkingSites ||
      After.Beneficiaries == Before.Beneficiaries)
    return false;
  Budget -= Size;
  return true;
}

/// Lets \p Emit emit the regions at [First, End), perhaps twice: the second
/// time for all lanes, or for the most that can come there, if those are \p
/// Fixed.
void Linearizer::specialize(unsigned First, unsigned End, Masks M,
                            function_ref<void(Masks)> Emit, Constant *Fixed) {
  if (isa<Constant>(M.Active) || !claimSecondCopy(First, End))
    return Emit(M);
  B.choose(
      B.all(Fixed ? B.CreateOr(M.Active, B.CreateNot(Fixed)) : M.Active),
      [&] {
        Emit(Fixed ? Fixed : B.allLanes());
        return nullptr;
      },
      [&] {
        SaveAndRestore Scope(KnownPartial, true);
        Emit(M);
        return nullptr;
      });
}

void Linearizer::emitIfReached(const Region &R, Masks Outer) {
  SaveAndRestore Named(B.Subject, R.Entry->getName());
  B.ifThen(isReached(R), [&] {
    AllocaInst *Box = Inboxes[R.Position].Mask;
    Constant *Fixed = nullptr;
    if (Box && !isApart(R) && R.Parent->Kind == Region::Block)
      if (std::optional<APInt> Lanes = Analysis.findFixedLanes(R.Entry))
        Fixed = B.maskOf(*Lanes);
    Value *Own = Fixed;
    if (Box && !(Fixed && B.isFull(Outer.Active)))
      Own = load(Box);
    specialize(
        R.Position, R.End, inherit(R, Own, Outer), [&](Masks M) { emit(R, M); },
        Fixed);
  });
}

void Linearizer::emit(const Region &R, Masks M) {
  SaveAndRestore<BasicBlock *> Scope(RegionEnd, nullptr);
  SaveAndRestore Named(B.Subject, R.Entry->getName());
  if (B.GetInsertBlock()->empty() && R.Entry->hasName())
    B.GetInsertBlock()->setName(B.Subject);
  for (const Region *Child : R.Children)
    clearInbox(*Child);
  if (R.Kind == Region::Block)
    emitBlock(R, M);
  else
    // A barrier or a site among the children must not cost the loop its copy.
    specialize(R.Position, R.Next->Position, M,
               [&](Masks Inner) { emitLoop(R, Inner); });

  for (const Region *Child : R.Children)
    emitIfReached(*Child, M);
  if (RegionEnd) {
    B.CreateBr(RegionEnd);
    B.SetInsertPoint(RegionEnd);
  }
}

void Linearizer::emitLoop(const Region &R, Masks M) {
  if (!isPartial(*R.Next) || !B.isFull(M.Active) ||
      !claimSecondCopy(R.Position, R.Next->Position))
    return emitIterations(R, M, /*WhileFull=*/false);
  emitIterations(R, M, /*WhileFull=*/true);
  SaveAndRestore Scope(KnownPartial, true);
  B.ifThen(isReached(*R.Next), [&] {
    emitIterations(R, load(Inboxes[R.Next->Position].Mask), false);
  });
}

void Linearizer::emitIterations(const Region &R, Masks M, bool WhileFull) {
  BasicBlock *Before = B.GetInsertBlock();
  BasicBlock *Header = B.createBlock("loop");
  B.CreateBr(Header);
  B.SetInsertPoint(Header);
  PHINode *Shrinking = nullptr;
  if (hasOwnMask(*R.Next) && !WhileFull) {
    Shrinking = B.CreatePHI(B.maskType(), 2);
    Shrinking->addIncoming(M.Active, Before);
  }
  const Loop &L = *Regions.loops()[R.Entry];
  Masks Inner = WhileFull ? M : inherit(*R.Next, Shrinking, M);
  Stops->beginIteration(L, Inner.Active);
  emit(*R.Body, Inner);

  AllocaInst *Repeating = Inboxes[R.Next->Position].Mask;
  BasicBlock *Again = B.createBlock("again"), *Done = B.createBlock("done");
  B.CreateCondBr(WhileFull ? B.all(load(Repeating)) : isReached(*R.Next), Again,
                 Done);
  B.SetInsertPoint(Again);
  if (Turning.contains(&L))
    createPause(B, Pause::Turn);
  if (Shrinking)
    Shrinking->addIncoming(load(Repeating), Again);
  B.CreateBr(Header);
  B.SetInsertPoint(Done);
}

/// Leaves in \p M the lanes that come to the block's end.
void Linearizer::emitBlock(const Region &R, Masks &M) {
  BasicBlock *BB = R.Entry;
  for (PHINode &Phi : BB->phis())
    Values.define(&Phi, map_to_vector<2>(variablesOf(Phi), [&](AllocaInst *V) {
      return load(V);
    }));
  if (R.Parent && R.Parent->Body == &R)
    clearInbox(*R.Parent->Next);
  emitInstructions(R, M);

  Value *Mask = M.Active;
  if (isa<ReturnInst>(BB->getTerminator()) && !Plan.Ahead.isAsGoodAsExited(BB))
    Stops->retire(Mask);
  if (isa<UnreachableInst>(BB->getTerminator())) {
    B.CreateUnreachable();
    B.SetInsertPoint(B.createBlock("dead"));
  }
  auto *Branch = dyn_cast<BranchInst>(BB->getTerminator());
  if (!Branch)
    return;
  if (Branch->isUnconditional())
    return takeEdge(BB, Branch->getSuccessor(0), Mask, B.getTrue());
  Value *Condition = Branch->getCondition();
  Condition = Values.isUniform(Condition) ? Values.scalar(Condition)
                                          : Values.vector(Condition);
  takeEdge(BB, Branch->getSuccessor(0), Mask, Condition);
  takeEdge(BB, Branch->getSuccessor(1), Mask, B.CreateNot(Condition));
}

Value *Linearizer::emitStop(const Region &R, const Site &S, CallInst &Call) {
  auto Drain = [&](const Region &Pending) {
    SaveAndRestore Scope(KnownPartial, true);
    emitIfReached(Pending, S.Mask);
    clearInbox(Pending);
  };
  auto Leave = [&] {
    if (!RegionEnd)
      RegionEnd = B.createBlock("left");
    B.CreateBr(RegionEnd);
  };
  auto ClearOthers = [&] {
    for (const Region *Child : R.Children)
      clearInbox(*Child);
    for (const Region *Pending : Regions.pendingAt(R))
      clearInbox(*Pending);
  };
  return Stops->emit(S, Call, {Drain, Leave, ClearOthers});
}

/// A block with a barrier has no second copy, but a run between stops may.
void Linearizer::emitRun(const Site &S, Run Instructions) {
  unsigned Size = range_size(Instructions);
  if (isa<Constant>(S.Mask) || KnownPartial || Size > Budget ||
      none_of(Instructions, [&](const Instruction &I) {
        return prefersFullMask(I, Analysis, Options.Unit);
      }))
    return widenRun(S, Instructions);
  Budget -= Size;
  widenRunTwice(S, Instructions);
}

void Linearizer::emitInstructions(const Region &R, Masks &M) {
  BasicBlock &BB = *R.Entry;
  const Loop *L = Regions.loops()[&BB];
  Site S = {B, Values, Options, M.Active, L, Turning.contains(L), Compact};
  Value *KnownFull = nullptr;
  BasicBlock::iterator Start = BB.getFirstNonPHIIt();
  for (Instruction &I : make_range(Start, BB.end())) {
    bool Sleeps = getPrimitive(&I) == Primitive::Yield;
    if (!isStop(I) && !Sleeps && !I.isTerminator())
      continue;
    emitRun(
        S, {std::exchange(Start, std::next(I.getIterator())), I.getIterator()});
    if (Sleeps)
      Stops->sleep();
    if (!isStop(I))
      continue;
    B.SetCurrentDebugLocation(I.getDebugLoc());
    S.Mask = emitStop(R, S, cast<CallInst>(I));
    // A warp routine takes no mask.
    if (isWarpRoutine(&I) && S.Mask != KnownFull)
      faultIf(S, B.CreateNot(B.all(S.Mask)), PTX2IR_FAULT_DIVERGED);
    if (Plan.at(I).Rejoins)
      S.Mask = M.Unsplit;
    if (isWarpRoutine(&I)) {
      KnownFull = S.Mask;
      widenRoutineCall(S, cast<CallInst>(I));
    }
  }
  M.Active = S.Mask;
}

Error Linearizer::run() {
  for (unsigned Index : {ContextArgument, GangArgument})
    Values.define(Thread.getArg(Index), {Gang.getArg(Index)});
  for (Instruction &I : Thread.getEntryBlock())
    if (isa<AllocaInst>(I))
      Values.define(&I, {B.Insert(I.clone())});

  Value *Mask = B.allLanes();
  if (!Options.FullGangs) {
    Value *First =
        B.CreateMul(Gang.getArg(GangArgument), B.getInt32(B.lanes()));
    Mask = B.CreateICmpSLT(
        B.ramp(B.getInt32Ty()),
        B.splat(B.CreateSub(Gang.getArg(ThreadsArgument), First)));
  }
  Stops.emplace(B, Plan, Mask, Variables);
  const Region &Root = Regions.root();
  specialize(Root.Position, Root.End, Mask, [&](Masks M) { emit(Root, M); });
  if (Error E = Stops->finish())
    return E;
  B.CreateRetVoid();

  removeUnreachableBlocks(Gang);
  DominatorTree Dominators(Gang);
  PromoteMemToReg(Variables, Dominators);
  return Error::success();
}

Expected<Function *> linearize(Function &Thread, const ThreadAnalyses &Known,
                               const FoldOptions &Options) {
  if (Known.Plan.needs(Remedy::Park) &&
      (Options.Lanes != WarpSize || Options.Padded))
    return createStringError("only the lanes of a warp can park");
  Function *Gang =
      Function::Create(Thread.getFunctionType(), GlobalValue::InternalLinkage,
                       Thread.getName() + ".gang", Thread.getParent());
  Gang->setAttributes(Thread.getAttributes());
  Gang->setSubprogram(Thread.getSubprogram());
  Thread.setSubprogram(nullptr);
  if (Error E =
          Linearizer(Thread, *Gang, Known.Lanes, Known.Plan, Options).run()) {
    Gang->eraseFromParent();
    return E;
  }
  return Gang;
}

} // namespace ptx2ir::fold
