//===- Stops.cpp - Finding at run time whether a stop lacks lanes ---------===//

#include "Stops.h"
#include "Marks.h"

#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/RuntimeFunctions.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace ptx2ir::fold {

StopEmitter::StopEmitter(GangBuilder &B, const LockstepPlan &Plan, Value *Mask,
                         SmallVectorImpl<AllocaInst *> &Variables)
    : B(B), Plan(Plan) {
  auto Create = [&](Value *Initial) {
    B.CreateStore(Initial,
                  Variables.emplace_back(B.createVariable(Initial->getType())));
    return Variables.back();
  };
  Live = Create(B.bitsOf(Mask));
  Polls = Create(B.getInt32(0));
  TurnLength = Create(B.getInt32(PTX2IR_POLLS_PER_TURN));
  HasSlept = Create(B.getFalse());
  Moved = Create(B.getIntN(B.lanes(), 0));
  HasSplit = Create(B.getInt32(0));
  if (Plan.needs(Remedy::Park))
    Lot.emplace(B, Variables);
}

Value *StopEmitter::get(AllocaInst *Variable) {
  return B.CreateLoad(Variable->getAllocatedType(), Variable);
}

void StopEmitter::retire(Value *Mask) {
  Value *Staying = B.CreateNot(B.bitsOf(Mask));
  B.CreateStore(B.CreateAnd(get(Live), Staying), Live);
}

void StopEmitter::sleep() { B.CreateStore(B.getTrue(), HasSlept); }

void StopEmitter::beginIteration(const Loop &L, Value *Mask) {
  auto MaySplit = [&](const Loop *Inner) {
    return any_of(Plan.Stops, [&](const auto &Planned) {
      return Planned.second.MaySplit && Inner->contains(Planned.first);
    });
  };
  if (none_of(L, MaySplit))
    return;
  Value *Lanes = B.bitsOf(Mask);
  B.CreateStore(B.CreateOr(get(Moved), Lanes), Moved);
}

Value *StopEmitter::absentLanes(const Site &S) {
  Value *Inactive = B.CreateNot(B.bitsOf(S.Mask));
  return B.CreateAnd(get(Live), Inactive);
}

Value *StopEmitter::lacksMembers(const Site &S, CallInst &Sync) {
  Value *Absent = absentLanes(S);
  if (needsWholeWarp(Sync))
    return B.CreateIsNotNull(Absent);
  Value *Members = Sync.getArgOperand(0);
  if (S.Values.isUniform(Members))
    return B.CreateIsNotNull(B.CreateAnd(Absent, S.Values.scalar(Members)));
  Value *Everywhere = B.splat(Absent);
  Value *Missing = B.CreateAnd(Everywhere, S.Values.vector(Members));
  return B.any(B.where(S.Mask, B.CreateIsNotNull(Missing)));
}

/// Either the lanes pass the stop here, or they park, and come back past it.
Value *StopEmitter::parkIf(Value *Condition, const Site &S, CallInst &Call,
                           Value *IsIdle, const Layout &Regions) {
  if (!isCatchUp(Call))
    S.note(Call, RemarkKind::Wait,
           "lanes may have to wait here for others of their warp");
  BasicBlock *Park = B.createBlock("park"), *Pass = B.createBlock("pass");
  BasicBlock *Resume = B.createBlock("unparked"),
             *Join = B.createBlock("passed");
  B.CreateCondBr(Condition, Park, Pass,
                 MDBuilder(B.getContext()).createUnlikelyBranchWeights());
  B.SetInsertPoint(Park);
  Lot->park(S, Call, Plan.at(Call), IsIdle);
  Regions.Leave();

  B.SetInsertPoint(Resume);
  Parking::Resumed Back = Lot->resume(S, Call, Join);
  Regions.ClearOthers();
  B.CreateBr(Join);

  B.SetInsertPoint(Pass);
  if (getProspects(Call) & ReachSync)
    widenSync(S, Call);
  Value *Result = Back.Result
                      ? S.Values.parts(&Call, S.Values.shape(&Call)).front()
                      : nullptr;
  Pass = B.GetInsertBlock();
  B.CreateBr(Join);

  B.SetInsertPoint(Join);
  auto Either = [&](Value *Passed, Value *Resumed) {
    PHINode *Phi = B.CreatePHI(Passed->getType(), 2);
    Phi->addIncoming(Passed, Pass);
    Phi->addIncoming(Resumed, Resume);
    return Phi;
  };
  if (Result)
    S.Values.define(&Call, {Either(Result, Back.Result)});
  return Either(S.Mask, Back.Mask);
}

/// Whether each iteration of \p Poll's loop waits at a barrier on the way to
/// it.
static bool followsBarrier(const Instruction &Poll, const RegionTree &Regions) {
  const Loop *L = Regions.loops()[Poll.getParent()];
  return L && any_of(L->blocks(), [&](const BasicBlock *BB) {
           return any_of(*BB, [&](const Instruction &I) {
             return isBarrier(I) &&
                    getPrimitive(&I) != Primitive::BarrierArrive &&
                    Regions.dominators().dominates(&I, &Poll);
           });
         });
}

