//===- Stretches.cpp - A gang's code between its pauses -------------------===//

#include "Stretches.h"
#include "Lockstep.h"

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/IR/Reachability.h"
#include "ptx2ir/IR/RuntimeFunctions.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace ptx2ir::fold {

Stretches::Stretches(Function &Gang) {
  cut(Gang);
  // A value that outlives a loop is then saved once, after the loop.
  DominatorTree Dominators(Gang);
  LoopInfo Loops(Dominators);
  SmallVector<Loop *, 4> OuterFirst = Loops.getLoopsInPreorder();
  for (Loop *L : reverse(OuterFirst))
    if (none_of(L->blocks(), [&](BasicBlock *BB) { return following(BB); }))
      formLCSSA(*L, Dominators, &Loops, nullptr);
  InStep = !Arrives && (All.size() == 1 || (isCompact() && compareGangs(Gang)));
}

bool Stretches::needsRuntime() const {
  const Value *Number = nullptr;
  return Arrives || any_of(drop_begin(All), [&](const Stretch &S) {
           if (getPause(*S.After) != Pause::Barrier)
             return getPause(*S.After) == Pause::Blocked;
           const Value *Other =
               std::exchange(Number, S.After->getArgOperand(PauseNumber));
           return !isPlainBarrier(Number,
                                  S.After->getArgOperand(PauseThreads)) ||
                  (Other && Other != Number);
         });
}

void Stretches::cut(Function &Gang) {
  BasicBlock &Entry = Gang.getEntryBlock();
  All.push_back({Entry.splitBasicBlock(Entry.begin(), "start")});
  for (Instruction &I : make_early_inc_range(*All.front().Start))
    if (isa<AllocaInst>(I))
      I.moveBefore(Entry.getTerminator()->getIterator());

  IRBuilder<> B(Entry.getTerminator());
  Type *I32 = B.getInt32Ty();
  Outcome = B.CreateAlloca(I32, nullptr, "outcome");

  SmallVector<CallInst *> Pauses;
  for (Instruction &I : instructions(Gang))
    if (getPause(I))
      Pauses.push_back(cast<CallInst>(&I));
    else
      Arrives |= isRuntimeCall(I, RuntimeFunction::GangArrive);
  for (CallInst *Call : Pauses) {
    BasicBlock *Stop = Call->getParent();
    BasicBlock *Start = Stop->splitBasicBlock(Call->getNextNode(), "resume");
    Starts[Start] = Stops[Stop] = All.size();
    All.push_back({Start, Call, !Call->use_empty()});
    B.SetInsertPoint(Start->begin());
    if (!Call->use_empty())
      Call->replaceAllUsesWith(B.CreateLoad(I32, Outcome));
  }

  for (Stretch &S : All) {
    S.Blocks.insert(S.Start);
    for (unsigned Next = 0; Next < S.Blocks.size(); ++Next)
      if (BasicBlock *BB = S.Blocks[Next]; !following(BB))
        S.Blocks.insert_range(successors(BB));
  }
}

/// Whether each stretch can be given its own copy of the blocks that it shares.
bool Stretches::isCompact() const {
  size_t Copied = 0;
  for (const Stretch &S : All)
    for (const BasicBlock *BB : S.Blocks)
      Copied += BB->size();
  const Function &Gang = *All.front().Start->getParent();
  return Copied <= 2 * Gang.getInstructionCount() + tuning().StretchAllowance;
}

/// Finds the values that differ between gangs. Returns false if the way to a
/// pause depends on one.
bool Stretches::compareGangs(Function &Gang) {
  ReachedBlocks BeforePause;
  for (const Stretch &S : drop_begin(All)) {
    if (getPause(*S.After) != Pause::Barrier ||
        !isPlainBarrier(S.After->getArgOperand(PauseNumber),
                        S.After->getArgOperand(PauseThreads)))
      return false;
    const BasicBlock *Stop = S.Start->getSinglePredecessor();
    addReaching(Stop, BeforePause);
  }

  SetVector<const Value *> Differing;
  PostDominatorTree PostDominators(Gang);
  auto Part = [&](const BasicBlock *Branch) {
    unsigned Ways = count_if(successors(Branch), [&](const BasicBlock *BB) {
      return BeforePause.contains(BB);
    });
    MayFinishEarly |= Ways != 0 && Ways != succ_size(Branch);
    if (Ways < 2)
      return true;
    const BasicBlock *Join = PostDominators[Branch]->getIDom()->getBlock();
    SmallSetVector<const BasicBlock *, 16> Apart(from_range,
                                                 successors(Branch));
    for (unsigned Next = 0; Next < Apart.size(); ++Next) {
      const BasicBlock *BB = Apart[Next];
      Differing.insert_range(make_pointer_range(BB->phis()));
      if (BB == Join)
        continue;
      if (following(BB))
        return false;
      Apart.insert_range(successors(BB));
    }
    return true;
  };

  Differing.insert(Gang.getArg(GangArgument));
  for (const Instruction &I : instructions(Gang))
    if (I.mayReadFromMemory() && getLoadStorePointerOperand(&I) != Outcome &&
        !I.hasMetadata(LLVMContext::MD_invariant_load))
      Differing.insert(&I);
  for (unsigned Next = 0; Next < Differing.size(); ++Next) {
    const Value *V = Differing[Next];
    if (const auto *I = dyn_cast<Instruction>(V); I && I->isTerminator())
      if (!Part(I->getParent()))
        return false;
    Differing.insert_range(V->users());
  }
  for (const Instruction &I : instructions(Gang))
    if (!Differing.contains(&I))
      Common.insert(&I);
  return true;
}

} // namespace ptx2ir::fold
