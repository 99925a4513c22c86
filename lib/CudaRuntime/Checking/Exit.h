//===- Exit.h - Ending a program that is being checked --------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHECKING_EXIT_H
#define PTX2IR_LIB_CUDARUNTIME_CHECKING_EXIT_H

#include "Checks.h"

namespace ptx2ir::cuda {

/// Numbered as for ptx2ir's own programs.
enum class ExitStatus { Failed = 1, WrongSettings, Findings };

/// Flushes the program's output, and runs none of its handlers.
[[noreturn]] void exitNow(ExitStatus Status);

/// Once the program has exited, \p C reports its leaks and the count of all
/// findings. If there were any, the status says so, even after a crash.
void finishChecksAtExit(const Checker &C);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHECKING_EXIT_H
