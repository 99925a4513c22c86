//===- Registers.h - PTX registers as SSA values --------------------------===//
//
// Between two labels, code is dominated by all that precedes it, so a register
// is just the last value written to it. Only one that is read after a label and
// before any write gets a stack slot, and mem2reg then places its phis. One
// that has a home in the warp's memory is loaded and stored where it is used.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_LOWER_REGISTERS_H
#define PTX2IR_LIB_LOWER_REGISTERS_H

#include "Matrix/WarpMemory.h"
#include "ptx2ir/Sema/Module.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instructions.h"

namespace ptx2ir::lower {

class Registers {
public:
  Registers(const ptx::Function &Source, llvm::Function &F,
            llvm::IRBuilderBase &B, Homes Housed)
      : Source(Source), F(F), B(B), Housed(std::move(Housed)) {}

  Homes &homes() { return Housed; }

  /// The carry flag, a predicate.
  ptx::RegisterId carry() const { return Source.Registers.size(); }
  unsigned width(ptx::RegisterId Id) const;

  /// A register's value may have any type of its width. It starts as zero.
  llvm::Value *read(ptx::RegisterId Id);
  void write(ptx::RegisterId Id, llvm::Value *V);

  /// Makes all writes so far visible at labels that \p Block leads to.
  void spill(llvm::BasicBlock *Block);
  /// Forgets all values, as \p Block may be reached from anywhere.
  void enterLabel(llvm::BasicBlock *Block);
  /// Completes the SSA form, once every block has its terminator.
  void finish();

private:
  llvm::Type *typeOf(ptx::RegisterId Id) const;
  llvm::StringRef nameOf(ptx::RegisterId Id) const;
  llvm::AllocaInst *slot(ptx::RegisterId Id);

  struct Spill {
    ptx::RegisterId Id;
    llvm::Value *V;
    llvm::BasicBlock *Block;
  };

  const ptx::Function &Source;
  llvm::Function &F;
  llvm::IRBuilderBase &B;
  Homes Housed;
  /// The last label, or null before the first.
  llvm::BasicBlock *Label = nullptr;
  llvm::DenseMap<ptx::RegisterId, llvm::Value *> Values;
  llvm::SetVector<ptx::RegisterId> Written;
  llvm::MapVector<ptx::RegisterId, llvm::AllocaInst *> Slots;
  std::vector<Spill> Spills;
};

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_REGISTERS_H
