//===- Exit.cpp - Ending a program that is being checked ------------------===//

#include "Checking/Exit.h"
#include "Queue.h"

#include <csignal>
#include <cstdio>
#include <cstring>
#include <cxxabi.h>
#include <pthread.h>
#include <unistd.h>

namespace ptx2ir::cuda {

static Checker Running;
/// In a forked child, the findings that were its parent's.
static std::optional<size_t> Inherited;

void exitNow(ExitStatus Status) {
  std::fflush(nullptr);
  _exit(int(Status));
}

static bool hasFindings() {
  return Running->count(Running) > Inherited.value_or(0);
}

static void conclude() {
  if (Inherited && !hasFindings())
    return;
  bool IsWritten = Running->finish(Running);
  if (hasFindings())
    exitNow(ExitStatus::Findings);
  if (!IsWritten)
    exitNow(ExitStatus::Failed);
}

static void onExit(void *) {
  // After a kernel's fault, CUDA refuses to free anything.
  if (!Inherited && !global<Queue>().fault())
    Running->report_leaks(Running);
  conclude();
}

/// The program's destructors may free memory, and so may those of any library.
/// The loader calls this from the handler that runs the last of them, and a
/// handler that is added meanwhile, for no library, comes after that.
[[gnu::destructor]] static void awaitDestructors() {
  if (Running.Handle)
    abi::__cxa_atexit(onExit, nullptr, nullptr);
}

/// A crash after a finding is most likely its result.
static void onCrash(int Signal) {
  std::signal(Signal, SIG_DFL);
  if (!hasFindings()) {
    std::raise(Signal);
    return;
  }
  // The crash may have left a lock taken that is needed here.
  constexpr unsigned PatienceInSeconds = 5;
  std::signal(SIGALRM, [](int) { _exit(int(ExitStatus::Findings)); });
  alarm(PatienceInSeconds);
  std::fprintf(stderr, "ptx2ir: the program has crashed: %s\n",
               strsignal(Signal));
  conclude();
}

void finishChecksAtExit(const Checker &C) {
  Running = C;
  std::at_quick_exit(conclude);
  pthread_atfork(nullptr, nullptr, [] { Inherited = Running->count(Running); });
  struct sigaction Ours = {}, Present;
  Ours.sa_handler = onCrash;
  Ours.sa_flags = SA_ONSTACK;
  for (int Signal : {SIGABRT, SIGSEGV, SIGBUS, SIGILL, SIGFPE})
    if (!sigaction(Signal, nullptr, &Present) && Present.sa_handler == SIG_DFL)
      sigaction(Signal, &Ours, nullptr);
}

} // namespace ptx2ir::cuda
