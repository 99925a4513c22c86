//===- Divergence.cpp - Where the lanes of a wave may be apart ------------===//
//
// LLVM's uniformity analysis does the work, once told what the primitives are.
//
//===----------------------------------------------------------------------===//

#include "Divergence.h"
#include "Barriers.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/ADT/GenericUniformityImpl.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

// LLVM's library has the instance for its IR.
extern template class llvm::GenericUniformityAnalysisImpl<SSAContext>;

namespace ptx2ir::amdgpu {

/// Whether \p V is %tid.x, or that plus a few other terms.
static bool countsThreads(const Value *V, unsigned Depth = 4) {
  if (getPrimitive(V) == Primitive::TidX)
    return true;
  return Depth != 0 &&
         (isa<ZExtInst, SExtInst, TruncInst>(V) ||
          match(V, m_AddLike(m_Value(), m_Value()))) &&
         any_of(cast<User>(V)->operands(),
                [&](const Value *X) { return countsThreads(X, Depth - 1); });
}

/// Whether \p I only asks which group of \p Lanes a thread is in.
static bool ignoresLane(const Instruction &I, unsigned Lanes) {
  const APInt *C;
  if (!isa<BinaryOperator, ICmpInst>(I) || !countsThreads(I.getOperand(0)) ||
      !match(I.getOperand(1), m_APInt(C)))
    return false;
  if (const auto *Compare = dyn_cast<ICmpInst>(&I)) {
    CmpInst::Predicate P = Compare->getPredicate();
    bool SplitsAfter = ICmpInst::isGT(P) || ICmpInst::isLE(P);
    return Compare->isRelational() && (*C + SplitsAfter).urem(Lanes) == 0;
  }
  if (I.getOpcode() == Instruction::LShr || I.getOpcode() == Instruction::AShr)
    return C->uge(Log2_32(Lanes));
  return is_contained({Instruction::And, Instruction::UDiv, Instruction::SDiv},
                      I.getOpcode()) &&
         C->urem(Lanes) == 0;
}

namespace {
class GroupTTI final : public TargetTransformInfoImplCRTPBase<GroupTTI> {
public:
  GroupTTI(const DataLayout &DL, unsigned Lanes, Divergence Kind)
      : TargetTransformInfoImplCRTPBase(DL), Lanes(Lanes),
        HasWholeRows(Kind != Divergence::Possible),
        IsHopeful(Kind == Divergence::Likely) {}

  bool hasBranchDivergence(const Function *) const override { return true; }
  InstructionUniformity getInstructionUniformity(const Value *V) const override;

private:
  InstructionUniformity classify(const CallInst &Call, Primitive P) const;

  unsigned Lanes;
  bool HasWholeRows, IsHopeful;
};
} // namespace

InstructionUniformity GroupTTI::classify(const CallInst &Call,
                                         Primitive P) const {
  using enum InstructionUniformity;
  auto SameInWarpIf = [&](bool Condition) {
    return Condition && Lanes == WarpSize ? AlwaysUniform : NeverUniform;
  };
  switch (P) {
  case Primitive::TidX:
  case Primitive::LaneId:
    return NeverUniform;
  case Primitive::TidY:
  case Primitive::TidZ:
    return SameInWarpIf(HasWholeRows);
  case Primitive::WarpId:
  case Primitive::ActiveMask:
    return SameInWarpIf(true);
  case Primitive::Ballot:
  case Primitive::Reduce:
    return SameInWarpIf(IsHopeful || isa<Constant>(Call.getArgOperand(0)));
  case Primitive::Shuffle: {
    bool Broadcasts = isa<Constant>(Call.getArgOperand(0)) &&
                      isa<Constant>(Call.getArgOperand(2));
    // Kernels do that to the number of their group of warps.
    return Broadcasts && HasWholeRows && Lanes > WarpSize
               ? Default
               : SameInWarpIf(Broadcasts);
  }
  case Primitive::BarrierCount:
    return Lanes > WarpSize && isPartialBarrier(Call) ? NeverUniform
                                                      : AlwaysUniform;
  // Lanes that arrive together read one state, unless it is to hold a count.
  case Primitive::MbarrierArrive:
    return cast<ConstantInt>(Call.getArgOperand(3))->getZExtValue() &
                   MbarrierFlag::NoComplete
               ? NeverUniform
               : Default;
  default:
    // LLVM's default is a value that is uniform if its operands are.
    return !Call.isConvergent() &&
                   is_contained({Variance::NoResult, Variance::Uniform,
                                 Variance::AsOperands},
                                getVariance(P))
               ? Default
               : NeverUniform;
  }
}

InstructionUniformity GroupTTI::getInstructionUniformity(const Value *V) const {
  using enum InstructionUniformity;
  const auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return Default;
  if (std::optional<Primitive> P = getPrimitive(I))
    return classify(*cast<CallInst>(I), *P);
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
    return NeverUniform;
  if (HasWholeRows && ignoresLane(*I, Lanes))
    return AlwaysUniform;
  if (IsHopeful)
    return Default;
  if (const auto *Load = dyn_cast<LoadInst>(I))
    return is_contained({AddressSpace::Generic, AddressSpace::Local},
                        Load->getPointerAddressSpace())
               ? NeverUniform
               : Default;
  return isa<CallInst>(I) && !isa<IntrinsicInst>(I) ? NeverUniform : Default;
}

static void analyze(Function &F, unsigned Lanes, Divergence Kind,
                    function_ref<void(UniformityInfo &)> Ask) {
  DominatorTree Dominators(F);
  CycleInfo Cycles;
  Cycles.compute(F);
  TargetTransformInfo Model(
      std::make_unique<GroupTTI>(F.getDataLayout(), Lanes, Kind));
  UniformityInfo Uniformity(Dominators, Cycles, &Model);
  Uniformity.compute();
  Ask(Uniformity);
}

SmallVector<const BasicBlock *>
findDivergentBranches(Function &F, unsigned Lanes, Divergence Kind) {
  SmallVector<const BasicBlock *> Branches;
  analyze(F, Lanes, Kind, [&](UniformityInfo &Uniformity) {
    for (const BasicBlock &BB : F)
      if (succ_size(&BB) > 1 && Uniformity.hasDivergentTerminator(BB))
        Branches.push_back(&BB);
  });
  return Branches;
}

SmallVector<const Instruction *>
findDivergentBarriers(Function &F, unsigned Lanes, Divergence Kind) {
  SmallVector<const Instruction *> Barriers;
  analyze(F, Lanes, Kind, [&](UniformityInfo &Uniformity) {
    for (const Instruction &I : instructions(F))
      if (isPartialBarrier(I) &&
          (Uniformity.isDivergentUse(I.getOperandUse(BarrierOperand::Id)) ||
           Uniformity.isDivergentUse(I.getOperandUse(BarrierOperand::Threads))))
        Barriers.push_back(&I);
  });
  return Barriers;
}

} // namespace ptx2ir::amdgpu
