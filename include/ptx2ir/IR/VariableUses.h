//===- VariableUses.h - Taking variables out of constant expressions ------===//

#ifndef PTX2IR_IR_VARIABLEUSES_H
#define PTX2IR_IR_VARIABLEUSES_H

namespace llvm {
class Module;
} // namespace llvm

namespace ptx2ir {

/// Turns into instructions the constants in \p M's functions that are made from
/// a variable.
void exposeVariableUses(llvm::Module &M);

} // namespace ptx2ir

#endif // PTX2IR_IR_VARIABLEUSES_H
