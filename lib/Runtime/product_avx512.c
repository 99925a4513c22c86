/*===- product_avx512.c - Matrix products with AVX-512 --------------------===*/

#include "product.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES 16
#define TARGET __attribute__((target("avx512f,avx512vl,avx512dq,avx512bw,fma")))
#define WIDEN_HALVES(words)                                                    \
  _mm512_cvtph_ps(_mm512_cvtepi32_epi16((__m512i)(words)))
#define CUT_TO_FLOATS(ints)                                                    \
  _mm512_cvt_roundepi32_ps((__m512i)(ints),                                    \
                           _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC)
#include "product_loops.h"

TARGET void ptx2ir_multiply_avx512(const product *p, workbench *bench) {
  multiply(p, bench);
}
#endif
