/*===- tensor_copy.c - cp.async.bulk.tensor and its reductions ------------===*\
|*
|* A copy is checked against its map, and then completes at once.
|*
\*===----------------------------------------------------------------------===*/

#include "host.h"
#include "shared.h"
#include "swizzle.h"
#include "transfer.h"

/* Each check returns null, or the rule that is broken. */

static const char *check_mode(const transfer *t, uint32_t rank) {
  const map_config *c = &t->map;
  if (c->rank != rank)
    return "the instruction and the map must have the same rank";
  if (t->mode == PTX2IR_TENSOR_TILE || t->mode == PTX2IR_TENSOR_FOUR_ROWS) {
    if (c->kind != PTX2IR_MAP_TILED)
      return "this mode needs a tiled map";
  } else if (t->mode == PTX2IR_TENSOR_IM2COL) {
    if (c->kind != PTX2IR_MAP_IM2COL)
      return "this mode needs an im2col map that is not wide";
  } else if (c->kind != PTX2IR_MAP_IM2COL_WIDE) {
    return "this mode needs a wide im2col map";
  }
  if (t->mode == PTX2IR_TENSOR_FOUR_ROWS && c->box[1] != 1)
    return "gather4 and scatter4 need a box of one row";
  if (t->mode == PTX2IR_TENSOR_IM2COL_W128 && c->swizzle == PTX2IR_SWIZZLE_96B)
    return "im2col::w::128 can't have the 96-byte swizzle";
  return NULL;
}

static const char *check_start(const transfer *t) {
  if (is_padded(t->map.type) && t->coordinates[0] % 128)
    return "with a padded type, coordinate 0 must be a multiple of 128";
  if ((uint32_t)t->coordinates[0] * ptx2ir_step_bits(&t->map) % (8 * CHUNK))
    return "coordinate 0 must come to a multiple of 16 bytes";
  return NULL;
}

static const char *check_im2col(const transfer *t) {
  const map_config *c = &t->map;
  bool is_wide = c->kind == PTX2IR_MAP_IM2COL_WIDE;
  for (unsigned i = 0; i < corner_count(c); ++i) {
    int32_t base = t->coordinates[width_axis(c) + i];
    if (base > last_base(c, i) || (base < c->lower_corner[i] && !is_wide))
      return "the coordinates must be within the bounding box";
    if (t->offsets[i] >> (is_wide ? 5 : corner_bits(c)))
      return "an offset is too large";
  }
  if (t->halo >= (t->mode == PTX2IR_TENSOR_IM2COL_W128 ? 32 : 512))
    return "the halo is too large";
  return NULL;
}

static const char *check_store(const transfer *t) {
  const map_config *c = &t->map;
  if (c->type == PTX2IR_TENSOR_B4_PADDED)
    return "the padded 4-bit type can't be stored";
  for (unsigned i = 0; i < PTX2IR_MAX_RANK; ++i)
    if (t->coordinates[i] < 0)
      return "a store's coordinates can't be negative";
  for (unsigned i = 0; c->kind != PTX2IR_MAP_TILED && i < corner_count(c); ++i)
    if (c->lower_corner[i] < 0 || c->upper_corner[i] > 0)
      return "a store's bounding box must be within the tensor";
  return NULL;
}

static void enforce(const ptx2ir_thread *thread, const char *broken) {
  if (broken)
    ptx2ir_stop(worker_of(thread->block), thread,
                PTX2IR_ERROR_ILLEGAL_INSTRUCTION, "invalid tensor copy: %s",
                broken);
}

/* A map that isn't __grid_constant__ ends up in local memory. */
static bool is_private(const ptx2ir_block *block, uint64_t address) {
  uint64_t shared = address - (uintptr_t)block->shared;
  return address - (uintptr_t)block->local < block->local_bytes ||
         (shared >> PTX2IR_RANK_SHIFT < block->cluster_nctarank &&
          offset_of(shared) < block->shared_bytes);
}

static void read_map(const ptx2ir_thread *thread, transfer *t, uint64_t map) {
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): PTX's addresses are numbers. */
  const ptx2ir_tensor_map *pointer = (const ptx2ir_tensor_map *)map;
  const char *broken =
      is_private(thread->block, map)
          ? "it must be in global or constant memory, or be a parameter"
          : ptx2ir_decode_tensor_map(pointer, &t->map);
  if (broken)
    ptx2ir_stop(worker_of(thread->block), thread,
                PTX2IR_ERROR_ILLEGAL_INSTRUCTION,
                "invalid tensor map at %p: %s", (const void *)pointer, broken);
}

static void prepare(const ptx2ir_thread *thread, transfer *t, uint32_t rank,
                    uint64_t map) {
  read_map(thread, t, map);
  enforce(thread, check_mode(t, rank));
  enforce(thread, check_start(t));
  if (t->map.kind != PTX2IR_MAP_TILED)
    enforce(thread, check_im2col(t));
  ptx2ir_shape_rows(t);
}

typedef struct inspection {
  const ptx2ir_thread *thread;
  ptx2ir_direction way;
  bool is_allowed;
} inspection;

