//===- Polls.cpp - Marking where a thread may be waiting ------------------===//
//
// An iteration is *stalled* if it read what the one before it read, and passes
// on the values that it was given. The next will then do the same, until some
// other thread writes. What was read is compared by a hash, as a read may be
// skipped or repeated within an iteration. A collision only gives up a turn.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Transforms/Polls.h"
#include "ptx2ir/Analysis/LockFree.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace ptx2ir;

static void createPoll(IRBuilderBase &B, Value *Stalled, PollKind Kind) {
  createPrimitive(B, Primitive::Poll, {Stalled, B.getInt32(unsigned(Kind))});
}

/// Gives \p Use each integer that makes up \p V.
static void forEachPart(IRBuilderBase &B, Value *V,
                        function_ref<void(Value *)> Use) {
  Type *T = V->getType();
  if (T->isAggregateType()) {
    for (unsigned Index :
         seq<unsigned>(T->isArrayTy() ? T->getArrayNumElements()
                                      : T->getStructNumElements()))
      forEachPart(B, B.CreateExtractValue(V, Index), Use);
    return;
  }
  const DataLayout &Layout = B.GetInsertBlock()->getDataLayout();
  Use(B.CreateBitOrPointerCast(V, B.getIntNTy(Layout.getTypeSizeInBits(T))));
}

static void addToHash(Instruction &Read, AllocaInst *Hash) {
  constexpr unsigned Factor = 0x9e3779b1;
  IRBuilder<> B(Read.getNextNode());
  Type *I32 = B.getInt32Ty();
  Value *Sum = B.CreateLoad(I32, Hash);
  forEachPart(B, &Read, [&](Value *Part) {
    for (unsigned Bit = 0; Bit < Part->getType()->getIntegerBitWidth();
         Bit += 32) {
      Value *Word =
          B.CreateZExtOrTrunc(Bit ? B.CreateLShr(Part, Bit) : Part, I32);
      Sum = B.CreateAdd(B.CreateMul(Sum, B.getInt32(Factor)), Word);
    }
  });
  B.CreateStore(Sum, Hash);
}

/// Whether the value that comes to \p Phi from \p Latch is the one that it has.
static Value *isUnchanged(IRBuilderBase &B, PHINode &Phi, BasicBlock *Latch) {
  SmallVector<Value *, 2> Before;
  forEachPart(B, &Phi, [&](Value *Part) { Before.push_back(Part); });
  Value *Same = B.getTrue();
  unsigned Index = 0;
  forEachPart(B, Phi.getIncomingValueForBlock(Latch), [&](Value *Part) {
    Same = B.CreateAnd(B.CreateICmpEQ(Before[Index++], Part), Same);
  });
  return Same;
}

/// Returns the variable that holds the hash of an iteration's reads. With
/// \p PollsFirst, the thread may give up its turn even if it needn't wait.
static AllocaInst *pollLoop(Loop &L, const Wait &W, bool PollsFirst,
                            LoopInfo &Loops, DominatorTree &Dominators) {
  BasicBlock *Header = L.getHeader();
  SmallSetVector<BasicBlock *, 2> Repeating;
  for (BasicBlock *From : predecessors(Header))
    if (L.contains(From))
      Repeating.insert(From);
  BasicBlock *Latch = SplitBlockPredecessors(Header, Repeating.getArrayRef(),
                                             ".poll", &Dominators, &Loops);
  Latch->moveAfter(Repeating.back());

  IRBuilder<> B(&Header->getParent()->getEntryBlock().front());
  Type *I32 = B.getInt32Ty();
  AllocaInst *Hash = B.CreateAlloca(I32, nullptr, "reads");
  B.SetInsertPoint(Header->getFirstInsertionPt());
  PHINode *Repeats = B.CreatePHI(B.getInt1Ty(), 2, "repeats");
  PHINode *LastHash = B.CreatePHI(I32, 2, "reads.last");
  B.CreateStore(B.getInt32(0), Hash);
  for (Instruction *I : W.State)
    if (W.Acts && I->mayReadFromMemory() && !I->use_empty())
      addToHash(*I, Hash);

  B.SetInsertPoint(Latch->getTerminator());
  Value *NewHash = B.CreateLoad(I32, Hash);
  for (BasicBlock *From : predecessors(Header)) {
    Repeats->addIncoming(B.getInt1(From == Latch), From);
    LastHash->addIncoming(From == Latch ? NewHash : B.getInt32(0), From);
  }
  Value *Stalled = B.CreateAnd(Repeats, B.CreateICmpEQ(NewHash, LastHash));
  for (PHINode &Phi : Header->phis())
    if (W.State.contains(&Phi))
      Stalled = B.CreateAnd(Stalled, isUnchanged(B, Phi, Latch));
  // A value that this iteration has no use for may be poison.
  Stalled = B.CreateFreeze(Stalled, "stalled");
  if (PollsFirst) {
    B.SetInsertPoint(Header->getFirstInsertionPt());
    PHINode *Before = B.CreatePHI(B.getInt1Ty(), 2, "stalled.last");
    for (BasicBlock *From : predecessors(Header))
      Before->addIncoming(From == Latch ? Stalled : B.getFalse(), From);
    Stalled = Before;
  }
  createPoll(B, Stalled, W.Kind);
  return Hash;
}

/// An irreducible cycle or a recursion has no iterations to compare.
static void pollOtherCycles(Function &F, const WaitAnalysis &Waits) {
  CycleInfo Cycles;
  Cycles.compute(F);
  for (Instruction &I : instructions(F)) {
    if (!Waits.rereads(I))
      continue;
    const Cycle *C = Cycles.getCycle(I.getParent());
    while (C && C->isReducible())
      C = C->getParentCycle();
    if (C || (!isKernel(F) && isa<CallInst>(I) && !getPrimitive(&I))) {
      IRBuilder<> B(&I);
      createPoll(B, B.getFalse(), PollKind::Anyone);
    }
  }
}

void ptx2ir::insertPolls(Module &M) {
  WaitAnalysis Waits(M);
  bool Lags = M.getFunction(getName(Primitive::Lag));
  for (Function &F : M.getFunctionDefs()) {
    DominatorTree Dominators(F);
    LoopInfo Loops(Dominators);
    SmallVector<std::pair<Loop *, Wait>, 0> Waiting;
    for (Loop *L : Loops.getLoopsInPreorder())
      if (std::optional<Wait> W = Waits.analyze(*L))
        Waiting.emplace_back(L, std::move(*W));
    // A retry ends at once when it is alone. Other proofs allow a long wait.
    if (!Waiting.empty()) {
      LockFreeAnalysis Proofs(F, Loops);
      erase_if(Waiting, [&](const auto &Found) {
        return Proofs.prove(*Found.first) == Proof::Retry;
      });
    }

    pollOtherCycles(F, Waits);
    SmallVector<AllocaInst *> Hashes;
    for (auto &[L, W] : Waiting)
      Hashes.push_back(pollLoop(*L, W, Lags && W.Kind != PollKind::Anyone,
                                Loops, Dominators));
    PromoteMemToReg(Hashes, Dominators);
  }
}
