//===- RulesTest.cpp - The checks, through small kernels ------------------===//
//
// The simulator and instrumented code each tell the checks what a kernel does,
// and must come to the same verdict. Compiled code drops a load whose value is
// unused, so loads go to `result`.
//
//===----------------------------------------------------------------------===//

#include "Simulation.h"

#include "ptx2ir/Check/Report.h"
#include "ptx2ir/Harness/Backend.h"
#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/StringExtras.h"

using namespace ptx2ir::sim;
using namespace testing;

namespace {

class Rules : public TestWithParam<const char *> {};
INSTANTIATE_TEST_SUITE_P(, Rules, Values("sim", "cpu"),
                         [](const auto &Info) { return Info.param; });

/// Runs \p S on the test's back end, with the checks in its options.
Outcome run(const Simulation &S) {
  Outcome O;
  llvm::raw_string_ostream Messages(O.Messages);
  ptx2ir::Diagnostics Diags(Messages);
  auto M = ptx2ir::ptx::readText(S.text(), "test.ptx", Diags);
  if (!M)
    return O;
  ptx2ir::check::Report Findings(Messages);
  ptx2ir::BackendOptions Options = {.Target = {.OptLevel = 1},
                                    .Checks = S.Opts.Checks,
                                    .Findings = &Findings,
                                    .Sim = S.Opts};
  ptx2ir::KernelArgument Buffer = {ptx2ir::KernelArgument::Input,
                                   ptx2ir::Bytes(1024)};
  ptx2ir::LaunchResult Result;
  ptx2ir::Outcome End =
      ptx2ir::findBackend(Rules::GetParam())
          ->Create({*M, *M->findFunction("test"), Diags, Options})
          ->run({{S.Blocks}, {S.Threads}, 0, {Buffer, Buffer}, 1, S.Cluster},
                Result);
  llvm::cantFail(Findings.finish());
  O.Loaded = End != ptx2ir::Outcome::Refused;
  O.Finished = End == ptx2ir::Outcome::Done;
  return O;
}

Outcome checkRaces(std::string Body) {
  return run({std::move(Body), 64, 2, {.Checks = {.Race = true}}});
}

/// Each thread writes its word, and after \p Between reads that of another.
std::string exchange(const std::string &Between, unsigned Distance) {
  return "st.shared.u32 [own], tid;\n" + Between + "xor.b32 r0, own, " +
         std::to_string(4 * Distance) + "; ld.shared.u32 result, [r0];";
}

TEST_P(Rules, ChecksAreOffByDefault) {
  EXPECT_THAT(run({exchange("", 32), 64}), Finishes());
}

TEST_P(Rules, NamesBothSidesOfARace) {
  // Which is the later depends on the schedule.
  Outcome O = checkRaces(exchange("", 1));
  EXPECT_THAT(
      O, FaultsWith(
             "race: .* of 4 bytes at shared address 0x4 .offset 4 in 'words'"));
  EXPECT_THAT(
      O,
      FaultsWith("test.ptx:2:[^\n]*write[^\n]*block .0,0,0. thread .1,0,0."));
  EXPECT_THAT(
      O, FaultsWith("test.ptx:3:[^\n]*read[^\n]*block .0,0,0. thread .0,0,0."));
}

TEST_P(Rules, BarriersOrderOnlyTheirMembers) {
  EXPECT_THAT(checkRaces(exchange("bar.sync 0;", 32)), Finishes());
  EXPECT_THAT(checkRaces(exchange("bar.warp.sync -1;", 1)), Finishes());
  EXPECT_THAT(checkRaces(exchange("bar.warp.sync -1;", 32)),
              FaultsWith("race"));
  EXPECT_THAT(checkRaces(exchange("bar.sync 0, 32;", 32)), FaultsWith("race"));
}

TEST_P(Rules, ArrivalOrdersOneWay) {
  std::string Meet = "setp.lt.u32 p0, tid, 32; @p0 bar.arrive 1, 64;"
                     "@!p0 bar.sync 1, 64;";
  EXPECT_THAT(checkRaces(exchange(Meet + "@p0 exit;", 32)), Finishes());
  EXPECT_THAT(checkRaces(exchange(Meet + "@!p0 exit;", 32)),
              FaultsWith("race"));
}

TEST_P(Rules, WritesRaceWithReadsAndWrites) {
  EXPECT_THAT(checkRaces("st.shared.u32 [words], tid;"),
              FaultsWith("race: write"));
  EXPECT_THAT(
      checkRaces(exchange("bar.sync 0;", 32) + "st.shared.u32 [own], 0;"),
      FaultsWith("race"));
  EXPECT_THAT(
      checkRaces("ld.shared.u32 result, [words]; setp.eq.u32 p0, tid, 63;"
                 "@p0 st.shared.u32 [words], 1;"),
      FaultsWith("race: write.*this read"));
  EXPECT_THAT(checkRaces("mov.u32 r0, words; add.u32 r0, r0, tid;"
                         "st.shared.u8 [r0], 1;"),
              Finishes());
}

TEST_P(Rules, StoresOfOneValueAreNoRace) {
  EXPECT_THAT(checkRaces("st.shared.v2.u32 [words], {block, 7};"), Finishes());
  EXPECT_THAT(checkRaces("shr.u32 r0, tid, 5;"
                         "st.shared.v2.u32 [words], {block, r0};"),
              FaultsWith("race: write"));
  // Only a thread that has stored it, or has met one that has, may read it.
  auto ReadBack = [](const std::string &Stores, const std::string &Meet = "") {
    return checkRaces("and.b32 r0, tid, 31; setp." + Stores +
                      "; @p0 st.shared.u32 [words], 7;" + Meet +
                      "ld.shared.u32 result, [words];");
  };
  EXPECT_THAT(ReadBack("ge.u32 p0, tid, 0"), Finishes());
  EXPECT_THAT(ReadBack("ne.u32 p0, tid, 40"), FaultsWith("race: read"));
  EXPECT_THAT(ReadBack("lt.u32 p0, r0, 2", "bar.warp.sync -1;"), Finishes());
  EXPECT_THAT(ReadBack("lt.u32 p0, r0, 2"), FaultsWith("race: read"));
}

TEST_P(Rules, ExitsComeBeforeWhatTheyRelease) {
  auto Check = [](const std::string &Meet) {
    return checkRaces("setp.eq.u32 p0, tid, 0; @p0 st.shared.u32 [words], 1;"
                      "@p0 exit;" +
                      Meet + "ld.shared.u32 result, [words];");
  };
  std::string FirstWarp = "setp.ge.u32 p1, tid, 32; @p1 exit;";
  EXPECT_THAT(Check("barrier.sync 0;"), Finishes());
  EXPECT_THAT(Check("barrier.sync 1, 64;"), Finishes());
  EXPECT_THAT(Check(FirstWarp + "bar.warp.sync -1;"), Finishes());
  EXPECT_THAT(Check(FirstWarp + "vote.sync.any.pred p2, p0, -1;"), Finishes());
  // These don't wait for thread 0 in every thread that reads.
  EXPECT_THAT(Check(FirstWarp + "bar.warp.sync -2;"), FaultsWith("race"));
  EXPECT_THAT(Check("bar.warp.sync -1;"), FaultsWith("race"));
  EXPECT_THAT(Check("shr.u32 r0, tid, 5; barrier.sync r0, 32;"),
              FaultsWith("race"));
}

TEST_P(Rules, AtomicsAndLocksAreNoRace) {
  EXPECT_THAT(checkRaces("red.shared.add.u32 [words], 1;"), Finishes());
  EXPECT_THAT(
      checkRaces(
          "red.shared.add.u32 [words], 1; ld.shared.u32 result, [words];"),
      FaultsWith("race"));
  EXPECT_THAT(checkRaces("st.shared.u32 [words], 0; bar.sync 0;"
                         "a: atom.shared.cas.b32 r0, [words], 0, 1;"
                         "setp.ne.u32 p0, r0, 0; @p0 bra a;"
                         "st.shared.u32 [words+4], tid;"
                         "atom.shared.exch.b32 r0, [words], 0;"),
              Finishes());
}

TEST_P(Rules, UnwrittenReads) {
  Simulation S{exchange("bar.sync 0;", 32), 64, 1, {.Checks = {.Init = true}}};
  EXPECT_THAT(run(S), Finishes());
  S.Threads = 40;
  EXPECT_THAT(run(S), FaultsWith("unwritten shared memory: read of 4 bytes at "
                                 "shared address 0xa0 .* thread .8,0,0."));
  // A wide load may take in padding.
  S.Body = "st.shared.u8 [own], 0; ld.shared.u16 result, [own];";
  EXPECT_THAT(run(S), Finishes());
  S.Body = "st.shared.u8 [own], 0; ld.shared.u16 result, [own+2];";
  EXPECT_THAT(run(S), FaultsWith("unwritten"));
}

TEST(SimulatorChecks, FindingsDoNotEndTheLaunch) {
  Outcome O = Simulation{"ld.shared.u32 r0, [own]; mov.u32 result, 7;\n"
                         "st.global.u32 [global], tid;",
                         64,
                         2,
                         {.CheckRaces = true, .CheckUnwritten = true}}
                  .run();
  EXPECT_THAT(O, FaultsWith("test.ptx:2:.*unwritten.*test.ptx:3:.*race"));
  EXPECT_EQ(llvm::StringRef(O.Messages).count(" error: "), 2U);
  EXPECT_THAT(O.Results, Each(7));
}

/// With \p Bug in place of its `$`, \p Body must give a report that has
/// \p Pattern, and with \p Mended none. It runs in two blocks of 64 threads
/// under several schedules. p3 is set in thread 0, and p4 in block 0.
void expectTwins(llvm::StringRef Body, const char *Bug, const char *Mended,
                 const char *Pattern = "race", bool InCluster = false) {
  SCOPED_TRACE(Body.str() + " with '" + Bug + "' or '" + Mended + "'");
  unsigned Seeds = llvm::StringRef(Rules::GetParam()) == "sim" ? 3 : 1;
  for (unsigned Seed = 0; Seed != Seeds; ++Seed) {
    auto Run = [&](llvm::StringRef Part) {
      return run(
          {.Body = "setp.eq.u32 p3, tid, 0; setp.eq.u32 p4, block, 0;" +
                   llvm::join(llvm::split(Body, '$'), Part),
           .Threads = 64,
           .Blocks = 2,
           .Opts = {.Checks = {true, true, true, true, true}, .Seed = Seed},
           .Declarations =
               ".extern .func (.param .b64 p) malloc(.param .b64 n);"
               ".extern .func free(.param .b64 p);",
           .Cluster = ptx2ir::Dim3{InCluster ? 2U : 1U}});
    };
    EXPECT_THAT(Run(Bug), FaultsWith(Pattern)) << "seed " << Seed;
    EXPECT_THAT(Run(Mended), Finishes()) << "seed " << Seed;
  }
}

/// Thread 0 of block 0 writes a word and does \p Send. That of block 1 repeats
/// \p Poll until r0 is set, does \p Then, and reads the word.
std::string message(const std::string &Send, const std::string &Poll,
                    const std::string &Then = "") {
  return "@!p3 exit; @!p4 bra poll; st.global.u32 [global+4], 5;" + Send +
         "exit; poll:" + Poll + "setp.eq.u32 p0, r0, 0; @p0 bra poll;" + Then +
         "ld.global.u32 result, [global+4];";
}
const std::string Release = "st.release.gpu.u32 [global], 1;";
const std::string Acquire = "ld.acquire.gpu.u32 r0, [global];";

TEST_P(Rules, GlobalRaces) {
  expectTwins("st.global.u32 [global], $;", "tid", "7", "race: write.*global");
  expectTwins("@p3 st.global.u32 [global], $;", "block", "7",
              "block .[01],0,0. thread .0,0,0..*by block .[01],0,0.");
  expectTwins("@!p4 exit; @p3 st.global.u32 [global], 1; $"
              "ld.global.u32 result, [global];",
              "membar.gl;", "bar.sync 0;");
  expectTwins("@p4 ld.global.u32 result, [global]; bar.sync 0;"
              "@!p4 st.global.u8 [global+$], 1;",
              "3", "4");
}

TEST_P(Rules, StoresThatDifferInRoundingAreNoRace) {
  expectTwins("mad.lo.u32 r0, tid, $; st.shared.u32 [words], r0;",
              "0x10000, 0x3f800000", "1, 0x3f800000");
}

TEST_P(Rules, AtomicsNeedEnoughScope) {
  expectTwins("red$.global.add.u32 [global], 1;", ".cta", "");
  expectTwins("red$.global.add.u32 [global], 1;", ".cluster", ".gpu");
  expectTwins("red$.global.add.u32 [global], 1;", ".cta", ".cluster", "race",
              /*InCluster=*/true);
  expectTwins(
      "@p4 red.global.add.u32 [global], 1; @!p4 ld$.u32 result, [global];", "",
      ".relaxed.gpu");
}

TEST_P(Rules, AMessageNeedsARelease) {
  std::string Flag = "st.volatile.u32 [global], 1;";
  std::string Poll = "ld.volatile.u32 r0, [global];";
  expectTwins(message("$" + Flag, Poll), "", "membar.gl;");
  expectTwins(message("membar.$;" + Flag, Poll), "cta", "sys");
  expectTwins(message("$" + Flag, Poll), "fence.proxy.async;", "fence.sc.gpu;");
  expectTwins(message("st.$.gpu.u32 [global], 1;", Acquire), "relaxed",
              "release");
  expectTwins(message("membar.gl; $" + Flag, Poll),
              "st.global.u32 [global+4], 6;", "");
  expectTwins(message("red.release.$.add.u32 [global], 1;", Acquire), "cta",
              "cluster", "race", /*InCluster=*/true);
}

TEST_P(Rules, AMessageNeedsAnAcquire) {
  std::string Relaxed = "ld.relaxed.gpu.u32 r0, [global];";
  expectTwins(message(Release, "$"), Relaxed.c_str(), Acquire.c_str());
  expectTwins(message(Release, Relaxed, "$"), "", "fence.acq_rel.gpu;");
  expectTwins(message(Release, "$"), "membar.gl; ld.u32 r0, [global];",
              "atom.or.b32 r0, [global], 0;");
}

TEST_P(Rules, AFlagMayBePartOfAWiderAccess) {
  expectTwins(message("$ st.volatile.u32 [global+12], 1;",
                      "ld.volatile.v2.u32 {r1, r0}, [global+8];"),
              "", "membar.gl;");
  expectTwins(message("$ st.volatile.u64 [global+8], -1;",
                      "ld.volatile.u32 r0, [global+12];"),
              "", "membar.gl;");
}

TEST_P(Rules, OneThreadSignalsForItsBlock) {
  // The last block to take a ticket reads what all threads of the other wrote.
  expectTwins("mad.lo.u32 r1, block, 64, tid; mad.wide.u32 d0, r1, 4, global;"
              "st.u32 [d0+4], r1; $ @!p3 bra met; membar.gl;"
              "atom.add.u32 r0, [global], 1; st.shared.u32 [words], r0;"
              "met: bar.sync 0; ld.shared.u32 r0, [words];"
              "setp.eq.u32 p0, r0, 0; @p0 exit; xor.b32 r1, r1, 64;"
              "mad.wide.u32 d0, r1, 4, global; ld.u32 result, [d0+4];",
              "", "bar.sync 0;");
}

TEST_P(Rules, AllThreadsFenceAndOneSignals) {
  expectTwins("@!p4 bra poll; mad.wide.u32 d0, tid, 4, global;"
              "st.u32 [d0+4], 5; $ bar.sync 0;"
              "@p3 st.volatile.u32 [global], 1; exit;"
              "poll: @!p3 exit; a: ld.volatile.u32 r0, [global];"
              "setp.eq.u32 p0, r0, 0; @p0 bra a; ld.u32 result, [global+200];",
              "@p3 membar.gl;", "membar.gl;");
}

TEST_P(Rules, AShuffleEndsReads) {
  expectTwins(exchange("bar.warp.sync -1;", 1) + "$ st.shared.u32 [own], 99;",
              "", "shfl.sync.bfly.b32 result, result, 1, 31, -1;");
}

TEST_P(Rules, GlobalLocksNeedAFence) {
  expectTwins("a: atom.cas.b32 r0, [global], 0, 1; setp.ne.u32 p0, r0, 0;"
              "@p0 bra a; ld.u32 r1, [global+4]; add.u32 r1, r1, 1;"
              "st.u32 [global+4], r1; $ atom.exch.b32 r0, [global], 0;",
              "", "membar.gl;");
}

TEST_P(Rules, ACompareAndSwapLoopMayStartWithAPlainLoad) {
  expectTwins("ld.u32 r0, [global]; a: add.u32 r1, r0, 1; mov.u32 r2, r0;"
              "atom.cas.b32 r0, [global], r2, r1; setp.ne.u32 p0, r0, r2;"
              "@p0 bra a; $",
              "ld.u32 result, [global];", "");
}

TEST_P(Rules, OnlySomeCollectivesOrderLanes) {
  expectTwins(exchange("$", 1), "shfl.sync.bfly.b32 r0, tid, 1, 31, -1;",
              "bar.warp.sync -1;");
  expectTwins(exchange("and.b32 r1, tid, 16; shl.b32 r1, 0xffff, r1;"
                       "bar.warp.sync $;",
                       16),
              "r1", "-1");
  // Lanes 0 to 7 point to the rows, which other lanes have written.
  expectTwins(
      "st.shared.u32 [own], tid; mov.u32 r0, words; and.b32 r1, tid, 39;"
      "xor.b32 r1, r1, $; and.b32 r2, r1, 32; and.b32 r1, r1, 7;"
      "mad.lo.u32 r0, r2, 4, r0; mad.lo.u32 r0, r1, 16, r0;"
      "ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {result}, [r0];",
      "32", "0");
}

TEST_P(Rules, MbarriersOrderArrivalsBeforeWaits) {
  std::string Init = ".shared .b64 m; @p3 mbarrier.init.shared.b64 [m], 64;";
  std::string Arrive = "mbarrier.arrive.shared.b64 d0, [m];";
  std::string Wait =
      "a: mbarrier.test_wait.shared.b64 p0, [m], d0; @!p0 bra a;";
  std::string Ready = Init + "bar.sync 0;";
  expectTwins(Ready + exchange(Arrive + "$", 32), "", Wait.c_str());
  expectTwins(Ready + exchange(Arrive + "$" + Wait, 32),
              "st.shared.u32 [own], 99;", "");
  expectTwins(Init + "$" + Arrive + Wait, "", "bar.sync 0;",
              "race|no mbarrier");
  // A copy is over only for the threads that have waited for it.
  expectTwins(Ready +
                  "@p3 mbarrier.expect_tx.shared.b64 [m], 16;"
                  "@p3 cp.async.bulk.shared::cluster.global.mbarrier::"
                  "complete_tx::bytes [words], [global], 16, [m];" +
                  Arrive + "setp.ge.u32 p1, tid, $; @p1 bra b;" + Wait +
                  "b: ld.shared.u32 result, [words];",
              "32", "64", "race|copy in flight");
}

TEST_P(Rules, AWaitThatWatchesTheClockCanBeADeadlock) {
  if (llvm::StringRef(GetParam()) == "sim")
    GTEST_SKIP() << "only compiled code is timed";
  expectTwins(".shared .b64 m; @p3 mbarrier.init.shared.b64 [m], $; bar.sync 0;"
              "mbarrier.arrive.shared.b64 d0, [m];"
              "a: mov.u64 d1, %globaltimer; setp.eq.u64 p1, d1, 0; @p1 exit;"
              "mbarrier.try_wait.shared.b64 p0, [m], d0; @!p0 bra a;",
              "65", "64", "deadlock: it waits at an mbarrier");
}

TEST_P(Rules, OtherBlocksNeedTheClustersBarrier) {
  std::string Meet = "barrier.cluster.arrive; barrier.cluster.wait;";
  expectTwins("xor.b32 r1, block, 1; mapa.shared::cluster.u32 r0, own, r1;" +
                  Meet + "st.shared.u32 [own], tid; $" +
                  "ld.shared::cluster.u32 result, [r0];" + Meet,
              "bar.sync 0;", Meet.c_str(), "race", /*InCluster=*/true);
  expectTwins("xor.b32 r1, block, 1; mapa.shared::cluster.u32 r0, own, r1; $"
              "st.shared::cluster.u32 [r0], tid;" +
                  Meet,
              "bar.sync 0;", Meet.c_str(), "start of the other block",
              /*InCluster=*/true);
}

TEST_P(Rules, ASinkTouchesNothing) {
  expectTwins("@!p3 exit; cvt.u64.u32 d0, block;"
              "@p4 st.global.v4.b64 [global], {d0, $, d0, d0};"
              "@!p4 st.global.b64 [global+8], d0;",
              "d0", "_");
}

TEST_P(Rules, AlignedBarriersMustNotDiverge) {
  expectTwins("@p3 bra a; barrier.sync$ 0; bra b; a: barrier.sync$ 0; b:",
              ".aligned", "", "divergent barrier");
  expectTwins("setp.lt.u32 p0, tid, $; @p0 bra a; bar.sync 0; bra b;"
              "a: bar.sync 0; b:",
              "16", "32", "divergent barrier");
  expectTwins("@p3 $; bar.sync 0;", "bar.sync 0", "exit", "divergent barrier");
}

TEST_P(Rules, LanesMustAgreeOnTheirMask) {
  expectTwins("and.b32 r1, tid, 16; setp.eq.u32 p0, r1, 0;"
              "selp.b32 r1, 0xffff, $, p0; bar.warp.sync r1;",
              "-1", "0xffff0000", "names lane 0, which gave 0x0000ffff");
}

TEST_P(Rules, TheLastTicketMayResetItsCounter) {
  expectTwins("@!p3 exit; membar.gl; atom.add.u32 r0, [global], 1;"
              "setp.eq.u32 p0, r0, $; @p0 st.u32 [global], 0;",
              "0", "1");
}

TEST_P(Rules, AScanMayOverwriteWhatWasReadBeforeAFlag) {
  std::string Read = "ld.u32 result, [global+4];",
              Flag = "st.relaxed.gpu.u32 [global], 1;";
  expectTwins(
      "@!p3 exit; @!p4 bra poll;" + Read +
          "$ bra done;"
          "poll: ld.relaxed.gpu.u32 r0, [global]; setp.eq.u32 p0, r0, 0;"
          "@p0 bra poll; st.u32 [global+4], 9; done:",
      "atom.add.u32 r0, [global], 1;", Flag.c_str());
}

TEST_P(Rules, AStoreOfWhatIsThereIsNoRaceBetweenBlocks) {
  expectTwins(
      "@!p3 exit; @p4 st.u32 [global], $; @!p4 ld.u32 result, [global];", "1",
      "0");
}

TEST_P(Rules, MemoryFromMalloc) {
  std::string Allocate = "mov.u64 d1, 8; call (d0), malloc, (d1);\n";
  expectTwins(Allocate + "$ ld.u32 result, [d0+4]; call free, (d0);",
              "st.u32 [d0], 1;", "st.u32 [d0+4], 1;",
              "test.ptx:3:.*unwritten global memory.*test.ptx:2:.*allocated");
  expectTwins(Allocate + "$", "@!p3 call free, (d0);", "call free, (d0);",
              "test.ptx:2:.*leak: 8 bytes.*found 1 error");
}

} // namespace
