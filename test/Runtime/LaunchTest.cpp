//===- LaunchTest.cpp - Launches, workers and faults ----------------------===//

#include "Fixture.h"

#include <atomic>
#include <cfenv>
#include <thread>

using namespace ptx2ir::test;
using testing::Each;
using testing::HasSubstr;

namespace {

constexpr ptx2ir_dim3 One = {1, 1, 1};

struct Launch : testing::Test {
  Launch() { ptx2ir_set_threads(3); }
  ~Launch() override { ptx2ir_set_threads(0); }
};

TEST_F(Launch, RunsEachBlockOnce) {
  for (unsigned Threads : {1, 2, 5}) {
    ptx2ir_set_threads(Threads);
    std::vector<int> Runs(size_t(311) * 17 * 5);
    ASSERT_EQ(runBlocks({311, 17, 5}, One,
                        [&](const ptx2ir_block *B) {
                          const uint32_t *Id = B->ctaid;
                          ++Runs.at((Id[2] * 17 + Id[1]) * 311 + Id[0]);
                          EXPECT_LT(B->worker, Threads);
                        }),
              PTX2IR_SUCCESS);
    EXPECT_THAT(Runs, Each(1));
  }
}

TEST_F(Launch, BlocksMayWaitOnEarlierOnes) {
  std::atomic<unsigned> Finished = 0;
  runBlocks({300, 1, 1}, One, [&](const ptx2ir_block *B) {
    while (Finished != B->ctaid[0])
      ptx2ir_rt_yield_block(B);
    ++Finished;
  });
  EXPECT_EQ(Finished, 300U);
}

TEST_F(Launch, CooperativeBlocksMeetInTheirWorkspace) {
  constexpr uint32_t Blocks = 20;
  auto Meet = [&](const ptx2ir_block *B) {
    auto *Workspace = reinterpret_cast<uint32_t *>(
        uintptr_t(B->envreg[1]) << 32 | B->envreg[2]);
    std::atomic_ref Arrived(Workspace[1]);
    for (++Arrived; Arrived < Blocks;)
      ptx2ir_rt_yield_block(B);
    EXPECT_EQ(Arrived, Blocks);
  };
  EXPECT_EQ(runBlocks({5, 4, 1}, One, Meet, 0, ptx2ir_launch_cooperative),
            PTX2IR_SUCCESS);
  EXPECT_EQ(runBlocks({5000, 1, 1}, One, Meet, 0, ptx2ir_launch_cooperative),
            PTX2IR_ERROR_INVALID_LAUNCH);
}

TEST_F(Launch, DescribesTheBlock) {
  for (ptx2ir_dim3 Shape : {ptx2ir_dim3{5, 3, 7}, {3, 5, 7}, {1024, 1, 1}}) {
    auto Body = [&](const ptx2ir_block *B) {
      for (unsigned I = 0; I < Shape.x * Shape.y * Shape.z; ++I)
        ASSERT_EQ(std::tuple(B->tid[0][I], B->tid[1][I], B->tid[2][I]),
                  std::tuple(I % Shape.x, I / Shape.x % Shape.y,
                             I / Shape.x / Shape.y));
      auto *Frame = static_cast<char *>(__builtin_frame_address(0));
      EXPECT_LT(size_t(Frame - B->local), B->local_bytes);
      EXPECT_EQ(uintptr_t(B->shared) % PTX2IR_SHARED_MARGIN, 0U);
      EXPECT_EQ(B->dynamic_shared_bytes, 100000U);
      std::memset(B->shared - PTX2IR_SHARED_MARGIN, 1,
                  100000 + 2 * PTX2IR_SHARED_MARGIN);
    };
    EXPECT_EQ(runBlocks(One, Shape, Body, 100000), PTX2IR_SUCCESS);
  }
}

TEST_F(Launch, SetsAndRestoresRounding) {
  int Inside = -1;
  std::fesetround(FE_UPWARD);
  runBlocks(One, One,
            [&](const ptx2ir_block *) { Inside = std::fegetround(); });
  EXPECT_EQ(Inside, FE_TONEAREST);
  EXPECT_EQ(std::fegetround(), FE_UPWARD);
  std::fesetround(FE_TONEAREST);
}

TEST_F(Launch, RefusesBadLaunches) {
  BlockBody Never = [](const ptx2ir_block *) { ADD_FAILURE(); };
  const std::pair<ptx2ir_dim3, ptx2ir_dim3> Shapes[] = {
      {{0, 1, 1}, One},   {{1, 65536, 1}, One}, {One, {1, 0, 1}},
      {One, {33, 32, 1}}, {One, {1, 1, 65}},    {One, {65536, 65536, 1}}};
  for (auto [Grid, Block] : Shapes)
    EXPECT_EQ(runBlocks(Grid, Block, Never), PTX2IR_ERROR_INVALID_LAUNCH);
  EXPECT_EQ(runBlocks(One, One, Never, SIZE_MAX), PTX2IR_ERROR_INVALID_LAUNCH);
  EXPECT_EQ(ptx2ir_launch(nullptr, One, One, 0, nullptr),
            PTX2IR_ERROR_INVALID_KERNEL);

  auto Entry = [](const ptx2ir_block *) { ADD_FAILURE(); };
  launch({.run_block = Entry, .ntid = {8, 2, 1}}, nullptr, One, One, 0);
  EXPECT_THAT(lastError(), HasSubstr("block 1,1,1 is not the 8,2,1"));
  EXPECT_EQ(launch({.run_block = Entry, .stack_bytes = UINT32_MAX}, nullptr,
                   One, One, 0),
            PTX2IR_ERROR_OUT_OF_MEMORY);
}

TEST_F(Launch, ChecksItsConfiguration) {
  struct {
    ptx2ir_launch_config Known = {.grid = One, .block = {64, 1, 1}};
    uint64_t FromALaterRelease = 0;
  } Given;
  ptx2ir_launch_config &Config = Given.Known;
  auto Check = [&] { return ptx2ir_check_launch(nullptr, &Config); };
  EXPECT_EQ(ptx2ir_check_launch(nullptr, nullptr), PTX2IR_ERROR_INVALID_LAUNCH);
  EXPECT_EQ(Check(), PTX2IR_ERROR_INVALID_LAUNCH);
  Config.size = sizeof(Given);
  EXPECT_EQ(Check(), PTX2IR_SUCCESS);
  Given.FromALaterRelease = 1;
  EXPECT_EQ(Check(), PTX2IR_ERROR_INVALID_LAUNCH);
  Config.size = sizeof(Config);
  Config.flags = 2;
  EXPECT_EQ(Check(), PTX2IR_ERROR_INVALID_LAUNCH);
  Config.flags = 0;
  Config.cluster = {1, 2, 1};
  EXPECT_EQ(Check(), PTX2IR_ERROR_INVALID_LAUNCH);
  EXPECT_THAT(lastError(), HasSubstr("is not a multiple of cluster 1,2,1"));
  Config.cluster = One;
  EXPECT_EQ(Check(), PTX2IR_SUCCESS);

  ptx2ir_variant Variant = variantFor(BlockBody());
  ptx2ir_kernel Kernel = kernelWith(Variant);
  EXPECT_EQ(ptx2ir_check_launch(&Kernel, &Config), PTX2IR_SUCCESS);
  Kernel.max_threads = 32;
  EXPECT_EQ(ptx2ir_check_launch(&Kernel, &Config), PTX2IR_ERROR_INVALID_LAUNCH);
  ++Kernel.abi_version;
  EXPECT_EQ(ptx2ir_check_launch(&Kernel, &Config), PTX2IR_ERROR_INVALID_KERNEL);
}

TEST_F(Launch, AClusterMustSuitTheKernel) {
  ptx2ir_variant Variant = variantFor(BlockBody());
  ptx2ir_kernel Kernel = kernelWith(Variant);
  auto Check = [&](ptx2ir_dim3 Cluster) {
    ptx2ir_launch_config Config = {.size = sizeof(Config),
                                   .grid = {32, 2, 1},
                                   .block = One,
                                   .cluster = Cluster};
    return ptx2ir_check_launch(&Kernel, &Config) ? lastError() : "taken";
  };
  EXPECT_EQ(Check({8, 2, 1}), "taken");
  EXPECT_EQ(Check({16}), "taken");
  EXPECT_THAT(Check({16, 2, 1}), HasSubstr("over the limit of 16 blocks"));
  Kernel.max_cluster_blocks = 4;
  EXPECT_THAT(Check({8}), HasSubstr("over the limit of 4 blocks"));
  Kernel.flags = PTX2IR_KERNEL_NEEDS_CLUSTER;
  EXPECT_THAT(Check({}), HasSubstr("must give a cluster"));
  std::ranges::copy(std::array{2, 2, 1}, Kernel.cluster);
  EXPECT_EQ(Check({}), "taken");
  EXPECT_THAT(Check({4}), HasSubstr("is not the 2,2,1 that it requires"));
  // Such code takes its rank to be 0.
  Kernel.abi_version = 2;
  EXPECT_EQ(Check(One), "taken");
  EXPECT_THAT(Check({2, 2, 1}), HasSubstr("translate it again"));
}

TEST_F(Launch, HasItsOwnSettings) {
  auto Append = [](void *Text, const char *More, size_t Size) {
    static_cast<std::string *>(Text)->append(More, Size);
  };
  ThreadBody Body = [](ptx2ir_thread *T) {
    const uint32_t Values[] = {T->block->workers, T->block->local_bytes >> 20};
    if (T->block->ctaid[0] == 0)
      ptx2ir_rt_vprintf(T, "%u %u;", Values);
  };
  std::string Own, Process;
  ptx2ir_set_printer(Append, &Process);
  // A host thread keeps the largest stacks that it has had, so this is new.
  std::thread([&] {
    run(Body, 1, 1, {});
    run(Body, 9, 1,
        {.threads = 1,
         .stack_bytes = 5 << 20,
         .print = Append,
         .print_context = &Own});
  }).join();
  ptx2ir_set_printer(nullptr, nullptr);
  EXPECT_EQ(Process, "1 0;");
  EXPECT_EQ(Own, "1 5;");
}

TEST_F(Launch, TakesTheFirstVariantThatServes) {
  static int Chosen;
  const ptx2ir_variant Variants[] = {
      {.run_block = [](auto) { Chosen = 0; }, .ntid = {16, 0, 1}},
      {.run_block = [](auto) { Chosen = 1; }, .width_multiple = 32},
      {.run_block = [](auto) { Chosen = 2; }, .threads_multiple = 32},
      {.run_block = [](auto) { Chosen = 3; }}};
  ptx2ir_kernel Kernel = {.abi_version = PTX2IR_ABI_VERSION,
                          .variants = Variants,
                          .variant_count = 4};
  const ptx2ir_dim3 Blocks[] = {{16, 4, 1}, {64, 1, 1}, {16, 1, 2}, {7, 1, 1}};
  for (int I = 0; I < 4; ++I) {
    ASSERT_EQ(ptx2ir_launch(&Kernel, One, Blocks[I], 0, nullptr),
              PTX2IR_SUCCESS);
    EXPECT_EQ(Chosen, I);
  }
}

TEST_F(Launch, AFaultStopsWaitingWorkers) {
  auto Body = [](ptx2ir_thread *T) {
    if (T->block->ctaid[0] == 0 && T->index == 37)
      ptx2ir_rt_assertfail(T, "x < 3", "a.cu", 12, "f");
    for (;;)
      ptx2ir_rt_yield(T);
  };
  EXPECT_EQ(runThreads(64, Body, 100), PTX2IR_ERROR_ASSERT);
  EXPECT_EQ(lastError(), "assertion failed in kernel k, block (0,0,0), thread "
                         "(37,0,0): a.cu:12: f: Assertion `x < 3` failed.");
  EXPECT_EQ(runThreads(64, [](ptx2ir_thread *) {}), PTX2IR_SUCCESS);
  EXPECT_FALSE(ptx2ir_last_error()->has_block);
}

unsigned recurse(unsigned Depth) {
  volatile unsigned Frame[100] = {Depth};
  return Depth ? recurse(Depth - 1) + Frame[0] : 0;
}

TEST_F(Launch, CatchesCrashes) {
  ptx2ir_catch_signals();
  for (int Round = 0; Round < 2; ++Round) {
    auto Stray = [](const ptx2ir_block *B) {
      *static_cast<volatile char *>(B->shared - PTX2IR_SHARED_MARGIN - 1) = 1;
    };
    EXPECT_EQ(runBlocks({8, 1, 1}, One, Stray), PTX2IR_ERROR_ILLEGAL_ADDRESS);
    EXPECT_EQ(runThreads(
                  8, [](ptx2ir_thread *) { recurse(~0U); }, 8),
              PTX2IR_ERROR_STACK_OVERFLOW);
  }
  ptx2ir_set_stack_bytes(32 << 20);
  EXPECT_EQ(runThreads(2, [](ptx2ir_thread *) { recurse(20000); }),
            PTX2IR_SUCCESS);
  ptx2ir_set_stack_bytes(0);
}

unsigned allocateAtEachDepth(unsigned Depth) {
  volatile unsigned Frame[10] = {Depth};
  ptx2ir_rt_free(ptx2ir_rt_malloc(5000));
  return Depth ? allocateAtEachDepth(Depth - 1) + Frame[0] : 0;
}

// A signal in there would leave malloc's lock held, and has another message.
TEST_F(Launch, StopsBeforeTheStackOverflowsInLibc) {
  EXPECT_EQ(runThreads(1, [](ptx2ir_thread *) { allocateAtEachDepth(~0U); }),
            PTX2IR_ERROR_STACK_OVERFLOW);
  EXPECT_EQ(lastError(), "stack overflow in kernel k, block (0,0,0), thread "
                         "(0,0,0): calls are nested too deeply");
}

TEST_F(Launch, ManyWorkersLeaveRoomForTheNextLaunch) {
  ptx2ir_set_threads(80);
  ThreadBody Wait = [](ptx2ir_thread *T) { ptx2ir_rt_barrier(T, 0, 0, 0); };
  EXPECT_EQ(runThreads(256, Wait, 80), PTX2IR_SUCCESS);
  EXPECT_EQ(runThreads(1024, Wait), PTX2IR_SUCCESS);
}

TEST_F(Launch, HostThreadsLaunchAtOnce) {
  std::atomic<int> Count = 0;
  auto Host = [&] {
    runThreads(
        40, [&](ptx2ir_thread *T) { Count += ptx2ir_rt_barrier(T, 0, 0, 1); },
        50);
  };
  std::thread Other(Host);
  Host();
  Other.join();
  EXPECT_EQ(Count, 2 * 50 * 40 * 40);
}

} // namespace
