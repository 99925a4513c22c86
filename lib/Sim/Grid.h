//===- Grid.h - One launch: its blocks, and whether they make progress ----===//

#ifndef PTX2IR_LIB_SIM_GRID_H
#define PTX2IR_LIB_SIM_GRID_H

#include "DeviceState.h"

#include "ptx2ir/Sim/Device.h"

#include <chrono>
#include <list>
#include <random>

namespace ptx2ir::sim {

class Cluster;
class Thread;
class Watcher;

class Grid {
public:
  Grid(DeviceState &Dev, const Program &Code, const Launch &Config,
       const Options &Opts);
  ~Grid();

  /// Runs every block, and returns false after a fault or a finding.
  bool run();

  /// Reports a fault that ends the launch. Only the first is reported, and for
  /// that one this returns true.
  bool fault(llvm::SMLoc Loc, const llvm::Twine &Message,
             const Thread *By = nullptr);
  /// A launch that was told to stop counts as having faulted.
  bool hasFaulted() const { return Faulted; }
  /// Asks Options::ShouldStop if that is due, and returns hasFaulted().
  bool mustEnd() {
    if (Opts.ShouldStop && !Faulted)
      askIfDue();
    return Faulted;
  }
  /// Lets what the kernel has printed come before a message.
  void flushOutput() const;

  /// Something changed that another thread could be waiting for.
  void noteProgress() { ++Progress; }
  /// A warp gave up its turn with more to do.
  void noteYield() { Yielded = true; }
  /// Whether the last round made no progress.
  bool wasIdle() const { return Idle; }

  DeviceState &Dev;
  const Program &Code;
  const Launch &Config;
  const Options &Opts;
  /// The blocks in a cluster, and the clusters in the grid.
  const Dim3 ClusterExtent, Clusters;
  Segments Parameters{KernelParameterBase};
  /// Those of the kernel's parameters, by Variable::Id.
  std::vector<uint64_t> ParameterAddresses;
  /// The address of a cooperative launch's workspace, or else 0.
  uint64_t Workspace = 0;
  /// Warp instructions so far.
  uint64_t Executed = 0;
  /// Nanoseconds slept so far. The clocks read the sum of the two.
  uint64_t Slept = 0;
  /// Null if the options ask for no check and no report.
  std::unique_ptr<Watcher> Checks;

private:
  void passArguments();
  void addWorkspace();
  void askIfDue();
  uint64_t maxResidentClusters() const;
  void runAll();
  bool admit(uint64_t Count);
  void runRound(bool Preempt);
  bool repeatsItself();
  bool partWarps();

  std::list<Cluster> Resident;
  uint64_t NextCluster = 0;
  uint64_t Progress = 0;
  bool Yielded = false, Idle = false;
  bool Faulted = false;
  /// The states that the resident threads have been in since the last progress.
  std::set<size_t> Seen;
  std::mt19937_64 Random;
  /// Its size, and then the counter of `grid.sync()`.
  std::array<uint32_t, 32> WorkspaceWords = {};
  std::chrono::steady_clock::time_point AskedAt =
      std::chrono::steady_clock::now();
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_GRID_H
