//===- Block.h - The checks of running blocks -----------------------------===//
//
// Two accesses race unless one happens before the other, so a race is found
// whichever way the schedule went. A block counts time in steps, one for each
// release by any of its threads. What a thread knows of others is then a time
// for its block, a time for its warp, and a Clock for all the rest. Most
// kernels need only the first two.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_CHECK_BLOCK_H
#define PTX2IR_CHECK_BLOCK_H

#include "ptx2ir/Check/Launch.h"
#include "ptx2ir/Runtime/abi.h"

namespace ptx2ir::check {

class Cluster;

/// The part of a shared address that is not its block's rank.
constexpr uint32_t OffsetMask = (1 << PTX2IR_RANK_SHIFT) - 1;

/// How a copy is waited for.
enum class GroupKind : uint8_t { Plain, Bulk };

/// A thread is named by its linear index. Each access is announced just before
/// it is made, and is within bounds. \p Memory is where its bytes now are, and
/// \p Stored has those that it will store, or is null if they aren't known.
class Block {
public:
  Block(Cluster &Parent, uint32_t SharedBytes);

  void accessShared(unsigned Thread, Access A, uint32_t Address,
                    const void *Memory, const void *Stored);
  void accessGlobal(unsigned Thread, Access A, Region &In, uint64_t Address,
                    const void *Memory, const void *Stored);
  /// These shared bytes have a value from the start.
  void markWritten(uint32_t Address, uint32_t Size);
  void fence(unsigned Thread, Scope Within);

  /// The thread has come to a barrier's instruction, of the block or cluster.
  void reachBarrier(unsigned Thread, uint32_t Site, bool IsAligned);
  /// All of the warp's threads that have not exited have come to it.
  void arrive(unsigned Warp, unsigned Barrier);
  /// It lets go of the \p Waiting warps, a bit for each. One that counts its
  /// threads has not waited for any warp to exit.
  void completeBarrier(unsigned Barrier, uint32_t Waiting,
                       bool HasCount = false);
  void arriveAtCluster(unsigned Warp);
  /// The warp's wait at the cluster's barrier is over.
  void leaveClusterBarrier(unsigned Warp);
  /// \p Members have met at `bar.warp.sync`, or have exited.
  void syncWarp(unsigned Warp, uint32_t Members);
  /// The same at another collective. That orders the lanes' reads and what they
  /// have heard of, but the writes only of those that have exited.
  void meet(unsigned Warp, uint32_t Members);
  /// These lanes have exited. That comes before what it releases.
  void exit(unsigned Warp, uint32_t Lanes);
  /// The thread has come to a collective. If it isn't in its own member mask,
  /// this reports that and returns false.
  bool checkMembers(unsigned Thread, uint32_t Site, uint32_t Members);
  /// A `wgmma.wait_group` hears the commits of all four warps.
  void commitProducts(unsigned Warp);
  void waitForProducts(unsigned Warp);

  /// An mbarrier's word is also accessed as any other: `init` is a weak write,
  /// and the rest are strong. \p Parity is that of the phase before the call.
  void initMbarrier(uint32_t Address);
  void arriveAtMbarrier(unsigned Thread, uint32_t Address, bool Parity);
  /// A wait has found that its phase is over.
  void passMbarrier(unsigned Thread, uint32_t Address, bool Parity);

  /// The shared side of a copy in the thread's open group. It is ordered before
  /// nothing until that is waited for. The global side is an ordinary access.
  void copyInGroup(unsigned Thread, GroupKind Kind, Access A, uint32_t Address);
  void commitGroup(unsigned Thread, GroupKind Kind);
  void waitForGroups(unsigned Thread, GroupKind Kind, unsigned Pending);
  /// `cp.async.mbarrier.arrive`.
  void trackCopies(unsigned Thread, uint32_t Mbarrier, bool Parity);
  /// The shared side of a copy that completes on an mbarrier.
  void copyForMbarrier(unsigned Thread, Access A, uint32_t Address,
                       uint32_t Mbarrier, bool Parity);

  /// Whether threads have stored one value to a shared word since they all met.
  /// It then matters which of them reads it.
  bool hasEchoes() const { return !Echoes.empty(); }

  Actor actor(unsigned Thread, uint32_t Site) const {
    return findActor(Run.Work, Number, Thread, Site);
  }

private:
  friend class Cluster;
  friend class RaceJudge;

  /// After the threads come their copies of each GroupKind, and the copies for
  /// each mbarrier. A Clock also has an entry for each warp, for its reads
  /// alone, and for the block.
  enum Agents : unsigned {
    FirstGroup = MaxBlockThreads,
    FirstSignal = 3 * MaxBlockThreads,
    FirstWarp = Record::WholeTask + 1,
    FirstReader = FirstWarp + MaxBlockThreads / WarpSize,
    WholeBlock = FirstReader + MaxBlockThreads / WarpSize
  };
  static uint64_t key(uint32_t Block, unsigned Agent) {
    return uint64_t(Block) << 32 | Agent;
  }

  struct Groups {
    /// Copies from before one time count as the thread's own act at another.
    struct Landing {
      uint32_t Before, At;
    };
    std::optional<uint32_t> landingOf(uint32_t Time) const;

