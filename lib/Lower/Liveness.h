//===- Liveness.h - Which instructions and registers of PTX matter --------===//

#ifndef PTX2IR_LIB_LOWER_LIVENESS_H
#define PTX2IR_LIB_LOWER_LIVENESS_H

#include "ptx2ir/Sema/Walk.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"

namespace ptx2ir::lower {

/// The carry flag is not tracked, so what sets it counts as an effect.
bool onlyComputes(const ptx::Instruction &I);

/// An instruction is live if it does more than compute, or if a live one reads
/// its result.
class Liveness {
public:
  explicit Liveness(const ptx::Function &F);

  /// A call ends a block.
  const ptx::ControlFlowGraph &blocks() const { return Graph; }

  bool isLive(unsigned Index) const { return Live[Index]; }
  bool isLiveAfter(unsigned Block, ptx::RegisterId Reg) const {
    return LiveOut.contains({Block, Reg});
  }
  bool hasOneWriter(ptx::RegisterId Reg) const {
    return Writers[Reg].size() == 1;
  }

private:
  void markLive(unsigned Index);
  void markWriters(ptx::RegisterId Reg, unsigned Reader);

  ptx::ControlFlowGraph Graph;
  /// For each register, in order.
  std::vector<llvm::SmallVector<unsigned, 1>> Writers;
  llvm::BitVector Live;
  llvm::DenseSet<std::pair<unsigned, ptx::RegisterId>> LiveOut;
  llvm::SmallVector<unsigned> Worklist;
};

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_LIVENESS_H
