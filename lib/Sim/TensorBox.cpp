//===- TensorBox.cpp - Which bytes a tensor copy moves --------------------===//
//
// In every mode a tile is a list of rows, each a run of elements along one
// dimension of the tensor. The modes differ only in where the rows start.
//
//===----------------------------------------------------------------------===//

#include "TensorBox.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

using Rows = std::vector<PerDimension>;

static Rows tiledRows(const TensorMap &Map, const PerDimension &Start) {
  Rows All = {Start};
  for (unsigned D : seq(1U, Map.Rank)) {
    Rows Plane = std::exchange(All, {});
    for (int64_t Along = 0; Along < Map.side(D); Along += Map.Steps[D])
      for (PerDimension Row : Plane) {
        Row[D] += Along;
        All.push_back(Row);
      }
  }
  return All;
}

/// The coordinates are a column and four rows.
static Rows fourRows(const PerDimension &Start) {
  Rows All;
  for (int64_t Row : drop_begin(Start))
    All.push_back({Start[0], Row});
  return All;
}

namespace {
/// Takes the filter's base through the bounding box of each image in turn.
class PixelWalk {
public:
  PixelWalk(const TensorMap &Map, const PerDimension &Start)
      : Map(Map), W(Map.SliceBytes ? 0 : 1),
        Count(Map.Kind == PTX2IR_MAP_IM2COL_WIDE ? 1 : Map.Rank - 2),
        Base(Start) {}

  bool isInBox() const {
    // A wide copy may start to the left of it.
    bool IsWide = Map.Kind == PTX2IR_MAP_IM2COL_WIDE;
    return all_of(seq(Count), [&](unsigned I) {
      return (IsWide || Base[W + I] >= Map.LowerCorner[I]) && !isBeyond(I);
    });
  }

  /// The next \p Pixels places of the base, each moved by \p Offsets.
  Rows take(unsigned Pixels, const PerDimension &Offsets) {
    Rows All;
    for (; All.size() != Pixels; advance()) {
      PerDimension &Row = All.emplace_back(Base);
      for (unsigned I : seq(Count))
        Row[W + I] += Offsets[I];
    }
    return All;
  }

private:
  bool isBeyond(unsigned I) const {
    return Base[W + I] >= Map.Sizes[W + I] + Map.UpperCorner[I];
  }

  void advance() {
    for (unsigned I : seq(Count)) {
      Base[W + I] += Map.Steps[W + I];
      if (!isBeyond(I))
        return;
      Base[W + I] = Map.LowerCorner[I];
    }
    ++Base[Map.Rank - 1];
  }

  const TensorMap &Map;
  /// The dimension of W, and how many of W, H and D the base moves along.
  const unsigned W, Count;
  PerDimension Base;
};
} // namespace

static Rows wideRows(const Thread &T, const TensorMap &Map, PixelWalk &Walk,
                     unsigned Halo, unsigned Offset) {
  bool Has128 = T.instruction().has(Modifier::Im2colW128);
  if (Halo >= (Has128 ? 32 : 512) || Offset >= 32) {
    T.fault(formatv("a halo of {0} or an offset of {1} is too large", Halo,
                    Offset));
    return {};
  }
  // The halo of one run is the start of the next.
  unsigned Runs = Has128 ? 4 : 1, Length = Has128 ? 32 : Map.Box[1];
  Rows Pixels = Walk.take(Runs * Length + Halo, {Offset}), All;
  for (unsigned Run : seq(Runs))
    append_range(All, ArrayRef(Pixels).slice(Run * Length, Length + Halo));
  return All;
}

static Rows im2colRows(const Thread &T, const TensorMap &Map,
                       const PerDimension &Start) {
  PixelWalk Walk(Map, Start);
  if (!Walk.isInBox()) {
    T.fault("the first pixel is outside the bounding box");
    return {};
  }
  PerDimension Given = {};
  if (!isTensorStore(T.instruction()))
    for (auto [To, Op] : zip(Given, T.instruction().operand(3).Elements))
      To = T.bits(Op);
  if (Map.Kind == PTX2IR_MAP_IM2COL_WIDE)
    return wideRows(T, Map, Walk, Given[0], Given[1]);
  if (int64_t Offset = *max_element(Given); Offset >> 16 / (Map.Rank - 2)) {
    T.fault(formatv("an im2col offset of {0} is too large for {1} dimensions",
                    Offset, Map.Rank));
    return {};
  }
  return Walk.take(Map.Box[1], Given);
}

/// Chunk \p Index of the row that starts \p At.
static Chunk locate(const TensorMap &Map, PerDimension At, unsigned Index) {
  int64_t Offset = Index * Chunk::Size, Inner, Inside = Chunk::Size;
  if (Map.SliceBytes) {
    At[0] += Offset / Map.SliceBytes * Map.Steps[0];
    Inner = At[0] * Map.SliceBytes + Offset % Map.SliceBytes;
  } else {
    int64_t Bits = Map.elementBits();
    int64_t Elements = 8 * Chunk::Size / (Map.isPadded() ? 8 : Bits);
    At[0] += Index * Elements;
    Inner = At[0] * Bits / 8;
    Inside = std::min(Elements, Map.Sizes[0] - At[0]) * Bits / 8;
  }
  uint64_t Address = Map.Address + Inner;
  for (unsigned D : seq(Map.Rank)) {
    if (At[D] < 0 || At[D] >= Map.Sizes[D])
      return {};
    Address += uint64_t(At[D]) * Map.Strides[D];
  }
  return {.Address = Address, .BytesInside = unsigned(Inside)};
}

static bool checkStart(const Thread &T, const TensorMap &Map,
                       const PerDimension &Start) {
  // A padded box starts at a multiple of its width.
  int64_t Multiple = Map.SliceBytes   ? 1
                     : Map.isPadded() ? Map.Box[0]
                                      : 8 * Chunk::Size / Map.elementBits();
  if (Start[0] % Multiple != 0)
    T.fault(formatv("misaligned box: its first coordinate is {0}, which is not "
                    "a multiple of {1}",
                    Start[0], Multiple));
  else if (isTensorStore(T.instruction()) && *min_element(Start) < 0)
    T.fault(formatv("a tensor store can't start at a coordinate of {0}",
                    *min_element(Start)));
  else
    return true;
  return false;
}

std::vector<Chunk> chunksOf(const Thread &T, const TensorMap &Map,
                            const Operand &Coordinates) {
  PerDimension Start = {};
  for (auto [To, Op] : zip(Start, Coordinates.Elements))
    To = int32_t(T.bits(Op));
  if (!checkStart(T, Map, Start))
    return {};

  const Instruction &I = T.instruction();
  Rows All = I.has(Modifier::TileGather4) || I.has(Modifier::TileScatter4)
                 ? fourRows(Start)
             : Map.Kind == PTX2IR_MAP_TILED ? tiledRows(Map, Start)
                                            : im2colRows(T, Map, Start);
  // A GB300 pads a row that is narrower than its swizzle.
  uint64_t Width = Map.rowBytes();
  uint64_t Pitch = Map.SwizzleSpan && !Map.SliceBytes ? Map.SwizzleSpan : Width;
  std::vector<Chunk> Chunks;
  for (auto [Row, At] : enumerate(All))
    for (unsigned Index : seq<unsigned>(Width / Chunk::Size))
      Chunks.emplace_back(locate(Map, At, Index)).Offset =
          Row * Pitch + Index * Chunk::Size;
  return Chunks;
}

} // namespace ptx2ir::sim
