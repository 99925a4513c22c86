/*===- mma.c - Products whose sums are in a warp's registers --------------===*/

#include "host.h"
#include "shared_matrix.h"

#include <string.h>

enum { WARP_ROWS = 16, WARPS_IN_GROUP = 4 };

static ptx2ir_product read_form(uint64_t bits) {
  ptx2ir_product form;
  memcpy(&form, &bits, sizeof form);
  return form;
}

/* A register has a word for each lane, as a tile has. */
static tile *registers_at(uint64_t address) {
  return (tile *)address; /* NOLINT(performance-no-int-to-ptr) */
}

/* A quad has the metadata of two rows, 8 apart, for each selector in turn. */
static void read_metadata(uint64_t *rows, ptx2ir_product form,
                          const tile lanes) {
  bool is_narrow = unit_bits(form.a) == 8;
  uint32_t first =
      form.selector * a_depth(form) * TILE_ROW_BYTES * 8 / unit_bits(form.a);
  for (size_t row = 0; row < WARP_ROWS; ++row) {
    const uint32_t *quad = lanes + row % TILE_ROWS * 4;
    size_t half = row / TILE_ROWS;
    uint64_t all = quad[half] | (uint64_t)quad[half + 2] << 32;
    if (!is_narrow) {
      all = 0;
      for (uint32_t i = 0; i < 4; ++i)
        all |= (uint64_t)(quad[i] >> 16 * half & 0xffff) << 16 * i;
    }
    rows[row] = all >> 2 * first;
  }
}

/* Each of A and B has three registers: its scales, the byte that they start at,
   and which lanes of a quad have them. */
static void read_scales(workbench *bench, const tile *a, const tile *b) {
  for (uint32_t row = 0; row < WARP_ROWS; ++row) {
    uint32_t lane = row % TILE_ROWS * 4 + a[2][0] % 2 * 2 + row / TILE_ROWS;
    bench->a_scales[row] = a[0][lane] >> a[1][0] % 4 * 8;
  }
  for (uint32_t row = 0; row < TILE_ROWS; ++row)
    bench->b_scales[row] = b[0][row * 4 + b[2][0] % 4] >> b[1][0] % 4 * 8;
}

/* A register holds two f16 sums, where a product wants a word for each. */
static void multiply_registers(product *p, workbench *bench) {
  size_t count = (size_t)p->form.m * p->form.n / WARP_SIZE / 2;
  tile *wide = (tile *)bench->sums, *d = (tile *)p->d;
  if (p->c && p->form.c == PTX2IR_NUMBER_F16) {
    const tile *c = (const tile *)p->c;
    for (size_t i = 0; i < count; ++i)
      for (size_t lane = 0; lane < WARP_SIZE; ++lane) {
        wide[2 * i][lane] = c[i][lane];
        wide[2 * i + 1][lane] = c[i][lane] >> 16;
      }
    p->c = bench->sums;
  }
  if (p->form.d != PTX2IR_NUMBER_F16) {
    ptx2ir_multiply(p, bench);
    return;
  }
  p->d = bench->sums;
  ptx2ir_multiply(p, bench);
  for (size_t i = 0; i < count; ++i)
    for (size_t lane = 0; lane < WARP_SIZE; ++lane)
      d[i][lane] = wide[2 * i][lane] | wide[2 * i + 1][lane] << 16;
}

void ptx2ir_rt_mma(const ptx2ir_block *block, uint32_t thread, uint64_t form,
                   uint64_t d, uint64_t a, uint64_t b, uint64_t c,
                   uint64_t extras) {
  checkpoint(block);
  if (!acts_for_warp(block, thread))
    return;
  workbench *bench = ptx2ir_workbench(block);
  product p = {.form = read_form(form),
               .a = registers_at(a),
               .b = registers_at(b),
               .metadata = bench->metadata,
               .a_scales = bench->a_scales,
               .b_scales = bench->b_scales,
               .c = *registers_at(c),
               .d = *registers_at(d)};
  const tile *rest = registers_at(extras);
  if (p.form.is_sparse)
    read_metadata(bench->metadata, p.form, *rest++);
  if (p.form.scale)
    read_scales(bench, rest, rest + 3);
  multiply_registers(&p, bench);
}

void ptx2ir_rt_wgmma(const ptx2ir_block *block, uint32_t thread, uint64_t form,
                     uint64_t sums, uint64_t a, uint64_t b, uint64_t metadata,
                     uint32_t adds) {
  checkpoint(block);
  if (!acts_for_warp(block, thread))
    return;
  ptx2ir_thread t = {block, thread};
  workbench *bench = ptx2ir_workbench(block);
  ptx2ir_product f = read_form(form);
  f.m = WARP_ROWS;
  product p = {.form = f,
               .a = f.a_in_registers ? registers_at(a) : bench->a,
               .b = bench->b,
               .metadata = bench->metadata,
               .c = adds ? *registers_at(sums) : NULL,
               .d = *registers_at(sums)};
  shared_matrix left = {.descriptor = a,
                        .is_mn_major = f.transposes_a,
                        .type = f.a,
                        .rank = block->cluster_ctarank,
                        .first_row =
                            thread / WARP_SIZE % WARPS_IN_GROUP * WARP_ROWS,
                        .rows = WARP_ROWS,
                        .depth = a_depth(f)};
  shared_matrix right = {.descriptor = b,
                         .is_mn_major = f.transposes_b,
                         .type = f.b,
                         .rank = block->cluster_ctarank,
                         .rows = f.n,
                         .depth = b_depth(f)};
  if (!f.a_in_registers)
    ptx2ir_read_tiles(&t, &left, bench->a, 1, WARP_ROWS / TILE_ROWS);
  ptx2ir_read_tiles(&t, &right, bench->b, right.depth, 1);
  if (f.is_sparse)
    read_metadata(bench->metadata, f, *registers_at(metadata));
  multiply_registers(&p, bench);
  NOTIFY(block, thread, PTX2IR_WARP_MULTIPLIES);
  ++worker_of(block)->wgmma_counts[thread / WARP_SIZE];
}

/* The counts run on from block to block, as a group's warps end level. */
uint32_t ptx2ir_rt_wgmma_is_done(const ptx2ir_block *block, uint32_t thread) {
  const worker *w = worker_of(block);
  uint32_t own = thread / WARP_SIZE, first = own - own % WARPS_IN_GROUP;
  for (uint32_t i = first;
       i < first + WARPS_IN_GROUP && i * WARP_SIZE < w->launch->block_threads;
       ++i)
    if (w->wgmma_counts[i] < w->wgmma_counts[own])
      return false;
  return true;
}
