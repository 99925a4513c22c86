/*===- tmem.c - Allocating tensor memory, and copying into it -------------===*/

#include "host.h"
#include "shared.h"
#include "shared_matrix.h"

enum { UNIT = COLUMNS_IN_UNIT, SHIFTED_COLUMNS = 8 };

static uint32_t column_of(uint32_t address) { return address & 0xffff; }

/* The bits for the units that these columns touch. */
static uint32_t units_of(uint32_t first, uint32_t count) {
  uint32_t end = (first + count + UNIT - 1) / UNIT;
  if (count > PTX2IR_TMEM_COLUMNS || end > PTX2IR_TMEM_COLUMNS / UNIT)
    return UINT32_MAX;
  return (1U << end) - (1U << first / UNIT);
}

column *ptx2ir_tmem_columns(const ptx2ir_thread *t, worker *owner,
                            uint32_t address, uint32_t count,
                            const char *what) {
  uint32_t first = column_of(address);
  if (units_of(first, count) & ~owner->tmem.allocated)
    ptx2ir_stop(worker_of(t->block), t, PTX2IR_ERROR_ILLEGAL_ADDRESS,
                "%s takes columns %u to %u of tensor memory, which are not all "
                "allocated",
                what, first, first + count - 1);
  return (column *)pool_slot(&owner->tmem.words, 0) + first;
}

uint32_t ptx2ir_find_owners(const ptx2ir_thread *t, bool is_pair,
                            worker *owners[2]) {
  owners[0] = worker_of(t->block);
  for (uint32_t i = 0; is_pair && i < 2; ++i)
    owners[i] = ptx2ir_cluster_member(t, (t->block->cluster_ctarank & ~1U) + i);
  return is_pair ? 2 : 1;
}

static void check_count(const ptx2ir_thread *t, uint32_t columns) {
  if (!columns || columns % UNIT || columns > PTX2IR_TMEM_COLUMNS)
    ptx2ir_stop(worker_of(t->block), t, PTX2IR_ERROR_ILLEGAL_INSTRUCTION,
                "%u columns of tensor memory are not a multiple of 32 from 32 "
                "to 512",
                columns);
}

uint32_t ptx2ir_rt_tmem_allocate(const ptx2ir_block *block, uint32_t thread,
                                 uint32_t columns) {
  worker *w = worker_of(block);
  ptx2ir_thread t = {block, thread};
  check_count(&t, columns);
  if (!ptx2ir_pool_reserve(&w->tmem.words, 1,
                           PTX2IR_TMEM_COLUMNS * sizeof(column),
                           POOL_ESSENTIAL))
    ptx2ir_stop(w, &t, PTX2IR_ERROR_OUT_OF_MEMORY,
                "there is no room for tensor memory");
  for (uint32_t first = 0; first + columns <= PTX2IR_TMEM_COLUMNS;
       first += columns & -columns)
    if (!(units_of(first, columns) & w->tmem.allocated)) {
      w->tmem.allocated |= units_of(first, columns);
      ++w->tmem.allocations;
      return first;
    }
  return UINT32_MAX;
}

uint32_t ptx2ir_rt_tmem_peer_is_ready(const ptx2ir_block *block,
                                      uint32_t thread) {
  const worker *w = worker_of(block);
  uint32_t rank = block->cluster_ctarank ^ 1;
  ptx2ir_check_rank(&(ptx2ir_thread){block, thread}, rank);
  const worker *peer = w->cluster->members[rank].worker;
  bool has_finished = rank < w->cluster->started;
  return peer ? peer->tmem.allocations >= w->tmem.allocations : has_finished;
}

void ptx2ir_rt_tmem_free(const ptx2ir_block *block, uint32_t thread,
                         uint32_t address, uint32_t columns) {
  if (!acts_for_warp(block, thread))
    return;
  worker *w = worker_of(block);
  ptx2ir_thread t = {block, thread};
  check_count(&t, columns);
  ptx2ir_tmem_columns(&t, w, address, columns, "tcgen05.dealloc");
  w->tmem.allocated &= ~units_of(column_of(address), columns);
}

