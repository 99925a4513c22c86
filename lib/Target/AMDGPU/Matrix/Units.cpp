//===- Units.cpp - Products by WMMA and MFMA instructions -----------------===//
//
// An instruction multiplies lines of its first factor by lines of its second,
// and a lane's sums all belong to one line of the second. In PTX they mostly
// belong to one row of A, so A is the second factor. Which k, row or column
// lies where is free, as long as the operands agree. The tables below keep
// sums close to PTX's layout, and adjacent k in a lane, as they lie in memory.
//
// A wave of 64 lanes has two ways. If both of its warps are sure to be there,
// each warp's product is spread over the whole wave in turn. Otherwise the
// instructions of 16 blocks serve, in which each quad has a product of its
// own, so that nothing passes from one warp to the other.
//
//===----------------------------------------------------------------------===//

#include "Units.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/MC/MCSubtargetInfo.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

std::optional<Cores> findCores(const MCSubtargetInfo &Chip) {
  // gfx1250 has other shapes. gfx908 keeps its sums in registers that LLVM's
  // whole-wave mode doesn't protect.
  if (Chip.checkFeatures("+gfx1250-insts"))
    return std::nullopt;
  static constexpr std::pair<StringLiteral, Cores> ByFeature[] = {
      {"+gfx12-insts", Cores::Gfx12},
      {"+gfx11-insts", Cores::Gfx11},
      {"+gfx940-insts", Cores::Gfx940},
      {"+gfx90a-insts", Cores::Gfx90a}};
  for (auto [Feature, Kind] : ByFeature)
    if (Chip.checkFeatures(Feature))
      return Kind;
  return std::nullopt;
}

/// In a unit's lanes, these stand for the two highest bits of k.
static constexpr Position TopK = 2 * Warp, NextK = 4 * Warp;

/// An instruction's layouts, and its name for each type of factor.
struct Unit {
  Bits LanesOfA, LanesOfB, LanesOfSums, Sums;
  /// The words in a factor.
  unsigned HalfWords, ByteWords;
  Intrinsic::ID F16, BF16, I8;
  /// Whether the bits of k in B's lanes name a quad, which an instruction
  /// broadcasts to the others of its 16 lanes.
  bool Broadcasts = false;
};

static const Unit &chooseUnit(Cores Kind, ptx2ir_product Form,
                              OtherWarp Other) {
  using namespace Intrinsic;
  static const Unit Gfx11 = {{M0, M1, M2, M3, Repeat},
                             {N2, N0, N1, N3, Repeat},
                             {M0, M1, M2, M3, N2},
                             {N0, N1, N3},
                             8,
                             4,
                             amdgcn_wmma_f32_16x16x16_f16,
                             amdgcn_wmma_f32_16x16x16_bf16,
                             amdgcn_wmma_i32_16x16x16_iu8};
  static const Unit Gfx12 = [] {
    Unit U = Gfx11;
    U.LanesOfA = {M0, M1, M2, M3, TopK};
    U.LanesOfB = {N0, N1, N3, N2, TopK};
    U.HalfWords = 4;
    U.ByteWords = 2;
    return U;
  }();
  static const Unit Gfx90a = {{M0, M1, M2, M3, NextK, TopK},
                              {N0, N3, N1, N2, NextK, TopK},
                              {M0, M1, M2, M3, N1, N2},
                              {N0, N3},
                              2,
                              1,
                              amdgcn_mfma_f32_16x16x16f16,
                              amdgcn_mfma_f32_16x16x16bf16_1k,
                              amdgcn_mfma_i32_16x16x16i8};
  static const Unit Gfx940 = [] {
    Unit U = Gfx90a;
    U.ByteWords = 2;
    U.I8 = amdgcn_mfma_i32_16x16x32_i8;
    return U;
  }();
  static const Unit InQuads = {{M0, M1, M2, M3, Repeat},
                               {N0, N1, NextK, TopK, N2},
                               {M0, M1, M2, M3, N2},
                               {N0, N1},
                               2,
                               1,
                               amdgcn_mfma_f32_4x4x4f16,
                               amdgcn_mfma_f32_4x4x4bf16_1k,
                               amdgcn_mfma_i32_4x4x4i8,
                               /*Broadcasts=*/true};
  if (getWaveSize(Kind) == 32)
    return Kind == Cores::Gfx11 ? Gfx11 : Gfx12;
  // An m8n8k4 has too few k to fill the lanes of a wave.
  if (Other != OtherWarp::Present || isDiagonal(Form))
    return InQuads;
  return Kind == Cores::Gfx90a ? Gfx90a : Gfx940;
}

/// What is in neither \p Elements nor \p Lanes numbers the words.
static Layout fillLayout(Position All, const Bits &Elements, Bits Lanes) {
  for (Position &Bit : Lanes)
    Bit &= All;
  return {Elements, Lanes, split(All & ~join(Elements) & ~join(Lanes))};
}

