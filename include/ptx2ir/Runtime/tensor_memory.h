/*===- tensor_memory.h - What code and the runtime share of tensor memory -===*/

#ifndef PTX2IR_RUNTIME_TENSOR_MEMORY_H
#define PTX2IR_RUNTIME_TENSOR_MEMORY_H

#include <stdint.h>

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* A block's tensor memory lies column by column, with a word for each lane. An
   address is lane << 16, plus the column. */
enum { PTX2IR_TMEM_LANES = 128, PTX2IR_TMEM_COLUMNS = 512 };

typedef enum ptx2ir_tmem_kind {
  PTX2IR_KIND_F16,
  PTX2IR_KIND_TF32,
  PTX2IR_KIND_F8F6F4,
  PTX2IR_KIND_I8,
  /* The rest have scales. */
  PTX2IR_KIND_MXF8F6F4,
  PTX2IR_KIND_MXF4,
  PTX2IR_KIND_MXF4NVF4
} ptx2ir_tmem_kind;

/* The shapes of tcgen05.cp, with the lanes that get the same row. */
typedef enum ptx2ir_tmem_shape {
  PTX2IR_COPY_128X256B,
  PTX2IR_COPY_4X256B,
  PTX2IR_COPY_128X128B,
  PTX2IR_COPY_64X128B_02_13,
  PTX2IR_COPY_64X128B_01_23,
  PTX2IR_COPY_32X128B
} ptx2ir_tmem_shape;

/* What the text of an instruction says. Code passes its 32 bits. */
typedef struct ptx2ir_tmem_form {
  uint32_t is_pair : 1;
  /* Of a copy: a ptx2ir_tmem_shape, and 4 or 6 if it unpacks such elements. */
  uint32_t shape : 3, packed_bits : 3;
  /* Of a product: a ptx2ir_tmem_kind, and its modifiers. */
  uint32_t kind : 3, is_sparse : 1, is_ws : 1, shifts_a : 1;
  uint32_t has_a_in_tmem : 1, is_relaxed : 1;
  /* The scales of a row of A, unless k is 96. */
  uint32_t scale_count : 3;
  /* The sums are first divided by 2 to this power. */
  uint32_t sum_shift : 4;
  uint32_t reserved : 10;
} ptx2ir_tmem_form;

/* NOLINTEND(readability-identifier-naming) */

#endif /* PTX2IR_RUNTIME_TENSOR_MEMORY_H */
