//===- Units.h - Products by WMMA and MFMA instructions -------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_MATRIX_UNITS_H
#define PTX2IR_LIB_TARGET_AMDGPU_MATRIX_UNITS_H

#include "LaneBuilder.h"

#include <array>
#include <optional>

namespace llvm {
class MCSubtargetInfo;
} // namespace llvm

namespace ptx2ir::amdgpu {

/// The kinds of matrix core, by the first chips to have them.
enum class Cores { Gfx90a, Gfx940, Gfx11, Gfx12 };

std::optional<Cores> findCores(const llvm::MCSubtargetInfo &Chip);

inline unsigned getWaveSize(Cores Kind) {
  return Kind < Cores::Gfx11 ? 64 : 32;
}

/// What may be true of the other warp in a wave of 64 lanes.
enum class OtherWarp {
  /// It runs the same instruction.
  Present,
  /// It may not exist, or have nothing left to do.
  Gone,
  /// It may stand elsewhere: see Apart.h.
  Waiting
};

struct Unit;

/// How a product is made of the machine's.
class UnitProduct {
public:
  UnitProduct(Cores Kind, ptx2ir_product Form, OtherWarp Other);

  const Relayout &layoutOf(Operand Which) const { return Layouts[Which]; }
  /// D, from the words of A, B and C. All are in the machine's layouts.
  Words emit(LaneBuilder &B, const std::array<Words, 3> &Operands) const;

private:
  Position all() const;
  llvm::Value *readFactor(LaneBuilder &B, Operand Which, const Words &Matrix,
                          Position Corner) const;
  llvm::Value *readSum(LaneBuilder &B, const Words &C, Position P) const;
  llvm::Value *callUnit(LaneBuilder &B, llvm::Value *First, llvm::Value *Second,
                        llvm::Value *Sums, Position Corner) const;
  llvm::Value *accumulate(LaneBuilder &B, Position Tile, const Words &WordsOfA,
                          const Words &WordsOfB, llvm::Value *Sums) const;
  llvm::Value *accumulateBiased(LaneBuilder &B, Position Tile, Words WordsOfA,
                                Words WordsOfB, llvm::Value *Sums) const;
  llvm::Value *emitTile(LaneBuilder &B, Position Tile,
                        const std::array<Words, 3> &Operands) const;

  Cores Kind;
  ptx2ir_product Form;
  const Unit &U;
  bool SparesInactiveLanes;
  std::array<Relayout, 4> Layouts;
  /// The bits of k that number the words of an instruction's factor, and those
  /// that number the instructions for a tile of sums.
  Bits InFactor, Steps;
};

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_MATRIX_UNITS_H