UnitProduct::UnitProduct(Cores Kind, ptx2ir_product Form, OtherWarp Other)
    : Kind(Kind), Form(Form), U(chooseUnit(Kind, Form, Other)),
      SparesInactiveLanes(Other == OtherWarp::Waiting) {
  Bits InWord = isInteger(Form) ? Bits{K0, K1} : Bits{K0};
  Bits Rest = split((Form.k - 1) * K0 & ~join(InWord));
  size_t FactorBits = Log2_32(isInteger(Form) ? U.ByteWords : U.HalfWords);
  // Quads can repeat for a short k. The other units fill their lanes with it,
  // and words of zeros make up the rest.
  Bits LanesOfA = U.LanesOfA, LanesOfB = U.LanesOfB;
  for (Position Slot : {TopK, NextK}) {
    Position Bit = Repeat;
    if (is_contained(LanesOfB, Slot) &&
        (!U.Broadcasts || Rest.size() > FactorBits)) {
      Bit = Rest.back();
      Rest.pop_back();
    }
    replace(LanesOfA, Slot, Bit);
    replace(LanesOfB, Slot, Bit);
  }
  InFactor = ArrayRef(Rest).take_front(FactorBits);
  Position InLanes = U.Broadcasts ? join(LanesOfB) & AnyK : 0;
  Steps = split((join(Rest) & ~join(InFactor)) | InLanes);

  for (Operand Which : {OpA, OpB, OpC, OpD}) {
    auto &[Ptx, Machine] = Layouts[Which];
    Ptx = getPtxLayout(Form, Which);
    if (U.LanesOfSums.size() > Ptx.Lanes.size())
      Ptx.Lanes.push_back(Warp);
    Machine = Which >= OpC ? fillLayout(Ptx.all(), Ptx.Elements, U.LanesOfSums)
                           : fillLayout(Ptx.all(), InWord,
                                        Which == OpA ? LanesOfA : LanesOfB);
  }
}

Position UnitProduct::all() const {
  return Layouts[OpA].Ptx.all() | Layouts[OpB].Ptx.all();
}

Value *UnitProduct::readFactor(LaneBuilder &B, Operand Which,
                               const Words &Matrix, Position Corner) const {
  unsigned Count = isInteger(Form) ? U.ByteWords : U.HalfWords;
  Value *Factor =
      Constant::getNullValue(FixedVectorType::get(B.getInt32Ty(), Count));
  for (unsigned Index : seq(1U << InFactor.size())) {
    Position P = Corner | deposit(Index, InFactor);
    Factor = B.CreateInsertElement(
        Factor, Matrix[extract(P, Layouts[Which].Machine.Words)], Index);
  }
  if (isInteger(Form))
    return getWaveSize(Kind) == 32
               ? Factor
               : B.CreateBitCast(Factor, B.getIntNTy(32 * Count));
  Type *ElementTy =
      Form.a == PTX2IR_NUMBER_F16 ? B.getHalfTy() : B.getInt16Ty();
  return B.CreateBitCast(Factor, FixedVectorType::get(ElementTy, 2 * Count));
}

Value *UnitProduct::readSum(LaneBuilder &B, const Words &C, Position P) const {
  const Layout &Where = Layouts[OpC].Machine;
  Value *Word = C[extract(P, Where.Words)];
  if (Where.Elements.empty())
    return isInteger(Form) ? Word : B.CreateBitCast(Word, B.getFloatTy());
  Value *Pair = B.CreateBitCast(Word, FixedVectorType::get(B.getHalfTy(), 2));
  return B.CreateFPExt(B.CreateExtractElement(Pair, extract(P, Where.Elements)),
                       B.getFloatTy());
}

Value *UnitProduct::callUnit(LaneBuilder &B, Value *First, Value *Second,
                             Value *Sums, Position Corner) const {
  SmallVector<Value *> Args = {First, Second, Sums};
  if (getWaveSize(Kind) == 64) {
    // CBSZ is the logarithm of the quads that share, and ABID names the source.
    ArrayRef<Position> Quad = ArrayRef(Layouts[OpB].Machine.Lanes).slice(2, 2);
    Args.append({B.getInt32(U.Broadcasts ? Quad.size() : 0),
                 B.getInt32(U.Broadcasts ? extract(Corner, Quad) : 0),
                 /*BLGP=*/B.getInt32(0)});
  } else if (isInteger(Form)) {
    Args = {B.getInt1(Form.b == PTX2IR_NUMBER_S8),
            First,
            B.getInt1(Form.a == PTX2IR_NUMBER_S8),
            Second,
            Sums,
            /*clamp=*/B.getFalse()};
  }
  return B.CreateIntrinsic(Sums->getType(),
                           isInteger(Form)               ? U.I8
                           : Form.a == PTX2IR_NUMBER_F16 ? U.F16
                                                         : U.BF16,
                           Args);
}

