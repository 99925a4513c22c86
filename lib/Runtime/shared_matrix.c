/*===- shared_matrix.c - Matrices that a descriptor finds in shared memory ===*/

#include "shared_matrix.h"
#include "shared.h"
#include "swizzle.h"

#include <inttypes.h>
#include <string.h>

/* Shared memory is read in chunks of this many bytes. */
enum { CHUNK = TILE_ROW_BYTES, ADDRESS_MASK = 0x3ffff };

typedef uint16_t chunk __attribute__((vector_size(CHUNK)));

typedef struct reader {
  const ptx2ir_thread *thread;
  uint64_t descriptor;
  const char *memory;
  uint32_t size;
  /* The descriptor's fields. With no swizzle, the span is one chunk. */
  uint32_t start, leading, stride, span, atom, pattern_start;
  bool has_absolute_leading;
  /* See fetch_eight(). */
  uint32_t differences[TILE_ROWS];
  /* Of an element in memory, if that is less than the byte that it fills. */
  uint32_t packed_bits;
  /* Whether each chunk must go through fetch(). */
  bool is_irregular;
} reader;

static _Noreturn void refuse(const ptx2ir_thread *t, uint64_t descriptor,
                             ptx2ir_status status, const char *why) {
  ptx2ir_stop(worker_of(t->block), t, status,
              "matrix descriptor 0x%016" PRIx64 " %s", descriptor, why);
}

/* Returns null, or what is wrong. */
static const char *read_swizzle(reader *r, const shared_matrix *m) {
  static const uint8_t spans[8] = {CHUNK, 128, 128, 0, 64, 0, 32, 0};
  uint32_t mode = m->descriptor >> 61 & (m->is_tcgen05 ? 7 : 6);
  r->span = spans[mode];
  r->atom = mode == 1 ? 2 * CHUNK : CHUNK;
  r->has_absolute_leading = m->is_tcgen05 && m->descriptor >> 52 & 1;
  if (!r->span)
    return "has no valid swizzle";
  if ((mode == 1) != (m->is_mn_major && number_bits(m->type) == 32))
    return "must have atoms of 32 bytes for a transposed tf32, and only then";
  if (r->has_absolute_leading && (mode != 2 || m->is_mn_major))
    return "has an absolute address, which needs the 128-byte swizzle along k";
  if (!m->is_mn_major && r->span != CHUNK && m->depth * CHUNK > r->span)
    return "has a swizzle that is narrower than a row";
  return NULL;
}

static uint32_t read_field(uint64_t descriptor, uint32_t first_bit) {
  return (uint32_t)(descriptor >> first_bit) * CHUNK & ADDRESS_MASK;
}

static reader open_matrix(const ptx2ir_thread *t, const shared_matrix *m) {
  reader r = {.thread = t,
              .descriptor = m->descriptor,
              .memory = t->block->shared + in_block(0, m->rank),
              .size = t->block->shared_bytes,
              .start = read_field(m->descriptor, 0),
              .leading = read_field(m->descriptor, 16),
              .stride = read_field(m->descriptor, 32),
              .pattern_start = (m->descriptor >> 49 & 7) * SWIZZLE_LINE};
  if (m->type >= PTX2IR_NUMBER_E3M2 && m->type <= PTX2IR_NUMBER_E2M1)
    r.packed_bits = m->type == PTX2IR_NUMBER_E2M1 ? 4 : 6;
  r.is_irregular = r.pattern_start || r.packed_bits || t->block->observer;
  /* The program has cut its address to 18 bits, perhaps to another tile's. */
  if (r.size > ADDRESS_MASK + 1)
    refuse(t, m->descriptor, PTX2IR_ERROR_ILLEGAL_ADDRESS,
           "can reach only 256 KiB of shared memory, and the block has more");
  const char *problem = read_swizzle(&r, m);
  if (problem)
    refuse(t, m->descriptor, PTX2IR_ERROR_ILLEGAL_INSTRUCTION, problem);
  for (uint32_t i = 0; i < TILE_ROWS; ++i)
    r.differences[i] = swizzle(i * r.span, r.span, r.atom);
  return r;
}

static chunk unpack(chunk packed, uint32_t bits) {
  unsigned __int128 all;
  memcpy(&all, &packed, sizeof all);
  uint8_t bytes[CHUNK];
  for (uint32_t i = 0; i < CHUNK; ++i, all >>= bits)
    bytes[i] = ((uint32_t)all << (6 - bits)) & 63;
  memcpy(&packed, bytes, sizeof packed);
  return packed;
}

static inline uint32_t locate(const reader *r, uint32_t address) {
  address = swizzle(address - r->pattern_start, r->span, r->atom);
  return (address + r->pattern_start) & ADDRESS_MASK;
}

static chunk fetch(const reader *r, uint32_t address) {
  address = locate(r, address);
  if (address + CHUNK > r->size)
    refuse(r->thread, r->descriptor, PTX2IR_ERROR_ILLEGAL_ADDRESS,
           "leads outside the block's shared memory");
  NOTIFY(r->thread->block, r->thread->index, PTX2IR_TILE_IS_READ,
         (uintptr_t)r->memory + address, CHUNK);
  chunk c;
  memcpy(&c, r->memory + address, sizeof c);
  return r->packed_bits ? unpack(c, r->packed_bits) : c;
}

