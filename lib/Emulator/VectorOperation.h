//===- VectorOperation.h - One meaning, applied to every lane -------------===//

#ifndef PTX2IR_LIB_EMULATOR_VECTOROPERATION_H
#define PTX2IR_LIB_EMULATOR_VECTOROPERATION_H

#include "LanePattern.h"
#include "Meaning.h"

namespace ptx2ir::emu {

/// Some bits of an operand: all, a half, or what SDWA selects.
struct Field {
  Operand Op;
  unsigned Start = 0, Size = 0;
};

struct VectorOperation {
  struct Source : Field {
    Type Ty;
    /// A mixed-precision instruction widens these to a float.
    enum { AsIs, FromHalf, FromBrainFloat } Widening = AsIs;
  };
  /// What becomes of the rest of the destination's register.
  enum class Rest { Zeros, Sign, Kept };
  /// What the operation has computed, before any of it is written.
  struct Results {
    LaneValues Values;
    LaneMask Flags = 0, Lanes;
  };

  const Meaning *What;
  llvm::SmallVector<Source, Meaning::MaxArguments> Sources;
  Field Destination;
  Rest Around = Rest::Zeros;
  /// Those that get the lanes' flags.
  llvm::SmallVector<Operand, 2> Masks;
  /// For the first source as it is written.
  std::optional<LanePattern> Pattern;
  /// The meaning takes the first two sources in the other order.
  bool IsReversed = false;
  bool Clamps = false;
  /// As Wave::IndexedOperands.
  unsigned IndexedOperands = 0;

  Results compute(Wave &W) const;
  void write(Wave &W, Results &R) const;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_VECTOROPERATION_H
