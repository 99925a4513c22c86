//===- Libraries.h - Host functions that stand for kernels ----------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHECKING_LIBRARIES_H
#define PTX2IR_LIB_CUDARUNTIME_CHECKING_LIBRARIES_H

#include "Api.h"

namespace ptx2ir::cuda {

/// What ptx2ir_cuda_add_library_call() named \p Function, or null.
const char *findLibraryCall(cudaHostFn_t Function);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHECKING_LIBRARIES_H
