//===- Block.h - A thread block: its shared memory and barriers -----------===//

#ifndef PTX2IR_LIB_SIM_BLOCK_H
#define PTX2IR_LIB_SIM_BLOCK_H

#include "Grid.h"
#include "TensorMemory.h"
#include "Warp.h"
#include "Watcher.h"

#include <deque>

namespace ptx2ir::sim {

class Block {
public:
  static constexpr unsigned BarrierCount = 16;
  /// What a warp awaits at the cluster's barrier, in place of a number.
  static constexpr unsigned ClusterBarrier = BarrierCount;
  /// The shared memory that is set aside for CUDA's libraries, in two halves.
  /// If the kernel asks where it is, it comes first.
  static constexpr unsigned ReservedBytes = 1024;

  Block(Cluster &Home, unsigned Rank);
  Block(const Block &) = delete;

  std::deque<Warp> &warps() { return Warps; }
  bool hasFinished() const;
  llvm::hash_code hashState() const;

  /// All of \p W that has not exited has reached barrier \p Id, which waits for
  /// \p Threads, or for the whole block if that is 0.
  void arrive(Warp &W, unsigned Id, unsigned Threads);
  /// Completes the barriers that only a warp that has now exited held up.
  void noteWarpExit();

  /// Such as "block (1,0,0)".
  std::string describe() const;

  /// Where its shared addresses start.
  uint64_t sharedBase() const { return uint64_t(Rank) << RankShift; }
  /// The rank of the block that a shared address points into.
  unsigned rankOf(uint64_t Address) const;

  Grid &Parent;
  Cluster &Home;
  const unsigned Rank;
  const Dim3 Index;
  Segments Shared;
  /// Those of the Shared variables, by Variable::Id.
  llvm::DenseMap<unsigned, uint64_t> SharedAddresses;
  uint64_t SharedBytes = 0;
  TensorMemory Tensor;
  /// Null unless the grid has checks.
  check::Block *Checker = nullptr;

private:
  struct Barrier {
    unsigned Threads = 0;
    /// The warps that have arrived, and the lanes of each that still wait.
    llvm::SmallVector<std::pair<Warp *, LaneMask>, 4> Arrivals;
  };

  void allocateShared();
  void completeIfReady(Barrier &B);

  std::deque<Warp> Warps;
  std::array<Barrier, BarrierCount> Barriers;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_BLOCK_H
