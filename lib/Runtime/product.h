/*===- product.h - Multiplying matrices as a tensor core does -------------===*\
|*
|* Factors stay packed as instructions hold them, the first element in the low
|* bits of the first word. B is taken as its transpose, so that a *row* of
|* either runs along k.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_PRODUCT_H
#define PTX2IR_LIB_RUNTIME_PRODUCT_H

#include "ptx2ir/Runtime/abi.h"

#include <stdbool.h>
#include <stddef.h>

enum { TILE_ROWS = 8, TILE_ROW_BYTES = 16, TILE_WORDS = 32 };

/* 16 bytes of each of 8 rows, one row after the other. That is what `ldmatrix`
   loads, and what a warp holds in one register of an `mma`'s factor. */
typedef uint32_t tile[TILE_WORDS];

/* D = A * B + C in memory. `m` is a multiple of 16 and `n` of 8. A row of A has
   at most 48 bytes. */
typedef struct product {
  ptx2ir_product form;
  /* Word w of row r is at [w * stride + r] in each of `a`, `metadata`, `c` and
     `d`, as in tensor memory. */
  size_t a_stride, metadata_stride, sum_stride;
  const uint32_t *a;
  /* The tiles of the first 8 rows in order of k, then those of the next 8. */
  const tile *b;
  /* Of a sparse A: four bits, the lowest first, for each group of a row that is
     stored as its half. */
  const uint32_t *metadata;
  /* For each row, its scales in order of k, from the low byte. */
  const uint64_t *a_scales, *b_scales;
  /* A word for each sum, so an f16 has the low half, and zeros above it in `d`.
     A null `c` is all zeros. It may also be `d`. */
  const uint32_t *c;
  uint32_t *d;
  /* C is first divided by 2 to this power. */
  uint32_t c_shift;
} product;

void ptx2ir_multiply(const product *);

static inline uint32_t element_bits(ptx2ir_element type) {
  return type <= PTX2IR_ELEMENT_TF32   ? 32
         : type <= PTX2IR_ELEMENT_BF16 ? 16
         : type <= PTX2IR_ELEMENT_U8   ? 8
         : type <= PTX2IR_ELEMENT_U4   ? 4
                                       : 1;
}

static inline uint32_t b_row_bytes(ptx2ir_product form) {
  return form.k * element_bits(form.b) / 8;
}

static inline uint32_t a_row_bytes(ptx2ir_product form) {
  return b_row_bytes(form) >> form.is_sparse;
}

#endif /* PTX2IR_LIB_RUNTIME_PRODUCT_H */
