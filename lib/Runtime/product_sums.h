/*===- product_sums.h - Adding up the terms of a product ------------------===*\
|*
|* A tensor core adds a block of products to the accumulator in one step. It
|* lines all of them up with the largest exponent, cuts each to a fixed number
|* of fraction bits, adds them exactly, and rounds once. docs/tensor.md has each
|* generation's numbers.
|*
|* The functions here work on a *patch*: a few vectors of sums in each of two
|* adjacent columns, which is as much as the registers hold.
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_PRODUCT_SUMS_H
#define PTX2IR_LIB_RUNTIME_PRODUCT_SUMS_H

#include "product_factors.h"

/* Vector i of a patch is in its column i % 2. */
enum {
  PATCH_WORDS = 4 * LANES < PIECE_WORDS ? 4 * LANES : PIECE_WORDS,
  PATCH_VECTORS = 2 * PATCH_WORDS / LANES
};
#define FOR_PATCH(i)                                                           \
  UNROLLED                                                                     \
  for (uint32_t i = 0; (i) < PATCH_VECTORS; ++(i))

typedef struct patch {
  const a_piece *a;
  const b_strip *b;
  /* Its first lane in the piece, and which pair of the strip's columns it has,
     if it is `by_rows`. */
  uint32_t lane, pair;
  bool by_rows, is_sparse;
  /* For a sparse A: the logarithms of the bits in an element and in a unit. */
  uint8_t element_log, unit_log;
} patch;

typedef struct rule {
  uint32_t terms, block_terms;
  /* The exponent to line up with is no less than `floor`. */
  int32_t fraction_bits, floor;
  /* Of a sum. Kept bits are those of the fraction that survive its rounding. */
  bool is_half;
  int32_t kept_bits;
  /* The terms are multiplied as halves, in two blocks, and C is added last. */
  bool is_widened;
  bool pairs_exponents;
  uint32_t scale_count;
  int32_t c_shift;
} rule;

typedef const uint32_t (*a_table)[PIECE_WORDS];
typedef const uint32_t (*b_table)[TILE_ROWS];

INLINE words from_a(patch s, a_table table, uint32_t k, uint32_t i) {
  return load(&table[k][s.lane + i / 2 * LANES]);
}

INLINE words from_b(patch s, b_table table, uint32_t k, uint32_t i) {
  const uint32_t *four = &table[k][i % 2 * 4];
  return s.by_rows ? (words){0} + four[s.pair] : load_quads(four);
}

/* What the `k`th stored element of A meets. Two units of a sparse row stand for
   four, and the metadata says which each is. */
INLINE words partner(patch s, b_table table, uint32_t k, uint32_t i) {
  if (!s.is_sparse)
    return from_b(s, table, k, i);
  uint32_t bit = k << s.element_log, unit = bit >> s.unit_log;
  uint32_t within = bit - (unit << s.unit_log);
  ints four[4], pick = (ints)from_a(s, s.a->picks, unit, i);
  UNROLLED
  for (uint32_t c = 0; c < 4; ++c)
    four[c] = (ints)from_b(
        s, table,
        (((unit / 2 * 4 + c) << s.unit_log) + within) >> s.element_log, i);
  ints is_odd = (pick & 1) != 0;
  return (words)choose((pick & 2) != 0, choose(is_odd, four[3], four[2]),
                       choose(is_odd, four[1], four[0]));
}

INLINE floats left(patch s, uint32_t k, uint32_t i) {
  return (floats)from_a(s, s.a->values, k, i);
}

INLINE floats right(patch s, uint32_t k, uint32_t i) {
  return (floats)partner(s, s.b->values, k, i);
}

INLINE ints term_exponent(patch s, uint32_t k, uint32_t i) {
  return (ints)(from_a(s, s.a->exponents, k, i) +
                partner(s, s.b->exponents, k, i));
}

/* Those of terms `k` and `k + 1`, if the exponents are in pairs. */
INLINE shorts term_exponents(patch s, uint32_t k, uint32_t i) {
  return (shorts)from_a(s, s.a->exponents, k, i) +
         (shorts)from_b(s, s.b->exponents, k, i);
}

INLINE floats scale_value(patch s, uint32_t index, uint32_t i) {
  return (floats)from_a(s, s.a->scales, index, i) *
         (floats)from_b(s, s.b->scales, index, i);
}

INLINE ints scale_exponent(patch s, uint32_t index, uint32_t i) {
  return (ints)(from_a(s, s.a->scale_exponents, index, i) +
                from_b(s, s.b->scale_exponents, index, i));
}

/*===----------------------------------------------------------------------===*\
|* Sums that need no tensor core's rounding
\*===----------------------------------------------------------------------===*/

