//===- EdgeData.h - The functions that gained the data of edges -----------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_RUNTIMEAPI_EDGEDATA_H
#define PTX2IR_LIB_CUDARUNTIME_RUNTIMEAPI_EDGEDATA_H

#include "Api.h"

/// The name of the version of a function that takes the data of edges. CUDA 12
/// has it beside the plain one, under a suffix. CUDA 13 has no other.
#if CUDART_VERSION >= 13000
#define WITH_EDGE_DATA(Name, Suffix) Name
#else
#define WITH_EDGE_DATA(Name, Suffix) Name##_##Suffix
#endif

#endif // PTX2IR_LIB_CUDARUNTIME_RUNTIMEAPI_EDGEDATA_H
