//===- Campaign.cpp - Running a range of seeds on several back ends -------===//

#include "Campaign.h"
#include "Dice.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TargetParser/Host.h"

#include <cmath>

using namespace llvm;
using namespace ptx2ir::test;

namespace ptx2ir::random {

StringRef setting(const Twine &Name, StringRef Default) {
  const char *Value = std::getenv(Name.str().c_str());
  return Value ? Value : Default;
}

iota_range<uint64_t> chooseSeeds(StringRef Prefix, StringRef Default) {
  auto [From, To] = setting(Prefix + "_SEEDS", Default).split('-');
  uint64_t First, Last;
  if (!to_integer(From, First) || !to_integer(To.empty() ? From : To, Last) ||
      First > Last)
    reportFatalUsageError(Prefix + "_SEEDS is not SEED or FIRST-LAST");
  return seq_inclusive(First, Last);
}

void writeFile(const std::string &Path, StringRef Contents) {
  std::error_code Problem;
  raw_fd_ostream(Path, Problem) << Contents;
  ASSERT_FALSE(Problem) << Path << ": " << Problem.message();
}

Configuration configure(const BackendInfo &Info, uint64_t Seed) {
  Dice Random(~Seed);
  Configuration Config{Info.Name.str(), &Info};
  BackendOptions &Options = Config.Options;
  Options.Threads = 1 + Random.percent(20);
  Options.AnyBlock = Random.percent(60);
  Options.Target.OptLevel = Random.pick({2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 0});
  if (Info.Name == "cpu" && sys::getHostCPUFeatures().lookup("avx2") &&
      Random.percent(35))
    Options.Target.CPU = "x86-64-v3";
  if (Info.Name == "amdgpu-emu") {
    std::vector<std::string> Chips = getAMDChips();
    Options.Target.CPU = Chips[Random.below(Chips.size())];
    if (Random.percent(25))
      Options.Target.LLVMVersion = LLVM_VERSION_MAJOR;
  }
  if (Info.Name == "sim")
    Options.Sim = {
        .CheckRaces = true, .CheckUnwritten = true, .Seed = Random.below(4)};
  return Config;
}

std::string describeOptions(const Configuration &Config) {
  const BackendOptions &Options = Config.Options;
  std::string Flags = formatv("--backend {0} -O{1} --threads {2}", Config.Name,
                              Options.Target.OptLevel, Options.Threads);
  if (Options.AnyBlock)
    Flags += " --any-block";
  if (!Options.Target.CPU.empty())
    Flags += " --mcpu " + Options.Target.CPU;
  if (Options.Target.LLVMVersion)
    Flags += " --llvm-version " + utostr(Options.Target.LLVMVersion);
  if (Options.Sim.CheckRaces)
    Flags += " --check-races";
  if (Options.Sim.CheckUnwritten)
    Flags += " --check-unwritten";
  if (Options.Sim.Seed)
    Flags += " --seed " + utostr(Options.Sim.Seed);
  return Flags;
}

namespace {
struct Tally {
  const BackendInfo *Info;
  unsigned Runs = 0, Folded = 0;
  std::array<unsigned, Verdict::Unavailable> Verdicts = {};

  void add(uint64_t Seed, const Verdict &V);
  void judge(const Campaign &C) const;
};
} // namespace

void Tally::add(uint64_t Seed, const Verdict &V) {
  if (V.Kind == Verdict::Unavailable)
    return;
  ++Runs;
  ++Verdicts[V.Kind];
  Folded += V.WasFolded;
  if (V.Kind != Verdict::Right && V.Kind != Verdict::Refused)
    ADD_FAILURE() << "seed " << Seed << ": " << V.Problem;
}

void Tally::judge(const Campaign &C) const {
  outs() << formatv("{0}: {1} programs, {2} folded, {3} refused, {4} wrong, "
                    "{5} faulted, {6} hung\n",
                    Info->Name, Runs, Folded, Verdicts[Verdict::Refused],
                    Verdicts[Verdict::Wrong], Verdicts[Verdict::Faulted],
                    Verdicts[Verdict::Hung]);
  EXPECT_LE(Verdicts[Verdict::Refused], std::ceil(Runs * C.MaxRefused));
  constexpr unsigned EnoughToJudge = 40;
  if (Info->Name == "cpu" && Runs >= EnoughToJudge)
    EXPECT_GE(Folded, Runs * C.MinFolded);
}

void Campaign::run(function_ref<Attempt(uint64_t)> Generate) const {
  SmallVector<Tally> Tallies;
  for (StringRef Name : split(setting(Prefix + "_BACKENDS", Backends), ',')) {
    Tallies.push_back({findBackend(Name)});
    ASSERT_TRUE(Tallies.back().Info) << "no back end " << Name.str();
  }

  for (uint64_t Seed : chooseSeeds(Prefix, Seeds)) {
    Attempt Try = Generate(Seed);
    for (Tally &T : Tallies)
      T.add(Seed, Try(*T.Info));
  }

  for (const Tally &T : Tallies)
    T.judge(*this);
  for (const Tally &T : Tallies)
    if (T.Runs == 0)
      GTEST_SKIP() << T.Info->Name.str() << " is not available";
}

} // namespace ptx2ir::random
