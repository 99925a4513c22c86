//===- Outline.h - What is known of a kernel before it is translated ------===//

#ifndef PTX2IR_JIT_OUTLINE_H
#define PTX2IR_JIT_OUTLINE_H

#include "ptx2ir/Runtime/abi.h"
#include "ptx2ir/Sema/Module.h"

namespace ptx2ir::jit {

/// It points into itself, and so stays where it is made.
struct Outline {
  const ptx::Function *Source;
  /// Whether it takes or calls the address of a function, directly or not.
  bool UsesFunctionPointers = false;
  /// Its one variant has no code, and says which blocks it takes.
  ptx2ir_kernel Descriptor = {};
  ptx2ir_variant Variant = {};
  std::vector<ptx2ir_param> Parameters;
};

/// One for each kernel that \p M defines.
std::deque<Outline> outlineKernels(const ptx::Module &M);

} // namespace ptx2ir::jit

#endif // PTX2IR_JIT_OUTLINE_H
