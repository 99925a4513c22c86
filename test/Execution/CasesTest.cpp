//===- CasesTest.cpp - Runs each file in cases/ on every back end ---------===//
//
// A case is a PTX file whose comments give its launch and its results.
// docs/testing.md has the format.
//
//===----------------------------------------------------------------------===//

#include "GenericBackend.h"
#include "ptx2ir/Harness/Arrays.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

#include <filesystem>
#include <gmock/gmock.h>
#include <set>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::test;

namespace {

struct Case {
  KernelLaunch Launch;
  std::vector<Bytes> Outputs;
  std::string Kernel, Printed, Fault;
  /// What the checks must find in a kernel that breaks a rule on purpose.
  std::string Finding;
  /// For each back end that must refuse the kernel, what it must say.
  StringMap<std::string> Refusals;
  /// What AMD's must say where a wave holds two warps.
  std::string Wave64Refusal;
  /// For each back end that words the fault differently, what it must say.
  StringMap<std::string> OtherFaults;
};

/// Parses `TYPE VALUE...`, where `N*VALUE` repeats a value, and the types x8 to
/// x64 are hexadecimal with no prefix.
Bytes parseValues(StringRef Text) {
  SmallVector<StringRef> Words;
  SplitString(Text, Words);
  Bytes Data;
  bool IsHex = Text.starts_with("x");
  std::optional<ScalarType> Type;
  if (!Words.empty())
    Type = ScalarType::fromName(IsHex ? "u" + Words[0].drop_front().str()
                                      : Words[0].str());
  if (!Type) {
    ADD_FAILURE() << "no type in: " << Text.str();
    return Data;
  }
  for (StringRef Word : drop_begin(Words)) {
    auto [Count, Value] =
        Word.contains('*') ? Word.split('*') : std::pair(StringRef("1"), Word);
    for (int Left = std::stoi(Count.str()); Left > 0; --Left)
      if (Error E = Type->parse((IsHex ? "0x" : "") + Value.str(), Data))
        ADD_FAILURE() << toString(std::move(E));
  }
  return Data;
}

Dim3 parseExtent(const std::string &Text) {
  Dim3 D;
  EXPECT_GE(std::sscanf(Text.c_str(), "%u,%u,%u", &D.X, &D.Y, &D.Z), 1);
  return D;
}

void apply(Case &C, StringRef Key, const std::string &Text) {
  auto Add = [&](KernelArgument::KindType Kind, Bytes Before, Bytes After) {
    C.Launch.Arguments.push_back({Kind, std::move(Before)});
    C.Outputs.push_back(std::move(After));
  };
  if (Key == "KERNEL") {
    C.Kernel = Text;
  } else if (Key == "GRID") {
    C.Launch.Grid = parseExtent(Text);
  } else if (Key == "BLOCK") {
    C.Launch.Block = parseExtent(Text);
  } else if (Key == "CLUSTER") {
    C.Launch.Cluster = parseExtent(Text);
    for (StringRef Name : {"amdgpu-emu", "hip"})
      C.Refusals[Name] = "no clusters of several blocks";
  } else if (Key == "SHARED") {
    C.Launch.SharedBytes = std::stoi(Text);
  } else if (Key == "VALUE") {
    Add(KernelArgument::Value, parseValues(Text), {});
  } else if (Key == "IN") {
    Add(KernelArgument::Input, parseValues(Text), {});
  } else if (Key == "OUT") {
    Bytes After = parseValues(Text);
    Add(KernelArgument::Output, Bytes(After.size()), After);
  } else if (Key == "BECOMES" && !C.Outputs.empty()) {
    C.Launch.Arguments.back().Kind = KernelArgument::Output;
    C.Outputs.back() = parseValues(Text);
  } else if (Key == "PRINTS") {
    C.Printed += Text + "\n";
  } else if (Key == "FAULTS") {
    C.Fault = Text;
  } else if (Key == "FOUND") {
    C.Finding = Text;
  } else if (Key == "REFUSED-IN-WAVE64") {
    C.Wave64Refusal = Text;
  } else if (Key == "REFUSED-BY" || Key == "FAULTS-ON") {
    auto [Backends, Reason] = StringRef(Text).split(": ");
    EXPECT_FALSE(Reason.empty()) << "write BACKEND...: reason";
    for (StringRef Name : split(Backends, ' ')) {
      EXPECT_TRUE(findBackend(Name)) << "no back end is called " << Name.str();
      (Key == "FAULTS-ON" ? C.OtherFaults : C.Refusals)[Name] = Reason;
    }
  } else {
    ADD_FAILURE() << "unknown directive " << Key.str();
  }
}

/// A directive is `//! KEY: text`, and `//!   text` continues it.
Case parseCase(StringRef Source) {
  std::vector<std::pair<StringRef, std::string>> Directives;
  for (StringRef Line : split(Source, '\n')) {
    if (!Line.consume_front("//! "))
      continue;
    auto [Key, Text] = Line.split(": ");
    if (Line.starts_with(" ") && !Directives.empty())
      Directives.back().second += Line;
    else
      Directives.emplace_back(Key, Text);
  }
  Case C;
  for (const auto &[Key, Text] : Directives)
    apply(C, Key, Text);
  return C;
}

/// The errors in lower case, without the paths and source lines round them.
std::string getErrors(StringRef Messages) {
  std::string Errors;
  for (StringRef Line : split(Messages, '\n'))
    Errors += Line.rsplit("error:").second.lower();
  return Errors;
}

void check(const Configuration &Config, const std::string &Path) {
  SCOPED_TRACE(Path);
  auto File = MemoryBuffer::getFile(Path);
  ASSERT_TRUE(File);
  Case C = parseCase((*File)->getBuffer());
  ASSERT_TRUE(any_of(C.Outputs, [](const Bytes &B) { return !B.empty(); }) ||
              !C.Printed.empty() || !C.Fault.empty())
      << "the case expects nothing";

  if (Config.Options.Checks.any() && C.Fault.empty())
    C.Fault = C.Finding;

  Runner R(Config, Path, C.Kernel);
  Outcome End = R.run(C.Launch);
  if (End == Outcome::Unavailable)
    return skipUnavailable(Config, R.Messages);
  if (C.OtherFaults.contains(Config.Info->Name))
    C.Fault = C.OtherFaults[Config.Info->Name];
  if (!C.Wave64Refusal.empty() && mayHaveWave64(Config) &&
      (End == Outcome::Refused || Config.Info->Name != "hip"))
    C.Refusals[Config.Info->Name] = C.Wave64Refusal;
  bool IsRefused = C.Refusals.contains(Config.Info->Name);
  Outcome Wanted = IsRefused         ? Outcome::Refused
                   : C.Fault.empty() ? Outcome::Done
                                     : Outcome::Faulted;
  ASSERT_EQ(int(End), int(Wanted)) << R.Messages;
  if (Wanted != Outcome::Done) {
    EXPECT_THAT(getErrors(R.Messages),
                testing::HasSubstr(IsRefused ? C.Refusals[Config.Info->Name]
                                             : C.Fault));
    return;
  }
  EXPECT_EQ(R.Printed, C.Printed);
  for (auto [I, Actual, Expected] : enumerate(R.Result.Outputs, C.Outputs))
    EXPECT_TRUE(sameBytes(Actual, Expected)) << "in argument " << I + 1;
}

class CaseTest : public testing::Test {
public:
  CaseTest(Configuration Config, std::filesystem::path Path)
      : Config(std::move(Config)), Path(std::move(Path)) {}

private:
  void TestBody() override {
    if (const char *Only = std::getenv("PTX2IR_CASE");
        Only && Path.stem() != Only)
      GTEST_SKIP() << "PTX2IR_CASE names another";
    if (!suitsThisCPU(Config))
      GTEST_SKIP() << "this CPU lacks AVX2";
    check(Config, Path);
  }

