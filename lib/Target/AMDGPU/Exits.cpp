//===- Exits.cpp - Lanes that leave go first ------------------------------===//
//
// A barrier or collective waits for its members to arrive or to exit, and so it
// comes after all that a leaving lane does. A wave, though, may hold that lane
// until the others have passed. So where lanes branch to a *tail*, from which
// they can meet no other, they get a copy of it that ends at the branch:
//
//   if (leaves) goto tail;        if (leaves) { tail, less its return }
//   barrier                  =>   reconverge
//                                 if (leaves) return;
//                                 barrier
//
// Where that can't be done, checkSyncs() finds the lanes missing.
//
//===----------------------------------------------------------------------===//

#include "Bystanders.h"
#include "Lockstep.h"
#include "WaveBuilder.h"

#include "ptx2ir/Analysis/LockFree.h"
#include "ptx2ir/IR/Blocks.h"
#include "ptx2ir/IR/Neutral.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// The copies may add this many instructions, or double a larger kernel.
static constexpr unsigned LeastBudget = 4000;

namespace {
struct Tail {
  BranchInst *Branch;
  unsigned Side;
  /// The first is the branch's successor on that side.
  SmallVector<BasicBlock *> Blocks;
};
} // namespace

/// Whether each lane at \p Start that synchronizes does so first with its whole
/// warp. Then it can't count on being in step with one that leaves.
static bool leadsToWholeWarp(const BasicBlock *Start) {
  for (auto It = df_begin(Start); It != df_end(Start);) {
    auto Sync = find_if(**It, isSync);
    if (Sync == It->end())
      ++It;
    else if (needsWholeWarp(*Sync))
      It.skipChildren();
    else
      return false;
  }
  return true;
}

/// Whether a lane in \p T may need the lanes that it would leave behind by
/// going first: for what they write, or to be in step with them.
static bool needsCompany(const Tail &T, const LoopSet &Waiting) {
  if (any_of(Waiting, [&](const Loop *L) {
        return is_contained(T.Blocks, L->getHeader());
      }))
    return true;
  bool CountsOnLockstep =
      assumesLockstep(*T.Branch->getFunction()) ||
      any_of(T.Blocks, [](const BasicBlock *BB) {
        return any_of(*BB, [](const Instruction &I) {
          return I.isVolatile() || getProspects(I) == ReachRoutine;
        });
      });
  return CountsOnLockstep &&
         !leadsToWholeWarp(T.Branch->getSuccessor(1 - T.Side));
}

static SmallVector<Tail> findTails(Function &Kernel, const Bystanders &Others) {
  SmallVector<Tail> Tails;
  for (BasicBlock &BB : Kernel) {
    auto *Branch = dyn_cast<BranchInst>(BB.getTerminator());
    if (!Branch || !Branch->isConditional())
      continue;
    // The lanes that stay take the other side, or have parted from these
    // already.
    for (unsigned Side : {0, 1}) {
      unsigned Leaving = Others.ahead(Branch->getSuccessor(Side));
      if ((Leaving & AccessMemory) && !(Leaving & ReachSync) &&
          (Others.ahead(Branch->getSuccessor(1 - Side)) & ReachSync) &&
          (Others.mayPartAt(&BB) || (Others.around(&BB) & ReachSync)))
        Tails.push_back(
            {Branch, Side,
             to_vector<6>(depth_first(Branch->getSuccessor(Side)))});
    }
  }
  return Tails;
}

BasicBlock *copyTail(ArrayRef<BasicBlock *> Blocks, const BasicBlock *Before,
                     BasicBlock *End) {
  ValueToValueMapTy Map;
  SmallVector<BasicBlock *> Copies = copyBlocks(Blocks, ".early", Map, Before);
  for (BasicBlock *Copy : Copies) {
    Copy->moveBefore(End);
    if (Instruction *Last = Copy->getTerminator(); isa<ReturnInst>(Last)) {
      IRBuilder<>(Last).CreateBr(End);
      Last->eraseFromParent();
    }
  }
  return Copies.front();
}

static void runFirst(const Tail &T, WaveBuilder &B) {
  BasicBlock *Before = T.Branch->getParent();
  unsigned Side = T.Side;
  BasicBlock *Rest = T.Branch->getSuccessor(1 - Side);
  auto *Left =
      BasicBlock::Create(B.getContext(), "left", Before->getParent(), Rest);
  auto *Exit = BasicBlock::Create(B.getContext(), "exit", Before->getParent());
  B.SetCurrentDebugLocation(T.Branch->getDebugLoc());
  B.SetInsertPoint(Exit);
  B.CreateRetVoid();
  B.SetInsertPoint(Left);
  B.reconverge();
  B.Insert(T.Branch->clone())->setSuccessor(Side, Exit);
  Rest->replacePhiUsesWith(Before, Left);

  T.Branch->setSuccessor(Side, copyTail(T.Blocks, Before, Left));
  T.Branch->setSuccessor(1 - Side, Left);
  T.Blocks.front()->removePredecessor(Before, /*KeepOneInputPHIs=*/true);
}

bool orderExits(Function &F, unsigned WaveSize, const WaitAnalysis &Waits) {
  if (!isKernel(F) || none_of(instructions(F), isSync))
    return false;
  WaveOrder Order(F);
  Bystanders Others(F, Order, WaveSize, Divergence::Possible);
  if (none_of(instructions(F), [&](const Instruction &I) {
        return isSync(I) && (Others.around(I.getParent()) & AccessMemory);
      }))
    return false;

  LoopSet Waiting = findWaitingLoops(F, Order.loops(), Waits);
  SmallVector<Tail> Tails = findTails(F, Others);
  erase_if(Tails, [&](const Tail &T) { return needsCompany(T, Waiting); });

  WaveBuilder B(F.getContext(), WaveSize);
  size_t Budget = std::max(LeastBudget, F.getInstructionCount());
  bool Changed = false;
  for (const Tail &T : Tails) {
    size_t Size = 0;
    for (const BasicBlock *BB : T.Blocks)
      Size += BB->size();
    if (Size > Budget)
      continue;
    Budget -= Size;
    runFirst(T, B);
    Changed = true;
  }
  return Changed;
}

} // namespace ptx2ir::amdgpu
