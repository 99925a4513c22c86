//===- Video.cpp - The scalar and SIMD video instructions -----------------===//

#include "Families.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

// The ISA computes with signed integers that are just wide enough. Here the
// scalar instructions use 64 bits, and the lanes of the SIMD ones 32. No GPU
// has the scalar ones any more, and what ptxas makes of them departs from the
// ISA: see docs/exactness.md.

/// Part \p Index of \p Words, each part having \p Bits, extended to \p Ty.
static Value *selectPart(IRBuilderBase &B, ArrayRef<Value *> Words,
                         unsigned Bits, unsigned Index, bool IsSigned,
                         Type *Ty) {
  unsigned Offset = Bits * Index;
  Value *Part = B.CreateLShr(Words[Offset / 32], Offset % 32);
  return B.CreateIntCast(B.CreateTrunc(Part, B.getIntNTy(Bits)), Ty, IsSigned);
}

/// \p Word with its part \p Index, of \p Bits, taken from the bottom of \p V.
static Value *mergePart(IRBuilderBase &B, Value *Word, unsigned Bits,
                        unsigned Index, Value *V) {
  uint32_t Mask = maskTrailingOnes<uint32_t>(Bits) << Bits * Index;
  Value *Part = B.CreateShl(B.CreateTrunc(V, B.getInt32Ty()), Bits * Index);
  Part = B.CreateAnd(Part, Mask);
  return B.CreateOr(B.CreateAnd(Word, ~Mask), Part);
}

/// Whether operand 0, 1 or 2 is signed. A comparison has no type for its
/// result.
static bool isSignedOperand(const Emitter &E, unsigned Index) {
  unsigned Missing = 3 - E.I.Types.size();
  return Index >= Missing && isSigned(E.I.type(Index - Missing));
}

static Value *readScalar(Emitter &E, unsigned Index, Type *Ty) {
  const ptx::Selector &Part = E.I.operand(Index).Select;
  return selectPart(E.B, E.read(Index), Part.Count ? Part.Bits : 32,
                    Part.Count ? Part.Index[0] : 0, isSignedOperand(E, Index),
                    Ty);
}

static Value *shift(Emitter &E, Value *X, Value *Count) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Clamp});
  Count = E.has(Modifier::Wrap)
              ? B.CreateAnd(Count, 31)
              : B.CreateBinaryIntrinsic(Intrinsic::umin, Count, B.getInt64(32));
  return E.I.Op == Opcode::Vshr ? B.CreateAShr(X, Count)
                                : B.CreateShl(X, Count);
}

static Value *applyPrimary(Emitter &E, Value *X, Value *Y) {
  IRBuilderBase &B = E.B;
  switch (E.I.Op) {
  case Opcode::Vadd:
  case Opcode::Vadd2:
  case Opcode::Vadd4:
    return B.CreateAdd(X, Y);
  case Opcode::Vsub:
  case Opcode::Vsub2:
  case Opcode::Vsub4:
    return B.CreateSub(X, Y);
  case Opcode::Vabsdiff:
  case Opcode::Vabsdiff2:
  case Opcode::Vabsdiff4:
    return B.CreateBinaryIntrinsic(Intrinsic::abs, B.CreateSub(X, Y),
                                   B.getFalse());
  case Opcode::Vmin:
  case Opcode::Vmin2:
  case Opcode::Vmin4:
    return B.CreateBinaryIntrinsic(Intrinsic::smin, X, Y);
  case Opcode::Vmax:
  case Opcode::Vmax2:
  case Opcode::Vmax4:
    return B.CreateBinaryIntrinsic(Intrinsic::smax, X, Y);
  case Opcode::Vavrg2:
  case Opcode::Vavrg4: {
    Value *Sum = B.CreateAdd(X, Y);
    Value *RoundUp = B.CreateZExt(B.CreateIsNotNeg(Sum), Sum->getType());
    return B.CreateAShr(B.CreateAdd(Sum, RoundUp), 1);
  }
  case Opcode::Vshl:
  case Opcode::Vshr:
    return shift(E, X, Y);
  default:
    return B.CreateZExt(
        B.CreateICmp(getIntegerPredicate(E, /*IsSigned=*/true), X, Y),
        X->getType());
  }
}

static Value *signExtendFrom(IRBuilderBase &B, Value *V, unsigned Bits) {
  return B.CreateAShr(B.CreateShl(V, 64 - Bits), 64 - Bits);
}

/// `.sat`, for a result that goes to \p Bits of the destination.
static Value *saturateScalar(Emitter &E, Value *V, unsigned Bits) {
  IRBuilderBase &B = E.B;
  bool IsSigned = isSignedOperand(E, 0);
  if (E.I.Op == Opcode::Vshl || E.I.Op == Opcode::Vshr)
    return signExtendFrom(
        B, clampToWidth(B, signExtendFrom(B, V, 34), 32, IsSigned), 32);
  if (Bits < 32)
    return B.CreateBinaryIntrinsic(Intrinsic::umin, V,
                                   B.getInt64(maxUIntN(Bits - IsSigned)));
  return IsSigned ? clampToWidth(B, V, 32, IsSigned)
                  : B.CreateBinaryIntrinsic(Intrinsic::smax, V, B.getInt64(0));
}

