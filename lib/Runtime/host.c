/*===- host.c - A host thread's part in a launch --------------------------===*\
|*
|* A host thread runs one block after another on a single worker. When blocks
|* wait, it may start more, each on a worker of its own, and these *residents*
|* then take turns; waiting.c decides when. A worker that finishes its block
|* while others are resident retires, so that their number falls again.
|*
\*===----------------------------------------------------------------------===*/

#include "host.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local host *this_host;
static pthread_key_t cleanup_key;
static atomic_bool has_cleanup_key;

static void keep_workers(host *h, uint32_t count) {
  while (h->worker_count > count)
    ptx2ir_destroy_worker(h->workers[--h->worker_count]);
}

static void destroy_host(void *argument) {
  host *h = argument;
  this_host = NULL;
  ptx2ir_release_timer(&h->ticker);
  ptx2ir_release_signal_stack(h);
  ptx2ir_pool_release(&h->params);
  keep_workers(h, 0);
  ptx2ir_release_clusters(h, 0);
  free((void *)h->workers);
  free(h->workbench);
  free(h);
}

static void create_cleanup_key(void) {
  has_cleanup_key = !pthread_key_create(&cleanup_key, destroy_host);
}

static host *create_host(void) {
  host *h = aligned_alloc(_Alignof(host), sizeof(host));
  if (!h)
    return NULL;
  memset(h, 0, sizeof(host));
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, create_cleanup_key);
  pthread_setspecific(cleanup_key, h);
  return h;
}

static host *get_host(void) {
  if (!this_host)
    this_host = create_host();
  return this_host;
}

char *ptx2ir_param_window(void) {
  host *h = get_host();
  return h ? ptx2ir_pool_window(&h->params, MAX_PARAM_BYTES) : NULL;
}

/* In a library loaded by dlopen, a thread's first use of this_host may call
   malloc. */
host *ptx2ir_find_host(void) {
  return has_cleanup_key ? pthread_getspecific(cleanup_key) : NULL;
}

bool ptx2ir_is_in_launch(void) { return this_host && this_host->launch; }

worker *ptx2ir_active_worker(void) {
  return this_host ? this_host->running : NULL;
}

/* Moves `index` to the next place in `extent`, x first. */
static void advance(uint32_t index[3], const uint32_t extent[3]) {
  if (++index[0] < extent[0])
    return;
  index[0] = 0;
  if (++index[1] < extent[1])
    return;
  index[1] = 0;
  ++index[2];
}

static void fill_tid_tables(host *h) {
  const uint32_t *shape = h->launch->common.ntid;
  if (!memcmp(h->tid_shape, shape, sizeof h->tid_shape))
    return;
  memcpy(h->tid_shape, shape, sizeof h->tid_shape);
  uint32_t tid[3] = {0, 0, 0};
  for (uint32_t i = 0; i < h->launch->block_threads || i % WARP_SIZE; ++i) {
    for (int axis = 0; axis < 3; ++axis)
      h->tid[axis][i] = tid[axis];
    advance(tid, shape);
  }
}

/* Makes sure that a worker follows the residents, and is ready for a block. */
static bool prepare_spare(host *h, pool_need need) {
  if (h->residents == h->worker_count) {
    worker **more = (worker **)realloc(
        (void *)h->workers, (h->worker_count + 1) * sizeof(worker *));
    if (!more)
      return false;
    h->workers = more;
    if (!(more[h->worker_count] = ptx2ir_create_worker(h)))
      return false;
    ++h->worker_count;
  }
  return ptx2ir_prepare_worker(h->workers[h->residents], need);
}

static bool has_block(host *h) {
  return has_unstarted(&h->claim) ||
         ptx2ir_claim_run(&h->claim, h->launch, h->team);
}

/* Hands the thread to the resident whose turn comes next. */
static void resume_next(host *h, context *from) {
  const worker *last = h->running;
  do {
    h->turn = h->turn + 1 < h->residents ? h->turn + 1 : 0;
    h->running = h->workers[h->turn];
  } while (h->running == last);
  context_switch(from, &h->running->paused, NULL, NULL);
}

static _Noreturn void retire(worker *w) {
  host *h = w->host;
  worker **place = h->workers;
  while (*place != w)
    ++place;
  *place = h->workers[--h->residents];
  h->workers[h->residents] = w;
  ptx2ir_dismiss_worker(w);
  resume_next(h, NULL);
  __builtin_unreachable();
}

typedef void block_entry(const ptx2ir_block *);

static block_entry *entry_of(const launch *l) {
  return l->variant->run_block ? l->variant->run_block : ptx2ir_run_threads;
}

static void close_tmem(worker *w) {
  if (w->tmem.allocated)
    ptx2ir_stop(w, NULL, PTX2IR_ERROR_ILLEGAL_INSTRUCTION,
                "it exits with %d columns of tensor memory still allocated",
                __builtin_popcount(w->tmem.allocated) * COLUMNS_IN_UNIT);
  w->tmem.allocations = 0;
}

