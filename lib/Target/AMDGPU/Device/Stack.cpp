//===- Stack.cpp - A thread's stack, where its size has no bound ----------===//
//
// Frames grow up from the start of a thread's scratch memory. What `alloca`
// takes grows down from the end, whose last word says how far it has come.
//
//===----------------------------------------------------------------------===//

#include "Device.h"

namespace ptx2ir::device {

uint32_t startStack() ROUTINE("stack.start");
void checkStack() ROUTINE("stack.check");
uint32_t saveStack() ROUTINE("stack.save");
void restoreStack(uint32_t Saved) ROUTINE("stack.restore");
uint32_t allocate(uint64_t Bytes, uint32_t Alignment) ROUTINE("stack.allocate");

static uint32_t getLastWord() {
  constexpr unsigned PrivateSegmentSizeOffset = 24;
  uint32_t Size = readField<uint32_t>(__builtin_amdgcn_dispatch_ptr(),
                                      PrivateSegmentSizeOffset);
  return __builtin_align_down(Size, 4) - 4;
}

static PRIVATE uint32_t &getLowestTaken() {
  return *(PRIVATE uint32_t *)uintptr_t(getLastWord());
}

/// Returns a number that is never zero, which no compiler can tell.
uint32_t startStack() { return getLowestTaken() = getLastWord(); }

/// Traps if the caller's frame doesn't fit. A frame that has run over the last
/// word may have changed it.
[[gnu::noinline]] void checkStack() {
  // For the routines of this file, which go unchecked.
  constexpr uint32_t Headroom = 128;
  char AboveCaller;
  uint32_t End = uintptr_t((PRIVATE char *)&AboveCaller) + Headroom;
  if (End > getLastWord() || End > getLowestTaken()) {
    // As labelTraps() would write it.
    __asm__ volatile("\"trap %=: the stack has run out\": s_nop 0" :);
    __builtin_trap();
  }
}

uint32_t saveStack() { return getLowestTaken(); }

void restoreStack(uint32_t Saved) { getLowestTaken() = Saved; }

uint32_t allocate(uint64_t Bytes, uint32_t Alignment) {
  uint32_t Room = getLowestTaken();
  uint32_t Address = Bytes < Room ? (Room - Bytes) & -Alignment : 0;
  getLowestTaken() = Address;
  checkStack();
  return Address;
}

} // namespace ptx2ir::device
