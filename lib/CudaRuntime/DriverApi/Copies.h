//===- Copies.h - The driver's description of a copy ----------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_DRIVERAPI_COPIES_H
#define PTX2IR_LIB_CUDARUNTIME_DRIVERAPI_COPIES_H

#include "Copy.h"
#include "Driver.h"

namespace ptx2ir::cuda {

cudaError_t makeCopy(const CUDA_MEMCPY3D *Parameters, Copy &Result);
CUDA_MEMCPY3D driverParametersOf(const Copy &C);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_DRIVERAPI_COPIES_H
