//===- Atomics.cpp - Atomics and fences on an AMD GPU ---------------------===//

#include "Passes.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/Transforms/FloatAtomics.h"

#include "llvm/ADT/TypeSwitch.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/TargetParser/TargetParser.h"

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

/// Takes the release out of \p Order.
static AtomicOrdering withoutRelease(AtomicOrdering Order) {
  return isAcquireOrStronger(Order) ? AtomicOrdering::Acquire
                                    : AtomicOrdering::Monotonic;
}

/// Returns whether \p I had a release, which it now lacks.
static bool takeRelease(Instruction &I) {
  auto Take = [](auto &Access) {
    AtomicOrdering Order = Access.getOrdering();
    Access.setOrdering(withoutRelease(Order));
    return isReleaseOrStronger(Order);
  };
  if (auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I)) {
    AtomicOrdering Order = Exchange->getSuccessOrdering();
    Exchange->setSuccessOrdering(withoutRelease(Order));
    return isReleaseOrStronger(Order);
  }
  return TypeSwitch<Instruction *, bool>(&I)
      .Case<StoreInst, AtomicRMWInst, FenceInst>(
          [&](auto *Access) { return Take(*Access); })
      .Default(false);
}

/// From gfx90a on, gfx9 begins a release by writing its cache back. LLVM 22
/// doesn't count that as in flight, and drops the wait for it if nothing else
/// is (llvm-project#178316). It keeps a wait that the IR asks for.
void awaitWriteBacks(Function &F) {
  AMDGPU::IsaVersion Chip =
      AMDGPU::getIsaVersion(F.getFnAttribute("target-cpu").getValueAsString());
  bool IsGfx90a = Chip.Minor == 0 && Chip.Stepping == 10;
  if (Chip.Major != 9 || (Chip.Minor < 4 && !IsGfx90a))
    return;
  // vmcnt(0), with the other counters at their limits.
  constexpr unsigned ForVectorMemory = 0x0f70;
  SyncScope::ID Agent = F.getContext().getOrInsertSyncScopeID("agent");
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I);
    bool WritesBack =
        Scope == SyncScope::System || (Scope == Agent && !IsGfx90a);
    if (!I.isAtomic() || !WritesBack || !takeRelease(I))
      continue;
    IRBuilder<> B(&I);
    B.CreateFence(AtomicOrdering::Release, *Scope);
    B.CreateIntrinsic(Intrinsic::amdgcn_s_waitcnt, B.getInt32(ForVectorMemory));
    if (auto *Fence = dyn_cast<FenceInst>(&I);
        Fence && Fence->getOrdering() == AtomicOrdering::Monotonic)
      Fence->eraseFromParent();
  }
}

} // namespace ptx2ir::amdgpu
