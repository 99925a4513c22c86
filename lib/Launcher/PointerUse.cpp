//===- PointerUse.cpp - The accesses through a parameter ------------------===//

#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/Launcher/Parameters.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace ptx2ir;

using ValueSet = SetVector<const Value *>;

/// The loads of the whole of \p Param.
static ValueSet findLoads(const Argument &Param) {
  const DataLayout &DL = Param.getParent()->getDataLayout();
  TypeSize Size = DL.getTypeStoreSize(Param.getParamByRefType());
  ValueSet Loads;
  for (const User *U : Param.users())
    if (isa<LoadInst>(U) && DL.getTypeStoreSize(U->getType()) == Size)
      Loads.insert(U);
  return Loads;
}

static bool isCopy(const Use &U) {
  if (isa<SelectInst>(U.getUser()))
    return U.getOperandNo() != 0;
  return isa<BitCastInst, FreezeInst, PHINode>(U.getUser());
}

/// The parameter that receives \p U, if that is passed to a function's body.
static const Argument *getReceiver(const Use &U) {
  const auto *Call = dyn_cast<CallInst>(U.getUser());
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && !Callee->isDeclaration() && Call->isArgOperand(&U)
             ? Callee->getArg(U.getOperandNo())
             : nullptr;
}

/// What is known to divide \p Offset.
static Align findStep(const Value &Offset, const DataLayout &DL) {
  unsigned Zeros = computeKnownBits(&Offset, DL).countMinTrailingZeros();
  return Align(uint64_t(1) << std::min(Zeros, 8U));
}

/// What is known to divide the offset that \p GEP adds.
static Align findStep(const GEPOperator &GEP, const DataLayout &DL) {
  unsigned Bits = DL.getIndexTypeSizeInBits(GEP.getType());
  SmallMapVector<Value *, APInt, 4> Terms;
  APInt Constant(Bits, 0);
  if (!GEP.collectOffset(DL, Bits, Terms, Constant))
    return Align();
  unsigned Zeros = std::min(Constant.countr_zero(), 8U);
  for (auto &[Index, Scale] : Terms)
    Zeros = std::min(Zeros,
                     Scale.countr_zero() +
                         computeKnownBits(Index, DL).countMinTrailingZeros());
  return Align(uint64_t(1) << Zeros);
}

/// The alignment of the access whose address is \p U, if it is one.
static MaybeAlign getAccessAlignment(const Use &U) {
  const User *I = U.getUser();
  if (isa<LoadInst>(I) || (isa<StoreInst>(I) && U.getOperandNo() == 1))
    return getLoadStoreAlignment(I);
  if (U.getOperandNo() != 0)
    return std::nullopt;
  if (const auto *Atomic = dyn_cast<AtomicRMWInst>(I))
    return Atomic->getAlign();
  if (const auto *Swap = dyn_cast<AtomicCmpXchgInst>(I))
    return Swap->getAlign();
  return std::nullopt;
}

static bool isNativeAtomic(const Use &U) {
  StringRef Opcode = getNativeName(U.getUser()).split('.').first;
  return U.getOperandNo() == 0 && (Opcode == "atom" || Opcode == "red");
}

PointerUse ptx2ir::findPointerUse(const Argument &Param) {
  const DataLayout &DL = Param.getParent()->getDataLayout();
  ValueSet Pointers = findLoads(Param);
  PointerUse Result;
  constexpr Align Widest = Align::Constant<16>();
  Align Least = Widest;
  for (size_t I = 0; I != Pointers.size(); ++I)
    for (const Use &U : Pointers[I]->uses()) {
      const User *By = U.getUser();
      const auto *GEP = dyn_cast<GEPOperator>(By);
      if (MaybeAlign Needed = getAccessAlignment(U)) {
        Result.IsAccessed = true;
        Result.IsWritten |= !isa<LoadInst>(By);
        Least = std::min(Least, *Needed);
      } else if (GEP && U.getOperandNo() == 0) {
        Pointers.insert(By);
        Least = std::min(Least, findStep(*GEP, DL));
      } else if (isa<AddOperator>(By)) {
        // With no `cvta`, an address stays an integer until its access.
        Pointers.insert(By);
        Least = std::min(Least,
                         findStep(*By->getOperand(1 - U.getOperandNo()), DL));
      } else if (isCopy(U) ||
                 isa<IntToPtrInst, PtrToIntInst, AddrSpaceCastInst>(By)) {
        Pointers.insert(By);
      } else if (const Argument *Receiver = getReceiver(U)) {
        Pointers.insert(Receiver);
      } else if (!isa<ICmpInst>(By)) {
        Result.IsWritten |= isNativeAtomic(U);
        // It may test the address, and choose its accesses by that.
        Least = Align();
      }
    }
  Result.Alignment = Result.IsAccessed ? Least.value() : 1;
  return Result;
}
