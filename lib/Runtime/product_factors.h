/*===- product_factors.h - Decoding the factors of a product --------------===*\
|*
|* Each lane of a piece of the sums has one row. A is laid out so that a plain
|* load gives each lane its row's element, and B so that a broadcast gives it
|* its column's. The sums then never have to move.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_PRODUCT_FACTORS_H
#define PTX2IR_LIB_RUNTIME_PRODUCT_FACTORS_H

#include "product.h"
#include "product_vectors.h"

/* Stand-ins for the exponent of a zero, and of an infinity or a NaN. Any sum of
   exponents that has one of the first is below NO_TERM, unless it has one of
   the second, which makes it larger than any number's. */
enum { ZERO_EXPONENT = -2000, NO_TERM = -1000, SPECIAL_EXPONENT = 8000 };

/* From sm_90 on, `mma` has no unit for fp8, and multiplies it as f16. */
INLINE bool is_widened(ptx2ir_product form) {
  return form.rounding == PTX2IR_ROUND_SM90 && number_bits(form.a) == 8;
}

INLINE int32_t least_exponent(ptx2ir_product form, ptx2ir_number type) {
  switch (is_widened(form) ? PTX2IR_NUMBER_F16 : type) {
  case PTX2IR_NUMBER_F16:
  case PTX2IR_NUMBER_E5M2:
    return -14;
  case PTX2IR_NUMBER_E4M3:
    return -6;
  case PTX2IR_NUMBER_E3M2:
    return -2;
  case PTX2IR_NUMBER_E2M3:
  case PTX2IR_NUMBER_E2M1:
    return 0;
  default:
    return -126;
  }
}

INLINE ints exponent_of(floats x, int32_t least) {
  ints size = magnitude(x);
  ints exponent = greater((size >> 23) - 127, splat(least));
  exponent = choose(size == 0, splat(ZERO_EXPONENT), exponent);
  return choose(size >= FLOAT_INFINITY, splat(SPECIAL_EXPONENT), exponent);
}

/* The commonest factors have the exponents of two terms in the word for the
   first, as they have the terms themselves. That halves the work on them. */
INLINE bool pairs_exponents(ptx2ir_product form) {
  return number_bits(form.a) == 16 && !form.is_sparse;
}

INLINE words pair_of_exponents(words x, ptx2ir_number type) {
  const int16_t fraction_bits = type == PTX2IR_NUMBER_F16 ? 10 : 7;
  const int16_t top = (int16_t)(INT16_MAX >> fraction_bits);
  const shorts zero = {0};
  shorts size = (shorts)x & INT16_MAX, field = size >> fraction_bits;
  shorts exponent = greater_shorts(field, zero + 1) - (int16_t)(top / 2);
  exponent = choose_shorts(size == 0, zero + (int16_t)ZERO_EXPONENT, exponent);
  return (words)choose_shorts(field == top, zero + (int16_t)SPECIAL_EXPONENT,
                              exponent);
}

/* A float with no infinity, in the low bits. It is a half with another bias. */
INLINE floats from_small(words x, uint32_t exponent_bits,
                         uint32_t fraction_bits) {
  uint32_t bits = exponent_bits + fraction_bits;
  words size = x & ((1U << bits) - 1), sign = x >> bits & 1;
  return from_half(sign << 15 | size << (10 - fraction_bits)) *
         (float)(1 << (16 - (1 << (exponent_bits - 1))));
}

/* The `index`th element of each word. Integers become floats too, as no sum of
   their products is too large to be exact. Single bits stay in their words. */
INLINE floats decode(words x, uint32_t index, ptx2ir_number type) {
  uint32_t bits = number_bits(type);
  x >>= index * bits;
  switch (type) {
  case PTX2IR_NUMBER_TF32:
    return (floats)(x & ~0x1fffU);
  case PTX2IR_NUMBER_F16:
    return from_half(x & 0xffff);
  case PTX2IR_NUMBER_BF16:
    return (floats)(x << 16);
  case PTX2IR_NUMBER_E4M3:
    return (floats)((ints)from_small(x, 4, 3) | ((x & 0x7f) == 0x7f));
  case PTX2IR_NUMBER_E5M2:
    return from_half((x & 0xff) << 8);
  case PTX2IR_NUMBER_E3M2:
    return from_small(x, 3, 2);
  case PTX2IR_NUMBER_E2M3:
    return from_small(x, 2, 3);
  case PTX2IR_NUMBER_E2M1:
    return from_small(x >> 2, 2, 1);
  case PTX2IR_NUMBER_E2M1_PACKED:
    return from_small(x, 2, 1);
  case PTX2IR_NUMBER_S8:
  case PTX2IR_NUMBER_S4:
    return CONVERT((ints)(x << (32 - bits)) >> (32 - bits), floats);
  case PTX2IR_NUMBER_U8:
  case PTX2IR_NUMBER_U4:
    return CONVERT((ints)(x & ((1U << bits) - 1)), floats);
  default:
    return (floats)x;
  }
}

/* How many terms a word makes. */
INLINE uint32_t terms_in_word(ptx2ir_number type) {
  return type == PTX2IR_NUMBER_B1 ? 1 : 32 / number_bits(type);
}

