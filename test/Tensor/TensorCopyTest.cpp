//===- TensorCopyTest.cpp - Each kind of tensor copy, against a plain one -===//

#include "CopyBatch.h"
#include "Tensor.h"

using namespace llvm;

namespace ptx2ir::test {
namespace {

class TensorCopies : public TensorMapTest {};
using Copies = std::vector<TensorCopy>;

/// Adds the load, and also a store wherever one is allowed.
void addBoth(Copies &All, TensorCopy C) {
  All.push_back(C);
  const MapConfig &M = C.Map;
  if (M.type == PTX2IR_TENSOR_B4_PADDED || *min_element(C.At) < 0 ||
      *min_element(M.lower_corner) < 0 || *max_element(M.upper_corner) > 0)
    return;
  C.Action = "store";
  C.Offsets.clear();
  All.push_back(C);
}

/// Boxes that are inside, across each edge, and wholly outside.
void addTiles(Copies &All, const MapConfig &M, int Unit, uint32_t Start = 0) {
  auto Add = [&](std::vector<int32_t> At) {
    addBoth(All, {.Map = M, .At = std::move(At), .Start = Start});
  };
  std::vector<int32_t> Inside(M.rank, 1), Before(M.rank, -1), After;
  Inside[0] = Unit;
  Before[0] = -Unit;
  for (unsigned I : seq(M.rank))
    After.push_back(alignDown(M.dims[I] - 1, I ? 1 : Unit));
  Add(Inside);
  Add(Before);
  Add(After);
  Inside.back() = INT32_MAX / 128 * 128;
  Add(Inside);
}

void addEachRank(Copies &All) {
  constexpr uint64_t Dims[] = {37, 9, 4, 3, 3};
  constexpr uint32_t Box[] = {24, 5, 3, 2, 2}, Steps[] = {3, 2, 3, 1, 2};
  for (unsigned Rank : seq(1, 6)) {
    MapConfig M =
        makeMap(PTX2IR_TENSOR_U16, ArrayRef(Dims, Rank), ArrayRef(Box, Rank));
    addTiles(All, M, 8);
    copy(Steps, M.element_strides);
    addTiles(All, M, 8);
  }
  // The longest row, and the most rows.
  addTiles(All, makeMap(PTX2IR_TENSOR_F64, {301, 3}, {256, 2}), 2);
  addTiles(All, makeMap(PTX2IR_TENSOR_U8, {33, 260}, {16, 256}), 16);
}

void addEachType(Copies &All) {
  for (int Number : seq(PTX2IR_TENSOR_B4 + 1)) {
    auto Type = ptx2ir_tensor_type(Number);
    unsigned Unit = 128 / bitsOf(Type);
    MapConfig M = makeMap(Type, {5 * Unit + (Unit > 16 ? 6 : 1), 9},
                          {4 * Unit, 6}, PTX2IR_SWIZZLE_64B);
    addTiles(All, M, Unit);
    M.fill = PTX2IR_FILL_NAN;
    if (Type >= PTX2IR_TENSOR_F16 && Type < PTX2IR_TENSOR_B4)
      addTiles(All, M, Unit);
  }
  for (auto Type : {PTX2IR_TENSOR_B4_PADDED, PTX2IR_TENSOR_B6_PADDED})
    for (auto Swizzle : {PTX2IR_SWIZZLE_NONE, PTX2IR_SWIZZLE_128B,
                         PTX2IR_SWIZZLE_128B_ATOM_32B})
      addTiles(All, makeMap(Type, {384, 11}, {128, 9}, Swizzle), 128);
}

/// A swizzle goes by the address, and pads a narrow row to its span.
void addEachSwizzle(Copies &All) {
  constexpr uint32_t Spans[] = {256, 32, 64, 128, 128, 128, 128, 96};
  for (auto [Swizzle, Span] : enumerate(Spans))
    for (uint32_t Width : {Span, Span - 16})
      addTiles(All,
               makeMap(PTX2IR_TENSOR_F32, {70, 14, 3}, {Width / 4, 11, 2},
                       ptx2ir_swizzle(Swizzle)),
               4, Width == Span ? 128 * Swizzle : 0);
}

void addEachInterleave(Copies &All) {
  constexpr uint64_t Dims[] = {9, 5, 3, 2, 3};
  constexpr uint32_t Box[] = {7, 3, 2, 1, 2};
  for (unsigned Rank : seq(3, 6))
    for (auto [Interleave, Swizzle] :
         {std::pair(PTX2IR_INTERLEAVE_16B, PTX2IR_SWIZZLE_NONE),
          {PTX2IR_INTERLEAVE_16B, PTX2IR_SWIZZLE_128B},
          {PTX2IR_INTERLEAVE_32B, PTX2IR_SWIZZLE_32B}}) {
      MapConfig M = makeMap(PTX2IR_TENSOR_F16, ArrayRef(Dims, Rank),
                            ArrayRef(Box, Rank), Swizzle, Interleave);
      M.element_strides[0] = Rank - 2;
      addTiles(All, M, 1);
    }
}

void addFourRows(Copies &All) {
  for (auto Swizzle : {PTX2IR_SWIZZLE_NONE, PTX2IR_SWIZZLE_128B})
    for (int32_t Column : {-8, 16, 64})
      for (int32_t Odd : {-1, 3, 10})
        addBoth(All,
                {.Map = makeMap(PTX2IR_TENSOR_BF16, {90, 10}, {64, 1}, Swizzle),
                 .At = {Column, 7, 0, Odd, 9},
                 .Mode = "rows",
                 .Start = 512});
}

void addEachReduction(Copies &All) {
  auto Add = [&](ArrayRef<StringRef> Actions,
                 ArrayRef<ptx2ir_tensor_type> Types) {
    for (StringRef Action : Actions)
      for (ptx2ir_tensor_type Type : Types) {
        unsigned Unit = 128 / bitsOf(Type);
        All.push_back({makeMap(Type, {8 * Unit + 1, 30}, {8 * Unit, 32},
                               PTX2IR_SWIZZLE_128B),
                       {int(Unit), 2},
                       Action});
      }
  };
  Add({"add", "min", "max"}, {PTX2IR_TENSOR_F16, PTX2IR_TENSOR_BF16});
  Add({"add"}, {PTX2IR_TENSOR_F32, PTX2IR_TENSOR_F32_FTZ, PTX2IR_TENSOR_F64,
                PTX2IR_TENSOR_TF32, PTX2IR_TENSOR_TF32_FTZ});
  Add({"add", "min", "max", "and", "or", "xor"},
      {PTX2IR_TENSOR_U32, PTX2IR_TENSOR_S32, PTX2IR_TENSOR_U64});
  Add({"min", "max"}, {PTX2IR_TENSOR_S64});
  Add({"inc", "dec"}, {PTX2IR_TENSOR_U32});
  for (unsigned Rank : {1, 3, 4, 5})
    All.push_back({makeMap(PTX2IR_TENSOR_S32, std::vector<uint64_t>(Rank, 3),
                           std::vector<uint32_t>(Rank, 4)),
                   std::vector<int32_t>(Rank), "add"});
}

TEST_P(TensorCopies, Tiles) {
  Copies All;
  addEachRank(All);
  addEachType(All);
  addEachSwizzle(All);
  addEachInterleave(All);
  addFourRows(All);
  addEachReduction(All);
  check(All);
}

/// Three images, of pixels with 24 channels, or else 3 slices of them.
MapConfig makeImages(unsigned Rank, ptx2ir_swizzle Swizzle,
                     bool IsInterleaved = false) {
  std::vector<uint64_t> Dims = {7, 4, 3};
  Dims.resize(Rank - 2);
  Dims.insert(IsInterleaved ? Dims.end() : Dims.begin(),
              IsInterleaved ? 3 : 24);
  Dims.push_back(3);
  MapConfig M = makeMap(PTX2IR_TENSOR_F32, Dims, {IsInterleaved ? 2U : 16U, 45},
                        Swizzle, ptx2ir_interleave(IsInterleaved));
  M.kind = PTX2IR_MAP_IM2COL;
  return M;
}

void addColumns(Copies &All, unsigned Rank, bool IsInterleaved) {
  struct Filter {
    int32_t Lower, Upper;
    uint32_t Step;
  };
  for (Filter F : {Filter{0, 0, 1}, {-1, -1, 1}, {-2, 1, 2}, {1, -1, 2}})
    for (int32_t Image : {0, 2}) {
      TensorCopy C = {
          .Map =
              makeImages(Rank, Image ? PTX2IR_SWIZZLE_64B : PTX2IR_SWIZZLE_NONE,
                         IsInterleaved),
          .Mode = "im2col"};
      C.Map.fill = ptx2ir_fill(F.Step == 2);
      for (unsigned I : seq(Rank - 2)) {
        C.Map.lower_corner[I] = I == 1 && F.Lower < 0 ? F.Lower - 1 : F.Lower;
        C.Map.upper_corner[I] = F.Upper;
        C.Map.element_strides[I + !IsInterleaved] = F.Step + (I == 1);
        C.At.push_back(I ? 1 : 3);
        C.Offsets.push_back((I + Image) % 3);
      }
      C.At.insert(IsInterleaved ? C.At.end() : C.At.begin(),
                  IsInterleaved ? Image : 6 * Image);
      C.At.push_back(Image);
      addBoth(All, C);
      if (All.back().Action == "store")
        All.emplace_back(TensorCopy(All.back())).Action = "add";
    }
}

void addWideColumns(Copies &All, unsigned Rank, StringRef Mode) {
  for (uint16_t Halo : {0, 3})
    for (int32_t First : {-3, 2}) {
      TensorCopy C = {.Map = makeImages(Rank, Halo ? PTX2IR_SWIZZLE_128B
                                                   : PTX2IR_SWIZZLE_64B),
                      .At = std::vector<int32_t>(Rank, 1),
                      .Mode = Mode,
                      .Offsets = {Halo, uint16_t(First > 0)}};
      // There are enough images for each group of 32 pixels to reach some.
      C.Map.dims[Rank - 1] = 24;
      C.Map.kind = PTX2IR_MAP_IM2COL_WIDE;
      C.Map.lower_corner[0] = -1;
      C.Map.upper_corner[0] = Halo ? 2 : -1;
      C.Map.element_strides[1] = Halo ? 2 : 1;
      C.At[0] = 12;
      C.At[1] = First;
      All.push_back(C);
    }
}

TEST_P(TensorCopies, Im2col) {
  Copies All;
  for (unsigned Rank : seq(3, 6)) {
    addColumns(All, Rank, /*IsInterleaved=*/false);
    addColumns(All, Rank, /*IsInterleaved=*/true);
    addWideColumns(All, Rank, "im2col::w");
    addWideColumns(All, Rank, "im2col::w::128");
  }
  check(All);
}

// The maps are parameters, and the blocks run on several host threads.
TEST_P(TensorCopies, BlocksAddToOneTensor) {
  constexpr unsigned Blocks = 256, Side = 32;
  MapConfig M = makeMap(PTX2IR_TENSOR_U32, {Side, Side}, {Side, Side},
                        PTX2IR_SWIZZLE_128B);
  M.strides[0] = sizeof(uint32_t) * Side;
  std::vector<uint32_t> Terms, Sums;
  for (unsigned I : seq(Side * Side)) {
    Terms.push_back(I * I);
    Sums.push_back(I * I * (Blocks + 1));
  }
  ASSERT_EQ(
      run(R"(
.entry k(.param .align 64 .b8 from[128], .param .align 64 .b8 to[128]) {
  .shared .align 1024 .b8 tile[4096];
  .shared .b64 barrier;
  .reg .pred %p; .reg .b32 %zero; .reg .b64 %from, %to;
  mov.u64 %from, from; cvta.param.u64 %from, %from;
  cvta.param.u64 %to, to;
  mov.u32 %zero, 0;
  prefetch.param.tensormap [from];
  cp.async.bulk.prefetch.tensor.2d.L2.global [%from, {%zero, %zero}];
  mbarrier.init.shared.b64 [barrier], 1;
  fence.proxy.async;
  mbarrier.arrive.expect_tx.shared.b64 _, [barrier], 4096;
  cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes
      [tile], [%from, {%zero, %zero}], [barrier];
wait:
  mbarrier.try_wait.parity.shared.b64 %p, [barrier], 0; @!%p bra wait;
  cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group
      [%to, {%zero, %zero}], [tile];
  cp.async.bulk.commit_group;
  cp.async.bulk.wait_group 0;
})",
          {.Grid = {Blocks},
           .Arguments = {{KernelArgument::Input, toBytes(Terms), encodeMap(M)},
                         {KernelArgument::Output, toBytes(Terms),
                          encodeMap(M)}}}),
      Outcome::Done)
      << Messages;
  EXPECT_TRUE(sameBytes(Result.Outputs[1], toBytes(Sums)));
}

// Block R loads row R of each quarter of the tile: to blocks 0, 1 and 3; to
// blocks 1 and 2, with a signal for the even block of each one's pair; to the
// next block; and to itself, with a signal for its pair's odd block.
TEST_P(TensorCopies, Cluster) {
  constexpr unsigned Blocks = 4, Row = 128, Tile = 16 * Row;
  Bytes Tensor = makeElements(PTX2IR_TENSOR_U8, Tile, 0), Expected;
  MapConfig M = makeMap(PTX2IR_TENSOR_U8, {Row, 16}, {Row, 1});
  M.strides[0] = Row;
  std::vector<uint32_t> Counts(Blocks);
  for (unsigned To : seq(Blocks))
    for (unsigned Y : seq(16)) {
      unsigned From = Y % 4;
      bool Gets[] = {To != 2, To == 1 || To == 2, To == (From + 1) % 4,
                     To == From};
      unsigned Signalled[] = {To, To & ~1, To, To | 1};
      Counts[Signalled[Y / 4]] += Gets[Y / 4] ? Row : 0;
      for (unsigned X : seq(Row))
        Expected.push_back(Gets[Y / 4] ? Tensor[Y * Row + X] : 0);
    }
  ASSERT_EQ(
      run(R"(
.entry k(.param .align 64 .b8 map[128], .param .u64 counts, .param .u64 out) {
  .shared .align 1024 .b8 tile[2048];
  .shared .b64 barrier;
  .reg .pred %p, %follows; .reg .b16 %mask; .reg .b64 %map, %at;
  .reg .b32 %t, %rank, %other, %x, %y, %box, %mine, %signal, %v<4>;
  mov.u32 %t, %tid.x; mov.u32 %rank, %cluster_ctarank; setp.ne.u32 %follows, %t, 0;
  mov.u32 %mine, tile; mad.lo.u32 %mine, %t, 16, %mine; mov.u32 %x, 0;
  st.shared.v4.u32 [%mine], {%x, %x, %x, %x};
  ld.param.u64 %at, [counts]; mad.wide.u32 %at, %rank, 4, %at; ld.global.u32 %y, [%at];
  @!%follows mbarrier.init.shared.b64 [barrier], 1;
  @!%follows mbarrier.arrive.expect_tx.shared.b64 _, [barrier], %y;
  fence.proxy.async;
  barrier.cluster.arrive; barrier.cluster.wait;
  @%follows bra wait;

  cvta.param.u64 %map, map;
  mov.u32 %y, %rank; mov.u32 %box, tile; mad.lo.u32 %box, %rank, 128, %box;
  mov.b16 %mask, 11;
  cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster
      [%box], [%map, {%x, %y}], [barrier], %mask;

  add.u32 %y, %y, 4; mov.b16 %mask, 6;
  and.b32 %other, %rank, 2; mapa.shared::cluster.u32 %signal, barrier, %other;
  cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2
      [%box+512], [%map, {%x, %y}], [%signal], %mask;

  add.u32 %y, %y, 4; add.u32 %other, %rank, 1; and.b32 %other, %other, 3;
  mapa.shared::cluster.u32 %signal, barrier, %other;
  mapa.shared::cluster.u32 %other, %box, %other;
  cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1
      [%other+1024], [%map, {%x, %y}], [%signal];

  add.u32 %y, %y, 4;
  or.b32 %other, %rank, 1; mapa.shared::cluster.u32 %signal, barrier, %other;
  cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2
      [%box+1536], [%map, {%x, %y}], [%signal];
wait:
  mbarrier.try_wait.parity.shared.b64 %p, [barrier], 0; @!%p bra wait;
  barrier.cluster.arrive; barrier.cluster.wait;
  ld.shared.v4.u32 {%v0, %v1, %v2, %v3}, [%mine];
  mad.lo.u32 %t, %rank, 128, %t;
  ld.param.u64 %at, [out]; mad.wide.u32 %at, %t, 16, %at;
  st.global.v4.u32 [%at], {%v0, %v1, %v2, %v3};
})",
          {.Grid = {Blocks},
           .Block = {128},
           .Arguments = {{KernelArgument::Input, Tensor, encodeMap(M)},
                         {KernelArgument::Input, toBytes(Counts)},
                         {KernelArgument::Output, Bytes(Expected.size())}},
           .Cluster = Dim3{Blocks}}),
      Outcome::Done)
      << Messages;
  EXPECT_TRUE(sameBytes(Result.Outputs[2], Expected));
}

INSTANTIATE_FOR(TensorCopies,
                chooseConfigurations({"cpu", "cpu_thread", "sim", "nvptx_sim",
                                      "aarch64", "riscv64"}));

} // namespace
} // namespace ptx2ir::test
