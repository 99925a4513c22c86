//===- Schedule.cpp - From a gang's function to a block's -----------------===//
//
// Where gangs go in step, each stretch becomes a plain loop over the gangs,
// which LLVM can optimize like any other. Otherwise each gang remembers where
// it paused, and a dispatcher resumes in rounds those that can run. What each
// waits for is the runtime's to keep, in dispatch.c.
//
//===----------------------------------------------------------------------===//

#include "Schedule.h"
#include "Frames.h"
#include "GangBuilder.h"
#include "Liveness.h"

#include "ptx2ir/IR/Functions.h"
#include "ptx2ir/IR/RuntimeFunctions.h"

#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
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
  Value *currentBit();
  void reopen(BasicBlock *BB);

  void emitLoops();
  SmallVector<std::pair<BasicBlock *, BasicBlock *>>
  copyStretch(const Stretch &S);
  void emitLoop(unsigned Index, ArrayRef<BasicBlock *> Heads);
  void endTurn(CallInst &ThePause);
  void emitDispatcher();

  Function &F;
  Stretches Parts;
  unsigned MaxGangs;
  SmallVector<CommonValue> Common;
  GangBuilder B;

  Value *GangCount = nullptr;
  BasicBlock *Done = nullptr;
  AllocaInst *Current = nullptr;
  /// The gangs that may run, one bit each.
  AllocaInst *Runnable = nullptr;
  /// In step: the sum of the votes at the barrier that gangs are coming to.
  AllocaInst *Votes = nullptr;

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

Value *Scheduler::currentBit() {
  return B.CreateShl(B.getInt64(1), B.CreateZExt(get(Current), B.getInt64Ty()));
}

void Scheduler::reopen(BasicBlock *BB) {
  BB->getTerminator()->eraseFromParent();
  B.SetInsertPoint(BB);
}

/// Returns each block with its copy.
SmallVector<std::pair<BasicBlock *, BasicBlock *>>
Scheduler::copyStretch(const Stretch &S) {
  ValueToValueMapTy Map;
  SmallVector<BasicBlock *> Copies;
  for (BasicBlock *BB : S.Blocks) {
    BasicBlock *Copy = Copies.emplace_back(CloneBasicBlock(BB, Map, "", &F));
    Map[BB] = Copy;
    for (PHINode &Phi : Copy->phis())
      Phi.removeIncomingValueIf(
          [&](unsigned I) {
            return !S.Blocks.contains(Phi.getIncomingBlock(I));
          },
          /*DeletePHIIfEmpty=*/false);
  }
  remapInstructionsInBlocks(Copies, Map);

  SmallVector<std::pair<BasicBlock *, BasicBlock *>> Pairs;
  for (auto [BB, Copy] : zip_equal(S.Blocks, Copies))
    Pairs.emplace_back(BB, Copy);
  return Pairs;
}

void Scheduler::emitLoop(unsigned Index, ArrayRef<BasicBlock *> Heads) {
  BasicBlock *Top = B.createBlock("gang");
  auto Copies = copyStretch(Parts.all()[Index]);
  BasicBlock *Latch = B.createBlock("gang.next");

  B.SetInsertPoint(Heads[Index]);
  set(Current, B.getInt32(0));
  AllocaInst *Following = createVariable(B.getInt32(0));
  B.CreateBr(Top);

  B.SetInsertPoint(Top);
  for (const Handover &H : Handovers[Index])
    set(H.Variable, get(H.In));
  if (Index != 0 && Parts.mayFinishEarly())
    B.CreateCondBr(B.CreateIsNotNull(B.CreateAnd(get(Runnable), currentBit())),
                   Copies.front().second, Latch);
  else
    B.CreateBr(Copies.front().second);

  SmallVector<unsigned> Successors;
  for (auto [BB, Copy] : Copies) {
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
      Value *Others = B.CreateNot(currentBit());
      set(Runnable, B.CreateAnd(get(Runnable), Others));
      B.CreateBr(Latch);
    }
  }

  B.SetInsertPoint(Latch);
  Value *NextGang = B.CreateNUWAdd(get(Current), B.getInt32(1));
  set(Current, NextGang);
  BasicBlock *End = B.createBlock("gangs.done");
  B.CreateCondBr(B.CreateICmpULT(NextGang, GangCount), Top, End);

  B.SetInsertPoint(End);
  set(Parts.outcome(), get(Votes));
  set(Votes, B.getInt32(0));
  SwitchInst *Switch = B.CreateSwitch(get(Following), Done);
  for (unsigned Next : Successors)
    Switch->addCase(B.getInt32(Next), Heads[Next]);
}

