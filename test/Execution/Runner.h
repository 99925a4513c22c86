//===- Runner.h - Running a kernel on every back end ----------------------===//

#ifndef PTX2IR_TEST_EXECUTION_RUNNER_H
#define PTX2IR_TEST_EXECUTION_RUNNER_H

#include "ptx2ir/Check/Report.h"
#include "ptx2ir/Harness/Backend.h"

#include <gtest/gtest.h>

namespace ptx2ir::test {

/// A back end, with one choice of its options.
struct Configuration {
  std::string Name;
  const BackendInfo *Info;
  BackendOptions Options;
  /// Whether it is too costly to run the sample kernels from every compiler.
  bool IsBrief = false;
  /// Whether the kernel is written as neutral IR, optimized and read back.
  bool IsThroughNeutral = false;

  friend std::ostream &operator<<(std::ostream &OS, const Configuration &C) {
    return OS << C.Name;
  }
};

/// The AMD chips to test: those in PTX2IR_AMD_CHIPS, or else the usual four.
std::vector<std::string> getAMDChips();

/// Every registered back end, and the CPU's other ways of compiling.
std::vector<Configuration> getConfigurations();
std::vector<Configuration>
findConfigurations(llvm::ArrayRef<llvm::StringRef> Names);
/// `cpu` and `nvptx-sim`, through neutral IR. In long mode, the lists above
/// have them.
std::vector<Configuration> getNeutralConfigurations();

/// One kernel, loaded on one back end.
class Runner {
public:
  /// \p Kernel may be empty if the file has only one.
  Runner(const Configuration &Config, const std::string &Path,
         llvm::StringRef Kernel = "");

  Outcome run(const KernelLaunch &Launch);

  /// These describe the latest run.
  LaunchResult Result;
  std::string Messages, Printed;

private:
  llvm::raw_string_ostream MessageStream{Messages}, PrintedStream{Printed};
  Diagnostics Diags{MessageStream};
  check::Report Findings{MessageStream};
  std::unique_ptr<ptx::Module> Source;
  std::optional<BackendContext> Context;
  std::unique_ptr<Backend> TheBackend;
  Outcome WithoutBackend = Outcome::Refused;
  /// Empty but for the simulator, whose launches are also a GPU's to settle.
  std::string Name;
};

/// Whether this machine can run the code that \p Config is for.
bool suitsThisCPU(const Configuration &Config);

/// Whether two warps may share a wave. Under `hip`, that depends on the GPU.
inline bool mayHaveWave64(const Configuration &Config) {
  return Config.Info->Name == "hip" ||
         llvm::StringRef(Config.Options.Target.CPU).starts_with("gfx9");
}

/// These skip the test, and the caller returns. Under PTX2IR_REQUIRE_TOOLS they
/// fail it instead, unless what is missing is a GPU, NVIDIA's toolkit or an
/// older Clang, which the scripts don't install.
void skipUnavailable(const Configuration &Config, llvm::StringRef Why);
void skipWithoutNvcc();

/// Skips its tests where the back end is not available.
class BackendTest : public testing::TestWithParam<Configuration> {
protected:
  void SetUp() override;
  static bool isForAMD() {
    return llvm::is_contained({"amdgpu-emu", "hip"}, GetParam().Info->Name);
  }
};

#define INSTANTIATE_FOR(Suite, Configurations)                                 \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(Configurations),         \
                           [](const auto &Info) { return Info.param.Name; })
#define INSTANTIATE_FOR_BACKENDS(Suite)                                        \
  INSTANTIATE_FOR(Suite, getConfigurations())

template <typename T> Bytes toBytes(const std::vector<T> &Values) {
  const auto *Begin = reinterpret_cast<const uint8_t *>(Values.data());
  return Bytes(Begin, Begin + Values.size() * sizeof(T));
}

/// Says where the bytes first differ.
testing::AssertionResult sameBytes(const Bytes &Actual, const Bytes &Expected);

/// Whether PTX2IR_LONG_TESTS is set.
bool isLongMode();

} // namespace ptx2ir::test

#endif // PTX2IR_TEST_EXECUTION_RUNNER_H
