//===- DeviceRuntime.h - The calls that a kernel makes to CUDA ------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_DEVICERUNTIME_H
#define PTX2IR_LIB_CUDARUNTIME_DEVICERUNTIME_H

#include "Children.h"

#include <set>

namespace ptx2ir::cuda {

/// Serves one grid. Its streams, events and errors last as long as that does.
class DeviceRuntime : public ptx2ir_device_runtime {
public:
  DeviceRuntime(const KernelLaunch &Parent, Children &Launched);
  ~DeviceRuntime();

private:
  /// A block's place in the grid, and a thread's in that.
  using Caller = std::array<uint32_t, 4>;
  /// Has a function for each entry of DeviceCalls.def.
  friend class DeviceCalls;

  static int growHeap(ptx2ir_device_runtime *Self, int64_t Bytes);

  const KernelLaunch &Parent;
  Children &Launched;

  std::mutex Mutex;
  /// Only the errors that have not been taken yet.
  std::map<Caller, cudaError_t> LastErrors;
  std::set<const void *> Streams, Events;
  uintptr_t LastHandle = 0;
  size_t TailLaunches = 0;
  /// The launches whose parameters are being written, by the address of those.
  std::map<const void *, KernelLaunch> Prepared;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_DEVICERUNTIME_H
