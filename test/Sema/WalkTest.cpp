//===- WalkTest.cpp - Blocks, registers and the listing -------------------===//

#include "ptx2ir/Sema/Walk.h"
#include "Checked.h"
#include "ptx2ir/Sema/Printer.h"

#include "llvm/ADT/PostOrderIterator.h"

using namespace ptx2ir::ptx;
using testing::ElementsAre;

/// Such as "1 top: 2 instructions -> 2 1".
static std::vector<std::string> describe(const ControlFlowGraph &Graph) {
  std::vector<std::string> Lines;
  for (const BasicBlock &B : Graph) {
    llvm::raw_string_ostream OS(Lines.emplace_back());
    OS << B.Id << ' ' << B.Name << ": " << B.Instructions.size() << " ->";
    for (const BasicBlock *To : B.Successors) {
      OS << ' ' << To->Id;
      EXPECT_EQ(llvm::count(To->Predecessors, &B), 1);
    }
  }
  return Lines;
}

TEST(Walk, BlocksFollowBranchesAndNotGuards) {
  Checked C{inKernel(R"(
      mov.b32 r0, 0;
    top: again:
      @q add.s32 r0, r0, 1;
    unused:
      call (r1), id, (r0);
      @p bra again;
      @q bra next;
    next:
      table: .branchtargets top, done, top;
      brx.idx r0, table;
      trap;
    done:
      @p exit;)")};
  ASSERT_TRUE(C.M) << C.Messages;
  ControlFlowGraph Graph(C.kernel());
  EXPECT_THAT(describe(Graph),
              ElementsAre("0 : 1 -> 1", "1 top: 3 -> 2 1", "2 : 1 -> 3",
                          "3 next: 1 -> 1 5", "4 : 1 ->", "5 done: 1 -> 6",
                          "6 : 1 ->"));
  EXPECT_EQ(Graph.blockOf(3).Id, 1U);
  EXPECT_EQ(Graph.blockOf(4).Id, 2U);
  auto Reached = llvm::post_order(&Graph[0]);
  EXPECT_EQ(std::distance(Reached.begin(), Reached.end()), 6);
  EXPECT_EQ(ControlFlowGraph(C.kernel(), /*CallsEndBlocks=*/true).size(), 8U);
  EXPECT_EQ(ControlFlowGraph(Function()).size(), 0U);
}

TEST(Walk, InstructionsKnowTheirTextAndRegisters) {
  Checked C{inKernel("@!q setp.lt.s32 p|q, /* ; */ r1,\n r2 ;")};
  ASSERT_TRUE(C.M) << C.Messages;
  EXPECT_EQ(C[0].Text, "@!q setp.lt.s32 p|q, /* ; */ r1,\n r2");
  EXPECT_EQ(C[1].Text, "");
  auto Names = [&](const RegisterList &List) {
    std::string Text;
    for (RegisterId Reg : List)
      Text += C.kernel().Registers[Reg].Name + " ";
    return Text;
  };
  EXPECT_EQ(Names(getReadRegisters(C[0], C.kernel())), "q r1 r2 ");
  EXPECT_EQ(Names(getWrittenRegisters(C[0])), "p q ");
}

TEST(Walk, PrintsEachKindOfOperand) {
  for (auto [Written, Printed] : {
           std::pair("@!q setp.lt.s32 p|q, r1, 1-4",
                     "@!q setp.lt.s32 p|q, r1, -3"),
           {"mov.f32 f, 1.0", "mov.f32 f, 0x3f800000"},
           {"mov.u32 u, %envreg3", "mov.u32 u, %envreg3"},
           {"mov.u64 d, g+8", "mov.u64 d, g+8"},
           {"mov.b64 {_, r1}, d", "mov.b64 {_, r1}, d"},
           {"ld.global.v2.b32 v, [d+-8]", "ld.global.v2.b32 {v.x, v.y}, [d-8]"},
           {"call (r1), id, (7)", "call (r1), id, (7)"},
           {"vadd2.u32.u32.u32 r0, r1.h01, r2, r3",
            "vadd2.u32.u32.u32 r0.h10, r1.h01, r2.h32, r3"},
           {"sust.b.1d.v2.b32.trap [d, {r0}], {r1, r2}",
            "sust.b.1d.v2.b32.trap [d, {r0}], {r1, r2}"},
       }) {
    Checked C{inKernel(std::string(Written) + ";")};
    ASSERT_TRUE(C.M) << C.Messages;
    std::string Text;
    llvm::raw_string_ostream OS(Text);
    print(OS, C[0], C.kernel());
    EXPECT_EQ(Text, Printed);
  }
}

TEST(Walk, PrintsAModule) {
  Checked C{".const .u16 c[3] = {1, 0x203}; .entry k(.param .f32 x[2]) {"
            ".reg .b32 r; .local .u32 l; top: ld.const.u16 r, [c]; bra top;"
            "{ .reg .b32 r; mov.b32 r, 1; } }"};
  ASSERT_TRUE(C.M) << C.Messages;
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  print(OS, *C.M);
  EXPECT_EQ(Text, R"(.version 8.5
.target sm_90
.const .align 2 .b8 c[6] = 01000302;

.entry k(.param .b8 x[8])
{
  .reg .b32 r#0;
  .reg .b32 r#1;
  .local .align 4 .b8 l[4];
top:
  ld.const.u16 r#0, [c];
  bra top;
  mov.b32 r#1, 1;
  ret;
}
)");
}
