//===- TensorCopy.cpp - Tensor maps, and the copies that they describe ----===//

#include "Families.h"

#include "ptx2ir/Runtime/tensors.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

static ptx2ir_tensor_mode getMode(Emitter &E) {
  E.allow({Modifier::Tile});
  if (E.has(Modifier::TileGather4) || E.has(Modifier::TileScatter4))
    return PTX2IR_TENSOR_FOUR_ROWS;
  if (E.has(Modifier::Im2col) || E.has(Modifier::Im2colNoOffs))
    return PTX2IR_TENSOR_IM2COL;
  return E.has(Modifier::Im2colW)      ? PTX2IR_TENSOR_IM2COL_W
         : E.has(Modifier::Im2colW128) ? PTX2IR_TENSOR_IM2COL_W128
                                       : PTX2IR_TENSOR_TILE;
}

static Value *readSharedAddress(Emitter &E, unsigned Index) {
  return E.B.CreatePtrToInt(E.readAddress(E.I.operand(Index)),
                            E.B.getInt32Ty());
}

/// The operands that loads and stores both start with.
static Values readBox(Emitter &E, unsigned Tensor, unsigned Box) {
  IRBuilderBase &B = E.B;
  ArrayRef<Operand> Parts = E.I.operand(Tensor).Elements;
  ArrayRef<Operand> Coordinates = Parts[1].Elements;
  ptx2ir_tensor_mode Mode = getMode(E);
  // The count of coordinates says as much.
  E.modifier(ModifierGroup::Geometry);
  Values Args = {
      B.getInt32(Mode),
      B.getInt32(Mode == PTX2IR_TENSOR_FOUR_ROWS ? 2 : Coordinates.size()),
      B.CreatePtrToInt(E.readAddress(Parts[0]), B.getInt64Ty())};
  for (const Operand &Coordinate : Coordinates)
    Args.push_back(E.read(Coordinate));
  Args.append(PTX2IR_MAX_RANK - Coordinates.size(), B.getInt32(0));
  Args.push_back(readSharedAddress(E, Box));
  return Args;
}

static void lowerLoad(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::MbarrierCompleteTxBytes, Modifier::CtaGroup1});
  Values Args = readBox(E, 1, 0), Offsets;
  for (const Operand &Offset : E.I.operand(3).Elements)
    Offsets.push_back(E.read(Offset));
  Offsets.resize(4, B.getInt16(0));
  bool IsMulticast = E.has(Modifier::MulticastCluster);
  Value *Mask = IsMulticast ? E.read(4) : B.getInt16(0);
  unsigned Flags = (IsMulticast ? PTX2IR_TENSOR_MULTICAST : 0) |
                   (E.has(Modifier::CtaGroup2) ? PTX2IR_TENSOR_PAIR : 0);
  Args.append({pack(B, Offsets), readSharedAddress(E, 2),
               B.CreateZExt(Mask, B.getInt32Ty()), B.getInt32(Flags)});
  E.primitive(Primitive::TensorLoad, Args);
  E.primitive(Primitive::Lag);
}

static ptx2ir_tensor_op getOperation(Emitter &E) {
  static constexpr std::pair<Modifier, ptx2ir_tensor_op> Reductions[] = {
      {Modifier::Add, PTX2IR_TENSOR_ADD}, {Modifier::Min, PTX2IR_TENSOR_MIN},
      {Modifier::Max, PTX2IR_TENSOR_MAX}, {Modifier::Inc, PTX2IR_TENSOR_INC},
      {Modifier::Dec, PTX2IR_TENSOR_DEC}, {Modifier::And, PTX2IR_TENSOR_AND},
      {Modifier::Or, PTX2IR_TENSOR_OR},   {Modifier::Xor, PTX2IR_TENSOR_XOR}};
  for (auto [Mod, Op] : Reductions)
    if (E.has(Mod))
      return Op;
  return PTX2IR_TENSOR_COPY;
}

static void lowerStore(Emitter &E) {
  E.allow({Modifier::BulkGroup});
  Values Args = readBox(E, 0, 1);
  Args.push_back(E.B.getInt32(getOperation(E)));
  E.primitive(Primitive::TensorStore, Args);
}

/// It is only advice.
static void lowerPrefetch(Emitter &E) {
  E.modifier(ModifierGroup::Geometry);
  E.modifier(ModifierGroup::Mode);
}

