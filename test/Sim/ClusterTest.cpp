//===- ClusterTest.cpp - Blocks that reach each other ---------------------===//

#include "Simulation.h"

using namespace ptx2ir::sim;
using namespace testing;

namespace {

const std::string Arrive = "barrier.cluster.arrive;";
const std::string Await = "barrier.cluster.wait;";
const std::string Meet = Arrive + Await;
/// Sets r4 to the rank, p4 in rank 0, and r3 to `words` in the pair's other
/// block.
const std::string Prologue = "mov.u32 r4, %cluster_ctarank;"
                             "setp.eq.u32 p4, r4, 0; xor.b32 r3, r4, 1;"
                             "mapa.shared::cluster.u32 r3, words, r3;";
const std::string Init = "mbarrier.init.shared.b64 [words+128], 1;" + Meet;
const std::string Signals = ".mbarrier::complete_tx::bytes";
const std::string Read = "ld.shared.u32 result, [words];";

std::string receive(unsigned Bytes) {
  return "mbarrier.arrive.expect_tx.shared.b64 _, [words+128], " +
         std::to_string(Bytes) +
         "; again: mbarrier.try_wait.parity.shared.b64 p0, [words+128], 0;"
         "@!p0 bra again;";
}

/// Four blocks, in clusters of \p Size.
Simulation clustered(const std::string &Body, unsigned Size = 2,
                     unsigned Threads = 1) {
  return {.Body = Prologue + Body,
          .Threads = Threads,
          .Blocks = 4,
          .Opts = {.CheckRaces = true},
          .Cluster = ptx2ir::Dim3{Size}};
}

Outcome run(const std::string &Body, unsigned Size = 2) {
  return clustered(Body, Size).run();
}

/// Under several schedules, the four blocks end with these results.
void expectResults(const std::string &Body, std::vector<uint32_t> Results,
                   unsigned Size = 2) {
  Simulation S = clustered(Body, Size);
  for (S.Opts.Seed = 0; S.Opts.Seed != 4; ++S.Opts.Seed) {
    Outcome O = S.run();
    EXPECT_THAT(O, Finishes()) << Body;
    EXPECT_EQ(O.Results, Results) << Body;
  }
}

TEST(SimCluster, SpecialRegisters) {
  expectResults("mov.u32 result, %cluster_ctarank;", {0, 1, 0, 1});
  expectResults("mov.u32 result, %cluster_ctaid.x;", {0, 1, 0, 1});
  expectResults("mov.u32 result, %clusterid.x;", {0, 0, 1, 1});
  expectResults("mov.u32 result, %nclusterid.x;", {1, 1, 1, 1}, 4);
  expectResults("mov.u32 result, %cluster_nctarank;", {4, 4, 4, 4}, 4);
  std::string IsExplicit =
      "mov.pred p0, %is_explicit_cluster; selp.u32 result, 1, 0, p0;";
  expectResults(IsExplicit, {1, 1, 1, 1}, 1);
  EXPECT_THAT(Simulation{IsExplicit}.run().Results, ElementsAre(0));
}

TEST(SimCluster, AddressesCarryTheRank) {
  expectResults("shr.u32 result, own, 24;", {0, 1, 2, 3}, 4);
  expectResults("getctarank.shared::cluster.u32 result, r3;", {1, 0, 3, 2}, 4);
  std::string First = "cvta.shared.u64 d0, words; mapa.u64 d0, d0, 0;";
  expectResults(First + "getctarank.u64 result, d0;", {0, 0, 0, 0});
  expectResults(First + "isspacep.shared p0, d0; selp.u32 result, 1, 0, p0;",
                {1, 0, 1, 0});
  expectResults(
      First + "isspacep.shared::cluster p0, d0; selp.u32 result, 1, 0, p0;",
      {1, 1, 1, 1});
  expectResults("st.shared.u32 [words], block;" + Meet + First +
                    "ld.u32 result, [d0];" + Meet,
                {0, 0, 2, 2});
}

TEST(SimCluster, DynamicSharedMemoryIsAlignedForSwizzles) {
  Simulation S = clustered("mov.u32 r0, more; and.b32 result, r0, 1023;");
  S.Declarations = ".extern .shared .align 16 .b8 more[];";
  S.DynamicSharedBytes = 16;
  EXPECT_THAT(S.run().Results, ElementsAre(0, 0, 0, 0));
}

TEST(SimCluster, RanksOutsideTheClusterFaultWhenUsed) {
  for (std::string Rank : {"2", "256"}) {
    std::string Map = "mapa.shared::cluster.u32 r0, words, " + Rank + ";";
    EXPECT_THAT(run(Map), Finishes());
    EXPECT_THAT(run(Map + "ld.shared::cluster.u32 r1, [r0];"),
                FaultsWith("a cluster of 2 blocks has no rank 2"));
  }
  EXPECT_THAT(run(Init + "cp.async.bulk.shared::cluster.global" + Signals +
                  ".multicast::cluster [words], [global], 16, [words+128], 4;"),
              FaultsWith("has no rank 2"));
}

TEST(SimCluster, BlocksThatHaveExitedHaveNoSharedMemory) {
  EXPECT_THAT(run("@p4 exit;" + Meet + "ld.shared::cluster.u32 r0, [r3];"),
              FaultsWith("exited block: this reaches block .0,0,0."));
}

TEST(SimCluster, SomeInstructionsReachOnlyTheirOwnBlock) {
  std::string Generic = Init + "cvt.u64.u32 d0, r3; cvta.shared.u64 d0, d0;";
  for (const char *Use :
       {"ld.shared.u32 r0, [r3];",
        "mbarrier.try_wait.parity.b64 p0, [d0+128], 0;",
        "mbarrier.arrive.b64 d1, [d0+128];", "mbarrier.inval.b64 [d0+128];"})
    EXPECT_THAT(run(Generic + Use + Meet), FaultsWith("only the thread's own"));
  EXPECT_THAT(run(Generic + "mbarrier.arrive.b64 _, [d0+128];" + Meet),
              Finishes());
}

TEST(SimCluster, TheBarrierOrdersWhatComesBeforeTheArrival) {
  std::string Write = "st.shared.u32 [own], tid;";
  std::string Theirs = "mad.lo.u32 r0, tid, 4, r3;"
                       "ld.shared::cluster.u32 result, [r0];";
  auto Run = [&](const std::string &Start) {
    return clustered(Start + Theirs + Meet, 2, 40).run();
  };
  EXPECT_THAT(Run(Write + Meet), Finishes());
  EXPECT_THAT(Run(Arrive + Write + Await), FaultsWith("race"));
  EXPECT_THAT(Run(Write + "bar.sync 0;"), FaultsWith("race"));
}

TEST(SimCluster, TheBarrierDoesNotWaitForExitedThreads) {
  EXPECT_THAT(run("@!p4 exit;" + Meet + Meet), Finishes());
  EXPECT_THAT(clustered("setp.ge.u32 p0, tid, 5; @p0 st.shared.u32 [own], 1;"
                        "@p0 exit;" +
                            Meet + "ld.shared::cluster.u32 r0, [r3+252];" +
                            Meet,
                        2, 64)
                  .run(),
              Finishes());
}

TEST(SimCluster, MisusedBarriers) {
  EXPECT_THAT(run(Arrive + Arrive), FaultsWith("arrives twice"));
  EXPECT_THAT(run(Await), FaultsWith("without arriving"));
  EXPECT_THAT(run("@p4 bra meet; bar.sync 1, 64;\nmeet:" + Meet),
              FaultsWith("test.ptx:3:.*deadlock: block .0,0,0..*"
                         "test.ptx:2:.*block .1,0,0."));
}

TEST(SimCluster, StoresAndReductionsSignalTheOtherBlock) {
  std::string Start = "st.shared.u32 [words], 10; mov.u32 r0, 0;"
                      "st.shared.v4.u32 [words+16], {block, r0, r0, r0};" +
                      Init;
  auto Expect = [&](const std::string &Send, unsigned Bytes, uint32_t Base) {
    expectResults(Start + Send + receive(Bytes) + Read + Meet,
                  {Base + 1, Base, Base + 3, Base + 2});
    EXPECT_THAT(run(Start + Send + Meet + Read), FaultsWith("copy in flight"));
  };
  Expect("st.async.shared::cluster" + Signals +
             ".v2.u32 [r3], {block, r0}, [r3+128];",
         8, 0);
  Expect("red.async.relaxed.cluster.shared::cluster" + Signals +
             ".add.u32 [r3], block, [r3+128];",
         4, 10);
  std::string Bulk = ".async.bulk.shared::cluster.shared::cta" + Signals;
  std::string Operands = " [r3], [words+16], 16, [r3+128];";
  Expect("cp" + Bulk + Operands, 16, 0);
  Expect("cp.reduce" + Bulk + ".add.u32" + Operands, 16, 10);
  EXPECT_THAT(
      run(Start + "cp" + Bulk + Operands + "st.shared.u32 [words+16], 0;"),
      FaultsWith("which reads there"));
  EXPECT_THAT(run(Start + "cp" + Bulk + " [r3], [words+16], 16, [words+128];"),
              FaultsWith("destination is in the block of rank .*, but the "
                         "mbarrier is in that of rank"));
}

TEST(SimCluster, AMulticastFillsTheBlocksOfItsMask) {
  expectResults(Init +
                    "@p4 st.global.u32 [global], 7;"
                    "@p4 cp.async.bulk.shared::cluster.global" +
                    Signals +
                    ".multicast::cluster [words], [global], 16, [words+128], "
                    "10; and.b32 r0, r4, 1; setp.eq.u32 p1, r0, 0;"
                    "@p1 bra over;" +
                    receive(16) + "over:" + Read + Meet,
                {0, 7, 0, 7}, 4);
}

TEST(SimCluster, NoClusterIsEverCancelled) {
  expectResults(
      "mov.u32 r0, -1; st.shared.v4.u32 [words], {r0, r0, r0, r0};" + Init +
          "@p4 clusterlaunchcontrol.try_cancel.async.shared::cta" + Signals +
          ".multicast::cluster::all.b128 [words], [words+128];" + receive(16) +
          ".reg .b128 response; ld.shared.b128 response, [words];"
          "clusterlaunchcontrol.query_cancel.is_canceled.pred.b128"
          " p1, response; selp.u32 result, 1, 2, p1;",
      {2, 2, 2, 2});
}

} // namespace
