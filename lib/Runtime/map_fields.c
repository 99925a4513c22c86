/*===- map_fields.c - Encoding and decoding tensor maps -------------------===*/

#include "map_fields.h"

#include <string.h>

static const char misplaced[] =
    "the map must lie at a multiple of 64 bytes, and not at null";

static bool is_misplaced(const void *map) {
  return !map || (uintptr_t)map % _Alignof(ptx2ir_tensor_map);
}

static uint32_t mask_of(ptx2ir_map_field f) {
  return UINT32_MAX >> (32 - f.width);
}

static ptx2ir_map_field entry(ptx2ir_map_field f, unsigned index) {
  return (ptx2ir_map_field){f.first_bit + index * f.width, f.width};
}

static ptx2ir_map_field corner(ptx2ir_map_field f, const map_config *c,
                               unsigned index) {
  f.width = corner_bits(c);
  return entry(f, index);
}

/* The field must be zero so far. */
static void put(ptx2ir_tensor_map *map, ptx2ir_map_field f, uint64_t value) {
  map->words[f.first_bit / 32] |= (value & mask_of(f)) << f.first_bit % 32;
}

static uint32_t get(const ptx2ir_tensor_map *map, ptx2ir_map_field f) {
  return map->words[f.first_bit / 32] >> f.first_bit % 32 & mask_of(f);
}

static int32_t get_signed(const ptx2ir_tensor_map *map, ptx2ir_map_field f) {
  int32_t sign = 1 << (f.width - 1);
  return ((int32_t)get(map, f) ^ sign) - sign;
}

static uint32_t element_stride(const map_config *c, unsigned axis) {
  return c->element_strides[axis] ? c->element_strides[axis] : 1;
}

static void put_swizzle(ptx2ir_tensor_map *map, ptx2ir_swizzle swizzle) {
  if (swizzle == PTX2IR_SWIZZLE_96B) {
    put(map, ptx2ir_map_is_96b, 1);
  } else if (swizzle > PTX2IR_SWIZZLE_128B) {
    put(map, ptx2ir_map_swizzle, PTX2IR_SWIZZLE_128B);
    put(map, ptx2ir_map_atomicity, swizzle - PTX2IR_SWIZZLE_128B);
  } else {
    put(map, ptx2ir_map_swizzle, swizzle);
  }
}

static void put_box(ptx2ir_tensor_map *map, const map_config *c) {
  if (c->kind == PTX2IR_MAP_TILED) {
    for (unsigned i = 0; i < c->rank; ++i)
      put(map, entry(ptx2ir_map_box, i), c->box[i] - 1);
    return;
  }
  put(map, ptx2ir_map_is_im2col, 1);
  put(map, ptx2ir_map_is_wide, c->kind == PTX2IR_MAP_IM2COL_WIDE);
  put(map, ptx2ir_map_box, c->box[0] - 1);
  put(map, ptx2ir_map_pixels, c->box[1] - 1);
  for (unsigned i = 0; i < corner_count(c); ++i) {
    put(map, corner(ptx2ir_map_lower_corner, c, i), c->lower_corner[i]);
    put(map, corner(ptx2ir_map_upper_corner, c, i), c->upper_corner[i]);
  }
}

/* So that a tiled map has the very bytes that the driver gives it. */
static void put_derived(ptx2ir_tensor_map *map, const map_config *c) {
  uint64_t bytes = ptx2ir_step_bits(c) / 8;
  uint64_t element = ptx2ir_type_bits(c->type) / 8, box = element;
  for (unsigned i = 0; i < c->rank; ++i) {
    bytes *= c->dims[i];
    box *= c->box[i] / element_stride(c, i);
  }
  if (c->kind != PTX2IR_MAP_TILED)
    box = element * c->box[0] * c->box[1];
  put(map, ptx2ir_map_is_large, bytes >= 128 << 10);
  put(map, ptx2ir_map_box_bytes, box);
  put(map, ptx2ir_map_swizzle_period,
      c->swizzle ? 8 * swizzle_span(c->swizzle) : CHUNK);
}

const char *ptx2ir_encode_tensor_map(ptx2ir_tensor_map *map,
                                     const map_config *c) {
  if (is_misplaced(map))
    return misplaced;
  if (!c || c->size != sizeof *c)
    return "the configuration's size is not one that this release knows";
  const char *broken = ptx2ir_check_tensor_map(c);
  if (broken)
    return broken;
  *map = (ptx2ir_tensor_map){0};
  memcpy(map, (const void *)&c->address, sizeof c->address);
  put(map, ptx2ir_map_rank, c->rank - 1);
  put(map, ptx2ir_map_type, ptx2ir_type_code(c->type));
  put(map, ptx2ir_map_is_tf32, ptx2ir_is_tf32(c->type));
  put(map, ptx2ir_map_interleave, c->interleave);
  put(map, ptx2ir_map_fill, c->fill);
  put(map, ptx2ir_map_l2_promotion, c->l2_promotion);
  for (unsigned i = 0; i < c->rank; ++i) {
    put(map, entry(ptx2ir_map_dims, i), c->dims[i] - 1);
    put(map, entry(ptx2ir_map_element_strides, i), element_stride(c, i) - 1);
  }
  for (unsigned i = 0; i < c->rank - 1; ++i) {
    put(map, entry(ptx2ir_map_strides, i), c->strides[i] / CHUNK);
    put(map, entry(ptx2ir_map_strides_high, i), c->strides[i] / CHUNK >> 32);
  }
  put_swizzle(map, c->swizzle);
  put_box(map, c);
  put_derived(map, c);
  return NULL;
}

