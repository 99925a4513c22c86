/*===- tensor_rows.c - Moving rows between a tensor and shared memory -----===*/

#include "swizzle.h"
#include "transfer.h"

#include <string.h>

/* Both ends of a copy are aligned to a chunk. */
typedef uint64_t chunk __attribute__((vector_size(CHUNK), may_alias));

/* A NaN in every floating-point type. */
static const uint64_t nan_fill = 0x7ff77ff77ff77ff7;

static uint32_t clamp(int64_t value, uint32_t most) {
  return value < 0 ? 0 : value > most ? most : (uint32_t)value;
}

static void shape_swizzle(transfer *t) {
  ptx2ir_swizzle mode = t->map.swizzle;
  /* The 96-byte swizzle exchanges chunks as the 32-byte one does. */
  t->span =
      swizzle_span(mode == PTX2IR_SWIZZLE_96B ? PTX2IR_SWIZZLE_32B : mode);
  t->atom = mode <= PTX2IR_SWIZZLE_128B || mode == PTX2IR_SWIZZLE_96B ? CHUNK
            : mode == PTX2IR_SWIZZLE_128B_ATOM_64B                    ? 64
                                                                      : 32;
  t->pitch = mode && !t->map.interleave ? swizzle_span(mode) : t->width;
}

void ptx2ir_shape_rows(transfer *t) {
  const map_config *c = &t->map;
  int64_t bits = ptx2ir_step_bits(c);
  t->row_bytes = t->end = (c->interleave ? 1 : c->box[0]) * bits / 8;
  t->chunk_bytes = is_padded(c->type) ? 2 * bits : CHUNK;
  t->width = is_padded(c->type) ? c->box[0] : t->row_bytes;
  shape_swizzle(t);
  if (c->interleave)
    return;
  int64_t start = t->coordinates[0] * bits / 8;
  t->row_start = start;
  t->first = clamp(-start, t->row_bytes);
  t->end = clamp((int64_t)c->dims[0] * bits / 8 - start, t->row_bytes);
}

static char *in_tensor(const transfer *t, uint64_t offset) {
  return (char *)t->map.address + offset;
}

/* To the nearest, and ties to even. */
static chunk round_to_tf32(chunk data) {
  typedef uint32_t words __attribute__((vector_size(CHUNK)));
  enum { INFINITE = 0x7f800000, DROPPED = 0x1fff };
  words x = (words)data;
  words is_nan = (words)((x & INT32_MAX) > INFINITE);
  words rounded = x + DROPPED / 2 + (x >> 13 & 1);
  return (chunk)((is_nan >> 1 | (rounded & ~is_nan)) & ~(uint32_t)DROPPED);
}

/*===-- Whole chunks, which is nearly all that a matrix product moves -----===*/

typedef enum direction { STORE, LOAD, LOAD_TF32 } direction;

static bool are_plain(const transfer *t, rows r) {
  return r.is_inside && !is_padded(t->map.type) &&
         t->map.swizzle != PTX2IR_SWIZZLE_128B_ATOM_32B_FLIP_8B &&
         t->map.swizzle != PTX2IR_SWIZZLE_96B;
}

/* A swizzled row lies within one line, so all its chunks move alike. */
__attribute__((always_inline)) static inline void
copy_columns(const transfer *t, rows r, uint32_t first, uint32_t end,
             direction way) {
  /* The stores may alias anything, which would make the loop reload these. */
  char *window = t->window, *tensor = t->map.address;
  uint32_t address = t->address, pitch = t->pitch;
  uint32_t span = t->span, atom = t->atom;
  for (; r.count; --r.count, r.offset += r.stride, address += pitch) {
    uint32_t change = swizzle(address, span, atom) ^ address;
    for (uint32_t x = first; x < end; x += CHUNK) {
      chunk *tile = (chunk *)(window + ((address + x) ^ change));
      chunk *row = (chunk *)(tensor + (r.offset + x));
      if (way == STORE)
        *row = *tile;
      else
        *tile = way == LOAD ? *row : round_to_tf32(*row);
    }
  }
}

/* Copies the chunks that are wholly in bounds, and returns where they end. */
__attribute__((always_inline)) static inline uint32_t
copy_plain(const transfer *t, rows r, direction way) {
  uint32_t end = t->end / CHUNK * CHUNK;
  /* The usual widths are constants, so that their loops unroll. */
  if (t->first == 0 && end == 128)
    copy_columns(t, r, 0, 128, way);
  else if (t->first == 0 && end == 64)
    copy_columns(t, r, 0, 64, way);
  else
    copy_columns(t, r, t->first, end, way);
  return end;
}

