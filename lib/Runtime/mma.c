/*===- mma.c - The matrix products that a warp asks for -------------------===*/

#include "shared_matrix.h"
#include "worker.h"

static _Noreturn void refuse(void) {
  ptx2ir_stop(ptx2ir_active_worker(), NULL, PTX2IR_ERROR_ILLEGAL_INSTRUCTION,
              "the runtime has no matrix products");
}

#pragma GCC diagnostic ignored "-Wunused-parameter"
void ptx2ir_rt_mma(const ptx2ir_block *block, uint32_t warp, uint64_t form,
                   uint32_t *sums, const uint32_t *a, const uint32_t *b,
                   const uint32_t *extras) {
  refuse();
}
void ptx2ir_rt_wgmma(const ptx2ir_block *block, uint32_t warp, uint64_t form,
                     uint64_t a_descriptor, uint64_t b_descriptor,
                     uint32_t accumulates, uint32_t *sums, const uint32_t *a,
                     const uint32_t *metadata) {
  refuse();
}
void ptx2ir_multiply(const product *p) { refuse(); }
void ptx2ir_read_tiles(const ptx2ir_thread *t, const shared_matrix *m,
                       tile *tiles) {
  refuse();
}
void ptx2ir_read_rows(const ptx2ir_thread *t, const shared_matrix *m,
                      uint32_t *words, size_t stride) {
  refuse();
}
