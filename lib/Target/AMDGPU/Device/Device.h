//===- Device.h - What the routines that run on the GPU share -------------===//
//
// The files of this folder are compiled to bitcode for no chip in particular,
// and linked into the modules that call them. Any lanes of a wave may do so.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_DEVICE_DEVICE_H
#define PTX2IR_LIB_TARGET_AMDGPU_DEVICE_DEVICE_H

#include <stdint.h>

#define GLOBAL __attribute__((address_space(1)))
#define CONSTANT __attribute__((address_space(4)))
#define PRIVATE __attribute__((address_space(5)))

/// Declares the name by which callDeviceRoutine() knows a function.
#define ROUTINE(Name) __asm__("ptx.device." Name)

namespace ptx2ir::device {

/// A field of the dispatch packet or of the hidden arguments.
template <typename T> T readField(const CONSTANT void *Base, unsigned Offset) {
  return *(const CONSTANT T *)((const CONSTANT char *)Base + Offset);
}

} // namespace ptx2ir::device

#endif // PTX2IR_LIB_TARGET_AMDGPU_DEVICE_DEVICE_H
