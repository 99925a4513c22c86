/*===- runner.c - Launches one kernel on another architecture -------------===*/

#include "job.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <time.h>

/* The linker makes this another name for the kernel. */
extern const ptx2ir_kernel ptx2ir_job_entry;

/* Static glibc must be able to reach this, which the linker would put after the
   kernel's far data. It only allocates from what is left of the page here, and
   with this alignment nothing is. */
_Alignas(64 << 10) char _end[1]; /* NOLINT */

typedef struct argument {
  ptx2ir_job_argument info;
  char *initial, *buffer, *map;
} argument;

static void require(int condition, const char *what) {
  if (condition)
    return;
  perror(what);
  exit(PTX2IR_JOB_REFUSED);
}

static void *allocate(size_t count, size_t size) {
  void *memory = calloc(count + 1, size);
  require(memory != NULL, "no memory for the arguments");
  return memory;
}

static void get(FILE *job, void *into, size_t size) {
  require(fread(into, 1, size, job) == size, "cannot read the job");
}

static void put(FILE *results, const void *from, size_t size) {
  require(fwrite(from, 1, size, results) == size, "cannot write the results");
}

static size_t round_up(size_t size, size_t unit) {
  return (size + unit - 1) / unit * unit;
}

/* Aligned as by cudaMalloc, and as near to inaccessible pages as that allows.
 */
static char *allocate_guarded(size_t size) {
  enum { GUARD = 64 << 10, ALIGNMENT = 256 };
  size_t accessible = round_up(size, GUARD);
  char *base = mmap(NULL, GUARD + accessible + GUARD, PROT_NONE,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(base != MAP_FAILED &&
              !mprotect(base + GUARD, accessible, PROT_READ | PROT_WRITE),
          "no memory for a buffer");
  return base + GUARD + accessible - round_up(size, ALIGNMENT);
}

/* Returns what ptx2ir_launch wants for this argument. */
static void *read_argument(FILE *job, argument *a) {
  get(job, &a->info, sizeof a->info);
  a->initial = allocate(a->info.size, 1);
  get(job, a->initial, a->info.size);
  if (!a->info.is_buffer)
    return a->initial;
  a->buffer = allocate_guarded(a->info.size);
  memcpy(a->buffer, a->initial, a->info.size);
  if (!a->info.map_size)
    return (void *)&a->buffer;
  a->map = allocate(a->info.map_size, 1);
  get(job, a->map, a->info.map_size);
  return memcpy(a->map, (const void *)&a->buffer, sizeof a->buffer);
}

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Returns the time taken, or exits. */
static double launch(const ptx2ir_job *job, void **args) {
  ptx2ir_launch_config config = {.size = sizeof config,
                                 .grid = job->grid,
                                 .block = job->block,
                                 .shared_bytes = job->shared_bytes,
                                 .args = args,
                                 .cluster = job->cluster,
                                 .threads = job->threads};
  double start = milliseconds();
  if (ptx2ir_launch_ex(&ptx2ir_job_entry, &config) == PTX2IR_SUCCESS)
    return milliseconds() - start;
  size_t size = (size_t)ptx2ir_describe_last_error(NULL, 0) + 1;
  char *message = allocate(size, 1);
  ptx2ir_describe_last_error(message, size);
  fputs(message, stderr);
  exit(ptx2ir_last_error()->has_block ? PTX2IR_JOB_FAULTED
                                      : PTX2IR_JOB_REFUSED);
}

int main(int argc, char **argv) {
  /* A kernel that never ends mustn't outlive an interrupted ptx-run. */
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  require(argc == 3, "usage: runner JOB RESULTS");
  FILE *input = fopen(argv[1], "rb"), *results = fopen(argv[2], "wb");
  require(input && results, "cannot open the job's files");

  ptx2ir_job job;
  get(input, &job, sizeof job);
  argument *first = allocate(job.argument_count, sizeof(argument));
  argument *end = first + job.argument_count;
  void **args = (void **)allocate(job.argument_count, sizeof(void *));
  for (argument *a = first; a != end; ++a)
    args[a - first] = read_argument(input, a);

  ptx2ir_catch_signals();
  for (uint32_t round = 0; round < job.repeat; ++round) {
    for (argument *a = first; a != end; ++a)
      if (round != 0 && a->info.is_output)
        memcpy(a->buffer, a->initial, a->info.size);
    double elapsed = launch(&job, args);
    put(results, &elapsed, sizeof elapsed);
  }
  for (argument *a = first; a != end; ++a)
    if (a->info.is_output)
      put(results, a->buffer, a->info.size);
  require(!fclose(results) && !fflush(stdout), "cannot write the results");
  return 0;
}
