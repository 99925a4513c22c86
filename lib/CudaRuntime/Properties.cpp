//===- Properties.cpp - What the device says of itself --------------------===//

#include "Properties.h"
#include "Checks.h"
#include "Limits.h"
#include "Memory.h"
#include "Modules.h"

#include <cuda.h>

using namespace ptx2ir;
using namespace ptx2ir::cuda;
using namespace ptx2ir::cuda::limits;

const GpuLimits &limits::device() { return limitsOf(programArchitecture()); }

cudaDeviceProp ptx2ir::cuda::deviceProperties() {
  unsigned SM = programArchitecture();
  const GpuLimits &Gpu = device();
  cudaDeviceProp Properties = {.name = "ptx2ir CPU",
                               .uuid = {"ptx2ir-device-0"},
                               .totalGlobalMem = totalMemory()};
#define PROPERTY(Attribute, Field, Value) Properties.Field = Value;
#if CUDART_VERSION < 13000
#define FORMER PROPERTY
#else
#define FORMER(Attribute, Field, Value)
#endif
#define ATTRIBUTE(Name, Value)
#include "Properties.def"
  return Properties;
}

cudaError_t ptx2ir::cuda::getDeviceAttribute(int *Result, int Wanted) {
  unsigned SM = programArchitecture();
  const GpuLimits &Gpu = device();
#define ANSWER(Attribute, Value)                                               \
  if (Wanted == (Attribute))                                                   \
    return give(Result, Value);
#define PROPERTY(Attribute, Field, Value) ANSWER(cudaDevAttr##Attribute, Value)
#define FORMER PROPERTY
#define ATTRIBUTE(Name, Value) ANSWER(CU_DEVICE_ATTRIBUTE_##Name, Value)
#include "Properties.def"
#undef ANSWER
  return Wanted > 0 && Wanted < CU_DEVICE_ATTRIBUTE_MAX ? give(Result, 0)
                                                        : cudaErrorInvalidValue;
}
