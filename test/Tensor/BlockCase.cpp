//===- BlockCase.cpp - Many cases in one launch, a warpgroup for each -----===//

#include "BlockCase.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::ArrayRef;
using llvm::formatv;
using llvm::seq;
using llvm::StringRef;
using namespace ptx2ir::ptx;

namespace ptx2ir::test {

Table makeTable(unsigned Rows, unsigned Columns,
                llvm::function_ref<uint32_t()> Next) {
  Table Made(Rows, Words(Columns));
  for (Words &Row : Made)
    std::ranges::generate(Row, Next);
  return Made;
}

Words packBits(ArrayRef<uint32_t> Codes, unsigned Bits) {
  Words Packed(llvm::divideCeil(Codes.size() * Bits, 32));
  for (auto [Index, Code] : llvm::enumerate(Codes)) {
    uint64_t Shifted = uint64_t(Code) << Index * Bits % 32;
    Packed[Index * Bits / 32] |= llvm::Lo_32(Shifted);
    if (llvm::Hi_32(Shifted))
      Packed[Index * Bits / 32 + 1] |= llvm::Hi_32(Shifted);
  }
  return Packed;
}

TileLayout TileLayout::choose(unsigned Turn, bool IsTransposed,
                              unsigned RowBytes) {
  unsigned Span = 16 << Turn % 4;
  return {!IsTransposed && Span < RowBytes ? 16 : Span, IsTransposed};
}

/// \p Lines as they lie along memory, in whole chunks.
static Table orient(const Table &Lines, bool IsTransposed, unsigned PerChunk) {
  if (!IsTransposed)
    return Lines;
  Table Rows(Lines[0].size(), Words(llvm::alignTo(Lines.size(), PerChunk)));
  for (auto [Index, Line] : llvm::enumerate(Lines))
    for (auto [K, Code] : llvm::enumerate(Line))
      Rows[K][Index] = Code;
  return Rows;
}

/// A tile is a grid of the ISA's swizzle atoms, each a few rows of one span.
uint64_t BlockCase::addTile(const Table &Lines, unsigned Bits,
                            unsigned PerChunk, const TileLayout &Layout,
                            RandomBits &R) {
  Table Rows = orient(Lines, Layout.IsTransposed, PerChunk);
  bool HasWideUnits = Layout.IsTransposed && Bits == 32;
  size_t Span = HasWideUnits ? 128 : Layout.Span;
  size_t AtomRows = HasWideUnits ? 4 : 8, Atom = AtomRows * Span;
  size_t RowBytes = Rows[0].size() / PerChunk * 16;
  // A short row may start within its span, as a slice along k does.
  size_t Skipped = Layout.IsSplit ? 96 + R() % 2 * 16
                   : Layout.IsTransposed || RowBytes >= Span
                       ? 0
                       : R() % (Span / RowBytes) * RowBytes;
  size_t Along = llvm::divideCeil(Skipped + RowBytes, Span);
  size_t Across = llvm::divideCeil(Rows.size(), AtomRows);
  size_t Gap = Along * Across * Atom <= 8192 ? R() % 2 : 0;
  auto [AlongStep, AcrossStep] = R() % 2
                                     ? std::pair(Atom, (Along + Gap) * Atom)
                                     : std::pair((Across + Gap) * Atom, Atom);

  size_t First = llvm::alignTo(Shared.size(), 1024) + 128UL * Layout.BaseOffset;
  size_t End =
      First + (Along - 1) * AlongStep + (Across - 1) * AcrossStep + Atom;
  while (Shared.size() < End)
    llvm::append_range(Shared, toBytes(Words(1, R())));
  for (auto [Index, Row] : llvm::enumerate(Rows))
    for (size_t Chunk : seq(RowBytes / 16)) {
      size_t Byte = Skipped + 16 * Chunk;
      size_t Within = Index % AtomRows * Span + Byte % Span;
      Within ^= Within / 128 * (HasWideUnits ? 32 : 16);
      llvm::copy(toBytes(packBits(
                     ArrayRef(Row).slice(Chunk * PerChunk, PerChunk), Bits)),
                 &Shared[First + Byte / Span * AlongStep +
                         Index / AtomRows * AcrossStep + Within]);
    }

  uint64_t Leading = Layout.IsSplit ? First + AlongStep : AlongStep;
  uint64_t Stride = AcrossStep;
  if (Layout.IsTransposed && Span == 16)
    std::swap(Leading, Stride);
  uint64_t Mode = HasWideUnits ? 1 : (8 - llvm::Log2_64(Span)) % 4 * 2;
  return (First + Skipped) / 16 | Leading / 16 << 16 | Stride / 16 << 32 |
         uint64_t(Layout.BaseOffset) << 49 | uint64_t(Layout.IsSplit) << 52 |
         Mode << 61;
}

std::string listRegisters(unsigned First, unsigned Count) {
  std::string List;
  llvm::ListSeparator Comma;
  for (unsigned N : seq(First, First + Count))
    List += formatv("{0}%x{1}", StringRef(Comma), N);
  return "{" + List + "}";
}

std::string loadRegisters(unsigned Count, unsigned First) {
  std::string Code;
  for (unsigned N : seq(Count))
    Code += formatv("ld.global.b32 %x{0}, [%in+{1}];\n", N, 4 * (First + N));
  return Code;
}

std::string storeRegisters(unsigned Count, unsigned First) {
  std::string Code;
  for (unsigned N : seq(Count))
    Code += formatv("st.global.b32 [%out+{1}], %x{0};\n", N, 4 * (First + N));
  return Code;
}

namespace {
/// What a block reads first. The places are offsets in bytes.
struct Header {
  uint32_t Code, TensorColumns, Shared, SharedBytes, In, InRow, Out, OutRow;
  decltype(BlockCase::Arguments) Arguments;
};
} // namespace

constexpr const char *Opening = R"(.version 9.0
.target {0}
.address_size 64
.extern .shared .align 1024 .b8 tiles[];
.entry k(.param .u64 outputs, .param .u64 headers, .param .u64 inputs) {{
.reg .b64 %in, %out, %arguments, %a, %b, %wide, %base;
.reg .b32 %x<160>, %thread, %tiles, %code, %columns, %at, %cells, %own;
.reg .pred %p, %leader, %allocates;
mov.u32 %thread, %tid.x; mov.u32 %tiles, tiles; mov.u32 %at, %ctaid.x;
ld.param.u64 %in, [inputs]; ld.param.u64 %out, [outputs];
ld.param.u64 %arguments, [headers];
mad.wide.u32 %arguments, %at, {1}, %arguments;
ld.global.v4.u32 {{%code, %columns, %x0, %x1}, [%arguments];
mul.lo.u32 %at, %thread, 16;
mad.wide.u32 %base, %x0, 1, %in;
fill:
setp.ge.u32 %p, %at, %x1; @%p bra filled;
mad.wide.u32 %wide, %at, 1, %base; add.u32 %x2, %tiles, %at;
ld.global.v4.b32 {{%x4, %x5, %x6, %x7}, [%wide];
st.shared.v4.b32 [%x2], {{%x4, %x5, %x6, %x7};
add.u32 %at, %at, 2048; bra fill;
filled:
fence.proxy.async;
ld.global.v4.u32 {{%x0, %x1, %x2, %x3}, [%arguments+16];
mad.lo.u32 %x0, %thread, %x1, %x0; mad.wide.u32 %in, %x0, 1, %in;
mad.lo.u32 %x2, %thread, %x3, %x2; mad.wide.u32 %out, %x2, 1, %out;
add.u64 %arguments, %arguments, 32;
ld.global.v2.u64 {{%a, %b}, [%arguments];
bfe.u32 %x0, %tiles, 4, 14; cvt.u64.u32 %base, %x0;
bfe.u64 %wide, %a, 52, 1; mad.lo.u64 %wide, %wide, 65536, 1;
mad.lo.u64 %a, %wide, %base, %a;
bfe.u64 %wide, %b, 52, 1; mad.lo.u64 %wide, %wide, 65536, 1;
mad.lo.u64 %b, %wide, %base, %b;
bar.sync 0;
)";

/// In these two, {0} is the size of the group and {1} makes it meet.
constexpr const char *FillTensorMemory = R"(
.reg .b16 %both; mov.b16 %both, 3;
.shared .align 8 .b64 done; .shared .align 4 .b32 address;
setp.eq.u32 %leader, %thread, 0; setp.lt.u32 %allocates, %thread, 32;
@%leader mbarrier.init.shared.b64 [done], 1;
@%allocates tcgen05.alloc.cta_group::{0}.sync.aligned.shared::cta.b32 [address], 512;
@%allocates tcgen05.relinquish_alloc_permit.cta_group::{0}.sync.aligned;
mov.u32 %x0, %ctaid.x; rem.u32 %x0, %x0, {0};
setp.eq.and.u32 %leader, %x0, 0, %leader;
{1}
ld.shared.b32 %cells, [address];
and.b32 %own, %thread, 96; mad.lo.u32 %own, %own, 65536, %cells;
mov.u32 %at, 0;
store:
mad.wide.u32 %wide, %at, 4, %in; add.u32 %x8, %own, %at;
ld.global.v4.b32 {{%x0, %x1, %x2, %x3}, [%wide];
ld.global.v4.b32 {{%x4, %x5, %x6, %x7}, [%wide+16];
tcgen05.st.sync.aligned.32x32b.x8.b32 [%x8], {{%x0, %x1, %x2, %x3, %x4, %x5, %x6, %x7};
add.u32 %at, %at, 8; setp.lt.u32 %p, %at, %columns; @%p bra store;
tcgen05.wait::st.sync.aligned;
{1}
)";

constexpr const char *EmptyTensorMemory = R"(
@%leader tcgen05.commit.cta_group::{0}.mbarrier::arrive::one.shared::cluster{2};
wait:
mbarrier.try_wait.parity.shared.b64 %p, [done], 0; @!%p bra wait;
tcgen05.fence::after_thread_sync;
mov.u32 %at, 0;
load:
mad.wide.u32 %wide, %at, 4, %out; add.u32 %x8, %own, %at;
tcgen05.ld.sync.aligned.32x32b.x8.b32 {{%x0, %x1, %x2, %x3, %x4, %x5, %x6, %x7}, [%x8];
tcgen05.wait::ld.sync.aligned;
st.global.v4.b32 [%wide], {{%x0, %x1, %x2, %x3};
st.global.v4.b32 [%wide+16], {{%x4, %x5, %x6, %x7};
add.u32 %at, %at, 8; setp.lt.u32 %p, %at, %columns; @%p bra load;
{1}
@%allocates tcgen05.dealloc.cta_group::{0}.sync.aligned.b32 %cells, 512;
)";

static std::string writeKernel(StringRef Target, unsigned Group,
                               bool UsesTensorMemory,
                               ArrayRef<StringRef> Codes) {
  std::string Meet =
      formatv("tcgen05.fence::before_thread_sync; {0} "
              "tcgen05.fence::after_thread_sync;",
              Group == 1 ? "bar.sync 0;"
                         : "barrier.cluster.arrive; barrier.cluster.wait;");
  std::string Text = formatv(Opening, Target, sizeof(Header));
  if (UsesTensorMemory)
    Text += formatv(FillTensorMemory, Group, Meet);
  for (auto [Index, Code] : llvm::enumerate(Codes))
    Text += formatv("setp.ne.u32 %p, %code, {0}; @%p bra.uni after{0};\n{1}\n"
                    "bra.uni end;\nafter{0}:\n",
                    Index, Code);
  Text += "end:\n";
  if (UsesTensorMemory)
    Text += formatv(EmptyTensorMemory, Group, Meet,
                    Group == 1 ? ".b64 [done]"
                               : ".multicast::cluster.b64 [done], %both");
  return Text + "ret;\n}\n";
}

/// The bytes from one of \p Rows to the next.
static uint32_t strideOf(const Table &Rows) {
  return llvm::alignTo(4 * Rows[0].size(), 16);
}

/// Replaces what is expected of each of \p Cases with what it gives.
static Outcome launch(const Configuration &Config, StringRef Target,
                      unsigned Group, llvm::MutableArrayRef<BlockCase> Cases,
                      std::string &Messages) {
  KernelLaunch Launch{{uint32_t(Cases.size())}, {CaseThreads}, 16};
  if (Group > 1)
    Launch.Cluster = Dim3{Group};
  std::vector<StringRef> Codes;
  std::vector<Header> Headers;
  Bytes Inputs(16), Outputs;
  for (const BlockCase &Case : Cases) {
    if (!llvm::is_contained(Codes, Case.Code))
      Codes.emplace_back(Case.Code);
    Header &H = Headers.emplace_back();
    H.Code = llvm::find(Codes, Case.Code) - Codes.begin();
    H.TensorColumns = Case.TensorColumns;
    H.Arguments = Case.Arguments;
    H.Shared = Inputs.size();
    H.SharedBytes = Case.Shared.size();
    llvm::append_range(Inputs, Case.Shared);
    Launch.SharedBytes = std::max(Launch.SharedBytes, H.SharedBytes);
    H.In = Inputs.size();
    H.InRow = strideOf(Case.In);
    for (const Words &Row : Case.In) {
      llvm::append_range(Inputs, toBytes(Row));
      Inputs.resize(llvm::alignTo(Inputs.size(), 16));
    }
    H.Out = Outputs.size();
    H.OutRow = strideOf(Case.Expected);
    Outputs.resize(H.Out + CaseThreads * H.OutRow);
  }
  Launch.Arguments = {{KernelArgument::Output, Outputs},
                      {KernelArgument::Input, toBytes(Headers)},
                      {KernelArgument::Input, std::move(Inputs)}};

  Outcome End =
      runText(Config, writeKernel(Target, Group, Cases[0].TensorColumns, Codes),
              Launch, Outputs, Messages);
  for (auto [Case, H] : llvm::zip_equal(Cases, Headers))
    for (auto [Thread, Row] : llvm::enumerate(Case.Expected))
      std::memcpy(Row.data(), &Outputs[H.Out + Thread * H.OutRow],
                  4 * Row.size());
  return End;
}

static testing::AssertionResult sameRows(const Table &Actual,
                                         const Table &Expected) {
  for (auto [Thread, Row, Right] : llvm::enumerate(Actual, Expected))
    if (auto [Got, Wanted] = std::ranges::mismatch(Row, Right);
        Got != Row.end())
      return testing::AssertionFailure()
             << formatv("word {0} of thread {1} is {2:x8}, not {3:x8}",
                        Got - Row.begin(), Thread, *Got, *Wanted)
                    .str();
  return testing::AssertionSuccess();
}

/// Only CPUs, NVPTX and the simulator have these instructions.
static bool mayRefuse(const Configuration &Config) {
  StringRef Name = Config.Info->Name;
  return Name.contains("amdgpu") || Name.contains("generic") || Name == "hip";
}

void BlockCaseTest::check(StringRef Target, unsigned Group) {
  std::vector<BlockCase> All = std::exchange(Cases, {});
  ASSERT_FALSE(All.empty());
  constexpr size_t MostInALaunch = 256, MostShown = 8;
  size_t Wrong = 0;
  for (ArrayRef<BlockCase> Left = All; !Left.empty();) {
    std::vector<BlockCase> Results = Left.take_front(MostInALaunch).vec();
    std::string Messages;
    Outcome End = launch(GetParam(), Target, Group, Results, Messages);
    if (End == Outcome::Unavailable ||
        (End == Outcome::Refused && mayRefuse(GetParam())))
      GTEST_SKIP() << Messages;
    ASSERT_EQ(End, Outcome::Done) << Messages;
    for (auto [Result, Case] : llvm::zip(Results, Left))
      if (auto Same = sameRows(Result.Expected, Case.Expected);
          !Same && Wrong++ < MostShown)
        ADD_FAILURE() << Case.Name << ": " << Same.message();
    Left = Left.drop_front(Results.size());
  }
  EXPECT_EQ(Wrong, 0U) << "of " << All.size() << " cases";
}

void BlockCaseTest::compareWithSimulator(StringRef Target) {
  bool IsReference = GetParam().Name == "sim";
  if (IsReference && Target != "sm_90a")
    GTEST_SKIP() << "the simulator is the reference, and has met no such GPU";
  std::string Messages;
  ASSERT_EQ(
      launch(findConfigurations({"sim"}).front(), Target, 1, Cases, Messages),
      Outcome::Done)
      << Messages;
  if (!IsReference)
    check(Target);
}

bool BlockCaseTest::takesEveryForm() {
  return GetParam().Name == "sim" || (isLongMode() && !GetParam().IsBrief);
}

std::vector<Form> BlockCaseTest::sampleForms(Family Fam, Opcode Op,
                                             size_t Count) {
  const Configuration &Config = GetParam();
  // A driver holds the kernel to its version.
  bool IsOnGpu = Config.Name.starts_with("cuda");
  std::vector<Form> Forms;
  forEachForm(Coverage::Distinct, [&](const Form &F) {
    if (F.Fam == Fam && F.Op == Op && (F.Needs.Version <= 90 || !IsOnGpu))
      Forms.push_back(F);
  });
  if (takesEveryForm())
    return Forms;
  // Long vectors take seconds to compile.
  llvm::erase_if(Forms, [](const Form &F) {
    return llvm::any_of(F.Operands, [](auto &Op) { return Op.Count > 16; });
  });
  // An odd step doesn't keep to one of two alternatives.
  size_t Step = Forms.size() / Count | 1, Turn = Config.Name.size();
  llvm::erase_if(Forms, [&](const Form &) { return Turn++ % Step != 0; });
  return Forms;
}

} // namespace ptx2ir::test
