//===- TensorCore.h - How NVIDIA's GPUs add up floating-point products ----===//

#ifndef PTX2IR_LIB_LOWER_MATRIX_TENSORCORE_H
#define PTX2IR_LIB_LOWER_MATRIX_TENSORCORE_H

#include "Terms.h"

namespace ptx2ir::lower {

struct TensorCoreTypes {
  ptx::Type A, B;
  /// F16 or F32: what each step rounds to.
  ptx::Type Sum;
  /// ptxas may have cut the product into steps of no more terms than this.
  unsigned MostTerms = ~0U;
};

/// Adds the \p Products of \p Numbers to \p Sums as generation \p SM does. All
/// are floats. The NaN rule is left to the caller.
void accumulateLikeTensorCore(llvm::IRBuilderBase &B, unsigned SM,
                              TensorCoreTypes Types, Terms &Products,
                              Factors &Numbers, Values &Sums);

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_MATRIX_TENSORCORE_H
