/*===- barriers.c - Block barriers for threads that run one by one --------===*\
|*
|* As the ISA has it, a lane first waits for the live lanes of its warp. The
|* warp then arrives as one.
|*
\*===----------------------------------------------------------------------===*/

#include "worker.h"

bool ptx2ir_wake_released(worker *w) {
  scheduler *s = &w->scheduler;
  uint64_t released = s->barriers.released | ptx2ir_take_released(w);
  FOR_EACH_BIT (index, released) {
    warp *wp = &s->warps[index];
    wp->ready |= wp->held;
    wp->held = 0;
  }
  s->barriers.released = 0;
  return released;
}

void ptx2ir_warp_arrived(worker *w, warp *wp) {
  /* Lanes at different barriers wait for each other for ever. */
  if (wp->barrier_ids & (wp->barrier_ids - 1))
    return;
  scheduler *s = &w->scheduler;
  uint32_t id = __builtin_ctz(wp->barrier_ids), index = wp - s->warps;
  wp->ready = wp->passing;
  wp->held = wp->at_barrier & ~wp->passing;
  if (is_cluster_barrier(id, wp->barrier_threads)) {
    if (!wp->held)
      NOTIFY(&w->block, index * WARP_SIZE, PTX2IR_WARP_ARRIVES_AT_CLUSTER);
    ptx2ir_cluster_barrier(&wp->lanes->base, index, wp->held);
  } else {
    NOTIFY(&w->block, index * WARP_SIZE, PTX2IR_WARP_ARRIVES, id,
           wp->held != 0);
    ptx2ir_barrier_arrive(&s->barriers, id, wp->barrier_threads,
                          __builtin_popcount(wp->votes),
                          (uint64_t)(wp->held != 0) << index);
  }
  wp->at_barrier = wp->passing = wp->votes = wp->barrier_ids = 0;
  ptx2ir_wake_released(w);
}

void ptx2ir_warp_exited(worker *w, warp *wp) {
  NOTIFY(&w->block, wp->lanes->base.index, PTX2IR_WARP_EXITS);
  ptx2ir_party_exited(&w->scheduler.barriers);
  ptx2ir_cluster_party_exited(w, wp - w->scheduler.warps);
  ptx2ir_wake_released(w);
}

static void gather(ptx2ir_thread *t, uint32_t id, uint32_t threads) {
  ptx2ir_check_barrier(t, id, threads);
  warp *wp = warp_of(t);
  ((gpu_thread *)t)->barrier_id = id;
  wp->barrier_ids |= 1U << id;
  wp->barrier_threads = threads;
  ptx2ir_wait(t, &wp->at_barrier);
}

uint32_t ptx2ir_rt_barrier(ptx2ir_thread *t, uint32_t id, uint32_t threads,
                           uint32_t vote) {
  if (vote)
    warp_of(t)->votes |= lane_bit(t);
  gather(t, id, threads);
  return worker_of(t->block)->scheduler.barriers.outcome[t->index / WARP_SIZE];
}

void ptx2ir_rt_barrier_arrive(ptx2ir_thread *t, uint32_t id, uint32_t threads) {
  warp_of(t)->passing |= lane_bit(t);
  gather(t, id, threads);
}
