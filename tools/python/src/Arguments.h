//===- Arguments.h - Python's values as a kernel's parameters -------------===//

#ifndef PTX2IR_TOOLS_PYTHON_SRC_ARGUMENTS_H
#define PTX2IR_TOOLS_PYTHON_SRC_ARGUMENTS_H

#include "Array.h"
#include "Kernel.h"

namespace ptx2ir::python {

/// It keeps alive all that the parameters point to.
class Arguments {
public:
  /// Raises an exception unless \p Given suit the kernel.
  Arguments(Kernel &For, const nb::args &Given);

  llvm::ArrayRef<void *> values() const { return Values; }
  /// The memory of the arrays among them.
  std::vector<HostBuffer> buffers() const;

private:
  /// The parameter that is being filled in.
  struct Slot {
    size_t Index;
    const ptx::Parameter &Param;
    uint8_t *Bytes;

    bool takesBytes() const { return Param.IsArray || Param.Size > 8; }
    void store(llvm::StringRef What, llvm::ArrayRef<uint8_t> Value) const;
    void storeAddress(const void *Address) const;
  };

  void pack(const Slot &To, nb::handle Value);
  void packInteger(const Slot &To, nb::handle Value);
  void packFloat(const Slot &To, nb::handle Value);
  void packScalar(const Slot &To, const Array &Value);
  void packArray(const Slot &To, Array Value);

  Kernel &For;
  llvm::SmallVector<uint8_t, 256> Storage;
  llvm::SmallVector<void *, 24> Values;
  llvm::SmallVector<Array, 6> Arrays;
  llvm::SmallVector<std::pair<size_t, llvm::MutableArrayRef<uint8_t>>, 8>
      Extents;
};

} // namespace ptx2ir::python

#endif // PTX2IR_TOOLS_PYTHON_SRC_ARGUMENTS_H
