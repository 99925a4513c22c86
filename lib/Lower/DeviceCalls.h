//===- DeviceCalls.h - Calls from a kernel to the CUDA runtime ------------===//

#ifndef PTX2IR_LIB_LOWER_DEVICECALLS_H
#define PTX2IR_LIB_LOWER_DEVICECALLS_H

#include "Emitter.h"

namespace ptx2ir::lower {

/// If \p Callee is left for CUDA's device runtime to define, calls that with
/// \p Arguments and returns its result as a \p Result. Otherwise returns null.
llvm::Value *callDeviceRuntime(Emitter &E, const ptx::Function &Callee,
                               llvm::ArrayRef<llvm::Value *> Arguments,
                               llvm::Type *Result);

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_DEVICECALLS_H
