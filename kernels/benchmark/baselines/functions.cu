// A kernel for each function. Its PTX would hold NVIDIA's code for them, so
// none is checked in.

#define FUNCTION(type, name)                                                   \
  extern "C" __global__ void map_##name(const type *in, type *out, int n) {    \
    int i = blockIdx.x * blockDim.x + threadIdx.x;                             \
    if (i < n)                                                                 \
      out[i] = name(in[i]);                                                    \
  }
#include "functions.def"
