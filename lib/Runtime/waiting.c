/*===- waiting.c - What a host thread does while a block waits ------------===*\
|*
|* Most waits are short, and are for a block that is running on another thread.
|* So at first a thread only gives its own residents their turns. There are two
|* stronger remedies, which a launch takes up in this order each time that a
|* census finds all its threads stuck:
|*
|* - *Crowding*: start as many blocks as may be resident.
|* - *Letting go* of the lanes that lockstep holds. That comes last since it may
|*   change what a kernel stores.
|*
|* A launch that needs one is likely to need it again, so it stays in force.
|*
|* A wait that counts its tries never looks stuck, and can't be told from a long
|* loop that will end by itself. Time brings both remedies too, but slowly.
|*
\*===----------------------------------------------------------------------===*/

#include "host.h"

#include "ptx2ir/Runtime/halting.h"

#include <inttypes.h>
#include <sched.h>
#include <stdio.h>
#include <time.h>

enum {
  MILLISECOND = 1000000,
  /* The turn of a block that isn't stalled. The clock is a system call, so it
     is also read no more often than this. */
  TICK = 50000,
  /* Such a block may yet be waiting for a thread that has no core. */
  TURNS_PER_OS_YIELD = 20,
  /* A thread is idle after this many stalls, and more for each resident: a
     block may need a few rounds to act on what it has seen. */
  IDLE_STALLS = 48,
  IDLE_STALLS_PER_RESIDENT = 8,
  /* Lanes are let go after both of these, if for that long some block has also
     been in a loop that might be a wait. */
  LONGEST_HOLD = 50 * MILLISECOND,
  LONGEST_HOLD_CALLS = 256,
  /* Once a launch is letting go, only short holds are still kept. */
  SHORT_HOLD_CALLS = 4,
  WARNING_DELAY = 1000 * MILLISECOND
};

/* The notes of a census. */
enum { HOLDS_LANES = 1, HAS_UNSTARTED_BLOCKS = 2 };

/* The time that the thread has run for. On a busy machine one that yields gets
   almost none, so a little of the wall's time counts too. */
static uint64_t read_clock(uint64_t wall) {
  struct timespec used = {0};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return (uint64_t)used.tv_sec * 1000 * MILLISECOND + (uint64_t)used.tv_nsec +
         wall / 16;
}

/* For how long one block must have waited before it gets `company` more. Blocks
   seldom wait for later ones unless the whole grid can be resident, and then
   starting them all does little harm. */
static uint64_t delay_for(const launch *l, uint64_t company) {
  return l->blocks <= l->max_resident ? company * MILLISECOND
                                      : company * company * 16 * MILLISECOND;
}

/* Returns whether a new tick has begun. */
static bool keep_time(worker *w) {
  patience *p = &w->host->patience;
  uint64_t wall = ptx2ir_rt_nanoseconds();
  if (wall - p->ticked_at < TICK)
    return false;
  p->ticked_at = wall;
  p->clock = read_clock(wall);
  if (!p->elder) {
    p->elder = w;
    p->elder_since = p->clock;
  }
  if (p->clock - p->elder_since >= delay_for(w->launch, p->company + 1))
    ++p->company;
  return true;
}

static void note_progress(patience *p) {
  p->stalls = 0;
  p->census.moved = true;
}

void ptx2ir_note_finished(worker *w) {
  patience *p = &w->host->patience;
  note_progress(p);
  w->hold = (hold){0};
  if (p->elder == w) {
    p->elder = NULL;
    p->company = 0;
  }
}

/* This is no error, as the program or another launch may yet write. */
static void warn_if_long(const host *h) {
  launch *l = h->launch;
  if (h->patience.ticked_at - h->patience.stalled_at < WARNING_DELAY ||
      atomic_exchange(&l->has_warned, true))
    return;
  fprintf(
      stderr,
      "ptx2ir: warning: kernel %s makes no progress: all its running blocks "
      "wait on memory, and only %u of its %" PRIu64
      " can count on running at once\n",
      l->kernel->name, l->max_resident, l->blocks);
}

