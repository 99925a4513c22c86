//===- ChainTest.cpp - Chains, compiled against simulated -----------------===//
//
// A chain is a few instructions that feed each other, on uniform and varying
// edge values. Float chains have constants, and operands whose class LLVM can
// infer. Integer chains have the idioms that a code generator looks for: bytes
// taken out and packed, dot products, clamps and carries. Mazes are a few
// blocks that branch to each other and move values about. Each seed is one
// chain, and a kernel holds 25.
//
//   PTX2IR_CHAIN_SEEDS     FIRST-LAST. Default: a few hundred, or 1-10000 with
//                          PTX2IR_LONG_TESTS.
//   PTX2IR_CHAIN_BACKENDS  A regular expression for back ends, named as in the
//                          execution tests, or cpu_thread_avx2 or
//                          cpu_thread_sse2. _clang_O2 or _clang_O3 after a name
//                          sends the IR through Clang. By default kernels take
//                          turns at those for x86, or at the AMD chips.
//   PTX2IR_CHAIN_KEEP      Keeps the kernels that pass, too.
//
//===----------------------------------------------------------------------===//

#include "Chain.h"
#include "Campaign.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::chains;
using namespace ptx2ir::random;
using namespace ptx2ir::test;

namespace {

constexpr unsigned ChainsPerKernel = 25;

/// The configurations of the execution tests, and more: code for one thread on
/// each x86, and the code for each CPU and AMD GPU through Clang's optimizer.
std::vector<Configuration> getAllConfigurations() {
  std::vector<Configuration> All = getConfigurations();
  for (Configuration Config : findConfigurations({"cpu_avx2", "cpu_sse2"})) {
    Config.Name.insert(strlen("cpu"), "_thread");
    Config.Info = findBackend("cpu-thread");
    All.push_back(Config);
  }
  Regex IsOptimized("^(cpu(_thread)?(_avx2|_sse2)?|aarch64|riscv64|amdgpu.*)$");
  for (const Configuration &Config : std::vector(All))
    for (unsigned Level : {2, 3})
      if (IsOptimized.match(Config.Name)) {
        Configuration &Clang = All.emplace_back(Config);
        Clang.Name += "_clang_O" + utostr(Level);
        Clang.Options.Target.LLVMVersion = LLVM_VERSION_MAJOR;
        Clang.Options.Target.OptLevel = Level;
      }
  return All;
}

std::vector<Configuration> chooseConfigurations(StringRef Pattern) {
  Regex Wanted(("^(" + Pattern + ")$").str());
  std::vector<Configuration> Chosen = getAllConfigurations();
  erase_if(Chosen, [&](const Configuration &Config) {
    return !Wanted.match(Config.Name) || !suitsThisCPU(Config);
  });
  return Chosen;
}

/// One kernel and what the simulator makes of it. Its files are on disk while
/// it runs, so that they outlive a crash, and they stay if it fails.
class Trial {
public:
  explicit Trial(Kernel Generated);
  ~Trial();

  /// Returns how many chains are wrong.
  unsigned check(const Configuration &Config);

private:
  std::optional<Bytes> run(const Configuration &Config);
  void fail(const Configuration &Config, StringRef Problem);

