/*===- settings.c - The defaults of a process's launches ------------------===*/

#include "cpus.h"
#include "launch.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _OPENMP
#include <omp.h>
#endif

enum { DEFAULT_STACK_BYTES = 128 << 10 };

static unsigned default_threads = 1;
static atomic_uint thread_setting, multiprocessor_setting;
static atomic_size_t stack_setting;
static ptx2ir_printer *printer;
static void *printer_context;

/* Programs size their grids by this, so it must not change. That rules out
   omp_get_max_threads(), which follows the program's own use of OpenMP. */
static void find_default_threads(void) {
#ifdef _OPENMP
  /* OpenMP knows the affinity from before it bound the caller to one core.
     Asking also starts it on this thread, which the CUDA runtime relies on. */
  unsigned cores = omp_get_num_procs();
  const char *list = getenv("OMP_NUM_THREADS");
  long wanted = list ? strtol(list, NULL, 10) : 0;
  default_threads = wanted > 0 ? smaller(wanted, MAX_HOST_THREADS)
                               : smaller(cores, ptx2ir_cpu_quota("/proc/self"));
#endif
}

void ptx2ir_set_threads(unsigned count) { thread_setting = count; }

unsigned ptx2ir_get_threads(void) {
  unsigned count = thread_setting;
  if (!count) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_default_threads);
    count = default_threads;
  }
  return smaller(count, MAX_HOST_THREADS);
}

void ptx2ir_set_multiprocessors(unsigned count) {
  multiprocessor_setting = smaller(count, MAX_HOST_THREADS);
}

unsigned ptx2ir_multiprocessors_for(unsigned threads) {
  unsigned count = multiprocessor_setting;
  return count > threads ? count : threads;
}

unsigned ptx2ir_get_multiprocessors(void) {
  return ptx2ir_multiprocessors_for(ptx2ir_get_threads());
}

void ptx2ir_set_stack_bytes(size_t bytes) {
  stack_setting = smaller(bytes, PTX2IR_WINDOW_LIMIT);
}

size_t ptx2ir_get_stack_bytes(void) {
  size_t bytes = stack_setting;
  return bytes ? bytes : DEFAULT_STACK_BYTES;
}

void ptx2ir_set_printer(ptx2ir_printer *print, void *context) {
  printer = print;
  printer_context = context;
}

static bool read_memory(void *context, uint64_t address, void *into,
                        size_t size) {
  (void)context;
  memcpy(into, (const void *)(uintptr_t)address, size);
  return true;
}

static void write_stdout(void *context, const char *text, size_t size) {
  (void)context;
  fwrite(text, 1, size, stdout);
}

ptx2ir_format_io ptx2ir_output(ptx2ir_printer *print, void *context) {
  if (print)
    return (ptx2ir_format_io){context, read_memory, print};
  return (ptx2ir_format_io){printer_context, read_memory,
                            printer ? printer : write_stdout};
}
