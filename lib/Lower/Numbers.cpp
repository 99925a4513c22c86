//===- Numbers.cpp - Floating-point formats, flushing and NaNs ------------===//

#include "Numbers.h"
#include "ptx2ir/Builtins/Builtins.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

namespace {
/// A format that is narrower than f32, as the builtins want it described.
struct Format {
  uint32_t ExponentBits, FractionBits;
  uint32_t Largest;
  /// What a NaN becomes, which is Largest if there is none.
  uint32_t NaN;
};
} // namespace

static Format getFormat(ptx::Type Ty) {
  switch (Ty) {
  case ptx::Type::F16:
    return {5, 10, 0x7bff, 0x7fff};
  case ptx::Type::BF16:
    return {8, 7, 0x7f7f, 0x7fff};
  case ptx::Type::TF32:
    return {8, 10, 0x3fbff, 0x3ffff};
  case ptx::Type::E5M2:
    return {5, 2, 0x7b, 0x7f};
  case ptx::Type::E4M3:
    return {4, 3, 0x7e, 0x7f};
  case ptx::Type::UE5M3:
    return {5, 3, 0xfe, 0xff};
  case ptx::Type::E3M2:
    return {3, 2, 0x1f, 0x1f};
  case ptx::Type::E2M3:
    return {2, 3, 0x1f, 0x1f};
  case ptx::Type::E2M1:
  case ptx::Type::E2M1P4:
    return {2, 1, 0x7, 0x7};
  default:
    llvm_unreachable("not a narrow format");
  }
}

Rounding lower::getRounding(Emitter &E) {
  if (E.has(Modifier::Rz))
    return Rounding::Zero;
  if (E.has(Modifier::Rm))
    return Rounding::Down;
  if (E.has(Modifier::Rp))
    return Rounding::Up;
  E.allow({Modifier::Rn});
  return Rounding::Nearest;
}

Value *lower::createRounded(IRBuilderBase &B, StringRef Name,
                            ArrayRef<Value *> Args, Rounding Mode) {
  Type *Ty = Args.front()->getType();
  Values All(Args);
  All.push_back(B.getInt32(uint32_t(Mode)));
  return createBuiltin(B, "rounded." + Name + (Ty->isFloatTy() ? "F32" : "F64"),
                       Ty, All);
}

Value *lower::decode(IRBuilderBase &B, Value *Bits, ptx::Type Ty) {
  Type *FloatTy = B.getFloatTy();
  if (Ty == ptx::Type::F64)
    return B.CreateBitCast(Bits, B.getDoubleTy());
  if (Ty == ptx::Type::F32)
    return B.CreateBitCast(Bits, FloatTy);
  if (Ty == ptx::Type::F16)
    return B.CreateFPExt(B.CreateBitCast(Bits, B.getHalfTy()), FloatTy);

  Value *Code = B.CreateZExt(toInteger(B, Bits), B.getInt32Ty());
  if (Ty == ptx::Type::BF16)
    return B.CreateBitCast(B.CreateShl(Code, 16), FloatTy);
  if (Ty == ptx::Type::UE8M0)
    return createBuiltin(B, "formats.decodeScale", FloatTy, Code);
  Format From = getFormat(Ty);
  return createBuiltin(B, "formats.decode", FloatTy,
                       {Code, B.getInt32(From.ExponentBits),
                        B.getInt32(From.FractionBits),
                        B.getInt32(From.Largest)});
}

static Value *narrowToFloat(IRBuilderBase &B, Value *X, Rounding Mode) {
  if (X->getType()->isFloatTy() || Mode == Rounding::Nearest)
    return B.CreateFPTrunc(X, B.getFloatTy());
  return createBuiltin(B, "rounded.narrow", B.getFloatTy(),
                       {X, B.getInt32(uint32_t(Mode))});
}

/// The code of the float \p X in the narrow format \p Ty, as an i32.
static Value *encodeNarrow(IRBuilderBase &B, Value *X, ptx::Type Ty,
                           Encoding How) {
  Type *CodeTy = B.getInt32Ty();
  Value *Mode = B.getInt32(uint32_t(How.Mode));
  if (Ty == ptx::Type::UE8M0)
    return createBuiltin(B, "formats.encodeScale", CodeTy,
                         {X, B.getInt32(How.IsSaturating ? 0xfe : 0xff), Mode});

  Format To = getFormat(Ty);
  Value *ExponentBits = B.getInt32(To.ExponentBits);
  Value *FractionBits = B.getInt32(To.FractionBits);
  Value *Overflow = B.getInt32(To.Largest + !How.IsSaturating);
  Value *NaN = B.getInt32(To.NaN);
  if (How.RandomBits)
    return createBuiltin(B, "formats.encodeStochastic", CodeTy,
                         {X, ExponentBits, FractionBits, Overflow, NaN,
                          B.CreateZExt(How.RandomBits, CodeTy)});
  return createBuiltin(B, "formats.encode", CodeTy,
                       {X, ExponentBits, FractionBits, B.getInt32(To.Largest),
                        Overflow, NaN, Mode});
}

