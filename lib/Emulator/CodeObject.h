//===- CodeObject.h - Loading a kernel ------------------------------------===//

#ifndef PTX2IR_LIB_EMULATOR_CODEOBJECT_H
#define PTX2IR_LIB_EMULATOR_CODEOBJECT_H

#include "Memory.h"

#include "llvm/Support/AMDHSAKernelDescriptor.h"
#include "llvm/Support/Error.h"

#include <map>

namespace ptx2ir::emu {

/// A kernel in memory, as its descriptor and its metadata describe it.
struct Kernel {
  struct Argument {
    /// Its `.value_kind`.
    std::string Kind;
    uint64_t Offset, Size;
  };

  std::string Name, Processor;
  llvm::amdhsa::kernel_descriptor_t Descriptor;
  /// The address of the file's address 0, and of the first instruction.
  uint64_t Base, Entry;
  std::vector<Argument> Explicit, Hidden;
  uint64_t MaxGroupSize;
  /// By address, from the symbols `trap N: REASON`. A wave that passes one is
  /// on its way to a trap.
  std::map<uint64_t, std::string> TrapReasons;

  /// The field of the descriptor that one of LLVM's masks names.
  static unsigned field(uint32_t Word, uint32_t Mask) {
    return (Word & Mask) >> llvm::countr_zero(Mask);
  }
  bool has(uint32_t Property) const {
    return Descriptor.kernel_code_properties & Property;
  }
};

llvm::Expected<Kernel> loadKernel(llvm::StringRef CodeObject,
                                  llvm::StringRef Name, GlobalMemory &Memory);

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_CODEOBJECT_H
