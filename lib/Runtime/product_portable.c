/*===- product_portable.c - Matrix products for any CPU -------------------===*/

#define LANES 4
#define TARGET
#include "product_loops.h"

void ptx2ir_multiply_portably(const product *p, workbench *bench) {
  multiply(p, bench);
}
