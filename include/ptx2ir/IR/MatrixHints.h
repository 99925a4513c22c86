//===- MatrixHints.h - What a warp routine does, for matrix cores ---------===//
//
// Where a result need not be exact, Lower says what some warp routines compute,
// so that a target can put its own instructions in place of their calls. These
// are hints: the routines are right without them.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_IR_MATRIXHINTS_H
#define PTX2IR_IR_MATRIXHINTS_H

#include "ptx2ir/Runtime/matrix.h"

#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace llvm {
class Function;
class Value;
} // namespace llvm

namespace ptx2ir {

/// Says that \p Routine returns the registers of D in the dense product
/// \p Form. Its operands are two calls, which take the registers of A and of B,
/// and then the registers of C. In an m8n8k4, a transposed factor is one whose
/// registers don't run along k.
void markProduct(llvm::Function &Routine, ptx2ir_product Form);
/// The form of the routine that \p V calls, if it has one.
std::optional<ptx2ir_product> getProduct(const llvm::Value *V);

/// A routine that loads a tile of 8 lines by 16 bytes into each register. A
/// quad gets a line, or if it is transposed, a column of 16-bit elements.
struct TileLoad {
  struct Corner {
    unsigned Line, Byte;
  };

  unsigned AddressSpace = 0;
  bool IsTransposed = false;
  /// If 0, operand 0 of lane N is the address of line N. Otherwise it is that
  /// of line 0, and lines lie operand 1 times this many bytes apart.
  unsigned StrideUnit = 0;
  llvm::SmallVector<Corner, 8> Tiles = {};
};

void markTileLoad(llvm::Function &Routine, const TileLoad &Load);
std::optional<TileLoad> getTileLoad(const llvm::Value *V);

} // namespace ptx2ir

#endif // PTX2IR_IR_MATRIXHINTS_H
