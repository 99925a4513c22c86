//===- Presence.cpp - Which lanes of a wave run a block -------------------===//

#include "Presence.h"
#include "../Divergence.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// The first thing that a lane at the top of \p BB does other than jump.
static const Instruction &getFirstDeed(const BasicBlock *BB) {
  if (BB->size() == 1 && BB->getSingleSuccessor())
    BB = BB->getSingleSuccessor();
  return BB->front();
}

static bool onlyTraps(const BasicBlock *BB) {
  using namespace PatternMatch;
  const Instruction &I = getFirstDeed(BB);
  return getPrimitive(&I) == Primitive::Trap ||
         match(&I, m_Intrinsic<Intrinsic::trap>());
}

static bool onlyReturns(const BasicBlock *BB) {
  return isa<ReturnInst>(getFirstDeed(BB));
}

Presence::Presence(Function &F, unsigned Lanes) {
  if (!isKernel(F)) {
    Parted.insert_range(make_pointer_range(F));
    Watched = Parted;
    return;
  }
  PostDominatorTree PostDominators(F);
  for (const BasicBlock *Branch :
       findDivergentBranches(F, Lanes, Divergence::Possible)) {
    // After a trap, nothing that the other lanes compute counts.
    if (any_of(successors(Branch), onlyTraps))
      continue;
    bool LeavesNobody = any_of(successors(Branch), onlyReturns);
    df_iterator_default_set<const BasicBlock *> Seen;
    Seen.insert(PostDominators[Branch]->getIDom()->getBlock());
    for (const BasicBlock *Side : successors(Branch))
      for (const BasicBlock *BB : depth_first_ext(Side, Seen)) {
        Parted.insert(BB);
        if (!LeavesNobody)
          Watched.insert(BB);
      }
  }
}

} // namespace ptx2ir::amdgpu