Value *lower::encode(IRBuilderBase &B, Value *X, ptx::Type Ty, Encoding How) {
  if (Ty == ptx::Type::F64)
    return B.CreateFPExt(X, B.getDoubleTy());
  if (Ty == ptx::Type::F32)
    return narrowToFloat(B, X, How.Mode);

  X = narrowToFloat(B, X, Rounding::Odd);
  if (Ty == ptx::Type::F16 && How.Mode == Rounding::Nearest &&
      !How.IsSaturating && !How.RandomBits)
    return B.CreateFPTrunc(X, B.getHalfTy());
  if (Ty == ptx::Type::UE5M3)
    X = B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  Value *Code = encodeNarrow(B, X, Ty, How);
  // With no infinity, an overflow is a NaN, and that has no sign.
  if (Ty == ptx::Type::E4M3 && !How.IsSaturating)
    Code = B.CreateSelect(B.CreateICmpEQ(Code, B.getInt32(0xff)),
                          B.getInt32(0x7f), Code);
  return Ty == ptx::Type::TF32 ? B.CreateShl(Code, 13)
                               : B.CreateTrunc(Code, B.getIntNTy(bitWidth(Ty)));
}

static Value *flushBelow(IRBuilderBase &B, Value *X, Value *Probe,
                         double Limit) {
  return createBuiltin(B, "formats.flush", X->getType(),
                       {X, Probe, ConstantFP::get(X->getType(), Limit)});
}

/// Whether the f32 \p X is plainly not subnormal. Code built for fast math has
/// `.ftz` on each instruction, and this saves flushing most of its values
/// twice.
static bool isFlushed(const Value *X) {
  if (const auto *Literal = dyn_cast<ConstantFP>(X))
    return !Literal->getValue().isDenormal();
  if (getPrimitive(X) == Primitive::CanonicalNaN)
    X = cast<CallInst>(X)->getArgOperand(0);
  StringRef Routine = getBuiltinName(X);
  return Routine == "formats.flush" || Routine.starts_with("approx.ftz.") ||
         Routine.ends_with("Flushed");
}

Value *lower::flush(IRBuilderBase &B, Value *X, ptx::Type Ty) {
  if (Ty == ptx::Type::F64 || (Ty == ptx::Type::F32 && isFlushed(X)))
    return X;
  // From this limit on, 11 bits round up to the least normal half.
  return flushBelow(B, X, X, Ty == ptx::Type::F16 ? 0x1.ffep-15 : 0x1p-126);
}

Value *lower::flushDoubled(IRBuilderBase &B, Value *X, Value *Doubled) {
  return flushBelow(B, X, Doubled, 0x1p-125);
}

Value *lower::flushQuotient(IRBuilderBase &B, Value *X, Value *Dividend,
                            Value *Divisor) {
  Type *Ty = X->getType();
  Value *Raised = B.CreateFMul(Dividend, ConstantFP::get(Ty, 0x1p126));
  Value *Limit = B.CreateUnaryIntrinsic(Intrinsic::fabs, Divisor);
  return createBuiltin(B, "formats.flush", Ty, {X, Raised, Limit});
}

Values lower::readNumbers(Emitter &E, unsigned Index) {
  ptx::Type Ty = elementType(E.I.operand(Index).Ty);
  Values Lanes = E.readLanes(Index);
  for (Value *&Lane : Lanes) {
    Lane = decode(E.B, Lane, Ty);
    if (E.has(Modifier::Ftz))
      Lane = flush(E.B, Lane, Ty);
  }
  return Lanes;
}

Value *lower::applyClamps(Emitter &E, Value *X) {
  IRBuilderBase &B = E.B;
  Value *Zero = ConstantFP::getZero(X->getType());
  if (E.has(Modifier::Relu))
    return B.CreateMaximum(X, Zero);
  if (E.has(Modifier::Sat))
    return B.CreateMinimumNum(B.CreateMaximumNum(X, Zero),
                              ConstantFP::get(X->getType(), 1));
  return X;
}

Value *lower::applyNaNRule(Emitter &E, Value *Encoded,
                           ArrayRef<Value *> Sources) {
  Type *Ty = Encoded->getType();
  if (Ty->isIntegerTy() || E.isRelaxed() || E.I.has(Modifier::Sat))
    return Encoded;
  if (!Ty->isDoubleTy())
    return E.primitive(Primitive::CanonicalNaN, Encoded);
  Values Args = {Encoded};
  append_range(Args, Sources);
  Args.resize(4, ConstantFP::getZero(Ty));
  return E.primitive(Primitive::PropagateNaN, Args);
}
