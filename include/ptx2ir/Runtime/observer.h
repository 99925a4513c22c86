/*===- observer.h - Watching a launch of instrumented code ----------------===*\
|*
|* A kernel that was translated for checking runs one thread at a time, and asks
|* an observer before it touches memory. The runtime tells the same observer how
|* threads meet. A program may contain an older runtime than the library that
|* has the observer, so the runtime's own events keep their numbers and meaning.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_RUNTIME_OBSERVER_H
#define PTX2IR_RUNTIME_OBSERVER_H

#include "ptx2ir/Runtime/abi.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* Each has its operands in parentheses. One that is about a warp comes from any
   of its threads. */
typedef enum ptx2ir_event {
  /* Gives the block's `observed`. */
  PTX2IR_BLOCK_STARTS,
  PTX2IR_BLOCK_ENDS,
  /* The block waits, perhaps for another launch. */
  PTX2IR_BLOCK_PAUSES,
  /* (status, message, whether the thread is the one at fault) This may come
     from a signal handler. */
  PTX2IR_LAUNCH_STOPS,
  PTX2IR_WARP_EXITS,
  /* (member mask, the warp's live lanes, whether it is `bar.warp.sync`) */
  PTX2IR_LANES_MEET,
  /* (barrier, whether it waits) */
  PTX2IR_WARP_ARRIVES,
  /* (barrier, the warps that waited, whether it needed no warp to exit) */
  PTX2IR_BARRIER_COMPLETES,
  PTX2IR_WARP_ARRIVES_AT_CLUSTER,
  PTX2IR_CLUSTER_BARRIER_COMPLETES,
  PTX2IR_WARP_LEAVES_CLUSTER_BARRIER,
  /* (address, bytes) of a matrix product's operand in shared memory. */
  PTX2IR_TILE_IS_READ,
  PTX2IR_WARP_MULTIPLIES,
  /* A tensor copy's parts: (address, bytes, ptx2ir_direction), and for the box
     of a load, its mbarrier. Each gives whether the part may be touched. */
  PTX2IR_ROW_IS_COPIED,
  PTX2IR_BOX_IS_COPIED,
  /* A kernel's cudaMalloc (address, bytes), and its cudaFree (address). */
  PTX2IR_HEAP_BLOCK_IS_TAKEN,
  PTX2IR_HEAP_BLOCK_IS_FREED,
  /* The rest are between compiled code and the observer. */
  PTX2IR_FIRST_CODE_EVENT = 256
} ptx2ir_event;

typedef enum ptx2ir_direction {
  PTX2IR_TO_SHARED,
  PTX2IR_TO_GLOBAL,
  PTX2IR_REDUCING_GLOBAL
} ptx2ir_direction;

typedef struct ptx2ir_observer ptx2ir_observer;

/* The first two serve the primitives with those names. All addresses are
   generic. */
struct ptx2ir_observer {
  uint32_t (*check_access)(const ptx2ir_block *, uint32_t thread,
                           uint64_t address, uint64_t access, uint64_t low,
                           uint64_t high, uint32_t route);
  uint64_t (*check_event)(ptx2ir_observer *, const ptx2ir_block *,
                          uint32_t thread, uint32_t event,
                          const uint64_t operands[5]);
  /* Whether one host thread must run all the blocks. */
  uint32_t is_serial;
};

/* ptx2ir_launch_served, for such a kernel. */
ptx2ir_status ptx2ir_launch_observed(const ptx2ir_kernel *,
                                     const ptx2ir_launch_config *,
                                     ptx2ir_device_runtime *,
                                     ptx2ir_observer *);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_RUNTIME_OBSERVER_H */
