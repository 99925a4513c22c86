//===- Atomics.cpp - Atomics and fences on an AMD GPU ---------------------===//

#include "Passes.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/Transforms/FloatAtomics.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

void lowerAtomics(Function &F, Diagnostics &Diags) {
  expandFloatAtomics(F);
  auto Scope = [&](StringRef Name) {
    return F.getContext().getOrInsertSyncScopeID(Name);
  };
  for (Instruction &I : instructions(F)) {
    if (!I.isAtomic())
      continue;
    if (!isa<FenceInst>(I) && I.getAccessType()->getPrimitiveSizeInBits() > 64)
      Diags.error(locate(Diags, I),
                  "an atomic access of 128 bits is not supported on AMDGPU");
    if (getAtomicSyncScopeID(&I) == Scope(BlockScope))
      setAtomicSyncScopeID(&I, Scope("workgroup"));
    else if (getAtomicSyncScopeID(&I) == Scope(DeviceScope))
      setAtomicSyncScopeID(&I, Scope("agent"));
  }
}

} // namespace ptx2ir::amdgpu
