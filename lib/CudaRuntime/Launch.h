//===- Launch.h - Launching kernels ---------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_LAUNCH_H
#define PTX2IR_LIB_CUDARUNTIME_LAUNCH_H

#include "Queue.h"

namespace ptx2ir::cuda {

/// Launches the kernel of a graph's node. Attributes such as the cluster aren't
/// among its parameters, so it keeps those of any launch that it has \p
/// Replaced.
cudaError_t launchNode(const cudaKernelNodeParams *P, const TaskBody &Replaced,
                       cudaStream_t Stream);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_LAUNCH_H
