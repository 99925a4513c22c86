//===- Descriptor.h - A kernel as the runtime sees it ---------------------===//

#ifndef PTX2IR_LIB_TARGET_CPU_DESCRIPTOR_H
#define PTX2IR_LIB_TARGET_CPU_DESCRIPTOR_H

#include "Environment.h"

#include "ptx2ir/IR/Neutral.h"

#include "llvm/IR/ValueHandle.h"

namespace ptx2ir::cpu {

struct Variant {
  /// Runs a block if Folded, and otherwise a thread.
  llvm::TrackingVH<llvm::Function> Entry;
  bool Folded;
  BlockShape Shape;
};

struct CompiledKernel {
  std::string Name;
  KernelLayout Layout;
  LaunchBounds Bounds;
  /// The most specialized comes first.
  llvm::SmallVector<Variant, 3> Variants;
};

/// Defines the `ptx2ir_kernel` that a program launches. The entries must have
/// their final form, as that decides the stack that they need.
llvm::GlobalVariable *emitDescriptor(llvm::Module &M, const CompiledKernel &K,
                                     const Layout &Variables);

/// Defines a `ptx2ir_module`, which is then the only way to \p Kernels: other
/// objects of the program may have kernels of the same names.
void emitModuleTable(llvm::Module &M, llvm::StringRef Name,
                     llvm::ArrayRef<llvm::GlobalVariable *> Kernels,
                     llvm::ArrayRef<HostVariable> Variables,
                     uint32_t ConstantBytes);

} // namespace ptx2ir::cpu

#endif // PTX2IR_LIB_TARGET_CPU_DESCRIPTOR_H
