//===- AMDGPUTarget.cpp - AMD GPUs under the HSA runtime ------------------===//

#include "../Targets.h"
#include "Chip.h"
#include "DeviceRoutines.h"
#include "Passes.h"

#include "ptx2ir/IR/Functions.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/PassRunner.h"
#include "ptx2ir/Transforms/Expansions.h"
#include "ptx2ir/Transforms/Pipeline.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// Nothing here changes the control flow that fitLockstep() has left.
static constexpr StringLiteral Optimizations =
    "sroa<preserve-cfg>,instcombine<no-verify-fixpoint>,infer-address-spaces,"
    "early-cse<memssa>,instcombine<no-verify-fixpoint>,dce";

namespace {
class AMDGPUTarget final : public Target {
public:
  AMDGPUTarget(std::unique_ptr<TargetMachine> Machine, Chip GPU,
               const TargetOptions &Options)
      : Machine(std::move(Machine)), GPU(std::move(GPU)), Options(Options) {}

  void prepare(Module &M, PassRunner &Passes) override;
  void adapt(Module &M, PassRunner &Passes) override;
  TargetMachine *getMachine() override { return Machine.get(); }

private:
  void lower(Module &M, ArrayRef<Function *> Functions, PassRunner &Passes);
  void finish(Module &M, PassRunner &Passes);
  void describeMachineIn(Module &M) const;

  std::unique_ptr<TargetMachine> Machine;
  Chip GPU;
  TargetOptions Options;
};
} // namespace

static void describeLaunches(Function &Kernel, const LaunchBounds &Bounds) {
  uint64_t Least = 1, Most = MaxBlockThreads;
  if (Bounds.MaxBlock)
    Most = std::min(Most, Bounds.MaxBlock->volume());
  if (Bounds.RequiredBlock) {
    Least = Most = Bounds.RequiredBlock->volume();
    SmallVector<Metadata *> Extents;
    for (unsigned Axis : seq(3))
      Extents.push_back(ConstantAsMetadata::get(
          ConstantInt::get(Type::getInt32Ty(Kernel.getContext()),
                           (*Bounds.RequiredBlock)[Axis])));
    Kernel.setMetadata("reqd_work_group_size",
                       MDNode::get(Kernel.getContext(), Extents));
  }
  Kernel.addFnAttr("amdgpu-flat-work-group-size",
                   (Twine(Least) + "," + Twine(Most)).str());
  Kernel.addFnAttr("uniform-work-group-size", "true");
}

/// Gives \p Old's body to a kernel whose parameters have the same layout.
static Function *convertKernel(Function &Old) {
  SmallVector<Type *> Parameters(
      Old.arg_size(),
      PointerType::get(Old.getContext(), AMDGPUAS::CONSTANT_ADDRESS));
  return changeParameters(Old, Parameters, [&](Function &New) {
    New.setAttributes(Old.getAttributes());
    New.setLinkage(GlobalValue::ExternalLinkage);
    New.setCallingConv(CallingConv::AMDGPU_KERNEL);
    for (auto [From, To] : zip_equal(Old.args(), New.args()))
      To.takeName(&From);
    describeLaunches(New, getLaunchBounds(Old));
    unmarkKernel(New);
  });
}

void AMDGPUTarget::describeMachineIn(Module &M) const {
  M.setTargetTriple(Machine->getTargetTriple());
  M.addModuleFlag(Module::Error, "amdhsa_code_object_version",
                  GPU.CodeObjectVersion);
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    F.addFnAttr("target-cpu", Machine->getTargetCPU());
    F.addFnAttr("target-features", Machine->getTargetFeatureString());
    // PTX flushes instruction by instruction, and the IR spells that out.
    F.addFnAttr("denormal-fp-math", "ieee,ieee");
    F.addFnAttr("no-builtins");
  }
  for (GlobalValue &GV : M.global_values())
    if (!GV.isDeclaration() && !GV.hasLocalLinkage())
      GV.setVisibility(GlobalValue::ProtectedVisibility);
}

void AMDGPUTarget::prepare(Module &M, PassRunner &Passes) {
  Passes.step("amdgpu-choose-dot-products", M,
              [&] { chooseDotProducts(M, *Machine); });
}

/// Whether threads may wait for each other, which has to be checked against
/// lockstep.
static bool synchronizes(const Module &M) {
  auto Communicates = [](const Instruction &I) {
    std::optional<Primitive> P = getPrimitive(&I);
    return I.isAtomic() || I.isVolatile() ||
           (P && getEffect(*P) != Effect::Pure);
  };
  return any_of(M, [&](const Function &F) {
    return assumesLockstep(F) || any_of(instructions(F), Communicates);
  });
}

