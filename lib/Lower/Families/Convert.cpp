//===- Convert.cpp - cvt and cvt.pack -------------------------------------===//

#include "Families.h"
#include "Numbers.h"
#include "ptx2ir/IR/ConvertedNaNs.h"
#include "ptx2ir/Sema/Ptxas.h"

#include <cmath>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

using PtxType = ptx::Type;

static PtxType getTo(const Emitter &E) { return elementType(E.I.type(0)); }
static PtxType getFrom(const Emitter &E) { return elementType(E.I.type(1)); }

static void lowerIntegerToInteger(Emitter &E) {
  IRBuilderBase &B = E.B;
  PtxType To = getTo(E), From = getFrom(E);
  Value *X = E.read(1);
  if (E.has(Modifier::Sat)) {
    X = B.CreateIntCast(X, B.getIntNTy(std::max(bitWidth(To), bitWidth(From))),
                        isSigned(From));
    APInt Max = APInt::getLowBitsSet(X->getType()->getIntegerBitWidth(),
                                     bitWidth(To) - isSigned(To));
    X = isSigned(From)
            ? clampToWidth(B, X, bitWidth(To), isSigned(To))
            : B.CreateBinaryIntrinsic(Intrinsic::umin, X, B.getInt(Max));
  }
  E.writeResult(B.CreateIntCast(X, B.getIntNTy(bitWidth(To)), isSigned(From)));
}

/// The integer \p X as a number that rounds to \p To as \p X itself would.
static Value *toNumber(IRBuilderBase &B, Value *X, bool IsSigned, PtxType To,
                       Rounding Mode) {
  auto Convert = [&](Value *V, Type *Ty) {
    return IsSigned ? B.CreateSIToFP(V, Ty) : B.CreateUIToFP(V, Ty);
  };
  unsigned Width = X->getType()->getIntegerBitWidth();
  Type *DoubleTy = B.getDoubleTy();
  bool IsNearest = Mode == Rounding::Nearest;
  if (To != PtxType::F64 && (Width <= 16 || (To == PtxType::F32 && IsNearest)))
    return Convert(X, B.getFloatTy());
  if (Width <= 32 || (To == PtxType::F64 && IsNearest))
    return Convert(X, DoubleTy);

  Values Words = unpack(B, X, 2);
  Value *High = B.CreateFMul(Convert(Words[1], DoubleTy),
                             ConstantFP::get(DoubleTy, 0x1p32));
  return createRounded(B, "add", {High, B.CreateUIToFP(Words[0], DoubleTy)},
                       To == PtxType::F64 ? Mode : Rounding::Odd);
}

static void lowerIntegerToFloat(Emitter &E) {
  // No integer is subnormal.
  E.allow({Modifier::Ftz});
  Rounding Mode = getRounding(E);
  Value *X = toNumber(E.B, E.read(1), isSigned(getFrom(E)), getTo(E), Mode);
  E.writeResult(encode(E.B, applyClamps(E, X), getTo(E), {Mode}));
}

/// Applies the instruction's integer rounding, if it has any.
static Value *roundToIntegral(Emitter &E, Value *X) {
  static constexpr std::pair<Modifier, Intrinsic::ID> Modes[] = {
      {Modifier::Rni, Intrinsic::roundeven},
      {Modifier::Rzi, Intrinsic::trunc},
      {Modifier::Rmi, Intrinsic::floor},
      {Modifier::Rpi, Intrinsic::ceil}};
  for (auto [Mod, Round] : Modes)
    if (E.has(Mod))
      return E.B.CreateUnaryIntrinsic(Round, X);
  return X;
}

/// Decodes a lane of the source. `.ftz` applies to f32 alone, and hardware
/// doesn't flush on the way to f16.
static Value *decodeSource(Emitter &E, Value *Bits) {
  Value *X = decode(E.B, Bits, getFrom(E));
  bool Flushes = E.has(Modifier::Ftz) && getFrom(E) == PtxType::F32 &&
                 getTo(E) != PtxType::F16;
  return Flushes ? flush(E.B, X, PtxType::F32) : X;
}

