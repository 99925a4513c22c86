/*===- tmem_descriptor.c - The instruction descriptor of tcgen05.mma ------===*/

#include "tmem_descriptor.h"

/* No factor has this type, so it stands for a code that means none. */
enum { NO_TYPE = PTX2IR_NUMBER_F32 };

static uint32_t field(uint32_t descriptor, uint32_t first, uint32_t width) {
  return descriptor >> first & ((1U << width) - 1);
}

static ptx2ir_number factor_type(ptx2ir_tmem_kind kind, uint32_t code) {
  static const uint8_t types[][8] = {
      [PTX2IR_KIND_F16] = {PTX2IR_NUMBER_F16, PTX2IR_NUMBER_BF16},
      [PTX2IR_KIND_TF32] = {[2] = PTX2IR_NUMBER_TF32},
      [PTX2IR_KIND_F8F6F4] = {PTX2IR_NUMBER_E4M3, PTX2IR_NUMBER_E5M2, NO_TYPE,
                              PTX2IR_NUMBER_E2M3, PTX2IR_NUMBER_E3M2,
                              PTX2IR_NUMBER_E2M1},
      [PTX2IR_KIND_I8] = {PTX2IR_NUMBER_U8, PTX2IR_NUMBER_S8},
      [PTX2IR_KIND_MXF4] = {[1] = PTX2IR_NUMBER_E2M1_PACKED}};
  return types[kind == PTX2IR_KIND_MXF8F6F4   ? PTX2IR_KIND_F8F6F4
               : kind == PTX2IR_KIND_MXF4NVF4 ? PTX2IR_KIND_MXF4
                                              : kind][code];
}

static const char *read_unscaled(tmem_product *p, ptx2ir_tmem_form given,
                                 uint32_t descriptor) {
  static const uint8_t types[] = {PTX2IR_NUMBER_F16, PTX2IR_NUMBER_F32,
                                  PTX2IR_NUMBER_S32, PTX2IR_NUMBER_B1};
  ptx2ir_product *f = &p->form;
  f->c = f->d = types[field(descriptor, 4, 2)];
  f->selector = f->is_sparse ? field(descriptor, 0, 2) : 0;
  f->saturates = field(descriptor, 3, 1);
  if (given.kind == PTX2IR_KIND_I8) {
    if (f->d != PTX2IR_NUMBER_S32)
      return "a type of sum that its kind lacks";
    return field(descriptor, 13, 2) ? "negated integers" : NULL;
  }
  bool takes_half = given.kind == PTX2IR_KIND_F8F6F4 ||
                    (f->a == PTX2IR_NUMBER_F16 && f->b == PTX2IR_NUMBER_F16);
  if (f->d != PTX2IR_NUMBER_F32 && !(f->d == PTX2IR_NUMBER_F16 && takes_half))
    return "a type of sum that its kind lacks";
  return f->saturates ? "saturated floats" : NULL;
}

static const char *read_scaled(tmem_product *p, ptx2ir_tmem_form given,
                               uint32_t descriptor) {
  ptx2ir_product *f = &p->form;
  f->scale = field(descriptor, 23, 1) ? PTX2IR_SCALE_UE8M0 : PTX2IR_SCALE_UE4M3;
  f->scale_count = given.scale_count;
  p->a_scale_byte = field(descriptor, 29, 2);
  p->b_scale_byte = field(descriptor, 4, 2);
  if (f->scale == PTX2IR_SCALE_UE4M3 && given.scale_count != 4)
    return "scales of ue4m3, which need .block16";
  if (f->a == PTX2IR_NUMBER_E2M1_PACKED && (f->transposes_a || f->transposes_b))
    return "transposed 4-bit elements";
  if (field(descriptor, 31, 1)) {
    if (f->a != PTX2IR_NUMBER_E2M1_PACKED || f->is_sparse)
      return "a k of 96, which needs dense 4-bit elements";
    f->k = 96;
    f->scale_count = given.scale_count * 3 / 2;
  }
  uint32_t alignment = f->k == 96 ? given.scale_count / 2 : given.scale_count;
  return (p->a_scale_byte | p->b_scale_byte) % alignment ? "misaligned scales"
                                                         : NULL;
}

static bool is_shape(ptx2ir_tmem_form given, uint32_t m, uint32_t n) {
  if (given.is_ws)
    return (m == 32 || m == 64 || m == 128) &&
           (n == 64 || n == 128 || n == 256);
  uint32_t blocks = given.is_pair + 1;
  bool needs_all_lanes =
      given.shifts_a || (given.scale_count && !given.is_pair);
  return (m == 128 * blocks || (m == 64 * blocks && !needs_all_lanes) ||
          (m == 128 && given.shifts_a)) &&
         n && n <= MAX_COLUMNS && n % (TILE_ROWS * blocks) == 0;
}

const char *ptx2ir_read_tmem_product(tmem_product *p, ptx2ir_tmem_form given,
                                     uint32_t descriptor) {
  uint32_t m = field(descriptor, 24, 5) * 16, n = field(descriptor, 17, 6) * 8;
  ptx2ir_product f = {.m = m >> given.is_pair,
                      .n = n,
                      .a = factor_type(given.kind, field(descriptor, 7, 3)),
                      .b = factor_type(given.kind, field(descriptor, 10, 3)),
                      .c = PTX2IR_NUMBER_F32,
                      .d = PTX2IR_NUMBER_F32,
                      .rounding = given.is_relaxed ? PTX2IR_ROUND_RELAXED
                                                   : PTX2IR_ROUND_BLACKWELL,
                      .is_sparse = given.is_sparse,
                      .negates =
                          field(descriptor, 13, 1) ^ field(descriptor, 14, 1),
                      .transposes_a = field(descriptor, 15, 1),
                      .transposes_b = field(descriptor, 16, 1)};
  f.k = (2 * TILE_ROW_BYTES * 8 << f.is_sparse) / number_bits(f.a);
  *p = (tmem_product){f};
  if (f.a == NO_TYPE || f.b == NO_TYPE)
    return "a type of factor that its kind lacks";
  if (!is_shape(given, m, n))
    return "a shape that the instruction lacks";
  if (field(descriptor, 2, 1) != given.is_sparse)
    return "a sparsity that is not the instruction's";
  if (f.transposes_a && given.has_a_in_tmem)
    return "a transposed A in tensor memory";
  return (given.scale_count ? read_scaled : read_unscaled)(p, given,
                                                           descriptor);
}
