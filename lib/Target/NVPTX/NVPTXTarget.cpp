//===- NVPTXTarget.cpp - Back to NVIDIA's GPUs ----------------------------===//
//
// Here the machine has PTX's own instructions, so those with a long expansion
// or a NaN rule are never expanded: Chip picks them, Lower keeps them as opaque
// calls, and lowerNatives() says each in the plainest way that is exact. One
// that the chip is too old for arrives expanded, as on any other target.
//
//===----------------------------------------------------------------------===//

#include "../Targets.h"
#include "Passes.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/Transforms/Expansions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace ptx2ir::nvptx {
namespace {
class NVPTXTarget final : public Target {
public:
  NVPTXTarget(std::unique_ptr<TargetMachine> Machine, Chip GPU,
              const TargetOptions &Options)
      : Machine(std::move(Machine)), GPU(std::move(GPU)), Options(Options) {}

  NativeFinder getNativeFinder() override {
    return [this](const ptx::Instruction &I) {
      std::optional<Effect> Native = GPU.findNative(I);
      // What ptxas fuses depends on the uses and the block of each product, so
      // LLVM must neither merge nor move one.
      return Native && Options.Fmad && mayBeFused(I) ? Effect::Opaque : Native;
    };
  }
  void adapt(Module &M, PassRunner &Passes) override;
  TargetMachine *getMachine() override { return Machine.get(); }

private:
  void adaptBody(Function &F, PassRunner &Passes);

  std::unique_ptr<TargetMachine> Machine;
  Chip GPU;
  TargetOptions Options;
};
} // namespace

static Expected<std::unique_ptr<TargetMachine>>
createMachineFor(const Chip &GPU, unsigned OptLevel) {
  return createMachine(Triple("nvptx64-nvidia-cuda"), GPU.getName(),
                       "+ptx" + utostr(GPU.getVersion()), OptLevel);
}

void NVPTXTarget::adaptBody(Function &F, PassRunner &Passes) {
  Diagnostics &Diags = Passes.getDiagnostics();
  Passes.run(F, "nvptx-raise-arithmetic,expand-nan-rules");
  Passes.step("nvptx-adapt-memory", F, [&] { adaptMemory(F, GPU, Diags); });
  Passes.run(F, "expand-table-lookups");
  Passes.step("nvptx-lower-primitives", F,
              [&] { lowerPrimitives(F, GPU, Diags); });
  Passes.run(F, "nvptx-expand-sign-operations");
  Passes.step("nvptx-lower-images", F, [&] { lowerImages(F, GPU); });
  Passes.step("nvptx-lower-natives", F,
              [&] { lowerNatives(F, GPU, Options.Relaxed); });
  Passes.run(F, "nvptx-hide-sign-masks,hide-from-codegen");
  F.addFnAttr("target-cpu", Machine->getTargetCPU());
  F.addFnAttr("target-features", Machine->getTargetFeatureString());
  F.addFnAttr("no-builtins");
}

void NVPTXTarget::adapt(Module &M, PassRunner &Passes) {
  Diagnostics &Diags = Passes.getDiagnostics();
  if (!checkNothingIsServed(M, Diags))
    return;
  expandPrimitives(M, Options.OptLevel, Passes,
                   GPU.getSM() >= 90 ? Clusters::Native : Clusters::OfOne);
  for (Function &F : M)
    GPU.requireFor(F);
  Machine = cantFail(createMachineFor(GPU, Options.OptLevel));
  Passes.step("nvptx-adapt-variables", M,
              [&] { adaptVariables(M, *Options.Source, Diags); });
  M.setTargetTriple(Machine->getTargetTriple());
  M.setDataLayout(Machine->createDataLayout());

  bool AssumesLockstep = any_of(M, assumesLockstep);
  for (Function *F : to_vector(make_pointer_range(M))) {
    if (F->isDeclaration())
      continue;
    if (AssumesLockstep)
      Passes.run(*F, "nvptx-fence-accesses");
    adaptBody(*F, Passes);
    if (isKernel(*F) && F->getName().starts_with("%"))
      Diags.error(locate(Diags, *F), "LLVM cannot write the name '" +
                                         F->getName() + "' for NVPTX");
    else if (isKernel(*F))
      Passes.step("nvptx-adapt-kernel", *F,
                  [&] { return adaptKernel(*F, *Options.Source); });
  }
  if (!Options.DebugInfo)
    StripDebugInfo(M);
  Passes.run(M, "strip-dead-prototypes");
}

} // namespace ptx2ir::nvptx

Expected<std::unique_ptr<ptx2ir::Target>>
ptx2ir::createNVPTXTarget(const TargetOptions &Options) {
  assert(Options.Source && "NVPTX needs the source module");
  nvptx::Chip GPU(Options.CPU, *Options.Source);
  auto Machine = nvptx::createMachineFor(GPU, Options.OptLevel);
  // PTX for an older GPU runs on one that is too new for LLVM.
  for (unsigned SM = std::min(GPU.getSM(), 999U);
       !Machine && Options.CPU.empty() && SM != 0; --SM) {
    consumeError(Machine.takeError());
    GPU = nvptx::Chip("sm_" + utostr(SM), *Options.Source);
    Machine = nvptx::createMachineFor(GPU, Options.OptLevel);
  }
  if (!Machine)
    return Machine.takeError();
  return std::make_unique<nvptx::NVPTXTarget>(std::move(*Machine),
                                              std::move(GPU), Options);
}
