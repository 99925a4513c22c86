//===- VariableSharing.h - One module in several translations -------------===//

#ifndef PTX2IR_IR_VARIABLESHARING_H
#define PTX2IR_IR_VARIABLESHARING_H

namespace ptx2ir {

/// Kernels that are translated apart must still see one copy of each global and
/// constant variable. One translation holds those, and the others refer to it.
enum class VariableSharing {
  None,
  /// It has every variable, and only the kernels that are asked for, if any.
  Exports,
  /// Each global variable that it uses is the undefined symbol ImportPrefix +
  /// NAME, and the first constant variable is ImportedConstants. The others
  /// follow that as they do in the exporter.
  Imports,
};

constexpr char ImportPrefix[] = "ptx2ir.";
/// No name in PTX has a dot, so no variable gets this symbol.
constexpr char ImportedConstants[] = "ptx2ir.const.window";

} // namespace ptx2ir

#endif // PTX2IR_IR_VARIABLESHARING_H
