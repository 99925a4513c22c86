//===- Simulated.cpp - Launching a loaded module in the simulator ---------===//

#include "State.h"

#include "llvm/ADT/DenseSet.h"

#include <cstdio>

using namespace llvm;
using namespace ptx2ir;

using VariableSet = DenseSet<const ptx::Variable *>;

/// Only a global variable that both share has the same address in the simulator
/// as in compiled code. So one that starts with any other address, such as a
/// vtable, can't be shared.
static VariableSet findUnshared(const ptx::Module &M) {
  VariableSet Unshared;
  auto Differs = [&](const ptx::Relocation &R) {
    return !R.Var || R.Var->Space != ptx::StateSpace::Global ||
           Unshared.contains(R.Var);
  };
  for (bool Grew = true; std::exchange(Grew, false);)
    for (const ptx::Variable &V : M.Variables)
      if (any_of(V.Relocations, Differs))
        Grew |= Unshared.insert(&V).second;
  return Unshared;
}

void LoadedModule::State::startSimulator() {
  Simulator.emplace(source(), diagnostics());
  StringMap<void *> Addresses;
  for (const ptx2ir_variable &V : Program.variables())
    Addresses[V.name] = V.address;
  VariableSet Unshared = findUnshared(source());
  for (const ptx::Variable &V : source().Variables)
    if (void *Address = Addresses.lookup(V.Name);
        Address && !Unshared.contains(&V))
      Simulator->bind(V, {static_cast<uint8_t *>(Address), V.Size});
}

namespace {
class PrintStream final : public raw_ostream {
public:
  explicit PrintStream(function_ref<void(StringRef)> Print)
      : raw_ostream(/*unbuffered=*/true), Print(Print) {}

private:
  void write_impl(const char *Text, size_t Size) override {
    if (Print)
      Print({Text, Size});
    else
      std::fwrite(Text, 1, Size, stdout);
  }
  uint64_t current_pos() const override { return 0; }

  function_ref<void(StringRef)> Print;
};
} // namespace

static sim::Launch convert(const ptx::Function &Kernel,
                           ArrayRef<void *> Arguments,
                           const LaunchOptions &Options) {
  sim::Launch Launch = {.Grid = Options.Grid,
                        .Block = Options.Block,
                        .DynamicSharedBytes = Options.SharedBytes,
                        .Cluster = Options.Cluster ? Options.Cluster
                                                   : Kernel.RequiredCluster,
                        .Buffers = Options.Buffers.vec(),
                        .IsCooperative = Options.IsCooperative};
  for (auto [Value, Param] : zip_equal(Arguments, Kernel.Sig.Parameters))
    Launch.Arguments.push_back(
        ArrayRef(static_cast<const uint8_t *>(Value), Param.Size).vec());
  return Launch;
}

Error LoadedModule::State::simulate(const ptx::Function &Kernel,
                                    ArrayRef<void *> Arguments,
                                    const LaunchOptions &Options) {
  if (Error E = checkShape(Kernel, Options))
    return E;
  auto Lock = awaitWork(Options);
  if (!Lock)
    return Lock.takeError();
  if (!Simulator)
    startSimulator();
  TargetOptions Target = Program.kernelOptions();
  if (!Simulator->load(Kernel, !Target.Unfused.contains(&Kernel)))
    return diagnostics().takeError();

  PrintStream Output(Options.Print);
  bool IsStopped = false;
  sim::Options How = {
      .Checks = Options.Checks, .TensorSM = Target.TensorSM, .Output = &Output};
  How.Checks.Leak = false;
  if (Options.ShouldStop)
    How.ShouldStop = [&] { return IsStopped = Options.ShouldStop(); };
  if (Simulator->launch(Kernel, convert(Kernel, Arguments, Options), How))
    return Error::success();
  if (IsStopped)
    diagnostics().error(Kernel.Loc, "interrupted in kernel " + Kernel.Name);
  return make_error<LaunchError>(IsStopped ? LaunchError::Stopped
                                           : LaunchError::Faulted,
                                 toMessages(diagnostics().takeError()));
}
