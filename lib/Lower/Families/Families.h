//===- Families.h - The lowering functions, by family of instructions -----===//

#ifndef PTX2IR_LIB_LOWER_FAMILIES_FAMILIES_H
#define PTX2IR_LIB_LOWER_FAMILIES_FAMILIES_H

#include "Emitter.h"

namespace ptx2ir::lower {

using Lowering = void (*)(Emitter &);
/// The lowering of an instruction, or null if it is not of this family.
using Family = Lowering (*)(const ptx::Instruction &);

Lowering findApprox(const ptx::Instruction &I);
Lowering findAsyncCopy(const ptx::Instruction &I);
Lowering findAtomic(const ptx::Instruction &I);
Lowering findBitwise(const ptx::Instruction &I);
Lowering findCluster(const ptx::Instruction &I);
Lowering findCollective(const ptx::Instruction &I);
Lowering findCompare(const ptx::Instruction &I);
Lowering findControl(const ptx::Instruction &I);
Lowering findConvert(const ptx::Instruction &I);
Lowering findFloat(const ptx::Instruction &I);
Lowering findImage(const ptx::Instruction &I);
Lowering findInteger(const ptx::Instruction &I);
Lowering findMbarrier(const ptx::Instruction &I);
Lowering findMatrixMove(const ptx::Instruction &I);
Lowering findMatrixProduct(const ptx::Instruction &I);
Lowering findMemory(const ptx::Instruction &I);
Lowering findMove(const ptx::Instruction &I);
Lowering findTensorCopy(const ptx::Instruction &I);
Lowering findTensorMemory(const ptx::Instruction &I);
Lowering findVideo(const ptx::Instruction &I);

/// These run even where their guard is false, so they must not branch or fault.
inline constexpr Family PureFamilies[] = {findMove,    findInteger, findFloat,
                                          findBitwise, findCompare, findConvert,
                                          findVideo,   findApprox};
inline constexpr Family FamiliesWithEffects[] = {
    findMemory,        findControl,    findCollective,   findAtomic,
    findAsyncCopy,     findMbarrier,   findCluster,      findMatrixMove,
    findMatrixProduct, findTensorCopy, findTensorMemory, findImage};

/// Keeps the instruction whole, as Lower/Natives.h describes.
void lowerNative(Emitter &E);

/// For a fence or a wait whose operations have all completed at once.
inline void lowerNothing(Emitter &E) {
  E.allow({Modifier::Sync, Modifier::Aligned});
}
/// An `mma` or `wmma.mma` in terms of shuffles.
void lowerShuffledMma(Emitter &E);

/// Whether ptxas itself works out the reciprocal for the approximate division
/// \p I.
bool invertsLiteral(const ptx::Instruction &I);
/// The two numbers that a fused product multiplies.
Lanes readFactors(Emitter &E);
/// An `add` or `sub` that takes in such a product unrounded.
void lowerFusedSum(Emitter &E);

// What one family borrows from another.

/// The integer comparison that the instruction names.
llvm::CmpInst::Predicate getIntegerPredicate(Emitter &E, bool IsSigned);
/// Combines \p P with operand \p Index by the instruction's Boolean operation,
/// if it has one.
Value *applyBoolOp(Emitter &E, Value *P, unsigned Index);
/// One lane of a `mul` or `fma` of \p X, for lowerLanes().
Value *createProduct(Emitter &E, llvm::ArrayRef<Value *> X);
/// The scope that the instruction names, which is the device by default.
llvm::SyncScope::ID getSyncScope(Emitter &E);
llvm::AtomicRMWInst::BinOp getIntegerOperation(Emitter &E, bool IsSigned);
/// The order that the instruction names, or \p Default.
llvm::AtomicOrdering getOrdering(Emitter &E, llvm::AtomicOrdering Default);
/// How many scales a row of A has, or 0.
unsigned getScaleCount(Emitter &E);
/// 4 or 6 if the instruction makes bytes of such elements, or else 0.
unsigned getPackedBits(Emitter &E);
/// The address at operand \p Index, in the cluster's shared memory.
Value *readClusterAddress(Emitter &E, unsigned Index);
/// Gives \p Emit the places of \p Pointers in each block of a multicast
/// \p Mask, or if that is absent, the pointers themselves.
void forEachReceiver(Emitter &E, const Operand &Mask,
                     llvm::ArrayRef<Value *> Pointers,
                     llvm::function_ref<void(llvm::ArrayRef<Value *>)> Emit);

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_FAMILIES_FAMILIES_H
