//===- Instrument.h - Making neutral IR report to the checks --------------===//

#ifndef PTX2IR_INSTRUMENT_INSTRUMENT_H
#define PTX2IR_INSTRUMENT_INSTRUMENT_H

#include "ptx2ir/Check/Program.h"

namespace llvm {
class Module;
} // namespace llvm

namespace ptx2ir {

struct InstrumentOptions {
  const check::Program &Code;
  /// Otherwise only accesses that may be invalid ask the observer.
  bool ReportsAll;
};

/// Makes each access of \p M ask a check::CompiledLaunch first, and skips one
/// that it refuses. \p Lines is as in LowerOptions.
///
/// \p M should have its pointers recovered, so that an access can be held to
/// its own variable. It should not be optimized further, as that merges
/// accesses and barriers, and moves loads out of their branches.
void instrument(llvm::Module &M, llvm::ArrayRef<const ptx::Instruction *> Lines,
                const InstrumentOptions &Options);

} // namespace ptx2ir

#endif // PTX2IR_INSTRUMENT_INSTRUMENT_H
