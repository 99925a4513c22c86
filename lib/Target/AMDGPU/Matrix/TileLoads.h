//===- TileLoads.h - Loading fragments in the machine's layout ------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_MATRIX_TILELOADS_H
#define PTX2IR_LIB_TARGET_AMDGPU_MATRIX_TILELOADS_H

#include "Halves.h"
#include "LaneBuilder.h"

#include "ptx2ir/IR/MatrixHints.h"

namespace ptx2ir::amdgpu {

/// Takes the place of `ldmatrix` or `wmma.load`, and a change of layout after
/// it: each lane loads what it is to end up with.
class DirectLoad {
public:
  /// Fails unless each word of \p Fragment is a tile that has been loaded, with
  /// no change to memory between the loads.
  static std::optional<DirectLoad> plan(const Halves &Fragment,
                                        const Relayout &Move);

  /// The last of the loads, which all lanes of the layout must run together.
  llvm::CallInst *place() const { return Last; }
  Words emit(LaneBuilder &B) const;

private:
  struct Tile {
    /// An index into Calls.
    unsigned Call;
    TileLoad::Corner Corner;
  };
  /// Where each lane finds a word, or half of one.
  struct Access {
    PerLane Call, Line, Byte;
    /// A lane that has the operands which say where that line is.
    PerLane Informant;
  };

  bool findTiles(const Halves &Fragment);
  bool findPlace();
  Access locate(const Relayout &Move, unsigned Word, unsigned Part) const;
  llvm::Value *emitAddress(LaneBuilder &B, const Access &A) const;

  /// What the calls have in common.
  TileLoad Kind;
  llvm::SmallVector<llvm::CallInst *, 4> Calls;
  llvm::CallInst *Last = nullptr;
  /// By PTX's registers, and by the machine's.
  llvm::SmallVector<Tile, 8> Tiles;
  std::vector<Access> Accesses;
};

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_MATRIX_TILELOADS_H
