//===- CrossBackend.cpp - Running code for another architecture -----------===//
//
// The kernel's object is linked statically with the runner and the runtime, and
// the program runs under qemu-user unless this machine can run it itself.
//
//===----------------------------------------------------------------------===//

#include "../Backends.h"
#include "../ObjectBackend.h"
#include "Runner/job.h"
#include "ptx2ir/Driver/Workspace.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace ptx2ir;

namespace {

struct Architecture {
  /// As triples and qemu spell it, and as Debian does.
  StringRef Name, DebianName;
  /// Both are empty if the build found no toolchain.
  StringRef Compiler = {};
  ArrayRef<uint8_t> Runner = {};

  std::string triple() const { return Name.str() + "-linux-gnu"; }
};

class CrossBackend : public ObjectBackend {
public:
  CrossBackend(const BackendContext &Context, const Architecture &Arch)
      : ObjectBackend(Context, Arch.triple(), SimtMode::Fold), Arch(Arch) {}

private:
  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
  Error load(StringRef Object, StringRef Symbol,
             const TargetMachine &Machine) override;
  Outcome launch(const KernelLaunch &Launch, LaunchResult &Result) override;

  Error findTools();
  Expected<std::string> describeEmulatedCPU(const TargetMachine &Machine) const;
  Expected<Workspace::Finished> runJob(const KernelLaunch &Launch);
  Error readResults(const KernelLaunch &Launch, LaunchResult &Result);

  const Architecture Arch;
  /// The emulator is empty where none is needed.
  std::string Linker, Emulator;
  std::vector<std::string> Program;
  Workspace Files;
};

} // namespace

Error CrossBackend::findTools() {
  auto Missing = [&](const Twine &What) {
    return createStringError(formatv(
        "the {0} back end is not available: {1}; on Debian, it needs "
        "the packages gcc-{2}, libc6-dev-{3}-cross, lld-22 and qemu-user",
        Arch.Name, What, Arch.triple(), Arch.DebianName));
  };
  if (Arch.Runner.empty())
    return Missing("this program was built without a cross compiler");
  if (!sys::fs::can_execute(Arch.Compiler))
    return Missing(Arch.Compiler + " was not found");

  if (Error E = findLinker().moveInto(Linker))
    return Missing(toString(std::move(E)));

  if (Triple(sys::getProcessTriple()).getArchName() == Arch.Name &&
      !Context.Options.VectorBits)
    return Error::success();
  std::string Qemu = "qemu-" + Arch.Name.str();
  ErrorOr<std::string> Found = sys::findProgramByName(Qemu);
  if (!Found)
    Found = sys::findProgramByName(Qemu + "-static");
  if (!Found)
    return Missing(Qemu + " was not found");
  Emulator = *Found;
  return Error::success();
}

Outcome CrossBackend::execute(const KernelLaunch &Launch,
                              LaunchResult &Result) {
  if (Error E = findTools())
    return fail(Outcome::Unavailable, toString(std::move(E)));
  return ObjectBackend::execute(Launch, Result);
}

/// The least capable CPU that will do, so that code can't lean on more.
Expected<std::string>
CrossBackend::describeEmulatedCPU(const TargetMachine &Machine) const {
  if (!Machine.getTargetTriple().isRISCV())
    return Context.Options.Target.CPU.empty() ? "cortex-a53" : "max";

  unsigned Least = 128, Wanted = Context.Options.VectorBits;
  while (Least < 1024 && Machine.getMCSubtargetInfo()->checkFeatures(
                             "+zvl" + utostr(2 * Least) + "b"))
    Least *= 2;
  if (Wanted && Wanted < Least)
    return createStringError("this --mcpu needs a --vlen of at least " +
                             Twine(Least));
  // Lanes that an instruction leaves undefined get ones, not their old values.
  return "rv64,v=true,vext_spec=v1.0,rvv_ta_all_1s=true,rvv_ma_all_1s=true,"
         "vlen=" +
         utostr(std::max(Least, Wanted));
}

Error CrossBackend::load(StringRef Object, StringRef Symbol,
                         const TargetMachine &Machine) {
  Program.clear();
  if (!Emulator.empty())
    Program.push_back(Emulator);
  if (!Emulator.empty() && !std::getenv("QEMU_CPU")) {
    Program.emplace_back("-cpu");
    if (Error E = describeEmulatedCPU(Machine).moveInto(Program.emplace_back()))
      return E;
  }

  std::string Kernel, Runner;
  if (Error E = Files.write("kernel.o", Object).moveInto(Kernel))
    return E;
  if (Error E =
          Files.write("runner.o", toStringRef(Arch.Runner)).moveInto(Runner))
    return E;
  // GNU ld rejects RISC-V extensions that are newer than it is. lld orders
  // sections as it meets them, and far data must follow all of the C library's.
  return Files
      .build("runner",
             {Arch.Compiler.str(), "-static", "-fopenmp", "-fuse-ld=lld", "-B",
              sys::path::parent_path(Linker).str(), "-fno-use-linker-plugin",
              "-Wl,--no-relax,--threads=1",
              formatv("-Wl,--defsym=ptx2ir_job_entry=\"{0}\"", Symbol), Runner,
              "-lm", "-lc", Kernel})
      .moveInto(Program.emplace_back());
}

