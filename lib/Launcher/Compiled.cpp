//===- Compiled.cpp - Launching a loaded module's machine code ------------===//

#include "State.h"

#include "ptx2ir/Check/CompiledLaunch.h"
#include "ptx2ir/Check/Report.h"

using namespace llvm;
using namespace ptx2ir;

static ptx2ir_launch_config configure(const LaunchOptions &Options) {
  auto Convert = [](Dim3 D) { return ptx2ir_dim3{D.X, D.Y, D.Z}; };
  return {.size = sizeof(ptx2ir_launch_config),
          .grid = Convert(Options.Grid),
          .block = Convert(Options.Block),
          .shared_bytes = Options.SharedBytes,
          .cluster = Convert(Options.Cluster.value_or(Dim3{0, 0, 0})),
          .flags = Options.IsCooperative ? PTX2IR_LAUNCH_COOPERATIVE : 0U,
          .threads = Options.Threads};
}

Error LoadedModule::State::takeRuntimeError(
    const ptx::Function &Kernel, std::vector<Message> Findings) const {
  const ptx2ir_error &Last = *ptx2ir_last_error();
  bool IsStopped = Last.status == PTX2IR_ERROR_INTERRUPTED;
  if (!IsStopped && !Last.has_block)
    return refuseLaunch(Last.message);
  std::string Text(ptx2ir_describe_last_error(nullptr, 0), '\0');
  ptx2ir_describe_last_error(Text.data(), Text.size() + 1);
  Findings.push_back(
      diagnostics().makeMessage(Message::Error, Kernel.Loc, Text));
  return make_error<LaunchError>(IsStopped ? LaunchError::Stopped
                                           : LaunchError::Faulted,
                                 std::move(Findings));
}

Error LoadedModule::State::checkShape(const ptx::Function &Kernel,
                                      const LaunchOptions &Options) const {
  ptx2ir_launch_config Config = configure(Options);
  if (ptx2ir_check_launch(&Program.outlineOf(Kernel).Descriptor, &Config))
    return takeRuntimeError(Kernel);
  return Error::success();
}

Expected<const ptx2ir_kernel *>
LoadedModule::State::findCode(const ptx::Function &Kernel,
                              const LaunchOptions &Options) {
  auto [X, Y, Z] = Options.Block;
  bool IsChecked = Options.Checks.any();
  bool FollowsThreads = Options.Checks.followsThreads();
  Variant Key = {&Kernel, X, Y, Z, Options.On, IsChecked, FollowsThreads};
  auto Lookup = [&] {
    std::scoped_lock Lock(ResultLock);
    auto Found = Code.find(Key);
    return Found == Code.end() ? nullptr : Found->second;
  };
  if (const ptx2ir_kernel *Found = Lookup())
    return Found;
  if (Error E = checkShape(Kernel, Options))
    return E;
  // Such kernels are translated once, with the variables that point into them.
  if (IsChecked && Program.outlineOf(Kernel).UsesFunctionPointers)
    return refuseLaunch(
        "only the simulator can check a kernel that uses function pointers");

  auto Lock = awaitWork(Options);
  if (!Lock)
    return Lock.takeError();
  if (const ptx2ir_kernel *Found = Lookup())
    return Found;
  TargetOptions Target = Program.kernelOptions();
  Target.Block = Options.Block;
  if (Options.On == Executor::PerThread)
    Target.Simt = SimtMode::Thread;
  std::optional<InstrumentOptions> Instrument;
  if (IsChecked) {
    if (!Sites)
      Sites =
          std::make_shared<check::Program>(source(), diagnostics().sources());
    Target.instrumentWith(
        Instrument.emplace(InstrumentOptions{*Sites, FollowsThreads}));
  }
  const ptx2ir_kernel *Made = Program.translate(Kernel, Target);
  if (!Made)
    return diagnostics().takeError();
  keepMessages();
  std::scoped_lock Adding(ResultLock);
  return Code[Key] = Made;
}

