/*===- limits.c - Which launches the device takes -------------------------===*/

#include "bits.h"
#include "launch.h"

#include <string.h>

enum {
  MAX_COOPERATIVE_BLOCKS = 4096,
  MAX_SHARED_BYTES = 1 << PTX2IR_RANK_SHIFT,
  /* Margins and guards lie between the blocks of a cluster. */
  MAX_SHARED_BYTES_IN_CLUSTER = MAX_SHARED_BYTES / 2
};

_Static_assert((int)MAX_THREADS == PTX2IR_MAX_BLOCK_THREADS,
               "the schedulers have room for any block");

static bool in_range(unsigned value, unsigned max) {
  return value >= 1 && value <= max;
}

/* A caller that was built with an earlier header lacks the last of our fields,
   and one with a later header may have more. */
static bool check_config(ptx2ir_error *error, const ptx2ir_launch_config *c) {
  if (!c || c->size < offsetof(ptx2ir_launch_config, should_stop))
    return ptx2ir_refuse(error, PTX2IR_ERROR_INVALID_LAUNCH,
                         "the configuration is null, or its size is not set");
  bool is_known = !(c->flags & ~(unsigned)PTX2IR_LAUNCH_COOPERATIVE);
  for (size_t i = sizeof *c; is_known && i < c->size; ++i)
    is_known = !((const char *)c)[i];
  return is_known ||
         ptx2ir_refuse(error, PTX2IR_ERROR_INVALID_LAUNCH,
                       "the configuration has a flag or field that this "
                       "runtime doesn't know");
}

static bool check_extent(ptx2ir_error *error, const char *what, ptx2ir_dim3 d,
                         ptx2ir_dim3 max) {
  return (in_range(d.x, max.x) && in_range(d.y, max.y) &&
          in_range(d.z, max.z)) ||
         ptx2ir_refuse(error, PTX2IR_ERROR_INVALID_LAUNCH,
                       "%s %u,%u,%u is not between 1,1,1 and %u,%u,%u", what,
                       d.x, d.y, d.z, max.x, max.y, max.z);
}

static bool check_threads(ptx2ir_error *error, ptx2ir_dim3 block,
                          unsigned limit) {
  return volume(block) <= limit ||
         ptx2ir_refuse(error, PTX2IR_ERROR_INVALID_LAUNCH,
                       "a block of %u threads is over the limit of %u",
                       (unsigned)volume(block), limit);
}

static bool check_shape(ptx2ir_error *error, const ptx2ir_launch_config *c) {
  const ptx2ir_dim3 max_grid = {PTX2IR_MAX_GRID_X, PTX2IR_MAX_GRID_YZ,
                                PTX2IR_MAX_GRID_YZ};
  const ptx2ir_dim3 max_block = {MAX_THREADS, MAX_THREADS, PTX2IR_MAX_BLOCK_Z};
  if (!check_extent(error, "grid", c->grid, max_grid) ||
      !check_extent(error, "block", c->block, max_block) ||
      !check_threads(error, c->block, MAX_THREADS))
    return false;
  if (c->flags & PTX2IR_LAUNCH_COOPERATIVE &&
      volume(c->grid) > MAX_COOPERATIVE_BLOCKS)
    return ptx2ir_refuse(error, PTX2IR_ERROR_INVALID_LAUNCH,
                         "a cooperative grid has at most %d blocks",
                         MAX_COOPERATIVE_BLOCKS);
  return true;
}

static bool check_shared(ptx2ir_error *error, const ptx2ir_kernel *kernel,
                         const ptx2ir_launch_config *c) {
  uint32_t fixed = kernel ? kernel->static_shared_bytes : 0;
  size_t dynamic = c->shared_bytes;
  size_t limit =
      sees_clusters(kernel) ? MAX_SHARED_BYTES_IN_CLUSTER : MAX_SHARED_BYTES;
  return (dynamic <= limit && dynamic + fixed <= limit) ||
         ptx2ir_refuse(error, PTX2IR_ERROR_INVALID_LAUNCH,
                       "%u bytes of static and %zu of dynamic shared memory "
                       "are over the limit of %zu",
                       fixed, dynamic, limit);
}

static ptx2ir_dim3 required_cluster(const ptx2ir_kernel *k) {
  if (!k || k->abi_version < 3)
    return (ptx2ir_dim3){0};
  return (ptx2ir_dim3){k->cluster[0], k->cluster[1], k->cluster[2]};
}

ptx2ir_dim3 ptx2ir_find_cluster(const ptx2ir_kernel *kernel,
                                const ptx2ir_launch_config *config) {
  ptx2ir_dim3 c = config->cluster;
  if (!c.x && !c.y && !c.z)
    return required_cluster(kernel);
  return (ptx2ir_dim3){c.x ? c.x : 1, c.y ? c.y : 1, c.z ? c.z : 1};
}

