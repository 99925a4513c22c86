//===- Chip.cpp - The machine that a kernel's waves see -------------------===//

#include "Chip.h"

#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::amdhsa;

namespace ptx2ir::emu {

Chip::Chip(const MCSubtargetInfo &Features, const Kernel &K)
    : Generation(AMDGPU::getIsaVersion(K.Processor).Major) {
  auto Has = [&](StringRef Name) {
    return Features.checkFeatures(("+" + Name).str());
  };
  WaveSize = Has("wavefrontsize32") ? 32 : 64;
  MaxLDSBytes = Has("gfx1250-insts")  ? 320 << 10
                : Has("gfx950-insts") ? 160 << 10
                                      : 64 << 10;
  PacksWorkItemId = Has("packed-tid");
  HasArchitectedSGPRs = Has("architected-sgprs");
  HasArchitectedScratch = Has("architected-flat-scratch");
  HasGlobalScratch = Has("globally-addressable-scratch");

  auto Granules = [](uint32_t Word, uint32_t Mask) {
    return Kernel::field(Word, Mask) + 1;
  };
  uint32_t Resources = K.Descriptor.compute_pgm_rsrc1;
  // Where VCC is not among them, a wave has all SGPRs.
  NumSGPRs = VCC;
  if (Generation == 9)
    NumSGPRs = 8 * Granules(Resources,
                            COMPUTE_PGM_RSRC1_GRANULATED_WAVEFRONT_SGPR_COUNT);
  bool SharesFile = Has("gfx90a-insts") && Generation == 9;
  unsigned Granule = Has("1024-addressable-vgprs")  ? 16
                     : SharesFile || WaveSize == 32 ? 8
                                                    : 4;
  NumVGPRs =
      Granule *
      Granules(Resources, COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT);
  if (SharesFile) {
    unsigned Total = NumVGPRs;
    NumVGPRs =
        std::min(Total, 4 * Granules(K.Descriptor.compute_pgm_rsrc3,
                                     COMPUTE_PGM_RSRC3_GFX90A_ACCUM_OFFSET));
    NumAGPRs = Total - NumVGPRs;
  } else if (Has("mai-insts")) {
    NumAGPRs = NumVGPRs;
  }
}

} // namespace ptx2ir::emu
