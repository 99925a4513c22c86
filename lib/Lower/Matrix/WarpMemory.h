//===- WarpMemory.h - Registers that a CPU's runtime can read -------------===//
//
// A register lies in the warp's memory as a *slot*: a word for each lane. The
// first slots hold the operands of one instruction at a time. The sums of a
// kernel's `wgmma`s are too many to copy there and back, so those registers
// have *homes* in the later slots, and are never anywhere else.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_LOWER_MATRIX_WARPMEMORY_H
#define PTX2IR_LIB_LOWER_MATRIX_WARPMEMORY_H

#include "ptx2ir/Sema/Module.h"

#include "llvm/IR/IRBuilder.h"

namespace ptx2ir::lower {

/// The slots for operands.
constexpr unsigned OperandSlots = 136;

/// The generic address of slot \p First, as an i64. \p Count are used from it.
llvm::Value *getSlots(llvm::IRBuilderBase &B, unsigned First, unsigned Count);
/// These access the thread's own word.
llvm::Value *loadSlot(llvm::IRBuilderBase &B, llvm::Type *Ty, unsigned Slot);
void storeSlot(llvm::IRBuilderBase &B, llvm::Value *V, unsigned Slot);

class Homes {
public:
  /// Gives no register a home.
  Homes() = default;
  explicit Homes(const ptx::Function &Kernel);

  /// Gives the registers of \p Vector the slots from \p First, or else new ones
  /// if there is room.
  void add(const ptx::Operand &Vector, std::optional<unsigned> First = {});

  std::optional<unsigned> find(ptx::RegisterId Id) const;
  /// The first slot of \p Vector, if its registers' homes are in order.
  std::optional<unsigned> find(const ptx::Operand &Vector) const;

private:
  llvm::DenseMap<ptx::RegisterId, unsigned> Slots;
  unsigned Used = 0;
};

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_MATRIX_WARPMEMORY_H
