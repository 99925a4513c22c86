//===- TensorCopy.cpp - Copies between a tensor and a shared tile ---------===//
//
// As with other copies, the bytes move at once and then stay in flight.
//
//===----------------------------------------------------------------------===//

#include "Cluster.h"
#include "Numbers.h"
#include "TensorBox.h"
#include "Transfer.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// Shared memory is swizzled a line at a time, and a tile starts on a line.
constexpr uint64_t LineBytes = 128;

/// The pattern follows the address itself, not the offset in the tile.
static Pointer placeOf(const TensorMap &Map, Pointer Tile, const Chunk &C) {
  Tile.Address += C.Offset;
  if (Map.SwizzleSpan) {
    unsigned Atoms =
        Map.SwizzleSpan == 96 ? 2 : Map.SwizzleSpan / Map.SwizzleAtom;
    Tile.Address ^= Tile.Address / LineBytes % Atoms * Map.SwizzleAtom;
  }
  return Tile;
}

static void flipHalves(const TensorMap &Map, Pointer Place, Bytes &Data) {
  if (Map.FlipsHalves && Place.Address / LineBytes % 2)
    std::rotate(Data.begin(), Data.begin() + Chunk::Size / 2, Data.end());
}

static bool checkTile(const Thread &T, Pointer Tile) {
  if (Tile.Address % LineBytes == 0)
    return true;
  T.fault(formatv("misaligned tile: shared address {0:x} is not a multiple of "
                  "{1}",
                  Tile.Address, LineBytes));
  return false;
}

static bool flushes(const TensorMap &Map) {
  return Map.Element == PTX2IR_TENSOR_F32_FTZ ||
         Map.Element == PTX2IR_TENSOR_TF32_FTZ;
}

/// Rounds each word of \p Data to the nearest tf32.
static void roundToTf32(MutableArrayRef<uint8_t> Data) {
  for (size_t Offset = 0; Offset != Data.size(); Offset += sizeof(float)) {
    APFloat X =
        decode(Type::F32, APInt(32, support::endian::read32le(&Data[Offset])));
    X = convert(X, APFloat::FloatTF32(), RoundingMode::NearestTiesToEven);
    support::endian::write32le(
        &Data[Offset], settleNaN(X).bitcastToAPInt().getZExtValue() << 13);
  }
}

/// What a load makes of \p C, without the padding.
static Bytes fetch(Thread &T, const TensorMap &Map, const Chunk &C) {
  Bytes Data(Map.isPadded() ? Chunk::Size * Map.elementBits() / 8
                            : Chunk::Size);
  // 0x7ff7, repeated, is a NaN in every format.
  if (Map.FillsWithNaN)
    for (auto [Index, Byte] : enumerate(Data))
      Byte = Index % 2 ? 0x7f : 0xf7;
  if (C.BytesInside == 0)
    return Data;
  if (const uint8_t *From = T.access(
          {Pointer::within(StateSpace::Global, C.Address), C.BytesInside}, 1))
    std::memcpy(Data.data(), From, C.BytesInside);
  if (Map.Element == PTX2IR_TENSOR_TF32 ||
      Map.Element == PTX2IR_TENSOR_TF32_FTZ)
    roundToTf32(MutableArrayRef(Data).take_front(C.BytesInside));
  return Data;
}

static void load(Thread &T, const Instruction &I) {
  ArrayRef<Operand> Tensor = I.operand(1).Elements;
  Delivery Named{T.resolve(I.operand(0)), T.resolve(I.operand(2))};
  std::optional<TensorMap> Map = readTensorMap(T, T.resolve(Tensor[0]));
  if (!Map || !checkTile(T, Named.To))
    return;
  std::vector<Chunk> Chunks = chunksOf(T, *Map, Tensor[1]);
  for (Delivery D : deliveriesOf(T, Named, I.operand(4))) {
    SmallVector<Access> Writes;
    uint64_t Total = 0;
    for (const Chunk &C : Chunks) {
      Pointer To = placeOf(*Map, D.To, C);
      Bytes Data = fetch(T, *Map, C);
      flipHalves(*Map, To, Data);
      std::optional<Access> Write = writeAsync(T, To, Data, 1);
      if (!Write)
        return;
      Writes.push_back(*Write);
      Total += Data.size();
    }
    signalCopy(T, D.Barrier, Writes, Total);
  }
}