    llvm::SmallVector<uint32_t, 0> Commits;
    llvm::SmallVector<Landing, 0> Landings;
  };
  struct ThreadState {
    Clock Known;
    /// What its next fence will acquire.
    Clock Observed;
    /// What its strong writes release, to its block, its cluster and the rest.
    Clock Fenced[3];
    /// The last word that has had those since the fence.
    std::optional<uint64_t> ReleasedTo;
    Groups Copies[2];
  };
  struct WarpState {
    /// Its lanes know all that they did before this time.
    uint32_t Floor = 0;
    /// The same for their reads.
    uint32_t ReadFloor = 0;
    uint32_t Live = 0;
    /// The lanes that have made a fence since they last met another thread.
    uint32_t Fencers = 0;
    /// The first lane that has come to a barrier since the warp last arrived.
    uint32_t Site = 0;
    uint16_t Thread = 0;
    bool IsAtBarrier = false, IsAligned = false;
  };
  /// The lanes of a warp that have stored to a word what another thread has,
  /// and when the first did.
  struct Echo {
    uint32_t Lanes, Time;
  };
  /// A collective that a thread has come to, in the block of that number.
  struct Collective {
    uint32_t Block = 0, Site, Members;
  };
  struct Barrier {
    /// Each warp that has arrived, and when.
    llvm::SmallVector<std::pair<unsigned, uint32_t>, 0> Arrivals;
    Channel Heard;
  };

  void start(uint32_t NewNumber);
  uint32_t step() { return Now += Now != Record::MaxTime; }
  /// Once a block's time has run out, whatever it does seems long past.
  uint32_t time() const { return std::min(Now, Record::MaxTime - 1); }
  ThreadState &change(unsigned Thread) {
    HasThreadState = true;
    return Threads[Thread];
  }
  llvm::MutableArrayRef<ThreadState> lanesOf(unsigned Warp);

  /// Adds to \p To what the threads have heard of; and what they have done too.
  void relay(llvm::ArrayRef<ThreadState> From, Channel &To) const;
  void signal(unsigned Thread, Channel &To);
  void signalAsWarp(unsigned Warp, Channel &To);
  void hear(unsigned Thread, const Clock &News);
  void hearAsWarp(unsigned Warp, const Clock &News, uint32_t Lanes = ~0U);
  void passOn(unsigned Warp, uint32_t From, uint32_t To);
  void pool(unsigned Warp, uint32_t Lanes);
  void shareFences(unsigned Warp, uint32_t Lanes = ~0U);
  void compareMasks(unsigned Warp, uint32_t Members);
  Clock snapshot(unsigned Thread, Scope For);
  uint32_t domainOf(Scope S) const;
  void synchronize(unsigned Thread, Access A, uint64_t Address,
                   SignalTable &Signals);
  void useGridBarrier(unsigned Thread, Access A, const void *Memory);

  void touchShared(unsigned Thread, unsigned Agent, Access A, uint32_t Address,
                   const void *Memory, const void *Stored);
  void reportEarlyVisit(unsigned Thread, Access A, uint32_t Address);
  void reportUnwritten(unsigned Thread, Access A, Region *In, uint64_t Address);
  std::string describe(Access A, const Region *In, uint64_t Address) const;
  unsigned threadOf(unsigned Agent) const;

  Cluster &Parent;
  Launch &Run;
  const bool ChecksRaces, NotesWrites;
  const uint32_t SharedBytes;
  Shadow Shared;

  uint32_t Number = 0;
  /// All its threads know all that was done before Floor.
  uint32_t Now = 0, Floor = 0;
  /// A bit for each warp that has not exited.
  uint32_t LiveWarps = 0;
  /// Whether a strong load has seen the store of another block.
  bool HasSeenFlag = false;
  /// Whether any of Threads differs from a new one.
  bool HasThreadState = false;
  std::vector<ThreadState> Threads;
  llvm::SmallVector<WarpState, 0> Warps;
  llvm::SmallVector<Barrier, 0> Barriers;
  /// The latest of each thread, if masks are checked.
  std::vector<Collective> Collectives;
  llvm::SmallVector<Channel, 0> Products;
  /// From FirstSignal on: the mbarrier, and the last thread to copy for it.
  llvm::SmallVector<std::pair<uint32_t, unsigned>, 0> Signalled;
  /// By the warp and the shared word's address, since Floor.
  llvm::DenseMap<std::pair<unsigned, uint32_t>, Echo> Echoes;
  /// The latest joins that hear() made. A thread may pass several waits in one
  /// turn, and the next then passes the same.
  struct Join {
    Clock Old, News, Result;
  };
  std::array<Join, 16> Joins;
  unsigned JoinCount = 0;
};

/// Blocks that share their shared memory. In a launch that has no clusters, it
/// is one block. An object may serve one cluster after another.
class Cluster {
public:
  /// Each block has \p SharedBytes of addresses, from its rank times 2^24.
  Cluster(Launch &Run, uint32_t SharedBytes);
  Cluster(const Cluster &) = delete;

  /// Makes it the launch's \p Index th, counting along x first.
  void start(uint64_t Index);
  Block &operator[](unsigned Rank) { return *Blocks[Rank]; }

  /// A phase of the cluster's barrier has ended.
  void completeBarrier() { Barrier.Completed = Barrier.Open.Known; }

private:
  friend class Block;
  friend class RaceJudge;

  bool hasBlock(uint32_t Number) const { return Number - First < Size; }
  Phases &mbarrierAt(uint32_t Address, bool Parity) {
    return Mbarriers[Address].at(Parity);
  }

  Launch &Run;
  const uint32_t Size;
  uint32_t First = 0;
  llvm::SmallVector<std::unique_ptr<Block>, 1> Blocks;
  Phases Barrier;
  llvm::DenseMap<uint32_t, Phases> Mbarriers;
  SignalTable Signals;
  /// What threads had fenced for the device when they met others. Any of those
  /// may then send the flag.
  Clock Fenced;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_BLOCK_H
