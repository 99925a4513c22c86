//===- Target.cpp - Choosing a target -------------------------------------===//

#include "Targets.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/Host.h"

#include <mutex>

using namespace llvm;

namespace ptx2ir {

Target::~Target() = default;

Expected<std::unique_ptr<Target>> Target::create(const TargetOptions &Options) {
  if (Options.Triple == "generic")
    return createGenericTarget(Options);
  Triple TT(Triple::normalize(Options.Triple.empty() ? sys::getProcessTriple()
                                                     : Options.Triple));
  switch (TT.getArch()) {
  case Triple::x86_64:
  case Triple::aarch64:
  case Triple::riscv64:
    if (TT.isX32() || TT.getEnvironment() == Triple::GNUILP32)
      return createStringError("'" + Options.Triple +
                               "' has 32-bit pointers, and PTX needs 64");
    return createCPUTarget(TT, Options);
  case Triple::amdgcn:
    return createAMDGPUTarget(TT, Options);
  case Triple::nvptx64:
    return createNVPTXTarget(Options);
  default:
    return createStringError(
        "unknown target '" + Options.Triple +
        "'; use x86_64-…, aarch64-…, riscv64-…, nvptx64-nvidia-cuda, "
        "amdgcn-amd-amdhsa or generic");
  }
}

std::string deriveName(const Function &Kernel, const Twine &Suffix) {
  // What begins with "llvm." is an intrinsic.
  return ((Kernel.getName() == "llvm" ? "." : "") + Kernel.getName() + Suffix)
      .str();
}

/// The served primitive that \p I calls, itself or through a warp routine.
static std::optional<Primitive> findServed(const Instruction &I) {
  if (isWarpRoutine(&I))
    for (const Instruction &Inner :
         instructions(cast<CallInst>(I).getCalledFunction()))
      if (std::optional<Primitive> P = findServed(Inner))
        return P;
  std::optional<Primitive> P = getPrimitive(&I);
  return P && isServed(*P) ? P : std::nullopt;
}

bool checkNothingIsServed(Module &M, Diagnostics &Diags) {
  if (none_of(M, [](const Function &F) {
        std::optional<Primitive> P = getPrimitive(&F);
        return P && isServed(*P) && !F.use_empty();
      }))
    return true;
  SmallMapVector<Primitive, const Instruction *, 4> FirstUses;
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (auto P = isWarpRoutine(&F) ? std::nullopt : findServed(I))
        FirstUses.try_emplace(*P, &I);
  // Lower calls these only on behalf of others.
  for (Primitive P : {Primitive::WarpMemory, Primitive::Lag})
    if (FirstUses.size() > 1)
      FirstUses.erase(P);
  for (auto [P, I] : FirstUses)
    Diags.error(locate(Diags, *I),
                "this instruction ('" + getName(P) +
                    "') is supported only on CPUs, and on the NVIDIA GPU that "
                    "the PTX is for");
  return FirstUses.empty();
}

bool checkKernelsAreNotCalled(Module &M, Diagnostics &Diags) {
  unsigned EarlierErrors = Diags.errorCount();
  for (Function &F : M)
    if (isKernel(F) && (F.isConstantUsed() || F.hasAddressTaken()))
      Diags.error(locate(Diags, F),
                  "the address of kernel '" + F.getName() +
                      "' is taken; device-side launch is not supported");
  return Diags.errorCount() == EarlierErrors;
}

Expected<std::unique_ptr<TargetMachine>>
createMachine(const Triple &TT, StringRef CPU, StringRef Features,
              unsigned OptLevel, llvm::TargetOptions Settings) {
  static std::once_flag Once;
  std::call_once(Once, [] {
    InitializeAllTargetInfos();
    InitializeAllTargets();
    InitializeAllTargetMCs();
    InitializeAllAsmPrinters();
    InitializeAllAsmParsers();
  });

  std::string Problem;
  const llvm::Target *Backend = TargetRegistry::lookupTarget(TT, Problem);
  if (!Backend)
    return createStringError(Problem);
  std::unique_ptr<MCSubtargetInfo> Known(
      Backend->createMCSubtargetInfo(TT, "", ""));
  if (!Known->isCPUStringValid(CPU))
    return createStringError("unknown CPU '" + CPU + "' for " + TT.str());
  if (TT.isX86() || TT.isRISCV()) {
    Known.reset(Backend->createMCSubtargetInfo(TT, CPU, Features));
    if (!Known->checkFeatures("+64bit") ||
        (TT.isRISCV() && Known->checkFeatures("+32bit")))
      return createStringError("'" + CPU + "' is not a 64-bit CPU");
  }

  Settings.AllowFPOpFusion = FPOpFusion::Standard;
  Settings.UseInitArray = true;
  return std::unique_ptr<TargetMachine>(Backend->createTargetMachine(
      TT, CPU, Features, Settings, Reloc::PIC_, std::nullopt,
      *CodeGenOpt::getLevel(OptLevel)));
}

} // namespace ptx2ir
