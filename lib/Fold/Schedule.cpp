//===- Schedule.cpp - From a gang's function to a block's -----------------===//
//
// Where gangs go in step, each stretch becomes a plain loop over the gangs,
// which LLVM can optimize like any other. Otherwise each gang remembers where
// it paused, and those that can run are resumed in rounds. Unless there is just
// one barrier to wait for, the runtime says which those are, in dispatch.c.
//
//===----------------------------------------------------------------------===//

#include "Schedule.h"
#include "Frames.h"
#include "GangBuilder.h"
#include "Liveness.h"

#include "ptx2ir/IR/Blocks.h"
#include "ptx2ir/IR/Functions.h"
#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/RuntimeFunctions.h"

#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace ptx2ir::fold {

namespace {
class Scheduler {
public:
  Scheduler(Function &Gang, const FoldOptions &Options)
      : F(Gang), Parts(Gang),
        MaxGangs(divideCeil(Options.MaxThreads, Options.Lanes)),
        Common(saveAcrossPauses(Gang, Parts, MaxGangs)),
        B(&Gang.getEntryBlock(), Options.Lanes) {}

  void run();

private:
  AllocaInst *createVariable(Value *Initial);
  Value *get(AllocaInst *V) { return B.CreateLoad(V->getAllocatedType(), V); }
  void set(AllocaInst *Variable, Value *V) { B.CreateStore(V, Variable); }
  Value *place();
  Value *getPlace() { return B.CreateLoad(B.getInt32Ty(), place()); }
  void setPlace(uint32_t Index) { B.CreateStore(B.getInt32(Index), place()); }
  void nextGang(BasicBlock *Top, BasicBlock *End);
  void clearPlaces();
  void reopen(BasicBlock *BB);

  void emitLoops();
  void emitLoop(unsigned Index, ArrayRef<BasicBlock *> Heads);
  void endStretches(BasicBlock *To, function_ref<void(unsigned Next)> End);
  void resume(Value *Index, BasicBlock *Otherwise);
  void emitRounds();
  void emitDispatcher();

  Function &F;
  Stretches Parts;
  unsigned MaxGangs;
  SmallVector<CommonValue> Common;
  GangBuilder B;

  Value *GangCount = nullptr;
  BasicBlock *Done = nullptr;
  AllocaInst *Current = nullptr;
  /// For each gang, the stretch that it runs next. In step, it is only kept
  /// whether that is Finished.
  AllocaInst *Places = nullptr;
  static constexpr uint32_t Finished = UINT32_MAX;
  /// The sum of the votes at the barrier that gangs are coming to.
  AllocaInst *Votes = nullptr;

  /// In step: the stretch after that barrier.
  AllocaInst *Following = nullptr;

  /// For each stretch, its common values.
  struct Handover {
    AllocaInst *Variable;
    /// As the last barrier left it, and as this one will.
    AllocaInst *In, *Out;
  };
  SmallVector<SmallVector<Handover>, 0> Handovers;
};
} // namespace

AllocaInst *Scheduler::createVariable(Value *Initial) {
  AllocaInst *Variable = B.createVariable(Initial->getType());
  set(Variable, Initial);
  return Variable;
}

Value *Scheduler::place() {
  return B.CreateInBoundsGEP(B.getInt32Ty(), Places, get(Current));
}

void Scheduler::reopen(BasicBlock *BB) {
  BB->getTerminator()->eraseFromParent();
  B.SetInsertPoint(BB);
}

void Scheduler::nextGang(BasicBlock *Top, BasicBlock *End) {
  Value *Next = B.CreateNUWAdd(get(Current), B.getInt32(1));
  set(Current, Next);
  BranchInst *Latch =
      B.CreateCondBr(B.CreateICmpULT(Next, GangCount), Top, End);
  // With the count unknown, unrolling would only cost the user compile time.
  LLVMContext &Context = B.getContext();
  MDNode *Hint = MDNode::get(
      Context, MDString::get(Context, "llvm.loop.unroll.runtime.disable"));
  Latch->setMetadata(LLVMContext::MD_loop, makePostTransformationMetadata(
                                               Context, nullptr, {}, Hint));
  B.SetInsertPoint(End);
}

void Scheduler::clearPlaces() {
  BasicBlock *Top = B.createBlock("clear");
  B.CreateBr(Top);
  B.SetInsertPoint(Top);
  setPlace(0);
  nextGang(Top, B.createBlock("cleared"));
}

