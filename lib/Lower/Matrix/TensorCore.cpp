//===- TensorCore.cpp - How NVIDIA's GPUs add up floating-point products --===//
//
// A tensor core adds a block of products to the accumulator in one step. It
// lines all of them up with the largest exponent, cuts each to a fixed number
// of fraction bits, adds them as integers, and rounds once. A product's
// exponent is the sum of its factors', so its significand is below 4, and no
// block's products add up to more than an i32 holds.
//
//===----------------------------------------------------------------------===//

#include "TensorCore.h"
#include "Numbers.h"
#include "ptx2ir/Builtins/Builtins.h"

using namespace llvm;
using PtxType = ptx2ir::ptx::Type;

namespace ptx2ir::lower {

namespace {
struct Generation {
  unsigned FirstSM;
  /// Of 16-bit factors. Other types fill as many bits.
  unsigned ProductsPerBlock;
  int FractionBits;
  /// The exponent to line up with is no less than this.
  int FloorF32, FloorF16;
};

constexpr Generation Generations[] = {
    {90, 16, 25, -133, -21}, {75, 8, 24, -132, -20}, {0, 4, 23, -132, -19}};

/// Of the one generation that multiplies fp8 as it is.
constexpr int Fp8FractionBits = 13;

/// One step, and what it needs of the factors.
class BlockAdder {
public:
  BlockAdder(IRBuilderBase &B, const Generation &Gen, TensorCoreTypes Types,
             Terms &Products, Factors &Numbers);

  void add(ArrayRef<unsigned> Block, Values &Sums);

private:
  Value *exponentOf(Value *X, PtxType Ty);
  Value *significandOf(Value *X, PtxType Ty);
  Value *powerOfTwo(Value *Exponent);
  Value *round(Value *Products, Value *Addend, Value *Exponent);

