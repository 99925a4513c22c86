//===- Approx.cpp - The .approx instructions, and div.full ----------------===//

#include "Families.h"
#include "Lanes.h"
#include "ptx2ir/Builtins/Builtins.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

/// Calls the routine of Approx.h that is named for the instruction, between
/// \p Prefix and \p Suffix.
static Value *createRoutine(Emitter &E, StringRef Prefix, Numbers X,
                            StringRef Suffix = "") {
  return createBuiltin(E.B, Prefix + spelling(E.I.Op) + Suffix, X[0]->getType(),
                       X);
}

/// Where the routine for a float is, given whether subnormals may be flushed.
static StringRef getPrefix(Emitter &E, bool Flushes) {
  if (E.isRelaxed())
    return "relaxed.";
  bool HasOneForm =
      is_contained({Opcode::Sin, Opcode::Cos, Opcode::Tanh}, E.I.Op);
  return Flushes && !HasOneForm ? "approx.ftz." : "approx.";
}

static void lowerSingle(Emitter &E) {
  StringRef Prefix = getPrefix(E, E.has(Modifier::Ftz));
  bool IsQuickEx2 =
      E.isRelaxed() && E.I.Op == Opcode::Ex2 && E.has(Modifier::Ftz);
  if (E.isRelaxed() && !IsQuickEx2)
    return lowerLanes(E,
                      [&](Numbers X) { return createRoutine(E, Prefix, X); });
  // These routines do their own flushing.
  Value *X = decode(E.B, E.readAsWritten(E.I.operand(1)), ptx::Type::F32);
  E.writeResult(applyNaNRule(
      E, createRoutine(E, Prefix, X, IsQuickEx2 ? "Flushed" : "")));
}

static void lowerHalves(Emitter &E) {
  IRBuilderBase &B = E.B;
  auto Compute = [&](Numbers X) {
    // Subnormal floats are all zero as halves, and bf16's ex2 has `.ftz`.
    Value *Result = createRoutine(E, getPrefix(E, /*Flushes=*/true), X);
    if (getLaneType(E) != ptx::Type::F16)
      return Result;
    // Truncating must not hide an overflow.
    Type *FloatTy = Result->getType();
    return B.CreateSelect(
        B.CreateFCmpOGE(Result, ConstantFP::get(FloatTy, 0x1p16)),
        ConstantFP::getInfinity(FloatTy), Result);
  };
  lowerLanes(E, Compute, {.Mode = Rounding::Zero});
}

static void lowerDouble(Emitter &E) {
  IRBuilderBase &B = E.B;
  if (!E.has(Modifier::Ftz) && E.I.Op == Opcode::Rsqrt)
    return lowerLanes(E, [&](Numbers X) {
      return createRoutine(E, getPrefix(E, /*Flushes=*/false), X, "Double");
    });
  if (E.isRelaxed())
    return E.writeResult(createRoutine(
        E, "relaxed.", decode(B, E.read(1), ptx::Type::F64), "UpperWord"));
  Value *Upper = unpack(B, E.read(1), 2).back();
  E.writeResult(pack(
      B, {B.getInt32(0), createRoutine(E, "approx.ftz.", Upper, "UpperWord")}));
}

static APFloat getLiteralDivisor(const ptx::Instruction &I) {
  return APFloat(bit_cast<float>(uint32_t(I.operand(2).Bits)));
}

bool lower::invertsLiteral(const ptx::Instruction &I) {
  APFloat Literal = getLiteralDivisor(I);
  return I.operand(2).is(OperandKind::Immediate) && Literal.isNormal() &&
         abs(Literal) <= APFloat(0x1p126F);
}

/// The two numbers whose product is the quotient of \p X: the dividend and the
/// divisor's reciprocal, with both scaled first if that would be out of range.
static Values factorQuotient(Emitter &E, Numbers X) {
  if (invertsLiteral(E.I))
    return {X[0], ConstantFP::get(E.B.getContext(),
                                  APFloat(1.0F) / getLiteralDivisor(E.I))};

  IRBuilderBase &B = E.B;
  Value *Dividend = X[0], *Divisor = X[1];
  Type *Ty = Divisor->getType();
  auto Number = [&](double N) { return ConstantFP::get(Ty, N); };
  bool Flushes = E.has(Modifier::Ftz), IsFull = E.has(Modifier::Full);
  if (IsFull || !Flushes) {
    Value *Magnitude = B.CreateUnaryIntrinsic(Intrinsic::fabs, Divisor);
    Value *Scale = Number(1);
    if (IsFull)
      Scale = B.CreateSelect(B.CreateFCmpOGT(Magnitude, Number(0x1p126)),
                             Number(0.25), Scale);
    if (!Flushes)
      Scale = B.CreateSelect(B.CreateFCmpOLT(Magnitude, Number(0x1p-126)),
                             Number(0x1p24), Scale);
    // With `.ftz`, a dividend that this makes subnormal needs no flushing: the
    // reciprocal is tiny too, so the product is zero either way.
    Dividend = B.CreateFMul(Dividend, Scale);
    Divisor = B.CreateFMul(Divisor, Scale);
  }
  return {Dividend, createBuiltin(B, "approx.ftz.rcp", Ty, Divisor)};
}

Lanes lower::readFactors(Emitter &E) {
  Lanes Sources = readSources(E);
  if (E.I.Op == Opcode::Div)
    Sources.front() = factorQuotient(E, Sources.front());
  return Sources;
}

static void lowerDivision(Emitter &E) {
  StringRef Suffix = E.has(Modifier::Full) ? "Full" : "";
  lowerLanes(E, [&](Numbers X) {
    if (E.isRelaxed() && !invertsLiteral(E.I))
      return createRoutine(E, "relaxed.", X, Suffix);
    return createProduct(E, factorQuotient(E, X));
  });
}

static void lowerApprox(Emitter &E) {
  E.allow({Modifier::Approx});
  if (E.I.Op == Opcode::Div)
    lowerDivision(E);
  else if (getLaneType(E) == ptx::Type::F32)
    lowerSingle(E);
  else if (getLaneType(E) == ptx::Type::F64)
    lowerDouble(E);
  else
    lowerHalves(E);
}

Lowering lower::findApprox(const ptx::Instruction &I) {
  return I.has(Modifier::Approx) || I.has(Modifier::Full) ? lowerApprox
                                                          : nullptr;
}
