/*===- tensor_reduce.c - The arithmetic of cp.reduce.async.bulk.tensor ----===*\
|*
|* Sums round to nearest and keep subnormals. Below f64, a NaN has all bits but
|* the sign.
|*
\*===----------------------------------------------------------------------===*/

#include "transfer.h"

#include <math.h>
#include <string.h>

enum { SIGN_16 = 0x8000, NAN_16 = 0x7fff, F16_INFINITY = 0x7c00 };

bool ptx2ir_can_reduce(ptx2ir_tensor_op op, ptx2ir_tensor_type type) {
  bool is_integer = type >= PTX2IR_TENSOR_U32 && type <= PTX2IR_TENSOR_S64;
  bool is_half = type == PTX2IR_TENSOR_F16 || type == PTX2IR_TENSOR_BF16;
  switch (op) {
  case PTX2IR_TENSOR_ADD:
    return type >= PTX2IR_TENSOR_U32 && type <= PTX2IR_TENSOR_TF32_FTZ &&
           type != PTX2IR_TENSOR_S64;
  case PTX2IR_TENSOR_MIN:
  case PTX2IR_TENSOR_MAX:
    return is_integer || is_half;
  case PTX2IR_TENSOR_INC:
  case PTX2IR_TENSOR_DEC:
    return type == PTX2IR_TENSOR_U32;
  default:
    return is_integer && type != PTX2IR_TENSOR_S64;
  }
}

static float as_float(uint32_t bits) {
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static uint32_t bits_of(float value) {
  uint32_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

/* Drops that many bits, to the nearest and ties to even. */
static uint32_t round_off(uint32_t bits, unsigned count) {
  return (bits + (1U << (count - 1)) - 1 + (bits >> count & 1)) >> count;
}

static float widen(uint32_t half, ptx2ir_tensor_type type) {
  if (type == PTX2IR_TENSOR_BF16)
    return as_float(half << 16);
  uint32_t size = half & ~SIGN_16;
  float value = size < F16_INFINITY    ? as_float(size << 13) * 0x1p112F
                : size == F16_INFINITY ? INFINITY
                                       : NAN;
  return half & SIGN_16 ? -value : value;
}

/* A float has over twice the digits, so a sum may be rounded to it first. */
static uint32_t narrow(float value, ptx2ir_tensor_type type) {
  if (isnan(value))
    return NAN_16;
  if (type == PTX2IR_TENSOR_BF16)
    return round_off(bits_of(value), 16);
  /* What is too small to be normal is a sum of subnormals, and so is exact. */
  uint32_t size = round_off(bits_of(fabsf(value) * 0x1p-112F), 13);
  return (signbit(value) ? SIGN_16 : 0) |
         (size < F16_INFINITY ? size : F16_INFINITY);
}

static uint32_t reduce_halves(ptx2ir_tensor_op op, ptx2ir_tensor_type type,
                              uint32_t old, uint32_t given) {
  float x = widen(old, type), y = widen(given, type);
  if (op == PTX2IR_TENSOR_ADD)
    return narrow(x + y, type);
  if (isnan(x))
    return isnan(y) ? NAN_16 : given;
  /* Equal numbers differ only if they are zeros, of which -0 is the less. */
  if (x == y)
    return op == PTX2IR_TENSOR_MIN ? old | given : old & given;
  return (op == PTX2IR_TENSOR_MIN ? y < x : y > x) ? given : old;
}

static uint32_t flush(uint32_t bits, bool flushes) {
  return flushes && !(bits & 0x7f800000) ? bits & 0x80000000 : bits;
}

static uint32_t add_floats(uint32_t old, uint32_t given, bool flushes) {
  float sum = as_float(flush(old, flushes)) + as_float(flush(given, flushes));
  return isnan(sum) ? 0x7fffffff : flush(bits_of(sum), flushes);
}

/* A NaN comes through as it is. */
static uint64_t add_doubles(uint64_t old, uint64_t given) {
  union {
    uint64_t bits;
    double value;
  } x = {old}, y = {given}, sum = {.value = x.value + y.value};
  if (!isnan(sum.value))
    return sum.bits;
  return isnan(y.value) ? given : isnan(x.value) ? old : 0xfff8000000000000;
}

/* `sign` is the sign bit of a signed type, and otherwise 0. */
static uint64_t reduce_integers(ptx2ir_tensor_op op, uint64_t sign,
                                uint64_t old, uint64_t given) {
  switch (op) {
  case PTX2IR_TENSOR_ADD:
    return old + given;
  case PTX2IR_TENSOR_MIN:
    return (given ^ sign) < (old ^ sign) ? given : old;
  case PTX2IR_TENSOR_MAX:
    return (given ^ sign) > (old ^ sign) ? given : old;
  case PTX2IR_TENSOR_INC:
    return old >= given ? 0 : old + 1;
  case PTX2IR_TENSOR_DEC:
    return old == 0 || old > given ? given : old - 1;
  case PTX2IR_TENSOR_AND:
    return old & given;
  case PTX2IR_TENSOR_OR:
    return old | given;
  default:
    return old ^ given;
  }
}

__attribute__((always_inline)) static inline uint64_t
reduce(ptx2ir_tensor_op op, ptx2ir_tensor_type type, uint64_t old,
       uint64_t given) {
  switch (type) {
  case PTX2IR_TENSOR_F16:
  case PTX2IR_TENSOR_BF16:
    return reduce_halves(op, type, old, given);
  case PTX2IR_TENSOR_F32:
  case PTX2IR_TENSOR_TF32:
    return add_floats(old, given, false);
  case PTX2IR_TENSOR_F32_FTZ:
  case PTX2IR_TENSOR_TF32_FTZ:
    return add_floats(old, given, true);
  case PTX2IR_TENSOR_F64:
    return add_doubles(old, given);
  case PTX2IR_TENSOR_S32:
    return reduce_integers(op, (uint64_t)1 << 31, old, given);
  case PTX2IR_TENSOR_S64:
    return reduce_integers(op, (uint64_t)1 << 63, old, given);
  default:
    return reduce_integers(op, 0, old, given);
  }
}

/* One exchange serves several elements. */
__attribute__((always_inline)) static inline void
exchange(ptx2ir_tensor_op op, ptx2ir_tensor_type type, uint64_t *word,
         uint64_t given) {
  unsigned bits = ptx2ir_type_bits(type);
  uint64_t mask = UINT64_MAX >> (64 - bits);
  uint64_t old = __atomic_load_n(word, __ATOMIC_RELAXED), result;
  do {
    result = old;
    for (unsigned at = 0; at < 64; at += bits) {
      uint64_t x = old >> at & mask, y = given >> at & mask;
      result ^= ((x ^ reduce(op, type, x, y)) & mask) << at;
    }
  } while (!__atomic_compare_exchange_n(word, &old, result, true,
                                        __ATOMIC_RELAXED, __ATOMIC_RELAXED));
}

void ptx2ir_reduce_word(const transfer *t, uint64_t *word, uint64_t given) {
  /* Partial products are summed so, which is worth code of its own. */
  if (t->map.type == PTX2IR_TENSOR_F32)
    exchange(PTX2IR_TENSOR_ADD, PTX2IR_TENSOR_F32, word, given);
  else
    exchange(t->op, t->map.type, word, given);
}
