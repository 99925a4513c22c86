/*===- barrier_set.h - The sixteen barriers of a block --------------------===*\
|*
|* A *party* arrives as one: a warp, or a gang of folded code. It counts as 32
|* threads however many it has. Only a kernel whose barriers have no counts gets
|* gangs of another size.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_BARRIER_SET_H
#define PTX2IR_LIB_RUNTIME_BARRIER_SET_H

#include "bits.h"

#include "ptx2ir/Runtime/abi.h"

typedef struct barrier {
  uint64_t waiting;
  uint32_t threads;  /* expected, or 0 for all */
  uint32_t arrivals; /* in parties */
  uint32_t votes;
} barrier;

typedef struct barrier_set {
  /* The parties whose wait is over. The caller takes them out. */
  uint64_t released;
  uint32_t parties, live;
  /* The barriers that have arrivals. The rest hold nothing of use. */
  uint32_t open;
  barrier at[PTX2IR_BARRIERS];
  /* For each party, the votes at the barrier that last released it. */
  uint32_t outcome[MAX_GANGS];
  /* The block, if it has an observer. */
  const ptx2ir_block *observed;
} barrier_set;

static inline void barriers_reset(barrier_set *s, uint32_t parties) {
  s->released = s->open = 0;
  s->parties = s->live = parties;
}

_Noreturn void ptx2ir_refuse_barrier(const ptx2ir_thread *, uint32_t id,
                                     uint32_t threads);

static inline bool is_cluster_barrier(uint32_t id, uint32_t threads) {
  return id == PTX2IR_CLUSTER_BARRIER && threads == PTX2IR_WHOLE_CLUSTER;
}

/* Stops the launch unless a barrier may have these operands. */
static inline void ptx2ir_check_barrier(const ptx2ir_thread *t, uint32_t id,
                                        uint32_t threads) {
  if ((id >= PTX2IR_BARRIERS || threads % WARP_SIZE) &&
      !is_cluster_barrier(id, threads))
    ptx2ir_refuse_barrier(t, id, threads);
}

/* `waiter` is the party's bit, or 0 if it goes on at once. */
void ptx2ir_barrier_arrive(barrier_set *, uint32_t id, uint32_t threads,
                           uint32_t votes, uint64_t waiter);
void ptx2ir_party_exited(barrier_set *);

/* Releases a barrier that lacks only exited parties, if there is one. */
bool ptx2ir_release_abandoned(barrier_set *);

#endif /* PTX2IR_LIB_RUNTIME_BARRIER_SET_H */
