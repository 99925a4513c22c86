/*===- abi.h - What translated CPU code and the runtime share -------------===*\
|*
|* ptx2ir writes these structures and calls into each CPU module, and the
|* runtime library reads and implements them. Programs need only runtime.h.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_RUNTIME_ABI_H
#define PTX2IR_RUNTIME_ABI_H

#include "ptx2ir/Runtime/gangs.h"
#include "ptx2ir/runtime.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

enum {
  /* What ptx2ir writes. The runtime also takes every earlier version. Code of
     version 2 has the structures of 1, and pauses in every loop that may wait.
     Version 3 has clusters and warp memory. */
  PTX2IR_ABI_VERSION = 3,
  /* In code that sees its cluster, a block's shared addresses start at its rank
     times 2 to this power. */
  PTX2IR_RANK_SHIFT = 24,
  /* Shared memory starts on this boundary, and this many bytes on either side
     of it may be read. */
  PTX2IR_SHARED_MARGIN = 4096,
  /* No shared, local, constant or parameter address reaches this. */
  PTX2IR_WINDOW_LIMIT = 1 << 30
};

/* The device's limits. Those of a multiprocessor, which is a host thread, are a
   typical GPU's, and only decide how many blocks can count on running at
   once. */
enum {
  PTX2IR_MAX_GRID_X = INT32_MAX,
  PTX2IR_MAX_GRID_YZ = 65535,
  PTX2IR_MAX_BLOCK_THREADS = 1024,
  PTX2IR_MAX_BLOCK_Z = 64,
  PTX2IR_MAX_CLUSTER_BLOCKS = 16,
  PTX2IR_BLOCKS_PER_SM = 32,
  PTX2IR_THREADS_PER_SM = 2048,
  PTX2IR_SHARED_PER_SM = 228 << 10
};

/* A running block. It doesn't change until it has finished. */
typedef struct ptx2ir_block {
  uint32_t ctaid[3], ntid[3], nctaid[3];
  uint32_t dynamic_shared_bytes;
  uint32_t worker, workers;
  uint32_t envreg[32];
  uint64_t grid_id;
  /* Where address 0 of each 32-bit space lies. The local window holds the stack
     of every entry that runs for this block. */
  char *params, *shared, *local;
  /* The size of each. Dynamic shared memory is counted, and comes last. */
  uint32_t param_bytes, shared_bytes, local_bytes;
  /* For each axis, %tid by linear thread index, padded to whole warps. */
  const uint32_t *tid[3];

  /* The special registers. Unless the kernel sees its cluster, only the ranks
     are set, as for a cluster of one. */
  uint32_t clusterid[3], nclusterid[3], cluster_ctaid[3], cluster_nctaid[3];
  uint32_t cluster_ctarank, cluster_nctarank, is_explicit_cluster;
  /* The kernel's `warp_memory_bytes` for each warp in turn. */
  char *warp_memory;

  /* Only in a launch that is being checked. See observer.h. */
  struct ptx2ir_observer *observer;
  void *observed;
} ptx2ir_block;

/* One GPU thread. Per-thread entries get the runtime's own object, which starts
   with these fields. */
typedef struct ptx2ir_thread {
  const ptx2ir_block *block;
  uint32_t index; /* linear, within the block */
} ptx2ir_thread;

/* One way to run a kernel. Exactly one of the entries is set. */
typedef struct ptx2ir_variant {
  void (*run_block)(const ptx2ir_block *);
  void (*run_thread)(ptx2ir_thread *);
  /* What the entry needs for its variables. The runtime adds room for spills,
     calls and recursion. */
  uint32_t stack_bytes;
  /* It serves blocks that have this extent on each axis where it isn't 0... */
  uint32_t ntid[3];
  /* ...and whose width and thread count are multiples of these. */
  uint32_t width_multiple, threads_multiple;
} ptx2ir_variant;

/* The place of a parameter or a shared variable within its space. */
typedef struct ptx2ir_param {
  uint32_t offset, size;
} ptx2ir_param;

