//===- Hostcall.h - Asking HIP's runtime for a service --------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_DEVICE_HOSTCALL_H
#define PTX2IR_LIB_TARGET_AMDGPU_DEVICE_HOSTCALL_H

#include "Device.h"

namespace ptx2ir::device {

enum class Service : uint32_t { Printf = 2 };

/// One lane's part of a request.
struct Slot {
  uint64_t Words[8];
};

/// Sends the running lanes' requests together, waits until the host has served
/// them in the order of the lanes, and returns the first word of the answer.
uint64_t callHost(Service Wanted, const Slot &Request);

} // namespace ptx2ir::device

#endif // PTX2IR_LIB_TARGET_AMDGPU_DEVICE_HOSTCALL_H
