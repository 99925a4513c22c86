/*===- scheduler.h - The state of a block whose threads run one by one ----===*/

#ifndef PTX2IR_LIB_RUNTIME_SCHEDULER_H
#define PTX2IR_LIB_RUNTIME_SCHEDULER_H

#include "cluster.h"
#include "context.h"
#include "meeting.h"
#include "watch.h"

typedef struct gpu_thread {
  _Alignas(64) ptx2ir_thread base;
  context context;
  /* Of a lane that is `stepping`: less is further behind. See lockstep.c. */
  int64_t place;
  uint32_t depth; /* in calls that are sites */
  uint16_t barrier_id, stack;
} gpu_thread;

/* A live lane that isn't running is in just one of the sets from `ready` on. */
typedef struct warp {
  gpu_thread *lanes;
  meeting *meeting;
  uint32_t live, has_waited;
  uint32_t ready, stepping, yielding, at_collective;
  uint32_t at_barrier; /* waiting for the rest of the warp */
  uint32_t held;       /* waiting for other warps */

  /* Of the lanes `at_barrier`: those that won't wait for other warps, those
     that vote true, and a bit for each barrier that they name. */
  uint32_t passing, votes, barrier_ids;
  uint32_t barrier_threads;

  /* The lanes that took the latest step together, and those of `stepping` that
     will yield instead of taking theirs. */
  uint32_t group, ending_turn;
  /* In this turn: the lanes that ran, and those that then stalled at a poll. */
  uint32_t ran, stalled;
  uint32_t still; /* the lanes that were held for all its latest turn */
  uint32_t polls; /* since the warp last yielded */
  /* Whether lanes have yielded at a site in this turn, and whether those that
     are further on may run all the same, as they then do until none waits. */
  bool is_holding, is_letting_go;
} warp;

/* What happened while each warp that could had one turn. */
typedef struct round_summary {
  /* The warps that yielded, and those of them that left lanes held. */
  uint32_t polling, holding;
  /* A bit for each ptx2ir_poll_kind at which a lane stalled. */
  uint32_t stall_kinds;
  /* Whether any lane did anything else. */
  bool moved;
} round_summary;

typedef struct scheduler {
  gpu_thread *running;
  warp *turn; /* the running thread's */
  uint32_t warp_count;
  round_summary round;
  /* Rounds in a row that only the block itself could have got out of. */
  uint64_t idle_rounds;
  watch watch;
  /* Stacks that threads have given back, and how many were ever handed out. */
  uint32_t free_count, used_stacks;
  uint16_t free_stacks[MAX_THREADS];
  barrier_set barriers;
  warp warps[MAX_WARPS];
  meeting meetings[MAX_WARPS];
  gpu_thread threads[MAX_THREADS];
} scheduler;

static inline uint32_t lane_bit(const ptx2ir_thread *t) {
  return 1U << t->index % WARP_SIZE;
}

/* An entry of the same kind as ptx2ir_variant's run_block. */
void ptx2ir_run_threads(const ptx2ir_block *);

/* Adds the running thread to `set`, one of its warp's, and runs other threads
   until this one has been made ready and its turn has come. */
void ptx2ir_wait(ptx2ir_thread *, uint32_t *set);

/* Each of these makes ready the lanes whose wait is over. */
void ptx2ir_complete_collectives(warp *);
void ptx2ir_complete_step(warp *);
/* For a warp whose live lanes are all `at_barrier`, and one that has exited. */
void ptx2ir_warp_arrived(worker *, warp *);
void ptx2ir_warp_exited(worker *, warp *);
/* Makes ready the warps that a barrier has released, and says if there were
   any. */
bool ptx2ir_wake_released(worker *);

#endif /* PTX2IR_LIB_RUNTIME_SCHEDULER_H */
