/*===- product_loops.h - A product, patch by patch ------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_PRODUCT_LOOPS_H
#define PTX2IR_LIB_RUNTIME_PRODUCT_LOOPS_H

#include "product_sums.h"

typedef enum method {
  FUSED,
  LIKE_TENSOR_CORE,
  /* The same for what is_plain(), by the terms in a block. */
  PLAIN_8,
  PLAIN_16,
  /* The rest share their code. */
  OTHER
} method;

/* Most products have dense factors of 16 bits and sums of 32. */
INLINE bool is_plain(const product *p) {
  return pairs_exponents(p->form) && p->form.c == PTX2IR_NUMBER_F32 &&
         p->form.d == PTX2IR_NUMBER_F32 && !p->form.scale_count && !p->c_shift;
}

INLINE rule find_rule(const product *p) {
  static const struct {
    uint8_t block_bytes, fraction_bits;
    int16_t float_floor, half_floor;
  } generations[] = {[PTX2IR_ROUND_SM70] = {8, 23, -132, -19},
                     [PTX2IR_ROUND_SM75] = {16, 24, -132, -20},
                     [PTX2IR_ROUND_SM90] = {32, 25, -133, -21},
                     [PTX2IR_ROUND_SM90_SHORT] = {16, 25, -133, -21},
                     [PTX2IR_ROUND_WGMMA] = {32, 25, -133, -21},
                     [PTX2IR_ROUND_BLACKWELL] = {32, 25, -133, -21}};
  ptx2ir_product f = p->form;
  rule r = {.terms = a_depth(f) * 4 * terms_in_word(f.a),
            .block_terms =
                generations[f.rounding].block_bytes / 4 * terms_in_word(f.a),
            .fraction_bits = generations[f.rounding].fraction_bits,
            .is_half = f.c == PTX2IR_NUMBER_F16 && f.d == PTX2IR_NUMBER_F16,
            .kept_bits = 23,
            .pairs_exponents = pairs_exponents(f),
            .scale_count = f.scale_count,
            .c_shift = (int32_t)p->c_shift};
  r.floor = r.is_half ? generations[f.rounding].half_floor
                      : generations[f.rounding].float_floor;
  if (r.block_terms > r.terms)
    r.block_terms = r.terms;
  if (f.a == PTX2IR_NUMBER_E2M1_PACKED)
    r.fraction_bits = 35;
  if (number_bits(f.a) != 8 || f.rounding == PTX2IR_ROUND_BLACKWELL)
    return r;
  r.is_widened = is_widened(f);
  if (r.is_widened) {
    r.block_terms = r.terms / 2;
  } else {
    r.fraction_bits = 13;
    r.kept_bits = r.is_half ? 23 : 13;
  }
  return r;
}

INLINE void add_otherwise(patch s, const rule *r, ptx2ir_product form,
                          floats *sums) {
  if (form.a == PTX2IR_NUMBER_B1)
    add_bit_counts(s, r, form.is_xor, sums);
  else if (form.d == PTX2IR_NUMBER_S32)
    add_integers(s, r, form.saturates, sums);
  else if (form.rounding == PTX2IR_ROUND_RELAXED)
    add_scaled_and_fused(s, r, sums);
  else
    add_groups(s, r, sums);
}

/* The patch's first sum is at `at`, and its second column `across` further. */
INLINE void update_patch(const product *p, const rule *r, patch s, method how,
                         size_t at, size_t across) {
  const ptx2ir_product form = p->form;
  floats sums[PATCH_VECTORS] = {0};
  if (p->c) {
    FOR_PATCH (i)
      sums[i] = (floats)load(p->c + at + i % 2 * across + i / 2 * LANES);
  }
  if (form.c == PTX2IR_NUMBER_F16) {
    FOR_PATCH (i)
      sums[i] = from_half((words)sums[i] & 0xffff);
  }

  if (how == FUSED) {
    if (r->c_shift) {
      FOR_PATCH (i)
        sums[i] *= power_of_two(splat(-r->c_shift));
    }
    add_fused(s, 0, r->terms, sums);
  } else if (how != OTHER) {
    add_like_tensor_core(s, r, sums);
  } else {
    add_otherwise(s, r, form, sums);
  }

  if (form.d == PTX2IR_NUMBER_F16) {
    FOR_PATCH (i)
      sums[i] = (floats)to_half(sums[i]);
  } else if (r->is_widened && form.d == PTX2IR_NUMBER_F32) {
    FOR_PATCH (i)
      sums[i] = settle_nans(sums[i]);
  }
  uint32_t *d = p->d + at;
  FOR_PATCH (i)
    store(d + i % 2 * across + i / 2 * LANES, (words)sums[i]);
}

