/*===- scheduler.c - Running a block's threads one by one -----------------===*\
|*
|* Each GPU thread runs until it exits or waits, and then picks the next itself.
|* A thread gets a stack when it starts. One that exits hands its stack straight
|* to a thread that has yet to start, so without waiting there is no switching.
|*
|* Waiting only records the lane in one of its warp's sets. Once no lane of the
|* warp is ready, settle() works out which can go on; that way exits need no
|* special care. A warp keeps its turn until it reaches a barrier, yields or
|* exits, and warps take turns in order, round after round.
|*
\*===----------------------------------------------------------------------===*/

#include "host.h"

/* Makes ready what depends on this warp alone, and says if there was any. */
static bool settle(warp *wp) {
  if (wp->at_collective)
    ptx2ir_complete_collectives(wp);
  if (!wp->ready && wp->stepping)
    ptx2ir_complete_step(wp);
  wp->ran |= wp->ready;
  return wp->ready;
}

static void end_turn(worker *w, warp *wp) {
  scheduler *s = &w->scheduler;
  s->round.moved |= wp->ran != wp->stalled;
  wp->stalled = 0;
  wp->is_holding = false;
  wp->is_letting_go &= wp->yielding != 0;
  if (!wp->live) {
    ptx2ir_warp_exited(w, wp);
  } else if (wp->at_barrier == wp->live) {
    ptx2ir_warp_arrived(w, wp);
  } else if (wp->yielding) {
    wp->ready = wp->yielding;
    wp->yielding = wp->polls = 0;
    s->round.polling |= 1U << (wp - s->warps);
    wp->still = wp->stepping & ~wp->ran;
    s->round.holding |= (uint32_t)(wp->stepping != 0) << (wp - s->warps);
  }
}

static _Noreturn void report_deadlock(worker *w) {
  ptx2ir_blame_cluster_barrier(w);
  const warp *wp = w->scheduler.warps;
  while (!wp->live)
    ++wp;
  uint32_t stuck = wp->at_collective ? wp->at_collective : wp->live;
  const gpu_thread *t = &wp->lanes[__builtin_ctz(stuck)];
  if (wp->at_collective)
    ptx2ir_stop(w, &t->base, PTX2IR_ERROR_DEADLOCK,
                "it waits at a warp collective for lanes of mask 0x%08x that "
                "wait elsewhere",
                wp->meeting->operands.members[t - wp->lanes]);
  ptx2ir_stop(w, &t->base, PTX2IR_ERROR_DEADLOCK,
              "it waits at barrier %u for %s", t->barrier_id,
              wp->held ? "warps that will never arrive"
                       : "lanes of its warp that wait at another");
}

/* The warp whose turn follows that of `last`, or null when all have exited. */
static warp *next_warp(worker *w, warp *last) {
  scheduler *s = &w->scheduler;
  end_turn(w, last);
  if (!s->barriers.live)
    return NULL;
  do {
    warp *wp = last;
    do {
      if (++wp == s->warps + s->warp_count) {
        wp = s->warps;
        if (s->round.polling)
          ptx2ir_end_round(w);
      }
      if (wp->ready) {
        wp->ran = wp->ready;
        return s->turn = wp;
      }
    } while (wp != last);
  } while (ptx2ir_await_barriers(w, &s->barriers, /*moved=*/true) &&
           ptx2ir_wake_released(w));
  report_deadlock(w);
}

/* Chooses who runs after a thread of `wp`, or null at the end of the block. */
static inline gpu_thread *pick(worker *w, warp *wp) {
  if (!wp->ready) {
    checkpoint(&w->block);
    if (!settle(wp) && !(wp = next_warp(w, wp)))
      return NULL;
  }
  gpu_thread *t = &wp->lanes[__builtin_ctz(wp->ready)];
  wp->ready &= wp->ready - 1;
  w->scheduler.running = t;
  return t;
}

