//===- Product.h - The description of a matrix product --------------------===//

#ifndef PTX2IR_LIB_LOWER_MATRIX_PRODUCT_H
#define PTX2IR_LIB_LOWER_MATRIX_PRODUCT_H

#include "Emitter.h"
#include "ptx2ir/Runtime/matrix.h"

namespace ptx2ir::lower {

/// Of \p E's instruction. \p Types are those of D, A, B and C.
ptx2ir_product describeProduct(Emitter &E, llvm::ArrayRef<ptx::Type> Types,
                               const Operand &Selector);

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_MATRIX_PRODUCT_H
