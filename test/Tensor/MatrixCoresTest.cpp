//===- MatrixCoresTest.cpp - Relaxed products on AMD's matrix cores -------===//
//
// Every form is checked against a plain product, and the ways in which a kernel
// may pass fragments around against the simulator. All sums are exact.
//
//===----------------------------------------------------------------------===//

#include "Trials.h"

#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

#include <gmock/gmock.h>

using llvm::ArrayRef;
using llvm::formatv;
using llvm::seq;
using llvm::StringRef;
using namespace ptx2ir;
using namespace ptx2ir::ptx;
using namespace ptx2ir::test;

namespace {

constexpr unsigned MaxWarps = 4;

/// What a kernel can tell about the other warp of a wave.
struct Setting {
  const char *Directives, *Before, *After;
  std::vector<unsigned> Warps;
};

const Setting Together = {".reqntid 128", "", "", {4}};
const Setting AnyBlock = {"", "", "", {1, 3}};
/// The odd warps go in one round, and the even ones in the next.
const Setting InTurns = {"",
                         R"(
.reg .b32 %round, %odd; .reg .pred %skips, %again; mov.b32 %round, 0;
next: xor.b32 %odd, %w, %round; and.b32 %odd, %odd, 1;
setp.eq.u32 %skips, %odd, 0; @%skips bra skipped;
)",
                         R"(
skipped: add.u32 %round, %round, 1; setp.lt.u32 %again, %round, 2;
@%again bra next;
)",
                         {3}};

class MatrixCores : public BackendTest {
protected:
  std::string makeKernel(const Setting &S, StringRef Body, size_t Pointers);
  Bytes run(const Configuration &Config, StringRef Text, unsigned Warps,
            ArrayRef<Bytes> Buffers);
  void checkForms(const Setting &S);
  void checkFlows(const Setting &S);

  std::mt19937 R;
};

/// It also checks that no product is left to its routine.
std::string MatrixCores::makeKernel(const Setting &S, StringRef Body,
                                    size_t Pointers) {
  std::string Text = wrapInKernel("sm_90", (S.Before + Body + S.After).str(),
                                  Pointers, S.Directives);
  Diagnostics Diags(llvm::errs());
  std::unique_ptr<ptx::Module> Source = readText(Text, "test.ptx", Diags);
  TargetOptions Options = GetParam().Options.Target;
  Options.Triple = "amdgcn-amd-amdhsa";
  llvm::LLVMContext Context;
  std::unique_ptr<llvm::Module> IR =
      Source ? cantFail(Translator::create(*Source, Options, Diags))
                   .translate({}, Context)
             : nullptr;
  if (!IR)
    ADD_FAILURE() << "it is refused";
  else
    for (const llvm::Function &F : IR->getFunctionDefs())
      EXPECT_THAT(F.getName().str(), testing::Not(testing::HasSubstr("mma")));
  return Text;
}

/// The first of \p Buffers only gives the size of the output.
Bytes MatrixCores::run(const Configuration &Config, StringRef Text,
                       unsigned Warps, ArrayRef<Bytes> Buffers) {
  KernelLaunch Launch{{1}, {Warps * WarpSize}};
  Bytes Output(Buffers.front().size());
  Launch.Arguments.push_back({KernelArgument::Output, Output});
  for (const Bytes &Input : Buffers.drop_front())
    Launch.Arguments.push_back({KernelArgument::Input, Input});
  std::string Messages;
  if (runText(Config, Text, Launch, Output, Messages) != Outcome::Done)
    ADD_FAILURE() << Messages;
  return Output;
}

/// The layouts of a `wmma` only change its loads, so a short run takes a third.
std::vector<Form> chooseForms() {
  std::vector<Form> Chosen;
  unsigned Count = 0;
  forEachForm(Coverage::Distinct, [&](const Form &F) {
    if ((F.Op != Opcode::Mma && F.Op != Opcode::WmmaMma) ||
        F.has(Modifier::Sp) || F.has(Modifier::SpOrderedMetadata) ||
        !llvm::is_contained({Type::F16, Type::BF16, Type::S8, Type::U8},
                            operandTypes(F)[1]))
      return;
    if (F.Op == Opcode::Mma || isLongMode() || Count++ % 3 == 0)
      Chosen.push_back(F);
  });
  return Chosen;
}

