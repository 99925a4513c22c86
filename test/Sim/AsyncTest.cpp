//===- AsyncTest.cpp - Copies in flight, and misused matrix instructions --===//

#include "Simulation.h"

using namespace ptx2ir::sim;
using namespace testing;

namespace {

const std::string Copy = "cp.async.ca.shared.global [own], [global], 4;";
const std::string Commit = "cp.async.commit_group;";
const std::string Read = "\nld.shared.u32 result, [own];";
const std::string Init = "mbarrier.init.shared.b64 [words+128], 1;";
const std::string Wait =
    "mbarrier.test_wait.parity.shared.b64 p0, [words+128], 0;";

Outcome run(std::string Body, unsigned Threads = 1) {
  return Simulation{std::move(Body), Threads, 1, {.CheckRaces = true}}.run();
}

TEST(SimAsync, ReadBeforeTheWaitNamesBothSides) {
  EXPECT_THAT(run(Copy + Commit + Read),
              FaultsWith("test.ptx:3:.*copy in flight: read of 4 bytes.*"
                         "test.ptx:2:.*nothing has waited for this copy"));
  EXPECT_THAT(run(Copy + "st.shared.u8 [own+3], 0;"),
              FaultsWith("copy in flight: write"));
  EXPECT_THAT(run(Copy + "bar.sync 0;" + Read), FaultsWith("copy in flight"));
  EXPECT_THAT(run(Copy + "ld.shared.u32 r0, [own+4];"), Finishes());
}

TEST(SimAsync, WaitsCoverOnlyOlderCommittedGroups) {
  EXPECT_THAT(run(Copy + "cp.async.wait_all;" + Read), Finishes());
  EXPECT_THAT(run(Copy + "cp.async.wait_group 0;" + Read),
              FaultsWith("copy in flight"));
  EXPECT_THAT(run(Copy + Commit + "cp.async.wait_group 1;" + Read),
              FaultsWith("copy in flight"));
  EXPECT_THAT(run(Copy + Commit + Commit + "cp.async.wait_group 1;" + Read),
              Finishes());
}

TEST(SimAsync, OtherThreadsNeedABarrierAfterTheWait) {
  std::string Theirs = "xor.b32 r0, own, 4; ld.shared.u32 r1, [r0];";
  EXPECT_THAT(run(Copy + "cp.async.wait_all; bar.sync 0;" + Theirs, 2),
              Finishes());
  EXPECT_THAT(run(Copy + "bar.sync 0; cp.async.wait_all;" + Theirs, 2),
              FaultsWith("race"));
}

TEST(SimAsync, CopiesLandWhenTheirPhaseIsSeenToEnd) {
  std::string Tracked =
      Init + Copy + "cp.async.mbarrier.arrive.noinc.shared.b64 [words+128];";
  std::string Bulk =
      Init + "mbarrier.arrive.expect_tx.shared.b64 _, [words+128], 16;"
             "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes"
             " [words], [global], 16, [words+128];";
  for (const std::string &Start : {Tracked, Bulk}) {
    EXPECT_THAT(run(Start + Read), FaultsWith("copy in flight"));
    EXPECT_THAT(run(std::string(Start).append(Wait).append(Read)), Finishes());
  }
}

TEST(SimAsync, ShortSourcesAreFilledWithZeros) {
  Outcome O = run("st.global.u32 [global], 0x44332211; st.shared.u32 [own], -1;"
                  "cp.async.ca.shared.global [own], [global], 4, 3;"
                  "cp.async.wait_all;" +
                  Read);
  EXPECT_THAT(O.Results, ElementsAre(0x332211));
  EXPECT_THAT(run("mov.u32 r0, 5;"
                  "cp.async.ca.shared.global [own], [global], 4, r0;"),
              FaultsWith("a copy of 4 bytes has a source of 5"));
}

TEST(SimAsync, MisusedMbarriers) {
  EXPECT_THAT(run(Wait), FaultsWith("no mbarrier is initialized"));
  EXPECT_THAT(run(Init + "mbarrier.arrive.shared.b64 _, [words+128], 2;"),
              FaultsWith("more arrivals than the mbarrier expects"));
  EXPECT_THAT(run(Init + "again:" + Wait + "@!p0 bra again;"),
              FaultsWith("deadlock"));
}

std::string expect(unsigned Bytes) {
  return "mbarrier.arrive.expect_tx.shared.b64 _, [words+128], " +
         std::to_string(Bytes) + ";";
}

/// A bulk copy of 16 bytes to that offset in `words`.
std::string loadAt(unsigned Offset) {
  return "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes"
         " [words+" +
         std::to_string(Offset) + "], [global], 16, [words+128];";
}

TEST(SimAsync, WrongTransactionCounts) {
  std::string Loop = "\nagain:" + Wait + "@!p0 bra again;";
  EXPECT_THAT(run(Init + expect(32) + loadAt(0) + loadAt(16) + Loop + Read),
              Finishes());
  EXPECT_THAT(run(Init + loadAt(0) + expect(16) + Loop + Read), Finishes());
  EXPECT_THAT(run(Init + expect(32) + loadAt(0) + Loop),
              FaultsWith("test.ptx:3:.*deadlock: wrong transaction count: .*"
                         "0x80, which expects 32 bytes, but copies have "
                         "brought 16"));
  EXPECT_THAT(run(Init + expect(8) + loadAt(0) + Loop),
              FaultsWith("expects 8 bytes, but copies have brought 16"));
  EXPECT_THAT(run(Init + expect(16) + loadAt(16) + loadAt(0) + Loop),
              FaultsWith("test.ptx:2:.*wrong transaction count: this copy "
                         "brings 16 bytes more than the 16"));
  EXPECT_THAT(run(Init + expect(0) + loadAt(0) + Loop + Read),
              FaultsWith("copy in flight.*16 bytes more than it expects"));
  EXPECT_THAT(run(Init + expect(32) + loadAt(0) + "again:" + Wait +
                  "mov.u64 d0, %globaltimer; @!p0 bra again;"),
              FaultsWith("wrong transaction count"));
  // What is missing here is an arrival.
  EXPECT_THAT(run(Init + loadAt(0) + Loop), FaultsWith("deadlock: block"));
}

TEST(SimAsync, ALateCopyIsNoWrongCount) {
  EXPECT_THAT(run("setp.eq.u32 p1, tid, 0; @p1 " + Init + "@p1 " + expect(16) +
                      "bar.sync 0; @!p1 bra again;"
                      "idle: mov.u64 d0, %clock64; setp.lt.u64 p2, d0, 2000000;"
                      "@p2 bra idle;" +
                      loadAt(0) + "again:" + Wait + "@!p0 bra again;",
                  33),
              Finishes());
}

TEST(SimAsync, TheSourceOfAStoreIsInFlightUntilItsBulkGroupEnds) {
  std::string Store =
      "cp.async.bulk.global.shared::cta.bulk_group [global], [words], 16;"
      "cp.async.bulk.commit_group;";
  std::string Write = "\nst.shared.u32 [own], 1;";
  EXPECT_THAT(run(Store + Read), Finishes());
  EXPECT_THAT(run(Store + Write),
              FaultsWith("test.ptx:3:.*copy in flight: write.*"
                         "test.ptx:2:.*which reads there"));
  EXPECT_THAT(run(Init + Store + loadAt(0)), FaultsWith("which reads there"));
  EXPECT_THAT(run(Store + "cp.async.wait_all;" + Write),
              FaultsWith("copy in flight"));
  EXPECT_THAT(run(Store + "cp.async.bulk.wait_group.read 1;" + Write),
              FaultsWith("copy in flight"));
  EXPECT_THAT(run(Store + "cp.async.bulk.wait_group.read 0;" + Write),
              Finishes());
}

TEST(SimMatrix, NeedsTheWholeWarpAndAlignedRows) {
  std::string Load = "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {r0}, ";
  EXPECT_THAT(run(Load + "[words];", 32), Finishes());
  EXPECT_THAT(run(Load + "[words];", 31), FaultsWith("lane 31 does not"));
  EXPECT_THAT(run(Load + "[words+8];", 32), FaultsWith("misaligned"));
}

} // namespace
