//===- Executable.h - Instantiated graphs ---------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_EXECUTABLE_H
#define PTX2IR_LIB_CUDARUNTIME_EXECUTABLE_H

#include "Graph.h"

#include <set>

namespace ptx2ir::cuda {

/// A copy of a graph, whose nodes the program names by their originals. A
/// change to it leaves its earlier launches as they were.
class Executable {
public:
  /// If \p Source has a cycle, \p Culprit is set to a node that it holds up.
  static cudaError_t instantiate(Graph &Source, uint64_t Flags,
                                 cudaGraphExec_t *Result, Node *&Culprit);

  /// Runs the body of a function that is given \p Handle.
  static cudaError_t with(cudaGraphExec_t Handle,
                          const std::function<cudaError_t(Executable &)> &Body);

  uint64_t flags() const { return Flags; }
  cudaError_t launch(const StreamRef &S);

  /// Finds the copy of a node.
  cudaError_t find(cudaGraphNode_t Original, Node *&Result) const;
  cudaError_t change(Node &Own, Operation Work);
  /// Takes the parameters of all the nodes of \p From.
  cudaError_t update(Graph &From, cudaGraphExecUpdateResultInfo &Info);

private:
  void claim(Graph &Source);
  void summarize();

  uint64_t Flags = 0;
  GraphRef Own;
  NodeCopies Nodes;
  /// See Graph::Instance.
  std::shared_ptr<void> Claim;
  /// The second has only what it frees for other graphs.
  std::set<GraphAllocationRef> Allocated, Freed;
  /// The first and the last work of a launch. Either may be null.
  OperationRef SetDefaults, Finish;
  /// One launch follows another, whatever their streams.
  TaskRef LastLaunch;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_EXECUTABLE_H
