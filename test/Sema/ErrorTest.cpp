//===- ErrorTest.cpp - What Sema refuses, and how it says so --------------===//

#include "Checked.h"

using testing::HasSubstr;

namespace ptx2ir::ptx {

using Cases = std::initializer_list<std::pair<const char *, const char *>>;

static void expectOneError(const std::string &Text, const char *Message) {
  Checked C{Text};
  EXPECT_FALSE(C.M) << Text;
  EXPECT_EQ(C.Diags.errorCount(), 1U) << C.Messages;
  EXPECT_THAT(C.Messages, HasSubstr(Message));
}

static void expectInKernel(Cases List) {
  for (auto [Body, Message] : List)
    expectOneError(inKernel(Body), Message);
}

static void expectInModule(Cases List) {
  for (auto [Text, Message] : List)
    expectOneError(Text, Message);
}

TEST(Errors, InstructionNames) {
  expectInKernel({
      {"mvo.b32 r1, 0;",
       "t.ptx:3:1: error: unknown instruction 'mvo.b32'; did you mean 'mov'?"},
      {"mbarrier.inti.b64 [d], 1;", "did you mean 'mbarrier.init'?"},
      {"frobnicate;", "unknown instruction 'frobnicate'\n"},
      {"ld.gobal.b32 r1, [d];", "3:3: error: '.gobal' is not a supported "
                                "modifier of 'ld'; did you mean '.global'?"},
      {"add.b32 r1, r1, 1;", "'.b32' is not a supported modifier of 'add'\n"},
      {"mul.s32 r1, r1, 1;", "needs .hi, .lo or .wide"},
      {"add.ftz.f64 d, d, d;", "valid only without .ftz"},
      {"add.rn.rn.f32 f, f, f;", "valid only without .rn"},
      {"cvt.rn.s32.f32 r1, f;", "not a supported form of 'cvt'"},
  });
}

TEST(Errors, RefusedByName) {
  expectInKernel({
      {"multimem.st.b32 [d], r1;",
       "'multimem.st.b32': memory shared by several"},
  });
  expectInModule({
      {".entry k() .blocksareclusters {}", "is not a supported directive"},
      {".global .texref t[2];", "arrays of references are not supported"},
      {".global .texref t = {num_samples = 2};", "'num_samples' is not"},
      {".global .samplerref s = {addr_mode_0 = clamp_ogl};", "this value of"},
      {".version 8.0 .target sm_80 .address_size 32",
       "'.address_size 32' is not"},
      {".version 1.4 .target sm_9", "the target 'sm_9' is not"},
  });
}

TEST(Errors, Operands) {
  expectInKernel({
      {"add.s32 r1, r2;", "takes 3 operands, not 2"},
      {"bar.sync;", "takes 1 to 2 operands, not 0"},
      {"add.s32 r1, r10, r10;", "3:13: error: 'r10' is not declared"},
      {"add.s32 r1, d, 1;",
       "'d' is a .b64 register, but this operand has the type .s32"},
      {"neg.f32 f, u;", "'u' is a .u32 register"},
      {"@r1 ret;", "has the type .pred"},
      {"@1 ret;", "a guard must be"},
      {"mov.f32 f, 1;", "an integer constant cannot be used as .f32"},
      {"mov.s32 r1, 1 / 0;", "division by zero"},
      {"mov.f32 f, 2.0 * 2;", "cannot mix"},
      {"mov.b32 1, r1;", "expected a register to write to"},
      {"mov.b32 r1, _;", "only be a destination"},
      {"mov.b32 r1, -r2;", "expected a register or a constant"},
      {"mov.b32 r1, !r2;", "expected a register or a constant"},
      {"mov.b32 r1|p, 0;", "expected a register to write to"},
      {"mov.b32 %tid.x, 0;", "read-only"},
      {"mov.b32 r1, v.z;", "'v' has no element '.z'"},
      {"mov.u16 h, g;", "the address of 'g' cannot be used as .u16"},
      {"elect.sync r1, -1;", "expected two destinations"},
      {"ld.v4.b32 v, [d];", "expected a vector of 4"},
      {"ld.b32 r1, d;", "expected an address"},
      {"ld.global.b32 r1, [h];", "has the type .u64"},
      {"ld.global.b32 r1, [s];", "'s' is in .shared, not in .global"},
      {"ld.global.b32 r1, g[%tid.x];", "an index must be"},
      {"ld.shared.b32 r1, g[r1];", "is in .global, not in .shared"},
      {"mov.b32 r1, %perctamemorysize;", "for each block is not supported"},
      {"cvt.rn.ue5m3x2.f32 r1, r1, r1;", "needs .satfinite"},
      {"cvta.global.u64 d, s;", "does not convert from"},
      {"st.param.u64 [in], d;", "cannot write to a kernel parameter"},
      {"tex.3d.v4.f32.f32 {f, f, f, f}, [d, {f, f, f, f}], f;",
       "takes 2 to 3 operands"},
      {"tex.2dms.v4.f32.s32 {f, f, f, f}, [d, {0, 0, 0, 0}];", "multi-sample"},
      {"bar.sync 16;", "the barrier must be less than 16"},
      {"lop3.b32 r1, r1, r1, r1, r1;", "must be a constant"},
      {"discard.L2 [d], 64;", "the size must be 128"},
      {"vadd2.u32.u32.u32 r0.h01, r1, r2, r3;", "not a selector"},
      {"vadd.u32.u32.u32 r0, r1, r2, r3;", "needs a selector"},
      {"vmad.s32.s32.s32 r0, -r1, r2, -r3;", "cannot negate both"},
  });
}

TEST(Errors, NarrowAddressesAreNamedOnce) {
  const char *Cause = "32-bit addresses are not supported; compile for 64";
  expectInKernel({
      {"mov.u32 r1, g; ld.global.b32 r1, [r1]; st.b32 [r2+4], r1;", Cause},
      {"ld.b32 r1, [r2];", Cause},
      {"mov.u32 r1, id;", Cause},
      {"cvta.to.global.u32 r1, r2;", Cause},
  });
}

TEST(Errors, ParametersOfNoSize) {
  const char *Place = "only the last parameter of a .func can have no size";
  expectInModule({
      {".entry k(.param .b8 x[]) {}", Place},
      {".func f(.param .b8 x[], .param .b8 y) {}", Place},
      {".func (.param .b8 x[]) f() {}", Place},
      {".func f(.param .b8 x[]); .entry k() { call f, (1); }",
       "expected a .param variable"},
      {".func f(.param .b8 x[]); .entry k(.param .b8 y) { call f, (y); }",
       "a kernel's parameter cannot be passed"},
      {".func g(.param .b8 y[0]); .func f(.param .b8 x[]) { call g, (x); }",
       "'x' has no size"},
  });
}

TEST(Errors, ControlFlow) {
  expectInKernel({
      {"{ L: } bra L;", "'L' is not declared"},
      {"bra r1;", "'r1' is not a label"},
      {"L: L:", "already declared"},
      {"T: .branchtargets L<4000000000>; L0: brx.idx r1, T;",
       "'L1' is not declared"},
      {"call k, (d);", "a kernel cannot be called"},
      {"call (r1), id;", "has 1 parameter, not 0"},
      {".param .b64 a; call (r1), id, (a);",
       "'a' has 8 bytes, but the callee's has 4"},
      {"call (r1), id, r2;", "a direct call ends with"},
      {"call d;", "needs a prototype"},
      {"call;", "expected 'call"},
  });
}

TEST(Errors, Declarations) {
  expectInModule({
      {".global .u33 a;", "unknown type '.u33'"},
      {".global .b8 a; .global .b8 a;", "defined twice"},
      {".global .b8 a[2] = {1, 2, 3};", "too many values"},
      {".global .b8 a[];", "expected the size"},
      {".global .align 3 .b8 a;", "power of two"},
      {".shared .b8 a = 1;", "only .global and .const"},
      {".shared .b8 a; .global .u64 p = a;", "can name only"},
      {".global .u64 p = nothing;", "'nothing' is not declared"},
      {".global .u8 p = 0xF0(p);", "one whole byte"},
      {".entry k() .maxntid 0 {}", "positive"},
      {".entry k() .fast {}", "'.fast' is not a supported directive"},
      {".func a(); .alias a, a;", "is not a .func with a body"},
      {".extern .func free(); .entry k() { call free; }", "as the PTX ABI"},
  });
}

TEST(Errors, Limits) {
  expectInModule({
      {".global .b64 a[1 << 40][1 << 40];", "limit of 4096 MiB"},
      {".shared .b8 a[-1];", "limit of 16 MiB"},
      {".global .b8 a[2][1 << 30] = {{}, {1}};",
       "initializers exceed the limit"},
      {".global .b8 a[1 << 30] = {1};", "initializers exceed the limit"},
      {".global .b8 a<4000000000>;", "variables exceeds the limit"},
      {".entry k() { .reg .b8 r<4000000000>; }", "registers exceeds the limit"},
  });
}

TEST(Errors, SyntaxAndMeaningInOneRun) {
  Checked C{inKernel("mov.b32 r1, ;\nadd.s32 r1, r1;\nbra Nowhere;")};
  EXPECT_EQ(C.Diags.errorCount(), 3U) << C.Messages;
}

} // namespace ptx2ir::ptx
