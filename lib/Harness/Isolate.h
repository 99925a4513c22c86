//===- Isolate.h - Calling what may end the process -----------------------===//

#ifndef PTX2IR_LIB_HARNESS_ISOLATE_H
#define PTX2IR_LIB_HARNESS_ISOLATE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace ptx2ir {

struct Isolated {
  /// What the function returned, if it did.
  std::optional<std::string> Result;
  /// What the process wrote to its standard streams.
  std::string Output, Errors;
  /// The signal that ended it, or 0.
  int Signal = 0;
};

/// Calls \p Body in a copy of this process, which has only this thread.
llvm::Expected<Isolated> isolate(llvm::function_ref<std::string()> Body);

} // namespace ptx2ir

#endif // PTX2IR_LIB_HARNESS_ISOLATE_H
