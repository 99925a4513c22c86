/*===- swizzle.h - Where a swizzled tile keeps its bytes ------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_SWIZZLE_H
#define PTX2IR_LIB_RUNTIME_SWIZZLE_H

#include <stdint.h>

/* Shared memory is lines of this many bytes. A swizzle permutes each line. */
enum { SWIZZLE_LINE = 128 };

/* Where the byte that would be at a shared `address` is. Pieces of `atom` bytes
   (16, 32 or 64) change places within each `span` (32, 64 or 128), by the
   number of their line. That depends on the address itself, and not on the
   offset in a tile. A span of one atom means no swizzle. */
static inline uint32_t swizzle(uint32_t address, uint32_t span, uint32_t atom) {
  return address ^ (address / SWIZZLE_LINE * atom & (span - atom));
}

#endif /* PTX2IR_LIB_RUNTIME_SWIZZLE_H */
