//===- Syncs.cpp - Barriers and collectives in a wave that parts ----------===//
//
// While some lanes of a wave run, the others stand still, and nothing lets them
// overtake. That is wrong if a barrier or collective needs the others to
// arrive, or to finish their accesses and exit.
//
// One that is likely to be split so is refused. Any other that might be checks
// that it is not.
//
//===----------------------------------------------------------------------===//

#include "Barriers.h"
#include "Bystanders.h"
#include "Lockstep.h"
#include "WaveBuilder.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// A lane with none of these prospects is as good as exited.
static constexpr unsigned Awaited = ReachSync | ReachRoutine | AccessMemory;

namespace {
class SyncChecker {
public:
  SyncChecker(Function &F, unsigned WaveSize, Diagnostics &Diags)
      : F(F), WaveSize(WaveSize), Diags(Diags), Order(F),
        B(F.getContext(), WaveSize) {}

  bool run();

private:
  void refuse(const Instruction &I, const Twine &Problem) {
    refuseInLockstep(I, Problem, WaveSize, Diags);
  }
  void refuseLikelySplits(ArrayRef<Instruction *> Syncs);
  Value *trackExpectedLanes(const Bystanders &Others);
  void checkAtRunTime(Instruction &Sync, Value *Expected);

  Function &F;
  unsigned WaveSize;
  Diagnostics &Diags;
  WaveOrder Order;
  WaveBuilder B;
};
} // namespace

/// Whether the PTX promises that a warp reaches \p Barrier together.
static bool isAligned(const Instruction &Barrier) {
  return cast<Constant>(Barrier.getOperand(BarrierOperand::Aligned))
      ->isOneValue();
}

/// Whether the PTX lets lanes that skip \p Barrier join their warp at another
/// of
/// \p Syncs. Warps with roles take barriers with different numbers, or the same
/// one after another.
static bool mayPartWarp(const Instruction &Barrier,
                        ArrayRef<Instruction *> Syncs,
                        const DominatorTree &Dominators) {
  if (isAligned(Barrier))
    return false;
  return !isPartialBarrier(Barrier) ||
         any_of(Syncs, [&](const Instruction *Other) {
           return Other != &Barrier && isBarrier(*Other) &&
                  mayBeOneArrival(Barrier, *Other) &&
                  !Dominators.dominates(Other, &Barrier) &&
                  !Dominators.dominates(&Barrier, Other);
         });
}

void SyncChecker::refuseLikelySplits(ArrayRef<Instruction *> Syncs) {
  DominatorTree Dominators(F);
  Bystanders InWarp(F, Order, WarpSize, Divergence::Likely);
  Bystanders InWave(F, Order, WaveSize, Divergence::Likely);
  SmallVector<const Instruction *> Mixed;
  if (WaveSize > WarpSize)
    Mixed = findDivergentBarriers(F, WaveSize, Divergence::Likely);
  for (const Instruction *I : Syncs) {
    unsigned AtBarrier = isBarrier(*I) ? InWave.around(I->getParent()) : 0;
    if (InWarp.isMirrored(I))
      refuse(*I, "this collective may have to meet one on the other side of a "
                 "branch");
    else if ((AtBarrier & ReachBarrier) &&
             (WaveSize > WarpSize || mayPartWarp(*I, Syncs, Dominators)))
      refuse(*I, "lanes that skip this barrier may reach another");
    else if ((AtBarrier & (ReachBarrier | WriteShared)) == WriteShared)
      refuse(*I, "lanes that skip this barrier may write shared memory before "
                 "they exit");
    else if (WaveSize > WarpSize && isPartialBarrier(*I) &&
             (AtBarrier & Awaited))
      refuse(*I, "lanes that skip this barrier may have more to do");
    else if (is_contained(Mixed, I))
      refuse(
          *I,
          "this barrier's number or thread count may differ between two warps");
  }
}

/// Returns a variable that holds the lanes that last ran together with this
/// one, less those that it has seen lose their Awaited prospects.
Value *SyncChecker::trackExpectedLanes(const Bystanders &Others) {
  Type *MaskTy = B.getIntNTy(WaveSize);
  B.SetInsertPointPastAllocas(&F);
  Value *Expected = B.CreateAlloca(MaskTy, nullptr, "expected");
  for (BasicBlock &BB : F) {
    auto *Branch = dyn_cast<BranchInst>(BB.getTerminator());
    if (!Branch || !(Others.ahead(&BB) & Awaited))
      continue;
    B.SetInsertPoint(Branch);
    Value *Lanes = Others.around(&BB) & Awaited ? B.CreateLoad(MaskTy, Expected)
                                                : B.ballot(B.getTrue());
    for (unsigned Side : {0, 1}) {
      if (Branch->isUnconditional() ||
          (Others.ahead(Branch->getSuccessor(Side)) & Awaited))
        continue;
      Value *Leaves = B.CreateXor(Branch->getCondition(), Side);
      Lanes = B.CreateAnd(Lanes, B.CreateNot(B.ballot(Leaves)));
    }
    B.CreateStore(Lanes, Expected);
  }
  return Expected;
}

void SyncChecker::checkAtRunTime(Instruction &Sync, Value *Expected) {
  B.SetInsertPoint(&Sync);
  Value *Absent = B.CreateNot(B.ballot(B.getTrue()));
  Value *Missing =
      B.CreateAnd(B.CreateLoad(Absent->getType(), Expected), Absent);
  if (isCollective(Sync))
    Missing = B.CreateAnd(B.warpPart(Missing), Sync.getOperand(0));
  B.trapIf(
      B.CreateIsNotNull(Missing),
      "a barrier or collective needs lanes that stand elsewhere in the wave");
}

bool SyncChecker::run() {
  SmallVector<Instruction *> Syncs;
  for (Instruction &I : instructions(F))
    if (isSync(I))
      Syncs.push_back(&I);
  if (Syncs.empty())
    return false;
  refuseLikelySplits(Syncs);

  Bystanders Others(F, Order, WaveSize, Divergence::Possible);
  erase_if(Syncs, [&](const Instruction *I) {
    return !(Others.around(I->getParent()) & Awaited);
  });
  if (Syncs.empty())
    return false;
  // Checking splits blocks, so it comes last.
  Value *Expected = trackExpectedLanes(Others);
  for (Instruction *I : Syncs)
    checkAtRunTime(*I, Expected);
  return true;
}

bool checkSyncs(Function &F, unsigned WaveSize, Diagnostics &Diags) {
  return isKernel(F) && SyncChecker(F, WaveSize, Diags).run();
}

} // namespace ptx2ir::amdgpu
