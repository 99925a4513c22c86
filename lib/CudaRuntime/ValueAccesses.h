//===- ValueAccesses.h - Writing a word in a stream, or waiting for one ---===//

#ifndef PTX2IR_LIB_CUDARUNTIME_VALUEACCESSES_H
#define PTX2IR_LIB_CUDARUNTIME_VALUEACCESSES_H

#include "Api.h"

#include <cstdint>
#include <cuda.h>
#include <span>
#include <vector>

namespace ptx2ir::cuda {

/// The driver API's "memory operations", which are done in order.
struct ValueAccesses {
  std::vector<CUstreamBatchMemOpParams> Steps;
};

cudaError_t makeValueAccesses(const CUstreamBatchMemOpParams *Steps,
                              size_t Count, ValueAccesses &Result);
cudaError_t run(const ValueAccesses &Accesses);

/// \p Kind is one of the writes or waits.
CUstreamBatchMemOpParams describeAccess(CUstreamBatchMemOpType Kind,
                                        CUdeviceptr Address, uint64_t Value,
                                        unsigned Flags = 0);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_VALUEACCESSES_H
