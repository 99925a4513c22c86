//===- SyncTest.cpp - Synchronizing programs on each back end -------------===//
//
// A program has up to four phases, in loops and behind divergent branches, with
// values of every type live across them. In a phase, teams of lanes, warps or
// blocks synchronize. It has one result under any fair schedule, which the host
// computes directly. The seed also picks the block's shape, the .target, the
// way to poll and the options.
//
// Nothing can stop a kernel that hangs in this process, so each launch is a run
// of ptx-run. Its limit is on CPU time, which other load doesn't use up.
//
//   PTX2IR_SYNC_SEEDS     SEED or FIRST-LAST. Default: 1-60, or 1-2000 with
//                         PTX2IR_LONG_TESTS.
//   PTX2IR_SYNC_BACKENDS  Default: cpu,cpu-thread,sim,amdgpu-emu
//   PTX2IR_SYNC_WITHOUT   A list of phases and features to leave out.
//   PTX2IR_SYNC_SECONDS   The CPU time after which a launch has hung: 30.
//   PTX2IR_SYNC_PTX_RUN   Another ptx-run to test.
//   PTX2IR_SYNC_FOLDER    Where AreValid keeps each SEED.ptx and SEED.expected.
//
// With CROSS_ or AMD_ before SEEDS or BACKENDS, they steer the shorter run on
// riscv64, or the one on the AMD chips.
//
// Three features rest on promises that a GPU doesn't make, so leave them out to
// run on one. `lockstep`: a warp keeps step through volatile accesses, and
// under sm_60 through all. `weak-polls`: a loop sees a new value through .cv,
// .cg, or a plain load beside a fence or nanosleep. `exit-order`: a thread's
// accesses come before the barrier or collective that its exit releases.
//
//===----------------------------------------------------------------------===//

#include "Campaign.h"
#include "SyncProgram.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

#include <csignal>
#include <cstring>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::random;
using namespace ptx2ir::synchro;
using namespace ptx2ir::test;

