//===- LoadedObject.h - Object code linked into this process --------------===//

#ifndef PTX2IR_JIT_LOADEDOBJECT_H
#define PTX2IR_JIT_LOADEDOBJECT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <memory>

namespace llvm::orc {
class LLJIT;
} // namespace llvm::orc

namespace ptx2ir {

/// Of the process, the code sees only the symbols that it is given, and the
/// routines that LLVM's code generator calls.
class LoadedObject {
public:
  /// Returns null for a symbol that it doesn't have. If it has
  /// ptx2ir_mark_code, then a launch can be interrupted anywhere in the object.
  using SymbolFinder = llvm::function_ref<void *(const char *)>;

  /// If it is \p Debuggable, a debugger is told of it.
  static llvm::Expected<std::unique_ptr<LoadedObject>>
  load(llvm::StringRef Object, SymbolFinder Find, bool Debuggable = false);
  ~LoadedObject();

  llvm::Expected<void *> lookup(llvm::StringRef Symbol);

private:
  LoadedObject();

  /// Why linking failed, which ORC reports apart from the lookup's own error.
  std::string LinkErrors;
  std::unique_ptr<llvm::orc::LLJIT> JIT;
};

} // namespace ptx2ir

#endif // PTX2IR_JIT_LOADEDOBJECT_H