/// Several forms share a kernel, and have their buffers one after another.
void MatrixCores::checkForms(const Setting &S) {
  constexpr size_t FormsInKernel = 16, Pointers = 4;
  std::vector<Form> All = chooseForms();
  for (size_t First = 0; First < All.size(); First += FormsInKernel) {
    ArrayRef<Form> Forms = ArrayRef(All).slice(First).take_front(FormsInKernel);
    std::vector<Bytes> Buffers(Pointers), Expected;
    std::string Body;
    for (const Form &F : Forms) {
      Trial T = makeTrial(F, MaxWarps, R);
      Body += "{\n" + T.Body + "}\n";
      for (auto [N, Buffer] : llvm::enumerate(Buffers)) {
        llvm::append_range(Buffer, T.Buffers[N]);
        Body += formatv("add.u64 %p{0}, %p{0}, {1};\n", N, T.Buffers[N].size());
      }
      Expected.push_back(T.Buffers.front());
    }
    std::string Text = makeKernel(S, Body, Pointers);
    for (unsigned Warps : S.Warps) {
      Bytes Output = run(GetParam(), Text, Warps, Buffers);
      auto Next = Output.begin();
      for (auto [F, Sums] : llvm::zip_equal(Forms, Expected)) {
        Bytes Wanted(Sums.begin(),
                     Sums.end() - Sums.size() / MaxWarps * (MaxWarps - Warps));
        Wanted.resize(Sums.size());
        EXPECT_TRUE(sameBytes({Next, Next + Sums.size()}, Wanted))
            << F.Name << " in " << Warps << " warps";
        Next += Sums.size();
      }
    }
  }
}

/// Each warp has 2 KiB of halves at `%mine`, of which `%row` is a lane's line.
/// A flow starts with random `%a` and `%b`, and with sums `%d` of zero.
constexpr StringRef Prelude = R"(
.shared .align 16 .b8 tiles[8192];
.reg .b32 %mine, %row, %n, %t, %trips, %a<8>, %b<8>, %d<16>, %x<8>;
.reg .b16 %h<8>; .reg .pred %p, %isOdd, %isLow;
mov.u32 %mine, tiles; mad.lo.u32 %mine, %w, 2048, %mine;
mad.lo.u32 %row, %lane, 16, %mine;
and.b32 %t, %w, 1; setp.eq.u32 %isOdd, %t, 1; setp.lt.u32 %isLow, %lane, 11;
mov.u32 %trips, %nctaid.x; add.u32 %trips, %trips, 2;
mad.wide.u32 %p1, %i, 64, %p1; mad.wide.u32 %p0, %i, 64, %p0;
)";

