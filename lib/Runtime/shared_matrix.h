/*===- shared_matrix.h - Matrices that a descriptor finds in shared memory ===*/

#ifndef PTX2IR_LIB_RUNTIME_SHARED_MATRIX_H
#define PTX2IR_LIB_RUNTIME_SHARED_MATRIX_H

#include "product.h"

/* What an instruction says of a matrix. Rows run along k, as in product.h. */
typedef struct shared_matrix {
  uint64_t descriptor;
  /* The descriptor has tcgen05's format, not wgmma's. */
  bool is_tcgen05;
  bool is_mn_major;
  /* e3m2, e2m3 and e2m1 lie 16 at the start of each 16 bytes, and are read into
     a byte each. Any other type is read as it is. */
  ptx2ir_element type;
  /* The block of the cluster that has it. */
  uint32_t rank;
  /* The part to read. The first two are multiples of 8, the last of 16. */
  uint32_t first_row, rows, row_bytes;
} shared_matrix;

/* Each of these stops the launch, with the thread at fault, if the descriptor
   is invalid or leads outside the block's shared memory. */

/* In the order of a product's B. */
void ptx2ir_read_tiles(const ptx2ir_thread *, const shared_matrix *, tile *);

/* Like a product's A: word w of row first_row + r goes to [w * stride + r]. */
void ptx2ir_read_rows(const ptx2ir_thread *, const shared_matrix *,
                      uint32_t *words, size_t stride);

#endif /* PTX2IR_LIB_RUNTIME_SHARED_MATRIX_H */
