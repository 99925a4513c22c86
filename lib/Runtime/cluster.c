/*===- cluster.c - Blocks that share their shared memory ------------------===*\
|*
|* The blocks of a cluster start one by one: each when the one before has
|* finished, or when one that has started waits.
|*
\*===----------------------------------------------------------------------===*/

#include "host.h"
#include "shared.h"

#include <stdlib.h>

/* For each block. One may need several rounds to act on what it has seen. */
enum { QUIET_ROUNDS = 16, STUCK_ROUNDS = 64 };

static member *member_of(worker *w) {
  return &w->cluster->members[w->block.cluster_ctarank];
}

/*===----------------------------------------------------------------------===*\
|* The barrier
\*===----------------------------------------------------------------------===*/

static void release_if_complete(worker *w) {
  cluster *c = w->cluster;
  for (uint32_t rank = 0; rank < c->size; ++rank)
    if (c->members[rank].missing)
      return;
  if (w->block.observed)
    NOTIFY(&w->block, 0, PTX2IR_CLUSTER_BARRIER_COMPLETES);
  for (member *m = c->members; m < c->members + c->size; ++m) {
    m->released |= m->waiting;
    m->waiting = 0;
    m->missing = m->live;
  }
}

static void remove_parties(worker *w, uint64_t parties) {
  member *m = member_of(w);
  m->live &= ~parties;
  m->missing &= ~parties;
  release_if_complete(w);
}

void ptx2ir_enlist_parties(worker *w, uint32_t parties) {
  if (w->cluster)
    member_of(w)->live = member_of(w)->missing = UINT64_MAX >> (64 - parties);
}

void ptx2ir_cluster_party_exited(worker *w, uint32_t party) {
  if (w->cluster)
    remove_parties(w, (uint64_t)1 << party);
}

uint64_t ptx2ir_take_released(worker *w) {
  if (!w->cluster)
    return 0;
  uint64_t released = member_of(w)->released;
  member_of(w)->released = 0;
  if (w->block.observer)
    FOR_EACH_BIT (party, released)
      NOTIFY(&w->block, party * WARP_SIZE, PTX2IR_WARP_LEAVES_CLUSTER_BARRIER);
  return released;
}

void ptx2ir_cluster_barrier(const ptx2ir_thread *t, uint32_t party,
                            bool waits) {
  worker *w = worker_of(t->block);
  if (!w->cluster)
    ptx2ir_refuse_barrier(t, PTX2IR_CLUSTER_BARRIER, PTX2IR_WHOLE_CLUSTER);
  member *m = member_of(w);
  uint64_t bit = (uint64_t)1 << party;
  if (waits) {
    /* A party is missing again once the phase of its arrival has ended. */
    *(m->missing & bit ? &m->released : &m->waiting) |= bit;
  } else if (m->missing & bit) {
    m->missing &= ~bit;
    release_if_complete(w);
  } else {
    ptx2ir_stop(w, t, PTX2IR_ERROR_ILLEGAL_INSTRUCTION,
                "it arrives at the cluster's barrier twice with no wait");
  }
}

void ptx2ir_blame_cluster_barrier(worker *w) {
  if (!w->cluster || !member_of(w)->waiting)
    return;
  ptx2ir_thread t = {&w->block,
                     __builtin_ctzll(member_of(w)->waiting) * WARP_SIZE};
  ptx2ir_stop(w, &t, PTX2IR_ERROR_DEADLOCK,
              "it waits at the cluster's barrier for warps that will never "
              "arrive");
}

/*===----------------------------------------------------------------------===*\
|* Waiting for the other blocks
\*===----------------------------------------------------------------------===*/

prospect ptx2ir_judge_round(worker *w, bool idle) {
  cluster *c = w->cluster;
  if (!c || c->finished + 1 == c->size)
    return idle ? CLUSTER_STUCK : CLUSTER_BUSY;
  c->idle_rounds = idle && c->started == c->size ? c->idle_rounds + 1 : 0;
  uint32_t each = c->idle_rounds / c->size;
  return each < QUIET_ROUNDS   ? CLUSTER_BUSY
         : each < STUCK_ROUNDS ? CLUSTER_QUIET
                               : CLUSTER_STUCK;
}

