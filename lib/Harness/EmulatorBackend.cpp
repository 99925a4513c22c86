//===- EmulatorBackend.cpp - Emulating an AMD code object -----------------===//

#include "Backends.h"
#include "Compile.h"

#include "ptx2ir/Emulator/Emulator.h"

#include <chrono>

using namespace llvm;
using namespace ptx2ir;

namespace {

class EmulatorBackend : public Backend {
public:
  using Backend::Backend;

private:
  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
  bool hasClusters() const override { return false; }
  Error launchOnce(const KernelLaunch &Launch, LaunchResult &Result);

  std::optional<std::string> CodeObject;
};

} // namespace

Error EmulatorBackend::launchOnce(const KernelLaunch &Launch,
                                  LaunchResult &Result) {
  emu::Dispatch Work = {Launch.Grid, Launch.Block, Launch.SharedBytes};
  Work.Output = Context.Options.Output;
  std::vector<KernelArgument> Arguments = Launch.Arguments;
  for (KernelArgument &Arg : Arguments)
    if (Arg.Kind == KernelArgument::Value)
      Work.Arguments.emplace_back(emu::ByValue{Arg.Data});
    else
      Work.Arguments.emplace_back(emu::Buffer{Arg.Data});

  auto Start = std::chrono::steady_clock::now();
  if (Error E = emu::run(*CodeObject, Context.Kernel.Name, Work)
                    .moveInto(Result.Instructions))
    return E;
  Result.Milliseconds.push_back(std::chrono::duration<double, std::milli>(
                                    std::chrono::steady_clock::now() - Start)
                                    .count());
  for (auto [Arg, Output] : zip_equal(Arguments, Result.Outputs))
    if (Arg.Kind == KernelArgument::Output)
      Output = std::move(Arg.Data);
  return Error::success();
}

Outcome EmulatorBackend::execute(const KernelLaunch &Launch,
                                 LaunchResult &Result) {
  if (!CodeObject) {
    TargetOptions Options = Context.Options.Target;
    Options.Triple = "amdgcn-amd-amdhsa";
    Outcome Built =
        buildObject(Context, Options, [&](StringRef Object, Target &) {
          CodeObject = Object;
          return Error::success();
        });
    if (Built != Outcome::Done)
      return Built;
  }
  for (unsigned Round = 0; Round < Launch.Repeat; ++Round) {
    if (Error E = launchOnce(Launch, Result)) {
      Outcome Why = E.isA<emu::Fault>() ? Outcome::Faulted : Outcome::Refused;
      return fail(Why, toString(std::move(E)));
    }
  }
  return Outcome::Done;
}

std::unique_ptr<Backend>
ptx2ir::createEmulatorBackend(const BackendContext &Context) {
  return std::make_unique<EmulatorBackend>(Context);
}
