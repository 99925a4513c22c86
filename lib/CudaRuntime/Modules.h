//===- Modules.h - Kernels and variables, by their host addresses ---------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_MODULES_H
#define PTX2IR_LIB_CUDARUNTIME_MODULES_H

#include "Api.h"

#include "ptx2ir/Runtime/abi.h"

#include <atomic>

namespace ptx2ir::cuda {

struct Kernel {
  Kernel(const ptx2ir_kernel &Code, unsigned SM, size_t ConstantBytes)
      : Code(Code), SM(SM), ConstantBytes(ConstantBytes) {}

  const ptx2ir_kernel &Code;
  unsigned SM;
  size_t ConstantBytes;
  /// From cudaFuncSetAttribute(), or -1.
  std::atomic<int> MaxDynamicShared = -1, Carveout = -1;
  /// The same, or 0.
  std::atomic<int> Cluster[3] = {}, ClusterPolicy = 0, AllowsLargeClusters = 0;
};

/// These return null for an address that was not registered.
Kernel *findKernel(const void *Stub);
const ptx2ir_variable *findVariable(const void *Symbol);

/// The highest architecture that the program was compiled for, such as 80.
unsigned programArchitecture();

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_MODULES_H
