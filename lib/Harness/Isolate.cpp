//===- Isolate.cpp - Calling what may end the process ---------------------===//

#include "Isolate.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <cstdio>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace ptx2ir;

namespace {
struct TemporaryFile : std::unique_ptr<FILE, int (*)(FILE *)> {
  TemporaryFile() : unique_ptr(std::tmpfile(), std::fclose) {}

  std::string read() {
    std::string Text;
    std::rewind(get());
    char Chunk[4096];
    while (size_t Size = std::fread(Chunk, 1, sizeof(Chunk), get()))
      Text.append(Chunk, Size);
    return Text;
  }
};
} // namespace

/// The child says so by this exit code, since a library may call exit(0).
static constexpr int HasReturned = 100;

[[noreturn]] static void beChild(function_ref<std::string()> Body, FILE *Result,
                                 FILE *Output, FILE *Errors) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // An abort is no crash of ours, and loses whatever is in a buffer.
  sys::unregisterHandlers();
  rlimit NoCore = {};
  setrlimit(RLIMIT_CORE, &NoCore);
  dup2(fileno(Output), STDOUT_FILENO);
  dup2(fileno(Errors), STDERR_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);

  std::string Text = Body();
  bool IsWritten =
      std::fwrite(Text.data(), 1, Text.size(), Result) == Text.size() &&
      std::fflush(Result) == 0;
  _exit(IsWritten ? HasReturned : EXIT_FAILURE);
}

Expected<Isolated> ptx2ir::isolate(function_ref<std::string()> Body) {
  TemporaryFile Result, Output, Errors;
  std::fflush(nullptr);
  pid_t Child = Result && Output && Errors ? fork() : -1;
  if (Child == 0)
    beChild(Body, Result.get(), Output.get(), Errors.get());
  int Status = 0;
  if (Child < 0 || sys::RetryAfterSignal(-1, waitpid, Child, &Status, 0) < 0)
    return createStringError("cannot run a process: " + sys::StrError());

  Isolated Run = {.Output = Output.read(), .Errors = Errors.read()};
  if (WIFSIGNALED(Status))
    Run.Signal = WTERMSIG(Status);
  else if (WEXITSTATUS(Status) == HasReturned)
    Run.Result = Result.read();
  return Run;
}
