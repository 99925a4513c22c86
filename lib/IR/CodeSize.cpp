//===- CodeSize.cpp - How much machine code some IR becomes ---------------===//

#include "ptx2ir/IR/CodeSize.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

/// A mask counts as a vector of i32, which it is on most machines.
static uint64_t getVectorBits(const Value *V) {
  auto *T = dyn_cast<FixedVectorType>(V->getType());
  return T ? T->getNumElements() * std::max(T->getScalarSizeInBits(), 32U) : 0;
}

uint64_t ptx2ir::estimateSize(const Instruction &I) {
  if (isa<ExtractValueInst>(I))
    return 0;
  uint64_t Bits = getVectorBits(&I);
  if (!isa<ShuffleVectorInst, ExtractElementInst>(I))
    for (const Value *Operand : I.operand_values())
      Bits = std::max(Bits, getVectorBits(Operand));
  if (!Bits)
    return 1;
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I);
      Call &&
      is_contained({Intrinsic::masked_gather, Intrinsic::masked_scatter},
                   Call->getIntrinsicID()))
    return Bits / 32;
  return divideCeil(Bits, I.getFunction()->getFnAttributeAsParsedInteger(
                              "prefer-vector-width", 256));
}

template <typename Unit> static uint64_t addUp(const Unit &Whole) {
  return sum_of(map_range(
      Whole, [](const auto &Part) { return ptx2ir::estimateSize(Part); }));
}

uint64_t ptx2ir::estimateSize(const BasicBlock &BB) { return addUp(BB); }

uint64_t ptx2ir::estimateSize(const Function &F) { return addUp(F); }
