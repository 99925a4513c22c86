//===- Expander.h - What the expansions of primitives share ---------------===//

#ifndef PTX2IR_LIB_TRANSFORMS_EXPANDER_H
#define PTX2IR_LIB_TRANSFORMS_EXPANDER_H

#include "ptx2ir/IR/Primitives.h"

#include "llvm/IR/IRBuilder.h"

namespace ptx2ir {

/// Builds what replaces one call of a primitive.
class Expander : public llvm::IRBuilder<> {
public:
  explicit Expander(llvm::CallInst &Call) : IRBuilder(&Call), Call(Call) {}

  llvm::Value *arg(unsigned Index) const { return Call.getArgOperand(Index); }
  unsigned constant(unsigned Index) const {
    return llvm::cast<llvm::ConstantInt>(arg(Index))->getZExtValue();
  }

  /// Emits code that runs only if \p Condition holds.
  void when(llvm::Value *Condition, const llvm::Twine &Name,
            llvm::function_ref<void()> Emit);
  /// Ends the launch if \p Condition holds.
  void trapIf(llvm::Value *Condition, const llvm::Twine &Name);
  /// Erases the call, whose users get \p Result.
  void finish(llvm::Value *Result = nullptr);

  llvm::CallInst &Call;

private:
  llvm::Instruction *branchTo(llvm::Value *Condition, const llvm::Twine &Name,
                              bool Rejoins);
};

/// Offers \p Expand each call of a primitive in \p F. It returns whether it has
/// finished the call, and this whether it has finished any.
bool expandEach(llvm::Function &F,
                llvm::function_ref<bool(Expander &, Primitive)> Expand);

/// Makes the cluster's address space and scope the block's, and returns whether
/// \p F had either.
bool narrowClusterSpace(llvm::Function &F);

} // namespace ptx2ir

#endif // PTX2IR_LIB_TRANSFORMS_EXPANDER_H
