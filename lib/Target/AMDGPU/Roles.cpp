//===- Roles.cpp - Waits in a kernel whose warps specialize ---------------===//

#include "Roles.h"
#include "Barriers.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

static bool testsMbarrier(const Instruction &I) {
  return is_contained({Primitive::MbarrierTest, Primitive::MbarrierTestParity},
                      getPrimitive(&I));
}

static bool signalsMbarrier(const Instruction &I) {
  return is_contained({Primitive::MbarrierArrive, Primitive::MbarrierComplete},
                      getPrimitive(&I));
}

bool hasRoles(const Function &F) {
  return isKernel(F) && any_of(instructions(F), [](const Instruction &I) {
           return testsMbarrier(I) || isPartialBarrier(I);
         });
}

Roles::Roles(Function &Kernel, const WaveOrder &Order, unsigned WaveSize)
    : WaveSize(WaveSize),
      InWholeRows(Kernel, Order, WaveSize, Divergence::InWholeRows),
      Likely(Kernel, Order, WaveSize, Divergence::Likely), Dominators(Kernel) {}

/// Whether the code that only that \p Side of \p Branch leads to has an
/// instruction that \p Is so.
bool Roles::hasOnSide(BasicBlock *Branch, unsigned Side,
                      bool (*Is)(const Instruction &)) const {
  BasicBlock *Start = Branch->getTerminator()->getSuccessor(Side);
  SmallVector<BasicBlock *> Blocks;
  if (Dominators.dominates({Branch, Start}, Start))
    Dominators.getDescendants(Start, Blocks);
  return any_of(Blocks, [&](const BasicBlock *BB) { return any_of(*BB, Is); });
}

/// Whether lanes of one warp may be in \p L on one side of a branch, and signal
/// an mbarrier on the other.
bool Roles::facesSignal(const Loop &L) const {
  for (const DomTreeNode *Node = Dominators[L.getHeader()]; Node->getIDom();
       Node = Node->getIDom()) {
    BasicBlock *Branch = Node->getIDom()->getBlock();
    if (!Likely.mayPartAt(Branch) || !Node->getBlock()->getSinglePredecessor())
      continue;
    unsigned Other =
        Branch->getTerminator()->getSuccessor(0) == Node->getBlock();
    // A warp that parted here couldn't go on to need all its lanes on one side.
    if (hasOnSide(Branch, Other, signalsMbarrier) &&
        !hasOnSide(Branch, 0, needsWholeWarp) &&
        !hasOnSide(Branch, 1, needsWholeWarp))
      return true;
  }
  return false;
}

bool Roles::waitsForOtherWave(const Instruction &Poll, const Loop &L) const {
  if (!InWholeRows.holdsWriters(L.getHeader()))
    return true;
  // It is usual for one lane to wait for a free stage and fill it, while the
  // rest of its warp stands where the two sides join.
  return WaveSize == WarpSize && testsMbarrier(Poll) && !facesSignal(L);
}

} // namespace ptx2ir::amdgpu