/// In these, `@a1` is the four registers from `%a4` on, and `$b1` the two from
/// `%b2` on. MMA and LD are the usual forms.
constexpr std::pair<StringRef, StringRef> Flows[] = {
    {"a loop that fetches ahead, and walks B to and fro", R"(
LD.x4 @a0, [%row]; LD.x4.trans @b0, [%row+512];
loop: LD.x4 @a1, [%row+1024];
MMA @d0, @a0, $b0, @d0; MMA @d1, @a0, $b1, @d1;
MMA @d3, @a1, $b1, @d3; MMA @d2, @a1, $b0, @d2;
add.u32 %n, %n, 1; mad.lo.u32 %t, %n, 512, %row;
LD.x4 @a0, [%t]; LD.x2.trans $b0, [%t]; LD.x2.trans $b1, [%t+256];
setp.lt.u32 %p, %n, %trips; @%p bra loop;)"},
    {"warps that leave a loop at different times", R"(
mov.b32 %d0, 1.0; mov.b32 %d5, 2.0;
loop: mad.lo.u32 %t, %n, 512, %row; LD.x4.trans @a1, [%t]; LD.x4 @b1, [%t];
MMA @d0, @a1, $b2, @d0; MMA @d1, @a1, $b3, @d1; MMA @d2, @a0, $b0, @d2;
add.u32 %n, %n, 1; setp.le.u32 %p, %n, %w; @%p bra loop;)"},
    {"warps that skip different rounds", R"(
loop: add.u32 %t, %n, %w; and.b32 %t, %t, 1; setp.eq.u32 %p, %t, 0;
@%p bra skip;
LD.x4 @b1, [%row]; MMA @d0, @a0, $b2, @d0; MMA @d1, @a0, $b3, @d1;
skip: add.u32 %n, %n, 1; setp.lt.u32 %p, %n, %trips; @%p bra loop;)"},
    {"a product that is all there is to skip", R"(
loop: setp.eq.u32 %p, %n, %w; @%p bra skip;
MMA @d0, @a0, $b0, @d0; MMA @d1, @a0, $b1, @d1;
skip: add.u32 %n, %n, 1; setp.lt.u32 %p, %n, %trips; @%p bra loop;)"},
    {"warps that exit first", R"(
LD.x4 @a0, [%row]; MMA @d0, @a0, $b0, @d0; setp.eq.u32 %p, %w, 1; @%p ret;
MMA @d0, @a0, $b1, @d0; setp.eq.u32 %p, %w, 2; @%p ret;
MMA @d1, @a0, $b2, @d0;)"},
    {"warps on two sides of a branch", R"(
MMA @d0, @a0, $b0, @d0; MMA @d1, @a0, $b1, @d1;
@%isOdd bra odd;
MMA @d0, @a1, $b0, @d0; MMA @d2, @a1, $b2, @d1; bra joined;
odd: MMA @d1, @a0, $b3, @d0;
joined: MMA @d3, @a0, $b3, @d1;)"},
    {"lanes that choose between two fragments", R"(
LD.x4 @a0, [%row]; LD.x4 @x0, [%row+512]; MMA @d0, @a1, $b0, @d0;
@%isLow bra chosen;
st.b32 [%p0], %lane;
mov.b32 %a0, %x0; mov.b32 %a1, %x1; mov.b32 %a2, %x2; mov.b32 %a3, %x3;
mov.b32 %d0, 0; mov.b32 %d1, 0; mov.b32 %d2, 0; mov.b32 %d3, 0;
chosen: MMA @d0, @a0, $b1, @d0;)"},
    {"lanes that leave a loop with different fragments", R"(
LD.x4 @a0, [%row]; LD.x4 @x0, [%row+512]; and.b32 %t, %lane, 3;
loop: setp.ge.u32 %p, %n, %t; @%p bra left;
st.b32 [%p0], %n; add.u32 %n, %n, 1;
mov.b32 %a0, %x0; mov.b32 %a1, %x1; mov.b32 %a2, %x2; mov.b32 %a3, %x3;
bra loop;
left: MMA @d0, @a0, $b1, @d0;)"},
    {"a store between the loads of a pair, and one before their use", R"(
LD.x2 $b0, [%row]; bar.warp.sync -1; st.shared.v4.b32 [%row], @a1;
bar.warp.sync -1; LD.x2 $b1, [%row]; LD.x4 @a1, [%row+512];
bar.warp.sync -1; st.shared.v4.b32 [%row+512], @a0; bar.warp.sync -1;
MMA @d0, @a1, $b0, @d0; MMA @d1, @a1, $b1, @d1;)"},
    {"tiles in any order, from several loads", R"(
LD.x4 @a0, [%row]; LD.x1 {%a4}, [%row+512]; xor.b32 %t, %row, 80;
LD.x2 $b0, [%t+1024]; LD.x2.trans $b1, [%t];
MMA @d0, {%a3, %a0, %a1, %a2}, {%b1, %b0}, @d0;
MMA @d1, {%a4, %b0, %a1, %a1}, {%a2, %a4}, @d1;
MMA @d2, {%a1, %b1, %a3, %b0}, {%b2, %a0}, @d2;
MMA @d3, {%a1, %b1, %a3, %b0}, {%b3, %b2}, @d3;)"},
    {"products that share A but depend on each other", R"(
MMA @d0, @a0, $b0, @d0; MMA @d0, @a1, $b1, @d0; MMA @d1, @a0, $b2, @d1;
MMA @d1, @a1, $b3, @d1; MMA @d2, @a0, $b3, @d1;
cvt.rn.f16x2.f32 %x0, %d9, %d8; cvt.rn.f16x2.f32 %x1, %d11, %d10;
MMA @d3, @a0, $x0, @d3;)"},
    {"sums that are scaled in each round of an outer loop", R"(
outer: mov.b32 %t, 0;
inner: MMA @d0, @a0, $b0, @d0; MMA @d1, @a0, $b1, @d1; MMA @d2, @a1, $b2, @d2;
add.u32 %t, %t, 1; setp.lt.u32 %p, %t, %trips; @%p bra inner;
add.f32 %d1, %d1, %d1; add.f32 %d15, %d15, %d4;
add.u32 %n, %n, 1; setp.lt.u32 %p, %n, %trips; @%p bra outer;)"},
    {"sums of halves that a loop holds one by one", R"(
mov.b16 %h0, 0; mov.b16 %h1, 0; mov.b16 %h2, 0; mov.b16 %h3, 0;
loop: mov.b32 %x0, {%h0, %h1}; mov.b32 %x1, {%h2, %h3};
mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 $x0, @a0, $b0, $x0;
mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 $d1, @a0, $b1, $d1;
mov.b32 {%h0, %h1}, %x0; mov.b32 {%h2, %h3}, %x1;
add.u32 %n, %n, 1; setp.lt.u32 %p, %n, %trips; @%p bra loop;
mov.b32 %d0, {%h3, %h0}; mov.b32 %d1, {%h1, %h2};)"},
    {"pairs of integer products that saturate or wrap", R"(
LD.x4 @a0, [%row]; LD.x4.trans @b0, [%row+512];
mul.lo.u32 %x0, %lane, 1000; sub.u32 %x1, 0x7fffffff, %x0;
add.u32 %x2, 0x80000000, %x0; add.u32 %x3, %x2, %x0;
mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 @d0, @a0, $b0, @x0;
mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 @d1, @a0, $b1, @x0;
mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32 $d4, {%a0}, {%b0}, $x0;
mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32 $d5, {%a0}, {%b1}, $x1;
mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32 @d3, $a1, {%b3}, @x0;)"},
    {"a warp whose factors are NaNs", R"(
@%isOdd mov.b32 %a1, -1; @%isOdd mov.b32 %b0, -1;
MMA @d0, @a0, $b0, @d0;
mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 @d1, $a0, {%b0}, @d1;
@%isOdd ret;)"}};

std::string expandFlow(StringRef Flow) {
  std::string Text;
  while (!Flow.empty()) {
    if (Flow.consume_front("MMA")) {
      Text += "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32";
    } else if (Flow.consume_front("LD")) {
      Text += "ldmatrix.sync.aligned.m8n8.shared.b16";
    } else if ((Flow[0] == '@' || Flow[0] == '$') && Flow[1] != '%') {
      unsigned Count = Flow[0] == '@' ? 4 : 2;
      for (unsigned Index : seq(Count))
        Text += formatv("{0}%{1}{2}", Index ? ", " : "{", Flow[1],
                        (Flow[2] - '0') * Count + Index);
      Text += "}";
      Flow = Flow.drop_front(3);
    } else {
      Text += Flow.front();
      Flow = Flow.drop_front();
    }
  }
  return Text;
}

void MatrixCores::checkFlows(const Setting &S) {
  constexpr unsigned BytesPerThread = 64;
  std::string Start = "mov.b32 %n, 0;\n", End;
  for (unsigned N : seq(4)) {
    Start += formatv("ld.v4.b32 @x0, [%p1+{0}]; st.shared.v4.b32 [%row+{1}], "
                     "@x0;\nld.v4.b32 @{2}{3}, [%p1+{0}];\n",
                     16 * N, 512 * (3 - N), "ab"[N / 2], N % 2);
    End += formatv("st.v4.b32 [%p0+{0}], @d{1};\n", 16 * N, N);
  }
  for (unsigned N : seq(16))
    Start += formatv("mov.b32 %d{0}, 0;\n", N);
  // An `mma` of integers takes these bits as they are.
  std::vector<uint64_t> Halves(MaxWarps * WarpSize * BytesPerThread / 2);
  for (uint64_t &Half : Halves)
    Half = encode(Type::F16, int(R() % 5) - 2);
  Bytes Input = pack(Type::F16, Halves);

  Configuration Simulator = findConfigurations({"sim"}).front();
  for (auto [What, Flow] : Flows) {
    std::string Body =
        formatv("{0}{1}bar.warp.sync -1;{2}\n{3}", Prelude, Start, Flow, End);
    std::string Text = makeKernel(S, expandFlow(Body), 2);
    unsigned Warps = S.Warps.back();
    EXPECT_TRUE(sameBytes(run(GetParam(), Text, Warps, {Input, Input}),
                          run(Simulator, Text, Warps, {Input, Input})))
        << What.str();
  }
}

TEST_P(MatrixCores, FormsInAnyBlock) { checkForms(AnyBlock); }
TEST_P(MatrixCores, FlowsInAnyBlock) { checkFlows(AnyBlock); }

/// Nothing tells a function which warps have called it.
TEST_P(MatrixCores, InARecursiveFunction) {
  constexpr StringRef Text = R"(.version 8.0
.target sm_80
.address_size 64
.func (.reg .b32 sum) f(.reg .b32 a, .reg .b32 depth) {
.reg .b32 d<4>, less; .reg .pred ends;
mov.b32 sum, 0; setp.eq.u32 ends, depth, 0; @ends ret;
sub.u32 less, depth, 1; call (d0), f, (a, less);
mma.sync.aligned.m16n8k16.row.col.s32.s8.u8.s32 {d0, d1, d2, d3}, {a, d0}, {a},
  {d0, depth, less, a};
add.u32 sum, d0, d3; ret;
}
.entry k(.param .u64 out) {
.reg .b32 i, depth, x; .reg .b64 at;
mov.u32 i, %tid.x; shr.u32 depth, i, 5; add.u32 depth, depth, 1;
mul.lo.u32 x, i, 0x9e3779b1; call (x), f, (x, depth);
ld.param.u64 at, [out]; mad.wide.u32 at, i, 4, at; st.u32 [at], x;
})";
  constexpr unsigned Warps = 3;
  Bytes Output(sizeof(uint32_t) * Warps * WarpSize);
  EXPECT_TRUE(
      sameBytes(run(GetParam(), Text, Warps, Output),
                run(findConfigurations({"sim"}).front(), Text, Warps, Output)));
}

using MatrixCoresOfTwoWarps = MatrixCores;

TEST_P(MatrixCoresOfTwoWarps, FormsTogether) { checkForms(Together); }
TEST_P(MatrixCoresOfTwoWarps, FormsInTurns) { checkForms(InTurns); }
TEST_P(MatrixCoresOfTwoWarps, FlowsTogether) { checkFlows(Together); }

INSTANTIATE_FOR(MatrixCores, getMatrixCoreConfigurations());
INSTANTIATE_FOR(MatrixCoresOfTwoWarps,
                llvm::filter_to_vector<0>(getMatrixCoreConfigurations(),
                                          mayHaveWave64));

} // namespace