void Scheduler::emitLoop(unsigned Index, ArrayRef<BasicBlock *> Heads) {
  BasicBlock *Top = B.createBlock("gang");
  ArrayRef<BasicBlock *> Blocks = Parts.all()[Index].Blocks.getArrayRef();
  ValueToValueMapTy Map;
  SmallVector<BasicBlock *> Copies = copyBlocks(Blocks, "", Map);
  BasicBlock *Latch = B.createBlock("gang.next");

  B.SetInsertPoint(Heads[Index]);
  set(Current, B.getInt32(0));
  set(Following, B.getInt32(0));
  B.CreateBr(Top);

  B.SetInsertPoint(Top);
  for (const Handover &H : Handovers[Index])
    set(H.Variable, get(H.In));
  if (Index == 0 && Parts.mayFinishEarly())
    setPlace(0);
  if (Index != 0 && Parts.mayFinishEarly())
    B.CreateCondBr(B.CreateIsNull(getPlace()), Copies.front(), Latch);
  else
    B.CreateBr(Copies.front());

  SmallVector<unsigned> Successors;
  for (auto [BB, Copy] : zip_equal(Blocks, Copies)) {
    if (unsigned Next = Parts.following(BB)) {
      reopen(Copy);
      auto &Barrier = cast<CallInst>(Copy->back());
      set(Votes, B.CreateAdd(get(Votes), Barrier.getArgOperand(PauseVotes)));
      Barrier.eraseFromParent();
      Successors.push_back(Next);
      set(Following, B.getInt32(Next));
      for (const Handover &H : Handovers[Next])
        set(H.Out, get(H.Variable));
      B.CreateBr(Latch);
    } else if (isa<ReturnInst>(Copy->getTerminator())) {
      reopen(Copy);
      if (Parts.mayFinishEarly())
        setPlace(Finished);
      B.CreateBr(Latch);
    }
  }

  B.SetInsertPoint(Latch);
  nextGang(Top, B.createBlock("gangs.done"));
  set(Parts.outcome(), get(Votes));
  set(Votes, B.getInt32(0));
  SwitchInst *Switch = B.CreateSwitch(get(Following), Done);
  for (unsigned Next : Successors)
    Switch->addCase(B.getInt32(Next), Heads[Next]);
}

void Scheduler::emitLoops() {
  Following = B.createVariable(B.getInt32Ty());
  Handovers.resize(Parts.all().size());
  for (const CommonValue &V : Common) {
    Type *T = V.Variable->getAllocatedType();
    Handover H = {V.Variable, B.createVariable(T), B.createVariable(T)};
    nameAfter(*H.In, *V.Variable);
    nameAfter(*H.Out, *V.Variable);
    for (unsigned Index : V.LiveAt)
      Handovers[Index].push_back(H);
  }

  SmallVector<BasicBlock *> Heads;
  for (size_t Count = Parts.all().size(); Count; --Count)
    Heads.push_back(B.createBlock("stretch."));
  B.CreateBr(Heads.front());
  for (auto [Index, Head] : enumerate(Heads)) {
    B.SetInsertPoint(Head);
    for (const Handover &H : Handovers[Index]) {
      set(H.In, get(H.Out));
      set(H.Out, PoisonValue::get(H.Out->getAllocatedType()));
    }
    emitLoop(Index, Heads);
  }
}

/// Makes each stretch end by going to \p To. Before that, \p End emits what
/// stands for the pause before the stretch Next, or for a return if that is 0.
void Scheduler::endStretches(BasicBlock *To,
                             function_ref<void(unsigned Next)> End) {
  for (BasicBlock &BB : F) {
    unsigned Next = Parts.following(&BB);
    if (!Next &&
        (&BB == Done || !isa_and_nonnull<ReturnInst>(BB.getTerminator())))
      continue;
    reopen(&BB);
    End(Next);
    B.CreateBr(To);
    if (Next)
      Parts.all()[Next].After->eraseFromParent();
  }
}

/// Goes to the stretch \p Index, if there is one.
void Scheduler::resume(Value *Index, BasicBlock *Otherwise) {
  SwitchInst *Switch = B.CreateSwitch(Index, Otherwise);
  for (auto [Case, S] : enumerate(Parts.all()))
    Switch->addCase(B.getInt32(Case), S.Start);
}

/// The barrier is complete after a round in which no gang only took a turn.
void Scheduler::emitRounds() {
  constexpr uint32_t AtBarrier = 1U << 31;
  clearPlaces();
  AllocaInst *Turned = createVariable(B.getFalse());
  AllocaInst *Waiting = createVariable(B.getFalse());
  BasicBlock *Round = B.createBlock("round"), *Pick = B.createBlock("pick");
  BasicBlock *Paused = B.createBlock("paused");
  B.CreateBr(Round);

  endStretches(Paused, [&](unsigned Next) {
    CallInst *ThePause = Parts.all()[Next].After;
    if (!Next)
      return setPlace(Finished);
    bool Waits = getPause(*ThePause) == Pause::Barrier;
    setPlace(Waits ? Next | AtBarrier : Next);
    set(Waits ? Waiting : Turned, B.getTrue());
    set(Votes, B.CreateAdd(get(Votes), ThePause->getArgOperand(PauseVotes)));
  });

  B.SetInsertPoint(Round);
  Value *IsClosed = get(Turned), *None = B.getInt32(0);
  Value *Kept =
      B.CreateSelect(IsClosed, B.getInt32(UINT32_MAX), B.getInt32(~AtBarrier));
  set(Parts.outcome(), get(Votes));
  set(Votes, B.CreateSelect(IsClosed, get(Votes), None));
  set(Waiting, B.CreateAnd(get(Waiting), IsClosed));
  set(Turned, B.getFalse());
  set(Current, None);
  B.CreateBr(Pick);

  B.SetInsertPoint(Pick);
  resume(B.CreateAnd(getPlace(), Kept), Paused);

  B.SetInsertPoint(Paused);
  nextGang(Pick, B.createBlock("round.done"));
  Value *AnyTurned = get(Turned);
  B.CreateCondBr(B.CreateOr(AnyTurned, get(Waiting)), Round, Done);
}