static inline void run_one(worker *w, block_entry *run) {
  run(&w->block);
  if (w->tmem.allocations)
    close_tmem(w);
}

/* Runs the blocks that the thread has claimed, up to the first that waits. The
   worker runs just one if others are resident, so that it doesn't starve
   them. */
static void run_claimed(worker *w) {
  host *h = w->host;
  block_entry *run = entry_of(w->launch);
  ptx2ir_block *block = &w->block;
  uint64_t next = h->claim.next, row = next / block->nctaid[0];
  block->ctaid[0] = (uint32_t)(next % block->nctaid[0]);
  block->ctaid[1] = (uint32_t)(row % block->nctaid[1]);
  block->ctaid[2] = (uint32_t)(row / block->nctaid[1]);
  w->has_waited = false;
  /* Only a wait lets another worker take from the run. */
  uint64_t end = h->residents > 1 ? next + 1 : h->claim.end;
  while (next < end && !w->has_waited) {
    leave_if_stopped(w);
    h->claim.next = ++next;
    run_one(w, run);
    advance(block->ctaid, block->nctaid);
  }
}

static void run_in_cluster(worker *w) {
  leave_if_stopped(w);
  ptx2ir_join_cluster(w, w->host->claim.next++);
  run_one(w, entry_of(w->launch));
  ptx2ir_leave_cluster(w);
}

static void run_blocks(void *argument) {
  worker *w = argument;
  host *h = w->host;
  context_entered(h->residents == 1 ? &h->own : NULL);
  bool in_clusters = w->launch->sees_clusters || w->launch->cluster_blocks > 1;
  while (has_block(h)) {
    (in_clusters ? run_in_cluster : run_claimed)(w);
    ptx2ir_note_finished(w);
    if (h->residents > 1)
      retire(w);
  }
  leave_launch(h);
}

static void start_spare(host *h, context *from) {
  worker *w = h->running = h->workers[h->residents++];
  context_switch(from, &w->home, run_blocks, w);
}

/* Readies `paused` for the stack that the worker's block is now on. */
static context *pause_point(worker *w) {
  w->paused =
      w->launch->variant->run_block ? w->home : w->scheduler.running->context;
  return &w->paused;
}

void ptx2ir_run_next_block(host *h) {
  if (h->residents > 1)
    resume_next(h, pause_point(h->running));
}

/* The earliest max_resident unfinished blocks must all be able to start. If one
   of them is unclaimed, all residents are earlier, so some thread has less than
   an equal share of them. If it is in a thread's own run, that thread's
   residents are all earlier, but may be more than its share. */
static bool has_room(const host *h) {
  const launch *l = h->launch;
  if (h->is_full || (!has_unstarted(&h->claim) && h->claim.end >= l->blocks))
    return false;
  uint32_t sharers = has_unstarted(&h->claim) ? 1 : h->team - l->census.absent;
  return h->residents * sharers < l->max_resident;
}

bool ptx2ir_start_block(host *h) {
  if (!h->gathering && (!has_room(h) || !has_block(h)))
    return false;
  h->is_full = !prepare_spare(h, POOL_PLENTIFUL);
  h->patience.census.moved = true;
  if (!h->is_full)
    start_spare(h, pause_point(h->running));
  else if (h->launch->cooperative || h->gathering)
    ptx2ir_stop(h->running, NULL, PTX2IR_ERROR_OUT_OF_MEMORY,
                "there is no room for %u blocks at once",
                h->gathering ? h->gathering->size : h->launch->max_resident);
  return !h->is_full;
}

static void take_part(host *h) {
  fill_tid_tables(h);
  ptx2ir_prepare_for_signals(h);
  fenv_t environment;
  fegetenv(&environment);
  fesetenv(FE_DFL_ENV);
  if (h->launch->should_stop)
    ptx2ir_start_ticks(&h->ticker);
  start_spare(h, &h->own);
  while (h->ticker.is_asking)
    ptx2ir_answer_asker(h, &environment);
  if (h->launch->should_stop)
    ptx2ir_end_ticks(&h->ticker);
  h->running = NULL;
  fesetenv(&environment);
  ptx2ir_restore_signal_mask(h);
  while (h->residents)
    ptx2ir_dismiss_worker(h->workers[--h->residents]);
  keep_workers(h, PTX2IR_BLOCKS_PER_SM);
  ptx2ir_release_clusters(h, 1);
}

void ptx2ir_work(launch *l, uint32_t index, uint32_t team) {
  host *h = get_host();
  if (h) {
    h->launch = l;
    h->index = index;
    h->team = team;
    h->claim = (claim){0};
    h->is_full = false;
    h->ticker.holds_lock = false;
    h->patience = (patience){0};
    if ((!l->should_stop || ptx2ir_provide_timer(&h->ticker)) &&
        prepare_spare(h, index == 0 ? POOL_ESSENTIAL : POOL_OPTIONAL))
      take_part(h);
  }
  if (team > 1)
    ++l->census.absent;
  if (team > 1 && index == 0 && l->should_stop)
    ptx2ir_await_team(l, team);
  if (h)
    h->launch = NULL;
}