/// Whole-wave mode reaches from set.inactive to strict.wwm.
Value *UnitProduct::accumulate(LaneBuilder &B, Position Tile,
                               const Words &WordsOfA, const Words &WordsOfB,
                               Value *Sums) const {
  auto Enter = [&](Value *V) -> Value * {
    if (!SparesInactiveLanes)
      return V;
    return B.CreateIntrinsic(V->getType(), Intrinsic::amdgcn_set_inactive,
                             {V, PoisonValue::get(V->getType())});
  };
  Sums = Enter(Sums);
  for (unsigned Step : seq(1U << Steps.size())) {
    Position Corner = Tile | deposit(Step, Steps);
    Value *First = Enter(readFactor(B, OpB, WordsOfB, Corner));
    Value *Second = Enter(readFactor(B, OpA, WordsOfA, Corner));
    Sums = callUnit(B, First, Second, Sums, Corner);
  }
  if (!SparesInactiveLanes)
    return Sums;
  return B.CreateIntrinsic(Sums->getType(), Intrinsic::amdgcn_strict_wwm, Sums);
}

/// MFMA's bytes are signed. An unsigned one is 128 more than the signed byte
/// with the other top bit, so products with -128 give what must be taken away.
Value *UnitProduct::accumulateBiased(LaneBuilder &B, Position Tile,
                                     Words WordsOfA, Words WordsOfB,
                                     Value *Sums) const {
  Value *TopBits = B.getInt32(0x80808080);
  bool BiasesA = Form.a == PTX2IR_NUMBER_U8,
       BiasesB = Form.b == PTX2IR_NUMBER_U8;
  for (Value *&Word : WordsOfA)
    Word = BiasesA ? B.CreateXor(Word, TopBits) : Word;
  for (Value *&Word : WordsOfB)
    Word = BiasesB ? B.CreateXor(Word, TopBits) : Word;
  Value *Excess = ConstantInt::getSigned(
      Sums->getType(), BiasesA && BiasesB ? -128 * 128 * int(Form.k) : 0);
  if (BiasesA)
    Excess =
        accumulate(B, Tile, Words(WordsOfA.size(), TopBits), WordsOfB, Excess);
  if (BiasesB)
    Excess =
        accumulate(B, Tile, WordsOfA, Words(WordsOfB.size(), TopBits), Excess);
  return B.CreateSub(accumulate(B, Tile, WordsOfA, WordsOfB, Sums), Excess);
}

/// The vector of sums that one instruction has.
Value *UnitProduct::emitTile(LaneBuilder &B, Position Tile,
                             const std::array<Words, 3> &Operands) const {
  auto *Ty = FixedVectorType::get(
      isInteger(Form) ? B.getInt32Ty() : B.getFloatTy(), 1 << U.Sums.size());
  // Nothing reads the columns that a product lacks.
  Value *C = PoisonValue::get(Ty);
  for (unsigned Index : seq(Ty->getNumElements()))
    if (Position P = Tile | deposit(Index, U.Sums); !(P & ~all()))
      C = B.CreateInsertElement(C, readSum(B, Operands[OpC], P), Index);

  // Only the whole sum saturates, and the products alone can't overflow.
  Value *Sums = Form.saturates ? Constant::getNullValue(Ty) : C;
  Sums = isInteger(Form) && getWaveSize(Kind) == 64
             ? accumulateBiased(B, Tile, Operands[OpA], Operands[OpB], Sums)
             : accumulate(B, Tile, Operands[OpA], Operands[OpB], Sums);
  return Form.saturates ? B.CreateBinaryIntrinsic(Intrinsic::sadd_sat, C, Sums)
                        : Sums;
}

Words UnitProduct::emit(LaneBuilder &B,
                        const std::array<Words, 3> &Operands) const {
  Bits TileBits = split(all() & ~(AnyK | join(U.LanesOfSums) | join(U.Sums)));
  SmallVector<Value *> Tiles;
  for (unsigned Index : seq(1U << TileBits.size()))
    Tiles.push_back(emitTile(B, deposit(Index, TileBits), Operands));

  const Layout &Where = Layouts[OpD].Machine;
  PerLane Diagonal = tabulate(Where.laneCount(), [&](unsigned Lane) {
    return isDiagonal(Form) && (Where.position(Lane, 0) & M3) ? N3 : 0;
  });
  auto SumAt = [&](Position P) {
    return B.selectByLane(Diagonal, [&](Position Column) {
      return B.CreateExtractElement(Tiles[extract(P | Column, TileBits)],
                                    extract(P | Column, U.Sums));
    });
  };
  Words D;
  for (unsigned Word : seq(Where.wordCount())) {
    Position P = Where.position(0, Word);
    Value *Result = SumAt(P);
    if (!Where.Elements.empty()) {
      Value *Pair = B.CreateVectorSplat(2, Result);
      Pair = B.CreateInsertElement(Pair, SumAt(P | N0), 1);
      Result = B.CreateFPTrunc(Pair, FixedVectorType::get(B.getHalfTy(), 2));
    }
    D.push_back(B.CreateBitCast(Result, B.getInt32Ty()));
  }
  return D;
}

} // namespace ptx2ir::amdgpu
