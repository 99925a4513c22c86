//===- Variants.cpp - The block shapes that a kernel is folded for --------===//
//
// Folded code is far better when it knows how %tid runs across a gang. The
// usual shapes get a variant each. One more serves all the rest: it pads their
// rows if the kernel can't tell, and otherwise tests addresses as it runs.
//
//===----------------------------------------------------------------------===//

#include "Variants.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace ptx2ir::cpu {

/// Fold holds no value for fewer lanes than this.
static constexpr unsigned MinRun = 8;

bool readsRow(const Function &Kernel) {
  return any_of(instructions(Kernel), [](const Instruction &I) {
    return getPrimitive(&I) == Primitive::TidY ||
           getPrimitive(&I) == Primitive::TidZ;
  });
}

/// Kernels with matrix instructions or tensor copies are written for warps.
static bool worksByWarps(const Function &Kernel) {
  return any_of(instructions(Kernel), [](const Instruction &I) {
    std::optional<Primitive> P = getPrimitive(&I);
    return isWarpRoutine(&I) || (P && isServed(*P));
  });
}

/// Whether \p Kernel is large, and nearly always launched with rows of whole
/// warps.
static bool expectsWholeWarps(const Function &Kernel) {
  if (Kernel.getInstructionCount() < tuning().MinRareSize)
    return false;
  std::optional<Dim3> Bound = getLaunchBounds(Kernel).MaxBlock;
  return worksByWarps(Kernel) ||
         (Bound && Bound->X == Bound->volume() && Bound->X % WarpSize == 0 &&
          !readsRow(Kernel));
}

static Choice padRows(BlockShape Shape, bool HasRows, unsigned Lanes) {
  unsigned Strip = HasRows ? tuning().TileStrip : tuning().LineStrip;
  Lanes = std::min(Lanes, WarpSize);
  Shape.Strip = std::clamp(bit_floor(Strip), MinRun, Lanes);
  return {Shape, HasRows ? Lanes : Shape.Strip};
}

VariantPlan planVariants(Function &Kernel, const TargetOptions &Options,
                         const VectorUnit &Unit) {
  LaunchBounds Bounds = getLaunchBounds(Kernel);
  BlockShape Any;
  if (Bounds.MaxBlock)
    Any.MaxThreads =
        std::min<uint64_t>(Bounds.MaxBlock->volume(), Any.MaxThreads);
  unsigned Lanes = chooseLanes(Kernel, Unit);

  // A block that breaks the kernel's bounds must find no variant.
  std::optional<Dim3> Only =
      Bounds.RequiredBlock ? Bounds.RequiredBlock : Options.Block;
  if (Only && Only->volume() && Only->volume() <= Any.MaxThreads) {
    BlockShape Exact = BlockShape::exactly(*Only);
    if (Only->volume() % Lanes)
      Lanes = std::min(Lanes, WarpSize);
    return {Exact, {}, {Exact, Lanes}};
  }
  if (Options.OptLevel == 0)
    return {Any, {}, {Any}};

  bool HasRows = readsRow(Kernel);
  if (HasRows)
    Any.LikelyRun = MinRun;
  VariantPlan Plan = {Any, {}, {Any}};
  if (!seesWarps(Kernel) && !assumesLockstep(Kernel))
    Plan.Rest = padRows(Any, HasRows, Lanes);
  // Gangs of two warps leave blocks of an odd number to the last variant. That
  // won't do if it tests addresses, or if the kernel's bound is such a block.
  if (!Plan.Rest.Shape.Strip || Any.MaxThreads % Lanes)
    Lanes = std::min(Lanes, WarpSize);
  if (Lanes > Any.MaxThreads)
    return Plan;
  Plan.Rest.Rare = Lanes <= WarpSize && expectsWholeWarps(Kernel);

  auto Add = [&](std::array<uint32_t, 3> Extent, uint32_t Width) {
    Plan.Usual.push_back(
        {{Extent, Width, std::max(Lanes, WarpSize), Any.MaxThreads}, Lanes});
  };
  if (!HasRows) {
    Add({0, 1, 1}, std::max(Lanes, WarpSize));
    return Plan;
  }
  Add({}, std::min(Lanes, WarpSize));
  if (Lanes >= WarpSize &&
      !(worksByWarps(Kernel) &&
        Kernel.getInstructionCount() > tuning().MaxSizeForHalfRows))
    Add({WarpSize / 2, 0, 1}, WarpSize / 2);
  return Plan;
}

void returnIfPadding(const Environment &Env) {
  BasicBlock &Entry = Env.F.getEntryBlock();
  BasicBlock *Body = Entry.splitBasicBlock(Entry.begin(), "body");
  Instruction *End = Entry.getTerminator();
  for (Instruction &I : make_early_inc_range(*Body))
    if (isa<AllocaInst>(I) && isa<Constant>(I.getOperand(0)))
      I.moveBefore(End->getIterator());
  IRBuilder<> B(End);
  BasicBlock *Exit = BasicBlock::Create(B.getContext(), "padding", &Env.F);
  ReturnInst::Create(B.getContext(), Exit);
  B.CreateCondBr(Env.isPadding(B), Exit, Body);
  End->eraseFromParent();
}

} // namespace ptx2ir::cpu
