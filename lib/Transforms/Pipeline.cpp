//===- Pipeline.cpp - Optimizing neutral IR -------------------------------===//
//
// PTX has been optimized already, and the target optimizes again. What is left
// for here is to undo the encoding of a program as PTX: integer addresses,
// arguments in memory, calls and generic pointers. Nothing may copy code onto
// the two sides of a branch, as a warp's lanes would then not meet again.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Transforms/Pipeline.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/Transforms/PinnedLoads.h"
#include "ptx2ir/Transforms/RecoverPointers.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ptx2ir;

static constexpr StringLiteral Preparation =
    "inline-functions,globaldce,relax-uncached-loads,"
    "function(inline-builtins),globaldce";

static constexpr StringLiteral Exposure =
    "globaldce,function(promote-locals),globaldce,"
    // In instructions. Past this, compile time grows faster than speed does.
    "inline-functions<budget=30000>,globaldce,"
    // A pointer to a caller's variable can be followed only now.
    "function(promote-locals)";

static constexpr StringLiteral Optimization =
    "relax-uncached-loads,"
    "function("
    // While builtins are calls, they are known to treat all NaNs alike.
    "prune-nan-rules,inline-builtins,"
    "simplify-thread,"
    // Cleaning up turns more offsets into constants, and unpacks more floats.
    "promote-locals,prune-nan-rules,"
    "simplify-thread),"
    "globaldce";

void ptx2ir::promoteLocals(Function &F, const PassContext &Context) {
  auto Recover = [&] {
    return Context.Passes.step("recover-pointers", F,
                               [&] { return recoverPointers(F); });
  };
  Recover();
  // Without ADCE, the integers that were addresses would count as escapes.
  do
    Context.Passes.run(
        F, "fold-space-queries,adce,infer-address-spaces,sroa<preserve-cfg>");
  while (Recover());
}

void ptx2ir::simplifyThread(Function &F, const PassContext &Context) {
  // A module has one .target, so its first kernel speaks for all functions.
  auto Kernel = find_if(*F.getParent(), isKernel);
  std::optional<PinnedLoads> Pins;
  if (Kernel != F.getParent()->end() && assumesLockstep(*Kernel))
    Pins.emplace(F);
  Context.Passes.run(F,
                     "early-cse,instcombine<no-verify-fixpoint>,simplifycfg");
}

void ptx2ir::exposePointers(Module &M, PassRunner &Passes) {
  Passes.run(M, Exposure);
}

void ptx2ir::optimizeNeutral(Module &M, unsigned OptLevel, PassRunner &Passes) {
  if (OptLevel != 0)
    exposePointers(M, Passes);
  Passes.run(M, OptLevel == 0 ? Preparation : Optimization);
}
