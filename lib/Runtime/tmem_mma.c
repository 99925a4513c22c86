/*===- tmem_mma.c - Products whose sums are in tensor memory --------------===*\
|*
|* A block's rows of D may be fewer than the lanes. Then either they take half
|* of each quarter, or D is cut along n into *parts* that lie one below the
|* other. A row has its own A, metadata and scales in the lane of each part.
|*
\*===----------------------------------------------------------------------===*/

#include "host.h"
#include "shared_matrix.h"
#include "tmem_descriptor.h"

typedef struct instruction {
  ptx2ir_thread thread;
  ptx2ir_tmem_form given;
  tmem_product described;
  uint32_t sums, metadata, a_scales, b_scales;
  uint64_t a, b;
  bool adds;
  uint64_t masks[4];
  /* Whether the rows take half of each quarter. If not, there may be parts. */
  bool is_spread;
  uint32_t parts;
  workbench *bench;
} instruction;

/* One block's share of one part. */
typedef struct part {
  worker *owner;
  uint32_t index;
  /* A bit for each lane. */
  const uint64_t *disabled;
  uint8_t lanes[MAX_ROWS]; /* by row */
} part;

static column *columns_of(const instruction *in, const part *p,
                          uint32_t address, uint32_t count, const char *what) {
  return ptx2ir_tmem_columns(&in->thread, p->owner, address, count, what);
}

/*===----------------------------------------------------------------------===*\
|* Operands
\*===----------------------------------------------------------------------===*/

/* Runs of used and of zeroed columns take turns, in each part by itself. */
static void zero_columns(const instruction *in, uint64_t mask) {
  ptx2ir_product f = in->described.form;
  uint32_t zeroed = (mask >> 40 & 0xff) + 1, used = (mask >> 48 & 0xff) + 1;
  uint32_t width = f.n / in->parts, depth = b_depth(f);
  for (size_t row = 0; row < f.n; ++row) {
    uint32_t index = row / width;
    uint32_t place = row % width + (mask >> 8 * index & 0xff) +
                     (mask >> (32 + index) & 1 ? 0 : zeroed);
    for (uint32_t i = 0; place % (zeroed + used) < zeroed && i < depth; ++i)
      memset(&in->bench->b[row / TILE_ROWS * depth + i][row % TILE_ROWS * 4], 0,
             TILE_ROW_BYTES);
  }
}

/* Each block of a pair has half of B's rows. */
static void read_b(const instruction *in, worker *const *owners,
                   uint32_t count) {
  ptx2ir_product f = in->described.form;
  uint64_t mask = in->given.is_ws ? in->masks[0] : 0;
  for (size_t i = 0; i < count; ++i) {
    shared_matrix m = {.descriptor = in->b,
                       .is_tcgen05 = true,
                       .is_mn_major = f.transposes_b,
                       .type = f.b,
                       .rank = owners[i]->block.cluster_ctarank,
                       .first_row = mask >> 56 & 63,
                       .rows = f.n / count,
                       .depth = b_depth(f)};
    tile *to = in->bench->b + i * m.rows / TILE_ROWS * m.depth;
    ptx2ir_read_tiles(&in->thread, &m, to, m.depth, 1);
  }
  if (mask >> 39 & 1)
    zero_columns(in, mask);
}

static void read_a(const instruction *in, const part *p) {
  ptx2ir_product f = in->described.form;
  uint32_t height = f.m / TILE_ROWS, words = 4 * a_depth(f);
  if (in->given.has_a_in_tmem) {
    column *from = columns_of(in, p, in->a, words, "A");
    for (uint32_t w = 0; w < words; ++w)
      for (uint32_t row = 0; row < f.m; ++row)
        in->bench
            ->a[w / 4 * height + row / TILE_ROWS][row % TILE_ROWS * 4 + w % 4] =
            from[w][p->lanes[row]];
  } else if (p->index == 0) {
    shared_matrix m = {.descriptor = in->a,
                       .is_tcgen05 = true,
                       .is_mn_major = f.transposes_a,
                       .type = f.a,
                       .rank = p->owner->block.cluster_ctarank,
                       .rows = f.m,
                       .depth = a_depth(f)};
    ptx2ir_read_tiles(&in->thread, &m, in->bench->a, 1, height);
  }
}

