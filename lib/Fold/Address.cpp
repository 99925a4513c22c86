//===- Address.cpp - What can be known of the lanes' addresses ------------===//

#include "Address.h"
#include "Access.h"
#include "Lockstep.h"
#include "Marks.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::fold {

Address getAddress(const Instruction &I, const LaneAnalysis &Analysis) {
  Value *Pointer = const_cast<Value *>(getLoadStorePointerOperand(&I));
  Address A;
  if (!match(Pointer, m_IntToPtr(m_Value(A.Index))) &&
      !(match(Pointer, m_PtrAdd(m_Value(A.Window), m_Value(A.Index))) &&
        Analysis.isUniform(A.Window)))
    return {};
  // A window's offsets are too small for a short displacement to wrap.
  Value *Rest;
  const APInt *C;
  while (match(A.Index, m_Add(m_Value(Rest), m_APInt(C))) &&
         C->isSignedIntN(24) && isInt<28>(A.Displacement)) {
    A.Index = Rest;
    A.Displacement += C->getSExtValue();
  }
  return A;
}

uint64_t sizeOf(const Instruction &I) {
  return I.getDataLayout().getTypeStoreSize(getLoadStoreType(&I));
}

/// Whether an access is more than a few plain vectors and broadcasts.
static bool isStrided(const LaneShape &Shape, uint64_t Size) {
  if (Shape.isVarying())
    return true;
  LaneOffsets Offsets = Shape.allOffsets();
  for (unsigned First = 0; First < Offsets.size();
       First += LaneShape::MinGroupSize)
    if (!Access::isSimple(
            ArrayRef(Offsets).slice(First, LaneShape::MinGroupSize), Size))
      return true;
  return false;
}

bool isSparse(const Instruction &I, const LaneAnalysis &Analysis) {
  Value *Index =
      isa<LoadInst, StoreInst>(I) ? getAddress(I, Analysis).Index : nullptr;
  return Index && AbsoluteValue(Analysis.shape(Index).offset(1)) >
                      tuning().LargestRecord;
}

unsigned countSparse(const Function &F, const LaneAnalysis &Analysis) {
  return count_if(instructions(F),
                  [&](const Instruction &I) { return isSparse(I, Analysis); });
}

bool prefersFullMask(const Instruction &I, const LaneAnalysis &Analysis,
                     const VectorUnit &Unit) {
  if (!isa<LoadInst, StoreInst>(I))
    return false;
  Address A = getAddress(I, Analysis);
  if (!A.Index || Analysis.isUniform(A.Index))
    return false;
  // Even where masks are free, a masked access that misses the cache stalls.
  if (!isSharedAccess(I))
    return true;
  if (isa<LoadInst>(I) && Analysis.shape(A.Index).groups() <= 1)
    return false;
  return !Unit.MasksAreFree ||
         isStrided(Analysis.likelyShape(A.Index), sizeOf(I));
}

SmallVector<Instruction *, 4>
findInterleaved(Instruction &First, const LaneAnalysis &Analysis, bool IsFull) {
  SmallVector<Instruction *, 4> Fields = {&First};
  Address A = getAddress(First, Analysis);
  if (!A.Index || !isStrided(Analysis.likelyShape(A.Index), sizeOf(First)))
    return Fields;
  // These need no mask, so they are better off with a shuffle for each field.
  LaneShape Shape = Analysis.shape(A.Index);
  if (!IsFull && isSharedAccess(First) && isa<LoadInst>(First) &&
      Shape.groups() == 1)
    return Fields;

  int64_t Size = sizeOf(First), Low = A.Displacement, High = Low;
  Instruction *I = First.getNextNode();
  for (unsigned Distance = 0; I && Distance < tuning().MaxFieldDistance &&
                              Fields.size() < tuning().MaxFields;
       ++Distance, I = I->getNextNode()) {
    if (I->getOpcode() == First.getOpcode() && !I->isAtomic() &&
        !I->isVolatile() && getLoadStoreType(I) == getLoadStoreType(&First)) {
      Address Other = getAddress(*I, Analysis);
      if (Other.Window == A.Window && Other.Index == A.Index &&
          (Other.Displacement == Low - Size ||
           Other.Displacement == High + Size)) {
        Low = std::min(Low, Other.Displacement);
        High = std::max(High, Other.Displacement);
        Fields.push_back(I);
        continue;
      }
    }
    if (isStop(*I) || I->mayHaveSideEffects() ||
        (isa<StoreInst>(First) && I->mayReadFromMemory()))
      break;
  }

  // Records that overlap are a stencil, whose stores must keep their order. One
  // that is aligned to its size can't overlap another.
  if (Shape.isVarying()) {
    bool Aligned = Low == A.Displacement &&
                   int64_t(getLoadStoreAlignment(&First).value()) > High - Low;
    if (isa<StoreInst>(First) && !Aligned)
      return {&First};
    Fields.truncate(bit_floor(Fields.size()));
    return Fields;
  }
  LaneOffsets Offsets = Shape.allOffsets();
  sort(Offsets);
  for (auto [This, Next] : zip(Offsets, drop_begin(Offsets)))
    if (This != Next && uint64_t(Next) - This <= uint64_t(High - Low))
      return {&First};
  return Fields;
}

} // namespace ptx2ir::fold
