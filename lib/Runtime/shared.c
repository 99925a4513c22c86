/*===- shared.c - The runtime's own accesses of shared memory -------------===*/

#include "shared.h"

#include "ptx2ir/Runtime/mbarrier.h"

#include <inttypes.h>

void ptx2ir_report_bad_rank(worker *w, const ptx2ir_thread *t, uint32_t rank) {
  ptx2ir_stop(w, t, PTX2IR_ERROR_ILLEGAL_ADDRESS,
              "a cluster of %u blocks has no rank %u%s",
              w->block.cluster_nctarank, rank,
              rank == PTX2IR_MAX_CLUSTER_BLOCKS ? " or more" : "");
}

void ptx2ir_check_rank(const ptx2ir_thread *t, uint32_t rank) {
  if (rank >= t->block->cluster_nctarank)
    ptx2ir_report_bad_rank(worker_of(t->block), t, rank);
}

char *ptx2ir_shared_at(const ptx2ir_thread *t, uint32_t address, uint64_t bytes,
                       const char *what) {
  const ptx2ir_block *block = t->block;
  ptx2ir_check_rank(t, rank_of(address));
  if (offset_of(address) + bytes > block->shared_bytes)
    ptx2ir_stop(worker_of(block), t, PTX2IR_ERROR_ILLEGAL_ADDRESS,
                "%s takes %" PRIu64 " bytes from shared address 0x%x, but the "
                "block has 0x%x",
                what, bytes, offset_of(address), block->shared_bytes);
  return block->shared + address;
}

worker *ptx2ir_cluster_member(const ptx2ir_thread *t, uint32_t rank) {
  worker *w = worker_of(t->block);
  ptx2ir_check_rank(t, rank);
  worker *other = w->cluster ? w->cluster->members[rank].worker : w;
  if (!other)
    ptx2ir_stop(w, t, PTX2IR_ERROR_ILLEGAL_ADDRESS,
                "block %u of its cluster has not started, or has exited", rank);
  return other;
}

void ptx2ir_complete_bytes(const ptx2ir_thread *t, uint32_t address,
                           uint32_t bytes) {
  if (address % sizeof(uint64_t))
    ptx2ir_stop(worker_of(t->block), t, PTX2IR_ERROR_ILLEGAL_ADDRESS,
                "the mbarrier at shared address 0x%x is misaligned", address);
  uint64_t *word =
      (uint64_t *)ptx2ir_shared_at(t, address, sizeof *word, "the mbarrier");
  *word -= (uint64_t)bytes << PTX2IR_MBARRIER_TRANSACTIONS;
  uint64_t count_mask = (1 << PTX2IR_MBARRIER_EXPECTED) - 1;
  if (*word & count_mask || *word >> PTX2IR_MBARRIER_TRANSACTIONS)
    return;
  uint64_t expected = *word >> PTX2IR_MBARRIER_EXPECTED & count_mask;
  *word ^= (uint64_t)1 << PTX2IR_MBARRIER_PHASE | (expected ? expected : 1);
}
