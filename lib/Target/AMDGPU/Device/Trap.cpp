//===- Trap.cpp - A trap that seems to return -----------------------------===//

#include "Device.h"

namespace ptx2ir::device {

void trap() ROUTINE("trap");

[[gnu::cold, gnu::noinline]] void trap() {
  uint32_t Always = 1;
  __asm__("" : "+s"(Always));
  if (Always)
    __builtin_trap();
}

} // namespace ptx2ir::device
