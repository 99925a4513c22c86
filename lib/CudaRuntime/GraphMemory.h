//===- GraphMemory.h - The allocations of graphs --------------------------===//
//
// An allocation keeps its address for as long as any node names it. Its life,
// though, runs from a launch of its node to a free, as the host submits them.
// Its pages are the system's to take back in between.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_GRAPHMEMORY_H
#define PTX2IR_LIB_CUDARUNTIME_GRAPHMEMORY_H

#include "Graph.h"

#include <set>

namespace ptx2ir::cuda {

class GraphAllocation : public std::enable_shared_from_this<GraphAllocation> {
public:
  static cudaError_t make(const cudaMemAllocNodeParams &Parameters,
                          GraphAllocationRef &Result);
  static GraphAllocationRef find(const void *Start);

  explicit GraphAllocation(const cudaMemAllocNodeParams &Mapped);
  GraphAllocation(const GraphAllocation &) = delete;
  ~GraphAllocation();

  const cudaMemAllocNodeParams &parameters() const { return Parameters; }
  void *start() const { return Parameters.dptr; }

  void setHome(Graph &G) { Home = G.weak_from_this(); }
  /// It is freed either in its own graph or in others, and once in each.
  cudaError_t addFreeNode(Graph &G);

  // These need lockStreams().
  bool isLive() const { return IsLive; }
  /// Returns the task that ends its previous life.
  TaskRef begin();
  void end(TaskRef Free);

private:
  cudaMemAllocNodeParams Parameters;
  std::vector<cudaMemAccessDesc> Accesses;
  std::weak_ptr<Graph> Home;
  std::set<std::weak_ptr<Graph>, std::owner_less<>> FreedIn;
  bool IsLive = false;
  TaskRef LastFree;
};

/// Only the checks need this one.
cudaError_t run(const GraphAllocate &Allocate);
cudaError_t run(const GraphFree &Free);

/// cudaMallocAsync() in a stream that is capturing.
cudaError_t captureAllocation(const StreamRef &S, size_t Size, void **Result);
/// Frees \p Memory in the turn of \p S, or at once if that is null.
cudaError_t freeGraphAllocation(const GraphAllocationRef &Memory,
                                const StreamRef &S);

/// As on a GPU, memory that was freed counts until it is trimmed.
uint64_t graphMemoryFigure(cudaGraphMemAttributeType Attribute);
void resetGraphMemoryFigure(cudaGraphMemAttributeType Attribute);
void trimGraphMemory();

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_GRAPHMEMORY_H
