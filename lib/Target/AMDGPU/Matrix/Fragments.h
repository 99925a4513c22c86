//===- Fragments.h - Matrices in the machine's layout ---------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_MATRIX_FRAGMENTS_H
#define PTX2IR_LIB_TARGET_AMDGPU_MATRIX_FRAGMENTS_H

#include "Presence.h"
#include "TileLoads.h"

#include "llvm/Analysis/LoopInfo.h"

#include <map>
#include <set>

namespace ptx2ir::amdgpu {

/// Gives the registers of a PTX fragment in the machine's layout, if it can
/// with no exchange between lanes: a product's result is at hand, a load can be
/// done afresh, and a phi of such can be a phi in that layout.
class Fragments {
public:
  /// \p Warps and \p Waves are the same if a wave is one warp.
  Fragments(LaneBuilder &B, const llvm::LoopInfo &Loops, const Presence &Warps,
            const Presence &Waves)
      : B(B), Loops(Loops), Warps(Warps), Waves(Waves) {}

  struct Fragment {
    Halves Parts;
    Relayout Move;

    auto operator<=>(const Fragment &) const = default;
  };

  /// All results must be announced before anything is fetched, and each must be
  /// defined before the products that it dominates fetch their operands.
  void announce(const Fragment &Result);
  void define(const Fragment &Result, Words Machine);
  /// For use at the builder's place, by all the lanes of the layout together.
  Words fetch(const Fragment &F);
  /// Completes the phis, and lets sums leave each loop in the machine's layout.
  void finish();

private:
  using Entry = std::map<Fragment, Words>::value_type;
  /// What a web of phis is made from, besides zeros.
  enum Source { Results = 1, Loads = 2, Others = 4 };

  const Presence &presenceFor(const Fragment &F) const;
  std::optional<DirectLoad> planLoad(const Fragment &F) const;
  bool arriveTogether(llvm::BasicBlock *Join, const Fragment &F) const;
  llvm::BasicBlock *findJoin(const Fragment &F, llvm::BasicBlock *User) const;
  unsigned survey(const Fragment &F, llvm::BasicBlock *User,
                  std::set<Fragment> &Seen) const;
  Words createPhis(const Fragment &F, llvm::BasicBlock *Join, bool IsComplete);
  Words fetchAsItIs(const Fragment &F);
  Words exchange(const Fragment &F);
  void offer(const Entry &E);
  void convertOnExit(const llvm::Loop &L, llvm::BasicBlock *Exit);

  LaneBuilder &B;
  const llvm::LoopInfo &Loops;
  const Presence &Warps, &Waves;
  std::map<Fragment, Words> Known;
  std::set<Fragment> Announced;
  llvm::SmallVector<const Entry *> EmptyPhis;
  /// The halves that can be had from a known fragment, and their places in it.
  std::map<Half, std::pair<const Entry *, unsigned>> Offers;
};

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_MATRIX_FRAGMENTS_H