INLINE void add_fused(patch s, uint32_t first, uint32_t end, floats *sums) {
  _Pragma("GCC unroll 4") for (uint32_t k = first; k < end; ++k) {
    FOR_PATCH (i)
      sums[i] += left(s, k, i) * right(s, k, i);
  }
}

INLINE void add_scaled_and_fused(patch s, const rule *r, floats *sums) {
  uint32_t share = r->terms / r->scale_count;
  for (uint32_t index = 0; index < r->scale_count; ++index) {
    floats part[PATCH_VECTORS] = {0};
    add_fused(s, index * share, (index + 1) * share, part);
    FOR_PATCH (i)
      sums[i] += part[i] * scale_value(s, index, i) *
                 power_of_two(scale_exponent(s, index, i));
  }
}

INLINE void add_integers(patch s, const rule *r, bool saturates, floats *sums) {
  floats part[PATCH_VECTORS] = {0};
  add_fused(s, 0, r->terms, part);
  FOR_PATCH (i) {
    ints old = (ints)sums[i], more = CONVERT(part[i], ints);
    ints sum = (ints)((words)old + (words)more);
    ints wrapped = ((old ^ sum) & (more ^ sum)) < 0;
    sums[i] =
        (floats)(saturates ? choose(wrapped, old >> 31 ^ INT32_MAX, sum) : sum);
  }
}

OUTLINE void add_bit_counts(patch s, const rule *r, bool is_xor, floats *sums) {
  for (uint32_t i = 0; i < PATCH_VECTORS; ++i)
    for (uint32_t k = 0; k < r->terms; ++k) {
      words x = (words)left(s, k, i), y = (words)right(s, k, i);
      words bits = is_xor ? x ^ y : x & y;
      for (int lane = 0; lane < LANES; ++lane)
        bits[lane] = __builtin_popcount(bits[lane]);
      sums[i] = (floats)((words)sums[i] + bits);
    }
}

/*===----------------------------------------------------------------------===*\
|* One step of a tensor core
\*===----------------------------------------------------------------------===*/

/* So many `pairs` of terms from `first` on, which start `step` apart. */
typedef struct block {
  uint32_t first, pairs, step;
} block;

#define FOR_TERMS(k, b)                                                        \
  for (uint32_t pair = 0, start = (b).first; pair < (b).pairs;                 \
       ++pair, start += (b).step)                                              \
    UNROLLED                                                                   \
  for (uint32_t second = 0, k = start; second < 2; ++second, ++(k))

INLINE ints addend_exponent(const rule *r, floats sum) {
  return exponent_of(sum, r->is_half ? -14 : -126) - r->c_shift;
}

/* These two cut `x` to the bits that a sum keeps. A half is rounded again, and
   so needs to know if any were lost. */
INLINE floats narrow(const rule *r, const doubles *x) {
  int64_t lost = ((int64_t)1 << (52 - r->kept_bits)) - 1;
  longs bits = (longs)*x;
  if (r->is_half)
    bits |= (bits & lost) + lost;
  return CONVERT((doubles)(bits & ~lost), floats);
}

INLINE floats narrow_integers(const rule *r, ints x) {
  floats cut = cut_to_floats(x);
  if (r->is_half)
    return (floats)((ints)cut | ((CONVERT(cut, ints) != x) & 1));
  return (floats)((ints)cut & -(1 << (23 - r->kept_bits)));
}

INLINE floats finish_sum(const rule *r, floats x) {
  if (r->is_half)
    x = from_half(to_half(x));
  /* No result is -0. */
  return x + 0.0F;
}

/* A step in doubles, which have room for any term, and keep NaNs. */
typedef struct wide_sum {
  doubles total;
  /* The exponent of the last bit that is kept. */
  ints unit;
} wide_sum;

/* Adds x * 2^exponent. */
INLINE void add_wide(wide_sum *sum, const doubles *x, ints exponent) {
  doubles term = *x;
  exponent = greater(lesser(exponent - sum->unit, splat(700)), splat(-700));
  scale_doubles(&term, exponent);
  truncate_doubles(&term);
  sum->total += term;
}

INLINE void start_wide(wide_sum *sum, const rule *r, ints largest, floats c) {
  largest = greater(lesser(largest, splat(400)), splat(r->floor));
  *sum = (wide_sum){.unit = largest - r->fraction_bits};
  doubles addend = CONVERT(c, doubles);
  add_wide(sum, &addend, splat(-r->c_shift));
}

INLINE floats finish_wide(wide_sum *sum, const rule *r) {
  /* The conversion would round a subnormal float to nearest. */
  scale_doubles(&sum->total, sum->unit + 149);
  truncate_doubles(&sum->total);
  sum->total *= 0x1p-149;
  return settle_nans(finish_sum(r, narrow(r, &sum->total)));
}

