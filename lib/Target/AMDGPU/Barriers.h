//===- Barriers.h - A block's sixteen barriers ----------------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_BARRIERS_H
#define PTX2IR_LIB_TARGET_AMDGPU_BARRIERS_H

namespace llvm {
class Instruction;
} // namespace llvm

namespace ptx2ir::amdgpu {

/// The operands of the primitives for barriers.
namespace BarrierOperand {
enum : unsigned { Id, Threads, Aligned, Predicate };
} // namespace BarrierOperand

/// Whether \p I is a barrier that a warp may pass before all others have come.
bool isPartialBarrier(const llvm::Instruction &I);

/// Whether lanes of one warp at the barriers \p A and \p B may be meant to
/// arrive together.
bool mayBeOneArrival(const llvm::Instruction &A, const llvm::Instruction &B);

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_BARRIERS_H
