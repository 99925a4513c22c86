//===- TensorCopyTest.cpp - What is reported of tensor copies -------------===//
//
// The execution tests check the bytes that each mode moves.
//
//===----------------------------------------------------------------------===//

#include "Simulation.h"

using namespace ptx2ir::sim;
using namespace testing;

namespace {

std::string set(const std::string &Field, const std::string &Operands) {
  bool IsWide = Field == "global_address" || Field == "global_stride";
  return "tensormap.replace.tile." + Field + ".global.b1024" +
         (IsWide ? ".b64" : ".b32") + " [global], " + Operands + ";";
}

/// At `global`, the map of 8 by 8 words at d0, with a box of 4 by 2.
const std::string Map =
    "add.u64 d0, global, 256;" + set("global_address", "d0") +
    set("rank", "1") + set("elemtype", "2") + set("global_dim", "0, 8") +
    set("global_dim", "1, 8") + set("global_stride", "0, 32") +
    set("box_dim", "0, 4") + set("box_dim", "1, 2") +
    "mbarrier.init.shared.b64 [words], 1;";
/// Makes that an im2col map of three dimensions. The place is the hardware's.
const std::string Im2col =
    set("rank", "2") + set("box_dim", "1, 1") + "red.or.b32 [global+8], 1;";

std::string load(const std::string &Mode = ".2d",
                 const std::string &Start = "0, 0",
                 const std::string &Rest = "") {
  return "cp.async.bulk.tensor" + Mode +
         ".shared::cluster.global.mbarrier::complete_tx::bytes"
         " [tile], [global, {" +
         Start + "}], [words]" + Rest + ";";
}

std::string store(const std::string &Start = "0, 0",
                  const std::string &Name = "cp.async.bulk.tensor.2d") {
  return Name + ".global.shared::cta.bulk_group [global, {" + Start +
         "}], [tile]; cp.async.bulk.commit_group;";
}

std::string receive(unsigned Bytes) {
  return "mbarrier.arrive.expect_tx.shared.b64 _, [words], " +
         std::to_string(Bytes) +
         "; again: mbarrier.try_wait.parity.shared.b64 p0, [words], 0;"
         "@!p0 bra again;";
}

Simulation withMap(const std::string &Body) {
  return {.Body = Map + Body,
          .Declarations = ".shared .align 1024 .b8 tile[256];"};
}

Outcome run(const std::string &Body) { return withMap(Body).run(); }

TEST(SimTensorCopy, ALoadIsInFlightUntilItsPhaseEnds) {
  std::string Start = "st.global.u32 [d0+80], 7;" + load(".2d", "4, 1");
  std::string Read = "\nld.shared.u32 result, [tile+16];";
  EXPECT_THAT(run(Start + Read),
              FaultsWith("test.ptx:3:.*copy in flight: read.*test.ptx:2:"));
  Outcome O = run(Start + receive(32) + Read);
  EXPECT_THAT(O, Finishes());
  EXPECT_THAT(O.Results, ElementsAre(7));
}

TEST(SimTensorCopy, OnlyTheSwizzledBytesAreInFlight) {
  // The second row is the second 16 bytes of the second line.
  std::string Start = set("swizzle_mode", "3") + load();
  EXPECT_THAT(run(Start + "ld.shared.u32 r0, [tile+128];"), Finishes());
  EXPECT_THAT(run(Start + "ld.shared.u32 r0, [tile+144];"),
              FaultsWith("copy in flight"));
}

TEST(SimTensorCopy, AStoreIsInFlightUntilItsGroupEnds) {
  std::string Write = "st.shared.u32 [tile+28], 0;";
  EXPECT_THAT(run(store() + Write), FaultsWith("which reads there"));
  EXPECT_THAT(run(store() + load()), FaultsWith("which reads there"));
  EXPECT_THAT(run(store() + "cp.async.bulk.wait_group.read 0;" + Write),
              Finishes());
}

TEST(SimTensorCopy, TheWholeBoxCounts) {
  EXPECT_THAT(run(load(".2d", "0, 7") + receive(32)), Finishes());
  EXPECT_THAT(run(load(".2d", "0, 7") + receive(16)),
              FaultsWith("expects 16 bytes, but copies have brought 32"));
}

TEST(SimTensorCopy, EitherBlockOfAPairMayCount) {
  auto Run = [](const std::string &Group) {
    std::string Meet = "barrier.cluster.arrive; barrier.cluster.wait;";
    Simulation S = withMap(
        Meet +
        "mapa.shared::cluster.u32 r0, words, 0; cp.async.bulk.tensor.2d" +
        Group +
        ".shared::cluster.global.mbarrier::complete_tx::bytes"
        " [tile], [global, {0, 0}], [r0];"
        "setp.eq.u32 p1, block, 1; @p1 bra over;" +
        receive(64) + "over:" + Meet + "ld.shared.u32 r1, [tile];");
    S.Blocks = 2;
    S.Cluster = ptx2ir::Dim3{2};
    return S.run();
  };
  EXPECT_THAT(Run(".cta_group::2"), Finishes());
  EXPECT_THAT(Run(".cta_group::1"),
              FaultsWith("mbarrier is in that of rank 0"));
}

TEST(SimTensorCopy, BadPlaces) {
  auto StoreWith = [](const std::string &Where, const std::string &Tile) {
    return run("cvta.shared.u64 d1, tile;"
               "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [" +
               Where + ", {0, 0}], [" + Tile + "];");
  };
  EXPECT_THAT(StoreWith("global", "tile+128"), Finishes());
  EXPECT_THAT(StoreWith("global", "tile+64"), FaultsWith("misaligned tile"));
  EXPECT_THAT(StoreWith("global", "tile+256"), FaultsWith("out-of-bounds"));
  EXPECT_THAT(StoreWith("d1", "tile"), FaultsWith("map: it must be a kernel"));
  EXPECT_THAT(run("add.u64 global, global, 32;" + load()),
              FaultsWith("misaligned read of 64 bytes"));
  EXPECT_THAT(run(load(".2d", "2, 0")), FaultsWith("misaligned box"));
  EXPECT_THAT(run(store("0, -1")), FaultsWith("coordinate of -1"));
  EXPECT_THAT(run(set("global_dim", "1, 99") + load(".2d", "0, 23")),
              FaultsWith("out-of-bounds read .* in global"));
}

TEST(SimTensorCopy, InvalidMaps) {
  std::string Padded = set("elemtype", "14") + set("box_dim", "0, 128") +
                       set("global_dim", "0, 128");
  std::string Deep = set("rank", "2"), Load3d = load(".3d", "0, 0, 0");
  const std::pair<std::string, const char *> Cases[] = {
      {"red.or.b32 [global+8], 4;" + load(), "reserved bits"},
      {"red.or.b32 [global+8], 0x780;" + load(), "the type is unknown"},
      {"red.or.b32 [global+8], 0x70;" + load(), "the rank is over 5"},
      {"red.or.b32 [global+8], 0x1800;" + load(), "the interleave is unknown"},
      {set("interleave_layout", "1") + load(), "need 3 dimensions"},
      {load(".1d", "0"), "its rank is not"},
      {Im2col + Load3d, "another mode"},
      {load(".2d.tile::gather4", "0, 0, 0, 0, 0"), "a box of one row"},
      {"add.u64 d0, d0, 8;" + set("global_address", "d0") + load(),
       "misaligned"},
      {set("box_dim", "0, 3") + load(), "not a multiple of 16 bytes"},
      {set("box_dim", "0, 12") + set("swizzle_mode", "1") + load(),
       "wider than the swizzle"},
      {set("swizzle_mode", "2") + set("swizzle_atomicity", "1") + load(),
       "only the 128-byte swizzle"},
      {Deep + set("box_dim", "0, 256") + set("box_dim", "1, 256") +
           set("box_dim", "2, 256") + Load3d,
       "larger than any shared memory"},
      {set("fill_mode", "1") + load(), "filled with NaN"},
      {set("elemtype", "13") + set("box_dim", "0, 32") +
           set("global_dim", "0, 7") + load(),
       "whole number of bytes"},
      {Padded + store(), "can only be loaded"},
      {Padded + set("global_dim", "0, 64") + load(), "rows of 128 elements"},
      {Padded + set("global_stride", "0, 80") + load(), "for a padded type"},
      {Padded + set("swizzle_mode", "3") + set("swizzle_atomicity", "2") +
           load(),
       "can't have this swizzle"},
      {Padded + Deep + set("interleave_layout", "1") + Load3d,
       "an interleave goes with no"},
      {set("elemtype", "7") +
           store("0, 0", "cp.reduce.async.bulk.tensor.2d.min"),
       "no '.min' reduction"},
      {set("box_dim", "0, 257"), "'.box_dim' can't be 257"},
      {set("element_stride", "1, 0"), "can't be 0"},
      {set("global_stride", "0, 24"), "can't be 24"},
      {"mov.u32 r0, 5;" + set("rank", "r0"), "can't be 5"}};
  for (const auto &[Body, Problem] : Cases)
    EXPECT_THAT(run(Body),
                FaultsWith(std::string("invalid tensor map: .*") + Problem));
  EXPECT_THAT(run(Padded + load() + receive(128)), Finishes());
  EXPECT_THAT(run(set("global_stride", "1, 24") + load()), Finishes());
}

TEST(SimTensorCopy, Im2colStartsInItsBoundingBox) {
  EXPECT_THAT(
      run(Im2col + load(".3d.im2col", "0, 7, 0", ", {1}") + receive(16)),
      Finishes());
  for (const char *Start : {"0, 8, 0", "0, -1, 0"})
    EXPECT_THAT(run(Im2col + load(".3d.im2col", Start, ", {0}")),
                FaultsWith("outside the bounding box"));
  EXPECT_THAT(run(Im2col + set("rank", "3") +
                  load(".4d.im2col", "0, 0, 0, 0", ", {0, 256}")),
              FaultsWith("offset of 256 is too large"));
}

} // namespace