OUTLINE void add_block_widely(patch s, const rule *r, block b,
                              const ints *largest, floats *sums) {
  for (uint32_t i = 0; i < PATCH_VECTORS; ++i) {
    wide_sum sum;
    start_wide(&sum, r, largest[i], sums[i]);
    ints exponent = {0};
    doubles scale = (doubles){0} + 1;
    if (r->scale_count) {
      exponent = scale_exponent(s, 0, i);
      scale = CONVERT(scale_value(s, 0, i), doubles);
    }
    FOR_TERMS (k, b) {
      doubles term = CONVERT(left(s, k, i), doubles) *
                     CONVERT(right(s, k, i), doubles) * scale;
      add_wide(&sum, &term, exponent);
    }
    sums[i] = finish_wide(&sum, r);
  }
}

/* With the largest exponent in this range, floats hold every term that counts
   exactly, and also the power of two that makes integers of them. */
enum { LEAST_ORDINARY = -100, GREATEST_ORDINARY = 125 };

/* A product's significand is below 4, so an i32 holds the sum of this many. */
enum { TERMS_PER_INTEGER = 16 };

/* Returns false, and leaves the sums alone, if an i32 may not hold one. That
   takes a long block of terms that are nearly all as large as the largest. */
INLINE bool add_ordinary_block(patch s, const rule *r, block b,
                               const ints *largest, floats *sums) {
  floats scales[PATCH_VECTORS], units[PATCH_VECTORS];
  words totals[PATCH_VECTORS];
  FOR_PATCH (i) {
    ints unit = largest[i] - r->fraction_bits;
    units[i] = (floats)((127 + unit) << 23);
    scales[i] = (floats)((254 << 23) - (ints)units[i]);
    floats scale = r->c_shift ? power_of_two(-unit - r->c_shift) : scales[i];
    totals[i] = (words)CONVERT(sums[i] * scale, ints);
    if (r->scale_count)
      scales[i] = power_of_two(scale_exponent(s, 0, i) - unit);
  }

  bool may_overflow = (uint64_t)r->block_terms << r->fraction_bits > 1 << 28;
  ints is_large = {0};
  for (uint32_t done = 0; done < b.pairs; done += TERMS_PER_INTEGER / 2) {
    block some = {b.first + done * b.step, b.pairs - done, b.step};
    if (some.pairs > TERMS_PER_INTEGER / 2)
      some.pairs = TERMS_PER_INTEGER / 2;
    ints part[PATCH_VECTORS] = {0};
    /* Four vectors at a time, as each also needs a register for its scale. */
    UNROLLED
    for (uint32_t first = 0; first < PATCH_VECTORS; first += 4)
      FOR_TERMS (k, some) {
        UNROLLED
        for (uint32_t i = first; i < first + 4; ++i)
          part[i] += CONVERT(left(s, k, i) * right(s, k, i) * scales[i], ints);
      }
    FOR_PATCH (i)
      totals[i] += (words)part[i];
    if (may_overflow) {
      /* The parts share what room the addend leaves. */
      int32_t limit =
          (INT32_MAX - (1 << 27)) / (int32_t)r->block_terms * TERMS_PER_INTEGER;
      FOR_PATCH (i)
        is_large |= absolute(part[i]) > limit;
    }
  }
  if (may_overflow && any(is_large))
    return false;

  FOR_PATCH (i) {
    sums[i] = narrow_integers(r, (ints)totals[i]) * units[i];
    if (r->is_half)
      sums[i] = finish_sum(r, sums[i]);
  }
  return true;
}

INLINE void find_largest_terms(patch s, const rule *r, block b, ints *largest) {
  if (!r->pairs_exponents) {
    FOR_PATCH (i)
      largest[i] = splat(2 * ZERO_EXPONENT);
    FOR_TERMS (k, b) {
      FOR_PATCH (i)
        largest[i] = greater(largest[i], term_exponent(s, k, i));
    }
    return;
  }
  shorts pairs[PATCH_VECTORS];
  FOR_PATCH (i)
    pairs[i] = term_exponents(s, b.first, i);
  for (uint32_t pair = 1; pair < b.pairs; ++pair) {
    FOR_PATCH (i)
      pairs[i] =
          greater_shorts(pairs[i], term_exponents(s, b.first + 2 * pair, i));
  }
  FOR_PATCH (i)
    largest[i] =
        (ints)greater_shorts(pairs[i], (shorts)((words)pairs[i] << 16)) >> 16;
}

/* These two take the addends into `largest`. The first is quick, but leaves it
   alone and says no wherever a zero could be the largest. */
