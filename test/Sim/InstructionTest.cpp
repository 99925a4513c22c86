//===- InstructionTest.cpp - What single instructions compute -------------===//
//
// The expected values follow from the ISA's text, or where it is silent or
// wrong, from the hardware behaviour that the manual lists.
//
//===----------------------------------------------------------------------===//

#include "Simulation.h"

#include "llvm/Support/FormatVariadic.h"

using namespace ptx2ir::sim;
using namespace testing;

namespace {

/// Input N is in register N + 1 of each width, and the code writes one of the
/// registers numbered 0.
struct Case {
  const char *Code;
  std::vector<uint64_t> Inputs;
  uint64_t Expected;
};

void check(std::initializer_list<Case> Cases) {
  for (const Case &C : Cases) {
    std::string Body;
    for (auto [Index, Input] : llvm::enumerate(C.Inputs))
      Body += llvm::formatv("mov.b64 d{0}, {1:x}; cvt.u32.u64 r{0}, d{0};"
                            "cvt.u16.u64 h{0}, d{0}; cvt.u8.u64 c{0}, d{0};"
                            "setp.ne.b64 p{0}, d{0}, 0;",
                            Index + 1, Input);
    Body += C.Code;
    Body += "; cvt.u64.u32 d1, r0; cvt.u64.u16 d2, h0; cvt.u64.u8 d3, c0;"
            "selp.b64 d4, 1, d0, p0; or.b64 d1, d1, d2; or.b64 d3, d3, d4;"
            "or.b64 d1, d1, d3; st.u64 [global], d1;";
    Outcome O = Simulation{Body}.run();
    ASSERT_THAT(O, Finishes()) << C.Code;
    uint64_t Actual = llvm::Make_64(O.Global[1], O.Global[0]);
    EXPECT_EQ(Actual, C.Expected) << C.Code << " gave 0x" << std::hex << Actual;
  }
}

constexpr uint64_t Ones = ~uint64_t(0);
constexpr uint64_t One = 0x3f800000, NaN = 0x7fffffff, Inf = 0x7f800000;
constexpr uint64_t Minus = 0x80000000, One64 = 0x3ff0000000000000;

TEST(SimInstruction, Integer) {
  check({
      {"add.sat.s32 r0, r1, r2", {0x7fffffff, 1}, 0x7fffffff},
      {"add.u16x2 r0, r1, r2", {0x0001ffff, 0x00010001}, 0x00020000},
      {"mul.hi.s64 d0, d1, d2", {Ones, 2}, Ones},
      {"mul.hi.u64 d0, d1, d2", {Ones, Ones}, Ones - 1},
      {"mad.wide.s16 r0, h1, h2, r3", {0xffff, 3, 1}, 0xfffffffe},
      {"mul24.hi.u32 r0, r1, r2", {0xffffffff, 0x00ffffff}, 0xfffffe00},
      {"mul24.lo.s32 r0, r1, r2", {0x00ffffff, 2}, 0xfffffffe},
      {"sad.s32 r0, r1, r2, r3", {0xfffffffe, 3, 10}, 15},
      {"div.s32 r0, r1, r2", {Minus, 0xffffffff}, Minus},
      {"div.u32 r0, r1, r2", {7, 0}, 0xffffffff},
      {"div.s64 d0, d1, d2", {7, 0}, Ones},
      {"rem.s64 d0, d1, d2", {Ones - 6, 0}, Ones},
      {"rem.s32 r0, r1, r2", {0xfffffff9, 2}, 0xffffffff},
      {"abs.s32 r0, r1", {Minus}, Minus},
      {"min.relu.s16x2 r0, r1, r2", {0x0005ffff, 0x00070001}, 0x00050000},
      {"dp4a.s32.u32 r0, r1, r2, r3", {0xff020304, 0xff010101, 1000}, 754},
      {"dp2a.hi.u32.s32 r0, r1, r2, r3", {0x00020003, 0xff050000, 0}, 13},
      {"add.cc.u32 r4, r1, r2; addc.u32 r0, 0, 0", {0xffffffff, 1}, 1},
      {"sub.cc.u32 r4, r1, r2; subc.u32 r0, 5, 0", {0, 1}, 4},
      {"sub.cc.u32 r4, r1, r2; addc.u32 r0, 0, 0", {2, 1}, 1},
      {"mad.hi.cc.u32 r4, r1, r1, r2; addc.u32 r0, 0, 0", {0xffffffff, 2}, 1},
  });
}

TEST(SimInstruction, Bits) {
  check({
      {"shl.b32 r0, r1, r2", {1, 32}, 0},
      {"shr.s16 h0, h1, r2", {0x8000, 0x10000}, 0xffff},
      {"shf.l.wrap.b32 r0, r1, r2, r3", {0xf0000000, 1, 36}, 0x1f},
      {"shf.r.clamp.b32 r0, r1, r2, r3", {1, 2, 36}, 2},
      {"bfind.s32 r0, r1", {0xfffffff0}, 3},
      {"bfind.shiftamt.u64 r0, d1", {0}, 0xffffffff},
      {"fns.b32 r0, r1, 3, 1", {0xaaaaaaaa}, 3},
      {"fns.b32 r0, r1, 2, -1", {0xaaaaaaaa}, 1},
      {"bfe.s32 r0, r1, r2, r3", {0xf0, 0x104, 4}, 0xffffffff},
      {"bfe.u64 d0, d1, r2, r3", {0xf0, 0x104, 4}, 0},
      {"bfi.b32 r0, r1, r2, r3, r4", {0xff, 1, 28, 8}, 0xf0000001},
      {"szext.wrap.s32 r0, r1, r2", {0x80, 40}, 0xffffff80},
      {"bmsk.wrap.b32 r0, r1, r2", {1, 2}, 6},
      {"bmsk.clamp.b32 r0, r1, r2", {4, 40}, 0xfffffff0},
      {"prmt.b32 r0, r1, r2, r3", {0x33228100, 0x77665544, 0x7941}, 0x77ff4481},
      {"prmt.b32.b4e r0, r1, r2, r3", {0x33221100, 0x77665544, 1}, 0x66770011},
      {"lop3.b32 r0, r1, r2, r3, 0x1a", {0xf0, 0xcc, 0xaa}, 0x1a},
  });
}

TEST(SimInstruction, Rounding) {
  check({
      {"add.rp.f32 r0, r1, r2", {One, 1}, One + 1},
      {"add.rz.f32 r0, r1, r2", {One, Minus | 1}, One - 1},
      {"sub.rm.f32 r0, r1, r1", {One}, Minus},
      {"mul.rz.f32 r0, r1, r1", {Inf - 1}, Inf - 1},
      {"div.rm.f32 r0, r1, r2", {One, 0x40400000}, 0x3eaaaaaa},
      {"rcp.rp.f64 d0, d1", {0x4008000000000000}, 0x3fd5555555555556},
      {"sqrt.rn.f64 d0, d1", {0x4000000000000000}, 0x3ff6a09e667f3bcd},
      {"sqrt.rz.f64 d0, d1", {0x4000000000000000}, 0x3ff6a09e667f3bcc},
      {"sqrt.rp.f32 r0, r1", {0x40800000}, 0x40000000},
      {"sqrt.rn.f32 r0, r1", {2}, 0x1a800000},
      {"fma.rn.f32 r0, r1, r1, r2", {One + 1, Minus | (One + 2)}, 0x28800000},
      {"add.f16x2 r0, r1, r2", {0x3c006800, 0x3c003c00}, 0x40006800},
      {"add.f32.bf16 r0, h1, r2", {0x3f80, One}, 0x40000000},
  });
}

TEST(SimInstruction, NaNsAndFlushing) {
  constexpr uint64_t Signalling = 0x7ff0000000000001,
                     Quiet = 0xfff8000000000002;
  check({
      {"add.f32 r0, r1, r2", {0xffc00001, One}, NaN},
      {"neg.f16 h0, h1", {0x7e00}, 0x7fff},
      {"mul.f64 d0, d1, d2", {0x7ff0000000000000, 0}, 0xfff8000000000000},
      {"sub.f64 d0, d1, d2", {Signalling, Quiet}, Quiet},
      {"fma.rn.f64 d0, d1, d2, d3", {Signalling, One64, Quiet}, Quiet},
      {"div.rn.f64 d0, d1, d2", {Signalling, Quiet}, 0x7ff8000000000001},
      {"abs.f64 d0, d1", {Quiet}, Quiet},
      {"copysign.f32 r0, r1, r2", {Minus, Inf + 1}, Minus | (Inf + 1)},
      {"min.f32 r0, r1, r2", {0, Minus}, Minus},
      {"max.f32 r0, r1, r2", {Inf + 1, One}, One},
      {"max.NaN.f32 r0, r1, r2", {Inf + 1, One}, NaN},
      {"min.xorsign.abs.f32 r0, r1, r2", {0xffc00000, One}, Minus | One},
      {"mul.f32 r0, r1, r2", {One - 1, 0x00800000}, 0x00800000},
      {"mul.ftz.f32 r0, r1, r2", {One - 1, 0x00800000}, 0},
      {"neg.ftz.f32 r0, r1", {1}, Minus},
      {"add.sat.f32 r0, r1, r1", {Minus}, 0},
      {"mul.sat.f32 r0, r1, r2", {Inf, 0}, 0},
      {"fma.rn.relu.bf16 h0, h1, h2, h3", {0xbf80, 0x3f80, 0}, 0},
      {"testp.normal.f32 p0, r1", {Minus}, 1},
  });
}

TEST(SimInstruction, Comparison) {
  check({
      {"setp.ne.f32 p0, r1, r2", {NaN, One}, 0},
      {"setp.neu.f32 p0, r1, r2", {NaN, One}, 1},
      {"setp.eq.ftz.f32 p0, r1, r2", {1, Minus}, 1},
      {"setp.lt.and.s32 p4|p0, r1, r2, !p3", {2, 1, 0}, 1},
      {"setp.hi.u16 p0, h1, h2", {0x8000, 1}, 1},
      {"set.lt.f32.s32 r0, r1, r2", {Minus, 0}, One},
      {"set.gt.u32.f16x2 r0, r1, r2", {0x3c000000, 0x00003c00}, 0xffff0000},
      {"slct.b32.f32 r0, r1, r2, r3", {1, 2, Minus}, 1},
      {"slct.b32.f32 r0, r1, r2, r3", {1, 2, NaN}, 2},
  });
}

TEST(SimInstruction, Conversion) {
  check({
      {"cvt.s8.u32 r0, r1", {0x180}, 0xffffff80},
      {"cvt.sat.u8.s32 r0, r1", {0xffffffff}, 0},
      {"cvt.sat.s32.u64 r0, d1", {Ones}, 0x7fffffff},
      {"cvt.rni.s32.f32 r0, r1", {0x40200000}, 2},
      {"cvt.rzi.u16.f32 h0, r1", {Inf}, 0xffff},
      {"cvt.rmi.u32.f32 r0, r1", {Minus | 1}, 0},
      {"cvt.rzi.s32.f32 r0, r1", {NaN}, 0},
      {"cvt.rzi.u64.f32 d0, r1", {NaN}, 0x8000000000000000},
      {"cvt.rzi.s32.f64 r0, d1", {Ones}, Minus},
      {"cvt.rpi.f32.f32 r0, r1", {0xbf000000}, Minus},
      {"cvt.rz.f32.u32 r0, r1", {0xffffffff}, 0x4f7fffff},
      {"cvt.rn.f16.f64 h0, d1", {0x3ff0020000000001}, 0x3c01},
      {"cvt.f64.f32 d0, r1", {0xff800001}, 0xfff8000020000000},
      {"cvt.f32.f16 r0, h1", {0xfe01}, NaN},
      {"cvt.rp.ftz.f16.f32 h0, r1", {1}, 1},
      {"cvt.rn.satfinite.f16x2.f32 r0, r1, r2", {Inf, One}, 0x7bff3c00},
      {"cvt.rs.bf16x2.f32 r0, r1, r1, r2",
       {0x3f804000, 0xc000bfff},
       0x3f813f80},
      {"cvt.rna.tf32.f32 r0, r1", {One | 0x1000}, One | 0x2000},
      {"cvt.rna.tf32.f32 r0, r1", {Inf + 1}, Inf},
      {"cvt.rn.tf32.f32 r0, r1", {Inf + 1}, 0x7fffe000},
      {"cvt.rn.satfinite.e4m3x2.f32 h0, r1, r2", {Minus | Inf, NaN}, 0xfe7f},
      {"cvt.rn.satfinite.e2m1x2.f32 c0, r1, r2", {NaN, Minus | One}, 0x7a},
      {"cvt.rn.f16x2.e3m2x2 r0, h1", {0x1f2c}, 0x4f00bc00},
      {"cvt.rp.ue8m0x2.f32 h0, r1, r2", {One + 1, One}, 0x807f},
      {"cvt.rn.bf16x2.ue8m0x2 r0, h1", {0xff00}, 0x7fff0040},
      {"cvt.pack.sat.s8.s32.b32 r0, r1, r2, r3",
       {300, Minus, 0x1234},
       0x12347f80},
  });
}

TEST(SimInstruction, Video) {
  check({
      {"vadd.s32.u32.s32.sat r0.b1, r1.b0, r2.h1, r3",
       {200, 0xffff0000, 1},
       0x7f01},
      {"vsub.u32.u32.u32.sat.add r0, r1, r2, r3", {1, 2, 5}, 5},
      {"vshl.u32.u32.u32.sat.clamp r0, r1, r2", {0x41, 28}, 0x10000000},
      {"vshr.s32.s32.u32.clamp r0, r1, r2", {Minus, 40}, 0xffffffff},
      {"vmad.s32.u32.u32.sat r0, -r1, r2, r3", {0x7fffffff, 2, 0}, Minus},
      {"vmad.u32.u32.u32.po.shr7 r0, r1, r2, r3", {16, 15, 15}, 2},
      {"vavrg2.s32.s32.s32 r0, r1, r2, r3",
       {0xffff0001, 0xfffe0002, 0},
       0xfffe0002},
      {"vabsdiff4.u32.u32.u32.add r0, r1, r2, r3",
       {0x01020304, 0x04030201, 1},
       9},
      {"vset4.u32.u32.lt r0.b20, r1, r2, r3",
       {0, 0x00000001, 0xaabbccdd},
       0xaa00cc01},
  });
}

TEST(SimInstruction, ReservedSharedMemoryIsApartFromVariables) {
  check({{"mov.u32 r3, %reserved_smem_offset_0; st.shared.u32 [r3], r1;"
          "st.shared.u32 [words], r2; ld.shared.u32 r0, [r3]",
          {1, 2},
          1}});
}

TEST(SimInstruction, Atomics) {
  check({
      {"st.u32 [global], r1; red.inc.u32 [global], r2; ld.u32 r0, [global]",
       {4, 5},
       5},
      {"red.dec.u32 [global], r1; ld.u32 r0, [global]", {9}, 9},
      {"red.add.f32 [global], r1; ld.u32 r0, [global]", {1}, 0},
      {"red.shared.add.f32 [own], r1; ld.shared.u32 r0, [own]", {1}, 1},
      {".reg .b128 q<3>; mov.b128 q0, {d3, d3}; mov.b128 q1, {d1, d2};"
       "atom.cas.b128 q2, [global], q0, q1; ld.u64 d0, [global+8]",
       {1, 2, 0},
       2},
  });
}

} // namespace