/*===-- One chunk at a time -----------------------------------------------===*/

/* `bytes` at `offset` in the tensor, from 0 to a whole chunk's, go with the
   chunk that would be at the shared `address`. */
typedef void chunk_mover(const transfer *, uint32_t address, uint64_t offset,
                         uint32_t bytes);

/* Moves each row from byte `first` of its place in shared memory up to `end`. A
   row starts on a chunk, so only the tensor's end can cut one. */
__attribute__((always_inline)) static inline void
move_chunks(const transfer *t, rows r, uint32_t first, uint32_t end,
            chunk_mover *move) {
  for (uint32_t i = 0; i < r.count && first < end; ++i)
    for (uint32_t x = first; x < end; x += CHUNK) {
      uint32_t at = x / CHUNK * t->chunk_bytes;
      bool is_inside = r.is_inside && at >= t->first;
      move(t, t->address + i * t->pitch + x, r.offset + i * r.stride + at,
           is_inside ? clamp((int64_t)t->end - at, t->chunk_bytes) : 0);
    }
}

static chunk *in_tile(const transfer *t, uint32_t address) {
  return (chunk *)(t->window + swizzle(address, t->span, t->atom));
}

/* Its own inverse. */
static chunk flip(const transfer *t, uint32_t address, chunk data) {
  bool flips = t->map.swizzle == PTX2IR_SWIZZLE_128B_ATOM_32B_FLIP_8B &&
               address / SWIZZLE_LINE % 2;
  return flips ? (chunk){data[1], data[0]} : data;
}

static inline void load_chunk(const transfer *t, uint32_t address,
                              uint64_t offset, uint32_t bytes) {
  uint64_t fill = t->map.fill == PTX2IR_FILL_NAN ? nan_fill : 0;
  chunk data = {fill, fill}, found = {0};
  if (bytes == CHUNK)
    found = *(chunk *)in_tensor(t, offset);
  else if (bytes)
    memcpy(&found, in_tensor(t, offset), bytes);
  if (ptx2ir_is_tf32(t->map.type))
    found = round_to_tf32(found);
  if (bytes == CHUNK)
    data = found;
  else
    memcpy(&data, &found, bytes);
  if (t->chunk_bytes == CHUNK)
    *in_tile(t, address) = flip(t, address, data);
  else
    memcpy(in_tile(t, address), &data, t->chunk_bytes);
}

/* The low 6 bits of each byte, with no gaps. */
static uint64_t pack_sixes(uint64_t bytes) {
  uint64_t packed = 0;
  for (unsigned i = 0; i < 8; ++i)
    packed |= (bytes >> 8 * i & 0x3f) << 6 * i;
  return packed;
}

/* A GPU writes all of a chunk, even where a row of the tensor ends within it.
 */
static inline void store_chunk(const transfer *t, uint32_t address,
                               uint64_t offset, uint32_t bytes) {
  chunk data = flip(t, address, *in_tile(t, address));
  if (t->map.type == PTX2IR_TENSOR_B6_PADDED) {
    uint64_t high = pack_sixes(data[1]);
    data = (chunk){pack_sixes(data[0]) | high << 48, high >> 16};
  }
  if (bytes && t->chunk_bytes == CHUNK)
    *(chunk *)in_tensor(t, offset) = data;
  else if (bytes)
    memcpy(in_tensor(t, offset), &data, bytes);
}

static inline void reduce_chunk(const transfer *t, uint32_t address,
                                uint64_t offset, uint32_t bytes) {
  chunk data = flip(t, address, *in_tile(t, address));
  for (unsigned i = 0; bytes && i < 2; ++i)
    ptx2ir_reduce_word(t, (uint64_t *)in_tensor(t, offset) + i, data[i]);
}

void ptx2ir_load_rows(const transfer *t, rows r) {
  uint32_t rest = 0;
  if (are_plain(t, r)) {
    move_chunks(t, r, 0, t->first, load_chunk);
    rest = ptx2ir_is_tf32(t->map.type) ? copy_plain(t, r, LOAD_TF32)
                                       : copy_plain(t, r, LOAD);
  }
  move_chunks(t, r, rest, t->width, load_chunk);
}

void ptx2ir_store_rows(const transfer *t, rows r) {
  uint32_t rest = are_plain(t, r) ? copy_plain(t, r, STORE) : 0;
  if (r.is_inside)
    move_chunks(t, r, rest, t->width, store_chunk);
}

void ptx2ir_reduce_rows(const transfer *t, rows r) {
  if (r.is_inside)
    move_chunks(t, r, 0, t->width, reduce_chunk);
}