static const char *get_type(const ptx2ir_tensor_map *map, map_config *c) {
  uint32_t code = get(map, ptx2ir_map_type);
  if (get(map, ptx2ir_map_is_tf32)) {
    c->type = code - PTX2IR_TENSOR_F32 + PTX2IR_TENSOR_TF32;
    return ptx2ir_is_tf32(c->type) ? NULL : "only f32 can be marked as tf32";
  }
  c->type = code < PTX2IR_TENSOR_TF32 ? code : code + 2;
  return NULL;
}

static const char *get_swizzle(const ptx2ir_tensor_map *map, map_config *c) {
  uint32_t span = get(map, ptx2ir_map_swizzle);
  uint32_t atomicity = get(map, ptx2ir_map_atomicity);
  if (get(map, ptx2ir_map_is_96b)) {
    c->swizzle = PTX2IR_SWIZZLE_96B;
    return span || atomicity ? "the swizzle is unknown" : NULL;
  }
  /* With no swizzle, the atomicity means nothing. */
  c->swizzle = span ? span + atomicity : PTX2IR_SWIZZLE_NONE;
  if (span && atomicity && span != PTX2IR_SWIZZLE_128B)
    return "only the 128-byte swizzle has atoms of more than 16 bytes";
  return NULL;
}

static void get_im2col(const ptx2ir_tensor_map *map, map_config *c) {
  c->kind =
      get(map, ptx2ir_map_is_wide) ? PTX2IR_MAP_IM2COL_WIDE : PTX2IR_MAP_IM2COL;
  c->box[1] = get(map, ptx2ir_map_pixels) + 1;
  if (c->rank < 3 || c->rank > PTX2IR_MAX_RANK)
    return;
  for (unsigned i = 0; i < corner_count(c); ++i) {
    c->lower_corner[i] = get_signed(map, corner(ptx2ir_map_lower_corner, c, i));
    c->upper_corner[i] = get_signed(map, corner(ptx2ir_map_upper_corner, c, i));
  }
}

const char *ptx2ir_decode_tensor_map(const ptx2ir_tensor_map *map,
                                     map_config *c) {
  if (is_misplaced(map))
    return misplaced;
  if (get(map, ptx2ir_map_reserved_low) || get(map, ptx2ir_map_reserved_high))
    return "its reserved bits must be zero";
  *c = (map_config){.size = sizeof *c,
                    .rank = get(map, ptx2ir_map_rank) + 1,
                    .interleave = get(map, ptx2ir_map_interleave),
                    .fill = get(map, ptx2ir_map_fill),
                    .l2_promotion = get(map, ptx2ir_map_l2_promotion)};
  memcpy((void *)&c->address, map, sizeof c->address);
  for (unsigned i = 0; i < PTX2IR_MAX_RANK; ++i) {
    c->dims[i] = (uint64_t)get(map, entry(ptx2ir_map_dims, i)) + 1;
    c->box[i] = get(map, entry(ptx2ir_map_box, i)) + 1;
    c->element_strides[i] = get(map, entry(ptx2ir_map_element_strides, i)) + 1;
  }
  for (unsigned i = 0; i < PTX2IR_MAX_RANK - 1; ++i) {
    uint64_t high = get(map, entry(ptx2ir_map_strides_high, i));
    c->strides[i] =
        (high << 32 | get(map, entry(ptx2ir_map_strides, i))) * CHUNK;
  }
  if (get(map, ptx2ir_map_is_im2col))
    get_im2col(map, c);
  const char *broken = get_type(map, c);
  if (!broken)
    broken = get_swizzle(map, c);
  return broken ? broken : ptx2ir_check_tensor_map(c);
}

const char *ptx2ir_replace_tensor_address(ptx2ir_tensor_map *map,
                                          void *address) {
  map_config c;
  const char *broken = ptx2ir_decode_tensor_map(map, &c);
  c.address = address;
  if (!broken)
    broken = ptx2ir_check_tensor_map(&c);
  if (!broken)
    memcpy(map, (const void *)&address, sizeof address);
  return broken;
}
