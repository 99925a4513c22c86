//===- Liveness.h - Which instructions and registers of PTX matter --------===//

#ifndef PTX2IR_LIB_LOWER_LIVENESS_H
#define PTX2IR_LIB_LOWER_LIVENESS_H

#include "ptx2ir/Sema/Module.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Sequence.h"

namespace ptx2ir::lower {

using RegisterList = llvm::SmallVector<ptx::RegisterId, 8>;

RegisterList getWrittenRegisters(const ptx::Instruction &I);
/// A `ret` reads the results of \p F.
RegisterList getReadRegisters(const ptx::Instruction &I,
                              const ptx::Function &F);

/// The carry flag is not tracked, so what sets it counts as an effect.
bool onlyComputes(const ptx::Instruction &I);

/// An instruction is live if it does more than compute, or if a live one reads
/// its result.
class Liveness {
public:
  explicit Liveness(const ptx::Function &F);

  /// A block starts at a label that a branch names, and ends with a branch, a
  /// call or an exit.
  unsigned countBlocks() const { return Starts.size() - 1; }
  /// Indexes into Function::Body.
  auto getInstructions(unsigned Block) const {
    return llvm::seq(Starts[Block], Starts[Block + 1]);
  }

  bool isLive(unsigned Index) const { return Live[Index]; }
  bool isLiveAfter(unsigned Block, ptx::RegisterId Reg) const {
    return LiveOut.contains({Block, Reg});
  }
  bool hasOneWriter(ptx::RegisterId Reg) const {
    return Writers[Reg].size() == 1;
  }

private:
  void findBlocks();
  unsigned getBlock(unsigned Index) const;
  void markLive(unsigned Index);
  void markWriters(ptx::RegisterId Reg, unsigned Reader);

  const ptx::Function &F;
  /// Of each block, and then the end of the body.
  std::vector<unsigned> Starts;
  std::vector<llvm::SmallVector<unsigned, 2>> Predecessors;
  /// For each register, in order.
  std::vector<llvm::SmallVector<unsigned, 1>> Writers;
  llvm::BitVector Live;
  llvm::DenseSet<std::pair<unsigned, ptx::RegisterId>> LiveOut;
  llvm::SmallVector<unsigned> Worklist;
};

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_LIVENESS_H
