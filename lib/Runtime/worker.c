/*===- worker.c - All that one running block needs ------------------------===*/

#include "host.h"

#include <stdlib.h>
#include <string.h>

/* The stack for running blocks of a per-thread kernel and reporting faults. */
enum { HOME_STACK_BYTES = 128 << 10 };

worker *ptx2ir_create_worker(host *h) {
  worker *w = aligned_alloc(_Alignof(worker), sizeof(worker));
  if (!w)
    return NULL;
  memset(w, 0, sizeof(worker));
  w->host = h;
  for (uint32_t i = 0; i < MAX_THREADS; ++i)
    w->scheduler.threads[i].base = (ptx2ir_thread){&w->block, i};
  return w;
}

void ptx2ir_destroy_worker(worker *w) {
  ptx2ir_pool_release(&w->home_stack);
  ptx2ir_pool_release(&w->thread_stacks);
  ptx2ir_pool_release(&w->shared);
  ptx2ir_pool_release(&w->warp_memory);
  ptx2ir_pool_release(&w->tmem.words);
  ptx2ir_release_lots(&w->dispatcher);
  free(w);
}

static bool reserve_stacks(worker *w, const launch *l, pool_need need) {
  bool folded = l->variant->run_block;
  size_t home_bytes = folded ? l->stack_bytes : HOME_STACK_BYTES;
  return ptx2ir_pool_reserve(&w->home_stack, 1, home_bytes, POOL_ESSENTIAL) &&
         (folded || ptx2ir_pool_reserve(&w->thread_stacks, l->block_threads,
                                        l->stack_bytes, need));
}

static bool reserve_warp_memory(worker *w, const launch *l) {
  size_t warps = (l->block_threads + WARP_SIZE - 1) / WARP_SIZE;
  return !l->warp_memory_bytes ||
         ptx2ir_pool_reserve(&w->warp_memory, 1, warps * l->warp_memory_bytes,
                             POOL_ESSENTIAL);
}

static bool is_fenced(const worker *w) {
  return __asan_poison_memory_region && w->launch->kernel->checked_shared;
}

void ptx2ir_fence_window(const worker *w, const pool *p, uint32_t slot,
                         char *window) {
  if (!is_fenced(w))
    return;
  const ptx2ir_kernel *kernel = w->launch->kernel;
  __asan_poison_memory_region(pool_slot(p, slot), p->slot_bytes);
  for (uint32_t i = 0; i < kernel->checked_shared_count; ++i) {
    ptx2ir_param place = kernel->checked_shared[i];
    if (i + 1 == kernel->checked_shared_count)
      place.size = w->block.dynamic_shared_bytes;
    __asan_unpoison_memory_region(window + place.offset, place.size);
  }
}

bool ptx2ir_prepare_worker(worker *w, pool_need thread_stacks) {
  launch *l = w->launch = w->host->launch;
  char *shared = ptx2ir_pool_window(&w->shared, l->common.shared_bytes);
  if (!shared || !reserve_stacks(w, l, thread_stacks) ||
      !reserve_warp_memory(w, l))
    return false;
  const pool *local =
      l->variant->run_block ? &w->home_stack : &w->thread_stacks;
  w->block = l->common;
  w->block.worker = w->host->index;
  w->block.shared = shared;
  w->block.local = local->base;
  w->block.local_bytes = (uint32_t)local->bytes;
  for (int axis = 0; axis < 3; ++axis)
    w->block.tid[axis] = w->host->tid[axis];
  w->home = (context){.bottom = pool_slot(&w->home_stack, 0),
                      .size = w->home_stack.slot_bytes};
  if (l->warp_memory_bytes)
    w->block.warp_memory = pool_slot(&w->warp_memory, 0);
  w->cluster = NULL;
  w->tmem.allocated = w->tmem.allocations = 0;
  memset(w->wgmma_counts, 0, sizeof w->wgmma_counts);
  w->hold = (hold){0};
  ptx2ir_fence_window(w, &w->shared, 0, shared);
  return true;
}

void ptx2ir_dismiss_worker(worker *w) {
  if (is_fenced(w))
    ptx2ir_pool_unfence(&w->shared);
}
