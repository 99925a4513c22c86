/*===- transfer.h - One tensor copy, as a series of rows ------------------===*\
|*
|* A row is what the box has of dimension 0, or with an interleave just one
|* slice. It is contiguous in the tensor. In shared memory, rows follow each
|* other before they are swizzled.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_TRANSFER_H
#define PTX2IR_LIB_RUNTIME_TRANSFER_H

#include "map_fields.h"

typedef struct transfer {
  map_config map;
  ptx2ir_tensor_mode mode;
  int32_t coordinates[PTX2IR_MAX_RANK];
  /* Of im2col, along W, H and D. */
  uint32_t offsets[PTX2IR_MAX_RANK - 2], halo;
  ptx2ir_tensor_op op;
  /* The shared address of the next row, and where address 0 lies. */
  uint32_t address;
  char *window;
  /* Only for showing the rows to an observer. */
  struct inspection *inspection;

  /* ptx2ir_shape_rows() sets the rest. First, in shared memory: */
  uint32_t width, pitch, span, atom;
  /* In the tensor: the bytes of a row, and of a chunk without its padding. */
  uint32_t row_bytes, chunk_bytes;
  /* Where a row starts along dimension 0, and its bytes that are in bounds. */
  uint64_t row_start;
  uint32_t first, end;
} transfer;

/* Rows that are evenly spaced in the tensor, or else all out of bounds. */
typedef struct rows {
  uint32_t count;
  bool is_inside;
  /* In bytes. The first row's offset may wrap, as a row may start before 0. */
  uint64_t offset, stride;
} rows;

/* The first of the rows goes with the transfer's address. */
typedef void row_mover(const transfer *, rows);

/* tensor_rows.c */
void ptx2ir_shape_rows(transfer *);
row_mover ptx2ir_load_rows, ptx2ir_store_rows, ptx2ir_reduce_rows;

/* tensor_walk.c */
uint64_t ptx2ir_count_rows(const transfer *);
void ptx2ir_walk_rows(transfer *, row_mover *);

/* tensor_reduce.c */
bool ptx2ir_can_reduce(ptx2ir_tensor_op, ptx2ir_tensor_type);
/* Atomically, for each element of the word. */
void ptx2ir_reduce_word(const transfer *, uint64_t *word, uint64_t given);

/* The last place in the bounding box of im2col, along W, H or D from 0. */
static inline int64_t last_base(const map_config *c, unsigned corner) {
  return (int64_t)c->dims[width_axis(c) + corner] - 1 + c->upper_corner[corner];
}

#endif /* PTX2IR_LIB_RUNTIME_TRANSFER_H */
