//===- Launch.h - A launch of a kernel, as a value ------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_LAUNCH_H
#define PTX2IR_LIB_CUDARUNTIME_LAUNCH_H

#include "Kernels.h"

namespace ptx2ir::cuda {

struct KernelLaunch {
  /// What the caller named it by.
  const void *Handle = nullptr;
  KernelRef Function;
  Configuration Given;
  /// At the offsets in Function->parameters().
  std::vector<char> Parameters;
  /// Whose heap it uses.
  Context *In = nullptr;
  /// How many unfinished grids it is nested in.
  size_t Depth = 0;

  /// The rest is set by complete().
  const ptx2ir_kernel *Code = nullptr;
  dim3 Cluster;
  size_t StackBytes = 0;
};

/// The parameters are either each at one of \p Arguments, or all in the buffer
/// that \p Extra describes, as for cuLaunchKernel().
cudaError_t makeLaunch(const void *Handle, const Configuration &C,
                       void **Arguments, void **Extra, KernelLaunch &Result);

/// Whether \p K may be launched so.
cudaError_t checkLaunch(const Kernel &K, const Configuration &C);

/// Whether a GPU has the registers and the stack for it. A graph's launches are
/// asked this only as they become executable.
cudaError_t checkResources(const KernelLaunch &Launch);

/// Checks a launch that is new or has changed, and finds its code.
cudaError_t complete(KernelLaunch &Launch);

/// Runs the kernel, and all that it launches.
cudaError_t run(const KernelLaunch &Launch);
/// Runs the kernel alone, and gives its calls to \p Runtime.
cudaError_t runGrid(const KernelLaunch &Launch, ptx2ir_device_runtime &Runtime);

/// Makes a launch and puts it in \p Stream.
cudaError_t launch(const void *Handle, const Configuration &C,
                   cudaStream_t Stream, void **Arguments,
                   void **Extra = nullptr);
/// The same, with attributes.
cudaError_t launch(const void *Handle, const cudaLaunchConfig_t *Given,
                   void **Arguments, void **Extra = nullptr);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_LAUNCH_H
