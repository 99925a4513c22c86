//===- Array.h - The memory of another library's array --------------------===//

#ifndef PTX2IR_TOOLS_PYTHON_SRC_ARRAY_H
#define PTX2IR_TOOLS_PYTHON_SRC_ARRAY_H

#include "Errors.h"

#include "llvm/ADT/SmallVector.h"

#include <nanobind/ndarray.h>

namespace ptx2ir::python {

/// What is wrong with one argument. Whoever knows the signature adds that.
struct BadArgument {
  PyObject *Class;
  std::string Problem;
};

/// While it lasts, the memory is neither freed nor moved.
class Array {
public:
  /// By the buffer protocol or DLPack. Nothing if \p Object has neither.
  static std::optional<Array> from(nb::handle Object);
  /// Bytes that \p Owner keeps alive.
  static Array at(uintptr_t Address, size_t Size, nb::object Owner);

  /// From the lowest byte of an element to the highest.
  llvm::MutableArrayRef<uint8_t> extent() const;
  /// In C order.
  bool isContiguous() const;

  /// The first element.
  uint8_t *Data = nullptr;
  llvm::SmallVector<int64_t, 4> Shape;
  llvm::SmallVector<int64_t, 4> Strides; ///< In bytes.
  size_t ElementSize = 1;
  /// What the type of the elements asks for.
  size_t Alignment = 1;
  bool IsReadOnly = false;
  /// Only the buffer protocol's format sets this.
  bool IsBoolean = false;
  nb::object Owner;

private:
  struct Release {
    void operator()(Py_buffer *View) const {
      PyBuffer_Release(View);
      delete View;
    }
  };

  void readBuffer();
  void importTensor();
  void readDLPack();

  std::unique_ptr<Py_buffer, Release> Buffer;
  nb::ndarray<nb::ro> Tensor;
};

} // namespace ptx2ir::python

#endif // PTX2IR_TOOLS_PYTHON_SRC_ARRAY_H