INLINE bool is_clearly_ordinary(const rule *r, const floats *sums,
                                ints *largest) {
  if (r->is_half || r->c_shift || r->scale_count)
    return false;
  ints both[PATCH_VECTORS];
  FOR_PATCH (i)
    both[i] = greater(largest[i], (magnitude(sums[i]) >> 23) - 127);
  ints lowest = both[0], highest = both[0];
  FOR_PATCH (i) {
    lowest = lesser(lowest, both[i]);
    highest = greater(highest, both[i]);
  }
  if (any((lowest < LEAST_ORDINARY) | (highest > GREATEST_ORDINARY)))
    return false;
  FOR_PATCH (i)
    largest[i] = both[i];
  return true;
}

INLINE bool is_ordinary(patch s, const rule *r, const floats *sums,
                        ints *largest) {
  ints is_odd = {0};
  FOR_PATCH (i) {
    if (r->scale_count) {
      is_odd |= largest[i] > GREATEST_ORDINARY;
      largest[i] += scale_exponent(s, 0, i);
    }
    largest[i] = greater(largest[i], addend_exponent(r, sums[i]));
    is_odd |= (largest[i] > GREATEST_ORDINARY) |
              ((largest[i] < LEAST_ORDINARY) & (largest[i] > NO_TERM));
  }
  if (any(is_odd))
    return false;
  int32_t floor = r->floor > LEAST_ORDINARY ? r->floor : LEAST_ORDINARY;
  FOR_PATCH (i)
    largest[i] = greater(largest[i], splat(floor));
  return true;
}

INLINE void add_block(patch s, const rule *r, block b, floats *sums) {
  ints largest[PATCH_VECTORS];
  find_largest_terms(s, r, b, largest);
  if ((__builtin_expect(is_clearly_ordinary(r, sums, largest), 1) ||
       is_ordinary(s, r, sums, largest)) &&
      add_ordinary_block(s, r, b, largest, sums))
    return;
  /* Copies, so that the common case may keep these in registers. */
  ints its_largest[PATCH_VECTORS];
  floats its_sums[PATCH_VECTORS];
  memcpy(its_largest, largest, sizeof its_largest);
  memcpy(its_sums, sums, sizeof its_sums);
  add_block_widely(s, r, b, its_largest, its_sums);
  memcpy(sums, its_sums, sizeof its_sums);
}

INLINE void add_like_tensor_core(patch s, const rule *r, floats *sums) {
  floats c[PATCH_VECTORS];
  FOR_PATCH (i) {
    c[i] = sums[i];
    if (r->is_widened)
      sums[i] = (floats){0};
  }
  for (uint32_t first = 0; first < r->terms; first += r->block_terms) {
    /* The low halves of the registers come first, and then the high ones. */
    block b = r->is_widened ? (block){first ? 2 : 0, r->block_terms / 2, 4}
                            : (block){first, r->block_terms / 2, 2};
    add_block(s, r, b, sums);
  }
  FOR_PATCH (i)
    if (r->is_widened)
      sums[i] += c[i];
}

/* Packed 4-bit products are first added exactly, in groups. A group is then a
   term, whose exponent is that of its scales. */
INLINE void add_groups(patch s, const rule *r, floats *sums) {
  enum { GROUP_TERMS = 16, MAX_GROUPS = 6 };
  uint32_t count = r->terms / GROUP_TERMS;
  floats groups[MAX_GROUPS][PATCH_VECTORS];
  ints largest[PATCH_VECTORS];
  FOR_PATCH (i)
    largest[i] = addend_exponent(r, sums[i]);
  for (uint32_t g = 0; g < count; ++g) {
    floats part[PATCH_VECTORS] = {0};
    ints bits[PATCH_VECTORS] = {0};
    for (uint32_t k = g * GROUP_TERMS; k < (g + 1) * GROUP_TERMS; ++k) {
      FOR_PATCH (i) {
        floats term = left(s, k, i) * right(s, k, i);
        part[i] += term;
        bits[i] |= (ints)term;
      }
    }
    uint32_t index = g * r->scale_count / count;
    FOR_PATCH (i) {
      groups[g][i] = part[i] * scale_value(s, index, i);
      ints exponent = greater(largest[i], scale_exponent(s, index, i));
      largest[i] =
          choose(magnitude((floats)bits[i]) != 0, exponent, largest[i]);
    }
  }
  for (uint32_t i = 0; i < PATCH_VECTORS; ++i) {
    wide_sum sum;
    start_wide(&sum, r, largest[i], sums[i]);
    for (uint32_t g = 0; g < count; ++g) {
      doubles term = CONVERT(groups[g][i], doubles);
      add_wide(&sum, &term, scale_exponent(s, g * r->scale_count / count, i));
    }
    sums[i] = finish_wide(&sum, r);
  }
}

#endif /* PTX2IR_LIB_RUNTIME_PRODUCT_SUMS_H */
