//===- MapSpec.h - A tensor map on the command line -----------------------===//

#ifndef PTX2IR_TOOLS_PTX_RUN_MAPSPEC_H
#define PTX2IR_TOOLS_PTX_RUN_MAPSPEC_H

#include "ptx2ir/Harness/Arrays.h"
#include "ptx2ir/tensor_map.h"

namespace ptx2ir {

/// The FIELDS of `map:FIELDS:BUFFER`.
struct MapSpec {
  std::string Text;
  /// Those with one value, but for the type.
  ptx2ir_tensor_map_config Choices = {.size = sizeof(Choices)};
  std::optional<ptx2ir_tensor_type> Type;
  /// Innermost first, as in a map and unlike the text. Empty if not given.
  std::vector<int64_t> Shape, Strides, Box, Steps, Lower, Upper;

  static llvm::Expected<MapSpec> parse(llvm::StringRef Text);

  /// The map of a tensor in \p Buffer, with an address of zero.
  llvm::Expected<Bytes> encode(const BufferType &Buffer) const;
};

} // namespace ptx2ir

#endif // PTX2IR_TOOLS_PTX_RUN_MAPSPEC_H
