/*===- product_avx2.c - Matrix products with AVX2 -------------------------===*/

#include "product.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES 8
#define TARGET __attribute__((target("avx2,fma,f16c")))
#define WIDEN_HALVES(words)                                                    \
  _mm256_cvtph_ps(                                                             \
      _mm_packus_epi32(_mm256_castsi256_si128((__m256i)(words)),               \
                       _mm256_extracti128_si256((__m256i)(words), 1)))
#include "product_loops.h"

TARGET void ptx2ir_multiply_avx2(const product *p, workbench *bench) {
  multiply(p, bench);
}
#endif
