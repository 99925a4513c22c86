//===- Prepare.cpp - Putting a thread function in the form that Fold needs ===//

#include "Prepare.h"

#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/Transforms/PinnedLoads.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace ptx2ir::fold {

/// An unrolled loop has a tiny block for each way out, and each would need its
/// own mask and values for as long as any lane is in the loop.
static void mergeLoopExits(Function &F) {
  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  for (BasicBlock &Exit : make_early_inc_range(F)) {
    BasicBlock *From = Exit.getSinglePredecessor();
    BasicBlock *To = Exit.getSingleSuccessor();
    if (!From || !To || !Loops[From] || Loops[From]->contains(&Exit) ||
        Exit.size() > tuning().MaxExitSize ||
        is_contained(successors(From), To) ||
        !all_of(drop_end(Exit), [](const Instruction &I) {
          return isa<BinaryOperator, CastInst>(I) && !I.isIntDivRem();
        }))
      continue;
    From->splice(From->getTerminator()->getIterator(), &Exit, Exit.begin(),
                 Exit.getTerminator()->getIterator());
    From->getTerminator()->replaceSuccessorWith(&Exit, To);
    To->replacePhiUsesWith(&Exit, From);
    Exit.eraseFromParent();
  }
}

/// A fault ends the launch, so it may as well lead back to where the other
/// lanes are. Then it takes no lanes out of a loop, and is reported at once.
static void rejoinFaults(Function &F) {
  for (BasicBlock &Fault : F) {
    BasicBlock *From = Fault.getSinglePredecessor();
    Instruction *End = Fault.getTerminator();
    auto *Call = dyn_cast_or_null<CallInst>(End->getPrevNode());
    if (!From || succ_size(From) != 2 || !isa<UnreachableInst>(End) || !Call ||
        !Call->doesNotReturn())
      continue;
    Instruction *Branch = From->getTerminator();
    BasicBlock *Other = Branch->getSuccessor(Branch->getSuccessor(0) == &Fault);
    // A block of its own, since phis would differ by lane after a join.
    BasicBlock *Join = SplitBlockPredecessors(Other, From, ".unfaulted");
    ReplaceInstWithInst(End, BranchInst::Create(Join));
  }
}

static bool isIrreducible(Function &F) {
  ReversePostOrderTraversal<Function *> Order(&F);
  return containsIrreducibleCFG<BasicBlock *>(Order,
                                              LoopInfo(DominatorTree(F)));
}

void simplify(Function &Thread, const FoldOptions &Options, PassRunner &Passes,
              StringRef Pipeline) {
  std::optional<PinnedLoads> Pins;
  if (Options.Lockstep)
    Pins.emplace(Thread);
  Passes.run(Thread, Pipeline);
}

Error prepareThread(Function &Thread, const FoldOptions &Options,
                    PassRunner &Passes) {
  if (Error E = splitVectors(Thread, Options, Passes))
    return E;
  simplify(Thread, Options, Passes, "simplifycfg,lower-switch");
  // Lowering a switch that covers every value strands its default.
  removeUnreachableBlocks(Thread);
  rejoinFaults(Thread);
  mergeLoopExits(Thread);
  // FixIrreducible loses phis if one branch leads to two entries of a cycle.
  if (isIrreducible(Thread))
    Passes.run(Thread, "break-crit-edges,fix-irreducible");
  Passes.run(Thread, "loop-simplify,lcssa");
  if (selectElements(Thread, Options))
    simplify(Thread, Options, Passes,
             "adce,sroa<preserve-cfg>,early-cse,lcssa");

  for (Instruction &I : make_early_inc_range(instructions(Thread))) {
    if (auto *Call = dyn_cast<IntrinsicInst>(&I);
        Call && Call->isAssumeLikeIntrinsic() && Call->use_empty()) {
      I.eraseFromParent();
      continue;
    }
    // Leaders compute while inactive, where these promises may not hold.
    I.dropPoisonGeneratingFlags();
    I.dropDbgRecords();
  }
  return Error::success();
}

} // namespace ptx2ir::fold
