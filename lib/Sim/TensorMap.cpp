//===- TensorMap.cpp - Reading, checking and changing tensor maps ---------===//

#include "TensorMap.h"

#include "Block.h"

#include "ptx2ir/Runtime/tensors.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

constexpr uint64_t MapAlignment = alignof(ptx2ir_tensor_map);
constexpr unsigned StrideUnit = 16;

namespace {
/// The first half of a map, which has all that a copy reads. Libraries count on
/// that, and put the next map in the second half.
class Fields {
public:
  static constexpr unsigned Size = sizeof(ptx2ir_tensor_map) / 2;
  static constexpr ptx2ir_map_field Address = {0, 64};

  explicit Fields(const uint8_t *From) { LoadIntFromMemory(Bits, From, Size); }
  void store(uint8_t *To) const { StoreIntToMemory(Bits, To, Size); }

  uint64_t get(ptx2ir_map_field F, unsigned Index = 0) const {
    return Bits.extractBitsAsZExtValue(F.width, F.first_bit + Index * F.width);
  }
  void set(ptx2ir_map_field F, uint64_t Value, unsigned Index = 0) {
    Bits.insertBits(Value, F.first_bit + Index * F.width, F.width);
  }

private:
  APInt Bits{8 * Size, 0};
};
} // namespace