  IRBuilderBase &B;
  TensorCoreTypes Types;
  Terms &Products;
  int FractionBits, Floor;
  /// Whether a product could be out of a float's range.
  bool IsWide;
  Factors Exponents;
  /// Significands if IsWide, and otherwise whole numbers.
  Factors Magnitudes;
};
} // namespace

static int getMinExponent(PtxType Ty) {
  return Ty == PtxType::E4M3                         ? -6
         : Ty == PtxType::E5M2 || Ty == PtxType::F16 ? -14
                                                     : -126;
}

BlockAdder::BlockAdder(IRBuilderBase &B, const Generation &Gen,
                       TensorCoreTypes Types, Terms &Products, Factors &Numbers)
    : B(B), Types(Types), Products(Products),
      FractionBits(bitWidth(Types.A) == 8 ? Fp8FractionBits : Gen.FractionBits),
      Floor(Types.Sum == PtxType::F16 ? Gen.FloorF16 : Gen.FloorF32),
      IsWide(Types.A == PtxType::BF16 || Types.A == PtxType::TF32),
      Exponents{
          Numbers.A.map([&](Value *X) { return exponentOf(X, Types.A); }),
          Numbers.B.map([&](Value *X) { return exponentOf(X, Types.B); })},
      Magnitudes(Numbers.map(
          [&](Value *X) { return IsWide ? significandOf(X, Types.A) : X; })) {}

Value *BlockAdder::exponentOf(Value *X, PtxType Ty) {
  return createBuiltin(B, "tensor.exponent", B.getInt32Ty(),
                       {X, B.getInt32(uint32_t(getMinExponent(Ty)))});
}

Value *BlockAdder::significandOf(Value *X, PtxType Ty) {
  return createBuiltin(B, "tensor.significand", B.getFloatTy(),
                       {X, exponentOf(X, Ty)});
}

Value *BlockAdder::powerOfTwo(Value *Exponent) {
  return createBuiltin(B, "tensor.scale", B.getFloatTy(), Exponent);
}

/// The number nearest to (Products + Addend) * 2^Exponent, in the sum's way.
Value *BlockAdder::round(Value *Products, Value *Addend, Value *Exponent) {
  bool IsHalf = Types.Sum == PtxType::F16;
  Rounding Mode = IsHalf ? Rounding::Odd : Rounding::Zero;
  unsigned Kept = IsHalf ? 23 : std::min(FractionBits, 23);
  Value *Sum = createBuiltin(B, "tensor.normalize", B.getFloatTy(),
                             {Products, Addend, Exponent, B.getInt32(Kept),
                              B.getInt32(uint32_t(Mode))});
  if (IsHalf)
    Sum = decode(B, encode(B, Sum, PtxType::F16), PtxType::F16);
  // No result is -0.
  return B.CreateFAdd(Sum, ConstantFP::getZero(B.getFloatTy()));
}

void BlockAdder::add(ArrayRef<unsigned> Block, Values &Sums) {
  auto Max = [&](Value *X, Value *Y) {
    return B.CreateBinaryIntrinsic(Intrinsic::smax, X, Y);
  };
  Values Largest;
  for (Value *Sum : Sums)
    Largest.push_back(
        Max(exponentOf(Sum, Types.Sum), B.getInt32(uint32_t(Floor))));
  Products.forEach(Exponents, Block, [&](unsigned I, Value *X, Value *Y) {
    Largest[I] = Max(B.CreateAdd(X, Y), Largest[I]);
  });

  // Units are the exponents of the last bit that is kept. Probes add up the
  // terms as floats, in which only an infinity or a NaN is not finite.
  Values Units, Probes, Addends, Totals(Sums.size(), B.getInt32(0));
  auto Align = [&](unsigned I, Value *X, Value *Exponent) {
    Value *Scale = powerOfTwo(B.CreateSub(Exponent, Units[I]));
    return B.CreateFPToSI(B.CreateFMul(X, Scale), B.getInt32Ty());
  };
  for (auto [I, Sum] : enumerate(Sums)) {
    Units.push_back(B.CreateSub(Largest[I], B.getInt32(FractionBits)));
    Probes.push_back(significandOf(Sum, Types.Sum));
    Addends.push_back(Align(I, Probes[I], exponentOf(Sum, Types.Sum)));
  }
  for (unsigned Term : inRegisterOrder(Magnitudes, Block)) {
    Values Scales(Sums.size(), B.getInt32(0));
    if (IsWide)
      Products.forEach(Exponents, Term, [&](unsigned I, Value *X, Value *Y) {
        Scales[I] = B.CreateAdd(X, Y);
      });
    Products.forEach(Magnitudes, Term, [&](unsigned I, Value *X, Value *Y) {
      Value *Product = B.CreateFMul(X, Y);
      Probes[I] = B.CreateFAdd(Probes[I], Product);
      Totals[I] = B.CreateAdd(Align(I, Product, Scales[I]), Totals[I]);
    });
  }

  Value *Infinity = ConstantFP::getInfinity(B.getFloatTy());
  for (auto [I, Sum] : enumerate(Sums)) {
    Value *IsFinite = B.CreateFCmpOLT(
        B.CreateUnaryIntrinsic(Intrinsic::fabs, Probes[I]), Infinity);
    Sum = B.CreateSelect(IsFinite, round(Totals[I], Addends[I], Units[I]),
                         Probes[I]);
  }
}

/// From sm_90 on, `mma` has no fp8 unit. It multiplies the low halves of the
/// registers as f16, then the high halves, and adds the accumulator last.
static void accumulateWidened(IRBuilderBase &B, const Generation &Gen,
                              PtxType SumType, Terms &Products,
                              Factors &Numbers, Values &Sums) {
  BlockAdder Adder(B, Gen, {PtxType::F16, PtxType::F16, SumType}, Products,
                   Numbers);
  Values Partial(Sums.size(), ConstantFP::getZero(B.getFloatTy()));
  for (unsigned Half : {0, 1}) {
    SmallVector<unsigned> Block;
    for (unsigned Term : seq(Products.size()))
      if (Term / 2 % 2 == Half)
        Block.push_back(Term);
    Adder.add(Block, Partial);
  }
  for (auto [Sum, Rest] : zip_equal(Sums, Partial))
    Sum = B.CreateFAdd(Sum, Rest);
}

void accumulateLikeTensorCore(IRBuilderBase &B, unsigned SM,
                              TensorCoreTypes Types, Terms &Products,
                              Factors &Numbers, Values &Sums) {
  // A generation that lacks a type borrows the rule of the first that has it.
  if (Types.A != PtxType::F16)
    SM = std::max(SM, 80U);
  const Generation &Gen = *find_if(
      Generations, [&](const Generation &G) { return SM >= G.FirstSM; });
  if (bitWidth(Types.A) == 8 && SM >= 90)
    return accumulateWidened(B, Gen, Types.Sum, Products, Numbers, Sums);

  BlockAdder Adder(B, Gen, Types, Products, Numbers);
  unsigned Size = std::min({Gen.ProductsPerBlock * 16 / bitWidth(Types.A),
                            Products.size(), Types.MostTerms});
  for (unsigned First = 0; First != Products.size(); First += Size)
    Adder.add(to_vector(seq(First, First + Size)), Sums);
}

} // namespace ptx2ir::lower
