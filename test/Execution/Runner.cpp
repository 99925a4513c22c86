//===- Runner.cpp - Running a kernel on every back end --------------------===//

#include "Runner.h"
#include "Pack.h"
#include "ptx2ir/Driver/Kernels.h"
#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Passes/Passes.h"
#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::test;

std::vector<std::string> test::getAMDChips() {
  const char *Asked = std::getenv("PTX2IR_AMD_CHIPS");
  std::vector<std::string> Chips;
  for (StringRef Chip :
       split(Asked ? Asked : "gfx1100,gfx1201,gfx90a,gfx942", ','))
    Chips.push_back(Chip.str());
  return Chips;
}

std::vector<Configuration> test::getNeutralConfigurations() {
  return {{"cpu_neutral", findBackend("cpu"), {}, true, true},
          {"nvptx_sim_neutral", findBackend("nvptx-sim"), {}, true, true}};
}

std::vector<Configuration> test::getConfigurations() {
  std::vector<Configuration> All;
  for (const BackendInfo &Info : getBackends()) {
    All.push_back({Info.Name.str(), &Info});
    replace(All.back().Name, '-', '_');
    All.back().IsBrief = Info.Name == "riscv64" || Info.Name == "aarch64";
  }
  const BackendInfo *Cpu = findBackend("cpu");
  All.push_back({"cpu_any_block", Cpu, {.AnyBlock = true}});
  All.push_back({"cpu_avx2", Cpu, {.Target = {.CPU = "x86-64-v3"}}});
  All.push_back({"cpu_O0", Cpu, {.Target = {.OptLevel = 0}}});
  All.push_back({"cpu_sse2", Cpu, {.Target = {.CPU = "x86-64"}}, true});
  All.push_back(
      {"riscv64_vlen256", findBackend("riscv64"), {.VectorBits = 256}, true});
  const BackendInfo *Emulator = findBackend("amdgpu-emu");
  All.push_back({"amdgpu_emu_wave64", Emulator, {.Target = {.CPU = "gfx942"}}});
  for (const std::string &Chip : getAMDChips())
    if (Chip != "gfx1100" && Chip != "gfx942")
      All.push_back(
          {"amdgpu_emu_" + Chip, Emulator, {.Target = {.CPU = Chip}}, true});
  All.push_back({"nvptx_sim_O0",
                 findBackend("nvptx-sim"),
                 {.Target = {.OptLevel = 0}},
                 true});
  if (isLongMode()) {
    append_range(All, getNeutralConfigurations());
    All.push_back(
        {"amdgpu_emu_O0", Emulator, {.Target = {.OptLevel = 0}}, true});
  }
  return All;
}

std::vector<Configuration> test::findConfigurations(ArrayRef<StringRef> Names) {
  std::vector<Configuration> Found = getConfigurations();
  erase_if(Found, [&](const Configuration &C) {
    return !is_contained(Names, C.Name);
  });
  return Found;
}

/// A test can describe an image only in the way that CPUs take it.
static bool usesImages(const ptx::Module &M) {
  for (const ptx::Function &F : M.Functions)
    for (const ptx::Instruction &I : F.Body)
      for (const ptx::Operand &Op : I.Operands)
        if (Op.is(ptx::OperandKind::Image))
          return true;
  return false;
}

/// As bitcode, after passes that a user might run. Null after errors.
static std::unique_ptr<MemoryBuffer> makeNeutral(const BackendContext &Of) {
  LLVMContext Context;
  Translator Compiler =
      cantFail(Translator::create(Of.Source, Of.Options.Target, Of.Diags));
  std::unique_ptr<Module> M = Compiler.toNeutral(&Of.Kernel, Context);
  if (!M)
    return nullptr;
  PassRunner(Context, getPasses(), Of.Diags)
      .run(*M, "function(instcombine<no-verify-fixpoint>,dce)");
  return MemoryBuffer::getMemBufferCopy(
      cantFail(Compiler.emit(*M, CodeFormat::Bitcode)), "neutral.bc");
}

