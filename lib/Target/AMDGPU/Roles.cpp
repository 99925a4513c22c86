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

/// A role that is read back from memory, as in a debug build, is likely to be
/// the same for a warp, but not for two.
Roles::Roles(Function &Kernel, const WaveOrder &Order, unsigned WaveSize)
    : WaveSize(WaveSize),
      Likely(Kernel, Order, WaveSize,
             WaveSize == WarpSize ? Divergence::Likely
                                  : Divergence::InWholeRows),
      Dominators(Kernel) {}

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
    // Lanes that only signal may well be leaving their warp. If they wait too,
    // they have a role, and the rest of a warp couldn't do without them.
    bool KeepsWarpsWhole = hasOnSide(Branch, Other, needsWholeWarp) ||
                           (hasOnSide(Branch, Other, testsMbarrier) &&
                            hasOnSide(Branch, 1 - Other, needsWholeWarp));
    if (hasOnSide(Branch, Other, signalsMbarrier) && !KeepsWarpsWhole)
      return true;
  }
  return false;
}

bool Roles::waitsForOtherWave(const Instruction &Poll, const Loop &L) const {
  if (!Likely.holdsWriters(L.getHeader()))
    return true;
  // It is usual for one lane to wait for a free stage and fill it, while the
  // rest of its warp stands where the two sides join.
  return WaveSize == WarpSize && testsMbarrier(Poll) && !facesSignal(L);
}

} // namespace ptx2ir::amdgpu