static void take_census(host *h) {
  launch *l = h->launch;
  census_entry *entry = &h->patience.census;
  if (has_unstarted(&h->claim) || l->next_block < l->blocks)
    entry->notes |= HAS_UNSTARTED_BLOCKS;
  switch (ptx2ir_report_idle(&l->census, entry, h->team)) {
  case CENSUS_RESTARTED:
    return;
  case CENSUS_OTHERS_ARE_BUSY:
    break;
  case CENSUS_STUCK:
    if (!atomic_exchange(&l->crowding, true))
      return;
    if (entry->notes & HOLDS_LANES && !atomic_exchange(&l->letting_go, true)) {
      /* Crowding didn't help, and slows a lock that all blocks contend for. */
      l->crowding = l->cooperative;
      return;
    }
    if (entry->notes & HAS_UNSTARTED_BLOCKS)
      warn_if_long(h);
    break;
  }
  /* What the blocks wait for may be on a thread that has no core. */
  sched_yield();
}

static void note_stall(host *h) {
  patience *p = &h->patience;
  if (!p->stalls++) {
    p->stalled_at = p->ticked_at;
    p->counted_stalls = 0;
  }
  if (p->stalls - p->counted_stalls <
      IDLE_STALLS + (uint64_t)IDLE_STALLS_PER_RESIDENT * h->residents)
    return;
  p->counted_stalls = p->stalls;
  take_census(h);
}

static atomic_bool halted;

void ptx2ir_halt_served_launches(bool halt) { halted = halt; }

static void let_others_run(worker *w, bool stalled) {
  host *h = w->host;
  patience *p = &h->patience;
  if (halted && w->launch->device_runtime)
    w->launch->stopped = true;
  leave_if_stopped(w);
  NOTIFY(&w->block, 0, PTX2IR_BLOCK_PAUSES);
  w->has_waited = h->claim.has_waited = true;
  bool turn_is_over = keep_time(w) || stalled;
  if (stalled) {
    note_stall(h);
  } else {
    note_progress(p);
    if (turn_is_over)
      ++w->launch->looping_ticks;
    if (turn_is_over && ++p->turns % TURNS_PER_OS_YIELD == 0)
      sched_yield();
  }

  bool wants_more = h->residents <= p->company ||
                    (turn_is_over && (h->gathering || w->launch->crowding));
  if (!(wants_more && ptx2ir_start_block(h)) && turn_is_over)
    ptx2ir_run_next_block(h);
}

void ptx2ir_pause(worker *w, bool stalled) {
  w->hold = (hold){0};
  let_others_run(w, stalled);
}

bool ptx2ir_block_waits(worker *w, bool stalled) {
  patience *p = &w->host->patience;
  launch *l = w->launch;
  /* The block that has just moved is likely to have the lock, so it goes on. */
  if (stalled && l->letting_go && !p->stalls) {
    note_stall(w->host);
    return true;
  }
  p->census.notes |= HOLDS_LANES;
  let_others_run(w, stalled);
  ++w->hold.calls;
  if (l->letting_go)
    return stalled || w->hold.calls % SHORT_HOLD_CALLS == 0;
  if (w->hold.calls == 1)
    w->hold = (hold){p->clock, l->looping_ticks, 1};
  /* A block that runs with no polls will end or come to one, so it needs no
   * help. */
  if (w->hold.calls < LONGEST_HOLD_CALLS ||
      p->clock - w->hold.since < LONGEST_HOLD ||
      l->looping_ticks - w->hold.looping_ticks < LONGEST_HOLD / TICK / 4)
    return false;
  l->letting_go = true;
  return true;
}

void ptx2ir_rt_block_poll(const ptx2ir_block *block) {
  ptx2ir_judge_round(worker_of(block), false);
  let_others_run(worker_of(block), false);
}

void ptx2ir_rt_yield_block(const ptx2ir_block *block) {
  ptx2ir_pause(worker_of(block), true);
}
