//===- Nodes.h - Adding, reading and changing nodes, for both APIs --------===//
//
// Each kind of node has four functions in each API. They differ only in how the
// program's parameters become an operation, or the reverse.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_NODES_H
#define PTX2IR_LIB_CUDARUNTIME_NODES_H

#include "Graph.h"

namespace ptx2ir::cuda {

/// Makes the work of a node of \p In. It replaces \p Work, which is what the
/// node has now, or Empty for a new one.
using Maker = std::function<cudaError_t(Graph &In, Operation &Work)>;

/// Makes a Maker of a function whose last parameter is its result.
template <typename Kind, typename Function> Maker maker(Function Make) {
  return
      [Make](Graph &, Operation &Work) { return Make(Work.emplace<Kind>()); };
}

/// The dependencies of a new node, as the program gives them.
struct NodeList {
  const cudaGraphNode_t *Nodes;
  size_t Count;
  const cudaGraphEdgeData *Data = nullptr;
};

cudaError_t addNode(cudaGraphNode_t *Result, cudaGraph_t In, NodeList After,
                    const Maker &Make);
cudaError_t setNode(cudaGraphNode_t Handle, const Maker &Make);
cudaError_t setExecutableNode(cudaGraphExec_t In, cudaGraphNode_t Original,
                              const Maker &Make);

/// Gives what \p Read makes of a node's work, if that is of the right kind.
template <typename Kind, typename T, typename Function>
cudaError_t readNode(cudaGraphNode_t Handle, T *Result, Function Read) {
  return Node::with(Handle, [&](Node &N) {
    const Kind *Work = N.as<Kind>();
    return Work ? give(Result, Read(*Work)) : cudaErrorInvalidValue;
  });
}

// The makers of each kind. They may keep the pointers that they are given.

Maker emptyMaker();
Maker refusal(cudaError_t Error);

/// A kernel node keeps its cluster, and stays cooperative if it was, since
/// those are attributes and not parameters.
Maker kernelMaker(const cudaKernelNodeParams *Parameters);

template <typename... Types> Maker copyMaker(Types... Arguments) {
  return maker<Copy>([=](Copy &C) { return makeCopy(Arguments..., C); });
}

Maker fillMaker(const cudaMemsetParams *Parameters);
Maker hostMaker(const cudaHostNodeParams *Parameters);
/// Embeds a copy of \p Child, or with \p Move, that graph itself.
Maker childMaker(cudaGraph_t Child, bool Move = false);
Maker recordMaker(cudaEvent_t Handle);
Maker waitMaker(cudaEvent_t Handle);
Maker allocationMaker(const cudaMemAllocNodeParams *Parameters);
Maker freeMaker(void *Start);

/// Chooses by the type in \p Parameters.
Maker anyMaker(const cudaGraphNodeParams *Parameters);
/// Fills in the parameters that are results of adding a node.
void giveResults(cudaGraphNode_t Added, cudaGraphNodeParams &Parameters);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_NODES_H
