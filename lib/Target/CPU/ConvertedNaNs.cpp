//===- ConvertedNaNs.cpp - Leaving a converted NaN to the machine ---------===//
//
// Between f32 and f64, x86 converts a NaN just as a GPU does, in a fifth of the
// instructions that saying so takes. LLVM promises no such thing, and may merge
// a conversion with what comes before or after it, so fences keep it apart.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "ptx2ir/IR/ConvertedNaNs.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::cpu {

/// The conversion that \p I is the rule of, or null.
static CastInst *findConversion(Instruction &I) {
  Value *Result;
  if (!I.hasMetadata(KeepsPayloadHint) ||
      !match(&I, m_Select(m_Value(), m_Value(),
                          m_CombineOr(m_BitCast(m_Value(Result)),
                                      m_Value(Result)))) ||
      !isa<FPExtInst, FPTruncInst>(Result))
    return nullptr;
  auto *Conversion = cast<CastInst>(Result);
  bool HasHalves = Conversion->getSrcTy()->is16bitFPTy() ||
                   Conversion->getDestTy()->is16bitFPTy();
  return HasHalves ? nullptr : Conversion;
}

void leaveConvertedNaNs(Function &F, const TargetMachine &Machine) {
  if (!Machine.getTargetTriple().isX86())
    return;
  SmallVector<WeakTrackingVH> Rules;
  for (Instruction &I : instructions(F))
    if (CastInst *Old = findConversion(I)) {
      IRBuilder<> B(&I);
      Value *From =
          B.CreateArithmeticFence(Old->getOperand(0), Old->getSrcTy());
      Value *New = B.CreateCast(Old->getOpcode(), From, Old->getDestTy());
      New = B.CreateArithmeticFence(New, New->getType());
      I.replaceAllUsesWith(B.CreateBitCast(New, I.getType()));
      Rules.emplace_back(&I);
    }
  RecursivelyDeleteTriviallyDeadInstructions(Rules);
}

} // namespace ptx2ir::cpu