/// Writes the low bits of \p New to entry \p Index of a field of \p Map.
static void setField(IRBuilderBase &B, Value *Map, ptx2ir_map_field Field,
                     Value *New, unsigned Index = 0) {
  unsigned Bit = Field.first_bit + Index * Field.width, Shift = Bit % 32;
  Value *Place = B.CreateConstGEP1_32(B.getInt32Ty(), Map, Bit / 32);
  Value *Word = B.CreateTrunc(New, B.getInt32Ty());
  if (Field.width != 32) {
    uint32_t Mask = maskTrailingOnes<uint32_t>(Field.width) << Shift;
    Value *Rest = B.CreateAnd(B.CreateLoad(B.getInt32Ty(), Place), ~Mask);
    Word = B.CreateOr(Rest, B.CreateAnd(B.CreateShl(Word, Shift), Mask));
  }
  B.CreateStore(Word, Place);
}

static void lowerReplace(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Tile, Modifier::B1024});
  Value *Map = E.readAddress(E.I.operand(0)), *New = E.read(2);
  unsigned Index = E.I.operand(1).isPresent() ? E.I.operand(1).Bits : 0;
  auto Set = [&](ptx2ir_map_field Field, Value *V) {
    setField(B, Map, Field, V, Index);
  };
  auto SetCount = [&](ptx2ir_map_field Field) {
    Set(Field, B.CreateSub(New, B.getInt32(1)));
  };
  switch (E.modifier(ModifierGroup::Field)) {
  case Modifier::GlobalAddress:
    B.CreateStore(New, Map);
    return;
  case Modifier::Rank:
    return Set(ptx2ir_map_rank, New);
  case Modifier::BoxDim:
    return SetCount(ptx2ir_map_box);
  case Modifier::GlobalDim:
    return SetCount(ptx2ir_map_dims);
  case Modifier::ElementStride:
    return SetCount(ptx2ir_map_element_strides);
  case Modifier::GlobalStride:
    // Stride N is that of dimension N + 1, so there is no fifth to replace.
    if (Index == PTX2IR_MAX_RANK - 1)
      return;
    Set(ptx2ir_map_strides, B.CreateLShr(New, 4));
    return Set(ptx2ir_map_strides_high, B.CreateLShr(New, 36));
  case Modifier::Elemtype: {
    auto Ty = ptx2ir_tensor_type(E.I.operand(2).Bits);
    Set(ptx2ir_map_type, B.getInt32(ptx2ir_type_code(Ty)));
    return Set(ptx2ir_map_is_tf32, B.getInt32(ptx2ir_is_tf32(Ty)));
  }
  case Modifier::InterleaveLayout:
    return Set(ptx2ir_map_interleave, New);
  case Modifier::SwizzleMode:
    // Mode 4 is the 96-byte swizzle.
    Set(ptx2ir_map_swizzle, New);
    return Set(ptx2ir_map_is_96b, B.CreateLShr(New, 2));
  case Modifier::SwizzleAtomicity:
    return Set(ptx2ir_map_atomicity, New);
  case Modifier::FillMode:
    return Set(ptx2ir_map_fill, New);
  default:
    llvm_unreachable("not a field of a tensor map");
  }
}

/// Each lane copies the whole map, once all have finished with its fields.
static void lowerPublish(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::TensormapGeneric, Modifier::Release, Modifier::Sync,
           Modifier::Aligned});
  Value *To = E.readAddress(E.I.operand(0)),
        *From = E.readAddress(E.I.operand(1));
  Type *Piece = B.getInt64Ty();
  E.primitive(Primitive::WarpSync, B.getInt32(~0U));
  for (unsigned I = 0; I != sizeof(ptx2ir_tensor_map) / 8; ++I)
    B.CreateStore(B.CreateLoad(Piece, B.CreateConstGEP1_32(Piece, From, I)),
                  B.CreateConstGEP1_32(Piece, To, I));
  E.primitive(Primitive::WarpSync, B.getInt32(~0U));
  B.CreateFence(AtomicOrdering::Release, getSyncScope(E));
}

Lowering lower::findTensorCopy(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::CpAsyncBulkTensor:
    return I.has(Modifier::BulkGroup) ? lowerStore : lowerLoad;
  case Opcode::CpReduceAsyncBulkTensor:
    return lowerStore;
  case Opcode::CpAsyncBulkPrefetchTensor:
    return lowerPrefetch;
  case Opcode::TensormapReplace:
    return lowerReplace;
  case Opcode::TensormapCpFenceproxy:
    return lowerPublish;
  default:
    return nullptr;
  }
}
