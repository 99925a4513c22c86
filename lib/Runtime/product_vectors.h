/*===- product_vectors.h - The vectors that products are computed in ------===*\
|*
|* The product_*.h files are compiled once for each kind of vector unit. Their
|* includer defines LANES, the words in one of its registers; TARGET, any
|* attribute that allows its instructions; and WIDEN_HALVES and CUT_TO_FLOATS,
|* if it has instructions for from_half() and cut_to_floats().
|*
\*===----------------------------------------------------------------------===*/

#ifndef PTX2IR_LIB_RUNTIME_PRODUCT_VECTORS_H
#define PTX2IR_LIB_RUNTIME_PRODUCT_VECTORS_H

#include <stdint.h>
#include <string.h>

/* Such a function is compiled anew for the constants that it is called with. */
#define INLINE static inline __attribute__((always_inline)) TARGET
#define OUTLINE static __attribute__((noinline)) TARGET

/* Where vectors are compiled as scalars, the code is long enough as it is. */
#if defined(__SSE2__) || defined(__ARM_NEON) || defined(__riscv_vector)
#define HAS_VECTORS 1
#define UNROLLED _Pragma("GCC unroll 16")
#else
#define HAS_VECTORS 0
#define UNROLLED
#endif

/* A cast from one of these to another keeps the bits. */
typedef uint32_t words __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES)));
typedef int16_t shorts __attribute__((vector_size(4 * LANES)));
typedef float floats __attribute__((vector_size(4 * LANES)));
/* These take two registers, so no function takes or returns one by value. */
typedef double doubles __attribute__((vector_size(8 * LANES)));
typedef int64_t longs __attribute__((vector_size(8 * LANES)));

#define CONVERT __builtin_convertvector

/* The indices of a shuffle: those that `quad` gives for each four lanes. */
#if LANES == 4
#define FOR_QUADS(quad) quad(0)
#elif LANES == 8
#define FOR_QUADS(quad) quad(0), quad(4)
#else
#define FOR_QUADS(quad) quad(0), quad(4), quad(8), quad(12)
#endif

INLINE words load(const uint32_t *from) {
  words v;
  memcpy(&v, from, sizeof v);
  return v;
}

INLINE void store(uint32_t *to, words v) { memcpy(to, &v, sizeof v); }

INLINE ints splat(int32_t x) { return (ints){0} + x; }

/* Gives each quad of lanes these four words. */
INLINE words load_quads(const uint32_t *from) {
  uint32_t __attribute__((vector_size(16))) four;
  memcpy(&four, from, sizeof four);
#define WHOLE_QUAD(first) 0, 1, 2, 3
  return __builtin_shufflevector(four, four, FOR_QUADS(WHOLE_QUAD));
}

/* Gives each lane the `index`th word of its quad. */
INLINE words from_quad(words v, uint32_t index) {
#define FOURFOLD(lane) (lane), (lane), (lane), (lane)
#define QUAD_0(first) FOURFOLD(first)
#define QUAD_1(first) FOURFOLD((first) + 1)
#define QUAD_2(first) FOURFOLD((first) + 2)
#define QUAD_3(first) FOURFOLD((first) + 3)
  return index == 0   ? __builtin_shufflevector(v, v, FOR_QUADS(QUAD_0))
         : index == 1 ? __builtin_shufflevector(v, v, FOR_QUADS(QUAD_1))
         : index == 2 ? __builtin_shufflevector(v, v, FOR_QUADS(QUAD_2))
                      : __builtin_shufflevector(v, v, FOR_QUADS(QUAD_3));
}

/* `mask` is what a comparison gives. */
INLINE ints choose(ints mask, ints if_set, ints if_clear) {
  return (mask & if_set) | (~mask & if_clear);
}

INLINE ints greater(ints a, ints b) { return choose(a > b, a, b); }
INLINE ints lesser(ints a, ints b) { return choose(a < b, a, b); }

INLINE shorts choose_shorts(shorts mask, shorts if_set, shorts if_clear) {
  return (mask & if_set) | (~mask & if_clear);
}

INLINE shorts greater_shorts(shorts a, shorts b) {
  return choose_shorts(a > b, a, b);
}

INLINE ints absolute(ints x) { return greater(x, -x); }

INLINE int any(ints mask) {
  int32_t all = 0;
  UNROLLED
  for (int lane = 0; lane < LANES; ++lane)
    all |= mask[lane];
  return all;
}

enum { FLOAT_INFINITY = 0x7f800000, FLOAT_NAN = 0x7fffffff };

INLINE ints magnitude(floats x) { return (ints)x & INT32_MAX; }

INLINE floats settle_nans(floats x) {
  return (floats)choose(magnitude(x) > FLOAT_INFINITY, splat(FLOAT_NAN),
                        (ints)x);
}

/* 0 below the range of normal floats, and the greatest power above it. */
INLINE floats power_of_two(ints exponent) {
  return (floats)(greater(lesser(exponent, splat(127)) + 127, splat(0)) << 23);
}

/* Rounds toward zero. The magnitudes are under 2^31 - 2^7. */
INLINE floats cut_to_floats(ints x) {
#ifdef CUT_TO_FLOATS
  return (floats)CUT_TO_FLOATS(x);
#else
  floats nearest = CONVERT(x, floats);
  return (floats)((ints)nearest +
                  (absolute(CONVERT(nearest, ints)) > absolute(x)));
#endif
}

/* The words have zeros above their halves. */
INLINE floats from_half(words half) {
#ifdef WIDEN_HALVES
  return (floats)WIDEN_HALVES(half);
#else
  ints size = (ints)half & 0x7fff;
  ints bits = (ints)((floats)(size << 13) * 0x1p112F);
  return (floats)(bits | ((size >= 0x7c00) & FLOAT_INFINITY) |
                  (ints)(half >> 15 << 31));
#endif
}

/* To nearest even. */
INLINE words to_half(floats x) {
  const int32_t least_normal = (127 - 14) << 23, too_large = (127 + 16) << 23;
  ints size = lesser(magnitude(x), splat(too_large));
  /* A sum with this has no room for more bits of `size` than a half has. */
  floats large = (floats)(greater(size & FLOAT_INFINITY, splat(least_normal)) +
                          (13 << 23));
  floats rounded = (floats)size + large - large;
  words half = (words)(rounded * 0x1p-112F) >> 13 | (words)x >> 31 << 15;
  return (words)choose(magnitude(x) > FLOAT_INFINITY, splat(0x7fff),
                       (ints)half);
}

/* Multiplies by 2 to a power that a double can hold. */
INLINE void scale_doubles(doubles *x, ints exponent) {
  *x *= (doubles)(CONVERT(exponent + 1023, longs) << 52);
}

INLINE void truncate_doubles(doubles *x) {
  UNROLLED
  for (int lane = 0; lane < LANES; ++lane)
    (*x)[lane] = __builtin_trunc((*x)[lane]);
}

#endif /* PTX2IR_LIB_RUNTIME_PRODUCT_VECTORS_H */
