//===- CudaBackend.cpp - Running PTX on an NVIDIA GPU ---------------------===//
//
// The program ptx-cuda-run makes the driver calls. In a process of its own, a
// fault can't spoil later launches, and what the kernel prints can be caught.
//
//===----------------------------------------------------------------------===//

#include "Backends.h"
#include "ptx2ir/Driver/Workspace.h"
#include "ptx2ir/Harness/Cuda.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace ptx2ir;

StringRef ptx2ir::getOriginalPtx(const BackendContext &Context) {
  const SourceMgr &Sources = Context.Diags.sources();
  return Sources
      .getMemoryBuffer(Sources.FindBufferContainingLoc(Context.Kernel.Loc))
      ->getBuffer();
}

std::vector<std::pair<std::string, std::string>>
ptx2ir::describeCudaLaunch(const BackendContext &Context,
                           const KernelLaunch &Launch) {
  auto Show = [](Dim3 D) {
    return formatv("{0} {1} {2}", D.X, D.Y, D.Z).str();
  };
  std::string Text =
      formatv("kernel {0}\ngrid {1}\nblock {2}\nshared {3}\nrepeat {4}\n",
              Context.Kernel.Name, Show(Launch.Grid), Show(Launch.Block),
              Launch.SharedBytes, Launch.Repeat);
  if (Launch.Cluster)
    Text += "cluster " + Show(*Launch.Cluster) + "\n";
  std::vector<std::pair<std::string, std::string>> Files;
  for (auto [I, Arg] : enumerate(Launch.Arguments)) {
    Text += Arg.Kind == KernelArgument::Value   ? "value\n"
            : Arg.Kind == KernelArgument::Input ? "in\n"
                                                : "inout\n";
    Files.emplace_back(utostr(I + 1) + ".in", toStringRef(Arg.Data));
    if (Arg.Map.empty())
      continue;
    Text += "map\n";
    Files.emplace_back(utostr(I + 1) + ".map", toStringRef(Arg.Map));
  }
  Files.emplace_back("launch", Text);
  return Files;
}

/// Beside this program, or else where it was built.
static std::string findRunner() {
  SmallString<128> Path(sys::fs::getMainExecutable(nullptr, nullptr));
  sys::path::remove_filename(Path);
  sys::path::append(Path, "ptx-cuda-run");
  return sys::fs::can_execute(Path) ? std::string(Path) : PTX2IR_CUDA_RUN;
}

static Error readResults(Workspace &Files, const KernelLaunch &Launch,
                         LaunchResult &Result) {
  std::string Text;
  for (auto [I, Arg] : enumerate(Launch.Arguments)) {
    if (Arg.Kind != KernelArgument::Output)
      continue;
    if (Error E = Files.read(utostr(I + 1) + ".out").moveInto(Text))
      return E;
    Result.Outputs[I].assign(Text.begin(), Text.end());
  }
  if (Error E = Files.read("milliseconds").moveInto(Text))
    return E;
  for (StringRef Line : split(StringRef(Text).rtrim(), '\n'))
    if (!to_float(Line, Result.Milliseconds.emplace_back()))
      return createStringError("ptx-cuda-run gave the time '" + Line + "'");
  return Error::success();
}

namespace {
class CudaBackend : public Backend {
public:
  /// Without \p Ptx, it runs the translation.
  CudaBackend(const BackendContext &Context, std::optional<std::string> Ptx)
      : Backend(Context), Ptx(std::move(Ptx)) {}

private:
  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
  bool takesTensorMaps() const override { return true; }
  Expected<Workspace::Finished> start(Workspace &Files,
                                      const KernelLaunch &Launch) const;

  std::optional<std::string> Ptx;
};
} // namespace

Expected<Workspace::Finished>
CudaBackend::start(Workspace &Files, const KernelLaunch &Launch) const {
  std::string Path;
  for (const auto &[Name, Contents] : describeCudaLaunch(Context, Launch))
    if (Error E = Files.write(Name, Contents).moveInto(Path))
      return E;
  if (Error E = Files.write("kernel.ptx", *Ptx).moveInto(Path))
    return E;
  return Files.run({findRunner(), "--only-gpu", Path});
}

Outcome CudaBackend::execute(const KernelLaunch &Launch, LaunchResult &Result) {
  if (!Ptx)
    Ptx = translateToPtx(Context);
  if (!Ptx)
    return Outcome::Refused;

  Workspace Files;
  Expected<Workspace::Finished> Run = start(Files, Launch);
  if (!Run)
    return fail(Outcome::Refused, toString(Run.takeError()));
  *Context.Options.Output << Run->Output;
  if (Run->ExitCode != 0) {
    auto Why = Outcome(Run->ExitCode);
    if (Why != Outcome::Faulted && Why != Outcome::Unavailable)
      Why = Outcome::Refused;
    // A failed `assert` makes the driver write first.
    auto [Earlier, Message] =
        StringRef(Run->Errors).split("ptx-cuda-run: error: ");
    return fail(Why, StringRef((Message + Earlier).str()).rtrim());
  }
  if (Error E = readResults(Files, Launch, Result))
    return fail(Outcome::Refused, toString(std::move(E)));
  return Outcome::Done;
}

std::unique_ptr<Backend>
ptx2ir::createCudaBackend(const BackendContext &Context) {
  return std::make_unique<CudaBackend>(Context, std::nullopt);
}

std::unique_ptr<Backend>
ptx2ir::createCudaDirectBackend(const BackendContext &Context) {
  return std::make_unique<CudaBackend>(Context, getOriginalPtx(Context).str());
}