INLINE void update_all(const product *given, workbench *bench, method how,
                       bool by_rows, bool is_sparse) {
  /* No store of a sum can change these copies. */
  product p = *given;
  rule r = find_rule(&p);
  if (how == PLAIN_8 || how == PLAIN_16) {
    /* From constants, the compiler sees what it can leave out. */
    p.form.c = p.form.d = PTX2IR_NUMBER_F32;
    r = (rule){.terms = r.terms,
               .block_terms = how == PLAIN_8 ? 8 : 16,
               .fraction_bits = how == PLAIN_8 ? 24 : 25,
               .floor = r.floor,
               .kept_bits = 23,
               .pairs_exponents = true};
  }
  patch s = {.b = &bench->b_strip,
             .by_rows = by_rows,
             .is_sparse = is_sparse,
             .element_log = __builtin_ctz(number_bits(p.form.a)),
             .unit_log = __builtin_ctz(unit_bits(p.form.a))};
  size_t pieces = piece_count(&p), pairs = by_rows ? TILE_ROWS / 2 : 1;
  size_t across = by_rows ? p.column_stride : PIECE_WORDS;
  for (size_t strip = 0; strip < p.form.n / TILE_ROWS; ++strip) {
    decode_b(given, &bench->b_strip, strip);
    for (size_t piece = 0; piece < pieces; ++piece)
      for (s.pair = 0; s.pair < pairs; ++s.pair) {
        size_t at = by_rows ? (strip * pairs + s.pair) * 2 * across +
                                  piece * PIECE_WORDS
                            : (strip * pieces + piece) * 2 * across;
        s.a = &bench->a_pieces[piece];
        for (s.lane = 0; s.lane < PIECE_WORDS; s.lane += PATCH_WORDS)
          update_patch(&p, &r, s, how, at + s.lane, across);
      }
  }
}

/* A sparse product is several times slower anyway, so its layouts share their
   code. Without a vector unit, all do. */
INLINE void update_by(const product *p, workbench *bench, method how) {
  if (!HAS_VECTORS)
    update_all(p, bench, how, p->column_stride, p->form.is_sparse);
  else if (p->form.is_sparse)
    update_all(p, bench, how, p->column_stride, true);
  else if (p->column_stride)
    update_all(p, bench, how, true, false);
  else
    update_all(p, bench, how, false, false);
}

OUTLINE void update_fused(const product *p, workbench *bench) {
  update_by(p, bench, FUSED);
}

OUTLINE void update_like_tensor_core(const product *p, workbench *bench) {
  update_by(p, bench, LIKE_TENSOR_CORE);
}

OUTLINE void update_plain(const product *p, workbench *bench) {
  rule r = find_rule(p);
  if (r.block_terms == 8 && r.fraction_bits == 24 && !p->column_stride)
    update_all(p, bench, PLAIN_8, false, false);
  else if (r.block_terms != 16)
    update_like_tensor_core(p, bench);
  else if (p->column_stride)
    update_all(p, bench, PLAIN_16, true, false);
  else
    update_all(p, bench, PLAIN_16, false, false);
}

OUTLINE void update_otherwise(const product *p, workbench *bench) {
  update_by(p, bench, OTHER);
}

INLINE void multiply(const product *p, workbench *bench) {
  if (!recall_a(p, bench))
    decode_a(p, bench->a_pieces);
  if (HAS_VECTORS && has_exponents(p->form) && is_plain(p))
    update_plain(p, bench);
  else if (has_exponents(p->form))
    update_like_tensor_core(p, bench);
  else if (p->form.a < PTX2IR_NUMBER_S8 && !p->form.scale)
    update_fused(p, bench);
  else
    update_otherwise(p, bench);
}

#endif /* PTX2IR_LIB_RUNTIME_PRODUCT_LOOPS_H */
