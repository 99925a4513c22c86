/*===- launch.h - What the host threads of one launch share ---------------===*/

#ifndef PTX2IR_LIB_RUNTIME_LAUNCH_H
#define PTX2IR_LIB_RUNTIME_LAUNCH_H

#include "census.h"

#include "ptx2ir/Runtime/abi.h"
#include "ptx2ir/Runtime/format.h"

enum { MAX_PARAM_BYTES = 32 << 10, MAX_HOST_THREADS = 1024 };

typedef struct code_range {
  uintptr_t start;
  size_t size;
} code_range;

typedef struct launch {
  /* All but the fields that belong to a host thread or a block. */
  ptx2ir_block common;
  const ptx2ir_kernel *kernel;
  const ptx2ir_variant *variant;
  ptx2ir_format_io output;
  ptx2ir_device_runtime *device_runtime;
  /* Null, or else the launch has ticks, and `code` is set. See ticks.c. */
  int (*should_stop)(void *);
  void *stop_context;
  code_range code;
  size_t stack_bytes;
  uint64_t blocks;
  /* A kernel that can't see its cluster is told that it has one block. */
  uint32_t block_threads, cluster_blocks;
  /* How many blocks can count on running at once. */
  uint32_t max_resident;
  uint32_t warp_memory_bytes;
  bool cooperative, sees_clusters;

  /* What it has taken to get the launch moving. See waiting.c. */
  atomic_bool crowding, letting_go, has_warned;
  /* Whoever sets `stopped` fills in `error`, unless the launch is halted. */
  atomic_bool stopped;
  ptx2ir_error *error;

  /* These are written often, so they keep off the cache lines of the rest. */
  _Alignas(128) atomic_uint_least64_t next_block;
  /* Ticks in which a block was in a loop that polled and did not stall. */
  atomic_uint_least64_t looping_ticks;
  census census;
} launch;

static inline uint64_t smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }

static inline uint64_t volume(ptx2ir_dim3 d) {
  return (uint64_t)d.x * d.y * d.z;
}

/* Clears the calling thread's record of its latest launch, and returns it. */
ptx2ir_error *ptx2ir_reset_error(void);

/* Records why a launch can't run, and returns false. */
__attribute__((format(printf, 3, 4))) bool
ptx2ir_refuse(ptx2ir_error *, ptx2ir_status, const char *format, ...);

/* The first variant that serves `block`, or null. */
const ptx2ir_variant *ptx2ir_find_variant(const ptx2ir_kernel *,
                                          ptx2ir_dim3 block);

/* The marked range that has the variant's entry, or an empty one. */
code_range ptx2ir_find_code(const ptx2ir_variant *);

static inline bool sees_clusters(const ptx2ir_kernel *k) {
  return k && k->abi_version >= 3 && k->flags & PTX2IR_KERNEL_SEES_CLUSTER;
}

/* The cluster that the launch or else the kernel asks for, or zeros. */
ptx2ir_dim3 ptx2ir_find_cluster(const ptx2ir_kernel *,
                                const ptx2ir_launch_config *);

unsigned ptx2ir_multiprocessors_for(unsigned threads);

/* Output to `print`, or if that is null, to the printer of the process. */
ptx2ir_format_io ptx2ir_output(ptx2ir_printer *print, void *context);

/* The window for the parameters of the calling thread's launches, or null if
   there is no memory. */
char *ptx2ir_param_window(void);

/* Whether the caller is a kernel, or something that a launch has called. */
bool ptx2ir_is_in_launch(void);

/* Runs blocks on the calling thread, one of `team`, until none is left. A
   thread that can't get its memory leaves them to the others. */
void ptx2ir_work(launch *, uint32_t index, uint32_t team);

#endif /* PTX2IR_LIB_RUNTIME_LAUNCH_H */
