//===- ProductTest.cpp - Every form against a plain matrix product --------===//

#include "Trials.h"

#include <gtest/gtest-spi.h>

#include <numeric>

using llvm::seq;
using namespace ptx2ir;
using namespace ptx2ir::ptx;
using namespace ptx2ir::test;

namespace {

class Products : public BackendTest {
protected:
  std::vector<Form> chooseForms(Opcode Op);
  void check(const Form &F);

  static constexpr unsigned Warps = 4;
  std::mt19937 R;
};

/// Compiling all takes minutes. The form tests sample others.
std::vector<Form> Products::chooseForms(Opcode Op) {
  const std::string &Name = GetParam().Name;
  unsigned Step = Name == "sim" || Name == "nvptx_sim" ? 1
                  : !isLongMode()                      ? 67
                  : GetParam().IsBrief                 ? 7
                                                       : 1;
  std::vector<Form> Chosen;
  unsigned Count = Name.size();
  forEachForm(Coverage::Distinct, [&](const Form &F) {
    if (F.Op == Op && F.Fam != Family::NarrowMma && Count++ % Step == 0)
      Chosen.push_back(F);
  });
  return Chosen;
}

void Products::check(const Form &F) {
  auto [Body, Buffers] = makeTrial(F, Warps, R);
  EXPECT_TRUE(
      sameBytes(runWarps(GetParam(), "sm_90", Body, Warps, Buffers[0].size(),
                         llvm::ArrayRef(Buffers).slice(1)),
                Buffers[0]))
      << F.Name;
}

TEST_P(Products, Mma) {
  for (const Form &F : chooseForms(Opcode::Mma))
    check(F);
}

TEST_P(Products, Wmma) {
  for (const Form &F : chooseForms(Opcode::WmmaMma))
    check(F);
}

/// Element E of shared memory holds E, and lane L points to row 31 - L.
TEST_P(Products, TilesAreMovedAndTransposed) {
  constexpr const char *Body = R"(
.shared .align 16 .b8 rows[512]; .reg .b32 %row, %x<8>;
mov.u32 %x0, rows; mad.lo.u32 %x1, %lane, 16, %x0;
mad.wide.u32 %at, %lane, 16, %p1;
ld.v4.b32 {%x4, %x5, %x6, %x7}, [%at];
st.shared.v4.b32 [%x1], {%x4, %x5, %x6, %x7};
bar.warp.sync -1;
sub.u32 %row, 31, %lane; mad.lo.u32 %row, %row, 16, %x0;
mad.wide.u32 %at, %lane, 48, %p0;
ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%x4, %x5, %x6, %x7}, [%row];
st.v4.b32 [%at], {%x4, %x5, %x6, %x7};
ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%x4, %x5}, [%row];
movmatrix.sync.aligned.m8n8.trans.b16 %x6, %x4;
movmatrix.sync.aligned.m8n8.trans.b16 %x7, %x5;
st.v4.b32 [%at+16], {%x4, %x5, %x6, %x7};
stmatrix.sync.aligned.m8n8.x4.shared.b16 [%x1], {%x4, %x5, %x6, %x7};
bar.warp.sync -1;
ld.shared.v4.b32 {%x4, %x5, %x6, %x7}, [%x1];
st.v4.b32 [%at+32], {%x4, %x5, %x6, %x7};
)";
  auto Tile = [](unsigned Number, unsigned Row, unsigned Column) {
    return (31 - 8 * Number - Row) * 8 + Column;
  };
  // The first two tiles, and then their transposes.
  auto Moved = [&](unsigned Number, unsigned Row, unsigned Column) {
    return Number < 2 ? Tile(Number, Row, Column)
                      : Tile(Number - 2, Column, Row);
  };
  std::vector<uint64_t> Input(256), Expected;
  std::iota(Input.begin(), Input.end(), 0);
  for (unsigned Lane : seq(WarpSize)) {
    for (unsigned I : seq(8))
      Expected.push_back(Tile(I / 2, Lane % 4 * 2 + I % 2, Lane / 4));
    for (unsigned I : seq(8))
      Expected.push_back(Moved(I / 2, Lane / 4, Lane % 4 * 2 + I % 2));
    for (unsigned I : seq(8))
      Expected.push_back(Moved(Lane / 8, Lane % 8, I));
  }
  EXPECT_TRUE(sameBytes(runWarps(GetParam(), "sm_90", Body, 1,
                                 2 * Expected.size(), {pack(Type::B16, Input)}),
                        pack(Type::B16, Expected)));
}

TEST(FoldedWarp, FaultsIfALaneIsMissing) {
  EXPECT_NONFATAL_FAILURE(
      runWarps(findConfigurations({"cpu"}).front(), "sm_80",
               ".reg .pred %last; setp.eq.u32 %last, %lane, 31; @%last exit;"
               "movmatrix.sync.aligned.m8n8.trans.b16 %i, %i;"
               "st.b32 [%p0], %i;",
               1, 4, {}),
      "took another path");
}

INSTANTIATE_FOR(Products,
                chooseConfigurations({"cpu", "cpu_thread", "sim", "nvptx_sim",
                                      "amdgpu_emu_wave64"}));

} // namespace
