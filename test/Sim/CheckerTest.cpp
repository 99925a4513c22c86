//===- CheckerTest.cpp - The checks, through small kernels ----------------===//

#include "Simulation.h"

#include "llvm/ADT/StringExtras.h"

using namespace ptx2ir::sim;
using namespace testing;

namespace {

Outcome checkRaces(std::string Body) {
  return Simulation{std::move(Body), 64, 2, {.CheckRaces = true}}.run();
}

/// Each thread writes its word, and after \p Between reads that of another.
std::string exchange(const std::string &Between, unsigned Distance) {
  return "st.shared.u32 [own], tid;\n" + Between + "xor.b32 r0, own, " +
         std::to_string(4 * Distance) + "; ld.shared.u32 result, [r0];";
}

TEST(SimChecker, ChecksAreOffByDefault) {
  EXPECT_THAT((Simulation{exchange("", 32), 64}.run()), Finishes());
}

TEST(SimChecker, NamesBothSidesOfARace) {
  EXPECT_THAT(
      checkRaces(exchange("", 1)),
      FaultsWith("test.ptx:3:.*race: read of 4 bytes at shared address "
                 "0x4 .offset 4 in 'words'.*, in block .0,0,0. thread .0,0,0..*"
                 "test.ptx:2:.*write by block .0,0,0. thread .1,0,0."));
}

TEST(SimChecker, BarriersOrderOnlyTheirMembers) {
  EXPECT_THAT(checkRaces(exchange("bar.sync 0;", 32)), Finishes());
  EXPECT_THAT(checkRaces(exchange("bar.warp.sync -1;", 1)), Finishes());
  EXPECT_THAT(checkRaces(exchange("bar.warp.sync -1;", 32)),
              FaultsWith("race"));
  EXPECT_THAT(checkRaces(exchange("bar.sync 0, 32;", 32)), FaultsWith("race"));
}

TEST(SimChecker, ArrivalOrdersOneWay) {
  std::string Meet = "setp.lt.u32 p0, tid, 32; @p0 bar.arrive 1, 64;"
                     "@!p0 bar.sync 1, 64;";
  EXPECT_THAT(checkRaces(exchange(Meet + "@p0 exit;", 32)), Finishes());
  EXPECT_THAT(checkRaces(exchange(Meet + "@!p0 exit;", 32)),
              FaultsWith("race"));
}

TEST(SimChecker, WritesRaceWithReadsAndWrites) {
  EXPECT_THAT(checkRaces("st.shared.u32 [words], tid;"),
              FaultsWith("race: write"));
  EXPECT_THAT(
      checkRaces(exchange("bar.sync 0;", 32) + "st.shared.u32 [own], 0;"),
      FaultsWith("race"));
  EXPECT_THAT(checkRaces("ld.shared.u32 r0, [words]; setp.eq.u32 p0, tid, 63;"
                         "@p0 st.shared.u32 [words], 1;"),
              FaultsWith("race: write.*this read"));
  EXPECT_THAT(checkRaces("mov.u32 r0, words; add.u32 r0, r0, tid;"
                         "st.shared.u8 [r0], 1;"),
              Finishes());
}

TEST(SimChecker, StoresOfOneValueAreNoRace) {
  EXPECT_THAT(checkRaces("st.shared.v2.u32 [words], {block, 7};"), Finishes());
  EXPECT_THAT(checkRaces("shr.u32 r0, tid, 5;"
                         "st.shared.v2.u32 [words], {block, r0};"),
              FaultsWith("race: write"));
  // Only a thread that has stored it, or has met one that has, may read it.
  auto ReadBack = [](const std::string &Stores, const std::string &Meet = "") {
    return checkRaces("and.b32 r0, tid, 31; setp." + Stores +
                      "; @p0 st.shared.u32 [words], 7;" + Meet +
                      "ld.shared.u32 r0, [words];");
  };
  EXPECT_THAT(ReadBack("ge.u32 p0, tid, 0"), Finishes());
  EXPECT_THAT(ReadBack("ne.u32 p0, tid, 40"), FaultsWith("race: read"));
  EXPECT_THAT(ReadBack("lt.u32 p0, r0, 2", "bar.warp.sync -1;"), Finishes());
  EXPECT_THAT(ReadBack("lt.u32 p0, r0, 2"), FaultsWith("race: read"));
}

TEST(SimChecker, ExitsComeBeforeWhatTheyRelease) {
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

TEST(SimChecker, AtomicsAndLocksAreNoRace) {
  EXPECT_THAT(checkRaces("red.shared.add.u32 [words], 1;"), Finishes());
  EXPECT_THAT(
      checkRaces("red.shared.add.u32 [words], 1; ld.shared.u32 r0, [words];"),
      FaultsWith("race"));
  EXPECT_THAT(checkRaces("a: atom.shared.cas.b32 r0, [words], 0, 1;"
                         "setp.ne.u32 p0, r0, 0; @p0 bra a;"
                         "st.shared.u32 [words+4], tid;"
                         "atom.shared.exch.b32 r0, [words], 0;"),
              Finishes());
}

TEST(SimChecker, UnwrittenReads) {
  Simulation S{exchange("bar.sync 0;", 32), 64, 1, {.CheckUnwritten = true}};
  EXPECT_THAT(S.run(), Finishes());
  S.Threads = 40;
  EXPECT_THAT(S.run(), FaultsWith("unwritten shared memory: read of 4 bytes at "
                                  "shared address 0xa0 .* thread .8,0,0."));
  // A wide load may take in padding.
  S.Body = "st.shared.u8 [own], 0; ld.shared.u16 r0, [own];";
  EXPECT_THAT(S.run(), Finishes());
  S.Body = "st.shared.u8 [own], 0; ld.shared.u16 r0, [own+2];";
  EXPECT_THAT(S.run(), FaultsWith("unwritten"));
}

TEST(SimChecker, FindingsDoNotEndTheLaunch) {
  Outcome O = checkRaces("st.shared.u32 [words], tid; mov.u32 result, 7;\n"
                         "st.global.u32 [global], tid;");
  EXPECT_THAT(O, FaultsWith("test.ptx:2:.*shared address.*test.ptx:3:.*global "
                            "address.*found 2 errors"));
  EXPECT_THAT(O.Results, Each(7));
}

/// With \p Bug in place of its `$`, \p Body must give a report that has
/// \p Pattern, and with \p Mended none. It runs in two blocks of 64 threads
/// under several schedules. p3 is set in thread 0, and p4 in block 0.
void expectTwins(llvm::StringRef Body, const char *Bug, const char *Mended,
                 const char *Pattern = "race", bool InCluster = false) {
  SCOPED_TRACE(Body.str() + " with '" + Bug + "' or '" + Mended + "'");
  for (unsigned Seed : {0, 1, 2}) {
    auto Run = [&](llvm::StringRef Part) {
      return Simulation{
          .Body = "setp.eq.u32 p3, tid, 0; setp.eq.u32 p4, block, 0;" +
                  llvm::join(llvm::split(Body, '$'), Part),
          .Threads = 64,
          .Blocks = 2,
          .Opts = {.CheckRaces = true,
                   .CheckUnwritten = true,
                   .CheckSync = true,
                   .CheckLeaks = true,
                   .Seed = Seed},
          .Declarations = ".extern .func (.param .b64 p) malloc(.param .b64 n);"
                          ".extern .func free(.param .b64 p);",
          .Cluster = ptx2ir::Dim3{InCluster ? 2U : 1U}}
          .run();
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

TEST(SimChecker, GlobalRaces) {
  expectTwins("st.global.u32 [global], $;", "tid", "7", "race: write.*global");
  expectTwins("@p3 st.global.u32 [global], $;", "block", "7",
              "block .[01],0,0. thread .0,0,0..*by block .[01],0,0.");
  expectTwins("@!p4 exit; @p3 st.global.u32 [global], 1; $"
              "ld.global.u32 r0, [global];",
              "membar.gl;", "bar.sync 0;");
  expectTwins("@p4 ld.global.u32 r0, [global]; bar.sync 0;"
              "@!p4 st.global.u8 [global+$], 1;",
              "3", "4");
}

TEST(SimChecker, StoresThatDifferInRoundingAreNoRace) {
  expectTwins("mad.lo.u32 r0, tid, $; st.shared.u32 [words], r0;",
              "0x10000, 0x3f800000", "1, 0x3f800000");
}

TEST(SimChecker, AtomicsNeedEnoughScope) {
  expectTwins("red$.global.add.u32 [global], 1;", ".cta", "");
  expectTwins("red$.global.add.u32 [global], 1;", ".cluster", ".gpu");
  expectTwins("red$.global.add.u32 [global], 1;", ".cta", ".cluster", "race",
              /*InCluster=*/true);
  expectTwins("@p4 red.global.add.u32 [global], 1; @!p4 ld$.u32 r0, [global];",
              "", ".relaxed.gpu");
}

TEST(SimChecker, AMessageNeedsARelease) {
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

TEST(SimChecker, AMessageNeedsAnAcquire) {
  std::string Relaxed = "ld.relaxed.gpu.u32 r0, [global];";
  expectTwins(message(Release, "$"), Relaxed.c_str(), Acquire.c_str());
  expectTwins(message(Release, Relaxed, "$"), "", "fence.acq_rel.gpu;");
  expectTwins(message(Release, "$"), "membar.gl; ld.u32 r0, [global];",
              "atom.or.b32 r0, [global], 0;");
}

TEST(SimChecker, OneThreadSignalsForItsBlock) {
  // The last block to take a ticket reads what all threads of the other wrote.
  expectTwins("mad.lo.u32 r1, block, 64, tid; mad.wide.u32 d0, r1, 4, global;"
              "st.u32 [d0+4], r1; $ @!p3 bra met; membar.gl;"
              "atom.add.u32 r0, [global], 1; st.shared.u32 [words], r0;"
              "met: bar.sync 0; ld.shared.u32 r0, [words];"
              "setp.eq.u32 p0, r0, 0; @p0 exit; xor.b32 r1, r1, 64;"
              "mad.wide.u32 d0, r1, 4, global; ld.u32 result, [d0+4];",
              "", "bar.sync 0;");
}

TEST(SimChecker, GlobalLocksNeedAFence) {
  expectTwins("a: atom.cas.b32 r0, [global], 0, 1; setp.ne.u32 p0, r0, 0;"
              "@p0 bra a; ld.u32 r1, [global+4]; add.u32 r1, r1, 1;"
              "st.u32 [global+4], r1; $ atom.exch.b32 r0, [global], 0;",
              "", "membar.gl;");
}

TEST(SimChecker, ACompareAndSwapLoopMayStartWithAPlainLoad) {
  expectTwins("ld.u32 r0, [global]; a: add.u32 r1, r0, 1; mov.u32 r2, r0;"
              "atom.cas.b32 r0, [global], r2, r1; setp.ne.u32 p0, r0, r2;"
              "@p0 bra a; $",
              "ld.u32 result, [global];", "");
}

TEST(SimChecker, OnlySomeCollectivesOrderLanes) {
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
      "ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {r1}, [r0];",
      "32", "0");
}

TEST(SimChecker, MbarriersOrderArrivalsBeforeWaits) {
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

TEST(SimChecker, OtherBlocksNeedTheClustersBarrier) {
  std::string Meet = "barrier.cluster.arrive; barrier.cluster.wait;";
  expectTwins("xor.b32 r1, block, 1; mapa.shared::cluster.u32 r0, own, r1;" +
                  Meet + "st.shared.u32 [own], tid; $" +
                  "ld.shared::cluster.u32 result, [r0];" + Meet,
              "bar.sync 0;", Meet.c_str(), "race", /*InCluster=*/true);
}

TEST(SimChecker, ASinkTouchesNothing) {
  expectTwins("@!p3 exit; cvt.u64.u32 d0, block;"
              "@p4 st.global.v4.b64 [global], {d0, $, d0, d0};"
              "@!p4 st.global.b64 [global+8], d0;",
              "d0", "_");
}

TEST(SimChecker, AlignedBarriersMustNotDiverge) {
  expectTwins("@p3 bra a; barrier.sync$ 0; bra b; a: barrier.sync$ 0; b:",
              ".aligned", "", "divergent barrier");
  expectTwins("setp.lt.u32 p0, tid, $; @p0 bra a; bar.sync 0; bra b;"
              "a: bar.sync 0; b:",
              "16", "32", "divergent barrier");
  expectTwins("@p3 $; bar.sync 0;", "bar.sync 0", "exit", "divergent barrier");
}

TEST(SimChecker, MemoryFromMalloc) {
  std::string Allocate = "mov.u64 d1, 8; call (d0), malloc, (d1);\n";
  expectTwins(Allocate + "$ ld.u32 r0, [d0+4]; call free, (d0);",
              "st.u32 [d0], 1;", "st.u32 [d0+4], 1;",
              "test.ptx:3:.*unwritten global memory.*test.ptx:2:.*allocated");
  expectTwins(Allocate + "$", "@!p3 call free, (d0);", "call free, (d0);",
              "test.ptx:2:.*leak: 8 bytes.*found 1 error");
}

} // namespace
