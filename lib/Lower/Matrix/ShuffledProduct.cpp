//===- ShuffledProduct.cpp - mma and wmma.mma, with no runtime ------------===//
//
// Each lane decodes its own elements of A and B, fetches from other lanes the
// rows and columns that its elements of D need, and adds up their products.
//
// A kernel multiplies each fragment by several others. Decoding is therefore a
// routine of its own, whose calls Fold can merge.
//
//===----------------------------------------------------------------------===//

#include "Families/Families.h"
#include "Numbers.h"
#include "Product.h"
#include "TensorCore.h"
#include "ptx2ir/IR/MatrixHints.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;
using PtxType = ptx::Type;

namespace {
enum OperandIndex { OpD, OpA, OpB, OpC, OpMetadata, OpSelector };

class MatrixProduct {
public:
  explicit MatrixProduct(Emitter &E);

  void lower();

private:
  Layout layoutOf(OperandIndex Index) const;
  Layout decodedLayoutOf(OperandIndex Index) const;
  Value *toNumber(Value *Bits, PtxType Ty);
  Values toNumbers(OperandIndex Index, ArrayRef<Value *> Registers);
  Value *decodeFactor(OperandIndex Index);
  Distributed readFactor(OperandIndex Index, Value *Decoded);
  std::optional<Sparsity> readSparsity(Value *Metadata);
  void addFused(Terms &Products, Factors &Numbers, Values &Sums);
  void addEmulated(Terms &Products, Factors &Numbers, Values &Sums);
  void addIntegers(Terms &Products, Factors &Numbers, Values &Sums);
  void addBitCounts(const Layout &Result, Factors &Words, Values &Sums);
  void addFloats(Terms &Products, Factors &Numbers, Values &Sums);
  void describeIn(Function &Routine);
  Values multiply(ArrayRef<Value *> Parameters);

  Emitter &E;
  IRBuilderBase &B;
  /// By OperandIndex.
  SmallVector<PtxType, 4> Types;
  Rounding Mode;
  bool IsSaturating, IsXor;
};
} // namespace

MatrixProduct::MatrixProduct(Emitter &E)
    : E(E), B(E.B), Types(E.I.Types), Mode(getRounding(E)),
      IsSaturating(E.has(Modifier::Satfinite)), IsXor(E.has(Modifier::Xor)) {
  // A `wmma` fragment is the same whichever way its matrix lay in memory.
  E.allow({Modifier::Row, Modifier::Col, Modifier::And, Modifier::Popc,
           Modifier::Sp, Modifier::SpOrderedMetadata});
  if (Types.size() == 2)
    Types.insert(Types.begin() + OpA, 2, PtxType::F16);
}

Layout MatrixProduct::layoutOf(OperandIndex Index) const {
  Layout Where = getLayout(E.I,
                           Index == OpA   ? Matrix::A
                           : Index == OpB ? Matrix::B
                                          : Matrix::Accumulator,
                           Types[Index]);
  // Single bits stay in their words, each at the position of its first.
  if (Types[Index] == PtxType::B1)
    Where.ElementBits.erase(Where.ElementBits.begin(),
                            Where.ElementBits.begin() + Log2_32(32));
  return Where;
}

/// B changes lanes, so that each quad has its columns where a quad of D does.
/// Fetching a row of it then only repeats one quad.
Layout MatrixProduct::decodedLayoutOf(OperandIndex Index) const {
  Layout Where = layoutOf(Index);
  if (Index == OpB)
    std::ranges::rotate(Where.LaneBits, Where.LaneBits.end() - 2);
  return Where;
}

/// Narrow integers become floats too, which every machine multiplies and adds
/// fastest. No sum of their products is too large to be exact.
Value *MatrixProduct::toNumber(Value *Bits, PtxType Ty) {
  if (Ty == PtxType::S32 || Ty == PtxType::B1)
    return Bits;
  if (isInteger(Ty))
    return B.CreateSIToFP(B.CreateIntCast(Bits, B.getInt32Ty(), isSigned(Ty)),
                          B.getFloatTy());
  if (Ty == PtxType::TF32)
    return decode(B, B.CreateAnd(Bits, ~0U << 13), PtxType::F32);
  return decode(B, Bits, Ty);
}