INLINE bool has_exponents(ptx2ir_product form) {
  return form.rounding != PTX2IR_ROUND_RELAXED && form.a < PTX2IR_NUMBER_S8;
}

/* Gives the first word of each row, then the second, and so on. */
INLINE void transpose_tile(tile to, const tile from, bool evens_first) {
  uint32_t __attribute__((vector_size(sizeof(tile)))) t;
  memcpy(&t, from, sizeof t);
#define IN_ORDER(w)                                                            \
  (w), (w) + 4, (w) + 8, (w) + 12, (w) + 16, (w) + 20, (w) + 24, (w) + 28
#define EVENS_FIRST(w)                                                         \
  (w), (w) + 8, (w) + 16, (w) + 24, (w) + 4, (w) + 12, (w) + 20, (w) + 28
  if (evens_first)
    t = __builtin_shufflevector(t, t, EVENS_FIRST(0), EVENS_FIRST(1),
                                EVENS_FIRST(2), EVENS_FIRST(3));
  else
    t = __builtin_shufflevector(t, t, IN_ORDER(0), IN_ORDER(1), IN_ORDER(2),
                                IN_ORDER(3));
  memcpy(to, &t, sizeof t);
}

/* Stores `v`, which comes from `at` in a transposed tile, to a table in which
   the elements of a row's successive words are `stride` apart. */
INLINE void store_transposed(uint32_t *table, size_t stride, uint32_t at,
                             words v) {
  enum { RUN = LANES < TILE_ROWS ? LANES : TILE_ROWS };
  UNROLLED
  for (uint32_t i = at; i < at + LANES; i += RUN)
    memcpy(table + i / TILE_ROWS * stride + i % TILE_ROWS,
           (uint32_t *)&v + (i - at), RUN * sizeof(uint32_t));
}

/* Where one tile is decoded to: the first row's first element. */
typedef struct destination {
  uint32_t *values, *exponents; /* or null */
  int32_t least_exponent;
  uint32_t sign;
  bool pairs_exponents;
} destination;

/* Whether the `index`th element of a word has a place among the exponents. */
INLINE bool takes_exponent(destination to, size_t index) {
  return to.exponents && !(to.pairs_exponents && index);
}

INLINE words find_exponent(destination to, words packed, floats x,
                           ptx2ir_number type) {
  return to.pairs_exponents ? pair_of_exponents(packed, type)
                            : (words)exponent_of(x, to.least_exponent);
}

/* Each element goes to one word, in tables that are `width` wide. */
INLINE void decode_by_rows(destination to, uint32_t width, const tile from,
                           ptx2ir_number type) {
  tile t;
  transpose_tile(t, from, /*evens_first=*/width == TILE_ROWS);
  size_t count = terms_in_word(type);
  for (size_t index = 0; index < count; ++index) {
    UNROLLED
    for (uint32_t at = 0; at < TILE_WORDS; at += LANES) {
      floats x = decode(load(t + at), index, type);
      store_transposed(to.values + index * width, count * width, at,
                       (words)x ^ to.sign);
      if (takes_exponent(to, index))
        store_transposed(to.exponents + index * width, count * width, at,
                         find_exponent(to, load(t + at), x, type));
    }
  }
}

INLINE void store_for_quads(uint32_t *table, size_t stride, words v) {
  UNROLLED
  for (uint32_t word = 0; word < 4; ++word)
    store(table + word * stride, from_quad(v, word));
}

/* Each element goes to the four lanes that have its row in a warp. */
INLINE void decode_for_quads(destination to, const tile from,
                             ptx2ir_number type) {
  size_t count = terms_in_word(type);
  for (size_t index = 0; index < count; ++index) {
    UNROLLED
    for (uint32_t at = 0; at < TILE_WORDS; at += LANES) {
      floats x = decode(load(from + at), index, type);
      size_t first = index * PIECE_WORDS + at;
      store_for_quads(to.values + first, count * PIECE_WORDS,
                      (words)x ^ to.sign);
      if (takes_exponent(to, index))
        store_for_quads(to.exponents + first, count * PIECE_WORDS,
                        find_exponent(to, load(from + at), x, type));
    }
  }
}

INLINE void decode_a_as(const product *p, a_piece *pieces, ptx2ir_number type) {
  uint32_t tiles_in_piece = p->column_stride ? PIECE_WORDS / TILE_ROWS : 1;
  const tile *from = p->a;
  for (uint32_t depth = 0; depth < a_depth(p->form); ++depth)
    for (uint32_t i = 0; i < p->form.m / TILE_ROWS; ++i, ++from) {
      a_piece *piece = &pieces[i / tiles_in_piece];
      uint32_t k = depth * 4 * terms_in_word(type);
      uint32_t row = i % tiles_in_piece * TILE_ROWS;
      destination to = {
          &piece->values[k][row],
          has_exponents(p->form) ? &piece->exponents[k][row] : NULL,
          least_exponent(p->form, type), (uint32_t)p->form.negates << 31,
          pairs_exponents(p->form)};
      if (p->column_stride)
        decode_by_rows(to, PIECE_WORDS, *from, type);
      else
        decode_for_quads(to, *from, type);
    }
}

