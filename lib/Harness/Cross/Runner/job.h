/*===- job.h - What the cross back ends ask of their runner ---------------===*\
|*
|* `runner JOB RESULTS` reads a ptx2ir_job, then for each argument a
|* ptx2ir_job_argument, its bytes and any tensor map. It writes each launch's
|* milliseconds as a double, then the bytes of each output. What the kernel
|* prints goes to standard output, and an error to standard error.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_LIB_HARNESS_CROSS_RUNNER_JOB_H
#define PTX2IR_LIB_HARNESS_CROSS_RUNNER_JOB_H

#include "ptx2ir/runtime.h"

#include <stdint.h>

/* NOLINTBEGIN(readability-identifier-naming): this is C. */

typedef struct ptx2ir_job {
  ptx2ir_dim3 grid, block, cluster;
  uint32_t shared_bytes, repeat, threads, argument_count;
} ptx2ir_job;

typedef struct ptx2ir_job_argument {
  uint32_t is_buffer, is_output;
  uint64_t size, map_size;
} ptx2ir_job_argument;

/* The exit codes, which the emulator doesn't use for itself. */
enum { PTX2IR_JOB_REFUSED = 64, PTX2IR_JOB_FAULTED };

/* NOLINTEND(readability-identifier-naming) */

#endif /* PTX2IR_LIB_HARNESS_CROSS_RUNNER_JOB_H */