/// The checker's regions can't overlap, but two views of one array do.
static std::vector<check::RegionInfo>
mergeOverlaps(std::vector<check::RegionInfo> Regions) {
  llvm::sort(Regions,
             [](const check::RegionInfo &A, const check::RegionInfo &B) {
               return std::tie(A.Start, A.Name) < std::tie(B.Start, B.Name);
             });
  std::vector<check::RegionInfo> Merged;
  for (check::RegionInfo &R : Regions) {
    check::RegionInfo *Last = Merged.empty() ? nullptr : &Merged.back();
    if (Last && R.Start < Last->Start + Last->Size)
      Last->Size = std::max(Last->Size, R.Start + R.Size - Last->Start);
    else if (R.Size)
      Merged.push_back(std::move(R));
  }
  return Merged;
}

Error LoadedModule::State::runChecked(const ptx::Function &Kernel,
                                      const ptx2ir_kernel &Code,
                                      const ptx2ir_launch_config &Config,
                                      const LaunchOptions &Options) {
  std::vector<Message> Found;
  check::Report Findings([&](const Message &M) { Found.push_back(M); });
  check::Checker Device(Options.Checks, Findings);

  std::vector<check::RegionInfo> Regions;
  auto Add = [&](const void *Start, uint64_t Size, std::string Name) {
    Regions.push_back({.Start = uintptr_t(Start),
                       .Size = Size,
                       .Name = std::move(Name),
                       .StartsWritten = true});
  };
  for (const ptx2ir_variable &V : Program.variables())
    Add(V.address, V.size, check::describeVariable(V.name));
  for (const HostBuffer &Buffer : Options.Buffers)
    Add(Buffer.Bytes.data(), Buffer.Bytes.size(), Buffer.Name);
  for (check::RegionInfo &R : mergeOverlaps(std::move(Regions)))
    Device.addRegion(std::move(R));

  check::TaskRef Task =
      Device.addTask({.Code = Sites,
                      .Kernel = &Kernel,
                      .Grid = Options.Grid,
                      .Block = Options.Block,
                      .Cluster = Options.Cluster.value_or(
                          Kernel.RequiredCluster.value_or(Dim3()))},
                     {});
  ptx2ir_status Status;
  {
    // It reports a fault when it goes.
    check::CompiledLaunch Observer(Device, Task, Code);
    Status = ptx2ir_launch_observed(&Code, &Config, nullptr, &Observer);
  }
  if (Status != PTX2IR_SUCCESS)
    return takeRuntimeError(Kernel, std::move(Found));
  if (Findings.count())
    return make_error<LaunchError>(LaunchError::Faulted, std::move(Found));
  return Error::success();
}

namespace {
struct Callbacks {
  const LaunchOptions &Options;
  std::mutex Printing;

  static void print(void *Self, const char *Text, size_t Size) {
    auto &This = *static_cast<Callbacks *>(Self);
    std::scoped_lock Lock(This.Printing);
    This.Options.Print({Text, Size});
  }
  static int shouldStop(void *Self) {
    return static_cast<Callbacks *>(Self)->Options.ShouldStop();
  }
};
} // namespace

Error LoadedModule::State::runCompiled(const ptx::Function &Kernel,
                                       ArrayRef<void *> Arguments,
                                       const LaunchOptions &Options) {
  Expected<const ptx2ir_kernel *> Found = findCode(Kernel, Options);
  if (!Found)
    return Found.takeError();

  Callbacks Context{Options};
  ptx2ir_launch_config Config = configure(Options);
  Config.args = const_cast<void **>(Arguments.data());
  Config.print = Options.Print ? Callbacks::print : nullptr;
  Config.should_stop = Options.ShouldStop ? Callbacks::shouldStop : nullptr;
  Config.print_context = Config.stop_context = &Context;
  // The program may have installed handlers of its own since the last launch.
  ptx2ir_catch_signals();
  if (Options.Checks.any())
    return runChecked(Kernel, **Found, Config, Options);
  if (ptx2ir_launch_ex(*Found, &Config) != PTX2IR_SUCCESS)
    return takeRuntimeError(Kernel);
  return Error::success();
}
