//===- SignalsTest.cpp - Catching faults beside the program's handlers ----===//

#include "Fixture.h"

#include <csetjmp>
#include <csignal>
#include <sys/mman.h>
#include <sys/resource.h>
#include <thread>

using namespace ptx2ir::test;
using testing::ExitedWithCode;
using testing::KilledBySignal;

namespace {

using Action = struct sigaction;

/// Each case has a process of its own, and tells what happens on standard
/// error.
struct SignalsDeathTest : testing::Test {
  SignalsDeathTest() { GTEST_FLAG_SET(death_test_style, "threadsafe"); }
};

#define EXPECT_STORY(Ending, Story, ...)                                       \
  EXPECT_EXIT(tell([] { __VA_ARGS__; }), Ending, "^" Story "$")

void say(char Letter) { std::ignore = write(STDERR_FILENO, &Letter, 1); }

void tell(void (*Story)()) {
  rlimit NoCore = {};
  setrlimit(RLIMIT_CORE, &NoCore);
  alarm(60);
  // A sanitizer has set both.
  std::signal(SIGSEGV, SIG_DFL);
  stack_t NoStack = {.ss_flags = SS_DISABLE};
  sigaltstack(&NoStack, nullptr);
  ptx2ir_set_threads(3);
  Story();
  _exit(0);
}

void crash() {
  static void *Page = mmap(nullptr, 1, 0, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  *static_cast<volatile char *>(Page) = 1;
}

/// Says k if a kernel's crash is an error, on several threads.
void crashKernel() {
  auto Body = [](const ptx2ir_block *) { crash(); };
  if (runBlocks({8, 1, 1}, {1, 1, 1}, Body) == PTX2IR_ERROR_ILLEGAL_ADDRESS)
    say('k');
}

Action install(void (*Handler)(int, siginfo_t *, void *), int Flags = 0,
               int Blocked = SIGUSR2) {
  Action New = {}, Old;
  New.sa_sigaction = Handler;
  New.sa_flags = Flags | SA_SIGINFO;
  sigaddset(&New.sa_mask, Blocked);
  sigaction(SIGSEGV, &New, &Old);
  return Old;
}

bool isBlocked(int Signal) {
  sigset_t Mask;
  pthread_sigmask(SIG_BLOCK, nullptr, &Mask);
  return sigismember(&Mask, Signal);
}

template <char Letter> void speak(int, siginfo_t *, void *) { say(Letter); }

Action Saved;
void chain(int Signal, siginfo_t *Info, void *Machine) {
  say('c');
  Saved.sa_sigaction(Signal, Info, Machine);
}

TEST_F(SignalsDeathTest, DefaultActionsEndTheProcess) {
  EXPECT_STORY(KilledBySignal(SIGSEGV), "", ptx2ir_catch_signals(), crash());
  EXPECT_STORY(KilledBySignal(SIGILL), "", ptx2ir_catch_signals(),
               raise(SIGILL));
}

TEST_F(SignalsDeathTest, OnlyWhatIsSentCanBeIgnored) {
  EXPECT_STORY(KilledBySignal(SIGSEGV), "k", std::signal(SIGSEGV, SIG_IGN),
               ptx2ir_catch_signals(), raise(SIGSEGV), crashKernel(), crash());
}

TEST_F(SignalsDeathTest, OneShotHandlersRunOnce) {
  EXPECT_STORY(KilledBySignal(SIGSEGV), "kak",
               install(speak<'a'>, SA_RESETHAND), ptx2ir_catch_signals(),
               crashKernel(), raise(SIGSEGV), crashKernel(), crash());
}

void sayMask(int = 0, siginfo_t * = nullptr, void * = nullptr) {
  say('0' + isBlocked(SIGSEGV) + 2 * isBlocked(SIGUSR1));
}

TEST_F(SignalsDeathTest, HandlersHaveTheirMasks) {
  EXPECT_STORY(ExitedWithCode(0), "3kk00", {
    install(sayMask, 0, SIGUSR1);
    ptx2ir_catch_signals();
    raise(SIGSEGV);
    crashKernel();
    crashKernel();
    sayMask();
    install(sayMask, SA_NODEFER);
    ptx2ir_catch_signals();
    raise(SIGSEGV);
  });
}

TEST_F(SignalsDeathTest, SystemCallsRestartIfTheHandlerAsked) {
  EXPECT_STORY(
      ExitedWithCode(0), "01", for (int Flags : {0, SA_RESTART}) {
        install(speak<'a'>, Flags);
        ptx2ir_catch_signals();
        Action Ours;
        sigaction(SIGSEGV, nullptr, &Ours);
        say(Ours.sa_flags & SA_RESTART ? '1' : '0');
      });
}

void sayStack(int, siginfo_t *, void *) {
  stack_t Stack;
  sigaltstack(nullptr, &Stack);
  say(Stack.ss_flags & SS_ONSTACK ? '1' : '0');
}

TEST_F(SignalsDeathTest, HandlersHaveTheirStacks) {
  EXPECT_STORY(ExitedWithCode(0), "1k0k", {
    static char Room[256 << 10];
    stack_t Stack = {.ss_sp = Room, .ss_size = sizeof Room};
    sigaltstack(&Stack, nullptr);
    for (int Flags : {SA_ONSTACK, 0}) {
      install(sayStack, Flags);
      ptx2ir_catch_signals();
      raise(SIGSEGV);
      crashKernel();
    }
  });
}

TEST_F(SignalsDeathTest, LaterHandlersChainThroughOurs) {
  EXPECT_STORY(ExitedWithCode(0), "ckcakcaak", {
    install(speak<'a'>);
    ptx2ir_catch_signals();
    Saved = install(chain);
    ptx2ir_set_threads(1);
    crashKernel();
    raise(SIGSEGV);
    ptx2ir_catch_signals();
    crashKernel();
    raise(SIGSEGV);
    sigaction(SIGSEGV, &Saved, nullptr);
    raise(SIGSEGV);
    crashKernel();
  });
}

TEST_F(SignalsDeathTest, AHandlerInstalledTwiceDoesNotLoop) {
  EXPECT_STORY(KilledBySignal(SIGSEGV), "c", {
    for (int Round = 0; Round != 100; ++Round) {
      ptx2ir_catch_signals();
      Saved = install(chain);
    }
    ptx2ir_catch_signals();
    crash();
  });
}

TEST_F(SignalsDeathTest, HandlersMayJumpAway) {
  EXPECT_STORY(ExitedWithCode(0), "jjk", {
    static sigjmp_buf Back;
    install([](int, siginfo_t *, void *) { siglongjmp(Back, 1); });
    ptx2ir_catch_signals();
    for (volatile int Round = 0; Round != 2; Round = Round + 1)
      sigsetjmp(Back, true) ? say('j') : crash();
    crashKernel();
  });
}

TEST_F(SignalsDeathTest, RestoringWithoutFlagsIsMended) {
  EXPECT_STORY(ExitedWithCode(0), "aka", {
    install(speak<'a'>);
    ptx2ir_catch_signals();
    std::signal(SIGSEGV, std::signal(SIGSEGV, SIG_IGN));
    raise(SIGSEGV);
    ptx2ir_catch_signals();
    crashKernel();
    raise(SIGSEGV);
  });
}

TEST_F(SignalsDeathTest, ThreadsMayBlockEverything) {
  EXPECT_STORY(ExitedWithCode(0), "kk3", {
    ptx2ir_catch_signals();
    std::thread([] {
      sigset_t All;
      sigfillset(&All);
      pthread_sigmask(SIG_SETMASK, &All, nullptr);
      crashKernel();
      crashKernel();
      sayMask();
    }).join();
  });
}

} // namespace
