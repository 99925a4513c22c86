//===- HostTest.cpp - The host's memory, and stopping a launch ------------===//

#include "Simulation.h"

#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/ScopeExit.h"

#include <sys/mman.h>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::sim;
using testing::ElementsAre;
using testing::HasSubstr;

namespace {

using Words = MutableArrayRef<uint32_t>;

MutableArrayRef<uint8_t> bytesOf(Words W) {
  return {reinterpret_cast<uint8_t *>(W.data()), W.size() * sizeof(uint32_t)};
}

/// One device for any number of launches of a Simulation's kernel.
struct Bench {
  explicit Bench(const Simulation &S)
      : Opts(S.Opts), Config{{S.Blocks}, {S.Threads}},
        Results(size_t(S.Blocks) * S.Threads),
        Source(ptx::readText(S.text(), "test.ptx", Diags)),
        GPU(*Source, Diags) {}

  void bind(StringRef Name, Words Place) {
    GPU.bind(*find_if(Source->Variables,
                      [&](const ptx::Variable &V) { return V.Name == Name; }),
             bytesOf(Place));
  }

  /// The buffers are called a, b, c and so on.
  bool launch(const void *Global, ArrayRef<Words> Buffers = {}) {
    Messages.clear();
    Diags.takeMessages();
    Launch L = Config;
    for (const void *Address :
         {static_cast<const void *>(Results.data()), Global})
      std::memcpy(L.Arguments.emplace_back(8).data(),
                  static_cast<void *>(&Address), 8);
    L.Buffers.push_back({bytesOf(Results), "results"});
    for (auto [Index, Buffer] : enumerate(Buffers))
      L.Buffers.push_back({bytesOf(Buffer), {char('a' + Index)}});
    const ptx::Function &Kernel = *Source->findFunction("test");
    return GPU.load(Kernel) && GPU.launch(Kernel, L, Opts);
  }

