//===- ChooseLanes.cpp - How many threads make a gang ---------------------===//
//
// More lanes hide latency and share the scalar work, until the vectors that are
// live at once no longer fit in registers. The choice comes before there is a
// thread function to analyse, so this estimates those from the neutral kernel.
//
//===----------------------------------------------------------------------===//

#include "Lockstep.h"

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/InstIterator.h"

#include <numeric>

using namespace llvm;
using namespace ptx2ir;

bool ptx2ir::seesWarps(const Function &Kernel) {
  // Gangs can wait at several barriers only with the runtime's help.
  const Value *Number = nullptr;
  return any_of(instructions(Kernel), [&](const Instruction &I) {
    std::optional<Primitive> P = getPrimitive(&I);
    if (!isBarrier(I))
      return fold::isStop(I) || I.isVolatile() || P == Primitive::ActiveMask ||
             (P && isServed(*P));
    const Value *Other = std::exchange(Number, I.getOperand(0));
    return P == Primitive::BarrierArrive ||
           !fold::isPlainBarrier(Number, I.getOperand(1)) ||
           (Other && Other != Number);
  });
}

/// Whether \p I needs no vector if its operands need none.
static bool keepsPattern(const Instruction &I) {
  if (isa<PHINode, GetElementPtrInst, CastInst, FreezeInst>(I))
    return !I.getType()->isFPOrFPVectorTy();
  if (isa<BinaryOperator>(I) && isa<ConstantInt>(I.getOperand(1)))
    return !I.isIntDivRem();
  return is_contained({Instruction::Add, Instruction::Sub}, I.getOpcode());
}

using ValueSet = SmallSetVector<const Value *, 32>;

static void addDependents(ValueSet &Values,
                          function_ref<bool(const Instruction &)> Follow) {
  for (unsigned Next = 0; Next < Values.size(); ++Next)
    for (const User *U : Values[Next]->users())
      if (Follow(cast<Instruction>(*U)))
        Values.insert(U);
}

static ValueSet guessVectors(const Function &Kernel) {
  ValueSet Differing, Vectors;
  for (const Instruction &I : instructions(Kernel))
    if (getPrimitive(&I) == Primitive::TidX ||
        getPrimitive(&I) == Primitive::LaneId || isa<AllocaInst>(I))
      Differing.insert(&I);
  size_t Sources = Differing.size();
  addDependents(Differing, [](const Instruction &) { return true; });
  for (const Value *V : drop_begin(Differing, Sources))
    if (!keepsPattern(cast<Instruction>(*V)))
      Vectors.insert(V);
  addDependents(Vectors, [](const Instruction &) { return true; });
  return Vectors;
}

/// The most bits of \p Vectors that a thread has in use at once in \p Code.
/// Each lives from its first mention to its last, or throughout if it comes
/// from outside the loop \p L.
static unsigned measure(ArrayRef<const Instruction *> Code,
                        const ValueSet &Vectors, const Loop *L) {
  DenseMap<const Value *, std::pair<size_t, size_t>> Spans;
  auto Mention = [&](const Value *V, size_t Now) {
    if (Vectors.contains(V) && V->getType()->isSized())
      Spans.try_emplace(V, Now, Now).first->second.second = Now;
  };
  for (auto [Now, I] : enumerate(Code)) {
    if (!isa<PHINode>(I))
      for (const Value *Op : I->operands())
        Mention(Op, Now);
    Mention(I, Now);
  }
  if (L)
    for (const PHINode &Phi : L->getHeader()->phis())
      for (const BasicBlock *From : Phi.blocks())
        if (L->contains(From))
          Mention(Phi.getIncomingValueForBlock(From), Code.size());

  SmallVector<int, 0> Changes(Code.size() + 1);
  for (auto [V, Span] : Spans) {
    if (L && L->isLoopInvariant(V))
      Span = {0, Code.size()};
    int Bits = std::max<int>(
        Code.front()->getDataLayout().getTypeSizeInBits(V->getType()), 32);
    Changes[Span.first] += Bits;
    Changes[Span.second] -= Bits;
  }
  std::partial_sum(Changes.begin(), Changes.end(), Changes.begin());
  return *max_element(Changes);
}

/// Time is spent in the innermost loops, if there are any. What lives across a
/// barrier is in memory whatever the gang's size.
static unsigned estimatePressure(Function &Kernel, const LoopInfo &Loops) {
  ValueSet Vectors = guessVectors(Kernel);
  unsigned Most = 0;
  auto Measure = [&](auto &&Blocks, const Loop *L) {
    SmallVector<const Instruction *, 0> Code;
    for (const BasicBlock *BB : Blocks)
      for (const Instruction &I : *BB) {
        Code.push_back(&I);
        if (isBarrier(I)) {
          L = nullptr;
          Most = std::max(Most, measure(std::exchange(Code, {}), Vectors, L));
        }
      }
    Most = std::max(Most, measure(Code, Vectors, L));
  };
  if (Loops.empty())
    Measure(ReversePostOrderTraversal<Function *>(&Kernel), nullptr);
  for (const Loop *L : Loops.getLoopsInPreorder())
    if (L->isInnermost())
      Measure(L->blocks(), L);
  return Most;
}

/// Whether most of the work in \p Kernel, which has no loop, waits for one long
/// chain, as in a math function. The machine can't see past that to the next
/// gang, so only more lanes keep it busy.
static bool isOneChain(Function &Kernel) {
  ValueSet Vectors = guessVectors(Kernel);
  DenseMap<const Value *, unsigned> Depths;
  unsigned Longest = 0;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&Kernel))
    for (Instruction &I : *BB) {
      if (isBarrier(I))
        return false;
      if (!Vectors.contains(&I))
        continue;
      unsigned Depth = 0;
      for (const Value *Op : I.operands())
        Depth = std::max(Depth, Depths.lookup(Op));
      Longest = std::max(Longest, Depths[&I] = Depth + 1);
    }
  return Longest >= tuning().MinChain &&
         100 * Longest >= tuning().MinChainShare * Vectors.size();
}

unsigned ptx2ir::chooseLanes(Function &Kernel, const VectorUnit &Unit) {
  if (seesWarps(Kernel))
    return WarpSize;
  unsigned Fewest =
      assumesLockstep(Kernel)
          ? WarpSize
          : std::clamp(Unit.RegisterBits / 32, fold::LaneShape::MinGroupSize,
                       WarpSize / 2);
  if (unsigned Forced = tuning().Lanes)
    return std::clamp(bit_floor(Forced), Fewest, 2 * WarpSize);

  DominatorTree Dominators(Kernel);
  LoopInfo Loops(Dominators);
  uint64_t Bits = estimatePressure(Kernel, Loops);
  bool IsChain = Loops.empty() && isOneChain(Kernel);
  // Its spills are off the chain, and cost little.
  if (IsChain)
    Bits /= 2;
  auto Percent = [&](unsigned Lanes) {
    return 100 * Bits * Lanes / (Unit.RegisterBits * Unit.Registers);
  };
  if ((!Loops.empty() || IsChain) && Unit.MasksAreFree &&
      Percent(2 * WarpSize) <= tuning().MaxPressureToDouble &&
      Kernel.getInstructionCount() <= tuning().MaxSizeToDouble)
    return 2 * WarpSize;
  unsigned Lanes = WarpSize;
  while (Lanes > Fewest &&
         Percent(Lanes) > tuning().MaxPressure * WarpSize / Lanes)
    Lanes /= 2;
  return Lanes;
}