static inline gpu_thread *retire(worker *w, const gpu_thread *t) {
  warp *wp = warp_of(&t->base);
  wp->live &= ~lane_bit(&t->base);
  return pick(w, wp);
}

/* Of a thread that was just picked: only one that has waited is picked
   twice. */
static bool has_started(const gpu_thread *t) {
  return warp_of(&t->base)->has_waited & lane_bit(&t->base);
}

static void assign_stack(worker *w, gpu_thread *t) {
  scheduler *s = &w->scheduler;
  t->stack = s->free_count ? s->free_stacks[--s->free_count] : s->used_stacks++;
  /* Stacks are whole pages apart, so their tops would compete for the same few
     sets of the cache. */
  size_t stagger = (size_t)t->stack * 320 % 4096;
  t->context.bottom = pool_slot(&w->thread_stacks, t->stack);
  t->context.size = w->thread_stacks.slot_bytes - stagger;
}

static void thread_main(void *);

static void transfer(worker *w, context *from, gpu_thread *to) {
  if (has_started(to)) {
    context_switch(from, &to->context, NULL, NULL);
    return;
  }
  assign_stack(w, to);
  context_switch(from, &to->context, thread_main, to);
}

static _Noreturn void leave_stack(worker *w, uint16_t stack, gpu_thread *next) {
  if (!next)
    context_leave(&w->home);
  w->scheduler.free_stacks[w->scheduler.free_count++] = stack;
  transfer(w, NULL, next);
  __builtin_unreachable();
}

static void thread_main(void *argument) {
  context_entered(NULL);
  gpu_thread *t = argument;
  worker *w = worker_of(t->base.block);
  void (*run)(ptx2ir_thread *) = w->launch->variant->run_thread;
  const context stack_bounds = t->context;
  const uint16_t stack = t->stack;
  do {
    t->context = stack_bounds;
    t->stack = stack;
    t->depth = 0;
    run(&t->base);
    t = retire(w, t);
  } while (t && !has_started(t));
  leave_stack(w, stack, t);
}

void ptx2ir_run_threads(const ptx2ir_block *block) {
  worker *w = worker_of(block);
  scheduler *s = &w->scheduler;
  uint32_t threads = w->launch->block_threads;
  s->warp_count = (threads + WARP_SIZE - 1) / WARP_SIZE;
  s->free_count = s->used_stacks = 0;
  s->round = (round_summary){.moved = true};
  barriers_reset(&s->barriers, s->warp_count);
  s->barriers.observed = block->observer ? block : NULL;
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): an event gives a number. */
  w->block.observed = (void *)NOTIFY(block, 0, PTX2IR_BLOCK_STARTS);
  ptx2ir_enlist_parties(w, s->warp_count);
  for (uint32_t first = 0; first < threads; first += WARP_SIZE) {
    uint32_t left = threads - first;
    uint32_t lanes = left < WARP_SIZE ? (1U << left) - 1 : ~0U;
    s->warps[first / WARP_SIZE] =
        (warp){.lanes = &s->threads[first],
               .meeting = &s->meetings[first / WARP_SIZE],
               .live = lanes,
               .ready = lanes};
  }
  s->turn = s->warps;
  transfer(w, &w->home, pick(w, s->turn));
  NOTIFY(block, 0, PTX2IR_BLOCK_ENDS);
  w->block.observed = NULL;
}

void ptx2ir_wait(ptx2ir_thread *thread, uint32_t *set) {
  gpu_thread *t = (gpu_thread *)thread;
  worker *w = worker_of(thread->block);
  warp *wp = warp_of(thread);
  *set |= lane_bit(thread);
  wp->has_waited |= lane_bit(thread);
  gpu_thread *next = pick(w, wp);
  if (next != t)
    transfer(w, &t->context, next);
}

void ptx2ir_rt_exit(ptx2ir_thread *thread) {
  const gpu_thread *t = (gpu_thread *)thread;
  worker *w = worker_of(thread->block);
  leave_stack(w, t->stack, retire(w, t));
}