  Options Opts;
  Launch Config;
  std::vector<uint32_t> Results;
  std::string Messages;
  raw_string_ostream Log{Messages};
  Diagnostics Diags{Log};
  std::unique_ptr<ptx::Module> Source;
  Device GPU;
};

const Options AllChecks = {.CheckRaces = true, .CheckUnwritten = true};

TEST(SimHost, FollowsPointersInMemory) {
  Bench S(
      {"ld.u64 d0, [global]; atom.add.u32 result, [d0], 5;", 1, 1, AllChecks});
  uint32_t Count = 7;
  alignas(8) uint32_t Link[2];
  uint32_t *Pointer = &Count;
  std::memcpy(Link, static_cast<void *>(&Pointer), sizeof Link);
  ASSERT_TRUE(S.launch(Link, {Link, Count})) << S.Messages;
  EXPECT_THAT(S.Results, ElementsAre(7));
  EXPECT_EQ(Count, 12U);

  EXPECT_FALSE(S.launch(Link, {Link}));
  EXPECT_THAT(S.Messages, HasSubstr("out-of-bounds atomic update"));
  EXPECT_TRUE(S.launch(Link, {Count, Link})) << S.Messages;
  EXPECT_EQ(Count, 17U);
}

/// Each pair of parts of an array, which reach a word only if one has it.
TEST(SimHost, BuffersMayOverlapTouchOrBeEmpty) {
  Bench S({"ld.v2.u32 {r0, r1}, [global]; add.u32 result, r0, r1;", 1, 1,
           AllChecks});
  alignas(8) uint32_t Array[] = {0, 0, 30, 4, 0};
  std::vector<Words> Parts;
  for (size_t Start = 1; Start <= 5; ++Start)
    for (size_t End = Start; End <= 5; ++End)
      Parts.push_back(Words(Array).slice(Start, End - Start));
  for (Words A : Parts)
    for (Words B : Parts) {
      auto IsGiven = [&](uint32_t Value) {
        return is_contained(A, Value) || is_contained(B, Value);
      };
      S.Results = {0};
      EXPECT_EQ(S.launch(&Array[2], {A, B, Words()}),
                IsGiven(30) && IsGiven(4));
      EXPECT_EQ(S.Results[0], IsGiven(30) && IsGiven(4) ? 34U : 0U);
    }
}

TEST(SimHost, FaultsNameTheBuffer) {
  Bench S({"st.u32 [global], 1;"});
  uint32_t Array[64] = {};
  Words All(Array);
  EXPECT_FALSE(S.launch(&Array[4], {All.slice(1, 2), All.take_front(4)}));
  EXPECT_THAT(S.Messages, HasSubstr("test.ptx:2:1: error: out-of-bounds"));
  EXPECT_THAT(S.Messages, HasSubstr("offset 16 in b, which has 16 bytes"));
  EXPECT_FALSE(S.launch(&Array[4], {All.slice(1, 3), All.take_front(2)}));
  EXPECT_THAT(S.Messages, HasSubstr("offset 16 in the memory from b to a"));
  EXPECT_EQ(Array[4], 0U);
}

TEST(SimHost, AliasesRace) {
  Bench S({"st.u32 [global], block;", 1, 2, AllChecks});
  uint32_t Word = 9;
  for (int Round = 0; Round != 2; ++Round) {
    EXPECT_FALSE(S.launch(&Word, {Word, Word}));
    EXPECT_THAT(S.Messages, HasSubstr("race"));
  }
}

TEST(SimHost, TakesAnyAddress) {
  for (uint64_t Address : {1ULL << 28, 1ULL << 36, 2ULL << 36, 3ULL << 36,
                           4ULL << 36, 5ULL << 36, 1ULL << 40, 1ULL << 44}) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the number is the point.
    void *Page =
        mmap(reinterpret_cast<void *>(Address), 4096, PROT_READ | PROT_WRITE,
             MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    ASSERT_NE(Page, MAP_FAILED);
    scope_exit Unmap([&] { munmap(Page, 4096); });
    Words Given(static_cast<uint32_t *>(Page), 1024);
    Bench S({"call (d0), malloc, (4); st.u32 [global], 3; st.u32 [d0], 4;"
             "isspacep.global p0, global; selp.u32 result, 1, 0, p0;"
             "call free, (d0);",
             1, 1, AllChecks,
             ".extern .func (.param .b64 p) malloc(.param .b64 n);"
             ".extern .func free(.param .b64 p);"});
    EXPECT_TRUE(S.launch(Page, {Given})) << S.Messages;
    EXPECT_EQ(Given[0], 3U);
    EXPECT_THAT(S.Results, ElementsAre(1));
  }
}

TEST(SimHost, BoundVariables) {
  Bench S({.Body = "ld.global.u64 d0, [link]; ld.const.u32 r0, [step];"
                   "red.add.u32 [d0], r0; ld.u32 result, [global];",
           .Declarations =
               ".global .u32 count[2] = {1, 1}; .const .u32 step = 1;"
               ".global .u64 link = generic(count) + 4;"});
  uint32_t Memory[] = {10, 20, 30}, Step = 5;
  S.bind("count", Words(Memory).take_front(2));
  S.bind("step", Step);
  ASSERT_TRUE(S.launch(&Memory[1])) << S.Messages;
  EXPECT_THAT(S.Results, ElementsAre(25));
  Step = 100;
  ASSERT_TRUE(S.launch(&Memory[2], {Words(Memory).drop_front()})) << S.Messages;
  EXPECT_THAT(S.Results, ElementsAre(30));
  EXPECT_THAT(Memory, ElementsAre(10, 125, 30));
  EXPECT_FALSE(S.launch(&Memory[2]));
  EXPECT_THAT(S.Messages, HasSubstr("offset 8 in 'count'"));
}

TEST(SimHost, StopsWhenAskedAndRunsAgain) {
  Bench S({"ld.u32 r1, [global]; again: add.u32 result, result, 1;"
           "setp.ne.u32 p0, result, r1; @p0 bra again;",
           64, 1, AllChecks});
  int Calls = 0;
  S.Opts.ShouldStop = [&] { return ++Calls == 2; };
  uint32_t Iterations = UINT32_MAX;
  EXPECT_FALSE(S.launch(&Iterations, {Iterations}));
  EXPECT_EQ(Calls, 2);
  EXPECT_EQ(S.Messages, "");
  Iterations = 3;
  EXPECT_TRUE(S.launch(&Iterations, {Iterations})) << S.Messages;
  EXPECT_THAT(S.Results, testing::Each(3));
}

/// The first block adds enough to flip the counter's top bit once all are in.
TEST(SimHost, CooperativeLaunchHasAWorkspace) {
  Simulation Sync = {
      "mad.wide.u32 d1, block, 4, global; add.u32 r0, block, 1; st.u32 [d1], "
      "r0;"
      "mov.u32 r0, %envreg2; mov.u32 r1, %envreg1; mov.b64 d0, {r0, r1};"
      "setp.eq.u32 p0, block, 0; selp.u32 r0, 0x7FFFFFFE, 1, p0;"
      "atom.add.release.gpu.u32 r0, [d0+4], r0;"
      "wait: ld.acquire.gpu.u32 r1, [d0+4]; xor.b32 r1, r1, r0;"
      "setp.ge.s32 p0, r1, 0; @p0 bra wait; ld.u32 result, [global+8];",
      1, 3, AllChecks};
  Bench S(Sync);
  uint32_t Array[3] = {};
  S.Config.IsCooperative = true;
  EXPECT_TRUE(S.launch(Array, {Array})) << S.Messages;
  EXPECT_THAT(S.Results, ElementsAre(3, 3, 3));
  S.Config.Grid.X = 10000;
  EXPECT_FALSE(S.launch(Array, {Array}));
  EXPECT_THAT(S.Messages, HasSubstr("cooperative grid has at most 8192"));
}

} // namespace
