//===- X86Builder.cpp - Code in terms of AVX2's or AVX-512's registers ----===//

#include "X86Builder.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicsX86.h"

using namespace llvm;

namespace ptx2ir::cpu {

static unsigned lengthOf(const Type *Ty) {
  return cast<FixedVectorType>(Ty)->getNumElements();
}

Pieces split(IRBuilderBase &B, Value *V, unsigned Length) {
  Type *Ty = V->getType();
  if (!Ty->isVectorTy())
    return {B.CreateVectorSplat(Length, V)};
  Pieces Parts;
  for (unsigned First = 0; First < lengthOf(Ty); First += Length) {
    SmallVector<int, 32> Picks;
    for (unsigned Lane : seq(First, First + Length))
      Picks.push_back(int(std::min(Lane, lengthOf(Ty) - 1)));
    Parts.push_back(B.CreateShuffleVector(V, Picks));
  }
  return Parts;
}

Value *rejoin(IRBuilderBase &B, ArrayRef<Value *> Parts, Type *Ty) {
  if (!Ty->isVectorTy())
    return B.CreateExtractElement(Parts.front(), uint64_t(0));
  Value *All = Parts.size() == 1 ? Parts.front() : concatenateVectors(B, Parts);
  return All->getType() == Ty
             ? All
             : B.CreateShuffleVector(All,
                                     createSequentialMask(0, lengthOf(Ty), 0));
}

Value *
X86Builder::forRegisters(ArrayRef<Value *> Operands,
                         function_ref<Value *(ArrayRef<Value *>)> Compute) {
  Type *Ty = Operands.front()->getType();
  // A lane that is off may be poison, which must not spread to its neighbours.
  auto Parts = map_to_vector(Operands, [&](Value *V) {
    return split(B, B.CreateFreeze(V),
                 RegisterBits / Ty->getScalarSizeInBits());
  });
  Pieces Results;
  for (auto [Index, First] : enumerate(Parts.front())) {
    Pieces Registers;
    for (const Pieces &Operand : Parts)
      Registers.push_back(Operand[Index]);
    Results.push_back(B.CreateBitCast(Compute(Registers), First->getType()));
  }
  return rejoin(B, Results, Ty);
}

Value *X86Builder::as(Value *V, unsigned ElementBits) {
  return B.CreateBitCast(V, FixedVectorType::get(B.getIntNTy(ElementBits),
                                                 RegisterBits / ElementBits));
}

Value *X86Builder::call(Intrinsic::ID ForAVX2, Intrinsic::ID ForAVX512,
                        ArrayRef<Value *> Arguments) {
  return B.CreateIntrinsic(RegisterBits == 512 ? ForAVX512 : ForAVX2,
                           Arguments);
}

Value *X86Builder::repeatBytes(ArrayRef<uint8_t> Pattern) {
  SmallVector<uint8_t, 64> All;
  while (8 * All.size() < RegisterBits)
    append_range(All, Pattern);
  return ConstantDataVector::get(B.getContext(), All);
}

Value *X86Builder::repeatWord(uint32_t Word) {
  return B.CreateVectorSplat(RegisterBits / 32, B.getInt32(Word));
}

Value *X86Builder::pickInWords(Value *V, std::array<int, 4> Picks) {
  SmallVector<int, 64> All;
  for (int Byte : seq(int(RegisterBits / 8)))
    All.push_back(Byte - Byte % 4 + Picks[Byte % 4]);
  return words(B.CreateShuffleVector(bytes(V), All));
}

Value *X86Builder::lookUpBytes(Value *Table, Value *Indices) {
  return call(Intrinsic::x86_avx2_pshuf_b, Intrinsic::x86_avx512_pshuf_b_512,
              {bytes(Table), bytes(Indices)});
}

Value *X86Builder::multiplyHigh(Value *X, Value *Y) {
  return call(Intrinsic::x86_avx2_pmulhu_w, Intrinsic::x86_avx512_pmulhu_w_512,
              {halves(X), halves(Y)});
}

Value *X86Builder::dotHalves(Value *X, Value *Y) {
  return call(Intrinsic::x86_avx2_pmadd_wd, Intrinsic::x86_avx512_pmaddw_d_512,
              {halves(X), halves(Y)});
}

Value *X86Builder::dotBytePairs(Value *Unsigned, Value *Signed) {
  return call(Intrinsic::x86_avx2_pmadd_ub_sw,
              Intrinsic::x86_avx512_pmaddubs_w_512,
              {bytes(Unsigned), bytes(Signed)});
}

Value *X86Builder::dotBytes(Value *Unsigned, Value *Signed, Value *Sum) {
  return call(Intrinsic::x86_avx512_vpdpbusd_256,
              Intrinsic::x86_avx512_vpdpbusd_512,
              {words(Sum), bytes(Unsigned), bytes(Signed)});
}

//===----------------------------------------------------------------------===//
// Permutes and tables
//===----------------------------------------------------------------------===//

Value *permuteWithAVX512(IRBuilderBase &B, Value *Values, Value *Indices) {
  Pieces Tables = split(B, Values, 16);
  Pieces Results = split(B, Indices, 16);
  for (Value *&Half : Results)
    Half = B.CreateIntrinsic(Intrinsic::x86_avx512_vpermi2var_d_512,
                             {Tables[0], Half, Tables[1]});
  return concatenateVectors(B, Results);
}

/// One register's share of lookUpWithAVX512().
static Value *lookUpRegister(IRBuilderBase &B, ArrayRef<uint32_t> Table,
                             Value *Indices) {
  size_t Half = Table.size() / 2;
  if (Half == 16)
    return B.CreateIntrinsic(
        Intrinsic::x86_avx512_vpermi2var_d_512,
        {ConstantDataVector::get(B.getContext(), Table.take_front(Half)),
         Indices,
         ConstantDataVector::get(B.getContext(), Table.take_back(Half))});
  Value *Low = lookUpRegister(B, Table.take_front(Half), Indices);
  Value *High = lookUpRegister(B, Table.take_back(Half), Indices);
  return B.CreateSelect(B.CreateIsNull(B.CreateAnd(Indices, Half)), Low, High);
}

Value *lookUpWithAVX512(IRBuilderBase &B, ArrayRef<uint32_t> Table,
                        Value *Indices) {
  Pieces Results = split(B, Indices, 16);
  for (Value *&Piece : Results)
    Piece = lookUpRegister(B, Table, Piece);
  return rejoin(B, Results, Indices->getType());
}

Value *permuteWithAVX2(IRBuilderBase &B, Value *Values, Value *Indices) {
  Pieces Tables = split(B, Values, 8);
  Pieces Results = split(B, Indices, 8);
  for (Value *&Quarter : Results) {
    auto From = [&](unsigned Table) {
      return B.CreateIntrinsic(Intrinsic::x86_avx2_permd,
                               {Tables[Table], Quarter});
    };
    Value *Odd = B.CreateIsNeg(B.CreateShl(Quarter, 28));
    auto FromPair = [&](unsigned First) {
      Value *Even = From(First);
      return B.CreateSelect(Odd, From(First + 1), Even);
    };
    Value *Low = FromPair(0), *High = FromPair(2);
    Quarter =
        B.CreateSelect(B.CreateIsNeg(B.CreateShl(Quarter, 27)), High, Low);
  }
  return concatenateVectors(B, Results);
}

/// A byte of each word of \p Table that the bytes of \p Rows pick. \p Places
/// says which, for the register's lower 128 bits and for its upper.
///
/// A shuffle sees 16 rows, and gives 0 for a negative index. So the rows up to
/// the wanted one all answer, each with how it differs from the 16 before.
static Value *lookUpPlaces(X86Builder &X86, ArrayRef<uint32_t> Table,
                           std::array<unsigned, 2> Places, Value *Rows) {
  Type *Ty = Rows->getType();
  Value *Result = Constant::getNullValue(Ty);
  for (unsigned First = 0; First != Table.size(); First += 16) {
    SmallVector<uint8_t, 32> Changes;
    for (unsigned Place : Places)
      for (unsigned Row : seq(First, First + 16))
        Changes.push_back((Table[Row] ^ (First ? Table[Row - 16] : 0)) >>
                          8 * Place);
    Value *Indices = X86.B.CreateSub(Rows, ConstantInt::get(Ty, First));
    Result = X86.B.CreateXor(X86.lookUpBytes(X86.repeatBytes(Changes), Indices),
                             Result);
  }
  return Result;
}

/// Within each 128 bits, alternates the elements of the lower or the upper
/// halves of \p X and \p Y.
static Value *interleave(IRBuilderBase &B, Value *X, Value *Y, bool Upper) {
  int Length = int(lengthOf(X->getType())), Group = Length / 2;
  SmallVector<int, 32> Picks;
  for (int I : seq(Length))
    Picks.push_back(I % 2 * Length + I / Group * Group + I % Group / 2 +
                    (Upper ? Group / 2 : 0));
  return B.CreateShuffleVector(X, Y, Picks);
}

/// Picks among the 64-bit quarters of \p X, then of \p Y.
static Value *pickQuarters(IRBuilderBase &B, Value *X, Value *Y,
                           ArrayRef<int> Picks) {
  Type *Quarters = FixedVectorType::get(B.getInt64Ty(), 4);
  return B.CreateBitCast(B.CreateShuffleVector(B.CreateBitCast(X, Quarters),
                                               B.CreateBitCast(Y, Quarters),
                                               Picks),
                         X->getType());
}

/// Looks up 16 or 32 rows, whose numbers become the bytes of one register.
/// Packing and interleaving both stay within 128 bits, so the second undoes the
/// order that the first leaves.
static Value *lookUpRows(IRBuilderBase &B, ArrayRef<uint32_t> Table,
                         Value *Indices) {
  X86Builder X86(B, 256);
  Pieces Words = split(B, Indices, 8);
  auto Pack = [&](unsigned First) {
    return B.CreateIntrinsic(Intrinsic::x86_avx2_packusdw,
                             {Words[First], Words[First + 1]});
  };
  Value *Rows = B.CreateIntrinsic(Intrinsic::x86_avx2_packuswb,
                                  {Pack(0), Pack(Words.size() - 2)});
  // Two registers of halves, from two neighbouring places.
  auto LookUp = [&](unsigned InLower, unsigned InUpper) {
    Value *Even = lookUpPlaces(X86, Table, {InLower, InUpper}, Rows);
    Value *Odd = lookUpPlaces(X86, Table, {InLower + 1, InUpper + 1}, Rows);
    return Pieces{X86.halves(interleave(B, Even, Odd, /*Upper=*/false)),
                  X86.halves(interleave(B, Even, Odd, /*Upper=*/true))};
  };

  Pieces Low, High;
  if (Words.size() == 4) {
    Low = LookUp(0, 0);
    High = LookUp(2, 2);
  } else {
    // There is room for the rows twice, and so for two places at once.
    Rows = pickQuarters(B, Rows, Rows, {0, 2, 0, 2});
    Pieces Both = LookUp(0, 2);
    Low = {pickQuarters(B, Both[0], Both[1], {0, 1, 4, 5})};
    High = {pickQuarters(B, Both[0], Both[1], {2, 3, 6, 7})};
  }
  for (auto [Index, Word] : enumerate(Words))
    Word = X86.words(interleave(B, Low[Index / 2], High[Index / 2], Index % 2));
  return concatenateVectors(B, Words);
}

Value *lookUpWithAVX2(IRBuilderBase &B, ArrayRef<uint32_t> Table,
                      Value *Indices) {
  Pieces Parts =
      split(B, B.CreateAnd(B.CreateFreeze(Indices), Table.size() - 1),
            lengthOf(Indices->getType()) <= 16 ? 16 : 32);
  for (Value *&Part : Parts)
    Part = lookUpRows(B, Table, Part);
  return rejoin(B, Parts, Indices->getType());
}

} // namespace ptx2ir::cpu