/* A row of narrow elements fills two columns. Otherwise two rows that are 8
   apart share their lanes, and each has half of both words. */
static void read_metadata(const instruction *in, const part *p) {
  ptx2ir_product f = in->described.form;
  bool is_narrow = unit_bits(f.a) == 8;
  column *from = columns_of(in, p, in->metadata + (is_narrow ? 0 : f.selector),
                            is_narrow ? 2 : 1, "the metadata");
  for (uint32_t row = 0; row < f.m; ++row) {
    uint32_t lane = p->lanes[row], shift = lane & 8 ? 16 : 0;
    in->bench->metadata[row] =
        is_narrow ? from[0][lane] | (uint64_t)from[1][lane] << 32
                  : (from[0][lane & ~8] >> shift & 0xffff) |
                        from[0][lane | 8] >> shift << 16;
  }
}

/* Each 32 rows take a column, and every quarter has a copy. Scales that don't
   fit in its word go on `gap` columns further. */
static void read_scales(const instruction *in, const part *p, uint64_t *to,
                        uint32_t rows, uint32_t address, uint32_t byte,
                        uint32_t gap) {
  uint32_t words = (byte + in->described.form.scale_count + 3) / 4;
  column *from =
      columns_of(in, p, address, (words - 1) * gap + (rows - 1) / QUARTER + 1,
                 "the matrix of scales");
  uint32_t first_lane = p->lanes[0] / QUARTER * QUARTER;
  for (uint32_t row = 0; row < rows; ++row) {
    uint64_t both = 0;
    for (uint32_t i = 0; i < words; ++i)
      both |=
          (uint64_t)from[i * gap + row / QUARTER][first_lane + row % QUARTER]
          << 32 * i;
    to[row] = both >> 8 * byte;
  }
}

/*===----------------------------------------------------------------------===*\
|* Multiplying
\*===----------------------------------------------------------------------===*/

/* Multiplies on the bench, for sums that don't all lie side by side. */
static void multiply_apart(const instruction *in, const part *p, product *job,
                           column *sums) {
  size_t m = job->form.m, n = job->form.n;
  uint32_t *staged = job->d = in->bench->sums;
  job->c = in->adds ? staged : NULL;
  job->column_stride = m;
  for (size_t i = 0; in->adds && i < n; ++i)
    for (size_t row = 0; row < m; row += QUARTER / 2)
      memcpy(staged + i * m + row, &sums[i][p->lanes[row]],
             QUARTER / 2 * sizeof *staged);
  ptx2ir_multiply(job, in->bench);
  for (size_t row = 0; row < m; row += QUARTER / 2) {
    uint32_t lane = p->lanes[row];
    uint32_t disabled = p->disabled[lane / 64] >> lane % 64;
    for (size_t i = 0; i < n; ++i)
      for (uint32_t j = 0; j < QUARTER / 2; ++j)
        sums[i][lane + j] =
            disabled & 1U << j ? sums[i][lane + j] : staged[i * m + row + j];
  }
}