/* Fetches 8 chunks that are a span apart. Mostly they lie in one whole period
   of the swizzle, and then their addresses differ in fixed bits. */
static inline __attribute__((always_inline)) void
fetch_eight(const reader *r, uint32_t address, chunk to[TILE_ROWS]) {
  uint32_t period = TILE_ROWS * r->span, first = locate(r, address);
  if (first & (period - r->span) || (first | (period - 1)) >= r->size ||
      r->is_irregular) {
    for (uint32_t i = 0; i < TILE_ROWS; ++i)
      to[i] = fetch(r, address + i * r->span);
    return;
  }
#pragma GCC unroll 8
  for (uint32_t i = 0; i < TILE_ROWS; ++i)
    memcpy(&to[i], r->memory + (first ^ r->differences[i]), CHUNK);
}

/* Where row 0 has its `index`th chunk. */
static uint32_t start_of_column(const reader *r, uint32_t index) {
  if (r->span == CHUNK)
    return r->start + index * r->leading;
  uint32_t within = r->start % SWIZZLE_LINE + index * CHUNK;
  if (r->has_absolute_leading && within >= SWIZZLE_LINE)
    return r->leading + within - SWIZZLE_LINE;
  return r->start + index * CHUNK;
}

static char *row_in(tile *tiles, size_t down, uint32_t row) {
  return (char *)tiles[row / TILE_ROWS * down] +
         (size_t)(row % TILE_ROWS) * CHUNK;
}

static void read_k_major(reader r, shared_matrix m, tile *to, size_t down,
                         size_t across) {
  for (uint32_t index = 0; index < m.depth; ++index, to += across) {
    uint32_t start = start_of_column(&r, index);
    uint32_t i = 0, row = m.first_row;
    for (; row % TILE_ROWS == 0 && i + TILE_ROWS <= m.rows;
         i += TILE_ROWS, row += TILE_ROWS) {
      chunk eight[TILE_ROWS];
      fetch_eight(&r, start + row / TILE_ROWS * r.stride, eight);
      memcpy(row_in(to, down, i), eight, sizeof eight);
    }
    for (; i < m.rows; ++i, ++row) {
      chunk c = fetch(&r, start + row / TILE_ROWS * r.stride +
                              row % TILE_ROWS * r.span);
      memcpy(row_in(to, down, i), &c, sizeof c);
    }
  }
}

/* An MN-major address is the sum of these: for the chunk that is `byte` along m
   or n, and for `k`. */
static uint32_t along_mn(const reader *r, uint32_t byte) {
  return r->start + (byte & (r->span - 1)) +
         (byte >> __builtin_ctz(r->span)) *
             (r->span == CHUNK ? r->stride : r->leading);
}

static uint32_t along_k(const reader *r, uint32_t k) {
  if (r->atom != CHUNK)
    return k % 4 * r->span + k / 4 * r->stride;
  return k % 8 * r->span + k / 8 * (r->span == CHUNK ? r->leading : r->stride);
}

/* Three perfect shuffles of eight rows transpose them. */
static inline void interleave(chunk to[TILE_ROWS],
                              const chunk from[TILE_ROWS]) {
  for (size_t i = 0; i < TILE_ROWS / 2; ++i) {
    chunk a = from[i], b = from[i + TILE_ROWS / 2];
    to[2 * i] = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
    to[2 * i + 1] = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  }
}

static void transpose_halves(reader r, shared_matrix m, tile *to, size_t down,
                             size_t across) {
  for (uint32_t row = 0; row < m.rows; row += TILE_ROWS, to += down) {
    uint32_t start = along_mn(&r, (m.first_row + row) * 2);
    for (uint32_t index = 0; index < m.depth; ++index) {
      chunk a[TILE_ROWS], b[TILE_ROWS];
      fetch_eight(&r, start + along_k(&r, index * TILE_ROWS), a);
      interleave(b, a);
      interleave(a, b);
      interleave(b, a);
      memcpy(to[index * across], b, sizeof b);
    }
  }
}

static inline void transpose_elements(reader r, shared_matrix m, tile *to,
                                      size_t down, size_t across,
                                      uint32_t size) {
  uint32_t count = CHUNK / size, end = m.first_row + m.rows;
  for (uint32_t first = m.first_row / count * count; first < end;
       first += count) {
    uint32_t start = along_mn(&r, first * size);
    for (uint32_t k = 0; k < m.depth * count; ++k) {
      chunk c = fetch(&r, start + along_k(&r, k));
      tile *column = to + k / count * across;
      for (size_t i = 0; i < count; ++i) {
        uint32_t row = first + i - m.first_row;
        if (row < m.rows)
          memcpy(row_in(column, down, row) + (size_t)(k % count) * size,
                 (char *)&c + i * size, size);
      }
    }
  }
}

void ptx2ir_read_tiles(const ptx2ir_thread *t, const shared_matrix *m, tile *to,
                       size_t down, size_t across) {
  reader r = open_matrix(t, m);
  uint32_t size = number_bits(m->type) / 8;
  if (!m->is_mn_major)
    read_k_major(r, *m, to, down, across);
  else if (size == 2 && m->first_row % TILE_ROWS == 0)
    transpose_halves(r, *m, to, down, across);
  else if (size == 1)
    transpose_elements(r, *m, to, down, across, 1);
  else
    transpose_elements(r, *m, to, down, across, size);
}
