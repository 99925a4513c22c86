//===- WgmmaTest.cpp - wgmma against a plain matrix product ---------------===//

#include "PlainProduct.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

#include <set>

using llvm::formatv;
using llvm::seq;
using namespace ptx2ir;
using namespace ptx2ir::ptx;
using namespace ptx2ir::test;

namespace {

bool hasAInRegisters(const Form &F) {
  return F.Operands[1].Kind == OperandKind::Vector;
}

ProductShape shapeOf(const Form &F) {
  return {F.Types[0], F.Types[1], F.Types[2],
          64,         F.Shape.N,  F.has(Modifier::Sp)};
}

Form findForm(const ProductShape &S, bool AInRegisters = false) {
  for (const Form &F : findForms(
           formatv("wgmma.mma_async{0}.sync.aligned.m64n{1}k{2}.{3}.{4}.{5}",
                   S.IsSparse ? ".sp" : "", S.N, S.depth(), spelling(S.D),
                   spelling(S.A), spelling(S.B))
               .str()))
    if (hasAInRegisters(F) == AInRegisters)
      return F;
  llvm_unreachable("there is no such form");
}

/// A thread has its sums, then four words of A, and then its metadata.
std::string writeCode(const Form &F, const PlainProduct &P, TileLayout OfA,
                      TileLayout OfB, unsigned Selector) {
  unsigned Sums = F.Operands[0].Count;
  std::string Product =
      printInstruction(F, [&](unsigned Index, unsigned Element) {
        auto Register = [](unsigned N) { return "%x" + std::to_string(N); };
        const std::string Operands[] = {
            Register(Element),
            hasAInRegisters(F) ? Register(Sums + Element) : "%a",
            "%b",
            Register(Sums + 4),
            std::to_string(Selector),
            "%p",
            P.NegatesA ? "-1" : "1",
            P.NegatesB ? "-1" : "1",
            OfA.IsTransposed ? "1" : "0",
            OfB.IsTransposed ? "1" : "0"};
        return Operands[Index];
      });
  return loadRegisters(Sums + 5) +
         "ld.global.u64 %wide, [%arguments+16]; setp.ne.u64 %p, %wide, 0;\n"
         "wgmma.fence.sync.aligned;\n" +
         Product +
         "\nwgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned "
         "0;\n" +
         storeRegisters(Sums);
}

class Wgmma : public BlockCaseTest {
protected:
  BlockCase &add(const Form &F, const PlainProduct &P, bool Solves = true,
                 TileLayout OfA = {}, TileLayout OfB = {},
                 unsigned Selector = 0);
  void addVaried(const Form &F, Values Kind, unsigned Count);
  std::vector<Form> narrowForms();
};

BlockCase &Wgmma::add(const Form &F, const PlainProduct &P, bool Solves,
                      TileLayout OfA, TileLayout OfB, unsigned Selector) {
  BlockCase &Case = Cases.emplace_back();
  unsigned Bits = P.Shape.bits();
  Case.Code = writeCode(F, P, OfA, OfB, Selector);
  Case.Arguments = {Case.addTile(P.A, Bits, 128 / Bits, OfA, R),
                    Case.addTile(P.B, Bits, 128 / Bits, OfB, R), P.AddsC};
  Case.Name = formatv("{0}, A {1:x} (transposed: {2}, in registers: {3}), "
                      "B {4:x} (transposed: {5})",
                      F.Name, Case.Arguments[0], OfA.IsTransposed,
                      hasAInRegisters(F), Case.Arguments[1], OfB.IsTransposed);
  Table D = Solves ? P.solve() : P.C;
  for (unsigned Thread : seq(CaseThreads)) {
    Words &In = Case.In[Thread] = P.fragmentOfSums(P.C, Thread);
    llvm::append_range(In, P.fragmentOfA(Thread));
    In.push_back(P.Shape.IsSparse ? P.metadataOf(Thread, Selector) : 0);
    Case.Expected[Thread] = P.fragmentOfSums(D, Thread);
  }
  return Case;
}

/// Cases with one choice of the constant operands, and a swizzle each.
void Wgmma::addVaried(const Form &F, Values Kind, unsigned Count) {
  ProductShape Shape = shapeOf(F);
  bool IsFloat = isFloat(Shape.A), IsHalf = Shape.bits() == 16;
  bool NegatesA = IsFloat && R() % 2, NegatesB = IsFloat && R() % 2;
  bool TransposesA = IsHalf && !hasAInRegisters(F) && R() % 2;
  bool TransposesB = IsHalf && R() % 2;
  unsigned Selector = Shape.bits() >= 16 ? R() % 2 : 0;
  unsigned TurnOfA = R(), TurnOfB = R();
  for (unsigned Turn : seq(Count)) {
    PlainProduct P(Shape, Kind, R);
    P.NegatesA = NegatesA;
    P.NegatesB = NegatesB;
    P.AddsC = R() % 4;
    P.Saturates = F.has(Modifier::Satfinite);
    add(F, P, Kind != Values::Awkward,
        TileLayout::choose(TurnOfA + Turn, TransposesA, 32),
        TileLayout::choose(TurnOfB + Turn, TransposesB, 32 << Shape.IsSparse),
        Selector);
  }
}

/// Each form with n = 8. Unless all are taken, each has one kind of A.
std::vector<Form> Wgmma::narrowForms() {
  std::vector<Form> Forms;
  llvm::StringSet<> Names;
  forEachForm(Coverage::Distinct, [&](const Form &F) {
    if (F.Op != Opcode::WgmmaMmaAsync)
      return;
    std::string Name = llvm::Regex("m64n[0-9]+").sub("m64n8", F.Name);
    if (!Names.insert(Name).second)
      return;
    std::vector<Form> Both = findForms(Name);
    if (takesEveryForm())
      llvm::append_range(Forms, Both);
    else
      Forms.push_back(Both.at(R() % 2));
  });
  return Forms;
}

TEST_P(Wgmma, EveryType) {
  for (const Form &F : narrowForms())
    addVaried(F, Values::Small, 4);
  check("sm_90a");
}

TEST_P(Wgmma, EveryShape) {
  std::vector<Form> Forms =
      sampleForms(Family::Wgmma, Opcode::WgmmaMmaAsync, 3);
  std::ranges::shuffle(Forms, R);
  std::set<std::pair<unsigned, unsigned>> Shapes;
  for (const Form &F : Forms)
    if (Shapes.emplace(F.Shape.N, F.Shape.K).second || isLongMode())
      addVaried(F, Values::Small, 1);
  addVaried(findForm({Type::F16, Type::F16, Type::F16, 64, 256}), Values::Small,
            2);
  check("sm_90a");
}

TEST_P(Wgmma, EverySwizzleOrderAndBaseOffset) {
  for (bool IsSparse : {false, true}) {
    ProductShape Shape{
        Type::F32, Type::F16, Type::F16, 64, IsSparse ? 24U : 72U, IsSparse};
    Form F = findForm(Shape);
    for (bool TransposesA : {false, true})
      for (unsigned Turn : seq(12)) {
        auto OfA = TileLayout::choose(Turn, TransposesA, 32);
        auto OfB = TileLayout::choose(Turn, !TransposesA, 32 << IsSparse);
        for (TileLayout *Layout : {&OfA, &OfB})
          Layout->BaseOffset = Turn >= 4 && Layout->Span > 16 ? R() % 7 + 1 : 0;
        add(F, {Shape, Values::Small, R}, true, OfA, OfB);
      }
  }
  check("sm_90a");
}

TEST_P(Wgmma, EveryFiniteCode) {
  // With 13 bits, a sum still holds any fp8.
  for (Type Ty : {Type::F16, Type::BF16, Type::TF32, Type::E4M3, Type::E5M2})
    for (bool AInRegisters : {false, true})
      addVaried(findForm({Type::F32, Ty, Ty, 64, 16}, AInRegisters),
                Values::AnyInA, 4);
  check("sm_90a");
}

TEST_P(Wgmma, Rounding) {
  std::vector<RoundingSuite> Suites = getWideSuites();
  Suites.push_back(
      {{Type::F32, Type::E5M2, Type::E5M2},
       {{"13 bits are kept", {{0, {0x1p-6, 0x1p-7}}}, 1, 1 + 0x1p-13},
        {"no more are", repeat(0, 32, 0x1p-7, 0x1p-7), 1, 1},
        {"nor of C", {}, 1 + 0x1p-14, 1},
        {"nor of the sum", {{0, {1, 1}}, {1, {0x1p-6, 0x1p-7}}}, 1, 2},
        {"there is one block", {{0, {-1, 1}}, {31, {0x1p-7, 0x1p-7}}}, 1, 0}}});
  Suites.push_back(
      {{Type::F16, Type::E5M2, Type::E5M2},
       {{"13 bits break a tie",
         {{0, {0x1p-11, 1}}, {1, {0x1p-13, 1}}},
         1,
         1 + 0x1p-10},
        {"no more do", {{0, {0x1p-11, 1}}, {1, {0x1p-14, 1}}}, 1, 1}}});
  for (auto &[Shape, Sums] : Suites)
    for (bool IsSparse : {false, true}) {
      Shape = {Shape.D, Shape.A, Shape.B, 64, 8, IsSparse};
      Form F = findForm(Shape);
      for (const DotProduct &Sum : Sums)
        add(F, {Shape, Sum}).Name = F.Name + ": " + Sum.What;
    }
  check("sm_90a");
}

TEST_P(Wgmma, AwkwardValues) {
  for (const Form &F : narrowForms())
    if (isFloat(F.Types[0]) && (F.Types[1] == F.Types[2] || takesEveryForm()))
      addVaried(F, Values::Awkward, 8);
  compareWithSimulator("sm_90a");
}

/// As in a pipeline, thread 0 alone gives up the tile once it has waited, and
/// does so by overwriting it. The last warp is slow to start.
TEST_P(Wgmma, AWaitCoversTheWholeWarpgroup) {
  ProductShape Shape{Type::F32, Type::F16, Type::F16, 64, 8};
  BlockCase &Case = add(findForm(Shape), {Shape, Values::Small, R});
  Case.Code = R"(
setp.lt.u32 %p, %thread, 96; @%p bra ready; mov.u32 %x0, 0;
dawdle: nanosleep.u32 1; add.u32 %x0, %x0, 1; setp.lt.u32 %p, %x0, 20;
@%p bra dawdle;
ready:
)" + Case.Code +
              R"(
setp.eq.u32 %p, %thread, 0; cvt.u32.u64 %x0, %b; and.b32 %x0, %x0, 0x3fff;
shl.b32 %x0, %x0, 4; @%p st.shared.v4.b32 [%x0], {0, 0, 0, 0};)";
  check("sm_90a");
}

/// Triton asks for such a block if it is given too many stages. The descriptor
/// is for the last tile, but leads to the first.
TEST_P(Wgmma, MemoryBeyondADescriptorsReachIsAFault) {
  constexpr llvm::StringRef Text = R"(
.version 8.1
.target sm_90a
.address_size 64
.extern .shared .align 1024 .b8 tiles[];
.entry k(.param .u64 out) {
  .reg .b64 %tile; .reg .f32 %d<4>;
  mov.u64 %tile, tiles+262144; bfe.u64 %tile, %tile, 4, 14;
  wgmma.fence.sync.aligned;
  wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16
    {%d0, %d1, %d2, %d3}, %tile, %tile, 0, 1, 1, 0, 0;
  wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
})";
  KernelLaunch Launch{
      {1}, {CaseThreads}, 257 << 10, {{KernelArgument::Output, Bytes(4)}}};
  Bytes Output;
  std::string Messages;
  EXPECT_NE(runText(GetParam(), Text, Launch, Output, Messages), Outcome::Done);
  EXPECT_TRUE(llvm::StringRef(Messages).contains("only 256 KiB")) << Messages;
}

INSTANTIATE_BLOCK_CASES(Wgmma);

} // namespace
