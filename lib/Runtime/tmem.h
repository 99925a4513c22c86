/*===- tmem.h - A block's tensor memory -----------------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_TMEM_H
#define PTX2IR_LIB_RUNTIME_TMEM_H

#include "pool.h"

#include "ptx2ir/Runtime/abi.h"
#include "ptx2ir/Runtime/tensor_memory.h"

#include <string.h>

typedef struct worker worker;
typedef uint32_t column[PTX2IR_TMEM_LANES];

/* Each warp of a group reaches a quarter of the lanes. */
enum { QUARTER = PTX2IR_TMEM_LANES / 4, COLUMNS_IN_UNIT = 32 };

typedef struct tensor_memory {
  /* Reserved at the first allocation. */
  pool words;
  /* A bit for each unit of columns that is allocated. */
  uint32_t allocated;
  /* How many allocations the block has made. */
  uint32_t allocations;
} tensor_memory;

static inline ptx2ir_tmem_form read_tmem_form(uint32_t bits) {
  ptx2ir_tmem_form form;
  memcpy(&form, &bits, sizeof form);
  return form;
}

static inline uint32_t lane_of(uint32_t address) {
  return address >> 16 & (PTX2IR_TMEM_LANES - 1);
}

/* The blocks that an instruction acts on: its thread's, or its pair. Returns
   how many those are. */
uint32_t ptx2ir_find_owners(const ptx2ir_thread *, bool is_pair,
                            worker *owners[2]);

/* The first of `count` columns from `address`, which must all be allocated.
   `what` names them for a message. */
column *ptx2ir_tmem_columns(const ptx2ir_thread *, worker *owner,
                            uint32_t address, uint32_t count, const char *what);

/* Moves the rows of 8 columns down by one, within each quarter. */
void ptx2ir_shift_rows(column *);

#endif /* PTX2IR_LIB_RUNTIME_TMEM_H */
