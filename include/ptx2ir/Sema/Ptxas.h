//===- Ptxas.h - What ptxas makes of an instruction -----------------------===//
//
// The ISA says none of this, but it shows in the results that a GPU gives.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_SEMA_PTXAS_H
#define PTX2IR_SEMA_PTXAS_H

namespace ptx2ir::ptx {

struct Instruction;

/// Whether \p I is a `cvt` that becomes a `mov`, and so leaves even a NaN
/// alone.
bool isPlainCopy(const Instruction &I);

/// Whether \p I becomes several blocks or a call, across which no multiply is
/// fused with an add.
bool hidesBranch(const Instruction &I);

} // namespace ptx2ir::ptx

#endif // PTX2IR_SEMA_PTXAS_H
