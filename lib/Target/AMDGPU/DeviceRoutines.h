//===- DeviceRoutines.h - Calling and linking the code in Device/ ---------===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_DEVICEROUTINES_H
#define PTX2IR_LIB_TARGET_AMDGPU_DEVICEROUTINES_H

#include "llvm/IR/IRBuilder.h"

namespace ptx2ir::amdgpu {

/// Calls the function that is declared as ROUTINE(\p Name).
llvm::CallInst *callDeviceRoutine(llvm::IRBuilderBase &B, llvm::StringRef Name,
                                  llvm::Type *Result,
                                  llvm::ArrayRef<llvm::Value *> Args = {});
bool callsDeviceRoutine(const llvm::Instruction &I, llvm::StringRef Name);

/// Defines the routines that \p M calls, as internal functions.
void linkDeviceRoutines(llvm::Module &M);

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_DEVICEROUTINES_H
