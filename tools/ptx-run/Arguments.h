//===- Arguments.h - Kernel arguments on the command line -----------------===//

#ifndef PTX2IR_TOOLS_PTX_RUN_ARGUMENTS_H
#define PTX2IR_TOOLS_PTX_RUN_ARGUMENTS_H

#include "ptx2ir/Harness/Arrays.h"
#include "ptx2ir/Launcher/MapSpec.h"

namespace ptx2ir {

/// Where an argument's bytes come from and go to.
struct ArgumentSpec {
  KernelArgument::KindType Kind = KernelArgument::Value;
  std::string Source, Destination; ///< Paths, or empty.
  Bytes Literal;
  BufferType Type;
  /// If the parameter is a tensor map of the buffer.
  std::optional<MapSpec> Map;

  /// Whether \p Word is meant as an argument rather than as a PTX file.
  static bool isArgument(llvm::StringRef Word);
  static llvm::Expected<ArgumentSpec> parse(llvm::StringRef Word);

  /// Reads Source, if any, and learns Type from it.
  llvm::Expected<KernelArgument> load();
  /// What to write to Destination.
  std::string encode(const Bytes &Result) const;

private:
  llvm::Expected<KernelArgument> loadData();
};

} // namespace ptx2ir

#endif // PTX2IR_TOOLS_PTX_RUN_ARGUMENTS_H
