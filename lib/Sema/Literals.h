//===- Literals.h - Approximations of literals ----------------------------===//

#ifndef PTX2IR_LIB_SEMA_LITERALS_H
#define PTX2IR_LIB_SEMA_LITERALS_H

#include "FunctionContext.h"

namespace ptx2ir::ptx {

/// ptxas approximates with a constant in another way, with other results, and
/// compilers often put the constant in a register. So where `mov` plainly gave
/// an operand a literal, this makes it an Immediate in `div.approx` and
/// `div.full`, and makes any other f32 `.approx` but `tanh` a `mov`.
void propagateLiterals(FunctionContext &Context);

} // namespace ptx2ir::ptx

#endif // PTX2IR_LIB_SEMA_LITERALS_H
