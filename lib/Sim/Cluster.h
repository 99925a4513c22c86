//===- Cluster.h - Blocks that run together and reach each other's memory -===//
//
// The blocks share one window of shared addresses, in which a block's rank is
// the top byte. A launch that names no cluster has clusters of one block.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_SIM_CLUSTER_H
#define PTX2IR_LIB_SIM_CLUSTER_H

#include "Block.h"
#include "Mbarrier.h"

namespace ptx2ir::sim {

class Cluster {
public:
  Cluster(Grid &Parent, uint64_t LinearIndex);
  Cluster(const Cluster &) = delete;

  /// In the order of their ranks.
  std::deque<Block> &blocks() { return Blocks; }
  llvm::ArrayRef<Warp *> warps() const { return Warps; }
  /// The block of \p Rank, for \p T to act on. If there is none, or it has
  /// exited, this faults and returns null.
  Block *findBlock(const Thread &T, uint64_t Rank);
  /// The ranks whose bits are set in a multicast's \p Mask.
  static llvm::SmallVector<unsigned> ranksIn(uint64_t Mask);

  bool hasFinished() const;
  /// Whether every thread that is left waits for another.
  bool isDeadlocked() const;
  void reportDeadlock();
  llvm::hash_code hashState() const;

  /// All of \p W that has not exited has reached a `barrier.cluster`.
  void reachBarrier(Warp &W);
  /// The barrier does not wait for a thread that has exited.
  void noteExit(const Thread &T);

  Grid &Parent;
  const Dim3 Index;
  CopiesInFlight Copies;
  ProductsInFlight Products;
  /// Those that are valid, by shared address.
  std::map<uint64_t, Mbarrier> Mbarriers;
  /// Each thread's waits that have failed since any of them last changed.
  llvm::DenseMap<const Thread *, unsigned> FailedWaits;

private:
  void startChecks(uint64_t LinearIndex);
  void arrive(Warp &W);
  void wait(Warp &W);
  void release(Warp &W);
  void completeIfReady();

  std::optional<check::Cluster> Checker;
  std::deque<Block> Blocks;
  std::vector<Warp *> Warps;

  /// The barrier's open phase, and the one in which each warp arrived, until it
  /// has waited for that.
  uint64_t BarrierPhase = 0;
  llvm::DenseMap<const Warp *, uint64_t> Arrivals;
  llvm::SmallVector<Warp *> Waiting;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_CLUSTER_H
