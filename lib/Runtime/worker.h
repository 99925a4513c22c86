/*===- worker.h - All that one running block needs ------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_WORKER_H
#define PTX2IR_LIB_RUNTIME_WORKER_H

#include "cluster.h"
#include "dispatch.h"
#include "launch.h"
#include "observed.h"
#include "pool.h"
#include "scheduler.h"
#include "tmem.h"

/* For how long a block has held lanes in lockstep while others wait. */
typedef struct hold {
  uint64_t since;         /* by the host's clock */
  uint64_t looping_ticks; /* the launch's, when it began */
  uint64_t calls;
} hold;

/* The stacks, shared memory and state of one block at a time. A host thread has
   a worker for each block that it has started and not finished. */
typedef struct worker {
  ptx2ir_block block; /* first, so that the hooks can find the rest */
  launch *launch;
  host *host;
  /* The stack that blocks are run from, and where a paused one stands. */
  context home, paused;
  pool home_stack, thread_stacks, shared, warp_memory;
  /* Of the worker's latest block. */
  cluster *cluster;
  bool has_waited;
  hold hold;
  tensor_memory tmem;
  /* How many wgmma instructions each warp has issued in this launch. */
  uint64_t wgmma_counts[MAX_WARPS];
  dispatcher dispatcher;
  scheduler scheduler;
} worker;

static inline worker *worker_of(const ptx2ir_block *block) {
  return (worker *)block;
}

/* Of the running thread, or the one just picked to follow it. */
static inline warp *warp_of(const ptx2ir_thread *t) {
  return worker_of(t->block)->scheduler.turn;
}

_Noreturn void ptx2ir_report_partial_warp(const ptx2ir_thread *);

/* For a function that a whole warp calls as one. Folded code has checked that
   no lane is missing, and calls it only as lane 0. */
static inline bool acts_for_warp(const ptx2ir_block *block, uint32_t thread) {
  ptx2ir_thread t = {block, thread};
  if (worker_of(block)->launch->variant->run_thread &&
      warp_of(&t)->live != UINT32_MAX)
    ptx2ir_report_partial_warp(&t);
  return thread % WARP_SIZE == 0;
}

/* Returns null if there is no memory. */
worker *ptx2ir_create_worker(host *);
void ptx2ir_destroy_worker(worker *);

/* Readies a worker for blocks of its host's launch, if there is the memory. */
bool ptx2ir_prepare_worker(worker *, pool_need thread_stacks);
/* Undoes that, but keeps the memory for the next launch. */
void ptx2ir_dismiss_worker(worker *);

/* Lets AddressSanitizer allow only the kernel's own shared memory in a slot. */
void ptx2ir_fence_window(const worker *, const pool *, uint32_t slot,
                         char *window);

/* The worker whose block the calling thread is running, if any. */
worker *ptx2ir_active_worker(void);

/* Called after a round in which some of the block's threads polled memory.
   It is `stalled` if nothing in the block made progress; otherwise threads are
   only in loops that might be waits. Leaves the launch if that has stopped, and
   lets other blocks run. */
void ptx2ir_pause(worker *, bool stalled);

/* The same, for a block in which lockstep may be holding lanes. Returns whether
   they must now be let go, as nothing else seems to end the wait. A call of
   ptx2ir_pause() in between says that the earlier hold has ended by itself. */
bool ptx2ir_block_waits(worker *, bool stalled);

/* For a block whose threads run one by one, after a round in which some
   polled. */
void ptx2ir_end_round(worker *);

/* Stops the launch, as the thread polls memory that nothing can write. */
_Noreturn void ptx2ir_report_endless_wait(const ptx2ir_thread *);

/* Stops the launch and leaves it. `thread` is the one at fault, or null. */
__attribute__((format(printf, 4, 5))) _Noreturn void
ptx2ir_stop(worker *, const ptx2ir_thread *thread, ptx2ir_status,
            const char *format, ...);

#endif /* PTX2IR_LIB_RUNTIME_WORKER_H */
