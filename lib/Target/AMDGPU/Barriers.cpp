//===- Barriers.cpp - A block's sixteen barriers --------------------------===//
//
// A workgroup has one barrier, which waits for all waves that have not ended.
// It serves for any number at which the whole block waits, as no two of those
// can be in use at once. The rest are kept in LDS (LDSBarriers.h), and so is a
// number at which warps may arrive without waiting. Where the choice depends on
// a register or on the block's size, it is made at run time.
//
//===----------------------------------------------------------------------===//

#include "Barriers.h"
#include "LDSBarriers.h"
#include "Passes.h"

#include "ptx2ir/Analysis/Prospects.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

static constexpr unsigned BarrierCount = 16;

static bool onlyArrives(const Instruction &Barrier) {
  return getPrimitive(&Barrier) == Primitive::BarrierArrive;
}

bool isPartialBarrier(const Instruction &I) {
  if (getWaitsFor(&I) != WaitsFor::Block)
    return false;
  const auto *Threads =
      dyn_cast<ConstantInt>(I.getOperand(BarrierOperand::Threads));
  if (onlyArrives(I) || !Threads)
    return true;
  std::optional<Dim3> Block = getLaunchBounds(*I.getFunction()).RequiredBlock;
  return !Threads->isZero() &&
         !(Block && Threads->equalsInt(alignTo(Block->volume(), WarpSize)));
}

/// A bit for each number that \p Barrier may have.
static unsigned findIds(const Instruction &Barrier) {
  ConstantRange Range = computeConstantRangeIncludingKnownBits(
      Barrier.getOperand(BarrierOperand::Id), /*ForSigned=*/false,
      Barrier.getDataLayout());
  unsigned Ids = 0;
  for (unsigned Id : seq(BarrierCount))
    Ids |= unsigned(Range.contains(APInt(32, Id))) << Id;
  return Ids;
}

bool mayBeOneArrival(const Instruction &A, const Instruction &B) {
  return onlyArrives(A) == onlyArrives(B) && (findIds(A) & findIds(B));
}

namespace {
class BarrierLowering {
public:
  BarrierLowering(Function &Kernel, unsigned WaveSize)
      : Kernel(Kernel), B(Kernel.getContext(), WaveSize) {}

  void run();

private:
  bool mayNeedLDS(const Instruction &Barrier) const {
    return isPartialBarrier(Barrier) || (findIds(Barrier) & ArrivalIds);
  }
  Value *countInHardware(Value *Predicate);
  Value *meetInHardware(Value *Predicate);
  Value *readForWave(Value *Operand);
  Value *meetAnywhere(Instruction &Barrier, Value *Predicate, LDSBarriers &LDS);

  Function &Kernel;
  WaveBuilder B;
  /// A bit for each number at which a warp may arrive without waiting.
  unsigned ArrivalIds = 0;
};
} // namespace

/// Any thread may have exited, so none has a part that the others lack.
Value *BarrierLowering::countInHardware(Value *Predicate) {
  constexpr StringLiteral Name = "ptx.barrier.total";
  Module &M = *Kernel.getParent();
  Type *I32 = B.getInt32Ty();
  Value *Counter = M.getOrInsertGlobal(
      Name, I32, [&] { return createLDSVariable(M, I32, Name); });
  SyncScope::ID Scope = B.getContext().getOrInsertSyncScopeID("workgroup");
  B.CreateStore(B.getInt32(0), Counter)
      ->setAtomic(AtomicOrdering::Monotonic, Scope);
  B.workgroupBarrier();
  B.CreateAtomicRMW(AtomicRMWInst::Add, Counter, B.CreateZExt(Predicate, I32),
                    MaybeAlign(), AtomicOrdering::Monotonic, Scope);
  B.workgroupBarrier();
  Value *Total = B.CreateLoad(I32, Counter);
  B.workgroupBarrier();
  return Total;
}

/// Returns how many threads gave true, or null if \p Predicate is.
Value *BarrierLowering::meetInHardware(Value *Predicate) {
  if (Predicate)
    return countInHardware(Predicate);
  B.workgroupBarrier();
  return nullptr;
}

Value *BarrierLowering::readForWave(Value *Operand) {
  if (isa<Constant>(Operand))
    return Operand;
  Value *First = B.readFirstLane(Operand);
  B.trapIf(B.CreateICmpNE(Operand, First),
           "a barrier's number or thread count differs within the wave");
  return First;
}

/// As meetInHardware().
Value *BarrierLowering::meetAnywhere(Instruction &Barrier, Value *Predicate,
                                     LDSBarriers &LDS) {
  Value *Id = readForWave(Barrier.getOperand(BarrierOperand::Id));
  Value *Threads = readForWave(Barrier.getOperand(BarrierOperand::Threads));
  B.trapIf(B.CreateICmpUGE(Id, B.getInt32(BarrierCount)),
           "there is no such barrier");
  B.trapIf(B.CreateIsNotNull(B.CreateAnd(Threads, WarpSize - 1)),
           "a barrier is not for whole warps");

  Value *AllWarps = B.groupsInBlock(WarpSize);
  Value *Given = B.CreateLShr(Threads, Log2_32(WarpSize));
  Value *Warps = B.CreateSelect(B.CreateIsNull(Given), AllWarps, Given);
  Value *IsForAll = B.CreateICmpEQ(Warps, AllWarps);
  auto InLDS = [&] {
    return LDS.meet({Id, Warps, IsForAll, !onlyArrives(Barrier), Predicate});
  };
  if (!(findIds(Barrier) & ~ArrivalIds))
    return InLDS();
  Value *AllWait =
      B.CreateTrunc(B.CreateLShr(B.getInt32(~ArrivalIds), Id), B.getInt1Ty());
  return B.choose(
      B.CreateAnd(IsForAll, AllWait), "barrier",
      [&] { return meetInHardware(Predicate); }, InLDS);
}

void BarrierLowering::run() {
  SmallVector<Instruction *> Barriers;
  for (Instruction &I : instructions(Kernel))
    if (getWaitsFor(&I) == WaitsFor::Block)
      Barriers.push_back(&I);
  unsigned Ids = 0;
  for (const Instruction *Barrier : Barriers) {
    Ids |= findIds(*Barrier);
    if (onlyArrives(*Barrier))
      ArrivalIds |= findIds(*Barrier);
  }

  std::optional<LDSBarriers> LDS;
  if (any_of(Barriers, [&](const Instruction *I) { return mayNeedLDS(*I); }))
    LDS.emplace(Kernel, B, bit_width(Ids), /*MayBeForAll=*/ArrivalIds != 0);
  // Splitting a block is cheap only near its end.
  for (Instruction *Barrier : reverse(Barriers)) {
    B.SetInsertPoint(Barrier);
    Value *Predicate = getPrimitive(Barrier) == Primitive::BarrierCount
                           ? Barrier->getOperand(BarrierOperand::Predicate)
                           : nullptr;
    Value *Total = mayNeedLDS(*Barrier)
                       ? meetAnywhere(*Barrier, Predicate, *LDS)
                       : meetInHardware(Predicate);
    if (Total)
      Barrier->replaceAllUsesWith(Total);
    Barrier->eraseFromParent();
  }
}

void lowerBarriers(Function &F, unsigned WaveSize) {
  if (isKernel(F))
    BarrierLowering(F, WaveSize).run();
}

} // namespace ptx2ir::amdgpu