INLINE void decode_b_as(const product *p, b_strip *strip, uint32_t index,
                        ptx2ir_number type) {
  uint32_t depths = b_depth(p->form);
  for (uint32_t depth = 0; depth < depths; ++depth) {
    uint32_t k = depth * 4 * terms_in_word(type);
    destination to = {
        strip->values[k], has_exponents(p->form) ? strip->exponents[k] : NULL,
        least_exponent(p->form, type), 0, pairs_exponents(p->form)};
    decode_by_rows(to, TILE_ROWS, p->b[index * depths + depth], type);
  }
}

INLINE void decode_scale(uint32_t *value, uint32_t *exponent, uint8_t byte,
                         ptx2ir_scale type) {
  int32_t power = byte - 127;
  float significand = 1;
  bool is_nan = byte == 0xff;
  if (type == PTX2IR_SCALE_UE4M3) {
    int32_t field = byte >> 3 & 15;
    power = (field ? field : 1) - 7;
    significand = (float)((field ? 8 : 0) + (byte & 7)) / 8;
    is_nan = (byte & 0x7f) == 0x7f;
  }
  if (is_nan)
    significand = __builtin_nanf("");
  memcpy(value, &significand, sizeof *value);
  *exponent = is_nan ? SPECIAL_EXPONENT : power;
}

INLINE uint32_t piece_count(const product *p) {
  return p->form.m / (p->column_stride ? PIECE_WORDS : TILE_ROWS);
}

/* Gives each lane its row's metadata and scales. */
OUTLINE void spread_extras(const product *p, a_piece *pieces) {
  uint32_t units = a_depth(p->form) * 8 * TILE_ROW_BYTES / unit_bits(p->form.a);
  for (uint32_t i = 0; i < piece_count(p) * PIECE_WORDS; ++i) {
    a_piece *piece = &pieces[i / PIECE_WORDS];
    uint32_t row = p->column_stride ? i : i / 4, lane = i % PIECE_WORDS;
    for (uint32_t unit = 0; p->form.is_sparse && unit < units; ++unit)
      piece->picks[unit][lane] = p->metadata[row] >> 2 * unit;
    for (uint32_t s = 0; s < p->form.scale_count; ++s)
      decode_scale(&piece->scales[s][lane], &piece->scale_exponents[s][lane],
                   p->a_scales[row] >> 8 * s, p->form.scale);
  }
}

/* Whether the bench holds this A already. If not, it is about to. A kernel
   multiplies each fragment by several others, mostly in a row. */
INLINE bool recall_a(const product *p, workbench *bench) {
  size_t count = (size_t)a_depth(p->form) * p->form.m / TILE_ROWS;
  last_factor *last = &bench->last_a;
  if (count > sizeof last->tiles / sizeof(tile) || p->column_stride ||
      p->form.is_sparse || p->form.scale) {
    last->form = (ptx2ir_product){0};
    return false;
  }
  words changes = {0};
  for (size_t i = 0; i < count; ++i) {
    UNROLLED
    for (uint32_t at = 0; at < TILE_WORDS; at += LANES)
      changes |= load(last->tiles[i] + at) ^ load(p->a[i] + at);
  }
  if (!any((ints)changes) && !memcmp(&last->form, &p->form, sizeof p->form))
    return true;
  last->form = p->form;
  memcpy(last->tiles, p->a, count * sizeof(tile));
  return false;
}

/* The commonest types get code of their own. */
OUTLINE void decode_a(const product *p, a_piece *restrict pieces) {
  if (p->form.a == PTX2IR_NUMBER_F16)
    decode_a_as(p, pieces, PTX2IR_NUMBER_F16);
  else if (p->form.a == PTX2IR_NUMBER_BF16)
    decode_a_as(p, pieces, PTX2IR_NUMBER_BF16);
  else
    decode_a_as(p, pieces, p->form.a);
  if (p->form.is_sparse || p->form.scale)
    spread_extras(p, pieces);
}

/* Decodes the `index`th 8 rows. */
OUTLINE void decode_b(const product *p, b_strip *restrict strip,
                      uint32_t index) {
  if (p->form.b == PTX2IR_NUMBER_F16)
    decode_b_as(p, strip, index, PTX2IR_NUMBER_F16);
  else if (p->form.b == PTX2IR_NUMBER_BF16)
    decode_b_as(p, strip, index, PTX2IR_NUMBER_BF16);
  else
    decode_b_as(p, strip, index, p->form.b);
  for (uint32_t s = 0; s < p->form.scale_count; ++s)
    for (uint32_t row = 0; row < TILE_ROWS; ++row) {
      uint32_t at = row % 2 * 4 + row / 2;
      decode_scale(&strip->scales[s][at], &strip->scale_exponents[s][at],
                   p->b_scales[index * TILE_ROWS + row] >> 8 * s,
                   p->form.scale);
    }
}

#endif /* PTX2IR_LIB_RUNTIME_PRODUCT_FACTORS_H */
