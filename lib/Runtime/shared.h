/*===- shared.h - The runtime's own accesses of shared memory -------------===*\
|*
|* A shared address here is one in the cluster's window. Each function stops the
|* launch, and blames the thread, if it is given a block or bytes that don't
|* exist.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_SHARED_H
#define PTX2IR_LIB_RUNTIME_SHARED_H

#include "worker.h"

static inline uint32_t rank_of(uint32_t address) {
  return address >> PTX2IR_RANK_SHIFT;
}

static inline uint32_t offset_of(uint32_t address) {
  return address & ((1U << PTX2IR_RANK_SHIFT) - 1);
}

/* The same place in the block of that rank. */
static inline uint32_t in_block(uint32_t address, uint32_t rank) {
  return rank << PTX2IR_RANK_SHIFT | offset_of(address);
}

/* The thread may be null. */
_Noreturn void ptx2ir_report_bad_rank(worker *, const ptx2ir_thread *,
                                      uint32_t rank);
void ptx2ir_check_rank(const ptx2ir_thread *, uint32_t rank);

/* `what` names the bytes for a message: "the box", say. */
char *ptx2ir_shared_at(const ptx2ir_thread *, uint32_t address, uint64_t bytes,
                       const char *what);

/* The block of that rank in the thread's cluster. It must be running. */
worker *ptx2ir_cluster_member(const ptx2ir_thread *, uint32_t rank);

/* Completes `bytes` of the transactions of the mbarrier at `address`. */
void ptx2ir_complete_bytes(const ptx2ir_thread *, uint32_t address,
                           uint32_t bytes);

#endif /* PTX2IR_LIB_RUNTIME_SHARED_H */
