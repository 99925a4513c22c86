//===- NaNRules.h - Removing and expanding the NaN primitives -------------===//

#ifndef PTX2IR_TRANSFORMS_NANRULES_H
#define PTX2IR_TRANSFORMS_NANRULES_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Function;
class IRBuilderBase;
class Module;
class Value;
} // namespace llvm

namespace ptx2ir {

/// Removes each NaN rule in \p F whose effect no use can see, and moves others
/// out of loops. Returns whether anything changed.
bool pruneNaNRules(llvm::Function &F);

/// Primitive::CanonicalNaN and Primitive::PropagateNaN in plain IR. \p Sources
/// are the operands whose payloads may come through, by priority.
llvm::Value *expandCanonicalNaN(llvm::IRBuilderBase &B, llvm::Value *Result);
llvm::Value *expandPropagateNaN(llvm::IRBuilderBase &B, llvm::Value *Result,
                                llvm::ArrayRef<llvm::Value *> Sources);

/// Primitive::PropagateNaN on vectors, for the lanes of \p Mask. It stays a
/// call until deferNaNRules().
llvm::Value *createGangNaNRule(llvm::IRBuilderBase &B,
                               llvm::ArrayRef<llvm::Value *> Operands,
                               llvm::Value *Mask);

/// Replaces those with a few tests for NaNs, and with new functions that apply
/// the rules if there are any.
void deferNaNRules(llvm::Module &M);

/// Replaces each NaN rule in \p F with compares and selects. For targets.
void expandNaNRules(llvm::Function &F);

} // namespace ptx2ir

#endif // PTX2IR_TRANSFORMS_NANRULES_H
