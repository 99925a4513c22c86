//===- Chip.h - The processor that a target ID names ----------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_CHIP_H
#define PTX2IR_LIB_TARGET_AMDGPU_CHIP_H

#include "llvm/Support/Error.h"

namespace ptx2ir::amdgpu {

struct Chip {
  /// \p TargetID is a processor and any of its settings, as in gfx942:xnack+.
  static llvm::Expected<Chip> parse(llvm::StringRef TargetID);

  /// The processor, and the rest as LLVM's subtarget features.
  std::string Name, Features;
  unsigned WaveSize;
  /// As the module flag has it: 500 for version 5.
  unsigned CodeObjectVersion;
};

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_CHIP_H
