//===- Float.cpp - Floating-point arithmetic ------------------------------===//

#include "Families.h"
#include "Lanes.h"
#include "ptx2ir/Builtins/Builtins.h"
#include "ptx2ir/IR/Neutral.h"

#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace ptx2ir;
using namespace ptx2ir::lower;

//===----------------------------------------------------------------------===//
// IEEE arithmetic
//
// A float has over twice the precision of a 16-bit format, so a sum or a
// product that is rounded to it first comes out the same. So does any result
// that is twice rounded toward zero.
//===----------------------------------------------------------------------===//

/// Under --relaxed, LLVM may fuse what names no rounding mode.
static Value *allowFusion(Emitter &E, Value *Result) {
  if (auto *I = dyn_cast<Instruction>(Result);
      I && E.isRelaxed() &&
      E.I.modifier(ModifierGroup::Rounding) == Modifier::None)
    I->setHasAllowContract(true);
  return Result;
}

static void lowerAddSub(Emitter &E) {
  IRBuilderBase &B = E.B;
  Rounding Mode = getRounding(E);
  bool IsSub = E.I.Op == Opcode::Sub;
  lowerLanes(E,
             [&](Numbers X) {
               if (Mode == Rounding::Nearest)
                 return allowFusion(E, IsSub ? B.CreateFSub(X[0], X[1])
                                             : B.CreateFAdd(X[0], X[1]));
               return createRounded(
                   B, "add", {X[0], IsSub ? B.CreateFNeg(X[1]) : X[1]}, Mode);
             },
             {Mode});
}

/// `X[0] * X[1]`, plus X[2] if there is one.
static Value *multiplyAdd(Emitter &E, Numbers X) {
  IRBuilderBase &B = E.B;
  Rounding Mode = getRounding(E);
  if (X.size() == 2)
    return Mode == Rounding::Nearest ? allowFusion(E, B.CreateFMul(X[0], X[1]))
                                     : createRounded(B, "mul", X, Mode);
  if (getLaneType(E) == ptx::Type::F16)
    return createBuiltin(B, "rounded.fmaOfHalves", B.getFloatTy(), X);
  if (getLaneType(E) == ptx::Type::BF16) {
    // Before sm_90 these are the only ways to multiply and to add bfloats, and
    // neither needs the long routine.
    if (match(X[2], m_NegZeroFP()))
      return B.CreateFMul(X[0], X[1]);
    if (match(X[1], m_FPOne()))
      return B.CreateFAdd(X[0], X[2]);
    return createBuiltin(B, "rounded.fmaOfBFloats", B.getFloatTy(), X);
  }
  return Mode == Rounding::Nearest ? B.CreateFMA(X[0], X[1], X[2])
                                   : createRounded(B, "fma", X, Mode);
}

/// Hardware rounds to 24 bits before it looks at the exponent, so it flushes
/// some results that IEEE rounds up to the smallest normal number. Twice the
/// result still has all 24 bits there.
static Value *flushProduct(Emitter &E, Value *Result, Numbers X) {
  Values Doubled(X);
  for (unsigned I = 0; I < X.size(); I += 2)
    Doubled[I] = E.B.CreateFAdd(X[I], X[I]);
  return flushDoubled(E.B, Result, multiplyAdd(E, Doubled));
}

/// Whether a factor in \p Lane is the NaN with which a tensor copy fills what
/// is out of bounds, with either sign.
static Value *isOutOfBounds(Emitter &E, unsigned Lane) {
  auto IsFill = [&](unsigned Index) {
    Value *Bits = toInteger(E.B, E.readLanes(Index)[Lane]);
    return E.B.CreateICmpEQ(E.B.CreateAnd(Bits, 0x7fff), E.B.getInt16(0x7ff7));
  };
  Value *First = IsFill(1);
  return E.B.CreateOr(First, IsFill(2));
}

/// Whether \p X plainly comes from `.sat`, and so is from 0 to 1.
static bool isSaturated(Value *X) {
  if (getBuiltinName(X) == "formats.flush")
    return isSaturated(cast<CallInst>(X)->getArgOperand(0));
  return match(X,
               m_Intrinsic<Intrinsic::minimumnum>(
                   m_Intrinsic<Intrinsic::maximumnum>(m_Value(), m_PosZeroFP()),
                   m_FPOne()));
}

