//===- Machines.cpp - What differs from one CPU to the next ---------------===//

#include "Machines.h"
#include "../Targets.h"
#include "X86Builder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/RISCVISAInfo.h"

using namespace llvm;

namespace ptx2ir::cpu {

static constexpr StringLiteral RISCVABI = "lp64d";

static StringRef getDefaultCPU(const Triple &TT) {
  return TT.isX86() ? "x86-64-v3" : TT.isRISCV() ? "rv64gcv" : "generic";
}

Expected<std::unique_ptr<TargetMachine>>
createCPUMachine(const Triple &TT, const TargetOptions &Options) {
  StringRef CPU = Options.CPU;
  std::vector<std::string> Features;
  if (CPU == "native" || (CPU.empty() && Options.Triple.empty())) {
    CPU = sys::getHostCPUName();
    for (const auto &[Name, Present] : sys::getHostCPUFeatures())
      Features.push_back(((Present ? "+" : "-") + Name).str());
    sort(Features);
  } else if (CPU.empty()) {
    CPU = getDefaultCPU(TT);
  }

  llvm::TargetOptions Settings;
  // GNU as takes a directory beside a file's name only for DWARF 5.
  Settings.MCOptions.MCUseDwarfDirectory =
      MCTargetOptions::DisableDwarfDirectory;
  if (TT.isRISCV())
    Settings.MCOptions.ABIName = RISCVABI;
  if (TT.isRISCV() && CPU.starts_with("rv64")) {
    auto ISA = RISCVISAInfo::parseArchString(CPU, false);
    if (!ISA)
      return ISA.takeError();
    Features = (*ISA)->toFeatures();
    CPU = "generic-rv64";
  }
  // Otherwise each masked gather becomes a chain of 32 branches.
  if (TT.isX86())
    Features.emplace_back("+fast-gather");
  return createMachine(TT, CPU, join(Features, ","), Options.OptLevel,
                       Settings);
}

VectorUnit describeVectorUnit(const TargetMachine &Machine) {
  auto Has = [&](StringRef Feature) {
    return Machine.getMCSubtargetInfo()->checkFeatures(Feature);
  };
  const Triple &TT = Machine.getTargetTriple();
  if (TT.isX86() && Has("+avx512bw,+avx512vl"))
    return {512,
            32,
            8,
            32,
            32,
            /*MasksAreFree=*/true,
            permuteWithAVX512,
            lookUpWithAVX512};
  if (TT.isX86() && Has("+avx2"))
    return {
        256,           16, 32, 32, 0, /*MasksAreFree=*/false, permuteWithAVX2,
        lookUpWithAVX2};
  // Eight registers of the least length can be used as one.
  if (TT.isRISCV() && Has("+v"))
    return {1024, 4, 8, 8, 8, /*MasksAreFree=*/true};
  return {};
}

/// Whether \p Machine has what its architecture needs, of the features given.
/// AArch64 needs none, and an empty list can't be met.
static bool supports(const TargetMachine &Machine, StringRef X86,
                     StringRef RISCV) {
  const Triple &TT = Machine.getTargetTriple();
  StringRef Features = TT.isX86() ? X86 : RISCV;
  return TT.isAArch64() ||
         (!Features.empty() &&
          Machine.getMCSubtargetInfo()->checkFeatures(Features));
}

bool hasHalves(const TargetMachine &Machine) {
  return supports(Machine, "+f16c", "+zfhmin,+zvfhmin");
}

bool hasWideAtomics(const TargetMachine &Machine) {
  return supports(Machine, "+cx16", "");
}

void describeMachineIn(Module &M, const TargetMachine &Machine) {
  M.setTargetTriple(Machine.getTargetTriple());
  M.setDataLayout(Machine.createDataLayout());
  M.setPICLevel(PICLevel::BigPIC);
  if (M.getTargetTriple().isRISCV())
    M.addModuleFlag(Module::Error, "target-abi",
                    MDString::get(M.getContext(), RISCVABI));
}

void describeMachineIn(Function &F, const TargetMachine &Machine) {
  F.addFnAttr("target-cpu", Machine.getTargetCPU());
  if (StringRef Features = Machine.getTargetFeatureString(); !Features.empty())
    F.addFnAttr("target-features", Features);
  if (Machine.getTargetTriple().isX86()) {
    std::string Bits = utostr(describeVectorUnit(Machine).RegisterBits);
    F.addFnAttr("prefer-vector-width", Bits);
    F.addFnAttr("min-legal-vector-width", Bits);
  }
}

} // namespace ptx2ir::cpu
