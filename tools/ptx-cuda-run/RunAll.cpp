//===- RunAll.cpp - Many launches, some of which fault or hang ------------===//
//
// A fault or a hang spoils the process that it happens in, and a new process
// takes the driver a second. So a few workers each run many launches, and one
// is replaced when it dies. The parent never opens the driver, which does not
// survive a fork.
//
//===----------------------------------------------------------------------===//

#include "Launch.h"

#include <atomic>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <sys/mman.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <utility>

using namespace ptx2ir;
using namespace ptx2ir::cuda;
using std::filesystem::path;

/// Compiling takes most of the time. Each worker costs a context on the GPU.
constexpr unsigned MaxWorkers = 8;
/// With the log, the results stay under 16 MiB even if they don't compress.
constexpr size_t MaxKeptBytes = 15 << 20;

namespace {
/// This lies in memory that all the processes share.
struct Campaign {
  const path &Directory;
  unsigned Seconds;
  std::span<char *> Files;
  std::atomic<size_t> Next = 0, KeptBytes = 0;
  /// The file that each worker is running, if any.
  std::array<const char *, MaxWorkers> Running = {};

  void log(const std::string &Subject, std::string Text) const;
  std::string judge(Driver &GPU, const path &Ptx);
  ExitCode work(unsigned Worker);
};
} // namespace

/// The CRC-32 of zlib, in hexadecimal.
static std::string digest(const std::string &Bytes) {
  uint32_t Sum = ~0U;
  for (unsigned char Byte : Bytes) {
    Sum ^= Byte;
    for (int Bit = 0; Bit != 8; ++Bit)
      Sum = Sum >> 1 ^ (Sum & 1) * 0xedb88320;
  }
  std::array<char, 9> Text = {};
  std::snprintf(Text.data(), Text.size(), "%08x", ~Sum);
  return Text.data();
}

/// One short write appends the line, so those of two workers don't mix.
void Campaign::log(const std::string &Subject, std::string Text) const {
  std::ranges::replace(Text, '\n', ' ');
  std::ofstream(Directory / "log", std::ios::app)
      << Subject + " " + Text.substr(0, 300) + "\n";
}

static std::string readDigest(path Ptx) {
  return readFile(Ptx.replace_extension("digest"));
}

std::string Campaign::judge(Driver &GPU, const path &Ptx) {
  path Printed = Ptx.string() + ".printed";
  if (!std::freopen(Printed.c_str(), "w", stdout))
    throw Failure{ExitBadInput, "cannot write " + Printed.string()};
  std::string Bytes;
  for (const auto &[Number, Output] : run(GPU, Ptx).Outputs)
    Bytes += Output;

  // Threads print in any order.
  std::fflush(stdout);
  std::istringstream Text(readFile(Printed));
  std::multiset<std::string> Lines;
  for (std::string Line; std::getline(Text, Line);)
    Lines.insert(Line);
  for (const std::string &Line : Lines)
    Bytes += Line + "\n";

  std::string Digest = digest(Bytes);
  if (Digest == readDigest(Ptx))
    return "same " + Digest;
  if (!exists(Directory / Digest)) {
    if ((KeptBytes += Bytes.size()) <= MaxKeptBytes)
      writeFile(Directory / Digest, Bytes);
    else
      KeptBytes -= Bytes.size();
  }
  return "differs " + Digest;
}

ExitCode Campaign::work(unsigned Worker) {
  Driver GPU(/*AcceptsCpu=*/true);
  try {
    GPU.open();
    log(GPU.isCpu() ? "cpu" : "gpu", GPU.describeGpu());
  } catch (const Failure &F) {
    std::cerr << "ptx-cuda-run: error: " + F.Message + "\n";
    return ExitUnavailable;
  }
  ExitCode Ending = ExitDone;
  for (size_t At; Ending == ExitDone && (At = Next++) < Files.size();) {
    Running[Worker] = Files[At];
    alarm(Seconds);
    try {
      log(Files[At], judge(GPU, Files[At]));
    } catch (const Failure &F) {
      bool IsSkipped = F.Code == ExitUnavailable;
      if (F.Code == ExitFaulted && readDigest(Files[At]) == digest("faulted"))
        log(Files[At], "same " + digest("faulted"));
      else
        log(Files[At], (IsSkipped ? "skipped " : "failed ") + F.Message);
      Ending = IsSkipped ? ExitDone : F.Code;
    }
    Running[Worker] = nullptr;
  }
  return Ending;
}

ExitCode cuda::runAll(const path &Directory, unsigned Seconds,
                      std::span<char *> Files) {
  writeFile(Directory / "log", "");
  auto &C = *new (mmap(nullptr, sizeof(Campaign), PROT_READ | PROT_WRITE,
                       MAP_SHARED | MAP_ANONYMOUS, -1, 0))
                Campaign{Directory, Seconds, Files};
  std::map<pid_t, unsigned> Workers;
  auto Start = [&](unsigned Worker) {
    if (C.Next >= Files.size())
      return;
    pid_t Child = fork();
    if (Child == 0)
      _exit(C.work(Worker));
    Workers[Child] = Worker;
  };
  for (unsigned Worker =
           std::clamp(std::thread::hardware_concurrency(), 1U, MaxWorkers);
       Worker-- != 0;)
    Start(Worker);

  int Status = 0;
  for (pid_t Child; (Child = wait(&Status)) > 0;) {
    unsigned Worker = Workers[Child];
    const char *File = std::exchange(C.Running[Worker], nullptr);
    if (File)
      C.log(File, WIFSIGNALED(Status) && WTERMSIG(Status) == SIGALRM
                      ? "failed it gave no answer in time"
                      : "failed the process crashed");
    // One that could not open the driver would fail again.
    if (File || (WIFEXITED(Status) && WEXITSTATUS(Status) != ExitUnavailable))
      Start(Worker);
  }
  return C.Next == 0 ? ExitUnavailable : ExitDone;
}