static Value *applySecondary(Emitter &E, Value *V) {
  IRBuilderBase &B = E.B;
  Modifier Op = E.modifier(ModifierGroup::Operation);
  if (Op == Modifier::None)
    return V;
  // A comparison has no type for its result, so that of a serves.
  bool IsSigned = isSigned(E.I.type());
  Value *C = B.CreateIntCast(E.read(3), V->getType(), IsSigned);
  if (Op == Modifier::Add)
    return B.CreateAdd(V, C);
  if (E.I.Op == Opcode::Vadd || E.I.Op == Opcode::Vsub)
    V = signExtendFrom(B, V, 32);
  return B.CreateBinaryIntrinsic(
      Op == Modifier::Min ? (IsSigned ? Intrinsic::smin : Intrinsic::umin)
                          : (IsSigned ? Intrinsic::smax : Intrinsic::umax),
      V, C);
}

static void lowerScalar(Emitter &E) {
  IRBuilderBase &B = E.B;
  Value *X = readScalar(E, 1, B.getInt64Ty());
  Value *Result = applyPrimary(E, X, readScalar(E, 2, B.getInt64Ty()));
  const ptx::Selector &Part = E.I.operand(0).Select;
  if (E.has(Modifier::Sat))
    Result = saturateScalar(E, Result, Part.Count ? Part.Bits : 32);
  Result = applySecondary(E, Result);
  // `.h1` takes the result's upper half.
  if (Part.Count && Part.Bits == 16)
    Result = B.CreateLShr(Result, uint64_t(16) * Part.Index[0]);
  E.writeResult(Part.Count
                    ? mergePart(B, E.read(3), Part.Bits, Part.Index[0], Result)
                    : B.CreateTrunc(Result, B.getInt32Ty()));
}

static void lowerVmad(Emitter &E) {
  IRBuilderBase &B = E.B;
  bool NegatesProduct = E.I.operand(1).Negated != E.I.operand(2).Negated;
  bool NegatesAddend = E.I.operand(3).Negated;
  bool IsSigned = isSignedOperand(E, 1) || isSignedOperand(E, 2) ||
                  NegatesProduct || NegatesAddend;

  // Whole words count as signed, whatever their types.
  auto Widen = [&](Value *Word) { return B.CreateSExt(Word, B.getInt64Ty()); };
  Value *X = Widen(readScalar(E, 1, B.getInt32Ty()));
  Value *Product = B.CreateMul(X, Widen(readScalar(E, 2, B.getInt32Ty())));
  if (NegatesProduct)
    Product = B.CreateNeg(Product);
  Value *Addend = Widen(E.read(3));
  Value *Result = NegatesAddend ? B.CreateSub(Product, Addend)
                                : B.CreateAdd(Product, Addend);
  if (E.has(Modifier::Po))
    Result = B.CreateAdd(Result, B.getInt64(1));
  unsigned Scale = E.has(Modifier::Shr7) ? 7 : E.has(Modifier::Shr15) ? 15 : 0;
  Result = IsSigned ? B.CreateAShr(Result, Scale) : B.CreateLShr(Result, Scale);
  if (E.has(Modifier::Sat))
    Result = clampToWidth(B, Result, 32, IsSigned);
  E.writeResult(B.CreateTrunc(Result, B.getInt32Ty()));
}

static void lowerSimd(Emitter &E) {
  IRBuilderBase &B = E.B;
  Value *Words[] = {E.read(1), E.read(2)};
  const ptx::Selector &Written = E.I.operand(0).Select;
  Value *Result = E.read(3);
  for (unsigned Lane : ArrayRef(Written.Index).take_front(Written.Count)) {
    auto Select = [&](unsigned Index) {
      return selectPart(B, Words, Written.Bits,
                        E.I.operand(Index).Select.Index[Lane],
                        isSignedOperand(E, Index), B.getInt32Ty());
    };
    Value *X = Select(1);
    Value *V = applyPrimary(E, X, Select(2));
    if (E.has(Modifier::Sat))
      V = clampToWidth(B, V, Written.Bits, isSignedOperand(E, 0));
    Result = E.has(Modifier::Add) ? B.CreateAdd(Result, V)
                                  : mergePart(B, Result, Written.Bits, Lane, V);
  }
  E.writeResult(Result);
}

Lowering lower::findVideo(const ptx::Instruction &I) {
  if (I.Op == Opcode::Vmad)
    return lowerVmad;
  if (I.Op >= Opcode::Vadd && I.Op <= Opcode::Vset)
    return lowerScalar;
  if (I.Op >= Opcode::Vadd2 && I.Op <= Opcode::Vset4)
    return lowerSimd;
  return nullptr;
}
