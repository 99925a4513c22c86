//===- Products.h - The products of a block, in pairs where they can be ---===//

#ifndef PTX2IR_LIB_TARGET_AMDGPU_MATRIX_PRODUCTS_H
#define PTX2IR_LIB_TARGET_AMDGPU_MATRIX_PRODUCTS_H

#include "Halves.h"
#include "Layout.h"

#include <array>

namespace ptx2ir::amdgpu {

/// A call of a product's routine, or two adjacent ones that share A. Those make
/// a product that has twice the columns.
struct Product {
  ptx2ir_product Form;
  llvm::SmallVector<llvm::CallInst *, 2> Calls;
  /// By Operand.
  std::array<Halves, 4> Operands;
};

/// Whether \p I is such a call, or one that only prepares a factor for it.
bool isPartOfProduct(const llvm::Instruction &I);

/// The products of \p BB, in order. Pairing them moves instructions.
std::vector<Product> findProducts(llvm::BasicBlock &BB);

} // namespace ptx2ir::amdgpu

#endif // PTX2IR_LIB_TARGET_AMDGPU_MATRIX_PRODUCTS_H
