//===- FunctionLowering.h - One function's blocks, guards and frame -------===//

#ifndef PTX2IR_LIB_LOWER_FUNCTIONLOWERING_H
#define PTX2IR_LIB_LOWER_FUNCTIONLOWERING_H

#include "Registers.h"
#include "Symbols.h"
#include "ptx2ir/Lower/Lower.h"

#include "llvm/IR/IRBuilder.h"

namespace ptx2ir::lower {

class DebugLines;
class Emitter;

using Values = llvm::SmallVector<llvm::Value *, 4>;
/// The sources of an instruction, for each lane of its type.
using Lanes = llvm::SmallVector<Values, 2>;

/// What all functions of a module share.
struct ModuleState {
  const LowerOptions &Options;
  Diagnostics &Diags;
  Symbols &Syms;
  unsigned SM; ///< Of the PTX's `.target`.

  /// The space of the shared memory that a generic address can reach. From
  /// sm_90 on, that is the whole cluster's.
  unsigned genericShared() const;
};

/// Links the builtins that \p M calls, and verifies it.
bool completeModule(llvm::Module &M, Diagnostics &Diags);

class FunctionLowering {
public:
  FunctionLowering(const ptx::Function &Source, llvm::Function &F,
                   const ModuleState &Shared);
  /// Lowers the whole of Source.
  void run(DebugLines &Lines);
  /// Lowers \p I at the builder's place, which is the end of a block.
  void lower(const ptx::Instruction &I);

  /// A block that is named after the last label and its \p Role.
  llvm::BasicBlock *createBlock(const llvm::Twine &Role);
  /// The block that starts at instruction \p Index.
  llvm::BasicBlock *getLabel(unsigned Index) const { return Labels[Index]; }
  /// A pointer to \p Var in its own space.
  llvm::Value *getVariable(const ptx::Variable &Var, llvm::SMLoc Use);

  /// Moves the contents of a `.param` variable to or from a value of the type
  /// that getPassedType() gives.
  llvm::Value *loadPassed(const ptx::Variable &Var, llvm::Type *Ty);
  void storePassed(const ptx::Variable &Var, llvm::Value *V);
  /// The same for the bits of a register, of type \p Ty.
  llvm::Value *toPassed(llvm::Value *Bits, llvm::Type *Ty);
  llvm::Value *fromPassed(llvm::Value *V, unsigned Width);

  /// Returns what the function's results hold.
  void createReturn();

  const ptx::Function &Source;
  const ModuleState Shared;
  llvm::Function &F;
  llvm::IRBuilder<> B;
  Registers Regs;
  Fusions Fused;
  /// Of the fused products so far. Their registers may have changed since.
  llvm::DenseMap<const ptx::Instruction *, Lanes> Factors;

private:
  void createLabels();
  void createFrame();
  void copyWords(llvm::Value *To, llvm::Value *From, uint64_t Bytes);
  void lowerPure(Emitter &E, void (*Lower)(Emitter &));
  void lowerWithEffects(Emitter &E, void (*Lower)(Emitter &));

  /// By instruction, and null where no branch leads.
  std::vector<llvm::BasicBlock *> Labels;
  /// Pointers to the Local and Param variables, by Id.
  std::vector<llvm::Value *> Frame;
};

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_FUNCTIONLOWERING_H
