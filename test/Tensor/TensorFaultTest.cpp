//===- TensorFaultTest.cpp - Tensor copies that a GPU would not make ------===//

#include "CopyBatch.h"
#include "Tensor.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::test {
namespace {

class TensorFaults : public TensorMapTest {
protected:
  /// \p Code has `%map`, `tile` and `barrier`. The simulator has its own words
  /// for each \p Rule.
  void expectFault(const MapConfig &Map, const Twine &Code, StringRef Rule) {
    SCOPED_TRACE(Code.str());
    std::string Module = formatv(R"(
.entry k(.param .u64 given) {{
  .shared .b64 barrier;
  .shared .align 1024 .b8 tile[4096];
  .reg .b64 %map; .reg .b32 %box; .reg .b16 %h;
  ld.param.u64 %map, [given];
  mbarrier.init.shared.b64 [barrier], 1;
  {0}
})",
                                 Code);
    EXPECT_EQ(
        run(Module, {.Arguments = {{KernelArgument::Input, encodeMap(Map)}}}),
        Outcome::Faulted)
        << Messages;
    if (GetParam().Name != "sim")
      EXPECT_TRUE(StringRef(Messages).contains(Rule)) << Messages;
  }

  static std::string load(StringRef Form, StringRef At, StringRef More = "",
                          StringRef Box = "tile") {
    return formatv("cp.async.bulk.tensor.{0}.shared::cluster.global.mbarrier::"
                   "complete_tx::bytes [{1}], [%map, {{{2}}], [barrier]{3};",
                   Form, Box, At, More);
  }

  static std::string store(StringRef Form, StringRef At,
                           StringRef Opcode = "cp") {
    return formatv("{0}.async.bulk.tensor.{1}.global.shared::cta.bulk_group "
                   "[%map, {{{2}}], [tile];",
                   Opcode, Form, At);
  }

  /// Its address is null, so it can't be read.
  const MapConfig Matrix = makeMap(PTX2IR_TENSOR_F32, {64, 64}, {32, 8});
};

TEST_P(TensorFaults, Maps) {
  auto Replaced = [&](StringRef Field, StringRef Value, StringRef Rule) {
    expectFault(Matrix,
                "tensormap.replace.tile." + Field + ".b1024.b32 [%map], " +
                    Value + "; fence.proxy.tensormap::generic.release.gpu;" +
                    "fence.proxy.tensormap::generic.acquire.gpu [%map], 128;" +
                    load("2d", "0, -8"),
                Rule);
  };
  Replaced("swizzle_mode", "1", "no wider than the swizzle");
  Replaced("box_dim", "0, 3", "a multiple of 16 bytes");
  Replaced("interleave_layout", "1", "a rank of at least 3");
  expectFault(Matrix, "st.u32 [%map+8], -1;" + load("2d", "0, 0"),
              "invalid tensor map at");
  expectFault(Matrix, "add.u64 %map, %map, 16;" + load("2d", "0, 0"),
              "a multiple of 64 bytes");
  expectFault(Matrix, "cvta.shared.u64 %map, tile;" + load("2d", "0, 0"),
              "in global or constant memory");
  expectFault(Matrix,
              ".local .align 64 .b8 own[128]; cvta.local.u64 %map, own;" +
                  load("2d", "0, 0"),
              "in global or constant memory");
}

TEST_P(TensorFaults, Addresses) {
  expectFault(Matrix, load("2d", "0, 0"), "invalid memory access");
  expectFault(Matrix, load("2d", "0, -8", "", "tile+64"),
              "not aligned to 128 bytes");
  expectFault(Matrix, load("2d", "0, -8", "", "tile+3584"),
              "the box takes 1024 bytes");
  expectFault(Matrix,
              "mov.b16 %h, 3;" + load("2d.multicast::cluster", "0, -8", ", %h"),
              "has no rank 1");
}

TEST_P(TensorFaults, Tiles) {
  expectFault(Matrix, load("1d", "64"), "the same rank");
  expectFault(Matrix, load("2d", "2, -8"), "a multiple of 16 bytes");
  expectFault(Matrix, load("2d.tile::gather4", "64, 0, 0, 0, 0"), "one row");
  expectFault(Matrix, store("2d", "0, -8"), "can't be negative");
  expectFault(Matrix, store("2d.min", "0, 64", "cp.reduce"), "the map's type");
  MapConfig Padded = makeMap(PTX2IR_TENSOR_B4_PADDED, {256}, {128});
  expectFault(Padded, load("1d", "320"), "a multiple of 128");
  expectFault(Padded, store("1d", "256"), "can't be stored");
}

TEST_P(TensorFaults, Im2col) {
  MapConfig M = makeMap(PTX2IR_TENSOR_F32, {16, 8, 8, 1}, {16, 4, 1, 1},
                        PTX2IR_SWIZZLE_64B);
  expectFault(M, load("4d.im2col", "0, 0, 0, 1", ", {0, 0}"), "an im2col map");
  M.kind = PTX2IR_MAP_IM2COL;
  M.lower_corner[1] = -1;
  expectFault(M, load("4d", "0, 0, 0, 1"), "a tiled map");
  expectFault(M, load("4d.im2col::w", "0, 0, 0, 1", ", {0, 0}"), "a wide");
  expectFault(M, load("4d.im2col", "0, -1, 0, 1", ", {0, 0}"), "bounding box");
  expectFault(M, load("4d.im2col", "0, 0, 8, 1", ", {0, 0}"), "bounding box");
  expectFault(M, load("4d.im2col", "0, 0, 0, 1", ", {0, 256}"), "an offset");
  expectFault(M, store("4d.im2col_no_offs", "0, 0, 0, 1"), "within the tensor");
  M.kind = PTX2IR_MAP_IM2COL_WIDE;
  expectFault(M, load("4d.im2col::w", "0, 0, 0, 1", ", {0, 32}"), "an offset");
  expectFault(M, load("4d.im2col::w::128", "0, 0, 0, 1", ", {32, 0}"), "halo");
}

INSTANTIATE_FOR(TensorFaults, findConfigurations({"cpu", "cpu_thread", "sim"}));

} // namespace
} // namespace ptx2ir::test
