//===- Grid.cpp - One launch: its blocks, and whether they make progress --===//
//
// In each round every resident warp has a turn. Clusters become resident in
// index order, normally one at a time. If no memory changes and the threads
// come back to a state that they were in before, they are waiting for lanes
// that they hold back, for a block that has not started, or else for ever.
//
//===----------------------------------------------------------------------===//

#include "Grid.h"

#include "Cluster.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// As many as a large GPU holds.
constexpr uint64_t MaxResidentThreads = 1 << 18;
/// A wait that counts its tries never repeats a state, so after this many
/// rounds of waiting another cluster starts in any case.
constexpr unsigned Patience = 64;
constexpr size_t MaxSeenStates = 4096;
constexpr std::chrono::milliseconds AskingPeriod(50);

Grid::Grid(DeviceState &Dev, const Program &Code, const Launch &Config,
           const Options &Opts)
    : Dev(Dev), Code(Code), Config(Config), Opts(Opts),
      ClusterExtent(Config.Cluster.value_or(Dim3())),
      Clusters{Config.Grid.X / ClusterExtent.X, Config.Grid.Y / ClusterExtent.Y,
               Config.Grid.Z / ClusterExtent.Z},
      Random(Opts.Seed) {
  assert(Clusters.volume() * ClusterExtent.volume() == Config.Grid.volume() &&
         "the caller checks that clusters fill the grid");
  passArguments();
  if (Config.IsCooperative)
    addWorkspace();
  if (Watcher::isWanted(Opts))
    Checks = std::make_unique<Watcher>(*this);
}

Grid::~Grid() {
  if (Workspace)
    Dev.Global.remove(Workspace);
}

void Grid::passArguments() {
  const Function &Kernel = Code.kernel();
  ParameterAddresses.resize(Kernel.Variables.size());
  for (auto [P, Bytes] : zip_equal(Kernel.Sig.Parameters, Config.Arguments)) {
    assert(Bytes.size() == P.Size && "the caller checks the arguments");
    uint64_t Address =
        *Parameters.add("'" + P.Name.str() + "'", P.Size, P.Align);
    copy(Bytes, Parameters.at(Address).begin());
    ParameterAddresses[P.Var->Id] = Address;
  }
}

void Grid::addWorkspace() {
  WorkspaceWords[0] = sizeof WorkspaceWords;
  Workspace = *Dev.Global.borrow(
      "the grid's workspace",
      {reinterpret_cast<uint8_t *>(&WorkspaceWords), sizeof WorkspaceWords},
      sizeof WorkspaceWords);
}

void Grid::askIfDue() {
  if (std::chrono::steady_clock::now() - AskedAt < AskingPeriod)
    return;
  Faulted = Opts.ShouldStop();
  AskedAt = std::chrono::steady_clock::now();
}

void Grid::flushOutput() const {
  for (raw_ostream *OS : {Opts.Output, Opts.Trace})
    if (OS)
      OS->flush();
}

bool Grid::fault(SMLoc Loc, const Twine &Message, const Thread *By) {
  if (Faulted)
    return false;
  Faulted = true;
  flushOutput();
  Dev.Diags.error(Loc, Message);
  if (Checks)
    Checks->noteFault(Message.str(), By);
  return true;
}

uint64_t Grid::maxResidentClusters() const {
  return MaxResidentThreads /
         (alignTo(Config.Block.volume(), WarpSize) * ClusterExtent.volume());
}

/// Starts up to \p Count more clusters, and returns whether it started any.
bool Grid::admit(uint64_t Count) {
  uint64_t Room = maxResidentClusters() - Resident.size();
  Count = std::min({Count, Room, Clusters.volume() - NextCluster});
  for (uint64_t I = 0; I != Count && !mustEnd(); ++I)
    Resident.emplace_back(*this, NextCluster++);
  return Count != 0;
}

void Grid::runRound(bool Preempt) {
  SmallVector<Warp *, 32> Warps;
  for (const Cluster &C : Resident)
    append_range(Warps, C.warps());
  if (Opts.Seed)
    llvm::shuffle(Warps.begin(), Warps.end(), Random);
  for (Warp *W : Warps)
    W->runTurn(Preempt ? 1 + Random() % 32 : UINT64_MAX);

  for (Cluster &C : Resident)
    if (C.isDeadlocked())
      C.reportDeadlock();
  Resident.remove_if([](const Cluster &C) { return C.hasFinished(); });
}

bool Grid::repeatsItself() {
  hash_code State = 0;
  for (const Cluster &C : Resident)
    State = hash_combine(State, C.hashState());
  if (Seen.size() == MaxSeenStates)
    Seen.clear();
  return !Seen.insert(State).second;
}

/// Returns whether any warp had lanes that were held back.
bool Grid::partWarps() {
  bool Any = false;
  for (const Cluster &C : Resident)
    for (Warp *W : C.warps())
      Any |= W->part();
  if (Any)
    Seen.clear();
  return Any;
}

void Grid::runAll() {
  uint64_t Wanted = Opts.Seed ? 2 + Random() % 3 : 1;
  unsigned Waits = 0;
  bool Suspicious = false;
  while (!Faulted) {
    if (Resident.size() < Wanted)
      admit(Wanted - Resident.size());
    if (Resident.empty())
      return;

    // A round shows a deadlock only if no turn in it was cut short.
    bool Preempt = Opts.Seed && !Suspicious;
    uint64_t Before = Progress;
    Yielded = false;
    runRound(Preempt);
    Idle = Progress == Before;
    Suspicious = Idle && (Suspicious || Yielded);
    if (!Idle)
      Seen.clear();

    if (Idle && Yielded && !Preempt && repeatsItself() && !partWarps() &&
        !admit(Resident.size()))
      Resident.front().reportDeadlock();
    else if (Yielded && ++Waits % Patience == 0)
      admit(1);
  }
}

bool Grid::run() {
  if (Config.IsCooperative && Clusters.volume() > maxResidentClusters())
    fault(Code.kernel().Loc,
          formatv("a cooperative grid has at most {0} blocks of this size",
                  maxResidentClusters() * ClusterExtent.volume()));
  runAll();
  Resident.clear();
  return (!Checks || Checks->finish()) && !Faulted;
}

} // namespace ptx2ir::sim
