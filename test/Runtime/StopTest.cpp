//===- StopTest.cpp - Launches that have a should_stop --------------------===//

#include "Fixture.h"

#include "ptx2ir/Runtime/code.h"

#include <atomic>
#include <cfenv>
#include <csignal>
#include <sys/wait.h>
#include <thread>

using namespace ptx2ir::test;
using testing::ExitedWithCode;

// NOLINTBEGIN(readability-identifier-naming): the linker names these.
extern "C" const char __start_kernel_code[], __stop_kernel_code[];
// NOLINTEND(readability-identifier-naming)

namespace {

using Question = std::function<bool()>;

volatile bool Released;

/// These stand for translated code, and never call the runtime while they spin.
#define KERNEL_CODE                                                            \
  [[gnu::section("kernel_code"), gnu::no_sanitize_address, gnu::noinline]]

KERNEL_CODE void spin() {
  while (!Released)
    continue;
}
KERNEL_CODE void spinBlock(const ptx2ir_block *) { spin(); }
KERNEL_CODE void spinThread(ptx2ir_thread *) { spin(); }

/// Both blocks start before either goes on, so each has a host thread.
std::atomic<unsigned> Started;
void meet() {
  for (++Started; Started < 2;)
    std::this_thread::yield();
}
KERNEL_CODE void spinOnHelper(const ptx2ir_block *B) {
  meet();
  if (B->worker != 0)
    spin();
}
template <unsigned Worker> void trapOn(const ptx2ir_block *B) {
  meet();
  ptx2ir_thread T = {B, 0};
  if (B->worker == Worker)
    ptx2ir_rt_fault(&T, PTX2IR_FAULT_TRAP);
}
KERNEL_CODE void trapOnCaller(const ptx2ir_block *B) {
  trapOn<0>(B);
  spin();
}
KERNEL_CODE void trapOnHelper(const ptx2ir_block *B) {
  trapOn<1>(B);
  spin();
}

KERNEL_CODE void spinWithLock(const ptx2ir_block *) {
  alignas(16) static char Word[16];
  while (!Released) {
    ptx2ir_rt_lock(Word);
    for (volatile int Step = 0; Step < 100;)
      Step = Step + 1;
    ptx2ir_rt_unlock(Word);
  }
}

ptx2ir_launch_config asking(const Question &Ask, unsigned Threads = 1) {
  return {.threads = Threads,
          .should_stop = [](void *Context) -> int {
            return (*static_cast<const Question *>(Context))();
          },
          .stop_context = const_cast<Question *>(&Ask)};
}

ptx2ir_status runCode(ptx2ir_variant Variant, const Question &Ask,
                      unsigned Threads = 1) {
  Released = false;
  Started = 0;
  ptx2ir_kernel Kernel = kernelWith(Variant);
  Kernel.param_count = 0;
  ptx2ir_launch_config Config = asking(Ask, Threads);
  Config.size = sizeof(Config);
  Config.grid = {Threads, 1, 1};
  Config.block = {2, 1, 1};
  return ptx2ir_launch_ex(&Kernel, &Config);
}

bool always() { return true; }
bool never() { return false; }
bool release() {
  Released = true;
  return false;
}

bool isBlocked(int Signal) {
  sigset_t Mask;
  pthread_sigmask(SIG_BLOCK, nullptr, &Mask);
  return sigismember(&Mask, Signal);
}

struct Stop : testing::Test {
  Stop() {
    ptx2ir_mark_code(__start_kernel_code,
                     __stop_kernel_code - __start_kernel_code);
  }
  ~Stop() override { ptx2ir_mark_code(__start_kernel_code, 0); }
};

TEST_F(Stop, EndsEndlessCodeAndThenRunsMore) {
  for (ptx2ir_variant Variant : {ptx2ir_variant{.run_block = spinBlock},
                                 ptx2ir_variant{.run_thread = spinThread}})
    for (unsigned Threads : {1, 3}) {
      int Calls = 0;
      EXPECT_EQ(runCode(
                    Variant, [&] { return ++Calls == 2; }, Threads),
                PTX2IR_ERROR_INTERRUPTED);
      EXPECT_EQ(Calls, 2);
      EXPECT_EQ(lastError(), "interrupted in kernel k");
      EXPECT_FALSE(isBlocked(SIGURG));
      EXPECT_EQ(runCode(Variant, release, Threads), PTX2IR_SUCCESS);
    }
}

TEST_F(Stop, AsksWhileItWaitsForOtherThreads) {
  EXPECT_EQ(runCode({.run_block = spinOnHelper}, always, 2),
            PTX2IR_ERROR_INTERRUPTED);
  EXPECT_EQ(runCode({.run_block = spinOnHelper}, release, 2), PTX2IR_SUCCESS);
}

TEST_F(Stop, AFaultEndsTheOtherBlocks) {
  for (auto *Entry : {trapOnCaller, trapOnHelper})
    EXPECT_EQ(runCode({.run_block = Entry}, never, 2), PTX2IR_ERROR_TRAP);
}

TEST_F(Stop, LeavesNoLockHeld) {
  for (int Round = 0; Round != 3; ++Round)
    EXPECT_EQ(runCode({.run_block = spinWithLock}, always),
              PTX2IR_ERROR_INTERRUPTED);
}

/// The bodies of these are no marked code, as in a program linked ahead of
/// time.
TEST_F(Stop, EndsOtherCodeWhereItCallsTheRuntime) {
  Question Ask = always;
  ptx2ir_launch_config Config = asking(Ask, 2);
  Config.print = [](void *, const char *, size_t) {};
  BlockBody Nap = [](const ptx2ir_block *) { usleep(100); };
  EXPECT_EQ(run(Nap, INT32_MAX, 1, Config), PTX2IR_ERROR_INTERRUPTED);
  for (const ThreadBody &Step : std::initializer_list<ThreadBody>{
           [](ptx2ir_thread *T) {
             ptx2ir_rt_poll(T, 0, 0, PTX2IR_POLL_ANYONE);
           },
           [](ptx2ir_thread *T) { ptx2ir_rt_barrier(T, 0, 0, 0); },
           [](ptx2ir_thread *T) { ptx2ir_rt_vprintf(T, "x", nullptr); },
           [](ptx2ir_thread *) { ptx2ir_rt_free(ptx2ir_rt_malloc(1)); }}) {
    ThreadBody Loop = [&](ptx2ir_thread *T) {
      for (;;)
        Step(T);
    };
    EXPECT_EQ(run(Loop, 2, 33, Config), PTX2IR_ERROR_INTERRUPTED);
  }
}

/// It fills some of its stack, which must not be that of a paused handler.
void useAlternateStack(int) {
  volatile char Frame[16 << 10];
  for (volatile char &Byte : Frame)
    Byte = -1;
}

TEST_F(Stop, AsksAsIfFromTheCaller) {
  std::thread([] {
    struct sigaction Action = {}, Old;
    Action.sa_handler = useAlternateStack;
    Action.sa_flags = SA_ONSTACK;
    sigaction(SIGUSR1, &Action, &Old);
    sigset_t Blocked;
    sigemptyset(&Blocked);
    sigaddset(&Blocked, SIGURG);
    pthread_sigmask(SIG_BLOCK, &Blocked, nullptr);
    std::fesetround(FE_UPWARD);
    auto *Frame = static_cast<char *>(__builtin_frame_address(0));
    std::thread::id Caller = std::this_thread::get_id();
    auto Ask = [&] {
      EXPECT_EQ(std::this_thread::get_id(), Caller);
      EXPECT_LT(size_t(Frame - static_cast<char *>(__builtin_frame_address(0))),
                64U << 10);
      EXPECT_EQ(std::fegetround(), FE_UPWARD);
      EXPECT_TRUE(isBlocked(SIGURG));
      EXPECT_FALSE(isBlocked(SIGUSR1));
      raise(SIGUSR1);
      EXPECT_EQ(runThreads(1, [](ptx2ir_thread *) {}),
                PTX2IR_ERROR_INVALID_LAUNCH);
      return release();
    };
    EXPECT_EQ(runCode({.run_thread = spinThread}, Ask), PTX2IR_SUCCESS);
    EXPECT_EQ(lastError(), "success in kernel k");
    EXPECT_EQ(std::fegetround(), FE_UPWARD);
    EXPECT_TRUE(isBlocked(SIGURG));
    sigaction(SIGUSR1, &Old, nullptr);
  }).join();
}

TEST_F(Stop, PassesOnOnlyTheSignalsOfOthers) {
  static volatile sig_atomic_t Heard;
  Heard = 0;
  auto *Old = std::signal(SIGURG, [](int) { Heard = Heard + 1; });
  int Calls = 0;
  auto Ask = [&] { return raise(SIGURG), ++Calls == 2; };
  EXPECT_EQ(runCode({.run_block = spinBlock}, Ask), PTX2IR_ERROR_INTERRUPTED);
  EXPECT_EQ(Heard, 2);
  std::signal(SIGURG, Old);
  Calls = 0;
  EXPECT_EQ(runCode({.run_block = spinBlock}, Ask), PTX2IR_ERROR_INTERRUPTED);
  EXPECT_EQ(Heard, 2);
}

TEST_F(Stop, WorksInAChildProcess) {
  auto IsInterrupted = [] {
    return runCode({.run_block = spinBlock}, always, 2) ==
           PTX2IR_ERROR_INTERRUPTED;
  };
  ASSERT_TRUE(IsInterrupted());
  pid_t Child = fork();
  if (Child == 0) {
    alarm(60);
    _exit(!IsInterrupted());
  }
  int Status = -1;
  waitpid(Child, &Status, 0);
  EXPECT_TRUE(ExitedWithCode(0)(Status));
}

TEST_F(Stop, IgnoresWhatFollowsAnOlderConfiguration) {
  Question Ask = always;
  ptx2ir_launch_config Config = asking(Ask);
  Config.size = offsetof(ptx2ir_launch_config, should_stop);
  Config.grid = {3, 1, 1};
  Config.block = {1, 1, 1};
  ptx2ir_variant Variant = {
      .run_block = [](const ptx2ir_block *) { usleep(40000); }};
  ptx2ir_kernel Kernel = kernelWith(Variant);
  Kernel.param_count = 0;
  EXPECT_EQ(ptx2ir_launch_ex(&Kernel, &Config), PTX2IR_SUCCESS);
}

} // namespace
