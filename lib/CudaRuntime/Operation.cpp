//===- Operation.cpp - One piece of work, in a stream or in a graph -------===//

#include "Checking/CheckedTask.h"
#include "Checking/Libraries.h"
#include "GraphMemory.h"
#include "Schedule.h"

namespace ptx2ir::cuda {

template <typename Kind, typename... Kinds>
constexpr bool IsOneOf = (std::is_same_v<Kind, Kinds> || ...);

/// schedule() has done all that these ask for.
template <typename Kind>
  requires IsOneOf<Kind, Empty, EventRecord, EventWait, ChildGraph>
static cudaError_t run(const Kind &) {
  return cudaSuccess;
}

static void prepareForHostCode() {
  global<Queue>().flushOutput();
  signalHost();
  renewGuard();
}

static cudaError_t run(const HostCall &Call) {
  std::optional<CheckedTask> Checked;
  if (const char *Name = findLibraryCall(Call.Function))
    Checked.emplace(Name);
  else
    prepareForHostCode();
  Call.Function(Call.Data);
  return cudaSuccess;
}

static cudaError_t run(const StreamCallback &Callback) {
  prepareForHostCode();
  Callback.Function(global<Queue>().fault());
  return cudaSuccess;
}

cudaError_t runOperation(const Operation &Work) {
  return std::visit([](const auto &Kind) { return run(Kind); }, Work);
}

bool runsAfterFault(const Operation &Work) {
  const auto *Call = std::get_if<HostCall>(&Work);
  return Call ? Call->RunsAfterFault
              : std::holds_alternative<StreamCallback>(Work) ||
                    std::holds_alternative<Release>(Work);
}

namespace {
struct NodeType {
#define TYPE(Kind, Name)                                                       \
  auto operator()(const Kind &) { return CU_GRAPH_NODE_TYPE_##Name; }
  TYPE(Empty, EMPTY)
  TYPE(KernelLaunch, KERNEL)
  TYPE(Copy, MEMCPY)
  TYPE(Fill, MEMSET)
  TYPE(Acquire, MEM_ALLOC)
  TYPE(Release, MEM_FREE)
  TYPE(HostCall, HOST)
  TYPE(StreamCallback, HOST)
  TYPE(ValueAccesses, BATCH_MEM_OP)
  TYPE(EventRecord, EVENT_RECORD)
  TYPE(EventWait, WAIT_EVENT)
  TYPE(GraphAllocate, MEM_ALLOC)
  TYPE(GraphFree, MEM_FREE)
  TYPE(ChildGraph, GRAPH)
  TYPE(Conditional, CONDITIONAL)
#undef TYPE
};
} // namespace

CUgraphNodeType nodeTypeOf(const Operation &Work) {
  return std::visit(NodeType(), Work);
}

} // namespace ptx2ir::cuda
