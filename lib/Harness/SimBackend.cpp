//===- SimBackend.cpp - The PTX itself, in the reference simulator --------===//

#include "Backends.h"

#include <chrono>

using namespace llvm;
using namespace ptx2ir;

namespace {
class SimBackend : public Backend {
public:
  explicit SimBackend(const BackendContext &Context) : Backend(Context) {}

private:
  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
  bool takesTensorMaps() const override { return true; }
};
} // namespace

Outcome SimBackend::execute(const KernelLaunch &Launch, LaunchResult &Result) {
  sim::Device Device(Context.Source, Context.Diags);
  if (!Device.load(Context.Kernel, Context.Options.Target.Fmad))
    return Outcome::Refused;

  sim::Launch Config{Launch.Grid, Launch.Block, Launch.SharedBytes};
  Config.Cluster = getCluster(Context.Kernel, Launch);
  std::vector<MutableArrayRef<uint8_t>> Buffers(Launch.Arguments.size());
  for (auto [I, Arg] : enumerate(Launch.Arguments)) {
    if (Arg.Kind == KernelArgument::Value) {
      Config.Arguments.push_back(Arg.Data);
      continue;
    }
    std::string Name = "argument " + std::to_string(I + 1);
    uint64_t Address = Device.allocate(Arg.Data.size(), Name);
    if (!Address)
      return fail(Outcome::Refused, "there is no room for " + Name);
    Config.Arguments.push_back(Arg.getParameter(Address));
    Buffers[I] = Device.buffer(Address);
  }

  sim::Options Options = Context.Options.Sim;
  Options.Output = Context.Options.Output;
  Options.Checks = Context.Options.Checks;
  Options.Findings = Context.Options.Findings;
  Options.TensorSM = Context.Options.Target.TensorSM;
  for (unsigned Round = 0; Round < Launch.Repeat; ++Round) {
    for (auto [Arg, Buffer] : zip(Launch.Arguments, Buffers))
      if (Arg.Kind == KernelArgument::Output ||
          (Arg.Kind == KernelArgument::Input && Round == 0))
        copy(Arg.Data, Buffer.begin());
    auto Start = std::chrono::steady_clock::now();
    if (!Device.launch(Context.Kernel, Config, Options))
      return Outcome::Faulted;
    std::chrono::duration<double, std::milli> Time =
        std::chrono::steady_clock::now() - Start;
    Result.Milliseconds.push_back(Time.count());
  }
  for (auto [I, Arg] : enumerate(Launch.Arguments))
    if (Arg.Kind == KernelArgument::Output)
      Result.Outputs[I] = Buffers[I].vec();
  return Outcome::Done;
}

std::unique_ptr<Backend>
ptx2ir::createSimBackend(const BackendContext &Context) {
  return std::make_unique<SimBackend>(Context);
}
