//===- Translate.h - From a checked module to a target's code -------------===//

#ifndef PTX2IR_DRIVER_TRANSLATE_H
#define PTX2IR_DRIVER_TRANSLATE_H

#include "ptx2ir/Driver/Cache.h"
#include "ptx2ir/Sema/Module.h"
#include "ptx2ir/Support/Message.h"
#include "ptx2ir/Target/Target.h"

#include "llvm/IR/Module.h"

namespace ptx2ir {

struct Fusions;
struct LowerOptions;
struct NeutralFile;

enum class CodeFormat { Text, Bitcode, Assembly, Object };

/// Runs the phases of the compiler in order, for one target.
class Translator {
public:
  /// Kernels of the source module. An empty list means all of them.
  using Kernels = llvm::ArrayRef<const ptx::Function *>;

  /// Fails if the triple or the CPU is unknown.
  static llvm::Expected<Translator> create(const ptx::Module &Source,
                                           const TargetOptions &Options,
                                           Diagnostics &Diags);

  /// The optimized neutral IR of \p Wanted, which is the same for every target
  /// and which readNeutral() takes; or null after reporting errors.
  std::unique_ptr<llvm::Module> toNeutral(Kernels Wanted,
                                          llvm::LLVMContext &Context);

  /// The target's IR of \p Wanted, or null after reporting errors.
  std::unique_ptr<llvm::Module> translate(Kernels Wanted,
                                          llvm::LLVMContext &Context);

  /// The same two for \p File, whose outline is the source. They take its IR.
  std::unique_ptr<llvm::Module> toNeutral(Kernels Wanted, NeutralFile &File);
  std::unique_ptr<llvm::Module> translate(Kernels Wanted, NeutralFile &File);

  /// The IR of all kernels as it is lowered for the target, or null after
  /// reporting errors. That finds nearly all of them, in a small part of the
  /// time.
  std::unique_ptr<llvm::Module> check(llvm::LLVMContext &Context) {
    return lower({}, Context, /*ForTarget=*/true);
  }

  /// Saves the time that naming values takes, where \p Context is only for
  /// making an object from PTX.
  void forgoNames(llvm::LLVMContext &Context) const;

  /// The contents of a file that holds \p M. This may change \p M.
  llvm::Expected<std::string> emit(llvm::Module &M, CodeFormat Format);

  /// What \p Make returns, which is nothing after errors; or what it returned
  /// to an earlier process, whose messages are then made again. It may depend
  /// only on this translator, \p Wanted and \p Product, which says what it is.
  std::optional<std::string>
  cached(const Cache &Store, Kernels Wanted, const llvm::Twine &Product,
         llvm::function_ref<std::optional<std::string>()> Make);

  Target &getTarget() { return *TheTarget; }

private:
  Translator(const ptx::Module &Source, const TargetOptions &Options,
             Diagnostics &Diags);

  Cache::Key getKey(Kernels Wanted) const;
  bool isForGPU() const;
  LowerOptions getLowerOptions();
  Fusions chooseFusions(const ptx::Function &F, bool KeepsPairs);
  std::unique_ptr<llvm::Module>
  lower(Kernels Wanted, llvm::LLVMContext &Context, bool ForTarget);
  void optimize(llvm::Module &M, PassRunner &Passes) const;
  /// Takes \p M, which may be null, from neutral IR to the target's.
  std::unique_ptr<llvm::Module> finish(std::unique_ptr<llvm::Module> M);

  const ptx::Module &Source;
  TargetOptions Options;
  std::unique_ptr<Target> TheTarget;
  Diagnostics &Diags;
  /// Remarks that wait until the target has made its own.
  std::vector<Message> Notes;
  /// See LowerOptions.
  std::vector<const ptx::Instruction *> Lines;
};

} // namespace ptx2ir

#endif // PTX2IR_DRIVER_TRANSLATE_H