  Configuration Config;
  std::filesystem::path Path;
};

/// Each run on the generic target starts a compiler, so it gets only the cases
/// that use the hooks.
constexpr StringLiteral GenericCases[] = {
    "barrier_in_called_function", "collectives_from_two_branches",
    "copy_wait_and_multiply",     "cvta_isspacep",
    "early_exit_before_barrier",  "function_pointer_table",
    "intra_warp_spin_lock",       "match_and_redux",
    "named_barriers_arrive",      "partial_last_warp",
    "recursion_with_frames",      "shared_address_32bit"};

/// Defines the test Cases.NAME/CONFIGURATION for each pair. ctest gives each a
/// process of its own, so one that crashes or hangs hides no other.
bool registerCases() {
  auto Register = [](const Configuration &Config,
                     const std::filesystem::path &Path) {
    std::string Name = Path.stem().string() + "/" + Config.Name;
    testing::RegisterTest("Cases", Name.c_str(), nullptr, nullptr, Path.c_str(),
                          1, [=] { return new CaseTest(Config, Path); });
  };
  std::filesystem::path Folder = PTX2IR_SOURCE_DIR "/test/Execution/cases";
  std::set<std::filesystem::path> Paths(
      std::filesystem::directory_iterator(Folder), {});
  std::vector<Configuration> All = getConfigurations();
  BackendOptions Checked = {.Checks = {true, true, true, true, true}};
  All.push_back({"sim_checked", findBackend("sim"), Checked});
  if (isLongMode())
    All.push_back({"cpu_checked", findBackend("cpu"), Checked});
  for (const Configuration &Config : All)
    for (const std::filesystem::path &Path : Paths)
      Register(Config, Path);
  for (StringRef Name : GenericCases)
    Register(getGenericConfiguration(), Folder / (Name + ".ptx").str());
  return true;
}

[[maybe_unused]] const bool AreRegistered = registerCases();

} // namespace
