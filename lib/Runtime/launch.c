/*===- launch.c - Setting up a launch and starting its host threads -------===*/

#include "launch.h"
#include "bits.h"
#include "handlers.h"
#include "host.h"

#include "ptx2ir/Runtime/observer.h"

#include <pthread.h>
#include <string.h>

#ifdef _OPENMP
#include <omp.h>
#endif

/* An observer reports what it finds from the stacks of the kernel's threads. */
enum { OBSERVER_STACK_BYTES = 256 << 10 };

static atomic_uint_least64_t launch_count;

static bool copy_params(const launch *l, void **args) {
  const ptx2ir_kernel *kernel = l->kernel;
  if (!l->common.params)
    return ptx2ir_refuse(l->error, PTX2IR_ERROR_OUT_OF_MEMORY,
                         "there is no room for the parameters");
  for (uint32_t i = 0; i < kernel->param_count; ++i) {
    if (!args || !args[i])
      return ptx2ir_refuse(l->error, PTX2IR_ERROR_INVALID_LAUNCH,
                           "args[%u] is missing; it must point to the value",
                           i);
    memcpy(l->common.params + kernel->params[i].offset, args[i],
           kernel->params[i].size);
  }
  return true;
}

static bool prepare_to_stop(launch *l, const ptx2ir_launch_config *config) {
  if (config->size <
          offsetof(ptx2ir_launch_config, stop_context) + sizeof(void *) ||
      !config->should_stop)
    return true;
  l->should_stop = config->should_stop;
  l->stop_context = config->stop_context;
  l->code = ptx2ir_find_code(l->variant);
  ptx2ir_install_tick_handler();
  return ptx2ir_provide_timer(&ptx2ir_find_host()->ticker) ||
         ptx2ir_refuse(l->error, PTX2IR_ERROR_OUT_OF_MEMORY,
                       "the system has no timer to spare for should_stop");
}

static size_t size_stack(const launch *l, size_t for_calls) {
  /* A folded entry's calls are made for a warp at a time. */
  size_t callers = l->variant->run_block ? WARP_SIZE : 1;
  return (size_t)l->variant->stack_bytes + HOST_CALL_STACK_BYTES +
         (l->common.observer ? OBSERVER_STACK_BYTES : 0) +
         callers * (for_calls ? smaller(for_calls, PTX2IR_WINDOW_LIMIT)
                              : ptx2ir_get_stack_bytes());
}

static void divide_into_clusters(launch *l, ptx2ir_dim3 cluster) {
  ptx2ir_block *b = &l->common;
  l->sees_clusters = sees_clusters(l->kernel);
  b->is_explicit_cluster = cluster.x != 0;
  if (!b->is_explicit_cluster)
    cluster = (ptx2ir_dim3){1, 1, 1};
  l->cluster_blocks = (uint32_t)volume(cluster);
  b->cluster_nctarank = l->sees_clusters ? l->cluster_blocks : 1;
  const uint32_t extent[] = {cluster.x, cluster.y, cluster.z};
  for (int axis = 0; axis < 3; ++axis) {
    b->cluster_nctaid[axis] = extent[axis];
    b->nclusterid[axis] = b->nctaid[axis] / extent[axis];
  }
}

static void size_device(launch *l, unsigned threads) {
  threads = threads ? smaller(threads, MAX_HOST_THREADS) : ptx2ir_get_threads();
  uint64_t multiprocessors = ptx2ir_multiprocessors_for(threads);
  /* Code of version 1 has waits that never pause, and counts on a cooperative
     launch to give each block a thread. */
  if (l->cooperative && l->kernel->abi_version == 1)
    threads = (unsigned)l->blocks;
  if (l->common.observer && l->common.observer->is_serial)
    threads = 1;
  l->common.workers = (uint32_t)smaller(l->blocks / l->cluster_blocks, threads);
  l->max_resident = (uint32_t)l->blocks;
  if (!l->cooperative && l->blocks > multiprocessors)
    l->max_resident = (uint32_t)smaller(
        l->blocks, multiprocessors *
                       ptx2ir_resident_blocks(l->kernel, l->block_threads,
                                              l->common.dynamic_shared_bytes));
  if (l->max_resident < l->cluster_blocks)
    l->max_resident = l->cluster_blocks;
}

#ifdef KMP_VERSION_MAJOR
static bool has_thread_pool(void) { return true; }
#elif defined(_OPENMP)
/* LLVM's OpenMP starts new threads in a child process. GCC's waits for ever for
   those of the parent. */
static bool is_child;
static void note_fork(void) { is_child = true; }
static void watch_forks(void) { pthread_atfork(NULL, NULL, note_fork); }

static bool has_thread_pool(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, watch_forks);
  return !is_child;
}
#endif

/* OpenMP may give fewer threads than it is asked for, as it does inside a
   parallel region. Those that there are then hold more blocks each. */
