//===- InstructionDescriptor.h - The shape and types of a tcgen05.mma -----===//

#ifndef PTX2IR_LIB_SIM_INSTRUCTIONDESCRIPTOR_H
#define PTX2IR_LIB_SIM_INSTRUCTIONDESCRIPTOR_H

#include "Thread.h"

namespace ptx2ir::sim {

struct InstructionDescriptor {
  /// What \p Bits mean to the current instruction of \p T, unless it faults.
  static std::optional<InstructionDescriptor> decode(const Thread &T,
                                                     uint32_t Bits);

  struct Factor {
    Type Ty = {};
    bool IsNegated = false, IsTransposed = false;
    /// The byte of a word at which its block scales start.
    unsigned FirstScale = 0;
  };

  /// K counts the zeros of a sparse A.
  unsigned M = 0, N = 0, K = 0;
  Factor A, B;
  Type Sum = Type::F32;
  bool Saturates = false;
  /// The column of the metadata, from its address.
  unsigned Selector = 0;
  /// How many block scales a line has, if any.
  unsigned Scales = 0;
  Type Scale = Type::UE8M0;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_INSTRUCTIONDESCRIPTOR_H
