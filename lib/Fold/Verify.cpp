//===- Verify.cpp - Checking the contract of a thread function ------------===//
//
// The contract is at the top of Fold.h.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/Verifier.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace ptx2ir;

static bool hasThreadSignature(const Function &F) {
  ArrayRef<Type *> Types = F.getFunctionType()->params();
  if (Types.size() <= LaneArgument || !Types[ContextArgument]->isPointerTy() ||
      !Types[GangArgument]->isIntegerTy(32) ||
      !Types[LaneArgument]->isIntegerTy(32))
    return false;
  return isWarpRoutine(&F) ||
         (Types.size() == LaneArgument + 1 && F.getReturnType()->isVoidTy());
}

static bool isLeftToFold(Primitive P) {
  return getEffect(P) == Effect::Collective ||
         getEffect(P) == Effect::Synchronizing || P == Primitive::Yield ||
         P == Primitive::CanonicalNaN || P == Primitive::PropagateNaN ||
         P == Primitive::ApproxTable || P == Primitive::Machine;
}

/// The rule that \p Call breaks, or null.
static const char *checkCall(const CallInst &Call) {
  if (std::optional<Primitive> P = getPrimitive(&Call))
    return isLeftToFold(*P) ? nullptr
                            : "it calls no primitives but those that "
                              "synchronize, the NaN rules and table lookups";
  if (!isWarpRoutine(&Call))
    return Call.isConvergent() ? "it calls no convergent function" : nullptr;
  const Function *Routine = Call.getCalledFunction();
  return Routine && hasThreadSignature(*Routine)
             ? nullptr
             : "a warp routine is a thread function too";
}

/// The rule that the pointer \p I breaks, or null.
static const char *checkPointer(const Instruction &I) {
  // An atomic sum's space decides whether it flushes subnormals.
  if (isa<AddrSpaceCastInst>(I) && all_of(I.users(), IsaPred<AtomicRMWInst>))
    return nullptr;
  if (I.getType()->getPointerAddressSpace() != AddressSpace::Generic)
    return "it has no address spaces";
  if (const auto *Sum = dyn_cast<GetElementPtrInst>(&I))
    return Sum->hasAllConstantIndices() ||
                   (Sum->getSourceElementType()->isIntegerTy(8) &&
                    Sum->getOperand(1)->getType()->isIntegerTy(32))
               ? nullptr
               : "an offset that varies is an i32 count of bytes";
  return isa<AllocaInst, CallInst, IntToPtrInst, LoadInst>(I)
             ? nullptr
             : "an address is an integer until it is used";
}

Error ptx2ir::verifyThreadFunction(const Function &Thread) {
  return collectProblems([&](ProblemHandler Report) {
    auto Broken = [&](const Value &At, const char *Rule) {
      if (Rule)
        Report(&At, Twine("not a thread function: ") + Rule);
    };
    if (!hasThreadSignature(Thread))
      Broken(Thread, "it is 'void (ptr context, i32 gang, i32 lane)'");
    for (const Instruction &I : instructions(Thread)) {
      if (const auto *Call = dyn_cast<CallInst>(&I))
        Broken(I, checkCall(*Call));
      if (I.getType()->isPointerTy())
        Broken(I, checkPointer(I));
    }
  });
}
