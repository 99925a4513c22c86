//===- ParameterUse.h - What a kernel does with a parameter ---------------===//
//
// PTX declares a pointer as an integer, and LLVM's PTX declares a float as
// bits. A caller that has numbers and arrays, and no C prototype, must go by
// the code.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LAUNCHER_PARAMETERUSE_H
#define PTX2IR_LAUNCHER_PARAMETERUSE_H

#include <cstdint>
#include <vector>

namespace llvm {
class Function;
} // namespace llvm

namespace ptx2ir {

struct ParameterUse {
  enum KindType : uint8_t {
    Unknown, ///< It is unused, only copied, or used in several ways.
    Integer, ///< Or a pointer.
    Half,
    BFloat,
    Float,
    Double
  };
  KindType Kind = Unknown;
  /// Whether some instruction is known to store through it.
  bool IsWritten = false;
  /// If it points anywhere else, then every access through it is misaligned.
  uint8_t Alignment = 1;
};

/// \p Kernel is optimized neutral IR.
std::vector<ParameterUse> findParameterUses(const llvm::Function &Kernel);

} // namespace ptx2ir

#endif // PTX2IR_LAUNCHER_PARAMETERUSE_H