/* A GPU takes the quarter from the warp, whatever the address says. */
uint64_t ptx2ir_rt_tmem_locate(const ptx2ir_block *block, uint32_t thread,
                               uint32_t address, uint32_t lanes,
                               uint32_t columns) {
  ptx2ir_thread t = {block, thread};
  uint32_t lane = lane_of(address) % QUARTER;
  if (lane + lanes > QUARTER)
    ptx2ir_stop(worker_of(block), &t, PTX2IR_ERROR_ILLEGAL_ADDRESS,
                "%u lanes from tensor memory address 0x%x reach beyond those "
                "of its warp",
                lanes, address);
  column *first = ptx2ir_tmem_columns(&t, worker_of(block), address, columns,
                                      "a load or store");
  return (uintptr_t)&(*first)[thread / WARP_SIZE % 4 * QUARTER + lane];
}

/* The row of the source that a lane gets, or -1 if it gets none. */
static int source_row(ptx2ir_tmem_shape shape, int lane, int first_lane) {
  switch (shape) {
  case PTX2IR_COPY_4X256B:
    return lane % QUARTER == first_lane % QUARTER ? lane / QUARTER : -1;
  case PTX2IR_COPY_64X128B_02_13:
    return lane % (2 * QUARTER);
  case PTX2IR_COPY_64X128B_01_23:
    return lane / (2 * QUARTER) * QUARTER + lane % QUARTER;
  case PTX2IR_COPY_32X128B:
    return lane % QUARTER;
  default:
    return lane;
  }
}

static void copy_for(const ptx2ir_thread *t, worker *owner,
                     ptx2ir_tmem_form form, uint32_t address,
                     uint64_t descriptor) {
  static const uint8_t rows[] = {128, 4, 128, 64, 64, 32};
  shared_matrix m = {.descriptor = descriptor,
                     .is_tcgen05 = true,
                     .type = form.packed_bits == 4   ? PTX2IR_NUMBER_E2M1
                             : form.packed_bits == 6 ? PTX2IR_NUMBER_E3M2
                                                     : PTX2IR_NUMBER_U8,
                     .rank = owner->block.cluster_ctarank,
                     .rows = rows[form.shape],
                     .depth = form.shape <= PTX2IR_COPY_4X256B ? 2 : 1};
  tile *tiles = ptx2ir_workbench(t->block)->a;
  ptx2ir_read_tiles(t, &m, tiles, m.depth, 1);
  column *to = ptx2ir_tmem_columns(t, owner, address, 4 * m.depth, "a copy");
  for (int lane = 0; lane < PTX2IR_TMEM_LANES; ++lane) {
    int row = source_row(form.shape, lane, (int)lane_of(address));
    for (uint32_t i = 0; row >= 0 && i < 4 * m.depth; ++i)
      to[i][lane] =
          tiles[row / TILE_ROWS * m.depth + i / 4][row % TILE_ROWS * 4 + i % 4];
  }
}

void ptx2ir_rt_tmem_copy(const ptx2ir_block *block, uint32_t thread,
                         uint32_t bits, uint32_t address, uint64_t descriptor) {
  checkpoint(block);
  ptx2ir_thread t = {block, thread};
  ptx2ir_tmem_form form = read_tmem_form(bits);
  worker *owners[2];
  for (uint32_t i = ptx2ir_find_owners(&t, form.is_pair, owners); i--;)
    copy_for(&t, owners[i], form, address, descriptor);
}

void ptx2ir_shift_rows(column *first) {
  for (column *c = first; c < first + SHIFTED_COLUMNS; ++c)
    for (uint32_t *lane = *c; lane < *c + PTX2IR_TMEM_LANES; lane += QUARTER)
      memmove(lane, lane + 1, (QUARTER - 1) * sizeof *lane);
}

void ptx2ir_rt_tmem_shift(const ptx2ir_block *block, uint32_t thread,
                          uint32_t bits, uint32_t address) {
  checkpoint(block);
  ptx2ir_thread t = {block, thread};
  bool is_pair = read_tmem_form(bits).is_pair;
  worker *owners[2];
  for (uint32_t i = ptx2ir_find_owners(&t, is_pair, owners); i--;)
    ptx2ir_shift_rows(ptx2ir_tmem_columns(&t, owners[i], address,
                                          SHIFTED_COLUMNS, "a shift"));
}
