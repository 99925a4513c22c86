/*===- runtime.h - Launching translated kernels from C --------------------===*\
|*
|* Any number of host threads may call these functions at once.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_RUNTIME_H
#define PTX2IR_RUNTIME_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

/* A CPU module exports one of these for each kernel NAME, as NAME_kernel. */
typedef struct ptx2ir_kernel ptx2ir_kernel;

typedef struct ptx2ir_dim3 {
  unsigned x, y, z;
} ptx2ir_dim3;

typedef enum ptx2ir_status {
  PTX2IR_SUCCESS,

  /* The launch was refused, and nothing ran. */
  PTX2IR_ERROR_INVALID_KERNEL,
  PTX2IR_ERROR_INVALID_LAUNCH,
  PTX2IR_ERROR_OUT_OF_MEMORY,

  /* The kernel was stopped partway. */
  PTX2IR_ERROR_TRAP,
  PTX2IR_ERROR_ASSERT,
  PTX2IR_ERROR_DEADLOCK,
  PTX2IR_ERROR_DIVERGED,
  PTX2IR_ERROR_ILLEGAL_INSTRUCTION,
  PTX2IR_ERROR_ILLEGAL_ADDRESS,
  PTX2IR_ERROR_STACK_OVERFLOW,
  /* The launch's should_stop said so. */
  PTX2IR_ERROR_INTERRUPTED
} ptx2ir_status;

typedef struct ptx2ir_error {
  ptx2ir_status status;
  /* The kernel's name, if there was a valid kernel. */
  const char *kernel;
  /* Where the kernel was stopped, as far as is known. */
  int has_block, has_thread;
  ptx2ir_dim3 block, thread;
  /* What went wrong, without the above. */
  char message[1024];
} ptx2ir_error;

/* Runs `kernel` and waits for it. `args` points to each parameter's value, as
   for cuLaunchKernel. */
ptx2ir_status ptx2ir_launch(const ptx2ir_kernel *kernel, ptx2ir_dim3 grid,
                            ptx2ir_dim3 block, size_t shared_bytes,
                            void **args);

/* The same, but all blocks can run at once, so that they may wait for each
   other as in grid.sync(). */
ptx2ir_status ptx2ir_launch_cooperative(const ptx2ir_kernel *kernel,
                                        ptx2ir_dim3 grid, ptx2ir_dim3 block,
                                        size_t shared_bytes, void **args);

/* Any host thread of a launch may call this, once for each printf. */
typedef void ptx2ir_printer(void *context, const char *text, size_t size);

enum { PTX2IR_LAUNCH_COOPERATIVE = 1 };

/* All that there is to say about a launch. After `block`, a field that is zero
   has its default. Later releases may add fields at the end. */
typedef struct ptx2ir_launch_config {
  size_t size; /* sizeof(ptx2ir_launch_config) */
  ptx2ir_dim3 grid, block;
  size_t shared_bytes;
  void **args;
  /* The blocks in a cluster. Default: the kernel's .reqnctapercluster, or else
     one. The grid still counts blocks. */
  ptx2ir_dim3 cluster;
  unsigned flags; /* PTX2IR_LAUNCH_... */
  /* These stand in for the settings of the process, which are below. */
  unsigned threads;
  size_t stack_bytes;
  ptx2ir_printer *print;
  void *print_context;
  /* While the launch lasts, this is called about every 50 ms, on the launching
     thread and as if from the caller. It may do anything but launch, and must
     return. Other than 0 ends the launch with PTX2IR_ERROR_INTERRUPTED. Such a
     launch uses SIGURG, and passes on what it didn't send. */
  int (*should_stop)(void *context);
  void *stop_context;
} ptx2ir_launch_config;

ptx2ir_status ptx2ir_launch_ex(const ptx2ir_kernel *kernel,
                               const ptx2ir_launch_config *config);

/* Whether ptx2ir_launch_ex would take the launch, given its arguments and the
   memory. With a null `kernel`, only the device's own limits apply. */
ptx2ir_status ptx2ir_check_launch(const ptx2ir_kernel *kernel,
                                  const ptx2ir_launch_config *config);

/* How many blocks can count on running at once, on each multiprocessor.
   `shared_bytes` is their dynamic shared memory. */
unsigned ptx2ir_resident_blocks(const ptx2ir_kernel *kernel,
                                unsigned block_threads, size_t shared_bytes);

/* The outcome of the calling thread's latest launch, or check of one. */
const ptx2ir_error *ptx2ir_last_error(void);

/* Writes ptx2ir_last_error() as one line without a newline, as snprintf would.
 */
int ptx2ir_describe_last_error(char *buffer, size_t size);

const char *ptx2ir_status_string(ptx2ir_status status);

/* How many host threads a launch may use. 0 restores the default, which is
   OMP_NUM_THREADS, or else every core that affinity and control groups allow.
 */
void ptx2ir_set_threads(unsigned count);
unsigned ptx2ir_get_threads(void);

/* How many multiprocessors a launch may count on, each with its resident
   blocks. It has one for each of its host threads if that is more, as it is by
   default.
 */
void ptx2ir_set_multiprocessors(unsigned count);
unsigned ptx2ir_get_multiprocessors(void);

/* The stack that each GPU thread has for calls and recursion, on top of its
   kernel's own variables. 0 restores the default. */
void ptx2ir_set_stack_bytes(size_t bytes);
size_t ptx2ir_get_stack_bytes(void);

/* Sends what kernels print to `print` instead of standard output, until this is
   called with null. Don't change it during a launch. */
void ptx2ir_set_printer(ptx2ir_printer *print, void *context);

/* From now on, a kernel's stray access or stack overflow ends its launch with
   an error instead of ending the process. This installs handlers for SIGSEGV,
   SIGBUS, SIGILL, SIGFPE and SIGTRAP. A signal that no kernel caused goes to
   the handler that was there before. */
void ptx2ir_catch_signals(void);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif /* PTX2IR_RUNTIME_H */
