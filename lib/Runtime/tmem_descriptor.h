/*===- tmem_descriptor.h - The instruction descriptor of tcgen05.mma ------===*/

#ifndef PTX2IR_LIB_RUNTIME_TMEM_DESCRIPTOR_H
#define PTX2IR_LIB_RUNTIME_TMEM_DESCRIPTOR_H

#include "product.h"
#include "tmem.h"

typedef struct tmem_product {
  /* Its m is that of one block. */
  ptx2ir_product form;
  /* The bytes that the scales start at. */
  uint32_t a_scale_byte, b_scale_byte;
} tmem_product;

/* Returns null, or what is wrong with the descriptor. */
const char *ptx2ir_read_tmem_product(tmem_product *, ptx2ir_tmem_form,
                                     uint32_t descriptor);

#endif /* PTX2IR_LIB_RUNTIME_TMEM_DESCRIPTOR_H */
