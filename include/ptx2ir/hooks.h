/*===- hooks.h - What code for --target generic needs of its machine ------===*\
|*
|* You supply the hooks that your kernels use; docs/targets.md is the guide.
|* Every integer has 64 bits, so that no ABI's rule for extending one applies.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_HOOKS_H
#define PTX2IR_HOOKS_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* A module exports one of these for each kernel NAME, as NAME_generic. */
typedef struct ptx2ir_generic_kernel {
  const char *name;
  /* Runs the calling thread to its end. */
  void (*run)(void);
  /* Where each parameter goes in the parameter window. */
  const struct {
    uint32_t offset, size;
  } *params;
  uint32_t param_count, param_bytes;
  /* Dynamic shared memory follows at this offset. */
  uint32_t static_shared_bytes;
} ptx2ir_generic_kernel;

enum {
  /* Add 0, 1 or 2 for the axis. */
  PTX2IR_THREAD_ID = 0,
  PTX2IR_BLOCK_SIZE = 3,
  PTX2IR_BLOCK_ID = 6,
  PTX2IR_GRID_SIZE = 9,
  /* Add a window. The shared one includes dynamic shared memory. */
  PTX2IR_WINDOW_BYTES = 12,
  PTX2IR_DYNAMIC_SHARED_BYTES = 15,
  /* %smid, %nsmid and %gridid. */
  PTX2IR_CORE_ID,
  PTX2IR_CORE_COUNT,
  PTX2IR_LAUNCH_ID,
  PTX2IR_REGISTER_COUNT
};
/* One of the values above. It is fixed for the life of a thread. */
uint64_t ptx2ir_hook_register(uint64_t which);

enum { PTX2IR_WINDOW_SHARED, PTX2IR_WINDOW_LOCAL, PTX2IR_WINDOW_PARAM };
/* Where the block's shared memory, the thread's stack or the parameters start.
   Each is aligned to 1024 bytes, is under 1 GiB, and doesn't move. */
void *ptx2ir_hook_window(uint64_t which);

/* Waits until `threads` threads, counted in whole warps, have reached barrier
   `id`, from 0 to 15. A count of 0 means all that have not ended. Orders memory
   among them, and returns how many gave a non-zero `vote`. */
uint64_t ptx2ir_hook_barrier(uint64_t id, uint64_t threads, uint64_t vote);
/* Counts toward the barrier, but waits only for the thread's own warp. */
void ptx2ir_hook_arrive(uint64_t id, uint64_t threads);

/* These two wait until each lane in `mask` has ended or called the same hook
   with the same mask, and order memory among them. A warp is 32 consecutive
   threads, with x changing fastest. */

/* The `value` that `lane` gave, or any bits if it took no part. */
uint64_t ptx2ir_hook_shuffle(uint64_t mask, uint64_t value, uint64_t lane);
/* The lanes that gave a non-zero `vote`. */
uint64_t ptx2ir_hook_ballot(uint64_t mask, uint64_t vote);
/* The lanes that are running this call together, if only the caller's own. */
uint64_t ptx2ir_hook_active_mask(void);

enum { PTX2IR_SCOPE_BLOCK, PTX2IR_SCOPE_DEVICE, PTX2IR_SCOPE_SYSTEM };
/* A sequentially consistent fence, for at least the threads in `scope`. */
void ptx2ir_hook_fence(uint64_t scope);
/* The thread is waiting on memory, so others should get to run. */
void ptx2ir_hook_yield(void);
/* Nanoseconds from any start. */
uint64_t ptx2ir_hook_clock(void);

/* Ends the thread, as if `run` had returned. */
__attribute__((noreturn)) void ptx2ir_hook_exit(void);
/* Ends the launch with an error. */
__attribute__((noreturn)) void ptx2ir_hook_trap(void);

/* CUDA's assert, printf, malloc and free. */
__attribute__((noreturn)) void ptx2ir_hook_assert(const char *message,
                                                  const char *file,
                                                  uint64_t line,
                                                  const char *function);
/* `arguments` holds the promoted values, each naturally aligned. */
int64_t ptx2ir_hook_printf(const char *format, const void *arguments);
/* Aligned to 16 bytes, or null. */
void *ptx2ir_hook_malloc(uint64_t bytes);
void ptx2ir_hook_free(void *memory);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_HOOKS_H */
