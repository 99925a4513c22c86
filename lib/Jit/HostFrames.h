//===- HostFrames.h - Naming the places of a host's backtrace -------------===//

#ifndef PTX2IR_LIB_JIT_HOSTFRAMES_H
#define PTX2IR_LIB_JIT_HOSTFRAMES_H

#include "ptx2ir/Check/Report.h"

namespace ptx2ir::jit {

/// For this process. It gives a few of the program's own frames, and none of
/// the CUDA runtime's, which has the functions in \p ApiNames.
check::Symbolizer makeHostSymbolizer(llvm::ArrayRef<llvm::StringRef> ApiNames);

} // namespace ptx2ir::jit

#endif // PTX2IR_LIB_JIT_HOSTFRAMES_H
