/*===- claims.c - Sharing out a grid's blocks among host threads ----------===*\
|*
|* Host threads claim runs of consecutive blocks from one counter, and start
|* each in order. The earliest unfinished block has therefore always started, so
|* a block that waits on an earlier one gets on.
|*
|* A block may last only 100 ns, which a contended claim would double, so runs
|* grow while they are short in time. They stay a small part of the grid, for
|* balance, and drop to one block when a block waits, as long runs would then
|* take turns instead of overlapping. A run is whole clusters.
|*
\*===----------------------------------------------------------------------===*/

#include "claims.h"

enum { RUN_NANOSECONDS = 50000, MIN_RUNS_PER_THREAD = 32 };

static uint64_t choose_length(claim *c, const launch *l, uint64_t team) {
  if (team == 1)
    return l->blocks;
  uint64_t now = ptx2ir_rt_nanoseconds(), elapsed = now - c->claimed_at;
  c->claimed_at = now;
  if (!c->length || c->has_waited)
    return 1;
  uint64_t length = c->length * RUN_NANOSECONDS / (elapsed + 1);
  length = smaller(length, 4 * c->length);
  length = smaller(length, l->blocks / (team * MIN_RUNS_PER_THREAD));
  length = smaller(length, (l->blocks - c->end) / (2 * team));
  return length ? length : 1;
}

bool ptx2ir_claim_run(claim *c, launch *l, uint32_t team) {
  if (c->end >= l->blocks)
    return false;
  uint64_t unit = l->cluster_blocks;
  c->length = (choose_length(c, l, team) + unit - 1) / unit * unit;
  c->has_waited = false;
  uint64_t first = atomic_fetch_add_explicit(&l->next_block, c->length,
                                             memory_order_relaxed);
  c->next = smaller(first, l->blocks);
  c->end = smaller(first + c->length, l->blocks);
  return has_unstarted(c);
}