void Scheduler::emitLoops() {
  Votes = createVariable(B.getInt32(0));
  Handovers.resize(Parts.all().size());
  for (const CommonValue &V : Common) {
    Type *T = V.Variable->getAllocatedType();
    for (unsigned Index : V.LiveAt)
      Handovers[Index].push_back(
          {V.Variable, B.createVariable(T), B.createVariable(T)});
  }

  SmallVector<BasicBlock *> Heads;
  for (size_t Count = Parts.all().size(); Count; --Count)
    Heads.push_back(B.createBlock("stretch"));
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

/// Says what the current gang waits for.
void Scheduler::endTurn(CallInst &ThePause) {
  Pause Kind = *getPause(ThePause);
  SmallVector<Value *> Arguments = {B.context(), get(Current)};
  append_range(Arguments, drop_begin(ThePause.args(), PauseNumber));
  ThePause.eraseFromParent();
  if (Kind == Pause::Barrier)
    callRuntime(B, RuntimeFunction::GangBarrier, Arguments);
  if (Kind == Pause::Turn) {
    Value *Bit = currentBit();
    set(Runnable, B.CreateOr(get(Runnable), Bit));
  }
}

void Scheduler::emitDispatcher() {
  bool Waits = Parts.needsRuntime();
  if (Waits)
    callRuntime(B, RuntimeFunction::StartGangs,
                {B.context(), GangCount, B.getInt32(B.lanes())});
  Type *I32 = B.getInt32Ty();
  AllocaInst *Places = createVariable(
      Constant::getNullValue(FixedVectorType::get(I32, MaxGangs)));
  auto Place = [&] { return B.CreateInBoundsGEP(I32, Places, get(Current)); };
  AllocaInst *Left = B.createVariable(B.getInt64Ty());
  BasicBlock *Round = B.createBlock("round"), *Pick = B.createBlock("pick");
  BasicBlock *Paused = B.createBlock("paused");
  B.CreateBr(Round);

  for (BasicBlock &BB : F) {
    if (unsigned Next = Parts.following(&BB)) {
      const Stretch &S = Parts.all()[Next];
      reopen(&BB);
      B.CreateStore(B.getInt32(Next), Place());
      endTurn(*S.After);
      B.CreateBr(Paused);
      B.SetInsertPoint(S.Start->begin());
      if (S.ReadsOutcome)
        set(Parts.outcome(), callRuntime(B, RuntimeFunction::GangOutcome,
                                         {B.context(), get(Current)}));
    } else if (&BB != Done && isa_and_nonnull<ReturnInst>(BB.getTerminator())) {
      reopen(&BB);
      if (Waits)
        callRuntime(B, RuntimeFunction::GangExited,
                    {B.context(), get(Current)});
      B.CreateBr(Paused);
    }
  }

  B.SetInsertPoint(Round);
  set(Left, get(Runnable));
  set(Runnable, B.getInt64(0));
  B.CreateBr(Pick);

  B.SetInsertPoint(Pick);
  Value *Gangs = get(Left);
  Value *First = B.CreateBinaryIntrinsic(Intrinsic::cttz, Gangs, B.getTrue());
  set(Current, B.CreateTrunc(First, I32));
  set(Left, B.CreateAnd(Gangs, B.CreateSub(Gangs, B.getInt64(1))));
  SwitchInst *Switch =
      B.CreateSwitch(B.CreateLoad(I32, Place()), Parts.all().front().Start);
  for (auto [Index, S] : drop_begin(enumerate(Parts.all())))
    Switch->addCase(B.getInt32(Index), S.Start);

  B.SetInsertPoint(Paused);
  BasicBlock *EndOfRound = B.createBlock("round.done");
  B.CreateCondBr(B.CreateIsNotNull(get(Left)), Pick, EndOfRound);

  B.SetInsertPoint(EndOfRound);
  if (Waits)
    set(Runnable, callRuntime(B, RuntimeFunction::NextRound,
                              {B.context(), get(Runnable)}));
  B.CreateCondBr(B.CreateIsNotNull(get(Runnable)), Round, Done);
}

void Scheduler::run() {
  reopen(&F.getEntryBlock());
  GangCount = B.CreateUDiv(
      B.CreateAdd(F.getArg(ThreadsArgument), B.getInt32(B.lanes() - 1)),
      B.getInt32(B.lanes()));
  Runnable = createVariable(B.CreateLShr(
      B.getInt64(UINT64_MAX),
      B.CreateZExt(B.CreateSub(B.getInt32(64), GangCount), B.getInt64Ty())));
  Current = createVariable(B.getInt32(0));
  Done = B.createBlock("done");
  ReturnInst::Create(B.getContext(), Done);

  for (Use &U : make_early_inc_range(F.getArg(GangArgument)->uses()))
    U = IRBuilder<>(getInsertionPoint(U)).CreateLoad(B.getInt32Ty(), Current);

  if (Parts.inStep())
    emitLoops();
  else
    emitDispatcher();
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
