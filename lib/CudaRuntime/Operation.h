//===- Operation.h - One piece of work, in a stream or in a graph ---------===//
//
// Each kind is a value that was checked when it was made, and has a function
// run(), which does the work on the calling thread and returns its fault.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_OPERATION_H
#define PTX2IR_LIB_CUDARUNTIME_OPERATION_H

#include "Copy.h"
#include "Launch.h"
#include "Pool.h"

#include <functional>
#include <variant>

namespace ptx2ir::cuda {

/// Only marks a point.
struct Empty {};

struct HostCall {
  cudaHostFn_t Function;
  void *Data;
};

// clang-format off
using Operation = std::variant<
    Empty,
    KernelLaunch,
    Copy,
    Fill,
    Release,
    HostCall,
    std::function<cudaError_t()>>;
// clang-format on

cudaError_t runOperation(const Operation &Work);
/// Whether \p Work is still due once a kernel has faulted.
bool runsAfterFault(const Operation &Work);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_OPERATION_H
