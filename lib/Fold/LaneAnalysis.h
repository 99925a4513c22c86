//===- LaneAnalysis.h - Which values and branches differ between lanes ----===//

#ifndef PTX2IR_LIB_FOLD_LANEANALYSIS_H
#define PTX2IR_LIB_FOLD_LANEANALYSIS_H

#include "LaneShape.h"
#include "RegionTree.h"

#include "ptx2ir/Fold/Fold.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SmallPtrSet.h"

#include <map>

namespace ptx2ir::fold {

/// Finds the shape of every value in a thread function, and where the lanes
/// that a divergent branch parts meet again. The two depend on each other.
class LaneAnalysis {
public:
  /// There are \p Lanes lanes to a gang, and at most \p Gangs gangs. Of
  /// any further parameters, those that are not \p Varying are uniform.
  LaneAnalysis(llvm::Function &Thread, unsigned Lanes, unsigned Gangs,
               llvm::ArrayRef<const llvm::Value *> Varying = {});

  LaneAnalysis(llvm::Function &Thread, const FoldOptions &Options)
      : LaneAnalysis(Thread, Options.Lanes,
                     llvm::divideCeil(Options.MaxThreads, Options.Lanes)) {}

  unsigned lanes() const { return Lanes; }
  const RegionTree &regions() const { return Regions; }

  LaneShape shape(const llvm::Value *V) const;
  bool isUniform(const llvm::Value *V) const { return shape(V).isUniform(); }

  /// The shape that \p V is likely to have in most gangs.
  LaneShape likelyShape(const llvm::Value *V) const;

  /// Whether \p R may get only some of the lanes that entered its parent. For a
  /// Repeat, that makes the loop divergent.
  bool isPartial(const Region &R) const { return Partial[R.Position]; }
  /// Whether lanes may reach \p BB by different edges, or at different times.
  bool isJoin(const llvm::BasicBlock *BB) const { return Joins.contains(BB); }
  llvm::ArrayRef<llvm::BasicBlock *> divergentBranches() const {
    return DivergentBranches;
  }

  /// The lanes that a full gang sends from \p BB's only predecessor to it, if
  /// those are always the same or none, as for `tid < 4`.
  std::optional<llvm::APInt> findFixedLanes(const llvm::BasicBlock *BB) const;

  void print(const llvm::Function &Thread, llvm::raw_ostream &OS) const;

  /// The positions at which lanes wait, each with a label that is shared by
  /// those that have taken the same side.
  using Frontier = std::map<unsigned, const Region *>;
  using Visitor = llvm::function_ref<void(const Region &, const Region *Label,
                                          const Frontier &Others)>;
  /// Visits each region that runs while the lanes that \p Branch parted are
  /// still apart. Returns the joins that it finds.
  llvm::SmallVector<const llvm::BasicBlock *>
  walkDivergence(const llvm::BasicBlock *Branch, Visitor Visit) const;

private:
  void solve(llvm::Function &Thread);
  void update(llvm::Instruction &I);
  LaneShape computeLoad(const llvm::LoadInst &Load) const;
  LaneShape compute(const llvm::Instruction &I) const;
  LaneShape computePhi(const llvm::PHINode &Phi) const;
  LaneShape computeCall(const llvm::CallInst &Call) const;
  LaneShape uniform(const llvm::Value *V) const;
  void markDivergent(llvm::BasicBlock *Branch);

  unsigned Lanes;
  RegionTree Regions;
  llvm::DenseMap<const llvm::Value *, LaneShape> Shapes, LikelyShapes;
  /// Set while Shapes holds guesses, as though no branch diverged.
  bool Guessing = false;
  llvm::SmallPtrSet<const llvm::Value *, 32> Stale;
  llvm::BitVector Partial;
  llvm::SmallPtrSet<const llvm::BasicBlock *, 16> Joins;
  llvm::SmallVector<llvm::BasicBlock *> DivergentBranches;
};

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_LANEANALYSIS_H