void AMDGPUTarget::adapt(Module &M, PassRunner &Passes) {
  Diagnostics &Diags = Passes.getDiagnostics();
  if (!checkKernelsAreNotCalled(M, Diags) || !checkNothingIsServed(M, Diags))
    return;
  // The checks can't follow values through memory or calls.
  unsigned Level = std::max<unsigned>(Options.OptLevel, synchronizes(M));
  if (Level != Options.OptLevel)
    optimizeNeutral(M, Level, Passes);
  expandPrimitives(M, Level, Passes, Clusters::OfOne, /*KeepsMbarriers=*/true);
  SmallVector<Function *> Functions;
  for (Function &F : M)
    if (!F.isDeclaration())
      Functions.push_back(&F);

  unsigned EarlierErrors = Diags.errorCount();
  lower(M, Functions, Passes);
  if (Diags.errorCount() == EarlierErrors)
    finish(M, Passes);
}

/// Turns primitives and address spaces into the machine's, or refuses them.
void AMDGPUTarget::lower(Module &M, ArrayRef<Function *> Functions,
                         PassRunner &Passes) {
  Diagnostics &Diags = Passes.getDiagnostics();
  std::string Wave = GPU.WaveSize == 64 ? "<wave64>" : "";
  Passes.run(M, "amdgpu-fit-lockstep" + Wave);
  for (Function *F : Functions)
    Passes.step("amdgpu-use-matrix-cores", *F,
                [&] { useMatrixCores(*F, *Machine, Passes); });
  Passes.step("amdgpu-lower-windows", M,
              [&] { lowerWindows(M, Machine->createDataLayout(), Diags); });
  Passes.step("amdgpu-expand-dot-products", M,
              [&] { expandDotProducts(M, *Machine); });
  for (Function *F : Functions) {
    Passes.run(*F, "expand-table-lookups");
    Passes.run(*F, "expand-mbarriers,amdgpu-lower-barriers" + Wave);
    Passes.run(*F, "expand-nan-rules,amdgpu-lower-atomics,"
                   "amdgpu-lower-primitives" +
                       Wave);
    Passes.run(*F, "amdgpu-trap-in-place");
    if (isKernel(*F))
      Passes.step("amdgpu-convert-kernel", *F,
                  [&] { return convertKernel(*F); });
  }
}

/// Completes the program, checks that it fits, and readies it for LLVM.
void AMDGPUTarget::finish(Module &M, PassRunner &Passes) {
  Diagnostics &Diags = Passes.getDiagnostics();
  Passes.step("amdgpu-link-routines", M, [&] { linkDeviceRoutines(M); });
  Passes.setMachine(Machine.get());
  Passes.run(M, "amdgpu-make-calls-direct,amdgpu-bound-stacks,"
                "function(amdgpu-label-traps),amdgpu-outline-traps");
  describeMachineIn(M);
  Passes.step("amdgpu-check-shared-size", M,
              [&] { checkSharedSize(M, Passes); });
  Passes.step("amdgpu-check-local-size", M,
              [&] { checkLocalSize(M, GPU, Diags); });
  if (!Options.DebugInfo)
    StripDebugInfo(M);
  if (Options.OptLevel != 0)
    Passes.run(M, ("function(" + Optimizations + ")").str());
  // The attributor spares the runtime the hidden arguments that go unused.
  Passes.run(M, "function(hide-from-codegen,amdgpu-work-round-codegen),"
                "globaldce,amdgpu-attributor");
  if (Options.OptLevel == 0 &&
      any_of(M.getFunctionDefs(), needsOptimizingCodeGen))
    Machine->setOptLevel(CodeGenOptLevel::Less);
}

} // namespace ptx2ir::amdgpu

Expected<std::unique_ptr<ptx2ir::Target>>
ptx2ir::createAMDGPUTarget(const Triple &TT, const TargetOptions &Options) {
  if (TT.getOS() != Triple::AMDHSA)
    return createStringError("unknown target '" + Options.Triple +
                             "'; use amdgcn-amd-amdhsa");
  Expected<amdgpu::Chip> GPU = amdgpu::Chip::parse(
      Options.CPU.empty() ? StringRef("gfx1100") : Options.CPU);
  if (!GPU)
    return GPU.takeError();
  Expected<std::unique_ptr<TargetMachine>> Machine =
      createMachine(TT, GPU->Name, GPU->Features, Options.OptLevel);
  if (!Machine)
    return Machine.takeError();
  return std::make_unique<amdgpu::AMDGPUTarget>(std::move(*Machine),
                                                std::move(*GPU), Options);
}
