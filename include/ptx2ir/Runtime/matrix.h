/*===- matrix.h - How compiled code describes a matrix product ------------===*\
|*
|* A product is D = A * B + C, where A is m by k and B is k by n.
|* Code passes its description as the 64 bits of a ptx2ir_product.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_RUNTIME_MATRIX_H
#define PTX2IR_RUNTIME_MATRIX_H

#include <stdint.h>

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

typedef enum ptx2ir_number {
  PTX2IR_NUMBER_F32,
  PTX2IR_NUMBER_S32,
  PTX2IR_NUMBER_TF32,
  PTX2IR_NUMBER_F16,
  PTX2IR_NUMBER_BF16,
  PTX2IR_NUMBER_E4M3,
  PTX2IR_NUMBER_E5M2,
  /* These take a byte each: its bits 0 to 5, or 2 to 5 for e2m1. */
  PTX2IR_NUMBER_E3M2,
  PTX2IR_NUMBER_E2M3,
  PTX2IR_NUMBER_E2M1,
  PTX2IR_NUMBER_S8,
  PTX2IR_NUMBER_U8,
  /* Two in a byte, as .kind::mxf4 and .kind::mxf4nvf4 have them. */
  PTX2IR_NUMBER_E2M1_PACKED,
  PTX2IR_NUMBER_S4,
  PTX2IR_NUMBER_U4,
  PTX2IR_NUMBER_B1
} ptx2ir_number;

/* Whose way of adding floating-point products, from docs/tensor.md. A type that
   the unit lacks follows the first that has it. */
typedef enum ptx2ir_rounding {
  /* f32 FMAs, in a fixed order. */
  PTX2IR_ROUND_RELAXED,
  /* `mma` and `wmma`, from each of these generations on. */
  PTX2IR_ROUND_SM70,
  PTX2IR_ROUND_SM75,
  PTX2IR_ROUND_SM90,
  PTX2IR_ROUND_WGMMA,
  /* `tcgen05.mma`, and `mma` from sm_120 on. */
  PTX2IR_ROUND_BLACKWELL,
  /* `wmma` on tf32 from sm_90 on, which has blocks of half the size. */
  PTX2IR_ROUND_SM90_SHORT
} ptx2ir_rounding;

typedef enum ptx2ir_scale {
  PTX2IR_SCALE_NONE,
  PTX2IR_SCALE_UE8M0,
  PTX2IR_SCALE_UE4M3
} ptx2ir_scale;

typedef struct ptx2ir_product {
  /* As the instruction names them, so a sparse A stores half of k. */
  uint64_t m : 8, n : 9, k : 9;
  /* Each a ptx2ir_number. */
  uint64_t a : 4, b : 4, c : 4, d : 4;
  /* A ptx2ir_rounding. */
  uint64_t rounding : 3;
  /* The selector says which lanes hold the metadata. */
  uint64_t is_sparse : 1, selector : 2;
  /* A ptx2ir_scale, and how many of them a row of A or a column of B has. */
  uint64_t scale : 2, scale_count : 3;
  /* Whether exactly one of A and B is negated. */
  uint64_t negates : 1;
  uint64_t saturates : 1;
  /* Single bits meet by XOR, not AND. */
  uint64_t is_xor : 1;
  /* Of `wgmma`: A is in registers, and A or B is MN-major in shared memory. */
  uint64_t a_in_registers : 1, transposes_a : 1, transposes_b : 1;
  uint64_t reserved : 5;
} ptx2ir_product;

/* NOLINTEND(readability-identifier-naming) */

#endif /* PTX2IR_RUNTIME_MATRIX_H */
