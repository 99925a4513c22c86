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
  ptx2ir_number type;
  /* The block of the cluster that has it. */
  uint32_t rank;
  /* The part to read. The depth counts the tiles across it. */
  uint32_t first_row, rows, depth;
} shared_matrix;

/* The tiles of the next 8 rows are `down` further on, and those of the next 16
   bytes `across`. Stops the launch, and blames the thread, if the descriptor is
   invalid or leads outside the block's shared memory. */
void ptx2ir_read_tiles(const ptx2ir_thread *, const shared_matrix *, tile *to,
                       size_t down, size_t across);

#endif /* PTX2IR_LIB_RUNTIME_SHARED_MATRIX_H */