/// Ends the gang's turn. Returns whether it is then to split.
Value *StopEmitter::pauseAtPoll(const Site &S, CallInst &Poll, Value *IsIdle,
                                bool MaySplit) {
  Value *None = B.getInt32(0), *Held = None;
  if (MaySplit) {
    Value *Absent = absentLanes(S);
    Held = B.CreateAnd(Absent, B.CreateNot(get(Moved)));
  }
  B.CreateStore(B.getIntN(B.lanes(), 0), Moved);
  Value *Lanes = B.CreateZExtOrTrunc(B.bitsOf(S.Mask), B.getInt32Ty());
  Value *NextLength = callRuntime(B, RuntimeFunction::GangPoll,
                                  {B.context(), B.gang(), B.getInt32(PollCount),
                                   B.CreateSelect(IsIdle, Lanes, None),
                                   Poll.getArgOperand(1), Held});
  B.CreateStore(NextLength, TurnLength);
  Value *MustSplit = createPause(B, Pause::Blocked);
  return MaySplit ? B.CreateIsNotNull(MustSplit) : B.getFalse();
}

Value *StopEmitter::emitPoll(const Site &S, CallInst &Poll, const Stop &Planned,
                             const Layout &Regions) {
  Value *Given = Poll.getArgOperand(0);
  Value *Stalled =
      S.Values.isUniform(Given)
          ? S.Values.scalar(Given)
          : B.CreateNot(
                B.any(B.where(S.Mask, B.CreateNot(S.Values.vector(Given)))));
  // A loop that has had to split is a lock, and will have to at each hand-over.
  Value *Bit = B.getInt32(1U << ++PollCount % 32);
  Value *IsLock = Planned.MaySplit
                      ? B.CreateIsNotNull(B.CreateAnd(get(HasSplit), Bit))
                      : B.getFalse();
  Value *Count = get(Polls), *Length = get(TurnLength), *Slept = get(HasSlept);
  B.CreateStore(B.getFalse(), HasSlept);
  Value *EndsTurn =
      B.CreateOr({B.CreateICmpUGE(Count, Length), Slept, Stalled, IsLock});
  // A turn that stalls at its first poll has done nothing at all.
  Value *IsIdle = B.CreateAnd(Stalled, B.CreateIsNull(Count));
  Value *Next = B.CreateAdd(Count, B.getInt32(1));
  B.CreateStore(B.CreateSelect(EndsTurn, B.getInt32(0), Next), Polls);
  if (Planned.How == Remedy::None) {
    B.ifThen(EndsTurn, [&] {
      // With no pause, the gangs can still go in step.
      if (followsBarrier(Poll, S.Values.analysis().regions()))
        callRuntime(B, RuntimeFunction::BlockPoll, B.context());
      else
        pauseAtPoll(S, Poll, IsIdle, false);
    });
    return S.Mask;
  }

  auto Pause = [&] {
    Value *Splits = pauseAtPoll(S, Poll, IsIdle, Planned.MaySplit);
    Value *Before = get(HasSplit);
    B.CreateStore(B.CreateSelect(Splits, B.CreateOr(Before, Bit), Before),
                  HasSplit);
    return Splits;
  };
  auto ParkOrPause = [&] {
    // Parked lanes need their turns too, and only the runtime can give them.
    Value *IsApart = Lot->isApart();
    Value *HandsOver = B.CreateAnd(IsLock, B.CreateIsNotNull(absentLanes(S)));
    return B.choose(
        B.CreateOr(IsApart, HandsOver), [&] { return B.getTrue(); }, Pause);
  };
  return parkIf(B.choose(EndsTurn, ParkOrPause, [&] { return B.getFalse(); }),
                S, Poll, IsIdle, Regions);
}

Value *StopEmitter::emit(const Site &S, CallInst &Call, const Layout &Regions) {
  static const Stop AllHere;
  const Stop &Planned = B.isFull(S.Mask) ? AllHere : Plan.at(Call);
  if (isPoll(Call))
    return emitPoll(S, Call, Planned, Regions);

  if (isCatchUp(Call))
    return Planned.How == Remedy::Park
               ? parkIf(Lot->isApart(), S, Call, nullptr, Regions)
               : S.Mask;

  switch (Planned.How) {
  case Remedy::None:
    break;
  case Remedy::Fault:
    faultIf(S, lacksMembers(S, Call), PTX2IR_FAULT_MISSING_LANES);
    break;
  case Remedy::Drain:
    B.ifThen(
        lacksMembers(S, Call),
        [&] { for_each(make_pointee_range(Planned.Drained), Regions.Drain); },
        GangBuilder::Unlikely);
    B.SetCurrentDebugLocation(Call.getDebugLoc());
    break;
  case Remedy::Park:
    return parkIf(lacksMembers(S, Call), S, Call, nullptr, Regions);
  }
  if (!isWarpRoutine(&Call))
    widenSync(S, Call);
  return S.Mask;
}

} // namespace ptx2ir::fold
