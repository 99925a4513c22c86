//===- Bundle.h - Files of PTX, and how to translate them -----------------===//

#ifndef PTX2IR_JIT_BUNDLE_H
#define PTX2IR_JIT_BUNDLE_H

#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Support/Diagnostics.h"

namespace ptx2ir::jit {

/// The symbol of the `ptx2ir_module` in each object that is made from a bundle.
/// With its second dot, it can't be that of an imported variable.
constexpr char TableName[] = "ptx2ir.module.table";

struct PtxFile {
  std::string Name, Text;
  /// As with nvcc, -fmad belongs to each file, and not to the link.
  bool Fmad = false;
};

/// The device code of a CUDA program, or of a module in the driver API.
struct Bundle {
  std::vector<PtxFile> Files;
  TargetOptions Target;
  /// The result of LinkedBundle::check(), if it has passed that.
  std::optional<bool> SeesClusters;

  /// One string with no zero in it. Programs embed this, so later releases must
  /// read it.
  std::string pack() const;
  /// Takes that, or else the text of one file called \p Name. Returns nothing
  /// after reporting an error to \p Log, where any remarks will go too.
  static std::optional<Bundle>
  unpack(llvm::StringRef Image, llvm::StringRef Name, llvm::raw_ostream &Log);
};

/// A bundle whose files have been checked and linked.
class LinkedBundle {
public:
  /// Fails with a MessageError. \p Handler also hears of later messages.
  static llvm::Expected<std::unique_ptr<LinkedBundle>>
  link(const Bundle &From, MessageHandler Handler = nullptr);
  /// The same, but it prints to \p Log, and returns null after errors.
  static std::unique_ptr<LinkedBundle> link(const Bundle &From,
                                            llvm::raw_ostream &Log);

  const ptx::Module &source() const { return *Source; }
  const llvm::SourceMgr &files() const { return Diags.sources(); }
  Diagnostics &diagnostics() { return Diags; }
  /// For translate(), with or without changes.
  const TargetOptions &options() const { return Options; }

  /// An object that has \p Wanted, from the cache if it can be; or nothing
  /// after reporting errors. \p Finish may add to the IR, in a way that \p
  /// Product tells from any other, or return false to give up.
  std::optional<std::string>
  translate(const TargetOptions &With, Translator::Kernels Wanted,
            const llvm::Twine &Product = "",
            llvm::function_ref<bool(llvm::Module &)> Finish = {});

  /// What \p Examine says of the optimized neutral IR of \p Wanted, from the
  /// cache if it can be; or nothing after reporting errors. \p Product names
  /// the question.
  std::optional<std::string>
  analyze(Translator::Kernels Wanted, const llvm::Twine &Product,
          llvm::function_ref<std::string(const llvm::Module &)> Examine);

  /// Looks for what translating would refuse. Returns whether any kernel sees
  /// its cluster, or nothing after reporting errors.
  std::optional<bool> check();
  /// Returns false after reporting what has more shared memory, constant memory
  /// or parameters than its `.target` allows. The driver \p AtRunTime lets any
  /// target declare all the shared memory that the GPU has.
  bool checkLimits(bool AtRunTime);

  /// The object that the same target makes of \p M, which has no kernels.
  std::optional<std::string> compile(llvm::Module &M);

  void error(llvm::Error E) { Diags.report(std::move(E)); }

private:
  explicit LinkedBundle(MessageHandler Handler) : Diags(std::move(Handler)) {}

  /// Reports the error of \p Result, if it has one.
  template <typename T> std::optional<T> take(llvm::Expected<T> Result);

  Diagnostics Diags;
  std::unique_ptr<ptx::Module> Source;
  TargetOptions Options;
};

} // namespace ptx2ir::jit

#endif // PTX2IR_JIT_BUNDLE_H
