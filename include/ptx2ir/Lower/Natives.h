//===- Natives.h - PTX instructions that stay whole, as calls -------------===//
//
// Some instructions mean more than their expansion says, and others are far
// quicker than it on a GPU that has them. Lower can keep such an instruction as
// a *native*: a call of `ptx.native.NAME.N`, where N only tells signatures
// apart. The results are its destinations and the arguments are the operands
// that it reads, in order, with vectors taken apart. An f32 or f64 is a float,
// an address is a pointer in its space, and all else is an integer.
//
// From PTX, only NVPTX gets natives. Neutral IR that is to stand without its
// PTX has them too, until expandNatives() knows the target.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LOWER_NATIVES_H
#define PTX2IR_LOWER_NATIVES_H

#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/Sema/Forms.h"
#include "ptx2ir/Sema/Module.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace llvm {
class FunctionType;
class Instruction;
class Module;
} // namespace llvm

namespace ptx2ir {

class Diagnostics;
struct LowerOptions;

/// Which of a module's instructions are worth keeping, and their effects.
class NativeChoice {
public:
  explicit NativeChoice(const ptx::Module &Source);

  /// For a GPU that has \p I.
  std::optional<Effect> find(const ptx::Instruction &I) const;
  /// The same, less what plain IR says as well, and more readably.
  std::optional<Effect> findForAnyTarget(const ptx::Instruction &I) const;

private:
  void findRenamings(const ptx::Function &F);

  llvm::SmallPtrSet<const ptx::Instruction *, 1> Renamings;
};

/// Only the hardware knows what is in a `wmma` fragment or an mbarrier, and
/// which copies are in flight. So of each of these groups, a module keeps
/// either all instructions or none.
std::optional<ptx::Family> getNativeGroup(const ptx::Instruction &I);

/// The one of \p Forms that a native of \p Signature has, with the operands
/// that it leaves out made Absent.
std::optional<ptx::Form> findNativeForm(llvm::ArrayRef<ptx::Form> Forms,
                                        const llvm::FunctionType &Signature);

/// Adds a function to \p Outline whose body has the instruction of each native
/// in \p M. Returns false after reporting those that stand for none.
bool outlineNatives(
    llvm::Module &M, ptx::Module &Outline,
    llvm::function_ref<llvm::SMLoc(const llvm::Instruction &)> Locate,
    Diagnostics &Diags);

/// Expands the natives in \p M for which \p Options find no effect, as if their
/// PTX were for \p SM. Returns false after reporting errors.
bool expandNatives(llvm::Module &M, unsigned SM, const LowerOptions &Options,
                   Diagnostics &Diags);

} // namespace ptx2ir

#endif // PTX2IR_LOWER_NATIVES_H
