/*===- tensors.h - What code and the runtime share of tensor copies -------===*/

#ifndef PTX2IR_RUNTIME_TENSORS_H
#define PTX2IR_RUNTIME_TENSORS_H

#include "ptx2ir/tensor_map.h"

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* Which elements a tensor copy moves. */
typedef enum ptx2ir_tensor_mode {
  PTX2IR_TENSOR_TILE,
  PTX2IR_TENSOR_FOUR_ROWS, /* gather4 and scatter4 */
  PTX2IR_TENSOR_IM2COL,
  PTX2IR_TENSOR_IM2COL_W,
  PTX2IR_TENSOR_IM2COL_W128
} ptx2ir_tensor_mode;

/* The flags of a load. */
enum {
  /* It fills each block of its mask, instead of the one that it addresses. */
  PTX2IR_TENSOR_MULTICAST = 1,
  /* Of the pair of blocks that it fills, it signals the one that is odd or even
     as the mbarrier's is. */
  PTX2IR_TENSOR_PAIR = 2
};

/* What a store does with each element of the tensor. */
typedef enum ptx2ir_tensor_op {
  PTX2IR_TENSOR_COPY,
  PTX2IR_TENSOR_ADD,
  PTX2IR_TENSOR_MIN,
  PTX2IR_TENSOR_MAX,
  PTX2IR_TENSOR_INC,
  PTX2IR_TENSOR_DEC,
  PTX2IR_TENSOR_AND,
  PTX2IR_TENSOR_OR,
  PTX2IR_TENSOR_XOR
} ptx2ir_tensor_op;

/* Bits of one 32-bit word of a tensor map. A field with an entry for each
   dimension has them one after the other. */
typedef struct ptx2ir_map_field {
  unsigned first_bit, width;
} ptx2ir_map_field;

/* The address fills bytes 0 to 7. Libraries write maps themselves, so the
   places are the hardware's, as measured by meta-pytorch/ptxv
   (docs/tensormap.md). Counts are stored less one. */
#define FIELD(name, byte, bit, width)                                          \
  static const ptx2ir_map_field ptx2ir_map_##name = {(byte) * 8 + (bit), width}
FIELD(is_im2col, 0x08, 0, 1);
FIELD(reserved_low, 0x08, 2, 2);
FIELD(rank, 0x08, 4, 3);
FIELD(type, 0x08, 7, 4);
FIELD(interleave, 0x08, 11, 2);
FIELD(swizzle, 0x08, 13, 2);
FIELD(fill, 0x08, 15, 1);
FIELD(is_tf32, 0x08, 16, 1);
FIELD(l2_promotion, 0x08, 17, 2);
FIELD(atomicity, 0x08, 19, 2);
FIELD(reserved_high, 0x08, 23, 9);
/* In units of 16 bytes, from dimension 1 on. */
FIELD(strides, 0x0c, 0, 32);
FIELD(strides_high, 0x1c, 0, 4);
FIELD(dims, 0x20, 0, 32);
FIELD(element_strides, 0x34, 0, 3);
FIELD(box, 0x34, 24, 8);
/* The driver derives these from the rest, and no copy reads them. */
FIELD(is_large, 0x08, 21, 1);
FIELD(box_bytes, 0x40, 0, 32);
FIELD(swizzle_period, 0x48, 0, 32);
/* Of im2col, as an H100 has them. The corners share their 16 bits. */
FIELD(lower_corner, 0x38, 0, 16);
FIELD(upper_corner, 0x38, 16, 16);
FIELD(pixels, 0x3c, 0, 10);
/* No measurement gives these places. */
FIELD(is_96b, 0x08, 22, 1);
FIELD(is_wide, 0x3c, 16, 1);
#undef FIELD

static inline int ptx2ir_is_tf32(ptx2ir_tensor_type type) {
  return type == PTX2IR_TENSOR_TF32 || type == PTX2IR_TENSOR_TF32_FTZ;
}

/* A map stores tf32 as f32 with a flag, and later types move up to the gap. */
static inline unsigned ptx2ir_type_code(ptx2ir_tensor_type type) {
  if (ptx2ir_is_tf32(type))
    return type - PTX2IR_TENSOR_TF32 + PTX2IR_TENSOR_F32;
  return type < PTX2IR_TENSOR_TF32 ? (unsigned)type : type - 2U;
}

static inline unsigned ptx2ir_type_bits(ptx2ir_tensor_type type) {
  static const uint8_t bits[] = {8,  16, 32, 32, 64, 64, 16, 32,
                                 32, 64, 16, 32, 32, 4,  4,  6};
  return bits[type];
}

/* The bits that one step along dimension 0 takes in global memory. */
static inline unsigned ptx2ir_step_bits(const ptx2ir_tensor_map_config *c) {
  return c->interleave ? 64U << c->interleave : ptx2ir_type_bits(c->type);
}

/* NOLINTEND(readability-identifier-naming) */

#endif /* PTX2IR_RUNTIME_TENSORS_H */
