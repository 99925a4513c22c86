//===- Workarounds.h - Working round LLVM's wrong code --------------------===//
//
// Most of these faults are patterns that the code generator matches too
// eagerly. The user's compiler optimizes our IR again, and may make such a
// pattern where there was none, so each operation that could become part of one
// is hidden. test/Emulator/CodeGenFaultsTest.cpp shows when each can go.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_WORKAROUNDS_WORKAROUNDS_H
#define PTX2IR_LIB_TARGET_AMDGPU_WORKAROUNDS_WORKAROUNDS_H

#include "llvm/IR/Function.h"

namespace ptx2ir::amdgpu {

/// A copy of \p V that LLVM knows nothing about, and that is mostly free.
llvm::Value *hide(llvm::Value *V, llvm::Instruction &Before);
void hideOperand(llvm::Use &U);
/// Hides \p I from all its users, or from those that it may mislead.
void hideResult(llvm::Instruction &I, bool (*IsMisled)(llvm::User *) = nullptr);

/// \p Removals are subtarget features, as in "-a,-b".
void forgoFeatures(llvm::Function &F, llvm::StringRef Removals);

/// Gives each instruction to each rule, but not those that the rules add.
void applyRules(llvm::Function &F,
                llvm::ArrayRef<void (*)(llvm::Instruction &)> Rules);

void workRoundFloats(llvm::Function &F);
void workRoundIntegers(llvm::Function &F);
void workRoundScalars(llvm::Function &F);
void workRoundStructurizer(llvm::Function &F);
void workRoundOrdering(llvm::Function &F);
void workRoundLoops(llvm::Function &F);

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_WORKAROUNDS_WORKAROUNDS_H
