//===- Fusion.h - Where ptxas fuses a multiply with an add ----------------===//

#ifndef PTX2IR_LOWER_FUSION_H
#define PTX2IR_LOWER_FUSION_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringRef.h"

namespace ptx2ir {

namespace ptx {
struct Function;
struct Instruction;
} // namespace ptx

/// The operand of an `add` or `sub` that is a product, before its rounding.
struct FusedOperand {
  const ptx::Instruction *Product;
  unsigned Index;
  /// By `neg` instructions on the way.
  bool IsNegated;
};

struct Fusions {
  /// Each is in the block of its product, which has no guard.
  llvm::MapVector<const ptx::Instruction *, FusedOperand> Sums;
  llvm::DenseSet<const ptx::Instruction *> Products;
  /// Products that ptxas may or may not fuse, each with why nobody knows.
  llvm::SmallVector<std::pair<const ptx::Instruction *, llvm::StringRef>>
      Unsettled;
};

Fusions findFusions(const ptx::Function &F);

} // namespace ptx2ir

#endif // PTX2IR_LOWER_FUSION_H
