/*===- gangs.h - How folded code hands lanes to the runtime ---------------===*\
|*
|* Part of abi.h. A gang is the lanes that folded code runs as one vector. When
|* some of them can't go on without the others, it *parks* them: the runtime
|* keeps their values, and gives them back when their wait is over. docs/fold.md
|* has the whole story.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_RUNTIME_GANGS_H
#define PTX2IR_RUNTIME_GANGS_H

#include <stdint.h>

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* How many barriers a block has. */
enum { PTX2IR_BARRIERS = 16 };

/* This number, with this count of threads, is the cluster's barrier. A wait at
   it is no arrival. */
enum {
  PTX2IR_CLUSTER_BARRIER = PTX2IR_BARRIERS,
  PTX2IR_WHOLE_CLUSTER = 1 << 30
};

/* A loop that doesn't stall may still be waiting, if it counts its tries. So a
   gang's turn ends after this many polls, which makes a pause cheap enough. */
enum { PTX2IR_POLLS_PER_TURN = 256 };

/* Who could end a wait on memory. */
typedef enum ptx2ir_poll_kind {
  PTX2IR_POLL_ANYONE,
  /* Only the block's own threads, as the loop reads only shared memory. */
  PTX2IR_POLL_BLOCK,
  /* The same, and the loop changes nothing, so it can end no other wait. */
  PTX2IR_POLL_PASSIVE
} ptx2ir_poll_kind;

/* What a lane waits at. The first five are the warp collectives. */
typedef enum ptx2ir_wait_kind {
  PTX2IR_AT_WARP_SYNC,
  PTX2IR_AT_SHUFFLE,
  PTX2IR_AT_BALLOT,
  PTX2IR_AT_MATCH,
  PTX2IR_AT_REDUCE,
  PTX2IR_AT_BARRIER,
  PTX2IR_AT_BARRIER_ARRIVE,
  PTX2IR_AT_POLL,
  /* For nothing but the lanes that are further behind. */
  PTX2IR_AT_CATCH_UP
} ptx2ir_wait_kind;

/* The operands and results of a warp's lanes.

                 members        value       selector
   collective    the mask       its own     the source lane, or the operator
   barrier       the count      the vote    the number
   poll          -              stalled     the ptx2ir_poll_kind */
typedef struct ptx2ir_operands {
  uint64_t value[32];
  uint32_t members[32], selector[32], result[32];
} ptx2ir_operands;

/* Which of the lanes at one site go on together. */
typedef enum ptx2ir_grouping {
  PTX2IR_GROUP_ALL,
  PTX2IR_GROUP_BY_WORDS,
  PTX2IR_GROUP_BY_WORDS_AND_RESULT
} ptx2ir_grouping;

/* A place in a kernel where lanes may park. */
typedef struct ptx2ir_site {
  /* From 0, in the order in which a gang comes to them. */
  uint32_t number;
  uint32_t wait;     /* a ptx2ir_wait_kind */
  uint32_t grouping; /* a ptx2ir_grouping */
  /* Whether each lane of a collective goes with the first of its members. */
  uint32_t keeps_members;
  /* The values that live across it: rows with a word for each lane, and words
     that the lanes have in common. */
  uint32_t rows, words;
} ptx2ir_site;

/* Lanes on their way into or out of the runtime. The site's rows follow it in
   memory, and then its words. */
typedef struct ptx2ir_parcel {
  ptx2ir_operands operands;
  uint32_t lanes;
  /* The gang's other parked lanes. */
  uint32_t parked;
  uint32_t padding[14];
} ptx2ir_parcel;

/* What ptx2ir_rt_unpark returns when the whole gang has to wait. */
enum { PTX2IR_GANG_WAITS = -1 };

/* NOLINTEND(readability-identifier-naming) */

#endif /* PTX2IR_RUNTIME_GANGS_H */