struct ptx2ir_kernel {
  uint32_t abi_version;
  uint32_t max_threads; /* in a block */
  const char *name;
  const ptx2ir_param *params;
  uint32_t param_count, param_bytes;
  /* A launch takes the first variant that serves its block. */
  const ptx2ir_variant *variants;
  uint32_t variant_count;
  /* Dynamic shared memory follows at this offset. */
  uint32_t static_shared_bytes;
  /* How much of that the kernel itself declares. */
  uint32_t declared_shared_bytes;
  /* Only for AddressSanitizer: the shared variables, and last an empty one at
     the start of dynamic shared memory. All else is out of bounds. */
  const ptx2ir_param *checked_shared;
  uint32_t checked_shared_count;

  /* The rest is there from version 3 on. */
  uint32_t flags; /* PTX2IR_KERNEL_... */
  /* .reqnctapercluster and .maxclusterrank, or zeros. */
  uint32_t cluster[3], max_cluster_blocks;
  /* What each warp needs for the registers that it keeps in memory. */
  uint32_t warp_memory_bytes;
};

enum {
  /* It can tell its place in its cluster, or reach the other blocks. */
  PTX2IR_KERNEL_SEES_CLUSTER = 1,
  /* .explicitcluster */
  PTX2IR_KERNEL_NEEDS_CLUSTER = 2
};

/* A global or constant variable. */
typedef struct ptx2ir_variable {
  const char *name;
  void *address;
  uint64_t size;
} ptx2ir_variable;

/* All that a module offers, for a host that finds things by name. */
typedef struct ptx2ir_module {
  const ptx2ir_kernel *const *kernels;
  const ptx2ir_variable *variables;
  uint32_t kernel_count, variable_count;
  uint32_t constant_bytes;
} ptx2ir_module;

enum { PTX2IR_DEVICE_CALL_WORDS = 9 };

/* Serves the functions of DeviceCalls.def for one launch, on any of its host
   threads. To them, the address of a kernel is that of its name. */
typedef struct ptx2ir_device_runtime {
  uint64_t (*call)(struct ptx2ir_device_runtime *, const ptx2ir_thread *,
                   uint32_t function, const uint64_t *words);
  /* Told of each malloc, and with negative `bytes` of each free. If it returns
     0, the malloc fails. */
  int (*grow_heap)(struct ptx2ir_device_runtime *, int64_t bytes);
} ptx2ir_device_runtime;

/* ptx2ir_launch_ex, for a kernel that may call those. */
ptx2ir_status ptx2ir_launch_served(const ptx2ir_kernel *,
                                   const ptx2ir_launch_config *,
                                   ptx2ir_device_runtime *);

/* For a loader of objects: the function of Functions.def that has this symbol,
   or null. */
void *ptx2ir_find_function(const char *symbol);

typedef enum ptx2ir_fault {
  PTX2IR_FAULT_TRAP,
  /* Folded code reached a matrix instruction without all lanes of its warp. */
  PTX2IR_FAULT_DIVERGED,
  /* A barrier or collective needs lanes that wait at another. */
  PTX2IR_FAULT_MISSING_LANES
} ptx2ir_fault;

/* The operators of redux.sync. */
typedef enum ptx2ir_reduce_op {
#define REDUCE_OP(Id, NAME) PTX2IR_REDUCE_##NAME,
#include "ptx2ir/Runtime/ReduceOps.def"
} ptx2ir_reduce_op;

#define PTX2IR_RETURNS
#define PTX2IR_NORETURN __attribute__((noreturn))
#define RUNTIME_FUNCTION(Id, name, Ending, Result, ...)                        \
  PTX2IR_##Ending Result ptx2ir_rt_##name(__VA_ARGS__);
#include "ptx2ir/Runtime/Functions.def"
#undef PTX2IR_RETURNS
#undef PTX2IR_NORETURN

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_RUNTIME_ABI_H */
