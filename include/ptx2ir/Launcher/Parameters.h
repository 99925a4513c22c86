//===- Parameters.h - What a kernel does with its parameters --------------===//
//
// PTX declares a pointer as an integer, and LLVM's PTX declares a float as
// bits. A caller that has numbers and arrays, and no C prototype, must go by
// the code.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LAUNCHER_PARAMETERS_H
#define PTX2IR_LAUNCHER_PARAMETERS_H

#include "ptx2ir/Sema/Module.h"

namespace llvm {
class Argument;
} // namespace llvm

namespace ptx2ir {

enum class NumberKind : uint8_t {
  Unknown, ///< It is unused, only copied, or used in several ways.
  Integer, ///< Or a pointer.
  Half,
  BFloat,
  Float,
  Double
};

/// By the type of \p Param. If that says only its size, by the C++ type in the
/// kernel's name, or else by its uses.
NumberKind findNumberKind(const ptx::Function &Kernel,
                          const ptx::Parameter &Param);

struct PointerUse {
  /// Whether some instruction is known to go through it, and to store.
  bool IsAccessed = false, IsWritten = false;
  /// If it points anywhere else, then every access through it is misaligned.
  uint8_t Alignment = 1;
};

/// \p Param is a kernel's, in optimized neutral IR.
PointerUse findPointerUse(const llvm::Argument &Param);

} // namespace ptx2ir

#endif // PTX2IR_LAUNCHER_PARAMETERS_H
