//===- Ordering.cpp - LLVM's wrong order of memory accesses ---------------===//

#include "Workarounds.h"

#include "llvm/ADT/TypeSwitch.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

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
static void awaitWriteBacks(Function &F) {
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

/// MachineSink moves a load to a later block unless a store follows it in its
/// own, and takes neither a fence nor a barrier for one (llvm-project#181708).
/// The load then sees what other waves write after the barrier. An empty asm
/// that clobbers memory does count as a store.
static void holdLoads(Function &F) {
  for (Instruction &I : instructions(F)) {
    auto *Fence = dyn_cast<FenceInst>(&I);
    if (!Fence || !isReleaseOrStronger(Fence->getOrdering()))
      continue;
    IRBuilder<> B(Fence);
    CallInst *Store =
        B.CreateCall(InlineAsm::get(FunctionType::get(B.getVoidTy(), false), "",
                                    "~{memory}", /*hasSideEffects=*/true));
    // If it were a store in the IR too, no later load could be a scalar one.
    Store->setOnlyAccessesInaccessibleMemory();
    Store->setDoesNotThrow();
  }
}

void workRoundOrdering(Function &F) {
  awaitWriteBacks(F);
  holdLoads(F);
}

} // namespace ptx2ir::amdgpu
