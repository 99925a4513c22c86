//===- Windows.h - Where the 32-bit address spaces lie in flat memory -----===//

#ifndef PTX2IR_LIB_TARGET_FLAT_WINDOWS_H
#define PTX2IR_LIB_TARGET_FLAT_WINDOWS_H

#include "Layout.h"

#include "llvm/IR/IRBuilder.h"

namespace ptx2ir::flat {

/// Emits address arithmetic for one function. A subclass knows how to ask for
/// what only a launch decides.
class Windows {
public:
  using Builder = llvm::IRBuilderBase;
  using Value = llvm::Value;

  Windows(llvm::Function &F, const Layout &Variables,
          const KernelLayout *Kernel)
      : F(F), Variables(Variables), Kernel(Kernel) {}

  llvm::Function &F;
  const Layout &Variables;
  /// Null in a function that several kernels may call.
  const KernelLayout *Kernel;

  /// Where address 0 of a 32-bit address space lies, and the i32 size of the
  /// block's part.
  Value *windowBase(Builder &B, unsigned Space) const;
  Value *windowSize(Builder &B, unsigned Space) const;
  /// The address of \p V within its space, as an integer.
  Value *addressOf(Builder &B, const llvm::GlobalVariable &V) const;
  /// Whether the generic \p Address, an i64, lies in \p Space.
  Value *isInSpace(Builder &B, Value *Address, unsigned Space) const;

  virtual Value *dynamicSharedSize(Builder &B) const = 0;

protected:
  ~Windows() = default;

  /// For the shared, local and parameter spaces.
  virtual Value *launchBase(Builder &B, unsigned Space) const = 0;
  virtual Value *launchSize(Builder &B, unsigned Space) const = 0;
  /// In a cluster's window: adds the start of this block's part, or of the last
  /// block's, to a shared \p Offset.
  virtual Value *inOwnBlock(Builder &, Value *Offset) const { return Offset; }
  virtual Value *inLastBlock(Builder &, Value *Offset) const { return Offset; }
};

} // namespace ptx2ir::flat

#endif // PTX2IR_LIB_TARGET_FLAT_WINDOWS_H