  Kernel K;
  KernelLaunch Launch;
  std::string Stem;
  std::optional<Bytes> Expected;
  bool HasFailed = false;
};

Trial::Trial(Kernel Generated)
    : K(std::move(Generated)), Launch(K.launch()),
      Stem(
          formatv(PTX2IR_BINARY_DIR "/test/Chains/{0}-{1}-{2}",
                  testing::UnitTest::GetInstance()->current_test_info()->name(),
                  K.Chains.front().Seed, K.Chains.back().Seed)) {
  writeFile(Stem + ".ptx", K.text());
  writeFile(Stem + ".in", toStringRef(getPools()));
  Expected = run({"sim", findBackend("sim")});
}

Trial::~Trial() {
  if (!HasFailed && !std::getenv("PTX2IR_CHAIN_KEEP"))
    for (const char *Extension : {".ptx", ".in"})
      EXPECT_FALSE(sys::fs::remove(Stem + Extension));
}

void Trial::fail(const Configuration &Config, StringRef Problem) {
  HasFailed = true;
  Configuration Named = Config;
  Named.Name = Config.Info->Name;
  std::string Flags = describeOptions(Named);
  ADD_FAILURE() << formatv("{0}: {1}ptx-run {2}.ptx {3} --compare sim --grid "
                           "{4} --block {5} in:{2}.in out:{2}.out:{6}",
                           Config.Name, Problem, Stem, Flags, Blocks, WarpSize,
                           Launch.Arguments[1].Data.size())
                       .str();
}

std::optional<Bytes> Trial::run(const Configuration &Config) {
  Configuration OnOneCore = Config;
  OnOneCore.Options.Threads = 1;
  Runner R(OnOneCore, Stem + ".ptx");
  Outcome Ending = R.run(Launch);
  if (Ending == Outcome::Done)
    return std::move(R.Result.Outputs[1]);
  if (Ending == Outcome::Unavailable)
    skipUnavailable(Config, R.Messages);
  else
    fail(OnOneCore, R.Messages);
  return std::nullopt;
}

unsigned Trial::check(const Configuration &Config) {
  std::optional<Bytes> Actual = run(Config);
  if (!Expected || !Actual)
    return K.Chains.size();
  std::vector<std::string> Reports = K.compare(*Expected, *Actual);
  for (const std::string &Report : Reports)
    fail(Config, Report);
  return Reports.size();
}

/// Unless some are asked for, the kernels take turns at the \p Usual
/// configurations.
void runChains(Chain (*Generate)(uint64_t), StringRef Usual,
               StringRef ShortSeeds) {
  StringRef Asked = setting("PTX2IR_CHAIN_BACKENDS", "");
  std::vector<Configuration> Configs =
      chooseConfigurations(Asked.empty() ? Usual : Asked);
  ASSERT_FALSE(Configs.empty()) << "no back end matches " << Asked.str();
  size_t PerKernel = Asked.empty() ? 2 : Configs.size(), Turn = 0;

  std::vector<unsigned> Tried(Configs.size()), Wrong(Configs.size());
  auto Seeds =
      chooseSeeds("PTX2IR_CHAIN", isLongMode() ? "1-10000" : ShortSeeds);
  for (auto Next = Seeds.begin(); Next != Seeds.end();) {
    Kernel K;
    while (Next != Seeds.end() && K.Chains.size() != ChainsPerKernel)
      K.Chains.push_back(Generate(*Next++));
    Trial T(K);
    for (size_t End = Turn + PerKernel; Turn != End; ++Turn) {
      size_t Index = Turn % Configs.size();
      Tried[Index] += K.Chains.size();
      Wrong[Index] += T.check(Configs[Index]);
    }
  }
  for (auto [Config, Count, Failures] : zip_equal(Configs, Tried, Wrong))
    outs() << formatv("{0}: {1} chains, {2} agree\n", Config.Name, Count,
                      Count - Failures);
}

constexpr StringLiteral X86 = "cpu(_thread)?(_avx2|_sse2)?(_clang_O.)?",
                        AMD = "amdgpu_emu(_wave64|_gfx[0-9a]*)?(_clang_O2)?";

TEST(Chains, Floats) { runChains(generateFloats, X86, "1-450"); }
TEST(Chains, Integers) { runChains(generateIntegers, X86, "1-150"); }
TEST(Chains, FloatsOnAMD) { runChains(generateFloats, AMD, "1-100"); }
TEST(Chains, IntegersOnAMD) { runChains(generateIntegers, AMD, "1-200"); }
TEST(Chains, MazesOnAMD) { runChains(generateMaze, AMD, "1-100"); }

} // namespace
