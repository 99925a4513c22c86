/*===- barrier_set.c - The sixteen barriers of a block --------------------===*/

#include "worker.h"

void ptx2ir_refuse_barrier(const ptx2ir_thread *t, uint32_t id,
                           uint32_t threads) {
  ptx2ir_stop(worker_of(t->block), t, PTX2IR_ERROR_ILLEGAL_INSTRUCTION,
              "barrier %u for %u threads: barriers are numbered 0 to 15, and "
              "count a multiple of 32 threads",
              id, threads);
}

static void release(barrier_set *s, uint32_t id) {
  const barrier *b = &s->at[id];
  FOR_EACH_BIT (party, b->waiting)
    s->outcome[party] = b->votes;
  s->released |= b->waiting;
  if (s->observed)
    NOTIFY(s->observed, 0, PTX2IR_BARRIER_COMPLETES, id, b->waiting,
           b->threads && b->arrivals >= b->threads / WARP_SIZE);
  s->open &= ~(1U << id);
}

static void release_if_complete(barrier_set *s, uint32_t id) {
  const barrier *b = &s->at[id];
  if (b->arrivals >= (b->threads ? b->threads / WARP_SIZE : s->live))
    release(s, id);
}

void ptx2ir_barrier_arrive(barrier_set *s, uint32_t id, uint32_t threads,
                           uint32_t votes, uint64_t waiter) {
  barrier *b = &s->at[id];
  if (!(s->open >> id & 1))
    *b = (barrier){0};
  s->open |= 1U << id;
  b->threads = threads;
  b->votes += votes;
  b->waiting |= waiter;
  ++b->arrivals;
  release_if_complete(s, id);
}

void ptx2ir_party_exited(barrier_set *s) {
  --s->live;
  FOR_EACH_BIT (id, s->open)
    if (s->at[id].waiting)
      release_if_complete(s, id);
}

/* A count doesn't say which parties it means, so the exited ones are taken to
   be among them only when nothing else can arrive. */
bool ptx2ir_release_abandoned(barrier_set *s) {
  FOR_EACH_BIT (id, s->open) {
    const barrier *b = &s->at[id];
    if (b->waiting && b->threads &&
        b->arrivals + s->parties - s->live >= b->threads / WARP_SIZE) {
      release(s, id);
      return true;
    }
  }
  return false;
}
