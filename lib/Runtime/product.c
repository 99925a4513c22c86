/*===- product.c - Multiplying matrices as a tensor core does -------------===*/

#include "product.h"
#include "host.h"

#include <stdlib.h>

workbench *ptx2ir_workbench(const ptx2ir_block *block) {
  host *h = worker_of(block)->host;
  if (h->workbench)
    return h->workbench;
  h->workbench = aligned_alloc(_Alignof(workbench), sizeof(workbench));
  if (!h->workbench)
    ptx2ir_stop(worker_of(block), NULL, PTX2IR_ERROR_OUT_OF_MEMORY,
                "there is no room to multiply matrices");
  h->workbench->last_a = (last_factor){0};
  return h->workbench;
}

void ptx2ir_multiply(const product *p, workbench *bench) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512vl")) {
    ptx2ir_multiply_avx512(p, bench);
    return;
  }
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    ptx2ir_multiply_avx2(p, bench);
    return;
  }
#endif
  ptx2ir_multiply_portably(p, bench);
}
