//===- GraphDot.h - Drawing a graph for Graphviz --------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_GRAPHDOT_H
#define PTX2IR_LIB_CUDARUNTIME_GRAPHDOT_H

#include "Graph.h"

#include <ostream>

namespace ptx2ir::cuda {

/// \p Flags are those of cudaGraphDebugDotPrint().
void printDot(const Graph &G, unsigned Flags, std::ostream &Out);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_GRAPHDOT_H
