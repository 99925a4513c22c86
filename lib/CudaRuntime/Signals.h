//===- Signals.h - Keeping out of the way of the program's signals --------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_SIGNALS_H
#define PTX2IR_LIB_CUDARUNTIME_SIGNALS_H

#include <functional>

namespace ptx2ir::cuda {

/// Starts a detached thread that blocks every signal but those that it could
/// cause itself, as do the threads that it starts. So a signal for the process
/// goes to a thread of the program's, or waits for its sigwait().
void startThread(std::function<void()> Body);

/// Makes a crash of the kernel that is about to run an error, whatever the
/// program has done to its handlers since the last one.
void catchFaults();

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_SIGNALS_H
