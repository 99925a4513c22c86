//===- Halves.h - Following registers back to where they were made --------===//
//
// Compilers take the registers of a fragment apart into 16-bit elements and put
// them together again, and LLVM then regroups their phis. So a fragment is
// known by where each half of each register comes from.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_MATRIX_HALVES_H
#define PTX2IR_LIB_TARGET_AMDGPU_MATRIX_HALVES_H

#include "llvm/IR/IRBuilder.h"

#include <vector>

namespace ptx2ir::amdgpu {

/// The 16 bits of a value from some bit on. An array counts as its elements in
/// a row, and a constant is an i16.
struct Half {
  llvm::Value *Whole;
  unsigned Bit;

  bool isZero() const;
  auto operator<=>(const Half &) const = default;
};

using Halves = std::vector<Half>;

/// Whether \p Ty is an integer or an array of words that halves make up.
bool isMadeOfHalves(llvm::Type *Ty);
/// The earliest value that is known to have the bits of \p H.
Half trace(Half H);
/// The same for all the halves of \p V, which are added to \p Into.
void traceAll(llvm::Value *V, Halves &Into);

/// A value of type \p Ty that has the bits of \p Parts.
llvm::Value *assemble(llvm::IRBuilderBase &B, llvm::ArrayRef<Half> Parts,
                      llvm::Type *Ty);
/// An i32 for each two of \p Parts.
llvm::SmallVector<llvm::Value *, 8> assembleWords(llvm::IRBuilderBase &B,
                                                  llvm::ArrayRef<Half> Parts);

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_MATRIX_HALVES_H
