//===- Vectorizer.cpp - LLVM's wrong vectors for loops --------------------===//

#include "Workarounds.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// The loop vectorizer in the user's compiler may miss that a masked index
/// wraps: it takes x[i & 7] for consecutive where i goes up by 9. A GPU's lanes
/// are its vectors already, so no loop is given to it.
void workRoundVectorizer(Function &F) {
  DominatorTree Tree(F);
  LoopInfo Loops(Tree);
  for (Loop *L : Loops.getLoopsInPreorder())
    addStringMetadataToLoop(L, "llvm.loop.vectorize.enable", 0);
}

} // namespace ptx2ir::amdgpu
