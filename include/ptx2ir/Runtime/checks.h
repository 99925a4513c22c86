/*===- checks.h - What the CUDA runtime asks of the checks ----------------===*\
|*
|* Under PTX2IR_CHECK the runtime tells a *checker* of each allocation, and of
|* each task and what comes before it. The checker is in the engine's library,
|* and as in engine.h, this table and its structures only ever grow.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_RUNTIME_CHECKS_H
#define PTX2IR_RUNTIME_CHECKS_H

#include "ptx2ir/Runtime/engine.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

typedef struct ptx2ir_checker ptx2ir_checker;
/* A launch, copy or other piece of work that is running. */
typedef struct ptx2ir_task ptx2ir_task;
/* A set of tasks that are known to have ended. Null is the empty one. */
typedef struct ptx2ir_clock ptx2ir_clock;

typedef struct ptx2ir_check_settings {
  /* The user's words. All but the first may be null. */
  const char *checks, *kernels, *skipped_kernels, *json_path;
  /* CUDA's functions, which backtraces leave out. The last is null. */
  const char *const *api_names;
} ptx2ir_check_settings;

/* Return addresses in the host's code, the innermost first. */
typedef struct ptx2ir_backtrace {
  const uintptr_t *frames;
  size_t count;
} ptx2ir_backtrace;

/* A task, or if that is null, the host. */
typedef struct ptx2ir_actor {
  const ptx2ir_task *task;
  ptx2ir_backtrace from;
} ptx2ir_actor;

enum {
  PTX2IR_REGION_STARTS_WRITTEN = 1,
  PTX2IR_REGION_READ_ONLY = 2,
  PTX2IR_REGION_MUST_BE_FREED = 4,
  /* Its name is a symbol of the PTX. */
  PTX2IR_REGION_VARIABLE = 8,
  /* The host may write it, or poll it, while a kernel runs. */
  PTX2IR_REGION_HOST_USES = 16
};

/* Memory that kernels may use. */
typedef struct ptx2ir_region {
  const void *start;
  uint64_t size;
  /* Such as "device memory". */
  const char *name;
  uint32_t flags;
} ptx2ir_region;

enum {
  /* The host waits for it, so no later work can race with it. */
  PTX2IR_TRANSFER_AWAITED = 1,
  /* It stores the values that are there already. */
  PTX2IR_TRANSFER_CHANGES_NOTHING = 2
};

typedef struct ptx2ir_task_info {
  /* Such as "a copy", or null for a launch of one of a program's kernels. */
  const char *name;
  ptx2ir_program *program;
  uint32_t kernel;
  const ptx2ir_kernel *code;
  ptx2ir_dim3 grid, block, cluster;
  /* Such as "stream 2". */
  const char *stream;
  ptx2ir_backtrace from;
} ptx2ir_task_info;

/* Any thread may call these at any time, but for the first two, which count as
   the engine's. Findings go to standard error. */
struct ptx2ir_checks {
  /* Returns null if the settings are wrong. A checker is never destroyed. */
  ptx2ir_checker *(*start)(const ptx2ir_check_settings *, ptx2ir_sink log);
  /* As the engine's `load`, for kernels that report to an observer. */
  ptx2ir_program *(*load)(ptx2ir_checker *, const char *image, const char *name,
                          void *(*find_function)(const char *),
                          ptx2ir_sink log);
  int (*checks_memory)(const ptx2ir_checker *);
  /* How many findings there have been. A signal's handler may ask. */
  size_t (*count)(const ptx2ir_checker *);
  /* Prints that count. Returns 0 if the findings could not be written. */
  int (*finish)(ptx2ir_checker *);

  /* It replaces any that it overlaps. The allocator may be null. */
  void (*add_region)(ptx2ir_checker *, const ptx2ir_region *,
                     const ptx2ir_actor *allocator);
  /* A freed region stays known, to explain a later use, and a removed one
     doesn't. These three ignore a start that is no region's. */
  void (*free_region)(ptx2ir_checker *, const void *start, ptx2ir_actor freer);
  void (*remove_region)(ptx2ir_checker *, const void *start);
  void (*report_leak)(ptx2ir_checker *, const void *start);
  void (*report_leaks)(ptx2ir_checker *);
  /* It ignores an address that is near no region. */
  void (*report_host_access)(ptx2ir_checker *, const void *address,
                             ptx2ir_backtrace from);
  /* For what the runtime stores on behalf of the kernel that is calling it. */
  void (*mark_written)(ptx2ir_checker *, const void *start, uint64_t size);
  /* For work that may have written anything. */
  void (*mark_all_written)(ptx2ir_checker *);

  /* The caller keeps other threads from the clocks that it passes. */
  void (*join)(ptx2ir_clock **into, const ptx2ir_clock *from);
  void (*destroy_clock)(ptx2ir_clock *);
  /* Both join: to the tasks that the host knows to have ended, and from them.
   */
  void (*tell_host)(ptx2ir_checker *, const ptx2ir_clock *from);
  void (*follow_host)(ptx2ir_checker *, ptx2ir_clock **into);
  /* Says that no task is unfinished. If the host knows that, the checker can
     forget them all. */
  void (*settle)(ptx2ir_checker *);

  /* The task follows those in `before`, and this thread must end it. */
  ptx2ir_task *(*begin_task)(ptx2ir_checker *, const ptx2ir_task_info *,
                             const ptx2ir_clock *before);
  /* Has those and the task itself. */
  const ptx2ir_clock *(*clock_after)(const ptx2ir_task *);
  /* For a launch. It waits for its turn, and lasts as long as the task. */
  struct ptx2ir_observer *(*observe)(ptx2ir_task *);
  /* For other tasks. Either address may be null, or in ordinary memory. */
  void (*transfer)(ptx2ir_task *, const void *to, const void *from,
                   uint64_t size, uint32_t flags);
  /* Reports an access that is not within a region. */
  void (*check_bounds)(ptx2ir_task *, const void *start, uint64_t size,
                       int writes);
  /* Adds to `heard` the tasks whose signals a kernel may have waited for. */
  void (*end_task)(ptx2ir_task *, ptx2ir_clock **heard);
};

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_RUNTIME_CHECKS_H */
