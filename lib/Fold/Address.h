//===- Address.h - What can be known of the lanes' addresses --------------===//

#ifndef PTX2IR_LIB_FOLD_ADDRESS_H
#define PTX2IR_LIB_FOLD_ADDRESS_H

#include "LaneAnalysis.h"

#include "ptx2ir/Fold/Fold.h"

namespace ptx2ir::fold {

/// Window + Index + Displacement. There may be no window; and a pointer that is
/// neither kind has no index.
struct Address {
  llvm::Value *Window = nullptr;
  llvm::Value *Index = nullptr;
  int64_t Displacement = 0;
};

/// Each \p I here is a load or a store.
Address getAddress(const llvm::Instruction &I, const LaneAnalysis &Analysis);
uint64_t sizeOf(const llvm::Instruction &I);

/// \p First, and the accesses after it that touch other fields of the same
/// records and can be moved next to it. \p IsFull says if all lanes are on.
llvm::SmallVector<llvm::Instruction *, 4>
findInterleaved(llvm::Instruction &First, const LaneAnalysis &Analysis,
                bool IsFull);

/// Whether \p I is an access whose lanes lie at known but long distances, as
/// they do in a local array whose address is taken.
bool isSparse(const llvm::Instruction &I, const LaneAnalysis &Analysis);
unsigned countSparse(const llvm::Function &F, const LaneAnalysis &Analysis);

/// Whether \p I is an access that is much cheaper with all lanes known to be
/// on.
bool prefersFullMask(const llvm::Instruction &I, const LaneAnalysis &Analysis,
                     const VectorUnit &Unit);

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_ADDRESS_H
