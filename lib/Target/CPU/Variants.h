//===- Variants.h - The block shapes that a kernel is folded for ----------===//

#ifndef PTX2IR_LIB_TARGET_CPU_VARIANTS_H
#define PTX2IR_LIB_TARGET_CPU_VARIANTS_H

#include "Environment.h"

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/Target/Target.h"

namespace ptx2ir::cpu {

struct Choice {
  BlockShape Shape;
  unsigned Lanes = WarpSize;
  /// Whether hardly any launch will take it.
  bool Rare = false;
};

struct VariantPlan {
  /// All blocks that the kernel may be launched with.
  BlockShape All;
  /// A launch takes the first of these that serves it, or else Rest.
  llvm::SmallVector<Choice, 2> Usual;
  Choice Rest;
};

VariantPlan planVariants(llvm::Function &Kernel, const TargetOptions &Options,
                         const VectorUnit &Unit);

/// Whether \p Kernel can tell the rows of a block apart by %tid.
bool readsRow(const llvm::Function &Kernel);

/// Makes the threads that only pad a row leave the function of \p Env at once.
void returnIfPadding(const Environment &Env);

} // namespace ptx2ir::cpu

#endif // PTX2IR_LIB_TARGET_CPU_VARIANTS_H
