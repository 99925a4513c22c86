//===- SharedSize.cpp - Whether shared variables fit in LDS ---------------===//

#include "Passes.h"

#include "ptx2ir/IR/Neutral.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// The LDS that one workgroup can address, which only a feature's name tells.
static uint64_t getLimit(const MCSubtargetInfo &Subtarget) {
  uint64_t Limit = 0;
  for (const SubtargetFeatureKV &Feature :
       Subtarget.getEnabledProcessorFeatures())
    if (StringRef Name = Feature.Key;
        Name.consume_front("addressablelocalmemorysize"))
      to_integer(Name, Limit);
  return Limit;
}

/// No kernel takes more, however its variables are laid out.
static uint64_t getUpperBound(const Module &M) {
  // LLVM raises alignments, up to this.
  constexpr Align Widest = Align::Constant<16>();
  uint64_t Bytes = 0;
  for (const GlobalVariable &GV : M.globals())
    if (GV.getAddressSpace() == AddressSpace::Shared)
      Bytes += M.getDataLayout().getTypeAllocSize(GV.getValueType()) +
               std::max(Widest, GV.getAlign().valueOrOne()).value();
  return Bytes;
}

void checkSharedSize(Module &M, PassRunner &Passes) {
  const TargetMachine &Machine = *Passes.getMachine();
  uint64_t Limit = getLimit(*Machine.getMCSubtargetInfo());
  if (getUpperBound(M) <= Limit)
    return;

  // The padding, and which variables of called functions a kernel is given, are
  // up to the code generator, so a copy goes through its layout.
  std::unique_ptr<Module> Copy = CloneModule(M);
  Passes.run(*Copy, "amdgpu-lower-module-lds");
  Diagnostics &Diags = Passes.getDiagnostics();
  for (const Function &Kernel : *Copy) {
    uint64_t Bytes = 0;
    StringRef Size =
        Kernel.getFnAttribute("amdgpu-lds-size").getValueAsString();
    if (to_integer(Size.split(',').first, Bytes) && Bytes > Limit)
      Diags.error(locate(Diags, Kernel),
                  formatv("kernel '{0}' needs {1} bytes of shared memory, and "
                          "{2} has {3}",
                          Kernel.getName(), Bytes, Machine.getTargetCPU(),
                          Limit));
  }
}

} // namespace ptx2ir::amdgpu
