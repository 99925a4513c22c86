//===- MatrixProduct.cpp - mma and wgmma, as a CPU's runtime does them ----===//
//
// The lanes put their operands in the warp's memory, the runtime multiplies for
// them all, and they take their results from there.
//
//===----------------------------------------------------------------------===//

#include "Families.h"
#include "Matrix/Product.h"
#include "Matrix/Warp.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;
using PtxType = ptx::Type;

static bool hasPackedNibbles(const ptx::Instruction &I) {
  return I.has(Modifier::KindMxf4) || I.has(Modifier::KindMxf4nvf4);
}

static ptx2ir_number describeType(const ptx::Instruction &I, PtxType Ty) {
  static constexpr std::pair<PtxType, ptx2ir_number> Numbers[] = {
      {PtxType::F32, PTX2IR_NUMBER_F32},   {PtxType::S32, PTX2IR_NUMBER_S32},
      {PtxType::TF32, PTX2IR_NUMBER_TF32}, {PtxType::F16, PTX2IR_NUMBER_F16},
      {PtxType::BF16, PTX2IR_NUMBER_BF16}, {PtxType::E4M3, PTX2IR_NUMBER_E4M3},
      {PtxType::E5M2, PTX2IR_NUMBER_E5M2}, {PtxType::E3M2, PTX2IR_NUMBER_E3M2},
      {PtxType::E2M3, PTX2IR_NUMBER_E2M3}, {PtxType::E2M1, PTX2IR_NUMBER_E2M1},
      {PtxType::S8, PTX2IR_NUMBER_S8},     {PtxType::U8, PTX2IR_NUMBER_U8},
      {PtxType::S4, PTX2IR_NUMBER_S4},     {PtxType::U4, PTX2IR_NUMBER_U4},
      {PtxType::B1, PTX2IR_NUMBER_B1}};
  if (Ty == PtxType::E2M1 && hasPackedNibbles(I))
    return PTX2IR_NUMBER_E2M1_PACKED;
  return find_if(Numbers, [&](auto Row) { return Row.first == Ty; })->second;
}

static ptx2ir_rounding chooseRounding(Emitter &E, PtxType Factor) {
  unsigned SM = E.Fn.Shared.Options.TensorSM;
  if (E.isRelaxed())
    return PTX2IR_ROUND_RELAXED;
  if (E.I.Op == Opcode::WgmmaMmaAsync)
    return PTX2IR_ROUND_WGMMA;
  if (E.I.modifier(ModifierGroup::Kind) != Modifier::None)
    return PTX2IR_ROUND_BLACKWELL;
  if (SM >= 90 && E.I.Op == Opcode::WmmaMma && Factor == PtxType::TF32)
    return PTX2IR_ROUND_SM90_SHORT;
  // A generation that lacks a type borrows the rule of the first that has it.
  return SM >= 90                             ? PTX2IR_ROUND_SM90
         : SM >= 75 || Factor != PtxType::F16 ? PTX2IR_ROUND_SM75
                                              : PTX2IR_ROUND_SM70;
}

unsigned lower::getScaleCount(Emitter &E) {
  Modifier Kind = E.modifier(ModifierGroup::Kind);
  Modifier Size = E.modifier(ModifierGroup::ScaleSize);
  if (!E.has(Modifier::BlockScale))
    return 0;
  return Kind == Modifier::KindMxf8f6f4                              ? 1
         : Size == Modifier::ScaleVec4X || Size == Modifier::Block16 ? 4
                                                                     : 2;
}

ptx2ir_product lower::describeProduct(Emitter &E, ArrayRef<PtxType> Types,
                                      const Operand &Selector) {
  E.allow({Modifier::Row, Modifier::Col, Modifier::And, Modifier::Popc,
           Modifier::Sp, Modifier::SpOrderedMetadata});
  auto [M, N, K] = E.I.shape();
  ptx2ir_product Form = {.m = M,
                         .n = N,
                         .k = K,
                         .a = describeType(E.I, Types[1]),
                         .b = describeType(E.I, Types[2]),
                         .c = describeType(E.I, Types[3]),
                         .d = describeType(E.I, Types[0]),
                         .rounding = chooseRounding(E, Types[1]),
                         .is_sparse = isSparse(E.I),
                         .selector = Selector.Bits,
                         .scale_count = getScaleCount(E),
                         .saturates = E.has(Modifier::Satfinite),
                         .is_xor = E.has(Modifier::Xor)};
  if (Form.scale_count)
    Form.scale = E.I.Types.back() == PtxType::UE4M3 ? PTX2IR_SCALE_UE4M3
                                                    : PTX2IR_SCALE_UE8M0;
  return Form;
}

static Value *pass(IRBuilderBase &B, ptx2ir_product Form) {
  return B.getInt64(std::bit_cast<uint64_t>(Form));
}

/// Puts \p Words in the slots from \p First, and returns their address.
static Value *storeSlots(IRBuilderBase &B, ArrayRef<Value *> Words,
                         unsigned First) {
  for (auto [Index, Word] : enumerate(Words))
    storeSlot(B, B.CreateZExt(Word, B.getInt32Ty()), First + Index);
  return getSlots(B, First, Words.size());
}

