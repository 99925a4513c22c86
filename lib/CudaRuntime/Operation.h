//===- Operation.h - One piece of work, in a stream or in a graph ---------===//
//
// Each kind is a value that was checked when it was made. It has a function
// run(), which does the work on the calling thread and returns its fault,
// unless all that it does is to order other work.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_OPERATION_H
#define PTX2IR_LIB_CUDARUNTIME_OPERATION_H

#include "Copy.h"
#include "Launch.h"
#include "Pool.h"
#include "ValueAccesses.h"

#include <variant>

namespace ptx2ir::cuda {

class Event;
class Graph;
class GraphAllocation;
using EventRef = std::shared_ptr<Event>;
using GraphRef = std::shared_ptr<Graph>;
using GraphAllocationRef = std::shared_ptr<GraphAllocation>;

struct Empty {};

struct HostCall {
  cudaHostFn_t Function;
  void *Data;
  bool RunsAfterFault = false;
};

/// Unlike a host call, it is told of a fault, and can't be in a graph.
struct StreamCallback {
  std::function<void(cudaError_t Fault)> Function;
};

struct EventRecord {
  EventRef Of;
};

struct EventWait {
  EventRef Of;
};

struct GraphAllocate {
  GraphAllocationRef Memory;
};

struct GraphFree {
  GraphAllocationRef Memory;
};

struct ChildGraph {
  GraphRef Body;
};

/// What a conditional node tests.
struct Condition {
  /// Kernels set the value by storing there.
  cudaGraphConditionalHandle handle() const {
    return reinterpret_cast<cudaGraphConditionalHandle>(&Value);
  }

  std::atomic<uint32_t> Value;
  /// What each launch starts with.
  std::optional<uint32_t> Default;
};

struct Conditional {
  /// Numbered as in CUDA.
  enum Forms { If, While, Switch };

  std::shared_ptr<Condition> On;
  Forms Form;
  std::vector<GraphRef> Bodies;
  /// The array that the program is lent.
  std::vector<cudaGraph_t> BodyHandles;
};

// clang-format off
using Operation = std::variant<
    Empty,
    KernelLaunch,
    Copy,
    Fill,
    Acquire,
    Release,
    HostCall,
    StreamCallback,
    ValueAccesses,
    EventRecord,
    EventWait,
    GraphAllocate,
    GraphFree,
    ChildGraph,
    Conditional>;
// clang-format on

/// A node, its copies and their launches all share one operation.
using OperationRef = std::shared_ptr<const Operation>;

inline OperationRef share(Operation Work) {
  return std::make_shared<const Operation>(std::move(Work));
}

cudaError_t runOperation(const Operation &Work);
/// Whether \p Work is still due once a kernel has faulted.
bool runsAfterFault(const Operation &Work);

/// The driver's enumeration, as it has a type more than the runtime's.
CUgraphNodeType nodeTypeOf(const Operation &Work);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_OPERATION_H
