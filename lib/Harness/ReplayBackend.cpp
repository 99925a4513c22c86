//===- ReplayBackend.cpp - Interpreting the AMDGPU target's IR ------------===//

#include "Backends.h"
#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Replay/Replay.h"

#include <chrono>

using namespace llvm;
using namespace ptx2ir;

namespace {

class ReplayBackend : public Backend {
public:
  using Backend::Backend;

private:
  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
  bool hasClusters() const override { return false; }
  Error translate();
  Error launchOnce(const KernelLaunch &Launch, LaunchResult &Result);

  LLVMContext IRContext;
  std::unique_ptr<Module> Code;
};

} // namespace

/// Leaves Code null if the errors have been reported already.
Error ReplayBackend::translate() {
  TargetOptions Options = Context.Options.Target;
  Options.Triple = "amdgcn-amd-amdhsa";
  Expected<Translator> Compiler =
      Translator::create(Context.Source, Options, Context.Diags);
  if (!Compiler)
    return Compiler.takeError();
  Code = Compiler->translate(&Context.Kernel, IRContext);
  return Error::success();
}

Error ReplayBackend::launchOnce(const KernelLaunch &Launch,
                                LaunchResult &Result) {
  replay::Dispatch Work = {Launch.Grid, Launch.Block, Launch.SharedBytes};
  std::vector<KernelArgument> Arguments = Launch.Arguments;
  for (KernelArgument &Arg : Arguments)
    if (Arg.Kind == KernelArgument::Value)
      Work.Arguments.emplace_back(replay::ByValue{Arg.Data});
    else
      Work.Arguments.emplace_back(replay::Buffer{Arg.Data});

  auto Start = std::chrono::steady_clock::now();
  if (Error E = replay::run(*Code->getFunction(Context.Kernel.Name), Work))
    return E;
  Result.Milliseconds.push_back(std::chrono::duration<double, std::milli>(
                                    std::chrono::steady_clock::now() - Start)
                                    .count());
  for (auto [Arg, Output] : zip_equal(Arguments, Result.Outputs))
    if (Arg.Kind == KernelArgument::Output)
      Output = std::move(Arg.Data);
  return Error::success();
}

Outcome ReplayBackend::execute(const KernelLaunch &Launch,
                               LaunchResult &Result) {
  if (!Code)
    if (Error E = translate())
      return fail(Outcome::Refused, toString(std::move(E)));
  if (!Code)
    return Outcome::Refused;
  for (unsigned Round = 0; Round < Launch.Repeat; ++Round) {
    if (Error E = launchOnce(Launch, Result)) {
      Outcome Why =
          E.isA<replay::Fault>() ? Outcome::Faulted : Outcome::Refused;
      return fail(Why, toString(std::move(E)));
    }
  }
  return Outcome::Done;
}

std::unique_ptr<Backend>
ptx2ir::createReplayBackend(const BackendContext &Context) {
  return std::make_unique<ReplayBackend>(Context);
}