Values MatrixProduct::toNumbers(OperandIndex Index,
                                ArrayRef<Value *> Registers) {
  PtxType Ty = Types[Index];
  Values Elements =
      unpackElements(B, Registers, Ty == PtxType::B1 ? 32 : bitWidth(Ty),
                     layoutOf(Index).size());
  for (Value *&Element : Elements)
    Element = toNumber(Element, Ty);
  return Elements;
}

/// An array that has the bits of a number for each of the lane's elements.
Value *MatrixProduct::decodeFactor(OperandIndex Index) {
  Layout From = layoutOf(Index), To = decodedLayoutOf(Index);
  PerLane Source = tabulate(
      [&](unsigned Lane) { return From.laneOf(To.position(Lane, 0)); });
  Values Registers;
  readRegisters(E, E.I.operand(Index), Registers);
  return createRoutineCall(
      E, Index == OpA ? "a" : "b",
      ArrayType::get(Registers.front()->getType(), To.size()), Registers,
      [&](ArrayRef<Value *> Parameters) {
        Values Moved;
        for (Value *Register : Parameters)
          Moved.push_back(readLane(B, Register, Source));
        Values Numbers = toNumbers(Index, Moved);
        for (Value *&Number : Numbers)
          Number = toInteger(B, Number);
        return Numbers;
      });
}

Distributed MatrixProduct::readFactor(OperandIndex Index, Value *Decoded) {
  Layout Where = decodedLayoutOf(Index);
  Type *Ty = Types[Index] == PtxType::B1    ? B.getInt32Ty()
             : Types[Index] == PtxType::F64 ? B.getDoubleTy()
                                            : B.getFloatTy();
  Values Numbers;
  for (unsigned Element : seq(Where.size()))
    Numbers.push_back(
        B.CreateBitCast(B.CreateExtractValue(Decoded, Element), Ty));
  return {B, Where, Numbers};
}

std::optional<Sparsity> MatrixProduct::readSparsity(Value *Metadata) {
  if (!isSparse(E.I))
    return std::nullopt;
  unsigned Bits = bitWidth(Types[OpA]), UnitBits = std::clamp(Bits, 8U, 16U);
  unsigned FieldsPerRow = E.I.shape().K / 2 * Bits / UnitBits;
  Layout Where = getMetadataLayout(UnitBits);
  Values Fields;
  for (unsigned Index : seq(Where.size()))
    Fields.push_back(B.CreateLShr(Metadata, 2 * Index));
  return Sparsity{{B, Where, Fields},
                  unsigned(E.I.operand(OpSelector).Bits) * FieldsPerRow,
                  UnitBits,
                  Bits};
}

void MatrixProduct::addFused(Terms &Products, Factors &Numbers, Values &Sums) {
  Products.forEach(Numbers, [&](unsigned I, Value *X, Value *Y) {
    Value *Sum = Mode == Rounding::Nearest
                     ? B.CreateFMA(X, Y, Sums[I])
                     : createRounded(B, "fma", {X, Y, Sums[I]}, Mode);
    Sums[I] = Types[OpD] == PtxType::F64 ? applyNaNRule(E, Sum, {Y, Sums[I], X})
                                         : Sum;
  });
}

/// From sm_80 on, no tensor core has Volta's shape. ptxas makes FMAs of it, and
/// adds C last.
void MatrixProduct::addEmulated(Terms &Products, Factors &Numbers,
                                Values &Sums) {
  Values Totals(Sums.size(), ConstantFP::getZero(B.getFloatTy()));
  addFused(Products, Numbers, Totals);
  for (auto [Sum, Total] : zip_equal(Sums, Totals))
    Sum = B.CreateFAdd(Sum, Total);
}

void MatrixProduct::addIntegers(Terms &Products, Factors &Numbers,
                                Values &Sums) {
  Values Totals(Sums.size(), ConstantFP::getZero(B.getFloatTy()));
  addFused(Products, Numbers, Totals);
  for (auto [Sum, Total] : zip_equal(Sums, Totals)) {
    Value *Integer = B.CreateFPToSI(Total, B.getInt32Ty());
    Sum = IsSaturating
              ? B.CreateBinaryIntrinsic(Intrinsic::sadd_sat, Sum, Integer)
              : B.CreateAdd(Sum, Integer);
  }
}