unsigned TensorMap::elementBits() const {
  switch (Element) {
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

uint64_t TensorMap::rowBytes() const {
  if (!SliceBytes)
    return isPadded() ? Box[0] : Box[0] * elementBits() / 8;
  return SliceBytes *
         (Kind == PTX2IR_MAP_TILED ? divideCeil(Box[0], Steps[0]) : 1);
}

int64_t TensorMap::side(unsigned D) const {
  return SliceBytes && D == Rank - 2 ? 1 : Box[D];
}

static std::optional<ptx2ir_tensor_type> elementOf(const Fields &F) {
  for (int Number : seq_inclusive<int>(0, PTX2IR_TENSOR_B6_PADDED)) {
    auto Element = ptx2ir_tensor_type(Number);
    if (F.get(ptx2ir_map_type) == ptx2ir_type_code(Element) &&
        bool(F.get(ptx2ir_map_is_tf32)) == bool(ptx2ir_is_tf32(Element)))
      return Element;
  }
  return std::nullopt;
}

static void decodeIm2col(const Fields &F, TensorMap &Map) {
  bool IsWide = F.get(ptx2ir_map_is_wide);
  Map.Kind = IsWide ? PTX2IR_MAP_IM2COL_WIDE : PTX2IR_MAP_IM2COL;
  Map.Box = {Map.Box[0], int64_t(F.get(ptx2ir_map_pixels) + 1)};
  unsigned Count = IsWide ? 1 : Map.Rank - 2;
  auto Corner = [&](ptx2ir_map_field All, unsigned Index) {
    unsigned Width = All.width / Count;
    return SignExtend64(F.get({All.first_bit, Width}, Index), Width);
  };
  for (unsigned Index : seq(Count)) {
    Map.LowerCorner[Index] = Corner(ptx2ir_map_lower_corner, Index);
    Map.UpperCorner[Index] = Corner(ptx2ir_map_upper_corner, Index);
  }
}

/// Fills in \p Map, and returns null or else what no map has.
static const char *decode(const Fields &F, TensorMap &Map) {
  if (F.get(ptx2ir_map_reserved_low) || F.get(ptx2ir_map_reserved_high))
    return "reserved bits are set";
  std::optional<ptx2ir_tensor_type> Element = elementOf(F);
  if (!Element)
    return "the type is unknown";
  Map.Element = *Element;
  Map.Rank = F.get(ptx2ir_map_rank) + 1;
  if (Map.Rank > PTX2IR_MAX_RANK)
    return "the rank is over 5";
  unsigned Interleave = F.get(ptx2ir_map_interleave);
  if (Interleave > PTX2IR_INTERLEAVE_32B)
    return "the interleave is unknown";
  if ((Interleave || F.get(ptx2ir_map_is_im2col)) && Map.Rank < 3)
    return "im2col and interleaves need 3 dimensions or more";

  Map.Address = F.get(Fields::Address);
  Map.SliceBytes = 16 * Interleave;
  Map.FillsWithNaN = F.get(ptx2ir_map_fill);
  constexpr unsigned Spans[] = {0, 32, 64, 128}, Atoms[] = {16, 32, 32, 64};
  Map.SwizzleSpan =
      F.get(ptx2ir_map_is_96b) ? 96 : Spans[F.get(ptx2ir_map_swizzle)];
  // With no swizzle, the atomicity means nothing.
  unsigned Atomicity = Map.SwizzleSpan ? F.get(ptx2ir_map_atomicity) : 0;
  Map.SwizzleAtom = Atoms[Atomicity];
  Map.FlipsHalves = Atomicity == 2;
  for (unsigned D : seq(Map.Rank)) {
    Map.Sizes[D] = F.get(ptx2ir_map_dims, D) + 1;
    Map.Box[D] = F.get(ptx2ir_map_box, D) + 1;
    Map.Steps[D] = F.get(ptx2ir_map_element_strides, D) + 1;
    if (D != 0)
      Map.Strides[D] =
          StrideUnit * Make_64(F.get(ptx2ir_map_strides_high, D - 1),
                               F.get(ptx2ir_map_strides, D - 1));
  }
  if (F.get(ptx2ir_map_is_im2col))
    decodeIm2col(F, Map);
  return nullptr;
}

static bool isAligned(const TensorMap &Map, unsigned Align) {
  return Map.Address % Align == 0 &&
         all_of(Map.Strides, [&](int64_t S) { return S % Align == 0; });
}

static uint64_t tileBytes(const TensorMap &Map) {
  uint64_t Size = Map.rowBytes();
  if (Map.Kind != PTX2IR_MAP_TILED)
    return Size * Map.Box[1];
  for (unsigned D : seq(1U, Map.Rank))
    Size *= divideCeil(Map.side(D), Map.Steps[D]);
  return Size;
}

/// These three return the rule that is broken, or null.
static const char *checkLayout(const TensorMap &Map) {
  if (!isAligned(Map, std::max(Map.SliceBytes, 16U)))
    return "the address or a stride is misaligned";
  if (Map.SwizzleAtom != 16 && Map.SwizzleSpan != 128)
    return "only the 128-byte swizzle has atoms of over 16 bytes";
  if (Map.SliceBytes && (Map.SwizzleSpan == 96 || Map.isPadded() ||
                         Map.Kind == PTX2IR_MAP_IM2COL_WIDE))
    return "an interleave goes with no 96-byte swizzle, padded type or wide "
           "im2col";
  if (!Map.SliceBytes && Map.Box[0] * Map.elementBits() % 128 != 0)
    return "a row of the box is not a multiple of 16 bytes";
  if (!Map.SliceBytes && Map.SwizzleSpan && Map.rowBytes() > Map.SwizzleSpan)
    return "a row of the box is wider than the swizzle";
  if (tileBytes(Map) >> RankShift)
    return "the box is larger than any shared memory";
  if (Map.FillsWithNaN &&
      (Map.Element < PTX2IR_TENSOR_F16 || Map.elementBits() < 8))
    return "only floating-point types can be filled with NaN";
  if (Map.Element == PTX2IR_TENSOR_B4 && !Map.SliceBytes && Map.Sizes[0] % 2)
    return "a row of the tensor is not a whole number of bytes";
  return nullptr;
}

static const char *checkPadded(const TensorMap &Map, const Thread &T) {
  bool IsStore = isTensorStore(T.instruction());
  if (IsStore && Map.Element == PTX2IR_TENSOR_B4_PADDED)
    return "'.b4x16_p64' can only be loaded";
  // sm_103 can also store half as much.
  unsigned Unit = IsStore && T.grid().Dev.Source.SM == 103 ? 64 : 128;
  if (Map.Box[0] % Unit || Map.Box[0] > 128 || Map.Sizes[0] % Unit)
    return "a padded type needs rows of 128 elements in the box, and of a "
           "multiple of that in the tensor";
  if (!isAligned(Map, Unit / 4))
    return "the address or a stride is misaligned for a padded type";
  if (Map.FlipsHalves || Map.SwizzleSpan % Unit)
    return "a padded type can't have this swizzle";
  return nullptr;
}

static const char *checkMode(const TensorMap &Map, const Instruction &I) {
  using enum Modifier;
  Modifier Mode = I.modifier(ModifierGroup::Mode);
  ptx2ir_map_kind Kind =
      Mode == Im2col || Mode == Im2colNoOffs  ? PTX2IR_MAP_IM2COL
      : Mode == Im2colW || Mode == Im2colW128 ? PTX2IR_MAP_IM2COL_WIDE
                                              : PTX2IR_MAP_TILED;
  if (Map.Kind != Kind)
    return "it was made for another mode";
  if (Map.Rank != I.number(ModifierGroup::Geometry))
    return "its rank is not the instruction's";
  if ((Mode == TileGather4 || Mode == TileScatter4) && Map.Box[1] != 1)
    return "a copy of four rows needs a box of one row";
  if (Mode == Im2colW128 && Map.SwizzleSpan == 96)
    return "'.im2col::w::128' has no 96-byte swizzle";
  if (Mode == Im2colNoOffs &&
      (*min_element(Map.LowerCorner) < 0 || *max_element(Map.UpperCorner) > 0))
    return "the bounding box of a store must lie within the tensor";
  return nullptr;
}

std::optional<TensorMap> readTensorMap(Thread &T, Pointer Where) {
  Access Read{Where, Fields::Size};
  if (Where.Space == StateSpace::Shared || Where.Space == StateSpace::Local) {
    T.fault("invalid tensor map: it must be a kernel's parameter, or in global "
            "or constant memory: " +
            Read.describe());
    return std::nullopt;
  }
  const uint8_t *From = T.access(Read, MapAlignment);
  if (!From)
    return std::nullopt;

  TensorMap Map;
  const char *Problem = decode(Fields(From), Map);
  if (!Problem)
    Problem = checkMode(Map, T.instruction());
  if (!Problem)
    Problem = checkLayout(Map);
  if (!Problem && Map.isPadded())
    Problem = checkPadded(Map, T);
  if (!Problem)
    return Map;
  T.fault(Twine("invalid tensor map: ") + Problem);
  return std::nullopt;
}

/// Returns false if the field can't hold \p Value, of which a GPU would keep
/// some bits.
static bool replaceField(Fields &F, Modifier Field, unsigned Index,
                         uint64_t Value) {
  auto SetCount = [&](ptx2ir_map_field Place) {
    F.set(Place, Value - 1, Index);
    return isUIntN(Place.width, Lo_32(Value - 1));
  };
  auto Set = [&](ptx2ir_map_field Place, uint64_t Bits) {
    F.set(Place, Bits);
    return true;
  };
  switch (Field) {
  case Modifier::GlobalAddress:
    return Set(Fields::Address, Value);
  case Modifier::Rank:
    return Value < PTX2IR_MAX_RANK && Set(ptx2ir_map_rank, Value);
  case Modifier::BoxDim:
    return SetCount(ptx2ir_map_box);
  case Modifier::GlobalDim:
    return SetCount(ptx2ir_map_dims);
  case Modifier::ElementStride:
    return SetCount(ptx2ir_map_element_strides);
  case Modifier::GlobalStride:
    if (Index == PTX2IR_MAX_RANK - 1)
      return false;
    F.set(ptx2ir_map_strides, Lo_32(Value / StrideUnit), Index);
    F.set(ptx2ir_map_strides_high, Hi_32(Value / StrideUnit), Index);
    // Libraries leave junk in the strides beyond the rank.
    return Index >= F.get(ptx2ir_map_rank) ||
           (Value % StrideUnit == 0 && isUInt<40>(Value));
  case Modifier::Elemtype:
    F.set(ptx2ir_map_is_tf32, ptx2ir_is_tf32(ptx2ir_tensor_type(Value)));
    return Set(ptx2ir_map_type, ptx2ir_type_code(ptx2ir_tensor_type(Value)));
  case Modifier::InterleaveLayout:
    return Set(ptx2ir_map_interleave, Value);
  case Modifier::SwizzleMode:
    F.set(ptx2ir_map_is_96b, Value / 4);
    return Set(ptx2ir_map_swizzle, Value % 4);
  case Modifier::SwizzleAtomicity:
    return Set(ptx2ir_map_atomicity, Value);
  case Modifier::FillMode:
    return Set(ptx2ir_map_fill, Value);
  default:
    llvm_unreachable("not a field");
  }
}

static void replace(Thread &T, const Instruction &I) {
  Access Write{T.resolve(I.operand(0)), sizeof(ptx2ir_tensor_map),
               AccessKind::Write};
  Write.Where.IsOwnBlock = true;
  uint8_t *To = T.access(Write, MapAlignment);
  if (!To)
    return;
  Fields F(To);
  Modifier Field = I.modifier(ModifierGroup::Field);
  if (!replaceField(F, Field, T.bits(1), T.bits(2)))
    return T.fault(formatv("invalid tensor map: this '.{0}' can't be {1}",
                           spelling(Field), T.bits(2)));
  Bytes New(Fields::Size);
  F.store(New.data());
  T.store(Write, To, New);
}

/// tensormap.cp_fenceproxy, which the warp does once.
static void publish(Warp &W, LaneMask Members, const Instruction &I) {
  Thread &T = *W.threads(Members).begin();
  constexpr uint64_t Size = sizeof(ptx2ir_tensor_map);
  const uint8_t *From = T.access({T.resolve(I.operand(1)), Size}, MapAlignment);
  Access Write{T.resolve(I.operand(0)), Size, AccessKind::Write};
  if (uint8_t *To = T.access(Write, MapAlignment))
    T.store(Write, To, ArrayRef(From, Size));
}

Semantics tensorMapSemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::TensormapReplace:
    return replace;
  case Opcode::TensormapCpFenceproxy:
    return Semantics::synchronized(publish, nullptr);
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