template <typename T> static StringRef bytesOf(const T &Object) {
  return {reinterpret_cast<const char *>(&Object), sizeof(T)};
}

static std::string makeJob(const KernelLaunch &Launch, unsigned Threads) {
  ptx2ir_launch_config Shape = configure(Launch);
  std::string Job(bytesOf(ptx2ir_job{Shape.grid, Shape.block, Shape.cluster,
                                     Launch.SharedBytes, Launch.Repeat, Threads,
                                     uint32_t(Launch.Arguments.size())}));
  for (const auto &[Kind, Data, Map] : Launch.Arguments) {
    Job += bytesOf(ptx2ir_job_argument{Kind != KernelArgument::Value,
                                       Kind == KernelArgument::Output,
                                       Data.size(), Map.size()});
    Job += toStringRef(Data);
    Job += toStringRef(Map);
  }
  return Job;
}

Expected<Workspace::Finished> CrossBackend::runJob(const KernelLaunch &Launch) {
  std::vector<std::string> Command = Program;
  if (Error E = Files.write("job", makeJob(Launch, Context.Options.Threads))
                    .moveInto(Command.emplace_back()))
    return E;
  if (Error E = Files.path("results").moveInto(Command.emplace_back()))
    return E;
  return Files.run(Command);
}

Error CrossBackend::readResults(const KernelLaunch &Launch,
                                LaunchResult &Result) {
  Expected<std::string> File = Files.read("results");
  if (!File)
    return File.takeError();
  size_t Offset = 0;
  auto Fill = [&](auto &Values, size_t Count) {
    Values.resize(Count);
    size_t Size = Count * sizeof(Values[0]);
    if (Offset + Size <= File->size())
      File->copy(reinterpret_cast<char *>(Values.data()), Size, Offset);
    Offset += Size;
  };
  Fill(Result.Milliseconds, Launch.Repeat);
  for (auto [Argument, Output] : zip_equal(Launch.Arguments, Result.Outputs))
    if (Argument.Kind == KernelArgument::Output)
      Fill(Output, Argument.Data.size());
  if (Offset != File->size())
    return createStringError("the runner's results have the wrong size");
  return Error::success();
}

Outcome CrossBackend::launch(const KernelLaunch &Launch, LaunchResult &Result) {
  Expected<Workspace::Finished> Run = runJob(Launch);
  if (!Run)
    return fail(Outcome::Faulted, toString(Run.takeError()));
  *Context.Options.Output << Run->Output;
  StringRef Message = StringRef(Run->Errors).rtrim();
  switch (Run->ExitCode) {
  case 0:
    if (Error E = readResults(Launch, Result))
      return fail(Outcome::Faulted, toString(std::move(E)));
    return Outcome::Done;
  case PTX2IR_JOB_REFUSED:
    return fail(Outcome::Refused, Message);
  case PTX2IR_JOB_FAULTED:
    return fail(Outcome::Faulted, Message);
  default:
    return fail(Outcome::Unavailable,
                "the " + Arch.Name + " runner did not start: " + Message);
  }
}

std::unique_ptr<Backend>
ptx2ir::createRiscv64Backend(const BackendContext &Context) {
  Architecture Arch = {"riscv64", "riscv64"};
#ifdef PTX2IR_RISCV64_GCC
  static constexpr uint8_t Runner[] = {
#include "riscv64.inc"
  };
  Arch.Compiler = PTX2IR_RISCV64_GCC;
  Arch.Runner = Runner;
#endif
  return std::make_unique<CrossBackend>(Context, Arch);
}

std::unique_ptr<Backend>
ptx2ir::createAarch64Backend(const BackendContext &Context) {
  Architecture Arch = {"aarch64", "arm64"};
#ifdef PTX2IR_AARCH64_GCC
  static constexpr uint8_t Runner[] = {
#include "aarch64.inc"
  };
  Arch.Compiler = PTX2IR_AARCH64_GCC;
  Arch.Runner = Runner;
#endif
  return std::make_unique<CrossBackend>(Context, Arch);
}
