//===- InstructionsTest.cpp - Encodings, modifiers and lanes --------------===//
//
// The form tests compare the arithmetic with the simulator's. These values are
// worked out from AMD's ISA documents.
//
//===----------------------------------------------------------------------===//

#include "Kernel.h"

#include <gmock/gmock.h>

using namespace ptx2ir::test;

namespace {

/// Each thread's v2 starts as 0x8382'8180.
void expectLanes(const char *Chip, const char *Text,
                 uint32_t (*Expected)(uint32_t Thread)) {
  SCOPED_TRACE(Text);
  Emulated Result =
      runAssembly(Chip, Text, std::vector<uint32_t>(64, 0x8382'8180));
  ASSERT_EQ(Result.Problem, "");
  for (uint32_t Thread = 0; Thread < 64; ++Thread)
    ASSERT_EQ(Result.Words[Thread], Expected(Thread)) << "thread " << Thread;
}

template <uint32_t Value> uint32_t always(uint32_t) { return Value; }

TEST(Emulator, WritesHalfARegisterAsEachGenerationDoes) {
  expectLanes("gfx942", "v_mov_b32 v0, v2\nv_add_u16 v0, 1, v2",
              always<0x8181>);
  expectLanes("gfx942", "v_mov_b32 v0, v2\nv_mad_u16 v0, 2, 3, 4",
              always<0x8382'000a>);
  expectLanes("gfx1100", "v_mov_b32 v0, v2\nv_add_nc_u16 v0.h, v2.l, 1",
              always<0x8181'8180>);
}

TEST(Emulator, SelectsSubwords) {
  expectLanes("gfx90a",
              "v_add_u32_sdwa v0, sext(v2), v2 dst_sel:WORD_1 "
              "dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_3",
              always<0x0004'0000>);
  expectLanes("gfx90a",
              "v_mov_b32_sdwa v0, v2 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT "
              "src0_sel:BYTE_2",
              always<0xffff'8200>);
}

TEST(Emulator, ReadsBothHalvesOfAPairBeforeWriting) {
  expectLanes("gfx1100",
              "v_mov_b32 v0, v2\nv_pk_add_u16 v0, v0, 1 op_sel:[1,0] "
              "op_sel_hi:[0,0]",
              always<0x8181'8383>);
  expectLanes("gfx1100",
              "v_mov_b32 v3, 5\nv_dual_mov_b32 v3, 9 :: v_dual_mov_b32 v6, v2\n"
              "v_dual_mov_b32 v3, v6 :: v_dual_mov_b32 v0, v3",
              always<9>);
}

TEST(Emulator, ClampsAndCarries) {
  expectLanes("gfx1100", "v_add_nc_u32_e64 v0, v2, v2 clamp",
              always<0xffff'ffff>);
  expectLanes("gfx1100", "v_add_f32_e64 v0, 1.0, |-2.0| clamp",
              always<0x3f80'0000>);
  expectLanes("gfx942",
              "v_subrev_co_u32 v3, vcc, 40, v1\n"
              "v_addc_co_u32 v0, vcc, 0, v1, vcc",
              [](uint32_t T) { return T + (T < 40); });
}

TEST(Emulator, MovesDataBetweenLanes) {
  const char *Permute = "v_mov_b32 v3, 12\nds_bpermute_b32 v0, v3, v1\n"
                        "s_waitcnt lgkmcnt(0)";
  expectLanes("gfx1100", Permute, [](uint32_t T) { return T / 32 * 32 + 3; });
  expectLanes("gfx942", Permute, always<3>);
  expectLanes(
      "gfx942",
      "v_mov_b32 v0, -1\nv_mov_b32_dpp v0, v1 row_shr:2 bank_mask:0x7",
      [](uint32_t T) { return T % 16 < 2 || T % 16 > 11 ? ~0U : T - 2; });
  expectLanes("gfx1100", "v_mov_b32_dpp v0, v1 quad_perm:[1,0,3,2]",
              [](uint32_t T) { return T ^ 1; });
  expectLanes("gfx1201",
              "s_mov_b32 s20, 0x76543210\ns_mov_b32 s21, 0xfedcba98\n"
              "v_permlanex16_b32 v0, v1, s20, s21",
              [](uint32_t T) { return T ^ 16; });
}

TEST(Emulator, IndexesRegisters) {
  expectLanes("gfx1100", "s_mov_b32 m0, 1\nv_movrels_b32 v0, v1",
              always<0x8382'8180>);
  expectLanes("gfx90a",
              "s_set_gpr_idx_on 3, gpr_idx(DST)\nv_mov_b32 v0, v1\n"
              "s_set_gpr_idx_off\nv_mov_b32 v0, v3",
              [](uint32_t T) { return T; });
}

} // namespace
