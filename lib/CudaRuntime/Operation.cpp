//===- Operation.cpp - One piece of work, in a stream or in a graph -------===//

#include "Operation.h"
#include "Queue.h"

namespace ptx2ir::cuda {

static cudaError_t run(Empty) { return cudaSuccess; }

static cudaError_t run(const HostCall &Call) {
  global<Queue>().flushOutput();
  Call.Function(Call.Data);
  return cudaSuccess;
}

static cudaError_t run(const TaskBody &Body) { return Body(); }

cudaError_t runOperation(const Operation &Work) {
  return std::visit([](const auto &Kind) { return run(Kind); }, Work);
}

bool runsAfterFault(const Operation &Work) {
  return std::holds_alternative<Release>(Work);
}

} // namespace ptx2ir::cuda
