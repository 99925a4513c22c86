//===- LaneBuilder.h - Moving words between lanes in fixed patterns -------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_MATRIX_LANEBUILDER_H
#define PTX2IR_LIB_TARGET_AMDGPU_MATRIX_LANEBUILDER_H

#include "../WaveBuilder.h"
#include "Layout.h"

namespace ptx2ir::amdgpu {

/// The registers of a matrix, as i32.
using Words = llvm::SmallVector<llvm::Value *, 8>;

/// A number for each lane of a warp, or for each of a wave.
using PerLane = llvm::SmallVector<unsigned, 64>;

PerLane tabulate(unsigned Lanes,
                 llvm::function_ref<unsigned(unsigned Lane)> Value);
/// Whether each bit of the lane's number flips fixed bits of its entry. The
/// builder takes only such tables.
bool isAffine(const PerLane &Table);

class LaneBuilder : public WaveBuilder {
public:
  using WaveBuilder::WaveBuilder;

  /// This lane's entry of \p Table.
  llvm::Value *perLane(const PerLane &Table);
  /// What \p V, an i32 or i64, is in the lane that \p Sources names.
  llvm::Value *readLanes(llvm::Value *V, const PerLane &Sources);
  /// \p Candidate of this lane's entry of \p Choices.
  llvm::Value *
  selectByLane(const PerLane &Choices,
               llvm::function_ref<llvm::Value *(unsigned)> Candidate);

  /// All the lanes of the layouts must run these together.
  Words toMachine(Words Ptx, const Relayout &Move);
  Words toPtx(const Words &Machine, const Relayout &Move);
  /// Gives the lanes that differ in \p LaneBit each other's words too. That bit
  /// becomes the highest of the word's number.
  Words share(Words Matrix, unsigned LaneBit);

private:
  /// A bit of the lane's number, and one of the word's.
  struct Swap {
    unsigned LaneBit, WordBit;
  };

  static llvm::SmallVector<Swap> planSwaps(Layout &From, const Layout &To);
  void swapBits(Words &Matrix, Swap S, unsigned Lanes);
  Words gather(const Words &Matrix, const Layout &From, const Layout &To);
  Words regroupHalves(const Words &Ptx, Relayout Move);
};

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_MATRIX_LANEBUILDER_H