Runner::Runner(const Configuration &Config, const std::string &Path,
               StringRef Kernel)
    : Source(ptx::readFiles(Path, Diags)) {
  if (!Source)
    return;
  Expected<const ptx::Function *> Found = findKernel(*Source, Kernel);
  if (!Found) {
    Messages = toString(Found.takeError());
    return;
  }
  if (Config.Info->Name.starts_with("cuda") && usesImages(*Source)) {
    Messages = "only a GPU's driver can make the handle of an image";
    WithoutBackend = Outcome::Unavailable;
    return;
  }
  if (Config.Name == "sim" && !usesImages(*Source))
    Name = sys::path::stem(Path);
  BackendOptions Options = Config.Options;
  Options.Output = &PrintedStream;
  if (Options.Checks.any())
    Options.Findings = &Findings;
  Context.emplace(BackendContext{*Source, **Found, Diags, Options});
  if (Config.IsThroughNeutral) {
    Context->Options.Neutral = makeNeutral(*Context);
    if (!Context->Options.Neutral)
      return;
  }
  TheBackend = Config.Info->Create(*Context);
}

Outcome Runner::run(const KernelLaunch &Launch) {
  if (!TheBackend)
    return WithoutBackend;
  Messages.clear();
  Printed.clear();
  Outcome End = TheBackend->run(Launch, Result);
  if (End == Outcome::Done && !Name.empty())
    meetGpus({"execution/" + Name, *Context, Launch});
  return End;
}

bool test::suitsThisCPU(const Configuration &Config) {
  return !Config.Options.Target.CPU.starts_with("x86-64") ||
         sys::getHostCPUFeatures().lookup("avx2");
}

static bool toolsAreRequired() { return std::getenv("PTX2IR_REQUIRE_TOOLS"); }

void test::skipUnavailable(const Configuration &Config, StringRef Why) {
  StringRef Name = Config.Info->Name;
  bool NeedsGPU = Name == "hip" || Name.starts_with("cuda");
  unsigned Version = Config.Options.Target.LLVMVersion;
  bool NeedsOlderClang = Version && Version < LLVM_VERSION_MAJOR;
  if (toolsAreRequired() && !NeedsGPU && !NeedsOlderClang)
    FAIL() << Why.str();
  GTEST_SKIP() << Why.str();
}

void test::skipWithoutNvcc() {
  if (toolsAreRequired() && sys::findProgramByName("nvcc"))
    FAIL() << "nvcc is on the path, but the build has not used it";
  GTEST_SKIP() << "nvcc was not found";
}

void BackendTest::SetUp() {
  if (!suitsThisCPU(GetParam()))
    GTEST_SKIP() << "this CPU lacks AVX2";
  Runner Probe(GetParam(), PTX2IR_SOURCE_DIR "/test/Execution/empty.ptx");
  Outcome Result = Probe.run({});
  if (Result == Outcome::Unavailable)
    return skipUnavailable(GetParam(), Probe.Messages);
  ASSERT_EQ(Result, Outcome::Done) << Probe.Messages;
}

testing::AssertionResult test::sameBytes(const Bytes &Actual,
                                         const Bytes &Expected) {
  if (Actual.size() != Expected.size())
    return testing::AssertionFailure()
           << Actual.size() << " bytes, expected " << Expected.size();
  size_t At = llvm::mismatch(Actual, Expected).first - Actual.begin();
  if (At == Actual.size())
    return testing::AssertionSuccess();
  auto Word = [At](ArrayRef<uint8_t> Data) {
    return toHex(to_vector(reverse(Data.slice(At / 4 * 4).take_front(4))),
                 true);
  };
  return testing::AssertionFailure()
         << "word " << At / 4 << " is " << Word(Actual) << ", expected "
         << Word(Expected);
}

bool test::isLongMode() { return std::getenv("PTX2IR_LONG_TESTS"); }
