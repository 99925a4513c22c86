//===- Symbols.h - The module's functions and variables -------------------===//

#ifndef PTX2IR_LIB_LOWER_SYMBOLS_H
#define PTX2IR_LIB_LOWER_SYMBOLS_H

#include "ptx2ir/Lower/Lower.h"
#include "ptx2ir/Sema/Module.h"
#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/IR/Module.h"

#include <deque>

namespace ptx2ir::lower {

unsigned
getAddressSpace(ptx::StateSpace Space,
                ptx::SpaceQualifier Qualifier = ptx::SpaceQualifier::None);
/// What \p Var is given, which is enough for any vector access.
llvm::Align getAlignment(const ptx::Variable &Var);

/// LLVM takes quadratic time over a long list of words, so of a large parameter
/// only the local address is passed. The callee copies such an argument, and
/// writes such a result in place.
inline bool goesByAddress(uint64_t Size) { return Size > 512; }
/// How a function takes or returns \p Param. It depends on the size alone, so
/// that a prototype agrees with each function that it can describe.
llvm::Type *getPassedType(const ptx::Parameter &Param, llvm::LLVMContext &Ctx);
/// Several results are returned as a struct. The address for a large one
/// follows the arguments.
llvm::FunctionType *getFunctionType(const ptx::Signature &Sig,
                                    llvm::LLVMContext &Ctx);

/// Declares each symbol when it is first used, and keeps the list of those that
/// are still to be defined. \p Use is where to report one that nothing defines.
class Symbols {
public:
  Symbols(llvm::Module &M, const LowerOptions &Options, Diagnostics &Diags)
      : M(M), Options(Options), Diags(Diags) {}

  llvm::Function *get(const ptx::Function &Func, llvm::SMLoc Use);
  llvm::GlobalVariable *get(const ptx::Variable &Var, llvm::SMLoc Use);
  /// As get(), for a function that will be called or launched through a
  /// pointer.
  llvm::Constant *getAddress(const ptx::Function &Func, llvm::SMLoc Use);

  /// The next function that needs a body, or null once all symbols are defined.
  const ptx::Function *takeFunctionToDefine();

private:
  llvm::Function *declareKernel(const ptx::Function &Kernel);
  llvm::GlobalVariable *create(const llvm::Twine &Name, uint64_t Size,
                               ptx::StateSpace Space);
  llvm::Constant *getName(const ptx::Function &Kernel);
  llvm::Constant *getAddress(const ptx::Relocation &Reloc, llvm::SMLoc Use);
  void claim(uint64_t &Used, const ptx::Variable &Var);
  void define(const ptx::Variable &Var);

  llvm::Module &M;
  const LowerOptions &Options;
  Diagnostics &Diags;
  llvm::DenseMap<const ptx::Function *, llvm::Function *> Functions;
  llvm::DenseMap<const ptx::Variable *, llvm::GlobalVariable *> Variables;
  llvm::GlobalVariable *DynamicShared = nullptr;
  uint64_t ConstantBytes = 0, SharedBytes = 0;
  std::deque<const ptx::Function *> FunctionsToDefine;
  llvm::SmallVector<const ptx::Variable *> VariablesToDefine;
};

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_SYMBOLS_H