static void inspect_rows(const transfer *t, rows r) {
  inspection *i = t->inspection;
  for (; r.is_inside && t->first < t->end && r.count; --r.count) {
    i->is_allowed &=
        NOTIFY(i->thread->block, i->thread->index, PTX2IR_ROW_IS_COPIED,
               (uintptr_t)t->map.address + r.offset + t->first,
               t->end - t->first, i->way) != 0;
    r.offset += r.stride;
  }
}

/* Whether the launch's observer, if it has one, lets the copy be made. */
static bool is_allowed(const ptx2ir_thread *thread, const transfer *t,
                       ptx2ir_direction way, uint64_t bytes, uint32_t barrier) {
  if (!thread->block->observer)
    return true;
  inspection i = {thread, way, true};
  transfer rehearsal = *t;
  rehearsal.inspection = &i;
  ptx2ir_walk_rows(&rehearsal, inspect_rows);
  uintptr_t window = (uintptr_t)t->window;
  return NOTIFY(thread->block, thread->index, PTX2IR_BOX_IS_COPIED,
                window + t->address, bytes, way,
                way == PTX2IR_TO_SHARED ? window + barrier : 0) &&
         i.is_allowed;
}

/* Returns how many bytes the box has, without padding. Only a load has a
   barrier. */
static uint32_t move_box(const ptx2ir_thread *thread, transfer *t, uint32_t box,
                         ptx2ir_direction way, uint32_t barrier) {
  static row_mover *const movers[] = {ptx2ir_load_rows, ptx2ir_store_rows,
                                      ptx2ir_reduce_rows};
  if (box % SWIZZLE_LINE)
    ptx2ir_stop(worker_of(thread->block), thread, PTX2IR_ERROR_ILLEGAL_ADDRESS,
                "the box at shared address 0x%x is not aligned to 128 bytes",
                offset_of(box));
  /* The swizzle may move the last chunk to anywhere in its span. */
  uint64_t count = ptx2ir_count_rows(t);
  uint64_t extent = (count * t->pitch + t->span - 1) & -(uint64_t)t->span;
  t->window = ptx2ir_shared_at(thread, box, extent, "the box") - box;
  t->address = box;
  if (is_allowed(thread, t, way, extent, barrier))
    ptx2ir_walk_rows(t, movers[way]);
  return count * t->row_bytes;
}

/* The block whose mbarrier learns of a load into the block of that rank. */
static uint32_t signalled(uint32_t rank, uint32_t barrier, uint32_t flags) {
  return flags & PTX2IR_TENSOR_PAIR ? (rank & ~1U) | (rank_of(barrier) & 1)
                                    : rank;
}

static void load_into(const ptx2ir_thread *thread, transfer *t, uint32_t box,
                      uint32_t barrier) {
  ptx2ir_cluster_member(thread, rank_of(box));
  ptx2ir_cluster_member(thread, rank_of(barrier));
  ptx2ir_complete_bytes(thread, barrier,
                        move_box(thread, t, box, PTX2IR_TO_SHARED, barrier));
}

void ptx2ir_rt_tensor_load(const ptx2ir_block *block, uint32_t index,
                           uint32_t mode, uint32_t rank, uint64_t map,
                           int32_t x0, int32_t x1, int32_t x2, int32_t x3,
                           int32_t x4, uint32_t box, uint64_t offsets,
                           uint32_t barrier, uint32_t mask, uint32_t flags) {
  checkpoint(block);
  const ptx2ir_thread thread = {block, index};
  transfer t = {.mode = mode, .coordinates = {x0, x1, x2, x3, x4}};
  if (mode == PTX2IR_TENSOR_IM2COL_W || mode == PTX2IR_TENSOR_IM2COL_W128) {
    t.halo = (uint16_t)offsets;
    offsets >>= 16;
  }
  for (unsigned i = 0; i < PTX2IR_MAX_RANK - 2; ++i)
    t.offsets[i] = (uint16_t)(offsets >> 16 * i);
  prepare(&thread, &t, rank, map);

  if (flags & PTX2IR_TENSOR_MULTICAST) {
    FOR_EACH_BIT (target, mask) {
      load_into(&thread, &t, in_block(box, target),
                in_block(barrier, signalled(target, barrier, flags)));
    }
    return;
  }
  if (signalled(rank_of(box), barrier, flags) != rank_of(barrier))
    enforce(&thread, "the mbarrier must be in the box's block, or with "
                     ".cta_group::2 in its pair");
  load_into(&thread, &t, box, barrier);
}

void ptx2ir_rt_tensor_store(const ptx2ir_block *block, uint32_t index,
                            uint32_t mode, uint32_t rank, uint64_t map,
                            int32_t x0, int32_t x1, int32_t x2, int32_t x3,
                            int32_t x4, uint32_t box, uint32_t op) {
  checkpoint(block);
  const ptx2ir_thread thread = {block, index};
  transfer t = {.mode = mode, .coordinates = {x0, x1, x2, x3, x4}, .op = op};
  prepare(&thread, &t, rank, map);
  enforce(&thread, check_store(&t));
  bool reduces = op != PTX2IR_TENSOR_COPY;
  if (reduces && !ptx2ir_can_reduce(op, t.map.type))
    enforce(&thread, "the reduction can't have the map's type");
  move_box(&thread, &t, box,
           reduces ? PTX2IR_REDUCING_GLOBAL : PTX2IR_TO_GLOBAL, 0);
}