namespace {

std::string readFile(const Twine &Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

Program generate(uint64_t Seed, StringRef LeftOut = "") {
  StringSet<> Without;
  for (StringRef Name : split(setting("PTX2IR_SYNC_WITHOUT", LeftOut), ',')) {
    if (!Name.empty() && !is_contained(getFeatures(), Name))
      reportFatalUsageError("PTX2IR_SYNC_WITHOUT has '" + Name +
                            "', which is none of " + join(getFeatures(), ","));
    Without.insert(Name);
  }
  return synchro::generate(Seed, Without);
}

/// The arguments of ptx-run for STEM.ptx, which write STEM.out.
std::string describeLaunch(const Program &P, StringRef Stem) {
  return formatv("'{0}.ptx' --grid {1},{2} --block {3},{4},{5} "
                 "'out:{0}.out:{6}' out:/dev/null:{7} u32:{8} u32:0",
                 Stem, P.Grid.X, P.Grid.Y, P.Block.X, P.Block.Y, P.Block.Z,
                 4 * P.Expected.size(), std::max(P.ScratchBytes, 4U), P.Key);
}

/// Writes STEM.ptx, whose first line is \p Command, and STEM.expected.
void save(const Program &P, const std::string &Stem, StringRef Command) {
  writeFile(Stem + ".ptx", "// " + Command.str() + "\n" + P.Text);
  writeFile(Stem + ".expected", toStringRef(toBytes(P.Expected)));
}

/// Lists the first wrong word of each phase, and of the final sums.
std::string compare(const Program &P, StringRef Output) {
  if (Output.size() != 4 * P.Expected.size())
    return formatv("the output has {0} bytes\n", Output.size());
  std::string Problems;
  StringSet<> Seen;
  for (auto [Index, Expected, Meaning] : enumerate(P.Expected, P.Meanings)) {
    uint32_t Actual = support::endian::read32le(Output.data() + 4 * Index);
    if (Actual != Expected &&
        Seen.insert(StringRef(Meaning).split(" in ").first).second)
      Problems += formatv("{0} is {1:x8}, expected {2:x8}\n", Meaning, Actual,
                          Expected);
  }
  return Problems;
}

struct Ending {
  int Status;
  bool TimedOut;
  std::string Messages;
};

Ending execute(StringRef Command, const std::string &Log) {
  unsigned Seconds = 0;
  if (!to_integer(setting("PTX2IR_SYNC_SECONDS", "30"), Seconds) || !Seconds)
    reportFatalUsageError("PTX2IR_SYNC_SECONDS is not a positive number");
  // A launch may also hang asleep.
  unsigned WallSeconds = 10 * Seconds;
  std::string Script =
      formatv("ulimit -t {0}; PTX2IR_CACHE=off exec {1} >'{2}' 2>&1", Seconds,
              Command, Log);
  std::string Failure;
  int Status = sys::ExecuteAndWait("/bin/sh", {"sh", "-c", Script}, {}, {},
                                   WallSeconds, 0, &Failure);
  // The limit on CPU time ends a process by SIGKILL.
  bool TimedOut =
      StringRef(Failure).contains("timed out") || Failure == strsignal(SIGKILL);
  return {Status, TimedOut, readFile(Log) + Failure};
}

Verdict::KindType classify(const Ending &End, StringRef Backend,
                           const Program &P) {
  // A wave has no way to let a waiting lane step aside.
  bool MayRefuse = Backend == "hip" || Backend.starts_with("amdgpu");
  if (End.TimedOut)
    return Verdict::Hung;
  if (End.Status == int(Outcome::Unavailable))
    return Verdict::Unavailable;
  if (End.Status == int(Outcome::Refused) && MayRefuse &&
      Regex("\\.ptx:[0-9]+:[0-9]+: error: ").match(End.Messages))
    return Verdict::Refused;
  // With masks in registers, only the launch can tell that the sides must meet.
  if (End.Status == int(Outcome::Faulted) && MayRefuse &&
      P.Features.contains(BothSides) &&
      StringRef(End.Messages).contains("error: trap"))
    return Verdict::Refused;
  return End.Status ? Verdict::Faulted : Verdict::Right;
}

Verdict judge(const BackendInfo &Info, uint64_t Seed, const Program &P) {
  Configuration Config = configure(Info, Seed);
  // By the letter of the memory model, these two are races.
  if (P.Features.contains(WeakPolls) || P.Features.contains(Lockstep))
    Config.Options.Sim.CheckRaces = false;
  std::string Stem =
      formatv(PTX2IR_BINARY_DIR "/test/Sync/{0}-{1}", Seed, Info.Name);
  std::string Command = formatv(
      "'{0}' {1} --remarks {2}", setting("PTX2IR_SYNC_PTX_RUN", PTX2IR_PTX_RUN),
      describeOptions(Config), describeLaunch(P, Stem));
  save(P, Stem, Command);

  Ending End = execute(Command, Stem + ".log");
  Verdict V{classify(End, Info.Name, P),
            StringRef(End.Messages).contains(": folded")};
  if (V.Kind == Verdict::Right) {
    V.Problem = compare(P, readFile(Stem + ".out"));
    if (!V.Problem.empty())
      V.Kind = Verdict::Wrong;
  } else {
    V.Problem = End.TimedOut ? "it hangs\n" : End.Messages + "\n";
  }
  if (size_t At = End.Messages.find("per thread: ");
      Info.Name == "cpu" && At != std::string::npos)
    outs() << "seed " << Seed << " ran "
           << StringRef(End.Messages).substr(At).split('\n').first << '\n';

  V.Problem += "it has " + join(P.Features.keys(), ", ") + "\n" + Command;
  if (!is_contained({Verdict::Wrong, Verdict::Faulted, Verdict::Hung}, V.Kind))
    for (const char *Extension : {".ptx", ".expected", ".out", ".log"})
      EXPECT_FALSE(sys::fs::remove(Stem + Extension));
  return V;
}

Campaign::Attempt prepareWithout(uint64_t Seed, StringRef LeftOut) {
  return [Seed, P = generate(Seed, LeftOut)](const BackendInfo &Info) {
    return judge(Info, Seed, P);
  };
}

Campaign::Attempt prepare(uint64_t Seed) { return prepareWithout(Seed, ""); }

StringRef defaultSeeds() { return isLongMode() ? "1-2000" : "1-60"; }

TEST(SyncPrograms, MatchTheHost) {
  Campaign{.Prefix = "PTX2IR_SYNC",
           .Seeds = defaultSeeds(),
           .MinFolded = 0.95,
           .MaxRefused = 1}
      .run(prepare);
}

TEST(SyncPrograms, MatchTheHostOnRiscv) {
  Campaign{.Prefix = "PTX2IR_SYNC_CROSS",
           .Seeds = isLongMode() ? "1-100" : "1-4",
           .Backends = "riscv64"}
      .run(prepare);
}

/// Most programs have something that lockstep rules out. So every other one
/// keeps to barriers, collectives, exits and mbarriers.
TEST(SyncPrograms, MatchTheHostOnAMD) {
  Campaign{.Prefix = "PTX2IR_SYNC_AMD",
           .Seeds = isLongMode() ? "1-2000" : "1-120",
           .Backends = "amdgpu-emu",
           .MaxRefused = 0.55}
      .run([](uint64_t Seed) {
        return prepareWithout(
            Seed, Seed % 2
                      ? "lock,semaphore,collection,queue,hash-insert,retry,"
                        "chain,rally,solve,counter,look-back,joint-poll,"
                        "warp-broadcast,both-sides"
                      : "");
      });
}

TEST(SyncPrograms, CoverEveryFeature) {
  StringSet<> Used;
  for (uint64_t Seed : seq_inclusive(1, 200))
    Used.insert_range(synchro::generate(Seed, {}).Features.keys());
  for (StringRef Feature : getFeatures())
    EXPECT_TRUE(Used.contains(Feature)) << Feature.str();
}

/// With PTX2IR_SYNC_FOLDER, this also keeps the programs there.
TEST(SyncPrograms, AreValid) {
  ErrorOr<std::string> Ptxas = sys::findProgramByName("ptxas");
  std::string Folder = setting("PTX2IR_SYNC_FOLDER", "").str();
  bool Keeps = !Folder.empty();
  if (!Keeps)
    Folder = PTX2IR_BINARY_DIR "/test/Sync/valid";
  ASSERT_FALSE(sys::fs::create_directories(Folder));
  for (uint64_t Seed : chooseSeeds("PTX2IR_SYNC", defaultSeeds())) {
    Program P = generate(Seed);
    std::string Stem = Folder + "/" + utostr(Seed);
    save(P, Stem, "ptx-run " + describeLaunch(P, utostr(Seed)));
    if (!Ptxas)
      continue;
    Ending End = execute(
        formatv("'{0}' -arch=sm_90 -O0 -o /dev/null '{1}.ptx'", *Ptxas, Stem)
            .str(),
        Stem + ".log");
    ASSERT_EQ(End.Status, 0) << End.Messages;
    EXPECT_FALSE(sys::fs::remove(Stem + ".log"));
  }
  if (!Keeps)
    EXPECT_FALSE(sys::fs::remove_directories(Folder));
  if (!Ptxas)
    GTEST_SKIP() << "ptxas is not on the path";
}

} // namespace