void MatrixProduct::addBitCounts(const Layout &Result, Factors &Words,
                                 Values &Sums) {
  Terms Pairs(B, Result, E.I.shape().K, std::nullopt);
  for (unsigned First = 0; First != Pairs.size(); First += 32)
    Pairs.forEach(Words, First, [&](unsigned I, Value *X, Value *Y) {
      Value *Bits = IsXor ? B.CreateXor(X, Y) : B.CreateAnd(X, Y);
      Sums[I] =
          B.CreateAdd(Sums[I], B.CreateUnaryIntrinsic(Intrinsic::ctpop, Bits));
    });
}

void MatrixProduct::addFloats(Terms &Products, Factors &Numbers, Values &Sums) {
  if (Types[OpD] == PtxType::F64)
    return addFused(Products, Numbers, Sums);
  unsigned SM = E.Fn.Shared.Options.TensorSM;
  TensorCoreTypes Kinds = {Types[OpA], Types[OpB],
                           Types[OpC] == Types[OpD] ? Types[OpD]
                                                    : PtxType::F32};
  if (E.I.Op == Opcode::WmmaMma && Kinds.A == PtxType::TF32)
    Kinds.MostTerms = 4;
  if (E.isRelaxed())
    addFused(Products, Numbers, Sums);
  else if (SM >= 80 && E.I.shape() == ptx::MatrixShape{8, 8, 4})
    addEmulated(Products, Numbers, Sums);
  else
    accumulateLikeTensorCore(B, SM, Kinds, Products, Numbers, Sums);
  for (Value *&Result : Sums)
    Result = applyNaNRule(E, encode(B, Result, Types[OpD]));
}

void MatrixProduct::describeIn(Function &Routine) {
  ptx2ir_product Form = describeProduct(E, Types, E.I.operand(OpSelector));
  Form.transposes_a = layoutOf(OpA).ElementBits.front() == OneRow;
  Form.transposes_b = layoutOf(OpB).ElementBits.front() == OneRow;
  markProduct(Routine, Form);
}

/// Takes the decoded A and B, the registers of C, and any metadata.
Values MatrixProduct::multiply(ArrayRef<Value *> Parameters) {
  if (E.isRelaxed() && !isSparse(E.I) &&
      is_contained({PtxType::F16, PtxType::BF16, PtxType::S8, PtxType::U8},
                   Types[OpA]))
    describeIn(*B.GetInsertBlock()->getParent());
  Layout Result = layoutOf(OpD);
  Factors Numbers{readFactor(OpA, Parameters[0]),
                  readFactor(OpB, Parameters[1])};
  Distributed C(B, layoutOf(OpC), toNumbers(OpC, Parameters.drop_front(2)));
  Values Sums;
  for (unsigned Element : seq(Result.size()))
    Sums.push_back(C.at(tabulate(
        [&](unsigned Lane) { return Result.position(Lane, Element); })));

  Terms Products(B, Result, E.I.shape().K >> isSparse(E.I),
                 readSparsity(Parameters.back()));
  if (Types[OpA] == PtxType::B1)
    addBitCounts(Result, Numbers, Sums);
  else if (isInteger(Types[OpA]))
    addIntegers(Products, Numbers, Sums);
  else
    addFloats(Products, Numbers, Sums);
  return packElements(B, Sums);
}

void MatrixProduct::lower() {
  Values Args = {decodeFactor(OpA), decodeFactor(OpB)};
  for (OperandIndex Index : {OpC, OpMetadata})
    if (E.I.operand(Index).isPresent())
      readRegisters(E, E.I.operand(Index), Args);
  callWarpRoutine(
      E, Args, [&](ArrayRef<Value *> P) { return multiply(P); },
      E.I.operand(OpSelector).Bits);
}

void lower::lowerShuffledMma(Emitter &E) { MatrixProduct(E).lower(); }
