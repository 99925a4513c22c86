/*===- collectives.c - Warp collectives for threads that run one by one ---===*/

#include "worker.h"

static void announce(const warp *wp, uint32_t met) {
  const ptx2ir_thread *first = &wp->lanes->base;
  while (met) {
    uint32_t lane = __builtin_ctz(met);
    uint32_t members = wp->meeting->operands.members[lane];
    NOTIFY(first->block, first->index, PTX2IR_LANES_MEET, members, wp->live,
           wp->meeting->wait[lane] == PTX2IR_AT_WARP_SYNC);
    met &= ~members;
  }
}

void ptx2ir_complete_collectives(warp *wp) {
  uint32_t met =
      ptx2ir_complete_meetings(wp->meeting, wp->at_collective, wp->live);
  if (wp->lanes->base.block->observer)
    announce(wp, met);
  wp->at_collective &= ~met;
  wp->ready |= met;
}

static uint32_t meet(ptx2ir_thread *t, ptx2ir_wait_kind wait, uint32_t mask,
                     uint64_t value, uint32_t selector) {
  warp *wp = warp_of(t);
  uint32_t lane = t->index % WARP_SIZE;
  meeting_join(wp->meeting, lane, wait, mask, value, selector);
  ptx2ir_wait(t, &wp->at_collective);
  return wp->meeting->operands.result[lane];
}

void ptx2ir_rt_warp_sync(ptx2ir_thread *t, uint32_t mask) {
  meet(t, PTX2IR_AT_WARP_SYNC, mask, 0, 0);
}

uint32_t ptx2ir_rt_shuffle(ptx2ir_thread *t, uint32_t mask, uint32_t value,
                           uint32_t lane) {
  return meet(t, PTX2IR_AT_SHUFFLE, mask, value, lane);
}

uint32_t ptx2ir_rt_ballot(ptx2ir_thread *t, uint32_t mask, uint32_t vote) {
  return meet(t, PTX2IR_AT_BALLOT, mask, vote != 0, 0);
}

uint32_t ptx2ir_rt_match(ptx2ir_thread *t, uint32_t mask, uint64_t value) {
  return meet(t, PTX2IR_AT_MATCH, mask, value, 0);
}

uint32_t ptx2ir_rt_reduce(ptx2ir_thread *t, uint32_t mask, uint32_t value,
                          uint32_t op) {
  return meet(t, PTX2IR_AT_REDUCE, mask, value, op);
}
