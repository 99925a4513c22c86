/*===- system.c - The system calls of the PTX ABI, and the clock ----------===*/

#include "host.h"

#include <stdlib.h>
#include <time.h>

int32_t ptx2ir_rt_vprintf(const ptx2ir_thread *thread, const char *format,
                          const void *arguments) {
  prepare_host_call(thread->block);
  return ptx2ir_format(&worker_of(thread->block)->launch->output,
                       (uintptr_t)format, (uintptr_t)arguments);
}

/* What precedes a block, so that a wrong `free` stops the launch and not the
   process. CUDA's malloc aligns to 16. */
typedef struct {
  _Alignas(16) volatile uintptr_t seal;
  int64_t bytes;
} heap_header;

/* Only CUDA limits the heap. */
static bool grow_heap(int64_t bytes) {
  const worker *w = ptx2ir_active_worker();
  ptx2ir_device_runtime *runtime = w ? w->launch->device_runtime : NULL;
  return !runtime || runtime->grow_heap(runtime, bytes);
}

void *ptx2ir_rt_malloc(uint64_t bytes) {
  _Static_assert(_Alignof(max_align_t) >= _Alignof(heap_header),
                 "malloc aligns the header");
  const worker *w = ptx2ir_active_worker();
  if (w)
    prepare_host_call(&w->block);
  if (bytes > PTRDIFF_MAX - sizeof(heap_header))
    return NULL;
  bytes += sizeof(heap_header);
  heap_header *header = malloc(bytes);
  if (!header || !grow_heap((int64_t)bytes)) {
    free(header);
    return NULL;
  }
  header->seal = ~(uintptr_t)header;
  header->bytes = (int64_t)bytes;
  return header + 1;
}

void ptx2ir_rt_free(void *pointer) {
  if (!pointer)
    return;
  worker *w = ptx2ir_active_worker();
  if (w)
    prepare_host_call(&w->block);
  heap_header *header = (heap_header *)pointer - 1;
  if ((uintptr_t)pointer % _Alignof(heap_header) ||
      header->seal != ~(uintptr_t)header)
    ptx2ir_stop(w, NULL, PTX2IR_ERROR_ILLEGAL_ADDRESS,
                "free of %p, which is no block from malloc", pointer);
  header->seal = 0;
  grow_heap(-header->bytes);
  free(header);
}

uint64_t ptx2ir_rt_device_call(const ptx2ir_block *block, uint32_t thread,
                               uint32_t function, uint64_t w0, uint64_t w1,
                               uint64_t w2, uint64_t w3, uint64_t w4,
                               uint64_t w5, uint64_t w6, uint64_t w7,
                               uint64_t w8) {
  prepare_host_call(block);
  ptx2ir_thread caller = {block, thread};
  ptx2ir_device_runtime *runtime = worker_of(block)->launch->device_runtime;
  if (!runtime)
    ptx2ir_stop(worker_of(block), &caller, PTX2IR_ERROR_ILLEGAL_INSTRUCTION,
                "it calls CUDA's device runtime, but CUDA did not launch it");
  const uint64_t words[PTX2IR_DEVICE_CALL_WORDS] = {w0, w1, w2, w3, w4,
                                                    w5, w6, w7, w8};
  return runtime->call(runtime, &caller, function, words);
}

uint64_t ptx2ir_rt_nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}