bool ptx2ir_await_barriers(worker *w, barrier_set *s, bool moved) {
  while (!(s->released |= ptx2ir_take_released(w))) {
    bool needs_others = w->cluster && member_of(w)->waiting;
    prospect p = needs_others ? ptx2ir_judge_round(w, !moved) : CLUSTER_STUCK;
    if (p != CLUSTER_BUSY && ptx2ir_release_abandoned(s))
      break;
    if (p == CLUSTER_STUCK)
      return false;
    ptx2ir_pause(w, !moved);
    moved = false;
  }
  return true;
}

/*===----------------------------------------------------------------------===*\
|* Starting and finishing
\*===----------------------------------------------------------------------===*/

static cluster *find_spare(host *h) {
  cluster **c = &h->clusters;
  while (*c && (*c)->finished != (*c)->size)
    c = &(*c)->next;
  if (!*c)
    *c = calloc(1, sizeof(cluster));
  return *c;
}

static cluster *open_cluster(worker *w) {
  cluster *c = find_spare(w->host);
  char *window = c ? ptx2ir_pool_windows(&c->windows, w->block.cluster_nctarank,
                                         w->block.shared_bytes)
                   : NULL;
  if (!window)
    ptx2ir_stop(w, NULL, PTX2IR_ERROR_OUT_OF_MEMORY,
                "there is no room for the shared memory of its cluster");
  *c = (cluster){.windows = c->windows,
                 .window = window,
                 .size = w->block.cluster_nctarank,
                 .next = c->next};
  /* A block counts as one party until it says how many it has. */
  for (uint32_t rank = 0; rank < c->size; ++rank) {
    c->members[rank].live = c->members[rank].missing = 1;
    ptx2ir_fence_window(w, &c->windows, rank, window + in_block(0, rank));
  }
  return c;
}

static void place_block(ptx2ir_block *b, uint64_t which, uint32_t rank) {
  for (int axis = 0; axis < 3; ++axis) {
    b->cluster_ctaid[axis] = rank % b->cluster_nctaid[axis];
    rank /= b->cluster_nctaid[axis];
    b->clusterid[axis] = which % b->nclusterid[axis];
    which /= b->nclusterid[axis];
    b->ctaid[axis] =
        b->clusterid[axis] * b->cluster_nctaid[axis] + b->cluster_ctaid[axis];
  }
}

void ptx2ir_join_cluster(worker *w, uint64_t index) {
  host *h = w->host;
  uint32_t rank = index % w->launch->cluster_blocks;
  place_block(&w->block, index / w->launch->cluster_blocks, rank);
  if (!w->launch->sees_clusters)
    return;
  w->block.cluster_ctarank = rank;
  cluster *c = w->cluster = h->gathering ? h->gathering : open_cluster(w);
  h->gathering = ++c->started < c->size ? c : NULL;
  member_of(w)->worker = w;
  w->block.shared = c->window;
}

void ptx2ir_leave_cluster(worker *w) {
  if (!w->cluster)
    return;
  remove_parties(w, UINT64_MAX);
  member_of(w)->worker = NULL;
  ++w->cluster->finished;
  w->cluster->idle_rounds = 0;
}

void ptx2ir_release_clusters(host *h, uint32_t spares) {
  h->gathering = NULL;
  for (const cluster *c = h->clusters; c; c = c->next)
    ptx2ir_pool_unfence(&c->windows);
  cluster **kept = &h->clusters;
  for (; *kept && spares; kept = &(*kept)->next, --spares)
    (*kept)->finished = (*kept)->size;
  while (*kept) {
    cluster *c = *kept;
    *kept = c->next;
    ptx2ir_pool_release(&c->windows);
    free(c);
  }
}