static void multiply_part(const instruction *in, const part *p) {
  workbench *bench = in->bench;
  ptx2ir_product f = in->described.form;
  uint32_t b_gap = f.n > 128 ? 8 : 4;
  f.n /= in->parts;
  read_a(in, p);
  if (f.is_sparse)
    read_metadata(in, p);
  if (f.scale) {
    read_scales(in, p, bench->a_scales, f.m, in->a_scales,
                in->described.a_scale_byte, 4);
    read_scales(in, p, bench->b_scales, f.n, in->b_scales,
                in->described.b_scale_byte, b_gap);
  }
  column *sums = columns_of(in, p, in->sums, f.n, "D");
  product job = {.form = f,
                 .a = bench->a,
                 .b =
                     bench->b + (size_t)p->index * f.n / TILE_ROWS * b_depth(f),
                 .metadata = bench->metadata,
                 .a_scales = bench->a_scales,
                 .b_scales = bench->b_scales,
                 .d = *sums + p->lanes[0],
                 .column_stride = PTX2IR_TMEM_LANES,
                 .c_shift = in->given.sum_shift};
  job.c = in->adds ? job.d : NULL;
  if (in->is_spread || p->disabled[0] || p->disabled[1])
    multiply_apart(in, p, &job, sums);
  else
    ptx2ir_multiply(&job, bench);
}

static void multiply_for(const instruction *in, worker *owner,
                         const uint64_t *disabled) {
  uint32_t m = in->described.form.m, half = QUARTER / 2;
  part p = {.owner = owner, .disabled = disabled};
  for (; p.index < in->parts; ++p.index) {
    for (uint32_t row = 0; row < m; ++row)
      p.lanes[row] = in->is_spread
                         ? row / half * QUARTER + row % half + lane_of(in->sums)
                         : p.index * m + row;
    multiply_part(in, &p);
  }
  if (in->given.shifts_a)
    ptx2ir_shift_rows(columns_of(in, &p, in->a, 8, "A"));
}

static void check_lanes(const instruction *in) {
  uint32_t lane = lane_of(in->sums);
  bool is_aligned = !lane || (in->is_spread && lane == QUARTER / 2);
  if (!is_aligned || (in->given.has_a_in_tmem && lane_of(in->a) != lane) ||
      (in->given.is_sparse && lane_of(in->metadata) != lane))
    ptx2ir_stop(worker_of(in->thread.block), &in->thread,
                PTX2IR_ERROR_ILLEGAL_ADDRESS,
                "A, D and the metadata of tcgen05.mma must all start at lane 0 "
                "of tensor memory, or at lane 16 if they take half the lanes");
}

void ptx2ir_rt_tmem_mma(const ptx2ir_block *block, uint32_t thread,
                        uint32_t form, uint32_t sums, uint64_t a, uint64_t b,
                        uint32_t descriptor, uint32_t adds, uint32_t metadata,
                        uint32_t a_scales, uint32_t b_scales, uint64_t mask0,
                        uint64_t mask1, uint64_t mask2, uint64_t mask3) {
  checkpoint(block);
  instruction in = {.thread = {block, thread},
                    .given = read_tmem_form(form),
                    .sums = sums,
                    .metadata = metadata,
                    .a_scales = a_scales,
                    .b_scales = b_scales,
                    .a = a,
                    .b = b,
                    .adds = adds,
                    .masks = {mask0, mask1, mask2, mask3},
                    .bench = ptx2ir_workbench(block)};
  const char *problem =
      ptx2ir_read_tmem_product(&in.described, in.given, descriptor);
  if (problem)
    ptx2ir_stop(worker_of(block), &in.thread, PTX2IR_ERROR_ILLEGAL_INSTRUCTION,
                "instruction descriptor 0x%08x has %s", descriptor, problem);
  uint32_t m = in.described.form.m;
  in.is_spread = m < MAX_ROWS && !in.given.is_ws &&
                 (!in.given.is_pair || in.given.is_sparse);
  in.parts = in.is_spread ? 1 : MAX_ROWS / m;
  check_lanes(&in);

  worker *owners[2];
  uint32_t count = ptx2ir_find_owners(&in.thread, in.given.is_pair, owners);
  read_b(&in, owners, count);
  static const uint64_t none[2];
  for (size_t i = 0; i < count; ++i)
    multiply_for(&in, owners[i], in.given.is_ws ? none : in.masks + 2 * i);
}
