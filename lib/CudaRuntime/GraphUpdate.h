//===- GraphUpdate.h - What may change in an instantiated graph -----------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_GRAPHUPDATE_H
#define PTX2IR_LIB_CUDARUNTIME_GRAPHUPDATE_H

#include "Graph.h"

namespace ptx2ir::cuda {

/// Gives a node of an executable other parameters.
cudaError_t updateNode(Node &Own, Operation Work);

/// Gives each node of \p Own, which was instantiated with \p Flags, the
/// parameters of its match in \p From. Neither has a cycle. If this fails,
/// nothing has changed. \p Own must be sorted again afterwards.
cudaError_t updateGraph(Graph &Own, Graph &From, uint64_t Flags,
                        cudaGraphExecUpdateResultInfo &Info);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_GRAPHUPDATE_H
