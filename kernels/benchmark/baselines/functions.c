/* The loops of functions.cu. With -ffast-math, GCC makes them call libmvec. */

#include <math.h>

#define FUNCTION(type, name)                                                   \
  void map_##name(const type *restrict in, type *restrict out, int n) {        \
    for (int i = 0; i < n; ++i)                                                \
      out[i] = name(in[i]);                                                    \
  }
#include "functions.def"
