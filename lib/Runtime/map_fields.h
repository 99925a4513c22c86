/*===- map_fields.h - A tensor map's bytes, and the rules for its fields --===*/

#ifndef PTX2IR_LIB_RUNTIME_MAP_FIELDS_H
#define PTX2IR_LIB_RUNTIME_MAP_FIELDS_H

#include "ptx2ir/Runtime/tensors.h"

#include <stdbool.h>

typedef ptx2ir_tensor_map_config map_config;

/* Rows are made of chunks of this many bytes, which are also aligned so. */
enum { CHUNK = 16 };

static inline bool is_padded(ptx2ir_tensor_type type) {
  return type == PTX2IR_TENSOR_B4_PADDED || type == PTX2IR_TENSOR_B6_PADDED;
}

/* The widest row that a swizzle takes, in bytes. */
static inline uint32_t swizzle_span(ptx2ir_swizzle swizzle) {
  if (swizzle == PTX2IR_SWIZZLE_96B)
    return 96;
  return swizzle < PTX2IR_SWIZZLE_128B ? CHUNK << swizzle : 128;
}

/* The dimensions of an im2col map that have corners: W, H and D, or fewer. */
static inline unsigned corner_count(const map_config *c) {
  return c->kind == PTX2IR_MAP_IM2COL_WIDE ? 1 : c->rank - 2;
}

/* The bits of each corner, and of each offset in an instruction. */
static inline unsigned corner_bits(const map_config *c) {
  return ptx2ir_map_lower_corner.width / corner_count(c);
}

/* The dimension that is W. An interleave puts the channels after D. */
static inline unsigned width_axis(const map_config *c) {
  return c->interleave ? 0 : 1;
}

/* These return null, or the rule that is broken. */
const char *ptx2ir_check_tensor_map(const map_config *);
/* Reads only the first 64 bytes, since cuBLAS packs its maps that closely. */
const char *ptx2ir_decode_tensor_map(const ptx2ir_tensor_map *, map_config *);

#endif /* PTX2IR_LIB_RUNTIME_MAP_FIELDS_H */
