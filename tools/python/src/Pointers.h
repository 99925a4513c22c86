//===- Pointers.h - Arguments that wrap an array --------------------------===//

#ifndef PTX2IR_TOOLS_PYTHON_SRC_POINTERS_H
#define PTX2IR_TOOLS_PYTHON_SRC_POINTERS_H

#include "Array.h"

#include "ptx2ir/tensor_map.h"

namespace ptx2ir::python {

/// The address of an array's first element, with no questions asked.
struct Pointer {
  std::shared_ptr<const Array> Target;
};

struct TensorMap {
  std::shared_ptr<const Array> Target;
  std::array<uint8_t, sizeof(ptx2ir_tensor_map)> Bytes;
};

/// \p Object is an array, a Pointer or a TensorMap.
std::shared_ptr<const Array> findArray(nb::handle Object);

void bindPointers(nb::module_ &M);

} // namespace ptx2ir::python

#endif // PTX2IR_TOOLS_PYTHON_SRC_POINTERS_H
