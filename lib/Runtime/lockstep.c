/*===- lockstep.c - Steps and polls of threads that run one by one --------===*\
|*
|* Code that counts on lockstep stops at a numbered *site* before each access
|* that matters. Once no lane of a warp can run, those at the earliest site go
|* on together, so lanes that parted meet again as early as they can. A call is
|* a site too. Lanes enter it only when they are furthest behind, and so they
|* stay behind until they return.
|*
|* A lane that may be waiting on memory gives up the warp's turn at a *poll*. If
|* that is a site, lanes further on stay *held*. The wait may be for one of
|* them, though, so they are let go when nothing else can end it.
|*
\*===----------------------------------------------------------------------===*/

#include "worker.h"

enum {
  /* Polls that a warp makes in one turn, if they are getting somewhere. */
  POLLS_PER_TURN = 128,
  /* A lane that was held amid its loop may stall on what it read long ago. It
     has read again well within this many rounds of being let go. */
  ROUNDS_TO_BE_SURE = 8
};

static uint32_t furthest_behind(const warp *wp) {
  int64_t least = INT64_MAX;
  uint32_t group = 0;
  FOR_EACH_BIT (lane, wp->stepping) {
    int64_t place = wp->lanes[lane].place;
    if (place < least) {
      least = place;
      group = 0;
    }
    group |= (uint32_t)(place == least) << lane;
  }
  return group;
}

void ptx2ir_complete_step(warp *wp) {
  while (wp->stepping && (!wp->is_holding || wp->is_letting_go)) {
    uint32_t group = furthest_behind(wp);
    wp->stepping &= ~group;
    if (!(group & wp->ending_turn)) {
      wp->ready = wp->group = group;
      return;
    }
    wp->ending_turn &= ~group;
    wp->yielding |= group;
    wp->is_holding = true;
  }
}

void ptx2ir_rt_reconverge(ptx2ir_thread *thread, uint32_t site) {
  gpu_thread *t = (gpu_thread *)thread;
  t->place = site - ((int64_t)t->depth << 32);
  ptx2ir_wait(thread, &warp_of(thread)->stepping);
}

void ptx2ir_rt_step(ptx2ir_thread *t) { ptx2ir_rt_reconverge(t, 0); }

uint32_t ptx2ir_rt_activemask(ptx2ir_thread *t, uint32_t site) {
  ptx2ir_rt_reconverge(t, site);
  return warp_of(t)->group;
}

void ptx2ir_rt_enter(ptx2ir_thread *t, uint32_t site) {
  ptx2ir_rt_reconverge(t, site);
  ++((gpu_thread *)t)->depth;
}

void ptx2ir_rt_leave(ptx2ir_thread *t) { --((gpu_thread *)t)->depth; }

void ptx2ir_rt_poll(ptx2ir_thread *t, uint32_t site, uint32_t stalled,
                    uint32_t kind) {
  scheduler *s = &worker_of(t->block)->scheduler;
  warp *wp = s->turn;
  if (stalled) {
    wp->stalled |= lane_bit(t);
    s->round.stall_kinds |= 1U << kind;
  } else {
    s->round.moved = true;
  }
  bool ends_turn = stalled || ++wp->polls >= POLLS_PER_TURN;
  if (site) {
    wp->ending_turn |= ends_turn ? lane_bit(t) : 0;
    ptx2ir_rt_reconverge(t, site);
  } else if (ends_turn) {
    ptx2ir_wait(t, &wp->yielding);
  }
}

void ptx2ir_rt_lag(const ptx2ir_block *block, uint32_t thread) {
  scheduler *s = &worker_of(block)->scheduler;
  /* Folded code calls a function that it couldn't inline as it is. */
  if (worker_of(block)->launch->variant->run_thread)
    s->warps[thread / WARP_SIZE].polls = POLLS_PER_TURN;
}

void ptx2ir_rt_yield(ptx2ir_thread *t) {
  ptx2ir_rt_poll(t, 0, true, PTX2IR_POLL_ANYONE);
}

/* Only the cluster's own threads could end its waits, and none has moved. */
static void end_idle_round(worker *w, prospect others) {
  scheduler *s = &w->scheduler;
  if (++s->idle_rounds < ROUNDS_TO_BE_SURE)
    return;
  if (ptx2ir_release_abandoned(&s->barriers)) {
    ptx2ir_wake_released(w);
    s->idle_rounds = 0;
    return;
  }
  if (others == CLUSTER_STUCK &&
      s->round.stall_kinds == 1U << PTX2IR_POLL_PASSIVE) {
    const warp *wp = &s->warps[__builtin_ctz(s->round.polling)];
    ptx2ir_report_endless_wait(&wp->lanes[__builtin_ctz(wp->ready)].base);
  }
  ptx2ir_pause(w, true);
}

/* Returns whether held lanes are to be let go. */
static bool await_memory(worker *w) {
  scheduler *s = &w->scheduler;
  bool stalled = !ptx2ir_wake_released(w) && !s->round.moved;
  prospect others = ptx2ir_judge_round(
      w, stalled && !(s->round.stall_kinds >> PTX2IR_POLL_ANYONE & 1));
  if (others != CLUSTER_BUSY) {
    end_idle_round(w, others);
    return true;
  }
  s->idle_rounds = 0;
  if (keep_watch(&s->watch, s->round.holding, s->warps[s->watch.party].still))
    return ptx2ir_block_waits(w, stalled);
  ptx2ir_pause(w, stalled);
  return false;
}

void ptx2ir_end_round(worker *w) {
  scheduler *s = &w->scheduler;
  if (await_memory(w))
    FOR_EACH_BIT (index, s->round.holding)
      s->warps[index].is_letting_go = true;
  s->round = (round_summary){0};
}
