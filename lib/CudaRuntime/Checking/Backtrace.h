//===- Backtrace.h - Where the host is in its code ------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHECKING_BACKTRACE_H
#define PTX2IR_LIB_CUDARUNTIME_CHECKING_BACKTRACE_H

#include "ptx2ir/Runtime/checks.h"

#include <array>

namespace ptx2ir::cuda {

class Backtrace {
public:
  /// This thread's calls. In a signal's handler, those that it interrupted.
  Backtrace();
  operator ptx2ir_backtrace() const { return {Frames.data(), Count}; }

private:
  /// The runtime's own may take a dozen, and Thrust's twice that.
  std::array<uintptr_t, 64> Frames;
  size_t Count = 0;
};

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHECKING_BACKTRACE_H
