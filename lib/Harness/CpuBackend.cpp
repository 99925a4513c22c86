//===- CpuBackend.cpp - Running translated code in this process -----------===//

#include "Backends.h"
#include "GuardedBuffer.h"
#include "ObjectBackend.h"
#include "ptx2ir/Check/CompiledLaunch.h"
#include "ptx2ir/Check/Report.h"
#include "ptx2ir/Instrument/Instrument.h"
#include "ptx2ir/Jit/LoadedObject.h"

#include <chrono>
#include <mutex>

using namespace llvm;
using namespace ptx2ir;

namespace {

class CpuBackend : public ObjectBackend {
public:
  CpuBackend(const BackendContext &Context, SimtMode Simt);

private:
  Error load(StringRef Object, StringRef Symbol,
             const TargetMachine &) override;
  Outcome launch(const KernelLaunch &Launch, LaunchResult &Result) override;
  Outcome launchOnce(const KernelLaunch &Launch, void **Args,
                     LaunchResult &Result);
  void startChecks(ArrayRef<GuardedBuffer> Buffers);
  ptx2ir_status launchChecked(const KernelLaunch &Launch,
                              const ptx2ir_launch_config &Config);
  static void print(void *Self, const char *Text, size_t Size);

  std::unique_ptr<LoadedObject> Code;
  const ptx2ir_kernel *Kernel = nullptr;
  std::mutex OutputLock;

  /// These are only for checking.
  std::shared_ptr<const check::Program> Sites;
  std::optional<InstrumentOptions> Instrument;
  ArrayRef<ptx2ir_variable> Variables;
  std::optional<check::Checker> Checker;
};

} // namespace

CpuBackend::CpuBackend(const BackendContext &Context, SimtMode Simt)
    : ObjectBackend(Context, /*Triple=*/"", Simt) {
  if (!Context.Options.Checks.any())
    return;
  Sites =
      std::make_shared<check::Program>(Context.Source, Context.Diags.sources());
  Instrument.emplace(
      InstrumentOptions{*Sites, Context.Options.Checks.followsThreads()});
  Options.instrumentWith(*Instrument);
  // Only a table says where the variables are.
  Options.ModuleTable = "ptx2ir.module";
}

Error CpuBackend::load(StringRef Object, StringRef Symbol,
                       const TargetMachine &) {
  if (Error E = LoadedObject::load(Object, ptx2ir_find_function).moveInto(Code))
    return E;
  Expected<void *> Address = Code->lookup(Symbol);
  if (!Address)
    return Address.takeError();
  Kernel = static_cast<const ptx2ir_kernel *>(*Address);
  if (Instrument) {
    const auto &Table = *static_cast<const ptx2ir_module *>(*Address);
    Kernel = Table.kernels[0];
    Variables = {Table.variables, Table.variable_count};
  }
  return Error::success();
}

void CpuBackend::print(void *Self, const char *Text, size_t Size) {
  auto *This = static_cast<CpuBackend *>(Self);
  std::lock_guard Lock(This->OutputLock);
  This->Context.Options.Output->write(Text, Size);
}

void CpuBackend::startChecks(ArrayRef<GuardedBuffer> Buffers) {
  Checker.emplace(Context.Options.Checks, *Context.Options.Findings);
  auto Add = [&](const void *Start, uint64_t Size, std::string Name) {
    if (Start)
      Checker->addRegion({.Start = uintptr_t(Start),
                          .Size = Size,
                          .Name = std::move(Name),
                          .StartsWritten = true});
  };
  for (auto [I, Buffer] : enumerate(Buffers))
    Add(Buffer.bytes().data(), Buffer.bytes().size(),
        "argument " + std::to_string(I + 1));
  for (const ptx2ir_variable &V : Variables)
    Add(V.address, V.size, check::describeVariable(V.name));
}

ptx2ir_status CpuBackend::launchChecked(const KernelLaunch &Launch,
                                        const ptx2ir_launch_config &Config) {
  Checker->settle();
  check::TaskRef Work = Checker->addTask(
      {.Code = Sites,
       .Kernel = &Context.Kernel,
       .Grid = Launch.Grid,
       .Block = Launch.Block,
       .Cluster = getCluster(Context.Kernel, Launch).value_or(Dim3())},
      {});
  check::CompiledLaunch Observer(*Checker, Work, *Kernel);
  return ptx2ir_launch_observed(Kernel, &Config, nullptr, &Observer);
}

Outcome CpuBackend::launchOnce(const KernelLaunch &Launch, void **Args,
                               LaunchResult &Result) {
  ptx2ir_launch_config Config = configure(Launch);
  Config.args = Args;
  Config.threads = Context.Options.Threads;
  Config.print = print;
  Config.print_context = this;
  auto Start = std::chrono::steady_clock::now();
  ptx2ir_status Status = Checker ? launchChecked(Launch, Config)
                                 : ptx2ir_launch_ex(Kernel, &Config);
  std::chrono::duration<double, std::milli> Elapsed =
      std::chrono::steady_clock::now() - Start;
  if (Status == PTX2IR_SUCCESS) {
    Result.Milliseconds.push_back(Elapsed.count());
    return Outcome::Done;
  }
  std::string Message(ptx2ir_describe_last_error(nullptr, 0), '\0');
  ptx2ir_describe_last_error(Message.data(), Message.size() + 1);
  return fail(ptx2ir_last_error()->has_block ? Outcome::Faulted
                                             : Outcome::Refused,
              Message);
}

Outcome CpuBackend::launch(const KernelLaunch &Launch, LaunchResult &Result) {
  size_t Count = Launch.Arguments.size();
  std::vector<GuardedBuffer> Buffers(Count);
  std::vector<Bytes> Parameters(Count);
  std::vector<void *> Args(Count);
  for (auto [I, Arg] : enumerate(Launch.Arguments)) {
    if (Arg.Kind != KernelArgument::Value)
      if (Error E = GuardedBuffer::create(Arg.Data).moveInto(Buffers[I]))
        return fail(Outcome::Refused, toString(std::move(E)));
    Parameters[I] = Arg.getParameter(uintptr_t(Buffers[I].bytes().data()));
    Args[I] = Parameters[I].data();
  }

  if (Instrument)
    startChecks(Buffers);
  ptx2ir_catch_signals();
  for (unsigned Round = 0; Round < Launch.Repeat; ++Round) {
    for (auto [Arg, Buffer] : zip(Launch.Arguments, Buffers))
      if (Round != 0 && Arg.Kind == KernelArgument::Output)
        copy(Arg.Data, Buffer.bytes().begin());
    if (Outcome O = launchOnce(Launch, Args.data(), Result); O != Outcome::Done)
      return O;
  }
  if (Checker) {
    Checker->reportLeaks();
    if (Context.Options.Findings->count())
      return Outcome::Faulted;
  }
  for (auto [I, Arg] : enumerate(Launch.Arguments))
    if (Arg.Kind == KernelArgument::Output)
      Result.Outputs[I] = Buffers[I].bytes().vec();
  return Outcome::Done;
}

std::unique_ptr<Backend>
ptx2ir::createCpuBackend(const BackendContext &Context) {
  return std::make_unique<CpuBackend>(Context, SimtMode::Fold);
}

std::unique_ptr<Backend>
ptx2ir::createCpuThreadBackend(const BackendContext &Context) {
  return std::make_unique<CpuBackend>(Context, SimtMode::Thread);
}
