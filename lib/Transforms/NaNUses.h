//===- NaNUses.h - What the passes over NaN rules share -------------------===//

#ifndef PTX2IR_LIB_TRANSFORMS_NANUSES_H
#define PTX2IR_LIB_TRANSFORMS_NANUSES_H

#include "llvm/IR/IRBuilder.h"

namespace ptx2ir {

/// Whether the user of \p U treats all NaNs alike there.
bool isBlindToNaNs(const llvm::Use &U);

/// Whether the user of \p U gives no more of it than a copy, perhaps with
/// another sign.
bool passesNaNsOn(const llvm::Use &U);

/// Whether \p I writes memory, or reads it in a way that can't be repeated.
bool mayChangeMemory(const llvm::Instruction &I);

/// A call that createGangNaNRule() made.
struct GangNaNRule : llvm::CallInst {
  static bool classof(const llvm::Value *V);

  llvm::Value *result() const { return getArgOperand(0); }
  llvm::Value *mask() const { return getArgOperand(arg_size() - 1); }
  /// Leaves the result as the machine computed it.
  void drop() {
    replaceAllUsesWith(result());
    eraseFromParent();
  }
};

/// A vector of doubles, and the lanes of it that count.
struct MaskedValue {
  llvm::Value *Doubles, *Mask;
};

/// Ends the block of \p B with a branch to \p Rare if a lane of \p Tested is a
/// NaN, and to \p Usual if none is.
void branchOnNaNs(llvm::IRBuilderBase &B, llvm::ArrayRef<MaskedValue> Tested,
                  llvm::BasicBlock *Rare, llvm::BasicBlock *Usual);

/// Drops the gang's rules from each loop that can be run a second time, and
/// does so with the rules if a NaN comes out.
void repeatLoopsOnNaNs(llvm::Function &F);

} // namespace ptx2ir

#endif // PTX2IR_LIB_TRANSFORMS_NANUSES_H
