/*===- pool.h - Equal slots of memory with guard pages between them -------===*/

#ifndef PTX2IR_LIB_RUNTIME_POOL_H
#define PTX2IR_LIB_RUNTIME_POOL_H

#include <stdbool.h>
#include <stddef.h>

/* Part of one mapping. It is smaller than PTX2IR_WINDOW_LIMIT, and its base is
   aligned as a window's must be. All zeros is an empty pool. */
typedef struct pool {
  char *mapping, *base;
  size_t bytes, first_guard_bytes, guard_bytes, slot_bytes, slots;
  /* Whether the guards between the slots have no mappings of their own. */
  bool is_joined;
} pool;

/* What to do when a process is running out of mappings. */
typedef enum pool_need {
  /* Take the last of them. */
  POOL_ESSENTIAL,
  /* Fail. */
  POOL_OPTIONAL,
  /* There may be thousands of such pools, so join the slots in good time. Their
     guards then work only from Linux 6.13. */
  POOL_PLENTIFUL
} pool_need;

/* Makes sure that there are `slots` of `slot_bytes` at least. Growing loses the
   contents, and failing leaves the pool empty. */
bool ptx2ir_pool_reserve(pool *, size_t slots, size_t slot_bytes, pool_need);
void ptx2ir_pool_release(pool *);

/* Reserves one slot, and returns a window of `bytes` in it, with
   PTX2IR_SHARED_MARGIN on either side; or null. */
char *ptx2ir_pool_window(pool *, size_t bytes);

/* The same for the blocks of a cluster, each at its rank. The places of the
   ranks beyond those are guards, up to and with PTX2IR_MAX_CLUSTER_BLOCKS. */
char *ptx2ir_pool_windows(pool *, size_t blocks, size_t bytes);

/* Lets AddressSanitizer allow all the slots again. */
void ptx2ir_pool_unfence(const pool *);

static inline char *pool_slot(const pool *p, size_t index) {
  return p->base + p->first_guard_bytes +
         index * (p->guard_bytes + p->slot_bytes);
}

static inline bool pool_contains(const pool *p, const void *address) {
  return (size_t)address - (size_t)p->base < p->bytes;
}

#endif /* PTX2IR_LIB_RUNTIME_POOL_H */
