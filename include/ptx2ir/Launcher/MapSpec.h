//===- MapSpec.h - A tensor map in words and numbers ----------------------===//

#ifndef PTX2IR_LAUNCHER_MAPSPEC_H
#define PTX2IR_LAUNCHER_MAPSPEC_H

#include "ptx2ir/tensor_map.h"

#include "llvm/Support/Error.h"

#include <optional>
#include <vector>

namespace ptx2ir {

/// The FIELDS of ptx-run's `map:FIELDS:BUFFER`, and the keywords in Python.
struct MapSpec {
  std::string Text;
  /// Those with one value, but for the type.
  ptx2ir_tensor_map_config Choices = {.size = sizeof(Choices)};
  std::optional<ptx2ir_tensor_type> Type;
  /// Innermost first, as in a map and unlike the text. Empty if not given.
  std::vector<int64_t> Shape, Strides, Box, Steps, Lower, Upper;

  static llvm::Expected<MapSpec> parse(llvm::StringRef Text);
  /// Sets a field that has one value.
  llvm::Error choose(llvm::StringRef Name, llvm::StringRef Value);

  /// The memory that a map is for. It gives the fields that are left out.
  struct Tensor {
    llvm::StringRef TypeName; ///< Such as "bf16".
    size_t ElementSize;
    std::vector<uint64_t> Shape; ///< Outermost first.
    uint64_t Size;
    void *Address = nullptr;
  };
  llvm::Expected<ptx2ir_tensor_map> encode(const Tensor &Buffer) const;
};

} // namespace ptx2ir

#endif // PTX2IR_LAUNCHER_MAPSPEC_H
