//===- HostGuard.h - Catching host code that touches device memory --------===//
//
// Host code isn't instrumented, so the device's pages are protected. Where the
// CPU has protection keys, they are closed to every thread but those that do
// the device's work. Elsewhere they are closed to all, but only while no work
// runs.
//
// An access that is refused is reported. Then the pages are opened, so that the
// program can go on, until it next waits for the device or allocates.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHECKING_HOSTGUARD_H
#define PTX2IR_LIB_CUDARUNTIME_CHECKING_HOSTGUARD_H

#include <span>

namespace ptx2ir::cuda {

/// These widen \p Memory to whole pages, where host code must have no business.
void guardFromHost(std::span<char> Memory);
void stopGuarding(std::span<char> Memory);

/// Closes the pages if they have been opened, as far as that is possible.
void renewGuard();

/// While one of these lasts, this thread and those that it starts may use the
/// device's memory.
class DeviceAccess {
public:
  DeviceAccess();
  DeviceAccess(const DeviceAccess &) = delete;
  ~DeviceAccess();
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHECKING_HOSTGUARD_H
