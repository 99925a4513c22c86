//===- ProductTest.cpp - Products in flight, and misused tensor memory ----===//

#include "Simulation.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;
using namespace ptx2ir::sim;
using namespace testing;

namespace {

/// `tile` describes the 256 bytes of `tiles`, which serve for any A or B.
Outcome run(const std::string &Body, unsigned Threads, unsigned Blocks = 1) {
  return Simulation{".shared .align 1024 .b8 tiles[256]; .reg .b64 tile;"
                    ".reg .b32 s<4>, t<4>, a<4>, cells;"
                    "mov.u64 tile, tiles; bfe.u64 tile, tile, 4, 14;"
                    "setp.eq.u32 p4, tid, 0;" +
                        Body,
                    Threads,
                    Blocks,
                    {.CheckRaces = true},
                    "",
                    0,
                    ptx2ir::Dim3{Blocks}}
      .run();
}

std::string wgmma(const char *Sums = "s0, s1, s2, s3") {
  return formatv("wgmma.fence.sync.aligned;"
                 "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 "
                 "{{{0}}, {{a0, a1, a2, a3}, tile, 1, 1, 1, 0;",
                 Sums);
}

const std::string Commit = "wgmma.commit_group.sync.aligned;";
const std::string Wait = "wgmma.wait_group.sync.aligned 0;";
const std::string WaitForOlder = "wgmma.wait_group.sync.aligned 1;";
const std::string Use = "\nadd.f32 r0, s2, s2;";
const std::string Overwrite = "\n@p4 st.shared.u8 [tiles+100], 1;";

TEST(SimWgmma, AnAccumulatorNeedsItsWait) {
  EXPECT_THAT(run(wgmma() + Commit + Use, 128),
              FaultsWith("test.ptx:3:.*product in flight: read of an "
                         "accumulator.*test.ptx:2:.*nothing has waited"));
  EXPECT_THAT(run(wgmma() + "mov.b32 s0, 0;", 128),
              FaultsWith("write of an accumulator"));
  EXPECT_THAT(run(wgmma() + "st.global.v2.b32 [global], {r0, s3};", 128),
              FaultsWith("read of an accumulator"));
  EXPECT_THAT(run(wgmma() + wgmma() + Commit + Wait + Use, 128), Finishes());
}

TEST(SimWgmma, WaitsCoverOnlyOlderCommittedGroups) {
  std::string Other = wgmma("t0, t1, t2, t3") + Commit;
  EXPECT_THAT(run(wgmma() + Wait + Use, 128), FaultsWith("product in flight"));
  EXPECT_THAT(run(Other + wgmma() + Commit + WaitForOlder + Use, 128),
              FaultsWith("product in flight"));
  EXPECT_THAT(run(wgmma() + Commit + Other + WaitForOlder + Use, 128),
              Finishes());
}

TEST(SimWgmma, ARegisterOfACanOnlyBeRead) {
  EXPECT_THAT(run(wgmma() + "ld.global.b32 a1, [global];", 128),
              FaultsWith("write of a register of A"));
  EXPECT_THAT(run(wgmma() + "add.u32 r0, a1, 1;", 128), Finishes());
  EXPECT_THAT(run(wgmma("a0, a1, a2, a3") + wgmma(), 128),
              FaultsWith("read of an accumulator"));
}

TEST(SimWgmma, ACopyOfAnAccumulatorIsInFlightToo) {
  std::string Copy = wgmma() + Commit + "mov.b32 r1, s0;";
  EXPECT_THAT(run(Copy + "add.f32 r0, r1, r1;", 128),
              FaultsWith("read of an accumulator"));
  EXPECT_THAT(run(Copy + Wait + "add.f32 r0, r1, r1;", 128), Finishes());
}

TEST(SimWgmma, ATileCanOnlyBeRead) {
  EXPECT_THAT(run(wgmma() + Commit + "bar.sync 0;" + Overwrite, 128),
              FaultsWith("product in flight: write of 1 byte at shared"));
  EXPECT_THAT(
      run(wgmma() + "cp.async.ca.shared.global [tiles], [global], 4;", 128),
      FaultsWith("product in flight: write"));
  EXPECT_THAT(run(wgmma() + "ld.shared.u32 r0, [tiles];", 128), Finishes());
  EXPECT_THAT(run(wgmma() + "@p4 st.shared.u8 [tiles+128], 1;", 128),
              Finishes());
  EXPECT_THAT(run(wgmma() + Commit + Wait + Overwrite, 128), Finishes());
  EXPECT_THAT(
      run("@p4 cp.async.ca.shared.global [tiles], [global], 4;" + wgmma(), 128),
      FaultsWith("copy in flight: read"));
}

TEST(SimWgmma, AWaitCoversNoOtherWarpgroup) {
  EXPECT_THAT(run(wgmma() + Commit + "setp.lt.u32 p0, tid, 128; @p0 " + Wait +
                      "bar.sync 0;" + Overwrite,
                  256),
              FaultsWith("product in flight.*thread \\((128|160|192|224),"));
}

TEST(SimWgmma, AWholeWarpgroupMustAgree) {
  EXPECT_THAT(run(wgmma(), 96),
              FaultsWith("needs 4 warps, but this one has 3"));
  EXPECT_THAT(
      run("setp.ge.u32 p0, tid, 96; @p0 exit;" + wgmma() + Commit + Wait, 128),
      FaultsWith("deadlock"));
  EXPECT_THAT(run("@p4 add.u64 tile, tile, 1;" + wgmma(), 128),
              FaultsWith("a matrix descriptor differs from lane 0's"));
  EXPECT_THAT(run("add.u64 tile, tile, 9;" + wgmma(), 128),
              FaultsWith("out-of-bounds read of 16 bytes"));
}

std::string allocate(unsigned Columns, unsigned Group = 1) {
  return formatv("tcgen05.alloc.cta_group::{0}.sync.aligned.shared::cta.b32 "
                 "[words], {1}; ld.shared.b32 cells, [words];",
                 Group, Columns);
}

std::string deallocate(unsigned Columns, unsigned Group = 1) {
  return formatv("tcgen05.dealloc.cta_group::{0}.sync.aligned.b32 cells, {1};",
                 Group, Columns);
}

std::string load(unsigned Address, const char *Shape = "32x32b") {
  return formatv("\ntcgen05.ld.sync.aligned.{0}.x1.b32 {{r0}, [cells+{1}];",
                 Shape, Address);
}

std::string store(unsigned Address) {
  return formatv("tcgen05.st.sync.aligned.32x32b.x1.b32 [cells+{0}], {{r0};",
                 Address);
}

/// One warp runs \p Body with 32 columns and an mbarrier.
Outcome runAllocated(const std::string &Body) {
  return run("@p4 mbarrier.init.shared.b64 [words+8], 1; bar.warp.sync -1;" +
                 allocate(32) + Body + deallocate(32),
             32);
}

TEST(SimTensorMemory, OnlyAllocatedColumnsCanBeUsed) {
  EXPECT_THAT(runAllocated(store(31) + load(31)), Finishes());
  EXPECT_THAT(
      runAllocated(load(32)),
      FaultsWith("unallocated tensor memory: read of lane 0, column 32"));
  EXPECT_THAT(runAllocated(store(600)), FaultsWith("unallocated.*write"));
  EXPECT_THAT(run(load(0), 32), FaultsWith("unallocated"));
  EXPECT_THAT(runAllocated(deallocate(32) + load(0)),
              FaultsWith("unallocated.*read"));
  EXPECT_THAT(runAllocated(deallocate(32)),
              FaultsWith("no 32 columns to free"));
  EXPECT_THAT(runAllocated(deallocate(64)),
              FaultsWith("no 64 columns to free"));
}

TEST(SimTensorMemory, AllMustBeFreed) {
  EXPECT_THAT(run("\n" + allocate(64) + deallocate(32), 32),
              FaultsWith("test.ptx:3:.*left allocated: block \\(0,0,0\\) exits "
                         "without freeing column 32"));
}

TEST(SimTensorMemory, WrongAllocations) {
  for (unsigned Columns : {0, 16, 96, 1024})
    EXPECT_THAT(run(allocate(Columns), 32), FaultsWith("powers of two"));
  EXPECT_THAT(run("tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;" +
                      allocate(32),
                  32),
              FaultsWith("may no longer allocate.*gave up the right here"));
  EXPECT_THAT(run(allocate(512) + allocate(32), 32), FaultsWith("deadlock"));
  EXPECT_THAT(run(allocate(32), 16), FaultsWith("lane 16 does not"));
  EXPECT_THAT(run(allocate(32, 2), 32), FaultsWith("has no rank 1"));
}

TEST(SimTensorMemory, EitherBlockAllocatesForThePair) {
  std::string Meet = "barrier.cluster.arrive; barrier.cluster.wait;";
  std::string Shift = "@p4 tcgen05.shift.cta_group::2.down [cells];";
  EXPECT_THAT(run(allocate(32, 2) + Shift + Meet + deallocate(32, 2), 32, 2),
              Finishes());
  EXPECT_THAT(run(allocate(32, 2) + Meet + "setp.eq.u32 p0, block, 0; @p0 " +
                      deallocate(32, 2),
                  32, 2),
              FaultsWith("left allocated: block \\(1,0,0\\)"));
}

TEST(SimTensorMemory, AWarpKeepsToItsLanes) {
  EXPECT_THAT(
      runAllocated(load(32 << 16)),
      FaultsWith("warp 0 has lanes 0 to 31 of tensor memory, not 32 to 63"));
  EXPECT_THAT(runAllocated(load(16 << 16)), FaultsWith("not 16 to 47"));
  EXPECT_THAT(runAllocated(load(16 << 16, "16x64b")), Finishes());
  EXPECT_THAT(runAllocated("@p4 add.u32 cells, cells, 1;" + load(0)),
              FaultsWith("the address differs from lane 0's"));
}

/// 128 by 8, of f16 into f32.
constexpr uint32_t Plain = 8 << 24 | 1 << 17 | 1 << 4;

std::string multiply(uint32_t Descriptor = Plain, const char *Kind = "f16",
                     const char *A = "tile") {
  return formatv("@p4 tcgen05.mma.cta_group::1.kind::{0} [cells], {1}, tile, "
                 "{2}, {3} 0;",
                 Kind, A, Descriptor,
                 Kind[0] == 'm' ? "[cells+16], [cells+24]," : "");
}

const std::string Signal =
    "@p4 tcgen05.commit.cta_group::1.mbarrier::arrive::"
    "one.shared::cluster.b64 [words+8]; bar.warp.sync -1;";
const std::string Await =
    "mbarrier.try_wait.parity.shared.b64 p0, [words+8], 0;";

TEST(SimTensorMemory, SumsNeedTheirCommitAndItsWait) {
  EXPECT_THAT(
      runAllocated(multiply() + Signal + load(7)),
      FaultsWith("test.ptx:3:.*product in flight: read of lane 0, column "
                 "7 of tensor memory.*test.ptx:2:.*nothing has waited"));
  EXPECT_THAT(runAllocated(multiply() + store(0)),
              FaultsWith("in flight: write"));
  EXPECT_THAT(runAllocated(Signal + multiply() + Await + load(0)),
              FaultsWith("product in flight"));
  EXPECT_THAT(runAllocated(multiply() + load(8)), Finishes());
  EXPECT_THAT(runAllocated(multiply() + multiply() + Signal + Await + load(0)),
              Finishes());
}

TEST(SimTensorMemory, FactorsCanOnlyBeRead) {
  std::string FromCells = multiply(Plain, "f16", "[cells+8]");
  EXPECT_THAT(runAllocated(FromCells + load(8)), Finishes());
  EXPECT_THAT(runAllocated(FromCells + store(8)),
              FaultsWith("in flight: write"));
  EXPECT_THAT(runAllocated(multiply() + Signal + Overwrite),
              FaultsWith("product in flight: write of 1 byte at shared"));
  EXPECT_THAT(runAllocated(FromCells + Signal + Await + store(8) + Overwrite),
              Finishes());
}

TEST(SimTensorMemory, CopiesAndShiftsAreInFlightToo) {
  for (std::string Start :
       {"@p4 tcgen05.cp.cta_group::1.128x128b [cells], tile;",
        "@p4 tcgen05.shift.cta_group::1.down [cells];"}) {
    EXPECT_THAT(runAllocated(Start + load(3)), FaultsWith("product in flight"));
    EXPECT_THAT(runAllocated(Start + Signal + Await + load(3)), Finishes());
  }
}

TEST(SimTensorMemory, InvalidInstructionDescriptors) {
  constexpr uint32_t Integers = Plain ^ 3 << 4,
                     Scaled = 1 << 27 | 1 << 23 | 1 << 17;
  constexpr uint32_t Packed = Scaled | 1 << 7 | 1 << 10;
  const char *Mx8 = "mxf8f6f4.block_scale", *Mx4 = "mxf4.block_scale";
  const std::tuple<uint32_t, const char *, const char *> Wrong[] = {
      {Plain | 1 << 2, "f16", "its sparsity"},
      {Plain | 1 << 3, "f16", "only integers saturate"},
      {Plain | 1 << 6, "f16", "a reserved bit"},
      {Plain | 1 << 7, "f16", "f16 and bf16 don't mix"},
      {Plain | 2 << 10, "f8f6f4", "this kind has no type 2 for B"},
      {Plain, "tf32", "this kind has no type 0 for A"},
      {Plain, "i8", "these factors have no type 1 for D"},
      {Integers | 1 << 13, "i8", "integers can't be negated"},
      {Integers | 4 << 17, "i8", "this instruction has no shape 128 by 40"},
      {Plain | 1 << 16, "f8f6f4", "this instruction has no shape 128 by 8"},
      {Plain ^ 1 << 17, "f16", "this instruction has no shape 128 by 0"},
      {Plain ^ 24 << 24, "f16", "this instruction has no shape 256 by 8"},
      {Scaled ^ 1 << 23, Mx8, "ue4m3 scales need blocks of 16"},
      {Scaled | 1U << 31, Mx8, "a reserved bit"},
      {Packed | 1 << 15, Mx4, "packed fp4 can't be transposed"},
      {Packed | 1 << 29, Mx4, "2 scales can't start at byte 1"}};
  for (auto [Descriptor, Kind, Why] : Wrong)
    EXPECT_THAT(runAllocated(multiply(Descriptor, Kind)),
                FaultsWith(formatv("invalid instruction descriptor {0:x8}: {1}",
                                   Descriptor, Why)
                               .str()));
}

TEST(SimTensorMemory, InvalidOperands) {
  auto WithTile = [](uint64_t Bits, const std::string &Product = multiply()) {
    return runAllocated(formatv("or.b64 tile, tile, {0:x};", Bits).str() +
                        Product);
  };
  EXPECT_THAT(WithTile(3ULL << 61),
              FaultsWith("matrix descriptor.*no swizzle 3"));
  EXPECT_THAT(WithTile(1ULL << 61), FaultsWith("only for a transposed matrix"));
  EXPECT_THAT(WithTile(1ULL << 55), FaultsWith("bits 53 to 60 must be 0"));
  EXPECT_THAT(WithTile(1ULL << 52), FaultsWith("an absolute leading address"));
  EXPECT_THAT(WithTile(0, multiply(Plain | 2 << 7 | 2 << 10 | 1 << 16, "tf32")),
              FaultsWith("atoms of 32 bytes"));
  EXPECT_THAT(runAllocated(multiply(Plain | 1 << 15, "f16", "[cells+8]")),
              FaultsWith("an A in tensor memory can't be transposed"));
  EXPECT_THAT(runAllocated(multiply(Plain, "f16", "[cells+0x100008]")),
              FaultsWith("starts at lane 16"));
  EXPECT_THAT(
      runAllocated(multiply(Plain | 4 << 17)),
      FaultsWith("unallocated tensor memory: write of lane 0, column 32"));
}

/// Compilers have warps that hold the same matrix all store it.
TEST(SimMma, StoresOfOneMatrixDoNotRace) {
  std::string Store =
      "and.b32 r1, tid, 7; shl.b32 r1, r1, 4; mov.u32 r2, tiles;"
      "add.u32 r1, r1, r2;"
      "stmatrix.sync.aligned.m8n8.x1.shared.b16 [r1], {r0};";
  EXPECT_THAT(run("and.b32 r0, tid, 31;" + Store, 64), Finishes());
  EXPECT_THAT(run("mov.b32 r0, tid;" + Store, 64), FaultsWith("race"));
}

TEST(SimMma, InvalidScaleSelectors) {
  auto Run = [](const char *OfA, const char *OfB) {
    return run(
        formatv("mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale"
                ".f32.e2m1.e2m1.f32.ue8m0 {{s0, s1, s2, s3}, "
                "{{a0, a1, a2, a3}, {{r0, r1}, {{t0, t1, t2, t3}, "
                "r2, {{{0}}, r3, {{{1}};",
                OfA, OfB),
        32);
  };
  EXPECT_THAT(Run("2, 1", "2, 3"), Finishes());
  EXPECT_THAT(Run("0, 2", "0, 0"),
              FaultsWith("of A can't come from byte 0 of thread 2"));
  EXPECT_THAT(Run("0, 0", "1, 0"), FaultsWith("of B can't come from byte 1"));
}

} // namespace