/// Adding a large constant is the usual way to round to an integer, as in
/// `expf`. If that outweighs the product, what was lost is easy to find.
static Value *addOntoLarger(Emitter &E, Numbers X) {
  Rounding Mode = getRounding(E);
  const APFloat *Factor, *Addend;
  if (X.size() != 3 || getLaneType(E) != ptx::Type::F32 ||
      Mode == Rounding::Nearest || !isSaturated(X[0]) ||
      !match(X[1], m_APFloat(Factor)) || !match(X[2], m_APFloat(Addend)) ||
      !Factor->isInteger() || !(abs(*Addend) > abs(*Factor + *Factor)) ||
      !(abs(*Addend) >= APFloat(1.0F) && abs(*Addend) < APFloat(0x1p127F)))
    return nullptr;
  auto *Sum = cast<Instruction>(
      createBuiltin(E.B, "rounded.fmaOntoLarger", E.B.getFloatTy(),
                    {X[0], X[1], X[2], E.B.getInt32(uint32_t(Mode))}));
  Sum->setHasNoNaNs(true);
  return Sum;
}

Value *lower::createProduct(Emitter &E, Numbers X) {
  if (Value *Normal = addOntoLarger(E, X))
    return Normal;
  Value *Result = multiplyAdd(E, X);
  if (E.has(Modifier::Ftz) && getLaneType(E) == ptx::Type::F32 &&
      !E.isRelaxed())
    return flushProduct(E, Result, X);
  return Result;
}

static void lowerMulFma(Emitter &E) {
  unsigned Lane = 0;
  lowerLanes(E,
             [&](Numbers X) {
               Value *Result = createProduct(E, X);
               if (!E.has(Modifier::Oob))
                 return Result;
               return E.B.CreateSelect(isOutOfBounds(E, Lane++),
                                       ConstantFP::getZero(Result->getType()),
                                       Result);
             },
             {getRounding(E)});
}

void lower::lowerFusedSum(Emitter &E) {
  FusedOperand Fused = E.Fn.Fused.Sums.find(&E.I)->second;
  bool IsSub = E.I.Op == Opcode::Sub;
  Lanes Sources = E.Fn.Factors.at(Fused.Product);
  for (auto [Lane, Addend] :
       zip_equal(Sources, readNumbers(E, 3 - Fused.Index)))
    Lane.push_back(Addend);
  // The negations don't reach a NaN operand that comes through.
  auto Compute = [&](Numbers X) {
    auto Negate = [&](Value *V, bool If) { return If ? E.B.CreateFNeg(V) : V; };
    return createProduct(
        E, {Negate(X[0], Fused.IsNegated != (IsSub && Fused.Index == 2)), X[1],
            Negate(X[2], IsSub && Fused.Index == 1)});
  };
  lowerLanes(E, Sources, Compute, {getRounding(E)});
}

/// add, sub, mul and fma on four narrow numbers. A double holds any product.
static void lowerQuads(Emitter &E) {
  IRBuilderBase &B = E.B;
  auto Compute = [&](Numbers Sources) {
    Values X(Sources);
    for (Value *&Source : X)
      Source = B.CreateFPExt(Source, B.getDoubleTy());
    if (E.I.Op == Opcode::Mul)
      return B.CreateFMul(X[0], X[1]);
    Value *First = X.size() == 3 ? B.CreateFMul(X[0], X[1]) : X[0];
    Value *Second = E.I.Op == Opcode::Sub ? B.CreateFNeg(X[1]) : X.back();
    return createRounded(B, "add", {First, Second}, Rounding::Odd);
  };
  lowerLanes(E, Compute, {getRounding(E), E.has(Modifier::Satfinite)});
}

static void lowerDivRcp(Emitter &E) {
  Rounding Mode = getRounding(E);
  lowerLanes(E, [&](Numbers X) {
    Value *Dividend =
        X.size() == 2 ? X[0] : ConstantFP::get(X[0]->getType(), 1);
    Value *Result = Mode == Rounding::Nearest
                        ? E.B.CreateFDiv(Dividend, X.back())
                        : createRounded(E.B, "div", {Dividend, X.back()}, Mode);
    return E.has(Modifier::Ftz) && !E.isRelaxed()
               ? flushQuotient(E.B, Result, Dividend, X.back())
               : Result;
  });
}

