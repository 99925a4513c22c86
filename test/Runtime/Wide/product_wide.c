/*===- product_wide.c - AVX-512's width of vector, for any CPU ------------===*/

#define LANES 16
#define TARGET
#include "product_loops.h"

void multiply_widely(const product *p, workbench *bench) { multiply(p, bench); }
