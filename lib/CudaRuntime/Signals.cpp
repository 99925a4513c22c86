//===- Signals.cpp - Keeping out of the way of the program's signals ------===//

#include "Signals.h"
#include "Api.h"

#include "ptx2ir/runtime.h"

#include <chrono>
#include <csignal>
#include <thread>

namespace ptx2ir::cuda {

void startThread(std::function<void()> Body) {
  // The thread inherits the mask, so there is no moment without it.
  sigset_t Blocked, Own;
  sigfillset(&Blocked);
  for (int Signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS})
    sigdelset(&Blocked, Signal);
  pthread_sigmask(SIG_BLOCK, &Blocked, &Own);
  std::thread([Blocked, Body = std::move(Body)] {
    pthread_sigmask(SIG_SETMASK, &Blocked, nullptr);
    Body();
  }).detach();
  pthread_sigmask(SIG_SETMASK, &Own, nullptr);
}

static std::pair<void (*)(int), int> actionOfStrayAccess() {
  struct sigaction Action;
  sigaction(SIGSEGV, nullptr, &Action);
  return {Action.sa_handler, Action.sa_flags};
}

/// Each signal costs a system call, and five would show in a run of short
/// launches. Kernels hardly raise any but SIGSEGV, so only it is checked
/// always.
void catchFaults() {
  // AddressSanitizer's report of a crash says more than an error code.
  if (__asan_init)
    return;
  static thread_local std::chrono::steady_clock::time_point NextFullCheck;
  static thread_local decltype(actionOfStrayAccess()) Ours;
  auto Now = std::chrono::steady_clock::now();
  if (Now < NextFullCheck && actionOfStrayAccess() == Ours)
    return;
  ptx2ir_catch_signals();
  Ours = actionOfStrayAccess();
  NextFullCheck = Now + std::chrono::microseconds(200);
}

} // namespace ptx2ir::cuda
