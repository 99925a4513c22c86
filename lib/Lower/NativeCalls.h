//===- NativeCalls.h - Between an instruction and its native --------------===//

#ifndef PTX2IR_LIB_LOWER_NATIVECALLS_H
#define PTX2IR_LIB_LOWER_NATIVECALLS_H

#include "ptx2ir/Lower/Natives.h"

#include "llvm/IR/Instructions.h"

namespace ptx2ir::lower {

/// Marks a load by `ld.global.nc`, until a target is known.
constexpr llvm::StringLiteral NonCoherentHint = "ptx.nc";

/// How a native takes or gives a scalar of \p Ty.
llvm::Type *getNativeType(llvm::LLVMContext &Context, ptx::Type Ty);

/// Whether `_` as the destination says something, so that the native then has
/// no result. Only with it may an mbarrier be another block's.
inline bool hasMeaningfulSink(ptx::Opcode Op) {
  return Op == ptx::Opcode::MbarrierArrive ||
         Op == ptx::Opcode::MbarrierArriveDrop;
}

using OperandList = llvm::SmallVector<const ptx::Operand *>;
/// The operands of \p I that are its native's arguments, and its results.
OperandList getNativeSources(const ptx::Instruction &I);
OperandList getNativeDestinations(const ptx::Instruction &I);

/// Makes instructions of natives. Each scalar operand is a new register of
/// \p Owner, or else an Immediate where the instruction takes nothing else.
class NativeReader {
public:
  NativeReader(ptx::Function &Owner, llvm::BumpPtrAllocator &Storage,
               Diagnostics &Diags)
      : Owner(Owner), Storage(Storage), Diags(Diags) {}

  /// Gives nothing after reporting an error at \p Loc.
  std::optional<ptx::Instruction> read(const llvm::CallInst &Call,
                                       llvm::SMLoc Loc);

private:
  ptx::Function &Owner;
  llvm::BumpPtrAllocator &Storage;
  Diagnostics &Diags;
  llvm::DenseMap<const llvm::Value *, std::optional<ptx::Form>> Forms;
};

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_NATIVECALLS_H
