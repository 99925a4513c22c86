//===- RoundTrip.cpp - From PTX to NVPTX and back, and simulating that ----===//

#include "Backends.h"
#include "Compile.h"
#include "ptx2ir/Harness/Cuda.h"
#include "ptx2ir/Sema/Reader.h"

using namespace llvm;
using namespace ptx2ir;

std::optional<std::string>
ptx2ir::translateToPtx(const BackendContext &Context) {
  TargetOptions Options = Context.Options.Target;
  Options.Triple = "nvptx64-nvidia-cuda";
  return compileKernel(Context, Options, CodeFormat::Assembly);
}

namespace {
class NvptxSimBackend : public Backend {
public:
  using Backend::Backend;

private:
  Outcome execute(const KernelLaunch &Launch, LaunchResult &Result) override;
  bool takesTensorMaps() const override { return true; }

  std::unique_ptr<ptx::Module> RoundTrip;
};
} // namespace

Outcome NvptxSimBackend::execute(const KernelLaunch &Launch,
                                 LaunchResult &Result) {
  if (!RoundTrip)
    if (std::optional<std::string> Text = translateToPtx(Context))
      RoundTrip = ptx::readText(*Text, "<NVPTX output>", Context.Diags);
  if (!RoundTrip)
    return Outcome::Refused;
  const ptx::Function &Kernel = *RoundTrip->findFunction(Context.Kernel.Name);
  return createSimBackend({*RoundTrip, Kernel, Context.Diags, Context.Options})
      ->run(Launch, Result);
}

std::unique_ptr<Backend>
ptx2ir::createNvptxSimBackend(const BackendContext &Context) {
  return std::make_unique<NvptxSimBackend>(Context);
}
