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
#include "ptx2ir/Runtime/matrix.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>

enum {
  TILE_ROWS = 8,
  TILE_ROW_BYTES = 16,
  TILE_WORDS = 32,
  MAX_ROWS = 128,
  MAX_COLUMNS = 256,
  /* Along k: the tiles and elements of a row of B, and the scales of one. */
  MAX_DEPTH = 4,
  MAX_K = 128,
  MAX_SCALES = 6,
  /* Sums are worked on in pieces of this many words, which lie side by side. */
  PIECE_WORDS = 32,
  MAX_PIECES = MAX_ROWS / PIECE_WORDS
};

/* 16 bytes of each of 8 rows, one row after the other. That is what `ldmatrix`
   loads, and what a warp holds in one register of a factor. */
typedef uint32_t tile[TILE_WORDS];

/* D = A * B + C. */
typedef struct product {
  ptx2ir_product form;
  /* The tiles of A's first 16 bytes, from the top, then those of the next. */
  const tile *a;
  /* The tiles of B's first 8 rows, in order of k, then those of the next. */
  const tile *b;
  /* For each row of a sparse A: two bits for each of its stored units, which
     say which of four units of B that meets. */
  const uint64_t *metadata;
  /* For each row, its scales in order of k, from the low byte. */
  const uint64_t *a_scales, *b_scales;
  /* A word for each sum, so an f16 has the low half, and zeros above it in `d`.
     A null `c` is all zeros. It may also be `d`. */
  const uint32_t *c;
  uint32_t *d;
  /* With a stride, sums lie column by column, and m is a multiple of 32. With 0
     they are a warp's registers, and m is at most 32. */
  size_t column_stride;
  /* C is first divided by 2 to this power. */
  uint32_t c_shift;
} product;

/* Numbers as floats, and the exponents by which a tensor core lines them up. A
   scale's value lacks its exponent. */
typedef struct a_piece {
  uint32_t values[MAX_K][PIECE_WORDS], exponents[MAX_K][PIECE_WORDS];
  uint32_t scales[MAX_SCALES][PIECE_WORDS];
  uint32_t scale_exponents[MAX_SCALES][PIECE_WORDS];
  /* The metadata of each unit. */
  uint32_t picks[32][PIECE_WORDS];
} a_piece;

/* The same for 8 columns of the sums: the even ones, and then the odd. */
typedef struct b_strip {
  uint32_t values[MAX_K][TILE_ROWS], exponents[MAX_K][TILE_ROWS];
  uint32_t scales[MAX_SCALES][TILE_ROWS];
  uint32_t scale_exponents[MAX_SCALES][TILE_ROWS];
} b_strip;

/* The A that was decoded last, unless its form is all zeros. */
typedef struct last_factor {
  tile tiles[8];
  ptx2ir_product form;
} last_factor;

/* A GPU thread's stack is too small for these, and as nothing here waits, one
   serves a host thread. */
typedef struct workbench {
  /* For the multiplication itself. */
  alignas(64) a_piece a_pieces[MAX_PIECES];
  b_strip b_strip;
  last_factor last_a;
  /* For those who ask for one. */
  alignas(64) tile a[MAX_ROWS / TILE_ROWS * MAX_DEPTH];
  tile b[MAX_COLUMNS / TILE_ROWS * MAX_DEPTH];
  uint64_t metadata[MAX_ROWS], a_scales[MAX_ROWS], b_scales[MAX_COLUMNS];
  uint32_t sums[MAX_COLUMNS * MAX_ROWS];
} workbench;

/* Stops the launch if there is no memory for it. */
workbench *ptx2ir_workbench(const ptx2ir_block *);

/* The first takes the best of the others that the CPU has. But for
   PTX2IR_ROUND_RELAXED, all give the same bits. */
void ptx2ir_multiply(const product *, workbench *);
void ptx2ir_multiply_portably(const product *, workbench *);
void ptx2ir_multiply_avx2(const product *, workbench *);
void ptx2ir_multiply_avx512(const product *, workbench *);

static inline uint32_t number_bits(ptx2ir_number type) {
  return type <= PTX2IR_NUMBER_TF32   ? 32
         : type <= PTX2IR_NUMBER_BF16 ? 16
         : type <= PTX2IR_NUMBER_U8   ? 8
         : type <= PTX2IR_NUMBER_U4   ? 4
                                      : 1;
}

/* What a sparse A keeps or drops as one. */
static inline uint32_t unit_bits(ptx2ir_number type) {
  return number_bits(type) >= 16 ? 16 : 8;
}

/* The tiles across a row. */
static inline uint32_t b_depth(ptx2ir_product form) {
  return form.k * number_bits((ptx2ir_number)form.b) / (8 * TILE_ROW_BYTES);
}

static inline uint32_t a_depth(ptx2ir_product form) {
  return b_depth(form) >> form.is_sparse;
}

#endif /* PTX2IR_LIB_RUNTIME_PRODUCT_H */
