//===- ModuleParts.h - Working on one module with several threads ---------===//
//
// An LLVMContext belongs to one thread, so each part of a module is a copy in a
// context of its own. How a module is divided depends on it alone, and so no
// result depends on the number of threads.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_IR_MODULEPARTS_H
#define PTX2IR_IR_MODULEPARTS_H

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/GlobalValue.h"
#include "llvm/Support/Error.h"

namespace ptx2ir {

/// Each part defines some of the functions and declares the rest. While this
/// object lives, the module's local symbols are hidden external ones.
class ModuleParts {
public:
  /// Deals out the functions of \p M, until a part's estimateSize() reaches
  /// \p PartSize.
  ModuleParts(llvm::Module &M, uint64_t PartSize);
  ModuleParts(const ModuleParts &) = delete;
  ~ModuleParts();

  size_t size() const { return Sizes.size(); }
  /// The names of the symbols that were local.
  auto locals() const { return Locals.keys(); }

  /// What \p Work makes of each part, on at most \p Threads threads; 0 means
  /// one for each core. The first part alone defines the variables.
  llvm::Expected<std::vector<std::string>>
  map(unsigned Threads,
      llvm::function_ref<llvm::Expected<std::string>(llvm::Module &)> Work)
      const;

  /// Replaces each function with what \p Work leaves of it, and so invalidates
  /// plain pointers to them. It may add local symbols, but erase no others.
  llvm::Error transform(unsigned Threads,
                        llvm::function_ref<llvm::Error(llvm::Module &)> Work);

private:
  llvm::Expected<std::vector<std::string>>
  forEach(unsigned Threads,
          llvm::function_ref<llvm::Expected<std::string>(llvm::Module &,
                                                         size_t Index)>
              Work) const;

  llvm::Module &M;
  llvm::SmallVector<uint64_t> Sizes;
  llvm::StringMap<size_t> Owners;
  llvm::StringMap<llvm::GlobalValue::LinkageTypes> Locals;
};

} // namespace ptx2ir

#endif // PTX2IR_IR_MODULEPARTS_H