/// The type as which \p Operation takes the elements, if the ISA lets it.
static std::optional<Type> reducedType(const TensorMap &Map,
                                       Modifier Operation) {
  using enum Modifier;
  auto If = [&](Type Ty, std::initializer_list<Modifier> Allowed) {
    return is_contained(Allowed, Operation) ? std::optional(Ty) : std::nullopt;
  };
  switch (Map.Element) {
  case PTX2IR_TENSOR_U32:
    return Type::U32;
  case PTX2IR_TENSOR_S32:
    return If(Type::S32, {Add, Min, Max, And, Or, Xor});
  case PTX2IR_TENSOR_U64:
    return If(Type::U64, {Add, Min, Max, And, Or, Xor});
  case PTX2IR_TENSOR_S64:
    return If(Type::S64, {Min, Max});
  case PTX2IR_TENSOR_F64:
    return If(Type::F64, {Add});
  case PTX2IR_TENSOR_F16:
    return If(Type::F16, {Add, Min, Max});
  case PTX2IR_TENSOR_BF16:
    return If(Type::BF16, {Add, Min, Max});
  case PTX2IR_TENSOR_F32:
  case PTX2IR_TENSOR_F32_FTZ:
  case PTX2IR_TENSOR_TF32:
  case PTX2IR_TENSOR_TF32_FTZ:
    return If(Type::F32, {Add});
  default:
    return std::nullopt;
  }
}

/// `.b6p2x16`: drops the top two bits of each byte.
static Bytes packSixBits(ArrayRef<uint8_t> Data) {
  APInt Packed(6 * Data.size(), 0);
  for (auto [Index, Byte] : enumerate(Data))
    Packed.insertBits(Byte % 64, 6 * Index, 6);
  Bytes Result(Packed.getBitWidth() / 8);
  StoreIntToMemory(Packed, Result.data(), Result.size());
  return Result;
}

/// A store or a reduction. It leaves out only the chunks that lie wholly
/// outside the tensor, so it may write past the end of a row.
static void store(Thread &T, const Instruction &I) {
  ArrayRef<Operand> Tensor = I.operand(0).Elements;
  Pointer Tile = T.resolve(I.operand(1));
  std::optional<TensorMap> Map = readTensorMap(T, T.resolve(Tensor[0]));
  if (!Map || !checkTile(T, Tile))
    return;
  Modifier Operation = I.modifier(ModifierGroup::Operation);
  std::optional<Type> Reduced;
  if (Operation != Modifier::None) {
    Reduced = reducedType(*Map, Operation);
    if (!Reduced)
      return T.fault("invalid tensor map: its type has no '." +
                     spelling(Operation) + "' reduction");
  }

  SmallVector<Access> Reads;
  for (const Chunk &C : chunksOf(T, *Map, Tensor[1])) {
    if (C.BytesInside == 0)
      continue;
    Access Read{
        .Where = placeOf(*Map, Tile, C), .Size = Chunk::Size, .IsAsync = true};
    Access Write{Pointer::within(StateSpace::Global, C.Address),
                 Map->isPadded() ? C.BytesInside : Chunk::Size,
                 Reduced ? AccessKind::Update : AccessKind::Write};
    const uint8_t *From = T.access(Read, 1);
    if (!From)
      return;
    Reads.push_back(Read);
    Bytes Data(From, From + Read.Size);
    flipHalves(*Map, Read.Where, Data);
    if (Map->isPadded())
      Data = packSixBits(Data);
    if (!Reduced)
      Write.Stored = Data;
    uint8_t *To = T.access(Write, 1);
    if (!To)
      return;
    if (Reduced) {
      Bytes Operand = std::exchange(Data, Bytes(To, To + Write.Size));
      reduceElements(I, *Reduced, StateSpace::Global, flushes(*Map), Data,
                     Operand);
    }
    T.store(Write, To, Data);
  }
  T.cluster().Copies.start(T, Reads, GroupKind::Bulk);
}

Semantics tensorCopySemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::CpAsyncBulkTensor:
  case Opcode::CpReduceAsyncBulkTensor:
    return isTensorStore(I) ? store : load;
  case Opcode::CpAsyncBulkPrefetchTensor:
    return doNothing;
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