static void lowerFloatToInteger(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Sat});
  Value *X = decodeSource(E, E.readAsWritten(E.I.operand(1)));
  if (!E.has(Modifier::Rzi))
    X = roundToIntegral(E, X);

  // Unlike llvm.fptosi.sat, all this has vector forms. A clamp is one
  // instruction, and the lower one takes a NaN too.
  unsigned Width = bitWidth(getTo(E));
  bool IsSigned = isSigned(getTo(E));
  APInt TopBit = APInt::getSignMask(Width), Zero = APInt::getZero(Width);
  double Limit = std::ldexp(1.0, Width - IsSigned);
  auto Number = [&](double N) { return ConstantFP::get(X->getType(), N); };
  auto Clamp = [&](Value *V, CmpInst::Predicate Within, double Bound) {
    return B.CreateSelect(B.CreateFCmp(Within, V, Number(Bound)), V,
                          Number(Bound));
  };
  Value *Clamped = Clamp(X, CmpInst::FCMP_OGT, IsSigned ? -Limit : 0);
  bool HoldsLargest = int(Width) <= X->getType()->getFPMantissaWidth();
  if (HoldsLargest)
    Clamped = Clamp(Clamped, CmpInst::FCMP_OLT, Limit - 1);
  Value *Result = IsSigned ? B.CreateFPToSI(Clamped, B.getIntNTy(Width))
                           : B.CreateFPToUI(Clamped, B.getIntNTy(Width));
  // The select hides the poison of a number that is out of range.
  if (!HoldsLargest)
    Result = B.CreateSelect(B.CreateFCmpOGE(X, Number(Limit)),
                            B.getInt(IsSigned ? ~TopBit : ~Zero), Result);
  bool NaNIsTopBit = getFrom(E) == PtxType::F64 || Width == 64;
  if (NaNIsTopBit != IsSigned)
    Result = B.CreateSelect(B.CreateFCmpUNO(X, X),
                            B.getInt(NaNIsTopBit ? TopBit : Zero), Result);
  E.writeResult(Result);
}

static const fltSemantics &getSemantics(PtxType Ty) {
  switch (Ty) {
  case PtxType::F16:
    return APFloat::IEEEhalf();
  case PtxType::BF16:
    return APFloat::BFloat();
  case PtxType::F32:
    return APFloat::IEEEsingle();
  default:
    return APFloat::IEEEdouble();
  }
}

/// A quiet NaN of type \p To with the sign and leading payload of \p Bits.
static Value *convertNaN(IRBuilderBase &B, Value *Bits, PtxType From,
                         PtxType To) {
  auto SignAndExponentWidth = [](PtxType Ty) {
    return bitWidth(Ty) + 1 - APFloat::semanticsPrecision(getSemantics(Ty));
  };
  Value *AtTop = B.CreateShl(B.CreateZExt(toInteger(B, Bits), B.getInt64Ty()),
                             64 - bitWidth(From));
  Value *Payload = B.CreateLShr(B.CreateShl(AtTop, SignAndExponentWidth(From)),
                                SignAndExponentWidth(To));
  Value *Kept = B.CreateOr(Payload, B.CreateAnd(AtTop, APInt::getSignMask(64)));
  return B.CreateOr(B.CreateTrunc(B.CreateLShr(Kept, 64 - bitWidth(To)),
                                  B.getIntNTy(bitWidth(To))),
                    APFloat::getQNaN(getSemantics(To)).bitcastToAPInt());
}

/// Gives \p Result, converted from the number \p X in \p Bits, the right NaN.
static Value *applyConversionNaNRule(Emitter &E, Value *Result, Value *X,
                                     Value *Bits) {
  IRBuilderBase &B = E.B;
  PtxType To = getTo(E), From = getFrom(E);
  if (To == PtxType::F32 && From == PtxType::BF16 && !E.I.has(Modifier::Ftz))
    return Result;
  if ((To == PtxType::F64) == (From == PtxType::F64) || E.isRelaxed() ||
      E.I.has(Modifier::Sat))
    return applyNaNRule(E, Result, X);

  // On the way to f64, the flush is an f32 operation of its own.
  bool KeepsPayload = To != PtxType::F64 || !E.I.has(Modifier::Ftz);
  if (!KeepsPayload)
    Bits = B.getInt32(0x7fffffff);
  Value *Tested = Result->getType()->isIntegerTy() ? X : Result;
  Value *IsNaN =
      B.CreateFCmpUNO(Tested, ConstantFP::getZero(Tested->getType()));
  Value *Rule = B.CreateSelect(
      IsNaN, B.CreateBitCast(convertNaN(B, Bits, From, To), Result->getType()),
      Result);
  if (auto *Select = dyn_cast<SelectInst>(Rule);
      Select && KeepsPayload && isa<FPExtInst, FPTruncInst>(Result) &&
      cast<CastInst>(Result)->getOperand(0) == X)
    Select->setMetadata(KeepsPayloadHint, MDNode::get(B.getContext(), {}));
  return Rule;
}

/// The number \p X of a lane under the instruction's scale factor, if it has
/// one. A double holds that exactly.
static Value *applyScale(Emitter &E, Value *X, unsigned Lane) {
  IRBuilderBase &B = E.B;
  bool Divides = E.has(Modifier::ScaledN1);
  if (Divides)
    X = flush(B, X, getFrom(E));
  const Operand &Factors = E.I.Operands.back();
  if ((!Divides && !E.has(Modifier::ScaledN2)) || !Factors.isPresent())
    return X;
  Value *Code = Divides ? E.read(Factors) : unpack(B, E.read(Factors), 2)[Lane];
  X = B.CreateFPExt(X, B.getDoubleTy());
  Value *Factor = B.CreateFPExt(decode(B, Code, PtxType::UE8M0), X->getType());
  return Divides ? B.CreateFDiv(X, Factor) : B.CreateFMul(X, Factor);
}

