//===- PlainCopy.cpp - A tensor copy, one element at a time ---------------===//

#include "PlainCopy.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

using namespace llvm;

namespace ptx2ir::test {

unsigned bitsOf(ptx2ir_tensor_type Type) {
  switch (Type) {
  case PTX2IR_TENSOR_B4:
  case PTX2IR_TENSOR_B4_PADDED:
    return 4;
  case PTX2IR_TENSOR_B6_PADDED:
    return 6;
  case PTX2IR_TENSOR_U8:
    return 8;
  case PTX2IR_TENSOR_U16:
  case PTX2IR_TENSOR_F16:
  case PTX2IR_TENSOR_BF16:
    return 16;
  case PTX2IR_TENSOR_U64:
  case PTX2IR_TENSOR_S64:
  case PTX2IR_TENSOR_F64:
    return 64;
  default:
    return 32;
  }
}

/// The elements in one step along dimension 0.
static unsigned sliceOf(const MapConfig &M) {
  return M.interleave ? 128 * M.interleave / bitsOf(M.type) : 1;
}

static uint64_t rowBytes(const MapConfig &M) {
  return M.dims[0] * sliceOf(M) * bitsOf(M.type) / 8;
}

MapConfig makeMap(ptx2ir_tensor_type Type, ArrayRef<uint64_t> Dims,
                  ArrayRef<uint32_t> Box, ptx2ir_swizzle Swizzle,
                  ptx2ir_interleave Interleave) {
  MapConfig M = {.size = sizeof(M),
                 .type = Type,
                 .rank = unsigned(Dims.size()),
                 .element_strides = {1, 1, 1, 1, 1},
                 .interleave = Interleave,
                 .swizzle = Swizzle};
  copy(Dims, M.dims);
  copy(Box, M.box);
  for (unsigned I : seq(M.rank - 1))
    M.strides[I] =
        alignTo(I ? M.strides[I - 1] * Dims[I] : rowBytes(M), 32) + 32;
  return M;
}

Bytes encodeMap(const MapConfig &Map) {
  ptx2ir_tensor_map Encoded = {};
  EXPECT_STREQ(ptx2ir_encode_tensor_map(&Encoded, &Map), nullptr);
  const auto *First = reinterpret_cast<const uint8_t *>(&Encoded);
  return Bytes(First, First + sizeof(Encoded));
}

std::string TensorCopy::name() const {
  StringRef How = Mode;
  if (Mode == "rows")
    How = loads() ? "tile::gather4" : "tile::scatter4";
  else if (Mode == "im2col" && !loads())
    How = "im2col_no_offs";
  StringRef Ends = loads()
                       ? "shared::cluster.global.mbarrier::complete_tx::bytes"
                       : "global.shared::cta.bulk_group";
  bool Reduces = !loads() && Action != "store";
  return formatv("cp{0}.async.bulk.tensor.{1}d.{2}.{3}{4}",
                 Reduces ? ".reduce" : "", Map.rank, How, Ends,
                 Reduces ? "." + Action.str() : "");
}

//===----------------------------------------------------------------------===//
// Which elements
//===----------------------------------------------------------------------===//

using Place = SmallVector<int64_t, PTX2IR_MAX_RANK>;

static std::vector<Place> listTile(const TensorCopy &C) {
  const MapConfig &M = C.Map;
  std::vector<Place> Rows = {Place(C.At.begin(), C.At.end())};
  for (unsigned Axis : seq(M.interleave ? 0U : 1U, M.rank)) {
    std::vector<Place> Inner = std::exchange(Rows, {});
    unsigned Side = M.interleave && Axis == M.rank - 2 ? 1 : M.box[Axis];
    for (unsigned I = 0; I < Side; I += M.element_strides[Axis])
      for (const Place &Row : Inner)
        Rows.emplace_back(Row)[Axis] += I;
  }
  return Rows;
}

/// The filter's base, after it has moved that many times.
static Place findBase(const TensorCopy &C, unsigned Moves) {
  const MapConfig &M = C.Map;
  Place Base(C.At.begin(), C.At.end());
  unsigned W = M.interleave ? 0 : 1;
  unsigned Corners = C.Mode == "im2col" ? M.rank - 2 : 1;
  for (; Moves; --Moves) {
    unsigned I = 0;
    for (; I != Corners; ++I) {
      Base[W + I] += M.element_strides[W + I];
      if (Base[W + I] < int64_t(M.dims[W + I]) + M.upper_corner[I])
        break;
      Base[W + I] = M.lower_corner[I];
    }
    Base.back() += I == Corners;
  }
  return Base;
}

static std::vector<Place> listColumn(const TensorCopy &C) {
  const MapConfig &M = C.Map;
  ArrayRef<uint16_t> Offsets = C.Offsets;
  unsigned Halo = C.Mode == "im2col" ? 0 : Offsets.consume_front();
  bool HasGroups = C.Mode == "im2col::w::128";
  std::vector<Place> Rows;
  for (unsigned Group : seq(HasGroups ? 4 : 1))
    for (unsigned Pixel : seq((HasGroups ? 32 : M.box[1]) + Halo)) {
      Place P = findBase(C, 32 * Group + Pixel);
      for (auto [I, Offset] : enumerate(Offsets))
        P[I + !M.interleave] += Offset;
      Rows.push_back(P);
    }
  return Rows;
}

/// Where each row of the box starts. With an interleave, a row is a slice.
static std::vector<Place> listRows(const TensorCopy &C) {
  if (C.Mode != "rows")
    return C.Mode == "tile" ? listTile(C) : listColumn(C);
  std::vector<Place> Rows;
  for (int32_t Row : drop_begin(C.At))
    Rows.push_back({C.At[0], Row});
  return Rows;
}

/// Nothing if the element is out of bounds. To a store, rows end on a multiple
/// of 16 bytes.
static std::optional<uint64_t> findInTensor(const TensorCopy &C, Place P,
                                            unsigned Element) {
  MapConfig M = C.Map;
  if (!C.loads() && !M.interleave && M.type <= PTX2IR_TENSOR_B4)
    M.dims[0] = alignTo(M.dims[0], 128 / bitsOf(M.type));
  P[0] += Element / sliceOf(M);
  uint64_t Bit = (P[0] * sliceOf(M) + Element % sliceOf(M)) * bitsOf(M.type);
  for (unsigned I : seq(M.rank)) {
    if (P[I] < 0 || P[I] >= int64_t(M.dims[I]))
      return std::nullopt;
    Bit += I ? 8 * P[I] * M.strides[I - 1] : 0;
  }
  return Bit;
}

static unsigned pitchOf(const MapConfig &M) {
  constexpr unsigned Spans[] = {0, 32, 64, 128, 128, 128, 128, 96};
  if (M.interleave)
    return 16 * M.interleave;
  if (M.swizzle)
    return Spans[M.swizzle];
  return M.box[0] * (M.type > PTX2IR_TENSOR_B4 ? 8 : bitsOf(M.type)) / 8;
}

/// The ISA's tables, in which each cell is 16 bytes and each row is 128.
static uint64_t swizzle(ptx2ir_swizzle Mode, uint64_t Address) {
  constexpr uint8_t FirstCells[][8] = {
      {0, 0, 0, 0, 0, 0, 0, 0}, {0, 1, 0, 1, 0, 1, 0, 1},
      {0, 1, 2, 3, 0, 1, 2, 3}, {0, 1, 2, 3, 4, 5, 6, 7},
      {0, 2, 4, 6, 0, 2, 4, 6}, {0, 2, 4, 6, 0, 2, 4, 6},
      {0, 4, 0, 4, 0, 4, 0, 4}, {0, 1, 0, 1, 0, 1, 0, 1}};
  uint64_t Line = Address / 128;
  bool Flips = Mode == PTX2IR_SWIZZLE_128B_ATOM_32B_FLIP_8B && Line % 2;
  return Address ^ 16U * FirstCells[Mode][Line % 8] ^ (Flips ? 8 : 0);
}

static uint64_t findInTile(const TensorCopy &C, unsigned Row,
                           unsigned Element) {
  unsigned Bit = Element * bitsOf(C.Map.type);
  if (C.Map.type > PTX2IR_TENSOR_B4)
    Bit = C.loads() ? Element / 16 * 128 + Element % 16 * bitsOf(C.Map.type)
                    : 8 * Element;
  uint64_t Address = C.Start + Row * pitchOf(C.Map) + Bit / 8;
  return 8 * swizzle(C.Map.swizzle, Address) + Bit % 8;
}

size_t TensorCopy::tensorBytes() const {
  unsigned Last = Map.rank - 1;
  return alignTo(Last ? Map.strides[Last - 1] * Map.dims[Last] : rowBytes(Map),
                 32) +
         32;
}

size_t TensorCopy::tileBytes() const {
  return alignTo(Start + listRows(*this).size() * pitchOf(Map) + 128, 512);
}

//===----------------------------------------------------------------------===//
// What happens to each
//===----------------------------------------------------------------------===//

static uint64_t getBits(ArrayRef<uint8_t> Data, uint64_t At, unsigned Count) {
  uint64_t Value = 0;
  for (unsigned I : seq(Count))
    Value |= uint64_t(Data[(At + I) / 8] >> (At + I) % 8 & 1) << I;
  return Value;
}

static void setBits(MutableArrayRef<uint8_t> Data, uint64_t At, unsigned Count,
                    uint64_t Value) {
  uint64_t Changes = getBits(Data, At, Count) ^ Value;
  for (unsigned I : seq(Count))
    Data[(At + I) / 8] ^= (Changes >> I & 1) << (At + I) % 8;
}

static APFloat flush(ptx2ir_tensor_type Type, const APFloat &X) {
  bool Flushes =
      Type == PTX2IR_TENSOR_F32_FTZ || Type == PTX2IR_TENSOR_TF32_FTZ;
  return Flushes && X.isDenormal()
             ? APFloat::getZero(X.getSemantics(), X.isNegative())
             : X;
}

static APFloat toFloat(ptx2ir_tensor_type Type, uint64_t Bits) {
  return flush(Type,
               APFloat(Type == PTX2IR_TENSOR_F16    ? APFloat::IEEEhalf()
                       : Type == PTX2IR_TENSOR_BF16 ? APFloat::BFloat()
                       : Type == PTX2IR_TENSOR_F64  ? APFloat::IEEEdouble()
                                                    : APFloat::IEEEsingle(),
                       APInt(bitsOf(Type), Bits)));
}

static uint64_t convertLoaded(ptx2ir_tensor_type Type, uint64_t Bits) {
  if (Type != PTX2IR_TENSOR_TF32 && Type != PTX2IR_TENSOR_TF32_FTZ)
    return Bits;
  APFloat X = toFloat(PTX2IR_TENSOR_F32, Bits);
  if (X.isNaN())
    return 0x7fffe000;
  bool IsInexact = false;
  X.convert(APFloat::FloatTF32(), APFloat::rmNearestTiesToEven, &IsInexact);
  return X.bitcastToAPInt().getZExtValue() << 13;
}

static uint64_t combine(StringRef Action, ptx2ir_tensor_type Type, uint64_t Old,
                        uint64_t Given) {
  unsigned Bits = bitsOf(Type);
  if (Action == "store")
    return Given;
  if (Type >= PTX2IR_TENSOR_F16) {
    APFloat X = toFloat(Type, Old), Y = toFloat(Type, Given);
    if (Bits == 64 && (X + Y).isNaN())
      return Y.isNaN() ? Given : X.isNaN() ? Old : 0xfff8000000000000;
    X = Action == "add"   ? flush(Type, X + Y)
        : Action == "min" ? minimumnum(X, Y)
                          : maximumnum(X, Y);
    return X.isNaN() ? maxIntN(Bits) : X.bitcastToAPInt().getZExtValue();
  }
  bool IsLess = Type == PTX2IR_TENSOR_S32 || Type == PTX2IR_TENSOR_S64
                    ? SignExtend64(Given, Bits) < SignExtend64(Old, Bits)
                    : Given < Old;
  return StringSwitch<uint64_t>(Action)
      .Case("add", Old + Given)
      .Case("min", IsLess ? Given : Old)
      .Case("max", IsLess ? Old : Given)
      .Case("inc", Old >= Given ? 0 : Old + 1)
      .Case("dec", Old == 0 || Old > Given ? Given : Old - 1)
      .Case("and", Old & Given)
      .Case("or", Old | Given)
      .Case("xor", Old ^ Given);
}

uint32_t TensorCopy::apply(MutableArrayRef<uint8_t> Tensor,
                           MutableArrayRef<uint8_t> Tile) const {
  unsigned Bits = bitsOf(Map.type), Moved = 0;
  for (auto [Row, First] : enumerate(listRows(*this)))
    for (unsigned Element : seq(Map.interleave ? sliceOf(Map) : Map.box[0])) {
      std::optional<uint64_t> Global = findInTensor(*this, First, Element);
      uint64_t Shared = findInTile(*this, Row, Element);
      uint64_t Value = Map.fill ? 0x7ff77ff77ff77ff7 : 0;
      if (Global)
        Value = getBits(Tensor, *Global, Bits);
      if (loads())
        setBits(Tile, Shared, Bits,
                Global ? convertLoaded(Map.type, Value) : Value);
      else if (Global)
        setBits(Tensor, *Global, Bits,
                combine(Action, Map.type, Value, getBits(Tile, Shared, Bits)));
      Moved += Bits;
    }
  return Moved / 8;
}

} // namespace ptx2ir::test
