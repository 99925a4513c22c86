//===- Properties.h - What the device says of itself ----------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_PROPERTIES_H
#define PTX2IR_LIB_CUDARUNTIME_PROPERTIES_H

#include "Api.h"

namespace ptx2ir::cuda {

cudaDeviceProp deviceProperties();

/// \p Wanted is of either API, as they number attributes alike.
cudaError_t getDeviceAttribute(int *Result, int Wanted);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_PROPERTIES_H