static void lowerSqrt(Emitter &E) {
  Rounding Mode = getRounding(E);
  lowerLanes(E, [&](Numbers X) -> Value * {
    return Mode == Rounding::Nearest
               ? E.B.CreateUnaryIntrinsic(Intrinsic::sqrt, X[0])
               : createRounded(E.B, "sqrt", X, Mode);
  });
}

//===----------------------------------------------------------------------===//
// Signs, order and class
//===----------------------------------------------------------------------===//

static Value *createAbs(IRBuilderBase &B, Value *X) {
  return B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
}

static void lowerAbs(Emitter &E) {
  lowerLanes(E, [&](Numbers X) { return createAbs(E.B, X[0]); });
}

static void lowerNeg(Emitter &E) {
  lowerLanes(E, [&](Numbers X) { return E.B.CreateFNeg(X[0]); });
}

static void lowerCopysign(Emitter &E) {
  auto Read = [&](unsigned Index) {
    return decode(E.B, E.readAsWritten(E.I.operand(Index)), E.I.type());
  };
  Value *Sign = Read(1);
  E.writeResult(E.B.CreateCopySign(Read(2), Sign));
}

static Value *pickMinMax(Emitter &E, Numbers X) {
  Intrinsic::ID Pick =
      E.I.Op == Opcode::Min
          ? (E.has(Modifier::NaN) ? Intrinsic::minimum : Intrinsic::minimumnum)
          : (E.has(Modifier::NaN) ? Intrinsic::maximum : Intrinsic::maximumnum);
  Value *Result = nullptr;
  for (Value *Next : X) {
    if (E.has(Modifier::Abs))
      Next = createAbs(E.B, Next);
    Result = Result ? E.B.CreateBinaryIntrinsic(Pick, Result, Next) : Next;
  }
  return Result;
}

static void lowerMinMax(Emitter &E) {
  IRBuilderBase &B = E.B;
  if (!E.has(Modifier::Xorsign))
    return lowerLanes(E, [&](Numbers X) { return pickMinMax(E, X); });

  // The sign of a NaN counts too, so take the signs from the bits.
  Value *First = E.read(1);
  Values Signs =
      unpack(B, B.CreateXor(First, E.read(2)), laneCount(E.I.type()));
  Value **Sign = Signs.begin();
  lowerLanes(E, [&](Numbers X) {
    Value *Magnitude = pickMinMax(E, X);
    Value *IsNegative = B.CreateIsNeg(*Sign++);
    return B.CreateSelect(IsNegative, B.CreateFNeg(Magnitude), Magnitude);
  });
}

static FPClassTest getTestedClasses(Modifier Test) {
  switch (Test) {
  case Modifier::Finite:
    return fcFinite;
  case Modifier::Infinite:
    return fcInf;
  case Modifier::Number:
    return ~fcNan;
  case Modifier::Notanumber:
    return fcNan;
  case Modifier::Normal:
    return fcNormal | fcZero;
  case Modifier::Subnormal:
    return fcSubnormal;
  default:
    llvm_unreachable("not a test of testp");
  }
}

static void lowerTestp(Emitter &E) {
  E.writeResult(E.B.createIsFPClass(
      readNumbers(E, 1)[0], getTestedClasses(E.modifier(ModifierGroup::Mode))));
}

Lowering lower::findFloat(const ptx::Instruction &I) {
  if (I.Types.empty() || !isFloat(I.type()) || findApprox(I))
    return nullptr;
  bool IsQuad = laneCount(I.type()) == 4;
  switch (I.Op) {
  case Opcode::Add:
  case Opcode::Sub:
    return IsQuad ? lowerQuads : lowerAddSub;
  case Opcode::Mul:
  case Opcode::Mad:
  case Opcode::Fma:
    return IsQuad ? lowerQuads : lowerMulFma;
  case Opcode::Div:
  case Opcode::Rcp:
    return lowerDivRcp;
  case Opcode::Sqrt:
    return lowerSqrt;
  case Opcode::Abs:
    return lowerAbs;
  case Opcode::Neg:
    return lowerNeg;
  case Opcode::Copysign:
    return lowerCopysign;
  case Opcode::Min:
  case Opcode::Max:
    return lowerMinMax;
  case Opcode::Testp:
    return lowerTestp;
  default:
    return nullptr;
  }
}
