//===- Modules.h - All modules, and what the host calls their parts -------===//
//
// The host names a kernel by the address of its stub, or else by that of its
// Kernel. Either serves as a function or a kernel in both APIs. It names a
// variable by the address of its shadow.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_MODULES_H
#define PTX2IR_LIB_CUDARUNTIME_MODULES_H

#include "Module.h"

namespace ptx2ir::cuda {

using ModuleRef = std::shared_ptr<Module>;

/// A module's address is its handle, as a module and as a library.
void addModule(const ModuleRef &M);
ModuleRef findModule(const void *Handle);
/// Work that has been submitted goes on, and keeps the module alive.
void removeModule(Module &M);

/// Adds a module from what was given to the driver API. Messages call it
/// \p Name, and go to \p Log, or else to standard error.
cudaError_t loadModule(const void *Image, const char *Name, Module::Kind From,
                       std::string *Log, ModuleRef &Result);
cudaError_t readFile(const char *Path, std::string &Contents);
/// Refuses machine code.
cudaError_t checkImage(const void *Image, const char *Name, std::string *Log);

/// From now on \p Handle names this part of \p M. \p Name must last as long.
void bindKernel(const void *Handle, Module &M, const char *Name);
void bindVariable(const void *Handle, Module &M, const char *Name);
/// A handle for a kernel that may have no stub.
const void *makeHandle(Kernel &K);

/// Loads \p M if this is its first use.
cudaError_t useModule(Module &M);
/// These use the module.
cudaError_t findKernel(const void *Handle, KernelRef &Result);
cudaError_t findVariable(const void *Handle, const ptx2ir_variable *&Result);

/// The highest architecture that the program was compiled for, such as 80. One
/// with no kernels of its own is told 90, and may load PTX for any.
unsigned programArchitecture();

/// Whether a module has been used, and the program has since begun to exit.
bool isExiting();

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_MODULES_H