void Scheduler::emitDispatcher() {
  assert(MaxGangs <= 64 && "the runtime's sets of gangs are words");
  auto Call = [&](RuntimeFunction Which, ArrayRef<Value *> More = {}) {
    SmallVector<Value *> Arguments = {B.context(), get(Current)};
    append_range(Arguments, More);
    return callRuntime(B, Which, Arguments);
  };
  clearPlaces();
  callRuntime(B, RuntimeFunction::StartGangs,
              {B.context(), GangCount, B.getInt32(B.lanes())});
  // The gangs that may run in the next round, and those still to run in this.
  AllocaInst *Runnable = createVariable(B.CreateLShr(
      B.getInt64(UINT64_MAX),
      B.CreateZExt(B.CreateSub(B.getInt32(64), GangCount), B.getInt64Ty())));
  AllocaInst *Left = B.createVariable(B.getInt64Ty());
  BasicBlock *Round = B.createBlock("round"), *Pick = B.createBlock("pick");
  BasicBlock *Paused = B.createBlock("paused");
  B.CreateBr(Round);

  endStretches(Paused, [&](unsigned Next) {
    CallInst *ThePause = Parts.all()[Next].After;
    setPlace(Next);
    if (!Next) {
      Call(RuntimeFunction::GangExited);
    } else if (getPause(*ThePause) == Pause::Barrier) {
      Call(RuntimeFunction::GangBarrier,
           SmallVector<Value *>(drop_begin(ThePause->args(), PauseNumber)));
    } else if (getPause(*ThePause) == Pause::Turn) {
      Value *Bit = B.CreateShl(B.getInt64(1),
                               B.CreateZExt(get(Current), B.getInt64Ty()));
      set(Runnable, B.CreateOr(get(Runnable), Bit));
    }
  });
  for (const Stretch &S : Parts.all())
    if (S.ReadsOutcome) {
      B.SetInsertPoint(S.Start->begin());
      set(Parts.outcome(), Call(RuntimeFunction::GangOutcome));
    }

  B.SetInsertPoint(Round);
  set(Left, get(Runnable));
  set(Runnable, B.getInt64(0));
  B.CreateBr(Pick);

  B.SetInsertPoint(Pick);
  Value *Gangs = get(Left);
  Value *First = B.CreateBinaryIntrinsic(Intrinsic::cttz, Gangs, B.getTrue());
  set(Current, B.CreateTrunc(First, B.getInt32Ty()));
  set(Left, B.CreateAnd(Gangs, B.CreateSub(Gangs, B.getInt64(1))));
  resume(getPlace(), Parts.all().front().Start);

  B.SetInsertPoint(Paused);
  BasicBlock *EndOfRound = B.createBlock("round.done");
  B.CreateCondBr(B.CreateIsNotNull(get(Left)), Pick, EndOfRound);

  B.SetInsertPoint(EndOfRound);
  set(Runnable,
      callRuntime(B, RuntimeFunction::NextRound, {B.context(), get(Runnable)}));
  B.CreateCondBr(B.CreateIsNotNull(get(Runnable)), Round, Done);
}

void Scheduler::run() {
  reopen(&F.getEntryBlock());
  GangCount = B.CreateUDiv(
      B.CreateAdd(F.getArg(ThreadsArgument), B.getInt32(B.lanes() - 1)),
      B.getInt32(B.lanes()));
  Places = B.createVariable(ArrayType::get(B.getInt32Ty(), MaxGangs));
  Votes = createVariable(B.getInt32(0));
  Current = createVariable(B.getInt32(0));
  Current->setName("gang.index");
  Done = B.createBlock("done");
  ReturnInst::Create(B.getContext(), Done);

  for (Use &U : make_early_inc_range(F.getArg(GangArgument)->uses()))
    U = IRBuilder<>(getInsertionPoint(U)).CreateLoad(B.getInt32Ty(), Current);

  if (Parts.inStep())
    emitLoops();
  else if (Parts.needsRuntime())
    emitDispatcher();
  else
    emitRounds();
  removeUnreachableBlocks(F);
}

Function *scheduleGangs(Function &Gang, const FoldOptions &Options) {
  Scheduler(Gang, Options).run();
  Argument *Kept[] = {Gang.getArg(ContextArgument),
                      Gang.getArg(ThreadsArgument)};
  return changeParameters(
      Gang, {Kept[0]->getType(), Kept[1]->getType()}, [&](Function &Block) {
        for (auto [Old, New] : zip_equal(Kept, Block.args()))
          Old->replaceAllUsesWith(&New);
      });
}

} // namespace ptx2ir::fold
