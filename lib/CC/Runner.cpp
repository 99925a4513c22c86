//===- Runner.cpp - Running compilers and linkers -------------------------===//

#include "Runner.h"

#include "ptx2ir/CC/Build.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"

#include <atomic>
#include <csignal>
#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

using namespace llvm;

namespace ptx2ir::cc {

static std::atomic<const char *> DoomedDirectory;
static std::atomic<pid_t> RunningChild;

/// Makes only system calls, since it runs in a signal handler.
static void removeTree(int Parent, const char *Name) {
  if (unlinkat(Parent, Name, 0) == 0)
    return;
  // A compiler that is still running may add files until the folder has gone.
  for (int Tries = 0; Tries < 100; ++Tries) {
    if (unlinkat(Parent, Name, AT_REMOVEDIR) == 0 || errno != ENOTEMPTY)
      return;
    int Folder = openat(Parent, Name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    alignas(dirent64) char Entries[2048];
    while (true) {
      ssize_t Size = getdents64(Folder, Entries, sizeof Entries);
      if (Size <= 0)
        break;
      for (ssize_t At = 0; At < Size;) {
        const auto *Entry = reinterpret_cast<dirent64 *>(Entries + At);
        At += Entry->d_reclen;
        if (StringRef Child = Entry->d_name; Child != "." && Child != "..")
          removeTree(Folder, Entry->d_name);
      }
    }
    close(Folder);
  }
}

static void onInterrupt(int Signal) {
  if (pid_t Child = RunningChild)
    kill(Child, Signal);
  if (const char *Directory = DoomedDirectory)
    removeTree(AT_FDCWD, Directory);
  sys::RunInterruptHandlers();
  std::signal(Signal, SIG_DFL);
  std::raise(Signal);
}

Runner::Runner(const Options &Opts, std::string Workspace)
    : Opts(Opts), Directory(std::move(Workspace)) {
  // The flags in nvcc's variables are in Opts already.
  for (char **Setting = environ; *Setting; ++Setting)
    if (!is_contained<StringRef>(
            {"NVCC_APPEND_FLAGS", "NVCC_CCBIN", "NVCC_PREPEND_FLAGS", "TMPDIR"},
            StringRef(*Setting).split('=').first))
      Environment.emplace_back(*Setting);
  append_values(Environment, "TMPDIR=" + Directory,
                std::string(NestedVariable) + "=1");

  DoomedDirectory = Directory.c_str();
  for (int Signal : Interrupts)
    if (std::signal(Signal, onInterrupt) == SIG_IGN)
      std::signal(Signal, SIG_IGN);
}

Runner::~Runner() { DoomedDirectory = nullptr; }

void Runner::show(const Words &Command) const {
  if (!Opts.Verbose)
    return;
  errs() << "#$";
  for (const std::string &Word : Command)
    sys::printArg(errs() << ' ', Word, /*Quote=*/false);
  errs() << '\n';
}

/// With no \p Env, it gets ours.
Expected<int> Runner::execute(const Words &Command, const Words *Env,
                              StringRef Log) const {
  const std::string &Name = Command.front();
  if (Opts.DryRun)
    return 0;
  ErrorOr<std::string> Program = sys::findProgramByName(Name);
  if (!Program)
    return createStringError("can't find the program '" + Name + "'");
  std::optional<SmallVector<StringRef>> Settings;
  if (Env)
    Settings.emplace(Env->begin(), Env->end());
  SmallVector<std::optional<StringRef>> Streams;
  if (!Log.empty())
    Streams = {std::nullopt, Log, Log};
  std::string Problem;
  sys::ProcessInfo Child = sys::ExecuteNoWait(
      *Program, SmallVector<StringRef>(Command.begin(), Command.end()),
      Settings, Streams, 0, &Problem);
  int Code = -1;
  if (Child.Pid != sys::ProcessInfo::InvalidPid) {
    RunningChild = Child.Pid;
    Code = sys::Wait(Child, std::nullopt, &Problem).ReturnCode;
    RunningChild = 0;
  }
  if (Code < 0)
    return createStringError(Name + " failed: " + Problem);
  return Code;
}

Error Runner::run(const Words &Command) const {
  show(Command);
  Expected<int> Code = execute(Command, &Environment);
  if (!Code || *Code == 0)
    return Code.takeError();
  return createStringError(Command.front() + " failed: exit code " +
                           itostr(*Code));
}

Expected<int> Runner::runResult(const Words &Command) const {
  show(Command);
  return execute(Command, /*Env=*/nullptr);
}

Runner::Outcome Runner::capture(const Words &Command,
                                const std::string &Log) const {
  // The redirection wouldn't truncate it.
  unlink(Log.c_str());
  Expected<int> Code = execute(Command, &Environment, Log);
  if (!Code)
    return {/*Succeeded=*/false, toString(Code.takeError())};
  auto Text = MemoryBuffer::getFile(Log);
  return {*Code == 0, Text ? (*Text)->getBuffer().str() : ""};
}

} // namespace ptx2ir::cc
