//===- Halves.cpp - Following registers back to where they were made ------===//

#include "Halves.h"

#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::amdgpu {

static constexpr unsigned HalfBits = 16, WordBits = 32;
/// Of the `and`s and `or`s within each other, whose operands are both followed.
static constexpr unsigned MaxDepth = 4;

/// 0 for a type that can't be taken apart.
static unsigned countBits(Type *Ty) {
  if (Ty->isArrayTy() && Ty->getArrayElementType()->isIntegerTy(WordBits))
    return Ty->getArrayNumElements() * WordBits;
  return Ty->getPrimitiveSizeInBits().getKnownMinValue();
}

bool isMadeOfHalves(Type *Ty) {
  return countBits(Ty) && (Ty->isArrayTy() || Ty->isIntegerTy(HalfBits) ||
                           Ty->isIntegerTy(WordBits));
}

bool Half::isZero() const { return match(Whole, m_ZeroInt()); }

static Half trace(Half H, unsigned Depth);

static Half traceLogic(Half H, unsigned Depth) {
  auto *I = cast<BinaryOperator>(H.Whole);
  Half Left = trace({I->getOperand(0), H.Bit}, Depth + 1);
  Half Right = trace({I->getOperand(1), H.Bit}, Depth + 1);
  if (I->getOpcode() == Instruction::And)
    return match(Right.Whole, m_AllOnes()) ? Left : Right.isZero() ? Right : H;
  return Right.isZero() ? Left : Left.isZero() ? Right : H;
}

static Half trace(Half H, unsigned Depth) {
  auto [V, Bit] = H;
  Type *HalfTy = Type::getInt16Ty(V->getContext());
  // The half at Start in From, which has zeros on both sides.
  auto Within = [&](Value *From, int64_t Start) {
    int64_t Size = countBits(From->getType());
    if (Start >= 0 && Start + HalfBits <= Size)
      return trace({From, unsigned(Start)}, Depth);
    bool IsOutside = Size && (Start >= Size || Start + HalfBits <= 0);
    return IsOutside ? Half{ConstantInt::get(HalfTy, 0), 0} : H;
  };
  if (isa<UndefValue>(V) || match(V, m_Zero()))
    return {ConstantInt::get(HalfTy, 0), 0};
  if (auto *Phi = dyn_cast<PHINode>(V); Phi && Phi->getNumIncomingValues() == 1)
    return Within(Phi->getIncomingValue(0), Bit);
  Value *X;
  if (match(V, m_BitCast(m_Value(X))))
    return Within(X, Bit);
  if (!V->getType()->isIntegerTy())
    return H;

  if (auto *C = dyn_cast<ConstantInt>(V))
    return {ConstantInt::get(HalfTy, C->getValue().extractBits(HalfBits, Bit)),
            0};
  if (auto *Element = dyn_cast<ExtractValueInst>(V))
    return Within(Element->getAggregateOperand(),
                  Element->getIndices().front() * WordBits + Bit);
  if (match(V, m_CombineOr(m_Trunc(m_Value(X)), m_ZExt(m_Value(X)))))
    return Within(X, Bit);
  if (match(V, m_LShr(m_Value(X), m_SpecificInt(HalfBits))))
    return Within(X, Bit + HalfBits);
  if (match(V, m_Shl(m_Value(X), m_SpecificInt(HalfBits))))
    return Within(X, int64_t(Bit) - HalfBits);
  if (Depth != MaxDepth && match(V, m_CombineOr(m_And(m_Value(), m_Value()),
                                                m_Or(m_Value(), m_Value()))))
    return traceLogic(H, Depth);
  return H;
}

Half trace(Half H) { return trace(H, 0); }

void traceAll(Value *V, Halves &Into) {
  for (unsigned Bit = 0; Bit != countBits(V->getType()); Bit += HalfBits)
    Into.push_back(trace({V, Bit}));
}

/// The bits from the start of \p H on that fill the integer type \p Ty.
static Value *cut(IRBuilderBase &B, Half H, Type *Ty) {
  auto [V, Bit] = H;
  if (V->getType()->isArrayTy()) {
    V = B.CreateExtractValue(V, Bit / WordBits);
    Bit %= WordBits;
  }
  V = B.CreateBitCast(V, B.getIntNTy(countBits(V->getType())));
  return B.CreateTrunc(Bit ? B.CreateLShr(V, Bit) : V, Ty);
}

Value *assemble(IRBuilderBase &B, ArrayRef<Half> Parts, Type *Ty) {
  if (Ty->isArrayTy()) {
    Value *Array = PoisonValue::get(Ty);
    Parts = Parts.take_front(countBits(Ty) / HalfBits);
    for (auto [Index, Word] : enumerate(assembleWords(B, Parts)))
      Array = B.CreateInsertValue(Array, Word, Index);
    return Array;
  }
  Half Low = Parts.front();
  if (Parts.size() == 1 || (Low.Bit % WordBits == 0 &&
                            Parts[1] == Half{Low.Whole, Low.Bit + HalfBits}))
    return cut(B, Low, Ty);
  Value *Lower = B.CreateZExt(cut(B, Low, B.getInt16Ty()), Ty);
  Value *Upper = B.CreateZExt(cut(B, Parts[1], B.getInt16Ty()), Ty);
  return B.CreateOr(Lower, B.CreateShl(Upper, HalfBits));
}

SmallVector<Value *, 8> assembleWords(IRBuilderBase &B, ArrayRef<Half> Parts) {
  SmallVector<Value *, 8> Words;
  for (; !Parts.empty(); Parts = Parts.drop_front(2))
    Words.push_back(assemble(B, Parts.take_front(2), B.getInt32Ty()));
  return Words;
}

} // namespace ptx2ir::amdgpu
