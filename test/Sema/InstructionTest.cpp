//===- InstructionTest.cpp - What checked instructions hold ---------------===//

#include "Checked.h"

namespace ptx2ir::ptx {

TEST(Instruction, DecodesItsNameInAnyOrder) {
  Checked C{
      inKernel("@!p ld.v2.acquire.s16.shared::cta.gpu {r1, _}, [r2+-8];")};
  ASSERT_TRUE(C.M) << C.Messages;
  const Instruction &I = C[0];
  EXPECT_EQ(I.Op, Opcode::Ld);
  EXPECT_TRUE(I.Guard->Negated);
  EXPECT_EQ(I.modifier(ModifierGroup::Order), Modifier::Acquire);
  EXPECT_EQ(I.modifier(ModifierGroup::Scope), Modifier::Gpu);
  EXPECT_EQ(I.VectorWidth, 2);
  EXPECT_EQ(I.operand(0).Elements[0].Ty, Type::S16);
  EXPECT_EQ(I.operand(0).Elements[1].Kind, OperandKind::Sink);
  EXPECT_EQ(I.operand(1).Space, StateSpace::Shared);
  EXPECT_EQ(I.operand(1).Offset, -8);
  EXPECT_EQ(I.operand(1).base().Ty, Type::U32);
  EXPECT_FALSE(I.operand(2).isPresent());
}

TEST(Instruction, GivesEachOperandItsTypeAndPlace) {
  Checked C{inKernel("mad.wide.s32 d, r1, -1, -1;"
                     "bar.red.popc.u32 r1, 2, !p;"
                     "setp.lt.f32 _|q, f, 0.5;"
                     "mov.b64 {r1, r2}, d;"
                     "mov.b64 d, v;")};
  ASSERT_TRUE(C.M) << C.Messages;
  EXPECT_EQ(C[0].operand(0).Ty, Type::S64);
  EXPECT_EQ(C[0].operand(2).Bits, UINT32_MAX);
  EXPECT_EQ(C[0].operand(3).Bits, UINT64_MAX);
  EXPECT_FALSE(C[1].operand(2).isPresent());
  EXPECT_TRUE(C[1].operand(3).Negated);
  EXPECT_EQ(C.nameOf(*C[2].SecondDestination), "q");
  EXPECT_EQ(C[3].operand(0).Ty, Type::B32);
  EXPECT_EQ(C.nameOf(C[4].operand(1).Elements[1]), "v.y");
}

TEST(Instruction, EvaluatesConstants) {
  struct {
    const char *Move, *Text;
    uint64_t Bits;
  } Cases[] = {{"s64 d", "-7 / 2", uint64_t(-3)},
               {"s64 d", "-8 / 2U", 0x7FFFFFFFFFFFFFFC},
               {"s64 d", "-7 % 5", 4},
               {"s64 d", "~0 >> 60", 15},
               {"s64 d", "(.s64)~0 >> 60", UINT64_MAX},
               {"s64 d", "(-1 < 1) + 2 * (-1 < 1U)", 1},
               {"s64 d", "(.s64)0x8000000000000000 / -1", 1ULL << 63},
               {"s64 d", "!5 + (3 && 4) + (1.5 > 2.0 ? 7 : WARP_SZ)", 33},
               {"b16 h", "0x12345", 0x2345},
               {"pred p", "256", 1},
               {"f32 f", "0f7FA00001", 0x7FA00001},
               {"f32 f", "-0.0", 0x80000000},
               {"f32 f", "0.1", 0x3DCCCCCD},
               {"f64 d", "1.5 * 4.0 - 0.25", 0x4017000000000000},
               // The rest are what ptxas 13.0 gives.
               {"f64 d", "0f3F800000", 0x3F800000},
               {"s64 d", "1 << 65", 2},
               {"s64 d", "-1 % -2 - 5 >> 60", 15},
               {"s64 d", "(1 ? -1 : 0U) >> 60", UINT64_MAX}};
  for (auto [Move, Text, Bits] : Cases) {
    Checked C{inKernel(std::string("mov.") + Move + ", " + Text + ";")};
    ASSERT_TRUE(C.M) << C.Messages;
    EXPECT_EQ(C[0].operand(1).Bits, Bits) << Text;
  }
}

TEST(Instruction, ResolvesSymbols) {
  Checked C{inKernel("mov.u64 d, g + 8 - 2; mov.u64 d, g[3]; mov.u64 d, id;"
                     "mov.b32 r1, %envreg17; mov.v4.u32 {r0,r1,r2,r3}, %ntid;"
                     "ld.u32 r1, g[1]; ld.shared.u32 r1, [16];")};
  ASSERT_TRUE(C.M) << C.Messages;
  EXPECT_EQ(C[0].operand(1).Var->Name, "g");
  EXPECT_EQ(C[0].operand(1).Offset, 6);
  EXPECT_EQ(C[1].operand(1).Offset, 12);
  EXPECT_TRUE(C[2].operand(1).Func->IsAddressTaken);
  EXPECT_EQ(C[3].operand(1).Special, SpecialRegister::Envreg);
  EXPECT_EQ(C[3].operand(1).Index, 17);
  EXPECT_EQ(C[4].operand(1).Elements[2].Special, SpecialRegister::NtidZ);
  EXPECT_EQ(C[4].operand(1).Elements[3].Kind, OperandKind::Immediate);
  EXPECT_EQ(C[5].operand(1).Offset, 4);
  EXPECT_EQ(C[5].operand(1).base().Offset, 0);
  EXPECT_EQ(C[6].operand(1).Offset, 16);
}

TEST(Instruction, AddsARegistersOffsetBeforehand) {
  Checked C{inKernel("L: st.u32 [d], r1-1; bra L;")};
  ASSERT_TRUE(C.M) << C.Messages;
  EXPECT_EQ(C[0].Op, Opcode::Add);
  EXPECT_EQ(C[0].operand(2).Bits, UINT32_MAX);
  EXPECT_NE(C[0].operand(0).Reg, C[0].operand(1).Reg);
  EXPECT_EQ(C[1].operand(1).Reg, C[0].operand(0).Reg);
  EXPECT_EQ(C[2].operand(0).Target, 0U);
}

TEST(Instruction, FillsInVideoSelectors) {
  Checked C{inKernel("vadd4.u32.u32.u32 r0.b31, r1.b0527, r2, r3;"
                     "vmad.s32.s32.s32 r0, -r1.h1, r2, r3;")};
  ASSERT_TRUE(C.M) << C.Messages;
  auto Lanes = [](const Operand &Op) {
    return std::vector<int>(Op.Select.Index.begin(),
                            Op.Select.Index.begin() + Op.Select.Count);
  };
  EXPECT_EQ(Lanes(C[0].operand(0)), (std::vector{1, 3}));
  EXPECT_EQ(Lanes(C[0].operand(1)), (std::vector{7, 2, 5, 0}));
  EXPECT_EQ(Lanes(C[0].operand(2)), (std::vector{4, 5, 6, 7}));
  EXPECT_TRUE(C[1].operand(1).Negated);
  EXPECT_EQ(C[1].operand(1).Select.Bits, 16);
  EXPECT_EQ(C[1].operand(2).Select.Count, 0);
}

TEST(Instruction, KeepsScopesApart) {
  Checked C{inKernel(
      "L: mov.b32 r1, 0;"
      "{ mov.b32 r1, 1; .reg .b32 r1; mov.b32 r1, 2; bra L; L: bra End; }"
      "T: .branchtargets L, End; brx.idx r1, T; ret; End:")};
  ASSERT_TRUE(C.M) << C.Messages;
  EXPECT_EQ(C[0].operand(0).Reg, C[1].operand(0).Reg);
  EXPECT_NE(C[0].operand(0).Reg, C[2].operand(0).Reg);
  EXPECT_EQ(C.kernel().Registers.size(), 2U) << "only those in use";
  EXPECT_EQ(C[3].operand(0).Target, 4U);
  EXPECT_EQ(C[4].operand(0).Target, 7U);
  EXPECT_EQ(C[5].operand(1).Elements[0].Target, 0U);
  EXPECT_EQ(C[5].operand(1).Elements[1].Target, 7U);
  EXPECT_EQ(C[7].Op, Opcode::Ret);
}

TEST(Instruction, PairsArgumentsWithParameters) {
  Checked C{".func two(.reg .v2 .b32 x) {} .global .u64 table[] = {id};" +
            inKernel(".param .b32 a; P: .callprototype _ (.param .b8 _[4]);"
                     "call (r1), id, (a); call two, (v); call d, (a), P;"
                     "call.uni (a), d, (7), table;")};
  ASSERT_TRUE(C.M) << C.Messages;
  EXPECT_TRUE(C[0].operand(0).Elements[0].IsDestination);
  EXPECT_EQ(C[0].operand(2).Elements[0].Var->Role, VariableRole::CallArgument);
  EXPECT_EQ(C[1].Prototype->Parameters.size(), 2U);
  EXPECT_EQ(C[1].operand(2).Elements.size(), 2U);
  EXPECT_TRUE(C[2].Prototype->Parameters[0].IsArray);
  EXPECT_EQ(C[3].Prototype, C[0].Prototype);
  EXPECT_EQ(C[3].operand(2).Elements[0].Bits, 7U);
}

TEST(Instruction, CarriesSourcePositions) {
  Checked C{inKernel("exit; .loc 7 12 3\n exit;") +
            ".file 2 \"a\" .file 7 \"b\""};
  ASSERT_TRUE(C.M) << C.Messages;
  EXPECT_EQ(C[0].Position.Line, 0U);
  EXPECT_EQ(C[1].Position.Line, 12U);
  EXPECT_EQ(C.M->Files[C[1].Position.File], "b");
}

TEST(Instruction, CarriesTheCallsThatWereInlined) {
  Checked C{inKernel(R"(.loc 1 30 1
      .loc 1 20 1, function_name f, inlined_at 1 30 1
      .loc 1 10 1, function_name g, inlined_at 1 20 1
      exit;
      .loc 1 20 1
      .loc 1 10 1, function_name g, inlined_at 1 20 1
      exit;)") +
            ".file 1 \"a\""};
  ASSERT_TRUE(C.M) << C.Messages;
  auto Lines = [](const Instruction &I) {
    std::vector<unsigned> Result;
    for (const SourcePosition *P = &I.Position; P; P = P->InlinedAt)
      Result.push_back(P->Line);
    return Result;
  };
  EXPECT_THAT(Lines(C[0]), testing::ElementsAre(10, 20, 30));
  EXPECT_THAT(Lines(C[1]), testing::ElementsAre(10, 20));
}

TEST(Operands, ALongSumIsNotNesting) {
  std::string Terms;
  for (unsigned I = 0; I != 100'000; ++I)
    Terms += "+2*2-1";
  Checked C{inKernel("mov.u32 r1, 5" + Terms + "; ld.global.b32 r1, [1" +
                     Terms + "+g" + Terms + "];")};
  ASSERT_TRUE(C.M) << C.Messages.substr(0, 200);
  EXPECT_EQ(C[0].operand(1).Bits, 300'005U);
  EXPECT_EQ(C[1].operand(1).Offset, 600'001);
  EXPECT_THAT(Checked{inKernel("mov.b32 1" + Terms + ", r1;")}.Messages,
              testing::StartsWith("t.ptx:3:9: error: expected a register"));
}

} // namespace ptx2ir::ptx
