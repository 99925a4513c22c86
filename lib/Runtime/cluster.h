/*===- cluster.h - Blocks that share their shared memory ------------------===*\
|*
|* One host thread runs all the blocks of a cluster, so nothing here is atomic.
|* They have one window of shared memory between them, in which a block's own
|* addresses start at its rank << PTX2IR_RANK_SHIFT. The blocks of a kernel that
|* can't tell have no `cluster`, and each takes its rank for 0. They still share
|* a thread, as they may meet in global memory, and with the cluster's fences.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_CLUSTER_H
#define PTX2IR_LIB_RUNTIME_CLUSTER_H

#include "barrier_set.h"
#include "pool.h"

typedef struct host host;
typedef struct worker worker;

typedef struct member {
  /* Null before the block starts and after it has finished. */
  worker *worker;
  /* Its parties, as in barrier_set.h: those that have not exited, those of them
     that the cluster's barrier lacks, those that wait for it, and those that
     have yet to hear that their wait is over. */
  uint64_t live, missing, waiting, released;
} member;

typedef struct cluster {
  pool windows;
  char *window;
  uint32_t size, started, finished;
  /* Rounds of any of its blocks since one last did more than wait for them. */
  uint32_t idle_rounds;
  member members[PTX2IR_MAX_CLUSTER_BLOCKS];
  /* The host's next. One whose blocks have all finished is spare. */
  struct cluster *next;
} cluster;

/* Makes the worker's block the launch's `index`th. That counts the blocks of
   one cluster before those of the next, and a host takes them in order. */
void ptx2ir_join_cluster(worker *, uint64_t index);
void ptx2ir_leave_cluster(worker *);
/* Forgets the blocks of a launch that has ended, and frees all but `spares`. */
void ptx2ir_release_clusters(host *, uint32_t spares);

/* Each of these does nothing for a block with no cluster. */
void ptx2ir_enlist_parties(worker *, uint32_t parties);
void ptx2ir_cluster_party_exited(worker *, uint32_t party);
/* The parties whose wait at the cluster's barrier has ended since last time. */
uint64_t ptx2ir_take_released(worker *);

/* The party, whose first thread is given, arrives or else waits. */
void ptx2ir_cluster_barrier(const ptx2ir_thread *, uint32_t party, bool waits);

/* Whether the other blocks of its cluster could end a block's wait. */
typedef enum prospect {
  /* They might, or the block is not waiting for them alone. */
  CLUSTER_BUSY,
  /* Not unless one of them lets go of lanes, or of an abandoned barrier. */
  CLUSTER_QUIET,
  CLUSTER_STUCK
} prospect;

/* Called after each round of a block. That is `idle` if it has done nothing,
   and only the cluster's own threads could change that. */
prospect ptx2ir_judge_round(worker *, bool idle);

/* For a block whose live parties all wait at barriers, and that has `moved`
   since it last paused. Returns once some are released, or false if none can
   be. */
bool ptx2ir_await_barriers(worker *, barrier_set *, bool moved);
/* Stops the launch if any party waits at the cluster's barrier. */
void ptx2ir_blame_cluster_barrier(worker *);

#endif /* PTX2IR_LIB_RUNTIME_CLUSTER_H */