static void start_threads(launch *l) {
#ifdef _OPENMP
  if (l->common.workers > 1 && has_thread_pool()) {
#pragma omp parallel num_threads(l->common.workers)
    ptx2ir_work(l, (uint32_t)omp_get_thread_num(),
                (uint32_t)omp_get_num_threads());
    return;
  }
#endif
  ptx2ir_work(l, 0, 1);
}

/* Cooperative groups keep their grid barrier in the workspace's second word. */
static void start_with_workspace(launch *l) {
  _Alignas(128) uint32_t workspace[32] = {sizeof workspace};
  l->common.envreg[1] = (uint32_t)((uintptr_t)workspace >> 32);
  l->common.envreg[2] = (uint32_t)(uintptr_t)workspace;
  l->crowding = true;
  start_threads(l);
}

ptx2ir_status ptx2ir_launch_observed(const ptx2ir_kernel *kernel,
                                     const ptx2ir_launch_config *config,
                                     ptx2ir_device_runtime *device_runtime,
                                     ptx2ir_observer *observer) {
  ptx2ir_error *error = ptx2ir_reset_error();
  if (!kernel)
    ptx2ir_refuse(error, PTX2IR_ERROR_INVALID_KERNEL, "the kernel is null");
  if (!kernel || ptx2ir_check_launch(kernel, config) != PTX2IR_SUCCESS)
    return error->status;
  if (ptx2ir_is_in_launch()) {
    ptx2ir_refuse(error, PTX2IR_ERROR_INVALID_LAUNCH,
                  "the calling thread is in the middle of another launch");
    return error->status;
  }

  ptx2ir_dim3 grid = config->grid, block = config->block;
  uint32_t dynamic = (uint32_t)config->shared_bytes;
  launch l = {.common = {.ntid = {block.x, block.y, block.z},
                         .nctaid = {grid.x, grid.y, grid.z},
                         .dynamic_shared_bytes = dynamic,
                         .param_bytes = kernel->param_bytes,
                         .shared_bytes = kernel->static_shared_bytes + dynamic,
                         .params = ptx2ir_param_window(),
                         .observer = observer},
              .kernel = kernel,
              .variant = ptx2ir_find_variant(kernel, block),
              .output = ptx2ir_output(config->print, config->print_context),
              .device_runtime = device_runtime,
              .blocks = volume(grid),
              .block_threads = (uint32_t)volume(block),
              .cooperative = config->flags & PTX2IR_LAUNCH_COOPERATIVE,
              .error = error};
  if (!copy_params(&l, config->args) || !prepare_to_stop(&l, config))
    return error->status;
  if (kernel->abi_version >= 3)
    l.warp_memory_bytes = kernel->warp_memory_bytes;
  divide_into_clusters(&l, ptx2ir_find_cluster(kernel, config));
  l.stack_bytes = size_stack(&l, config->stack_bytes);
  size_device(&l, config->threads);
  l.common.grid_id = ++launch_count;

  (l.cooperative ? start_with_workspace : start_threads)(&l);
  if (l.next_block == 0 && !l.stopped)
    ptx2ir_refuse(
        error, PTX2IR_ERROR_OUT_OF_MEMORY,
        "there is no room for %u bytes of shared memory and stacks of %zu",
        l.common.shared_bytes, l.stack_bytes);
  return error->status;
}

ptx2ir_status ptx2ir_launch_served(const ptx2ir_kernel *kernel,
                                   const ptx2ir_launch_config *config,
                                   ptx2ir_device_runtime *device_runtime) {
  return ptx2ir_launch_observed(kernel, config, device_runtime, NULL);
}

ptx2ir_status ptx2ir_launch_ex(const ptx2ir_kernel *kernel,
                               const ptx2ir_launch_config *config) {
  return ptx2ir_launch_served(kernel, config, NULL);
}

static ptx2ir_status launch_with(unsigned flags, const ptx2ir_kernel *kernel,
                                 ptx2ir_dim3 grid, ptx2ir_dim3 block,
                                 size_t shared_bytes, void **args) {
  ptx2ir_launch_config config = {.size = sizeof config,
                                 .grid = grid,
                                 .block = block,
                                 .shared_bytes = shared_bytes,
                                 .args = args,
                                 .flags = flags};
  return ptx2ir_launch_ex(kernel, &config);
}

ptx2ir_status ptx2ir_launch(const ptx2ir_kernel *kernel, ptx2ir_dim3 grid,
                            ptx2ir_dim3 block, size_t shared_bytes,
                            void **args) {
  return launch_with(0, kernel, grid, block, shared_bytes, args);
}

ptx2ir_status ptx2ir_launch_cooperative(const ptx2ir_kernel *kernel,
                                        ptx2ir_dim3 grid, ptx2ir_dim3 block,
                                        size_t shared_bytes, void **args) {
  return launch_with(PTX2IR_LAUNCH_COOPERATIVE, kernel, grid, block,
                     shared_bytes, args);
}