static bool check_cluster(ptx2ir_error *error, const ptx2ir_kernel *kernel,
                          const ptx2ir_launch_config *config) {
  const ptx2ir_status invalid = PTX2IR_ERROR_INVALID_LAUNCH;
  ptx2ir_dim3 c = ptx2ir_find_cluster(kernel, config), grid = config->grid;
  ptx2ir_dim3 required = required_cluster(kernel);
  if (kernel && kernel->abi_version < 3)
    return (c.x <= 1 && c.y <= 1 && c.z <= 1) ||
           ptx2ir_refuse(error, invalid,
                         "it was translated for clusters of one block; "
                         "translate it again");
  if (!c.x)
    return !kernel || !(kernel->flags & PTX2IR_KERNEL_NEEDS_CLUSTER) ||
           ptx2ir_refuse(error, invalid,
                         "the launch must give a cluster (.explicitcluster)");
  if (required.x && memcmp(&c, &required, sizeof c) != 0)
    return ptx2ir_refuse(error, invalid,
                         "cluster %u,%u,%u is not the %u,%u,%u that it "
                         "requires (.reqnctapercluster)",
                         c.x, c.y, c.z, required.x, required.y, required.z);
  unsigned limit = PTX2IR_MAX_CLUSTER_BLOCKS;
  if (kernel && kernel->max_cluster_blocks)
    limit = smaller(limit, kernel->max_cluster_blocks);
  if (c.x > limit || c.y > limit || c.z > limit || volume(c) > limit)
    return ptx2ir_refuse(error, invalid,
                         "cluster %u,%u,%u is over the limit of %u blocks", c.x,
                         c.y, c.z, limit);
  return (grid.x % c.x == 0 && grid.y % c.y == 0 && grid.z % c.z == 0) ||
         ptx2ir_refuse(error, invalid,
                       "grid %u,%u,%u is not a multiple of cluster %u,%u,%u",
                       grid.x, grid.y, grid.z, c.x, c.y, c.z);
}

static bool check_kernel(ptx2ir_error *error, const ptx2ir_kernel *kernel) {
  if (!in_range(kernel->abi_version, PTX2IR_ABI_VERSION))
    return ptx2ir_refuse(
        error, PTX2IR_ERROR_INVALID_KERNEL,
        "the kernel is for version %u of the runtime's interface, and this "
        "runtime has versions 1 to %d; link a later one",
        kernel->abi_version, PTX2IR_ABI_VERSION);
  error->kernel = kernel->name;
  if (!kernel->variant_count)
    return ptx2ir_refuse(error, PTX2IR_ERROR_INVALID_KERNEL, "it has no code");
  return kernel->param_bytes <= MAX_PARAM_BYTES ||
         ptx2ir_refuse(error, PTX2IR_ERROR_INVALID_KERNEL,
                       "%u bytes of parameters are over the limit of %d",
                       kernel->param_bytes, MAX_PARAM_BYTES);
}

static bool is_multiple(uint32_t value, uint32_t of) {
  return of <= 1 || value % of == 0;
}

static bool serves(const ptx2ir_variant *variant, ptx2ir_dim3 block) {
  const uint32_t ntid[] = {block.x, block.y, block.z};
  for (int axis = 0; axis < 3; ++axis)
    if (variant->ntid[axis] && variant->ntid[axis] != ntid[axis])
      return false;
  return is_multiple(block.x, variant->width_multiple) &&
         is_multiple((uint32_t)volume(block), variant->threads_multiple);
}

const ptx2ir_variant *ptx2ir_find_variant(const ptx2ir_kernel *kernel,
                                          ptx2ir_dim3 block) {
  for (uint32_t i = 0; i < kernel->variant_count; ++i)
    if (serves(&kernel->variants[i], block))
      return &kernel->variants[i];
  return NULL;
}

static bool check_block(ptx2ir_error *error, const ptx2ir_kernel *kernel,
                        ptx2ir_dim3 block) {
  if (kernel->max_threads && !check_threads(error, block, kernel->max_threads))
    return false;
  const uint32_t *wanted = kernel->variants[kernel->variant_count - 1].ntid;
  return ptx2ir_find_variant(kernel, block) ||
         ptx2ir_refuse(
             error, PTX2IR_ERROR_INVALID_LAUNCH,
             "block %u,%u,%u is not the %u,%u,%u that it was compiled for",
             block.x, block.y, block.z, wanted[0], wanted[1], wanted[2]);
}

ptx2ir_status ptx2ir_check_launch(const ptx2ir_kernel *kernel,
                                  const ptx2ir_launch_config *config) {
  ptx2ir_error *error = ptx2ir_reset_error();
  bool is_valid = (!kernel || check_kernel(error, kernel)) &&
                  check_config(error, config) && check_shape(error, config) &&
                  check_cluster(error, kernel, config) &&
                  check_shared(error, kernel, config) &&
                  (!kernel || check_block(error, kernel, config->block));
  return is_valid ? PTX2IR_SUCCESS : error->status;
}

unsigned ptx2ir_resident_blocks(const ptx2ir_kernel *kernel,
                                unsigned block_threads, size_t shared_bytes) {
  size_t warps = ((size_t)block_threads + WARP_SIZE - 1) / WARP_SIZE;
  size_t shared =
      smaller(shared_bytes, MAX_SHARED_BYTES) + kernel->declared_shared_bytes;
  size_t blocks = PTX2IR_BLOCKS_PER_SM;
  if (warps)
    blocks = smaller(blocks, PTX2IR_THREADS_PER_SM / WARP_SIZE / warps);
  if (shared)
    blocks = smaller(blocks, PTX2IR_SHARED_PER_SM / shared);
  return blocks ? (unsigned)blocks : 1;
}
