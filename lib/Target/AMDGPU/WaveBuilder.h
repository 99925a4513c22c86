//===- WaveBuilder.h - A warp's operations in terms of its wave's ---------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_WAVEBUILDER_H
#define PTX2IR_LIB_TARGET_AMDGPU_WAVEBUILDER_H

#include "llvm/IR/IRBuilder.h"

namespace ptx2ir::amdgpu {

/// A wave of 64 lanes holds two warps, one in each half.
class WaveBuilder : public llvm::IRBuilder<> {
public:
  WaveBuilder(llvm::LLVMContext &Context, unsigned WaveSize)
      : IRBuilder(Context), WaveSize(WaveSize) {}

  unsigned waveSize() const { return WaveSize; }
  /// How many warps or waves of \p Lanes the block has. This calls primitives.
  llvm::Value *groupsInBlock(unsigned Lanes);

  llvm::Value *laneInWave();
  /// \p V as the first running lane of the wave has it.
  llvm::Value *readFirstLane(llvm::Value *V);
  /// The running lanes of the whole wave for which \p Predicate holds.
  llvm::Value *ballot(llvm::Value *Predicate);
  /// The bits of \p WaveMask that stand for this lane's warp.
  llvm::Value *warpPart(llvm::Value *WaveMask);
  /// \p V as \p Lane of this warp has it, or 0 if that lane is not running.
  llvm::Value *readInWarp(llvm::Value *V, llvm::Value *Lane);

  /// Takes the result so far, a member's value, and its bit in a member mask.
  using Combiner = llvm::function_ref<llvm::Value *(
      llvm::Value *SoFar, llvm::Value *Theirs, llvm::Value *Bit)>;
  /// Folds \p V over the running lanes in \p Members. This splits the block.
  llvm::Value *foldMembers(llvm::Value *Members, llvm::Value *V,
                           llvm::Value *Initial, Combiner Combine);

  /// Makes the lanes that come by different paths meet here. LLVM can't thread
  /// a jump past it, so all of those paths run before whatever follows.
  void reconverge();
  /// Traps if \p Condition holds. This splits the block.
  void trapIf(llvm::Value *Condition, llvm::StringRef Reason);

  // These three split the block, and so may the code that they are given.

  /// Emits code that runs only if \p Condition holds.
  void when(llvm::Value *Condition, const llvm::Twine &Name,
            llvm::function_ref<void()> Emit);
  /// Emits two sides, and returns the result of the one that runs. Both give
  /// null if there is none.
  llvm::Value *choose(llvm::Value *Condition, const llvm::Twine &Name,
                      llvm::function_ref<llvm::Value *()> Then,
                      llvm::function_ref<llvm::Value *()> Else);
  /// Emits a loop whose \p Body returns whether to repeat. The current block
  /// leads into it.
  void repeatWhile(const llvm::Twine &Name,
                   llvm::function_ref<llvm::Value *()> Body);

  /// Waits for the wave or the workgroup, and orders memory within it.
  void waveBarrier();
  void workgroupBarrier();

private:
  llvm::Value *firstLaneOfWarp();
  void fencedBarrier(llvm::Intrinsic::ID Barrier, llvm::StringRef Scope);

  unsigned WaveSize;
};

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_WAVEBUILDER_H
