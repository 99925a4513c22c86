/*===- host.h - A host thread's part in a launch --------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_HOST_H
#define PTX2IR_LIB_RUNTIME_HOST_H

#include "claims.h"
#include "ticks.h"
#include "worker.h"

#include <signal.h>

/* What a host thread knows of its blocks' waits. It starts as zeros. */
typedef struct patience {
  /* Calls in a row that found a block stalled, and when the first came. */
  uint64_t stalls, stalled_at;
  /* How many of those there were at the latest census. */
  uint64_t counted_stalls;
  census_entry census;
  /* A clock that mostly stands still while the thread has no core, and when it
     was last read, by the wall's. */
  uint64_t clock, ticked_at;
  /* Turns that blocks have used to their end. */
  uint64_t turns;
  /* A block that has waited, since when, and for how many blocks that makes
     room beside it. */
  const worker *elder;
  uint64_t elder_since;
  uint32_t company;
} patience;

/* A host thread keeps this from one launch to the next. */
struct host {
  launch *launch; /* null outside one */
  uint32_t index, team;
  claim claim;
  /* The first `residents` have a block each, and take turns. None is `running`
     outside a launch. */
  worker **workers, *running;
  uint32_t worker_count, residents, turn;
  /* All that it has, and the one that has blocks yet to start, if any. */
  cluster *clusters, *gathering;
  /* Whether there was no memory for one more in this launch. */
  bool is_full;
  patience patience;
  /* Allocated on first use. See product.h. */
  struct workbench *workbench;
  context own; /* the thread's own stack */
  /* The parameters are those of the launches that this thread makes. */
  pool signal_stack, params;
  /* Whether the thread was seen to block no signal of a fault outside launches,
     and whether this launch must give it back `own_mask`. */
  bool blocks_no_faults, must_restore_mask;
  sigset_t own_mask;
  ticker ticker;
  uint32_t tid_shape[3];
  _Alignas(128) uint32_t tid[3][MAX_THREADS];
};

/* Abandons the thread's blocks, and returns from ptx2ir_work(). */
static inline _Noreturn void leave_launch(host *h) { context_leave(&h->own); }

/* Where a block may pause for should_stop, or be abandoned. Each function in
   which a kernel may spend nearly all its time has one. */
static inline void checkpoint(const ptx2ir_block *block) {
  host *h = worker_of(block)->host;
  if (__builtin_expect(h->ticker.is_due, 0))
    ptx2ir_heed_tick(h);
}

/* Null in a folded kernel. */
static inline const ptx2ir_thread *running_thread(const worker *w) {
  const gpu_thread *t =
      w->launch->variant->run_thread ? w->scheduler.running : NULL;
  return t ? &t->base : NULL;
}

static inline context running_stack(const worker *w) {
  return w->launch->variant->run_block ||
                 pool_contains(&w->home_stack, __builtin_frame_address(0))
             ? w->home
             : w->scheduler.running->context;
}

/* What each stack has for libc, a printer or an observer. */
enum { HOST_CALL_STACK_BYTES = 32 << 10 };

/* The checkpoint before a call of one of those. If the stack overflowed in
   there, whatever lock that held, such as malloc's, would stay held. */
static inline void prepare_host_call(const ptx2ir_block *block) {
  checkpoint(block);
  worker *w = worker_of(block);
  if ((uintptr_t)__builtin_frame_address(0) -
          (uintptr_t)running_stack(w).bottom <
      HOST_CALL_STACK_BYTES)
    ptx2ir_stop(w, running_thread(w), PTX2IR_ERROR_STACK_OVERFLOW,
                "calls are nested too deeply");
}

static inline void leave_if_stopped(const worker *w) {
  checkpoint(&w->block);
  if (atomic_load_explicit(&w->launch->stopped, memory_order_relaxed))
    leave_launch(w->host);
}

/* Each of these pauses the running block, and returns at its next turn. The
   first starts one more, or returns false if none is left or may start. */
bool ptx2ir_start_block(host *);
void ptx2ir_run_next_block(host *);

/* Tells waiting.c that the worker has finished one or more blocks. */
void ptx2ir_note_finished(worker *);

/* The calling thread's, if it has one. A signal handler may call this. */
host *ptx2ir_find_host(void);

/* If faults are being caught or the launch has ticks, gives the calling thread
 * a stack for handlers, and unblocks their signals until the mask is restored.
 */
void ptx2ir_prepare_for_signals(host *);
void ptx2ir_restore_signal_mask(const host *);
void ptx2ir_release_signal_stack(host *);

#endif /* PTX2IR_LIB_RUNTIME_HOST_H */
