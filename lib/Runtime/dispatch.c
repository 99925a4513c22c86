/*===- dispatch.c - Which gangs of a folded block can run -----------------===*\
|*
|* Folded code runs its gangs in rounds, and says here what each then waits for:
|* a barrier, or memory. A round in which gangs only stall is *idle*. After one,
|* the block can go on only if another block writes, or if the lanes that its
|* gangs hold in lockstep are let go.
|*
\*===----------------------------------------------------------------------===*/

#include "host.h"

/* A pause reads the clock, which is slow beside a round of a pipeline. */
enum { HANDOVERS_PER_PAUSE = 16 };

static dispatcher *dispatcher_of(const ptx2ir_block *block) {
  return &worker_of(block)->dispatcher;
}

static ptx2ir_thread first_of(const ptx2ir_block *block, uint64_t gang) {
  return (ptx2ir_thread){block,
                         (uint32_t)gang * dispatcher_of(block)->gang_lanes};
}

void ptx2ir_rt_start_gangs(const ptx2ir_block *block, uint32_t gangs,
                           uint32_t lanes) {
  dispatcher *d = dispatcher_of(block);
  barriers_reset(&d->barriers, gangs);
  ptx2ir_enlist_parties(worker_of(block), gangs);
  d->gang_lanes = lanes;
  d->polling = d->holding = d->poll_kinds = 0;
  d->watch = (watch){0};
  d->moved = true;
}

static void arrive(const ptx2ir_block *block, uint32_t gang, uint32_t id,
                   uint32_t threads, uint32_t votes, uint64_t waits) {
  dispatcher *d = dispatcher_of(block);
  ptx2ir_thread first = first_of(block, gang);
  ptx2ir_check_barrier(&first, id, threads);
  if (is_cluster_barrier(id, threads))
    ptx2ir_cluster_barrier(&first, gang, waits);
  else
    ptx2ir_barrier_arrive(&d->barriers, id, threads, votes, waits << gang);
  d->moved = true;
}

void ptx2ir_rt_gang_barrier(const ptx2ir_block *block, uint32_t gang,
                            uint32_t id, uint32_t threads, uint32_t votes) {
  arrive(block, gang, id, threads, votes, true);
}

void ptx2ir_rt_gang_arrive(const ptx2ir_block *block, uint32_t gang,
                           uint32_t id, uint32_t threads) {
  arrive(block, gang, id, threads, 0, false);
}

uint32_t ptx2ir_rt_gang_poll(const ptx2ir_block *block, uint32_t gang,
                             uint32_t poll, uint32_t stalled_lanes,
                             uint32_t kind, uint32_t held_lanes) {
  dispatcher *d = dispatcher_of(block);
  d->polling |= (uint64_t)1 << gang;
  d->holding |= (uint64_t)(held_lanes != 0) << gang;
  d->poll_kinds |= 1U << kind;
  /* A lane that has left the loop may have done anything since. An iteration
     that began before the last pause may have stalled on what it read then. */
  d->moved |= !stalled_lanes || stalled_lanes != d->latest[gang].stalled ||
              poll != d->latest[gang].poll;
  d->latest[gang].poll = poll;
  d->latest[gang].stalled = stalled_lanes;
  d->latest[gang].held = held_lanes;
  /* With a lock between lanes, a long turn only keeps its holder waiting. */
  return worker_of(block)->launch->letting_go ? PTX2IR_POLLS_PER_TURN / 32
                                              : PTX2IR_POLLS_PER_TURN;
}

void ptx2ir_rt_gang_exit(const ptx2ir_block *block) {
  dispatcher *d = dispatcher_of(block);
  ptx2ir_party_exited(&d->barriers);
  d->moved = true;
}

void ptx2ir_rt_gang_exited(const ptx2ir_block *block, uint32_t gang) {
  ptx2ir_rt_gang_exit(block);
  ptx2ir_cluster_party_exited(worker_of(block), gang);
}

uint32_t ptx2ir_rt_gang_outcome(const ptx2ir_block *block, uint32_t gang) {
  return dispatcher_of(block)->barriers.outcome[gang];
}

static _Noreturn void report_deadlock(const ptx2ir_block *block) {
  const dispatcher *d = dispatcher_of(block);
  if (d->polling) {
    ptx2ir_thread t = first_of(block, __builtin_ctzll(d->polling));
    t.index += __builtin_ctz(d->latest[__builtin_ctzll(d->polling)].stalled);
    ptx2ir_report_endless_wait(&t);
  }
  ptx2ir_blame_cluster_barrier(worker_of(block));
  uint32_t id = 0;
  while (!(d->barriers.open >> id & 1) || !d->barriers.at[id].waiting)
    ++id;
  ptx2ir_thread t =
      first_of(block, __builtin_ctzll(d->barriers.at[id].waiting));
  ptx2ir_stop(worker_of(block), &t, PTX2IR_ERROR_DEADLOCK,
              "it waits at barrier %u for warps that will never arrive", id);
}

/* Whether the round's gangs only waited for each other, and got on, as if at a
   barrier. In a cluster they may as well have waited for another block. */
static bool is_handover(const worker *w) {
  const dispatcher *d = &w->dispatcher;
  return d->moved && !d->holding &&
         d->poll_kinds == 1U << PTX2IR_POLL_PASSIVE &&
         w->block.cluster_nctarank == 1;
}

/* Lets other blocks run, and returns whether the polling gangs are to split. */
static bool await_memory(worker *w, bool idle) {
  dispatcher *d = &w->dispatcher;
  prospect others =
      ptx2ir_judge_round(w, idle && !(d->poll_kinds >> PTX2IR_POLL_ANYONE & 1));
  if (others != CLUSTER_BUSY) {
    if (d->holding)
      return true;
    if (ptx2ir_release_abandoned(&d->barriers))
      return false;
    if (others == CLUSTER_STUCK && d->poll_kinds == 1U << PTX2IR_POLL_PASSIVE)
      report_deadlock(&w->block);
  }
  if (keep_watch(&d->watch, d->holding, d->latest[d->watch.party].held))
    return ptx2ir_block_waits(w, idle);
  if (!is_handover(w) || ++d->handovers % HANDOVERS_PER_PAUSE == 0)
    ptx2ir_pause(w, idle);
  return false;
}

uint64_t ptx2ir_rt_next_round(const ptx2ir_block *block, uint64_t runnable) {
  checkpoint(block);
  worker *w = worker_of(block);
  dispatcher *d = &w->dispatcher;
  barrier_set *barriers = &d->barriers;
  if (w->cluster)
    runnable |= ptx2ir_take_released(w);
  if (d->polling) {
    bool must_split = await_memory(w, !d->moved && !runnable);
    FOR_EACH_BIT (gang, d->polling)
      barriers->outcome[gang] = must_split && d->holding >> gang & 1;
  } else if (!runnable && !barriers->released && barriers->live &&
             !ptx2ir_await_barriers(w, barriers, d->moved)) {
    report_deadlock(block);
  }
  runnable |= d->polling | barriers->released;
  barriers->released = d->polling = d->holding = d->poll_kinds = 0;
  d->moved = false;
  return runnable;
}
