//===- Extrema.cpp - Quicker minima and maxima on x86 ---------------------===//
//
// PTX's minimum ignores a NaN and puts -0 before +0. x86's does neither, and
// making up for that takes four more instructions.
//
//===----------------------------------------------------------------------===//

#include "Machines.h"
#include "Passes.h"
#include "X86Builder.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsX86.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::cpu {

static bool isMinimum(const Value *V) {
  return match(V, m_Intrinsic<Intrinsic::minimumnum>());
}

static bool isExtremum(const Value *V) {
  return isMinimum(V) || match(V, m_Intrinsic<Intrinsic::maximumnum>());
}

/// Whether the sign of a zero operand can only become that of a zero result.
static bool passesZerosOn(const User *U) {
  return isExtremum(U) || isa<PHINode, SelectInst, FreezeInst>(U);
}

/// Tells LLVM of the extrema that are only compared, in the end.
static void ignoreSignsOfZeros(Function &F) {
  SetVector<Value *> Seen;
  for (Instruction &I : instructions(F))
    if (passesZerosOn(&I) && any_of(I.users(), [](const User *U) {
          return !passesZerosOn(U) && !isa<FCmpInst>(U);
        }))
      Seen.insert(&I);
  for (unsigned Next = 0; Next != Seen.size(); ++Next)
    for (Value *Operand : cast<User>(Seen[Next])->operands())
      if (auto *I = dyn_cast<Instruction>(Operand); I && passesZerosOn(I))
        Seen.insert(I);
  for (Instruction &I : instructions(F))
    if (isExtremum(&I) && !Seen.contains(&I))
      I.setHasNoSignedZeros(true);
}

/// This is PTX's operation, except that a signalling NaN wins, made quiet.
static Value *createRange(IRBuilderBase &B, Value *X, Value *Y,
                          bool IsMinimum) {
  enum { Minimum = 0, Maximum = 1, SignOfResult = 4, CurrentRounding = 4 };
  bool IsFloat = X->getType()->getScalarType()->isFloatTy();
  return X86Builder(B, 512).forRegisters({X, Y}, [&](ArrayRef<Value *> Pair) {
    return B.CreateIntrinsic(
        IsFloat ? Intrinsic::x86_avx512_mask_range_ps_512
                : Intrinsic::x86_avx512_mask_range_pd_512,
        {Pair[0], Pair[1],
         B.getInt32(SignOfResult | (IsMinimum ? Minimum : Maximum)), Pair[0],
         IsFloat ? B.getInt16(0xffff) : B.getInt8(0xff),
         B.getInt32(CurrentRounding)});
  });
}

static void useRanges(Function &F) {
  // LLVM may yet find that an operation does nothing, so even the result of
  // arithmetic could be a signalling NaN.
  DenseMap<Value *, Value *> Quiet;
  auto MakeQuiet = [&](Value *V) {
    Value *&Known = Quiet[V];
    if (!Known) {
      auto *I = dyn_cast<Instruction>(V);
      IRBuilder<> B(&*(I ? *I->getInsertionPointAfterDef()
                         : F.front().getFirstNonPHIOrDbgOrAlloca()));
      Known = createRange(B, V, V, /*IsMinimum=*/true);
    }
    return Known;
  };
  SmallVector<Instruction *> Extrema;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *BB)
      // With a constant, LLVM needs only one instruction too.
      if (isExtremum(&I) && I.getType()->isVectorTy() &&
          I.getType()->getScalarSizeInBits() >= 32 &&
          !isa<Constant>(I.getOperand(0)) && !isa<Constant>(I.getOperand(1)))
        Extrema.push_back(&I);
  for (Instruction *I : Extrema) {
    Value *X = MakeQuiet(I->getOperand(0)), *Y = MakeQuiet(I->getOperand(1));
    IRBuilder<> B(I);
    Value *Range = createRange(B, X, Y, isMinimum(I));
    Quiet[Range] = Range;
    I->replaceAllUsesWith(Range);
    I->eraseFromParent();
  }
}

void simplifyExtrema(Function &F, const TargetMachine &Machine) {
  if (!Machine.getTargetTriple().isX86() ||
      none_of(make_pointer_range(instructions(F)), isExtremum))
    return;
  if (describeVectorUnit(Machine).RegisterBits == 512 &&
      Machine.getMCSubtargetInfo()->checkFeatures("+avx512dq"))
    useRanges(F);
  else
    ignoreSignsOfZeros(F);
}

} // namespace ptx2ir::cpu
