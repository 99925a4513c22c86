//===- Errors.h - The names and descriptions of error codes ---------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_ERRORS_H
#define PTX2IR_LIB_CUDARUNTIME_ERRORS_H

#include <cuda.h>
#include <cuda_runtime_api.h>

namespace ptx2ir::cuda {

/// These return null for a number that is no code.
const char *nameOf(cudaError_t Error);
const char *nameOf(CUresult Error);
const char *descriptionOf(cudaError_t Error);
const char *descriptionOf(CUresult Error);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_ERRORS_H
