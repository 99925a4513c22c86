//===- Kernel.h - A loaded module's kernel, as Python calls it ------------===//

#ifndef PTX2IR_TOOLS_PYTHON_SRC_KERNEL_H
#define PTX2IR_TOOLS_PYTHON_SRC_KERNEL_H

#include "Errors.h"

#include "ptx2ir/Launcher/LoadedModule.h"

namespace ptx2ir::python {

struct Kernel {
  std::shared_ptr<LoadedModule> Module;
  const ptx::Function &Source;
  /// Each is empty until an argument needs it.
  std::vector<NumberKind> Kinds;
  std::vector<PointerUse> Uses;

  NumberKind findKind(size_t Parameter);
  PointerUse findUse(size_t Parameter);
  std::string withSignature(const llvm::Twine &Problem) const;
  [[noreturn]] void refuse(nb::handle Class, const llvm::Twine &Problem) const {
    raise(Class, withSignature(Problem));
  }
};

void bindKernel(nb::module_ &M);

} // namespace ptx2ir::python

#endif // PTX2IR_TOOLS_PYTHON_SRC_KERNEL_H