static Values loadSlots(IRBuilderBase &B, unsigned First, unsigned Count) {
  Values Words;
  for (unsigned Slot : seq(First, First + Count))
    Words.push_back(loadSlot(B, B.getInt32Ty(), Slot));
  return Words;
}

static void lowerMma(Emitter &E) {
  enum { OpD, OpA, OpB, OpC, OpMetadata, OpSelector, OpScales };
  IRBuilderBase &B = E.B;
  SmallVector<PtxType, 5> Types(E.I.Types);
  if (Types.size() == 2)
    Types.insert(Types.begin() + OpA, 2, PtxType::F16);
  ptx2ir_product Form = describeProduct(E, Types, E.I.operand(OpSelector));

  Values Args;
  SmallVector<unsigned> Starts;
  for (unsigned Index : seq<unsigned>(OpA, OpScales + 4)) {
    Starts.push_back(Args.size());
    if (Index != OpSelector && E.I.operand(Index).isPresent())
      readRegisters(E, E.I.operand(Index), Args);
  }
  callWarpRoutine(
      E, Args,
      [&](ArrayRef<Value *> Words) {
        unsigned Count = elementsOf(E.I.operand(OpD)).size();
        storeSlots(B, Words, 0);
        Values Operands = {pass(B, Form), getSlots(B, Words.size(), Count)};
        for (unsigned Index : {OpA, OpB, OpC, OpMetadata})
          Operands.push_back(getSlots(B, Starts[Index - OpA], 1));
        serveWarp(E, Primitive::Mma, Operands);
        return loadSlots(B, Words.size(), Count);
      },
      Form.selector);
}

static void lowerWgmma(Emitter &E) {
  enum {
    OpD,
    OpA,
    OpB,
    OpMetadata,
    OpSelector,
    OpAdds,
    OpSignA,
    OpSignB,
    OpTransposesA,
    OpTransposesB
  };
  enum { ASlot = 0, MetadataSlot = 4, SumsSlot = 8 };
  IRBuilderBase &B = E.B;
  const ptx::Instruction &I = E.I;
  ptx2ir_product Form = describeProduct(
      E, {I.type(0), I.type(1), I.type(2), I.type(0)}, I.operand(OpSelector));
  Form.negates = I.operand(OpSignA).Bits != I.operand(OpSignB).Bits;
  Form.a_in_registers = I.operand(OpA).is(OperandKind::Vector);
  Form.transposes_a = I.operand(OpTransposesA).Bits;
  Form.transposes_b = I.operand(OpTransposesB).Bits;
  auto Store = [&](unsigned Index, unsigned First) {
    Values Words;
    if (I.operand(Index).isPresent())
      readRegisters(E, I.operand(Index), Words);
    return storeSlots(B, Words, First);
  };

  ArrayRef<Operand> Sums = I.operand(OpD).Elements;
  std::optional<unsigned> Home = E.Fn.Regs.homes().find(I.operand(OpD));
  Values Args = {pass(B, Form),
                 Home ? getSlots(B, *Home, Sums.size()) : Store(OpD, SumsSlot),
                 Form.a_in_registers ? Store(OpA, ASlot) : E.read(OpA),
                 E.read(OpB),
                 Store(OpMetadata, MetadataSlot),
                 B.CreateZExt(E.read(OpAdds), B.getInt32Ty())};
  callServingRoutine(E, Primitive::Wgmma, Args);
  if (!Home)
    for (auto [Sum, V] : zip_equal(Sums, loadSlots(B, SumsSlot, Sums.size())))
      E.write(Sum, V);
}

/// Each warp multiplies at once, and by itself. But one thread's wait stands
/// for the whole group's: it may go on to let a copy replace their tiles.
static void lowerWait(Emitter &E) {
  E.allow({Modifier::Sync, Modifier::Aligned});
  E.repeatWhile(
      [&] { return E.B.CreateIsNull(E.primitive(Primitive::WgmmaIsDone)); });
}

static bool isServedMma(const ptx::Instruction &I,
                        const LowerOptions &Options) {
  if (I.modifier(ModifierGroup::Kind) != Modifier::None)
    return true;
  // Where the terms are plain FMAs, decoding is most of the work. Shuffles are
  // then over twice as fast, as calls that decode one fragment are merged.
  bool IsFused =
      Options.Relaxed || I.type() == PtxType::F64 || !isFloat(I.type());
  return Options.HasRuntime && !IsFused &&
         I.shape() != ptx::MatrixShape{8, 8, 4};
}

static void lowerEitherMma(Emitter &E) {
  (isServedMma(E.I, E.Fn.Shared.Options) ? lowerMma : lowerShuffledMma)(E);
}

Lowering lower::findMatrixProduct(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::Mma:
  case Opcode::WmmaMma:
    return lowerEitherMma;
  case Opcode::WgmmaMmaAsync:
    return lowerWgmma;
  case Opcode::WgmmaWaitGroup:
    return lowerWait;
  case Opcode::WgmmaFence:
  case Opcode::WgmmaCommitGroup:
    return lowerNothing;
  default:
    return nullptr;
  }
}
