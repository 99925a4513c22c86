//===- Environment.h - What a function can learn of its thread ------------===//

#ifndef PTX2IR_LIB_TARGET_CPU_ENVIRONMENT_H
#define PTX2IR_LIB_TARGET_CPU_ENVIRONMENT_H

#include "../Flat/Windows.h"

#include "ptx2ir/Support/Dim3.h"

#include <array>

namespace ptx2ir::cpu {

using flat::HostVariable;
using flat::KernelLayout;
using flat::Layout;

/// The blocks that some code is compiled for.
struct BlockShape {
  /// 0 where any will do.
  std::array<uint32_t, 3> Extent = {};
  uint32_t WidthMultiple = 1, ThreadsMultiple = 1;
  uint32_t MaxThreads = MaxBlockThreads;
  /// If not 0, each row is padded to a multiple of this with threads that do
  /// nothing. Gangs then aren't warps.
  uint32_t Strip = 0;
  /// How many neighbouring threads are likely to be in one row, where it is not
  /// known.
  uint32_t LikelyRun = WarpSize;

  static BlockShape exactly(Dim3 Block);
  bool isExact() const { return !llvm::is_contained(Extent, 0U); }
  /// Such as "16x16x1", "32Nx1x1" or "any".
  std::string name() const;
};

/// Reads the runtime's structures (Runtime/abi.h) for one function. That either
/// takes a `ptx2ir_thread *` first, or is a thread function for Fold.
class Environment final : public flat::Windows {
public:
  Environment(llvm::Function &F, const Layout &Variables,
              const KernelLayout *Kernel = nullptr, BlockShape Shape = {},
              unsigned Lanes = 1)
      : Windows(F, Variables, Kernel), Shape(Shape), Lanes(Lanes) {}

  BlockShape Shape;
  /// More than 1 in a thread function for Fold.
  unsigned Lanes;

  bool isFolded() const { return Lanes > 1; }

  Value *block(Builder &B) const;
  /// A `ptx2ir_thread *` for a call that is about to be made.
  Value *thread(Builder &B) const;
  Value *field(Builder &B, llvm::Type *T, size_t Offset) const;
  Value *field32(Builder &B, size_t Offset, unsigned Index = 0) const;

  Value *threadIndex(Builder &B) const;
  Value *tid(Builder &B, unsigned Axis) const;
  Value *ntid(Builder &B, unsigned Axis) const;
  /// These count the threads that pad rows too.
  Value *threadCount(Builder &B) const;
  Value *isPadding(Builder &B) const;
  Value *clusterRank(Builder &B) const;
  /// As i64.
  Value *warpMemory(Builder &B) const;
  Value *dynamicSharedSize(Builder &B) const override;

private:
  Value *launchBase(Builder &B, unsigned Space) const override;
  Value *launchSize(Builder &B, unsigned Space) const override;
  Value *inOwnBlock(Builder &B, Value *Offset) const override;
  Value *inLastBlock(Builder &B, Value *Offset) const override;
  Value *slot(Builder &B) const;
  Value *stripsInRow(Builder &B, unsigned Strip) const;
  /// %tid.x, and the row's number in the block.
  std::pair<Value *, Value *> placeInStrips(Builder &B, unsigned Strip) const;
  Value *tidInStrips(Builder &B, unsigned Axis, unsigned Strip) const;
  Value *lookUpTid(Builder &B, unsigned Axis, Value *Index) const;
  Value *computeTid(Builder &B, unsigned Axis, Value *Index) const;
};

} // namespace ptx2ir::cpu

#endif // PTX2IR_LIB_TARGET_CPU_ENVIRONMENT_H