/// Applies `.pzo`, if there is one.
static Value *makeZeroPositive(Emitter &E, Value *Result) {
  IRBuilderBase &B = E.B;
  if (!E.has(Modifier::Pzo))
    return Result;
  Value *MinusZero = toInteger(
      B, encode(B, ConstantFP::getNegativeZero(B.getFloatTy()), getTo(E)));
  Result = toInteger(B, Result);
  return B.CreateSelect(B.CreateICmpEQ(Result, MinusZero),
                        Constant::getNullValue(Result->getType()), Result);
}

static Value *convertLane(Emitter &E, Value *Bits, unsigned Lane,
                          Encoding How) {
  Value *X = applyScale(E, decodeSource(E, Bits), Lane);
  Value *Exact = applyClamps(E, roundToIntegral(E, X));
  Value *Result = encode(E.B, Exact, getTo(E), How);
  // Hardware rounds a double to 24 bits before it looks at the exponent.
  if (E.has(Modifier::Ftz) && getTo(E) == PtxType::F32)
    Result = getFrom(E) == PtxType::F64
                 ? flushDoubled(E.B, Result,
                                encode(E.B, E.B.CreateFAdd(Exact, Exact),
                                       PtxType::F32, How))
                 : flush(E.B, Result, PtxType::F32);
  return makeZeroPositive(E, applyConversionNaNRule(E, Result, X, Bits));
}

static void lowerFloatToFloat(Emitter &E) {
  unsigned Count = laneCount(E.I.type(0));
  // Where each lane has its own operand, the highest comes first.
  Values Lanes = E.readLanes(1);
  if (Lanes.size() < Count)
    Lanes.insert(Lanes.begin(), E.readAsWritten(E.I.operand(2)));

  Values RandomBits(Count, nullptr);
  if (E.has(Modifier::Rs))
    RandomBits = unpack(E.B, E.read(3), Count);
  for (auto [Index, Lane, Random] : enumerate(Lanes, RandomBits))
    Lane = convertLane(E, Lane, Index,
                       {getRounding(E), E.has(Modifier::Satfinite), Random});
  E.writeResult(pack(E.B, Lanes));
}

/// Hardware does this with integers, so a NaN may even become infinity.
/// `.satfinite` steps down from whatever is not finite, a NaN too.
static void lowerTiesAwayToTF32(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Rna});
  auto AddIf = [&](bool IsFinite, Value *Bits, int32_t Step) {
    Value *Holds =
        B.CreateICmp(IsFinite ? CmpInst::ICMP_ULT : CmpInst::ICMP_UGE,
                     B.CreateAnd(Bits, 0x7fffffff), B.getInt32(0x7f800000));
    return B.CreateSelect(Holds, B.CreateAdd(Bits, B.getInt32(Step)), Bits);
  };
  Value *Result = AddIf(/*IsFinite=*/true, E.read(1), 0x1000);
  if (E.has(Modifier::Satfinite))
    Result = AddIf(/*IsFinite=*/false, Result, -0x2000);
  E.writeResult(B.CreateAnd(Result, 0xffffe000));
}

static void lowerCopy(Emitter &E) { E.writeResult(E.read(1)); }

static void lowerCvtPack(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Sat});
  unsigned Width = bitWidth(E.I.type());
  Value *Result = E.I.operand(3).isPresent() ? E.read(3) : B.getInt32(0);
  for (unsigned Index : {1, 2}) {
    Value *Field = clampToWidth(B, E.read(Index), Width, isSigned(E.I.type()));
    Field = B.CreateAnd(Field, maskTrailingOnes<uint32_t>(Width));
    Result = B.CreateOr(B.CreateShl(Result, Width), Field);
  }
  E.writeResult(Result);
}

Lowering lower::findConvert(const ptx::Instruction &I) {
  if (I.Op == Opcode::CvtPack)
    return lowerCvtPack;
  if (I.Op != Opcode::Cvt)
    return nullptr;
  if (ptx::isPlainCopy(I))
    return lowerCopy;
  if (!isFloat(I.type(1)))
    return isFloat(I.type(0)) ? lowerIntegerToFloat : lowerIntegerToInteger;
  if (!isFloat(I.type(0)))
    return lowerFloatToInteger;
  return I.has(Modifier::Rna) ? lowerTiesAwayToTF32 : lowerFloatToFloat;
}
