/*===- map_rules.c - Which tensor maps are valid --------------------------===*\
|*
|* These are the rules that the driver API documents, except that strides may
|* overlap: the driver takes those, and CUTLASS gives it strides of 0.
|*
\*===----------------------------------------------------------------------===*/

#include "map_fields.h"

static const char *check_choices(const map_config *c) {
  if ((unsigned)c->kind > PTX2IR_MAP_IM2COL_WIDE)
    return "the kind of map is unknown";
  if ((unsigned)c->type > PTX2IR_TENSOR_B6_PADDED)
    return "the element type is unknown";
  if ((unsigned)c->interleave > PTX2IR_INTERLEAVE_32B)
    return "the interleave is unknown";
  if ((unsigned)c->swizzle > PTX2IR_SWIZZLE_96B)
    return "the swizzle is unknown";
  if ((unsigned)c->fill > PTX2IR_FILL_NAN)
    return "the fill is unknown";
  if (c->l2_promotion > 3)
    return "the L2 promotion is unknown";
  if (c->rank < 1 || c->rank > PTX2IR_MAX_RANK)
    return "the rank must be 1 to 5";
  if (c->rank < 3 && (c->interleave || c->kind != PTX2IR_MAP_TILED))
    return "an interleave and im2col need a rank of at least 3";
  if (c->fill == PTX2IR_FILL_NAN &&
      (c->type < PTX2IR_TENSOR_F16 || c->type > PTX2IR_TENSOR_TF32_FTZ))
    return "a fill of NaN needs a floating-point type";
  return NULL;
}

static const char *check_tensor(const map_config *c) {
  bool needs_32 = c->interleave == PTX2IR_INTERLEAVE_32B || is_padded(c->type);
  uint64_t address = (uintptr_t)c->address, strides = 0;
  for (unsigned i = 0; i < c->rank; ++i) {
    if (c->dims[i] - 1 > UINT32_MAX)
      return "each dimension must be 1 to 2^32";
    if (c->element_strides[i] > 8)
      return "each element stride must be 1 to 8";
    if (i)
      strides |= c->strides[i - 1];
  }
  if (address % CHUNK)
    return "the address must be a multiple of 16";
  if (address >> 57)
    return "the address must be less than 2^57";
  if (strides % CHUNK)
    return "each stride must be a multiple of 16 bytes";
  if (strides >> 40)
    return "each stride must be less than 2^40 bytes";
  if (needs_32 && (address | strides) % 32)
    return "with a 32-byte interleave or a padded type, the address and the "
           "strides must be multiples of 32";
  if (c->type == PTX2IR_TENSOR_B4 && c->dims[0] % 2)
    return "with a 4-bit type, dimension 0 must be even";
  return NULL;
}

static const char *check_box(const map_config *c) {
  for (unsigned i = 0; i < (c->kind == PTX2IR_MAP_TILED ? c->rank : 1); ++i)
    if (c->box[i] - 1 > 255)
      return c->kind == PTX2IR_MAP_TILED
                 ? "each side of the box must be 1 to 256"
                 : "the channels of a pixel must be 1 to 256";
  if (c->interleave == PTX2IR_INTERLEAVE_32B &&
      c->swizzle != PTX2IR_SWIZZLE_32B)
    return "a 32-byte interleave needs the 32-byte swizzle";
  if (c->interleave && c->swizzle == PTX2IR_SWIZZLE_96B)
    return "the 96-byte swizzle can't have an interleave";
  uint32_t bits = c->box[0] * ptx2ir_step_bits(c);
  if (bits % (8 * CHUNK))
    return "a row of the box must be a multiple of 16 bytes";
  if (c->swizzle && !c->interleave && bits > 8 * swizzle_span(c->swizzle))
    return "a row of the box must be no wider than the swizzle";
  return NULL;
}

static const char *check_padded(const map_config *c) {
  if (c->dims[0] % 128)
    return "with a padded type, dimension 0 must be a multiple of 128";
  if (c->box[0] != 128)
    return "with a padded type, a row of the box must have 128 elements";
  if (c->interleave)
    return "a padded type can't have an interleave";
  bool takes_64 = c->type == PTX2IR_TENSOR_B6_PADDED;
  if (c->swizzle && c->swizzle != PTX2IR_SWIZZLE_128B &&
      c->swizzle != PTX2IR_SWIZZLE_128B_ATOM_32B &&
      !(c->swizzle == PTX2IR_SWIZZLE_128B_ATOM_64B && takes_64))
    return "a padded type can't have this swizzle";
  return NULL;
}

static const char *check_im2col(const map_config *c) {
  if (c->box[1] - 1 > 1023)
    return "the pixels of a column must be 1 to 1024";
  int32_t limit = 1 << (corner_bits(c) - 1);
  for (unsigned i = 0; i < corner_count(c); ++i) {
    int32_t lower = c->lower_corner[i], upper = c->upper_corner[i];
    if (lower < -limit || lower >= limit || upper < -limit || upper >= limit)
      return "each corner must fit in 16 bits if there is one, 8 if there are "
             "two, and 5 if there are three";
    if (lower >= (int64_t)c->dims[width_axis(c) + i] + upper)
      return "the corners must leave a bounding box that is not empty";
  }
  if (c->kind != PTX2IR_MAP_IM2COL_WIDE)
    return NULL;
  if (c->interleave)
    return "a wide im2col map can't have an interleave";
  if (c->swizzle < PTX2IR_SWIZZLE_64B ||
      c->swizzle == PTX2IR_SWIZZLE_128B_ATOM_32B_FLIP_8B)
    return "a wide im2col map needs a swizzle of 64 bytes or more, with no "
           "flip";
  return NULL;
}

const char *ptx2ir_check_tensor_map(const map_config *c) {
  const char *broken = check_choices(c);
  if (!broken)
    broken = check_tensor(c);
  if (!broken && is_padded(c->type))
    broken = check_padded(c);
  if (!broken)
    broken = check_box(c);
  if (!broken && c->kind != PTX2IR_MAP_TILED)
    broken = check_im2col(c);
  return broken;
}
